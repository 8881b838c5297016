package ui

import (
	"cmp"
	"fmt"
	"net/http"
	"net/netip"
	"net/url"
	"strings"

	"github.com/a-h/templ"
	"rsc.io/qr"
)

// ShareURL is an address that a friend can use: on the request's own origin, or on the home network's
// when the request came to loopback and sharing is on.
func ShareURL(r *http.Request, path string) string {
	if home := visit(r.Context()).HomeNetwork; home != "" && OnLoopback(r) {
		return home + path
	}
	return origin(r).String() + path
}

// OnlyHere reports whether a ShareURL would work on no other machine.
func OnlyHere(r *http.Request) bool { return OnLoopback(r) && visit(r.Context()).HomeNetwork == "" }

// OnLoopback reports whether the address in the visitor's browser works only on this machine.
// It is for choosing what to show, and must never grant anything.
func OnLoopback(r *http.Request) bool {
	name := origin(r).Hostname()
	ip, err := netip.ParseAddr(name)
	return name == "localhost" || (err == nil && ip.IsLoopback())
}

// origin is the address as the visitor's browser has it. A visitor who forges the headers misleads only himself.
func origin(r *http.Request) *url.URL {
	u := &url.URL{Scheme: "http", Host: cmp.Or(forwarded(r, "X-Forwarded-Host"), r.Host)}
	if overHTTPS(r) {
		u.Scheme = "https"
	}
	return u
}

func overHTTPS(r *http.Request) bool {
	return r.TLS != nil || strings.EqualFold(forwarded(r, "X-Forwarded-Proto"), "https")
}

// forwarded is what the proxy nearest the visitor put in a header.
func forwarded(r *http.Request, header string) string {
	first, _, _ := strings.Cut(r.Header.Get(header), ",")
	return strings.TrimSpace(first)
}

// QR draws text as a QR code. Text too long for one draws nothing.
func QR(text string) templ.Component {
	code, err := qr.Encode(text, qr.M)
	if err != nil {
		return templ.NopComponent
	}
	const margin = 4 // the quiet zone that scanners need
	var squares strings.Builder
	for y := range code.Size {
		for x := range code.Size {
			if code.Black(x, y) {
				fmt.Fprintf(&squares, "M%d %dh1v1h-1z", x+margin, y+margin)
			}
		}
	}
	return qrCode(text, code.Size+2*margin, squares.String())
}
