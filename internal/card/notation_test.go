package card

import (
	"encoding/csv"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"groundrules/internal/baseball"
)

func wantError(t *testing.T, input string, err error, cause string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), cause) {
		t.Errorf("%q: got error %v, want one with %q", input, err, cause)
	}
}

// notations read a text and print it again.
var notations = map[string]func(string) (string, error){
	"result": func(text string) (string, error) { r, err := ParseResult(text); return r.String(), err },
	"cell":   func(text string) (string, error) { c, err := ParseCell(text); return c.String(), err },
	"swings": func(text string) (string, error) { s, err := ParseSwings(text); return s.String(), err },
	"chart":  func(text string) (string, error) { c, err := ParseChart(text); return c.String(), err },

	"steal":     reprint(ParseSteal, FormatSteal),
	"endurance": reprint(ParseEndurance, FormatEndurance),
	"speed":     reprint(ParseSpeed, FormatSpeed),
	"icons":     reprint(ParseIcons, FormatIcons),
	"hitting":   reprint(ParsePitcherBatting, FormatPitcherBatting),
	"fielding":  reprint(ParseFielding, FormatFielding),
	"positions": reprint(ParsePositions, FormatPositions),
}

func reprint[T any](parse func(string, *T) error, format func(*T) string) func(string) (string, error) {
	return func(text string) (string, error) {
		var value T
		err := parse(text, &value)
		return format(&value), err
	}
}

// spellings give, for each notation, a printed form and then other ways to type it.
var spellings = map[string][][]string{
	"result": {
		{"gb(ss)A", "groundball (ss)A", "GB ( SS ) a", "gb(6)A", "G1(ss)"}, {"gb(ss)A+", "gb(ss)A++"}, {"gbA+", "++"},
		{"GB(ss)X", "gb(ss)-x"}, {"fly(cf)B?", "flyball (cf) B?", "fb(8)b?"}, {"flyB", "F2", "fly b"},
		{"FLY(cf)X"}, {"CATCH-X", "catchX", "catch(c)x"}, {"SINGLE(cf)", "si(cf)"}, {"SINGLE*", "SI1"}, {"SINGLE**", "SI2"},
		{"DOUBLE**", "DO2"}, {"DOUBLE***", "DO3"}, {"TRIPLE", "TR3", "3B"}, {"N-HR", "n–hr"}, {"HOMERUN", "HR", "home run"},
		{"strikeout", "K", "SO"}, {"WALK", "BB"}, {"DOUBLE(pull)"}, {"force_at_third", "Force at third"},
		{"gbB", "G2"}, {"gbC", "G3"}, {"flyA", "F1"}, {"flyC", "F3"}, {"popout", "PU", "Out(PU)"}, {"gb", "GB"},
		{"fly", "FB", "Out (FB)"}, {"SINGLE", "1B"}, {"SINGLE+", "1B+"}, {"DOUBLE", "2B"},
	},
	"cell": {
		{"HOMERUN 1-10 DOUBLE 11-20", "HR 1-10/DO 11-20", "hr 1 – 10, double 11–20", "HR 1-10 / 2B", "HOMERUN\n 1-10\n DOUBLE\n 11-20"},
		{"DOUBLE*** 1 SINGLE** 2-20", "DO3 1-1 SI2 2-20"}, {"TRIPLE 1-19 fly(cf)B 20", "3B 1-19 fly (cf) B 20"},
		{"#$HOMERUN", "HR ◆ Ω"}, {"~popout(ss)", "popout(ss) @"}, {">SINGLE* or lineout(ss)", "▼ si* OR lo(ss)"},
		{"gb(ss)A+ plus injury", "gb(ss)A+ PLUS  INJURY", "gb(ss)A+ +injury"},
	},
	"swings": {{"4-5", "4 – 5"}, {"3", "3-"}, {"17+", "17-30"}, {"-", "", "—"}},
	"chart":  {{"SO 1-2, PU 3, 1B 4-23, HR 24+", "hr 24+, so 1-2, pu 3-, 1b 4-20", "SO 1-2, PU 3, 1B 4+, 3B -, HR 24-26"}},
	"steal": {
		{"*2-6/11 (19-14)", "* 2–6 / 11(19–14)", "(AA) *2-6/11 (19-14)"}, {"*2-5,11,12/- (19-15)"}, {"4,5/8,9,11 (13-2)"},
		{"3-7/- (3-1)"}, {"-/- (---)", "-/- (0-0)"}, {"?/? (?-?)"},
	},
	"endurance": {
		{"S(6*) R(2) C(3)", "s6* r2/c3", "starter(6)* relief(2)/3"}, {"S(7)", "S7"}, {"R(2) C(3)", "R2/C3", "relief(2)/3"},
		{"R(1) C(N)", "R(1)", "relief(1)/N"}, {"R(1) C(0)"},
	},
	"speed":   {{"A (20)", "A", "Speed A"}, {"B (15)", "b"}, {"C (10)", "C"}, {"C (12)", "C 12"}, {"14"}},
	"icons":   {{"HR S V", "[ S HR V ]"}, {"", "[ - ]"}, {"K 20", "20 k"}},
	"hitting": {{"1WR-C", "1 w r c"}, {"8NL-A"}},
	"fielding": {
		{"rf-3(-1)e6 cf-4e6 c-3(+1)e4,T-7(pb-2)", "RF-3 (−1) e6, CF-4(-1)e6 / C-3(1)e4, T-1-7 (pb-2)"},
		{"ss-2e1 1b-4e18"}, {"c-?(?)e?,T-?(pb-?)"}, {"dh", "-", ""},
	},
	"positions": {
		{"CF+2, LF-RF+1", "cf +2 lfrf+1", "CF+2, OF+1"}, {"1B-2B-3B-SS+1", "IF+1"}, {"2B-1B-3B+1"}, {"3B+2, 1B+0", "3B+2,1B"},
		{"SS+3, 3B-LF-CF-RF+1", "SS+3, 3B-OF+1"}, {"LF-RF+2", "LF+2, RF+2", "LF - RF + 2"}, {"C+5", "CA+5"}, {"1B-1"},
		{"DH", "-", "---"},
	},
}

func TestEveryWayOfTypingANotationPrintsTheSame(t *testing.T) {
	for name, groups := range spellings {
		for _, group := range groups {
			for _, text := range group {
				if got, err := notations[name](text); err != nil || got != group[0] {
					t.Errorf("%s %q: got %q, %v; want %q", name, text, got, err, group[0])
				}
			}
		}
	}
}

func TestBadNotationSaysWhatWouldBeRight(t *testing.T) {
	for _, c := range [][3]string{
		{"result", "singel(cf)", "did you mean SINGLE(cf)?"}, {"result", "", "results look like"},
		{"result", "gb(xx)A", "use p, c, 1b"}, {"result", "gb(ssA", "closing bracket"},
		{"result", "GB(cf)X", "a ground ball goes to"}, {"result", "FLY(ss)X", "lf, cf or rf"},
		{"cell", "HR 1-10", "half a split"}, {"cell", "HR 1-10 DO 12-20", "must end 11-20"},
		{"cell", "HR 2-10 DO 11-20", "runs from 1"}, {"cell", "HR 1-20 DO", "at most 19"},
		{"swings", "7-0", "backwards"}, {"swings", "3-Jan", "write 4-5"}, {"swings", "0-3", "outside 1-30"},
		{"chart", "SO 1-3, GB 7-12, HR 12+", "no result for 4-6, and more than one result for 12"},
		{"chart", "gbA 1-20", "must begin with PU"},
		{"steal", "2-13/- (9-3)", "within 2-12"}, {"steal", "2-6/6 (9-3)", "6 can't be both"}, {"steal", "19-14", "like *2-6/11"},
		{"endurance", "C(3)", "like S(6)"}, {"speed", "D", "A, B or C"}, {"icons", "MVP", "they are K G"},
		{"hitting", "1XR-C", "like 1WR-C"}, {"positions", "SS+3, XF+1", `"xf+1" is not a position`},
		{"fielding", "ss-2", "like ss-2e18"}, {"fielding", "ss-2e8 ss-3e9", "twice"}, {"fielding", "ss-2(-1)e8", "has an arm"},
		{"fielding", "lf-2(-1)e8 rf-2(+1)e8", "one arm"}, {"fielding", "1b-2e8,T-3", "only a catcher"},
	} {
		_, err := notations[c[0]](c[1])
		wantError(t, c[1], err, c[2])
	}
}

func TestEveryOutcomeReadsByItsNameAndAsItPrints(t *testing.T) {
	for o, name := range OutcomeNames {
		named, err := ParseResult(name)
		printed, _ := ParseResult(named.String())
		if err != nil || named.Outcome != Outcome(o) || printed != named {
			t.Errorf("%s: read as %v (%v), then %v", name, named, err, printed)
		}
	}
}

func TestNotationsFillTheRightRatings(t *testing.T) {
	var c, d Card
	err := errors.Join(
		ParseSteal("(AAA) *2-4/11 (19-14)", &c.Ratings), ParseEndurance("S(6*) R(2) C(3)", &c.Ratings),
		ParseFielding("p-2e9 rf-3(-1)e6 c-4(+1)e5,T-7(pb-2)", &c), ParsePitcherBatting("3NL-B", &c),
		ParsePositions("C+7, SS+3", &d),
	)
	want := Ratings{
		StealGrade: -1, StealStar: 1, LeadNumbers: 0b11100, OutNumbers: 1 << 11, StealFirst: 19, StealSecond: 14,
		StarterPOW: 6, ShortRest: 1, ReliefPOW: 2, CloserRating: 3, OutfieldArm: -1, CatcherArm: 1, Throwing: 7,
		PassedBallRating: 2, HittingCard: 3, Bunting: 2, HitAndRun: gradeD, Running: 10,
		firstRange: 2, firstError: 9, firstRange + 1: 4, firstError + 1: 5, firstRange + 8: 3, firstError + 8: 6,
	}
	positions := []baseball.Position{baseball.RightFielder, baseball.Catcher}
	if err != nil || c.Ratings != want || c.Bats != Left || !slices.Equal(c.Positions, positions) {
		t.Errorf("3d6: got %v, %v", c, err)
	}
	if d.Ratings != (Ratings{CatcherArm: 7, firstFielding + 5: 3}) {
		t.Errorf("d20: got %v", d.Ratings)
	}
}

func TestAPlayersListOfD20CardsReadsButForItsKnownBadCharts(t *testing.T) {
	dir := os.Getenv("GROUNDRULES_TESTDATA")
	if dir == "" {
		t.Skip("GROUNDRULES_TESTDATA is not set")
	}
	text, err := os.ReadFile(filepath.Join(dir, "showdown-lists", "a-ranges.csv"))
	if err != nil {
		t.Fatal(err)
	}
	rows, err := csv.NewReader(strings.NewReader(string(text))).ReadAll()
	if err != nil {
		t.Fatal(err)
	}
	bad := 0
	for _, row := range rows[1:] {
		var c Card
		err := ParseIcons(row[12], &c.Ratings)
		if _, notPitcher := ParseRole(row[10]); notPitcher != nil {
			err = errors.Join(err, ParseSpeed(row[9], &c.Ratings), ParsePositions(row[10], &c))
		}
		if err != nil {
			t.Errorf("row %s: %v", row[0], err)
		}
		var bands []string
		for i, word := range rows[0][13:] {
			bands = append(bands, word+" "+row[13+i])
		}
		if _, err := ParseChart(strings.Join(bands, ",")); err != nil {
			bad++
		}
	}
	if bad != 32 {
		t.Errorf("%d charts were refused, want 32", bad)
	}
}

func FuzzNotation(f *testing.F) {
	for _, groups := range spellings {
		for _, text := range slices.Concat(groups...) {
			f.Add(text)
		}
	}
	f.Fuzz(func(t *testing.T, text string) {
		for name, reprint := range notations {
			printed, err := reprint(text)
			if err != nil {
				continue
			}
			if again, err := reprint(printed); err != nil || again != printed {
				t.Errorf("%s %q prints %q, which reads as %q, %v", name, text, printed, again, err)
			}
		}
	})
}
