package gm

import (
	"errors"
	"slices"

	"groundrules/internal/office"
)

// preseason does the next thing that stands between the league and opening day.
func (d *Desk) preseason() error {
	l := d.League
	next := l.NextBusiness()
	switch live := l.LiveDraft(); {
	case live != nil:
		if turn, waiting := l.OnTheClock(); waiting {
			return d.Pick(turn)
		}
		return d.Do(&office.EndDraft{})
	case next == nil:
		return d.openSeason()
	case next.Kind == office.AMeeting:
		return d.insist(&office.HoldMeeting{Meeting: next.Name})
	case next.Kind == office.Cuts:
		return d.Cut(l.YetToCut(next.Name)[0], next.Name)
	}
	return d.insist(&office.StartDraft{Draft: next.Name})
}

func (d *Desk) openSeason() error {
	if built, err := d.buildRosters(d.League.Entrants(d.Now())); built || err != nil {
		return err
	}
	return d.insist(&office.OpenSeason{})
}

// buildRosters makes ready for opening day the first of some teams that isn't, unless it has already tried this year.
func (d *Desk) buildRosters(teams []*office.Team) (built bool, err error) {
	l, board := d.League, d.draftBoard()
	for _, t := range teams {
		if tried, has := board.built[t]; has && slices.Equal(tried, t.Roster) {
			continue
		}
		before := len(l.Ledger)
		err := d.BuildRoster(t)
		if err == nil && len(l.Years) > 1 {
			err = d.topUp(t)
		}
		if board.built[t] = slices.Clone(t.Roster); err != nil || len(l.Ledger) > before {
			return true, err
		}
	}
	return false, nil
}

// insist enters an act that the year can't go on without, and overrules the rules if it must.
func (d *Desk) insist(act office.Act) error {
	err := d.Do(act)
	if _, refused := errors.AsType[*office.Refusal](err); refused {
		return d.Overrule(act, "The computer was asked to play on, and found no way within the rules.")
	}
	return err
}

// winter does the next thing that stands between the league and its next year.
func (d *Desk) winter() error {
	cards, err := d.NextCards()
	if err != nil {
		return err
	}
	return d.Do(&office.NewYear{Cards: cards})
}

var _ = newChore((*Desk).attendPreseason)

// attendPreseason cuts, picks and builds for the computer's own teams, and picks for a manager who has left it to.
func (d *Desk) attendPreseason() error {
	l := d.League
	if l.Year().Period != office.Preseason && l.LiveDraft() == nil {
		return nil
	}
	if live := l.LiveDraft(); live != nil {
		turn, waiting := l.OnTheClock()
		if waiting && live.State == office.DraftRunning && (live.Overdue || turn.Owner.AutoPick || l.ComputerRuns(turn.Owner)) {
			return d.Pick(turn)
		}
		return nil
	}
	// Until someone has a seat, any team may be one that the commissioner is about to give away, or stock by hand.
	own := slices.DeleteFunc(slices.Clone(l.Teams), func(t *office.Team) bool { return !l.ComputerRuns(t) })
	switch next := l.NextBusiness(); {
	case len(own) == len(l.Teams):
	case next == nil:
		_, err := d.buildRosters(slices.DeleteFunc(l.Entrants(d.Now()), func(t *office.Team) bool { return !slices.Contains(own, t) }))
		return err
	case next.Kind == office.Cuts:
		for _, t := range l.YetToCut(next.Name) {
			if slices.Contains(own, t) {
				return d.Cut(t, next.Name)
			}
		}
	}
	return nil
}
