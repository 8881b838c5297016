package card

import (
	"cmp"
	"errors"
	"maps"
	"slices"
	"strconv"
	"strings"
)

// Entries are what a set file says of one card, club or set, by key, for those who keep it elsewhere than in that file.
// Results and rosters are not among them.
type Entries map[string]string

// EntryError is a fault in the value of one key.
type EntryError struct {
	Key   string
	Cause error
}

func (e *EntryError) Error() string { return e.Cause.Error() }

// ParseEntries reads entries on one line, such as "league Coast | wins 90".
func ParseEntries(line string) Entries {
	entries := Entries{}
	for part := range strings.SplitSeq(line, "|") {
		if key, value := cutWord(part); key != "" {
			entries[strings.ToLower(key)] = value
		}
	}
	return entries
}

// String prints entries as ParseEntries reads them.
func (e Entries) String() string {
	var parts []string
	for _, key := range slices.Sorted(maps.Keys(e)) {
		parts = append(parts, key+" "+e[key])
	}
	return strings.Join(parts, " | ")
}

// read hands the entries over as a block in which each has a line of its own, so that a fault's line tells its key.
func (e Entries) read(kind string, known []string, read func(*block) error) error {
	keys := slices.Sorted(maps.Keys(e))
	b := &block{entry: entry{key: kind}}
	for i, key := range keys {
		b.entries = append(b.entries, entry{line: i + 1, key: key, value: e[key]})
	}
	err := b.checkKeys(known)
	if err == nil {
		err = read(b)
	}
	fault, placed := errors.AsType[*lineError](err)
	switch {
	case !placed:
		return err
	case fault.line == 0:
		return fault.cause
	}
	return &EntryError{keys[fault.line-1], fault.cause}
}

// entriesOf ignores the writer's error, which only a set that can't be linked gives.
func entriesOf(lines []string, _ error) Entries { return ParseEntries(strings.Join(lines, "|")) }

// Entries are a linked card's role, ratings and record.
func (c *Card) Entries(system System) Entries { return entriesOf(c.lines(system)) }

// NewCard makes a card for CheckCard to judge as a whole. Either face may be nil.
func NewCard(system System, id, name string, batting, pitching *Face, given Entries) (*Card, error) {
	c := newCard(id, name, batting != nil)
	c.Batting, c.Pitching = batting, pitching
	return c, given.read(cardKey, cardKeys[system], func(b *block) error { return b.rate(c, system) })
}

// CheckCard says why a card can't join the set, if it can't, and gives it the shared faces that it lacks.
func (s *Set) CheckCard(c *Card) error {
	s.lendFaces(c)
	return cmp.Or(c.check(s.System), s.checkShared(c))
}

// Entries are a club's league, record and park.
func (c *Club) Entries() Entries { return entriesOf(clubLayout.write(c, newClub(c.ID, c.Name))) }

// NewClub makes a club with nobody on its roster.
func NewClub(id, name string, given Entries) (*Club, error) {
	club := newClub(id, name)
	err := given.read(clubKey, clubLayout.keys(), func(b *block) error { return clubLayout.read(b, club) })
	return club, cmp.Or(err, checkID("its ID", id), checkText("its name", name, maxName))
}

// Entries are a set's heading. The credit is one quoted text, however many lines it has.
func (s *Set) Entries() Entries {
	entries := entriesOf(setLayout.write(s, &Set{}))
	if s.Credit != "" {
		entries[creditKey] = strings.ReplaceAll(strconv.Quote(s.Credit), "|", `\x7c`)
	}
	return entries
}

// NewSet makes a set with no cards.
func NewSet(given Entries) (*Set, error) {
	set := &Set{Credit: parseText(given[creditKey])}
	return set, given.read("", append(setLayout.keys(), creditKey), func(b *block) error { return setLayout.read(b, set) })
}

// Lines are a schedule's games and transfers as a set file has them.
func (s *Schedule) Lines() []string {
	var w writer
	w.writeSchedule(s)
	return strings.FieldsFunc(w.text.String(), func(r rune) bool { return r == '\n' })
}

// ReadSchedule gives a linked set the schedule in some Lines. After an error it has none.
func (s *Set) ReadSchedule(lines []string) error {
	rd := reader{set: s, lineups: lastLineups{}}
	sc := scanner{block: block{entry: entry{line: 1}}, done: func(b *block) error {
		switch {
		case b.key == gameKey:
			return rd.readGame(b)
		case b.key == transferKey:
			return rd.readTransfer(b)
		case b.key != "" || b.entries != nil:
			return b.errorf("a schedule has only games and transfers")
		}
		return nil
	}}
	var err error
	for i := 0; i < len(lines) && err == nil; i++ {
		err = sc.read(i+1, lines[i])
	}
	if err = cmp.Or(err, sc.done(&sc.block)); err == nil {
		rd.respellSchedule()
		err = s.checkSchedule()
	}
	if err != nil {
		s.Schedule = Schedule{}
	}
	return err
}

// ParseShare reads playing time, such as "pa=620 rf=140".
func ParseShare(text string) (share Share, err error) {
	err = parseCounts(text, share.counts())
	if *share.Line == (Totals{}) {
		share.Line = nil
	}
	return share, err
}

// FormatShare prints playing time.
func FormatShare(share Share) string { return formatCounts(share.counts()) }
