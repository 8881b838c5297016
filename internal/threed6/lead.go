package threed6

import (
	"math/bits"

	"groundrules/internal/baseball"
	"groundrules/internal/card"
	"groundrules/internal/dice"
	"groundrules/internal/formula"
	"groundrules/internal/game"
)

// What the pitcher does while a runner edges off.
const (
	letsHimBe = iota
	throwsOver
	picksHimOff
	balks
)

var (
	leadsAreRolled = lexicon.Flag("steal.lead.rolled", "false", "Whether a runner can roll 2d6 for a good lead.")
	automaticLead  = lexicon.Flag("steal.lead.automatic", "false", "Whether the runner has a good lead without rolling.")
	extraChances   = lexicon.Sum("steal.lead.chances",
		"Chances in 36 to add to the runner's lead numbers, or take from them. The 2d6 totals used are those that come nearest, then the fewest, then the lowest.")
	pickoffChart = lexicon.Table("steal.lead.check", "The pickoff move", formula.WordsOf("move", "none", "throw_over", "picked_off", "balk"), "none",
		"Read before the lead roll. On `throw_over` the runner gets back, with no lead.")
	outIsPickoff = lexicon.Flag("steal.lead.out_is_pickoff", "false", "Whether a runner who rolls his out number is scored as picked off, not as caught stealing.")

	onNoLead     = lexicon.Moment("no_lead", "A runner has tried for a lead and not got it.")
	onThrownOver = lexicon.Moment("thrown_over", "The pitcher has thrown over, and the runner is back safe with no lead.")
)

func tryForLead(g *game.Game, from baseball.Base) {
	runner := g.On[from]
	switch g.Consult(pickoffChart) {
	case balks:
		g.Resolve(card.Result{Outcome: card.Balk})
	case picksHimOff:
		pickOff(g, from)
	case throwsOver:
		missLead(g, runner)
		g.Fire(onThrownOver)
	default:
		good, out := leadNumbers(g, runner)
		switch total := g.Roll(dice.TwoD6, game.ForLead).Total(); {
		case good.has(total):
			steal(g, from, true)
		case !out.has(total):
			missLead(g, runner)
		case g.Flag(outIsPickoff):
			pickOff(g, from)
		default:
			g.Ball.Type, g.Ball.Runners[from].Stealing = baseball.Steal, true
			g.Ball.Tag(from, from+1, baseball.RelayOf(baseball.Catcher, baseball.Cover(from+1, baseball.Catcher)))
		}
	}
}

func missLead(g *game.Game, runner baseball.Player) {
	g.Record(baseball.Event{Kind: baseball.LeadMissed, Player: runner})
	g.Fire(onNoLead)
}

func pickOff(g *game.Game, from baseball.Base) {
	g.Ball.Type = baseball.Pickoff
	g.Ball.Tag(from, from, baseball.RelayOf(baseball.Pitcher, baseball.Cover(from, baseball.Pitcher)))
}

// totals is a set of 2d6 totals: bit n for a total of n.
type totals uint16

const everyTotal totals = 0b1_1111_1111_1100

func (t totals) has(total int) bool { return t>>total&1 != 0 }

func (t totals) chances() int { return int(chancesOf[t&everyTotal>>2]) }

// chancesOf is indexed by a set of totals, from the total of 2.
var chancesOf = func() (chances [everyTotal>>2 + 1]uint8) {
	for set := 1; set < len(chances); set++ {
		chances[set] = chances[set&(set-1)] + uint8(card.Chances(bits.TrailingZeros(uint(set))+2))
	}
	return chances
}()

func leadNumbers(g *game.Game, runner baseball.Player) (good, out totals) {
	good, out = totals(g.Rating(runner, card.LeadNumbers)), totals(g.Rating(runner, card.OutNumbers))
	switch extra := min(max(g.Number(extraChances), -36), 36); {
	case extra > 0:
		good |= (everyTotal &^ good &^ out).nearest(extra)
	case extra < 0:
		good &^= (good & everyTotal).nearest(-extra)
	}
	return good, out
}

// nearest is the totals in t whose chances come nearest a number; then the fewest of them; then the lowest.
func (t totals) nearest(chances int) totals {
	for total := 2; total <= 12; total++ { // one total nearly always does it
		if t.has(total) && card.Chances(total) == chances {
			return 1 << total
		}
	}
	best, bestCost := totals(0), chances<<4
	for subset := t; subset != 0; subset = (subset - 1) & t {
		miss := subset.chances() - chances
		cost := max(miss, -miss)<<4 + bits.OnesCount16(uint16(subset))
		if cost < bestCost || (cost == bestCost && bits.Reverse16(uint16(subset)) > bits.Reverse16(uint16(best))) {
			best, bestCost = subset, cost
		}
	}
	return best
}
