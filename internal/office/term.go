package office

import (
	"fmt"
	"slices"
)

// Term is one of the league's own actions that a team promises as part of a trade, such as cash or a loan.
type Term struct {
	Action string   `json:"action"`
	Player PlayerID `json:"player,omitempty"`
	Amount int      `json:"amount,omitempty"`
	// Words are the office's to fill in.
	Words string `json:"words,omitempty"`
}

// TradeTerms lists the actions that can be terms of a trade.
func (c *Charter) TradeTerms() []*Action {
	return slices.DeleteFunc(slices.Clone(actions.in(c)), func(a *Action) bool { return !a.InTrade })
}

// checkTerms completes one side's terms.
func (h *hearing) checkTerms(t *Trade, side int) error {
	terms := t.Bundles[side].Terms
	for i := range terms {
		term := &terms[i]
		action, err := h.Charter.action(term.Action)
		if err != nil {
			return err
		} else if !action.InTrade {
			return fmt.Errorf("%s can't be a term of a trade", action.Title)
		}
		term.Action, term.Amount = action.Name, term.Amount*truth(action.Amount != "")
		if term.Words = action.terms(term.Amount); action.Of == OfTeam {
			term.Player = ""
		} else if p, err := h.identify(&term.Player); err != nil {
			return fmt.Errorf("%s: %w", action.Title, err)
		} else if !slices.Contains(t.Bundles[truth(action.Of == OfRivalPlayer)^side].all(), p.ID) {
			return fmt.Errorf("%s is for a player whom %s give in the trade, which %s is not", action.Title, t.Teams[truth(action.Of == OfRivalPlayer)^side], p)
		} else {
			term.Words += " for " + p.Name
		}
		if slices.ContainsFunc(terms[:i], func(other Term) bool { return other.Action == term.Action && other.Player == term.Player }) {
			return fmt.Errorf("%s is listed twice", term.Words)
		} else if err := checkAmount(term.Amount); err != nil {
			return err
		}
	}
	return nil
}

// termScenes has a scene for each of the terms that one side promises.
func (h *hearing) termScenes(t *Trade, side int, passages []Passage) (all []scene) {
	for _, term := range t.Bundles[side].Terms {
		d := declaration{term.declared(t.Teams[side]), must(h.Charter.action(term.Action))}
		all = append(all, h.tradeScene(t, side, passages).about(h.players[term.Player]).with(d))
	}
	return all
}

func (term Term) declared(by *Team) *Declare {
	return &Declare{Action: term.Action, Team: by.ID, Player: term.Player, Amount: term.Amount}
}

// agreedTerms are those of completed trades other than the one at hand, as declarations.
func (s *scene) agreedTerms() (all []*Declare) {
	for _, t := range s.Trades {
		for side, b := range t.Bundles {
			for _, term := range b.Terms {
				if t.State == Completed && t != s.tradeAtHand() {
					all = append(all, term.declared(t.Teams[side]))
					all[len(all)-1].year = t.Accepted.Year + truth(t.Period == Winter)
				}
			}
		}
	}
	return all
}
