package lahman

import (
	"archive/zip"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
)

// maxDepth is how many folders down a table may be.
const maxDepth = 2

// database is a download, zipped or unpacked.
type database struct {
	path   string
	files  fs.FS
	tables map[string]string // from a lower-case file name to its place in files
	close  func() error
}

func open(path string) (*database, error) {
	info, err := os.Stat(path)
	if err != nil {
		return nil, err
	}
	d := &database{path: path, tables: map[string]string{}, close: func() error { return nil }}
	switch {
	case info.IsDir():
		d.files = os.DirFS(path)
	case strings.EqualFold(filepath.Ext(path), ".csv"):
		d.path = filepath.Dir(path)
		d.files = os.DirFS(d.path)
	default:
		archive, err := zip.OpenReader(path)
		if err != nil {
			return nil, fmt.Errorf("%s: expected the Lahman database as a zip or a folder of CSV files: %w", path, err)
		}
		d.files, d.close = archive, archive.Close
	}
	d.index()
	return d, nil
}

// index finds the CSV files. Of two with one name, the shallower counts.
func (d *database) index() {
	for depth := maxDepth; depth >= 0; depth-- {
		names, _ := fs.Glob(d.files, strings.Repeat("*/", depth)+"*.[cC][sS][vV]") // fails only on a bad pattern
		for _, name := range names {
			d.tables[strings.ToLower(filepath.Base(name))] = name
		}
	}
}
