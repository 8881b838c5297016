package office

import (
	"slices"
	"time"
)

var (
	gameNext = newMoment("game_next", "The game at hand has become the team's next, and is still to be played. "+
		"For a game that is played out of turn, it comes just after the result.")
	seriesStarts = newMoment("series_starts", "The same, just before that, for the first game of a series to come up. It comes once for each of its teams.")
)

// ComeUp notes that a game is a team's next. The office enters it only under rules that have something to do then.
type ComeUp struct {
	byOffice
	Team    TeamID    `json:"team"`
	Fixture FixtureID `json:"game"`
}

var _ = newKind("come_up", &ComeUp{}, "Note that a game or a series is a team's next.")

var _ = newDuty(seasonDuty, func(l *League, _ time.Time) Act {
	if all := hooks.in(l.Charter); all[gameNext] == nil && all[seriesStarts] == nil {
		return nil
	}
	for _, t := range l.Teams {
		next := t.Next()
		for _, f := range t.Fixtures {
			if (f == next && t.Live() == nil || f.Result != nil && f.Result.Source != Carried) && l.awaitsNotice(t, f) {
				return &ComeUp{Team: t.ID, Fixture: f.ID}
			}
		}
	}
	return nil
})

// awaitsNotice reports whether hooks have yet to hear that a game has come up for a team.
func (l *League) awaitsNotice(t *Team, f *Fixture) bool {
	if slices.Contains(f.upFor, t) {
		return false
	}
	all := hooks.in(l.CharterFor(f))
	return all[gameNext] != nil || all[seriesStarts] != nil && !slices.Contains(f.Series.upFor, t)
}

func (a *ComeUp) check(h *hearing) error {
	t, f := h.team(a.Team), h.fixture(a.Fixture)
	if !slices.Contains(f.Series.upFor, t) {
		h.happen(seriesStarts, h.scene(t).in(f))
	}
	h.happen(gameNext, h.scene(t).in(f))
	h.minute("Up next for %s: %s.", t, f)
	return nil
}

func (a *ComeUp) apply(l *League, _ *Entry) {
	t, f := l.team(a.Team), l.fixture(a.Fixture)
	f.upFor, f.Series.upFor = append(f.upFor, t), append(f.Series.upFor, t)
}
