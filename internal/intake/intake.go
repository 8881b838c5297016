// Package intake moves a league in from its commissioner's spreadsheets. Their rows become the office's own acts, which
// are tried on a copy of the league first, so that every bad row is named before anything is entered.
package intake

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"time"

	"groundrules/internal/dice"
	"groundrules/internal/office"
	"groundrules/internal/prose"
	"groundrules/internal/sheet"
)

// The limits on one upload.
const (
	MaxFiles  = 20
	maxFaults = 500
)

// File is a workbook, or one table as text.
type File struct {
	Name string
	Data []byte
}

// Upload is some files, and who brings them in.
type Upload struct {
	Files []File
	// Answers settle Doubts, by their Keys.
	Answers map[string]office.PlayerID
	By      office.Person
	At      time.Time
	// Overrule sets the rules' objections aside, for a reason that everyone sees.
	Overrule bool
	Why      string
}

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

// Try says what an upload would do, and changes nothing.
func Try(l *office.League, u Upload) (*Preview, error) {
	switch {
	case !l.Presides(u.By):
		return nil, office.ErrNotYours
	case len(u.Files) == 0 || len(u.Files) > MaxFiles:
		return nil, fmt.Errorf("give from 1 to %d files", MaxFiles)
	}
	trial, err := l.Copy()
	if err != nil {
		return nil, err
	}
	return bringIn(trial, u, dice.NewSeeded(0, 0)), nil
}

// Enter brings an upload in, unless its preview has a fault, a doubt, or an objection that it doesn't overrule.
func Enter(l *office.League, u Upload, d dice.Source) (*Preview, error) {
	p, err := Try(l, u)
	switch {
	case err != nil:
		return nil, err
	case !p.Sound():
		return p, p.Err()
	case len(p.Objections) > 0 && (!u.Overrule || u.Why == ""):
		return p, &office.Refusal{Breaches: p.Objections}
	}
	p = bringIn(l, u, d)
	return p, p.Err()
}

// clerk is one going through of an upload.
type clerk struct {
	*Preview
	Upload
	dice         dice.Source
	rows         map[*Topic][]row
	names        directory
	dates        calendar
	scores       map[*office.Fixture]score
	tradesBefore []*office.PastTrade
	// unlisted are the rows of the rosters that are in doubt.
	unlisted map[Place]bool
}

// row is a line of one of the tables.
type row struct {
	sheet.Row
	source string
}

func (r row) place() Place { return Place{r.source, r.Line} }

func newClerk(l *office.League, u Upload) *clerk {
	return &clerk{Preview: &Preview{League: l}, Upload: u, rows: map[*Topic][]row{}, names: newDirectory(l), unlisted: map[Place]bool{}}
}

// bringIn goes on past a bad row, to find the others.
func bringIn(l *office.League, u Upload, d dice.Source) *Preview {
	c, before := newClerk(l, u), len(l.Ledger)
	c.dice, c.tradesBefore = d, entered[*office.PastTrade](l)
	for _, f := range u.Files {
		c.open(f)
	}
	c.dates = c.newCalendar()
	listed := c.enterRosters()
	c.openSeason()
	c.readScores()
	c.replay(c.readTrades(), listed)
	c.enterOutings()
	c.enterStatistics()
	c.enterMoves()
	c.enterInjuries()
	c.enterPicks()
	c.enterStandings()
	c.Entries = len(l.Ledger) - before
	c.sortFaults()
	return c.Preview
}

// enter does an act whatever the rules say, and notes what they said.
func (c *clerk) enter(act office.Act) error { return c.enterFor(act, "") }

func (c *clerk) enterFor(act office.Act, why string) error {
	e := office.Entry{At: c.At, By: c.By, Act: act, Why: why}
	entries, err := c.League.Do(e, c.dice)
	if refusal, byRule := errors.AsType[*office.Refusal](err); byRule {
		c.Objections = appendNew(c.Objections, refusal.Breaches...)
		e.Overrule, e.Why = true, cmp.Or(c.Why, "To be given.")
		entries, err = c.League.Do(e, c.dice)
	}
	if err == nil {
		c.Warnings = appendNew(c.Warnings, entries[0].Warnings...)
	}
	return err
}

// check is what entering an act would have against it, the rules' objections aside.
func (c *clerk) check(act office.Act) error {
	_, err := c.League.Check(office.Entry{At: c.At, By: c.By, Act: act})
	if _, byRule := errors.AsType[*office.Refusal](err); byRule {
		return nil
	}
	return err
}

func appendNew[T comparable](list []T, more ...T) []T {
	for _, item := range more {
		if !slices.Contains(list, item) {
			list = append(list, item)
		}
	}
	return list
}

// each reads a topic's rows, and notes what is wrong with any.
func (c *clerk) each(t *Topic, read func(row) error) {
	for _, r := range c.rows[t] {
		if len(c.Faults) <= maxFaults {
			c.fault(r.place(), read(r))
		}
	}
}

// fault notes each of some joined errors, if there are any.
func (c *clerk) fault(at Place, err error) {
	if joined, many := err.(interface{ Unwrap() []error }); many { //nolint:errorlint // only the outermost join is split
		for _, err := range joined.Unwrap() {
			c.fault(at, err)
		}
		return
	}
	switch {
	case err == nil || errors.Is(err, errInDoubt) || len(c.Faults) > maxFaults:
	case len(c.Faults) == maxFaults:
		c.Faults = append(c.Faults, Fault{Place{Source: "the rest"}, fmt.Errorf("reading stopped after %d faults", maxFaults)})
	default:
		c.Faults = append(c.Faults, Fault{at, err})
	}
}

// whole is the place of a topic's first table.
func (c *clerk) whole(t *Topic) Place { return Place{Source: c.rows[t][0].source} }

func (c *clerk) sortFaults() {
	order := func(f Fault) int {
		return slices.IndexFunc(c.Read, func(r Reading) bool { return r.Source == f.Source })
	}
	slices.SortStableFunc(c.Faults[:min(len(c.Faults), maxFaults)], func(a, b Fault) int { return cmp.Or(order(a)-order(b), a.Line-b.Line) })
}
