package scenario_test

import (
	"path/filepath"
	"strings"
	"testing"

	"groundrules/internal/baseball"
	"groundrules/internal/cardmaker"
	"groundrules/internal/dice"
	"groundrules/internal/game"
	"groundrules/internal/league"
	"groundrules/internal/manager"
	"groundrules/internal/scenario"
	"groundrules/internal/scoring"
	"groundrules/internal/sim"
)

// unseenBooks hold rules that were drawn up without sight of the engine.
var unseenBooks = []string{"../../docs/thursday-night.yaml", "testdata/second-ten.yaml", "testdata/third-ten.yaml"}

func TestRulesThatTheEngineWasNotBuiltForHoldTheirExamples(t *testing.T) {
	for _, path := range unseenBooks {
		r := load(t, path)
		proveOwnClauses(t, r)
		for _, clause := range scenario.Own(r.Book) {
			if len(clause.Examples) == 0 || clause.Restates {
				t.Errorf("%s has no example that needs it", clause.ID)
			}
		}
	}
}

func TestTheComputerPlaysWholeGamesUnderRulesThatItHasNeverSeen(t *testing.T) {
	for _, path := range unseenBooks {
		t.Run(filepath.Base(path), func(t *testing.T) {
			t.Parallel()
			playGames(t, load(t, path), 200, func(g *game.Game) {
				if err := scoring.Balance(g.Events()); err != nil {
					t.Error(err)
				}
			})
		})
	}
}

func TestTheComputerBringsMenBackAndTheBoxScoreListsThemOnce(t *testing.T) {
	r := loadText(t, "extends: super-advanced\nclauses: [{id: FREE, set: {lineup.may_return: true}}]")
	returns := 0
	playGames(t, r, 200, func(g *game.Game) {
		var state baseball.State
		for _, e := range g.Events() {
			if e.Kind == baseball.Substituted && state.Played.Has(e.Player) && !state.Lineups[e.Player.Side()].Has(e.Player) {
				returns++
			}
			state.Apply(&e)
		}
		var listed baseball.Players
		for _, entry := range scoring.NewBox(g.Events(), scoring.RebuildInning).Order[baseball.Home] {
			if listed.Has(entry.Player) {
				t.Errorf("%s has two lines", g.Name(entry.Player))
			}
			listed.Put(entry.Player, true)
		}
	})
	if returns == 0 {
		t.Error("nobody came back")
	}
}

func TestATieIsInTheStandingsAndIsNoPitchersDecision(t *testing.T) {
	const games = 200
	r := loadText(t, "extends: super-advanced\nclauses: [{id: TIE, set: {game.tied.curfew: last_inning && bottom && outs == 3}}]")
	result, err := sim.Run(t.Context(), sim.Options{Rules: r, Set: cardmaker.Invented(r.Book.System), Games: games, Seed: 1})
	if err != nil {
		t.Fatal(err)
	}
	var all league.Record
	for _, team := range result.Teams {
		all.Merge(team.Record)
	}
	if all.Ties == 0 || all.Wins+all.Ties/2 != games || result.Pitching.W != all.Wins || result.Pitching.L != all.Losses {
		t.Errorf("the clubs are %+v, and their pitchers %d-%d", all, result.Pitching.W, result.Pitching.L)
	}
	if text := strings.Join(strings.Fields(result.Text()), " "); !strings.Contains(text, " W L T Pct ") {
		t.Errorf("the standings have no ties:\n%s", result.Text())
	}
}

// playGames has the computer manage both sides of some games between the invented clubs, everybody fresh.
func playGames(t *testing.T, r *game.Rules, games int, check func(*game.Game)) {
	t.Helper()
	set := cardmaker.Invented(r.Book.System)
	schedule, err := league.Schedule(set)
	if err != nil {
		t.Fatal(err)
	}
	computer, season := manager.New(set), league.NewSeason(r, set, schedule)
	door := &game.Autopilot{Dice: dice.NewSeeded(1, 1), Managers: [2]game.Manager{computer, computer}}
	var day league.Gameday
	var g game.Game
	for i := range games {
		season.Prepare(&day, schedule[i*len(schedule)/games], computer)
		if err := g.Start(&day.Setup, door); err != nil {
			t.Fatal(err)
		}
		if err := g.Play(); err != nil {
			t.Fatal(err)
		}
		check(&g)
	}
}
