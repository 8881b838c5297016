package web

import (
	"cmp"
	"net/http"
	"strings"
	"time"

	"groundrules/internal/api"
	"groundrules/internal/web/ui"
)

const (
	formSize = 4 << 20
	// Only the host may send an upload, which has longer to arrive.
	uploadPatience = 10 * time.Minute
)

var safetyHeaders = map[string]string{
	"Content-Security-Policy": "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; font-src 'self'; " +
		"connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'",
	// No other site gets a referrer, since links carry secrets. With no-referrer, browsers would also blank the Origin of
	// our own forms, and over plain HTTP on a home network that is all that tells them from another site's.
	"Referrer-Policy":              "same-origin",
	"X-Content-Type-Options":       "nosniff",
	"X-Frame-Options":              "DENY",
	"Cross-Origin-Resource-Policy": "same-origin",
	"Permissions-Policy":           "camera=(), microphone=(), geolocation=()",
	"X-Robots-Tag":                 "noindex",
	"Cache-Control":                "no-store",
}

// guard is what every request passes, by whichever door it came.
func (s *Server) guard(pages http.Handler) http.Handler {
	crossOrigin := http.NewCrossOriginProtection()
	crossOrigin.SetDenyHandler(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		ui.Refuse(w, r, http.StatusForbidden, "That form came from another site, so nothing was changed.")
	}))
	next := logRequests(crossOrigin.Handler(limitBody(pages)))
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		for name, value := range safetyHeaders {
			w.Header().Set(name, value)
		}
		next.ServeHTTP(w, r.WithContext(ui.WithVisit(r.Context(), s.visit(r))))
	})
}

func (s *Server) visit(r *http.Request) ui.Visit {
	session := cmp.Or(ui.Cookie(r, hostCookie), api.Bearer(r))
	v := ui.Visit{Path: r.URL.Path, Host: session != "" && s.app.IsHost(r.Context(), session)}
	if origins := s.home.origins(); len(origins) > 0 {
		v.HomeNetwork = origins[0]
	}
	return v
}

func limitBody(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		limit := int64(formSize)
		if ui.IsHost(r.Context()) && (strings.HasPrefix(r.Header.Get("Content-Type"), "multipart/form-data") || r.URL.Path == api.ImportPath) {
			limit = ui.UploadSize
			_ = http.NewResponseController(w).SetReadDeadline(time.Now().Add(uploadPatience)) // or the usual one stands
		}
		if r.ContentLength > limit {
			ui.TooLarge(w, r, limit)
			return
		}
		r.Body = http.MaxBytesReader(w, r.Body, limit)
		defer clearUploads(r)
		next.ServeHTTP(w, r)
	})
}

// clearUploads does for our copy of a request what net/http does only for its own.
func clearUploads(r *http.Request) {
	if r.MultipartForm != nil {
		_ = r.MultipartForm.RemoveAll() // what stays is the system's to clear
	}
}

func hostOnly(page ui.Handler) ui.Handler {
	return func(w http.ResponseWriter, r *http.Request) error {
		if !ui.IsHost(r.Context()) {
			ui.Render(w, r, http.StatusForbidden, signInForm(""))
			return nil
		}
		return page(w, r)
	}
}
