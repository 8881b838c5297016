package office

import (
	"errors"
	"fmt"
	"slices"

	"groundrules/internal/scoring"
)

// maxInASeason bounds an opening balance's statistics.
const maxInASeason = 9999

// OpeningBalances bring in what a league did this season before it came here.
type OpeningBalances struct {
	byCommissioner
	Scores  []Score   `json:"scores,omitempty"`
	Players []Balance `json:"players,omitempty"`
}

// Score is a game that was played before.
type Score struct {
	Fixture FixtureID `json:"game"`
	Runs    [2]int    `json:"runs"` // by Side
}

// Balance is a player's totals in those games. It replaces any that he was given before.
type Balance struct {
	Player   PlayerID         `json:"player"`
	Games    int              `json:"games,omitempty"`
	Batting  scoring.Batting  `json:"batting,omitzero"`
	Pitching scoring.Pitching `json:"pitching,omitzero"`
}

var _ = newKind("opening_balances", &OpeningBalances{}, "Bring in the scores and the players' totals of a season that began elsewhere.")

func (a *OpeningBalances) check(h *hearing) error {
	switch {
	case h.Year().Period != Season:
		return errors.New("opening balances are entered once the season is open, and before it ends")
	case len(a.Scores)+len(a.Players) == 0:
		return errors.New("there are no scores and no players to bring in")
	case len(a.Scores) > len(h.Year().Fixtures) || len(a.Players) > len(h.Players):
		return errors.New("that is more games or players than the league has")
	}
	seen := map[any]bool{}
	for _, score := range a.Scores {
		f, err := h.Fixture(score.Fixture)
		if err != nil {
			return err
		}
		if h.checkUnplayed(f) != nil || seen[f] || slices.Min(score.Runs[:]) < 0 || slices.Max(score.Runs[:]) > maxInAGame {
			return fmt.Errorf("%s can't take that score: it has one already, or the runs are not from 0 to %d", f, maxInAGame)
		}
		seen[f] = true
	}
	for i := range a.Players {
		p, err := h.heldPlayer(&a.Players[i].Player)
		if err != nil {
			return err
		}
		if seen[p] {
			return fmt.Errorf("%s is listed twice", p)
		}
		if seen[p] = true; !a.Players[i].sane() || len(p.Team.Fixtures) == 0 {
			return fmt.Errorf("the totals of %s must be from 0 to %d, for a team that has games", p, maxInASeason)
		}
	}
	h.minute("Opening balances are entered for %d games and %d players.", len(a.Scores), len(a.Players))
	return nil
}

func (b *Balance) line() *Line {
	return &Line{Player: b.Player, Batting: b.Batting, Pitching: b.Pitching}
}

func (b *Balance) sane() bool {
	b.Batting.PA, b.Pitching.G = max(b.Batting.PA, b.Batting.AB), max(b.Pitching.G, b.Pitching.GS, int16(truth(b.Pitching.Outs > 0)))
	line := b.line()
	return b.Games >= 0 && b.Games <= maxInASeason &&
		!slices.ContainsFunc(columns, func(c column) bool { return *c.of(line) < 0 || *c.of(line) > maxInASeason })
}

// byGame visits an appearance, or each of the games that an opening balance stands for, so that a quota of starts or of
// games counts them all. The first of them has all the statistics.
func (a *appearance) byGame(visit func(*appearance)) {
	if !a.carried {
		visit(a)
		return
	}
	one, line := *a, *a.Line
	one.Line = &line
	for i := range max(a.games, int(a.Pitching.G), 1) {
		one.games = truth(i < max(a.games, int(a.Pitching.G)))
		line.Pitching.G, line.Pitching.GS = int16(truth(i < int(a.Pitching.G))), int16(truth(i < int(a.Pitching.GS)))
		visit(&one)
		line = Line{Player: a.Player}
	}
}

func (a *OpeningBalances) apply(l *League, e *Entry) {
	for _, score := range a.Scores {
		r := &Result{Version: ResultVersion, Source: Carried, Sheets: [2]Sheet{{Runs: score.Runs[0]}, {Runs: score.Runs[1]}}}
		l.post(l.fixture(score.Fixture), r, e, e.No)
	}
	for _, b := range a.Players {
		p := l.player(b.Player)
		log := l.Year().openLog(p)
		log.appearances = slices.DeleteFunc(log.appearances, func(a appearance) bool { return a.carried })
		log.add(appearance{Line: b.line(), game: p.Team.Fixtures[0], team: p.Team, order: e.No, card: p.cardAt(0), carried: true, games: b.Games})
	}
}
