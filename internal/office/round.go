package office

import (
	"cmp"
	"fmt"
	"slices"

	"groundrules/internal/game"
)

// Round is one round of the playoffs.
type Round struct {
	Number int // from 1
	Name   string
	Series []*Series
	// Reseeded is set if its pairs hang on who won, and not only on the bracket's lines.
	Reseeded bool
	// Forecast is set for one that has not opened. Its teams are those that would meet if the favourites won.
	Forecast bool

	field  []*Team
	act    *OpenRound
	opened *Entry
}

// GameDate is when and where a game of a series will be, if it is needed.
type GameDate struct {
	Day     int  `json:"day"`
	AtLower bool `json:"at_lower,omitempty"` // at the park of the team without home field
	Night   bool `json:"night,omitempty"`
}

// Host is the team whose park a game of the series is in.
func (s *Series) Host(date GameDate) *Team { return s.Teams[truth(date.AtLower)] }

// Matchup is a playoff series as the ledger has it.
type Matchup struct {
	Teams     [2]TeamID  `json:"teams"` // with home field, and without
	Group     Group      `json:"group,omitzero"`
	BestOf    int        `json:"best_of"`
	HeadStart int        `json:"head_start,omitempty"`
	Dates     []GameDate `json:"dates"`
}

// OpenRound starts a round of the playoffs.
type OpenRound struct {
	byOffice
	Name     string    `json:"name"`
	Matchups []Matchup `json:"series"`
	// Field is every team that is left, in the order of its place in the bracket, Within its group.
	Field    []TeamID `json:"field"`
	Within   Scope    `json:"within"`
	Reseeded bool     `json:"reseeded,omitempty"`
	// Next is the place in the rulebook's list of the round to follow, and Rounds how many there will be in all.
	Next   int `json:"next"`
	Rounds int `json:"rounds"`
}

var _ = newKind("open_round", &OpenRound{}, "Start a round of the playoffs.")

var roundStarts = newMoment("round_starts", "A round of the playoffs has been drawn. It comes once for each team that plays in it.")

func (a *OpenRound) check(h *hearing) error {
	var words []string
	for _, m := range a.Matchups {
		high, low := h.team(m.Teams[0]), h.team(m.Teams[1])
		words = append(words, fmt.Sprintf("%s v %s", high, low))
		for _, pair := range [][]*Team{{high, low}, {low, high}} {
			s := h.scene(pair[0])
			s.other = pair[1]
			h.happen(roundStarts, s)
			h.concerns(pair)
		}
	}
	h.minute("%s: %s.", a.Name, listed(words))
	return nil
}

func (a *OpenRound) apply(l *League, e *Entry) {
	y := l.Year()
	round := a.round(l, len(y.Rounds)+1)
	round.opened, y.Rounds, y.RoundCount = e, append(y.Rounds, round), a.Rounds
	for _, s := range round.Series {
		l.extend(s, Playoff)
	}
}

func (a *OpenRound) undo(l *League, _ *Entry) {
	y := l.Year()
	last := len(y.Rounds) - 1
	for _, s := range y.Rounds[last].Series {
		for _, f := range s.Fixtures {
			l.dropFixture(f)
		}
	}
	y.Rounds = y.Rounds[:last]
}

func (a *OpenRound) round(l *League, number int) *Round {
	round := &Round{Number: number, Name: a.Name, Reseeded: a.Reseeded, field: l.teamsCalled(a.Field), act: a}
	for _, m := range a.Matchups {
		round.Series = append(round.Series, &Series{
			Round: number, BestOf: m.BestOf, Teams: [2]*Team(l.teamsCalled(m.Teams[:])), Group: m.Group, HeadStart: m.HeadStart, Dates: m.Dates,
		})
	}
	return round
}

// survivors is the field after a round. A winner takes the higher of the two places; till then, the team there keeps it.
func (r *Round) survivors() []*Team {
	field := slices.Clone(r.field)
	for _, s := range r.Series {
		a, b := slices.Index(field, s.Teams[0]), slices.Index(field, s.Teams[1])
		field[min(a, b)] = cmp.Or(s.winner, field[min(a, b)])
		field = slices.Delete(field, max(a, b), max(a, b)+1)
	}
	return field
}

// bracket is the drawing of the rounds that are to come.
type bracket struct {
	*League
	year   *Year
	seeds  []Seed
	rounds []*Round
	due    Act // a toss that the first of them needs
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
		for _, pair := range pairs {
			a.Matchups = append(a.Matchups, b.match(rule, []*Team{group[pair[0]], group[pair[1]]}))
		}
		a.Field, a.Next = append(a.Field, teamIDs(group)...), min(a.Next, truth(!again))
	}
	if a.Matchups == nil {
		return nil
	}
	return a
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

// InFinal reports whether the last round of the playoffs has opened.
func (y *Year) InFinal() bool { return len(y.Rounds) > 0 && len(y.Rounds) == y.RoundCount }

// extend adds a series' next game, on its date unless one of the teams is still busy.
func (l *League) extend(s *Series, stage Stage) {
	date := s.Dates[min(len(s.Fixtures), len(s.Dates)-1)] // a tied game calls for one more
	f := &Fixture{
		Teams: [2]*Team{s.Teams[truth(!date.AtLower)], s.Host(date)}, Stage: stage,
		Day: max(date.Day, l.Year().lastDay+1), Night: date.Night, TimeOfYear: game.Fall,
	}
	for _, t := range s.Teams {
		if n := len(t.Fixtures); n > 0 {
			f.Day = max(f.Day, t.Fixtures[n-1].Day+1)
		}
	}
	if n := len(l.Year().Phases); stage == Tiebreak {
		f.Phase = l.Year().Phases[n-1].Name
	}
	l.addFixture(s, f)
}

// NextGame schedules a playoff game, now that it is needed.
type NextGame struct {
	byOffice
	Series int `json:"series"`
}

var _ = newKind("next_game", &NextGame{}, "Schedule the next game of a playoff series.")

func (a *NextGame) check(h *hearing) error {
	s := h.fixture(FixtureID(a.Series)).Series
	h.minute("%s and %s go on to game %d.", s.Teams[0], s.Teams[1], len(s.Fixtures)+1)
	return nil
}

func (a *NextGame) apply(l *League, _ *Entry) {
	l.extend(l.fixture(FixtureID(a.Series)).Series, Playoff)
}

// CloseSeries sends a playoff series' winner on.
type CloseSeries struct {
	byOffice
	Series int    `json:"series"`
	Winner TeamID `json:"winner"`
}

var _ = newKind("close_series", &CloseSeries{}, "Send a playoff series' winner on.")

func (a *CloseSeries) check(h *hearing) error {
	s, winner := h.fixture(FixtureID(a.Series)).Series, h.team(a.Winner)
	last := s.Fixtures[len(s.Fixtures)-1]
	loser := last.Opponent(winner)
	h.happen(seriesEnds, h.scene(winner).in(last))
	h.happen(seriesEnds, h.scene(loser).in(last))
	h.happen(teamEliminated, h.scene(loser).in(last))
	h.minute("%s: %s beat %s, %d to %d.", h.Year().Rounds[s.Round-1].Name, winner, loser, s.Wins(winner), s.Wins(loser))
	return nil
}

func (a *CloseSeries) apply(l *League, e *Entry) {
	s := l.fixture(FixtureID(a.Series)).Series
	s.winner, s.closed = l.team(a.Winner), e
}

func (a *CloseSeries) undo(l *League, _ *Entry) {
	s := l.fixture(FixtureID(a.Series)).Series
	s.winner, s.closed = nil, nil
}
