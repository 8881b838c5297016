// Package scorebook reads and writes finished plays as people put them in a scorebook, and offers them as keys to tap.
package scorebook

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"groundrules/internal/baseball"
	"groundrules/internal/scoring"
)

// maxLength is far more bytes than any play needs, however often a screen has amended it.
const maxLength = 1000

// Parse reads a play such as "6-4-3" or "S8 1-3 2-H" in a situation. Runners who aren't mentioned take the usual
// advance, and a later mention of a runner overrides an earlier one. The play is legal, but not yet settled.
func Parse(text string, s *baseball.State) (baseball.Play, error) {
	if len(text) > maxLength {
		return baseball.Play{}, fmt.Errorf("a play can be at most %d characters long", maxLength)
	}
	r, err := read(text, s)
	if err == nil {
		err = r.finish()
	}
	if err != nil {
		return baseball.Play{}, err
	}
	return r.Play, nil
}

// reading is a play as far as it has been read.
type reading struct {
	baseball.Play
	state *baseball.State
	bases baseball.Bases

	outs      int  // how many the words DP or TP promise
	loose     bool // a wild pitch or a passed ball
	sacrifice bool // a sacrifice bunt
	misplayed bool // the play itself names an error or a passed ball, which then explains any extra base
	amended   bool // runners were mentioned after the play

	usual      [4]baseball.Advance    // what the play alone does with each man
	clean      [4]baseball.Base       // how far each was last said to get without help
	blame      [4][]baseball.Position // the errors that go if he is mentioned again
	usualBlame [4][]baseball.Position // blame as the play alone has it
	decreed    [4]bool                // his out was said to be a force or a tag
}

func read(text string, s *baseball.State) (*reading, error) {
	if err := inPlay(s); err != nil {
		return nil, err
	}
	r := &reading{Play: baseball.Play{Type: baseball.OtherAdvance}, state: s, bases: s.Bases()}
	head, mentions, err := r.split(tidy(text))
	if err != nil {
		return nil, err
	}
	if err := r.readHead(head); err != nil {
		return nil, err
	}
	r.usual, r.usualBlame, r.amended = r.Runners, r.blame, len(mentions) > 0
	for from := range everyone {
		r.clean[from] = cleanReach(from, r.usual[from])
	}
	for _, m := range mentions {
		if err := r.readMention(m); err != nil {
			return nil, err
		}
	}
	return r, nil
}

var (
	lookalikes  = strings.NewReplacer("–", "-", "—", "-", "−", "-", "‐", "-", "×", "X", "Ʞ", "KL", "ꓘ", "KL")
	looseJoin   = regexp.MustCompile(` ?([-+(X]) ?`)
	lastMention = regexp.MustCompile(`([ .,;]+)([B123][-X][123H](?:\([^()]*\))*)[ .,;]*$`)
	// These plays are followed by fielders, so the "1-3" of "SH 1-3" is no runner.
	awaitsFielders = regexp.MustCompile(`(^(SH|SAC|BUNT|GI?DP|DP|TP|GO?)|(CS|PO) ?[123H]?)$`)
	twoFielders    = regexp.MustCompile(`^[123]-[123]$`)
)

func tidy(text string) string {
	words := strings.Fields(lookalikes.Replace(strings.ToUpper(text)))
	return looseJoin.ReplaceAllString(strings.Join(words, " "), "$1")
}

// split parts the play itself from the runners mentioned after it.
func (r *reading) split(text string) (head string, mentions []string, err error) {
	for {
		m := lastMention.FindStringSubmatch(text)
		if m == nil {
			return text, mentions, nil
		}
		rest := text[:len(text)-len(m[0])]
		if m[1] == " " && twoFielders.MatchString(m[2]) {
			if fielders, err := r.namesFielders(rest, m[2]); fielders || err != nil {
				return text, mentions, err
			}
		}
		text, mentions = rest, slices.Insert(mentions, 0, m[2])
	}
}

// namesFielders decides whether a pair such as "2-3" after a play is a throw, and not a runner's advance.
func (r *reading) namesFielders(head, pair string) (bool, error) {
	from, to := baseOf(pair[0]), baseOf(pair[2])
	runner := r.bases.Has(from) && to >= from
	throw := head == "K" && pair == "2-3" || head == "FC" && to == baseball.Second && r.bases.Has(baseball.Third)
	if runner && throw {
		return false, fmt.Errorf("%[2]s could be a throw or a runner: write %[1]s%[2]s for the throw, or %[1]s.%[2]s for the runner", head, pair)
	}
	return throw || awaitsFielders.MatchString(head), nil
}

// finish makes the scorer's judgements that depend on the whole play, and checks it.
func (r *reading) finish() error {
	r.classify()
	r.judgeForces()
	if err := r.chargeErrors(); err != nil {
		return err
	}
	if err := Check(r.Play, r.state); err != nil {
		return err
	}
	switch {
	case !r.Type.EndsAtBat() && r.Runners == [4]baseball.Advance{}:
		return errors.New("nobody moves on that play")
	case r.loose && !r.amended && scoring.Mark(r.state, &r.Play) == "BB":
		return errors.New("nobody moves farther than the walk takes him: say who does, as in BB+WP B-2")
	case r.Outs() < r.outs && !r.amended:
		return fmt.Errorf("that shows %d of the %d outs: add the other runner, as in 1X2(6-4)", r.Outs(), r.outs)
	case r.Type.HitBases() > 0 && r.decreed == [4]bool{} && r.anyRunner(func(a baseball.Advance) bool { return a.Force }):
		return errors.New("a batter gets no hit when a runner is forced out: write it as a fielder's choice, such as FC8-6")
	}
	return nil
}

// classify names a ground ball by what finally became of the batter and the runners.
func (r *reading) classify() {
	batter := &r.Runners[baseball.AtBat]
	grounder := r.Type == baseball.Groundout || r.Type == baseball.FieldersChoice
	switch {
	case grounder && batter.Out && batter.To == baseball.First:
		r.Type = baseball.Groundout
	case grounder && r.anyRunner(func(a baseball.Advance) bool { return a.Out || a.Spared }):
		r.Type = baseball.FieldersChoice
	case r.Type == baseball.Groundout && batter.Spared:
		r.Type = baseball.ReachedOnError
	case r.Type == baseball.OtherAdvance && r.anyRunner(func(a baseball.Advance) bool { return a.Stealing }):
		r.Type = baseball.Steal
	}
}

func (r *reading) judgeForces() {
	for from := range everyone {
		a := &r.Runners[from]
		switch {
		case !a.Out || r.decreed[from]:
		case from == baseball.AtBat:
			a.Force = r.Type <= baseball.Foulout && a.To == baseball.First
		default:
			a.Force = batterMustRun(r.Type) && r.bases.Forced(from) && a.To == from+1 && !r.forceRemoved(from)
		}
	}
}

// forceRemoved reports whether the ball came to this man's out from the out of somebody behind him (5.09b6).
func (r *reading) forceRemoved(from baseball.Base) bool {
	his := r.Runners[from].Relay
	return slices.ContainsFunc(r.Runners[:from], func(behind baseball.Advance) bool {
		return behind.Out && behind.Relay.Putout() == starter(his) && his.Putout() != starter(behind.Relay)
	})
}

// chargeErrors adds those named beside runners. One that is named beside several is still one error.
func (r *reading) chargeErrors() error {
	if r.Type != baseball.ReachedOnError && r.Type != baseball.Interference && !slices.ContainsFunc(r.Runners[:], helped) {
		r.Errors = [len(r.Errors)]baseball.Position{} // later mentions took back all that it gave (9.12a)
	}
	for _, fielder := range slices.Concat(r.blame[:]...) {
		if !slices.Contains(r.Errors[:], fielder) {
			if err := r.charge(fielder); err != nil {
				return err
			}
		}
	}
	return nil
}

func (r *reading) charge(fielder baseball.Position) error {
	if !slices.Contains(r.Errors[:], baseball.NoPosition) {
		return fmt.Errorf("a play can have at most %d errors", len(r.Errors))
	}
	r.Charge(fielder)
	return nil
}

func (r *reading) anyRunner(is func(baseball.Advance) bool) bool {
	return slices.ContainsFunc(r.Runners[baseball.First:], is)
}

// everyone ranges over the batter and the three bases.
const everyone = baseball.Plate

const baseLetters = "B123H"

func baseOf(letter byte) baseball.Base { return baseball.Base(strings.IndexByte(baseLetters, letter)) }

func letterOf(b baseball.Base) string { return baseLetters[b : b+1] }

func helped(a baseball.Advance) bool { return a.Spared || a.Gift > 0 }

func cleanReach(from baseball.Base, a baseball.Advance) baseball.Base {
	return max(a.To, from) - baseball.Base(a.Gift)
}

func batted(t baseball.PlayType) bool { return t >= baseball.Groundout && t <= baseball.HomeRun }

func caughtInTheAir(t baseball.PlayType) bool { return t >= baseball.Flyout && t <= baseball.Foulout }

func batterMustRun(t baseball.PlayType) bool { return batted(t) && !caughtInTheAir(t) }

func awarded(t baseball.PlayType) bool { return t >= baseball.Walk && t <= baseball.Interference }

func starter(relay baseball.Relay) baseball.Position {
	for fielder := range relay.All() {
		return fielder
	}
	return baseball.NoPosition
}
