package manager_test

import (
	"errors"
	"flag"
	"log"
	"math/rand/v2"
	"testing"

	"pgregory.net/rapid"

	"groundrules/internal/baseball"
	"groundrules/internal/dice"
	"groundrules/internal/game"
	"groundrules/internal/manager"
	"groundrules/internal/systems"
)

// TestMain seeds the property tests; -rapid.seed on the command line overrides it.
func TestMain(m *testing.M) {
	if err := flag.Set("rapid.seed", "1"); err != nil {
		log.Fatal(err)
	}
	m.Run()
}

// meddler makes a random legal move now and then, and leaves the computer to cope with what comes of it.
type meddler struct {
	game.Autopilot
	*rand.Rand
}

func (m *meddler) Answer(v game.View, q game.Question) game.Answer {
	if q.Kind == game.Defend || q.Kind == game.Attack {
		anyone := func() baseball.Player { return baseball.PlayerAt(q.Side, m.IntN(len(v.Setup().Teams[q.Side].Roster))) }
		move := game.Move{
			Kind: game.MoveKind(m.IntN(int(game.Modify))), Player: anyone(),
			Position: baseball.Position(m.IntN(10)), Base: baseball.Base(m.IntN(4)),
		}
		if v.Allows(q.Side, move) {
			return game.Answer{Move: move}
		}
	}
	return m.Autopilot.Answer(v, q)
}

func TestItCanTakeOverWhateverAPersonHasDone(t *testing.T) {
	for _, name := range systems.Library.Names() {
		t.Run(name, func(t *testing.T) {
			tb := sitDown(t, shipped(name), 0)
			var g game.Game
			rapid.Check(t, func(t *rapid.T) {
				seed := rapid.Uint64().Draw(t, "seed")
				tb.setup.DH = rapid.Bool().Draw(t, "dh")
				m := tb.manager.Playing(rapid.SampledFrom([]manager.Style{manager.RealSeason, manager.ToWin}).Draw(t, "style"))
				pilot := game.Autopilot{Dice: dice.NewSeeded(seed, 1), Managers: [2]game.Manager{m, m}}
				if err := errors.Join(g.Start(tb.setup, &meddler{pilot, rand.New(rand.NewPCG(seed, 2))}), g.Play()); err != nil {
					t.Fatal(err)
				}
			})
		})
	}
}
