package baseball

// Settle makes a play that has been run out say only what counts, given the state before it.
// In a last inning, the winning run ends the game.
func (s *State) Settle(p *Play, lastInning bool) {
	if p.Runs() == 0 {
		return
	}
	if int(s.Outs)+p.Outs() >= 3 {
		s.cancelRuns(p)
	}
	if needed := 1 - s.Lead(Home); lastInning && s.Batting == Home && p.Runs() >= needed {
		s.walkOff(p, needed)
	}
}

// cancelRuns takes back the runs that a third out wipes out (5.08a): all of them after a force or the batter's out
// before first, and otherwise those of the men behind the one who was tagged. Forces come before tags.
func (s *State) cancelRuns(p *Play) {
	tagged := Plate
	for from := AtBat; from <= Third; from++ {
		if a := p.Runners[from]; a.Out && !a.Force {
			tagged = from
		}
	}
	s.strand(p, tagged, Third)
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
	taken := Plate - winner
	for from := AtBat; from < winner; from++ {
		if a := &p.Runners[from]; a.Out && !a.Force {
			*a = Advance{To: max(a.To-1, First)} // the game was over before the tag
		}
	}
	s.strand(p, winner, taken)
	if p.Type.HitBases() > int(taken) {
		p.Type = Single + PlayType(taken-1)
	}
}

// strand keeps everyone who started behind a base from scoring, and from taking more than so many bases.
func (s *State) strand(p *Play, behind, most Base) {
	open := Third
	for from := Third; from <= Third; from-- {
		a := &p.Runners[from]
		if a.Out || (from != AtBat && s.On[from] == Nobody) {
			continue
		}
		if limit := min(open, from+most); from < behind && a.To > limit {
			a.Gift -= min(a.Gift, uint8(a.To-limit))
			a.To = max(limit, First) // with the bases full behind a cancelled run, two may end on first
			a.Stealing = a.Stealing && a.To > from
		}
		if a.To != Plate {
			open = max(a.To, from, First) - 1
		}
	}
}
