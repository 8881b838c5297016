package retrosheet

import (
	"archive/zip"
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"groundrules/internal/card"
)

// The most text that is read, once unzipped. A season is about 12 MB.
const (
	maxFromDisk = 400 << 20
	// MaxUpload also bounds the file itself.
	MaxUpload = 40 << 20
)

// maxDepth is how many folders down a file is looked for.
const maxDepth = 3

var (
	eventFile  = regexp.MustCompile(`(?i)^[^.].*\.E[VD][A-Z]$`)
	rosterFile = regexp.MustCompile(`(?i)^[^.].*(\d{4})\.ROS$`)
	teamFile   = regexp.MustCompile(`(?i)^TEAM(\d{4})(\.txt)?$`)
)

// Read reads the games of a zip, a folder or one event file, in the order of their files. Names and hands come from
// the roster and TEAM files beside them, if there are any.
func Read(name string) ([]*Game, error) {
	info, err := os.Stat(name)
	if err != nil {
		return nil, fmt.Errorf("cannot read %s: %w", name, errors.Unwrap(err))
	}
	a := &archive{name: name, limit: maxFromDisk}
	switch {
	case info.IsDir():
		return a.readAll(os.DirFS(name))
	case strings.EqualFold(filepath.Ext(name), ".zip"):
		files, err := zip.OpenReader(name)
		if err != nil {
			return nil, fmt.Errorf("%s can't be opened as a zip: %w", name, err)
		}
		defer func() { _ = files.Close() }()
		return a.readZip(&files.Reader)
	}
	a.name = filepath.Dir(name)
	files := os.DirFS(a.name)
	return a.read(files, find(files, 0), []string{filepath.Base(name)})
}

// ReadUpload reads the games of a zip or an event file that is already in memory.
func ReadUpload(name string, data []byte) ([]*Game, error) {
	a := &archive{name: name, limit: MaxUpload}
	if len(data) > MaxUpload {
		return nil, a.tooMuch()
	}
	if !strings.EqualFold(path.Ext(name), ".zip") {
		return a.games(name, bytes.NewReader(data))
	}
	files, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return nil, fmt.Errorf("%s can't be opened as a zip: %w", name, err)
	}
	return a.readZip(files)
}

// archive is a set of files being read.
type archive struct {
	name        string
	limit, used int64
	// Both are keyed by the year and then the ID.
	teams   map[[2]string]Team
	players map[[2]string]Player
}

func find(files fs.FS, depth int) []string {
	var names []string
	for level := range depth + 1 {
		found, _ := fs.Glob(files, strings.Repeat("*/", level)+"*") // fails only on a bad pattern
		names = append(names, found...)
	}
	return names
}

func (a *archive) readZip(files *zip.Reader) ([]*Game, error) {
	seen := map[string]bool{}
	for _, file := range files.File {
		file.Name = strings.ReplaceAll(file.Name, `\`, "/") // as PowerShell zips a folder
		if seen[file.Name] {
			return nil, fmt.Errorf("%s holds two files named %.80q", a.name, file.Name)
		}
		seen[file.Name] = true
	}
	return a.readAll(files)
}

func (a *archive) readAll(files fs.FS) ([]*Game, error) {
	names := find(files, maxDepth)
	events := slices.DeleteFunc(slices.Clone(names), func(name string) bool { return !eventFile.MatchString(path.Base(name)) })
	if len(events) == 0 {
		return nil, fmt.Errorf("%s has no event files, which have names such as 2025LAN.EVN or 1977BOS.EVA", a.name)
	}
	return a.read(files, names, events)
}

func (a *archive) read(files fs.FS, beside, events []string) ([]*Game, error) {
	beside = slices.DeleteFunc(beside, func(name string) bool {
		return !rosterFile.MatchString(path.Base(name)) && !teamFile.MatchString(path.Base(name))
	})
	if sizeOf(files, slices.Concat(beside, events)) > a.limit {
		return nil, a.tooMuch()
	}
	a.teams, a.players = map[[2]string]Team{}, map[[2]string]Player{}
	for _, name := range beside {
		if err := a.open(files, name, a.readNames); err != nil {
			return nil, err
		}
	}
	var all []*Game
	for _, name := range events {
		if err := a.open(files, name, func(name string, file io.Reader) error {
			games, err := a.games(name, file)
			all = append(all, games...)
			return err
		}); err != nil {
			return nil, err
		}
	}
	return all, nil
}

// open has a file read, under its full name. It counts what is read, since a pipe can't be measured beforehand.
func (a *archive) open(files fs.FS, name string, read func(name string, file io.Reader) error) error {
	file, err := files.Open(name)
	if err != nil {
		return fmt.Errorf("%s: %w", a.name, err)
	}
	defer func() { _ = file.Close() }()
	room := &io.LimitedReader{R: file, N: a.limit - a.used + 1}
	err = read(filepath.Join(a.name, name), room)
	if a.used = a.limit + 1 - room.N; a.used > a.limit {
		return a.tooMuch()
	}
	return err
}

func sizeOf(files fs.FS, names []string) (size int64) {
	for _, name := range names {
		if info, err := fs.Stat(files, name); err == nil { // open reports the others
			size += info.Size()
		}
	}
	return size
}

func (a *archive) tooMuch() error {
	return fmt.Errorf("%s holds more than %d MB of text: give fewer seasons at once", a.name, a.limit>>20)
}

// readNames reads a roster or a list of teams.
func (a *archive) readNames(name string, file io.Reader) error {
	match, add := rosterFile.FindStringSubmatch(filepath.Base(name)), a.addPlayer
	if match == nil {
		match, add = teamFile.FindStringSubmatch(filepath.Base(name)), a.addTeam
	}
	return scanRecords(name, file, func(_ int, r record) error {
		add(match[1], r)
		return nil
	})
}

func (a *archive) addTeam(year string, r record) {
	a.teams[[2]string{year, r.field(0)}] = Team{ID: r.field(0), League: r.field(1), City: r.field(2), Nickname: r.field(3)}
}

func (a *archive) addPlayer(year string, r record) {
	bats, knowsBats := parseHand(r.field(3))
	throws, knowsThrows := parseHand(r.field(4))
	if throws == card.Switch {
		throws = card.Right // padj records say when he didn't
	}
	a.players[[2]string{year, r.field(0)}] = Player{
		ID: r.field(0), Last: r.field(1), First: r.field(2), Bats: bats, Throws: throws, HandsKnown: knowsBats && knowsThrows,
	}
}

var handLetters = []string{card.Left: "L", card.Right: "R", card.Switch: "B"}

func parseHand(letter string) (card.Hand, bool) {
	if hand := slices.Index(handLetters, strings.ToUpper(letter)); hand >= 0 {
		return card.Hand(hand), true
	}
	return card.Right, false
}

func (a *archive) team(year, id string) Team {
	return cmp.Or(a.teams[[2]string{year, id}], Team{ID: id})
}

func (a *archive) player(year, id, name string) Player {
	return cmp.Or(a.players[[2]string{year, id}], Named(id, name))
}
