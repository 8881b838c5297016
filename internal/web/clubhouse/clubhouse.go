// Package clubhouse is the league pages. Each file declares its own pages, forms, links and sections, as in
//
//	var _ = newPage("/trades", anyone, tradesPage)
//
// and every path is written from the league's own address, /leagues/{league}.
package clubhouse

import (
	"net/http"
	"strings"

	"github.com/a-h/templ"

	"groundrules/internal/app"
	"groundrules/internal/office"
	"groundrules/internal/web/ui"
)

// access is who may use a route at all. The office then decides whose each act is.
type access uint8

const (
	anyone access = iota
	members
	commissioner
)

type route struct {
	method, path string
	who          access
	serve        func(*call) error
	isPage       bool
}

var routes []route

func newRoute(r route) route {
	routes = append(routes, r)
	return r
}

// newPage declares a page. It is built and drawn during a turn at the league, and its error says what is not there.
func newPage(path string, who access, build func(*visit) (templ.Component, error)) route {
	return newRoute(route{http.MethodGet, path, who, func(c *call) error { return c.show(build) }, true})
}

// newForm declares a form that comes to one act, done in the visitor's name.
func newForm(path string, read func(*visit) (office.Act, error)) route {
	return newAction(path, members, func(v *visit) error {
		act, err := read(v)
		if err == nil {
			err = v.do(act)
		}
		return err
	})
}

// newAction declares a form that does anything else in one turn. If it fails, nothing that it did is kept.
func newAction(path string, who access, do func(*visit) error) route {
	return newErrand(path, who, func(c *call) error { return c.turn(do) })
}

// newErrand declares a form that takes its own turns, since some of its work is slow.
func newErrand(path string, who access, do func(*call) error) route {
	return newRoute(route{method: http.MethodPost, path: path, who: who, serve: func(c *call) error { return c.submit(do) }})
}

// newFeed declares a download or a stream, which writes its own answer.
func newFeed(path string, who access, serve func(*call) error) route { //nolint:unparam // a var declaration needs a result
	return newRoute(route{method: http.MethodGet, path: path, who: who, serve: serve})
}

func (r route) pattern() string {
	return r.method + " /leagues/{league}" + strings.TrimSuffix(r.path, "/")
}

type server struct {
	app *app.App
	// pages are the routes that a refused form can be shown on.
	pages *http.ServeMux
}

// Register adds the league pages to a server.
func Register(mux *http.ServeMux, a *app.App) {
	s := server{a, http.NewServeMux()}
	for _, r := range routes {
		handler := ui.Handler(func(w http.ResponseWriter, req *http.Request) error { return s.serve(r, w, req) })
		mux.Handle(r.pattern(), handler)
		if r.isPage {
			s.pages.Handle(r.pattern(), handler)
		}
	}
	for pattern, page := range s.lobby() {
		mux.Handle(pattern, page)
	}
}
