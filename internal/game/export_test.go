package game

import (
	"math"
	"slices"

	"groundrules/internal/baseball"
	"groundrules/internal/rules"
)

// UndeclaredRests lists each fact that reads a setting without saying that it rests on it. It spoils the game's rules.
func UndeclaredRests(v View) (undeclared []string) {
	defer v.lookAway(v.look())
	g := v.g
	var fact Fact
	for n := range Number(len(g.rules.settings)) {
		g.rules.settings[n].reckon = func(*Game) int {
			if !slices.Contains(fact.restsOn, n) {
				undeclared = append(undeclared, fact.Name+" reads "+g.rules.settingName(n))
			}
			return 0
		}
	}
	for _, fact = range g.rules.System.lexicon.facts {
		for g.Pitch.Tactic = range PinchHit {
			if fact.ofGame != nil {
				fact.ofGame(g)
				continue
			}
			for p := range baseball.Player(baseball.PlayerCount) {
				fact.ofPlayer(g, p)
			}
		}
	}
	return slices.Compact(undeclared)
}

// Plod makes rules work out every hook's condition, every limit and every safe range, each time.
func Plod(r *Rules) *Rules {
	r.cues.learn(&Game{rules: r}, nil, math.MaxUint64)
	for m := range r.moments {
		for _, l := range r.moments[m].limits {
			clear(l.waits)
		}
		for at := range r.moments[m].bans {
			r.moments[m].bans[at] = slices.DeleteFunc(slices.Clone(r.moments[m].limits), func(l *limit) bool { return l.Then != rules.Forbid })
		}
	}
	r.readsThePlay = true
	r.learnOpening()
	return r
}
