package cardlist

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"groundrules/internal/card"
)

// The kinds of row that aren't cards. They let an export lose nothing.
const (
	setKind             = "set"
	clubKind            = "club"
	scheduleKind        = "schedule"
	pitchersBattingKind = "pitchers-batting"
	hittersPitchingKind = "hitters-pitching"
)

func setRows(set *card.Set) []Row {
	rows := []Row{{"row-kind": setKind, "row-details": set.Entries().String()}}
	for _, club := range set.Clubs {
		rows = append(rows, Row{"row-kind": clubKind, "id": club.ID, "name": club.Name, "row-details": club.Entries().String()})
	}
	for i, face := range set.PitchersBatting {
		r := Row{"row-kind": pitchersBattingKind, "id": strconv.Itoa(i + 1)}
		r.writeFaces(set.System, face, nil)
		rows = append(rows, r)
	}
	if set.HittersPitching != nil {
		r := Row{"row-kind": hittersPitchingKind}
		r.writeFaces(set.System, nil, set.HittersPitching)
		rows = append(rows, r)
	}
	for i, line := range set.Schedule.Lines() {
		rows = append(rows, Row{"row-kind": scheduleKind, "id": strconv.Itoa(i + 1), "row-details": line})
	}
	return rows
}

// readSetRows takes them in any order, since people sort their lists. Of two that say the same thing, the first stands.
func (im *importer) readSetRows(rows []listed) {
	number := func(l listed) int {
		if l.rows[0]["row-kind"] == clubKind {
			return 0
		}
		return atoi(l.rows[0]["id"])
	}
	slices.SortStableFunc(rows, func(a, b listed) int { return cmp.Compare(number(a), number(b)) })
	for _, l := range rows {
		if err := im.readSetRow(l.rows[0]); err != nil {
			im.Rejected = append(im.Rejected, l.remark(err.Error()))
		}
	}
}

func (im *importer) readSetRow(r Row) error {
	set, details := im.Set, card.ParseEntries(r["row-details"])
	switch kind := strings.ToLower(r["row-kind"]); kind {
	case setKind:
		return im.readHeading(details)
	case scheduleKind:
		im.schedule = append(im.schedule, r["row-details"])
		return nil
	case clubKind:
		club, err := card.NewClub(r["id"], r["name"], details)
		if err == nil && !slices.ContainsFunc(set.Clubs, func(old *card.Club) bool { return card.Fold(old.ID) == card.Fold(club.ID) }) {
			set.Clubs = append(set.Clubs, club)
		}
		return err
	case hittersPitchingKind:
		face, err := im.sharedFace(r, true)
		set.HittersPitching = cmp.Or(set.HittersPitching, face)
		return err
	case pitchersBattingKind:
		face, err := im.sharedFace(r, false)
		switch next := len(set.PitchersBatting) + 1; {
		case err == nil && atoi(r["id"]) == next:
			set.PitchersBatting = append(set.PitchersBatting, face)
		case err == nil && atoi(r["id"]) > next:
			return fmt.Errorf("%s card %d is missing before this one", kind, next)
		}
		return err
	default:
		return fmt.Errorf("the row kind %.40q is not set, club, schedule, %s or %s; a card has none", kind, pitchersBattingKind, hittersPitchingKind)
	}
}

// readHeading keeps the credit of every set that the cards come from.
func (im *importer) readHeading(details card.Entries) error {
	read, err := card.NewSet(details)
	set := im.Set
	switch {
	case err != nil:
		return err
	case read.System != set.System:
		return fmt.Errorf("the list holds %s cards, not %s", read.System, set.System)
	case set.Name == "" && set.Credit == "":
		read.Clubs, read.PitchersBatting, read.HittersPitching = set.Clubs, set.PitchersBatting, set.HittersPitching
		*set = *read
	case !strings.Contains(set.Credit, read.Credit):
		set.Credit = strings.TrimSpace(set.Credit + "\n" + read.Credit)
	}
	return nil
}

func (im *importer) sharedFace(r Row, pitches bool) (*card.Face, error) {
	rd := rowReader{row: r, cells: im.cells}
	read := rd.faces
	if im.Set.System == card.D20 {
		read = rd.charts
	}
	face, pitching, err := read(pitches)
	if pitches {
		face = pitching
	}
	if err != nil || face == nil {
		return nil, cmp.Or(err, errors.New("the row has no results"))
	}
	return face, nil
}
