package report

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"groundrules/internal/card"
	"groundrules/internal/office"
)

// The reports on who can play.
var (
	Availability = newReport("availability", "Who can play", "Who can play in each team's next game, and why not. For one team it lists everyone, with the recent rotation.", Nothing, availability)
	Injuries     = newReport("injuries", "Injuries", "Who is hurt or suspended now, and every injury from the year's games.", Nothing, injuries)
)

const noGameNext = "Nobody has a game to play. This fills in once the season opens."

// Readiness is a player's availability in a word, with the reason that matters most.
type Readiness struct {
	office.Verdict
	Player *office.Player
	Word   string
	Tone   Tone
	// Starts, Relieves and Bats are the jobs on his card that he is active and free to do.
	Minors, Starts, Relieves, Bats bool
}

// Readinesses are those of a team's carded players for its next game: pitchers, then hitters, then the minors.
func Readinesses(l *office.League, t *office.Team) []Readiness {
	next := t.Next()
	if next == nil {
		return nil
	}
	var all []Readiness
	active := l.Active(t, next)
	for _, p := range t.Roster {
		switch {
		case p.Card == nil:
		case slices.Contains(active, p) || l.Injury(p, next).Left > 0:
			all = append(all, ReadinessOf(l, p))
		default:
			all = append(all, Readiness{Player: p, Word: "Minors", Tone: Faint, Minors: true})
		}
	}
	slices.SortStableFunc(all, func(a, b Readiness) int {
		return cmp.Or(a.group()-b.group(), cmp.Compare(a.Player.Card.Surname, b.Player.Card.Surname))
	})
	return all
}

func (r Readiness) group() int {
	const hitters, minors = 10, 20
	group := int(r.Player.Card.Role)
	if !r.Player.Card.Pitches() {
		group = hitters
	}
	if r.Minors {
		group += minors
	}
	return group
}

// ReadinessOf is that of a carded player for his team's next game.
func ReadinessOf(l *office.League, p *office.Player) Readiness {
	a := l.Availability(p, nil)
	r := Readiness{Player: p, Word: "Ready", Tone: Good, Minors: a.Minors}
	var free []string
	jobs, barred := 0, 0
	for _, job := range []struct {
		name    string
		rated   bool
		verdict office.Verdict
	}{{"start", p.Card.Role.Starts(), a.Start}, {"relieve", p.Card.Role.Relieves(), a.Relieve}, {"bat", p.Card.Hits, a.Bat}} {
		switch {
		case !job.rated:
			continue
		case job.verdict.Reason == "":
			free = append(free, job.name)
		case job.verdict.Barred:
			barred++
		}
		if jobs++; r.Reason == "" || job.verdict.Barred && !r.Barred {
			r.Verdict = job.verdict
		}
	}
	does := func(job string) bool { return !r.Minors && slices.Contains(free, job) }
	r.Starts, r.Relieves, r.Bats = does("start"), does("relieve"), does("bat")
	switch {
	case r.Reason == "" && r.Minors:
		r.Word, r.Tone = "Minors", Faint
	case r.Reason == "":
	case barred == jobs:
		r.Word, r.Tone = "Out", Bad
	case len(free) > 0:
		r.Word, r.Tone = "Can "+strings.Join(free, " or "), Caution
	case r.Tired:
		r.Word, r.Tone = "Tired", Caution
	default:
		r.Word, r.Tone = "At a price", Caution
	}
	return r
}

func (r Readiness) cells() []Cell {
	return []Cell{player(r.Player), text(r.Word).toned(r.Tone), backIn(r.Back), text(r.Reason), clause(r.Clause)}
}

func backIn(f *office.Fixture) Cell {
	if f == nil {
		return Cell{}
	}
	c := date(f.Date)
	c.Link = fixture("", f).Link
	return c
}

func availability(q Query) []Table {
	if q.Team == nil {
		t := newTable("Out or limited", "Everyone is ready. Choose a team to see all its players.", "Team", "Player", "status:Next game", "Back", "Why", "Clause")
		for _, club := range q.League.Teams {
			for _, r := range Readinesses(q.League, club) {
				if r.Reason != "" {
					t.add(append([]Cell{teamID(club)}, r.cells()...)...)
				}
			}
		}
		if q.League.Year().Next() == nil {
			t.Empty = noGameNext
		}
		return []Table{t}
	}
	t := newTable("Players", "They have no game to play. This fills in once one is scheduled.", "Player", "Role", "status:Next game", "Back", "Why", "Clause")
	for _, r := range Readinesses(q.League, q.Team) {
		t.add(slices.Insert(r.cells(), 1, text(card.RoleNames[r.Player.Card.Role]))...)
	}
	if next := q.Team.Next(); next != nil {
		t.Title = "For " + next.String()
	}
	return []Table{t, RecentPitching(q.League, q.Team)}
}

// RecentPitching is who pitched in a team's latest games, with the latest first.
func RecentPitching(l *office.League, club *office.Team) Table {
	const games = 6
	t := newTable("Recent rotation", "They have not played yet.", "Date", "Against", "Starter", "IP", "Bullpen")
	for _, f := range slices.Backward(l.LatestGames(club, games)) {
		starter, outs, bullpen := Cell{}, Cell{}, []string{}
		for _, line := range f.Result.Sheets[f.Side(club)].Lines {
			switch p, _ := l.Player(line.Player); { // the office has checked it
			case line.Pitching.GS > 0:
				starter, outs = player(p), innings(line.Pitching.Outs)
			case line.Pitching.G > 0:
				bullpen = append(bullpen, p.Name+" "+line.Pitching.Innings())
			}
		}
		t.add(backIn(f), teamID(f.Opponent(club)), starter, outs, text(strings.Join(bullpen, ", ")))
	}
	return t
}

// RecentStarters are the starting pitchers of a team's latest games, with the latest first.
func RecentStarters(l *office.League, club *office.Team) []*office.Player {
	const games = 5
	var starters []*office.Player
	for _, f := range slices.Backward(l.LatestGames(club, games)) {
		for _, line := range f.Result.Sheets[f.Side(club)].Lines {
			if p, _ := l.Player(line.Player); line.Pitching.GS > 0 { // the office has checked it
				starters = append(starters, p)
			}
		}
	}
	return starters
}

// CardInShort tells one of a person's cards from another.
func CardInShort(c *card.Card) string {
	if c.Pitches() {
		return fmt.Sprintf("%s: %s innings", c.ID, innings(c.Real.Pitching.Outs).Text)
	}
	return fmt.Sprintf("%s: %d at-bats", c.ID, c.Real.Batting.AB)
}

func (q Query) takesIn(t *office.Team, p *office.Player) bool {
	return (q.Team == nil || q.Team == t) && (q.Player == nil || q.Player == p)
}

func injuries(q Query) []Table {
	l := q.League
	now := newTable("Out now", "Nobody is hurt or suspended.", "Player", "Team", "Cause", "left:To go", "Back", "Since", "Clause")
	for _, club := range l.Teams {
		for _, p := range club.Roster {
			if !q.takesIn(club, p) || q.Year != l.Year() {
				continue
			}
			for i, a := range []office.Absence{l.Injury(p, nil), l.Suspension(p, nil)} {
				if a.Left == 0 {
					continue
				}
				cause := []string{"Hurt", "Suspended"}[i]
				if a.Only != "" && p.Card != nil && p.Card.Hits && p.Card.Pitches() {
					cause += " for " + string(a.Only)
				}
				cause = strings.TrimSuffix(cause+": "+a.Reason, ": ")
				now.add(player(p), teamID(club), text(cause).toned(Bad), figure(a.Clock.Count(a.Left), float64(a.Left)), backIn(a.Back), backIn(a.Since), clause(a.Clause))
			}
		}
	}
	return []Table{now, injuryLog(q)}
}

func injuryLog(q Query) Table {
	t := newTable(fmt.Sprint("Hurt in ", q.Year.Number), "No game has cost anyone time.", "Player", "Team", "Date", "Length", "Clause")
	for _, f := range slices.Backward(q.Year.Fixtures) {
		for side := 0; side < len(f.Teams) && f.Result != nil; side++ {
			lines := f.Result.Sheets[side].Lines
			for i := range lines {
				hurt := lines[i].Injury
				if length := max(hurt.Batting, hurt.Pitching); length > 0 {
					if p, _ := q.League.Player(lines[i].Player); q.takesIn(f.Teams[side], p) { // the office has checked it
						t.add(player(p), teamID(f.Teams[side]), backIn(f), figure(hurt.Clock.Count(length), float64(length)), clause(hurt.Clause))
					}
				}
			}
		}
	}
	return t
}
