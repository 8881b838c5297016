package game

import (
	"fmt"

	"groundrules/internal/baseball"
	"groundrules/internal/one"
	"groundrules/internal/rules"
)

var (
	designatedHitter = common.Flag("lineup.dh", "park.dh", "Whether a designated hitter may bat for the pitcher.")
	twoWay           = common.Flag("lineup.two_way", "hits", "Whether the starting pitcher may also be the DH, and stay in as one when he is relieved.")

	onStarting = common.moment(rules.Moment{
		Name: "start", Move: true, Hooks: true,
		Doc: "A man is in the starting lineup at `position`, and `pitcher` is the other side's starter. A team with no legal lineup may break these limits as few times as it has to.",
	})
)

// Lineup is the card that a manager hands in. Without a DH, the pitcher is in the order too.
type Lineup struct {
	Order   [9]baseball.Spot
	Pitcher baseball.Player
}

// takeLineups takes the next lineup that is due, and with the last, begins the game.
func (g *Game) takeLineups() {
	switch visitors := g.Lineups[baseball.Away].Fielders[baseball.Pitcher]; {
	case visitors != baseball.Nobody:
		g.named[baseball.Away] = visitors
		home := g.askLineup(baseball.Home)
		g.takeField(baseball.Home, &home)
	case g.rules.facing:
		g.exchangeLineups()
	default:
		away := g.askLineup(baseball.Away)
		g.takeField(baseball.Away, &away)
		return
	}
	g.beginHalf()
}

func (g *Game) takeField(side baseball.Side, lineup *Lineup) {
	for _, spot := range lineup.Order {
		g.skim(g.Card(spot.Player).Batting)
	}
	g.skim(g.Card(lineup.Pitcher).Pitching)
	for slot, spot := range lineup.Order {
		g.start(spot, uint8(slot))
	}
	if g.Lineups[side].HasDH() {
		g.start(baseball.Spot{Player: lineup.Pitcher, Position: baseball.Pitcher}, baseball.NoSlot)
	}
}

func (g *Game) askLineup(side baseball.Side) Lineup {
	for {
		lineup, knew := g.ask(Question{Kind: SetLineup, Side: side}).Lineup, g.knowledge()
		refusal := g.checkLineup(side, &lineup)
		if refusal == nil {
			return lineup
		}
		g.refuse(refusal, knew)
	}
}

func (g *Game) start(spot baseball.Spot, slot uint8) {
	g.Focus = Focus{Player: spot.Player, Position: spot.Position}
	if g.rules.facing {
		defer g.face(spot.Player)()
	}
	if g.rules.warnings > 0 {
		g.heed(spot.Player.Side(), onStarting)
	}
	g.Record(baseball.Event{Kind: baseball.Started, Player: spot.Player, Slot: slot, Position: spot.Position})
	g.Fire(onStarting)
}

func (g *Game) checkLineup(side baseball.Side, lineup *Lineup) *Refusal {
	if why := g.whyNotLineup(side, lineup); why != "" {
		return &Refusal{Reason: why}
	}
	if b := g.barOnStarting(lineup.Pitcher, baseball.Pitcher); b.why != "" || (b.bars() && g.anyoneCanStart(side)) {
		return g.refusal(g.barOnStarting(lineup.Pitcher, baseball.Pitcher))
	}
	var barred baseball.Spot
	breaches := 0
	for _, spot := range lineup.Order {
		if spot.Position == baseball.Pitcher {
			continue
		}
		switch b := g.barOnStarting(spot.Player, spot.Position); {
		case b.why != "":
			return &Refusal{Reason: g.Name(spot.Player) + ": " + b.why}
		case b.bars():
			barred, breaches = spot, breaches+1
		}
	}
	if breaches > 0 && breaches > g.gaps(side, lineup) {
		return g.refusal(g.barOnStarting(barred.Player, barred.Position))
	}
	return nil
}

func (g *Game) whyNotLineup(side baseball.Side, lineup *Lineup) string {
	onTeam := func(p baseball.Player) bool {
		return p < baseball.PlayerCount && p.Side() == side && g.entrants[p] != &nobody
	}
	if !onTeam(lineup.Pitcher) {
		return "the lineup has no pitcher"
	}
	var listed baseball.Players
	var at [baseball.DesignatedHitter + 1]baseball.Player
	for slot, spot := range lineup.Order {
		switch {
		case !onTeam(spot.Player) || spot.Position == baseball.NoPosition || spot.Position > baseball.DesignatedHitter:
			return fmt.Sprintf("batter %d needs a player and a position", slot+1)
		case listed.Has(spot.Player):
			return g.Name(spot.Player) + " is in the order twice"
		case at[spot.Position] != baseball.Nobody:
			return fmt.Sprintf("two men are at %s", spot.Position)
		}
		listed.Put(spot.Player, true)
		at[spot.Position] = spot.Player
	}
	switch dh := at[baseball.DesignatedHitter]; {
	case dh == baseball.Nobody:
		return unless(at[baseball.Pitcher] == lineup.Pitcher, "without a DH, the starting pitcher bats")
	case at[baseball.Pitcher] != baseball.Nobody:
		return "the DH may bat only for the pitcher"
	case !g.Flag(designatedHitter):
		return "there is no DH in this game"
	default:
		return unless(!listed.Has(lineup.Pitcher) || (dh == lineup.Pitcher && g.mayPlayBothWays(dh)), "this pitcher may not also be in the order")
	}
}

func (g *Game) mayPlayBothWays(p baseball.Player) bool {
	return g.About(p, baseball.DesignatedHitter, Number(twoWay)) != 0
}

func (e *Entrant) whyNotAt(at baseball.Position) string {
	if at == baseball.Pitcher {
		return e.CannotPitch
	}
	return e.CannotBat
}

func (g *Game) barOnStarting(p baseball.Player, at baseball.Position) bar {
	if why := g.entrants[p].whyNotAt(at); why != "" {
		return bar{why: why}
	}
	if !g.limitsStarters() {
		return bar{}
	}
	if g.Focus = (Focus{Player: p, Position: at}); g.rules.facing && g.Inning == 0 {
		return g.barOnFacing(p, at)
	}
	return bar{limit: g.forbiddenBy(p.Side(), onStarting)}
}

// isChoice reports whether a man could start at no cost. No limit drives a manager to overdraw an allowance.
func (g *Game) isChoice(p baseball.Player, at baseball.Position) bool {
	return !g.barOnStarting(p, at).bars() && g.spent(p, StartingAt(at), false) == nil
}

func (g *Game) anyoneCanStart(side baseball.Side) bool {
	for p := range g.canPitch.Of(side) {
		if g.isChoice(p, baseball.Pitcher) {
			return true
		}
	}
	return false
}

// gaps is how many of a lineup's positions can't be filled within the limits, however the team is arranged.
func (g *Game) gaps(side baseball.Side, lineup *Lineup) int {
	var m matching
	gaps := 0
	for _, spot := range lineup.Order {
		if spot.Position == baseball.Pitcher {
			continue
		}
		for p := range g.canBat.Of(side) {
			m.legal[spot.Position].Put(p, p != lineup.Pitcher && g.isChoice(p, spot.Position))
		}
		m.tried = baseball.Players{}
		gaps += one.If(!m.fill(side, spot.Position))
	}
	return gaps
}

// matching fills positions one at a time, moving men already placed when that makes room.
type matching struct {
	legal  [baseball.DesignatedHitter + 1]baseball.Players
	placed [baseball.PlayerCount]baseball.Position
	tried  baseball.Players
}

func (m *matching) fill(side baseball.Side, at baseball.Position) bool {
	for p := range m.legal[at].Of(side) {
		if m.tried.Has(p) {
			continue
		}
		m.tried.Put(p, true)
		if m.placed[p] == baseball.NoPosition || m.fill(side, m.placed[p]) {
			m.placed[p] = at
			return true
		}
	}
	return false
}

func (g *Game) limitsStarters() bool {
	return len(g.rules.moments[onStarting].limits) > 0 || g.allowances
}
