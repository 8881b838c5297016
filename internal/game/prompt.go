package game

import (
	"fmt"

	"groundrules/internal/baseball"
)

// Prompt is a question written out for a person.
type Prompt struct {
	Text string
	// Entries lists the answers to a Defend, an Attack or a Choose, barred ones too. The first is the usual one.
	Entries []Entry
}

// Entry is one answer on a prompt.
type Entry struct {
	Answer Answer
	Word   string // the move's or the option's
	Label  string
	Odds   Odds
	// Barred is set when a rule forbids the answer just now.
	Barred *Refusal
}

// Prompt writes out the open question.
func (v View) Prompt(q Question) Prompt {
	g := v.g
	switch q.Kind {
	case Defend, Attack:
		return v.tactics(q.Side)
	case Choose:
		p := Prompt{Text: g.title(q.Topic)}
		if q.Topic.Kind == ForClause {
			p.Text = g.Pitch.asking
		}
		for i, o := range g.options {
			e := Entry{Answer: Answer{Choice: uint8(i)}, Word: o.Word, Label: g.describeOption(o)}
			if o.Attempt.Kind != NoThrow {
				e.Odds = o.Odds
			}
			p.Entries = append(p.Entries, e)
		}
		return p
	case SetLineup:
		if p := g.named[q.Side.Other()]; g.rules.facing && p != baseball.Nobody {
			return Prompt{Text: fmt.Sprintf("The lineup for %s, against %s", g.setup.Teams[q.Side].Name, g.Name(p))}
		}
		return Prompt{Text: "The lineup for " + g.setup.Teams[q.Side].Name}
	case ReadCard:
		return Prompt{Text: fmt.Sprintf("What does the card read for %s against %s?", g.Name(g.Batter()), g.Name(g.Pitcher()))}
	case GiveRating:
		return Prompt{Text: fmt.Sprintf("What is %s's %s?", g.Name(q.Player), plain(g.rules.System.ratingName(q.Rating)))}
	default:
		return Prompt{Text: g.title(q.Topic)}
	}
}

// tactics lists what a side could do, leaving out what makes no sense and keeping what only a rule forbids.
func (v View) tactics(side baseball.Side) Prompt {
	defer v.lookAway(v.look())
	g := v.g
	moves := g.conceivable(side)
	p := Prompt{Text: g.whyNotReady(side), Entries: make([]Entry, 0, len(moves))}
	for _, m := range moves {
		b := g.bar(side, &m)
		if b.why != "" && !m.Kind.routine() {
			continue
		}
		e := Entry{Answer: Answer{Move: m}, Word: m.Kind.String(), Label: v.Label(m)}
		if b.bars() {
			e.Barred = g.refusal(b)
		} else if m.Kind.putsPlayOn() {
			e.Odds = v.Odds(m)
		}
		if m.Kind == Call {
			e.Word = g.rules.offers[m.Subject].Offer
		}
		p.Entries = append(p.Entries, e)
	}
	return p
}

// conceivable lists a side's moves, legal or not, but for double switches and modifiers, which a person composes.
func (g *Game) conceivable(side baseball.Side) []Move {
	var moves []Move
	roster := make([]baseball.Player, len(g.setup.Teams[side].Roster))
	for i := range roster {
		roster[i] = baseball.PlayerAt(side, i)
	}
	for kind := range Modify {
		if (side == g.Batting && !kind.ForOffence()) || (side != g.Batting && !kind.ForDefence()) {
			continue
		}
		switch kind {
		case PinchHit, PinchRun, Relieve, TakeField, WarmUp, SitDown:
			for _, p := range roster {
				moves = append(moves, placings(Move{Kind: kind, Player: p})...)
			}
		case Call:
			for i := range g.rules.offers {
				moves = append(moves, Move{Kind: Call, Subject: uint8(i)})
			}
		default:
			moves = append(moves, placings(Move{Kind: kind})...)
		}
	}
	return moves
}

// placings is a move at each base or position that it could name.
func placings(m Move) []Move {
	var moves []Move
	switch m.Kind {
	case Lead, Steal, Hold, Release, PinchRun:
		for m.Base = baseball.First; m.Base <= baseball.Third; m.Base++ {
			moves = append(moves, m)
		}
	case TakeField:
		for m.Position = baseball.Catcher; m.Position <= baseball.RightFielder; m.Position++ {
			moves = append(moves, m)
		}
	default:
		moves = append(moves, m)
	}
	return moves
}

var moveLabels = [moveKindCount]string{
	Swing: "swing away", Ready: "pitch", Bunt: "sacrifice bunt", PlayBack: "infield back",
}

// Label is a move in words.
func (v View) Label(m Move) string {
	g := v.g
	if !g.wellFormed(&m) {
		return noSuchMove
	}
	name, runner := g.Name(m.Player), g.Name(g.On[m.Base])
	switch m.Kind {
	case Lead:
		return fmt.Sprintf("%s tries for a lead, to steal %s", runner, m.Base+1)
	case Steal:
		return fmt.Sprintf("%s steals %s", runner, m.Base+1)
	case Hold, Release:
		return fmt.Sprintf("%s %s at %s", m.Kind, runner, m.Base)
	case PinchHit:
		return fmt.Sprintf("%s bats for %s", name, g.Name(g.Batter()))
	case PinchRun:
		return fmt.Sprintf("%s runs for %s", name, runner)
	case Relieve:
		if m.Partner != baseball.Nobody {
			return fmt.Sprintf("%s pitches, and %s plays %s in a double switch", name, g.Name(m.Partner), m.Position.Station())
		}
		return name + " pitches"
	case TakeField:
		return fmt.Sprintf("%s plays %s", name, m.Position.Station())
	case WarmUp:
		return name + " warms up"
	case SitDown:
		return name + " sits down"
	case Call:
		return g.rules.offers[m.Subject].Text
	case Modify:
		return fmt.Sprintf("%+d on the %s", m.Amount, RollKindNames[m.Subject])
	default:
		if label := moveLabels[m.Kind]; label != "" {
			return label
		}
		return plain(m.Kind.String())
	}
}

// OfferNamed finds the Call for a tactic that the rulebook adds.
func (r *Rules) OfferNamed(word string) (Move, bool) {
	for i, offer := range r.offers {
		if offer.Offer == word {
			return Move{Kind: Call, Subject: uint8(i)}, true
		}
	}
	return Move{}, false
}

// ForOffence reports whether a Call is one of the offence's tactics.
func (r *Rules) ForOffence(call Move) bool {
	return Moment(r.offers[call.Subject].At) == offenceTactics
}

// OfferName is the word for a Call.
func (r *Rules) OfferName(call Move) string { return r.offers[call.Subject].Offer }
