package game

import (
	"math/bits"

	"groundrules/internal/baseball"
	"groundrules/internal/card"
	"groundrules/internal/rules"
	"groundrules/internal/scoring"
)

// State is the sport's state, the scorebook, and what the rules keep track of. It is a plain value that changes only
// by Apply, so a copy is a saved game.
type State struct {
	baseball.State
	stock

	WeatherKnown bool
	Weather      int16

	Tired        baseball.Players
	TiredForGood baseball.Players
	PitchedTired baseball.Players
	Hurt         baseball.Players // out of this game
	displaced    baseball.Players // must give up some position, by a limit
	SentOff      baseball.Players // must leave the game, by a limit or a hook
	Warming      baseball.Players
	Warm         baseball.Players // has any warmth at all

	LastPlay baseball.Play
	// Batters counts the plate appearances finished in the game, and the next two those and the runs of this half-inning.
	Batters, InningBatters, InningRuns int16
	// PlayOn is set once anything but a substitution or a declaration has happened with this batter up.
	PlayOn    bool
	TriedLead baseball.Players // in this situation
	moved     baseball.Players // changed position since the last play
	Modifiers [rollKindCount]int16

	uses       [2][moveKindCount]uint8
	inningUses [2][moveKindCount]uint8
	called     uint64                // the offered tactics already called for this batter
	expiring   [rules.PerGame]uint32 // by scope, the counters to clear when it ends
	holders    baseball.Players      // who may have one of those set
	counted    uint8                 // the countedBit of each counter that has been set
	adjusted   uint8
	toldCount  uint16

	Warmth       [baseball.PlayerCount]uint8
	Outings      [baseball.PlayerCount]Outing
	startingSlot [baseball.PlayerCount]uint8 // from 1; 0 for a man who was not in the starting order
	Scorer       scoring.Scorer
	startedAt    [baseball.PlayerCount]baseball.Position
	barredAt     [16]baseball.Players            // by position, those who must give it up
	fielded      [baseball.PlayerCount]FieldOuts // as of the side's last substitution
	credited     [2]int                          // the outs that it had made by then
	warned       [baseball.PlayerCount]uint64    // the limits that each man has been warned of
	counters     [baseball.PlayerCount]Counters
	adjustments  [maxAdjustments]adjustment // the first so many as are adjusted
	told         [maxTold]toldRating
}

// Outing is how a pitcher's last few innings have gone. A reliever's innings are blocks of three outs.
type Outing struct {
	Entered int16    // the inning of the game in which he came in
	Inning  int16    // his own inning, as of his latest play
	Runners [2]uint8 // hits and unintentional walks, in that inning and the one before
	Runs    [3]uint8
	// Changes goes up whenever any of these does.
	Changes uint16
}

const maxAdjustments = 128

type adjustment struct {
	player baseball.Player
	rating card.Rating
	until  rules.Scope
	by     int16
}

// Apply moves the state on by one event, without consulting the rules.
func (s *State) Apply(e *baseball.Event) {
	if e.Kind == baseball.Played {
		s.applyPlay(&e.Play)
		return
	}
	if e.Kind == baseball.Substituted {
		s.creditFielders(e.Player.Side())
		if s.Played.Has(e.Player) {
			s.moved.Put(e.Player, true)
		}
	}
	if e.Kind <= baseball.HoldSet { // the rest are nothing to the sport or the scorer
		s.Scorer.Apply(&s.State, e)
		s.State.Apply(e)
	}
	switch e.Kind {
	case baseball.Started, baseball.Substituted:
		// A pitcher who only joins the batting order goes on with the same outing.
		if e.Position == baseball.Pitcher && s.Outings[e.Player].Entered == 0 {
			s.Outings[e.Player] = Outing{Entered: max(s.Inning, 1)}
		}
		if e.Kind == baseball.Started && e.Slot != baseball.NoSlot {
			s.startingSlot[e.Player], s.startedAt[e.Player] = e.Slot+1, e.Position
		}
		s.Warming.Put(e.Player, false)
		s.takeStock()
	case baseball.RunnerPlaced:
		s.takeStock()
	case baseball.HalfInning:
		s.takeStock()
		s.InningBatters, s.InningRuns, s.inningUses = 0, 0, [2][moveKindCount]uint8{}
		s.endBatter()
		s.endSituation()
		s.expire(rules.PerInning)
	case baseball.Called:
		s.applyCall(e)
	case baseball.LeadMissed:
		s.TriedLead.Put(e.Player, true)
	case baseball.RollModified:
		s.Modifiers[e.Subject] += e.Value
	case baseball.WarmingSet:
		s.Warming.Put(e.Player, e.Value != 0)
	default:
		s.applyConsequence(e)
	}
}

func (s *State) applyCall(e *baseball.Event) {
	kind, side := MoveKind(e.Subject), e.Player.Side()
	s.uses[side][kind] = min(s.uses[side][kind], 254) + 1
	s.inningUses[side][kind] = min(s.inningUses[side][kind], 254) + 1
	s.PlayOn = s.PlayOn || kind.putsPlayOn()
	if kind == Call {
		s.called |= 1 << e.Value
	}
}

func (s *State) applyConsequence(e *baseball.Event) {
	p := e.Player
	switch e.Kind {
	case baseball.WeatherSet:
		s.WeatherKnown, s.Weather = true, e.Value
	case baseball.Tired:
		s.Tired.Put(p, true)
		s.TiredForGood.Put(p, e.Value == baseball.ForGood)
	case baseball.Recovered:
		s.Tired.Put(p, false)
	case baseball.Hurt:
		s.Hurt.Put(p, s.Hurt.Has(p) || e.Value != baseball.StaysIn)
		s.takeStock()
	case baseball.SentOff:
		if e.Position.Fields() {
			s.barredAt[e.Position].Put(p, true)
			s.displaced.Put(p, true)
		} else {
			s.SentOff.Put(p, true)
		}
		s.takeStock()
	case baseball.Warned:
		s.warned[p] |= 1 << e.Subject
	case baseball.Counted:
		s.counters[p][e.Subject] = e.Value
		s.counted |= countedBit(int(e.Subject))
		if scope := rules.Scope(e.Extra); scope < rules.PerGame {
			s.expiring[scope] |= 1 << e.Subject
			s.holders.Put(p, true)
		}
	case baseball.Adjusted:
		s.adjust(adjustment{p, card.Rating(e.Subject), rules.Scope(e.Extra), e.Value})
	case baseball.Rated:
		s.told[s.toldCount] = toldRating{p, card.Rating(e.Subject), e.Value}
		s.toldCount++
	case baseball.WarmthSet:
		s.Warmth[p] = uint8(e.Value)
		s.Warm.Put(p, e.Value > 0)
	default: // the rest change nothing that the rules keep
	}
}

func (s *State) applyPlay(play *baseball.Play) {
	pitcher := s.Pitcher()
	line, outing := s.Scorer.Pitching(pitcher), s.outing(pitcher)
	if line.GS > 0 {
		outing.turnTo(s.Inning)
	} else {
		outing.turnTo(line.Outs/3 + 1)
	}
	runsBefore, outsBefore, basesBefore, scoreBefore := line.R, s.Outs, s.Bases(), s.Score[s.Batting]

	s.Scorer.Score(&s.State, play)
	s.Run(play)
	s.batter, s.bases = s.State.Batter(), s.State.Bases()

	if runs := line.R - runsBefore; runs > 0 {
		outing.Runs[0] += uint8(runs)
		outing.Changes++
	}
	if play.Type >= baseball.Single && play.Type <= baseball.Walk {
		outing.Runners[0]++
		outing.Changes++
	}
	s.LastPlay = *play
	s.PlayOn, s.moved = true, baseball.Players{}
	s.InningRuns += s.Score[s.Batting] - scoreBefore
	if s.Outs != outsBefore || s.Bases() != basesBefore || (basesBefore != 0 && s.Score[s.Batting] != scoreBefore) {
		s.endSituation()
	}
	if play.Type.EndsAtBat() {
		s.Batters++
		s.InningBatters++
		if s.Tired.Has(pitcher) {
			s.PitchedTired.Put(pitcher, true)
		}
		if s.Warming != (baseball.Players{}) {
			s.warmUp()
		}
		s.endBatter()
	}
}

func (s *State) outing(p baseball.Player) *Outing { return &s.Outings[p%baseball.PlayerCount] }

func (o *Outing) turnTo(inning int16) {
	if inning != o.Inning {
		o.Inning = inning
		o.Changes++
		o.Runners = [2]uint8{0, o.Runners[0]}
		o.Runs = [3]uint8{0, o.Runs[0], o.Runs[1]}
	}
}

func (s *State) warmUp() {
	for side := baseball.Away; side <= baseball.Home; side++ {
		for p := range s.Warming.Of(side) {
			s.Warmth[p] = min(s.Warmth[p]+1, maxWarmth)
			s.Warm.Put(p, true)
		}
	}
}

func (s *State) endBatter() {
	s.PlayOn, s.called, s.Modifiers = false, 0, [rollKindCount]int16{}
	s.expire(rules.PerBatter)
}

func (s *State) endSituation() {
	s.TriedLead = baseball.Players{}
	s.expire(rules.PerSituation)
}

// expire clears the counters and rating changes whose scope has just ended.
func (s *State) expire(scope rules.Scope) {
	if s.expiring[scope] != 0 || s.adjusted > 0 {
		s.clear(scope)
	}
}

func (s *State) clear(scope rules.Scope) {
	for ; s.expiring[scope] != 0; s.expiring[scope] &= s.expiring[scope] - 1 {
		counter := bits.TrailingZeros32(s.expiring[scope])
		for side := baseball.Away; side <= baseball.Home; side++ {
			for p := range s.holders.Of(side) {
				s.counters[p][counter] = 0
			}
		}
	}
	if s.expiring == [rules.PerGame]uint32{} {
		s.holders = baseball.Players{}
	}
	for i := int(s.adjusted) - 1; i >= 0; i-- {
		if s.adjustments[i].until == scope {
			s.adjusted--
			s.adjustments[i], s.adjustments[s.adjusted] = s.adjustments[s.adjusted], adjustment{}
		}
	}
}

// slotFor finds where a change goes: beside its like, or at the end. It is maxAdjustments when there is no room.
func (s *State) slotFor(change adjustment) int {
	for i, a := range s.adjustments[:s.adjusted] {
		if a.player == change.player && a.rating == change.rating && a.until == change.until {
			return i
		}
	}
	return int(s.adjusted)
}

func (s *State) adjust(change adjustment) {
	i := s.slotFor(change)
	change.by = narrow(int(change.by) + int(s.adjustments[i].by))
	s.adjustments[i] = change
	s.adjusted = max(s.adjusted, uint8(i+1))
}

func (s *State) adjustmentOf(p baseball.Player, r card.Rating) int {
	total := 0
	for _, a := range s.adjustments[:s.adjusted] {
		if a.player == p && a.rating == r {
			total += int(a.by)
		}
	}
	return total
}

// MustGiveUp reports whether a limit has ended a man's time at a position.
func (s *State) MustGiveUp(p baseball.Player, at baseball.Position) bool {
	return s.barredAt[at%16].Has(p)
}

// Counters is what a player's counters stand at. A league carries those that outlast the game into his next.
func (s *State) Counters(p baseball.Player) Counters { return s.counters[p] }

// TeamCounters is the same for a side.
func (s *State) TeamCounters(side baseball.Side) Counters { return s.counters[baseball.Dugout(side)] }
