package office

import (
	"cmp"
	"fmt"
	"slices"
)

// bracket is the drawing of the rounds that are to come.
type bracket struct {
	*League
	year    *Year
	seeds   []Seed
	rounds  []*Round
	due     Act     // a toss that the first of them needs
	awaited []*Team // that the first of them waits for
}

// Bracket lists all of a year's playoff rounds: those so far, and a forecast of the rest.
func (l *League) Bracket(y *Year) []*Round { return l.drawBracket(y, l.Picture(y)).rounds }

func (l *League) drawBracket(y *Year, seeds []Seed) *bracket {
	b := &bracket{League: l, year: y, seeds: seeds, rounds: slices.Clone(y.Rounds)}
	for next := b.next(); next != nil; next = b.next() {
		b.rounds = append(b.rounds, next.round(l, len(b.rounds)+1))
		b.rounds[len(b.rounds)-1].Forecast = true
	}
	for _, round := range b.rounds[len(y.Rounds):] {
		round.Name = cmp.Or(round.Name, usualRoundName(round.Number, len(b.rounds)))
		round.act.Name, round.act.Rounds = round.Name, len(b.rounds)
	}
	return b
}

func usualRoundName(number, rounds int) string {
	if left := rounds - number; left == 0 || (left == 1 && number > 1) {
		return []string{"Final", "Semifinals"}[left]
	}
	return fmt.Sprintf("Round %d", number)
}

// next draws the round after those so far, passing over any that nobody has to play. It is nil when one team is left.
func (b *bracket) next() *OpenRound {
	all := playoffRules.in(b.raceCharter(b.year)).rounds
	at, within := 0, all[0].within
	var field []*Team
	if n := len(b.rounds); n > 0 {
		last := b.rounds[n-1]
		at, within, field = last.act.Next, last.act.Within, last.survivors()
	} else {
		for _, seed := range b.seeds {
			field = append(field, b.team(seed.Team))
		}
	}
	for ; len(field) > 1 && at < len(all); at++ {
		if a := b.draw(&all[at], field, within); a != nil {
			a.Next += at
			return a
		}
	}
	return nil
}

// draw pairs a field, whose order holds within the groups of the round before.
func (b *bracket) draw(rule *roundRule, field []*Team, before Scope) *OpenRound {
	a := &OpenRound{Name: rule.name, Within: rule.within, Next: 1}
	for _, group := range b.year.grouped(field, rule.within) {
		stage := b.raceScene(group[0]).with(&tie{year: b.year})
		pairs, again := rule.pairing(len(group), rule.leave(&stage))
		if rule.reseed || b.year.nearness(group...) > before {
			a.Reseeded = a.Reseeded || (len(group) > 2 && len(b.rounds) > 0)
			group = b.bySeed(rule, group, len(group) > 2 && pairs != nil)
		}
		if pairs != nil {
			group = b.lineUp(rule, group)
		}
		for i, pair := range pairs {
			m := b.match(rule, []*Team{group[pair[0]], group[pair[1]]})
			m.SecondChance = i < rule.secondChances
			for side, id := range m.Teams {
				m.Spared[side] = rule.lives > 1 && b.defeats(b.team(id))+1 < rule.lives
			}
			again = again || m.Spared != [2]bool{} && rule.leave(&stage) > 0
			a.Matchups = append(a.Matchups, m)
		}
		a.Field, a.Next = append(a.Field, teamIDs(group)...), min(a.Next, truth(!again))
	}
	if a.Matchups == nil {
		return nil
	}
	return a
}

// defeats counts the series that a team has lost, or is forecast to.
func (b *bracket) defeats(t *Team) (n int) {
	for _, round := range b.rounds {
		for _, s := range round.Series {
			n += truth(slices.Contains(s.Teams[:], t) && round.Ahead(s) != t)
		}
	}
	return n
}

// lineUp puts a group in the round's own order, and notes those that the next round to open waits for.
func (b *bracket) lineUp(rule *roundRule, group []*Team) []*Team {
	places := map[*Team]int{}
	for _, t := range group {
		s := b.raceScene(t).with(&tie{year: b.year})
		if len(b.rounds) == len(b.year.Rounds) && rule.waitsFor(&s) {
			b.awaited = append(b.awaited, t)
		}
		if rule.order != nil {
			places[t] = rule.order(&s)
		}
	}
	return slices.SortedStableFunc(slices.Values(group), func(x, y *Team) int { return cmp.Compare(places[x], places[y]) })
}

// roundDebts are those of the teams that the next round of the playoffs waits for.
func (l *League) roundDebts() (debts []Debt) {
	y := l.Year()
	if y.Period != Playoffs || slices.ContainsFunc(y.Fixtures, func(f *Fixture) bool { return f.Result == nil && !f.InConsolation() }) {
		return nil
	}
	b := l.drawBracket(y, y.Seeds)
	for _, t := range b.awaited {
		what := b.rounds[len(y.Rounds)].Name + ": what the rules ask before the draw"
		debts = append(debts, Debt{Team: t, Kind: OwedByDeadline, What: what, Clause: idOf(playoffRules.in(l.raceCharter(y)).article.By("rounds"))})
	}
	return debts
}

// bySeed orders teams by their seeds, or by the round's ranking if they were seeded apart.
func (b *bracket) bySeed(rule *roundRule, teams []*Team, matters bool) []*Team {
	if slices.ContainsFunc(teams, func(t *Team) bool { return seedOf(b.seeds, t).Group != seedOf(b.seeds, teams[0]).Group }) {
		return b.ranked(rule.ranking, teams, matters)
	}
	return slices.SortedFunc(slices.Values(teams), func(x, y *Team) int { return seedOf(b.seeds, x).Number - seedOf(b.seeds, y).Number })
}

func (b *bracket) ranked(name string, teams []*Team, matters bool) []*Team {
	order := b.Rank(name, b.year, teams)
	if matters && b.due == nil && len(b.rounds) == len(b.year.Rounds) {
		b.due = order.Due
	}
	return order.Teams()
}

func (b *bracket) match(rule *roundRule, pair []*Team) Matchup {
	if rule.homeField == "" {
		pair = b.bySeed(rule, pair, true)
	} else {
		pair = b.ranked(rule.homeField, pair, true)
	}
	s := b.raceScene(pair[0]).with(&tie{year: b.year})
	s.other = pair[1]
	m := Matchup{Teams: [2]TeamID(teamIDs(pair)), Group: b.year.groupOf(pair[0], rule.within), BestOf: min(max(rule.bestOf(&s), 1), maxSeriesGames) | 1}
	m.HeadStart = min(max(rule.headStart(&s), 0), m.BestOf/2)
	m.Dates = rule.dates(m.BestOf-m.HeadStart, b.firstDay(rule.rest))
	return m
}

// firstDay follows the season or the round before, had it gone the distance, and any games added since.
func (b *bracket) firstDay(rest int) int {
	day := b.year.lastDay + 1 + rest
	for _, round := range b.rounds {
		for _, s := range round.Series {
			day = max(day, s.Dates[len(s.Dates)-1].Day+1+rest)
		}
	}
	if n := len(b.year.Fixtures); n > 0 {
		day = max(day, b.year.Fixtures[n-1].Day+1)
	}
	return day
}
