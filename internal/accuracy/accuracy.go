// Package accuracy sets a replay beside the real season that its cards were made from, for the league and for each player.
package accuracy

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"groundrules/internal/card"
	"groundrules/internal/sim"
)

// A regular has this much playing time in a full schedule, and less in proportion in a shorter one.
const (
	fullSchedule = 162
	regularPA    = 400
	regularOuts  = 300
)

// ErrNoSeason is for cards, such as those from a list, that come without statistics.
var ErrNoSeason = errors.New("these cards carry no real statistics, so there is nothing to compare a replay with")

// Report is how closely a card set replayed its season.
type Report struct {
	Name    string `json:"name"`
	Rules   string `json:"rules"`
	Seasons int    `json:"seasons"`
	Seed    uint64 `json:"seed"`
	Credit  string `json:"credit,omitempty"`
	// RegularPA and RegularOuts are the least real playing time of the regulars, over whom Misses are averaged.
	RegularPA   int      `json:"regular_pa"`
	RegularOuts int      `json:"regular_outs"`
	League      []Figure `json:"league"`
	Misses      []Miss   `json:"misses"`
	// Those who really played most come first. A man who never got into the replay is left out.
	Batters  []Player `json:"batters"`
	Pitchers []Player `json:"pitchers"`
}

// Figure is one of the league's statistics.
type Figure struct {
	Name   string  `json:"name"`
	Real   float64 `json:"real"`
	Replay float64 `json:"replay"`

	stat stat
}

// Player is a man's real line and his replayed one, by the keys of their statistics.
type Player struct {
	ID      string             `json:"id"`
	Name    string             `json:"name"`
	Regular bool               `json:"regular"`
	Real    map[string]float64 `json:"real"`
	Replay  map[string]float64 `json:"replay"`
	// OutOfReach has the keys of the real rates that no card could give him.
	OutOfReach []string `json:"out_of_reach,omitempty"`

	played counts
}

// Check says why Measure would refuse to start, if it would.
func Check(o *sim.Options) error {
	if !slices.ContainsFunc(o.Set.Cards, func(c *card.Card) bool { return c.Real.Batting.PA+c.Real.Pitching.Outs > 0 }) {
		return ErrNoSeason
	}
	if o.Seasons < 1 {
		return errors.New("the number of seasons must be at least 1")
	}
	return o.Check()
}

// Measure replays whole seasons, and compares them with the real one.
func Measure(ctx context.Context, o sim.Options) (*Report, error) {
	if err := Check(&o); err != nil {
		return nil, err
	}
	played, err := sim.Run(ctx, o)
	if err != nil {
		return nil, err
	}
	return Compare(o.Set, played, o.Seasons), nil
}

// Compare reports on so many seasons that were played with a set.
func Compare(set *card.Set, played *sim.Result, seasons int) *Report {
	games := min(cmp.Or(set.Games, fullSchedule), fullSchedule)
	r := &Report{
		Name: set.Name, Rules: played.Rules, Seasons: seasons, Seed: played.Seed, Credit: set.Credit,
		RegularPA: regularPA * games / fullSchedule, RegularOuts: regularOuts * games / fullSchedule,
		League: leagueFigures(set, played), Batters: []Player{}, Pitchers: []Player{},
	}
	cards := map[string]*card.Card{}
	for _, c := range set.Cards {
		cards[c.ID] = c
	}
	for _, b := range played.Batters {
		if c := cards[b.ID]; c.Hits && c.Real.Batting.PA > 0 && b.PA > 0 {
			p := batters.player(c, realBatting(&c.Real.Batting), playedBatting(set, &b.BattingTotals, seasons))
			p.Regular, p.OutOfReach = c.Real.Batting.PA >= r.RegularPA, p.outOfReach(c.Batting, set.System)
			r.Batters = append(r.Batters, p)
		}
	}
	for _, m := range played.Pitchers {
		if c := cards[m.ID]; c.Pitches() && c.Real.Pitching.Outs > 0 && m.BF > 0 {
			p := pitchers.player(c, realPitching(&c.Real.Pitching), playedPitching(&m.PitchingTotals, seasons))
			p.Regular, p.OutOfReach = c.Real.Pitching.Outs >= r.RegularOuts, p.outOfReach(c.Pitching, set.System)
			r.Pitchers = append(r.Pitchers, p)
		}
	}
	batters.rank(r.Batters)
	pitchers.rank(r.Pitchers)
	r.Misses = append(batters.misses(r.Batters), pitchers.misses(r.Pitchers)...)
	return r
}

// leagueFigures leaves out what nobody kept.
func leagueFigures(set *card.Set, played *sim.Result) []Figure {
	actual, replay := realBatting(&set.Real.Batting), playedBatting(set, &played.League.BattingTotals, 1)
	// Starts take in the ties.
	actual.games, replay.games = float64(cmp.Or(set.Real.Pitching.GS, set.Games*len(set.Clubs))), float64(2*played.Games)
	actual.errors, replay.errors = float64(set.Errors), float64(played.League.Errors)
	actual.completeGames, replay.completeGames = float64(set.Real.Pitching.CG), float64(played.Pitching.CG)
	figures := []Figure{}
	for _, s := range leagueStats {
		if want := s.of(&actual); want > 0 {
			figures = append(figures, Figure{s.key, want, s.of(&replay), s})
		}
	}
	return figures
}

// job is batting or pitching, and what is measured of it.
type job struct {
	name string
	// stats begins with playing time. Judged are those that sum up the regulars.
	stats, judged []stat
}

var (
	batters  = job{"batters", []stat{turns, average, onBase, slugging, ops, homers, walks, strikeouts}, []stat{ops, turns}}
	pitchers = job{"pitchers", []stat{faced, earnedRuns, hits, homers, walks, strikeouts}, []stat{hits, walks, faced}}
)

func (j job) player(c *card.Card, actual, played counts) Player {
	p := Player{ID: c.ID, Name: c.Name, Real: map[string]float64{}, Replay: map[string]float64{}, played: played}
	for _, s := range j.stats {
		p.Real[s.key], p.Replay[s.key] = s.of(&actual), s.of(&played)
	}
	return p
}

func (j job) rank(players []Player) {
	time := j.stats[0].key
	slices.SortStableFunc(players, func(a, b Player) int { return cmp.Compare(b.Real[time], a.Real[time]) })
}

func regulars(players []Player) []Player {
	return slices.DeleteFunc(slices.Clone(players), func(p Player) bool { return !p.Regular })
}
