package web

import (
	"fmt"
	"net/http"

	"groundrules/internal/api"
	"groundrules/internal/app"
	"groundrules/internal/web/clubhouse"
	"groundrules/internal/web/tabletop"
	"groundrules/internal/web/ui"
)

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
