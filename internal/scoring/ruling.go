package scoring

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"groundrules/internal/baseball"
)

// RulingKind says what a ruling decides. The words are stored.
type RulingKind string

// The rulings, with the fields that each uses.
const (
	RuledHit        RulingKind = "hit"         // the play at Event was a hit worth Bases, or all that the batter took if 0
	RuledError      RulingKind = "error"       // the play at Event was an error by Fielder
	RuledEarnedRuns RulingKind = "earned_runs" // Pitcher's earned runs for the whole game are Runs
	RuledWin        RulingKind = "win"         // Pitcher gets the win
)

// Ruling is a scorer's later decision. It changes statistics, and never where anybody ended.
type Ruling struct {
	Kind    RulingKind      `json:"kind"`
	Event   int             `json:"event,omitempty"`
	Bases   int             `json:"bases,omitempty"`
	Fielder string          `json:"fielder,omitempty"` // a position's short name, such as "ss"
	Pitcher baseball.Player `json:"pitcher,omitempty"`
	Runs    int             `json:"runs,omitempty"`
}

// Ruled scores a game under its rulings, of which the later win, and returns a copy of its events as ruled.
func Ruled(events []baseball.Event, policy Policy, rulings []Ruling) (*Box, []baseball.Event, error) {
	ruled := slices.Clone(events)
	for _, r := range rulings {
		if err := r.amend(ruled, events); err != nil {
			return nil, nil, err
		}
	}
	// Earned runs are settled before the game ends, since they can decide who deserves the win.
	end := slices.IndexFunc(ruled, func(e baseball.Event) bool { return e.Kind == baseball.Final })
	if end < 0 {
		end = len(ruled)
	}
	box := NewBox(ruled[:end], policy)
	for _, r := range rulings {
		if r.Kind == RuledEarnedRuns {
			if err := box.chargeEarned(r.Pitcher, r.Runs); err != nil {
				return nil, nil, err
			}
		}
	}
	for i := end; i < len(ruled); i++ {
		box.Apply(&ruled[i])
	}
	for _, r := range slices.Backward(rulings) {
		if r.Kind == RuledWin {
			if err := box.AwardWin(r.Pitcher); err != nil {
				return nil, nil, err
			}
			break
		}
	}
	return box, ruled, nil
}

func (s *Scorer) chargeEarned(p baseball.Player, runs int) error {
	if !slices.Contains(s.Pitchers(p.Side()), p) {
		return errors.New("earned runs must be charged to somebody who pitched")
	}
	line := &s.pitching[p]
	if runs < 0 || runs > int(line.R) {
		return fmt.Errorf("he allowed %s, so he can't have %d earned", counted(line.R, "run"), runs)
	}
	line.ER = int16(runs)
	return nil
}

// amend changes the play that a ruling is about, if any. Ruling it back restores it just as it was played.
func (r Ruling) amend(ruled, played []baseball.Event) error {
	switch {
	case r.Kind == RuledEarnedRuns || r.Kind == RuledWin:
		return nil
	case r.Kind != RuledHit && r.Kind != RuledError:
		return fmt.Errorf("%q is not a kind of ruling", r.Kind)
	case !r.hasPlay(ruled):
		return fmt.Errorf("event %d is not a play of this game", r.Event)
	}
	p, err := r.rescore(ruled[r.Event].Play)
	if original := played[r.Event].Play; p.Type == original.Type && p.Errors == original.Errors {
		p = original
	}
	ruled[r.Event].Play = p
	return err
}

func (r Ruling) hasPlay(events []baseball.Event) bool {
	return r.Event >= 0 && r.Event < len(events) && events[r.Event].Kind == baseball.Played
}

func (r Ruling) rescore(p baseball.Play) (baseball.Play, error) {
	switch {
	case p.Type != baseball.ReachedOnError && p.Type.HitBases() == 0:
		return p, errors.New("only a hit, or an error that put the batter on, can be ruled on")
	case p.Type == baseball.HomeRun && p.Oddity != baseball.InsideThePark, p.Oddity == baseball.HitByBall:
		return p, errors.New("no fielder had a chance on that hit")
	case r.Kind == RuledHit:
		return asHit(p, r.Bases)
	}
	fielder, _ := baseball.ParsePosition(r.Fielder)
	if !fielder.Fields() {
		return p, fmt.Errorf("%q is not a fielder's position", r.Fielder)
	}
	return asError(p, fielder)
}

// basesTaken is how many bases a man safely took on a play.
func basesTaken(p *baseball.Play, from baseball.Base) int {
	a := &p.Runners[from]
	return max(int(a.To)-int(from)-int(one(a.Out)), int(one(from == baseball.AtBat)))
}

// asHit takes back the first error, unless it still explains an extra base or a runner's escape.
func asHit(p baseball.Play, bases int) (baseball.Play, error) {
	taken := basesTaken(&p, baseball.AtBat)
	bases = cmp.Or(bases, taken)
	switch {
	case bases < 1 || bases > taken:
		return p, fmt.Errorf("the batter took %s, so the hit can't be worth %d", counted(int16(taken), "base"), bases)
	case bases == p.Type.HitBases():
		return p, nil
	case bases < taken && p.Errors[0] == baseball.NoPosition:
		return p, errors.New("a shorter hit needs an error to explain the other bases: rule an error first")
	case slices.ContainsFunc(p.Runners[1:], func(a baseball.Advance) bool { return a.Out && a.Force }):
		return p, errors.New("a batter gets no hit when a runner is forced out") // 9.05b1
	}
	p.Type = baseball.Single + baseball.PlayType(bases-1)
	if p.Type == baseball.HomeRun {
		p.Oddity = baseball.InsideThePark
	}
	if batter := &p.Runners[baseball.AtBat]; !batter.Out {
		*batter = baseball.Advance{To: batter.To, Gift: uint8(taken - bases)}
	}
	escaped := slices.ContainsFunc(p.Runners[1:], func(a baseball.Advance) bool { return a.Spared })
	if bases == taken && (!escaped || p.Errors[1] != baseball.NoPosition) {
		p.Errors = [...]baseball.Position{p.Errors[1], p.Errors[2], baseball.NoPosition}
	}
	for from := baseball.First; from <= baseball.Third; from++ {
		a := &p.Runners[from]
		a.Gift = min(a.Gift, uint8(max(basesTaken(&p, from)-bases, 0)))
		if p.Errors[0] == baseball.NoPosition {
			a.Gift = 0
		}
	}
	return p, nil
}

// asError puts down to the error every base after each man's first.
func asError(p baseball.Play, fielder baseball.Position) (baseball.Play, error) {
	if p.Type == baseball.ReachedOnError {
		p.Errors[0] = fielder
		return p, nil
	}
	if p.Errors[2] != baseball.NoPosition {
		return p, errors.New("the play has three errors already")
	}
	p.Type, p.Errors = baseball.ReachedOnError, [...]baseball.Position{fielder, p.Errors[0], p.Errors[1]}
	if p.Oddity == baseball.InsideThePark {
		p.Oddity = baseball.Routine
	}
	p.Runners[baseball.AtBat].Spared = !p.Runners[baseball.AtBat].Out
	for _, from := range leadFirst {
		if a := &p.Runners[from]; !a.Out {
			a.Gift = max(a.Gift, uint8(max(basesTaken(&p, from)-1, 0)))
		}
	}
	return p, nil
}

// Describe says a ruling in a sentence.
func (r Ruling) Describe(events []baseball.Event, name func(baseball.Player) string) string {
	switch {
	case r.Kind == RuledWin:
		return printable(name(r.Pitcher)) + " is given the win."
	case r.Kind == RuledEarnedRuns:
		return printable(name(r.Pitcher)) + " is charged with " + counted(int16(r.Runs), "earned run") + "."
	case !r.hasPlay(events):
		return "The ruling is on a play that is not in this game."
	}
	var before baseball.State
	for i := range r.Event {
		before.Apply(&events[i])
	}
	verdict := "a hit"
	if fielder, _ := baseball.ParsePosition(r.Fielder); r.Kind == RuledError && fielder.Fields() {
		verdict = "an error by " + name(before.Fielder(fielder))
	} else if bases := cmp.Or(r.Bases, basesTaken(&events[r.Event].Play, baseball.AtBat)); bases >= 1 && bases <= 4 {
		verdict = [...]string{"a single", "a double", "a triple", "a home run"}[bases-1]
	}
	return printable(sentence(fmt.Sprintf("The ball that %s hit in the %s is ruled %s",
		name(before.Batter()), ordinal(int(before.Inning)), verdict)))
}

// RulablePlay is a play that could be scored another way.
type RulablePlay struct {
	Event   int
	Before  baseball.State // for Describe, and for the inning and the batter
	Rulings []Ruling       // hits first, then errors in the fielders' order
}

// Rulable lists the plays that can be ruled on, with the rulings that would change each. Give it the events as ruled.
func Rulable(events []baseball.Event) []RulablePlay {
	var (
		plays []RulablePlay
		state baseball.State
	)
	for i := range events {
		if events[i].Kind == baseball.Played {
			if rulings := rulingsOn(i, events[i].Play); len(rulings) > 0 {
				plays = append(plays, RulablePlay{i, state, rulings})
			}
		}
		state.Apply(&events[i])
	}
	return plays
}

func rulingsOn(event int, p baseball.Play) []Ruling {
	var rulings []Ruling
	for bases := 1; bases <= 4; bases++ {
		rulings = append(rulings, Ruling{Kind: RuledHit, Event: event, Bases: bases})
	}
	for fielder := baseball.Pitcher; fielder <= baseball.RightFielder; fielder++ {
		rulings = append(rulings, Ruling{Kind: RuledError, Event: event, Fielder: fielder.String()})
	}
	return slices.DeleteFunc(rulings, func(r Ruling) bool {
		changed, err := r.rescore(p)
		return err != nil || changed == p
	})
}
