// Package browsertest runs the web app on a temporary database, and drives real Chromium against it.
package browsertest

import (
	"path/filepath"
	"strings"
	"testing"
	"time"

	"groundrules/internal/app"
	"groundrules/internal/web"
)

// Site is a real server on a loopback port. It stops when its test ends.
type Site struct {
	URL string   // such as http://127.0.0.1:41234
	App *app.App // replaced by Restart

	t        testing.TB
	database string
	options  []web.Option
	server   *web.Server
}

// Start serves an empty database.
func Start(t testing.TB, options ...web.Option) *Site {
	t.Helper()
	s := &Site{t: t, options: options, database: filepath.Join(t.TempDir(), "groundrules.db")}
	s.start("127.0.0.1:0")
	t.Cleanup(s.stop)
	return s
}

// Restart stops the server, and starts another at the same address with nothing but the database to go on.
func (s *Site) Restart() {
	s.t.Helper()
	s.stop()
	s.start(strings.TrimPrefix(s.URL, "http://"))
}

// SignInURL is a link that signs one browser in as the host.
func (s *Site) SignInURL() string {
	s.t.Helper()
	link, err := s.server.SignInURL(s.t.Context())
	must(s.t, err)
	return link
}

// Quitting is closed when the host has asked the server to stop.
func (s *Site) Quitting() <-chan struct{} { return s.server.Quitting() }

// homeName is a name that our browsers resolve to loopback.
const homeName = "groundrules.test"

// HomeURL is the site by another name, which a browser trusts no more than an address on a home network.
func (s *Site) HomeURL() string { return strings.Replace(s.URL, "127.0.0.1", homeName, 1) }

func (s *Site) start(addr string) {
	s.t.Helper()
	a, err := app.Open(s.t.Context(), s.database, time.Now)
	must(s.t, err)
	a.HashLightly()
	server, err := web.Start(s.t.Context(), a, addr, s.options...)
	must(s.t, err)
	s.App, s.server, s.URL = a, server, server.URL()
}

func (s *Site) stop() {
	if s.server != nil {
		s.server.Close()
		s.server = nil
		must(s.t, s.App.Close())
	}
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
