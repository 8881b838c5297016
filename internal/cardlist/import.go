// Package cardlist reads and writes cards as the lists that people keep in spreadsheets, a row to a card.
package cardlist

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"groundrules/internal/card"
	"groundrules/internal/cardmaker"
	"groundrules/internal/sheet"
)

// MaxFiles is how many can be imported together.
const MaxFiles = 50

// File is a list as CSV, TSV or xlsx.
type File struct {
	Name string
	Data []byte
}

// Options say how to read a list. All may be left out.
type Options struct {
	System card.System // or else the one whose headings the first file has more of
	Name   string      // the set's; or else the list's own, or its file's
	// Mapping says what headings mean: a column's Key or usual heading, AsField, "field:NAME" or Ignore.
	Mapping map[string]string
	Deal    int // clubs to deal the cards into, whatever their teams
	// Collection reads one person's cards: it makes no clubs, and honours a column that says which he owns.
	Collection bool
}

// Result is what came of a list.
type Result struct {
	System   card.System
	Set      *card.Set // of the rows that are sound
	Headings []Heading
	Rejected []Remark
	Warnings []Remark // about single rows
	Notes    []string // about many
}

// Heading is a column of the list's, and what it was read as.
type Heading struct {
	Text, Key string
	Sample    string // its first cell
}

// Remark is something said of a row.
type Remark struct {
	File   string `json:"file"`
	Line   int    `json:"line"`
	Name   string `json:"name"`
	Reason string `json:"reason"`
}

func (r Remark) String() string {
	return fmt.Sprintf("%s:%d: %s: %s", r.File, r.Line, cmp.Or(r.Name, "no name"), r.Reason)
}

// Has reports whether the list has a heading, in any letter case or punctuation.
func (r *Result) Has(heading string) bool {
	return slices.ContainsFunc(r.Headings, func(h Heading) bool { return bare(h.Text) == bare(heading) })
}

// Count is how many of the set's cards are hitters, and how many pitch.
func (r *Result) Count() (hitters, pitchers int) {
	for _, c := range r.Set.Cards {
		if c.Pitches() {
			pitchers++
		}
	}
	return len(r.Set.Cards) - pitchers, pitchers
}

// Import makes one set of the files' rows. With an error there is no Set, but the Result still has what was found so far.
func Import(files []File, options Options) (*Result, error) {
	im := importer{Options: options, Result: &Result{}, cells: map[string]card.Cell{}, ids: map[string]int{}, assumed: map[string]int{}}
	err := im.read(files)
	if err != nil {
		im.Set = nil
	}
	return im.Result, err
}

type importer struct {
	Options
	*Result
	cells    map[string]card.Cell
	ids      map[string]int // how often each has been asked for
	members  []member
	schedule []string
	assumed  map[string]int // of how many cards
}

// listed is a row, with any more that give the same card at other positions.
type listed struct {
	file string
	line int
	rows []Row
}

func (l listed) remark(reason string) Remark {
	return Remark{l.file, l.line, fmt.Sprintf("%.100s", l.rows[0].name()), reason}
}

func (im *importer) note(format string, args ...any) {
	im.Notes = append(im.Notes, fmt.Sprintf(format, args...))
}

func (im *importer) read(files []File) error {
	switch {
	case len(files) == 0 || len(files) > MaxFiles:
		return fmt.Errorf("give from 1 to %d files", MaxFiles)
	case im.Deal < 0 || im.Deal == 1 || im.Deal > MostDealt:
		return fmt.Errorf("the cards can be dealt into 2 to %d clubs", MostDealt)
	}
	tables, err := im.tables(files)
	if err != nil {
		return err
	}
	im.Set = &card.Set{System: im.Result.System}
	cards, others := im.gather(tables)
	if len(cards)+len(others) > sheet.MaxRows {
		return fmt.Errorf("the files have more than the limit of %d rows between them", sheet.MaxRows)
	}
	if im.Collection && len(cards) > 0 {
		if cards = im.owned(tables, cards); len(cards) == 0 {
			return fmt.Errorf("%s: no card is marked as owned; put yes, x or a number beside each one that you have", files[0].Name)
		}
	}
	im.readSetRows(others)
	im.lendSharedFaces()
	for _, l := range cards {
		if err := im.addCard(l); err != nil {
			im.Rejected = append(im.Rejected, l.remark(err.Error()))
		}
	}
	slices.SortStableFunc(im.Rejected, func(a, b Remark) int { return cmp.Or(cmp.Compare(a.File, b.File), a.Line-b.Line) })
	for _, what := range slices.Sorted(maps.Keys(im.assumed)) {
		im.note("%d of the cards %s.", im.assumed[what], what)
	}
	if len(im.Set.Cards) == 0 {
		return fmt.Errorf("%s: no row holds a sound card", files[0].Name)
	}
	stem := filepath.Base(files[0].Name)
	im.Set.Name = cmp.Or(im.Name, im.Set.Name, fmt.Sprintf("%.100s", strings.TrimSuffix(stem, filepath.Ext(stem))))
	if im.Collection {
		im.Set.Clubs = nil
		return im.Set.Link()
	}
	if err := im.formClubs(); err != nil {
		return err
	}
	if err := im.Set.ReadSchedule(im.schedule); err != nil {
		im.note("The real schedule was left out, since it no longer fits: %v.", err)
	}
	return nil
}

// tables finds the files' lists. A workbook may hold other things beside them.
func (im *importer) tables(files []File) ([]table, error) {
	im.Result.System = im.Options.System
	var all []table
	var faults []error
	for _, file := range files {
		grids, err := sheet.Grids(file.Data)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", file.Name, err)
		}
		im.Result.System = cmp.Or(im.Result.System, likelySystem(grids))
		m, err := newMatcher(im.Result.System, im.Mapping)
		if err != nil {
			return nil, err
		}
		tables, err := m.tables(file.Name, grids)
		if err != nil {
			return nil, err
		}
		for _, t := range tables {
			im.listHeadings(t)
			elsewhere := slices.ContainsFunc(tables, func(other table) bool { return other.fault == nil && other.file != t.file })
			switch {
			case t.fault == nil:
				all = append(all, t)
			case elsewhere && t.lacks(m.system) != nil:
				im.note("%s was left out: %v.", t.file, t.fault)
			default:
				faults = append(faults, fmt.Errorf("%s:%d: %w", t.file, t.header.Number, t.fault))
			}
		}
	}
	return all, errors.Join(faults...)
}

func likelySystem(grids []sheet.Grid) card.System {
	_, d20 := matcher{system: card.D20}.bestGrid(grids)
	if _, threeD6 := (matcher{system: card.ThreeD6}).bestGrid(grids); threeD6 > d20 {
		return card.ThreeD6
	}
	return card.D20
}

func (im *importer) listHeadings(t table) {
	for i, text := range t.header.Cells {
		if bare(text) == "" || len(im.Headings) == maxColumns || im.Has(text) {
			continue
		}
		heading := Heading{Text: text, Key: t.keys[i]}
		if at := slices.IndexFunc(t.lines, func(l sheet.Line) bool { return i < len(l.Cells) && l.Cells[i] != "" }); at >= 0 {
			heading.Sample = t.lines[at].Cells[i]
		}
		im.Headings = append(im.Headings, heading)
	}
}

var totalLabel = regexp.MustCompile(`(?i)^(grand )?totals?:?$`)

// gather parts the cards' rows from the set's own, and brings together those that differ only in position.
func (im *importer) gather(tables []table) (cards, others []listed) {
	alike := map[string]int{}
	for _, t := range tables {
		for _, line := range t.lines {
			r, stray := t.row(line)
			r.tidy()
			r.joinGlove()
			l, key := listed{t.file, line.Number, []Row{r}}, r.apartFromPosition()
			first, seen := alike[key]
			switch {
			case stray != "":
				im.Rejected = append(im.Rejected, l.remark(fmt.Sprintf("%.40q lies beyond the last heading; a cell with a comma in it needs quotes", stray)))
			case r["row-kind"] != "":
				others = append(others, l)
			case len(r) <= 1 || totalLabel.MatchString(cmp.Or(r.name(), line.Cells[0])):
				im.Warnings = append(im.Warnings, l.remark("the row was taken for a title, a note or a total, and left out"))
			case seen && !slices.ContainsFunc(cards[first].rows, func(old Row) bool { return old["positions"] == r["positions"] }) && len(cards[first].rows) < fewestHitters:
				cards[first].rows = append(cards[first].rows, r)
			default:
				if seen {
					im.Warnings = append(im.Warnings, l.remark(fmt.Sprintf("the row repeats line %d, and makes a second card", cards[first].line)))
				}
				alike[key], cards = len(cards), append(cards, l)
			}
		}
	}
	return cards, others
}

func (r Row) apartFromPosition() string {
	rest := maps.Clone(r)
	maps.DeleteFunc(rest, func(key, _ string) bool { return key == "positions" || strings.HasPrefix(key, fieldPrefix) })
	return card.Fold(norm.NFKC.String(card.Entries(rest).String()))
}

// lendSharedFaces gives a list the cards that no publisher prints for one player: the invented league's.
func (im *importer) lendSharedFaces() {
	set := im.Set
	if set.HittersPitching == nil {
		set.HittersPitching = cardmaker.Invented(set.System).HittersPitching
	}
	if set.PitchersBatting == nil && set.System == card.ThreeD6 {
		set.PitchersBatting = cardmaker.Invented(set.System).PitchersBatting
	}
}

func (im *importer) addCard(l listed) error {
	rd := rowReader{system: im.Set.System, row: maps.Clone(l.rows[0]), cells: im.cells}
	for _, more := range l.rows[1:] {
		rd.row["positions"] = strings.Trim(rd.row["positions"]+", "+more["positions"], ", ")
	}
	c, err := rd.card(im.newID(&rd))
	if err != nil {
		return err
	}
	for _, r := range l.rows {
		rd.keepFields(c, r)
	}
	members, err := membersOf(c, rd.row)
	if err = cmp.Or(err, im.Set.CheckCard(c)); err != nil {
		return err
	}
	im.Set.Cards, im.members = append(im.Set.Cards, c), append(im.members, members...)
	for _, warning := range rd.warnings {
		im.Warnings = append(im.Warnings, l.remark(warning))
	}
	for _, what := range slices.Compact(slices.Sorted(slices.Values(rd.assumptions))) {
		im.assumed[what]++
	}
	return nil
}

// newID is the row's own ID as one word, or else its name and year, with a number if that is taken.
func (im *importer) newID(rd *rowReader) string {
	given := rd.row["id"]
	stem := given
	if given == "" {
		stem = rd.row.name() + " " + strings.TrimPrefix(fmt.Sprint(rd.row.year()), "0")
	}
	if strings.Contains(stem, " ") {
		stem = fmt.Sprintf("%.90s", cmp.Or(slug(stem, "-"), "card"))
	}
	id := stem
	for im.ids[strings.ToLower(id)] > 0 {
		im.ids[strings.ToLower(stem)]++
		id = fmt.Sprintf("%s-%d", stem, im.ids[strings.ToLower(stem)])
	}
	if im.ids[strings.ToLower(id)] = 1; given != "" && id != stem {
		rd.warn("an earlier row has the ID %.40q, so this one is %.40q", stem, id)
	}
	if printed := strings.ToLower(stem + " " + rd.row["set"] + " " + rd.row["number"]); given == "" && rd.row["number"] != "" {
		if im.ids[printed]++; im.ids[printed] > 1 {
			rd.warn("an earlier row has this name and number, but can't be joined with this one, so there are two cards")
		}
	}
	return id
}
