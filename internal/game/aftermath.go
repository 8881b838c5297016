package game

import (
	"groundrules/internal/baseball"
	"groundrules/internal/formula"
	"groundrules/internal/scoring"
)

// Clock is what an injury or a rest is counted in.
type Clock uint8

// The clocks.
const (
	ScheduleDays Clock = iota // days off count
	GamesPlayed
)

var clockType = formula.WordsOf("clock", "days", "games")

var (
	injuryChart = common.Printed("injury.chart", "The injury", formula.Number, "0",
		"How many more games a hurt player misses after this one. 0 is the rest of this game, and -1 means that he stays in.")
	injuryCap = common.Least("injury.most_games",
		"The most games that an injury can cost. It is asked with `position` 'p' for his pitching and 'dh' for his hitting, so a two-way player can have two dates.")
	injuryClock = common.Word("injury.clock", clockType, "games", "Whether an injury counts schedule days, or only games played.")

	restNeeded = common.Most("rest.needed", "How long a man who has just pitched must rest: the largest term. What is left of it is the fact `rest_owed` in later games.")
	restClock  = common.Word("rest.clock", clockType, "days", "Whether rest counts schedule days, or only games played.")

	activeRoster = common.Number("roster.active", "26", "How many players a team may have ready for a league game.")
)

// ActiveRoster is how many players a team may have ready for a league game.
func (r *Rules) ActiveRoster() int {
	return min(max(r.settings[activeRoster].constant, 10), baseball.MaxRoster)
}

// InjuryClock is what injuries are counted in.
func (r *Rules) InjuryClock() Clock { return Clock(r.settings[injuryClock].constant) }

// RestClock is what a pitcher's rest is counted in.
func (r *Rules) RestClock() Clock { return Clock(r.settings[restClock].constant) }

func (g *Game) injure(p baseball.Player) {
	focus := g.Focus
	g.Focus.Player = p
	games := max(g.Consult(injuryChart), baseball.StaysIn)
	g.Record(baseball.Event{
		Kind: baseball.Hurt, Player: p, Clause: g.setter(Number(injuryChart)),
		Value: narrow(min(games, max(g.About(p, baseball.DesignatedHitter, injuryCap), 0))),
		Extra: narrow(min(games, max(g.About(p, baseball.Pitcher, injuryCap), 0))),
	})
	g.Focus = focus
}

// orderRest records what each pitcher's outing costs him, so that a league needs nothing but the events.
func (g *Game) orderRest() {
	var pitched baseball.Players
	for side := baseball.Away; side <= baseball.Home; side++ {
		for _, p := range g.Scorer.Pitchers(side) {
			pitched.Put(p, true)
		}
		for p := range pitched.Of(side) {
			g.Record(baseball.Event{Kind: baseball.RestDue, Player: p, Value: narrow(g.About(p, baseball.Pitcher, restNeeded))})
		}
	}
}

// Innings is the length of a game, and the first inning in which one can end. Each is 0 if it takes a formula.
func (r *Rules) Innings() (length, shortest int) { return r.innings, r.shortest }

// EarnedRuns is how the scorer decides which runs are earned.
func (r *Rules) EarnedRuns() scoring.Policy { return r.earnedRuns }
