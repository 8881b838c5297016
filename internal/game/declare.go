package game

import (
	"groundrules/internal/baseball"
	"groundrules/internal/one"
	"groundrules/internal/rules"
)

var (
	offenceTactics = common.moment(rules.Moment{Name: "offence", Offers: true, Doc: "The offence's list of tactics before a pitch. An offer can be called once for each batter."})
	defenceTactics = common.moment(rules.Moment{Name: "defence", Offers: true, Doc: "The defence's list of tactics before a pitch."})

	offenceWaits     = common.Flag("defence.must_say_ready", "false", "Whether, with two people, the offence must wait for the defence's word before every pitch. If not, the defence's orders stand until it changes them.")
	modifiersAllowed = common.Flag("modifiers.allowed", "false", "Whether a manager may add to a roll, for a strategy card that he holds. The modifier is logged, and lasts for this batter.")
)

// maxModifier keeps a typing slip from passing for a strategy card.
const maxModifier = 20

func (g *Game) declare(side baseball.Side, m *Move) {
	switch m.Kind {
	case PlayBack, CornersIn, InfieldIn:
		g.Record(baseball.Event{Kind: baseball.DepthSet, Value: int16(m.Kind - PlayBack)})
	case OutfieldIn, OutfieldBack:
		g.Record(baseball.Event{Kind: baseball.OutfieldSet, Value: int16(one.If(m.Kind == OutfieldIn))})
	case Hold, Release:
		g.Record(baseball.Event{Kind: baseball.HoldSet, Player: g.On[m.Base], Base: m.Base, Value: int16(one.If(m.Kind == Hold))})
	case WarmUp, SitDown:
		g.Record(baseball.Event{Kind: baseball.WarmingSet, Player: m.Player, Value: int16(one.If(m.Kind == WarmUp))})
	case Modify:
		g.Record(baseball.Event{Kind: baseball.RollModified, Player: baseball.Dugout(side), Subject: m.Subject, Value: int16(m.Amount)})
		if g.notes != nil {
			g.note(Note{Kind: Happened, Event: baseball.Called, Text: g.setup.Teams[side].Name + ": " + View{g}.Label(*m) + "."})
		}
	default:
		offer := g.rules.offers[m.Subject]
		if g.notes != nil {
			g.note(Note{Kind: Happened, Event: baseball.Called, Text: g.setup.Teams[side].Name + ": " + offer.Text + ".", Clause: offer.Clause})
		}
		offer.do(g)
	}
}

// whyNotDeclare says what makes a declaration pointless or impossible, whatever the rulebook.
func (g *Game) whyNotDeclare(side baseball.Side, m *Move) string {
	switch m.Kind {
	case PlayBack, CornersIn, InfieldIn:
		return unless(g.Depth != baseball.Depth(m.Kind-PlayBack), "the infield is already there")
	case OutfieldIn, OutfieldBack:
		return unless(g.OutfieldIn != (m.Kind == OutfieldIn), "the outfield is already there")
	case Hold:
		return unless(g.Bases().Has(m.Base) && !g.Held.Has(m.Base), "there is nobody there to hold")
	case Release:
		return unless(g.Held.Has(m.Base), "nobody is held there")
	case WarmUp, SitDown:
		return g.whyNotWarm(side, m)
	case Modify:
		if !g.Flag(modifiersAllowed) {
			return "these rules have no modifiers"
		}
		return unless(m.Amount != 0 && m.Amount >= -maxModifier && m.Amount <= maxModifier,
			"a modifier is from -20 to +20, on the pitch, the swing or the throw")
	default:
		return unless(g.offered(side, int(m.Subject)), "that tactic is not on offer now")
	}
}

func (g *Game) offered(side baseball.Side, index int) bool {
	if g.called>>index&1 != 0 {
		return false
	}
	offer, tactics := g.rules.offers[index], defenceTactics
	if side == g.Batting {
		tactics = offenceTactics
	}
	g.focusOn(side, &Move{Kind: Call})
	return Moment(offer.At) == tactics && offer.when.Failing(g) < 0
}

// withdraw takes back the defence's standing declarations that the rules no longer allow.
func (g *Game) withdraw() {
	if g.Depth != baseball.Back {
		g.withdrawIfBarred(Move{Kind: PlayBack + MoveKind(g.Depth)}, PlayBack)
	}
	if g.OutfieldIn {
		g.withdrawIfBarred(Move{Kind: OutfieldIn}, OutfieldBack)
	}
	for b := baseball.First; g.Held != 0 && b <= baseball.Third; b++ {
		if g.Held.Has(b) {
			g.withdrawIfBarred(Move{Kind: Hold, Base: b}, Release)
		}
	}
}

// withdrawIfBarred passes over limits on uses: a declaration that was paid for stands.
func (g *Game) withdrawIfBarred(standing Move, undo MoveKind) {
	g.focusOn(g.Fielding(), &standing)
	for _, l := range g.bansAt(Moment(standing.Kind)) {
		if l.maxUses == nil && l.holds.Failing(g) < 0 {
			g.declare(g.Fielding(), &Move{Kind: undo, Base: standing.Base})
			return
		}
	}
}

func unless(ok bool, why string) string {
	if ok {
		return ""
	}
	return why
}
