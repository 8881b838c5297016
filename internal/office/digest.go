package office

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"groundrules/internal/one"
	"groundrules/internal/prose"
)

// Debt is something that the league is waiting for from someone.
type Debt struct {
	Team *Team // nil for a commissioner who has none
	Who  Person
	Kind DebtKind
	What string
	Due  time.Time // zero if nothing says when
	// Game is the first that it concerns, if any.
	Game   *Fixture
	Clause string
	// Parties, if there are any, are the only teams who may know of it, besides the commissioner.
	Parties []*Team
}

// DebtKind is what sort of thing is owed.
type DebtKind string

// The kinds of debt.
const (
	OwedGames      DebtKind = "games"
	OwedStatistics DebtKind = "statistics"
	OwedCorrection DebtKind = "correction"
	OwedByDeadline DebtKind = "deadline"
	OwedVote       DebtKind = "vote"
	OwedAnswer     DebtKind = "trade"
	OwedPick       DebtKind = "pick"
	OwedCuts       DebtKind = "cuts"
)

const (
	// noticeDays is how long before a deadline the digest starts to mention it.
	noticeDays = 31
	// laggingBy is how many games behind the middle team one must be for the digest to say so.
	laggingBy = 5
)

// Overdue reports whether its time has run out.
func (d Debt) Overdue(now time.Time) bool { return !d.Due.IsZero() && !now.Before(d.Due) }

// Debts lists what people owe, as far as a viewer may know, most pressing first. The computer owes nothing.
func (l *League) Debts(now time.Time, viewer Person) []Debt {
	obligations := l.Obligations(now)
	var all []Debt
	for _, d := range slices.Concat(l.sheetDebts(obligations), l.deadlineDebts(obligations, now), l.paceDebts(), l.voteDebts(), l.tradeDebts(), l.roundDebts(), l.winterDebts()) {
		if d.Team != nil {
			d.Who = d.Team.Manager
		}
		shown := d.Parties == nil || l.Presides(viewer) || slices.ContainsFunc(d.Parties, func(t *Team) bool { return l.Manages(viewer, t.ID) })
		if shown && d.Who.ID != "" {
			all = append(all, d)
		}
	}
	slices.SortStableFunc(all, func(a, b Debt) int {
		return cmp.Or(one.If(a.Due.IsZero())-one.If(b.Due.IsZero()), a.Due.Compare(b.Due))
	})
	return all
}

// sheetDebts are the series that have been played, and whose statistics are not all in.
func (l *League) sheetDebts(obligations []Obligation) (debts []Debt) {
	for _, first := range l.Year().Fixtures {
		games := first.Series.Fixtures
		if first != games[0] {
			continue
		}
		missing := slices.DeleteFunc(slices.Clone(games), func(f *Fixture) bool { return f.Result != nil || !l.done(f) })
		unbalanced := slices.DeleteFunc(slices.Clone(games), func(f *Fixture) bool { return f.Result == nil || statisticsIn(f) })
		for _, t := range first.Teams {
			debt := Debt{Team: t}
			if len(missing)+len(unbalanced) == 0 {
				break
			}
			if i := slices.IndexFunc(obligations, func(o Obligation) bool { return o.Series == first.Series && o.Team == t && o.Short > 0 }); i >= 0 {
				debt.Due, debt.Clause = obligations[i].Due, obligations[i].Clause.ID
			}
			if len(missing) > 0 {
				debt.Kind, debt.Game, debt.What = OwedStatistics, missing[0], fmt.Sprintf("Statistics for %s: %s", prose.Count(len(missing), "game"), first)
				debts = append(debts, debt)
			}
			for _, f := range unbalanced {
				debt.Kind, debt.Game, debt.What = OwedCorrection, f, fmt.Sprintf("A sheet that balances: %s", f)
				debts = append(debts, debt)
			}
		}
	}
	return debts
}

func (l *League) deadlineDebts(obligations []Obligation, now time.Time) (debts []Debt) {
	for _, o := range obligations {
		forSheets := o.Series != nil && !l.sheetsAreIn(o.Series)
		if o.Short > 0 && !forSheets && l.DaysBetween(now, o.Due) <= noticeDays {
			debts = append(debts, Debt{Team: o.Team, Kind: OwedByDeadline, What: o.Title + ": " + o.Owes, Due: o.Due, Clause: o.Clause.ID})
		}
	}
	return debts
}

func (l *League) sheetsAreIn(series *Series) bool {
	return countGames(series.Fixtures, statisticsIn) == len(series.Fixtures)
}

// paceDebts are the teams that the league has left behind, whether or not a rule cares.
func (l *League) paceDebts() (debts []Debt) {
	var left []int
	for _, t := range l.Teams {
		left = append(left, len(t.Fixtures)-countGames(t.Fixtures, l.done))
	}
	middle := slices.Sorted(slices.Values(left))[(len(left)-1)/2]
	for i, t := range l.Teams {
		if behind := left[i] - middle; l.Year().Period == Season && (behind >= laggingBy || (behind > 0 && middle == 0)) {
			debts = append(debts, Debt{Team: t, Kind: OwedGames, What: prose.Count(behind, "game") + " to catch up with the league", Game: t.Next()})
		}
	}
	return debts
}

func (l *League) voteDebts() (debts []Debt) {
	for _, m := range l.openMotions {
		for _, p := range l.Electors(m) {
			if m.Ballots[p.ID] == "" {
				debts = append(debts, Debt{Team: append(l.TeamsOf(p), nil)[0], Who: p, Kind: OwedVote, What: fmt.Sprintf("Vote %d: %s", m.No, m.Question), Due: m.Closes})
			}
		}
	}
	return debts
}

func (l *League) tradeDebts() (debts []Debt) {
	for _, t := range l.Trades {
		switch t.State {
		case Offered:
			debts = append(debts, Debt{Team: t.Teams[1], Kind: OwedAnswer, What: "An answer to a trade offer", Parties: t.Teams[:]})
		case AwaitingSeal:
			debts = append(debts, Debt{Who: l.Commissioner, Kind: OwedAnswer, What: fmt.Sprintf("A ruling on the trade between %s and %s", t.Teams[0], t.Teams[1])})
		default:
		}
	}
	return debts
}

func (l *League) winterDebts() (debts []Debt) {
	if next := l.NextBusiness(); next != nil && next.Kind == Cuts {
		for _, t := range l.YetToCut(next.Name) {
			debts = append(debts, Debt{Team: t, Kind: OwedCuts, What: "Its list for the " + next.Title, Clause: next.Clause})
		}
	}
	if turn, waiting := l.OnTheClock(); waiting {
		debts = append(debts, Debt{Team: turn.Owner, Kind: OwedPick, What: fmt.Sprintf("A pick in round %d of the %s", turn.Pick.Round, l.DraftTitle(turn.Pick.Draft)), Due: l.PickDue()})
	}
	for _, t := range l.Teams {
		if turn, late := l.MakeUp(t); late {
			debts = append(debts, Debt{Team: t, Kind: OwedPick, What: fmt.Sprintf("A make-up pick for round %d of the %s", turn.Pick.Round, l.DraftTitle(turn.Pick.Draft))})
		}
	}
	return debts
}
