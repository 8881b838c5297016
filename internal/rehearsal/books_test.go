package rehearsal

import (
	"archive/zip"
	"encoding/csv"
	"strconv"
	"testing"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// The tests' own sums of the Lahman tables, which owe nothing to the reader or to a set's totals.

// counts are a season's totals, by Lahman's column names.
type counts map[string]float64

// books adds up the American and National Leagues by year. A column that either league left empty is missing.
func books(t *testing.T, path string) map[int]counts {
	archive, err := zip.OpenReader(path)
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = archive.Close() }()
	leagues := map[string]map[int]counts{"AL": {}, "NL": {}}
	for table, columns := range map[string][]string{
		"Batting.csv":  {"AB", "R", "H", "2B", "3B", "HR", "BB", "HBP", "SO", "SH", "SF", "SB", "GIDP"},
		"Pitching.csv": {"GS", "CG"},
		"Teams.csv":    {"G", "E"},
	} {
		for _, row := range rows(t, archive, table) {
			year, _ := strconv.Atoi(row("yearID"))
			if years := leagues[row("lgID")]; years != nil {
				years[year] = years[year].plus(row, columns)
			}
		}
	}
	both := map[int]counts{}
	for year, american := range leagues["AL"] {
		both[year] = counts{}
		for column, n := range american {
			if national := leagues["NL"][year][column]; n > 0 && national > 0 {
				both[year][column] = n + national
			}
		}
	}
	return both
}

func (c counts) plus(row func(string) string, columns []string) counts {
	if c == nil {
		c = counts{}
	}
	for _, column := range columns {
		n, _ := strconv.ParseFloat(row(column), 64) // an empty cell adds nothing
		c[column] += n
	}
	return c
}

// rows gives each row of a table as a way to look up its cells.
func rows(t *testing.T, archive *zip.ReadCloser, table string) (all []func(column string) string) {
	for _, f := range archive.File {
		if f.FileInfo().Name() != table {
			continue
		}
		file, err := f.Open()
		if err != nil {
			t.Fatal(err)
		}
		records, err := csv.NewReader(transform.NewReader(file, unicode.UTF8BOM.NewDecoder())).ReadAll()
		if err != nil {
			t.Fatal(err)
		}
		places := map[string]int{}
		for i, name := range records[0] {
			places[name] = i
		}
		for _, record := range records[1:] {
			all = append(all, func(column string) string { return record[places[column]] })
		}
	}
	return all
}
