package scoring

import (
	"errors"
	"slices"

	"groundrules/internal/baseball"
)

// staff is the pitchers that one side has used.
type staff struct {
	used [baseball.MaxRoster]baseball.Player // in order
	size uint8
	// mound is the last to have pitched. He is still the pitcher of record after a pinch hitter has batted for him.
	mound baseball.Player
	// What he found when he came in, and whether he has kept that lead.
	lead       int16
	tyingRunUp bool // on base, at bat or on deck
	saving     bool // it was a save situation
}

func (st *staff) pitchers() []baseball.Player { return st.used[:st.size] }

func (st *staff) placeOf(p baseball.Player) int { return max(slices.Index(st.pitchers(), p), 0) }

// Pitchers lists a side's pitchers in the order that they came in.
func (s *Scorer) Pitchers(side baseball.Side) []baseball.Player { return s.staffs[side].pitchers() }

// Decisions names the winning and losing pitchers and the one with the save: Nobody if there is none, or none yet.
func (s *Scorer) Decisions() (win, loss, save baseball.Player) {
	if !s.over {
		return baseball.Nobody, baseball.Nobody, baseball.Nobody
	}
	return s.winner, s.loser, s.saver
}

func (s *Scorer) announce(p baseball.Player, starter bool) {
	st, line := &s.staffs[p.Side()], &s.pitching[p]
	if line.G == 0 {
		st.used[st.size] = p
		st.size++
	}
	line.G = 1
	if starter {
		line.GS, st.mound = 1, p
	}
}

// takeMound notes what a reliever faces. It waits for his first play, since he may be named between innings.
func (s *Scorer) takeMound(before *baseball.State) {
	pitcher, side := before.Pitcher(), before.Fielding()
	runners := before.Bases().Count()
	st := &s.staffs[side]
	st.mound, st.lead = pitcher, int16(before.Lead(side))
	st.tyingRunUp = int(st.lead) <= runners+2
	// Behind a starter who left too soon, it is the win that he is pitching for.
	st.saving = st.lead > 0 && (st.lead <= 3 || st.tyingRunUp) && !s.shortStart(s.winner, fullStart)
	for b := baseball.First; b <= baseball.Third; b++ {
		if r := &s.inning.on[b]; s.inning.underway {
			r.inherited = true
		} else {
			r.owner = pitcher // the automatic runner belongs to whoever begins the inning
		}
	}
	if s.inning.underway {
		s.pitching[pitcher].Inherited += int16(runners)
	}
}

// noteLead follows the pitchers of record after each run (9.17a, 9.17d).
func (s *Scorer) noteLead(batting baseball.Side, owner baseball.Player) {
	switch s.teams[batting].R - s.teams[batting.Other()].R {
	case 0:
		st := &s.staffs[batting.Other()]
		s.pitching[st.mound].BlownSaves += one(st.saving)
		st.lead, st.saving = 0, false
		s.winner, s.loser = baseball.Nobody, baseball.Nobody
	case 1:
		s.winner, s.loser = s.staffs[batting].mound, owner
	}
}

func (s *Scorer) decide(final *baseball.State) {
	s.over = true
	for side := range s.staffs {
		if st := &s.staffs[side]; st.size == 1 {
			s.pitching[st.used[0]].CG = 1
		}
	}
	if final.Lead(baseball.Home) == 0 {
		return
	}
	s.pitching[s.loser].L = 1
	s.award(s.deserving(s.winner))
}

// deserving is who gets the win, given the pitcher of record (9.17b, 9.17c).
func (s *Scorer) deserving(ofRecord baseball.Player) baseball.Player {
	st, line := &s.staffs[ofRecord.Side()], &s.pitching[ofRecord]
	later := st.pitchers()[min(st.placeOf(ofRecord)+1, int(st.size)):]
	briefAndPoor := line.GS == 0 && line.Outs < 3 && line.ER >= 2
	if len(later) == 0 || !briefAndPoor && !s.shortStart(ofRecord, s.outsForWin(ofRecord.Side())) {
		return ofRecord
	}
	// MaxFunc keeps the first of equals, and so does the rule.
	best := slices.MaxFunc(later, func(a, b baseball.Player) int { return s.effectiveness(a) - s.effectiveness(b) })
	if briefAndPoor && s.effectiveness(best) <= 0 {
		return ofRecord
	}
	return best
}

// effectiveness weighs a relief outing: a run costs him what an inning earns.
func (s *Scorer) effectiveness(p baseball.Player) int {
	line := &s.pitching[p]
	return int(line.Outs) - 3*int(line.R) - int(line.InheritedScored)
}

// fullStart is the outs that a starter needs for a win.
const fullStart = 15

// outsForWin is an inning less in a game cut short of six innings in the field.
func (s *Scorer) outsForWin(side baseball.Side) int16 {
	var outs int16
	for _, p := range s.Pitchers(side) {
		outs += s.pitching[p].Outs
	}
	return fullStart - 3*one(outs < 18)
}

func (s *Scorer) shortStart(p baseball.Player, needed int16) bool {
	return s.pitching[p].GS > 0 && s.pitching[p].Outs < needed
}

// award gives the win, and the save that goes with it (9.19).
func (s *Scorer) award(winner baseball.Player) {
	s.pitching[s.winner].W, s.pitching[s.saver].SV = 0, 0
	s.winner, s.saver = winner, baseball.Nobody
	s.pitching[winner].W = 1
	st := &s.staffs[winner.Side()]
	last := &s.pitching[st.mound]
	if st.mound != winner && st.lead > 0 && last.Outs > 0 && last.GS == 0 &&
		(st.tyingRunUp || st.lead <= 3 && last.Outs >= 3 || last.Outs >= 9) {
		s.saver, last.SV = st.mound, 1
	}
}

// AwardWin is a ruling that gives a finished game's win to another pitcher. The save is worked out again.
func (s *Scorer) AwardWin(p baseball.Player) error {
	side := s.winner.Side()
	switch {
	case !s.over || s.winner == baseball.Nobody:
		return errors.New("the game has no winner")
	case !slices.Contains(s.Pitchers(side), p):
		return errors.New("the win must go to somebody who pitched for the winning side")
	case p != s.winner && s.shortStart(p, s.outsForWin(side)):
		return errors.New("the starter did not pitch long enough to be given the win")
	}
	s.award(p)
	return nil
}
