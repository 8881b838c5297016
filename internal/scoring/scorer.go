// Package scoring is the official scorer: it turns a game's events into statistics, decisions, a box score and
// play-by-play. Numbers in comments are those of the Official Baseball Rules.
package scoring

import "groundrules/internal/baseball"

// Policy is a way of telling earned runs from unearned.
type Policy uint8

const (
	// RebuildInning plays the inning over without its errors and passed balls (9.16).
	RebuildInning Policy = iota
	// DirectlyCaused excuses a run only if a misplay put the runner on base or gave him the plate.
	DirectlyCaused
)

// PolicyNames are indexed by Policy.
var PolicyNames = []string{"rebuild_inning", "directly_caused"}

// Scorer keeps the book for one game. It holds no pointers, so it can be copied, and its zero value is ready.
type Scorer struct {
	Policy Policy

	inning inning
	teams  [2]Team
	staffs [2]staff
	// The pitchers of record, or Nobody while the game is tied.
	winner, loser baseball.Player
	saver         baseball.Player
	over          bool

	batting  [baseball.PlayerCount]Batting
	pitching [baseball.PlayerCount]Pitching
	fielding [baseball.PlayerCount]Fielding
}

// Team is one side's totals for a game.
type Team struct {
	R, H, E int16
	LOB     int16 // counted as each half-inning ends
	DP      int16 // double plays turned
	Placed  int16 // automatic runners
}

// Batting is a player's line so far. Like the other lines, it is the scorer's own: read it and don't change it.
func (s *Scorer) Batting(p baseball.Player) *Batting { return &s.batting[p%baseball.PlayerCount] }

// Pitching is a player's line so far.
func (s *Scorer) Pitching(p baseball.Player) *Pitching { return &s.pitching[p%baseball.PlayerCount] }

// Fielding is a player's line so far.
func (s *Scorer) Fielding(p baseball.Player) *Fielding { return &s.fielding[p%baseball.PlayerCount] }

// Team is a side's totals so far.
func (s *Scorer) Team(side baseball.Side) Team { return s.teams[side] }

// Apply scores one event. Call it for every event, just before State.Apply.
func (s *Scorer) Apply(before *baseball.State, e *baseball.Event) {
	switch e.Kind {
	case baseball.Played:
		s.Score(before, &e.Play)
	case baseball.Started, baseball.Substituted:
		if e.Position == baseball.Pitcher {
			s.announce(e.Player, e.Kind == baseball.Started)
		}
	case baseball.RunnerPlaced:
		s.place(before, e.Base)
	case baseball.CountCharged:
		s.chargeCount(before, e.Player, e.Play.Type)
	case baseball.RunnerCharged:
		s.inning.on[e.Base].owner = e.Player
	case baseball.RunnerWentBack:
		s.inning.goBack(e.Base, baseball.Base(e.Value))
	case baseball.HalfInning:
		s.endHalf(before)
	case baseball.Final:
		s.endHalf(before)
		s.decide(before)
	default: // the rest concern the rules, not the scorer
	}
}

func (s *Scorer) endHalf(before *baseball.State) {
	s.teams[before.Batting].LOB += int16(before.Bases().Count())
	s.inning = inning{}
}

// place puts on the automatic runner, who is scored as if he had reached on an error that cost no out (7.01b).
func (s *Scorer) place(before *baseball.State, b baseball.Base) {
	s.teams[before.Batting].Placed++
	s.inning.startRebuilding(before)
	s.inning.on[b] = runner{owner: s.staffs[before.Fielding()].mound, unearned: true}
}

// Score is Apply for a play.
func (s *Scorer) Score(before *baseball.State, p *baseball.Play) {
	pitcher := before.Pitcher()
	if pitcher != s.staffs[before.Fielding()].mound {
		s.takeMound(before)
	}
	s.inning.underway = true
	s.inning.on[baseball.AtBat].owner = pitcher
	if p.BatterOnly() && p.Type <= baseball.Foulout && !s.inning.rebuilding {
		s.routineOut(before, pitcher, p)
		return
	}
	j := judge(before, p)
	if p.Type.EndsAtBat() {
		s.plateAppearance(j)
	}
	if !j.batted() {
		s.steals(j)
		s.loosePitch(j)
	}
	misplayed := j.misplayed()
	if j.outs > 0 || misplayed || j.Errors[0] != baseball.NoPosition {
		s.field(j)
	}
	if j.outs > 0 {
		s.inning.passOwners(j)
	}
	if s.Policy == RebuildInning && (s.inning.rebuilding || misplayed) {
		s.rebuild(j)
	}
	s.runBases(j)
}

// routineOut is Score, for the batter's out that moves nobody.
func (s *Scorer) routineOut(before *baseball.State, pitching baseball.Player, p *baseball.Play) {
	batter, pitcher, struckOut := s.Batting(before.Batter()), s.Pitching(pitching), one(p.Type == baseball.Strikeout)
	batter.PA++
	batter.AB++
	batter.SO += struckOut
	pitcher.BF++
	pitcher.Outs++
	pitcher.SO += struckOut
	relay := p.Runners[baseball.AtBat].Relay
	s.Fielding(before.Fielder(relay.Putout())).PO++
	s.assist(before, relay>>4)
	s.inning.on[baseball.AtBat] = runner{}
}

func (s *Scorer) plateAppearance(j judged) {
	batter, pitcher := s.Batting(j.before.Batter()), s.Pitching(j.before.Pitcher())
	batter.PA++
	pitcher.BF++
	switch j.Type {
	case baseball.IntentionalWalk:
		batter.IBB++
		pitcher.IBB++
		fallthrough
	case baseball.Walk:
		batter.BB++
		pitcher.BB++
	case baseball.HitByPitch:
		batter.HBP++
		pitcher.HBP++
	case baseball.Interference:
	case baseball.Strikeout:
		batter.AB++
		batter.SO++
		pitcher.SO++
	case baseball.Single, baseball.Double, baseball.Triple, baseball.HomeRun:
		batter.AB++
		batter.H++
		batter.Doubles += one(j.Type == baseball.Double)
		batter.Triples += one(j.Type == baseball.Triple)
		batter.HR += one(j.Type == baseball.HomeRun)
		pitcher.H++
		pitcher.HR += one(j.Type == baseball.HomeRun)
		s.teams[j.before.Batting].H++
	default:
		bunt, fly := j.sacrificeBunt(), j.sacrificeFly()
		batter.SH += one(bunt)
		batter.SF += one(fly)
		batter.AB += one(!bunt && !fly)
		batter.GIDP += one(j.groundDoublePlay() && j.Oddity != baseball.RunnerInterfered)
	}
}

func (s *Scorer) steals(j judged) {
	for _, from := range j.bases.Men() {
		if j.Runners[from].Stealing && from != baseball.AtBat {
			line := &s.batting[j.before.On[from]]
			line.SB += one(j.stole(from))
			line.CS += one(j.caughtStealing(from))
		}
	}
}

func (s *Scorer) loosePitch(j judged) {
	switch j.pitch() {
	case baseball.WildPitch:
		s.pitching[j.before.Pitcher()].WP++
	case baseball.Balk:
		s.pitching[j.before.Pitcher()].BK++
	case baseball.PassedBall:
		s.fielding[j.before.Fielder(baseball.Catcher)].PB++
	default:
	}
}

// runBases scores the runs, lead runner first, and moves the scorer's notes on each runner along with him.
func (s *Scorer) runBases(j judged) {
	on := &s.inning.on
	for _, from := range j.bases.Men() {
		a, r := &j.Runners[from], on[from]
		on[from] = runner{}
		r.unearned = r.unearned || j.reprieved(from)
		switch {
		case a.Out:
		case a.To == baseball.Plate:
			s.countRun(j, from, r)
		default:
			on[max(a.To, from)] = r
		}
	}
}

func (s *Scorer) countRun(j judged, from baseball.Base, r runner) {
	s.teams[j.before.Batting].R++
	s.batting[j.before.Runner(from)].R++
	s.batting[j.before.Batter()].RBI += one(j.battedIn(from))
	s.pitching[j.before.Pitcher()].InheritedScored += one(r.inherited)
	owner := &s.pitching[r.owner]
	owner.R++
	if s.Policy == DirectlyCaused {
		owner.ER += one(!r.unearned && j.Runners[from].Gift == 0)
	} else {
		owner.ER += one(!s.inning.rebuilding) // otherwise it is earned when it scores in the rebuilt inning
	}
	s.noteLead(j.before.Batting, r.owner)
}

var leadFirst = [...]baseball.Base{baseball.Third, baseball.Second, baseball.First, baseball.AtBat}

func one(counts bool) int16 {
	if counts {
		return 1
	}
	return 0
}
