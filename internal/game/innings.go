package game

import (
	"groundrules/internal/baseball"
	"groundrules/internal/formula"
	"groundrules/internal/scoring"
)

var (
	innings         = common.Number("game.innings", "9", "The length of a game, from 1 to 30. A formula's value is kept within those.")
	gameCalled      = common.AnyOf("game.called", "Whether the game ends now, as by a mercy rule. It is asked after every play, and never ends a tie.")
	gameTied        = common.AnyOf("game.tied", "Whether the game ends now as a tie. It is asked after every play that leaves the score level.")
	automaticRunner = common.Flag("extra_innings.runner", "season_had_runner && phase != 'playoffs'", "Whether this half of an extra inning starts with a runner on.")
	runnersBase     = common.Word("extra_innings.base", baseType, "second", "Where that runner starts.")
	weatherChart    = common.Table("weather.chart", "The weather", formula.Number, "0", "What the day's weather adds to the park's numbers. It is rolled before the lineups are chosen.")
	earnedRunPolicy = common.Word("scoring.earned_runs", formula.WordsOf("policy", scoring.PolicyNames...), "rebuild_inning",
		"How runs are found to be unearned: by rebuilding the inning without its errors, or only when an error put the man on or brought him in.")

	inningStarts = common.Moment("inning_start", "A half-inning has begun. The player is the pitcher.")
	batterUp     = common.Moment("batter_up", "A batter comes up, before either side has made a move.")
	inningEnds   = common.Moment("inning_end", "The third out has been made. The player is the pitcher.")
)

const maxInnings = 30

// boundInnings refuses a fixed length that no game could have, and keeps one that is worked out within bounds.
func (r *Rules) boundInnings() error {
	s := &r.settings[innings]
	switch reckon := s.reckon; {
	case reckon != nil:
		s.reckon = func(g *Game) int { return min(max(reckon(g), 1), maxInnings) }
	case s.constant < 1 || s.constant > maxInnings:
		return r.errorf(s.clause, "%s must be from 1 to %d, not %d", r.settingName(innings), maxInnings, s.constant)
	default:
		r.innings = s.constant
	}
	if r.never(gameCalled) && r.never(gameTied) {
		r.shortest = r.innings
	}
	return nil
}

// openGates brings in what the teams carry from earlier games, and rolls the weather.
func (g *Game) openGates() {
	for side := baseball.Away; side <= baseball.Home; side++ {
		team := &g.setup.Teams[side]
		g.carryIn(baseball.Dugout(side), &team.Counters)
		for i := range team.Roster {
			g.carryIn(baseball.PlayerAt(side, i), &team.Roster[i].Counters)
		}
	}
	g.Record(baseball.Event{Kind: baseball.WeatherSet, Value: narrow(g.Consult(weatherChart)), Clause: g.setter(Number(weatherChart))})
}

func (g *Game) carryIn(p baseball.Player, counters *Counters) {
	for i, count := range counters[:len(g.rules.Book.Counters)] {
		if count != 0 {
			g.addToCounter(p, i, int(count), true, nil)
		}
	}
}

// setter is the number of the clause that gave a setting its value.
func (g *Game) setter(n Number) uint16 { return numberOf(g.rules.settings[n].clause) }

func (g *Game) lastInning() bool { return int(g.Inning) >= g.Number(innings) }

// InPlay reports whether the half-inning goes on.
func (g *Game) InPlay() bool { return g.Outs < 3 && !g.decided() }

func (g *Game) decided() bool { return int(g.Inning) >= g.rules.shortest && g.hasResult() }

func (g *Game) hasResult() bool {
	lead := g.Lead(baseball.Home)
	switch {
	case lead == 0:
		return g.Flag(gameTied)
	case g.Flag(gameCalled):
		return true
	case lead > 0:
		return (g.Batting == baseball.Home || g.Outs == 3) && g.lastInning()
	}
	return g.Batting == baseball.Home && g.Outs == 3 && g.lastInning()
}

// moveOn brings up the next batter, changes sides or ends the game, if the play just made calls for it.
func (g *Game) moveOn() {
	if g.Outs == 3 {
		g.Focus = Focus{Player: g.Pitcher()}
		g.Fire(inningEnds)
	}
	g.Pitch.batter = baseball.Nobody
	switch {
	case g.decided():
		g.Record(baseball.Event{Kind: baseball.Final})
		g.orderRest()
	case g.Outs == 3:
		g.restBullpens()
		g.beginHalf()
	case g.Pitch.batted:
		g.callBatter()
	}
}

func (g *Game) beginHalf() {
	g.Record(baseball.Event{Kind: baseball.HalfInning})
	g.Focus = Focus{Player: g.Pitcher()}
	if int(g.Inning) > g.Number(innings) && g.Flag(automaticRunner) {
		base := baseball.Base(min(max(g.Number(runnersBase), 1), 3))
		g.Record(baseball.Event{Kind: baseball.RunnerPlaced, Player: g.automaticRunner(), Base: base})
	}
	g.vigils[g.Fielding()].newInning()
	g.Fire(inningStarts)
	g.watchPitcher()
	g.callBatter()
}

// automaticRunner is the man before the leadoff batter, or the one before him if that is the pitcher (7.01b).
func (g *Game) automaticRunner() baseball.Player {
	l := &g.Lineups[g.Batting]
	if spot := l.Order[(l.Up+8)%9]; spot.Player != l.Fielders[baseball.Pitcher] || l.HasDH() {
		return spot.Player
	}
	return l.Order[(l.Up+7)%9].Player
}

func (g *Game) callBatter() {
	if g.allowances {
		g.holdToAllowance(g.Batter(), InTheLineup|OffTheBench, baseball.NoPosition)
	}
	if !g.hooked(batterUp) {
		return
	}
	recorded := len(g.events)
	g.Focus = Focus{Player: g.Batter()}
	g.run(batterUp)
	if len(g.events) > recorded {
		g.review()
	}
}

// review checks again whatever stands from one pitch to the next, since something has just changed.
func (g *Game) review() {
	g.watchPitcher()
	if g.Outs < 3 && (g.Held != 0 || g.Depth != baseball.Back || g.OutfieldIn) {
		g.withdraw()
	}
}

// WinningRunIsIn reports whether the play being run has already won the game, so that nobody need try for more.
func (g *Game) WinningRunIsIn() bool {
	return g.Batting == baseball.Home && g.Lead(baseball.Home)+g.Ball.Runs() > 0 && g.lastInning()
}
