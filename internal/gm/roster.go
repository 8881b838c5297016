package gm

import (
	"cmp"
	"slices"

	"groundrules/internal/office"
	"groundrules/internal/one"
)

// SetRoster makes the moves that a team needs before a game. It looks its whole roster over as each series starts, and
// otherwise only if someone is out. For a team with a manager it replaces only those who can't play.
func (d *Desk) SetRoster(t *office.Team, f *office.Fixture) error {
	l := d.League
	if err := d.keepLegal(t, f); err != nil {
		return err
	}
	active := l.Active(t, f)
	out := func(p *office.Player) bool { return l.Sidelined(p, f) > 0 }
	if f.Number > 1 && !slices.ContainsFunc(active, out) && l.SquadStrain(t, f, active, d.Now()) == 0 {
		return nil
	}
	depth := l.Depth(t, l.SquadFor(t, f), d.Now())
	if depth.Everyone {
		return nil
	}
	c := d.rank(t, f, depth)
	if !depth.Open {
		return d.move(c)
	}
	best := d.bestSquad(c, c.preferred)
	same := len(best) == len(active) && len(except(best, active)) == 0
	if name := (&office.NameSquad{Team: t.ID, Squad: depth.Name, Players: office.IDs(best)}); (!same || d.strain(c, best) > 0) && d.Allowed(name) {
		return d.Do(name)
	}
	return nil
}

// keepLegal has a team of the computer's own mend a roster that the rules no longer allow, and name on opening day any
// squad that will fall due.
func (d *Desk) keepLegal(t *office.Team, f *office.Fixture) error {
	l := d.League
	if t.Manager.ID != "" {
		return nil
	}
	if l.RosterStrain(t, t.Roster, d.Now()) > 0 && len(l.Unready(t, f, d.Now())) > 0 {
		return d.BuildRoster(t)
	}
	if f != t.Fixtures[0] {
		return nil
	}
	for _, q := range l.Squads() {
		if depth := l.Depth(t, q, d.Now()); q.FallsDue() && depth.Open && !depth.Named && !q.Everyone {
			ranked := slices.DeleteFunc(slices.Clone(t.Roster), func(p *office.Player) bool { return p.Card == nil })
			slices.SortStableFunc(ranked, func(a, b *office.Player) int { return cmp.Compare(d.claim(b, 1), d.claim(a, 1)) })
			if name := (&office.NameSquad{Team: t.ID, Squad: q.Name, Players: office.IDs(office.PickSquad(ranked, depth.Size))}); d.Allowed(name) {
				return d.Do(name)
			}
		}
	}
	return nil
}

// ranking is a team's carded players as the computer ranks them for a game.
type ranking struct {
	office.Depth
	team      *office.Team
	game      *office.Fixture
	preferred []*office.Player
	claims    map[*office.Player]float64
	useless   map[*office.Player]bool // hurt, barred or spent
}

func (d *Desk) rank(t *office.Team, f *office.Fixture, depth office.Depth) *ranking {
	l := d.League
	c := &ranking{Depth: depth, team: t, game: f, claims: map[*office.Player]float64{}, useless: map[*office.Player]bool{}}
	for _, p := range t.Roster {
		if p.Card == nil {
			continue
		}
		up, out, left := slices.Contains(depth.Active, p), l.Sidelined(p, f), l.TimeLeft(p, f)
		claim := d.claim(p, left)
		switch {
		case up && t.Manager.ID != "":
			claim += 1e4
		case up && !depth.Open: // a move has to be worth making
			claim += max(claim, 0)/2 + 15
		}
		// A day's absence isn't worth a move, unless it leaves a hole.
		brief := up && out == 1 && len(office.FieldOf(d.fit(depth.Active, f)).Empty()) == 0
		c.useless[p] = out > 0 && !brief || left < 0.5 && l.Spent(p, f)
		c.preferred, c.claims[p] = append(c.preferred, p), claim
	}
	slices.SortStableFunc(c.preferred, func(a, b *office.Player) int { return cmp.Compare(c.claims[b], c.claims[a]) })
	return c
}

func (d *Desk) fit(players []*office.Player, f *office.Fixture) []*office.Player {
	return slices.DeleteFunc(slices.Clone(players), func(p *office.Player) bool { return d.League.Sidelined(p, f) > 0 })
}

// claim is the playing time that a man has left, counted for more the better he is.
func (d *Desk) claim(p *office.Player, left float64) float64 {
	const perRun = 8
	plate, mound := workload(p.Card)
	return left * (plate + mound + perRun*d.Worth(p))
}

func (d *Desk) strain(c *ranking, list []*office.Player) float64 {
	return d.League.SquadStrain(c.team, c.game, list, d.Now())
}

// bestSquad picks from some players in order of preference, and keeps on it any who can't play only to fill it.
func (d *Desk) bestSquad(c *ranking, from []*office.Player) []*office.Player {
	useful := slices.DeleteFunc(slices.Clone(from), func(p *office.Player) bool { return c.useless[p] })
	best := office.PickSquad(useful, c.Size)
	for _, p := range except(from, best) {
		if len(best) < c.Size && slices.Contains(c.Active, p) {
			best = append(best, p)
		}
	}
	if d.strain(c, best) == 0 {
		return best
	}
	s := &search{pools: [][]*office.Player{from}, size: c.Size, value: map[*office.Player]float64{}, strain: func(list []*office.Player) float64 { return d.strain(c, list) }}
	for _, p := range useful {
		s.value[p] = 100 + 100*float64(one.If(slices.Contains(best, p))) + min(max(c.claims[p], 0), 1000)/20
	}
	best, _ = s.climb(best, searchSteps/16)
	return best
}

// move makes as many of the changes that it wants as the rules allow, the most pressing first.
func (d *Desk) move(c *ranking) error {
	const tries = 12
	made := &office.Move{Team: c.team.ID, Squad: c.Name}
	list := slices.Clone(c.Active)
	from := c.preferred
	var settled []*office.Player // who can't go down, or has just come up
	best := d.bestSquad(c, from)
	if whole := (&office.Move{Team: c.team.ID, Squad: c.Name, Up: office.IDs(except(best, list)), Down: office.IDs(except(list, best))}); len(whole.Up)+len(whole.Down) == 0 {
		return nil
	} else if d.Allowed(whole) {
		return d.Do(whole)
	}
	for range tries {
		up, down := c.nextSwap(list, except(best, list), except(list, slices.Concat(best, settled)))
		if up == nil {
			break
		}
		trial := &office.Move{Team: made.Team, Squad: made.Squad, Up: append(slices.Clip(made.Up), up.ID), Down: slices.Concat(made.Down, office.IDs(down))}
		switch {
		case d.Allowed(trial):
			made, list, settled = trial, append(except(list, down), up), append(settled, up)
		case len(down) > 0 && !d.Allowed(&office.Move{Team: made.Team, Squad: made.Squad, Down: office.IDs(down)}) && d.strain(c, except(list, down)) == 0:
			settled = append(settled, down...)
		default:
			from = except(from, []*office.Player{up})
			best = d.bestSquad(c, from)
		}
	}
	if len(made.Up) == 0 {
		return nil
	}
	return d.Do(made)
}

// nextSwap pairs one man who should come up with whoever should make room for him, which may be nobody. It never leaves
// the squad worse balanced for the sake of a swap that could wait.
func (c *ranking) nextSwap(list, ups, downs []*office.Player) (up *office.Player, down []*office.Player) {
	choices := [][]*office.Player{nil}
	if len(list) >= c.Size {
		choices = nil
		for i := range downs {
			choices = append(choices, downs[i:i+1])
		}
	}
	useful := slices.DeleteFunc(slices.Clone(list), func(p *office.Player) bool { return c.useless[p] })
	wants, most := staffOf(useful).wants(c.Size), 0.0
	for _, leaving := range choices {
		rest, lost := except(useful, leaving), 0.0
		if len(leaving) > 0 && !c.useless[leaving[0]] {
			lost = c.claims[leaving[0]]
		} else {
			lost = -wantWeight
		}
		for _, p := range ups {
			if gain := c.claims[p] - lost + wantWeight*(wants-staffOf(append(rest, p)).wants(c.Size)); gain > most {
				up, down, most = p, leaving, gain
			}
		}
	}
	return up, down
}
