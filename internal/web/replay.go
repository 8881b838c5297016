package web

import (
	"cmp"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"strconv"
	"strings"

	"groundrules/internal/app"
	"groundrules/internal/card"
	"groundrules/internal/lahman"
	"groundrules/internal/playbyplay"
	"groundrules/internal/rehearsal"
	"groundrules/internal/web/ui"
)

func replayPath(set string) string { return "/replay/" + set }

// realSeasons lists the sets that are of a real year.
func (s *Server) realSeasons(r *http.Request) ([]app.CardSetInfo, error) {
	sets, err := s.app.CardSets(r.Context())
	return slices.DeleteFunc(sets, func(set app.CardSetInfo) bool { return set.Year == 0 || set.Clubs < 2 }), err
}

func (s *Server) replayYearPage(w http.ResponseWriter, r *http.Request) error {
	sets, err := s.realSeasons(r)
	if err != nil {
		return err
	}
	return ui.Show(w, r, replayYear(sets, ui.NewForm(r.URL.Query()), s.downloads()))
}

// makeReplayYear makes the cards of an uploaded or downloaded season, and goes on to its clubs.
func (s *Server) makeReplayYear(w http.ResponseWriter, r *http.Request) error {
	f, err := ui.ReadUpload(r)
	if err != nil {
		return err
	}
	set, err := s.replayCards(r, f)
	if err == nil {
		var ref string
		if ref, err = s.app.SaveCards(r.Context(), set); err == nil {
			return ui.Redirect(w, r, replayPath(ref))
		}
	}
	f.Faults[ui.WholeForm] = err.Error() // as it is, since it may begin with the file's name
	sets, err := s.realSeasons(r)
	if err != nil {
		return err
	}
	return ui.ShowAgain(w, r, replayYear(sets, f, s.downloads()))
}

// replayCards takes an uploaded zip's year from its games, unless the form gives one.
func (s *Server) replayCards(r *http.Request, f ui.Form) (*card.Set, error) {
	year, _ := strconv.Atoi(strings.TrimSpace(f.Get("year"))) // 0 is none
	games, source, err := uploadedGames(r, "retrosheet")
	if errors.Is(err, errNoFile) && s.downloads() {
		if year < lahman.FirstYear {
			return nil, fmt.Errorf("choose a zip, or give a year from %d on", lahman.FirstYear)
		}
		source = playbyplay.ZipName(year)
		games, err = s.library.Games(r.Context(), year, func(string) {})
	}
	if err != nil {
		return nil, err
	}
	if year == 0 && len(games) > 0 {
		year = games[0].Date.Year()
	}
	played, err := playbyplay.Season(games, year, nil)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", source, err)
	}
	system := card.ThreeD6
	if f.Get("system") == string(card.D20) {
		system = card.D20
	}
	return rehearsal.Build(r.Context(), played, system)
}

// seasonForm is the choice of a club, and of how its season is to be played.
type seasonForm struct {
	ui.Form
	ref   string
	set   *card.Set
	books []app.RulebookInfo
}

func (s *Server) offerReplay(r *http.Request, typed ui.Form) (f seasonForm, err error) {
	f.Form, f.ref = typed, r.PathValue("set")
	if f.set, err = s.app.Cards(r.Context(), f.ref); err != nil {
		return f, err
	}
	if f.set.Year == 0 {
		return f, app.ErrNotFound
	}
	f.books, err = s.app.ReplayRulebooks(r.Context(), f.set.System)
	ui.Pick(f.Form, "rules", f.books, func(b app.RulebookInfo) string { return b.Ref }, app.UsualRules(f.set.System), "that rulebook can't be used for a replay")
	return f, err
}

func (s *Server) replayClubPage(w http.ResponseWriter, r *http.Request) error {
	f, err := s.offerReplay(r, ui.NewForm(r.URL.Query()))
	if err != nil {
		return err
	}
	f.Set("lineups", "on")
	return ui.Show(w, r, replayClub(f))
}

func (s *Server) startReplay(w http.ResponseWriter, r *http.Request) error {
	if err := r.ParseForm(); err != nil {
		return ui.Unreadable(err)
	}
	f, err := s.offerReplay(r, ui.NewForm(r.PostForm))
	if err != nil {
		return err
	}
	if !f.Faulty() {
		id, err := s.app.StartReplay(r.Context(), app.NewReplay{Cards: f.ref, Club: f.Get("club"), Rules: f.Get("rules"), RealLineups: f.Has("lineups")})
		if err == nil {
			return ui.Redirect(w, r, "/leagues/"+id)
		} else if ui.Refusal(err) == "" {
			return err
		}
		f.Fault(ui.WholeForm, ui.Refusal(err))
	}
	return ui.ShowAgain(w, r, replayClub(f))
}

// divisions are the clubs as they really finished.
func (f seasonForm) divisions() (all [][]*card.Club) {
	clubs := slices.SortedStableFunc(slices.Values(f.set.Clubs), func(a, b *card.Club) int {
		return cmp.Or(cmp.Compare(divisionTitle(a), divisionTitle(b)), (b.Wins-b.Losses)-(a.Wins-a.Losses))
	})
	for i, club := range clubs {
		if i == 0 || divisionTitle(club) != divisionTitle(clubs[i-1]) {
			all = append(all, nil)
		}
		all[len(all)-1] = append(all[len(all)-1], club)
	}
	return all
}

func divisionTitle(club *card.Club) string {
	return strings.TrimSpace(club.League + " " + app.DivisionName(club))
}
