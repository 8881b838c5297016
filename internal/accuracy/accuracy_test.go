package accuracy

import (
	"encoding/json"
	"errors"
	"math"
	"slices"
	"strings"
	"testing"

	"groundrules/internal/card"
	"groundrules/internal/cardmaker"
	"groundrules/internal/scoring"
	"groundrules/internal/sim"
	"groundrules/internal/systems"
)

// faceOf is filled with one outcome, but for a cell of each of the others.
func faceOf(fill card.Outcome, outcomes ...card.Outcome) *card.Face {
	face := &card.Face{}
	for side := range face.Against {
		for column := range face.Against[side] {
			for row := range face.Against[side][column] {
				face.Against[side][column][row].Result.Outcome = fill
			}
		}
	}
	for row, outcome := range outcomes {
		face.Against[card.Left][0][row].Result.Outcome = outcome
	}
	return face
}

// halfSeason is ten replays of 81 games, with figures that can be checked by hand.
func halfSeason(sacFlies int) *Report {
	line := card.BattingTotals{PA: 200, AB: 180, H: 45, HR: 5, BB: 20, SO: 4, R: 324, SF: sacFlies}
	pitched := card.PitchingTotals{Outs: 150, BF: 200, H: 40, BB: 20, SO: 120, GS: 81}
	set := &card.Set{Name: "Half a season", System: card.ThreeD6, Games: 81, Real: card.Totals{Batting: line, Pitching: pitched}, Cards: []*card.Card{
		{ID: "contact", Name: "Cal Contact", Hits: true, Batting: faceOf(card.Popout, card.Walk), Real: card.Totals{Batting: line}},
		{ID: "spare", Name: "Sam Spare", Hits: true, Batting: faceOf(card.Popout, card.Strikeout), Real: card.Totals{
			Batting: card.BattingTotals{PA: 199, AB: 199, SO: 4},
		}},
		{ID: "smoke", Name: "Joe Smoke", Role: card.Reliever, Pitching: faceOf(card.Strikeout, card.Walk), Real: card.Totals{Pitching: pitched}},
	}}
	replayed := scoring.BattingTotals{PA: 2200, AB: 1980, H: 495, HR: 55, BB: 220, SO: 220, SF: 20}
	league := replayed
	league.R = 3321
	return Compare(set, &sim.Result{
		Games: 405, League: sim.League{BattingTotals: league},
		Batters: []sim.Batter{
			{ID: "spare", BattingTotals: scoring.BattingTotals{PA: 2000, AB: 2000, SO: 200}}, {ID: "contact", BattingTotals: replayed},
			{ID: "smoke", BattingTotals: replayed},
		},
		Pitchers: []sim.Pitcher{{ID: "smoke", PitchingTotals: scoring.PitchingTotals{Outs: 1500, BF: 2000, H: 420, BB: 196, SO: 1000}}},
	}, 10)
}

func TestMissesAreAveragedOverTheRegularsOfAShortSeason(t *testing.T) {
	r := halfSeason(0)
	want := []Miss{{Name: "ops"}, {Name: "pa", Mean: 0.1}, {Name: "h_rate", Mean: 0.01}, {Name: "bb_rate", Mean: 0.002}, {Name: "bf"}}
	if !slices.EqualFunc(r.Misses, want, func(a, b Miss) bool { return a.Name == b.Name && a.Players == 1 && math.Abs(a.Mean-b.Mean) < 1e-9 }) {
		t.Errorf("the misses are %+v", r.Misses)
	}
	if luck := r.Misses[2].Luck; math.Abs(luck-0.00727) > 1e-5 {
		t.Errorf("luck in 420 hits of 2,000 is %.5f", luck)
	}
	if runs := r.LeagueTable().Rows[0].Cells; !slices.Equal(runs, []string{"Runs a game", "4.00", "4.10", "+2.5%"}) {
		t.Errorf("the league's first row is %q", runs)
	}
	if len(r.Batters) != 2 || r.Batters[0].ID != "contact" || strings.Contains(r.Text(), "Steals") {
		t.Errorf("want the two hitters by playing time, and nothing that wasn't kept:\n%s", r.Text())
	}
}

func TestSacrificeFliesCountOnlyWhereTheyWereKept(t *testing.T) {
	if without, with := halfSeason(0).Batters[0].Replay["obp"], halfSeason(1).Batters[0].Replay["obp"]; without != 715.0/2200 || with != 715.0/2220 {
		t.Errorf("on-base percentage is %.4f without them and %.4f with", without, with)
	}
}

func TestOnlyACardThatCanGoNoFurtherIsOutOfReach(t *testing.T) {
	r := halfSeason(0)
	for _, p := range slices.Concat(r.Batters, r.Pitchers) {
		if want := map[string][]string{"contact": {"so_rate"}, "smoke": {"so_rate"}}[p.ID]; !slices.Equal(p.OutOfReach, want) {
			t.Errorf("%s is out of reach in %v", p.Name, p.OutOfReach)
		}
	}
	if row := r.ReachTables()[0].Rows[0].Cells; !slices.Equal(row, []string{"Cal Contact, strikeouts", "4", "20"}) {
		t.Errorf("his row is %q", row)
	}
}

func TestBothGamesAreReportedWithEveryPointOnItsPlot(t *testing.T) {
	for _, rulebook := range []string{systems.Default, "d20"} {
		rules, err := systems.Load(rulebook)
		if err != nil {
			t.Fatal(err)
		}
		r, err := Measure(t.Context(), sim.Options{Rules: rules, Set: cardmaker.Invented(rules.Book.System), Seasons: 1})
		if err != nil {
			t.Fatal(err)
		}
		if _, err := json.Marshal(r); err != nil || len(r.Plots()) != 9 {
			t.Errorf("%s: %d plots, and JSON gives %v", rulebook, len(r.Plots()), err)
		}
		// One season's miss is nearly all luck.
		if m := r.Misses[0]; m.Mean < 0.75*m.Luck || m.Mean > 1.5*m.Luck {
			t.Errorf("%s: OPS missed by %.4f, and luck is %.4f", rulebook, m.Mean, m.Luck)
		}
		for _, plot := range append(r.Plots(), halfSeason(0).Plots()...) {
			if i := slices.IndexFunc(plot.Points, func(p Point) bool { return !(min(p.Real, p.Replay) >= 0 && max(p.Real, p.Replay) <= 1) }); i >= 0 {
				t.Errorf("%s: %+v is off the plot", plot.Title, plot.Points[i])
			}
		}
	}
}

func TestCardsWithoutStatisticsAreRefused(t *testing.T) {
	if _, err := Measure(t.Context(), sim.Options{Set: &card.Set{Cards: []*card.Card{{Hits: true}}}, Seasons: 1}); !errors.Is(err, ErrNoSeason) {
		t.Errorf("got %v", err)
	}
}
