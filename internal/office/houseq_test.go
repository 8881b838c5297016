package office_test

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"groundrules/internal/card"
	"groundrules/internal/office"
	"groundrules/internal/office/officetest"
)

func TestHouseRulesThatAskAboutGames(t *testing.T) {
	underHouseRule(t, "Bq-03", twelveGames, []int{2}, func(h house) {
		h.daily(8)
		p := h.ups(h.a, func(p *office.Player) bool { return p.Card.Role == card.Reliever })[0]
		for range 3 {
			h.is("a flag", h.typeIn(h.a, relieved(p, 1)), false)
		}
		verdict := h.Availability(p, nil).Relieve
		h.is("his bar, and the day that he is back", []any{verdict.Clause, verdict.Back.Day + 1}, []any{h.clause, 6})
	})
	underHouseRule(t, "Bq-07", twelveGames, []int{3}, func(h house) {
		h.race.open("AC AB AB")
		p := h.ups(h.b, isHitter)[0]
		h.Force(&office.Accept{Offer: h.Force(offerOf(h.downs(h.a, isHitter)[0], p)).No})
		h.is("barred against a third team", h.Availability(p, nil).Bat.Barred, false)
		h.is("what bars him against his old one", h.Availability(p, h.a.Fixtures[1]).Bat.Clause, h.clause)
	})
	underHouseRule(t, "Bq-25", twelveGames, []int{3}, func(h house) {
		h.race.open("AB AB AC")
		line := office.Line{Player: h.ups(h.a, isHitter)[0].ID}
		line.Batting.CS = 4
		h.typeIn(h.a, line)
		for i, want := range []int16{4, 0} {
			day, _ := h.Prepare(h.a.Fixtures[i+1], h.Now)
			last := len(day.Setup.Rules.Book.Counters) - 1
			h.is("each side's counter", []int16{day.Setup.Teams[0].Counters[last], day.Setup.Teams[1].Counters[last]}, []int16{want, 0})
		}
	})
	underHouseRule(t, "Bq-26", twelveGames, []int{3}, func(h house) {
		h.race.open("AB AB AC AB AB")
		p := h.ups(h.a, isPitcher)[0]
		for game := range 4 {
			line := relieved(p, 1)
			line.Pitching.HBP = 1
			h.typeIn(h.a, line)
			h.is("suspended", h.Suspension(p, nil).Left > 0, game == 3)
		}
	})
	underHouseRule(t, "Bq-30", twelveGames, []int{2}, func(h house) {
		h.PlayTo(office.Winter)
		said := entriesOfKind(h.League, "announce")
		leader, _ := h.Player(said[0].Minute.Players[0])
		games := countGames(h.Year().Fixtures, func(f *office.Fixture) bool {
			return slices.ContainsFunc(slices.Concat(f.Result.Sheets[0].Lines, f.Result.Sheets[1].Lines), func(l office.Line) bool { return l.Player == leader.ID && len(l.Counts) > 0 })
		})
		h.is("the first of three", []any{said[0].Minute.Text, len(said), games > 0}, []any{fmt.Sprintf("%s did it in %d games", leader, games), 3, true})
	})
}

func TestHouseRulesThatAskAboutTheLedger(t *testing.T) {
	underHouseRule(t, "Bq-18", twelveGames, []int{3}, func(h house) {
		offer := func(to *office.Team) *office.Offer { return offerOf(h.a.Roster[0], to.Roster[0]) }
		h.PassTo(noonOn(time.June, 6)) // a Sunday
		for range 3 {
			h.Must(offer(h.b))
		}
		h.Refuses(h.clause, offer(h.b))
		h.Must(offer(h.Teams[2]))
		h.PassTo(noonOn(time.June, 7))
		h.Must(offer(h.b))
	})
	underHouseRule(t, "Bq-29", twelveGames, []int{3}, func(h house) {
		managers := hireAll(h.League)
		h.race.open("AB AB AB AC")
		h.race.wins("AAB")
		h.Must(&office.Motion{Question: "Lunch?"})
		mustAs(h.League, managers[1], &office.Ballot{Motion: 1, Choice: office.No})
		mustAs(h.League, managers[2], &office.Ballot{Motion: 1, Choice: office.No})
		h.is("open, with two of three against", len(h.OpenMotions()), 1)
		mustAs(h.League, managers[0], &office.Ballot{Motion: 1, Choice: office.Yes})
		h.is("passed", h.Motions[0].Outcome.Passed, true)
	})
	h := newHouse(t, `schedule: {games: 12}, hooks: [{at: office_entry, when: "entry.kind == 'close_year'", each: 1..2, say: "{act.champion} won"}]`, 2)
	h.race.ladder("BA").favourites()
	h.race.minuted(h.b.Name + " won")
	h.is("how often it was said", len(entriesOfKind(h.League, "announce")), 2)
}

func TestTheManualsQueriesRun(t *testing.T) {
	text, err := os.ReadFile("../../docs/office/queries.md")
	if err != nil {
		t.Fatal(err)
	}
	_, clauses, _ := strings.Cut(string(text), "```yaml\n")
	clauses, _, _ = strings.Cut(clauses, "```")
	l := officetest.New(t, "extends: advanced\nclauses:\n- {id: H-1, office: {schedule: {games: 30}}}\n"+clauses, 4)
	l.PlayTo(office.Winter)
	race{l}.minuted("hit the most home runs")
	race{l}.is("the snags", len(l.Snags), 0)
	for _, clause := range l.Charter.Game.Book.Clauses {
		for _, example := range clause.OfficeExamples {
			race{l}.is("the fault in an example", office.TryExample(l.Charter.Game, clause, example), nil)
		}
	}
	_, table, _ := strings.Cut(string(text), "| Question | Formula |")
	table, _, _ = strings.Cut(table, "\n\n")
	var formulas []string
	for pair := range slices.Chunk(strings.Split(table, "`")[1:], 2) {
		formulas = append(formulas, pair[0])
	}
	for _, n := range written(t, formulas) {
		if _, err := l.Ask(n, l.Now, l.Teams[0], l.Teams[1], l.Teams[0].Roster[0]); err != nil {
			t.Error(err)
		}
	}
}

func TestTheComputerWeighsRostersByAShortlistThatIsUpToDate(t *testing.T) {
	underHouseRule(t, "Bq-12", twelveGames, []int{2}, func(h house) {
		h.race.open("AB AB")
		stars := h.ups(h.b, isHitter)[:5]
		for _, p := range stars {
			h.realBatting(p, card.BattingTotals{PA: 500, AB: 500, H: 400, HR: 300})
		}
		for range 2 {
			h.is("the strain of three stars", h.RosterStrain(h.a, stars[:3], h.Now), 0.0)
			h.is("of five", h.RosterStrain(h.a, stars, h.Now), 2.0)
		}
		h.realBatting(stars[0], card.BattingTotals{PA: 500, AB: 500})
		h.typeIn(h.a)
		h.is("once one of them is a star no more", h.RosterStrain(h.a, stars, h.Now), 1.0)
	})
}
