package office

import (
	"fmt"
)

// AdjustRecord adds wins or losses to a team's record, or takes them away, as a penalty or to start from games played elsewhere.
type AdjustRecord struct {
	byCommissioner
	Team   TeamID `json:"team"`
	Wins   int    `json:"wins,omitempty"`
	Losses int    `json:"losses,omitempty"`
}

var _ = newKind("adjust_record", &AdjustRecord{}, "Add wins or losses to a team's record this year, or with negative numbers, take them away.")

func (a *AdjustRecord) check(h *hearing) error {
	t, err := h.Team(a.Team)
	switch {
	case err != nil:
		return err
	case h.Year().campaigns[t] == nil:
		return fmt.Errorf("%s have no record until their season opens", t)
	case (a.Wins == 0 && a.Losses == 0) || min(a.Wins, a.Losses) < -maxSeasonGames || max(a.Wins, a.Losses) > maxSeasonGames:
		return fmt.Errorf("give some wins or losses, up to %d", maxSeasonGames)
	}
	h.minute("The record of %s changes by %+d wins and %+d losses.", t, a.Wins, a.Losses)
	return nil
}

func (a *AdjustRecord) apply(l *League, _ *Entry) { a.add(l.Year().campaigns[l.team(a.Team)], 1) }

func (a *AdjustRecord) undo(l *League, e *Entry) {
	a.add(must(l.YearNumbered(e.Year)).campaigns[l.team(a.Team)], -1)
}

func (a *AdjustRecord) add(c *campaign, times int) {
	c.wins, c.losses = c.wins+times*a.Wins, c.losses+times*a.Losses
}
