package scorebook

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"strings"

	"groundrules/internal/baseball"
)

// A term is one word of a play, such as the "K" or the "SB2" of "K+SB2".
type term struct {
	pattern *regexp.Regexp
	role    role
	read    func(r *reading, detail string) error
}

// role orders the terms of a play, however they were written.
type role int

const (
	remark   role = iota // colours the rest, as DP does
	batting              // what the batter did; a play has at most one
	running              // what else happened
	lastRole = running
)

const (
	oneFielder = `-?([1-9]?)`
	chain      = `E?[1-9]U?(?:-?E?[1-9]U?)*`
	anyChain   = `-?((?:` + chain + `)?)`
	runnerPlay = `((?:H|[123]\+)?(?:` + chain + `)?(?:\(` + chain + `\))?)`
)

func newTerm(pattern string, role role, read func(*reading, string) error) term {
	return term{regexp.MustCompile(`^(?:` + pattern + `)`), role, read}
}

// terms are tried in order, so a word comes before any that is its beginning.
var terms = []term{
	newTerm(`GI?DP|DP`, remark, func(r *reading, _ string) error { r.outs = 2; return nil }),
	newTerm(`TP`, remark, func(r *reading, _ string) error { r.outs = 3; return nil }),
	newTerm(`BUNT`, remark, func(r *reading, _ string) error { r.Bunt = true; return nil }),
	newTerm(`(?:SF|SACFLY)`+anyChain, batting, (*reading).sacrificeFly),
	newTerm(`(?:SH|SAC(?:BUNT)?)-?`, remark, (*reading).sacrificeBunt),
	newTerm(`SB-?([23H]?)`, running, (*reading).steal),
	newTerm(`DS`, running, (*reading).doubleSteal),
	newTerm(`POCS`+runnerPlay, running, (*reading).pickedOffStealing),
	newTerm(`CS`+runnerPlay, running, (*reading).caughtStealing),
	newTerm(`PO`+runnerPlay, running, (*reading).pickoff),
	newTerm(`WP`, running, loosePitch(baseball.WildPitch)),
	newTerm(`PB`, running, loosePitch(baseball.PassedBall)),
	newTerm(`BK|BALK`, running, (*reading).balk),
	newTerm(`OA|DI`, running, func(*reading, string) error { return nil }),
	newTerm(`(?:KL|KC\b|KS\b|K|SO)`+anyChain, batting, (*reading).strikeout),
	newTerm(`IBB|IW`, batting, award(baseball.IntentionalWalk)),
	newTerm(`BB|WALK|W`, batting, award(baseball.Walk)),
	newTerm(`HBP|HP`, batting, award(baseball.HitByPitch)),
	newTerm(`CI`, batting, award(baseball.Interference)),
	newTerm(`(?:1B|SINGLE|S)`+oneFielder, batting, hit(baseball.Single)),
	newTerm(`(?:2B|DOUBLE|D)`+oneFielder, batting, hit(baseball.Double)),
	newTerm(`(?:3B|TRIPLE|T)`+oneFielder, batting, hit(baseball.Triple)),
	newTerm(`(?:HR|HOMERUN)`+oneFielder, batting, hit(baseball.HomeRun)),
	newTerm(`FLE`+oneFielder, batting, (*reading).droppedFoul),
	newTerm(`FC`+anyChain, batting, (*reading).fieldersChoice),
	newTerm(`FF`+anyChain, batting, catch(baseball.Foulout)),
	newTerm(`F`+anyChain, batting, catch(baseball.Flyout)),
	newTerm(`L`+anyChain, batting, catch(baseball.Lineout)),
	newTerm(`P`+anyChain, batting, catch(baseball.Popout)),
	newTerm(`GO?`+anyChain, batting, (*reading).groundout),
	newTerm(`(`+chain+`)`, batting, (*reading).fielded),
	errorTerm,
}

// errorTerm is the batter's play if he has no other, and otherwise an extra base for everybody.
var errorTerm = newTerm(`E`+oneFielder, running, (*reading).extraBase)

type word struct {
	term
	detail string
}

var (
	laterError = regexp.MustCompile(`([1-9H]) E`) // "6-3 E3" is an out and then an error; "6E3" is no out
	errorDash  = regexp.MustCompile(`E-([1-9])`)
	loneError  = regexp.MustCompile(`^E[1-9]$`)
)

func words(head string) ([]word, error) {
	rest := errorDash.ReplaceAllString(laterError.ReplaceAllString(head, "$1+E"), "E$1")
	rest = strings.ReplaceAll(rest, " ", "")
	var found []word
next:
	for {
		if rest = strings.TrimLeft(rest, "+/.,;"); rest == "" {
			return found, nil
		}
		for _, t := range terms {
			if m := t.pattern.FindStringSubmatch(rest); m != nil {
				found, rest = append(found, word{t, strings.Join(m[1:], "")}), rest[len(m[0]):]
				continue next
			}
		}
		return nil, fmt.Errorf("%q is not a play: write one such as 6-3, F8, K, BB or S8 1-3", head)
	}
}

// readHead reads the play itself, and gives every runner his usual advance.
func (r *reading) readHead(head string) error {
	found, err := words(head)
	if err != nil {
		return err
	}
	var byRole [lastRole + 1][]word
	for _, w := range found {
		if loneError.MatchString(w.detail) && w.role == batting && len(byRole[batting])+len(byRole[running]) > 0 {
			w = word{errorTerm, w.detail[1:]}
		}
		byRole[w.role] = append(byRole[w.role], w)
	}
	switch {
	case len(found) == 0:
		return errors.New("write a play, such as 6-3, F8, K, BB or S8 1-3")
	case len(byRole[batting]) > 1:
		return fmt.Errorf("%q is not one play: write one such as 6-3, F8, K, BB or S8 1-3", head)
	case len(byRole[remark]) == len(found):
		return errors.New("say who handled the ball, as in SH 1-3 or DP 6-4-3")
	}
	for _, group := range byRole {
		for _, w := range group {
			if err := w.read(r, w.detail); err != nil {
				return err
			}
		}
	}
	if r.Bunt && r.Type > baseball.Double || r.sacrifice && (!batterMustRun(r.Type) || r.Type.HitBases() > 0) {
		return errors.New("that play can't be that kind of bunt")
	}
	return nil
}

// running reports whether a man is in the play and neither out nor home.
func (r *reading) running(from baseball.Base) bool {
	return present(&r.Play, r.bases, from) && !r.Runners[from].Out && r.Runners[from].To != baseball.Plate
}

// advance moves a man on, as a gift or not, if he is running.
func (r *reading) advance(from baseball.Base, bases int, gift bool) {
	if !r.running(from) {
		return
	}
	a := &r.Runners[from]
	at := max(a.To, from)
	a.To = min(at+baseball.Base(bases), baseball.Plate)
	if gift {
		a.Gift += uint8(a.To - at)
	}
}

// moveUp gives one base to each man still standing where he began: to all of them, or only to those who are forced.
func (r *reading) moveUp(all, gift bool) {
	for from := range everyone {
		if r.Runners[from] == (baseball.Advance{}) && (all || r.bases.Forced(from)) {
			r.advance(from, 1, gift)
		}
	}
}

func position(digit string) baseball.Position {
	return baseball.Position(cmp.Or(digit, "0")[0] - '0')
}

func hit(t baseball.PlayType) func(*reading, string) error {
	return func(r *reading, fielder string) error {
		r.Type, r.Fielder = t, position(fielder)
		for from := range everyone {
			r.advance(from, t.HitBases(), false)
		}
		return nil
	}
}

func award(t baseball.PlayType) func(*reading, string) error {
	return func(r *reading, _ string) error {
		r.Type = t
		r.moveUp(false, false)
		if t == baseball.Interference {
			r.Charge(baseball.Catcher)
		}
		return nil
	}
}

func (r *reading) strikeout(fielders string) error {
	r.Type, r.Fielder = baseball.Strikeout, baseball.Catcher
	t, err := readThrow(cmp.Or(fielders, "2"))
	r.retire(baseball.AtBat, baseball.First, t)
	if len(t.errors) > 0 {
		r.moveUp(false, true)
	}
	return err
}

// mayRunOnStrikeThree reports whether a batter can reach when the ball gets away (5.05a2).
func mayRunOnStrikeThree(s *baseball.State) bool {
	return s.Outs == 2 || s.On[baseball.First] == baseball.Nobody
}

func loosePitch(t baseball.PlayType) func(*reading, string) error {
	return func(r *reading, _ string) error {
		switch {
		case r.Type == baseball.OtherAdvance || r.Type == baseball.Steal:
			r.Type = t
		case r.Type == baseball.Strikeout && mayRunOnStrikeThree(r.state):
			r.Runners[baseball.AtBat], r.blame[baseball.AtBat] = baseball.Advance{}, nil
		case r.Type != baseball.Strikeout && r.Type != baseball.Walk:
			return errors.New("a wild pitch or passed ball goes alone, or with a strikeout, a walk or a steal")
		}
		r.loose, r.misplayed = true, t == baseball.PassedBall
		r.moveUp(true, r.misplayed)
		return nil
	}
}

func (r *reading) balk(string) error {
	if r.Type != baseball.OtherAdvance {
		return errors.New("a balk is a play by itself")
	}
	r.Type = baseball.Balk
	r.moveUp(true, false)
	return nil
}

func (r *reading) droppedFoul(fielder string) error {
	if fielder == "" {
		return errors.New("say who dropped the foul, as in FLE2")
	}
	r.Runners[baseball.AtBat].Spared = true
	return r.charge(position(fielder))
}

func (r *reading) extraBase(fielder string) error {
	if fielder == "" {
		return errors.New("say who made the error, as in E6")
	}
	before := r.Runners
	if r.Type == baseball.Strikeout && mayRunOnStrikeThree(r.state) && !r.anyRunner(func(a baseball.Advance) bool { return a.Stealing }) &&
		before[baseball.AtBat].Out {
		return r.strikeout("E" + fielder)
	}
	for from := range everyone {
		r.advance(from, 1, true)
	}
	if r.Runners == before {
		return errors.New("nobody can take a base on that error")
	}
	r.misplayed = true
	return r.charge(position(fielder))
}
