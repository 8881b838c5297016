package audit

import (
	"groundrules/internal/baseball"
	"groundrules/internal/card"
)

func japes(a auditor) {
	for _, o := range a.games {
		japesRoster(a, o)
	}
	for t := range a.turns(games, func(t turn) int {
		return when(!t.started, max(t.owed, ladder(t.outs, 4, 7, 10, 13), when(t.pitchedTired, 1), t.afterTwoRunning()))
	}) {
		a.forbid("JAPES-25", t.stint, !t.started && t.inARow >= 2, "relieved in a third game running")
		a.forbid("JAPES-26", t.stint, t.owed > 0 && t.enteredFresh, "was fresh before he had rested")
	}
	var rotation []stint
	for s := range a.stints() {
		if !s.started {
			continue
		}
		n, points := len(rotation), s.card.Ratings[card.Points]
		inTurn := n == 0 || n < 4 && points <= rotation[n-1].card.Ratings[card.Points] || n >= 4 && s.player == rotation[n-4].player
		a.forbid("JAPES-24", s, !inTurn, "started out of turn")
		for _, earlier := range rotation[max(n-3, 0):] {
			a.forbid("JAPES-24", s, earlier.player == s.player, "started twice in four games")
		}
		rotation = append(rotation, s)
	}
}

func japesRoster(a auditor, o *outing) {
	var points, starters, relievers, hitters int
	for _, player := range o.roster {
		c := a.cards[player]
		points += int(c.Ratings[card.Points])
		starters += when(c.Role == card.Starter || c.Role == card.Swingman, 1)
		relievers += when(c.Role > card.Swingman, 1)
		hitters += when(c.Hits, 1)
	}
	a.expect("JAPES-22", len(o.roster) == 20, o.name+", cards", len(o.roster))
	a.expect("JAPES-22", points <= 5000, o.name+", points", points)
	a.expect("JAPES-22", starters == 4, o.name+", starters", starters)
	a.expect("JAPES-22", relievers >= 4, o.name+", relievers", relievers)
	a.expect("JAPES-22", hitters >= 9 && a.fields(o.roster, baseball.Catcher), o.name+", hitters to cover the field", hitters)
}

func defenceAndInjuries(a auditor) {
	for s := range a.shuffles(a.injuries("DEF-10", always(games)), 1) {
		a.expect("DEF-11", !s.midway || s.byChoice() == 0, s.name+", call-ups in a series", s.byChoice())
	}
	for t := range a.turns(days, func(t turn) int { return max(t.afterAStart(), t.afterLongRelief(), t.afterTwoRunning()) }) {
		a.unrested("ADV-20", t)
	}
}

func sharkitect(a auditor) {
	a.injuries("SHK-15", always(days))
	for t := range a.turns(days, func(t turn) int { return max(t.owed, t.byInnings(), when(t.inARow >= 2, 1)) }) {
		if t.started && t.owed == 1 && t.idle == 3 && t.last.outs >= 21 {
			a.forbid("SHK-17", t.stint, t.freshUntil >= 3*t.pow(), "was fresh past his POW inning on three days' rest")
		} else {
			a.unrested("SHK-16", t)
		}
	}
}
