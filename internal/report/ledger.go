package report

import (
	"slices"
	"strings"
	"time"

	"groundrules/internal/office"
)

// What has been entered in a year, latest first.
var (
	Ledger = newReport("ledger", "Ledger", "Everything entered in a year but its games, with who did it, when and why.", Nothing, func(q Query) []Table {
		return []Table{entries(q, "Ledger", "Nothing has been entered this year.", func(e *office.Entry) bool {
			_, isGame := e.Act.(*office.Report)
			return !isGame || e.Why != "" || e.Warnings != nil
		})}
	})
	Rulings = newReport("rulings", "Rulings", "Whatever was done against the rules or taken back, with the reasons.", Nothing, func(q Query) []Table {
		return []Table{entries(q, "Rulings", "No rule has been overruled this year.", isRuling)}
	})
)

func isRuling(e *office.Entry) bool {
	switch e.Act.(type) {
	case *office.Void, *office.Correct, *office.ForfeitGame, *office.Waive, *office.AdjustRecord, *office.Reverse, *office.Pardon:
		return true
	}
	return e.Overrule || e.Struck
}

func entries(q Query, title, empty string, wanted func(*office.Entry) bool) Table {
	t := newTable(title, empty, "entry:#", "at:When", "by:Who", "text:What", "Why", "Remarks")
	for _, e := range slices.Backward(q.League.Ledger) {
		if e.Year != q.Year.Number || !q.concerns(e) || !q.League.Shows(q.Viewer, e) || !wanted(e) {
			continue
		}
		at := Cell{Text: e.At.Local().Format("Jan 2, 15:04"), Order: e.At.UTC().Format(time.RFC3339)}
		what := text(e.Minute.Text)
		if e.Struck {
			what.Tone = Faint
		}
		t.add(count(e.No), at, text(e.By.Name), what, text(e.Why), remarks(e))
	}
	return t
}

func (q Query) concerns(e *office.Entry) bool {
	return (q.Team == nil || slices.Contains(e.Minute.Teams, q.Team.ID)) && (q.Player == nil || slices.Contains(e.Minute.Players, q.Player.ID))
}

func remarks(e *office.Entry) Cell {
	var all []string
	for _, b := range e.Overruled {
		all = append(all, "Overruled: "+b.String()+".")
	}
	for _, b := range e.Warnings {
		all = append(all, "Warning: "+b.String()+".")
	}
	if e.Struck {
		all = append(all, "Taken back.")
	}
	if all == nil {
		return Cell{}
	}
	return text(strings.Join(all, " ")).toned(Caution)
}
