package sim

import (
	"context"
	"encoding/json"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"groundrules/internal/card"
	"groundrules/internal/cardmaker"
	"groundrules/internal/game"
	"groundrules/internal/league"
	"groundrules/internal/systems"
)

func load(t testing.TB, ref string) *game.Rules {
	t.Helper()
	r, err := systems.Load(ref)
	if err != nil {
		t.Fatal(err)
	}
	return r
}

// small is five invented clubs with a season of 50 games in all. The last club holds the same cards as the first.
func small(t testing.TB, ref string) Options {
	t.Helper()
	r := load(t, ref)
	set := *cardmaker.Invented(r.Book.System)
	twin := *set.Clubs[0]
	twin.ID, twin.Name, twin.DH = "TWN", "Twins", false
	set.Clubs, set.Games, set.Credit = append(slices.Clone(set.Clubs[:4]), &twin), 20, "Figures by nobody."
	return Options{Rules: r, Set: &set, Seed: 7}
}

func mustRun(t testing.TB, o Options) *Result {
	t.Helper()
	result, err := Run(t.Context(), o)
	if err != nil {
		t.Fatal(err)
	}
	return result
}

func marshal(t *testing.T, r *Result) string {
	t.Helper()
	text, err := json.Marshal(r)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func TestTheSameSeedGivesTheSameBytesWithAnyWorkers(t *testing.T) {
	for _, ref := range []string{"super-advanced", "d20"} {
		o := small(t, ref)
		o.Games, o.Workers = 333, 1
		want := mustRun(t, o)
		for _, o.Workers = range []int{0, 2, 3, 50} {
			if got := mustRun(t, o); marshal(t, got) != marshal(t, want) || got.Text() != want.Text() {
				t.Errorf("%s: %d workers give another result", ref, o.Workers)
			}
		}
		o.Seed++
		if mustRun(t, o).League == want.League {
			t.Errorf("%s: another seed gives the same result", ref)
		}
	}
}

func TestGamesAreTheFirstOfOneSeasonAfterAnother(t *testing.T) {
	games, seasons, one := small(t, "super-advanced"), small(t, "super-advanced"), small(t, "super-advanced")
	games.Games, seasons.Seasons, one.Seasons = 100, 2, 1
	two := mustRun(t, seasons)
	if marshal(t, mustRun(t, games)) != marshal(t, two) {
		t.Error("100 games are not two seasons of 50")
	}
	doubled := mustRun(t, one).League.BattingTotals
	doubled.Merge(&doubled)
	if two.League.BattingTotals == doubled {
		t.Error("the second season repeats the first")
	}
}

func TestPlayingASeriesAtATimeChangesNoResult(t *testing.T) {
	o := small(t, "super-advanced")
	o.Games = 90
	r, err := newRun(o)
	if err != nil || slices.IsSorted(r.order) {
		t.Fatalf("the games are in the schedule's order, or %v", err)
	}
	slices.Sort(r.order)
	w := newWorker(r)
	if w.work(t.Context()); marshal(t, r.result(w.totals)) != marshal(t, mustRun(t, o)) {
		t.Error("the schedule's own order gives another result")
	}
}

func TestTheBooksBalanceWithOneRowForEachCard(t *testing.T) {
	for _, ref := range []string{"super-advanced", "advanced", "d20"} {
		o := small(t, ref)
		o.Games = 120
		r := mustRun(t, o)
		var wins, losses, runs, allowed int64
		for _, team := range r.Teams {
			wins, losses, runs, allowed = wins+team.Wins, losses+team.Losses, runs+team.Runs, allowed+team.RunsAllowed
		}
		b, p := r.League, r.Pitching
		got := [...]int64{int64(r.Games), wins, losses, p.W, p.L, p.GS, runs, allowed, p.R, p.BF, p.H}
		if want := [...]int64{120, 120, 120, 120, 120, 240, b.R, b.R, b.R, b.PA, b.H}; got != want {
			t.Errorf("%s: got %v, want %v", ref, got, want)
		}
		for i := 1; i < len(r.Batters); i++ {
			if r.Batters[i-1].ID >= r.Batters[i].ID {
				t.Errorf("%s: %s comes after %s", ref, r.Batters[i].ID, r.Batters[i-1].ID)
			}
		}
	}
}

func TestTheJSONHasThePromisedKeys(t *testing.T) {
	o := small(t, "super-advanced")
	o.Games = 1
	var got struct {
		Games                    int
		League                   map[string]any
		Teams, Batters, Pitchers []map[string]any
	}
	if err := json.Unmarshal([]byte(marshal(t, mustRun(t, o))), &got); err != nil || got.Games != 1 {
		t.Fatalf("%d games, %v", got.Games, err)
	}
	const batting = "pa ab r h 2b 3b hr rbi bb ibb hbp so sb cs sh sf gidp"
	for keys, row := range map[string]map[string]any{
		batting + " e": got.League, "id w l r ra": got.Teams[0], "id " + batting: got.Batters[0],
		"id g gs cg outs bf h hr bb so r er w l sv": got.Pitchers[0],
	} {
		for key := range strings.FieldsSeq(keys) {
			if row[key] == nil {
				t.Errorf("%v has no %q", row, key)
			}
		}
	}
}

func TestTheReportHasRatesStandingsLeadersAndTheCredit(t *testing.T) {
	o := small(t, "super-advanced")
	for games, heading := range map[int]string{1: "1 game,", 101: "averages over 2 seasons", 123: "averages over 2.5 seasons"} {
		o.Games = games
		r := mustRun(t, o)
		text := r.Text()
		for _, want := range []string{heading, "Real", r.League.OBP(), "Twins", "Games pitched", o.Set.Credit} {
			if !strings.Contains(text, want) {
				t.Errorf("no %q in\n%s", want, text)
			}
		}
	}
}

func TestOnlyRegularsLeadInARate(t *testing.T) {
	r := &Result{Games: 10, seasonGames: 10, Teams: make([]Team, 2), Batters: []Batter{{Name: "Spare"}, {Name: "Regular"}}}
	r.Teams[0].Wins, r.Teams[1].Losses = 10, 10
	r.Batters[0].PA, r.Batters[0].AB, r.Batters[0].H = 30, 30, 20
	r.Batters[1].PA, r.Batters[1].AB, r.Batters[1].H = 31, 30, 9
	if got := r.boards()[0].leaders; len(got) != 1 || got[0].name != "Regular" || got[0].figure != ".300" {
		t.Errorf("the batting leaders are %v", got)
	}
}

func TestProgressCountsUpToTheTotal(t *testing.T) {
	o := small(t, "d20")
	var seen []int
	o.Games, o.Workers = 170, 3
	o.Progress = func(done, total int) { seen = append(seen, total-done) }
	mustRun(t, o)
	if slices.Reverse(seen); len(seen) < 2 || seen[0] != 0 || !slices.IsSorted(seen) {
		t.Errorf("games to go, latest first: %v", seen)
	}
}

func TestACancelledRunStops(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	o := small(t, "d20")
	o.Seasons, o.Progress = 1_000_000, func(int, int) { cancel() }
	if _, err := Run(ctx, o); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func TestBadOptionsAreRefused(t *testing.T) {
	for want, change := range map[string]func(*Options){
		"played with 3d6 cards, and these are d20": func(o *Options) { o.Set = cardmaker.Invented(card.D20) },
		"not both":           func(o *Options) { o.Seasons = 1 },
		"at least 1":         func(o *Options) { o.Games = -1 },
		"cannot be negative": func(o *Options) { o.Workers = -1 },
		"at most":            func(o *Options) { o.Games, o.Seasons = 0, maxGames },
		"at least two clubs": func(o *Options) { o.Set.Clubs = nil },
	} {
		o := small(t, "super-advanced")
		o.Games = 1
		change(&o)
		if _, err := Run(t.Context(), o); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestAnEngineErrorNamesTheFirstGameThatFailed(t *testing.T) {
	path := filepath.Join(t.TempDir(), "endless.yaml")
	text := "name: Endless\nextends: d20\nclauses:\n  - {id: E-1, title: Endless, text: Endless., hooks: [{at: result, result: walk}]}\n"
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	o := small(t, path)
	o.Set.Clubs, o.Seasons, o.Workers = o.Set.Clubs[3:], 4, 4
	_, err := Run(t.Context(), o)
	if err == nil || !strings.HasPrefix(err.Error(), "season 1, game 1, ") ||
		!strings.Contains(err.Error(), "Twins") || !strings.Contains(err.Error(), o.Set.Clubs[0].Name) {
		t.Errorf("got %v", err)
	}
}

// warmWorker has played a season of the invented league, so its buffers have grown.
func warmWorker(t testing.TB, ref string) *worker {
	t.Helper()
	rules := load(t, ref)
	r, err := newRun(Options{Rules: rules, Set: cardmaker.Invented(rules.Book.System), Seasons: 1, Seed: 1})
	if err != nil {
		t.Fatal(err)
	}
	w := newWorker(r)
	if err := w.playSeason(t.Context(), 0); err != nil {
		t.Fatal(err)
	}
	return w
}

func TestAWarmGameAllocatesNothing(t *testing.T) {
	for _, ref := range []string{"super-advanced", "d20", "rubl", "cbml", "japes"} {
		w := warmWorker(t, ref)
		w.run.total = 400 // counted as one run, so that a rare allocation isn't averaged away
		allocations := testing.AllocsPerRun(1, func() {
			if err := w.playSeason(t.Context(), 0); err != nil {
				t.Fatal(err)
			}
		})
		if allocations != 0 {
			t.Errorf("%s: %v allocations in %d games", ref, allocations, w.run.total)
		}
	}
}

func TestTheOrderOfPlayKeepsEachClubsGamesInTurn(t *testing.T) {
	schedule, err := league.Schedule(cardmaker.Invented(card.ThreeD6))
	if err != nil {
		t.Fatal(err)
	}
	order, next := bySeries(schedule), map[int]int{}
	for _, number := range order {
		for _, club := range schedule[number].Clubs {
			if number < next[club] {
				t.Fatalf("club %d plays game %d after game %d", club, number, next[club]-1)
			}
			next[club] = number + 1
		}
	}
	if len(order) != len(schedule) {
		t.Errorf("%d of %d games are played", len(order), len(schedule))
	}
}
