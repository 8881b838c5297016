package sim

import (
	"groundrules/internal/card"
	"groundrules/internal/league"
	"groundrules/internal/scoring"
)

// totals is a worker's sums. They are all integers, so it makes no difference which worker played which season.
type totals struct {
	records []league.Record
	lines   [][]lines // by club and Copy
	errors  int64
}

type lines struct {
	batting  scoring.BattingTotals
	pitching scoring.PitchingTotals
}

func (l *lines) merge(other *lines) {
	l.batting.Merge(&other.batting)
	l.pitching.Merge(&other.pitching)
}

func newTotals(set *card.Set) *totals {
	t := &totals{records: make([]league.Record, len(set.Clubs))}
	for _, club := range set.Clubs {
		t.lines = append(t.lines, make([]lines, len(club.Roster)))
	}
	return t
}

func (t *totals) addGame(s *league.Summary) {
	for side, club := range s.Clubs {
		sheet, roster := &s.Sheets[side], t.lines[club]
		t.errors += int64(sheet.Errors)
		for i := range sheet.Appearances {
			a := &sheet.Appearances[i]
			roster[a.Copy].batting.Add(&a.Batting)
		}
		for i := range sheet.Outings {
			o := &sheet.Outings[i]
			roster[o.Copy].pitching.Add(&o.Pitching)
		}
	}
}

func (t *totals) addRecords(records []league.Record) {
	for i, record := range records {
		t.records[i].Merge(record)
	}
}

func (t *totals) merge(other *totals) {
	t.errors += other.errors
	t.addRecords(other.records)
	for club, roster := range other.lines {
		for i := range roster {
			t.lines[club][i].merge(&roster[i])
		}
	}
}
