package retrosheet

import (
	"strings"

	"groundrules/internal/baseball"
	"groundrules/internal/scoring"
)

// pitcher is the man with an ID who has pitched in the game, or Nobody.
func (r *reader) pitcher(id string) baseball.Player {
	for i := range r.game.Events {
		if e := &r.game.Events[i]; e.Position == baseball.Pitcher && r.game.Player(e.Player).ID == id {
			return e.Player
		}
	}
	return baseball.Nobody
}

// data reads a pitcher's earned runs, which are all that such records have ever held.
func (r *reader) data(rec record) error {
	pitcher := r.pitcher(rec.field(2))
	if !strings.EqualFold(rec.field(1), "er") || pitcher == baseball.Nobody || rec.field(3) == "" {
		return nil
	}
	runs, err := rec.number(3, "number of earned runs", 0, 999)
	if r.game.Official.EarnedRuns == nil {
		r.game.Official.EarnedRuns = map[baseball.Player]int{}
	}
	r.game.Official.EarnedRuns[pitcher] = runs
	return err
}

// readOfficial gathers the official scorer's decisions. His marks on the runs count only if he gave no totals.
func (r *reader) readOfficial() {
	o := &r.game.Official
	save, said := r.info["save"]
	o.Win, o.Loss, o.Save = r.pitcher(r.info["wp"]), r.pitcher(r.info["lp"]), r.pitcher(save)
	o.NoSave = o.Save == baseball.Nobody && said && o.Win != baseball.Nobody
	if o.EarnedRuns != nil || len(r.unearned) == 0 {
		return
	}
	o.EarnedRuns = map[baseball.Player]int{}
	for _, run := range scoring.Runs(r.game.Events, scoring.RebuildInning) {
		earned := o.EarnedRuns[run.Pitcher]
		if !r.unearned[run.Event][run.From] {
			earned++
		}
		o.EarnedRuns[run.Pitcher] = earned
	}
}
