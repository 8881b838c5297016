package card

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"groundrules/internal/baseball"
)

// Link finishes a set and checks it. Each card gets the shared faces and the usual ratings for the role that it lacks,
// so that anyone can bat, run or pitch. Linking again changes nothing.
func (s *Set) Link() error {
	for i, c := range s.Cards {
		c.Serial = int32(i)
		c.fillIn(s.System)
		s.lendFaces(c)
	}
	return s.check()
}

func (s *Set) lendFaces(c *Card) {
	if !c.Hits && c.Batting == nil {
		c.Batting = s.sharedBatting(c)
	}
	if !c.Pitches() && c.Pitching == nil {
		c.Pitching = s.HittersPitching
	}
}

// check finds the first fault in a linked set, and changes nothing.
func (s *Set) check() error {
	if err := s.checkHeading(); err != nil {
		return err
	}
	cards := make(map[string]*Card, len(s.Cards))
	for _, c := range s.Cards {
		id := strings.ToLower(c.ID)
		if cards[id] != nil {
			return &cardError{c, fmt.Errorf("%s has the same ID", quote(cards[id].Name))}
		}
		cards[id] = c
		if err := cmp.Or(c.check(s.System), s.checkShared(c)); err != nil {
			return &cardError{c, err}
		}
	}
	for i, club := range s.Clubs {
		if slices.ContainsFunc(s.Clubs[:i], func(other *Club) bool { return Fold(other.ID) == Fold(club.ID) }) {
			return &clubError{club, errors.New("another club has the same ID")}
		}
		if err := club.check(cards); err != nil {
			return &clubError{club, err}
		}
	}
	return s.checkSchedule()
}

// cardError and clubError keep hold of what is at fault, so that the reader can give its line.
type (
	cardError struct {
		card  *Card
		cause error
	}
	clubError struct {
		club  *Club
		cause error
	}
)

func (e *cardError) Error() string {
	return fmt.Sprintf("card %s (%s): %v", quote(e.card.ID), quote(e.card.Name), e.cause)
}

func (e *clubError) Error() string { return fmt.Sprintf("club %s: %v", quote(e.club.ID), e.cause) }

// sharedBatting is the face that a pitcher bats with, if the set has it.
func (s *Set) sharedBatting(c *Card) *Face {
	if n := int(c.Ratings[HittingCard]); n >= 1 && n <= len(s.PitchersBatting) {
		return s.PitchersBatting[n-1]
	}
	return nil
}

func (s *Set) checkShared(c *Card) error {
	switch {
	case !c.Pitches() && s.HittersPitching == nil:
		return errors.New("the set has no hitters-pitching card for a position player to pitch with")
	case !c.Pitches() && c.Pitching != s.HittersPitching:
		return errors.New("he has no pitching role, so he must pitch with the set's shared card")
	case !c.Hits && s.System == ThreeD6 && s.sharedBatting(c) == nil:
		return fmt.Errorf("he bats with pitchers-batting card %s, and the set has %d of them",
			plain(c.Ratings[HittingCard]), len(s.PitchersBatting))
	case !c.Hits && c.Batting != s.sharedBatting(c):
		return errors.New("he has a batting card of his own but isn't marked as hitting")
	}
	return nil
}

// fillIn gives a card what its maker may leave out.
func (c *Card) fillIn(system System) {
	c.Person = cmp.Or(c.Person, c.ID)
	c.Surname = cmp.Or(c.Surname, surname(c.Name))
	if !c.Hits {
		c.Ratings.batLikeAPitcher(system)
	}
	if !c.Pitches() {
		c.Ratings.pitchLikeAHitter(system)
	}
}

// The grades that a pitcher gets at bat.
const (
	gradeC = iota + 3
	gradeD
	gradeE
)

// batLikeAPitcher fills in the batting ratings that are missing.
func (r *Ratings) batLikeAPitcher(system System) {
	if system == D20 {
		r[Speed] = cmp.Or(r[Speed], 10)
		return
	}
	// N power and an AA steal are both 0, so only a missing hit-and-run shows that nobody has rated them.
	if r[HitAndRun] == 0 {
		r[HitAndRun], r[WeakVsLeft], r[WeakVsRight] = gradeD, 1, 1
		r[StealGrade] = cmp.Or(r[StealGrade], gradeE)
	}
	r[Running] = cmp.Or(r[Running], 10)
	r[Bunting] = cmp.Or(r[Bunting], gradeC)
	r[HittingCard] = cmp.Or(r[HittingCard], 1)
}

// pitchLikeAHitter gives a position player the worst of everything on the mound.
func (r *Ratings) pitchLikeAHitter(system System) {
	if system == D20 {
		r[Control], r[Innings] = 0, 0
		return
	}
	r[Hold], r[WildPitchRating], r[BalkRating] = 9, 20, 0
	r[StarterPOW], r[ReliefPOW], r[ShortRest], r[CloserRating] = 0, 0, 0, NoCloser
	r[RangeAt(baseball.Pitcher)], r[ErrorAt(baseball.Pitcher)] = 5, 51
}

// Unlinked is a copy without the faces that its set lent it, so that it can join another.
func (c *Card) Unlinked() *Card {
	own := *c
	if !c.Hits {
		own.Batting = nil
	}
	if !c.Pitches() {
		own.Pitching = nil
	}
	return &own
}
