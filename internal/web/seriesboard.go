package web

import (
	"cmp"
	"fmt"
	"hash/crc32"
	"net/http"
	"strings"

	"groundrules/internal/app"
	"groundrules/internal/game"
	"groundrules/internal/web/ui"
)

// seriesBoard is what a series' own page shows.
type seriesBoard struct {
	*seriesVisit
	standing *app.Standing // nil until both have a team
	imported bool
	saved    []string
	refusal  string
}

func (v *seriesVisit) board() (b seriesBoard, err error) {
	b.seriesVisit = v
	if b.standing, err = v.Standing(v.r.Context()); err == nil {
		b.imported, b.saved, err = v.Binders(v.r.Context())
	}
	return b, err
}

// show also answers the page's own asking whether anything has changed.
func (v *seriesVisit) show() error {
	b, err := v.board()
	if err != nil {
		return err
	}
	if v.r.FormValue("seen") == b.edition() {
		v.w.WriteHeader(http.StatusNoContent)
		return nil
	}
	return ui.Show(v.w, v.r, b.page())
}

// edition changes whenever the other friend does something that the page shows.
func (b seriesBoard) edition() string {
	state := fmt.Sprint(b.Friends)
	for _, g := range b.games() {
		state += fmt.Sprint(g.Score, progress(g))
	}
	return fmt.Sprint(crc32.ChecksumIEEE([]byte(state)))
}

func (b seriesBoard) games() []app.GameInfo {
	if b.standing == nil {
		return nil
	}
	return b.standing.Games
}

// chooseTeam plays with a saved team, or deletes one.
func (v *seriesVisit) chooseTeam() error {
	if name := v.r.PostFormValue("delete"); name != "" {
		return v.back(v.DeleteTeam(v.r.Context(), name))
	}
	refused := v.Field(v.r.Context(), v.r.PostFormValue("team"))
	if ui.Refusal(refused) == "" {
		return v.back(refused)
	}
	b, err := v.board()
	if err != nil {
		return err
	}
	b.refusal = ui.Refusal(refused)
	return ui.ShowAgain(v.w, v.r, b.page())
}

func (b seriesBoard) headline() string {
	st, leader := b.standing, 0
	if st.Wins[1] > st.Wins[0] {
		leader = 1
	}
	name, score := b.Friends[leader].Team, fmt.Sprintf("%d–%d", st.Wins[leader], st.Wins[1-leader])
	switch {
	case len(st.Games) == 0:
		return "Both teams are ready"
	case st.Wins[0] == st.Wins[1]:
		return "The series is tied, " + score
	case st.Over():
		return name + " win the series, " + score
	}
	return name + " lead the series, " + score
}

// readiness is what a man brings to the next game, and whether that is anything to note.
func readiness(e game.Entrant) (text string, noted bool) {
	var notes []string
	if hurt := cmp.Or(e.CannotBat, e.CannotPitch); hurt != "" {
		notes = append(notes, ui.Sentence(hurt))
	}
	for _, a := range e.Allowances {
		notes = append(notes, ui.Sentence(strings.TrimPrefix(a.Why, e.Card.Name+" ")))
	}
	if e.Rest.Owed > 0 {
		notes = append(notes, fmt.Sprintf("Rest still owed: %d.", e.Rest.Owed))
	} else if e.Rest.GamesInARow > 0 && !e.Rest.LastStarted {
		notes = append(notes, "Relieved in the last game.")
	}
	return cmp.Or(strings.Join(notes, " "), "Rested"), notes != nil
}
