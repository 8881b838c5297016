package card

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"groundrules/internal/prose"

	"golang.org/x/text/unicode/norm"
)

// Fold is a name as it is compared: in lower case, without accents or punctuation.
func Fold(name string) string {
	bare := strings.Map(func(r rune) rune {
		switch {
		case unicode.Is(unicode.Mn, r) || strings.ContainsRune(".'’", r):
			return -1
		case r == '-' || r == ',':
			return ' '
		}
		return unicode.ToLower(r)
	}, norm.NFD.String(name))
	return prose.OneLine(bare)
}

// surname guesses one for a card whose maker gave none: the last word that isn't a suffix or a year.
func surname(name string) string {
	words := strings.Fields(name)
	for i, word := range slices.Backward(words) {
		suffix := slices.Contains([]string{"jr", "sr", "ii", "iii", "iv"}, Fold(word))
		if i == 0 || !suffix && strings.ContainsFunc(word, unicode.IsLetter) {
			return strings.TrimSuffix(word, ",")
		}
	}
	return ""
}

// hasWords reports whether a folded name holds these whole words, together.
func hasWords(name, words string) bool { return strings.Contains(" "+name+" ", " "+words+" ") }

// matching returns the items that pass the first test that any passes.
func matching[T any](items []T, tests ...func(T) bool) []T {
	for _, test := range tests {
		if found := slices.DeleteFunc(slices.Clone(items), func(item T) bool { return !test(item) }); len(found) > 0 {
			return found
		}
	}
	return nil
}

// listOf names the first few items.
func listOf[T any](items []T, most int, name func(T) string) string {
	var names []string
	for _, item := range items[:min(len(items), most)] {
		names = append(names, name(item))
	}
	if len(items) > most {
		names = append(names, fmt.Sprintf("and %d more", len(items)-most))
	}
	return strings.Join(names, ", ")
}

var errAmbiguous = errors.New("give the ID")

func ambiguous[T any](text string, found []T, name func(T) string) error {
	return fmt.Errorf("%s could be %s: %w", quote(text), listOf(found, 8, name), errAmbiguous)
}

// ClubOrCard finds a club or, failing that, a card.
func (s *Set) ClubOrCard(text string) (*Club, *Card, error) {
	club, noClub := s.Club(text)
	if noClub == nil {
		return club, nil, nil
	}
	c, noCard := s.Find(text)
	clubs, cards := errors.Is(noClub, errAmbiguous), errors.Is(noCard, errAmbiguous)
	switch {
	case noCard == nil, cards && !clubs:
		return nil, c, noCard
	case clubs && !cards:
		return nil, nil, noClub
	}
	return nil, nil, errors.Join(noCard, noClub)
}

// Club finds a club by its ID or, failing that, by words of its name, in any letter case.
func (s *Set) Club(id string) (*Club, error) {
	want := Fold(id)
	found := matching(s.Clubs,
		func(c *Club) bool { return Fold(c.ID) == want },
		func(c *Club) bool { return want != "" && Fold(c.Name) == want },
		func(c *Club) bool { return want != "" && hasWords(Fold(c.Name), want) },
	)
	switch {
	case len(found) == 1:
		return found[0], nil
	case len(found) > 1:
		return nil, ambiguous(id, found, func(c *Club) string { return c.ID + " (" + c.Name + ")" })
	case len(s.Clubs) == 0:
		return nil, fmt.Errorf("there is no club %s: this set has cards but no clubs", quote(id))
	}
	return nil, fmt.Errorf("there is no club %s: the clubs are %s", quote(id),
		listOf(s.Clubs, 40, func(c *Club) string { return c.ID }))
}

// Find finds a card by its ID, its name ("Last, First" too) or words of the name, ignoring case and accents.
func (s *Set) Find(text string) (*Card, error) {
	if i := slices.IndexFunc(s.Cards, func(c *Card) bool { return c.ID == text }); i >= 0 {
		return s.Cards[i], nil
	}
	last, first, _ := strings.Cut(text, ",")
	want, turned := Fold(text), Fold(first+" "+last)
	found := matching(s.Cards,
		func(c *Card) bool { return strings.EqualFold(c.ID, strings.TrimSpace(text)) },
		func(c *Card) bool { name := Fold(c.Name); return name == want || name == turned },
		func(c *Card) bool { return Fold(c.Surname) == want },
		func(c *Card) bool { return hasWords(Fold(c.Name), turned) },
	)
	switch {
	case len(found) == 1:
		return found[0], nil
	case len(found) > 1:
		return nil, ambiguous(text, found, func(c *Card) string { return c.ID + " (" + c.Name + ")" })
	}
	return nil, fmt.Errorf("there is no card for %s%s", quote(text), s.suggestCard(turned))
}

func (s *Set) suggestCard(want string) string {
	var names []string
	for _, c := range s.Cards {
		names = append(names, Fold(c.Name), Fold(c.Surname))
	}
	if near, ok := nearest(want, names); ok {
		return fmt.Sprintf(": did you mean %s?", s.Cards[slices.Index(names, near)/2].Name)
	}
	return ""
}
