package schedule

import (
	"reflect"
	"slices"
	"testing"

	"groundrules/internal/one"

	"pgregory.net/rapid"
)

func planFor(games int, pair func(rivals bool) Pair, divisions ...int) Plan {
	var of []int
	for i, size := range divisions {
		of = append(of, slices.Repeat([]int{i}, size)...)
	}
	p := Plan{Games: games, Lengths: []int{3, 4, 2}, Phases: []Phase{{}}}
	for _, a := range of {
		var row []Pair
		for _, b := range of {
			row = append(row, pair(a == b))
		}
		p.Pairs = append(p.Pairs, row)
	}
	return p
}

func weighted(rivals bool) Pair { return Pair{Weight: 5 + 9*one.If(rivals)} }

func fixed(games int) func(bool) Pair {
	return func(bool) Pair { return Pair{Fixed: true, Games: games} }
}

func hostedIn(p Plan, visits []Visit, phase int) grid {
	g := newGrid(len(p.Pairs))
	for _, v := range visits {
		g[v.Home][v.Away] += len(v.Days) * one.If(phase < 0 || v.Phase == phase)
	}
	return g
}

type failer interface{ Fatalf(string, ...any) }

// holds checks what is true of every season.
func holds(t failer, p Plan, visits []Visit) {
	busy, phase, series := slices.Repeat([]int{-1}, len(p.Pairs)), make([]int, len(p.Pairs)), make([]int, len(p.Pairs))
	for _, v := range visits {
		for _, team := range []int{v.Home, v.Away} {
			rested := p.OffAfter > 0 && series[team] > 0 && series[team]%p.OffAfter == 0 && phase[team] == v.Phase
			if v.Home == v.Away || v.Days[0] <= busy[team]+one.If(rested) || v.Phase < phase[team] {
				t.Fatalf("team %d is not free for %+v", team, v)
			}
			busy[team], phase[team], series[team] = v.Days[len(v.Days)-1], v.Phase, series[team]+1
		}
	}
	short, all := 0, hostedIn(p, visits, -1)
	for team := range p.Pairs {
		home, away := all.games(team)
		short += p.Games - home - away
		if home+away > p.Games || max(home-away, away-home) > 1 {
			t.Fatalf("team %d has %d at home and %d away, of %d", team, home, away, p.Games)
		}
	}
	if short != p.Games*len(p.Pairs)%2 {
		t.Fatalf("the teams are %d games short", short)
	}
}

func TestAnyLeagueGetsItsGamesAndNobodyIsInTwoPlaces(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		divisions := append(rapid.SliceOfN(rapid.IntRange(1, 4), 0, 2).Draw(t, "others"), rapid.IntRange(2, 5).Draw(t, "first"))
		p := planFor(rapid.IntRange(2, 30).Draw(t, "games"), weighted, divisions...)
		p.Seed, p.OffAfter, p.Days = rapid.Uint64().Draw(t, "seed"), rapid.IntRange(0, 3).Draw(t, "off"), rapid.IntRange(0, 90).Draw(t, "days")
		p.Lengths = rapid.SliceOfN(rapid.IntRange(1, 6), 1, 3).Draw(t, "lengths")
		visits, _ := Draw(p)
		holds(t, p, visits)
	})
}

func TestEveryTeamHasEachPhasesGamesUpToTheLargestLeague(t *testing.T) {
	for _, divisions := range [][]int{{2}, {3}, {3, 2}, {5, 4, 4}, {16, 16, 16, 16}} {
		p := planFor(96, weighted, divisions...)
		p.Phases = []Phase{{Games: 30}, {Games: 48}, {}}
		visits, _ := Draw(p)
		holds(t, p, visits)
		for phase, want := range []int{30, 48, 18} {
			g := hostedIn(p, visits, phase)
			for team := range p.Pairs {
				if home, away := g.games(team); home+away != want {
					t.Errorf("%v: team %d has %d games in phase %d, not %d", divisions, team, home+away, phase, want)
				}
			}
		}
	}
}

func TestFixedPairsAreKeptAndTheRestShareWhatIsLeft(t *testing.T) {
	p := planFor(60, func(rivals bool) Pair { return Pair{Fixed: rivals, Games: 13, Weight: 1} }, 3, 3)
	visits, fits := Draw(p)
	holds(t, p, visits)
	if g := hostedIn(p, visits, -1); !fits || g[0][1]+g[1][0] != 13 || g[0][1] < 6 || g[1][0] < 6 {
		t.Errorf("rivals meet %d and %d times; fits is %v", g[0][1], g[1][0], fits)
	}
}

func TestPairsThatCannotAddUpAreTakenAsWeights(t *testing.T) {
	for _, each := range []int{0, 2, 50} {
		p := planFor(36, fixed(each), 4)
		visits, fits := Draw(p)
		if holds(t, p, visits); fits {
			t.Errorf("3 times %d made 36", each)
		}
	}
}

func TestOneSeriesAPairIsPlayedWholeAndTheParksComeOutEven(t *testing.T) {
	p := planFor(0, fixed(3), 7)
	visits, _ := Draw(p)
	p.Games = 18
	if holds(t, p, visits); len(visits) != 21 {
		t.Errorf("21 pairs play %d series", len(visits))
	}
}

func TestTheCalendarKeepsItsDatesBreaksAndDoubleheaders(t *testing.T) {
	p := planFor(24, fixed(8), 4)
	p.Lengths, p.Doubleheader, p.Days, p.Phases = []int{4}, 4, 60, []Phase{{Break: 5}, {Opens: 30}}
	visits, _ := Draw(p)
	holds(t, p, visits)
	for _, v := range visits {
		if v.Days[2] != v.Days[3] || (v.Phase == 0 && v.Days[3] >= 25) || (v.Phase == 1 && v.Days[0] < 30) {
			t.Errorf("%+v", v)
		}
	}
	if again, _ := Draw(p); visits[len(visits)-1].Days[3] != 59 || !reflect.DeepEqual(again, visits) {
		t.Errorf("the season ends with %+v, or differs when drawn again", visits[len(visits)-1])
	}
}

func BenchmarkThirtyTeams(b *testing.B) {
	p := planFor(162, weighted, 5, 5, 5, 5, 5, 5)
	p.Phases = []Phase{{Break: 3}, {}}
	for b.Loop() {
		Draw(p)
	}
}
