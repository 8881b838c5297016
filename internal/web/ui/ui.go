// Package ui is what the pages share: the layout, components, static files, cookies and error pages.
package ui

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net/http"
	"unicode"
	"unicode/utf8"

	"github.com/a-h/templ"

	"groundrules/internal/app"
	"groundrules/internal/game"
	"groundrules/internal/table"
)

//go:generate go tool -modfile=../../../tools/templ/go.mod templ generate -path ..

// Visit is what the server has learned about a request before any page sees it.
type Visit struct {
	Host bool   // the host is signed in
	Path string // for marking our place in the menu
	// HomeNetwork is this server's origin on the home network, or "" while it is not shared there.
	HomeNetwork string
}

type visitKey struct{}

// WithVisit makes the visit known to the pages.
func WithVisit(ctx context.Context, v Visit) context.Context {
	return context.WithValue(ctx, visitKey{}, v)
}

func visit(ctx context.Context) Visit {
	v, _ := ctx.Value(visitKey{}).(Visit)
	return v
}

// IsHost reports whether the visitor has the host's sign-in.
func IsHost(ctx context.Context) bool { return visit(ctx).Host }

// Render sends a component, whole or not at all.
func Render(w http.ResponseWriter, r *http.Request, status int, c templ.Component) {
	var page bytes.Buffer
	if err := c.Render(r.Context(), &page); err != nil {
		logFault(r, err)
		http.Error(w, "This page could not be drawn.", http.StatusInternalServerError)
		return
	}
	w.Header().Set("Content-Type", "text/html; charset=utf-8")
	w.WriteHeader(status)
	_, _ = page.WriteTo(w) // it fails only when the visitor has gone
}

// TooLarge refuses a body of more than so many bytes.
func TooLarge(w http.ResponseWriter, r *http.Request, limit int64) {
	size := fmt.Sprint(limit>>20, " MB")
	if limit < 1<<20 {
		size = fmt.Sprint(limit>>10, " KB")
	}
	Refuse(w, r, http.StatusRequestEntityTooLarge, "That is over the limit of "+size+", so nothing was changed.")
}

// Fail sends an error as a page, with the right status. An error that was not written for visitors is logged, not shown.
func Fail(w http.ResponseWriter, r *http.Request, err error) {
	_, refused := errors.AsType[*game.Refusal](err)
	overrun, tooLarge := errors.AsType[*http.MaxBytesError](err)
	switch {
	case errors.Is(err, app.ErrNotFound):
		Refuse(w, r, http.StatusNotFound, "There is nothing at this address. If it came from a friend, check that you have the whole link.")
	case errors.Is(err, app.ErrBusy):
		Refuse(w, r, http.StatusTooManyRequests, Sentence(err.Error()))
	case errors.Is(err, app.ErrFull):
		Refuse(w, r, http.StatusInsufficientStorage, Sentence(err.Error()))
	case errors.Is(err, table.ErrStale), errors.Is(err, app.ErrOvertaken):
		Refuse(w, r, http.StatusConflict, Sentence(err.Error()))
	case errors.Is(err, table.ErrNotYours), errors.Is(err, app.ErrHostOnly), errors.Is(err, app.ErrNotInSeries):
		Refuse(w, r, http.StatusForbidden, Sentence(err.Error()))
	case refused:
		Refuse(w, r, http.StatusUnprocessableEntity, Sentence(err.Error()))
	case tooLarge:
		TooLarge(w, r, overrun.Limit)
	default:
		logFault(r, err)
		Refuse(w, r, http.StatusInternalServerError, "Something went wrong on our side. The cause is in the window where Groundrules is running.")
	}
}

// Refuse sends a page that says why a request was not met.
func Refuse(w http.ResponseWriter, r *http.Request, status int, why string) {
	Render(w, r, status, problem(status, why))
}

// logFault names the route and not the path, since paths carry secrets.
func logFault(r *http.Request, err error) {
	if r.Context().Err() == nil {
		slog.Error("a page failed", "route", r.Pattern, "cause", err)
	}
}

// call is what the umpire says to a status.
func call(status int) string {
	switch status {
	case http.StatusNotFound:
		return "Foul ball"
	case http.StatusTooManyRequests:
		return "Full house"
	case http.StatusInternalServerError:
		return "Error on the play"
	default:
		return "No play"
	}
}

// Sentence gives an error's text a capital and a full stop.
func Sentence(text string) string {
	if text == "" {
		return ""
	}
	if last, _ := utf8.DecodeLastRuneInString(text); last != '.' && last != '?' && last != '!' {
		text += "."
	}
	first, size := utf8.DecodeRuneInString(text)
	return string(unicode.ToUpper(first)) + text[size:]
}
