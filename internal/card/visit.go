package card

import (
	"fmt"
	"slices"
	"strings"
)

// Hosting is a copy of the set with a club of another set added as its last, under IDs that clash with none of its own.
// The visitors' pitchers bat, and their hitters pitch, with this set's shared cards.
func (s *Set) Hosting(from *Set, club *Club) (*Set, error) {
	if from.System != s.System {
		return nil, fmt.Errorf("%s are %s cards, and %s are %s cards", from.Name, from.System, s.Name, s.System)
	}
	both, guest, taken := *s, *club, s.directory()
	guest.ID, guest.Roster = unused(taken.clubs, club.ID), slices.Clone(club.Roster)
	both.Cards, both.Clubs, both.Schedule = slices.Clone(s.Cards), append(slices.Clone(s.Clubs), &guest), Schedule{}
	if !strings.Contains(s.Credit, from.Credit) {
		both.Credit = strings.TrimSpace(s.Credit + "\n" + from.Credit)
	}
	for i := range guest.Roster {
		c := guest.Roster[i].Card.Unlinked()
		c.ID, c.Serial = unused(taken.cards, c.ID), int32(len(both.Cards))
		both.lendFaces(c)
		guest.Roster[i].Card, both.Cards = c, append(both.Cards, c)
	}
	return &both, both.check()
}

// unused takes an ID, with a number after it if it is taken already.
func unused(taken map[string]string, id string) string {
	free := id
	for n := 2; taken[strings.ToLower(free)] != ""; n++ {
		free = fmt.Sprint(id, n)
	}
	taken[strings.ToLower(free)] = free
	return free
}
