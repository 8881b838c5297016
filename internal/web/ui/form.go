package ui

import (
	"errors"
	"net/http"
	"net/url"
	"slices"

	"github.com/a-h/templ"

	"groundrules/internal/game"
)

// Form is what was typed into one, and what is wrong with it, by the name of the field. A page reads the fields, notes
// each Fault, and if the form is Faulty sends it back by ShowAgain, where Field puts each fault beside its control.
type Form struct {
	url.Values
	Faults map[string]string
}

// UploadSize is the most that the host may send at once, in bytes.
const UploadSize = 128 << 20

// ReadUpload reads a form that has files. Large ones wait on the disk until the request is over.
func ReadUpload(r *http.Request) (Form, error) {
	const inMemory = 1 << 20
	if err := r.ParseMultipartForm(inMemory); err != nil {
		return Form{}, Unreadable(err)
	}
	return NewForm(r.PostForm), nil
}

// WholeForm names the place of a fault that is no one field's.
const WholeForm = "form"

// NewForm has no faults yet.
func NewForm(typed url.Values) Form { return Form{typed, map[string]string{}} }

// Fault notes what is wrong with a field, as a sentence.
func (f Form) Fault(field, why string) { f.Faults[field] = Sentence(why) }

// Faulty reports whether any fault has been noted.
func (f Form) Faulty() bool { return len(f.Faults) > 0 }

// Control is the attributes that name a control, and tie it to its Field's label and fault.
func (f Form) Control(field string) templ.Attributes {
	attributes := templ.Attributes{"id": field + "-field", "name": field}
	if f.Faults[field] != "" {
		attributes["aria-invalid"], attributes["aria-describedby"], attributes["autofocus"] = "true", field+"-fault", true
	}
	return attributes
}

// Pick finds the item that a field names, and otherwise sets the field to the usual one. Naming one that is not there is a fault.
func Pick[T any](f Form, field string, items []T, key func(T) string, usual, complaint string) (item T) {
	find := func() int { return slices.IndexFunc(items, func(item T) bool { return key(item) == f.Get(field) }) }
	if find() < 0 {
		if f.Get(field) != "" {
			f.Fault(field, complaint)
		}
		f.Set(field, usual)
	}
	if i := find(); i >= 0 {
		item = items[i]
	}
	return item
}

// Unreadable is the error for a form that could not be parsed.
func Unreadable(err error) error {
	if _, tooLarge := errors.AsType[*http.MaxBytesError](err); tooLarge {
		return err
	}
	return &game.Refusal{Reason: "that form did not arrive whole, so go back and send it again"}
}

// What the computer manager's two styles are, wherever one is picked.
const (
	TrueToSeason = "Uses each man as he really was used."
	PlaysToWin   = "Makes whichever move has the best odds."
)
