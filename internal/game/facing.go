package game

import (
	"slices"

	"groundrules/internal/baseball"
	"groundrules/internal/formula"
	"groundrules/internal/rules"
)

// matchUpFacts read the pitcher without naming him.
var matchUpFacts = []string{"stands", "same_side", "park.high_wall", "park.homers", "park.singles"}

func readsPitcher(e *formula.Expr) bool {
	return e != nil && (e.Subject == "pitcher" || e.Op == formula.Fact && slices.Contains(matchUpFacts, e.Name) || slices.ContainsFunc(e.Args, readsPitcher))
}

func turnsOnPitcher(t *rules.Tree) bool {
	return t != nil && (readsPitcher(t.Formula) || turnsOnPitcher(t.Else) ||
		slices.ContainsFunc(t.Branches, func(b rules.Branch) bool { return turnsOnPitcher(b.Tree) }) ||
		slices.ContainsFunc(t.Effects, func(e rules.Effect) bool { return readsPitcher(e.Amount) }))
}

// learnFacing finds whether anything at start depends on the other side's starter.
func (r *Rules) learnFacing() {
	m := &r.moments[onStarting]
	r.facing = slices.ContainsFunc(m.limits, func(l *limit) bool { return l.facing }) ||
		slices.ContainsFunc(m.hooks, func(h *hook) bool { return readsPitcher(h.When) || turnsOnPitcher(h.Do) })
}

// exchangeLineups takes both cards before either man starts, for rules that depend on the other side's starter.
// The visitors name theirs blind, so they are asked again, for the same pitcher, if the hosts' choice bars one of their men.
func (g *Game) exchangeLineups() {
	away := g.askLineup(baseball.Away)
	g.named[baseball.Away] = away.Pitcher
	home := g.askLineup(baseball.Home)
	g.named[baseball.Home] = home.Pitcher
	if refusal := g.checkLineup(baseball.Away, &away); refusal != nil {
		if g.notes != nil {
			g.note(Note{Kind: Ruling, Text: g.Name(home.Pitcher) + " will start, so the visitors must change their lineup: " + refusal.Reason, Clause: refusal.Clause})
		}
		away = g.askLineup(baseball.Away)
	}
	g.takeField(baseball.Away, &away)
	g.takeField(baseball.Home, &home)
}

// Starter is the pitcher whom a side has named while lineups are being handed in, or Nobody.
func (v View) Starter(side baseball.Side) baseball.Player {
	if p := v.g.named[side]; p != baseball.Nobody {
		return p
	}
	return v.g.Lineups[side].Fielders[baseball.Pitcher]
}

// face has formulas see a man at bat against the other side's named starter, until the function that it gives is called.
func (g *Game) face(p baseball.Player) (turnAway func()) {
	other := p.Side().Other()
	mound := &g.Lineups[other].Fielders[baseball.Pitcher]
	batting, pitcher, up := g.Batting, *mound, g.Pitch.batter
	g.Batting, *mound, g.Pitch.batter = p.Side(), g.named[other], p
	g.takeStock()
	return func() {
		g.Batting, *mound, g.Pitch.batter = batting, pitcher, up
		g.takeStock()
	}
}

// barOnFacing is barOnStarting under such rules.
func (g *Game) barOnFacing(p baseball.Player, at baseball.Position) bar {
	side := p.Side()
	if named := g.named[side]; at == baseball.Pitcher && named != baseball.Nobody {
		return bar{why: unless(p == named, g.Name(named)+" has been named to start")}
	}
	defer g.face(p)()
	return bar{limit: g.forbiddenBy(side, onStarting)}
}

// blind reports whether a side is choosing its lineup before the other has named a starter. A limit that needs him waits.
func (g *Game) blind(side baseball.Side) bool {
	return g.Inning == 0 && g.named[side.Other()] == baseball.Nobody
}
