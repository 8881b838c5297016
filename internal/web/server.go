// Package web is the web app's server and its pages. The game table is in tabletop, and the league pages are in clubhouse.
package web

import (
	"context"
	"fmt"
	"log/slog"
	"net"
	"net/netip"
	"sync"
	"sync/atomic"

	"groundrules/internal/app"
	"groundrules/internal/playbyplay"
)

// Server is the web app, listening.
type Server struct {
	app  *app.App
	main *door
	home *homeNetwork
	// library is where real seasons are downloaded from.
	library playbyplay.Library

	realGames atomic.Pointer[realGames] // the host's latest upload

	quit     chan struct{} // closed once the host has asked to
	quitOnce sync.Once

	stopClock context.CancelFunc
	clock     sync.WaitGroup
}

// Start serves the app at an address such as 127.0.0.1:8080, and on the home network too if that was left on.
func Start(ctx context.Context, a *app.App, addr string, options ...Option) (*Server, error) {
	return start(ctx, a, addr, privateAddresses, options...)
}

func start(ctx context.Context, a *app.App, addr string, homeAddresses func() ([]netip.Addr, error), options ...Option) (*Server, error) {
	shared, err := a.Setting(ctx, homeNetworkSetting)
	if err != nil {
		return nil, err
	}
	listener, err := net.Listen("tcp", addr)
	if err != nil {
		return nil, fmt.Errorf("can't serve at %s: %w", addr, err)
	}
	s := &Server{app: a, quit: make(chan struct{})}
	for _, set := range options {
		set(s)
	}
	s.home = newHomeNetwork(addressOf(listener), homeAddresses)
	s.home.handler = s.guard(s.routes())
	if shared == "on" {
		if err := s.home.open(); err != nil {
			slog.Warn("play over the home network is off", "cause", err)
		}
	}
	s.main = openDoor(listener, s.home.handler, patience)
	ctx, s.stopClock = context.WithCancel(context.WithoutCancel(ctx))
	s.clock.Go(func() { a.KeepTime(ctx) })
	return s, nil
}

// Close ends the live streams, lets other requests finish for a moment, and stops.
func (s *Server) Close() {
	s.stopClock()
	s.main.shut()
	s.home.close()
	s.main.wait()
	s.home.wait()
	s.clock.Wait()
}

// URL is the server's address for a browser on this machine.
func (s *Server) URL() string {
	at := s.home.main
	if at.Addr().IsUnspecified() {
		at = netip.AddrPortFrom(netip.AddrFrom4([4]byte{127, 0, 0, 1}), at.Port())
	}
	return originOf(at)
}

// HomeNetworkURLs are its addresses for other machines in the house, if it has any.
func (s *Server) HomeNetworkURLs() []string { return s.home.origins() }

// SignInURL is a link that signs one browser in as the host.
func (s *Server) SignInURL(ctx context.Context) (string, error) {
	return SignInURL(ctx, s.app, s.URL())
}
