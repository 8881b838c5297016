package report

import (
	"bytes"
	"math"
	"reflect"
	"testing"

	"github.com/xuri/excelize/v2"
)

func hostileTables() []Table {
	a, b := newTable("East: [one]", "", "Team", "gb:Behind"), newTable("east one", "", "Team", "gb:Behind")
	a.add(text("=1+1"), count(-2))
	b.add(text(` @SUM(A1), "x"`), figure("---", math.NaN()))
	return []Table{a, b}
}

func TestCSVKeepsTextAsText(t *testing.T) {
	var out bytes.Buffer
	if err := WriteCSV(&out, hostileTables()); err != nil {
		t.Fatal(err)
	}
	const want = "\ufeffTable,Team,Behind\nEast: [one],'=1+1,-2\neast one,\"' @SUM(A1), \"\"x\"\"\",\n"
	if out.String() != want {
		t.Errorf("got %q, want %q", out.String(), want)
	}
}

func TestXLSXKeepsTextAsText(t *testing.T) {
	var out bytes.Buffer
	if err := WriteXLSX(&out, hostileTables()); err != nil {
		t.Fatal(err)
	}
	book, err := excelize.OpenReader(&out)
	if err != nil {
		t.Fatal(err)
	}
	if got := book.GetSheetList(); !reflect.DeepEqual(got, []string{"East one", "east one 2"}) {
		t.Errorf("the sheets are %q", got)
	}
	rows, _ := book.GetRows("East one")
	formula, _ := book.GetCellFormula("East one", "A2")
	if !reflect.DeepEqual(rows, [][]string{{"Team", "Behind"}, {"=1+1", "-2"}}) || formula != "" {
		t.Errorf("the rows are %q, with the formula %q", rows, formula)
	}
}

func TestAHalfRoundsUp(t *testing.T) {
	if got := decimal(9.0/16, 3).Text + " " + decimal(27.0/24, 2).Text; got != ".563 1.13" {
		t.Errorf("9 in 16, and a run in 8 innings, are %s", got)
	}
}
