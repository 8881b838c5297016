package office

import (
	"errors"
	"fmt"
	"slices"
	"time"

	"groundrules/internal/formula"
)

const maxLegs = 10

var tradeTeams = newSetting("trade.most_teams", formula.Number, "2", "The most teams that may be in one deal.")

// Leg is a further trade between two teams, in a deal among more. All of a deal's trades are made, or none.
type Leg struct {
	From  TeamID `json:"from"`
	To    TeamID `json:"to"`
	Gives Bundle `json:"gives,omitzero"`
	Gets  Bundle `json:"gets,omitzero"`
}

// Deal lists the trades that stand or fall with this one, itself included.
func (t *Trade) Deal() []*Trade {
	if t.deal == nil {
		return []*Trade{t}
	}
	return t.deal
}

func teamsInDeal(t *Trade) (teams []*Team) {
	for _, leg := range t.Deal() {
		teams = appendNew(appendNew(teams, leg.Teams[0]), leg.Teams[1])
	}
	return teams
}

// checkLegs finds the teams of an offer's further trades.
func (a *Offer) checkLegs(h *hearing) error {
	if len(a.Also) > maxLegs {
		return fmt.Errorf("a deal has at most %d further trades", maxLegs)
	}
	for i := range a.Also {
		leg := &a.Also[i]
		from, to, err := h.checkParties(leg.From, leg.To, &leg.Gives, &leg.Gets)
		if err != nil {
			return err
		}
		leg.From, leg.To = from.ID, to.ID
	}
	return nil
}

// judgeDeal puts an offer's further trades to the rules, and has each entered after it.
func (h *hearing) judgeDeal(t *Trade) error {
	teams := teamsInDeal(t)
	if most := h.scene(t.Teams[0]).value(tradeTeams); len(teams) > max(most, 2) {
		h.object(h.Charter.clauseOf(tradeTeams), "A deal may have at most %d teams in it", max(most, 2))
	}
	var players []PlayerID
	var picks []Pick
	for i, leg := range t.deal {
		if i > 0 {
			if _, _, err := h.judgeTrade(leg); err != nil {
				return err
			}
			h.follow(&OfferLeg{Offer: h.entry.No, Leg: i})
		}
		for _, b := range leg.Bundles {
			if slices.ContainsFunc(b.all(), func(id PlayerID) bool { return slices.Contains(players, id) }) ||
				slices.ContainsFunc(b.Picks, func(p Pick) bool { return slices.Contains(picks, p) }) {
				return errors.New("a player or a pick can be in only one trade of a deal")
			}
			players, picks = append(players, b.all()...), append(picks, b.Picks...)
		}
	}
	for _, team := range teams[1:] {
		if !slices.ContainsFunc(t.deal, func(leg *Trade) bool { return leg.Teams[1] == team }) {
			return fmt.Errorf("%s must have a say: make one of the deal's trades to them", team)
		}
	}
	return nil
}

// afterOtherLegs is a team's roster once the rest of a trade's deal is done.
func (l *League) afterOtherLegs(t *Trade, team *Team) []*Player {
	roster := team.Roster
	for _, leg := range t.deal {
		if side := slices.Index(leg.Teams[:], team); side >= 0 && leg != t {
			roster = append(without(roster, l.playersIn(leg.Bundles[side].Players)...), l.playersIn(leg.Bundles[1-side].Players)...)
		}
	}
	return roster
}

// playersIn passes over any name that is nobody's, which its own trade's check reports.
func (l *League) playersIn(ids []PlayerID) (players []*Player) {
	for _, id := range ids {
		if p, err := l.Player(id); err == nil {
			players = append(players, p)
		}
	}
	return players
}

// confideDeal lets all of a deal's teams see the entry.
func (h *hearing) confideDeal(t *Trade) {
	for _, team := range teamsInDeal(t) {
		h.entry.Minute.Teams = appendNew(h.entry.Minute.Teams, team.ID)
	}
	h.entry.Minute.Private = true
}

// OfferLeg gives one of a deal's further trades the number that it is answered by.
type OfferLeg struct {
	byOffice
	Offer int `json:"offer"`
	Leg   int `json:"leg"`
}

var _ = newKind("offer_leg", &OfferLeg{}, "Record one of the further trades of a deal.")

func (a *OfferLeg) trade(l *League) *Trade { return must(l.Trade(a.Offer)).deal[a.Leg] }

func (a *OfferLeg) check(h *hearing) error {
	t := a.trade(h.League)
	h.minute("With trade %d, %s would give %s %s for %s.", a.Offer, t.Teams[0], t.Teams[1], h.Describe(&t.Bundles[0]), h.Describe(&t.Bundles[1]))
	h.confideDeal(t)
	return nil
}

func (a *OfferLeg) apply(l *League, e *Entry) {
	t := a.trade(l)
	t.Offered, l.Trades = e, append(l.Trades, t)
}

// CloseDeal makes all of a deal's trades, or calls off those that are still open.
type CloseDeal struct {
	byOffice
	Offer int  `json:"offer"`
	Made  bool `json:"made,omitempty"`
}

var _ = newKind("close_deal", &CloseDeal{}, "Make all the trades of a deal among several teams, or call them off.")

func (t *Trade) closed() bool    { return t.Closed != nil }
func (t *Trade) unsettled() bool { return t.State != AwaitingDeal }

var _ = newDuty(tradeDuty, func(l *League, _ time.Time) Act {
	for _, t := range l.openDeals {
		playing := slices.ContainsFunc(teamsInDeal(t), func(team *Team) bool { return team.Live() != nil })
		if slices.ContainsFunc(t.deal, (*Trade).closed) || !playing && !slices.ContainsFunc(t.deal, (*Trade).unsettled) {
			return &CloseDeal{Offer: t.Offered.No}
		}
	}
	return nil
})

func (a *CloseDeal) check(h *hearing) error {
	t := must(h.Trade(a.Offer))
	err := h.hearDeal(t)
	if a.Made = err == nil; a.Made {
		h.minute("The deal is made.")
		for _, leg := range t.deal {
			h.minute("%s %s and %s trade: %s.", h.entry.Minute.Text, leg.Teams[0], leg.Teams[1], h.terms(leg))
		}
		return nil
	}
	h.objections, h.happenings = nil, nil
	h.minute("The deal of trade %d is off: %s.", a.Offer, err.Error())
	h.confideDeal(t)
	for _, leg := range t.deal {
		if leg.State == AwaitingVote {
			if m := h.MotionCausedBy(leg.Accepted.No); m != nil {
				h.follow(&DropMotion{Motion: m.No})
			}
		}
	}
	return nil
}

// hearDeal says why a deal can't be made, if it can't.
func (h *hearing) hearDeal(t *Trade) error {
	if i := slices.IndexFunc(t.deal, (*Trade).closed); i >= 0 {
		return fmt.Errorf("trade %d is %s", t.deal[i].Offered.No, t.deal[i].State)
	}
	for _, leg := range t.deal {
		if err := h.rehearTrade(leg); err != nil {
			return err
		}
	}
	if len(h.objections) > 0 {
		return &Refusal{h.objections}
	}
	return nil
}

func (a *CloseDeal) apply(l *League, e *Entry) {
	t := must(l.Trade(a.Offer))
	l.openDeals = slices.DeleteFunc(slices.Clone(l.openDeals), func(open *Trade) bool { return open == t })
	for _, leg := range t.deal {
		if a.Made {
			l.completeTrade(leg.Offered.No, e)
		} else if !leg.closed() {
			l.closeTrade(leg.Offered.No, Rejected, e)
		}
	}
}

var _ = tradeFact("teams", formula.Number, "How many teams are in its deal.", func(t *Trade, _ int) int { return len(teamsInDeal(t)) })
