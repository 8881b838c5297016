package league

import (
	"cmp"
	"slices"
	"strings"

	"groundrules/internal/card"
)

// Record is how a club has done.
type Record struct {
	Wins        int64 `json:"w"`
	Losses      int64 `json:"l"`
	Ties        int64 `json:"t,omitempty"`
	Runs        int64 `json:"r"`
	RunsAllowed int64 `json:"ra"`
}

// Merge adds another record.
func (r *Record) Merge(other Record) {
	r.Wins += other.Wins
	r.Losses += other.Losses
	r.Ties += other.Ties
	r.Runs += other.Runs
	r.RunsAllowed += other.RunsAllowed
}

func (r *Record) addGame(runs, allowed int) {
	r.Runs += int64(runs)
	r.RunsAllowed += int64(allowed)
	switch {
	case runs > allowed:
		r.Wins++
	case runs < allowed:
		r.Losses++
	default:
		r.Ties++
	}
}

// Percentage is the share of its games that the club has won, leaving ties out: a half, before it has won or lost.
func (r Record) Percentage() float64 {
	if r.Wins+r.Losses == 0 {
		return 0.5
	}
	return float64(r.Wins) / float64(r.Wins+r.Losses)
}

// Division is one table of the standings, best club first. A league without divisions is one table.
type Division struct {
	League, Name string
	Places       []Place
}

// Place is a club's line in the standings.
type Place struct {
	Club *card.Club
	Record
	GamesBehind float64
}

// Standings ranks clubs, whose records are in the same order, by percentage and then by their margin of runs.
func Standings(clubs []*card.Club, records []Record) []Division {
	var divisions []Division
	for _, members := range group(clubs, func(c *card.Club) [2]string { return [2]string{c.League, c.Division} }) {
		d := Division{League: clubs[members[0]].League, Name: clubs[members[0]].Division}
		for _, i := range members {
			d.Places = append(d.Places, Place{Club: clubs[i], Record: records[i]})
		}
		d.rank()
		divisions = append(divisions, d)
	}
	slices.SortStableFunc(divisions, func(a, b Division) int { return strings.Compare(a.League, b.League) })
	return divisions
}

func (d *Division) rank() {
	slices.SortStableFunc(d.Places, func(a, b Place) int {
		return cmp.Or(cmp.Compare(b.Percentage(), a.Percentage()), cmp.Compare(b.Runs-b.RunsAllowed, a.Runs-a.RunsAllowed))
	})
	first := d.Places[0]
	for i := range d.Places {
		p := &d.Places[i]
		p.GamesBehind = float64(first.Wins-p.Wins+p.Losses-first.Losses) / 2
	}
}
