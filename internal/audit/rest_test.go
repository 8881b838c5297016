package audit

import (
	"iter"
	"slices"

	"groundrules/internal/card"
)

// A clock tells the time of a team's game.
type clock func(*outing) int

func games(o *outing) int { return o.number }
func days(o *outing) int  { return o.day }

func always(c clock) func(*outing) clock { return func(*outing) clock { return c } }

// injury is the time that a player had yet to miss at a game, in each role, and the whole of it.
type injury struct{ batting, pitching, length int }

func (i injury) longest() int { return max(i.batting, i.pitching) }
func (i injury) hurt() bool   { return i.longest() > 0 }

// infirmary says how a player stood at a game.
type infirmary func(player string, at *outing) injury

// injuries holds hurt players out, by the clock that the game in which each was hurt calls for.
func (a auditor) injuries(clause string, clockOf func(hurt *outing) clock) infirmary {
	hurts := map[string][]stint{}
	standing := func(player string, at *outing) (worst injury) {
		for _, s := range hurts[player] {
			if c := clockOf(s.outing); s.number < at.number {
				missed := c(at) - c(s.outing) - 1
				if left := (injury{s.hurtBatting - missed, s.hurtPitching - missed, max(s.hurtBatting, s.hurtPitching)}); left.hurt() {
					worst = left
				}
			}
		}
		return worst
	}
	for s := range a.stints() {
		left := standing(s.player, s.outing)
		a.forbid(clause, s, (s.pitched && left.pitching > 0) || (!s.pitched && left.batting > 0), "played hurt")
		if s.hurtBatting > 0 || s.hurtPitching > 0 {
			hurts[s.player] = append(hurts[s.player], s)
		}
	}
	return standing
}

// turn is a pitcher's outing, with the work that he brought to it.
type turn struct {
	stint
	idle, owed  int
	inARow      int // before this one
	last, prior work
}

// turns goes through the team's pitching. needs is the rest that an outing costs.
func (a auditor) turns(c clock, needs func(turn) int) iter.Seq[turn] {
	return func(yield func(turn) bool) {
		latest := map[string]turn{}
		for s := range a.stints() {
			if !s.pitched {
				continue
			}
			t := turn{stint: s, idle: 999}
			if last, found := latest[s.player]; found {
				t.idle, t.last, t.prior = c(s.outing)-c(last.outing)-1, *last.work, last.last
				t.owed, t.inARow = max(needs(last)-t.idle, 0), when(t.idle <= 0, last.inARow+1)
			}
			if latest[s.player] = t; !yield(t) {
				return
			}
		}
	}
}

func when(holds bool, n int) int {
	if holds {
		return n
	}
	return 0
}

// ladder counts the rungs that some outs reach.
func ladder(outs int, rungs ...int) int {
	return len(slices.DeleteFunc(rungs, func(rung int) bool { return outs < rung }))
}

// pow is his point of weakness, in innings.
func (t turn) pow() int {
	starting, relieving := int(t.card.Ratings[card.StarterPOW]), int(t.card.Ratings[card.ReliefPOW])
	switch {
	case t.started:
		return max(starting, relieving)
	case relieving > 0:
		return relieving
	}
	return min(starting, 3)
}

// byInnings is the rest for 2, 3, 5 and 7 innings, of which a starred starter is spared the last.
func (t turn) byInnings() int {
	return min(ladder(t.outs, 6, 9, 15, 21), 4-int(t.card.Ratings[card.ShortRest]))
}

func (t turn) afterAStart() int { return max(t.owed, when(t.started, t.byInnings())) }

func (t turn) afterLongRelief() int {
	return when(!t.started, ladder(t.outs/3-t.pow(), 2, 3))
}

func (t turn) afterTwoRunning() int { return when(!t.started && t.inARow >= 1, 1) }

// unrested holds that a pitcher who is owed rest, or who starts the day after relieving, is tired from the first.
func (a auditor) unrested(clause string, t turn) {
	a.forbid(clause, t.stint, t.enteredFresh && (t.owed > 0 || t.started && t.idle == 0 && !t.last.started), "was fresh before he had rested")
}
