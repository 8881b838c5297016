package schedule

import (
	"cmp"
	"slices"

	"groundrules/internal/one"
)

// traveller is where a team has got to, as the calendar is filled.
type traveller struct {
	free    int // its first day with nothing on
	running int // the days in a row that it has played up to then
	series  int // so far
	left    int // days of play, in this phase
	stand   int // series in a row at home, or if negative, away
	met     []int
}

// date lays the phases end to end, and spreads each over its share of the season.
func (d *draw) date(phases []grid) []Visit {
	teams := make([]traveller, d.teams)
	laid, needed := make([][]Visit, len(phases)), make([]int, len(phases))
	for p, g := range phases {
		laid[p], needed[p], teams = d.layTightly(g, p, teams)
	}
	day, lit := 0, d.litDays()
	for p, visits := range laid {
		day = max(day, d.litBefore(d.Phases[p].Opens))
		spare := d.spare(p, day, needed)
		last := 1
		for _, v := range visits {
			last = max(last, v.Days[0])
		}
		for _, v := range visits {
			later := day + spare*v.Days[0]/last
			for i := range v.Days {
				n := v.Days[i] + later
				v.Days[i] = n/len(lit)*len(d.Dark) + lit[n%len(lit)]
			}
		}
		day += needed[p] + spare + d.Phases[p].Break
	}
	return slices.Concat(laid...)
}

// litDays are the days of a week that can have games. The calendar is filled as if there were no others.
func (d *draw) litDays() (lit []int) {
	for day, dark := range d.Dark {
		if !dark {
			lit = append(lit, day)
		}
	}
	return lit
}

func (d *draw) litBefore(day int) int {
	lit := d.litDays()
	part, _ := slices.BinarySearch(lit, day%len(d.Dark))
	return day/len(d.Dark)*len(lit) + part
}

// spare is a phase's share of the free days before the next fixed date.
func (d *draw) spare(phase, day int, needed []int) int {
	end, play, breaks := d.Days, 0, 0
	for p := phase; p < len(needed); p++ {
		if p > phase && d.Phases[p].Opens > 0 {
			end = d.Phases[p].Opens
			break
		}
		play, breaks = play+needed[p], breaks+d.Phases[p].Break*one.If(p+1 < len(needed))
	}
	return max(d.litBefore(end)-day-play-breaks, 0) * needed[phase] / max(play, 1)
}

// layTightly lays a phase several ways, the fewer the larger it is, and keeps the one that takes fewest days.
func (d *draw) layTightly(g grid, phase int, before []traveller) (best []Visit, fewest int, after []traveller) {
	const effort = 1500 // series
	for spent := 0; spent < effort; spent += len(best) + 30 {
		teams := slices.Clone(before)
		for t := range teams {
			teams[t].met = append(make([]int, 0, d.teams), teams[t].met...)[:d.teams]
		}
		laid, days := d.lay(d.series(g, phase), teams), 0
		for _, v := range laid {
			days = max(days, slices.Max(v.Days)+1)
		}
		if after == nil || days < fewest {
			best, fewest, after = laid, days, teams
		}
	}
	return best, fewest, after
}

// lay gives a phase's series their days, from 0. Each day the teams with most left to play choose first.
func (d *draw) lay(waiting []Visit, teams []traveller) []Visit {
	for t := range teams {
		teams[t].free, teams[t].running = 0, 0
	}
	for _, v := range waiting {
		teams[v.Home].left += d.span(v)
		teams[v.Away].left += d.span(v)
	}
	var laid []Visit
	order := d.rand.Perm(d.teams)
	for day := 0; len(waiting) > 0; day++ {
		slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(teams[b].left, teams[a].left) })
		span := 0
		for _, t := range order {
			i := d.choose(waiting, teams, t, day, span)
			if i < 0 {
				continue
			}
			v := waiting[i]
			span = d.span(v)
			for n := range v.Days {
				v.Days[n] = day + min(n, span-1)
			}
			laid, waiting = append(laid, v), slices.Delete(waiting, i, i+1)
			d.travel(&teams[v.Home], v.Away, day, span, 1)
			d.travel(&teams[v.Away], v.Home, day, span, -1)
		}
	}
	return laid
}

// span is the days that a series takes.
func (d *draw) span(v Visit) int {
	return len(v.Days) - one.If(d.Doubleheader > 0 && len(v.Days) >= max(d.Doubleheader, 2))
}

// choose finds a team's best series to start on a day, or -1. One as long as the day's others keeps the teams in step.
func (d *draw) choose(waiting []Visit, teams []traveller, team, day, span int) int {
	if teams[team].free > day {
		return -1
	}
	best, most, rematch, soon := -1, 0, false, false
	for i, v := range waiting {
		if v.Home != team && v.Away != team {
			continue
		}
		host, visitor := &teams[v.Home], &teams[v.Away]
		since := host.series - host.met[v.Away]
		if host.met[v.Away] == 0 {
			since = d.teams
		}
		if !d.ready(host, day, v) || !d.ready(visitor, day, v) {
			soon = soon || (since > 0 && max(host.free, visitor.free) <= day+1)
			continue
		}
		appeal := host.left + visitor.left + 2*min(since, 6) + 6*one.If(d.span(v) == span) + stay(host.stand) + stay(-visitor.stand)
		if best < 0 || appeal > most {
			best, most, rematch = i, appeal, since == 0
		}
	}
	if rematch && soon && d.teams > 6 {
		return -1 // a day's wait brings a fresh opponent
	}
	return best
}

// stay is the appeal of one more series at home, or on the road, after so many. Stands and trips run to about three.
func stay(series int) int {
	switch {
	case series >= 3:
		return -3 * (series - 2)
	case series <= -3:
		return -2 * (series + 2)
	}
	return one.If(series > 0)
}

func (d *draw) ready(t *traveller, day int, v Visit) bool {
	return t.free < day || (t.free == day && (d.MostRunning == 0 || t.running == 0 || t.running+d.span(v) <= d.MostRunning))
}

func (d *draw) travel(t *traveller, opponent, day, span, venue int) {
	t.running = t.running*one.If(t.free == day) + span
	t.stand = t.stand*one.If(t.stand*venue > 0) + venue
	t.series++
	t.free, t.left, t.met[opponent] = day+span, t.left-span, t.series
	if d.OffAfter > 0 && t.series%d.OffAfter == 0 {
		t.free, t.running = t.free+1, 0
	}
}
