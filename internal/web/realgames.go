package web

import (
	"net/http"
	"net/url"
	"slices"
	"strings"

	"groundrules/internal/app"
	"groundrules/internal/baseball"
	"groundrules/internal/retrosheet"
	"groundrules/internal/scoring"
	"groundrules/internal/web/tabletop"
	"groundrules/internal/web/ui"
)

// mostRealGamesShown is more than one team plays in a year.
const mostRealGamesShown = 200

// realGames is an uploaded file's games, by date. It is never changed, and never stored.
type realGames struct {
	file  string
	games []*retrosheet.Game
}

func (s *Server) realGamesPage(w http.ResponseWriter, r *http.Request) error {
	return ui.Show(w, r, realGameList(s.realGames.Load(), ui.NewForm(r.URL.Query())))
}

func (s *Server) uploadRealGames(w http.ResponseWriter, r *http.Request) error {
	f, err := ui.ReadUpload(r)
	if err != nil {
		return err
	}
	games, name, err := uploadedGames(r, "events")
	if err != nil {
		faultUpload(f, "events", err)
		return ui.ShowAgain(w, r, realGameList(s.realGames.Load(), f))
	}
	slices.SortStableFunc(games, func(a, b *retrosheet.Game) int { return a.Date.Compare(b.Date) })
	s.realGames.Store(&realGames{name, games})
	return ui.Redirect(w, r, "/real-games")
}

// matching are the games whose teams, date or ID have every one of some words.
func (u *realGames) matching(words string) []*retrosheet.Game {
	return slices.DeleteFunc(slices.Clone(u.games), func(g *retrosheet.Game) bool {
		about := strings.ToLower(strings.Join([]string{g.Title(), g.Dateline(), g.ID, g.Teams[baseball.Away].ID}, " "))
		return slices.ContainsFunc(strings.Fields(strings.ToLower(words)), func(word string) bool { return !strings.Contains(about, word) })
	})
}

func (s *Server) realGamePage(w http.ResponseWriter, r *http.Request) error {
	if upload := s.realGames.Load(); upload != nil {
		for _, g := range upload.games {
			if g.ID == r.PathValue("game") {
				return ui.Show(w, r, realGame(g, tabletop.Book{Box: g.Box(true), Events: g.Events, Teams: g.TeamNames(), Name: g.Name}))
			}
		}
	}
	return app.ErrNotFound
}

func realGamePath(g *retrosheet.Game) string { return "/real-games/" + url.PathEscape(g.ID) }

// halvesTold is each half-inning in sentences, of which the first names it.
func halvesTold(g *retrosheet.Game) (halves [][]string) {
	for before, e := range g.Steps() {
		if e.Kind == baseball.HalfInning {
			halves = append(halves, nil)
		}
		if told := scoring.Describe(before, e, g.Name); told != "" && len(halves) > 0 {
			halves[len(halves)-1] = append(halves[len(halves)-1], told)
		}
	}
	return halves
}
