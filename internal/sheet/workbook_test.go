package sheet

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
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

func TestCellsAreCountedBeforeTheyAreParsed(t *testing.T) {
	var file bytes.Buffer
	archive := zip.NewWriter(&file)
	err := archive.AddFS(fstest.MapFS{"xl/worksheets/sheet1.xml": {Data: bytes.Repeat([]byte("<c><v>1</v></c>"), maxCells+1)}})
	if err = errors.Join(err, archive.Close()); err != nil {
		t.Fatal(err)
	}
	if _, err := Read(file.Bytes(), rosterColumns...); !errors.Is(err, errCells) {
		t.Errorf("got %v", err)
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
