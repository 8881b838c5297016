package cli

import (
	"flag"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/jedib0t/go-pretty/v6/text"
	"pgregory.net/rapid"

	"groundrules/internal/dice"
	"groundrules/internal/systems"
)

// sitting is the transcript of a game in which some lines were typed.
func sitting(t rapid.TB, cmd playCmd, typed ...string) string {
	t.Helper()
	if cmd.Seed == nil {
		cmd.Seed = new(uint64(1))
	}
	var screen strings.Builder
	if err := cmd.Run(&console{in: strings.NewReader(strings.Join(typed, "\n") + "\n"), out: &screen, err: &screen}); err != nil {
		t.Fatalf("%v, after\n%s", err, &screen)
	}
	return screen.String()
}

// expect looks for patterns one after another.
func expect(t *testing.T, transcript string, patterns ...string) {
	t.Helper()
	rest := transcript
	for _, pattern := range patterns {
		at := regexp.MustCompile("(?m)" + pattern).FindStringIndex(rest)
		if at == nil {
			t.Fatalf("no %q in its place in\n%s", pattern, transcript)
		}
		rest = rest[at[1]:]
	}
}

// under is both seats and the dice, under a rule file with these clauses over a base.
func under(t *testing.T, base, clauses string) playCmd {
	path := filepath.Join(t.TempDir(), "house.yaml")
	if err := os.WriteFile(path, []byte("name: House\nextends: "+base+"\nclauses:\n"+clauses), 0o600); err != nil {
		t.Fatal(err)
	}
	return playCmd{equipment: equipment{material: material{Rules: path}}, Side: "both", RealDice: true}
}

// walks gives every batter first base, whatever the cards say.
const walks = "  - {id: H-1, title: Walks, text: Everyone walks., hooks: [{at: result, then: {result: walk}}]}\n"

var wholeGame = make([]string, 2000)

func TestClauseCardsAreOnView(t *testing.T) {
	t.Run("CBML-29", func(t *testing.T) {
		for _, side := range []string{"away", "home", "both"} {
			game := sitting(t, playCmd{equipment: equipment{material: material{Rules: "cbml"}}, Side: side}, wholeGame...)
			readings := strings.Count(game, "'s card reads")
			pairs := regexp.MustCompile(`┌─ (.+?) ─+ bats . ─┐  ┌─ (.+?) ─+ throws . ─┐`).FindAllStringSubmatch(game, -1)
			if marks := strings.Count(game, "▶"); readings < 51 || len(pairs) != readings || marks != readings {
				t.Fatalf("%s: %d readings, %d pairs of cards and %d marked cells", side, readings, len(pairs), marks)
			}
			expect(t, game, "^At bat +"+pairs[0][1], "^Pitching +"+pairs[0][2], "▶")
		}
	})
}

func TestEveryPlayIsToldOnceThoughItsStepIsRunAgainAtEachAnswer(t *testing.T) {
	for _, side := range []string{"away", "both"} {
		game := sitting(t, playCmd{Side: side, RealDice: true}, wholeGame...)
		asked, told := strings.Count(game, "\nThe swing. Roll 3d6"), strings.Count(game, "    The swing: [")
		if asked < 51 || told != asked || strings.Count(game, "\nTop of the 2nd.") != 1 {
			t.Errorf("%s: %d swings asked for, and %d told", side, asked, told)
		}
	}
}

func TestTheDiceThatWereTypedMarkTheCard(t *testing.T) {
	game := sitting(t, under(t, "advanced", walks), "", "", "", "", "7 1 1", "x", "4-10")
	expect(t, game, "white die first", "a d6 cannot show 7", "type the numbers", `│  │10▶`, `The swing: \[4\] \[5\] \[5\]`)
}

func TestDiceAreReadAsPeopleTypeThem(t *testing.T) {
	for _, c := range []struct {
		dice  dice.Dice
		typed string
		want  dice.Throw
	}{
		{dice.ThreeD6, "4 3 5", dice.Throw{4, 3, 5}},
		{dice.ThreeD6, "4,3, 5", dice.Throw{4, 3, 5}},
		{dice.ThreeD6, "435", dice.Throw{4, 3, 5}},
		{dice.ThreeD6, "4-12", dice.Throw{4, 6, 6}},
		{dice.ThreeD6, "12", dice.Throw{}},
		{dice.ThreeD6, "4 13", dice.Throw{}},
		{dice.TwoD6, "7", dice.Throw{3, 4}},
		{dice.TwoD6, "6+1", dice.Throw{6, 1}},
		{dice.D20, "20", dice.Throw{20}},
		{dice.D20, "-3", dice.Throw{}},
		{dice.D20, ",", dice.Throw{}},
	} {
		if got, err := readThrow(c.dice, c.typed); got != c.want || (err != nil) != (c.want == dice.Throw{}) {
			t.Errorf("%s %q: got %v, %v", c.dice, c.typed, got, err)
		}
	}
}

func TestALineupCanBeEditedAndABadOneIsExplained(t *testing.T) {
	cmd := playCmd{equipment: equipment{material: material{Rules: "d20"}}, Side: "both"}
	game := sitting(t, cmd, "1", "c", "1", "2", "c", "ss", "", "2", "c", "ss", "5", "4", "2", "3", "1b", "1", "", "", "l")
	expect(t, game, `^1  c `, `^1  ss `, `✗  .*\(D20-07\)`, `Not allowed: .*\(D20-07\)`, `^1  c `, `^\d  p `,
		`Who starts\?`, `Who plays 1b\?`, `Top of the 1st`, `^1  c `)
}

func TestADoubleSwitchIsComposedFromThreeLists(t *testing.T) {
	game := sitting(t, playCmd{Side: "both"}, "", "5", "", "intentional walk", "double switch", "1", "lf", "1")
	expect(t, game, "Double switch: who pitches", "Who comes out", `Who plays lf\?`, "in left field", "Pitching .* 0 BB")
}

func TestARollCanBeModified(t *testing.T) {
	game := sitting(t, under(t, "d20", walks), "", "", "", "modify", "swing", "lots", "99", "modify", "swing", "+3")
	expect(t, game, "Try again", "Not allowed: a modifier is from", `: \+3 on the swing\.`, `0 out.*\+3 on the swing`)
}

func TestABarredMoveStaysInSightWithItsClause(t *testing.T) {
	cmd := under(t, "d20", "  - {id: H-1, title: Pitch to him, text: No free passes., limits: [{at: intentional_walk, then: forbid}]}\n")
	expect(t, sitting(t, cmd, "", "", "intentional walk", "h-1"),
		`✗  intentional walk: Pitch to him \(H-1\)`, `Not allowed: Pitch to him \(H-1\)`, `H-1  Pitch to him. No free passes.`)
}

func TestOddsNameTheHouseRuleBehindATerm(t *testing.T) {
	cmd := under(t, "d20", walks+"  - {id: H-2, title: Mud, text: It is muddy., set: {steal.safe.mud: -2}}\n")
	expect(t, sitting(t, cmd, "", "", "", "", "20", "1", "", "steal"),
		`◆ \pL`, `steals second. Safe on 1-\d+ .*speed`, `-2 mud: Mud \(H-2\)`)
}

func TestOfferedTacticsAndAddedChoicesCanBePlayed(t *testing.T) {
	cmd := under(t, "d20", `  - id: H-1
    title: Calling his shot
    text: He may point, and the pitcher may answer.
    hooks:
      - at: offence
        offer: point
        text: point to the seats
        then: {ask: defence, text: "Knock him down?", then: {ignore: {say: He shrugs}, dust: {say: Down he goes}}}
`)
	expect(t, sitting(t, cmd, "", "", "", "point", "2"), `\d  point to the seats`, `Knock him down\?`, `2  dust`, `Down he goes`)
}

func TestEnterMakesASubstitutionThatCannotWait(t *testing.T) {
	cmd := under(t, "d20", walks+"  - {id: H-2, title: Hook, text: One batter each., limits: [{at: pitching, if: batters_faced >= 1, then: must_leave}]}\n")
	expect(t, sitting(t, cmd, "", "", "", "", "20", "1", ""), "a new pitcher must come in first", `Enter: \pL+ pitches`, "Pitching .* 0 BB")
}

func TestTheComputerTakesAHalfInningAndGivesItBack(t *testing.T) {
	game := sitting(t, playCmd{Side: "home", RealDice: true}, "", "", "h", "b", "g")
	expect(t, game, `^Bottom of the 1st\.`, "Enter: .*> b", "Totals", "> g", `^Top of the 9th\.`, "Totals")
}

func TestWhateverIsTypedTheGameGoesOnAndFitsTheScreen(t *testing.T) {
	for name, value := range map[string]string{"rapid.seed": "1", "rapid.checks": "25", "rapid.shrinktime": "1s", "rapid.nofailfile": "true"} {
		if err := flag.Set(name, value); err != nil {
			t.Fatal(err)
		}
	}
	keys := strings.Split("|||||||1|1|2|2|3|3|4|4|5|5|6|7|8|9|12|0|-1|b|c|l|h|?|double switch|ss|é 9", "|")
	rapid.Check(t, func(t *rapid.T) {
		cmd := playCmd{
			equipment: equipment{material{Rules: rapid.SampledFrom(systems.Library.Names()).Draw(t, "rules")}, seeding{Seed: new(rapid.Uint64().Draw(t, "seed"))}},
			Side:      rapid.SampledFrom([]string{"away", "home", "both"}).Draw(t, "side"),
			RealDice:  rapid.Bool().Draw(t, "real dice"),
		}
		typed := rapid.SliceOfN(rapid.SampledFrom(keys), 300, 300).Draw(t, "typed")
		game := sitting(t, cmd, append(typed, "g")...)
		if !strings.Contains(game, "\nTop of the 9th.") {
			t.Fatalf("the game was not played out:\n%s", game)
		}
		for line := range strings.Lines(game) {
			if shown, _, _ := strings.Cut(line, "> "); text.StringWidth(shown) > width+1 {
				t.Fatalf("too wide: %s", line)
			}
		}
	})
}

func TestAHintListsTheChoicesAndTheComputerSaysWhy(t *testing.T) {
	game := sitting(t, playCmd{Side: "home"}, "w", "", "w", "q")
	expect(t, game, `^ 50\.0%  the usual lineup`, `^Your chance of winning`, `^ \d\d\.\d%  pitch\. .* on base`, `^ \d\d\.\d%  intentional walk`)
	game = sitting(t, playCmd{Auto: true, Why: true, styling: styling{"win"}})
	expect(t, game, `Why, for .*: these are the best bats`, `chance\s+of\s+winning`, "Totals")
}
