package baseball

import "slices"

// Settle makes a play that has been run out say only what counts, given the state before it.
// The third out ends the inning and, in a last inning, the winning run ends the game.
func (s *State) Settle(p *Play, lastInning bool) {
	if int(s.Outs)+p.Outs() >= 3 && !p.BatterOnly() {
		s.endInning(p)
	}
	if !lastInning || s.Batting != Home {
		return
	}
	if needed := 1 - s.Lead(Home); needed > 0 && p.Runs() >= needed {
		s.walkOff(p, needed)
	}
}

// OutOrder lists where the men who were put out began, in the order of their outs, in its first Outs() places.
// A catch or a strikeout comes first, then forces before tags and lead runners before those behind, unless the
// relays show that the ball went the other way.
func (p *Play) OutOrder() (order [4]Base) {
	outs := order[:0]
	for _, from := range leadFirst {
		if p.Runners[from].Out {
			outs = append(outs, from)
		}
	}
	slices.SortStableFunc(outs, func(a, b Base) int { return p.urgency(b) - p.urgency(a) })
	for i := 1; i < len(outs); i++ {
		first, second := p.Runners[outs[i-1]].Relay, p.Runners[outs[i]].Relay
		if !p.caught(outs[i-1]) && second.leadsTo(first) && !first.leadsTo(second) {
			outs[i-1], outs[i] = outs[i], outs[i-1]
		}
	}
	return order
}

var leadFirst = [...]Base{Third, Second, First, AtBat}

func (p *Play) urgency(from Base) int {
	switch {
	case p.caught(from):
		return 2
	case p.forced(from):
		return 1
	default:
		return 0
	}
}

// caught reports whether this is a batter who was out before anybody could run.
func (p *Play) caught(from Base) bool {
	return from == AtBat && p.Type <= Foulout && p.Type != Groundout
}

// forced reports whether a man's out was a force, or the batter's before he reached first.
func (p *Play) forced(from Base) bool {
	return p.Runners[from].Force || from == AtBat && p.Type <= Foulout
}

// leadsTo reports whether the next relay begins with the fielder who ended this one.
func (r Relay) leadsTo(next Relay) bool {
	for next > 15 {
		next >>= 4
	}
	return next.Putout() == r.Putout()
}

// endInning takes back what came after the third out (5.08a): any further out, every run after a force or the
// batter's out before first, and otherwise the runs of the men behind the one who was tagged.
func (s *State) endInning(p *Play) {
	order, needed := p.OutOrder(), 3-int(s.Outs)
	if needed < 1 {
		return
	}
	for _, from := range order[needed:p.Outs()] {
		p.Runners[from] = Advance{}
		if from == AtBat && p.Type == Groundout {
			p.Type = FieldersChoice
		}
	}
	behind := order[needed-1]
	if p.forced(behind) {
		behind = Plate
	}
	s.strand(p, behind, Third)
}

// walkOff ends the play as the winning run crosses. Only a ball hit out of the park scores more, and any other hit is
// worth no more bases than that runner took (9.06f, 9.06g).
func (s *State) walkOff(p *Play, needed int) {
	if p.Type == HomeRun && p.Oddity != InsideThePark {
		return
	}
	winner := Plate
	for needed > 0 {
		winner--
		if p.Runners[winner].Scored() {
			needed--
		}
	}
	for from := AtBat; from < winner; from++ {
		if a := &p.Runners[from]; a.Out && !p.forced(from) {
			*a = Advance{To: max(a.To, from+1) - 1} // the game was over before the tag
			p.Oddity = Routine
		}
	}
	s.strand(p, winner, Plate-winner)
}

// strand keeps everyone who started behind a base from scoring, and from taking more than so many bases. It leaves
// each man on a base of his own, so that those left on can be counted.
func (s *State) strand(p *Play, behind, most Base) {
	helped := p.helped()
	open := Third
	for _, from := range leadFirst {
		a := &p.Runners[from]
		if !s.running(p, from) || from >= behind && a.Scored() {
			continue
		}
		stop := max(a.To, from, s.pushedTo(p, from))
		if from < behind {
			stop = min(stop, from+most)
		}
		stop = min(stop, open)
		a.Gift -= min(a.Gift, uint8(max(a.To, stop)-stop))
		a.To, open = stop, stop-1
		if stop == from {
			a.To, a.Stealing = AtBat, false
		}
	}
	if helped && !p.helped() {
		p.Errors = [len(p.Errors)]Position{} // an error that gave nothing away is none (9.12a)
	}
	if batter := p.Runners[AtBat]; !batter.Out && p.Type.HitBases() > int(batter.To) {
		p.Type = Single + PlayType(batter.To-First)
		if p.Oddity == InsideThePark {
			p.Oddity = Routine
		}
	}
}

// running reports whether a man began the play at a base, or left the batter's box, and is not out.
func (s *State) running(p *Play, from Base) bool {
	return !p.Runners[from].Out && (s.On[from] != Nobody || from == AtBat && p.Type.EndsAtBat())
}

// pushedTo is the nearest base that leaves room for everyone safe behind a man.
func (s *State) pushedTo(p *Play, from Base) Base {
	room := AtBat
	for b := AtBat; b <= from; b++ {
		if s.running(p, b) {
			room = max(room+1, b)
		}
	}
	return room
}

// helped reports whether anybody gained by a misplay.
func (p *Play) helped() bool {
	return slices.ContainsFunc(p.Runners[:], func(a Advance) bool { return a.Spared || a.Gift > 0 })
}
