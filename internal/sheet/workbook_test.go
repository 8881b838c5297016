package sheet

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/xuri/excelize/v2"
)

func TestAWorkbookPastALimitIsRefused(t *testing.T) {
	fill := func(book *excelize.File, column string, rows int, text string) (err error) {
		for row := 2; row < rows+2; row++ {
			err = errors.Join(err, book.SetCellStr("Sheet1", fmt.Sprint(column, row), text))
		}
		return err
	}
	for want, swell := range map[string]func(*excelize.File) error{
		"limit of 20000 rows":    func(book *excelize.File) error { return fill(book, "A", MaxRows, "ALD") },
		"limit of 1000000 cells": func(book *excelize.File) error { return fill(book, "XFD", 62, "x") },
		"limit of 32 MB":         func(book *excelize.File) error { return fill(book, "A", 1100, strings.Repeat("x", 32_000)) },
		"limit of 100 worksheets": func(book *excelize.File) (err error) {
			for i := 0; i < maxWorksheets && err == nil; i++ {
				_, err = book.NewSheet(fmt.Sprint("Team ", i))
			}
			return err
		},
	} {
		book, file := excelize.NewFile(), new(bytes.Buffer)
		if err := errors.Join(book.SetSheetRow("Sheet1", "A1", &[]string{"team", "player name"}), swell(book), book.Write(file)); err != nil {
			t.Fatal(err)
		}
		if _, err := Read(file.Bytes(), rosterColumns...); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestCellsAndRowsAreCountedBeforeTheyAreParsed(t *testing.T) {
	for _, c := range []struct {
		xml   string
		times int
		want  error
	}{
		{"<c><v>1</v></c>", maxCells + 1, errCells},
		{`<row><c r="XFD1"><v>1</v></c></row>`, 62, errCells},
		{`<row><c r="A1"><v>1</v></c><c r="XFD1" s="1"/></row>`, 62, nil},
		{"<row><c><v>1</v></c></row>", MaxRows + 1, errRows},
		{"<row><c><v>1</v></c></row>", MaxRows, nil},
		{`<row><c s="1"/><c t="str"><f>""</f><v></v></c></row>`, MaxRows + 1, nil},
	} {
		var file bytes.Buffer
		w := zip.NewWriter(&file)
		err := errors.Join(w.AddFS(fstest.MapFS{"sheet1.xml": {Data: bytes.Repeat([]byte(c.xml), c.times)}}), w.Close())
		archive, readErr := zip.NewReader(bytes.NewReader(file.Bytes()), int64(file.Len()))
		if err := errors.Join(err, readErr); err != nil {
			t.Fatal(err)
		}
		if got := measure(archive); !errors.Is(got, c.want) {
			t.Errorf("%d of %s gave %v", c.times, c.xml, got)
		}
	}
}

func TestAWorkbookIsMeasuredBeforeItIsUnzipped(t *testing.T) {
	var file bytes.Buffer
	archive := zip.NewWriter(&file)
	_, err := archive.CreateRaw(&zip.FileHeader{Name: "xl/worksheets/sheet1.xml", Method: zip.Deflate, UncompressedSize64: maxUnzipped + 1})
	if err = errors.Join(err, archive.Close()); err != nil {
		t.Fatal(err)
	}
	if _, err := Read(file.Bytes(), rosterColumns...); !errors.Is(err, errUnzipped) {
		t.Errorf("got %v", err)
	}
}

func TestEmptyCellsAreTextAndTakeNoRoom(t *testing.T) {
	rows := [][]string{slices.Repeat([]string{"head"}, 200)}
	for range 100 {
		rows = append(rows, append(make([]string, 199), "1-3"))
	}
	var file bytes.Buffer
	if err := Write(&file, XLSX, rows); err != nil {
		t.Fatal(err)
	}
	book, err := excelize.OpenReader(&file, excelize.Options{UnzipSizeLimit: 100 << 10})
	if err != nil {
		t.Fatal(err)
	}
	for _, cell := range []string{"A2", "GR2", "A500"} {
		id, _ := book.GetCellStyle("Sheet1", cell)
		if style, err := book.GetStyle(id); err != nil || style.NumFmt != 49 {
			t.Errorf("%s is not text: %+v, %v", cell, style, err)
		}
	}
}
