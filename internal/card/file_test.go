package card

import (
	"bytes"
	"io"
	"math/rand/v2"
	"os"
	"reflect"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"
	"pgregory.net/rapid"
)

func fixture(t testing.TB, system System) (string, *Set) {
	t.Helper()
	path := "testdata/" + string(system) + ".cards"
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	set, err := Load(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(text), set
}

type failer interface {
	Fatalf(format string, args ...any)
}

func written(t failer, set *Set) string {
	var file strings.Builder
	if err := Write(&file, set); err != nil {
		t.Fatalf("writing: %v", err)
	}
	return file.String()
}

func wantRoundTrip(t failer, set *Set) {
	file := written(t, set)
	if got, err := Read(strings.NewReader(file), "set"); err != nil || !reflect.DeepEqual(got, set) {
		t.Fatalf("the set changed (error %v) through:\n%s", err, file)
	}
}

func TestWritingThenReadingGivesTheSameSet(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		set := drawSet(t)
		if err := set.Link(); err != nil {
			t.Fatal(err)
		}
		wantRoundTrip(t, set)
	})
}

func TestTheFixturesAreWrittenAsTheyStand(t *testing.T) {
	for _, system := range []System{ThreeD6, D20} {
		if text, set := fixture(t, system); written(t, set) != text {
			t.Errorf("%s is written as:\n%s", system, written(t, set))
		}
	}
}

func TestAFileReadsTheSameHoweverItWasSaved(t *testing.T) {
	named := regexp.MustCompile(`^\s*(name|credit|card|club|league|park) `)
	eachLine := func(change func(string) string) func(string) string {
		return func(text string) string { return regexp.MustCompile(`.+`).ReplaceAllStringFunc(text, change) }
	}
	for name, change := range map[string]func(string) string{
		"CRLF":     strings.NewReplacer("\n", "\r\n").Replace,
		"CR":       strings.NewReplacer("\n", "\r").Replace,
		"BOM":      func(text string) string { return "\ufeff" + text },
		"tabs":     strings.NewReplacer("  ", "\t", " | ", "\t|\t").Replace,
		"dashes":   strings.NewReplacer("-", "–").Replace,
		"comments": eachLine(func(line string) string { return "# a note\n\n" + strings.TrimSpace(line) + "  " }),
		"UTF-16": func(text string) string {
			text, _ = unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(text)
			return text
		},
		"capitals": eachLine(func(line string) string {
			if named.MatchString(line) {
				return named.ReplaceAllStringFunc(line, strings.ToUpper)
			}
			return strings.ToUpper(line)
		}),
	} {
		for _, system := range []System{ThreeD6, D20} {
			text, want := fixture(t, system)
			if got, err := Read(strings.NewReader(change(text)), "set"); err != nil || !reflect.DeepEqual(got, want) {
				t.Errorf("%s with %s reads differently: %v", system, name, err)
			}
		}
	}
}

func TestAFaultyFileNamesTheLineAndTheCause(t *testing.T) {
	for system, edits := range map[System][][3]string{
		ThreeD6: {
			{"cards 1", "cards 3", "set:1: the set is in format 3"},
			{"groundrules cards 1", "Name,Pos", "set:1: this is not a card set"},
			{"system 3d6 |", "", `set:1: "system" is missing`},
			{"pitchers-batting 1", "pitchers-batting 2", "set:6: pitchers-batting cards are numbered in order"},
			{"Sam Ex", "Sam\x1b[2J Ex", `set:58: card "examsa01" ("Sam\x1b[2J Exámple Jr."): his name holds a control`},
			{"Exámple", "Ex\xe1mple", "is not UTF-8"},
			{"running 1-14", "runing 1-14", `set:60: "runing" is not known here: did you mean running?`},
			{"running 1-14", "running 1-41", "set:60: running: the running rating is 41, outside 1 to 20"},
			{" | running 1-14", "", `set:58: "running" is missing from this card`},
			{"(C) *2", "*2", "needs its grade first"},
			{"bunting C", "bunting C | bunting A", "set:61: bunting was already given on line 61"},
			{"bunting C", "bunting C | hold +1", "set:61: hold doesn't go with"},
			{"hr=22", "homers=22", `set:63: real-batting: "homers" is not among g, pa`},
			{"lomax plus injury", "", `set:66: cell 1: "" is not a result`},
			{"lomax plus injury", "gb(ss)", "set:66: cell 1: gb(ss) is not a result for a 3d6 card"},
			{"lomax plus injury", "GB-X", "needs its fielder"},
			{"lomax plus injury", "K | K", "set:66: a row has 3 cells parted by |, and this has 4"},
			{" 3 | #HOMERUN", " 4 | #HOMERUN", "set:67: this should be row 3"},
			{"  batting vs R\n", "", "set:19: a side has only the rows 2 to 12"},
			{"role swingman |", "", "set:90: a card with pitching results needs a role"},
			{"role swingman |", "role swingman | bats L |", "bats L, but its hitting is 1WR-C"},
			{"1WR-C", "2WR-C", "pitchers-batting card 2, and the set has 1"},
			{"p-3e12", "dh", "fielding at p needs a range"},
			{"card samppa01", "card EXAMSA01", "has the same ID"},
		},
		D20: {
			{"player h3", "player h33", `set:10: no card has the ID "h33"`},
			{"player h3", "player h2", `set:5: club "HAR": Bo Birch is on its roster twice`},
			{"wins 90", "dh yes", "it has 9 players, and needs 10"},
			{"12/8", "12/28", "from 0 to 20"},
			{"FB 5, ", "", "set:25: batting: the chart has no result for 5"},
			{"player h3", strings.Repeat("player h3\n", maxEntries), "more than 1000 entries"},
			{"Harbor League", strings.Repeat("x", 70_000), "set:2: the line is longer than"},
		},
	} {
		text, _ := fixture(t, system)
		for _, edit := range edits {
			_, err := Read(strings.NewReader(strings.Replace(text, edit[0], edit[1], 1)), "set")
			wantError(t, edit[0], err, edit[2])
		}
	}
}

type endlessComments struct{}

func (endlessComments) Read(p []byte) (int, error) {
	return copy(p, strings.Repeat("#", len(p)-1)+"\n"), nil
}

func TestAnEmptyOrEndlessFileIsRefused(t *testing.T) {
	for cause, file := range map[string]io.Reader{"is empty": strings.NewReader("\n"), "larger than 64 MB": endlessComments{}} {
		_, err := Read(file, "set")
		wantError(t, cause, err, cause)
	}
}

func TestASetPastALimitIsRefused(t *testing.T) {
	for want, swell := range map[string]func(*Set){
		"at most 20000 cards": func(s *Set) { s.Cards = slices.Repeat(s.Cards[:1], maxCards+1) },
		"500 clubs":           func(s *Set) { s.Clubs = slices.Repeat([]*Club{{ID: "HAR"}}, maxClubs+1) },
		"more than 500 players": func(s *Set) {
			club := &Club{ID: "HAR", Name: "Pilots"}
			for i := range maxRoster + 1 {
				c := new(*s.Cards[0])
				c.ID = strconv.Itoa(i)
				s.Cards, club.Roster = append(s.Cards, c), append(club.Roster, Copy{Card: c})
			}
			s.Clubs = []*Club{club}
		},
		"longer than 100":  func(s *Set) { s.Cards[0].Name = strings.Repeat("é", maxName+1) },
		"longer than 4000": func(s *Set) { s.Credit = strings.Repeat("é", maxCredit+1) },
		"more than 100 fields": func(s *Set) {
			s.Cards[0].Fields = map[string]int{}
			for i := range maxFields + 1 {
				s.Cards[0].Fields["field"+strconv.Itoa(i)] = i
			}
		},
		"20000 transfers": func(s *Set) { s.Schedule.Transfers = make([]Transfer, maxTransfers+1) },
		"20000 games":     func(s *Set) { s.Schedule.Games = make([]Game, maxGames+1) },
	} {
		_, set := fixture(t, ThreeD6)
		swell(set)
		wantError(t, want, Write(io.Discard, set), want)
	}
}

func TestTooManyClubsAreNamedThoughNoCardHasBeenReadYet(t *testing.T) {
	_, err := Read(strings.NewReader("groundrules cards 1\nname Large\nsystem d20\n"+strings.Repeat("club HAR Pilots\n", 2*maxClubs)), "set")
	wantError(t, "too many clubs", err, "500 clubs")
}

func TestAFaultySetWritesNothing(t *testing.T) {
	_, set := fixture(t, ThreeD6)
	set.Cards[0].Batting.Against[Right][2][5] = Cell{}
	var file bytes.Buffer
	wantError(t, "an empty cell", Write(&file, set), "batting: vs R, column 3 of 3, row 7: the cell is empty")
	if file.Len() > 0 {
		t.Errorf("%d bytes were written", file.Len())
	}
}

func FuzzSetFile(f *testing.F) {
	for _, system := range []System{ThreeD6, D20} {
		text, _ := fixture(f, system)
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		if set, err := Read(strings.NewReader(text), "set"); err == nil {
			wantRoundTrip(t, set)
			for _, c := range set.Cards {
				wantWidth(t, Draw(c, set.System), fullWidth)
			}
		}
	})
}

func BenchmarkReadASeason(b *testing.B) {
	set := inventor{rand.New(rand.NewPCG(1, 1)), ThreeD6, func() string { return "Some Name" }}.set(1500)
	if err := set.Link(); err != nil {
		b.Fatal(err)
	}
	file := written(b, set)
	b.SetBytes(int64(len(file)))
	for b.Loop() {
		if _, err := Read(strings.NewReader(file), "season"); err != nil {
			b.Fatal(err)
		}
	}
}
