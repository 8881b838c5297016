package sheet

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/xuri/excelize/v2"
	"golang.org/x/text/encoding/unicode"
	"pgregory.net/rapid"
)

var rosterColumns = []Column{{Name: "team", Also: []string{"club"}}, {Name: "player name"}, {Name: "note", Optional: true}}

func shown(rows []Row) string {
	var lines []string
	for _, r := range rows {
		lines = append(lines, r.Get("team")+"/"+r.Get("player name"))
	}
	return strings.Join(lines, "; ")
}

func workbook(t *testing.T, rows ...[]any) string {
	book := excelize.NewFile()
	for i, row := range rows {
		if err := book.SetSheetRow("Sheet1", fmt.Sprintf("A%d", i+1), &row); err != nil {
			t.Fatal(err)
		}
	}
	data, err := book.WriteToBuffer()
	if err != nil {
		t.Fatal(err)
	}
	return data.String()
}

func TestATableReadsTheSameHoweverItWasSaved(t *testing.T) {
	const clean = "team,player name\nALD,José Vega\nBRK,\"Ash, Lee\"\n"
	utf16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(clean)
	for name, file := range map[string]string{
		"clean":      clean,
		"semicolons": "sep=;\r\nCLUB;Player_Name\r\nALD;José Vega\r\nBRK;Ash, Lee\r\n",
		"tabs":       "\ufeffRosters, 2027\r\r\tPlayer name\tTeam\r\t Jose\u0301  Vega \tALD\r\t\t\r\tAsh, Lee\tBRK",
		"repeated":   "team, player name\nALD, José Vega\nteam, player name\nBRK, \"Ash, Lee\"\n,,\n",
		"UTF-16":     utf16,
		"xlsx":       workbook(t, []any{"Rosters"}, nil, []any{"Team", "Player Name"}, []any{"ALD", "José Vega"}, []any{"BRK", "Ash, Lee"}),
	} {
		rows, err := Read([]byte(file), rosterColumns...)
		if got := shown(rows); err != nil || got != "ALD/José Vega; BRK/Ash, Lee" {
			t.Errorf("%s: %q, %v", name, got, err)
		}
	}
}

func TestABadTableIsRefusedWithItsCause(t *testing.T) {
	for file, want := range map[string]string{
		"":                                  "no header row",
		"title\nteam,who\nALD,Vega":         "line 2: the header lacks the columns: player name",
		"team,team,player name\n":           "two columns called team",
		"team,player name\nALD,Jos\xe9":     "save it as",
		"PK\x03\x04 and no more":            "can't be read as xlsx; if it is an .ods or a .numbers file",
		strings.Repeat(",", maxLineBytes+1): "limit of 256 KB",
		strings.Repeat("x", MaxBytes+1):     "limit of 4 MB",
		"team,player name\n" + strings.Repeat("a,b\n", MaxRows): "limit of 20000 rows",
	} {
		if _, err := Read([]byte(file), rosterColumns...); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.30q gave %v, want %q", file, err, want)
		}
	}
}

func TestDatesReadTheSameInAnySpelling(t *testing.T) {
	layouts := []string{time.DateOnly, time.RFC3339, "1/2/2006", "02.01.2006", "1/2/06", "2-Jan-06", "Jan 2", "Monday, January 2, 2006", "2 January 2006 15:04"}
	rapid.Check(t, func(t *rapid.T) {
		day := time.Date(2027, 1, rapid.IntRange(1, 365).Draw(t, "day"), 0, 0, 0, 0, time.UTC)
		layout, late := rapid.SampledFrom(layouts).Draw(t, "layout"), time.Date(2027, 9, 30, 0, 0, 0, 0, time.UTC)
		got, err := Dates([]string{day.Format(layout), late.Format(layout)}, 2027)
		if err != nil || !got[0].Equal(day) {
			t.Fatalf("%s gave %v, %v", day.Format(layout), got, err)
		}
	})
}

func TestDoubtfulDatesAreRefused(t *testing.T) {
	for want, texts := range map[string][]string{
		"could be April 5 or May 4": {"4/4", "4/5"},
		`"30/4" is not a date`:      {"4/30", "30/4"},
		`"soon" is not a date`:      {"Sept. 3rd", "soon"},
	} {
		if _, err := Dates(texts, 2027); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gave %v, want %q", texts, err, want)
		}
	}
}
