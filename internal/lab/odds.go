package lab

import (
	"context"
	"errors"
	"maps"
	"math/rand/v2"
	"slices"

	"groundrules/internal/baseball"
	"groundrules/internal/game"
	"groundrules/internal/league"
	"groundrules/internal/office"
	"groundrules/internal/sim"
)

// The rest of a season is played out mostRuns times, or fewer if that would take more than mostGames.
const (
	mostRuns  = 1000
	mostGames = 500_000
	// Odds are told after each batch of runs.
	batch = 50
)

// Odds are how the rest of a season went, over some runs of it.
type Odds struct {
	Runs, Planned int
	GamesLeft     int
	Teams         map[office.TeamID]Prospects
}

// Prospects are a team's sums over the runs.
type Prospects struct{ Wins, Losses, Playoffs, First int }

// PlayOut plays the rest of a league's regular season again and again, and tells the odds as they firm up. The teams
// have today's rosters and injuries. open gives a copy of the league that nothing else is using.
func PlayOut(ctx context.Context, open func() (*office.League, error), cores Cores, tell func(Odds)) error {
	var rest *homeStretch
	err := cores.use(ctx, func() error {
		l, err := open()
		if err == nil {
			rest, err = newHomeStretch(l)
		}
		return err
	})
	if err != nil {
		return err
	}
	odds := Odds{Planned: min(mostRuns, max(mostGames/len(rest.scores)/batch, 1)*batch), GamesLeft: len(rest.scores)}
	sums := map[office.TeamID]Prospects{}
	for odds.Runs < odds.Planned {
		if err := cores.use(ctx, func() error { return rest.play(ctx, odds.Runs, sums) }); err != nil {
			return err
		}
		if odds.Runs++; odds.Runs%batch == 0 {
			odds.Teams = maps.Clone(sums)
			tell(odds)
		}
	}
	return nil
}

// homeStretch is the games that a league has left.
type homeStretch struct {
	league *office.League
	replay *sim.Replay
	scores []office.Supposition
	// games lists, for each meeting, its places among the scores: two for a doubleheader.
	games map[league.Fixture][]int
	lots  *rand.Rand
}

func newHomeStretch(l *office.League) (*homeStretch, error) {
	y := l.Year()
	left := slices.DeleteFunc(regularGames(y), func(f *office.Fixture) bool { return f.Result != nil })
	if len(left) == 0 {
		return nil, errors.New("no regular games are left to play")
	}
	set, err := setOf(l)
	if err != nil {
		return nil, err
	}
	seed, schedule := uint64(len(l.Ledger)), scheduleOf(y, left)
	h := &homeStretch{
		league: l, games: map[league.Fixture][]int{}, lots: rand.New(rand.NewPCG(seed, 0)),
		replay: sim.NewReplay(l.CharterFor(left[len(left)-1]).Game, set, schedule, absences(l), seed),
	}
	for i, f := range left {
		h.scores, h.games[schedule[i]] = append(h.scores, office.Supposition{Fixture: f}), append(h.games[schedule[i]], i)
	}
	return h, nil
}

// absences are the men who are hurt or suspended for their team's next game.
func absences(l *office.League) (absent []league.Absence) {
	for club, t := range l.Year().Teams {
		for place, p := range carded(t) {
			if next := t.Next(); next != nil {
				if left := max(l.Injury(p, next).Left, l.Suspension(p, next).Left); left > 0 {
					absent = append(absent, league.Absence{Club: club, Copy: place, Left: left})
				}
			}
		}
	}
	return absent
}

func (h *homeStretch) play(ctx context.Context, run int, sums map[office.TeamID]Prospects) error {
	played := make(map[league.Fixture]int, len(h.games))
	_, err := h.replay.Season(ctx, run, func(day *league.Gameday, g *game.Game) {
		h.scores[h.games[day.Fixture][played[day.Fixture]]].Runs = [2]int{int(g.Score[baseball.Away]), int(g.Score[baseball.Home])}
		played[day.Fixture]++
	})
	if err != nil {
		return err
	}
	byLot := slices.Clone(h.league.Year().Teams)
	h.lots.Shuffle(len(byLot), func(i, j int) { byLot[i], byLot[j] = byLot[j], byLot[i] })
	for t, end := range h.league.Suppose(h.scores, byLot) {
		sum := sums[t.ID]
		sum.Wins, sum.Losses = sum.Wins+end.Wins, sum.Losses+end.Losses
		if end.Qualifies {
			sum.Playoffs++
		}
		if end.First {
			sum.First++
		}
		sums[t.ID] = sum
	}
	return nil
}
