package game

import "groundrules/internal/baseball"

// stock is what is asked of a State many times for each pitch, so Apply keeps it worked out.
type stock struct {
	batter, pitcher baseball.Player
	bases           baseball.Bases
	wanting         [2]bool // the side may need to substitute
}

// Batter is the man at the plate.
func (s *State) Batter() baseball.Player { return s.batter }

// Pitcher is the man on the mound.
func (s *State) Pitcher() baseball.Player { return s.pitcher }

// Bases says which bases are occupied.
func (s *State) Bases() baseball.Bases { return s.bases }

// intact reports whether a side certainly has no need.
func (s *State) intact(side baseball.Side) bool { return !s.wanting[side&1] }

func (s *State) takeStock() {
	s.batter, s.pitcher, s.bases = s.State.Batter(), s.State.Pitcher(), s.State.Bases()
	if s.Inning > 0 {
		s.wanting[s.Batting] = s.losesAnyone(s.Batting)
		s.wanting[s.Fielding()] = s.losesAnyone(s.Fielding()) || s.Lineups[s.Fielding()].Open() != baseball.NoPosition
	}
}

func (s *State) losesAnyone(side baseball.Side) bool {
	return (s.Hurt[side]|s.SentOff[side]|s.displaced[side])&s.Lineups[side].Present[side] != 0
}
