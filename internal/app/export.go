package app

import (
	"compress/gzip"
	"context"
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"

	"groundrules/internal/office"
	"groundrules/internal/store"
)

// LeagueFileExtension ends the name of an exported league.
const LeagueFileExtension = ".league"

const (
	leagueFileFormat  = "groundrules league"
	leagueFileVersion = 1
	recordsAtOnce     = 500
)

// fileLine is one line of a league's file, which is JSON lines in gzip: the heading, each snapshot, and each entry.
type fileLine struct {
	Format  string `json:"format,omitempty"`
	Version int    `json:"version,omitempty"`
	Entries int    `json:"entries,omitempty"`

	Snapshot []byte `json:"snapshot,omitempty"`

	Entry json.RawMessage `json:"entry,omitempty"`
	Plays []byte          `json:"plays,omitempty"`
}

// ExportLeague writes a league's rules, cards, ledger and plays. It is for the commissioner alone, since the ledger has
// managers' private entries. Accounts are left out.
func (a *App) ExportLeague(ctx context.Context, id string, by office.Person, w io.Writer) error {
	var length int
	err := a.InLeague(ctx, id, func(o *Office) error {
		length = len(o.League.Ledger)
		return o.presides(by)
	})
	if err != nil {
		return err
	}
	refs, err := a.store.Shelved(ctx, id)
	if err != nil {
		return err
	}
	packed := gzip.NewWriter(w)
	lines := json.NewEncoder(packed)
	err = lines.Encode(fileLine{Format: leagueFileFormat, Version: leagueFileVersion, Entries: length})
	for i := 0; err == nil && i < len(refs); i++ {
		var line fileLine
		if line.Snapshot, err = a.store.Snapshot(ctx, refs[i]); err == nil {
			err = lines.Encode(line)
		}
	}
	for done := 0; err == nil && done < length; done += recordsAtOnce {
		var records []store.Record
		records, err = a.store.Records(ctx, id, done, min(done+recordsAtOnce, length))
		for i := 0; err == nil && i < len(records); i++ {
			err = lines.Encode(fileLine{Entry: records[i].Entry, Plays: records[i].Plays})
		}
	}
	if err != nil {
		return err
	}
	return packed.Close()
}

// LeagueFile is an exported league, on the disk or in memory.
type LeagueFile interface {
	io.ReaderAt
	io.Seeker
}

// ImportLeagueFrom is ImportLeague for a file that is still arriving.
func (a *App) ImportLeagueFrom(ctx context.Context, sent io.Reader) (id string, err error) {
	err = withSpooled(sent, func(file *os.File) (err error) {
		id, err = a.ImportLeague(ctx, file)
		return err
	})
	return id, err
}

// ImportLeague adds the league in a file as a new one, and gives its ID. It is for the host alone.
func (a *App) ImportLeague(ctx context.Context, file LeagueFile) (id string, err error) {
	o := a.blankOffice(ctx)
	records, err := o.unpack(file)
	if err == nil {
		texts := make([][]byte, len(records))
		for i, r := range records {
			texts[i] = r.Entry
		}
		err = o.open(texts)
	}
	if err == nil && len(o.League.Years) == 0 {
		err = errors.New("its ledger has no founding")
	}
	if err != nil {
		return "", refuse("that league cannot be imported: %v", err)
	}
	if o.ID, err = a.freeID(ctx, o.League.Name); err != nil {
		return "", err
	}
	return o.ID, o.add(records)
}

var (
	errNoLeagueFile = errors.New("it is not a league that Groundrules exported; a backup is restored on the Backups page")
	errCutShort     = errors.New("it is cut short or damaged")
)

// isLeagueFile looks only at a file's heading.
func isLeagueFile(path string) bool {
	const longestHeading = 1 << 10
	if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() {
		return false
	}
	file, err := os.Open(path)
	if err != nil {
		return false
	}
	defer func() { _ = file.Close() }() // it was only read
	unpacked, err := gzip.NewReader(file)
	var heading fileLine
	return err == nil && json.NewDecoder(io.LimitReader(unpacked, longestHeading)).Decode(&heading) == nil && heading.Format == leagueFileFormat
}

// gunzip measures a file first, so that one too large is refused without being held in memory.
func gunzip(file LeagueFile) (io.Reader, error) {
	size, err := file.Seek(0, io.SeekEnd)
	if err != nil {
		return nil, err
	}
	if size > largestLeagueFile {
		return nil, fmt.Errorf("it is over the limit of %d MB", largestLeagueFile>>20)
	}
	if err := measure(io.NewSectionReader(file, 0, size)); err != nil {
		return nil, err
	}
	return gzip.NewReader(io.NewSectionReader(file, 0, size))
}

// measure stops as soon as it knows that a file unpacks to too much. Gzip ends with the size, but only up to 4 GB, so
// the part read so far is held to the limit as well.
func measure(packed *io.SectionReader) error {
	unpacked, err := gzip.NewReader(packed)
	if err != nil {
		return errNoLeagueFile
	}
	var stated uint32
	if binary.Read(io.NewSectionReader(packed, packed.Size()-4, 4), binary.LittleEndian, &stated) != nil {
		return errCutShort
	}
	fits := func(size, from int64) bool { return size <= spareUnpacked+usualPacking*from }
	// A file that is cut short ends in any number at all, so a small one is read to its end and told so.
	statesTooMuch := !fits(int64(stated), packed.Size())
	const step = 1 << 20
	for size := int64(step); ; size += step {
		if _, err := io.CopyN(io.Discard, unpacked, step); errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return errCutShort
		}
		read, _ := packed.Seek(0, io.SeekCurrent) // which can't fail
		if !fits(size, read) || statesTooMuch && size >= spareUnpacked {
			return fmt.Errorf("it is damaged, or unpacks to over the limit for a file of its size: %d times as much, and %d MB more",
				usualPacking, spareUnpacked>>20)
		}
	}
}

// unpack shelves a file's snapshots, and gives its ledger.
func (o *Office) unpack(file LeagueFile) (records []store.Record, err error) {
	unpacked, err := gunzip(file)
	if err != nil {
		return nil, err
	}
	room := &io.LimitedReader{R: unpacked, N: longestFileLine}
	lines := json.NewDecoder(room)
	var heading fileLine
	switch {
	case lines.Decode(&heading) != nil || heading.Format != leagueFileFormat:
		return nil, errNoLeagueFile
	case heading.Version > leagueFileVersion:
		return nil, fmt.Errorf("it was saved by a newer Groundrules (format %d; this one reads up to %d)", heading.Version, leagueFileVersion)
	case heading.Entries > mostEntries:
		return nil, fmt.Errorf("it has more than %d entries", mostEntries)
	}
	for n := 2; n-2 <= mostShelved+heading.Entries; n++ {
		var line fileLine
		room.N = longestFileLine
		switch err := lines.Decode(&line); {
		case err != nil && room.N == 0:
			return nil, fmt.Errorf("one of its parts is over the limit of %d MB", longestFileLine>>20)
		case errors.Is(err, io.EOF) && len(records) == heading.Entries:
			return records, nil
		case errors.Is(err, io.EOF):
			return nil, errCutShort
		case err != nil, line.Entry == nil && line.Snapshot == nil:
			return nil, fmt.Errorf("its line %d is damaged", n)
		case line.Entry != nil:
			records = append(records, store.Record{Entry: line.Entry, Plays: line.Plays})
		default:
			if _, err := o.shelf.put(store.Freeze(line.Snapshot)); err != nil {
				return nil, err
			}
		}
	}
	return nil, errCutShort
}
