package scorebook

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"strings"

	"groundrules/internal/baseball"
)

// between makes a play between pitches of a type, or adds it to a strikeout or a walk.
func (r *reading) between(t baseball.PlayType) error {
	switch {
	case r.bases == 0:
		return errNobodyOn
	case batted(r.Type) || r.Type == baseball.Balk:
		return errors.New("a steal or pickoff goes alone, or with a strikeout or a walk")
	case r.Type == baseball.OtherAdvance:
		r.Type = t
	}
	return nil
}

// runnerAt checks that a base is occupied. AtBat stands for the only runner.
func (r *reading) runnerAt(from baseball.Base) (baseball.Base, error) {
	for b := baseball.First; b <= baseball.Third && from == baseball.AtBat; b++ {
		if r.bases == baseball.Bases(0).With(b) {
			return b, nil
		}
	}
	switch {
	case from == baseball.AtBat:
		return 0, errors.New("more than one runner is on: say which base, as in SB2, CSH or PO1")
	case !r.bases.Has(from):
		return 0, nobodyOn(from)
	}
	return from, nil
}

func (r *reading) steal(base string) error {
	if err := r.between(baseball.Steal); err != nil {
		return err
	}
	from, err := r.runnerAt(baseOf(cmp.Or(base, "1")[0]) - 1)
	r.Runners[from] = baseball.Advance{To: from + 1, Stealing: true}
	return err
}

func (r *reading) doubleSteal(string) error {
	if r.bases.Count() != 2 {
		return errors.New("a double steal needs just two runners: name the bases, as in SB2 SB3")
	}
	for from := baseball.First; from <= baseball.Third; from++ {
		if r.bases.Has(from) {
			r.Runners[from] = baseball.Advance{To: from + 1, Stealing: true}
		}
	}
	return r.between(baseball.Steal)
}

// baseThenFielders tells "2 2-6", a base and a throw, from "2-6", which is only a throw.
var baseThenFielders = regexp.MustCompile(`^([123H])(?:$|\+?([E(].*|\d.+))|^(H)(.*)`)

// tagPlay reads the base and the throw of a try for a runner between pitches. The base is AtBat if neither is given.
func tagPlay(detail string) (at baseball.Base, t throw, err error) {
	if m := baseThenFielders.FindStringSubmatch(detail); m != nil {
		t, err = readThrow(m[2] + m[4])
		return baseOf((m[1] + m[3])[0]), t, err
	}
	t, err = readThrow(detail)
	return covers[t.relay.Putout()], t, err
}

// usualThrow is from one fielder to whoever covers a base, and the pitcher covers for the catcher.
func usualThrow(thrower baseball.Position, at baseball.Base) throw {
	if thrower == baseball.Catcher && at == baseball.Plate {
		return throw{relay: baseball.RelayOf(thrower, baseball.Pitcher)}
	}
	return throw{relay: baseball.RelayOf(thrower, baseball.Cover(at, thrower))}
}

func (t throw) or(usual throw) throw {
	if t.relay == 0 && len(t.errors) == 0 {
		return usual
	}
	return t
}

func (r *reading) caughtStealing(detail string) error { return r.cutDown(baseball.Steal, detail) }

func (r *reading) pickedOffStealing(detail string) error { return r.cutDown(baseball.Pickoff, detail) }

func (r *reading) cutDown(kind baseball.PlayType, detail string) error {
	at, t, err := tagPlay(detail)
	if err = cmp.Or(err, r.between(kind)); err != nil {
		return err
	}
	if at == baseball.First {
		return errors.New("nobody steals first: name the base that he tried for, as in CS2")
	}
	from, err := r.runnerAt(max(at, baseball.First) - 1)
	thrower := baseball.Catcher
	if kind == baseball.Pickoff || from == baseball.Third {
		thrower = baseball.Pitcher
	}
	r.retire(from, from+1, t.or(usualThrow(thrower, from+1)))
	r.Runners[from].Stealing = true
	return err
}

func (r *reading) pickoff(detail string) error {
	at, t, err := tagPlay(detail)
	if err = cmp.Or(err, r.between(baseball.Pickoff)); err != nil {
		return err
	}
	if at == baseball.Plate {
		return errors.New("name the base that he was picked off, as in PO3")
	}
	from, err := r.runnerAt(at)
	if err == nil && t.relay == 0 && len(t.errors) > 0 {
		return r.extraBase(fmt.Sprint(int(t.errors[0]))) // a wild throw, which might have got nobody
	}
	r.retire(from, from, t.or(usualThrow(baseball.Pitcher, from)))
	return err
}

// notes are what stands in brackets after a runner.
type notes struct {
	throw    throw
	errors   []baseball.Position // apart from the throw's
	gift     bool
	clean    bool
	stealing bool
	force    bool
	tag      bool
}

var onlyChain = regexp.MustCompile(`^` + chain + `$`)

func readNotes(text string, out bool) (n notes, err error) {
	text = errorDash.ReplaceAllString(strings.ReplaceAll(text, " ", ""), "E$1")
	for _, note := range strings.FieldsFunc(text, func(c rune) bool { return c == '(' || c == ')' }) {
		switch note = strings.TrimSuffix(note, "/TH"); {
		case note == "SB" || note == "CS":
			n.stealing = true
		case note == "TH" || note == "WP":
			n.clean = true
		case note == "PB" || note == "E":
			n.gift = true
		case note == "FO" || note == "TAG":
			n.force, n.tag = note == "FO", note == "TAG"
		case loneError.MatchString(note):
			n.gift, n.errors = true, append(n.errors, position(note[1:]))
		case onlyChain.MatchString(note):
			if n.throw, err = readThrow(note); err != nil {
				return n, err
			}
		default:
			return n, fmt.Errorf("%q is not a note on a runner: write fielders such as (9-5), or an error such as (E8)", note)
		}
	}
	if out && n.throw.relay == 0 {
		n.throw.errors, n.errors = n.errors, nil // the error is all that there was of the try
	}
	return n, nil
}

// readMention reads one runner's fate, such as "1-3", "2XH(8-2)" or "B-2(E8)".
func (r *reading) readMention(text string) error {
	from, out, to := baseOf(text[0]), text[1] == 'X', baseOf(text[2])
	n, err := readNotes(text[3:], out)
	switch {
	case err != nil:
		return err
	case !present(&r.Play, r.bases, from):
		return nobodyOn(from)
	case to < from:
		return fmt.Errorf("%s can't go back to %s", who(from), to)
	case !out && n.throw.relay != 0 && len(n.throw.errors) == 0:
		return fmt.Errorf("%s is shown safe, but with fielders: write %sX%s for an out", who(from), letterOf(from), letterOf(to))
	case from == baseball.AtBat && caughtInTheAir(r.Type):
		return errors.New("the batter is out on the catch")
	}
	if out || n.throw.relay != 0 {
		r.retire(from, to, n.throw.or(usualThrow(r.thrower(), to)))
		r.Runners[from].Force = out && n.force
	} else {
		r.arrive(from, to, n)
	}
	a := &r.Runners[from]
	a.Stealing = (n.stealing || r.usual[from].Stealing) && from != baseball.AtBat && to > from
	r.blame[from], r.decreed[from] = append(r.blame[from], n.errors...), n.force || n.tag
	return nil
}

// thrower is who had the ball first, if anybody knows.
func (r *reading) thrower() baseball.Position {
	switch {
	case batted(r.Type):
		return r.Fielder
	case r.Type == baseball.Pickoff:
		return baseball.Pitcher
	default:
		return baseball.Catcher
	}
}

// arrive leaves a man safe at a base, and works out how many of his bases were given to him.
func (r *reading) arrive(from, to baseball.Base, n notes) {
	a, usual := baseball.Advance{To: to}, r.usual[from]
	r.blame[from] = nil
	switch {
	case usual.Spared:
		a.Spared, a.Relay, a.Gift = true, usual.Relay, uint8(to-min(to, usual.To))
		r.blame[from] = r.usualBlame[from]
	case n.gift:
		a.Gift = uint8(min(max(to-min(to, r.clean[from]), 1), to-from))
	case r.misplayed && !n.clean:
		a.Gift = uint8(to - min(to, cleanReach(from, usual)))
	}
	r.clean[from] = cleanReach(from, a)
	if to == from {
		a.To = baseball.AtBat
	}
	r.Runners[from] = a
}
