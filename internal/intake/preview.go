package intake

import (
	"errors"
	"fmt"

	"groundrules/internal/office"
	"groundrules/internal/prose"
)

// Preview is what an upload would do.
type Preview struct {
	Read []Reading
	// Unread are the worksheets that are of no Topic.
	Unread               []string
	Faults               []Fault
	Doubts               []Doubt
	Objections, Warnings []office.Breach
	// League is as it would then stand, and Entries is how many its ledger would gain.
	League  *office.League
	Entries int
}

// Reading is a table that was found.
type Reading struct {
	Source string
	Topic  *Topic
	Rows   int
}

func (r Reading) String() string {
	text := r.Source + ": " + prose.Count(r.Rows, "row")
	if r.Source != r.Topic.Name {
		text += ", as " + r.Topic.Name
	}
	return text
}

// Place is a row, or with no Line, a whole table or file.
type Place struct {
	Source string
	Line   int
}

func (p Place) String() string {
	if p.Source == "" {
		return fmt.Sprint("line ", p.Line)
	} else if p.Line == 0 {
		return p.Source
	}
	return fmt.Sprintf("%s, line %d", p.Source, p.Line)
}

// Fault is what is wrong at a place.
type Fault struct {
	Place
	Err error
}

// Doubt is a name that could be more than one player's.
type Doubt struct {
	Place
	Name    string
	Players []*office.Player
}

// Key tells it from the upload's other doubts.
func (d Doubt) Key() string { return fmt.Sprint(d.Place, ": ", d.Name) }

// Sound reports whether every row is understood.
func (p *Preview) Sound() bool { return len(p.Faults)+len(p.Doubts) == 0 }

// Summary says in a sentence what was entered.
func (p *Preview) Summary() string {
	if p.Entries == 0 {
		return "The sheets have nothing new in them."
	}
	return fmt.Sprintf("The sheets are imported, and the ledger now ends at entry %d.", len(p.League.Ledger))
}

// Err names each fault and doubt on a line of its own.
func (p *Preview) Err() error {
	var all []error
	for _, f := range p.Faults {
		all = append(all, fmt.Errorf("%s: %w", f.Place, f.Err))
	}
	for _, d := range p.Doubts {
		all = append(all, fmt.Errorf("%s: %w", d.Place, d.err()))
	}
	return errors.Join(all...)
}
