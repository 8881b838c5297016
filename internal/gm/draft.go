package gm

import (
	"cmp"
	"slices"

	"groundrules/internal/card"
	"groundrules/internal/office"
	"groundrules/internal/one"
)

// draftBoard is the computer's notes on one preseason.
type draftBoard struct {
	year       *office.Year
	appraisals map[*card.Card]*appraisal
	// plans are whom each team hopes to add, and built is its roster when last made ready for opening day.
	plans, built map[*office.Team][]*office.Player
}

func (d *Desk) draftBoard() *draftBoard {
	if y := d.League.Year(); d.board.year != y {
		d.board = draftBoard{y, map[*card.Card]*appraisal{}, map[*office.Team][]*office.Player{}, map[*office.Team][]*office.Player{}}
	}
	return &d.board
}

// BestFirst sorts players by their worth.
func (d *Desk) BestFirst(players []*office.Player) []*office.Player {
	type entry struct {
		player *office.Player
		worth  float64
	}
	entries := make([]entry, len(players))
	for i, p := range players {
		entries[i] = entry{p, d.appraise(p).worth}
	}
	slices.SortFunc(entries, func(a, b entry) int {
		if a.worth != b.worth {
			return cmp.Compare(b.worth, a.worth)
		}
		return cmp.Compare(a.player.ID, b.player.ID)
	})
	for i, e := range entries {
		players[i] = e.player
	}
	return players
}

// Pick takes a team's turn in the draft.
func (d *Desk) Pick(turn office.Turn) error { return d.insist(d.Choose(turn)) }

// Choose is what the computer would do with a turn: pick from the team's queue if it can, or else by worth and need, or pass.
func (d *Desk) Choose(turn office.Turn) office.Act {
	t := turn.Owner
	if pick := d.firstAllowed(t, t.Queue()); pick != nil {
		return pick
	}
	pool := d.BestFirst(d.League.Draftable(d.League.LiveDraft(), t))
	wanted, content := d.wanted(turn, pool)
	if pick := d.firstAllowed(t, wanted); pick != nil {
		return pick
	}
	pass := &office.PassPick{Team: t.ID}
	if content && d.Allowed(pass) {
		return pass
	}
	if pick := d.firstAllowed(t, pool); pick != nil {
		return pick
	}
	return pass
}

func (d *Desk) firstAllowed(t *office.Team, players []*office.Player) *office.MakePick {
	for _, p := range players {
		if pick := (&office.MakePick{Team: t.ID, Player: p.ID}); d.Allowed(pick) {
			return pick
		}
	}
	return nil
}

// wanted lists whom a team would like with its turn, best first, and says whether it would sooner pass than take another.
func (d *Desk) wanted(turn office.Turn, pool []*office.Player) (players []*office.Player, content bool) {
	const fullRoster, worthACut = 40, 2 // runs
	l, t := d.League, turn.Owner
	turns := min(d.turnsLeft(t), max(fullRoster-len(t.Roster), 1))
	greedy := slices.Concat(t.Roster, pool[:min(turns, len(pool))])
	if !l.Follows(office.Cuts, turn.Pick.Draft) && l.RosterStrain(t, greedy, d.Now()) > 0 {
		return d.plan(t, pool, turns), true
	}
	players, gains := d.shortlist(t, pool)
	if len(t.Roster) < fullRoster {
		return players, false
	}
	_, loss := d.leastMissed(t.Roster, t.Roster)
	return slices.DeleteFunc(players, func(p *office.Player) bool { return gains[p] < loss+worthACut }), true
}

func (d *Desk) turnsLeft(t *office.Team) (turns int) {
	for turn := range d.League.Turns(d.League.LiveDraft()) {
		turns += one.If(turn.Owner == t)
	}
	return turns
}

// shortlist is the best few at each job, by the runs that each would add to a team.
func (d *Desk) shortlist(t *office.Team, pool []*office.Player) (players []*office.Player, gains map[*office.Player]float64) {
	const few = 4
	chart, seen := d.depthChart(t.Roster), [jobs]int{}
	before, gains := chart.strength(), map[*office.Player]float64{}
	for _, p := range pool {
		a := d.appraise(p)
		if !slices.ContainsFunc(a.jobs, func(j job) bool { return seen[j] < few }) {
			continue
		}
		for _, j := range a.jobs {
			seen[j]++
		}
		players, gains[p] = append(players, p), chart.with(a).strength()-before
	}
	slices.SortStableFunc(players, func(a, b *office.Player) int { return cmp.Compare(gains[b], gains[a]) })
	return players, gains
}

// plan is whom a team would add to finish its roster within limits such as a cap, best first. It mends its last plan
// where others have picked from it.
func (d *Desk) plan(t *office.Team, pool []*office.Player, turns int) []*office.Player {
	const steps, tries = 600, 12
	board := d.draftBoard()
	s := d.rosterSearch(t, nil)
	s.locked, s.pools = t.Roster, [][]*office.Player{pool}
	for _, p := range pool {
		s.value[p] = d.appraise(p).worth
	}
	strain := s.strain
	s.strain = func(list []*office.Player) float64 {
		return strain(list) + 2*float64(max(len(list)-len(t.Roster)-turns, 0))
	}
	plan := slices.DeleteFunc(board.plans[t], func(p *office.Player) bool { return !slices.Contains(pool, p) })
	for try := range tries {
		roster, legal := s.climb(plan, steps*(1+try/2))
		improved := !slices.Equal(plan, roster[len(t.Roster):])
		if plan = roster[len(t.Roster):]; legal || !improved && try > 3 {
			break
		}
	}
	board.plans[t] = d.BestFirst(plan)
	return plan
}

// topUp signs free agents, where the rules let it, for a team that the draft has left without a season's work.
func (d *Desk) topUp(t *office.Team) error {
	const most, worthAMove = 12, 5 // players, runs
	l := d.League
	for range most {
		if !d.depthChart(t.Roster).thin() {
			return nil
		}
		players, gains := d.shortlist(t, d.BestFirst(l.Signable(t, d.Now())))
		least, loss := d.leastMissed(t.Roster, t.Roster)
		var moves []*office.Sign
		for _, p := range players {
			if least != nil && gains[p] > loss+worthAMove && l.RosterStrain(t, append(except(t.Roster, []*office.Player{least}), p), d.Now()) == 0 {
				moves = append(moves, &office.Sign{Team: t.ID, Players: []office.PlayerID{p.ID}, Release: []office.PlayerID{least.ID}})
			}
		}
		i := slices.IndexFunc(moves, func(move *office.Sign) bool { return d.Allowed(move) })
		if i < 0 {
			return nil
		}
		if err := d.Do(moves[i]); err != nil {
			return err
		}
	}
	return nil
}
