package card

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"math"
	"os"
	"slices"
	"strconv"
	"strings"
)

// Keys that no layout holds.
const (
	creditKey   = "credit"
	playerKey   = "player"
	ratingsKey  = "ratings"
	battingKey  = "batting"
	pitchingKey = "pitching"
)

// Load reads the set file at a path.
func Load(path string) (*Set, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	set, err := Read(file, path)
	return set, cmp.Or(err, file.Close())
}

// Read reads a set file and links the set. An error begins with the name, and the line if there is one.
func Read(r io.Reader, name string) (*Set, error) {
	rd := reader{set: &Set{}, cells: map[string]Cell{}, cardLines: map[*Card]int{}, clubLines: map[*Club]int{}, lineups: lastLineups{}}
	err := scan(r, rd.readBlock)
	if err == nil {
		err = rd.link()
	}
	if _, placed := errors.AsType[*lineError](err); placed {
		return nil, fmt.Errorf("%s:%w", name, err)
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	return rd.set, nil
}

type reader struct {
	set *Set
	// cells remembers what it has parsed: a season has 100,000 cells but only a few thousand different ones.
	cells     map[string]Cell
	players   []player
	cardLines map[*Card]int
	clubLines map[*Club]int

	lineups                  lastLineups
	gameLines, transferLines []int
}

// player is a place on a roster whose card may come later in the file.
type player struct {
	entry
	id   string
	copy *Copy
}

func (rd *reader) readBlock(b *block) error {
	if len(rd.set.Cards) > maxCards || len(rd.set.Clubs) > maxClubs || len(rd.gameLines) > maxGames || len(rd.transferLines) > maxTransfers {
		return rd.set.checkHeading()
	}
	switch b.key {
	case clubKey:
		return rd.readClub(b)
	case cardKey:
		return rd.readCard(b)
	case pitchersBattingKey, hittersPitchingKey:
		return rd.readShared(b)
	case gameKey:
		return rd.readGame(b)
	case transferKey:
		return rd.readTransfer(b)
	}
	var credit []string
	for _, e := range b.take(creditKey) {
		credit = append(credit, parseText(e.value))
	}
	rd.set.Credit = strings.Join(credit, "\n")
	return cmp.Or(b.checkKeys(append(setLayout.keys(), creditKey)), setLayout.read(b, rd.set))
}

func (l layout[T]) keys() []string {
	var keys []string
	for _, a := range slices.Concat(l...) {
		keys = append(keys, a.key)
	}
	return keys
}

// checkKeys comes before reading, so that a misspelt key is reported as that and not as a missing one.
func (b *block) checkKeys(known []string) error {
	for _, e := range b.entries {
		if slices.Contains(known, e.key) {
			continue
		}
		if near, ok := nearest(e.key, slices.Concat(known, blockKeys)); ok {
			return e.errorf("%s is not known here: did you mean %s?", quote(e.key), near)
		}
		return e.errorf("%s is not known here: the choices are %s", quote(e.key), strings.Join(known, ", "))
	}
	return nil
}

// read takes the layout's entries from a block, in the layout's order.
func (l layout[T]) read(b *block, into *T) error {
	for _, line := range l {
		for _, a := range line {
			if err := a.read(b, into); err != nil {
				return err
			}
		}
	}
	return nil
}

func (a attribute[T]) read(b *block, into *T) error {
	switch given := b.take(a.key); {
	case len(given) > 1:
		return given[1].errorf("%s was already given on line %d", a.key, given[0].line)
	case len(given) == 0 && a.neededFor(into):
		return b.errorf("%s is missing from this %s", quote(a.key), cmp.Or(b.key, "set"))
	case len(given) == 0:
		return nil
	case !a.allowedFor(into):
		return given[0].errorf("%s doesn't go with this card's role and batting results", a.key)
	default:
		return given[0].blame(a.parse(given[0].value, into))
	}
}

// idAndName reads the line that begins a card or a club.
func (b *block) idAndName() (id, name string) {
	id, name = cutWord(b.value)
	return parseText(id), parseText(name)
}

func newClub(id, name string) *Club { return &Club{ID: id, Name: name, Park: NeutralPark} }

func (rd *reader) readClub(b *block) error {
	club := newClub(b.idAndName())
	if err := cmp.Or(b.checkKeys(append(clubLayout.keys(), playerKey)), clubLayout.read(b, club)); err != nil {
		return err
	}
	roster := b.take(playerKey)
	club.Roster = make([]Copy, len(roster))
	for i, e := range roster {
		id, share := cutWord(e.value)
		var err error
		if club.Roster[i].Share, err = ParseShare(share); err != nil {
			return e.blame(err)
		}
		rd.players = append(rd.players, player{e, parseText(id), &club.Roster[i]})
	}
	rd.set.Clubs, rd.clubLines[club] = append(rd.set.Clubs, club), b.line
	return nil
}

func newCard(id, name string, hits bool) *Card {
	return &Card{ID: id, Person: id, Name: name, Surname: surname(name), Bats: Right, Throws: Right, Hits: hits}
}

var cardKeys = func() map[System][]string {
	keys := map[System][]string{}
	for system, ratings := range ratingLayouts {
		keys[system] = append(slices.Concat(personLayout, ratings, recordLayout).keys(), ratingsKey, battingKey, pitchingKey)
	}
	return keys
}()

func (rd *reader) readCard(b *block) error {
	system := rd.set.System
	if err := b.checkKeys(cardKeys[system]); err != nil {
		return err
	}
	batting, battingErr := rd.readFace(b.take(battingKey))
	pitching, pitchingErr := rd.readFace(b.take(pitchingKey))
	if err := cmp.Or(battingErr, pitchingErr); err != nil {
		return err
	}
	id, name := b.idAndName()
	c := newCard(id, name, batting != nil)
	c.Batting, c.Pitching = batting, pitching
	rd.set.Cards, rd.cardLines[c] = append(rd.set.Cards, c), b.line
	return b.rate(c, system)
}

// rate reads all of a card but its results, which it must have already.
func (b *block) rate(c *Card, system System) error {
	sideGiven := slices.ContainsFunc(b.entries, func(e entry) bool { return e.key == "bats" })
	if err := personLayout.read(b, c); err != nil {
		return err
	}
	switch {
	case c.Pitching == nil && c.Batting == nil:
		return b.errorf("this card has no batting or pitching results")
	case c.Pitching != nil && !c.Pitches():
		return b.errorf("a card with pitching results needs a role, such as \"role starter\"")
	}
	c.fillIn(system)
	bats := c.Bats
	if err := cmp.Or(ratingLayouts[system].read(b, c), recordLayout.read(b, c)); err != nil {
		return err
	}
	if sideGiven && c.Bats != bats {
		return b.errorf("this card bats %s, but its hitting is %s", HandNames[bats], FormatPitcherBatting(c))
	}
	for _, e := range b.take(ratingsKey) {
		if err := parsePairs(e.value, c.Ratings.set); err != nil {
			return e.blame(err)
		}
	}
	return nil
}

func (r *Ratings) set(name string, n int) error {
	i := slices.IndexFunc(scales[:], func(s scale) bool { return s.name == name })
	if i < 0 || n < math.MinInt16 || n > math.MaxInt16 {
		return fmt.Errorf("there is no rating %s of %d", quote(name), n)
	}
	r[i] = int16(n)
	return nil
}

func (rd *reader) readShared(b *block) error {
	key := pitchingKey
	if b.key == pitchersBattingKey {
		key = battingKey
	}
	unknown := b.checkKeys([]string{key})
	face, err := rd.readFace(b.take(key))
	next := strconv.Itoa(len(rd.set.PitchersBatting) + 1)
	switch {
	case unknown != nil || err != nil:
		return cmp.Or(unknown, err)
	case face == nil:
		return b.errorf("%s has no %s results", b.key, key)
	case key == pitchingKey && rd.set.HittersPitching != nil:
		return b.errorf("a set has only one %s card", b.key)
	case key == pitchingKey:
		rd.set.HittersPitching = face
	case b.value != next || len(rd.set.PitchersBatting) == maxHittingCard:
		return b.errorf("%s cards are numbered in order from 1 to at most %d", b.key, maxHittingCard)
	default:
		rd.set.PitchersBatting = append(rd.set.PitchersBatting, face)
	}
	return nil
}

// link fills the rosters, links the set, and gives a fault the line of its card or club.
func (rd *reader) link() error {
	cards := make(map[string]*Card, len(rd.set.Cards))
	for _, c := range rd.set.Cards {
		cards[strings.ToLower(c.ID)] = c
	}
	for _, p := range rd.players {
		if p.copy.Card = cards[strings.ToLower(p.id)]; p.copy.Card == nil {
			return p.errorf("no card has the ID %s", quote(p.id))
		}
	}
	rd.respellSchedule()
	err := rd.set.Link()
	if fault, ok := errors.AsType[*scheduleError](err); ok {
		return &lineError{rd.lineOf(fault), err}
	}
	if fault, ok := errors.AsType[*cardError](err); ok {
		return &lineError{rd.cardLines[fault.card], err}
	}
	if fault, ok := errors.AsType[*clubError](err); ok {
		return &lineError{rd.clubLines[fault.club], err}
	}
	return err
}
