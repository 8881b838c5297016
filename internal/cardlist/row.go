package cardlist

import (
	"cmp"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/unicode/norm"

	"groundrules/internal/card"
)

// Row is one card's cells, by their columns' keys. An empty cell is left out.
type Row map[string]string

func (r Row) add(cells map[string]string) { maps.Copy(r, cells) }

// fill gives a cell a value if it has none.
func (r Row) fill(key, value string) {
	if r[key] == "" && value != "" {
		r[key] = value
	}
}

func (r Row) name() string {
	return cmp.Or(r["name"], strings.TrimSpace(r["first"]+" "+cmp.Or(r["last"], r["surname"])))
}

// verbatim are the cells whose text is never tidied.
var verbatim = []string{"id", "name", "first", "last", "surname", "person", "team", "row-details"}

// tidy drops the cells that say "none", and the apostrophes that keep a spreadsheet from making dates.
func (r Row) tidy() {
	for key, text := range r {
		if slices.Contains(verbatim, key) {
			continue
		}
		r[key] = strings.TrimLeft(norm.NFKC.String(text), "'’")
		if strings.Trim(r[key], "-–—") == "" || strings.EqualFold(text, "n/a") {
			delete(r, key)
		}
	}
}

var formatted = regexp.MustCompile(`^[+-]?\d+([.,]00?|(\.\d+)?[eE]\+0\d)$`)

// wholeNumber undoes a cell's format, as in 12.00 or 1.2E+01.
func wholeNumber(text string) string {
	if !formatted.MatchString(text) {
		return text
	}
	n, _ := strconv.ParseFloat(strings.Replace(text, ",", ".", 1), 64)
	return strconv.FormatFloat(n, 'f', -1, 64)
}

func blame(key string, err error) error {
	if err == nil {
		return nil
	}
	return &card.EntryError{Key: key, Cause: err}
}

// rowReader makes a card of a row.
type rowReader struct {
	system card.System
	row    Row
	cells  map[string]card.Cell // those read so far, since a list repeats them
	// warnings are about this card alone. Assumptions may be made of many, and follow "12 cards".
	warnings, assumptions []string
}

func (rd *rowReader) warn(format string, args ...any) {
	rd.warnings = append(rd.warnings, fmt.Sprintf(format, args...))
}

func (rd *rowReader) assume(what string) { rd.assumptions = append(rd.assumptions, what) }

// supply fills in a cell that the list lacks, and owns up to it.
func (rd *rowReader) supply(key, value string) {
	if rd.row[key] == "" {
		rd.row[key] = value
		rd.assume(fmt.Sprintf("had nothing for %q, and got %s", key, value))
	}
}

func (rd *rowReader) card(id string) (*card.Card, error) {
	rate := rd.rateD20
	if rd.system == card.ThreeD6 {
		rate = rd.rate3d6
	}
	batting, pitching, err := rate()
	if err != nil {
		return nil, err
	}
	rd.hands(batting != nil, pitching != nil)
	entries := card.Entries{}
	for _, c := range columns[rd.system] {
		if text := rd.row[c.Key]; c.entry && text != "" {
			entries[c.Key] = text
			if !slices.Contains(verbatim, c.Key) {
				entries[c.Key] = wholeNumber(text)
			}
		}
	}
	if last := rd.row["last"]; last != "" {
		Row(entries).fill("surname", last)
	}
	return card.NewCard(rd.system, id, rd.row.name(), batting, pitching, entries)
}

// hands reads a hand such as "L", which is a pitcher's throwing and a hitter's batting, or both as "L/R".
func (rd *rowReader) hands(hits, pitches bool) {
	r := rd.row
	if bats, throws, both := strings.Cut(r["hand"], "/"); both {
		r.fill("bats", bats)
		r.fill("throws", throws)
	}
	hand := strings.TrimSuffix(strings.TrimSuffix(strings.ToUpper(r["hand"]), "HP"), "HB")
	if hits {
		r.fill("bats", hand)
		rd.supply("bats", "R")
	}
	if pitches {
		r.fill("throws", hand)
		rd.supply("throws", "R")
	}
}

// roleWords are the ways that lists name a role. A pitcher whose role isn't said has the empty one.
var roleWords = map[string]string{
	"starter": "starter", "sp": "starter", "startingpitcher": "starter",
	"reliever": "reliever", "rp": "reliever", "relief": "reliever", "reliefpitcher": "reliever",
	"closer": "closer", "cl": "closer", "cp": "closer",
	"swingman": "swingman", "sprp": "swingman", "starterreliever": "swingman",
	"hitter": "hitter", "batter": "hitter", "pitcher": "", "p": "",
}

// role spells the row's role as a set file does, and reports whether he pitches. Without a role, the signs decide.
func (rd *rowReader) role(signs bool) (pitches bool) {
	if rd.row["role"] == "" {
		return signs
	}
	if role, known := roleWords[bare(rd.row["role"])]; known {
		rd.row["role"] = role
	}
	return rd.row["role"] != "hitter"
}

// RowOf is a linked card as a list has it, without its clubs.
func RowOf(c *card.Card, system card.System) Row {
	r := Row{"id": c.ID, "name": c.Name}
	r.add(c.Entries(system))
	if running, given := strings.CutPrefix(r["running"], "1-"); given {
		r["running"] = running // which no spreadsheet takes for a date
	}
	var batting, pitching *card.Face
	if c.Hits {
		batting = c.Batting
	}
	if c.Pitches() {
		pitching = c.Pitching
	}
	r.writeFaces(system, batting, pitching)
	return r
}

func (r Row) writeFaces(system card.System, batting, pitching *card.Face) {
	if system == card.D20 {
		r.writeCharts(batting, pitching)
		return
	}
	r.writeCells(batting, FirstBattingColumn)
	r.writeCells(pitching, FirstPitchingColumn)
}
