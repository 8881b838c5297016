// Package web is the web app's server and its pages. The game table is in tabletop, and the league pages are in clubhouse.
package web

import (
	"context"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"net/netip"
	"sync"
	"sync/atomic"

	"groundrules/internal/api"
	"groundrules/internal/app"
	"groundrules/internal/playbyplay"
	"groundrules/internal/web/clubhouse"
	"groundrules/internal/web/tabletop"
	"groundrules/internal/web/ui"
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

func (s *Server) openPages() map[string]ui.Handler {
	return map[string]ui.Handler{
		"GET /{$}":                        s.homePage,
		"GET /games":                      s.gamesPage,
		"POST /play":                      s.playBall,
		"GET /new":                        s.newGamePage,
		"POST /new":                       s.startGame,
		"GET /cards":                      s.cardSetsPage,
		"GET /cards/{set}":                s.cardSetPage,
		"GET /cards/{set}/accuracy":       s.accuracyPage,
		"GET /cards/{set}/download":       s.downloadCards,
		"GET /cards/{set}/list/{format}":  s.exportCards,
		"GET /cards/{set}/clubs/{club}":   s.clubPage,
		"GET /cards/{set}/players/{card}": s.cardPage,
		"GET /cards/{set}/print":          s.printCards,
		"GET /cards/{set}/scoresheet":     s.printScoresheet,
		"GET /rulebooks/{book}/print":     s.printReference,
		"GET /real-games":                 s.realGamesPage,
		"GET /real-games/{game}":          s.realGamePage,
		"GET /rulebooks":                  s.rulebooksPage,
		"GET /rulebooks/reference":        referencePage,
		"GET /rulebooks/{book}":           s.rulebookPage,
		"GET /rulebooks/{book}/download":  s.downloadRulebook,
		"GET /rulebooks/{book}/lab":       s.labPage,
		"GET /lab/{id}":                   s.comparisonPage,
		"GET /series":                     s.seriesLobby,
		"GET /lost-password":              lostPasswordPage,
		"GET /sign-in":                    signInPage,
		"GET /sign-in/{code}":             s.signIn,
		"POST /sign-in":                   s.signIn,
		"POST /sign-out":                  s.signOut,
	}
}

func (s *Server) hostPages() map[string]ui.Handler {
	return map[string]ui.Handler{
		"GET /replay":                           s.replayYearPage,
		"POST /replay":                          s.makeReplayYear,
		"GET /replay/{set}":                     s.replayClubPage,
		"POST /replay/{set}":                    s.startReplay,
		"POST /cards/build":                     s.buildCards,
		"POST /cards/upload":                    s.uploadCards,
		"GET /cards/import":                     s.importPage,
		"POST /cards/import":                    s.importCards,
		"GET /cards/{set}/players/{card}/edit":  s.cardEditorPage,
		"POST /cards/{set}/players/{card}/edit": s.saveCard,
		"POST /cards/{set}/accuracy":            s.measureAccuracy,
		"POST /cards/{set}/delete":              s.deleteCards,
		"GET /rulebooks/{book}/copy":            s.copyRulebook,
		"GET /rulebooks/{book}/extend":          s.extendRulebook,
		"GET /rulebooks/{book}/edit":            s.editRulebook,
		"POST /rulebooks":                       s.saveRulebook,
		"POST /rulebooks/{book}/edit":           s.saveRulebook,
		"POST /rulebooks/{book}/delete":         s.deleteRulebook,
		"POST /rulebooks/{book}/lab":            s.startComparison,
		"POST /lab/{id}/cancel":                 s.cancelComparison,
		"POST /series":                          s.startSeries,
		"GET /backups":                          s.backupsPage,
		"GET /backups/download":                 s.downloadBackup,
		"POST /backups/restore":                 s.restoreUpload,
		"POST /backups/go-back":                 s.restoreCopy,
		"GET /invite":                           s.invitePage,
		"POST /invite":                          s.shareAtHome,
		"POST /invite/sign-in":                  s.signInElsewhere,
		"POST /real-games":                      s.uploadRealGames,
		"GET /quit":                             quitPage,
		"POST /quit":                            s.askToQuit,
	}
}

func (s *Server) routes() http.Handler {
	mux := http.NewServeMux()
	for pattern, page := range s.openPages() {
		mux.Handle(pattern, page)
	}
	for pattern, page := range s.hostPages() {
		mux.Handle(pattern, hostOnly(page))
	}
	s.registerSeries(mux)
	tabletop.Register(mux, s.app)
	clubhouse.Register(mux, s.app)
	api.Register(mux, s.app, func(r *http.Request) bool { return ui.IsHost(r.Context()) })
	mux.HandleFunc("GET /static/{file...}", ui.ServeStatic)
	mux.Handle("GET /favicon.ico", http.RedirectHandler(ui.Asset("logo.svg"), http.StatusFound))
	mux.HandleFunc("GET /healthz", func(w http.ResponseWriter, _ *http.Request) { fmt.Fprintln(w, "ok") })
	mux.HandleFunc("/", func(w http.ResponseWriter, r *http.Request) { ui.Fail(w, r, app.ErrNotFound) })
	return mux
}
