package card

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"groundrules/internal/baseball"
)

// Printed is what somebody has read off a printed card, to go in place of ours.
type Printed struct {
	// Ratings are by their names in a set file.
	Ratings map[string]int16 `json:"ratings,omitempty"`
	// Positions are all those that he is rated at, or nil if they weren't given.
	Positions []string `json:"positions,omitzero"`
}

// RatingKeys are the keys under which a set file gives a system's ratings.
func RatingKeys(system System) (keys []string) {
	for _, a := range slices.Concat(ratingLayouts[system]...) {
		keys = append(keys, a.key)
	}
	return keys
}

// RatingEntries are the ratings that a card of his kind prints, under their RatingKeys.
func (c *Card) RatingEntries(system System) Entries {
	entries := Entries{}
	for _, a := range slices.Concat(ratingLayouts[system]...) {
		if a.needed == nil || a.needed(c) {
			entries[a.key] = a.format(c)
		}
	}
	return entries
}

// ReadPrinted reads some of a player's RatingEntries. A "?" tells nothing. A fault is an *EntryError.
func (c *Card) ReadPrinted(system System, given Entries) (Printed, error) {
	blank, p := *c, Printed{Ratings: map[string]int16{}}
	for r := range blank.Ratings {
		blank.Ratings[r] = Unknown
	}
	for _, a := range slices.Concat(ratingLayouts[system]...) {
		text := given[a.key]
		if text == "" {
			continue
		}
		read := blank
		if !a.allowedFor(c) {
			return p, &EntryError{a.key, fmt.Errorf("his kind of card has no %s", a.key)}
		}
		if err := a.parse(text, &read); err != nil {
			return p, &EntryError{a.key, fmt.Errorf("%s: %w", a.key, err)}
		}
		for r, n := range read.Ratings {
			if n != Unknown && (a.key != "hitting" || slices.Contains(pitchersBattingRatings, Rating(r))) {
				p.Ratings[Rating(r).Name()] = n
			}
		}
		if a.key == "fielding" || a.key == "positions" {
			p.Positions = PositionNames(read.Positions)
		}
	}
	return p, nil
}

// pitchersBattingRatings are those that "1WR-C" spells out. It only implies his running and stealing.
var pitchersBattingRatings = []Rating{HittingCard, WeakVsLeft, WeakVsRight, Bunting}

// PositionNames spells positions for storing. It is never nil.
func PositionNames(positions []baseball.Position) []string {
	names := make([]string, len(positions))
	for i, p := range positions {
		names[i] = p.String()
	}
	return names
}

// RateAt has him rated at just the named positions. One that has no such name is left for a check to refuse.
func (c *Card) RateAt(names []string) {
	old := c.Positions
	c.Positions = make([]baseball.Position, len(names))
	for i, name := range names {
		c.Positions[i], _ = baseball.ParsePosition(name)
	}
	for _, p := range old {
		if !c.Plays(p) {
			c.Ratings[RangeAt(p)], c.Ratings[ErrorAt(p)], c.Ratings[FieldingAt(p)] = 0, 0, 0
		}
	}
}

// On is a copy of a card with the printed ratings on it. A 3d6 pitcher's role follows his endurance.
func (p Printed) On(ours *Card) *Card {
	c := *ours
	if p.Positions != nil {
		c.RateAt(p.Positions)
	}
	for name, n := range p.Ratings {
		if r, known := RatingNamed(name); known {
			c.Ratings[r] = n
		}
	}
	starts, relieves := c.Ratings[StarterPOW] > 0, c.Ratings[ReliefPOW] > 0
	switch {
	case !c.Pitches(), starts == (ours.Ratings[StarterPOW] > 0) && relieves == (ours.Ratings[ReliefPOW] > 0):
	case starts && relieves:
		c.Role = Swingman
	case starts:
		c.Role = Starter
	case relieves:
		c.Role = Reliever
	}
	return &c
}

// Check says why the ratings can't go on a card, if they can't.
func (p Printed) Check(c *Card, system System) error {
	for _, name := range slices.Sorted(maps.Keys(p.Ratings)) {
		r, known := RatingNamed(name)
		if !known || cmp.Or(scales[r].system, system) != system || p.Ratings[name] == Unknown {
			return fmt.Errorf("a %s card has no rating %s of %d", system, quote(name), p.Ratings[name])
		}
	}
	return p.On(c).check(system)
}
