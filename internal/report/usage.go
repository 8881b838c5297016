package report

import (
	"cmp"
	"fmt"
	"slices"

	"groundrules/internal/office"
)

// The reports on limits, and on games that broke them.
var (
	Usage = newReport("usage", "Usage", "What each player has used of the rulebook's quotas, what is left, and where his pace leads.", Nothing, usage)
	Flags = newReport("flags", "Flagged games", "The year's games that are disputed, forfeited, provisional or against a rule, and those voided or corrected.", Nothing, flaggedGames)
)

// Gauge is a player's or a team's standing against one quota.
type Gauge struct {
	office.Usage
	Team   *office.Team
	Player *office.Player // nil for a team's own
}

// Heading names its quota.
func (g Gauge) Heading() string { return fmt.Sprintf("Limit on %s, in %s", g.Title, g.Per) }

// Outlook is how it stands, in a word or two.
func (g Gauge) Outlook() Cell {
	switch {
	case g.Left() < 0:
		return text("Over").toned(Bad)
	case g.Left() == 0:
		return text("Used up").toned(Bad)
	case g.Pace > g.Max:
		return text("Ahead of pace").toned(Caution)
	case g.Pace < g.Min && g.Used > 0:
		return text("Behind pace").toned(Caution)
	}
	return text("Within").toned(Good)
}

// Gauges are a team's, quota by quota, with the largest allowance first.
func Gauges(l *office.League, t *office.Team) [][]Gauge {
	var all []Gauge
	for _, u := range l.TeamUsage(t) {
		all = append(all, Gauge{Usage: u, Team: t})
	}
	for _, p := range t.Roster {
		all = append(all, GaugesOf(l, p)...)
	}
	var groups [][]Gauge
	for _, g := range all {
		i := slices.IndexFunc(groups, func(group []Gauge) bool { return group[0].Quota == g.Quota })
		if i < 0 {
			i, groups = len(groups), append(groups, nil)
		}
		groups[i] = append(groups[i], g)
	}
	for _, group := range groups {
		slices.SortStableFunc(group, func(a, b Gauge) int { return cmp.Or(b.Max-a.Max, b.Used-a.Used) })
	}
	return groups
}

// GaugesOf are one player's.
func GaugesOf(l *office.League, p *office.Player) (all []Gauge) {
	for _, u := range l.AllUsage(p) {
		all = append(all, Gauge{u, p.Team, p})
	}
	return all
}

// NoQuotas says why there are no gauges.
func NoQuotas(l *office.League) string {
	if l.Charter.HasQuotas() {
		return "No quota applies just now. This fills in once the season opens."
	}
	return "This rulebook puts no limit on playing time. A clause can add one under office: quotas."
}

func (g Gauge) amount(n int) Cell {
	if g.Innings {
		return innings(n)
	}
	return count(n)
}

func usage(q Query) []Table {
	if q.Year != q.League.Year() {
		return []Table{newTable("Usage", "Usage is kept for the current year. Batting and Pitching have past years' totals.")}
	}
	var tables []Table
	places := map[string]int{}
	for _, t := range q.League.Teams {
		if q.Team != nil && q.Team != t || q.Player != nil && q.Player.Team != t {
			continue
		}
		for _, g := range slices.Concat(Gauges(q.League, t)...) {
			if !q.takesIn(t, g.Player) {
				continue
			}
			if _, known := places[g.Quota]; !known {
				places[g.Quota] = len(tables)
				tables = append(tables, newTable(g.Heading(), "", "Player", "Team", "Used", "Allowed", "Left", "pace:On pace for", "Least", "Outlook", "Clause"))
			}
			allowed, left, least := g.amount(g.Max), g.amount(g.Left()), Cell{}
			if g.Max == office.Unlimited {
				allowed, left = Cell{}, Cell{}
			}
			if g.Min > 0 {
				least = g.amount(g.Min)
			}
			tables[places[g.Quota]].add(player(g.Player), teamID(t), g.amount(g.Used), allowed, left, g.amount(g.Pace), least, g.Outlook(), clause(g.Clause))
		}
	}
	if tables == nil {
		return []Table{newTable("Usage", NoQuotas(q.League))}
	}
	return tables
}

// FlagStatus is what has come of a flag.
func FlagStatus(f office.Flag) Cell {
	switch {
	case f.Closed != nil && f.Closed.Kind() == "review":
		return text("Lifted").toned(Faint)
	case f.Closed != nil:
		return text("Settled").toned(Faint)
	case f.Then == office.Forfeit:
		return text("Forfeit").toned(Bad)
	case f.Then == office.Dispute:
		return text("In dispute").toned(Bad)
	}
	return text("Noted").toned(Caution)
}

// ScoreOf is a result's score, visitors first.
func ScoreOf(f *office.Fixture, r *office.Result) string {
	if r.Source == office.Unplayed {
		return "a forfeit"
	}
	return fmt.Sprintf("%s %d, %s %d", f.Teams[0].ID, r.Sheets[0].Runs, f.Teams[1].ID, r.Sheets[1].Runs)
}

// ChangeOf says how a result came to be set aside.
func ChangeOf(old office.Voided) string {
	if _, voided := old.By.Act.(*office.Void); voided {
		return "Voided"
	}
	return "Corrected"
}

func flaggedGames(q Query) []Table {
	flags := newTable("Flags", "No game has broken a rule.", "Game", "Status", "team:At fault", "Why", "Clause")
	voided := newTable("Voided and corrected", "No result has been changed.", "Game", "Was", "Change", "When", "By", "Why")
	for _, f := range slices.Backward(q.Year.Fixtures) {
		if q.Team != nil && !slices.Contains(f.Teams[:], q.Team) || len(f.Flags())+len(f.Voided) == 0 && f.Result == nil {
			continue
		}
		game := func() Cell { return fixture(f.String(), f) }
		for _, flag := range f.Flags() {
			if t, _ := q.League.Team(flag.Team); q.Player == nil || q.Player.ID == flag.Player { // the office wrote it
				flags.add(game(), FlagStatus(flag), teamID(t), text(flag.Reason), clause(flag.Clause))
			}
		}
		if ruling := f.ForfeitRuling(); ruling != nil {
			flags.add(game(), text("Forfeit").toned(Bad), teamID(f.Forfeiter()), text(ruling.Why), Cell{})
		}
		if f.Result != nil && f.Result.Provisional() {
			flags.add(game(), text("Provisional").toned(Caution), Cell{}, text(f.Result.Imbalances[0]), Cell{})
		}
		for _, old := range f.Voided {
			voided.add(game(), text(ScoreOf(f, old.Result)), text(ChangeOf(old)), date(old.By.At), text(old.By.By.Name), text(old.By.Why))
		}
	}
	return []Table{flags, voided}
}
