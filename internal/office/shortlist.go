package office

import (
	"slices"

	"groundrules/internal/formula"
)

// shortlist is the players that a collection such as top(10, players, p.real_ops) came to, with the ledger at a length.
// The computer weighs thousands of rosters for one pick, and would otherwise rank the whole league for each.
type shortlist struct {
	entries int
	records []record
}

// shortlisted is a narrowed source that remembers its players while rosters are weighed, if their cards alone decide who they are.
func shortlisted(e *formula.Expr, fill source) source {
	if !byCardsAlone(e, false) {
		return fill
	}
	return func(s *scene, b *binding) {
		if !s.weighed || s.record != nil {
			fill(s, b)
			return
		}
		if known, found := s.shortlists[e]; found && known.entries == len(s.Ledger) {
			for _, r := range known.records {
				r.other = s.team
				b.records = append(b.records, r)
			}
			s.listed += len(b.records)
			return
		}
		fill(s, b)
		if s.shortlists == nil {
			s.shortlists = map[*formula.Expr]shortlist{}
		}
		s.shortlists[e] = shortlist{len(s.Ledger), slices.Clone(b.records)}
	}
}

// byCardsAlone reports whether part of a narrowed collection reads nothing but all the players, and each one's own card.
func byCardsAlone(e *formula.Expr, ofRecord bool) bool {
	switch e.Op {
	case formula.Records:
		return e.Name == allPlayers
	case formula.Fact:
		return ofRecord && e.Subject == formula.Player && onCards[e.Name]
	case formula.Within:
		return e.Value == 1 && byCardsAlone(e.Args[0], true)
	case formula.Count, formula.Query, formula.Range, formula.Index, formula.Via:
		return false
	default:
		return !slices.ContainsFunc(e.Args, func(arg *formula.Expr) bool { return !byCardsAlone(arg, ofRecord) })
	}
}
