package press

import (
	"fmt"
	"io"
	"slices"
	"strings"

	"groundrules/internal/card"
)

const (
	innings    = 11
	slots      = 9
	nameWidth  = 112
	tallyWidth = 17
)

// Matchup is who plays. A side that is nil is left blank.
type Matchup struct {
	Away, Home *card.Club
	// Credit is the notice of the set that the rosters come from.
	Credit string
}

// Scoresheet writes a page for each side's turns at bat, the visitors' first.
func Scoresheet(w io.Writer, m Matchup, paper Paper) error {
	d := newDocument("Scoresheet", paper, false)
	for i, club := range []*card.Club{m.Away, m.Home} {
		d.pdf.AddPage()
		b := d.page.inset(margin, 24)
		d.footer(b.cutBottom(22), m.Credit)
		b.cutBottom(4)
		d.gameHeading(b.cutTop(54), []string{"Visitors", "Home"}[i], club, m.Home)
		if club != nil {
			d.roster(b.cutBottom(min(25+9.5*float64((len(club.Roster)+3)/4), 170)), club)
		}
		d.pitchers(b.cutBottom(b.h * 0.18))
		b.cutBottom(8)
		d.battingOrder(b)
	}
	return d.finish(w)
}

func (d *document) gameHeading(b box, side string, club, home *card.Club) {
	var name, park string
	if club != nil {
		name = club.Name
	}
	if home != nil {
		park = home.Park.Name
	}
	blank := func(at box, size float64, label, value string) {
		d.fit(at.cutLeft(bold(label).width()*size+5), left, size, faint(label))
		d.underline(at, hairline, black)
		d.fit(at.inset(2, 0), left, size, bold(value))
	}
	blank(b.cutTop(24), 18, side, name)
	b = b.inset(0, 8)
	for i, field := range []rating{{"Date", ""}, {"Park", park}, {"Manager", ""}, {"Final", ""}} {
		at := b.cell(i, 4, 0, 1)
		if i > 0 {
			at.cutLeft(8)
		}
		blank(at, 9, field.name, field.value)
	}
}

// ruled draws empty columns under their heads.
func (d *document) ruled(b box, rows int, heads ...string) {
	top := b.cutTop(13)
	d.fill(top, slate)
	for column, head := range heads {
		d.fit(top.cell(column, len(heads), 0, 1), centre, 8, bold(head).in(white))
		for row := range rows {
			d.frame(b.cell(column, len(heads), row, rows), hairline, silver)
		}
		d.frame(b.cell(column, len(heads), 0, 1), hairline, black)
	}
}

func (d *document) battingOrder(b box) {
	const linesToASlot = 3
	totals, whole := b.cutBottom(42), b
	numbers := b.cutLeft(12)
	d.ruled(numbers, slots, "")
	d.ruled(b.cutLeft(nameWidth-12), slots*linesToASlot, "Batter")
	d.ruled(b.cutLeft(tallyWidth), slots*linesToASlot, "Pos")
	d.ruled(b.cutRight(4*tallyWidth), slots*linesToASlot, "AB", "R", "H", "RBI")
	var heads []string
	for inning := range innings {
		heads = append(heads, fmt.Sprint(inning+1))
	}
	d.ruled(b, slots, heads...)
	b.cutTop(13)
	for slot := range slots {
		strip := b.cell(0, 1, slot, slots)
		d.frame(box{whole.x, strip.y, whole.w, strip.h}, stroke, black)
		d.fit(box{numbers.x, strip.y, numbers.w, strip.h}, centre, 10, bold(fmt.Sprint(slot+1)))
		d.pen(0.5, silver)
		for inning := range innings {
			at := strip.cell(inning, innings, 0, 1)
			d.pdf.Polygon(diamond.in(at.inset(5, (at.h-at.w)/2+5)), "D")
		}
	}
	for row, name := range []string{"Runs", "Hits", "Errors / left on base"} {
		strip := totals.cell(0, 1, row, 3)
		d.frame(strip, hairline, black)
		d.fit(strip.cutLeft(nameWidth+tallyWidth).inset(padding, 0), right, 8, bold(name))
		strip.cutRight(4 * tallyWidth)
		for inning := range innings {
			d.frame(strip.cell(inning, innings, 0, 1), hairline, black)
		}
	}
	d.frame(totals, stroke, black)
}

func (d *document) pitchers(b box) {
	rows, whole := int(b.h/15), b
	d.ruled(b.cutLeft(nameWidth+tallyWidth), rows, "Pitcher")
	d.ruled(b.cutRight(130), rows, "Notes")
	d.ruled(b, rows, "IP", "BF", "H", "R", "ER", "BB", "SO", "HR", "W/L/S")
	d.frame(whole, stroke, black)
}

// roster lists a club in four columns, hitters first.
func (d *document) roster(b box, club *card.Club) {
	const columns = 4
	b.cutTop(6)
	head := b.cutTop(13)
	d.fit(head, left, 9, bold("Roster"))
	d.underline(head, hairline, black)
	b.cutTop(2)
	var hitters, pitchers []*card.Card
	for _, member := range club.Roster {
		if member.Card.Hits {
			hitters = append(hitters, member.Card)
		} else {
			pitchers = append(pitchers, member.Card)
		}
	}
	rows := (len(club.Roster) + columns - 1) / columns
	for i, c := range slices.Concat(hitters, pitchers) {
		at := b.cell(i/rows, columns, i%rows, rows)
		at.cutRight(5)
		d.fit(at, left, min(8, at.h/leading), bold(c.Name), plain("  "+billing(c)))
	}
}

// billing is a player's hand and where he plays.
func billing(c *card.Card) (text string) {
	if c.Hits {
		var positions []string
		for _, at := range c.Positions {
			positions = append(positions, at.String())
		}
		text = joined(" ", card.HandNames[c.Bats], strings.Join(positions, " "))
	}
	if c.Pitches() {
		text = joined(", ", text, card.HandNames[c.Throws]+"HP "+card.RoleNames[c.Role])
	}
	return text
}
