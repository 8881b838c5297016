package manager

import (
	"groundrules/internal/baseball"
	"groundrules/internal/card"
	"groundrules/internal/game"
)

// changePitchers makes a pitching change that no rule has asked for. It is worth a look as an inning begins and
// after a batter has done some damage.
func (d *dugout) changePitchers() bool {
	p := d.Pitcher()
	if p == baseball.Nobody {
		return false
	}
	line := d.Scorer.Pitching(p)
	if line.BF == 0 || line.GS > 0 && line.Outs < 3 && line.R < 3 {
		return false
	}
	rope := d.rope(p, 0) - d.threat()
	if rope < 0 || !d.view.Card(p).Pitches() {
		return d.callBullpen(rope)
	}
	if line.GS == 0 && d.saveChance() && d.InningBatters == 0 {
		return d.callCloser(p)
	}
	return false
}

// threat is the trouble that the men on base add.
func (d *dugout) threat() float32 { return 0.3 * float32(d.Bases().Count()) }

// saveChance reports whether the lead and the inning are a closer's.
func (d *dugout) saveChance() bool { return within(d.lead, 1, 3) && d.inningsLeft == 0 }

// leverage is how much the next few batters matter, from -1 in a rout to 1 late in a close game.
func (d *dugout) leverage() float32 {
	switch lead := d.lead; {
	case !within(lead, -3, 4):
		return -1
	case d.inningsLeft > 2 || !within(lead, -1, 3):
		return 0
	}
	return 1
}

// rankBullpen ranks everyone on the bench who can pitch, for the spot that the game is in.
func (d *dugout) rankBullpen(chart *depthChart) {
	if d.study != nil {
		d.rankByWorth(chart)
		return
	}
	// Each is in days that a man may be used ahead of his turn.
	const forQuality, forSave, keptForSave, forLength, forVariety = 250, 60, 8, 0.6, 3
	left, save := d.inningsLeft, d.saveChance()
	quality, length := d.leverage()*forQuality, forLength*float32(left-2)
	closing := forSave*one(save) - keptForSave*one(!save)*float32(1+left*left)
	bats := d.view.Card(d.dueUp()).Bats
	for p := range d.view.Bullpen().Of(d.side) {
		report := d.on(p)
		claim := report.relief
		if ready(claim) {
			claim += quality*report.facing[bats] + forVariety*d.luckOf(p, toClose)
			claim += length * atMost(4, report.reliefOuts-d.era.reliefOuts)
			claim += report.closes * closing
		}
		if d.plan() != nil {
			claim = d.plannedRelief(p.Index(), d.view.Entrant(p), claim)
		}
		chart.add(p.Index(), claim)
	}
}

// dueUp is the other side's next batter.
func (d *dugout) dueUp() baseball.Player {
	l := &d.Lineups[d.side.Other()]
	return l.Order[l.Up].Player
}

// fresh reports whether a pitcher could come in now at his best.
func (d *dugout) fresh(p baseball.Player) bool {
	return !d.view.WouldTire(p) && (!d.view.WarmUps() || d.view.Cold(p) == 0)
}

// callBullpen brings in a fresh reliever if there is one. The last is saved for real need, and only for a pitcher who
// is far gone will a starter or a cold man do.
func (d *dugout) callBullpen(rope float32) bool {
	const farGone = -6
	var chart depthChart
	d.rankBullpen(&chart)
	men := chart.ranked()
	if len(men) > 1 && !ready(men[1].claim) && rope > farGone/2 && !d.Tired.Has(d.Pitcher()) {
		return false
	}
	for _, man := range men {
		if !ready(man.claim) && (rope > farGone || d.view.Entrant(d.player(man)).Rest.Owed > 0) {
			break
		}
		if move := (game.Move{Kind: game.Relieve, Player: d.player(man)}); d.fresh(move.Player) && d.allows(move) {
			return d.call(d.doubleSwitch(move))
		}
	}
	return false
}

func (d *dugout) player(man place) baseball.Player { return baseball.PlayerAt(d.side, int(man.index)) }

// callCloser takes the ball from a reliever who is doing well only for a man who really closed more than he did.
func (d *dugout) callCloser(pitching baseball.Player) bool {
	var chart depthChart
	d.rankBullpen(&chart)
	if chart.count == 0 || !ready(chart.places[0].claim) {
		return false
	}
	move := game.Move{Kind: game.Relieve, Player: d.player(chart.places[0])}
	edge := d.closing(move.Player) - d.closing(pitching)
	if d.luck(toClose) >= edge || !d.fresh(move.Player) || !d.allows(move) {
		return false
	}
	return d.call(d.doubleSwitch(move))
}

// newPitcher meets the need for one: a fresh reliever, then any pitcher by his claim, and a hitter last of all.
func (d *dugout) newPitcher(need game.Move) game.Move {
	var chart depthChart
	d.rankBullpen(&chart)
	for _, fussy := range [...]bool{true, false} {
		for _, man := range chart.ranked() {
			need.Player = d.player(man)
			if (!fussy || ready(man.claim) && d.fresh(need.Player)) && d.allows(need) {
				return d.doubleSwitch(need)
			}
		}
	}
	return d.view.WayOn(d.side, need)
}

// doubleSwitch keeps a new pitcher from batting next inning, if a man who has just batted can be spared.
func (d *dugout) doubleSwitch(relieve game.Move) game.Move {
	const mostGivenUp = 0.025
	l := &d.Lineups[d.side]
	if l.HasDH() || d.Pitcher() == baseball.Nobody || (l.SlotOf(d.Pitcher())+9-l.Up)%9 > 2 {
		return relieve
	}
	if left := d.inningsLeft; left > 3 || left == 0 && d.lead > 0 || d.InningBatters == 0 && d.era.reliefOuts < 4 && left > 1 {
		return relieve
	}
	for back := uint8(1); back <= 3; back++ {
		spot := l.Order[(l.Up+9-back)%9]
		if spot.Position == baseball.Catcher || l.Fielders[spot.Position] != spot.Player {
			continue
		}
		move := relieve
		move.Position = spot.Position
		move.Partner = d.bestOnBench(func(p baseball.Player, c *card.Card) (float32, bool) {
			gain := d.bat(p, card.Right) - d.bat(spot.Player, card.Right)
			return gain, c.Plays(spot.Position) && gain > -mostGivenUp
		})
		if move.Partner != baseball.Nobody && d.allows(move) {
			return move
		}
	}
	return relieve
}
