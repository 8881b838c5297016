package cardmaker

import (
	"groundrules/internal/baseball"
	"groundrules/internal/card"
)

// Where a right-handed batter hits the ball, by scorer's number, each fielder as often as he is listed.
var (
	groundSpray  = []baseball.Position{6, 6, 6, 6, 5, 5, 5, 5, 4, 4, 3, 1}
	infieldSpray = []baseball.Position{6, 6, 6, 5, 5, 4, 4, 3}
	popSpray     = []baseball.Position{3, 3, 4, 4, 4, 5, 6, 6}
	foulSpray    = []baseball.Position{2, 2, 3, 3, 5}
	flySpray     = []baseball.Position{7, 7, 8, 8, 8, 9, 9, 9}
	hitSpray     = []baseball.Position{7, 7, 8, 8, 9}
)

var sprays = [card.CatcherX + 1][]baseball.Position{
	card.Single: hitSpray, card.Double: hitSpray,
	card.Popout: popSpray, card.Foulout: foulSpray, card.Lineout: infieldSpray, card.LineoutMax: infieldSpray,
	card.GrounderA: groundSpray, card.GrounderAPlus: infieldSpray, card.GrounderB: groundSpray, card.GrounderC: groundSpray,
	card.FlyA: flySpray, card.FlyB: flySpray, card.FlyBQuestion: flySpray, card.FlyC: flySpray,
}

// mirrored is the fielder who stands across from each.
var mirrored = [...]baseball.Position{0, 1, 2, 5, 6, 3, 4, 9, 8, 7}

// aim sends a result to a fielder. An open hit may become one that settles the runners' bases, which names none.
func (l *layout) aim(outcome card.Outcome) card.Result {
	spray := sprays[outcome]
	if spray == nil {
		return card.Result{Outcome: outcome}
	}
	fielder := spray[l.random.IntN(len(spray))]
	if l.stance == card.Left {
		fielder = mirrored[fielder]
	}
	if settled := l.advances.hit(outcome, fielder, l.random.Float64()); settled != outcome {
		return card.Result{Outcome: settled}
	}
	return card.Result{Outcome: outcome, Fielder: fielder}
}
