package table

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"groundrules/internal/baseball"
	"groundrules/internal/card"
	"groundrules/internal/game"
	"groundrules/internal/prose"
)

// Told is a rating that somebody read off a printed card. It outlasts an undo.
type Told struct {
	Player baseball.Player `json:"player"`
	Rating string          `json:"rating"`
	Value  int16           `json:"value"`
}

// Told lists the ratings that have been given in this game, in order.
func (t *Table) Told() []Told { return t.head.Ratings }

// RatingPad is how to ask for a rating.
type RatingPad struct {
	Title string
	// Keys are its likely values. With none it must be typed, like Example.
	Keys    []string
	Example string
}

// stealRatings are printed as one, and so are asked for as one.
var stealRatings = []card.Rating{card.StealStar, card.LeadNumbers, card.OutNumbers, card.StealFirst, card.StealSecond}

// ratingWords are for the ratings that cards print as words, from the lowest value up.
var ratingWords = map[card.Rating][]string{
	card.Bunting: {"A", "B", "C", "D", "E"}, card.HitAndRun: {"A", "B", "C", "D", "E"},
	card.StealGrade: {"AAA", "AA", "A", "B", "C", "D", "E"}, card.SpeedGrade: {"none", "A", "B", "C"},
	card.WeakVsLeft: {"N", "W"}, card.WeakVsRight: {"N", "W"}, card.ShortRest: {"no", "yes"},
	card.CloserRating: {"N", "0", "1", "2", "3", "4", "5", "6"},
}

var ratingTitles = map[card.Rating]string{
	card.WeakVsLeft: "power against left-handers", card.WeakVsRight: "power against right-handers",
	card.StarterPOW: "point of weakness as a starter (0 if none)", card.ReliefPOW: "point of weakness as a reliever (0 if none)",
	card.ShortRest: "asterisk as a starter", card.Throwing: "T rating", card.PassedBallRating: "pb rating",
	card.BalkRating: "bk rating", card.WildPitchRating: "wp rating", card.Innings: "IP",
}

// usualScales narrow a rating's keys to the values that cards really print.
var usualScales = map[card.Rating][2]int16{
	card.Running: {8, 17}, card.Speed: {8, 28}, card.OnBase: {4, 16}, card.Control: {0, 6}, card.Innings: {1, 9}, card.CatcherArm: {-4, 12},
}

// PadFor is how to ask for a rating.
func PadFor(r card.Rating) RatingPad {
	pad := RatingPad{Title: strings.NewReplacer("error_", "e-rating at ", "range_", "range at ", "fielding_", "fielding at ", "_", " ").Replace(r.Name())}
	if title, named := ratingTitles[r]; named {
		pad.Title = title
	}
	low, high := r.Scale()
	if usual, narrowed := usualScales[r]; narrowed {
		low, high = usual[0], usual[1]
	}
	switch {
	case slices.Contains(stealRatings, r):
		return RatingPad{Title: "steal rating", Example: "*2-6/11 (19-14)"}
	case r == card.Icons:
		pad.Example = "K 20, or - for none"
	case ratingWords[r] != nil:
		pad.Keys = ratingWords[r]
	case strings.HasPrefix(r.Name(), "range_"):
		pad.Keys = []string{"1", "2", "3", "4", "5"}
	case high-low > 24:
		pad.Example = "12"
	default:
		for n := low; n <= high; n++ {
			pad.Keys = append(pad.Keys, strconv.Itoa(int(n)))
		}
	}
	return pad
}

// parseRating reads what was said about a rating, and returns all the ratings that it settles.
func parseRating(r card.Rating, text string, into *card.Ratings) ([]card.Rating, error) {
	text = strings.TrimSpace(text)
	low, high := r.Scale()
	switch {
	case slices.Contains(stealRatings, r):
		return stealRatings, card.ParseSteal(text, into)
	case r == card.Icons:
		return []card.Rating{r}, card.ParseIcons(text, into)
	case ratingWords[r] != nil:
		i := slices.IndexFunc(ratingWords[r], func(word string) bool { return strings.EqualFold(word, text) })
		if i < 0 {
			return nil, fmt.Errorf("it is one of %s", strings.Join(ratingWords[r], ", "))
		}
		into[r] = low + int16(i)
	default:
		if r == card.Running { // which cards print as a range, such as 1-12
			text = strings.TrimPrefix(strings.NewReplacer(" ", "", "–", "-").Replace(text), "1-")
		}
		n, err := strconv.ParseInt(strings.TrimPrefix(strings.ToLower(text), "e"), 10, 16)
		if err != nil || int16(n) < low || int16(n) > high {
			return nil, fmt.Errorf("it is a whole number from %d to %d", low, high)
		}
		into[r] = int16(n)
	}
	return []card.Rating{r}, nil
}

// learn writes a rating on this game's copy of a card, and runs the step again with it known.
func (t *Table) learn(p baseball.Player, r card.Rating, text string) error {
	var ratings card.Ratings
	settled, err := parseRating(r, text, &ratings)
	if err != nil {
		return refuse("%s's %s: %v", t.View().Name(p), PadFor(r).Title, err)
	}
	t.remark(p.Side(), fmt.Sprintf("gives %s's %s as %s", t.View().Name(p), PadFor(r).Title, prose.OneLine(text)))
	for _, r := range settled {
		t.head.Ratings = append(slices.Clip(t.head.Ratings), Told{p, r.Name(), ratings[r]})
	}
	if err := t.applyRatings(); err != nil {
		return err
	}
	if err := t.resume(t.live.Pending); err != nil {
		return err
	}
	// A move that looked legal on a guess may not be now. The game has forgotten it, and asks again.
	err = t.run()
	if refusal, refused := errors.AsType[*game.Refusal](err); refused {
		t.remark(p.Side(), "cannot make that move after all: "+refusal.Error())
		return t.run()
	}
	return err
}

// applyRatings sets the game up from its plan, with what has been told written on copies of the cards.
func (t *Table) applyRatings() (err error) {
	if t.setup, err = t.box.setup(t.plan); err != nil {
		return err
	}
	for _, told := range t.head.Ratings {
		r, known := card.RatingNamed(told.Rating)
		roster := t.setup.Teams[told.Player.Side()].Roster
		if i := told.Player.Index(); known && i >= 0 && i < len(roster) {
			own := *roster[i].Card
			own.Ratings[r] = told.Value
			roster[i].Card = &own
		}
	}
	return nil
}
