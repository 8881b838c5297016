package office

import (
	"fmt"
	"slices"

	"groundrules/internal/formula"
)

var tradeProtection = newSetting("trade.protection", formula.Number, "0",
	"The last slot through which a team may protect a pick of its own that it trades, asked as at `trade_pick`. If the pick lands there, next year's goes in its place.")

// Protection has a traded pick stay with its team if it lands in the first so many slots of its round.
type Protection struct {
	Pick    Pick `json:"pick"`
	Through int  `json:"through"`
}

// fallback is the pick that goes in its place.
func (p Protection) fallback() Pick {
	p.Pick.Year++
	return p.Pick
}

// PickTerms puts one of a bundle's picks in words, with any protection.
func (b *Bundle) PickTerms(pick Pick) string {
	if p, found := b.protectionOf(pick); found {
		return fmt.Sprintf("%s (top %d protected)", pick, p.Through)
	}
	return pick.String()
}

func (b *Bundle) protectionOf(pick Pick) (Protection, bool) {
	if i := slices.IndexFunc(b.Protected, func(p Protection) bool { return p.Pick == pick }); i >= 0 {
		return b.Protected[i], true
	}
	return Protection{}, false
}

// protectionOf is what a pick's own team last traded it with, unless that team has it back.
func (l *League) protectionOf(pick Pick) (Protection, bool) {
	var last *Trade
	var given *Bundle
	for _, t := range l.Trades {
		for side := range t.Bundles {
			if t.State == Completed && t.Teams[side].ID == pick.Team && slices.Contains(t.Bundles[side].Picks, pick) && (last == nil || t.Closed.No > last.Closed.No) {
				last, given = t, &t.Bundles[side]
			}
		}
	}
	if holder := l.PickOwner(pick); given == nil || holder == nil || holder.ID == pick.Team {
		return Protection{}, false
	}
	return given.protectionOf(pick)
}

// checkProtections sees that one side of a trade can honour its protections, new and old.
func (h *hearing) checkProtections(t *Trade, side int) error {
	giver, b := t.Teams[side], &t.Bundles[side]
	for i := range b.Protected {
		p := &b.Protected[i]
		if err := h.identifyPick(&p.Pick); err != nil {
			return err
		}
		s := h.scene(t.Teams[1-side]).with(p.Pick)
		s.other = giver
		switch most := s.value(tradeProtection); {
		case !slices.Contains(b.Picks, p.Pick) || p.Pick.Team != giver.ID || p.Pick.Extra > 0 || p.Through < 1:
			return fmt.Errorf("%s can protect only a pick of their own that they give, through slot 1 or later", giver)
		case h.Draft(p.Pick.Year, p.Pick.Draft).State != DraftWaiting:
			return fmt.Errorf("%s has landed already", p.Pick)
		case h.PickOwner(p.fallback()) != giver || slices.Contains(b.Picks, p.fallback()):
			return fmt.Errorf("to protect %s, %s must keep the next year's", p.Pick, giver)
		case most < 1:
			h.object(h.Charter.clauseOf(tradeProtection), "%s can't be protected", p.Pick)
		case p.Through > most:
			h.object(h.Charter.clauseOf(tradeProtection), "a pick can be protected through slot %d at most", most)
		}
	}
	for _, pick := range b.Picks {
		before := pick
		before.Year--
		if _, pledged := h.protectionOf(before); pledged && h.Draft(before.Year, before.Draft).State == DraftWaiting {
			return fmt.Errorf("%s is pledged until the year before's has landed", pick)
		}
	}
	return nil
}

// KeepPick honours a protection.
type KeepPick struct {
	byOffice
	Protection
}

var _ = newKind("keep_pick", &KeepPick{}, "Return a protected pick to its team as the draft opens, and hand over the next year's.")

// settleProtections follows the opening of a draft with what its order calls for.
func (h *hearing) settleProtections(rule *draftRule, d *Draft) {
	for round := 1; round <= rule.lastHeld(h.League); round++ {
		for slot, pick := range h.round(rule, d, round) {
			if p, found := h.protectionOf(pick); found && slot < p.Through {
				h.follow(&KeepPick{Protection: p})
			}
		}
	}
}

func (a *KeepPick) check(h *hearing) error {
	h.minute("%s lands in the top %d, and stays. %s get %s.", a.Pick, a.Through, h.PickOwner(a.Pick), a.fallback())
	h.involves(h.team(a.Pick.Team), h.PickOwner(a.Pick))
	return nil
}

func (a *KeepPick) apply(l *League, _ *Entry) {
	l.givePick(a.fallback(), l.PickOwner(a.Pick))
	l.givePick(a.Pick, l.team(a.Pick.Team))
}

// ProtectsPicks reports whether the rulebook says anything of protecting picks.
func (c *Charter) ProtectsPicks() bool { return c.clauseOf(tradeProtection) != nil }
