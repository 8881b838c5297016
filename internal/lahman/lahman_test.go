package lahman

import (
	"archive/zip"
	"io"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"
	"pgregory.net/rapid"

	"groundrules/internal/baseball"
	"groundrules/internal/card"
	"groundrules/internal/season"
)

const tiny = "testdata/tiny"

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// edit changes a table's file name or text. An empty name drops the table.
type edit func(name, text string) (string, string)

func everywhere(change func(string) string) edit {
	return func(name, text string) (string, string) { return name, change(text) }
}

func replacing(table, old, replacement string) edit {
	return func(name, text string) (string, string) {
		if name == table {
			text = strings.Replace(text, old, replacement, 1)
		}
		return name, text
	}
}

// zipped writes the fixture, edited, as a download.
func zipped(folder string, change edit) string {
	file := must(os.Create(filepath.Join(folder, "lahman.zip")))
	archive := zip.NewWriter(file)
	for _, entry := range must(os.ReadDir(tiny)) {
		if name, text := change(entry.Name(), string(must(os.ReadFile(filepath.Join(tiny, entry.Name()))))); name != "" {
			must(io.WriteString(must(archive.Create("lahman_csv/"+name)), text))
		}
	}
	must(0, archive.Close())
	must(0, file.Close())
	return file.Name()
}

func TestASeasonHasItsClubsAndEachPlayersStints(t *testing.T) {
	s := must(Read(tiny, 1930, nil))
	if s.Name != "1930 AL and NL" || len(s.Players) != 4 || s.AutomaticRunner || !strings.Contains(s.Credit, "CC BY-SA 3.0") {
		t.Fatalf("got %+v", s)
	}
	club := season.Club{
		ID: "ALD", Name: "Alder Bay Whalers", League: "AL", Wins: 80, Losses: 74, DoublePlays: 140,
		Park: card.Park{Name: "Chandlery Field"}, RunFactor: 104,
	}
	if s.Clubs[0] != club {
		t.Errorf("the first club is %+v", s.Clubs[0])
	}
	traded := s.Players[0]
	batting := card.BattingTotals{G: 100, PA: 450, AB: 400, R: 70, H: 120, Doubles: 25, Triples: 6, HR: 12, RBI: 66, BB: 40, HBP: 2, SO: 30, SB: 9, CS: 5, SH: 8}
	if first := traded.Stints[0]; first.Batting != batting || first.Games[baseball.CenterFielder] != 70 ||
		first.Fielding[season.Outfield] != (season.Fielding{Games: 100, Putouts: 230, Assists: 9, Errors: 7}) || traded.Stints[1].Club != "BRK" {
		t.Errorf("the traded man is %+v", traded)
	}
	if p := s.Players[1]; p.Name != "Ramón Belález" || p.Bats != card.Switch || p.Stints[0].Catching.PassedBalls != 9 {
		t.Errorf("the catcher is %+v", p)
	}
	if p := s.Players[2]; p.Throws != card.Right || p.Stints[0].Pitching.Outs != 750 || p.Stints[0].Pitching.WildPitches != 5 {
		t.Errorf("the pitcher is %+v", p)
	}
}

func TestAgeIsAsOfJuneThirtieth(t *testing.T) {
	for born, want := range map[string]int{"1900,6": 30, "1900,7": 29, ",": 0} {
		withBirths := func(name, text string) (string, string) {
			if name == "People.csv" {
				headings, rows, _ := strings.Cut(strings.TrimSpace(text), "\n")
				text = headings + ",birthYear,birthMonth\n" + strings.ReplaceAll(rows+"\n", "\n", ","+born+"\n")
			}
			return name, text
		}
		if got := must(Read(zipped(t.TempDir(), withBirths), 1930, nil)).Players[0].Age; got != want {
			t.Errorf("born in %s, he is %d, want %d", born, got, want)
		}
	}
}

func TestWhatALeagueDidNotKeepIsUnknownInSpiteOfStrayZeros(t *testing.T) {
	stints := must(Read(tiny, 1930, nil)).Players[0].Stints
	era := season.GIDP | season.SacrificeFlies | season.IntentionalWalks | season.InducedGIDP
	if stints[0].Unknown != era || stints[1].Unknown != era|season.CaughtStealing {
		t.Errorf("unknown are %b in the league that kept caught stealing, and %b in the other", stints[0].Unknown, stints[1].Unknown)
	}
}

func TestStintsAreNumberedInTheOrderPlayed(t *testing.T) {
	for i, s := range must(Read(tiny, 1930, nil)).Players[0].Stints {
		if s.First != i+1 || s.Last != i+1 {
			t.Errorf("he was with %s in stints %d to %d, want %d", s.Club, s.First, s.Last, i+1)
		}
	}
}

func TestAModernSeasonHasTheDHAndTheAutomaticRunner(t *testing.T) {
	s := must(Read(tiny, 2021, nil))
	if !s.Clubs[0].DH || !s.Clubs[0].Park.Roofed || !s.AutomaticRunner || s.Games != 162 {
		t.Errorf("got %+v", s)
	}
	for year, want := range map[int][2]bool{1972: {}, 1973: {true}, 2020: {true, true}, 2021: {true}, 2022: {true, true}} {
		if got := [2]bool{usedDH("AL", year), usedDH("NL", year)}; got != want {
			t.Errorf("the leagues' DH in %d is %v", year, got)
		}
	}
}

func TestOtherLeaguesAreReadWhenNamed(t *testing.T) {
	if s := must(Read(tiny, 1930, []string{"xl"})); len(s.Clubs) != 1 || s.Players[0].ID != "dunlone01" || s.Games != 70 {
		t.Errorf("got %+v", s)
	}
}

func TestFilesAsPeopleSaveThemGiveTheSameSeason(t *testing.T) {
	want := must(Read(tiny, 1930, nil))
	swap := func(pairs ...string) edit { return everywhere(strings.NewReplacer(pairs...).Replace) }
	utf16 := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder()
	for name, change := range map[string]edit{
		"a zip":      swap(),
		"semicolons": swap(", ", ", ", ",", ";"),
		"tabs":       swap(", ", ", ", ",", "\t"),
		"CRLF":       swap("\n", "\r\n"),
		"CR":         swap("\n", "\r"),
		"thousands":  swap(",1080,", `,"1,080",`),
		"exponents":  swap(",120,", ",1.2E+02,"),
		"blank rows": swap("\n", "\n\n,,,\n"),
		"R's export": swap(",2B,3B,", `,"X2B","X3B",`, ",,", ",NA,"),
		"decimals":   swap(",120,", ",120.0,"),
		"a BOM":      everywhere(func(text string) string { return "\ufeff" + text }),
		"UTF-16":     everywhere(func(text string) string { return must(utf16.String(text)) }),
		"a title":    everywhere(func(text string) string { return "My \"copy\", 2025\n\n" + text }),
		"capitals": func(name, text string) (string, string) {
			header, rows, _ := strings.Cut(text, "\n")
			return strings.ToUpper(name), strings.ToUpper(header) + "\n" + rows
		},
		"a control character": replacing("People.csv", "Ashgrove", "\x1bAshgrove"),
	} {
		if got, err := Read(zipped(t.TempDir(), change), 1930, nil); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%s: got %+v, %v", name, got, err)
		}
	}
	if got := must(Read(filepath.Join(tiny, "Batting.csv"), 1930, nil)); !reflect.DeepEqual(got, want) {
		t.Errorf("one file of the folder gave %+v", got)
	}
}

func TestABadTableIsRefusedWithItsPlaceAndCause(t *testing.T) {
	for want, change := range map[string]edit{
		"there is no Pitching.csv":                         func(name, text string) (string, string) { return strings.TrimPrefix(name, "Pitching.csv"), text },
		"Batting.csv: line 1: the header has no HR column": replacing("Batting.csv", ",HR,", ",Homers,"),
		`Batting.csv: line 3: AB is "2oo"`:                 replacing("Batting.csv", ",200,", ",2oo,"),
		`Batting.csv: line 2: AB is "-400"`:                replacing("Batting.csv", ",400,", ",-400,"),
		`AB is "400.5"`:                                    replacing("Batting.csv", ",400,", ",400.5,"),
		`AB is "NaN"`:                                      replacing("Batting.csv", ",400,", ",NaN,"),
		"could be 1 or 1000":                               replacing("Pitching.csv", ",1080,", ",1.000,"),
		"Teams.csv: line 2: W is empty":                    replacing("Teams.csv", ",80,", ",,"),
		"line 2: 40 at-bats can't give 120 hits":           replacing("Batting.csv", ",400,", ",40,"),
		"line 2: the row has 21 cells":                     replacing("Batting.csv", ",400,", ","),
		"line 3: this repeats an earlier row":              replacing("Batting.csv", "2,BRK,NL", "1,ALD,AL"),
		`line 2: club "ZZZ" is not in Teams.csv`:           replacing("Fielding.csv", "ALD", "ZZZ"),
		`line 2: POS is "rover"`:                           replacing("Fielding.csv", ",OF,", ",rover,"),
		"Pitching.csv has no rows for ALD in 1930":         replacing("Pitching.csv", "1930", "1931"),
		"People.csv has no row for ashgrab01":              replacing("People.csv", "ashgrab01", "other01"),
		`People.csv: line 2: bare "`:                       replacing("People.csv", "Abe", `A"be`),
		"no header with a teamID column":                   replacing("Teams.csv", ",teamID,", ",club,"),
		"People.csv: line 3: nameFirst is not UTF-8 text":  replacing("People.csv", "Ramón", "Ram\xf3n"),
		"a line longer than the limit of 64 KB":            replacing("Teams.csv", ",", strings.Repeat(",", maxLineBytes)),
		"larger than the limit of 64 MB":                   replacing("Teams.csv", "\n", strings.Repeat("\n", maxTableBytes)),
	} {
		if _, err := Read(zipped(t.TempDir(), change), 1930, nil); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestWhatIsNotThereIsNamed(t *testing.T) {
	for _, c := range []struct {
		path    string
		year    int
		leagues []string
		want    string
	}{
		{tiny, 1899, nil, "seasons start at 1901"},
		{tiny, 2030, nil, "no season 2030; its latest is 2021"},
		{tiny, 1930, []string{"AL", "FL"}, `no league "FL" in 1930; that year's are AL, NL, XL`},
		{"testdata/absent", 1930, nil, "testdata/absent"},
		{"lahman.go", 1930, nil, "a zip or a folder of CSV files"},
	} {
		if _, err := Read(c.path, c.year, c.leagues); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("got %v, want %q", err, c.want)
		}
	}
}

func TestADamagedTableGivesASeasonOrAnErrorThatNamesTheDownload(t *testing.T) {
	folder := t.TempDir()
	rapid.Check(t, func(t *rapid.T) {
		table := rapid.SampledFrom(must(os.ReadDir(tiny))).Draw(t, "table").Name()
		path := zipped(folder, func(name, text string) (string, string) {
			if name == table {
				at := rapid.IntRange(0, len(text)-1).Draw(t, "at")
				text = text[:at] + rapid.StringMatching(`[,"\n0-9a;-]{0,4}`).Draw(t, "damage") + text[at+1:]
			}
			return name, text
		})
		if s, err := Read(path, 1930, nil); err != nil && !strings.Contains(err.Error(), path) || err == nil && len(s.Players) == 0 {
			t.Fatalf("got %+v, %v", s, err)
		}
	})
}
