package clubhouse

import (
	"errors"

	"github.com/a-h/templ"

	"groundrules/internal/app"
	"groundrules/internal/gm"
	"groundrules/internal/office"
)

var (
	_ = newErrand("/commissioner/catch-up", commissioner, catchUp)
	_ = newSection(onFront, 25, (*visit).catchUpOffer)
	_ = newSection(onCommissioner, 0, (*visit).catchUpOffer)
)

func (v *visit) catchUpOffer() templ.Component {
	if !v.presides() || v.League.Year().Replay || v.app.Playing(v.ID).Running {
		return nil
	}
	if games := gm.Behind(v.League); len(games) > 0 {
		return v.catchUpPanel(games)
	}
	return nil
}

// catchUp stops where the season ends, so that nobody finds the playoffs begun without him.
func catchUp(c *call) error {
	order := app.Autoplay{By: c.Person, Step: (*gm.Desk).CatchUp}
	err := c.turn(func(v *visit) error {
		period := v.League.Year().Period
		order.Reached = func(l *office.League) bool { return l.Year().Period != period || len(gm.Behind(l)) == 0 }
		if order.Reached(v.League) {
			return errors.New("the computer's teams have caught up already")
		}
		return nil
	})
	if err != nil {
		return err
	}
	return c.app.StartPlaying(c.ctx(), c.leagueID, "the managers have got", order)
}
