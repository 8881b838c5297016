package scorebook

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"groundrules/internal/baseball"
)

// A touch is one fielder's handling of the ball.
type touch struct {
	fielder    baseball.Position
	erred      bool
	unassisted bool
}

// touches reads text that matches chain.
func touches(text string) []touch {
	var all []touch
	for i, c := range text {
		if c >= '1' && c <= '9' {
			all = append(all, touch{position(text[i:]), strings.HasSuffix(text[:i], "E"), strings.HasPrefix(text[i+1:], "U")})
		}
	}
	return all
}

// A throw is the try for one out. It fails if anybody errs.
type throw struct {
	relay  baseball.Relay
	errors []baseball.Position
}

// longestRelay is the most fielders that a Relay holds.
const longestRelay = 8

func readThrow(text string) (throw, error) {
	all := touches(text)
	if len(all) > longestRelay {
		return throw{}, fmt.Errorf("an out can name at most %d fielders", longestRelay)
	}
	return throwOf(all...), nil
}

func throwOf(all ...touch) throw {
	var t throw
	var fielders []baseball.Position
	for _, touch := range all {
		fielders = append(fielders, touch.fielder)
		if touch.erred {
			t.errors = append(t.errors, touch.fielder)
		}
	}
	if len(all) > 1 || len(t.errors) == 0 {
		t.relay = baseball.RelayOf(fielders...)
	}
	return t
}

// retire puts a man out at a base, or leaves him safe there if the throw was spoiled.
func (r *reading) retire(from, at baseball.Base, t throw) {
	spared := len(t.errors) > 0
	r.Runners[from] = baseball.Advance{To: at, Out: !spared, Spared: spared, Relay: t.relay}
	r.blame[from] = t.errors
}

// covers is the base at which each fielder usually takes a throw, or AtBat for an outfielder.
var covers = [baseball.RightFielder + 1]baseball.Base{
	baseball.Pitcher: baseball.First, baseball.Catcher: baseball.Plate, baseball.FirstBaseman: baseball.First,
	baseball.SecondBaseman: baseball.Second, baseball.ThirdBaseman: baseball.Third, baseball.Shortstop: baseball.Second,
}

// fielded reads a play that is only fielders' numbers.
func (r *reading) fielded(text string) error {
	all := touches(text)
	switch first := all[0]; {
	case len(all) == 1 && first.erred:
		r.Type, r.Fielder, r.misplayed = baseball.ReachedOnError, first.fielder, true
		r.moveUp(true, false)
		r.Runners[baseball.AtBat].Spared = true
		return r.charge(first.fielder)
	case len(all) == 1 && first.fielder.Outfield():
		return catch(baseball.Flyout)(r, text)
	case len(all) == 1 && !first.unassisted && !r.sacrifice:
		return fmt.Errorf("%[1]s could be several plays: write %[1]sU for a grounder, P%[1]s for a pop-up or L%[1]s for a liner", text)
	case len(all) == 2 && first.fielder.Outfield() && covers[all[1].fielder] != baseball.First:
		return fmt.Errorf("%[1]s could be two plays: write F%[1]s after a catch, or FC%[1]s for a ball that fell", text)
	}
	return r.grounder(all)
}

// groundout reads what follows a G. A fielder alone throws to first, and nobody at all leaves the outs to be mentioned.
func (r *reading) groundout(text string) error {
	if len(text) == 1 && text != "3" {
		text += "3"
	}
	return r.grounder(touches(text))
}

func (r *reading) fieldersChoice(text string) error {
	all := touches(text)
	if len(all) == 1 && !all[0].unassisted && !all[0].erred {
		r.Fielder, all = all[0].fielder, nil
	}
	err := r.grounder(all)
	if err == nil && r.Runners[baseball.AtBat].Out {
		err = errors.New("on a fielder's choice the batter is safe: leave out the FC")
	}
	r.Type = baseball.FieldersChoice
	return err
}

// grounder follows the ball round the infield. Each man who takes a throw makes an out at the base that he covers.
func (r *reading) grounder(all []touch) error {
	r.Type = baseball.Groundout
	if len(all) > 0 {
		r.Fielder = all[0].fielder
	}
	for _, leg := range r.legs(all) {
		from, err := r.target(leg)
		if err != nil {
			return err
		}
		r.retire(from, from+1, throwOf(leg...))
	}
	// With the play at second, the runners ahead are free to go.
	r.moveUp(r.sacrifice || r.Runners[baseball.First] != baseball.Advance{}, false)
	return nil
}

// legs cuts a chain into a try for each out.
func (r *reading) legs(all []touch) [][]touch {
	if len(all) == 0 {
		return nil
	}
	first := all[0]
	if len(all) == 3 && first.fielder == baseball.Pitcher && covers[all[2].fielder] == baseball.First &&
		r.outs == 0 && !r.bases.Has(covers[all[1].fielder]-1) {
		return [][]touch{all} // off the pitcher's glove, with nobody else to play on
	}
	var legs [][]touch
	own := covers[first.fielder]
	if len(all) == 1 || first.unassisted || len(all) <= r.outs && own != baseball.AtBat && r.bases.Forced(own-1) {
		legs = append(legs, all[:1])
	}
	for i := 1; i < len(all); i++ {
		legs = append(legs, all[i-1:i+1])
	}
	return legs
}

// target is where the man began whom a try on a ground ball is meant for.
func (r *reading) target(leg []touch) (baseball.Base, error) {
	thrower, receiver := leg[0].fielder, leg[len(leg)-1].fielder
	at := covers[receiver]
	open := func(from baseball.Base) bool { return r.running(from) && !r.Runners[from].Spared }
	// The second baseman covers first on a bunt or when the first baseman has the ball, and a catcher can tag the batter.
	atFirst := receiver == baseball.SecondBaseman && len(leg) == 2 && thrower <= baseball.ThirdBaseman ||
		receiver == baseball.Catcher && len(leg) == 1
	switch {
	case at == baseball.AtBat:
		return 0, errors.New("an outfielder covers no base: name the runner, as in FC6 1X2(6-8)")
	case atFirst && open(baseball.AtBat) && (r.sacrifice || !r.bases.Has(at-1) && (r.Bunt || thrower != baseball.ThirdBaseman)):
		return baseball.AtBat, nil
	case !open(at - 1):
		return 0, fmt.Errorf("nobody is running to %s for the throw to %d", at, receiver)
	}
	return at - 1, nil
}

func (r *reading) sacrificeBunt(string) error {
	r.Bunt, r.sacrifice = true, true
	return r.maySacrifice()
}

func (r *reading) maySacrifice() error {
	switch {
	case r.bases == 0:
		return errors.New("a sacrifice needs a runner on base")
	case r.state.Outs == 2:
		return errors.New("there is no sacrifice with two out")
	}
	return nil
}

func (r *reading) sacrificeFly(text string) error {
	if err := r.maySacrifice(); err != nil {
		return err
	}
	if !r.bases.Has(baseball.Third) {
		return errors.New("nobody is on third: for a run from farther back, write the fly and the runner, as in F8 2-H")
	}
	r.advance(baseball.Third, 1, false)
	return catch(baseball.Flyout)(r, text)
}

// catch reads a ball caught in the air, and any throw after it that retires a runner.
func catch(t baseball.PlayType) func(*reading, string) error {
	return func(r *reading, text string) error {
		all := touches(text)
		if len(all) == 0 || all[0].erred {
			return errors.New("say who caught the ball, as in F8")
		}
		r.Type, r.Fielder = t, all[0].fielder
		r.retire(baseball.AtBat, baseball.First, throwOf(all[0]))
		switch {
		case r.outs == 3 && len(all) == 3:
			return errors.Join(r.doubleUp(all[:2]), r.doubleUp(all[1:]))
		case len(all) > longestRelay:
			return fmt.Errorf("an out can name at most %d fielders", longestRelay)
		case len(all) > 1 || r.outs > 1 && r.Fielder.Infield():
			return r.doubleUp(all)
		}
		return nil
	}
}

// doubleUp retires the runner who left a base too soon, or else the one who tagged up and tried for it.
func (r *reading) doubleUp(leg []touch) error {
	at := covers[leg[len(leg)-1].fielder]
	candidates := slices.DeleteFunc([]baseball.Base{at, at - 1}, func(from baseball.Base) bool {
		return from > baseball.Third || !r.running(from)
	})
	switch {
	case len(candidates) == 0:
		return errors.New("there is no runner for that throw after the catch")
	case len(candidates) == 2 && r.Fielder.Outfield():
		return fmt.Errorf("two runners could be out at %s: name one, as in F%d %dX%d", at, r.Fielder, at-1, at)
	}
	r.retire(candidates[0], at, throwOf(leg...))
	return nil
}
