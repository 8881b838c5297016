package report

import (
	"cmp"
	"fmt"
	"strings"

	"groundrules/internal/card"
	"groundrules/internal/office"
)

// Plays is a player's positions in short, such as "2B SS" or "SP".
func Plays(p *office.Player) string {
	if p.Card == nil {
		return ""
	}
	var words []string
	for _, at := range p.Card.Positions {
		words = append(words, strings.ToUpper(at.String()))
	}
	if p.Card.Pitches() {
		words = append(words, [...]string{card.Starter: "SP", card.Swingman: "SP RP", card.Reliever: "RP", card.Closer: "CL"}[p.Card.Role])
	}
	return cmp.Or(strings.Join(words, " "), "DH")
}

// CardLine is a card in a few figures: its ratings in the d20 game, and otherwise its real season.
func CardLine(l *office.League, p *office.Player) string {
	switch c := p.Card; {
	case c == nil:
		return ""
	case l.Year().Cards.System == card.D20 && c.Hits:
		return fmt.Sprintf("On-base %d, speed %d", c.Ratings[card.OnBase], c.Ratings[card.Speed])
	case l.Year().Cards.System == card.D20:
		return fmt.Sprintf("Control %d, %d IP", c.Ratings[card.Control], c.Ratings[card.Innings])
	case c.Hits && c.Real.Batting.AB > 0:
		b := &c.Real.Batting
		return fmt.Sprintf("%s, %d HR in %d AB", decimal(float64(b.H)/float64(b.AB), 3).Text, b.HR, b.AB)
	case c.Real.Pitching.Outs > 0:
		return fmt.Sprintf("%s ERA in %s IP", decimal(27*float64(c.Real.Pitching.ER)/float64(c.Real.Pitching.Outs), 2).Text, innings(c.Real.Pitching.Outs).Text)
	}
	return ""
}

// Points is what a card costs in the d20 game.
func Points(p *office.Player) int {
	if p.Card == nil {
		return 0
	}
	return max(int(p.Card.Ratings[card.Points]), 0)
}

// PlaysAs is what a card is for, as in "LH SP" or "C/1B".
func PlaysAs(c *card.Card) string {
	if c == nil {
		return "no card"
	}
	var jobs []string
	if c.Pitches() {
		jobs = append(jobs, card.HandNames[c.Throws]+"H "+[]string{card.Starter: "SP", card.Swingman: "SP/RP", card.Reliever: "RP", card.Closer: "CL"}[c.Role])
	}
	if c.Hits {
		var positions []string
		for _, at := range c.Positions {
			positions = append(positions, strings.ToUpper(at.String()))
		}
		jobs = append(jobs, cmp.Or(strings.Join(positions, "/"), "DH"))
	}
	return strings.Join(jobs, ", ")
}

// RealLine is a card's real season in a few words, with its points if it has any.
func RealLine(c *card.Card) string {
	if c == nil {
		return ""
	}
	var parts []string
	if p := c.Real.Pitching; c.Pitches() && p.Outs > 0 {
		parts = append(parts, fmt.Sprintf("%s ERA, %d SO in %d IP", decimal(27*float64(p.ER)/float64(p.Outs), 2).Text, p.SO, p.Outs/3))
	}
	if b := c.Real.Batting; c.Hits && b.AB > 0 {
		parts = append(parts, fmt.Sprintf("%s, %d HR in %d AB", decimal(float64(b.H)/float64(b.AB), 3).Text, b.HR, b.AB))
	}
	if points := c.Ratings[card.Points]; points > 0 {
		parts = append(parts, fmt.Sprintf("%d points", points))
	}
	return strings.Join(parts, "; ")
}
