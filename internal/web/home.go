package web

import (
	"fmt"
	"net/http"
	"slices"
	"time"

	"groundrules/internal/app"
	"groundrules/internal/web/ui"
)

// gamesAtHome is as many as fit beside "Play ball".
const gamesAtHome = 3

func (s *Server) homePage(w http.ResponseWriter, r *http.Request) error {
	games, err := s.games(r)
	if err != nil {
		return err
	}
	books, err := s.app.Rulebooks(r.Context())
	if err != nil {
		return err
	}
	leagues, err := s.app.Leagues(r.Context())
	if err != nil {
		return err
	}
	resume := slices.DeleteFunc(slices.Clone(games), func(g app.GameInfo) bool { return g.Over })
	return ui.Show(w, r, home(resume[:min(len(resume), gamesAtHome)], len(games), leagues, books))
}

func (s *Server) gamesPage(w http.ResponseWriter, r *http.Request) error {
	games, err := s.games(r)
	if err != nil {
		return err
	}
	return ui.Show(w, r, gameList(games))
}

// games are those at which this browser has a seat, or everybody's for the host.
func (s *Server) games(r *http.Request) ([]app.GameInfo, error) {
	if ui.IsHost(r.Context()) {
		return s.app.Games(r.Context(), nil)
	}
	return s.app.Games(r.Context(), ui.SeatedGames(r))
}

func (s *Server) playBall(w http.ResponseWriter, r *http.Request) error {
	return s.sitDown(w, r, app.NewGame{AcceptLineups: true})
}

// sitDown starts a game, and takes the visitor to his seat at it.
func (s *Server) sitDown(w http.ResponseWriter, r *http.Request, n app.NewGame) error {
	n.ByHost = ui.IsHost(r.Context())
	started, err := s.app.StartGame(r.Context(), n)
	if err != nil {
		return err
	}
	ui.GiveSeat(w, r, started.ID, started.Token)
	return ui.Redirect(w, r, "/games/"+started.ID)
}

func progress(g app.GameInfo) string {
	switch {
	case g.Over:
		return "Final"
	case g.Inning == 0:
		return "Lineups"
	}
	return fmt.Sprintf("%s %d", [...]string{"Top", "Bottom"}[g.Batting], g.Inning)
}

func lastPlayed(g app.GameInfo) string {
	if day := g.Updated.Local(); day.Year() == time.Now().Year() {
		return day.Format("Jan 2")
	}
	return g.Updated.Local().Format("Jan 2, 2006")
}
