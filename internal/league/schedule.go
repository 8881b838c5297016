// Package league is what lies between games: the schedule, who can play, and the standings. It is pure, with no clock,
// dice or storage of its own.
package league

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"groundrules/internal/baseball"
	"groundrules/internal/card"
	"groundrules/internal/game"
)

// Fixture is one game on the schedule.
type Fixture struct {
	Day        int    // from 0, which is opening day
	Clubs      [2]int // by Side, as indexes into the set's clubs
	EndsSeries bool
	Night      bool
	TimeOfYear game.TimeOfYear
}

const (
	// The major leagues play 162 games in 186 days.
	usualGames, usualDays = 162, 186
	maxGames              = 1000

	firstNightGame, firstInterleagueGame = 1935, 1997
)

// Schedule is a set's season, in order of days: the real one if the set has it, and otherwise one drawn up, always the
// same. Then every club plays the set's number of games, half of them at home; where an odd number of clubs must play
// an odd number, one club is a game short. A set that doesn't give a number plays 162.
func Schedule(set *card.Set) ([]Fixture, error) {
	games := cmp.Or(set.Games, usualGames)
	if len(set.Clubs) < 2 {
		return nil, errors.New("a season needs a card set with at least two clubs")
	}
	if played := realSchedule(set); played != nil {
		return played, nil
	}
	if games < 1 || games > maxGames {
		return nil, fmt.Errorf("the card set's season is %d games long; it must be from 1 to %d", games, maxGames)
	}
	var fixtures []Fixture
	for _, circuit := range circuits(set) {
		rounds := intoRounds(pairOff(set.Clubs, circuit, games), len(set.Clubs))
		fixtures = append(fixtures, date(rounds, games*usualDays/usualGames)...)
	}
	slices.SortStableFunc(fixtures, func(a, b Fixture) int { return a.Day - b.Day })
	days := fixtures[len(fixtures)-1].Day + 1
	for i := range fixtures {
		f := &fixtures[i]
		f.TimeOfYear = timeOfYear(f.Day, days)
		f.Night = !f.EndsSeries && since(set, firstNightGame) // clubs play by day before they travel
	}
	return fixtures, nil
}

// since reports whether a set is from a year or later. An invented one is modern.
func since(set *card.Set, year int) bool { return set.Year == 0 || set.Year >= year }

// timeOfYear treats a season of any length as six months, from April to September.
func timeOfYear(day, days int) game.TimeOfYear {
	return [6]game.TimeOfYear{game.Spring, game.Spring, game.Summer, game.Summer, game.Summer, game.Fall}[6*day/days]
}

// circuits groups the clubs that play one another. Leagues keep apart unless that would leave a club with no opponent.
func circuits(set *card.Set) [][]int {
	leagues := group(set.Clubs, func(c *card.Club) string { return c.League })
	if since(set, firstInterleagueGame) || slices.ContainsFunc(leagues, func(clubs []int) bool { return len(clubs) == 1 }) {
		return [][]int{slices.Concat(leagues...)}
	}
	return leagues
}

// group gathers the indexes of the clubs that share a key, in order of first appearance.
func group[K comparable](clubs []*card.Club, key func(*card.Club) K) [][]int {
	var groups [][]int
	for i, club := range clubs {
		at := slices.IndexFunc(groups, func(g []int) bool { return key(clubs[g[0]]) == key(club) })
		if at < 0 {
			at, groups = len(groups), append(groups, nil)
		}
		groups[at] = append(groups[at], i)
	}
	return groups
}

// round is series that can be played at the same time.
type round []series

func (r round) days() int {
	return slices.MaxFunc(r, func(a, b series) int { return a.games - b.games }).games
}

// intoRounds fills each round with the earliest series whose clubs are both free.
func intoRounds(waiting []series, clubs int) []round {
	var rounds []round
	for len(waiting) > 0 {
		var next round
		var later []series
		busy := make([]bool, clubs)
		for _, s := range waiting {
			if busy[s.away] || busy[s.home] {
				later = append(later, s)
				continue
			}
			busy[s.away], busy[s.home] = true, true
			next = append(next, s)
		}
		rounds, waiting = append(rounds, next), later
	}
	return rounds
}

// date lays rounds end to end, and shares out among them the days that are to spare.
func date(rounds []round, days int) []Fixture {
	spare := days
	for _, r := range rounds {
		spare -= r.days()
	}
	spare = max(spare, 0)
	var fixtures []Fixture
	day := 0
	for i, r := range rounds {
		off := spare*(i+1)/len(rounds) - spare*i/len(rounds)
		for j, s := range r {
			first := day + j%2*off // half the clubs take their day off before the series, and half after
			for n := range s.games {
				fixtures = append(fixtures, Fixture{
					Day: first + n, Clubs: [2]int{baseball.Away: s.away, baseball.Home: s.home}, EndsSeries: n == s.games-1,
				})
			}
		}
		day += r.days() + off
	}
	return fixtures
}
