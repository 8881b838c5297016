package ui

import (
	"errors"
	"fmt"
	"io"
	"mime"
	"net/http"
	"regexp"

	"github.com/a-h/templ"

	"groundrules/internal/game"
)

// Handler is a page that leaves its failures to Fail. Show, ShowAgain, Redirect and Download return nil, so that it can end with one.
type Handler func(http.ResponseWriter, *http.Request) error

func (h Handler) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	if err := h(w, r); err != nil {
		Fail(w, r, err)
	}
}

// Show sends a page.
func Show(w http.ResponseWriter, r *http.Request, page templ.Component) error {
	Render(w, r, http.StatusOK, page)
	return nil
}

// ShowAgain sends a form back with its faults.
func ShowAgain(w http.ResponseWriter, r *http.Request, page templ.Component) error {
	Render(w, r, http.StatusUnprocessableEntity, page)
	return nil
}

// Redirect leads to another page, whether the browser or htmx sent the form.
func Redirect(w http.ResponseWriter, r *http.Request, path string) error {
	if r.Header.Get("HX-Request") != "" {
		w.Header().Set("HX-Redirect", path)
	} else {
		http.Redirect(w, r, path, http.StatusSeeOther)
	}
	return nil
}

// unfitForAFile is whatever could lead out of a folder, or mean something to a shell or to Windows.
var unfitForAFile = regexp.MustCompile(`[^\pL\pN._-]+`)

// Attach has the browser save the answer as a file. The name may hold a user's text.
func Attach(w http.ResponseWriter, name, mediaType string) {
	w.Header().Set("Content-Type", mediaType)
	w.Header().Set("Content-Disposition", mime.FormatMediaType("attachment", map[string]string{"filename": unfitForAFile.ReplaceAllString(name, "-")}))
}

// Download sends plain text as a file to save under that name.
func Download(w http.ResponseWriter, name, text string) error {
	Attach(w, name, "text/plain; charset=utf-8")
	fmt.Fprint(w, text)
	return nil
}

// DownloadZip sends a zip as a file to save under that name.
func DownloadZip(w http.ResponseWriter, name string, write func(io.Writer) error) error {
	Attach(w, name, "application/zip")
	_ = write(w) // it fails only when the visitor has gone
	return nil
}

// Refusal is an error's sentence for the visitor, or "" if it is not a game.Refusal.
func Refusal(err error) string {
	if _, refused := errors.AsType[*game.Refusal](err); refused {
		return Sentence(err.Error())
	}
	return ""
}
