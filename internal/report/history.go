package report

import (
	"fmt"
	"slices"
	"strconv"

	"groundrules/internal/office"
	"groundrules/internal/one"
)

// History is the league's years, or one team's.
var History = newReport("history", "History", "Each year's champion and each team's record over all years, or one team's years.", Nothing, func(q Query) []Table {
	if q.Team != nil {
		return []Table{teamHistory(q)}
	}
	return []Table{champions(q), allTime(q)}
})

const noHistoryYet = "History begins with the first game."

func champions(q Query) Table {
	t := newTable("Champions", "The first champion appears here when the year's last game is played.", "Year", "Champion", "Record", "best:Best record", "best_record:Record", "Cards")
	for _, y := range slices.Backward(q.League.History()) {
		if y.Champion == nil {
			continue
		}
		best := slices.MaxFunc(q.League.TeamsIn(y), func(a, b *office.Team) int {
			return y.Record(a).Wins - y.Record(a).Losses - y.Record(b).Wins + y.Record(b).Losses
		})
		t.add(count(y.Number), team(y.Champion), wonAndLost(y.Record(y.Champion)), team(best), wonAndLost(y.Record(best)), text(y.Cards.Name))
	}
	return t
}

func wonAndLost(r office.Record) Cell { return text(fmt.Sprintf("%d–%d", r.Wins, r.Losses)) }

func allTime(q Query) Table {
	t := newTable("All years", noHistoryYet, "Team", "Years", "W", "L", "PCT", "Playoffs", "Titles")
	for _, club := range q.League.Teams {
		var years, wins, losses, playoffs, titles int
		for _, y := range q.League.History() {
			if r, finish := y.Record(club), y.Finish(club); r.Wins+r.Losses > 0 {
				years, wins, losses = years+1, wins+r.Wins, losses+r.Losses
				playoffs, titles = playoffs+one.If(finish.Qualified), titles+one.If(y.Champion == club)
			}
		}
		if years > 0 {
			t.add(team(club), count(years), count(wins), count(losses), decimal(ratio(int64(wins), int64(wins+losses)), 3), count(playoffs), count(titles))
		}
	}
	t.sortBy("pct")
	return t
}

func teamHistory(q Query) Table {
	t := newTable("Year by year", noHistoryYet, "Year", "W", "L", "PCT", "R", "RA", "Finish")
	for _, y := range slices.Backward(q.League.History()) {
		r, finish := y.Record(q.Team), y.Finish(q.Team)
		ending := ""
		switch {
		case r.Wins+r.Losses == 0:
			continue
		case y.Champion == q.Team:
			ending = "Champions"
		case y.Ending(q.Team) == office.RunnerUp:
			ending = "Lost in the final"
		case y.Ending(q.Team) == office.MadePlayoffs:
			ending = "Lost in the playoffs"
		case finish.Qualified && finish.Eliminated:
			ending = "Lost in round " + strconv.Itoa(finish.Round)
		case finish.Qualified:
			ending = "In the playoffs"
		}
		t.add(count(y.Number), count(r.Wins), count(r.Losses), decimal(r.Percentage(), 3), count(r.Runs), count(r.RunsAllowed), text(ending))
	}
	return t
}
