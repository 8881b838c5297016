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
	checked   map[string]bool
}

func audit(years []*year, rules func(auditor)) *findings {
	found := &findings{flagged: map[string]int{}, checked: map[string]bool{}}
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
	if a.checked[clause] = true; !holds {
		a.note(clause, a.overruled[clause], "%s: %d", what, got)
	}
}

// stint is one player's part in one of the team's games.
type stint struct {
	*work
	*outing
	player string
	card   *card.Card
	// earlier are his parts before it, in order.
	earlier []stint
}

func (a auditor) stints() iter.Seq[stint] {
	return func(yield func(stint) bool) {
		history := map[string][]stint{}
		for _, o := range a.games {
			for player, w := range o.works {
				s := stint{w, o, player, a.cards[player], history[player]}
				if history[player] = append(history[player], s); !yield(s) {
					return
				}
			}
		}
	}
}

// forbid notes a stint that breaks a rule. Its flag must name the player and the clause.
func (a auditor) forbid(clause string, s stint, broken bool, what string) {
	if a.checked[clause] = true; broken {
		a.note(clause, s.flags[flag{s.player, clause}], "%s: %s %s", s.name, s.player, what)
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
