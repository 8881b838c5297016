package card

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"groundrules/internal/baseball"
)

// Limits on a set. Text is counted in characters.
const (
	maxCards  = 20_000
	maxClubs  = 500
	maxRoster = 500
	maxFields = 100
	maxName   = 100
	maxCredit = 4000

	maxHittingCard = 8
)

// scale is a rating's name and the values that it may take in the game that uses it.
type scale struct {
	name      string
	system    System // empty for both
	low, high int16
}

var scales = func() [RatingCount]scale {
	const throws = 1<<13 - 1<<2
	all := [RatingCount]scale{
		Running: {"running", ThreeD6, 1, 20}, Bunting: {"bunting", ThreeD6, 1, gradeE},
		HitAndRun:  {"hit_and_run", ThreeD6, 1, gradeE},
		WeakVsLeft: {"weak_vs_left", ThreeD6, 0, 1}, WeakVsRight: {"weak_vs_right", ThreeD6, 0, 1},
		StealGrade: {"steal_grade", ThreeD6, -1, gradeE}, StealStar: {"steal_star", ThreeD6, 0, 1},
		LeadNumbers: {"lead_numbers", ThreeD6, 0, throws}, OutNumbers: {"out_numbers", ThreeD6, 0, throws},
		StealFirst: {"steal_first", ThreeD6, 0, 20}, StealSecond: {"steal_second", ThreeD6, 0, 20},
		OutfieldArm: {"outfield_arm", ThreeD6, -6, 5}, CatcherArm: {"catcher_arm", "", -5, 20},
		Throwing: {"throwing", ThreeD6, 0, 20}, PassedBallRating: {"passed_ball", ThreeD6, 0, 20},
		Hold: {"hold", ThreeD6, -9, 9}, BalkRating: {"balk", ThreeD6, 0, 20},
		WildPitchRating: {"wild_pitch", ThreeD6, 0, 20},
		StarterPOW:      {"starter_pow", ThreeD6, 0, 9}, ReliefPOW: {"relief_pow", ThreeD6, 0, 9},
		CloserRating: {"closer", ThreeD6, NoCloser, 6}, ShortRest: {"short_rest", ThreeD6, 0, 1},
		HittingCard: {"hitting_card", ThreeD6, 0, maxHittingCard},
		OnBase:      {"on_base", D20, 0, 20}, Speed: {"speed", D20, 1, 30}, SpeedGrade: {"speed_grade", D20, 0, gradeC},
		Control: {"control", D20, -5, 10}, Innings: {"innings", D20, 0, 12}, Points: {"points", D20, 0, 9999},
		Icons: {"icons", D20, 0, 1<<len(IconNames) - 1},
	}
	for p := baseball.Pitcher; p.Fields(); p++ {
		all[RangeAt(p)] = scale{"range_" + p.String(), ThreeD6, 0, 5}
		all[ErrorAt(p)] = scale{"error_" + p.String(), ThreeD6, 0, 99}
		all[FieldingAt(p)] = scale{"fielding_" + p.String(), D20, -5, 10}
	}
	return all
}()

var fieldName = regexp.MustCompile(`^[a-z][a-z0-9_]{0,39}$`)

func (s *Set) checkHeading() error {
	switch {
	case s.System != ThreeD6 && s.System != D20:
		return fmt.Errorf("the set's system must be 3d6 or d20, not %s", quote(string(s.System)))
	case len(s.Schedule.Games) > maxGames || len(s.Schedule.Transfers) > maxTransfers:
		return fmt.Errorf("a schedule holds at most %d games and %d transfers", maxGames, maxTransfers)
	case len(s.Cards) > maxCards || len(s.Clubs) > maxClubs:
		return fmt.Errorf("a set holds at most %d cards and %d clubs", maxCards, maxClubs)
	case len(s.Cards) == 0:
		return errors.New("the set has no cards")
	case len(s.PitchersBatting) > maxHittingCard:
		return fmt.Errorf("a set has at most %d shared batting cards", maxHittingCard)
	case s.System == D20 && len(s.PitchersBatting) > 0:
		return errors.New("a d20 set has no shared batting cards")
	}
	for i, face := range s.PitchersBatting {
		if err := face.check(s.System); err != nil {
			return fmt.Errorf("shared batting card %d: %w", i+1, err)
		}
	}
	if s.HittersPitching != nil {
		if err := s.HittersPitching.check(s.System); err != nil {
			return fmt.Errorf("shared pitching card: %w", err)
		}
	}
	return cmp.Or(
		checkText("the set's name", s.Name, maxName),
		checkText("the credit", strings.ReplaceAll(s.Credit, "\n", " "), maxCredit),
	)
}

func (c *Card) check(system System) error {
	switch {
	case strings.TrimSpace(c.Name) == "":
		return errors.New("he has no name")
	case c.Bats > Switch || c.Throws > Right:
		return errors.New("he must bat L, R or S, and throw L or R")
	case c.Role > Closer || c.Role == Closer && system == ThreeD6:
		return errors.New("his role must be hitter, starter, swingman, reliever or, in d20 only, closer")
	case !c.Hits && !c.Pitches():
		return errors.New("he has neither a batting card nor a pitching role")
	case len(c.Fields) > maxFields:
		return fmt.Errorf("he has more than %d fields", maxFields)
	}
	for _, name := range slices.Sorted(maps.Keys(c.Fields)) {
		if !fieldName.MatchString(name) {
			return fmt.Errorf("the field %s must be named with small letters, digits and underscores", quote(name))
		}
	}
	return cmp.Or(
		checkID("his ID", c.ID), checkID("his person ID", c.Person),
		checkText("his name", c.Name, maxName), checkText("his surname", c.Surname, maxName),
		c.checkFaces(system), c.checkPositions(system), c.Ratings.check(system),
	)
}

func (c *Card) checkFaces(system System) error {
	if c.Hits {
		if err := c.Batting.check(system); err != nil {
			return fmt.Errorf("batting: %w", err)
		}
	}
	if c.Pitches() {
		if err := c.Pitching.check(system); err != nil {
			return fmt.Errorf("pitching: %w", err)
		}
	}
	return nil
}

func (c *Card) checkPositions(system System) error {
	for i, p := range c.Positions {
		if !p.BehindThePitcher() || slices.Contains(c.Positions[:i], p) {
			return errors.New("his positions must be among c, 1b, 2b, 3b, ss, lf, cf and rf, each once")
		}
	}
	for p := baseball.Pitcher; p.Fields(); p++ {
		if system == ThreeD6 && c.Plays(p) && c.Ratings[RangeAt(p)] == 0 {
			return fmt.Errorf("his fielding at %s needs a range from 1 to 5, as in %[1]s-3e10", p)
		}
	}
	return nil
}

func (r *Ratings) check(system System) error {
	for rating, s := range scales {
		if err := s.check(r[rating], system); err != nil {
			return err
		}
	}
	if system == ThreeD6 && r[CatcherArm] > 5 {
		return fmt.Errorf("the catcher_arm rating is %d, and the 3d6 game stops at 5", r[CatcherArm])
	}
	return checkThrows(r[LeadNumbers], r[OutNumbers])
}

func (s scale) check(n int16, system System) error {
	if s.system != "" && s.system != system || n == Unknown || n >= s.low && n <= s.high {
		return nil
	}
	return fmt.Errorf("the %s rating is %d, outside %d to %d", s.name, n, s.low, s.high)
}

func (f *Face) check(system System) error {
	if f == nil {
		return errors.New("the results are missing")
	}
	if system == D20 {
		for i, outcome := range f.Chart {
			if chartWords[outcome] == "" {
				return fmt.Errorf("the chart has no d20 result for a swing of %d", i+1)
			}
		}
		return nil
	}
	for hand := range f.Against {
		for column := range f.Against[hand] {
			for row, cell := range f.Against[hand][column] {
				if err := cell.check(); err != nil {
					return fmt.Errorf("vs %s, column %d of 3, row %d: %w", HandNames[hand], column+1, row+2, err)
				}
			}
		}
	}
	return nil
}

func (c Cell) check() error {
	switch {
	case c.Result.Outcome == Nothing || c.Split > 0 && c.Otherwise.Outcome == Nothing:
		return errors.New("the cell is empty")
	case c.Split >= d20Faces:
		return errors.New("a split must fall from 1 to 19")
	}
	for _, r := range [...]Result{c.Result, c.Otherwise, c.Alternate} {
		switch fault := r.wrongFielder(); {
		case r.Outcome > CatcherX || r.Outcome == SinglePlus || r.Outcome == Grounder || r.Outcome == Fly:
			return fmt.Errorf("%s is not a result for a 3d6 card, where a gb or a fly needs its letter", r)
		case fault != "":
			return errors.New(fault)
		case (r.Outcome == GrounderX || r.Outcome == FlyX) && !r.Fielder.Fields():
			return errors.New("an X chance needs its fielder, as in GB(ss)X")
		}
	}
	return nil
}

func (c *Club) check(cards map[string]*Card) error {
	seen := make(map[*Card]bool, len(c.Roster))
	for _, member := range c.Roster {
		switch {
		case member.Card == nil || cards[strings.ToLower(member.Card.ID)] != member.Card:
			return errors.New("its roster holds a card that isn't in the set")
		case seen[member.Card]:
			return fmt.Errorf("%s is on its roster twice", member.Card.Name)
		}
		seen[member.Card] = true
	}
	need := 9
	if c.DH {
		need++
	}
	if len(c.Roster) < need {
		return fmt.Errorf("it has %d players, and needs %d to field a team", len(c.Roster), need)
	}
	if len(c.Roster) > maxRoster {
		return fmt.Errorf("it has more than %d players", maxRoster)
	}
	if !slices.ContainsFunc(c.Roster, func(member Copy) bool { return member.Card.Pitches() }) {
		return errors.New("it has no pitcher")
	}
	numbers := slices.Concat(c.Park.Singles[:], c.Park.Homers[:])
	if slices.Min(numbers) < 0 || slices.Max(numbers) > d20Faces {
		return errors.New("its park's numbers must be from 0 to 20")
	}
	return cmp.Or(
		checkID("its ID", c.ID), checkText("its name", c.Name, maxName), checkText("its league", c.League, maxName),
		checkText("its division", c.Division, maxName), checkText("its park's name", c.Park.Name, maxName),
	)
}

func checkID(what, id string) error {
	if id == "" || strings.ContainsFunc(id, unicode.IsSpace) {
		return fmt.Errorf("%s must be one word", what)
	}
	return checkText(what, id, maxName)
}

// checkText refuses what could act on a terminal or break a line of a set file.
func checkText(what, text string, longest int) error {
	unsafe := func(r rune) bool { return unicode.In(r, unicode.Cc, unicode.Bidi_Control, unicode.Zl, unicode.Zp) }
	switch {
	case !utf8.ValidString(text):
		return fmt.Errorf("%s is not UTF-8 text", what)
	case strings.ContainsFunc(text, unsafe):
		return fmt.Errorf("%s holds a control character", what)
	case utf8.RuneCountInString(text) > longest:
		return fmt.Errorf("%s is longer than %d characters", what, longest)
	}
	return nil
}
