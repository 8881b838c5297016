package manager

import (
	"slices"

	"groundrules/internal/baseball"
	"groundrules/internal/game"
)

// drills are how each tactic has turned out when it was tried, by outs and bases. They are played by the engine, so they
// hold whatever charts and house rules the rulebook has.
type drills [3][8]struct {
	// plays are the bunt, the squeeze and the hit and run, by the batter's grade.
	plays [game.HitAndRun + 1][6]drill
	// back and in are a swing against each depth, on the same dice.
	back, in drill
}

type drill struct {
	trials  int
	results []tried
}

type tried struct {
	game.Prospect
	times float32
}

// How many trials a drill is given, how many of them in one spot, and the fewest that it can be trusted on.
const mostTrials, trialsAtOnce, fewestTrials = 640, 8, 160

func (dr *drill) add(p game.Prospect) {
	i := slices.IndexFunc(dr.results, func(t tried) bool { return t.Prospect == p })
	if i < 0 {
		i, dr.results = len(dr.results), append(dr.results, tried{Prospect: p})
	}
	dr.trials++
	dr.results[i].times++
}

func (dr *drill) worth(o *outlook) (total float32) {
	for _, t := range dr.results {
		total += t.times * o.of(t.Prospect)
	}
	return total / float32(dr.trials)
}

func (s *Study) drillOf(at game.Prospect, kind game.MoveKind, grade int) *drill {
	return &s.drills[at.Outs][at.Bases].plays[kind][min(max(grade, 0), 5)]
}

func (s *Study) knowsInfieldIn(at game.Prospect) bool {
	return s.drills[at.Outs][at.Bases].in.trials >= fewestTrials
}

// script makes one move in an imagined game, and otherwise lets the batter swing away.
type script struct {
	*Manager
	side baseball.Side
	move game.Move
	made bool
}

func (s *script) due(v game.View, side baseball.Side) bool {
	due := !s.made && side == s.side && v.Allows(side, s.move)
	s.made = s.made || due
	return due
}

func (s *script) Attack(v game.View) game.Move {
	if s.due(v, v.State().Batting) {
		return s.move
	}
	return s.Manager.Attack(v)
}

func (s *script) Defend(v game.View) game.Move {
	if s.due(v, v.State().Fielding()) {
		return s.move
	}
	return s.Manager.Defend(v)
}

// try plays the batter out once, and says how the inning then stands.
func (s *script) try(v game.View, trial uint64) (game.Prospect, bool) {
	s.made = false
	after, played := v.Suppose(trial, s)
	return prospectOf(v.State(), after), played && s.made
}

func prospectOf(before, after *game.State) game.Prospect {
	p := game.Prospect{Bases: after.Bases(), Outs: after.Outs, Runs: uint8(after.Score[before.Batting] - before.Score[before.Batting])}
	if after.Batting != before.Batting || after.Over {
		p.Bases, p.Outs = 0, 3
	}
	return p
}

// coach manages a study's games, and stops them now and then for a drill.
type coach struct {
	*Manager
	study    *Study
	script   script
	trials   uint64
	innings  int
	matchUps float32
	sum      chances
}

func (c *coach) Attack(v game.View) game.Move {
	s := v.State()
	if c.innings = v.Innings(); !v.Imaginary() && !s.PlayOn && s.Bases() != 0 && v.Intact(s.Batting) {
		d := c.dugout(v, s.Batting, v.InningsLeft(), c.notesOn(v))
		d.consult(c.study)
		c.sum.add(new(d.matchUp(s.Batter(), s.Pitcher())), 1)
		c.matchUps++
		if s.Depth == baseball.Back && (d.inningsLeft > 0 || s.Batting == baseball.Away) {
			c.drillPlays(d)
			c.drillDepth(d)
		}
	}
	return c.Manager.Attack(v)
}

func (c *coach) drillPlays(d *dugout) {
	for kind := game.Bunt; kind <= game.HitAndRun; kind++ {
		if move := (game.Move{Kind: kind}); d.view.Allows(d.side, move) {
			if dr := c.study.drillOf(d.now(), kind, d.view.Odds(move).Grade); dr.trials < mostTrials {
				c.run(dr, d.view, d.side, move)
				c.trials += trialsAtOnce
			}
		}
	}
}

// drillDepth takes more trials, since the depth changes few of them.
func (c *coach) drillDepth(d *dugout) {
	pair, in := &c.study.drills[d.Outs][d.Bases()], game.Move{Kind: game.InfieldIn}
	if d.Outs < 2 && d.Bases().Has(baseball.Third) && pair.in.trials < 4*mostTrials && d.view.Allows(d.Fielding(), in) {
		c.run(&pair.in, d.view, d.Fielding(), in)
		c.run(&pair.back, d.view, d.side, game.Move{Kind: game.Swing})
		c.trials += trialsAtOnce
	}
}

func (c *coach) run(dr *drill, v game.View, side baseball.Side, move game.Move) {
	c.script = script{Manager: c.Manager, side: side, move: move}
	for trial := range uint64(trialsAtOnce) {
		if p, played := c.script.try(v, c.trials+trial); played {
			dr.add(p)
		}
	}
}

func (c *coach) conclude() {
	if c.matchUps > 0 {
		c.study.usual = chances{}
		c.study.usual.add(&c.sum, 1/c.matchUps)
	}
}
