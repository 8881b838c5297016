package audit

import "groundrules/internal/baseball"

// work is what one player did in one game.
type work struct {
	atBats, outs, faced int
	pitched, started    bool
	lastPlayOuts        int
	enteredFresh        bool // he faced his first batter without being called tired
	freshUntil          int  // his outs when he last faced a batter so
	tired, pitchedTired bool
	hurtBatting         int
	hurtPitching        int
}

// recount reads a game's events, and nothing else.
func recount(rosters [2][]string, events []baseball.Event) (works [2]map[string]*work, runs [2]int) {
	works = [2]map[string]*work{{}, {}}
	of := func(p baseball.Player) *work {
		side, id := p.Side(), rosters[p.Side()][p.Index()]
		if works[side][id] == nil {
			works[side][id] = &work{}
		}
		return works[side][id]
	}
	var order [2][10]baseball.Player
	var mound [2]baseball.Player
	var due [2]int
	batting, outs := 1, 0
	for _, e := range events {
		switch e.Kind {
		case baseball.Started, baseball.Substituted:
			of(e.Player)
			order[e.Player.Side()][e.Slot] = e.Player
			if e.Position == baseball.Pitcher {
				mound[e.Player.Side()] = e.Player
				of(e.Player).started = of(e.Player).started || e.Kind == baseball.Started
			}
		case baseball.HalfInning:
			batting, outs = 1-batting, 0
		case baseball.Tired:
			of(e.Player).tired = true
		case baseball.Recovered:
			of(e.Player).tired = false
		case baseball.Hurt:
			w := of(e.Player)
			w.hurtBatting, w.hurtPitching = max(w.hurtBatting, int(e.Value)), max(w.hurtPitching, int(e.Extra))
		case baseball.Played:
			made, scored := tally(e.Play)
			of(mound[1-batting]).pitch(e.Play, made)
			if e.Play.Type <= baseball.Interference {
				if isAtBat(e.Play, outs, scored) {
					of(order[batting][due[batting]]).atBats++
				}
				due[batting] = (due[batting] + 1) % 9
			}
			outs, runs[batting] = outs+made, runs[batting]+scored
		default:
		}
	}
	return works, runs
}

func (w *work) pitch(p baseball.Play, made int) {
	if p.Type <= baseball.Interference {
		w.enteredFresh = w.enteredFresh || (w.faced == 0 && !w.tired)
		w.pitchedTired = w.pitchedTired || w.tired
		if w.faced++; !w.tired {
			w.freshUntil = w.outs
		}
	}
	w.pitched, w.outs = true, w.outs+made
	if made > 0 {
		w.lastPlayOuts = made
	}
}

func tally(p baseball.Play) (outs, runs int) {
	for _, r := range p.Runners {
		if r.Out {
			outs++
		} else if r.To == baseball.Plate {
			runs++
		}
	}
	return outs, runs
}

// isAtBat follows rules 9.02(a)(1) and 9.08 of the Official Baseball Rules.
func isAtBat(p baseball.Play, outsBefore, scored int) bool {
	advanced, retired := false, false
	for from, r := range p.Runners[1:] {
		advanced = advanced || (!r.Out && int(r.To)-int(r.Gift) > from+1)
		retired = retired || r.Out || r.Spared
	}
	switch p.Type {
	case baseball.Walk, baseball.IntentionalWalk, baseball.HitByPitch, baseball.Interference:
		return false
	case baseball.Groundout, baseball.FieldersChoice, baseball.ReachedOnError:
		return !p.Bunt || outsBefore == 2 || !advanced || retired
	case baseball.Flyout, baseball.Lineout, baseball.Foulout, baseball.Popout:
		return outsBefore == 2 || scored == 0 || p.Fielder < baseball.LeftFielder || !advanced
	default:
		return true
	}
}
