package accuracy

import (
	"fmt"
	"math"
	"strings"
)

// stat is a statistic: its key in JSON, its heading in a table, and its name in a sentence.
type stat struct {
	key, head, name string
	decimals        int
	of              func(*counts) float64
	// variance is how widely one plate appearance moves it, where that is known.
	variance func(*counts) float64
}

var (
	turns      = stat{key: "pa", head: "PA", name: "plate appearances", of: turnsInASeason}
	faced      = stat{key: "bf", head: "BF", name: "batters faced", of: turnsInASeason}
	average    = stat{"avg", "AVG", "batting average", 3, func(c *counts) float64 { return per(c.hits, c.atBats) }, nil}
	onBase     = stat{"obp", "OBP", "on-base percentage", 3, (*counts).onBase, nil}
	slugging   = stat{"slg", "SLG", "slugging percentage", 3, (*counts).slugging, nil}
	ops        = stat{"ops", "OPS", "OPS", 3, func(c *counts) float64 { return c.onBase() + c.slugging() }, (*counts).opsVariance}
	earnedRuns = stat{"era", "ERA", "ERA", 2, func(c *counts) float64 { return per(27*c.earnedRuns, c.outs) }, nil}
	hits       = perTurn("h", "hits", func(c *counts) float64 { return c.hits })
	homers     = perTurn("hr", "home runs", func(c *counts) float64 { return c.homers })
	walks      = perTurn("bb", "walks", func(c *counts) float64 { return c.walks })
	strikeouts = perTurn("so", "strikeouts", func(c *counts) float64 { return c.strikeouts })
)

var leagueStats = []stat{
	perGame("runs", "runs", func(c *counts) float64 { return c.runs }),
	average, onBase, slugging,
	perGame("doubles", "doubles", func(c *counts) float64 { return c.doubles }),
	perGame("triples", "triples", func(c *counts) float64 { return c.triples }),
	perGame("home_runs", "home runs", func(c *counts) float64 { return c.homers }),
	perGame("walks", "walks", func(c *counts) float64 { return c.walks }),
	perGame("strikeouts", "strikeouts", func(c *counts) float64 { return c.strikeouts }),
	perGame("steals", "steals", func(c *counts) float64 { return c.steals }),
	perGame("double_plays", "double plays", func(c *counts) float64 { return c.doublePlays }),
	perGame("errors", "errors", func(c *counts) float64 { return c.errors }),
	{"complete_games_per_start", "", "complete games a start", 3, func(c *counts) float64 { return per(c.completeGames, c.games) }, nil},
}

func turnsInASeason(c *counts) float64 { return c.turns / c.seasons }

func perTurn(key, name string, count func(*counts) float64) stat {
	rate := func(c *counts) float64 { return per(count(c), c.turns) }
	return stat{key + "_rate", strings.ToUpper(key), name, 3, rate, func(c *counts) float64 { return rate(c) * (1 - rate(c)) }}
}

func perGame(key, name string, count func(*counts) float64) stat {
	return stat{key: key + "_per_game", name: name + " a game", decimals: 2, of: func(c *counts) float64 { return per(count(c), c.games) }}
}

// isTime reports whether it is playing time, which is missed by a share of itself and not by a difference.
func (s stat) isTime() bool { return s.decimals == 0 }

// luck is the standard error of a replayed figure, or 0 if that isn't known.
func (s stat) luck(played *counts) float64 {
	if s.variance == nil {
		return 0
	}
	return math.Sqrt(s.variance(played) / played.turns)
}

// format writes a figure as a record book does, which gives a rate no leading zero.
func (s stat) format(x float64) string {
	text := fmt.Sprintf("%.*f", s.decimals, x)
	if s.decimals > 2 {
		return strings.TrimPrefix(text, "0")
	}
	return text
}

// Miss is how far the regulars' replays are from their real lines, on average and whichever way.
type Miss struct {
	Of      string  `json:"of"`
	Name    string  `json:"name"`
	Players int     `json:"players"`
	Mean    float64 `json:"mean"`
	// Luck is the Mean that perfect cards would have, over so few seasons.
	Luck float64 `json:"luck,omitempty"`

	stat stat
}

func (j job) misses(players []Player) []Miss {
	players, misses := regulars(players), []Miss{}
	if len(players) == 0 {
		return misses
	}
	for _, s := range j.judged {
		m := Miss{Of: j.name, Name: s.key, Players: len(players), stat: s}
		for _, p := range players {
			miss := math.Abs(p.Replay[s.key] - p.Real[s.key])
			if s.isTime() {
				miss /= p.Real[s.key]
			}
			m.Mean += miss / float64(m.Players)
			m.Luck += math.Sqrt(2/math.Pi) * s.luck(&p.played) / float64(m.Players)
		}
		misses = append(misses, m)
	}
	return misses
}
