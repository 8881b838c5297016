package manager

import (
	"groundrules/internal/baseball"
	"groundrules/internal/game"
)

// Rope at which a reliever gets up, and at which he sits down again. The gap keeps him from bobbing up and down.
const getUp, sitDown = 1.2, 3.5

// workBullpen keeps a reliever warming for as long as he is likely to be needed.
func (d *dugout) workBullpen() bool {
	if d.PlayOn || !d.view.WarmUps() {
		return false
	}
	rope := d.ropeSoon()
	if rope > sitDown {
		for p := range d.Warming.Of(d.side) {
			if move := (game.Move{Kind: game.SitDown, Player: p}); d.mayRepeat(move) {
				return d.call(move)
			}
		}
	}
	if rope > getUp || d.Warming.Count(d.side) > 1 {
		return false
	}
	return d.getSomeoneUp()
}

// ropeSoon is the pitcher's rope when a change could next be made with a man who gets up now.
func (d *dugout) ropeSoon() float32 {
	p := d.Lineups[d.side].Fielders[baseball.Pitcher]
	if p == baseball.Nobody || d.MustGiveUp(p, baseball.Pitcher) {
		return -1
	}
	if d.side != d.Batting {
		return min(d.rope(p, 0)-d.threat(), d.rope(p, 2)+getUp/2)
	}
	rope := min(d.rope(p, 0), d.rope(p, 1))
	if l := &d.Lineups[d.side]; !l.HasDH() && (l.SlotOf(p)+9-l.Up)%9 < 4 {
		rope = min(rope, d.ropeAtBat(p))
	}
	return rope
}

// getSomeoneUp warms the first choice. A second man joins him only for a save that is somebody else's job.
func (d *dugout) getSomeoneUp() bool {
	busy := d.Warming.Count(d.side) > 0
	if busy && !d.saveChance() {
		return false
	}
	var chart depthChart
	d.rankBullpen(&chart)
	for _, man := range chart.ranked() {
		move := game.Move{Kind: game.WarmUp, Player: d.player(man)}
		if !ready(man.claim) || d.Warming.Has(move.Player) {
			break
		}
		if d.mayRepeat(move) {
			return d.call(move)
		}
	}
	return false
}
