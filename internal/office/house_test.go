package office_test

import (
	"os"
	"slices"
	"strings"
	"testing"

	"groundrules/internal/baseball"
	"groundrules/internal/card"
	"groundrules/internal/office"
	"groundrules/internal/office/officetest"
)

// house is a league under one clause of the rule files in testdata, which are unlike any shipped league's.
type house struct {
	dealing
	race   race
	clause string
}

// underHouseRule runs a case in a league that has yet to open. The setting is a further clause's keys, in flow style.
func underHouseRule(t *testing.T, clause, setting string, divisions []int, try func(house)) {
	t.Run(clause, func(t *testing.T) {
		text, err := os.ReadFile("testdata/house-" + clause[1:2] + ".yaml")
		if err != nil {
			t.Fatal(err)
		}
		const start = "\n  - id: "
		parts := strings.Split(string(text), start)
		own := parts[slices.IndexFunc(parts, func(part string) bool { return strings.HasPrefix(part, clause) })]
		l := officetest.New(t, parts[0]+start+own+"\n  - {id: T-1, title: Setting, "+setting+"}\n", divisions...)
		try(house{dealing{l, l.Teams[0], l.Teams[1]}, race{l}, clause})
		if len(l.Snags) > 0 {
			t.Errorf("snags: %v", l.Snags)
		}
	})
}

const twelveGames = "office: {schedule: {games: 12}}"

func (h house) is(what string, got, want any) {
	h.T.Helper()
	h.race.is(what, got, want)
}

// typeIn enters a team's next game as a win with the given lines, and reports whether the clause flags it.
func (h house) typeIn(t *office.Team, lines ...office.Line) bool {
	h.T.Helper()
	f := t.Next()
	report := &office.Report{Fixture: f.ID}
	report.Result.Sheets[f.Side(t)] = office.Sheet{Runs: 1, Lines: lines}
	h.Must(report)
	return slices.ContainsFunc(f.Flags(), func(flag office.Flag) bool { return flag.Clause == h.clause })
}

func startingAt(p *office.Player, at baseball.Position) office.Line {
	return office.Line{Player: p.ID, Slot: 1, Started: true, Position: at}
}

func (h house) realBatting(p *office.Player, line card.BattingTotals) {
	h.Edit(p, func(c *card.Card) { c.Real.Batting = line })
}

// newYear concedes what is left of the year, and begins the next.
func (h house) newYear() {
	h.T.Helper()
	h.untilPeriod(office.Winter)
	h.Must(&office.NewYear{Cards: h.Year().CardsRef})
}

func pickOffer(from, to *office.Team, picks ...office.Pick) *office.Offer {
	return &office.Offer{From: from.ID, To: to.ID, Gives: office.Bundle{Picks: picks}}
}

func TestANameOnTheWrongSideOfOfficeIsPointedHome(t *testing.T) {
	const outside, under = "goes in the clause outside office", "goes in the clause under office"
	for keys, want := range map[string]string{
		"set: {waivers.days: 3}":                                                 under,
		"limits: [{at: demote, then: forbid}]":                                   under,
		"limits: [{at: start, then: forbid, if: times_sent_down > 3}]":           under,
		"office: {set: {injury.most_games.sturdy: 3}}":                           outside,
		"office: {limits: [{at: pinch_hit}]}":                                    outside,
		"office: {limits: [{at: play, if: inning < 7}]}":                         outside,
		"define: {big: real_ops > 900}, office: {limits: [{at: play, if: big}]}": outside,
		"office: {votes: {trade: {days: 2, hours: 48}}}":                         "days or hours",
	} {
		if _, err := (&officetest.Shelf{}).Rules("extends: advanced\nclauses: [{id: T-1, " + keys + "}]"); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s gave %v, want %q", keys, err, want)
		}
	}
}
