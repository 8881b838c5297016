package playbyplay

import (
	"archive/zip"
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"time"

	"github.com/adrg/xdg"

	"groundrules/internal/retrosheet"
)

// Address is where Retrosheet keeps its seasons.
const Address = "https://www.retrosheet.org/events"

const (
	maxDownload = 20 << 20 // a season is under 3 MB
	patience    = 2 * time.Minute
)

// Library is where seasons are downloaded from, and where they are kept.
type Library struct {
	Address string // of the folder that holds each YYYYeve.zip
	Cache   string // a folder; blank for one in the user's cache
}

// ZipName is what Retrosheet calls a season's zip.
func ZipName(year int) string { return fmt.Sprintf("%deve.zip", year) }

// Path is where a season's zip is kept, if it has been downloaded.
func (l Library) Path(year int) string {
	return filepath.Join(cmp.Or(l.Cache, filepath.Join(xdg.CacheHome, "groundrules")), ZipName(year))
}

// Games reads a season from the cache, or else downloads it, telling fetching first. It keeps only a zip that it has
// read whole and that has that year's games.
func (l Library) Games(ctx context.Context, year int, fetching func(address string)) ([]*retrosheet.Game, error) {
	path := l.Path(year)
	if games, err := retrosheet.Read(path); err == nil {
		return games, nil
	}
	address, err := url.JoinPath(l.Address, ZipName(year))
	if err != nil {
		return nil, fmt.Errorf("%q is not an address to download from", l.Address)
	}
	fetching(address)
	data, err := fetch(ctx, address)
	if err != nil {
		return nil, fmt.Errorf("cannot download %s: %w", address, err)
	}
	games, err := retrosheet.ReadUpload(ZipName(year), data)
	if err != nil {
		return nil, err
	}
	if err := (&book{year: year}).choose(games); err != nil {
		return nil, fmt.Errorf("%s: %w", address, err)
	}
	if err := keep(path, data); err != nil {
		return nil, fmt.Errorf("cannot keep the download in %s: %w", filepath.Dir(path), err)
	}
	return games, nil
}

func fetch(ctx context.Context, address string) ([]byte, error) {
	ctx, cancel := context.WithTimeoutCause(ctx, patience, fmt.Errorf("it took more than %.0f seconds", patience.Seconds()))
	defer cancel()
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, address, nil)
	if err != nil {
		return nil, err
	}
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return nil, cmp.Or(errors.Unwrap(err), err) // which would give the address again
	}
	defer func() { _ = response.Body.Close() }()
	tooLarge := fmt.Errorf("it is larger than %d MB", maxDownload>>20)
	switch {
	case response.StatusCode == http.StatusNotFound:
		return nil, errors.New("there is no such season there")
	case response.StatusCode != http.StatusOK:
		return nil, fmt.Errorf("the server answered %d %s", response.StatusCode, http.StatusText(response.StatusCode))
	case response.ContentLength > maxDownload:
		return nil, tooLarge
	}
	data, err := io.ReadAll(io.LimitReader(response.Body, maxDownload+1))
	if err != nil {
		return nil, fmt.Errorf("it was cut short: %w", err)
	}
	if len(data) > maxDownload {
		return nil, tooLarge
	}
	if _, err := zip.NewReader(bytes.NewReader(data), int64(len(data))); err != nil {
		return nil, errors.New("what came is not a zip")
	}
	return data, nil
}

// keep writes beside the path and renames, so that nobody finds half a file.
func keep(path string, data []byte) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o750); err != nil {
		return err
	}
	draft, err := os.CreateTemp(filepath.Dir(path), "*.tmp")
	if err != nil {
		return err
	}
	defer func() { _ = os.Remove(draft.Name()) }() // it is gone if all went well
	_, err = draft.Write(data)
	if err := errors.Join(err, draft.Sync(), draft.Close()); err != nil {
		return err
	}
	return os.Rename(draft.Name(), path)
}
