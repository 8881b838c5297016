package scenario

import (
	"slices"
	"strings"

	"groundrules/internal/baseball"
	"groundrules/internal/formula"
	"groundrules/internal/game"
	"groundrules/internal/rules"
)

// check compares the game with what an example expects of it. Commentary is heard only once.
func (t *table) check(expect *rules.Node) error {
	err := eachEntry(expect, func(e rules.Entry) error {
		switch e.Key {
		case "allowed", "refused":
			return each(e.Value, func(n *rules.Node) error { return t.checkMove(n, e.Key == "allowed") })
		case "says", "never_says":
			return each(e.Value, func(n *rules.Node) error { return t.checkHeard(n, e.Key == "says") })
		case "odds":
			return eachEntry(e.Value, t.checkOdds)
		}
		if got, isTally := t.tally(e.Key); isTally {
			return compare(e, formula.Number, got)
		}
		if is, isFlag := map[string]bool{"over": t.live.Over(), "offence_waits": t.live.View().MustSayReady()}[e.Key]; isFlag {
			return compare(e, formula.Flag, map[bool]int{true: 1}[is])
		}
		checked, err := t.rules.Book.Formula(e.KeyNode, nil)
		if err != nil {
			return err
		}
		return compare(e, checked.Type, t.live.View().Reckon(t.rules.Formula(checked)))
	})
	t.heard = nil
	return err
}

func each(list *rules.Node, check func(*rules.Node) error) error {
	for _, item := range list.Items() {
		if err := check(item); err != nil {
			return err
		}
	}
	return nil
}

func compare(e rules.Entry, t *formula.Type, got int) error {
	want, err := valueOf(e.Value, t)
	if err == nil && got != want {
		return e.Value.Errorf("%s is %s, not %s", e.Key, t.Format(got), e.Value.Text())
	}
	return err
}

// noInjury is what "misses" gives when nobody was hurt.
const noInjury = -2

// tally counts what has happened since the situation was set up.
func (t *table) tally(name string) (int, bool) {
	tallies := map[string]int{
		"runs":       int(t.live.View().State().Score[t.batting]) - t.runs,
		"safe_range": t.safeRange,
		"errors":     0, "misses": noInjury, "misses_pitching": noInjury, "rest_due": 0,
	}
	for _, e := range t.live.Events()[t.events:] {
		switch e.Kind {
		case baseball.Played:
			tallies["errors"] += len(slices.DeleteFunc(e.Play.Errors[:], func(p baseball.Position) bool { return p == baseball.NoPosition }))
		case baseball.Hurt:
			tallies["misses"], tallies["misses_pitching"] = int(e.Value), int(e.Extra)
		case baseball.RestDue:
			if e.Player == t.live.View().State().Pitcher() {
				tallies["rest_due"] = int(e.Value)
			}
		default:
		}
	}
	got, ok := tallies[name]
	return got, ok
}

func (t *table) checkHeard(n *rules.Node, wanted bool) error {
	all := strings.Join(t.heard, "\n")
	if strings.Contains(strings.ToLower(all), strings.ToLower(n.Text())) == wanted {
		return nil
	}
	verb := map[bool]string{true: "never says", false: "says"}[wanted]
	return n.Errorf("the commentary %s %q:\n    %s", verb, n.Text(), strings.Join(t.heard, "\n    "))
}

func (t *table) checkMove(n *rules.Node, allowed bool) error {
	refusal, err := t.refusal(line{node: n, words: strings.Fields(n.Text())})
	switch {
	case err != nil:
		return err
	case refusal != nil && allowed:
		return n.Errorf("%q is refused: %v", n.Text(), refusal)
	case refusal == nil && !allowed:
		return n.Errorf("%q is allowed", n.Text())
	case refusal != nil:
		t.heard = append(t.heard, refusal.Error())
	}
	return nil
}

func (t *table) refusal(l line) (*game.Refusal, error) {
	if len(l.words) > 0 && l.words[0] == "lineup" {
		side := t.batting.Other()
		lineup, err := t.lineup(side, l)
		if err != nil {
			return nil, err
		}
		return t.live.View().LineupRefusal(side, lineup), nil
	}
	side, m, err := t.mustBeMove(l)
	if err != nil {
		return nil, err
	}
	return t.live.View().Refusal(side, m), nil
}

func (t *table) mustBeMove(l line) (side baseball.Side, m game.Move, err error) {
	isMove := false
	if len(l.words) > 0 {
		side, m, isMove, err = t.move(l)
	}
	switch {
	case !isMove:
		err = l.node.Errorf("%q is not a move, such as: steal first", l)
	case t.live.View().State().Inning == 0 || t.live.Over():
		err = l.node.Errorf("%q cannot be tried, since the game is not being played", l)
	}
	return side, m, err
}

// checkOdds compares a steal's safe range, or the grade of a bunt or a hit and run.
func (t *table) checkOdds(e rules.Entry) error {
	side, m, err := t.mustBeMove(line{node: e.KeyNode, words: strings.Fields(e.Key)})
	if err != nil {
		return err
	}
	if refusal := t.live.View().Refusal(side, m); refusal != nil {
		return e.KeyNode.Errorf("%q is refused: %v", e.Key, refusal)
	}
	odds := t.live.View().Odds(m)
	if odds.Grade != 0 {
		return compare(e, game.GradeType, odds.Grade)
	}
	return compare(e, formula.Number, odds.Safe)
}
