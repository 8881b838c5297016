package scorebook

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"groundrules/internal/baseball"
)

var errNobodyOn = errors.New("nobody is on base")

// Check says in plain words why a play can't happen in a situation, or returns nil if it can.
func Check(p baseball.Play, s *baseball.State) error {
	if p.Type > baseball.OtherAdvance {
		return errors.New("that is not a kind of play")
	}
	bases := s.Bases()
	err := inPlay(s)
	for from := range everyone {
		err = cmp.Or(err, checkRunner(&p, bases, from))
	}
	if err != nil {
		return err
	}
	return cmp.Or(checkOuts(&p, s), checkBatter(&p, s), checkAwards(&p, bases), checkOrder(&p, bases), checkErrors(&p))
}

func inPlay(s *baseball.State) error {
	switch {
	case s.Over:
		return errors.New("the game is over")
	case s.Outs >= 3:
		return errors.New("the side is out already")
	}
	return nil
}

func present(p *baseball.Play, bases baseball.Bases, from baseball.Base) bool {
	return bases.Has(from) || from == baseball.AtBat && p.Type.EndsAtBat()
}

func who(from baseball.Base) string {
	if from == baseball.AtBat {
		return "the batter"
	}
	return "the runner from " + from.String()
}

func nobodyOn(from baseball.Base) error {
	if from == baseball.AtBat {
		return errors.New("the batter is still up after that play")
	}
	return fmt.Errorf("nobody is on %s", from)
}

func checkRunner(p *baseball.Play, bases baseball.Bases, from baseball.Base) error {
	a := p.Runners[from]
	droppedFoul := from == baseball.AtBat && a == baseball.Advance{Spared: true}
	switch {
	case !present(p, bases, from) && a != baseball.Advance{} && !droppedFoul:
		return nobodyOn(from)
	case a.To > baseball.Plate || a.To != baseball.AtBat && a.To < from:
		return fmt.Errorf("%s can't get to that base", who(from))
	case a.Out && a.Relay == 0:
		return fmt.Errorf("say who put %s out", who(from))
	case slices.ContainsFunc(slices.Collect(a.Relay.All()), func(f baseball.Position) bool { return !f.Fields() }):
		return errors.New("fielders are numbered 1 to 9")
	case baseball.Base(a.Gift) > max(a.To, from)-from:
		return fmt.Errorf("%s is given more bases than he took", who(from))
	case a.Force && from != baseball.AtBat && batterMustRun(p.Type) && !bases.Forced(from):
		return fmt.Errorf("%s is not forced", who(from))
	}
	return nil
}

func checkOuts(p *baseball.Play, s *baseball.State) error {
	if int(s.Outs)+p.Outs() > 3 {
		return fmt.Errorf("that would be a fourth out: it makes %d, with %d already", p.Outs(), s.Outs)
	}
	return nil
}

func checkBatter(p *baseball.Play, s *baseball.State) error {
	a, due := p.Runners[baseball.AtBat], baseball.Base(max(p.Type.HitBases(), 1))
	switch {
	case s.Bases() == 0 && (p.Type == baseball.FieldersChoice || !p.Type.EndsAtBat() && !a.Spared):
		return errNobodyOn
	case !p.Type.EndsAtBat():
	case p.Type == baseball.Strikeout && !a.Out && !mayRunOnStrikeThree(s):
		return errors.New("a batter can't run on strike three with first base taken, unless two are out")
	case p.Type > baseball.Strikeout && p.Type <= baseball.Foulout && !a.Out:
		return errors.New("the batter is safe, so that is no out: write the throw, a hit, an error or FC")
	case a.To < due && (!a.Out || p.Type > baseball.Foulout):
		return fmt.Errorf("the batter must get at least to %s on that play", due)
	}
	return nil
}

// checkAwards holds everybody to the bases that the rules hand out.
func checkAwards(p *baseball.Play, bases baseball.Bases) error {
	for from := range everyone {
		a := p.Runners[from]
		entitled := p.Type == baseball.Balk || awarded(p.Type) && bases.Forced(from)
		dead := p.Type == baseball.Balk || p.Type == baseball.HitByPitch || p.Type == baseball.IntentionalWalk
		switch {
		case !present(p, bases, from):
		case p.Type == baseball.HomeRun && p.Oddity != baseball.InsideThePark && !a.Scored():
			return errors.New("everybody scores on a home run")
		case entitled && (a.To <= from || a.Out && a.To == from+1):
			return fmt.Errorf("%s is awarded %s", who(from), from+1)
		case dead && (a.Out || a.To > from+1 || a.To > from && !entitled):
			return fmt.Errorf("the ball is dead, so %s can't run", who(from))
		}
	}
	return nil
}

func checkOrder(p *baseball.Play, bases baseball.Bases) error {
	behind, reached := baseball.AtBat, baseball.AtBat
	for from := range everyone {
		if !present(p, bases, from) || p.Runners[from].Out {
			continue
		}
		at := max(p.Runners[from].To, from)
		switch {
		case at < reached:
			return fmt.Errorf("%s would pass %s", who(behind), who(from))
		case at == reached && at != baseball.Plate:
			return fmt.Errorf("%s and %s would both be on %s", who(behind), who(from), at)
		}
		behind, reached = from, at
	}
	return nil
}

func checkErrors(p *baseball.Play) error {
	switch {
	case max(p.Fielder, slices.Max(p.Errors[:])) > baseball.RightFielder:
		return errors.New("fielders are numbered 1 to 9")
	case p.Errors[0] == baseball.NoPosition && batted(p.Type) &&
		(p.Type == baseball.ReachedOnError || slices.ContainsFunc(p.Runners[:], helped)):
		return errors.New("say who made the error, as in E6")
	}
	return nil
}
