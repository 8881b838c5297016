package office

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"time"
)

// Version is the version of the ledger's encoding.
const Version = 1

// Entry is one line of the ledger: who did what, when and why.
type Entry struct {
	No  int       `json:"no"` // from 1
	At  time.Time `json:"at"`
	By  Person    `json:"by"`
	Why string    `json:"why,omitempty"`
	// Overrule sets aside any rule that forbids the act. Only the commissioner may, and he must say why.
	Overrule  bool     `json:"overrule,omitempty"`
	Overruled []Breach `json:"overruled,omitempty"`
	Warnings  []Breach `json:"warnings,omitempty"`
	Cause     int      `json:"cause,omitempty"` // the entry that this one followed from
	Minute    Minute   `json:"minute"`
	Act       Act      `json:"-"`

	Year   int  `json:"-"` // the league's, once the act was done
	Struck bool `json:"-"` // a later ruling took it back
	period Period
}

// Minute is an act in words, and whom it concerns.
type Minute struct {
	Text    string     `json:"text"`
	Teams   []TeamID   `json:"teams,omitempty"`
	Players []PlayerID `json:"players,omitempty"`
	Private bool       `json:"private,omitempty"` // for those teams' managers alone
}

// Act is something that can be entered in a ledger. Its JSON is both what is stored and what the API takes.
type Act interface {
	// allows reports whether someone other than the commissioner may do it. The act has not been checked yet.
	allows(l *League, p Person) bool
	// check returns an error for an act that makes no sense, puts it to the rules, and writes its minute. It changes
	// nothing but the act, in which it overwrites whatever is the office's to decide, such as a roll.
	check(h *hearing) error
	// apply changes the league. It never asks the rules, so that no later change to them can rewrite history.
	apply(l *League, e *Entry)
}

// A fetcher needs something from the shelf before it is checked or applied.
type fetcher interface{ fetch(Shelf) error }

// An undoer can be struck.
type undoer interface{ undo(l *League, e *Entry) }

// byCommissioner is embedded in the acts that no manager may do.
type byCommissioner struct{}

func (byCommissioner) allows(*League, Person) bool { return false }

// byOffice is embedded in the acts that the program alone may enter, since nothing could check a claim to them.
type byOffice struct{ byCommissioner }

func (byOffice) clerical() {}

type clerical interface{ clerical() }

// Kind describes one kind of act.
type Kind struct {
	Name, Doc string
	Type      reflect.Type // a struct, whose pointer is the Act
	Clerical  bool         // no person or script may enter it
}

var (
	kinds     = map[string]Kind{}
	kindNames = map[reflect.Type]string{}
)

// newKind names a kind of act. The name is part of the stored format.
func newKind(name string, example Act, doc string) Kind { //nolint:unparam // a var declaration needs a result
	_, isClerical := example.(clerical)
	kinds[name] = Kind{name, doc, reflect.TypeOf(example).Elem(), isClerical}
	kindNames[reflect.TypeOf(example)] = name
	return kinds[name]
}

// Kinds lists every kind of act, by name.
func Kinds() []Kind {
	var all []Kind
	for _, name := range slices.Sorted(maps.Keys(kinds)) {
		all = append(all, kinds[name])
	}
	return all
}

// Kind is the name of the entry's kind of act.
func (e *Entry) Kind() string { return kindNames[reflect.TypeOf(e.Act)] }

// ReadAct reads an act that a person or a script has sent.
func ReadAct(kind string, fields []byte) (Act, error) {
	if k, _ := KindNamed(kind); k.Clerical {
		return nil, fmt.Errorf("%s is entered by the office itself", k.Name)
	}
	return readAct(kind, fields)
}

func readAct(kind string, fields []byte) (Act, error) {
	k, err := KindNamed(kind)
	if err != nil {
		return nil, err
	}
	act := reflect.New(k.Type).Interface().(Act)
	decoder := json.NewDecoder(bytes.NewReader(fields))
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(act); err != nil {
		if wrong, mistyped := errors.AsType[*json.UnmarshalTypeError](err); mistyped {
			err = misfit(wrong)
		}
		return nil, fmt.Errorf("%s: %w", kind, err)
	}
	return act, nil
}

// bareEntry is an Entry without its methods.
type bareEntry Entry

// MarshalJSON writes the entry with its act's kind.
func (e *Entry) MarshalJSON() ([]byte, error) {
	return json.Marshal(struct {
		*bareEntry
		Kind string `json:"kind"`
		Act  Act    `json:"act"`
	}{(*bareEntry)(e), e.Kind(), e.Act})
}

// UnmarshalJSON reads a stored entry.
func (e *Entry) UnmarshalJSON(text []byte) error {
	stored := struct {
		*bareEntry
		Kind string          `json:"kind"`
		Act  json.RawMessage `json:"act"`
	}{bareEntry: (*bareEntry)(e)}
	err := json.Unmarshal(text, &stored)
	if err == nil {
		e.Act, err = readAct(stored.Kind, stored.Act)
	}
	return err
}
