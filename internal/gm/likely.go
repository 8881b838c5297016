package gm

import (
	"cmp"
	"slices"

	"groundrules/internal/baseball"
	"groundrules/internal/card"
	"groundrules/internal/game"
	"groundrules/internal/office"
)

// Likely guesses how some games to come will begin, were they played in turn: the starters' lines, with nothing on them
// yet. A team without a plan is taken to bat as its manager last had it. A game that can't be set up has no lines.
func (d *Desk) Likely(fixtures []*office.Fixture) []office.Result {
	results := make([]office.Result, len(fixtures))
	var pencilled office.Pencilled
	for i, f := range fixtures {
		day, _ := d.League.Foresee(f, d.Now(), pencilled) // a guess is wanted even if the rules have something against the game
		if day == nil {
			continue
		}
		plans := Plans(day)
		for side, t := range f.Teams {
			plans[side] = cmp.Or(plans[side], planFor(d.habit(t), day.Players[side]))
		}
		live, err := game.NewLive(&day.Setup)
		if err != nil {
			continue
		}
		for side := baseball.Away; side <= baseball.Home; side++ {
			lineup := d.scout(f.Year).Following(plans).Lineup(live.View(), side)
			results[i].Sheets[side].Lines = startingLines(lineup, day.Players[side])
			pencilled = append(pencilled, office.LikelyStart{Pitcher: day.Players[side][lineup.Pitcher.Index()], Game: f})
		}
	}
	return results
}

func startingLines(lineup game.Lineup, roster []*office.Player) (lines []office.Line) {
	for slot, spot := range lineup.Order {
		lines = append(lines, office.Line{Player: roster[spot.Player.Index()].ID, Slot: slot + 1, Started: true, Position: spot.Position})
	}
	starter := roster[lineup.Pitcher.Index()].ID
	i := slices.IndexFunc(lines, func(line office.Line) bool { return line.Player == starter })
	if i < 0 {
		i, lines = len(lines), append(lines, office.Line{Player: starter, Started: true, Position: baseball.Pitcher})
	}
	lines[i].Pitching.G, lines[i].Pitching.GS = 1, 1
	return lines
}

// habit is the lineups that people last used for a team against each hand.
func (d *Desk) habit(t *office.Team) *office.Plan {
	plan := new(office.Plan)
	for _, f := range t.Fixtures {
		if f.Result == nil || f.Result.Source == office.ByComputer {
			continue
		}
		order := make([]office.Batter, baseball.NoSlot)
		for _, line := range f.Result.Sheets[f.Side(t)].Lines {
			if line.Started && line.Slot > 0 && line.Slot <= len(order) {
				order[line.Slot-1] = office.Batter{Player: line.Player, Position: line.Position.String()}
			}
		}
		switch {
		case slices.Contains(order, office.Batter{}):
		case d.startersHand(f.Result.Sheets[f.Side(t).Other()]) == card.Left:
			plan.VsLeft = order
		default:
			plan.VsRight = order
		}
	}
	return plan
}

func (d *Desk) startersHand(sheet office.Sheet) card.Hand {
	for _, line := range sheet.Lines {
		if p, err := d.League.Player(line.Player); err == nil && line.Pitching.GS > 0 && p.Card != nil {
			return p.Card.Throws
		}
	}
	return card.Right
}
