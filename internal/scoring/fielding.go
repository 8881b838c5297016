package scoring

import (
	"slices"

	"groundrules/internal/baseball"
)

// positions is a set of fielders, a bit for each.
type positions uint16

// field credits putouts, assists, errors and double plays (9.09 to 9.12).
func (s *Scorer) field(j judged) {
	side := j.before.Fielding()
	var inOnOuts positions
	for _, from := range j.bases.Men() {
		switch a := &j.Runners[from]; {
		case a.Out:
			putout := a.Relay.Putout()
			s.fielding[j.before.Fielder(putout)].PO++
			inOnOuts |= 1<<putout | s.assist(j.before, a.Relay>>4)
		case a.Spared:
			s.assist(j.before, beforeError(a.Relay, j.Errors))
		}
	}
	s.pitching[j.before.Pitcher()].Outs += int16(j.outs)
	if j.outs == 2 {
		s.teams[side].DP++
		for f := baseball.Pitcher; f <= baseball.RightFielder; f++ {
			s.fielding[j.before.Fielder(f)].DP += int16(inOnOuts >> f & 1)
		}
	}
	for _, f := range j.errors() {
		s.fielding[j.before.Fielder(f)].E++
		s.teams[side].E++
	}
}

// assist credits each fielder in a relay once, however often he threw in a rundown.
func (s *Scorer) assist(before *baseball.State, throws baseball.Relay) positions {
	var credited positions
	for ; throws != 0; throws >>= 4 {
		if f := throws.Putout(); credited>>f&1 == 0 {
			credited |= 1 << f
			s.fielding[before.Fielder(f)].A++
		}
	}
	return credited
}

// beforeError is the throws that were good before somebody spoiled the out. They are assists all the same (9.10a1).
func beforeError(r baseball.Relay, errors [3]baseball.Position) baseball.Relay {
	for r != 0 && !slices.Contains(errors[:], r.Putout()) {
		r >>= 4
	}
	return r >> 4
}
