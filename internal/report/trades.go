package report

import (
	"slices"

	"groundrules/internal/office"
)

// The reports on players' comings and goings.
var (
	Trades       = newReport("trades", "Trades", "The year's trades, and your own team's offers.", Nothing, trades)
	Transactions = newReport("transactions", "Transactions", "The year's signings, releases, trades and moves, latest first.", Nothing, transactions)
)

func trades(q Query) []Table {
	l := q.League
	table := newTable("Trades", "No trades yet. A manager starts one by making an offer.", "no:No.", "Date", "From", "Gives", "To", "Gets", "State")
	tones := map[office.TradeState]Tone{office.Completed: Good, office.Offered: Caution, office.AwaitingVote: Caution, office.AwaitingSeal: Caution,
		office.AwaitingDeal: Caution, office.Reversed: Bad}
	for _, t := range slices.Backward(l.Trades) {
		current := t.Closed == nil && q.Year == l.Year() || t.Closed != nil && t.Closed.Year == q.Year.Number
		if current && l.ShowsTrade(q.Viewer, t) && (q.Team == nil || slices.Contains(t.Teams[:], q.Team)) {
			day, before := t.MadeOn()
			if !before {
				day = t.Offered.At
			}
			table.add(count(t.Offered.No), date(day), teamID(t.Teams[0]), text(l.Describe(&t.Bundles[0])),
				teamID(t.Teams[1]), text(l.Describe(&t.Bundles[1])), text(string(t.State)).toned(tones[t.State]))
		}
	}
	return []Table{table}
}

// transactions covers all of a player's years.
func transactions(q Query) []Table {
	table := newTable("Transactions", "Nobody has moved yet. Signings, releases, trades and call-ups will be listed here.", "Date", "Team", "Kind", "What")
	for _, e := range slices.Backward(q.League.Ledger) {
		kind := transactionKind(e.Act)
		switch {
		case kind == "" || !q.League.Shows(q.Viewer, e):
		case q.Player != nil && !slices.Contains(e.Minute.Players, q.Player.ID):
		case q.Player == nil && e.Year != q.Year.Number:
		case q.Team != nil && !slices.Contains(e.Minute.Teams, q.Team.ID):
		default:
			var first *office.Team
			if len(e.Minute.Teams) > 0 {
				first, _ = q.League.Team(e.Minute.Teams[0]) // a minute names only the league's teams
			}
			table.add(date(e.At), teamID(first), text(kind), text(e.Minute.Text))
		}
	}
	return []Table{table}
}

func transactionKind(act office.Act) string {
	switch act.(type) {
	case *office.Sign:
		return "Signing"
	case *office.Release:
		return "Release"
	case *office.ClearWaivers:
		return "Waivers"
	case *office.Accept, *office.PastTrade, *office.Ratify, *office.Reject, *office.Deliver, *office.Reverse:
		return "Trade"
	case *office.Move, *office.PastMove, *office.NameSquad:
		return "Move"
	case *office.ImportRosters:
		return "Import"
	}
	return ""
}
