package scoring

import (
	"slices"

	"groundrules/internal/baseball"
)

// chargeCount hands the walk just given to the pitcher who fell behind (9.16h), or the strikeout just made to the
// batter who took two strikes (9.15b).
func (s *Scorer) chargeCount(after *baseball.State, p baseball.Player, ending baseball.PlayType) {
	if p.Side() == after.Batting {
		lineup := &after.Lineups[after.Batting]
		finisher := lineup.Order[(int(lineup.Up)+len(lineup.Order)-1)%len(lineup.Order)].Player
		s.batting[finisher].Add(&Batting{PA: -1, AB: -1, SO: -1})
		s.batting[p].Add(&Batting{PA: 1, AB: 1, SO: 1})
		return
	}
	intentional := one(ending == baseball.IntentionalWalk)
	s.pitching[after.Pitcher()].Add(&Pitching{BF: -1, BB: -1, IBB: -intentional})
	s.pitching[p].Add(&Pitching{BF: 1, BB: 1, IBB: intentional})
}

// Official is what somebody else's scorer decided about a whole game. Whatever it leaves out, we work out.
type Official struct {
	EarnedRuns      map[baseball.Player]int
	Win, Loss, Save baseball.Player
	NoSave          bool // he gave none, which is not the same as saying nothing
}

// Box scores a game and takes the official word for it, even where a Ruling would be refused.
func (o Official) Box(events []baseball.Event) *Box {
	b := NewBox(nil, RebuildInning)
	for i := range events {
		if events[i].Kind == baseball.Final {
			for p, runs := range o.EarnedRuns {
				b.pitching[p].ER = int16(runs)
			}
		}
		b.Apply(&events[i])
	}
	if o.Win != baseball.Nobody {
		b.award(o.Win)
	}
	if o.Loss != baseball.Nobody {
		b.pitching[b.loser].L = 0
		b.loser, b.pitching[o.Loss].L = o.Loss, 1
	}
	if o.Save != baseball.Nobody || o.NoSave {
		b.pitching[b.saver].SV = 0
		b.saver, b.pitching[o.Save].SV = o.Save, one(o.Save != baseball.Nobody)
	}
	return b
}

// WithVerdict is a play with our judgements written into it, for a record that others will read. Only a man who
// is credited with a steal or charged with being caught is left Stealing.
func WithVerdict(before *baseball.State, p baseball.Play) baseball.Play {
	j, ruled := judge(before, &p), p
	ruled.Verdict = baseball.Given
	find := func(finding baseball.Verdict, found bool) {
		if found {
			ruled.Verdict |= finding
		}
	}
	if j.batted() && p.Type.HitBases() == 0 {
		find(baseball.SacrificeBunt, j.sacrificeBunt())
		find(baseball.SacrificeFly, j.sacrificeFly())
		find(baseball.GroundedIntoDoublePlay, j.groundDoublePlay() && j.Oddity != baseball.RunnerInterfered)
	}
	find(baseball.PitchWasWild, j.pitch() == baseball.WildPitch)
	find(baseball.BallWasPassed, j.pitch() == baseball.PassedBall)
	copy(ruled.Errors[:], j.errors())
	for _, from := range j.bases.Men() {
		a := &ruled.Runners[from]
		a.Stealing = from != baseball.AtBat && (j.stole(from) || j.caughtStealing(from))
		if j.battedIn(from) {
			a.RBI = baseball.Credited
		} else if a.Scored() {
			a.RBI = baseball.Denied
		}
	}
	return ruled
}

// Run is one run of a game.
type Run struct {
	Event   int
	From    baseball.Base
	Pitcher baseball.Player // who is charged with it
	Clean   bool            // it was earned as it scored
}

// Runs lists a game's runs in order.
func Runs(events []baseball.Event, policy Policy) []Run {
	var runs []Run
	b := NewBox(nil, policy)
	for i := range events {
		e := &events[i]
		if e.Kind != baseball.Played || e.Play.Runs() == 0 {
			b.Apply(e)
			continue
		}
		before := b.pitching
		b.Apply(e)
		// The lead runners belong to the earlier pitchers.
		scorers := slices.DeleteFunc(slices.Clone(leadFirst[:]), func(from baseball.Base) bool { return !e.Play.Runners[from].Scored() })
		for _, p := range b.Pitchers(b.State.Fielding()) {
			for n := range b.pitching[p].R - before[p].R {
				runs, scorers = append(runs, Run{i, scorers[0], p, n < b.pitching[p].ER-before[p].ER}), scorers[1:]
			}
		}
	}
	return runs
}
