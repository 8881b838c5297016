package cardlist

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"groundrules/internal/baseball"
	"groundrules/internal/card"
)

const (
	fewestHitters = 9
	// MostDealt is how many clubs the cards can be dealt into.
	MostDealt = 30
	// clubSeparator parts a traded player's clubs, and his playing time and his place with each.
	clubSeparator = ";"
)

// member is a card's place with one team.
type member struct {
	card.Copy
	team        string
	year, place int
}

func membersOf(c *card.Card, r Row) ([]member, error) {
	teams := strings.Split(r["team"], clubSeparator)
	cell := func(key string, i int) string {
		return strings.TrimSpace(append(strings.Split(r[key], clubSeparator), make([]string, i)...)[i])
	}
	var members []member
	for i := range teams[:min(len(teams), MostDealt)] {
		share, err := card.ParseShare(cell("playing-time", i))
		if err != nil {
			return nil, fmt.Errorf("playing time: %w", err)
		}
		if team := cell("team", i); card.Fold(team) != "" {
			members = append(members, member{card.Copy{Card: c, Share: share}, team, r.year(), atoi(cell("roster-place", i))})
		}
	}
	return members, nil
}

// formClubs makes a club of each team, or of each of its years, that can take the field.
func (im *importer) formClubs() error {
	set := im.Set
	described := len(set.Clubs)
	manyYears := slices.ContainsFunc(im.members, func(m member) bool { return m.year != im.members[0].year })
	byID := map[string]*card.Club{}
	for _, club := range set.Clubs {
		byID[card.Fold(club.ID)] = club
	}
	slices.SortStableFunc(im.members, func(a, b member) int { return a.place - b.place })
	for _, m := range im.members {
		name := m.team
		if manyYears && m.year != 0 && byID[card.Fold(name)] == nil {
			name = fmt.Sprintf("%d %s", m.year, m.team)
		}
		id := strings.ToUpper(strings.Join(strings.Fields(name), "-"))
		club := byID[card.Fold(id)]
		if club == nil {
			club = &card.Club{ID: id, Name: name, Park: card.NeutralPark}
			byID[card.Fold(id)], set.Clubs = club, append(set.Clubs, club)
		}
		if !holds(club, m.Card) {
			club.Roster = append(club.Roster, m.Copy)
		}
	}
	slices.SortFunc(set.Clubs[described:], func(a, b *card.Club) int { return cmp.Compare(a.ID, b.ID) })
	im.dropShortClubs(described)
	if im.Deal > 0 {
		set.Clubs = nil
	}
	if len(set.Clubs) < 2 {
		im.deal()
	}
	return set.Link()
}

func holds(club *card.Club, c *card.Card) bool {
	return slices.ContainsFunc(club.Roster, func(member card.Copy) bool { return member.Card == c })
}

func headCount(club *card.Club) (hitters, pitchers int) {
	for _, member := range club.Roster {
		if member.Card.Pitches() {
			pitchers++
		} else {
			hitters++
		}
	}
	return hitters, pitchers
}

// dropShortClubs asks less of the first clubs, which have rows of their own: only what a set file asks.
func (im *importer) dropShortClubs(described int) {
	var kept []*card.Club
	var short []string
	for i, club := range im.Set.Clubs {
		hitters, pitchers := headCount(club)
		if pitchers > 0 && (hitters >= fewestHitters || i < described && hitters+pitchers >= fewestHitters) {
			kept = append(kept, club)
		} else {
			short = append(short, club.Name)
		}
	}
	im.Set.Clubs = kept
	const mostNamed = 5
	if more := len(short) - mostNamed; more > 0 {
		short = append(short[:mostNamed], fmt.Sprintf("and %d more", more))
	}
	if short != nil && im.Deal == 0 {
		im.note("No club was made of a team without nine hitters and a pitcher, though its cards are in the set: %s.", strings.Join(short, ", "))
	}
}

// need is a place on a dealt roster: who suits it, and whether it is a pitcher's.
type need struct {
	pitcher bool
	suits   func(*card.Card) bool
}

// needs are a roster of 25, the places that a game can't do without first.
func needs() []need {
	at := func(p baseball.Position) need { return need{false, func(c *card.Card) bool { return c.Plays(p) }} }
	hitter := at(baseball.DesignatedHitter)
	starter := need{true, func(c *card.Card) bool { return c.Role.Starts() }}
	reliever := need{true, func(c *card.Card) bool { return c.Role.Relieves() }}
	return slices.Concat(
		[]need{
			at(baseball.Catcher), at(baseball.Shortstop), at(baseball.SecondBaseman), at(baseball.CenterFielder), at(baseball.ThirdBaseman),
			at(baseball.LeftFielder), at(baseball.RightFielder), at(baseball.FirstBaseman), hitter,
		},
		slices.Repeat([]need{starter, reliever}, 5),
		[]need{reliever, at(baseball.Catcher), at(baseball.Shortstop), at(baseball.CenterFielder), hitter, hitter},
	)
}

// deal makes up clubs by a draft: back and forth, place by place, the most points first.
func (im *importer) deal() {
	pools := map[bool][]*card.Card{} // by whether they pitch
	for _, c := range slices.SortedStableFunc(slices.Values(im.Set.Cards), func(a, b *card.Card) int {
		return int(b.Ratings[card.Points]) - int(a.Ratings[card.Points])
	}) {
		pools[c.Pitches()] = append(pools[c.Pitches()], c)
	}
	hitters, pitchers := len(pools[false]), len(pools[true])
	if hitters < fewestHitters || pitchers == 0 {
		im.note("A game needs nine hitters and a pitcher, and these cards have %d and %d. Import both kinds together to play with them.", hitters, pitchers)
		return
	}
	var clubs []*card.Club
	for n := 1; len(clubs) < cmp.Or(im.Deal, min(max(min(hitters/14, pitchers/10), 2), MostDealt)); n++ {
		club := &card.Club{ID: fmt.Sprintf("D%02d", n), Name: fmt.Sprintf("Dealt Club %d", n), Park: card.NeutralPark}
		if !slices.ContainsFunc(im.Set.Clubs, func(old *card.Club) bool { return strings.EqualFold(old.ID, club.ID) }) {
			clubs = append(clubs, club)
		}
	}
	im.Set.Clubs = append(im.Set.Clubs, clubs...)
	dealt := map[*card.Card]bool{}
	for round, need := range needs() {
		for _, club := range clubs {
			if c := need.pick(pools[need.pitcher], club, dealt, round <= fewestHitters); c != nil {
				club.Roster, dealt[c] = append(club.Roster, card.Copy{Card: c}), true
			}
		}
		slices.Reverse(clubs)
	}
	if im.Deal == 0 {
		im.note("The list has no two teams that can take the field, so its cards were dealt into %d clubs.", len(clubs))
	}
}

// pick finds a card for a place. For one that must be filled, a club shares another's card if no free one suits.
func (n need) pick(pool []*card.Card, club *card.Club, dealt map[*card.Card]bool, must bool) *card.Card {
	for _, wanted := range []func(*card.Card) bool{
		func(c *card.Card) bool { return !dealt[c] && n.suits(c) },
		func(c *card.Card) bool { return must && !holds(club, c) && n.suits(c) },
		func(c *card.Card) bool { return !dealt[c] },
		func(c *card.Card) bool { return must && !holds(club, c) },
	} {
		if i := slices.IndexFunc(pool, wanted); i >= 0 {
			return pool[i]
		}
	}
	return nil
}
