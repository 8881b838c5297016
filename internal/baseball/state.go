package baseball

// State is a game at one moment. It changes only by Apply, and the zero value is a game about to begin.
type State struct {
	Lineups [2]Lineup
	Played  Players // everyone who has been in the game
	Score   [2]int16
	Inning  int16 // 0 until the first half-inning begins
	Batting Side
	Outs    uint8
	// On holds the runners by base. On[AtBat] is always Nobody: see Batter.
	On         [4]Player
	Held       Bases
	Depth      Depth
	OutfieldIn bool
	Over       bool
}

// Fielding is the side in the field.
func (s *State) Fielding() Side { return s.Batting.Other() }

// Batter is the man at the plate.
func (s *State) Batter() Player {
	l := &s.Lineups[s.Batting&1]
	return l.Order[l.Up].Player
}

// Fielder is the defence's man at a position, or Nobody while it is open.
func (s *State) Fielder(p Position) Player { return s.Lineups[s.Fielding()].Fielders[p] }

// Pitcher is the man on the mound.
func (s *State) Pitcher() Player { return s.Fielder(Pitcher) }

// Runner is the man who starts a play at b: the batter for AtBat.
func (s *State) Runner(b Base) Player {
	if b == AtBat {
		return s.Batter()
	}
	return s.On[b]
}

// BaseOf is where a runner stands, or AtBat if he is not on base.
func (s *State) BaseOf(p Player) Base {
	for b := First; b <= Third && p != Nobody; b++ {
		if s.On[b] == p {
			return b
		}
	}
	return AtBat
}

// Bases says which bases are occupied.
func (s *State) Bases() Bases {
	const carry = 0x7f // a Player is under 128, so this sets the top bit for anybody but Nobody, with no branch
	return Bases((s.On[First]+carry)>>7 | (s.On[Second]+carry)>>7<<1 | (s.On[Third]+carry)>>7<<2)
}

// Lead is how many runs a side is ahead by.
func (s *State) Lead(side Side) int { return int(s.Score[side&1] - s.Score[side.Other()]) }

// Apply moves the game on by one event. It consults no rules, so a stored game always reads the same.
func (s *State) Apply(e *Event) {
	switch e.Kind {
	case Played:
		s.Run(&e.Play)
	case Started:
		s.Lineups[e.Player.Side()].start(e.Player, e.Slot, e.Position)
		s.Played.Put(e.Player, true)
	case Substituted:
		s.substitute(e.Player, e.Slot, e.Position)
	case HalfInning:
		s.changeSides()
	case RunnerPlaced:
		s.On[e.Base] = e.Player
	case RunnerWentBack:
		s.On[e.Base], s.On[e.Value] = Nobody, e.Player
	case OutOfTurn:
		s.Lineups[s.Batting].Up = e.Slot
	case Final:
		s.Over = true
	case DepthSet:
		s.Depth = Depth(e.Value)
	case OutfieldSet:
		s.OutfieldIn = e.Value != 0
	case HoldSet:
		s.Held &^= Bases(0).With(e.Base)
		if e.Value != 0 {
			s.Held = s.Held.With(e.Base)
		}
	default: // the rest concern the rules, not the sport
	}
}

// Run is Apply for a play.
func (s *State) Run(p *Play) {
	if p.BatterOnly() {
		s.Outs++
	} else {
		s.moveRunners(p)
	}
	if p.Type.EndsAtBat() {
		l := &s.Lineups[s.Batting&1]
		l.Up = nextUp[l.Up]
	}
}

var nextUp = [...]uint8{1, 2, 3, 4, 5, 6, 7, 8, 0}

// moveRunners takes the lead runner first, so that each base is left before it is taken.
func (s *State) moveRunners(p *Play) {
	for _, from := range s.Bases().Men() {
		switch a := &p.Runners[from]; {
		case a.Out:
			s.Outs++
		case a.To == Plate:
			s.Score[s.Batting]++
		case a.To > from:
			s.On[a.To] = s.Runner(from)
		default:
			continue
		}
		s.On[from] = Nobody
		s.Held &^= Bases(0).With(from)
	}
}

func (s *State) substitute(p Player, slot uint8, position Position) {
	replaced := s.Lineups[p.Side()].seat(p, slot, position)
	s.Lineups[p.Side()].muster(p.Side())
	if b := s.BaseOf(replaced); b != AtBat {
		s.On[b] = p
	}
	s.Played.Put(p, true)
}

func (s *State) changeSides() {
	if s.Inning == 0 || s.Batting == Home {
		s.Inning++
		s.Batting = Away
	} else {
		s.Batting = Home
	}
	s.Outs, s.On, s.Held, s.Depth, s.OutfieldIn = 0, [4]Player{}, 0, Back, false
}
