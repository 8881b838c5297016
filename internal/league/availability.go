package league

import "groundrules/internal/game"

// fewestPlayers is what a game asks of a side: nine to bat, and a pitcher.
const fewestPlayers = 10

// dates is when a player last pitched and when he will be fit, each on the clock that its rule names.
type dates struct {
	batting, pitching layoff
	pitched, rested   int
	inARow            int // outings running, as of his last; 0 until he has pitched
}

// layoff is time lost to an injury.
type layoff struct {
	back int
	why  string
}

func (l *layoff) extend(now, missed int, why string) {
	if back := now + 1 + missed; missed > 0 && back > l.back {
		*l = layoff{back, why}
	}
}

func (l *layoff) at(now int) string {
	if now < l.back {
		return l.why
	}
	return ""
}

func (d *dates) pitch(now, restDue int) {
	if now > d.pitched+1 {
		d.inARow = 0
	}
	d.pitched, d.inARow = now, d.inARow+1
	if restDue > 0 {
		d.rested = max(d.rested, now+1+restDue) // pitching again never shortens a rest
	}
}

func (d *dates) reckonRest(rest *game.Rest, now int) {
	rest.Owed = max(d.rested-now, 0)
	rest.Idle = min(max(now-d.pitched-1, 0), game.Fresh)
	rest.GamesInARow = 0
	if rest.Idle == 0 {
		rest.GamesInARow = d.inARow
	}
}

// reckon works out who is rested and who is fit. If too few are fit to play the game, the least hurt play it anyway.
func (c *club) reckon(restNow, injuryNow int) {
	batters, anyPitcher := 0, false
	for i := range c.Roster {
		e, d := &c.Roster[i], &c.dates[i]
		if d.inARow > 0 {
			d.reckonRest(&e.Rest, restNow)
		}
		if d.batting.back != 0 || d.pitching.back != 0 {
			e.CannotBat, e.CannotPitch = d.batting.at(injuryNow), d.pitching.at(injuryNow)
		}
		if e.CannotBat == "" {
			batters++
		}
		anyPitcher = anyPitcher || (e.CannotPitch == "" && e.Card.Pitches())
	}
	if !anyPitcher {
		c.recallPitcher()
	}
	for ; batters < fewestPlayers; batters++ {
		c.recallBatter()
	}
}

func (c *club) recallPitcher() {
	if e := c.leastHurt(func(e *game.Entrant, d *dates) (int, bool) { return d.pitching.back, e.Card.Pitches() }); e != nil {
		e.CannotPitch = ""
	}
}

func (c *club) recallBatter() {
	if e := c.leastHurt(func(e *game.Entrant, d *dates) (int, bool) { return d.batting.back, e.CannotBat != "" }); e != nil {
		e.CannotBat = ""
	}
}

// leastHurt is the man who is due back soonest of those wanted, or nil.
func (c *club) leastHurt(due func(*game.Entrant, *dates) (back int, wanted bool)) *game.Entrant {
	var best *game.Entrant
	soonest := 0
	for i := range c.Roster {
		if back, wanted := due(&c.Roster[i], &c.dates[i]); wanted && (best == nil || back < soonest) {
			best, soonest = &c.Roster[i], back
		}
	}
	return best
}
