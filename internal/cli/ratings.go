package cli

import (
	"fmt"
	"strconv"
	"strings"

	"groundrules/internal/baseball"
	"groundrules/internal/card"
)

// mostPositions is as many as fit on a hitter's row.
const mostPositions = 3

func hitterHeads(system card.System) []string {
	if system == card.D20 {
		return []string{"Hitter", "B", "On-base", "Speed", "AVG/OBP/SLG", "Plays"}
	}
	return []string{"Hitter", "B", "Run", "Stl", "AVG/OBP/SLG", "Plays"}
}

func hitterCells(c *card.Card, system card.System) []string {
	r := &c.Ratings
	first, second := strconv.Itoa(int(r[card.Running])), card.FormatGrade(r[card.StealGrade])
	if system == card.D20 {
		first, second = strconv.Itoa(int(r[card.OnBase])), strconv.Itoa(int(r[card.Speed]))
	}
	var plays []string
	for _, at := range c.Positions[:min(len(c.Positions), mostPositions)] {
		plays = append(plays, at.String())
	}
	if !c.Hits {
		plays = []string{baseball.Pitcher.String()}
	}
	return []string{c.Name, card.HandNames[c.Bats], first, second, slashLine(&c.Real.Batting), strings.Join(plays, " ")}
}

func slashLine(t *card.BattingTotals) string {
	if t.AB == 0 {
		return ""
	}
	line := t.Line()
	return line.AVG() + "/" + line.OBP() + "/" + line.SLG()
}

func pitcherHeads(system card.System) []string {
	if system == card.D20 {
		return []string{"Pitcher", "T", "Ratings", "ERA"}
	}
	return []string{"Pitcher", "T", "Endurance", "ERA"}
}

func pitcherCells(c *card.Card, system card.System) []string {
	ratings := card.FormatEndurance(&c.Ratings)
	switch {
	case !c.Pitches():
		ratings = "not a pitcher"
	case system == card.D20:
		ratings = fmt.Sprintf("%s, control %d, IP %d", card.RoleNames[c.Role], c.Ratings[card.Control], c.Ratings[card.Innings])
	}
	season := c.Real.Pitching.Line()
	return []string{c.Name, card.HandNames[c.Throws], ratings, season.ERA()}
}

// glove is a man's fielding at a position, as his card prints it.
func glove(c *card.Card, at baseball.Position, system card.System) string {
	switch {
	case !at.BehindThePitcher():
		return ""
	case !c.Plays(at):
		return "unrated"
	case system == card.D20 && at == baseball.Catcher:
		return fmt.Sprintf("%+d", c.Ratings[card.CatcherArm])
	case system == card.D20:
		return fmt.Sprintf("%+d", c.Ratings[card.FieldingAt(at)])
	}
	return fmt.Sprintf("%de%d", c.Ratings[card.RangeAt(at)], c.Ratings[card.ErrorAt(at)])
}

// withoutPlays drops the last of a hitter's cells, for a table that says where he is playing.
func withoutPlays(cells []string) []string { return cells[:len(cells)-1] }

func pitcherInBrief(c *card.Card, system card.System) string {
	cells := pitcherCells(c, system)
	return fmt.Sprintf("%s, %sHP, %s, %s ERA", cells[0], cells[1], cells[2], cells[3])
}
