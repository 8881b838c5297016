package scoring

import (
	"encoding/json"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"groundrules/internal/baseball"
)

// mark plays a script and returns the index of its first play.
func (g *game) mark(script string) int {
	event := len(g.events)
	g.play(script)
	return event
}

func (g *game) ruled(rulings ...Ruling) (*Box, []baseball.Event) {
	g.t.Helper()
	box, events, err := Ruled(g.events, RebuildInning, rulings)
	g.want("the ruling's error", err, nil)
	return box, events
}

func TestARulingTurnsHitsAndErrorsIntoEachOther(t *testing.T) {
	scenario(t, "an error becomes a hit, and the runs earned", func(g *game) {
		hit := Ruling{Kind: RuledHit, Event: g.mark("E; HR 1-H")}
		box, _ := g.ruled(hit)
		g.want("hits, errors and earned runs", []int16{box.Team(baseball.Away).H, box.Team(baseball.Home).E, box.Pitching(home(1)).ER}, []int{2, 0, 2})
		g.want("in words", hit.Describe(g.events, nameOf), "The ball that A10 hit in the 1st is ruled a single.")
		g.want("the game as played", g.events[hit.Event].Play.Type, baseball.ReachedOnError)
	})
	scenario(t, "a double becomes an error, then a single and an error, then itself", func(g *game) {
		g.play("W")
		event := g.mark("D 1-H @7")
		muff := Ruling{Kind: RuledError, Event: event, Fielder: "lf"}
		box, _ := g.ruled(muff)
		g.want("his line", *box.Batting(away(2)), Batting{PA: 1, AB: 1})
		g.want("errors and earned runs", []int16{box.Fielding(home(7)).E, box.Pitching(home(1)).ER}, []int{1, 0})
		g.want("in words", muff.Describe(g.events, nameOf), "The ball that A2 hit in the 1st is ruled an error by H7.")
		box, _ = g.ruled(muff, Ruling{Kind: RuledHit, Event: event, Bases: 1})
		g.want("his line", *box.Batting(away(2)), Batting{PA: 1, AB: 1, H: 1})
		g.want("errors", box.Fielding(home(7)).E, 1)
		_, events := g.ruled(muff, Ruling{Kind: RuledHit, Event: event})
		g.want("restored", slices.Equal(events, g.events), true)
	})
}

func TestARulingSetsEarnedRunsAndTheWinner(t *testing.T) {
	g := newGame(t)
	g.play("HR; HR")
	g.until(baseball.Home, 7)
	g.relieve(away(11))
	g.finish()
	earned, win := Ruling{Kind: RuledEarnedRuns, Pitcher: home(1), Runs: 1}, Ruling{Kind: RuledWin, Pitcher: away(11)}
	box, _ := g.ruled(Ruling{Kind: RuledEarnedRuns, Pitcher: home(1)}, earned, Ruling{Kind: RuledWin, Pitcher: away(1)}, win)
	g.want("earned runs", box.Pitching(home(1)).ER, 1)
	g.want("decisions", []string{box.Decision(away(1)), box.Decision(away(11))}, []string{"", "W"})
	g.want("in words", earned.Describe(g.events, nameOf)+" "+win.Describe(g.events, nameOf), "H1 is charged with 1 earned run. A11 is given the win.")
	stored, _ := json.Marshal(earned)
	g.want("as stored", string(stored), `{"kind":"earned_runs","pitcher":65,"runs":1}`)
}

func TestAnImpossibleRulingSaysWhy(t *testing.T) {
	g := newGame(t)
	homer, walk, forced, double := g.mark("HR"), g.mark("W"), g.mark("E 1x2f(64)"), g.mark("D 1-3")
	for want, r := range map[string]Ruling{
		`"luck" is not a kind of ruling`:                                               {Kind: "luck"},
		"event -1 is not a play of this game":                                          {Kind: RuledHit, Event: -1},
		"no fielder had a chance on that hit":                                          {Kind: RuledError, Event: homer, Fielder: "cf"},
		"only a hit, or an error that put the batter on, can be ruled on":              {Kind: RuledHit, Event: walk},
		"a batter gets no hit when a runner is forced out":                             {Kind: RuledHit, Event: forced},
		"the batter took 2 bases, so the hit can't be worth 3":                         {Kind: RuledHit, Event: double, Bases: 3},
		`"dh" is not a fielder's position`:                                             {Kind: RuledError, Event: double, Fielder: "dh"},
		"he allowed 1 run, so he can't have 2 earned":                                  {Kind: RuledEarnedRuns, Pitcher: home(1), Runs: 2},
		"earned runs must be charged to somebody who pitched":                          {Kind: RuledEarnedRuns, Pitcher: 255},
		"the game has no winner":                                                       {Kind: RuledWin, Pitcher: away(1)},
		"a shorter hit needs an error to explain the other bases: rule an error first": {Kind: RuledHit, Event: double, Bases: 1},
	} {
		_, _, err := Ruled(g.events, RebuildInning, []Ruling{r})
		g.want("the error", err, want)
	}
}

func TestEveryRulingOnOfferStandsAndMovesNobody(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g := playRandomGame(t, rapid.Uint64().Draw(t, "seed"), 8)
		var rulings []Ruling
		for events := g.events; len(rulings) < 12 && len(Rulable(events)) > 0; {
			play := rapid.SampledFrom(Rulable(events)).Draw(t, "play")
			rulings = append(rulings, rapid.SampledFrom(play.Rulings).Draw(t, "ruling"))
			_, events = g.ruled(rulings...)
			g.want("the proof", Balance(events), nil)
			g.want("the situation after it", NewBox(events[:play.Event+1], RebuildInning).State, NewBox(g.events[:play.Event+1], RebuildInning).State)
		}
	})
}
