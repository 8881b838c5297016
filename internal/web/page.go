package web

import (
	"errors"
	"fmt"
	"mime"
	"net/http"
	"net/url"

	"github.com/a-h/templ"

	"groundrules/internal/game"
	"groundrules/internal/web/ui"
)

func show(w http.ResponseWriter, r *http.Request, page templ.Component) error {
	ui.Render(w, r, http.StatusOK, page)
	return nil
}

// showAgain sends a form back with its faults.
func showAgain(w http.ResponseWriter, r *http.Request, page templ.Component) error {
	ui.Render(w, r, http.StatusUnprocessableEntity, page)
	return nil
}

func redirect(w http.ResponseWriter, r *http.Request, path string) error {
	if r.Header.Get("HX-Request") != "" {
		w.Header().Set("HX-Redirect", path)
	} else {
		http.Redirect(w, r, path, http.StatusSeeOther)
	}
	return nil
}

func download(w http.ResponseWriter, name, text string) error {
	w.Header().Set("Content-Type", "text/plain; charset=utf-8")
	w.Header().Set("Content-Disposition", mime.FormatMediaType("attachment", map[string]string{"filename": name}))
	fmt.Fprint(w, text)
	return nil
}

// refusal is an error's sentence for the visitor, or "" if it is not that kind.
func refusal(err error) string {
	if _, refused := errors.AsType[*game.Refusal](err); refused {
		return ui.Sentence(err.Error())
	}
	return ""
}

// form is what was typed into one, and what is wrong with it, by the name of the field.
type form struct {
	url.Values
	faults map[string]string
}

// wholeForm names the place of a fault that is no one field's.
const wholeForm = "form"

func newForm(typed url.Values) form { return form{typed, map[string]string{}} }

func (f form) fault(field, why string) { f.faults[field] = ui.Sentence(why) }

func (f form) faulty() bool { return len(f.faults) > 0 }

// control is the attributes that tie a control to its label and its fault.
func (f form) control(field string) templ.Attributes {
	attributes := templ.Attributes{"id": field + "-field", "name": field}
	if f.faults[field] != "" {
		attributes["aria-invalid"], attributes["aria-describedby"], attributes["autofocus"] = "true", field+"-fault", true
	}
	return attributes
}

// count is a number with its noun: "1 club", "2 clubs".
func count(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}

// unreadable is the error for a form that did not arrive whole.
func unreadable(err error) error {
	if _, tooLarge := errors.AsType[*http.MaxBytesError](err); tooLarge {
		return err
	}
	return &game.Refusal{Reason: "that form did not arrive whole, so go back and send it again"}
}
