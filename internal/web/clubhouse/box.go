package clubhouse

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"groundrules/internal/app"
	"groundrules/internal/baseball"
	"groundrules/internal/office"
	"groundrules/internal/scoring"
)

// inningCells are a side's runs by innings, with an X for a half that was not needed.
func inningCells(r *office.Result, side baseball.Side) []string {
	cells := make([]string, max(len(r.Sheets[baseball.Away].Innings), len(r.Sheets[baseball.Home].Innings)))
	own := r.Sheets[side].Innings
	for i := range cells {
		if i < len(own) {
			cells[i] = strconv.Itoa(own[i])
		} else if len(own) > 0 {
			cells[i] = "X"
		}
	}
	return cells
}

func battingTotals(s *office.Sheet) (totals scoring.BattingTotals) {
	for i := range s.Lines {
		totals.Add(&s.Lines[i].Batting)
	}
	return totals
}

// inBattingOrder puts substitutes under the men whom they replaced.
func inBattingOrder(s *office.Sheet) []office.Line {
	lines := slices.DeleteFunc(slices.Clone(s.Lines), func(l office.Line) bool {
		return l.Pitching.G > 0 && l.Slot == 0 && l.Batting == scoring.Batting{}
	})
	place := func(l office.Line) int {
		if l.Started {
			return 2 * cmp.Or(l.Slot, baseball.NoSlot+1)
		}
		return 2*cmp.Or(l.Slot, baseball.NoSlot+1) + 1
	}
	slices.SortStableFunc(lines, func(a, b office.Line) int { return place(a) - place(b) })
	return lines
}

var smallPrint = []struct {
	label string
	count func(*office.Line) int16
}{
	{"2B", func(l *office.Line) int16 { return l.Batting.Doubles }},
	{"3B", func(l *office.Line) int16 { return l.Batting.Triples }},
	{"HR", func(l *office.Line) int16 { return l.Batting.HR }},
	{"SB", func(l *office.Line) int16 { return l.Batting.SB }},
	{"CS", func(l *office.Line) int16 { return l.Batting.CS }},
	{"SH", func(l *office.Line) int16 { return l.Batting.SH }},
	{"SF", func(l *office.Line) int16 { return l.Batting.SF }},
	{"HBP", func(l *office.Line) int16 { return l.Batting.HBP }},
	{"GIDP", func(l *office.Line) int16 { return l.Batting.GIDP }},
	{"WP", func(l *office.Line) int16 { return l.Pitching.WP }},
	{"BK", func(l *office.Line) int16 { return l.Pitching.BK }},
	{"E", func(l *office.Line) int16 { return l.Fielding.E }},
}

func (v *visit) boxNotes(s *office.Sheet) (notes []scoring.Note) {
	add := func(label string, says func(l *office.Line, name string) string) {
		var items []string
		for i := range s.Lines {
			if item := says(&s.Lines[i], v.nameOf(s.Lines[i].Player)); item != "" {
				items = append(items, item)
			}
		}
		if items != nil {
			notes = append(notes, scoring.Note{Label: label, Text: strings.Join(items, ", ")})
		}
	}
	for _, item := range smallPrint {
		add(item.label, func(l *office.Line, name string) string {
			if n := item.count(l); n > 1 {
				return fmt.Sprint(name, " ", n)
			}
			return strings.Repeat(name, max(int(item.count(l)), 0))
		})
	}
	add("Pitched tired", func(l *office.Line, name string) string { return map[bool]string{true: name}[l.Tired] })
	add("Injured", func(l *office.Line, name string) string {
		if out := max(l.Injury.Batting, l.Injury.Pitching); out > 0 {
			return fmt.Sprintf("%s (out for %d)", name, out)
		}
		return ""
	})
	return append(notes, scoring.Note{Label: "LOB", Text: strconv.Itoa(s.Left)})
}

func (v *visit) nameOf(id office.PlayerID) string {
	p, _ := v.League.Player(id) // nobody is "the player"
	return p.String()
}

// halfInningTold is a half-inning's plays, in words.
type halfInningTold struct {
	title string
	plays []playTold
}

type playTold struct {
	text string
	// score is set if the play changed it, and aside for what is no play, such as a substitution.
	score string
	aside bool
}

// tellPlays gives nothing for a game whose plays were not kept.
func (v *visit) tellPlays(f *office.Fixture) (halves []halfInningTold, err error) {
	plays, err := v.Plays(f)
	if errors.Is(err, app.ErrNotFound) {
		return nil, nil
	} else if err != nil {
		return nil, err
	}
	name := func(p baseball.Player) string {
		if roster := plays.Rosters[p.Side()]; p.Index() >= 0 && p.Index() < len(roster) {
			return v.nameOf(roster[p.Index()])
		}
		return "somebody"
	}
	var state baseball.State
	for i := range plays.Events {
		e, before := &plays.Events[i], state.Score
		told := playTold{text: scoring.Describe(&state, e, name), aside: e.Kind != baseball.Played}
		state.Apply(e)
		if state.Score != before {
			told.score = fmt.Sprintf("%s %d, %s %d", f.Teams[baseball.Away].ID, state.Score[baseball.Away], f.Teams[baseball.Home].ID, state.Score[baseball.Home])
		}
		switch {
		case e.Kind == baseball.HalfInning:
			halves = append(halves, halfInningTold{title: halfInningName(state.Batting, int(state.Inning)) + ": " + f.Teams[state.Batting].Name})
		case len(halves) > 0 && told.text != "" && (e.Kind < baseball.Final || e.Kind == baseball.Tired || e.Kind == baseball.Hurt):
			halves[len(halves)-1].plays = append(halves[len(halves)-1].plays, told)
		}
	}
	return halves, nil
}
