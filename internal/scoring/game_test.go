package scoring

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"groundrules/internal/baseball"
)

// A starter's number is his position. Number 10, the DH, leads off, and 2 to 9 follow. The bench begins at 11.
func away(number int) baseball.Player { return baseball.PlayerAt(baseball.Away, number-1) }
func home(number int) baseball.Player { return baseball.PlayerAt(baseball.Home, number-1) }

func nameOf(p baseball.Player) string {
	return fmt.Sprint(either(p.Side() == baseball.Away, "A", "H"), p.Index()+1)
}

type failer interface {
	Helper()
	Errorf(format string, args ...any)
}

// game is a scripted game that settles its plays, changes sides and ends as an engine's would.
type game struct {
	*Box
	t      failer
	events []baseball.Event
	told   []string
}

func newGame(t failer) *game { return newGameLedOffBy(t, 10, baseball.DesignatedHitter) }

func newGameLedOffBy(t failer, number int, position baseball.Position) *game {
	g := &game{Box: NewBox(nil, RebuildInning), t: t}
	for _, player := range []func(int) baseball.Player{away, home} {
		if position != baseball.Pitcher {
			g.add(baseball.Event{Kind: baseball.Started, Player: player(1), Slot: baseball.NoSlot, Position: baseball.Pitcher})
		}
		g.add(baseball.Event{Kind: baseball.Started, Player: player(number), Position: position})
		for n := 2; n <= 9; n++ {
			g.add(baseball.Event{Kind: baseball.Started, Player: player(n), Slot: uint8(n - 1), Position: baseball.Position(n)})
		}
	}
	g.add(baseball.Event{Kind: baseball.HalfInning})
	return g
}

func (g *game) add(e baseball.Event) string {
	told := Describe(&g.State, &e, nameOf)
	g.events, g.told = append(g.events, e), append(g.told, told)
	g.Apply(&e)
	return told
}

func (g *game) sub(p baseball.Player, slot uint8, position baseball.Position) string {
	return g.add(baseball.Event{Kind: baseball.Substituted, Player: p, Slot: slot, Position: position})
}

func (g *game) relieve(p baseball.Player) string { return g.sub(p, baseball.NoSlot, baseball.Pitcher) }

func (g *game) placeRunner() baseball.Player {
	l := &g.State.Lineups[g.State.Batting]
	p := l.Order[(l.Up+8)%9].Player
	g.add(baseball.Event{Kind: baseball.RunnerPlaced, Player: p, Base: baseball.Second})
	return p
}

// play runs plays separated by semicolons, and returns how the last was told.
func (g *game) play(script string) (told string) {
	for text := range strings.SplitSeq(script, ";") {
		told = g.run(parsePlay(text))
	}
	return told
}

func (g *game) run(p baseball.Play) string {
	s := &g.State
	s.Settle(&p, s.Inning >= 9)
	told := g.add(baseball.Event{Kind: baseball.Played, Play: p})
	homeWins := s.Lead(baseball.Home) > 0 && (s.Batting == baseball.Home || s.Outs == 3)
	awayWins := s.Lead(baseball.Away) > 0 && s.Batting == baseball.Home && s.Outs == 3
	if s.Inning >= 9 && (homeWins || awayWins) {
		g.add(baseball.Event{Kind: baseball.Final})
	} else if s.Outs == 3 {
		g.add(baseball.Event{Kind: baseball.HalfInning})
	}
	return told
}

// until strikes everybody out until a half-inning begins.
func (g *game) until(side baseball.Side, inning int16) {
	for !g.State.Over && (g.State.Inning != inning || g.State.Batting != side) {
		g.play("K")
	}
}

func (g *game) finish() {
	g.t.Helper()
	g.until(baseball.Away, g.State.Inning+10)
	g.want("the proof", Balance(g.events), nil)
}

func (g *game) want(what string, got, want any) {
	g.t.Helper()
	if fmt.Sprintf("%+v", got) != fmt.Sprintf("%+v", want) {
		g.t.Errorf("%s: got %+v; want %+v\n%s", what, got, want, strings.Join(g.told[max(len(g.told)-12, 0):], "\n"))
	}
}

var (
	shorthand = map[string]string{
		"K": "strikeout BxB(2)", "W": "walk B-1", "S": "single B-1", "D": "double B-2", "T": "triple B-3",
		"HR": "home_run B-H", "E": "reached_on_error B-1e E6", "G": "groundout Bx1f(63)", "F": "flyout BxBf(8) @8",
		"FC": "fielders_choice B-1", "DP": "groundout 1x2f(64) Bx1f(43)",
	}
	advancePattern = regexp.MustCompile(`^([B123])([-x])([B123H])([fseg]*)(?:\((\d+)\))?$`)
)

// parsePlay reads a type or its shorthand, then advances such as "1-3" and "2xH(82)", marked f for a force, s for
// stealing, e for spared and g for each gift base; "E6" for an error; "@8" for where the ball went; and "bunt".
func parsePlay(text string) baseball.Play {
	words := strings.Fields(text)
	if long, ok := shorthand[words[0]]; ok {
		words = append(strings.Fields(long), words[1:]...)
	}
	p := baseball.Play{Type: baseball.PlayType(slices.Index(baseball.PlayTypeNames, words[0]))}
	base := func(letter string) baseball.Base { return baseball.Base(strings.Index("B123H", letter)) }
	for _, word := range words[1:] {
		switch {
		case word == "bunt":
			p.Bunt = true
		case word[0] == 'E':
			p.Charge(baseball.Position(word[1] - '0'))
		case word[0] == '@':
			p.Fielder = baseball.Position(word[1] - '0')
		default:
			m := advancePattern.FindStringSubmatch(word)
			p.Runners[base(m[1])] = baseball.Advance{
				To: base(m[3]), Out: m[2] == "x", Force: strings.Contains(m[4], "f"), Stealing: strings.Contains(m[4], "s"),
				Spared: strings.Contains(m[4], "e"), Gift: uint8(strings.Count(m[4], "g")),
				Relay: baseball.RelayOf(each([]byte(m[5]), func(digit byte) baseball.Position { return baseball.Position(digit - '0') })...),
			}
		}
	}
	return p
}

const (
	corners = "S; S 1-3"
	loaded  = "W; W 1-2; W 1-2 2-3"
)

func scenario(t *testing.T, name string, run func(g *game)) {
	t.Run(name, func(t *testing.T) { run(newGame(t)) })
}
