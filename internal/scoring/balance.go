package scoring

import (
	"errors"
	"fmt"

	"groundrules/internal/baseball"
)

// Balance proves the box score of a game, finished or not (9.03c): every run is some batter's and some pitcher's, and
// everyone who came up or was placed on base has scored, been left on or been put out.
func Balance(events []baseball.Event) error {
	var s baseball.State
	for i := range events {
		for from := baseball.First; from <= baseball.Third; from++ {
			if events[i].Play.Runners[from] != (baseball.Advance{}) && s.On[from] == baseball.Nobody {
				return fmt.Errorf("event %d moves a runner from %s, where there is none", i+1, from)
			}
		}
		s.Apply(&events[i])
	}
	b := NewBox(events, RebuildInning)
	return errors.Join(b.prove(baseball.Away), b.prove(baseball.Home))
}

func (b *Box) prove(side baseball.Side) error {
	batting, _, _ := b.Totals(side)
	_, pitching, fielding := b.Totals(side.Other())
	runs, placed, left := int64(b.State.Score[side]), int64(b.Team(side).Placed), int64(b.Team(side).LOB)
	if !b.State.Over && b.State.Batting == side {
		left += int64(b.State.Bases().Count())
	}
	if batting.R != runs || pitching.R != runs {
		return fmt.Errorf("the %s side has %d runs, but its batters scored %d and the other side's pitchers allowed %d",
			side, runs, batting.R, pitching.R)
	}
	if batting.PA+placed != runs+left+fielding.PO {
		return fmt.Errorf("the %s side has %d plate appearances and %d automatic runners, but %d runs, %d left on base and %d put out",
			side, batting.PA, placed, runs, left, fielding.PO)
	}
	return nil
}
