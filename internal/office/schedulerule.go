package office

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"groundrules/internal/game"
	"groundrules/internal/rules"
	"groundrules/internal/schedule"
	"groundrules/internal/sheet"
)

// The most games that a team may play in a season, games in a series, phases in a season, and days in one.
const (
	maxSeasonGames = 400
	maxSeriesGames = 15
	maxPhases      = 12
	maxSeasonDays  = 1000
)

// The major leagues play 162 games in 186 days, and meet a division rival about 14 times for every 6 within a
// conference and 3 outside it.
const usualGames, usualDays = 162, 186

var usualWeights = [...]int{inDivision: 14, inConference: 6, inLeague: 3}

// scheduleRule is how a season is laid out.
type scheduleRule struct {
	article          *rules.Article
	divisions        []int
	games, homeGames reckoner    // 0 where the rules don't say
	opponents        [3]reckoner // by scope; negative for a share of what is left
	lengths          []int
	phases           []phaseRule
	opens, closes    dayOfYear
	days             int
	mostRunning      int
	doubleheader     int
	count            DayCount
	night            func(*scene) bool
}

type phaseRule struct {
	Phase
	games      int
	opens      dayOfYear
	timeOfYear int // negative to go by the calendar
}

// dayOfYear is a date that comes every year, or none.
type dayOfYear struct {
	month time.Month
	day   int
}

func (d dayOfYear) in(year int) time.Time {
	return time.Date(year, d.month, d.day, 0, 0, 0, 0, time.UTC)
}

// after is how many days past an opening it next comes, or 0 if it is none.
func (d dayOfYear) after(opens time.Time) int {
	if d.month == 0 {
		return 0
	}
	return daysFrom(opens, d.in(opens.Year()+truth(d.in(opens.Year()).Before(opens))))
}

var scheduleRules = newArticles(rules.ArticleKind{
	Name: "schedule", Many: rules.One,
	Doc: "How the regular season is laid out. A league that these numbers don't fit gets the nearest schedule, with a warning.",
	Keys: keys(
		"divisions", "The sizes of the divisions that it was written for, which a new league is offered.",
		"games", "A formula for how many games each team plays. Unless given, it is what `opponents` adds up to, or the length of the cards' season.",
		"home_games", "A formula for how many of them an imported schedule must give a team at home. A drawn one gives it half.",
		"opponents", "How often two teams meet: a map with a formula for any of `division`, `conference` and `league`, or one formula over `team` and `other`. "+
			"`league` covers `conference` too unless that is given. Pairs left out, or given -1, share the games that are left.",
		"series", "The lengths that a series may have, the usual one first. It is `[3, 4, 2]` unless given.",
		"phases", "A list of stretches, each with a `name`, and any of: each team's `games` in it, the date that it `opens`, its `time_of_year`, and the days of `break` after it.",
		"opens", "The date of opening day on the game's own calendar. It is April 1 unless given.",
		"closes", "The date of the last day. Spare days become days off, and a season that needs more runs over.",
		"days", "The same, as a number of days. With neither, there are 186 for every 162 games.",
		"off_after", "A team has a day off after every so many series.",
		"most_running", "The most days in a row that a team plays. It is 20 unless given.",
		"calendar", "`shared`, or `own` to count rest and injuries on each team's sequence of games, where only `off_after` and breaks are days off.",
		"doubleheaders", "A series of at least so many games ends with a doubleheader.",
		"night", "A condition for a night game. Unless given, it is every game but the last of a series.",
	),
}, readSchedule)

func readSchedule(r *reading, all []*rules.Article) *scheduleRule {
	a := only(all)
	s := &scheduleRule{
		article: a, divisions: r.wholes(a.Get("divisions"), 1, MaxTeams),
		games: r.number(a.Get("games"), 0), homeGames: r.number(a.Get("home_games"), 0),
		lengths: r.wholes(a.Get("series"), 1, maxSeriesGames), phases: r.phases(a.Get("phases")),
		opens: cmp.Or(r.dayOfYear(a.Get("opens")), dayOfYear{time.April, 1}), closes: r.dayOfYear(a.Get("closes")),
		days: r.Int(a.Get("days"), 1, maxSeasonDays, 0), mostRunning: r.Int(a.Get("most_running"), 1, maxSeasonDays, 20),
		doubleheader: r.Int(a.Get("doubleheaders"), 2, maxSeriesGames, 0),
		count: DayCount{
			Own:      r.Choice(a.Get("calendar"), "a calendar", []string{"shared", "own"}, 0) == 1,
			OffAfter: r.Int(a.Get("off_after"), 1, maxSeasonGames, 0),
		},
		night: func(s *scene) bool { return s.fixture.Number < len(s.fixture.Series.Fixtures) },
	}
	if len(s.lengths) == 0 {
		s.lengths = []int{3, 4, 2}
	}
	if n := a.Get("night"); n != nil {
		s.night = r.condition(n, true)
	}
	if n := a.Get("opponents"); n != nil && n.IsMap() {
		form := r.Form(n, "opponents", scopeNames...)
		form["conference"] = cmp.Or(form["conference"], form["league"])
		for i, name := range scopeNames {
			s.opponents[i] = r.number(form[name], -1)
		}
	} else {
		all := r.number(n, -1)
		s.opponents = [3]reckoner{all, all, all}
	}
	return s
}

// wholes reads a list of whole numbers.
func (r *reading) wholes(n *rules.Node, low, high int) []int {
	var all []int
	for _, item := range n.Items() {
		all = append(all, r.Int(item, low, high, low))
	}
	return all
}

func (r *reading) dayOfYear(n *rules.Node) dayOfYear {
	if n == nil {
		return dayOfYear{}
	}
	dates, err := sheet.Dates([]string{r.Text(n)}, 2001)
	if err != nil {
		r.Fail(n, "this must be a date such as April 1")
		return dayOfYear{}
	}
	return dayOfYear{dates[0].Month(), dates[0].Day()}
}

func (r *reading) phases(n *rules.Node) []phaseRule {
	var all []phaseRule
	for _, item := range n.Items() {
		form := r.Form(item, "a phase", "name", "games", "opens", "time_of_year", "break")
		p := phaseRule{
			Phase{r.Text(form["name"]), r.Int(form["break"], 0, 100, 0)}, r.Int(form["games"], 1, maxSeasonGames, 0),
			r.dayOfYear(form["opens"]), r.Choice(form["time_of_year"], "a time of year", game.TimeOfYearNames, -1),
		}
		if len(all) == maxPhases {
			r.Fail(item, "a season has at most %d phases", maxPhases)
			break
		} else if p.Name == "" || phaseNamed(all, p.Name) >= 0 {
			r.Fail(item, "each phase needs a name of its own")
		}
		all = append(all, p)
	}
	if all == nil {
		return []phaseRule{{timeOfYear: -1}}
	}
	return all
}

func phaseNamed(all []phaseRule, name string) int {
	return slices.IndexFunc(all, func(p phaseRule) bool { return strings.EqualFold(p.Name, name) })
}

// Divisions is the sizes of the divisions that the rulebook was written for, if it says.
func (c *Charter) Divisions() []int { return scheduleRules.in(c).divisions }

func (r *scheduleRule) phaseList() []Phase {
	var all []Phase
	for _, p := range r.phases {
		all = append(all, p.Phase)
	}
	return all
}

// plan works the rule's formulas out for the league's teams.
func (r *scheduleRule) plan(s scene, opens time.Time, shuffle int) schedule.Plan {
	s.team = s.Teams[0]
	p := schedule.Plan{
		Games: min(max(r.games(&s), 0), maxSeasonGames), Lengths: r.lengths, Seed: uint64(s.Year().Number) + uint64(shuffle)<<16,
		OffAfter: r.count.OffAfter, MostRunning: r.mostRunning, Doubleheader: r.doubleheader,
	}
	open, most := false, 0
	for i := range s.Teams {
		row, games := make([]schedule.Pair, len(s.Teams)), 0
		for j := range s.Teams {
			if i != j {
				row[j] = r.pair(s, s.Teams[min(i, j)], s.Teams[max(i, j)])
				open, games = open || !row[j].Fixed, games+row[j].Games
			}
		}
		p.Pairs, most = append(p.Pairs, row), max(most, games)
	}
	if p.Games == 0 && (open || most == 0 || most > maxSeasonGames) {
		p.Games = min(max(cmp.Or(s.Year().Cards.Games, usualGames), most), maxSeasonGames)
	}
	p.Days = cmp.Or(r.days, cmp.Or(p.Games, most)*usualDays/usualGames)
	if r.closes.month != 0 {
		p.Days = r.closes.after(opens) + 1
	}
	for _, phase := range r.phases {
		p.Phases = append(p.Phases, schedule.Phase{Games: phase.games, Opens: phase.opens.after(opens), Break: phase.Break})
	}
	return p
}

func (r *scheduleRule) pair(s scene, a, b *Team) schedule.Pair {
	s.team, s.other = a, b
	near := s.Year().nearness(a, b)
	games := min(r.opponents[near](&s), maxSeasonGames)
	return schedule.Pair{Fixed: games >= 0, Games: max(games, 0), Weight: usualWeights[near]}
}

// draw makes a season's games, in the order of their days.
func (r *scheduleRule) draw(h *hearing, plan schedule.Plan) ([]Booking, error) {
	visits, _ := schedule.Draw(plan)
	var games []Booking
	for _, v := range visits {
		for i, day := range v.Days {
			teams := [2]TeamID{h.Teams[v.Away].ID, h.Teams[v.Home].ID}
			games = append(games, Booking{Teams: teams, Day: day, EndsSeries: i == len(v.Days)-1, Phase: r.phases[v.Phase].Name})
		}
	}
	slices.SortStableFunc(games, func(a, b Booking) int { return cmp.Compare(a.Day, b.Day) })
	if len(games) == 0 {
		return nil, errors.New("the rulebook's schedule gives these teams no games")
	}
	return games, nil
}

// weather gives each game its phase's time of year, or treats the season as six months from April.
func (r *scheduleRule) weather(games []Booking) {
	months := [6]game.TimeOfYear{game.Spring, game.Spring, game.Summer, game.Summer, game.Summer, game.Fall}
	for i, b := range games {
		games[i].TimeOfYear = months[len(months)*b.Day/(games[len(games)-1].Day+1)]
		if given := r.phases[phaseNamed(r.phases, b.Phase)].timeOfYear; given >= 0 {
			games[i].TimeOfYear = game.TimeOfYear(given)
		}
	}
}

// light decides which are night games, given the year that they make.
func (r *scheduleRule) light(s scene, y *Year, games []Booking) {
	for i, f := range y.Fixtures {
		s.team = f.Teams[1]
		at := s.in(f)
		f.Night = r.night(&at)
		games[i].Night = f.Night
	}
}

// audit complains of the first way, of each kind, that a schedule differs from the plan.
func (r *scheduleRule) audit(s scene, y *Year, plan schedule.Plan, complain func(*rules.Clause, string, ...any)) {
	said := map[string]bool{}
	expect := func(key string, t *Team, want int, which string, is func(*Fixture) bool) {
		got := 0
		for _, f := range y.FixturesOf(t) {
			got += truth(is(f))
		}
		if got != want && !said[key] && r.article.Get(key) != nil {
			said[key] = true
			complain(r.article.By(key), "%s have %d games%s, where the rulebook calls for %d", t, got, which, want)
		}
	}
	for i, t := range y.Teams {
		s.team = t
		expect("games", t, plan.Games, "", func(*Fixture) bool { return true })
		expect("home_games", t, r.homeGames(&s), " at home", func(f *Fixture) bool { return f.Teams[1] == t })
		for j, pair := range plan.Pairs[i] {
			if pair.Fixed {
				expect("opponents", t, pair.Games, fmt.Sprint(" against ", y.Teams[j]), func(f *Fixture) bool { return f.Opponent(t) == y.Teams[j] })
			}
		}
		for _, p := range r.phases {
			if p.games > 0 {
				expect("phases", t, p.games, " in the "+p.Name, func(f *Fixture) bool { return f.Phase == p.Name })
			}
		}
	}
}
