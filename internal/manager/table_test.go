package manager_test

import (
	"errors"
	"slices"
	"testing"

	"groundrules/internal/baseball"
	"groundrules/internal/card"
	"groundrules/internal/cardmaker"
	"groundrules/internal/dice"
	"groundrules/internal/game"
	"groundrules/internal/league"
	"groundrules/internal/manager"
	"groundrules/internal/rules"
	"groundrules/internal/systems"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// houseRules is a rulebook with one clause of its own.
func houseRules(base, clause string) *game.Rules {
	text := "version: 1\nname: House\nextends: " + base + "\nclauses:\n  - id: H-1\n    title: House rule\n    text: A house rule.\n" + clause
	return must(systems.Compile(must(systems.Library.LoadSources([]rules.Source{{Ref: "house.yaml", Text: []byte(text)}}))))
}

// table is a one-off game between two invented clubs, which a test walks to the spot that it wants.
type table struct {
	*testing.T
	*game.Live
	manager *manager.Manager
	setup   *game.Setup
}

// sitDown starts the game, after any changes to its setup. The cards are copies, so a test may write on them.
func sitDown(t *testing.T, r *game.Rules, club int, change ...func(*game.Setup)) *table {
	set := cardmaker.Invented(r.Book.System)
	tb := &table{T: t, manager: manager.New(set), setup: &game.Setup{Rules: r, Park: card.NeutralPark, DH: true}}
	for side := range tb.setup.Teams {
		whole, team := game.TeamOf(set.Clubs[(club+side)%len(set.Clubs)]), &tb.setup.Teams[side]
		team.Name = whole.Name
		for _, i := range tb.manager.Activate(&whole, r.ActiveRoster(), nil) {
			e := whole.Roster[i]
			e.Card = new(*e.Card)
			team.Roster = append(team.Roster, e)
		}
	}
	for _, f := range change {
		f(tb.setup)
	}
	tb.Live = must(game.NewLive(tb.setup))
	tb.Dice, tb.Computer = dice.NewSeeded(1, 1), [2]game.Manager{tb.manager, tb.manager}
	for tb.state().Inning == 0 {
		must(tb.Step())
	}
	tb.happen()
	return tb
}

func (tb *table) state() *game.State { return tb.View().State() }

// happen takes the game up again after more events, with the test in both seats.
func (tb *table) happen(events ...baseball.Event) {
	tb.Live = must(game.NewLive(tb.setup, slices.Concat(tb.Events(), events)...))
}

// play enters a result for so many batters in turn.
func (tb *table) play(times int, t baseball.PlayType) {
	for range times {
		d := tb.state().Draft()
		if t == baseball.Strikeout {
			d.Catch(t, baseball.Catcher)
		} else {
			d.Reach(t, baseball.NoPosition)
		}
		tb.happen(baseball.Event{Kind: baseball.Played, Play: d.Done()})
	}
}

// skipTo strikes everybody out until a half-inning begins.
func (tb *table) skipTo(inning int16, batting baseball.Side) {
	for s := tb.state(); s.Inning != inning || s.Batting != batting; s = tb.state() {
		tb.play(3-int(s.Outs), baseball.Strikeout)
		tb.happen(baseball.Event{Kind: baseball.HalfInning})
	}
}

// putOn places the men who bat last before this batter.
func (tb *table) putOn(bases ...baseball.Base) {
	l := tb.state().Lineups[tb.state().Batting]
	for _, base := range bases {
		tb.happen(baseball.Event{Kind: baseball.RunnerPlaced, Player: l.Order[(l.Up+9-uint8(base))%9].Player, Base: base})
	}
}

// moves is everything that both managers do, up to and including whatever puts the ball in play.
func (tb *table) moves() (moves []game.Move) {
	for {
		if err := tb.Live.Run(); err != nil || len(moves) > 50 {
			tb.Fatalf("after %v: %v", moves, err)
		}
		var move game.Move
		if tb.Question().Kind == game.Attack {
			move = tb.manager.Attack(tb.View())
		} else {
			move = tb.manager.Defend(tb.View())
		}
		if moves = append(moves, move); move.Kind <= game.Steal || move.Kind == game.IntentionalWalk {
			return moves
		}
		if err := tb.Answer(game.Answer{Move: move}); err != nil {
			tb.Fatalf("%v is refused: %v", move, err)
		}
	}
}

func find(moves []game.Move, kind game.MoveKind) (game.Move, bool) {
	if i := slices.IndexFunc(moves, func(m game.Move) bool { return m.Kind == kind }); i >= 0 {
		return moves[i], true
	}
	return game.Move{}, false
}

// playSeason plays the first so many games of a set's season, and shows each to a watcher.
func playSeason(t testing.TB, r *game.Rules, set *card.Set, m *manager.Manager, games int, watch func(*game.Game)) {
	playSeasons(t, r, set, m, min(games, len(must(league.Schedule(set)))), watch)
}

// playSeasons goes on into as many more as it takes.
func playSeasons(t testing.TB, r *game.Rules, set *card.Set, m *manager.Manager, games int, watch func(*game.Game)) {
	var (
		g       game.Game
		day     league.Gameday
		summary league.Summary
	)
	schedule := must(league.Schedule(set))
	season, door := league.NewSeason(r, set, schedule), &game.Autopilot{Dice: dice.NewSeeded(1, 1), Managers: [2]game.Manager{m, m}}
	for i := range games {
		if i%len(schedule) == 0 {
			season.Restart()
		}
		season.Prepare(&day, schedule[i%len(schedule)], m)
		if err := g.Start(&day.Setup, door); err != nil {
			t.Fatal(err)
		}
		if err := g.Play(); err != nil {
			t.Fatal(err)
		}
		summary.Read(&day, &g)
		season.Apply(&summary)
		watch(&g)
	}
}

// callsPerGame plays invented games, and counts each kind of move that a team makes.
func callsPerGame(t *testing.T, r *game.Rules, games int, watch ...func(*game.Game)) map[game.MoveKind]float64 {
	set, calls := cardmaker.Invented(r.Book.System), map[game.MoveKind]float64{}
	playSeason(t, r, set, manager.New(set), games, func(g *game.Game) {
		for _, e := range g.Events() {
			if e.Kind == baseball.Called {
				calls[game.MoveKind(e.Subject)] += 0.5 / float64(games)
			}
		}
		for _, f := range watch {
			f(g)
		}
	})
	return calls
}

// swing has the batter swing away, under rules that make the dice not matter, and stops at the first choice.
func (tb *table) swing() {
	tb.Dice = dice.NewSeeded(1, 1)
	for _, kind := range []game.MoveKind{game.Ready, game.Swing} {
		if err := errors.Join(tb.Live.Run(), tb.Answer(game.Answer{Move: game.Move{Kind: kind}})); err != nil {
			tb.Fatal(err)
		}
	}
	if tb.Question().Kind != game.Choose {
		tb.Fatalf("the question is %+v, and not a choice", tb.Question())
	}
}
