package audit

import (
	"fmt"
	"iter"

	"groundrules/internal/card"
)

// auditor goes through one team's year.
type auditor struct {
	*year
	team  string
	games []*outing
	*findings
}

type findings struct {
	unflagged []string
	flagged   map[string]int // by clause
}

func audit(years []*year, rules func(auditor)) *findings {
	found := &findings{flagged: map[string]int{}}
	for _, y := range years {
		for team, games := range y.outings {
			rules(auditor{y, team, games, found})
		}
	}
	return found
}

func (a auditor) note(clause string, flagged bool, format string, args ...any) {
	if flagged {
		a.flagged[clause]++
	} else {
		a.unflagged = append(a.unflagged, clause+": "+a.team+": "+fmt.Sprintf(format, args...))
	}
}

// expect holds the team to a number, unless the clause was overruled.
func (a auditor) expect(clause string, holds bool, what string, got int) {
	if !holds {
		a.note(clause, a.overruled[clause], "%s: %d", what, got)
	}
}

// stint is one player's part in one of the team's games.
type stint struct {
	*work
	*outing
	number int // of the game, from 0
	player string
	card   *card.Card
	// earlier are his parts before it, in order.
	earlier []stint
}

func (a auditor) stints() iter.Seq[stint] {
	return func(yield func(stint) bool) {
		history := map[string][]stint{}
		for number, o := range a.games {
			for player, w := range o.works {
				s := stint{w, o, number, player, a.cards[player], history[player]}
				if history[player] = append(history[player], s); !yield(s) {
					return
				}
			}
		}
	}
}

// forbid notes a stint that breaks a rule.
func (a auditor) forbid(clause string, s stint, broken bool, what string) {
	if broken {
		a.note(clause, s.flags[s.player], "%s: %s %s", s.name, s.player, what)
	}
}

// sum adds something up over his parts so far that count, this one included.
func (s stint) sum(counts func(stint) bool, of func(stint) int) (total int) {
	for _, part := range append(s.earlier[:len(s.earlier):len(s.earlier)], s) {
		if counts(part) {
			total += of(part)
		}
	}
	return total
}

func (s stint) sameSeries(other stint) bool { return other.series == s.series }

func inSeason(s stint) bool { return !s.playoffs }
func atBats(s stint) int    { return s.atBats }
func outs(s stint) int      { return s.outs }

func starts(s stint) int {
	if s.started {
		return 1
	}
	return 0
}

// lastPitched is his nth latest outing before this one, from 1.
func (s stint) lastPitched(n int) (stint, bool) {
	for i := len(s.earlier) - 1; i >= 0; i-- {
		if s.earlier[i].pitched {
			if n--; n == 0 {
				return s.earlier[i], true
			}
		}
	}
	return stint{}, false
}

func games(s stint) int { return s.number }
func days(s stint) int  { return s.day }

// injuries holds hurt players out, by the clock that the game in which each was hurt calls for.
func (a auditor) injuries(clause string, clockOf func(hurt stint) func(stint) int) {
	for s := range a.stints() {
		for _, hurt := range s.earlier {
			if hurt.hurtBatting+hurt.hurtPitching <= 0 {
				continue
			}
			clock := clockOf(hurt)
			missed := clock(s) - clock(hurt) - 1
			a.forbid(clause, s, (s.pitched && missed < hurt.hurtPitching) || (!s.pitched && missed < hurt.hurtBatting), "played hurt")
		}
	}
}

func always(clock func(stint) int) func(stint) func(stint) int {
	return func(stint) func(stint) int { return clock }
}

func (a auditor) schedule(clause string, length int) {
	played, home := 0, 0
	for _, o := range a.games {
		if o.regular {
			if played++; o.home {
				home++
			}
		}
	}
	a.expect(clause, played == length, "games", played)
	a.expect(clause, home == length/2, "home games", home)
}
