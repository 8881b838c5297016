package cardlist_test

import (
	"bytes"
	"encoding/csv"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/xuri/excelize/v2"

	"groundrules/internal/card"
	"groundrules/internal/cardlist"
	"groundrules/internal/cardmaker"
	"groundrules/internal/sheet"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func read(text string, options cardlist.Options) (*cardlist.Result, error) {
	return cardlist.Import([]cardlist.File{{Name: "list.csv", Data: []byte(text)}}, options)
}

func written(set *card.Set) string {
	var text strings.Builder
	must(0, card.Write(&text, set))
	return text.String()
}

func says(t *testing.T, text string, phrases ...string) {
	t.Helper()
	for _, phrase := range phrases {
		if !strings.Contains(text, phrase) {
			t.Errorf("%q is not in:\n%.3000s", phrase, text)
		}
	}
}

const (
	header = "Name,Pts.,Yr.,OB/C,Spd/IP,Pos,H,Icon,PU,SO,GB,FB,W,S,S+,DB,TR,HR,Owned,Salary\n"
	hitter = `Al Ash,310,'02,10,B,"CF+2, LF-RF+1",L,[ S HR ],-,1-3,4-,5-6,7-14,15-16,17-,18-19,-,20+,yes,"$1,200"` + "\n"
	closer = "José Peña,150,'02,5,1,Closer,R,20,1-2,3-9,10-13,14-16,17-,18-22,-,23+,-,,no,450\n"
	ranges = header + hitter + closer
	counts = `First,Last,Pts,OB,Spd,Pos,Fld,SO,GB,FB,BB,1B,1B+,2B,3B,HR,Have,Set,Num
Bo,Van Birch,230,7,15,CF,2,0,3,2,0,7,1,3,0,4,0,Base,1
Bo,Van Birch,230,7,15,LFRF,1,0,3,2,0,7,1,3,0,4,1,BASE,1
Bo,Van Birch,230,7,15,C,5,0,3,2,0,7,1,3,0,4,1,Promo,1

First,Last,Pts,Ctl,IP,PU,SO,GB,FB,BB,1B,2B,HR
Cy,Cedar,190,1,6,3,2,7,5,1,1,1,0
`
)

func TestRangesAndSharedColumnsAreReadWithTheExtraOnesAsFields(t *testing.T) {
	says(t, written(must(read(ranges, cardlist.Options{})).Set), `card al-ash-2002 Al Ash
  bats L
  on-base 10 | speed B (15) | points 310 | icons HR S
  positions CF+2, LF-RF+1
  fields owned=1 salary=1200 year=2002
  batting SO 1-3, GB 4, FB 5-6, BB 7-14, 1B 15-16, 1B+ 17, 2B 18-19, HR 20+

card jose-pena-2002 José Peña
  role closer | throws R
  control 5 | ip 1 | points 150 | icons 20
  fields owned=0 salary=450 year=2002
  pitching PU 1-2, SO 3-9, GB 10-13, FB 14-16, BB 17, 1B 18-22, 2B 23+
`)
}

func TestCountsOfFacesAreLaidOutAndARowForEachPositionIsOneCard(t *testing.T) {
	list := must(read(counts, cardlist.Options{}))
	says(t, written(list.Set), "surname Van Birch", "positions CF+2, LF-RF+1\n  fields have=1 number=1 set_base=1",
		"batting GB 1-3, FB 4-5, 1B 6-12, 1B+ 13, 2B 14-16, HR 17+", "card bo-van-birch-2 ", "positions C+5", "role starter")
	says(t, fmt.Sprint(list.Warnings, list.Notes), `both 0 and 1 for "have"`, `2 of the cards had nothing for "bats"`, "1 of the cards had no role")
}

func TestWholeNumbersShownWithAPointAreTheSameNumbers(t *testing.T) {
	pointed := regexp.MustCompile(`(?m),\d+\b`)
	top, rows, _ := strings.Cut(counts, "\n")
	rows, _, _ = strings.Cut(rows, "\n\n")
	want := written(must(read(top+"\n"+rows, cardlist.Options{})).Set)
	says(t, want, "number=1")
	if got := written(must(read(top+"\n"+pointed.ReplaceAllString(rows, "$0.0"), cardlist.Options{})).Set); got != want {
		t.Errorf("got %s\nwant %s", got, want)
	}
}

func TestABadRowIsNamedAndNeverRepaired(t *testing.T) {
	for change, reason := range map[[2]string]string{
		{"1-3,", "1-2,"}:             "the chart has no result for 3",
		{"1-3,", "1-5,"}:             "the chart has more than one result for 4-5",
		{"4-,", "4-0,"}:              `GB: the range "4-0" runs backwards`,
		{"1-3,", "2-Jan,"}:           `SO is "2-Jan", which a spreadsheet made of a range, and read back the chart has no result for 3`,
		{"1-3,4-", "2000-01-01,2-4"}: "which a spreadsheet made of a range",
		{"18-19,-,20+", "-,-,18"}:    "no result for 19-20; if a spreadsheet made 18 of 18+, write 18-20",
		{"4-,5-6,7-14,15-16,17-,18-19,-,20+", "-4,05/06/26,7-14,15-16,-17,-,-,18"}: "if a spreadsheet made 18 of 18+",
		{",10,", ",ten,"}: `on-base: "ten" is not a whole number`,
		{",10,", ",,"}:    `"on-base" is missing`,
		{`"`, ""}:         "lies beyond the last heading",
		{"Al Ash", ""}:    "he has no name",
		{"1-3,4-,5-6,7-14,15-16,17-,18-19,-,20+", "3,1,2,8,2,1,2,0,2"}: "add up to 21 and not 20",
	} {
		list := must(read(header+closer+strings.ReplaceAll(hitter, change[0], change[1]), cardlist.Options{}))
		if len(list.Rejected) != 1 || list.Rejected[0].Line != 3 || len(list.Set.Cards) != 1 {
			t.Fatalf("%q: got %v", change, list.Rejected)
		}
		says(t, list.Rejected[0].Reason, reason)
	}
}

func TestTooManyFilesRowsOrColumnsAreRefused(t *testing.T) {
	_, err := cardlist.Import(make([]cardlist.File, cardlist.MaxFiles+1), cardlist.Options{})
	says(t, fmt.Sprint(err), "from 1 to 50 files")
	_, err = read(strings.Repeat("x,", 501), cardlist.Options{})
	says(t, fmt.Sprint(err), "limit of 500 columns")
	_, err = read(header+hitter, cardlist.Options{Deal: cardlist.MostDealt + 1})
	says(t, fmt.Sprint(err), "2 to 30 clubs")
	half := cardlist.File{Name: "half.csv", Data: []byte(header + strings.Repeat(hitter, sheet.MaxRows/2+1))}
	_, err = cardlist.Import([]cardlist.File{half, half}, cardlist.Options{})
	says(t, fmt.Sprint(err), "limit of 20000 rows between them")
}

func TestAGapAbove20IsOnlyAWarning(t *testing.T) {
	list := must(read(header+strings.Replace(closer, "18-22", "18-20", 1), cardlist.Options{}))
	says(t, fmt.Sprint(list.Warnings), "list.csv:2: José Peña: the chart has no result for 21-22")
}

func TestHeadingsCanBeMapped(t *testing.T) {
	odd := strings.NewReplacer("Name", "Who", "Pts.", "Cost").Replace(ranges)
	_, err := read(odd, cardlist.Options{})
	says(t, fmt.Sprint(err), "list.csv:1: the header of a d20 list needs a column for the name")
	c := must(read(odd, cardlist.Options{Mapping: map[string]string{"who": "name", "COST": "Pts", "Salary": "field:pay", "Owned": "ignore", "Yr": "ignore"}})).Set.Cards[0]
	if c.Name != "Al Ash" || c.Ratings[card.Points] != 310 || !maps.Equal(c.Fields, map[string]int{"pay": 1200}) {
		t.Errorf("got %+v", c)
	}
	_, err = read(odd, cardlist.Options{Mapping: map[string]string{"Who": "nom"}})
	says(t, fmt.Sprint(err), `"Who" can't be read as "nom"`)
	_, err = read(strings.Replace(ranges, "Owned", "hr", 1), cardlist.Options{})
	says(t, fmt.Sprint(err), `has both "HR" and "hr"`)
}

var twoNumbers = regexp.MustCompile(`^(\d+)-(\d+)$`)

// asDate is what a spreadsheet makes of a cell: a day of this year if it can, or else a month of some year.
func asDate(cell string, dayFirst bool) (day time.Time, ofYear, ok bool) {
	m := twoNumbers.FindStringSubmatch(cell)
	if m == nil {
		return day, false, false
	}
	a, b := must(strconv.Atoi(m[1])), must(strconv.Atoi(m[2]))
	switch {
	case a > 12:
		return day, false, false
	case b == 0 || dayFirst && b > 12:
		return time.Date(2000+b, time.Month(a), 1, 0, 0, 0, 0, time.UTC), true, true
	case dayFirst:
		a, b = b, a
	}
	return time.Date(2026, time.Month(a), b, 0, 0, 0, 0, time.UTC), false, true
}

// asSaved is a list as spreadsheets save it once they have opened it.
func asSaved(text string) map[string]string {
	rows := must(csv.NewReader(strings.NewReader(text)).ReadAll())
	dated := func(separator rune, dayFirst bool, dayLayout, monthLayout string) string {
		var out strings.Builder
		w := csv.NewWriter(&out)
		w.Comma, w.UseCRLF = separator, true
		for _, row := range rows {
			row = slices.Clone(row)
			for i, cell := range row {
				if day, ofYear, ok := asDate(cell, dayFirst); ok && ofYear {
					row[i] = day.Format(monthLayout)
				} else if ok {
					row[i] = day.Format(dayLayout)
				}
			}
			must(0, w.Write(row))
		}
		w.Flush()
		return out.String()
	}
	return map[string]string{
		"Excel, month first": "\ufeff" + dated(',', false, "2-Jan", "Jan-06"),
		"Excel, day first":   dated(';', true, "02. Jan", "Jan 06"),
		"Numbers":            "Table 1\n" + dated(',', false, "1/2/06", "1/2/06"),
		"Google Sheets":      dated('\t', false, "1/2/2006", "1/2/2006"),
		"Japanese":           dated(',', false, "1月2日", "Jan-06"),
		"whole dates":        dated(',', true, "2006-01-02 15:04:05", "2006-01-02"),
		"minus signs":        regexp.MustCompile(`,(\d+)-,`).ReplaceAllString(text, ",-$1,"),
		"xlsx":               workbook(rows, 16, 17),
		"xlsx, short dates":  workbook(rows, 14, 14),
		"xlsx, serials":      workbook(rows, 1, 1),
	}
}

// workbook shows dates in two of Excel's numbered formats.
func workbook(rows [][]string, dayFormat, monthFormat int) string {
	book := excelize.NewFile()
	must(0, book.SetCellStr("Sheet1", "A1", "This document was exported from a spreadsheet."))
	must(book.NewSheet("Cards"))
	styles := map[bool]int{false: must(book.NewStyle(&excelize.Style{NumFmt: dayFormat})), true: must(book.NewStyle(&excelize.Style{NumFmt: monthFormat}))}
	out := must(book.NewStreamWriter("Cards"))
	for n, row := range rows {
		var cells []any
		for _, cell := range row {
			if day, ofYear, ok := asDate(cell, false); ok {
				cells = append(cells, excelize.Cell{StyleID: styles[ofYear], Value: day})
			} else {
				cells = append(cells, cell)
			}
		}
		must(0, out.SetRow(fmt.Sprint("A", n+1), cells))
	}
	must(0, out.Flush())
	return must(book.WriteToBuffer()).String()
}

func importsTheSameHoweverSaved(t *testing.T, text string, options cardlist.Options) {
	clean := must(read(text, options))
	for way, saved := range asSaved(text) {
		list, err := read(saved, options)
		if err != nil || written(list.Set) != written(clean.Set) || len(list.Rejected) != len(clean.Rejected) {
			t.Errorf("%s differs: %v %.1000v", way, err, fmt.Sprint(list.Rejected))
		}
		says(t, fmt.Sprint(list.Notes), "a spreadsheet turned into dates")
	}
}

func TestRangesThatBecameDatesAreReadBack(t *testing.T) {
	importsTheSameHoweverSaved(t, ranges, cardlist.Options{})
}

// typed3d6 has a hitter and a pitcher, with a cell for each whole column.
func typed3d6() string {
	numbered := `"2-lomax
  plus injury
3-K 4-HOMERUN 5-HOMERUN
  1-7
  DOUBLE
  8-20
6-groundball (ss)A++ 7-BB 8-S_8 9-FB_7_B? 10-GB_6_A+ 11-popout(2b) 12-#HR"`
	cells := strings.Repeat(","+numbered, 5) + "," + strings.Repeat("K; ", 10) + "WALK\n"
	return "Name,hand,STEALING,SPD,B,H,HO,ENDURANCE,FIELD,BK,WP,BAT-B,vL 1,vL 2,vL 3,vR 1,vR 2,vR 3\n" +
		`Sam Example,L,"*4,6/- (17-12)",14-Jan,C,B,,,lf-2(-2)e7,,,` + cells +
		"Pat Sample,R,,,,,-2,S(5) R(3) C(2),3-12,0,6,1WR-C" + cells
}

func TestA3d6ListIsReadAsPlayersTypeIt(t *testing.T) {
	list := must(read(typed3d6(), cardlist.Options{}))
	if len(list.Rejected) > 0 {
		t.Fatal(list.Rejected)
	}
	for i, want := range []cardlist.Row{
		{"stealing": "(C) *4,6/- (17-12)", "running": "14", "hit-and-run": "B", "vl-1-2": "lomax plus injury", "vl-2-5": "HOMERUN 1-7 DOUBLE 8-20", "vl-3-8": "SINGLE(cf)"},
		{"role": "swingman", "fielding": "p-3e12", "hold": "-2", "vl-4-9": "fly(lf)B?", "vr-5-10": "gb(ss)A+", "vr-6-12": "WALK", "vl-1-2": ""},
	} {
		got := cardlist.RowOf(list.Set.Cards[i], card.ThreeD6)
		for key, text := range want {
			if got[key] != text {
				t.Errorf("card %d has %q for %s, not %q", i, got[key], key, text)
			}
		}
	}
	says(t, fmt.Sprint(must(read(strings.Replace(typed3d6(), "7-BB", "", 1), cardlist.Options{})).Rejected), "Sam Example: vL 1-7: the cell is empty")
	says(t, fmt.Sprint(must(read(strings.Replace(typed3d6(), "3-12", "4-Feb", 1), cardlist.Options{})).Rejected), "can't be read back for certain")
	_, err := read(strings.Replace(typed3d6(), "vR 2", "Feb-02", 1), cardlist.Options{})
	says(t, fmt.Sprint(err), "list.csv:1: the header has no column for 11 of the cells, such as vR 2-2")
}

func TestATextExportHasNoRangeThatLosesFacesWithItsPlus(t *testing.T) {
	set := must(read(header+strings.Replace(hitter, "18-19,-,20+", "-,-,18+", 1)+closer, cardlist.Options{})).Set
	saved := regexp.MustCompile(`(,\d+)\+`).ReplaceAllString(string(must(cardlist.Export(set, sheet.CSV))), "$1")
	if got := written(must(read(saved, cardlist.Options{})).Set); got != written(set) {
		t.Errorf("got %s", got)
	}
}

func TestAnExportIsImportedWithNothingLost(t *testing.T) {
	for _, system := range []card.System{card.D20, card.ThreeD6} {
		set := must(card.Read(strings.NewReader(written(cardmaker.Invented(system))), "invented"))
		set.Credit, set.Clubs = "One | two\n\n\"three\"", set.Clubs[:2]
		set.Cards = set.Cards[:120] // the two clubs' cards, and some with no club
		set.Cards[0].Name, set.Cards[1].Name = "=1+1", "'Tis O'Neil"
		set.Cards[0].Fields = map[string]int{"year": 1990, "points": -3, "owned": 0, "salary": 45000}
		set.Clubs[1].Roster = append(set.Clubs[1].Roster, card.Copy{Card: set.Cards[0], Share: card.Share{PA: 7}})
		if system == card.D20 {
			set.Cards[1].Batting.Chart = must(card.ParseChart("SO 1, GB 2-5, SO 6, HR 7+"))
		}
		must(0, set.Link())
		away, home := set.Clubs[0].ID, set.Clubs[1].ID
		must(0, set.ReadSchedule([]string{
			"game 1967-04-11 " + away + " " + home + " night", "game 1967-04-12 " + away + " " + home + " 1",
			"transfer 1967-04-12 " + set.Cards[0].ID + " " + away + " " + home,
		}))
		says(t, written(set), "game 1967-04-12", "transfer 1967-04-12")
		for _, format := range []sheet.Format{sheet.CSV, sheet.TSV, sheet.XLSX} {
			data := must(cardlist.Export(set, format))
			list := must(read(string(data), cardlist.Options{}))
			if written(list.Set) != written(set) || list.Notes != nil || list.Warnings != nil || bytes.Contains(data, []byte(",=1+1")) {
				t.Errorf("%s as %s changed: %v %v %v", system, format, list.Rejected, list.Warnings, list.Notes)
			}
		}
	}
}

func TestCardsWithNoTeamsAreDealtIntoClubsThatCoverTheField(t *testing.T) {
	data := string(must(cardlist.Export(cardmaker.Invented(card.D20), sheet.CSV)))
	set := must(read(data, cardlist.Options{Mapping: map[string]string{"Team": "ignore"}})).Set
	dealt := map[*card.Card]bool{}
	for _, club := range set.Clubs {
		var covered []string
		for _, member := range club.Roster {
			dealt[member.Card] = true
			for _, at := range member.Card.Positions {
				covered = append(covered, at.String())
			}
		}
		if slices.Sort(covered); len(slices.Compact(covered)) != 8 {
			t.Errorf("%s covers too little", club.ID)
		}
	}
	if len(set.Clubs) != 30 || len(dealt) != 30*25 {
		t.Errorf("%d cards went to %d clubs", len(dealt), len(set.Clubs))
	}
}

func TestAnEditChangesOnlyItsCardInOnlyTheCopy(t *testing.T) {
	set := cardmaker.Invented(card.D20)
	before, row := written(set), cardlist.RowOf(set.Cards[0], card.D20)
	row["name"] = "Zed " + set.Cards[0].Surname
	after := written(must(cardlist.Edit(set, row["id"], row)))
	if written(set) != before || after != strings.Replace(before, set.Cards[0].Name, row["name"], 1) {
		t.Error("something else changed")
	}
}

func realList(t *testing.T, name string) cardlist.File {
	folder := os.Getenv("GROUNDRULES_TESTDATA")
	if folder == "" {
		t.Skip("GROUNDRULES_TESTDATA is not set")
	}
	return cardlist.File{Name: name, Data: must(os.ReadFile(filepath.Join(folder, "showdown-lists", name)))}
}

func TestFansListsImport(t *testing.T) {
	a := must(cardlist.Import([]cardlist.File{realList(t, "a-ranges.csv")}, cardlist.Options{}))
	if len(a.Set.Cards) != 3816 || len(a.Rejected) != 32 || len(a.Warnings) != 1 {
		t.Errorf("got %d cards, %d rejected and %v", len(a.Set.Cards), len(a.Rejected), a.Warnings)
	}
	c := must(cardlist.Import([]cardlist.File{realList(t, "c-hitters.csv"), realList(t, "c-pitchers.csv")}, cardlist.Options{}))
	if hitters, pitchers := c.Count(); hitters != 376 || pitchers != 261 || c.Rejected != nil || len(c.Set.Clubs) != 30 {
		t.Errorf("got %d hitters, %d pitchers, %d clubs and %v", hitters, pitchers, len(c.Set.Clubs), c.Rejected)
	}
	// The first 400 lines have two of the bad rows. The # column has numbers such as 3-1, which become dates too.
	start := slices.Collect(strings.Lines(string(realList(t, "a-ranges.csv").Data)))[:400]
	importsTheSameHoweverSaved(t, strings.Join(start, ""), cardlist.Options{Mapping: map[string]string{"#": "ignore"}})
}

func FuzzImport(f *testing.F) {
	for _, seed := range []string{ranges, counts, typed3d6(), asSaved(ranges)["Excel, day first"]} {
		f.Add(seed)
	}
	f.Add(string(must(cardlist.Export(must(read(counts, cardlist.Options{})).Set, sheet.CSV))))
	f.Fuzz(func(t *testing.T, text string) {
		list, err := read(text, cardlist.Options{})
		if err != nil {
			return
		}
		again, err := read(string(must(cardlist.Export(list.Set, sheet.CSV))), cardlist.Options{})
		if err != nil {
			t.Fatal(err, again.Rejected)
		}
		if first, second := written(list.Set), written(again.Set); first != second {
			t.Errorf("an export changed\n%s\ninto\n%s", first, second)
		}
	})
}
