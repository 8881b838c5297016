package rehearsal

import (
	"encoding/json"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"groundrules/internal/accuracy"
	"groundrules/internal/card"
	"groundrules/internal/lahman"
	"groundrules/internal/sim"
	"groundrules/internal/systems"
)

// figure is a statistic, and how far a replay may miss it: by a difference, or else by a share of the real figure.
type figure struct {
	name         string
	of           func(counts) float64
	under, over  float64
	isDifference bool
}

func difference(name string, most float64, of func(counts) float64) figure {
	return figure{name, of, -most, most, true}
}

func share(name string, most float64, of func(counts) float64) figure {
	return figure{name, of, -most, most, false}
}

func perGame(column string) func(counts) float64 {
	return func(c counts) float64 { return c[column] / c["G"] }
}

func perPA(column string) func(counts) float64 {
	return func(c counts) float64 { return c[column] / (c["AB"] + c["BB"] + c["HBP"] + c["SH"] + c["SF"]) }
}

func onBase(c counts) float64 {
	return (c["H"] + c["BB"] + c["HBP"]) / (c["AB"] + c["BB"] + c["HBP"] + c["SF"])
}

func slugging(c counts) float64 { return (c["H"] + c["2B"] + 2*c["3B"] + 3*c["HR"]) / c["AB"] }

var threeD6Figures = []figure{
	share("R/G", 0.015, perGame("R")),
	difference("AVG", 0.004, func(c counts) float64 { return c["H"] / c["AB"] }),
	difference("OBP", 0.004, onBase),
	difference("SLG", 0.008, slugging),
	difference("SO/PA", 0.007, perPA("SO")),
	difference("BB/PA", 0.004, perPA("BB")),
	share("HR/PA", 0.05, perPA("HR")),
	share("HR/G", 0.05, perGame("HR")),
	share("SB/G", 0.2, perGame("SB")),
	share("E/G", 0.2, perGame("E")),
	share("GIDP/G", 0.2, perGame("GIDP")),
	difference("CG/GS", 0.08, func(c counts) float64 { return c["CG"] / c["GS"] }),
}

// The d20 game has no errors or wild pitches, so it scores less.
var d20Figures = []figure{
	{name: "R/G", of: perGame("R"), under: -0.15, over: 0.02}, difference("OBP", 0.006, onBase), difference("SLG", 0.012, slugging),
}

func (f figure) format(miss float64) string {
	if f.isDifference {
		return fmt.Sprintf("%s %+.4f", f.name, miss)
	}
	return fmt.Sprintf("%s %+.1f%%", f.name, 100*miss)
}

func TestThreeD6CardsReplayTheirSeason(t *testing.T) {
	years := []int{1927, 1968, 1977, 1998, 2025}
	if asked := os.Getenv("GROUNDRULES_YEARS"); asked != "" {
		if err := json.Unmarshal([]byte("["+asked+"]"), &years); err != nil {
			t.Fatalf("GROUNDRULES_YEARS: %v", err)
		}
	} else if os.Getenv("GROUNDRULES_EVERY_YEAR") != "" {
		years = nil
		for year := 1920; year <= 2025; year++ {
			years = append(years, year)
		}
	}
	checkYears(t, card.ThreeD6, systems.Default, years, threeD6Figures)
}

func TestD20CardsReplayTheirSeason(t *testing.T) {
	checkYears(t, card.D20, "d20", []int{1977, 1998, 2025}, d20Figures)
}

func checkYears(t *testing.T, system card.System, rulebook string, years []int, figures []figure) {
	folder := os.Getenv("GROUNDRULES_TESTDATA")
	if folder == "" {
		t.Skip("GROUNDRULES_TESTDATA is unset, so there is no Lahman database to read")
	}
	path := filepath.Join(folder, "lahman-1871-2025.zip")
	actual, worst, worstYear := books(t, path), make([]float64, len(figures)), make([]int, len(figures))
	for _, year := range years {
		t.Run(strconv.Itoa(year), func(t *testing.T) {
			for i, miss := range compare(t, figures, replay(t, path, year, system, rulebook), actual[year]) {
				if math.Abs(miss) > math.Abs(worst[i]) {
					worst[i], worstYear[i] = miss, year
				}
			}
		})
	}
	for i, f := range figures {
		t.Logf("worst: %s in %d", f.format(worst[i]), worstYear[i])
	}
}

// compare returns each figure's miss, which is 0 if the books don't have it.
func compare(t *testing.T, figures []figure, played, actual counts) []float64 {
	if actual["SF"] == 0 { // they were bunts or at-bats then, so neither side's OBP has them
		played["SH"], played["SF"] = played["SH"]+played["SF"], 0
	}
	misses := make([]float64, len(figures))
	var report []string
	for i, f := range figures {
		got, want := f.of(played), f.of(actual)
		if want == 0 {
			continue
		}
		if misses[i] = got - want; !f.isDifference {
			misses[i] /= want
		}
		if report = append(report, f.format(misses[i])); !(misses[i] >= f.under && misses[i] <= f.over) {
			t.Errorf("%s is %.4f, and was really %.4f", f.name, got, want)
		}
	}
	t.Log(strings.Join(report, ", "))
	return misses
}

// mostMissed is the limit on 3d6 regulars' mean misses, over 100 replays.
var mostMissed = map[string]float64{"ops": 0.015, "pa": 0.1, "h_rate": 0.005, "bb_rate": 0.005}

// checkRegulars allows a shorter run only the luck that it has beyond that of 100 replays.
func checkRegulars(t *testing.T, system card.System, r *accuracy.Report) {
	var report []string
	for _, m := range r.Misses {
		report = append(report, fmt.Sprintf("%s %.4f (luck %.4f)", m.Name, m.Mean, m.Luck))
		most, limited := mostMissed[m.Name]
		if most = math.Hypot(most, m.Luck*math.Sqrt(max(1-float64(r.Seasons)/100, 0))); limited && system == card.ThreeD6 && m.Mean > most {
			t.Errorf("the regular %s miss %s by %.4f, and may by %.4f", m.Of, m.Name, m.Mean, most)
		}
	}
	t.Log(strings.Join(report, ", "))
}

// built keeps the latest 3d6 cards, which are slow to make and wanted by two tests.
var built struct {
	year int
	set  *card.Set
}

func cardsOf(t *testing.T, path string, year int, system card.System) *card.Set {
	if system == card.ThreeD6 && built.year == year {
		return built.set
	}
	s, err := lahman.Read(path, year, nil)
	if err != nil {
		t.Fatal(err)
	}
	set, err := Build(t.Context(), s, system)
	if err != nil {
		t.Fatal(err)
	}
	if system == card.ThreeD6 {
		built.year, built.set = year, set
	}
	return set
}

// replay plays GROUNDRULES_SEASONS seasons, or else enough of them for 15,000 games.
func replay(t *testing.T, path string, year int, system card.System, rulebook string) counts {
	set := cardsOf(t, path, year, system)
	rules, err := systems.Load(rulebook)
	if err != nil {
		t.Fatal(err)
	}
	seasons := 1 + 30_000/(set.Games*len(set.Clubs))
	if asked := os.Getenv("GROUNDRULES_SEASONS"); asked != "" {
		if seasons, err = strconv.Atoi(asked); err != nil {
			t.Fatalf("GROUNDRULES_SEASONS: %v", err)
		}
	}
	r, err := sim.Run(t.Context(), sim.Options{Rules: rules, Set: set, Seasons: seasons, Seed: 1})
	if err != nil {
		t.Fatal(err)
	}
	checkRegulars(t, system, accuracy.Compare(set, r, seasons))
	b, played := r.League, counts{"G": 2 * float64(r.Games)}
	for column, n := range map[string]int64{
		"AB": b.AB, "R": b.R, "H": b.H, "2B": b.Doubles, "3B": b.Triples, "HR": b.HR, "BB": b.BB, "HBP": b.HBP, "SO": b.SO,
		"SH": b.SH, "SF": b.SF, "SB": b.SB, "GIDP": b.GIDP, "E": b.Errors, "GS": r.Pitching.GS, "CG": r.Pitching.CG,
	} {
		played[column] = float64(n)
	}
	return played
}
