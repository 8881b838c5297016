package office

import (
	"slices"

	"groundrules/internal/formula"
)

// spelled is the text that a formula's value stands for. Formulas keep only a hash, so it is looked for among the
// league's names and the rulebook's words.
func (s *scene) spelled(value int) string {
	known := slices.Concat(s.DraftNames(), choiceNames, figureNames, []string{usualCuts, RegularSquad, QuestionVote, DisputeVote, TradeVote, AmendmentVote})
	for _, t := range s.Teams {
		known = append(known, string(t.ID), t.Conference, t.Division, t.Club, t.FormerClub)
	}
	for _, p := range s.Players {
		known = append(known, string(p.ID), p.Person, p.Club, p.clubs.first, p.clubs.last)
	}
	for _, y := range s.Years {
		for _, f := range y.Fixtures {
			known = append(known, f.Phase, f.Series.Name, y.DivisionOf(f.Teams[0]).Division, y.DivisionOf(f.Teams[0]).Conference)
		}
	}
	for _, text := range slices.Concat(known, s.charter().vocabulary(), s.pastGroups()) {
		if formula.TextValue(text) == value {
			return text
		}
	}
	return ""
}

// pastGroups lists every conference and division that there has been, since a hook may remember one that has gone.
func (l *League) pastGroups() (names []string) {
	for _, e := range l.Ledger {
		switch act := e.Act.(type) {
		case *Found:
			for _, t := range act.Teams {
				names = append(names, t.Conference, t.Division)
			}
		case *Enfranchise:
			names = append(names, act.Conference, act.Division)
		case *Realign:
			to := act.group(new(Team))
			names = append(names, to.Conference, to.Division)
		}
	}
	return names
}

// vocabulary lists the names that a rulebook gives to things, and the words that it quotes.
func (c *Charter) vocabulary() []string {
	words := slices.Clone(c.quoted)
	for _, kind := range c.book.Vocabulary.Articles {
		for _, a := range c.book.Articles[kind.Name] {
			words = append(words, a.Name)
		}
	}
	for _, counter := range c.book.Counters {
		words = append(words, counter.Name)
	}
	for _, clause := range c.book.Clauses {
		words = append(words, clause.ID)
	}
	return words
}

func (r *reading) noteQuoted(e *formula.Expr) {
	if e.Word != "" {
		r.quoted = appendNew(r.quoted, e.Word)
	}
	for _, arg := range e.Args {
		r.noteQuoted(arg)
	}
}
