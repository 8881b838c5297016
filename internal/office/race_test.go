package office_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"groundrules/internal/office"
	"groundrules/internal/office/officetest"
)

// race is a league whose teams go by letters, from A, and whose results a test dictates.
type race struct{ *officetest.League }

// raceUnder is a rule file with one office section, written as a flow map without its braces.
func raceUnder(section string) string {
	return "extends: advanced\nclauses: [{id: R-1, office: {" + section + "}}]"
}

func newRace(t *testing.T, rulebook string, divisions ...int) race {
	t.Helper()
	return race{officetest.New(t, rulebook, divisions...)}
}

func (r race) club(letter byte) *office.Team { return r.Teams[letter-'A'] }

func (r race) letters(teams ...*office.Team) (text string) {
	for _, t := range teams {
		text += string(rune('A' + slices.IndexFunc(r.Teams, func(own *office.Team) bool { return t != nil && own.ID == t.ID })))
	}
	return text
}

// open schedules a game a day, such as "AB" for A at B.
func (r race) open(games string) {
	r.T.Helper()
	act := &office.OpenSeason{}
	for day, game := range strings.Fields(games) {
		act.Games = append(act.Games, office.Booking{Teams: [2]office.TeamID{r.club(game[0]).ID, r.club(game[1]).ID}, Day: day})
	}
	r.Force(act)
}

// season plays a season in which the first of each pair beats the second.
func (r race) season(games string) race {
	r.T.Helper()
	r.open(games)
	for _, f := range slices.Clone(r.Year().Fixtures) {
		r.give(f, f.Teams[0])
	}
	return r
}

// ladder plays a season in which each team beats all those after it.
func (r race) ladder(order string) race {
	r.T.Helper()
	var games []string
	for i := range order {
		for _, lower := range order[i+1:] {
			games = append(games, order[i:i+1]+string(lower))
		}
	}
	return r.season(strings.Join(games, " "))
}

func (r race) give(f *office.Fixture, winner *office.Team) {
	r.T.Helper()
	r.Force(&office.ForfeitGame{Fixture: f.ID, Team: f.Opponent(winner).ID})
}

// wins has each of some teams win its next game, in turn.
func (r race) wins(letters string) {
	r.T.Helper()
	for _, letter := range []byte(strings.ReplaceAll(letters, " ", "")) {
		next := r.club(letter).Next()
		if next == nil {
			r.T.Fatalf("%c have no game to win; the bracket is %s; snags: %v", letter, r.bracket(), r.Snags)
		}
		r.give(next, r.club(letter))
	}
}

// favourites has the team with home field win every game that is left.
func (r race) favourites() race {
	r.T.Helper()
	for f := r.Year().Next(); f != nil; f = r.Year().Next() {
		r.give(f, f.Series.Teams[0])
	}
	return r
}

// bracket is the rounds so far, such as "CF DE | AD BC", with home field first.
func (r race) bracket() string {
	var rounds []string
	for _, round := range r.Year().Rounds {
		var pairs []string
		for _, s := range round.Series {
			pairs = append(pairs, r.letters(s.Teams[:]...))
		}
		rounds = append(rounds, strings.Join(pairs, " "))
	}
	return strings.Join(rounds, " | ")
}

// order is a ranking, with whatever broke each tie.
func (r race) order(name string) string {
	var words []string
	for _, p := range r.Rank(name, r.Year(), r.Teams).Places {
		if words = append(words, r.letters(p.Team)); p.Tiebreak {
			words = append(words, "("+p.By+")")
		}
	}
	return strings.Join(words, " ")
}

// calendar is a team's games after the season: the days since its end, the host, and d or n.
func (r race) calendar(letter byte) string {
	var words []string
	last := 0
	for _, f := range r.Year().Fixtures {
		if f.Stage == office.Regular {
			last = f.Day
		} else if slices.Contains(f.Teams[:], r.club(letter)) {
			words = append(words, fmt.Sprint(f.Day-last, r.letters(f.Teams[1]), map[bool]string{false: "d", true: "n"}[f.Night]))
		}
	}
	return strings.Join(words, " ")
}

func (r race) is(what string, got, want any) {
	r.T.Helper()
	if fmt.Sprint(got) != fmt.Sprint(want) {
		r.T.Errorf("%s is %v, want %v", what, got, want)
	}
}

// minuted fails unless the ledger says something.
func (r race) minuted(phrase string) {
	r.T.Helper()
	if !slices.ContainsFunc(r.Ledger, func(e *office.Entry) bool { return strings.Contains(e.Minute.Text, phrase) }) {
		r.T.Errorf("the ledger never says %q", phrase)
	}
}

// survives fails if the office is stuck, or if the race is any different once the league is reopened.
func (r race) survives() {
	r.T.Helper()
	state := func(l *office.League) (text string) {
		y := l.Year()
		for _, f := range y.Fixtures {
			text += fmt.Sprintln(f.ID, f, f.Days, f.Number, f.Night, f.Phase, f.Winner(), f.Series.Winner())
		}
		return text + fmt.Sprint(y.Period, y.Seeds, y.Champion, y.RoundCount, l.Doubts(y), l.Rank("finish", y, y.Teams).Places)
	}
	r.is("the list of snags", r.Snags, []error{})
	again := r.Reopen()
	r.is("the reopened race", state(again), state(r.League.League))
	r.is("what the reopened office finds to do", len(again.Tick(r.Now, r.Dice)), 0)
}

func countGames(fixtures []*office.Fixture, is func(*office.Fixture) bool) int {
	return len(slices.DeleteFunc(slices.Clone(fixtures), func(f *office.Fixture) bool { return !is(f) }))
}

func TestATeamsDistanceFromThePlayoffsIsFromAPlaceThatItCouldTake(t *testing.T) {
	h := newHouse(t, `playoffs: {qualify: [{top: 1, of: division}]}`, 2, 2)
	h.race.open("AB CD")
	for i, wins := range []int{80, 90, 70, 69} {
		h.record(h.Teams[i], wins, 160-wins)
	}
	h.answers(nil, map[string]any{
		"team.in_playoff_place": false, "team.half_games_from_playoffs": 20,
		"other.in_playoff_place": true, "other.half_games_from_playoffs": -20,
	})
}
