package web

import (
	"log/slog"
	"net/http"
	"time"
)

// logRequests names each request by its route alone, since paths, queries, headers and bodies all carry secrets.
func logRequests(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if !slog.Default().Enabled(r.Context(), slog.LevelDebug) {
			next.ServeHTTP(w, r)
			return
		}
		answer, began := &notedAnswer{w, http.StatusOK}, time.Now()
		next.ServeHTTP(answer, r)
		slog.Debug("a request was answered", "route", r.Pattern, "status", answer.status, "ms", time.Since(began).Milliseconds())
	})
}

// notedAnswer remembers its status.
type notedAnswer struct {
	http.ResponseWriter
	status int
}

func (a *notedAnswer) WriteHeader(status int) {
	a.status = status
	a.ResponseWriter.WriteHeader(status)
}

// Unwrap lets a live stream be flushed.
func (a *notedAnswer) Unwrap() http.ResponseWriter { return a.ResponseWriter }
