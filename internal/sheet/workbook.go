package sheet

import (
	"archive/zip"
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"

	"github.com/xuri/excelize/v2"
)

// The limits on a workbook, in which a few bytes can stand for a great deal.
const (
	maxUnzipped   = 32 << 20
	maxWorksheets = 100
	maxCells      = 1_000_000 // with the empty ones to the left of a row's last
)

var (
	errNotWorkbook = errors.New("the file can't be read as xlsx; if it is an .ods or a .numbers file, save or export it as xlsx or as CSV UTF-8")
	errUnzipped    = fmt.Errorf("unzipped, the workbook is larger than the limit of %d MB; copy the table into a new one, or save it as CSV", maxUnzipped>>20)
	errCells       = fmt.Errorf("the workbook has more than the limit of %d cells; delete any stray ones far to the right of the table", maxCells)
)

// measuredBook counts what has been read of an xlsx file.
type measuredBook struct {
	*excelize.File
	cells, text int
}

func readWorkbook(data []byte) (readings []reading, err error) {
	// Excel shows a short date by the reader's country, so one that is stored as a date is asked for in no doubtful order.
	file, err := excelize.OpenReader(bytes.NewReader(data), excelize.Options{
		UnzipSizeLimit: maxUnzipped, UnzipXMLSizeLimit: maxUnzipped, ShortDatePattern: "yyyy-mm-dd",
	})
	if err != nil {
		return nil, errNotWorkbook
	}
	defer func() { err = errors.Join(err, file.Close()) }()
	book, names := measuredBook{File: file}, file.GetSheetList()
	if len(names) > maxWorksheets {
		return nil, fmt.Errorf("the workbook has more than the limit of %d worksheets", maxWorksheets)
	}
	for _, name := range names {
		readings = append(readings, book.read(name))
		if err := book.overLimit(); err != nil {
			return nil, err
		}
	}
	return readings, nil
}

// Fits refuses a file that is too large to be read, without parsing it.
func Fits(data []byte) error {
	if len(data) > MaxBytes {
		return fmt.Errorf("the file is larger than the limit of %d MB", MaxBytes>>20)
	}
	if archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data))); err == nil {
		return measure(archive)
	}
	return nil
}

// measure refuses what is plainly too large, since parsing a million cells takes seconds. Damage is left for the parser to name.
func measure(archive *zip.Reader) error {
	room, cells := uint64(maxUnzipped), 0
	for _, part := range archive.File {
		if part.UncompressedSize64 > room {
			return errUnzipped
		}
		room -= part.UncompressedSize64
		r, err := part.Open()
		if err != nil {
			continue
		}
		xml, _ := io.ReadAll(r)
		rows := 0
		for row := range bytes.SplitSeq(xml, []byte("</row>")) {
			if n := width(row); n > 0 {
				rows, cells = rows+1, cells+n
			}
		}
		switch {
		case cells > maxCells:
			return errCells
		case rows > MaxRows:
			return errRows
		}
	}
	return nil
}

// width is how far a row's values reach. It is 0 if it has only styles, or formulas that show nothing.
func width(row []byte) int {
	values := bytes.Count(row, []byte("</v>")) - bytes.Count(row, []byte("<v></v>"))
	if values <= 0 {
		return 0
	}
	row = row[:bytes.LastIndex(row, []byte("</v>"))]
	_, place, _ := bytes.Cut(row[max(bytes.LastIndex(row, []byte("<c ")), 0):], []byte(`<c r="`))
	place, _, _ = bytes.Cut(place, []byte(`"`))
	column, _, _ := excelize.CellNameToCoordinates(string(place)) // a cell need not give its place
	return max(values, column)
}

// read takes a worksheet a row at a time, so as to stop at a limit.
func (b *measuredBook) read(name string) reading {
	rows, err := b.Rows(name)
	r := reading{worksheet: name, err: err}
	if err != nil {
		return r
	}
	for line := 1; r.err == nil && rows.Next(); line++ {
		cells, err := rows.Columns()
		b.cells += len(cells)
		for _, cell := range cells {
			b.text += len(cell)
		}
		if r.err = cmp.Or(err, b.overLimit()); r.err == nil {
			r.add(line, cells)
		}
	}
	r.err = cmp.Or(r.err, rows.Close())
	return r
}

func (b *measuredBook) overLimit() error {
	switch {
	case b.cells > maxCells:
		return errCells
	case b.text > maxUnzipped: // many cells can share one string
		return errUnzipped
	}
	return nil
}
