package gm

import (
	"math/rand/v2"
	"slices"

	"groundrules/internal/baseball"
	"groundrules/internal/office"
	"groundrules/internal/one"
)

// search looks for the best list of players that the rules allow. It knows nothing of the rules but how far a list is
// from meeting them, so it tries small changes at random and keeps those that help.
type search struct {
	locked []*office.Player
	pools  [][]*office.Player // to draw on, each as often as the others
	size   int                // that a full squad would have
	strain func([]*office.Player) float64
	value  map[*office.Player]float64
}

// Legality outweighs balance, and balance outweighs value.
const strainWeight, wantWeight = 1e7, 3e3

func (s *search) climb(start []*office.Player, steps int) (best []*office.Player, legal bool) {
	random := rand.New(rand.NewPCG(uint64(len(start)), 0))
	pools := slices.DeleteFunc(slices.Clone(s.pools), func(pool []*office.Player) bool { return len(pool) == 0 })
	best = slices.Concat(s.locked, start)
	strain := s.strain(best)
	score := s.merit(best) - strainWeight*strain
	var next []*office.Player
	for range steps {
		next = append(next[:0], best...)
		for range 1 + random.IntN(2) {
			change := random.IntN(5) // a drop, an addition, or more often both
			if free := len(next) - len(s.locked); change != 0 && free > 0 {
				i := len(s.locked) + random.IntN(free)
				next = slices.Delete(next, i, i+1)
			}
			if change != 1 && len(pools) > 0 {
				pool := pools[random.IntN(len(pools))]
				next = with(next, pool[random.IntN(len(pool))])
			}
		}
		if merit := s.merit(next); merit > score+1e-6 {
			if over := s.strain(next); merit-strainWeight*over > score+1e-6 {
				best, next, strain, score = next, best, over, merit-strainWeight*over
			}
		}
	}
	return best, strain == 0
}

// with adds a player to a list that has nobody with his card.
func with(list []*office.Player, p *office.Player) []*office.Player {
	if slices.ContainsFunc(list, func(q *office.Player) bool { return q == p || q.Card != nil && q.Card == p.Card }) {
		return list
	}
	return append(list, p)
}

func (s *search) merit(list []*office.Player) float64 {
	merit := -wantWeight * staffOf(list).wants(s.size)
	for _, p := range list {
		merit += s.value[p]
	}
	return merit
}

// staff is what some players add up to.
type staff struct{ hitters, catchers, starters, relievers, empty, unbacked int }

func staffOf(players []*office.Player) (s staff) {
	for _, p := range players {
		if c := p.Card; c != nil {
			s.hitters, s.catchers = s.hitters+one.If(c.Hits), s.catchers+one.If(c.Plays(baseball.Catcher))
			s.starters, s.relievers = s.starters+one.If(c.Role.Starts()), s.relievers+one.If(c.Role.Relieves())
		}
	}
	s.empty, s.unbacked = len(office.FieldOf(players).Empty()), len(office.WithoutBackup(players))
	return s
}

// playable reports whether it could get through a season at all.
func (s staff) playable() bool {
	return s.empty == 0 && s.hitters >= 9 && s.starters >= 4 && s.relievers >= 2
}

// wants says how far it falls short of a balanced squad of a size.
func (s staff) wants(size int) float64 {
	short := func(have, want int) float64 {
		gap := float64(max(want-have, 0))
		return gap * gap / float64(max(want, 1))
	}
	return float64(5*s.empty+5*max(9-s.hitters, 0)) + float64(s.unbacked)/5 + short(s.hitters, size/2) + short(s.catchers, 2) + 2*short(s.starters, min(size/5, 5)) + short(s.relievers, size*3/10)
}

const searchSteps = 8000

// keeping and signing are what a place on the roster is worth in itself, in runs.
const keeping, signing = 0.5, 150

// rosterSearch is a search for a team's roster. Anyone new costs more than he could be worth, so that it signs only whom
// it must.
func (d *Desk) rosterSearch(t *office.Team, available []*office.Player) *search {
	l, now := d.League, d.Now()
	s := &search{
		pools: [][]*office.Player{t.Roster, available}, size: l.Charter.Game.ActiveRoster(), value: map[*office.Player]float64{},
		strain: func(list []*office.Player) float64 { return l.RosterStrain(t, list, now) },
	}
	for _, p := range t.Roster {
		s.value[p] = d.Worth(p) + keeping
	}
	for _, p := range available {
		s.value[p] = d.Worth(p) - signing*float64(1+one.If(p.Team != nil))
	}
	return s
}

// FillRoster adds the best players that it can find to some that a team has chosen, within the rules' limits.
func (d *Desk) FillRoster(t *office.Team, chosen []*office.Player) (roster []*office.Player, legal bool) {
	s := d.rosterSearch(t, d.League.Signable(t, d.Now()))
	s.locked = chosen
	for p := range s.value {
		s.value[p] = d.Worth(p) - signing
	}
	return s.climb(nil, 3*searchSteps)
}

// BuildRoster releases and signs players until a team's roster is legal and playable. It leaves one that is alone.
func (d *Desk) BuildRoster(t *office.Team) error {
	l := d.League
	if staffOf(t.Roster).playable() && l.RosterStrain(t, t.Roster, d.Now()) == 0 {
		return nil
	}
	roster, legal := d.rosterSearch(t, nil).climb(t.Roster, searchSteps)
	if !legal || !staffOf(roster).playable() {
		available := l.Signable(t, d.Now())
		if allowed := d.allowedSignings(t, available, except(t.Roster, roster)); len(allowed) > 0 {
			available = allowed
		}
		roster, _ = d.rosterSearch(t, available).climb(roster, 2*searchSteps)
	}
	act := office.Remake(t, roster)
	if act == nil {
		return nil
	}
	if d.Allowed(act) {
		return d.Do(act)
	}
	return d.Overrule(act, "The rules leave the computer no other way to a roster that can play.")
}

// allowedSignings leaves out those whom a rule bars from being signed.
func (d *Desk) allowedSignings(t *office.Team, available, released []*office.Player) []*office.Player {
	return slices.DeleteFunc(slices.Clone(available), func(p *office.Player) bool { return !d.League.MaySign(t, p, released, d.Now()) })
}

// except is those of some players who are not among others.
func except(players, others []*office.Player) []*office.Player {
	return slices.DeleteFunc(slices.Clone(players), func(p *office.Player) bool { return slices.Contains(others, p) })
}
