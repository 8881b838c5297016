package formula

import (
	"errors"
	"flag"
	"fmt"
	"log"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

var (
	role  = WordsOf("role", "starter", "reliever", "closer")
	grade = &Type{Name: "grade", Words: []string{"E", "D", "C", "B", "A"}, Low: 1}
)

// TestMain seeds the property tests; -rapid.seed on the command line overrides it.
func TestMain(m *testing.M) {
	if err := flag.Set("rapid.seed", "1"); err != nil {
		log.Fatal(err)
	}
	m.Run()
}

// facts holds a game's values by name, and a player's by subject.name.
type facts map[string]int

var sample = facts{
	"outs": 2, "lead": -7, "park.grass": 1, "park.name": TextValue("Elm Field"),
	"player.speed": 14, "player.role": 1, "player.steal": 4, "player.held": 1, "pitcher.speed": 9, "pitcher.outs": 17,
}

func sampleNames(t testing.TB) *Names {
	names := &Names{
		Game:     map[string]*Type{"outs": Number, "lead": Number, "park.grass": Flag, "park.name": Text},
		Player:   map[string]*Type{"speed": Number, "outs": Number, "role": role, "steal": grade, "held": Flag},
		Subjects: []string{"player", "batter", "pitcher"},
		Groups:   []string{"bench"},
	}
	named := map[string]string{
		"quick": "speed + outs", "spares": "bench(speed > 10)", "job": "held ? 'closer' : 'starter'",
		"hen": "egg + 1", "egg": "hen", "broken": "1 + sped", "big0": "speed",
	}
	for i := 1; i <= 40; i++ {
		named[fmt.Sprint("big", i)] = fmt.Sprintf("big%d + big%[1]d", i-1)
	}
	for name, source := range named {
		if err := names.Define(name, source); err != nil {
			t.Fatal(err)
		}
	}
	return names
}

// leaf reads a fact, and counts over a bench of two whose speeds are 8 and 12.
func leaf(e *Expr) func(facts) int {
	if e.Op == Count {
		test := Compile(e.Args[0], leaf)
		return func(facts) int { return test(facts{"player.speed": 8}) + test(facts{"player.speed": 12}) }
	}
	key := strings.TrimPrefix(e.Subject+"."+e.Name, ".")
	return func(f facts) int { return f[key] }
}

func mustCheck(t *testing.T, source string, want *Type) *Expr {
	t.Helper()
	e, err := sampleNames(t).Check(source, want)
	if err != nil {
		t.Fatalf("%s: %v", source, err)
	}
	return e
}

func TestFormulasGiveTheirValues(t *testing.T) {
	for source, want := range map[string]int{
		"1 + 2 * outs - -1": 6, "lead / 2": -4, "lead % 3": 2, "7 / -outs": -4, "speed / (outs - 2)": 0, "speed % (outs - 2)": 0,
		"held ? -3 : 0": -3, "!held ? speed : outs": 2, "not held or outs == 2 and park.grass": 1, "held && outs > 1 && lead > 0": 0,
		"outs in [0, 2]": 1, "lead in [0, 57]": 0, "lead in [-7, 100]": 1, "outs not in [speed, 2]": 0, "outs in []": 0,
		"min(speed, 9, outs)": 2, "max(lead, outs)": 2, "abs(lead)": 7, "clamp(speed, 1, 10)": 10, "1 < outs < 3": 1,
		"role == 'Reliever'": 1, "'closer' > role": 1, "role in ['starter', 'closer']": 0, "role != (held ? 'closer' : 'reliever')": 1,
		"steal >= 'B'": 1, "steal + 1": 5, "'A' - steal": 1, "steal == 4": 1, "max(steal, 'A') == 'a'": 1,
		"park.name == 'elm field'": 1, "pitcher.outs + outs": 19, "quick": 16, "pitcher.quick": 11,
		"job == 'closer'": 1, "job > role": 1, "bench(true)": 2, "pitcher.spares": 1, "bench(quick < 9)": 1,
	} {
		if got := Compile(mustCheck(t, source, nil), leaf)(sample); got != want {
			t.Errorf("%s = %d, want %d", source, got, want)
		}
	}
}

func TestACountIsOfTheSubjectsTeamButAsksOfEachMan(t *testing.T) {
	e := mustCheck(t, "pitcher.spares", Number)
	if speed := e.Args[0].Args[0]; e.Op != Count || e.Subject != "pitcher" || speed.Subject != Player {
		t.Errorf("got %+v over %+v", e, speed)
	}
}

func TestAQuotedWordTakesTheWantedType(t *testing.T) {
	if got := Compile(mustCheck(t, "outs == 0 ? 'starter' : job", role), leaf)(sample); role.Format(got) != "closer" {
		t.Errorf("got %s, want closer", role.Format(got))
	}
}

func TestWhatIsSwitchedOffFoldsToAConstant(t *testing.T) {
	for source, want := range map[string]int{
		"false && held": 0, "held && 1 > 2": 0, "true || held": 1, "held || true": 1, "speed * 0 + 3": 3,
		"true ? 4 : speed": 4, "held ? 2 : 2": 2, "bench(false)": 0, "clamp(30, 1, max(2, 20))": 20,
	} {
		if got, constant := mustCheck(t, source, nil).Constant(); !constant || got != want {
			t.Errorf("%s: got %d, %v; want the constant %d", source, got, constant, want)
		}
	}
}

func TestMistakesAreExplainedWhereTheyAre(t *testing.T) {
	for source, want := range map[string]string{
		"outs + sped":                   `:7: unknown name "sped"; did you mean speed?`,
		"batter.sepeed":                 `:7: a player has no fact "sepeed"; did you mean speed?`,
		"1 + pticher.speed":             `:4: there is no player "pticher"; did you mean pitcher?`,
		"batter.lead":                   ":7: lead is a fact of the game",
		"park.gras":                     "did you mean park.grass?",
		"role == starter":               ":8: unknown name \"starter\"; a word needs quotes",
		"role == 'startr'":              ":8: 'startr' is not a role; did you mean starter?",
		"role == (true ? role : 'x')":   ":23: 'x' is not a role; use one of: starter, reliever, closer",
		"speed * 2.7":                   ":8: 2.7 is not written as a whole number",
		"role + 1":                      ":0: role is a role, but a number is needed",
		"held && speed":                 ":8: speed is a number, but true or false is needed",
		"outs == '2'":                   ":8: '2' is a quoted word",
		"park.name < 'a'":               "has no order",
		"outs = 2":                      ":5: write ==",
		"outs // 2":                     ":5: write / to divide",
		"(outs + 1":                     "stops short",
		"outs ** 2":                     ":5: formulas have no ** operator",
		"mni(1, 2)":                     "did you mean min?",
		"min(1)":                        "two values or more",
		"bench(spares > 0)":             "counts cannot nest",
		"hen":                           "egg:0: hen is defined by itself: hen uses egg uses hen",
		"2 * broken":                    "broken:4: unknown name",
		"big40":                         "over 5000 parts",
		strings.Repeat("- ", 200) + "1": "nested more than",
		strings.Repeat("1+", 2000):      "characters long",
	} {
		_, err := sampleNames(t).Check(source, nil)
		var mistake *Error
		if !errors.As(err, &mistake) {
			t.Errorf("%.40s: got %v, want an *Error", source, err)
		} else if got := fmt.Sprintf("%s:%d: %s", mistake.In, mistake.Offset, mistake.Cause); !strings.Contains(got, want) {
			t.Errorf("%.40s: got %s, want %s", source, got, want)
		}
	}
}

func TestFormulasAreLimitedTogetherToo(t *testing.T) {
	names := sampleNames(t)
	var err error
	for checked := 0; err == nil && checked < 2000; checked++ {
		_, err = names.Check("big9", nil)
	}
	if !strings.Contains(fmt.Sprint(err), "together have over 1000000 parts") {
		t.Errorf("got %v", err)
	}
}

func TestNearestSuggestsOnlyWhatIsClose(t *testing.T) {
	known := []string{"when", "then", "batters_faced", "running.block_plate"}
	for typed, want := range map[string]string{
		"wehn": "when", "THEN": "then", "faced": "batters_faced", "block_plate": "running.block_plate", "salary": "", "": "",
	} {
		if got := Nearest(typed, known); got != want {
			t.Errorf("Nearest(%q) = %q, want %q", typed, got, want)
		}
	}
}

// arithmeticOf draws a formula over outs, lead and small numbers.
func arithmeticOf(t *rapid.T, depth int) string {
	if depth == 0 {
		return rapid.SampledFrom([]string{"outs", "lead", "0", "1", "2", "(-3)"}).Draw(t, "leaf")
	}
	shape := rapid.SampledFrom([]string{
		"(@ + @)", "(@ - @)", "(@ * @)", "(@ / @)", "(@ % @)", "min(@, @)", "abs(@)", "clamp(@, @, @)",
		"(@ > @ && @ != @ ? @ : @)", "(@ <= @ || @ in [@, @] ? @ : @)", "(@ >= @ ? @ : @)", "(@ < @ ? @ : @)",
	}).Draw(t, "shape")
	for strings.Contains(shape, "@") {
		shape = strings.Replace(shape, "@", arithmeticOf(t, rapid.IntRange(0, depth-1).Draw(t, "depth")), 1)
	}
	return shape
}

func TestAFormulaIsWorthTheSameWithItsFactsWrittenIn(t *testing.T) {
	names := sampleNames(t)
	rapid.Check(t, func(t *rapid.T) {
		source := arithmeticOf(t, 3)
		game := facts{"outs": rapid.IntRange(-3, 3).Draw(t, "outs"), "lead": rapid.IntRange(-70, 70).Draw(t, "lead")}
		written := strings.NewReplacer("outs", fmt.Sprintf("(%d)", game["outs"]), "lead", fmt.Sprintf("(%d)", game["lead"]))
		live, liveErr := names.Check(source, Number)
		folded, foldedErr := names.Check(written.Replace(source), Number)
		if err := errors.Join(liveErr, foldedErr); err != nil {
			t.Fatal(err)
		}
		if want, constant := folded.Constant(); !constant || Compile(live, leaf)(game) != want {
			t.Fatalf("%s gives %d, but %d with its facts written in", source, Compile(live, leaf)(game), want)
		}
	})
}

func FuzzCheck(f *testing.F) {
	for _, seed := range []string{"held ? -3 : 0", "role in ['closer', job]", "pitcher.bench(quick / 0 > 1)", "a?.b[1:2] | f(#)", "let x = 1; x"} {
		f.Add(seed)
	}
	names := sampleNames(f)
	f.Fuzz(func(t *testing.T, source string) {
		fresh := *names
		e, err := fresh.Check(source, nil)
		var mistake *Error
		switch {
		case err == nil:
			if value := Compile(e, leaf)(sample); e.Type == unsettled || (e.Type == Flag && value&^1 != 0) {
				t.Errorf("%q gives %d as %s", source, value, e.Type.Name)
			}
		case !errors.As(err, &mistake) || mistake.Offset < 0 || (mistake.In == "" && mistake.Offset > len(source)):
			t.Errorf("%q: the error %#v has no place", source, err)
		}
	})
}

func BenchmarkACondition(b *testing.B) {
	e, err := sampleNames(b).Check("outs < 2 && role in ['reliever', 'closer'] && speed + 2 >= lead", Flag)
	if err != nil {
		b.Fatal(err)
	}
	test := Compile(e, func(*Expr) func(*int) int { return func(value *int) int { return *value } })
	value := 1
	for b.Loop() {
		test(&value)
	}
}
