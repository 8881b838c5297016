package sim

import (
	"cmp"
	"fmt"
	"time"

	"groundrules/internal/game"
	"groundrules/internal/league"
	"groundrules/internal/retrosheet"
)

// inventedYear dates the first season of a league that has no year.
const inventedYear = 2001

// maxExported is about 250 MB of text, which is held until the last game is over.
const maxExported = 50_000

// ExportTo has every game added to an export. Each season takes the next year, and opens on the first of April.
// It leaves one worker, since an export's codes depend on the order of its games.
func (o *Options) ExportTo(x *retrosheet.Export) error {
	schedule, err := o.plan()
	if err != nil {
		return err
	}
	if o.Games+o.Seasons*len(schedule) > maxExported {
		return fmt.Errorf("at most %d games can be written as Retrosheet files at once", maxExported)
	}
	set := o.Set
	x.Credit, o.Workers = set.Credit, 1
	o.export = func(season int, day *league.Gameday, g *game.Game) {
		record := retrosheet.Played(g.Setup(), g.Events(), &g.Scorer)
		record.Date = time.Date(cmp.Or(set.Year, inventedYear)+season, time.April, 1+day.Day, 0, 0, 0, 0, time.UTC)
		for side, club := range day.Clubs {
			record.Teams[side].League = set.Clubs[club].League
		}
		x.Add(record)
	}
	return nil
}
