package cli

import (
	"fmt"
	"strings"

	"github.com/jedib0t/go-pretty/v6/text"

	"groundrules/internal/baseball"
	"groundrules/internal/card"
	"groundrules/internal/game"
	"groundrules/internal/prose"
)

const (
	inningsShown = 9
	nameWidth    = 14 // of a runner, beside his base
)

// scoreboard is the line score beside the diamond, over the situation and the two men in it.
func (a *announcer) scoreboard() string {
	lines, diamond := a.lineScore(), a.diamond()
	for i := range lines {
		lines[i] = strings.TrimRight(lines[i]+" "+diamond[i], " ")
	}
	s := a.view.State()
	return strings.Join([]string{
		strings.Repeat("─", width), lines[0], lines[1], lines[2], hang("", a.situation()),
		hang("At bat    ", a.batterToday(s.Batter())), hang("Pitching  ", a.pitcherToday(s.Pitcher())),
	}, "\n")
}

// lineScore keeps to the latest innings when there are too many to fit.
func (a *announcer) lineScore() [3]string {
	box := a.box()
	last := max(len(box.Innings[baseball.Away]), min(a.view.Innings(), inningsShown))
	first := max(last-inningsShown, 0)
	lines := [3]string{"    "}
	for inning := first; inning < last; inning++ {
		lines[0] += fmt.Sprintf("%3d", inning+1)
	}
	lines[0] += "    R  H  E"
	for side := baseball.Away; side <= baseball.Home; side++ {
		line := text.Pad(text.Trim(a.view.Setup().Teams[side].ID, 4), 4, ' ')
		for _, runs := range append(box.LineScore(side), make([]string, last)...)[first:last] {
			line += fmt.Sprintf("%3s", runs)
		}
		team := box.Team(side)
		lines[1+side] = line + fmt.Sprintf("%5d%3d%3d", team.R, team.H, team.E)
	}
	return lines
}

func (a *announcer) diamond() [3]string {
	var bag, name [baseball.Third + 1]string
	for base, runner := range a.view.State().On {
		bag[base] = "◇"
		if runner != baseball.Nobody {
			bag[base], name[base] = "◆", text.Snip(a.view.Name(runner), nameWidth, "…")
		}
	}
	middle := strings.Repeat(" ", nameWidth+3)
	return [3]string{
		middle + bag[baseball.Second] + " " + name[baseball.Second],
		text.AlignRight.Apply(name[baseball.Third], nameWidth) + " " + bag[baseball.Third] + "   " + bag[baseball.First] + " " + name[baseball.First],
		middle + "⌂",
	}
}

func (a *announcer) situation() string {
	s := a.view.State()
	parts := []string{
		fmt.Sprintf("%s of the %s, %d out", [...]string{"Top", "Bottom"}[s.Batting], prose.Ordinal(int(s.Inning)), s.Outs),
		[...]string{baseball.Back: "Infield back", baseball.CornersIn: "Corners in", baseball.InfieldIn: "Infield in"}[s.Depth],
	}
	if s.OutfieldIn {
		parts = append(parts, "Outfield in")
	}
	for base := baseball.First; base <= baseball.Third; base++ {
		if s.Held.Has(base) {
			parts = append(parts, a.view.Name(s.On[base])+" is held")
		}
	}
	for kind, amount := range s.Modifiers {
		if amount != 0 {
			parts = append(parts, fmt.Sprintf("%+d on the %s", amount, game.RollKindNames[kind]))
		}
	}
	return strings.Join(parts, ". ") + "."
}

func (a *announcer) batterToday(p baseball.Player) string {
	s, c := a.view.State(), a.view.Card(p)
	line, order := s.Scorer.Batting(p), &s.Lineups[p.Side()]
	return fmt.Sprintf("%s (%s), %d for %d. On deck: %s", c.Name, card.HandNames[c.Bats], line.H, line.AB, a.view.Name(order.Order[(order.Up+1)%9].Player))
}

func (a *announcer) pitcherToday(p baseball.Player) string {
	if p == baseball.Nobody {
		return "nobody yet"
	}
	s, c := a.view.State(), a.view.Card(p)
	line := s.Scorer.Pitching(p)
	today := fmt.Sprintf("%s (%s), %s IP, %d H, %d R, %d BB, %d SO", c.Name, card.HandNames[c.Throws], line.Innings(), line.H, line.R, line.BB, line.SO)
	if s.Tired.Has(p) {
		today += ", TIRED"
	}
	return today
}

// matchup is the two cards that the next roll will be read on.
func (a *announcer) matchup() string {
	s := a.view.State()
	if s.Pitcher() == baseball.Nobody {
		return "Nobody is pitching yet."
	}
	return a.cards(s.Batter(), s.Pitcher(), game.Where{})
}

// cards draws the batter's card beside the pitcher's, and marks where the dice landed.
func (a *announcer) cards(batter, pitcher baseball.Player, where game.Where) string {
	b, p := a.view.Card(batter), a.view.Card(pitcher)
	plate := card.View{Card: b, System: a.system(), Against: p.Throws}
	mound := card.View{Card: p, System: a.system(), Against: b.Bats.Facing(p.Throws), Pitching: true}
	read := &plate
	if where.PitchersCard {
		read = &mound
	}
	read.Column, read.Row, read.Swing = int(where.Column), int(where.Row), int(where.Row)
	return strings.TrimRight(card.SideBySide(plate.Draw(), mound.Draw()), "\n")
}
