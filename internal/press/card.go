package press

import (
	"cmp"
	"fmt"
	"strings"

	"groundrules/internal/card"
)

const padding = 3.5

// nameplate heads a card. A pitcher's is dark, so that the two kinds sort at a glance.
func (d *document) nameplate(b box, name, tag, under string, dark bool) {
	ink := black
	if dark {
		d.fill(b, black)
		ink = white
	}
	d.underline(b, stroke, black)
	b = b.inset(padding, 1.5)
	if tag != "" {
		d.fit(b.cutRight(bold(tag).width()*8+4), right, 8, bold(tag).in(ink))
	}
	d.fit(b.cutBottom(b.h*0.34), left, b.h*0.44, plain(under).in(ink))
	d.fit(b, left, b.h*0.92, bold(name).in(ink))
}

func (f face) draw(d *document, b box) {
	if f.system == card.D20 {
		f.drawD20(d, b)
		return
	}
	d.nameplate(b.cutTop(22), f.name, f.hand, f.club, f.pitching)
	d.fit(b.cutTop(22).inset(padding, 0.5), left, 7, f.ratings...)
	d.season(b.cutBottom(9), 6, f.season)
	if f.results == nil {
		d.fit(b, centre, 9, faint("Read the printed card."))
		return
	}
	for hand, side := range f.results.Against {
		f.drawSide(d, b.cell(0, 1, hand, 2), card.Hand(hand), &side)
	}
}

func (d *document) season(b box, size float64, text string) {
	d.frame(b, hairline, black)
	d.fit(b.inset(padding, 0), centre, size, plain(text))
}

// drawSide draws the three columns for one opposing hand.
func (f face) drawSide(d *document, b box, against card.Hand, side *card.Columns) {
	const gutter, size = 10, 6.9
	first, opponent := 1, "HP"
	if f.pitching {
		first, opponent = 4, "HB"
	}
	head := b.cutTop(9.5)
	d.fill(head, slate)
	d.fit(head.inset(2, 0), left, 7, bold("vs "+card.HandNames[against]+opponent).in(white))
	head.cutLeft(gutter)
	rows := len(side[0])
	for column := range side {
		d.fit(head.cell(column, len(side), 0, 1), centre, 8.5, bold(fmt.Sprint(first+column)).in(white))
	}
	for row := range rows {
		strip := b.cell(0, 1, row, rows)
		if row%2 == 1 {
			d.fill(strip, mist)
		}
		d.fit(strip.cutLeft(gutter).inset(1.2, 0), right, size, bold(fmt.Sprint(row+2)))
		for column := range side {
			d.fit(strip.cell(column, len(side), 0, 1).inset(1.6, 0), left, size, reading(side[column][row])...)
		}
	}
	b.cutLeft(gutter)
	d.pen(hairline, slate)
	for column := range side {
		x := b.cell(column, len(side), 0, 1).x
		d.pdf.Line(x, b.y, x, b.bottom())
	}
}

// marks look as they do on the screen. A shape's text is the character that a set file has for it.
var marks = []struct {
	mark    card.Marks
	sign    run
	meaning string
}{
	{card.Diamond, run{text: "#", shape: diamond}, "The park’s home run number sets the split"},
	{card.Triangle, run{text: ">", shape: triangle}, "The park’s single number sets the split"},
	{card.Clutch, run{text: "Ω\u00a0", weight: heavy}, "Clutch: turns round with two out and a man in scoring position"},
	{card.Dot, run{text: "~", shape: dot}, "A single off a tired pitcher"},
	{card.Injury, run{text: "+", shape: cross}, "Roll for an injury"},
}

// abbreviate makes room for two results in a cell, in forms that a set file may also use.
var abbreviate = strings.NewReplacer(
	"strikeout", "K", "WALK", "BB", "SINGLE", "SI", "DOUBLE", "DO", "TRIPLE", "TR", "HOMERUN", "HR", "popout", "po", "foulout", "fo", "lineout", "lo",
).Replace

func reaches(o card.Outcome) bool { return o.Hit() || o == card.Walk || o == card.HitByPitch }

// reading is a cell's marks and results, with those that put the batter on base in bold.
func reading(cell card.Cell) (text line) {
	for _, m := range marks {
		if cell.Marks&m.mark != 0 {
			text = append(text, m.sign)
		}
	}
	twofold := cell.Split > 0 || cell.Alternate != card.Result{}
	result := func(r card.Result) run {
		words := r.String()
		if twofold {
			words = abbreviate(words)
		}
		switch {
		case r.Outcome == card.Nothing:
			return plain("?")
		case reaches(r.Outcome):
			return bold(words)
		}
		return plain(words)
	}
	text = append(text, result(cell.Result))
	if cell.Split > 0 {
		text = append(text, plain(" "+card.Swings{From: 1, To: int(cell.Split)}.String()+" / "), result(cell.Otherwise))
	}
	if cell.Alternate != (card.Result{}) {
		text = append(text, plain(" or "), result(cell.Alternate))
	}
	return text
}

var chartWords = map[card.Outcome]string{
	card.Popout: "Pop-up", card.Strikeout: "Strikeout", card.Grounder: "Ground ball", card.Fly: "Fly ball", card.Walk: "Walk",
	card.Single: "Single", card.SinglePlus: "Single plus", card.Double: "Double", card.Triple: "Triple", card.HomeRun: "Home run",
}

func (f face) drawD20(d *document, b box) {
	d.nameplate(b.cutTop(28), f.name, f.hand, f.club, f.pitching)
	d.badges(b.cutTop(36), f.badges...)
	d.fit(b.cutTop(26).inset(padding+1, 1), left, 9, f.ratings...)
	d.season(b.cutBottom(12), 7, f.season)
	d.frame(b, hairline, black)
	if f.results == nil {
		d.fit(b, centre, 9, faint("Read the printed card."))
		return
	}
	bands := f.results.Chart.Bands()
	for i, band := range bands {
		strip, style := b.cell(0, 1, i, len(bands)), plain
		if reaches(band.Outcome) {
			d.fill(strip, mist)
			style = bold
		}
		d.frame(strip, hairline, slate)
		size := min(12, strip.h*0.8)
		d.fit(strip.cutLeft(52), centre, size, bold(band.Swings.String()))
		d.fit(strip.cutRight(34), centre, size, style(card.Cell{Result: card.Result{Outcome: band.Outcome}}.Printed(card.D20)))
		d.fit(strip.inset(padding, 0), left, size, style(cmp.Or(chartWords[band.Outcome], "?")))
	}
}

// badges are big numbers side by side, each over its name.
func (d *document) badges(b box, ratings ...rating) {
	for i, r := range ratings {
		at := b.cell(i, len(ratings), 0, 1)
		d.frame(at, hairline, black)
		at = at.inset(padding, 2)
		d.fit(at.cutBottom(9), centre, 7.5, faint(r.name))
		d.fit(at, centre, 21, bold(r.value))
	}
}

func (d *document) parkCard(b box, club *card.Club) {
	park := club.Park
	yes := map[bool]string{true: "yes", false: "no"}
	within := func(n int) string {
		if n < 1 {
			return "none"
		}
		return card.Swings{From: 1, To: n}.String()
	}
	d.nameplate(b.cutTop(28), cmp.Or(park.Name, "Home park"), "Park", club.Name, false)
	d.fit(b.cutBottom(18).inset(padding, 0), centre, 9, listed(rating{"Roof", yes[park.Roofed]}, rating{"Turf", yes[park.Turf]})...)
	for hand, batters := range []string{"Left-handed batters", "Right-handed batters"} {
		half := b.cell(0, 1, hand, 2)
		head := half.cutTop(14)
		d.fill(head, slate)
		d.fit(head, centre, 9, bold(batters).in(white))
		for i, r := range []struct {
			name  line
			value string
		}{
			{line{marks[0].sign, plain(" Home run")}, within(park.Homers[hand])},
			{line{marks[1].sign, plain(" Single")}, within(park.Singles[hand])},
			{line{plain("High wall on the pull side")}, yes[park.HighWall[hand]]},
		} {
			strip := half.cell(0, 1, i, 3)
			d.underline(strip, hairline, slate)
			strip = strip.inset(2*padding, 0)
			d.fit(strip.cutRight(44), right, 16, bold(r.value))
			d.fit(strip, left, 10, r.name...)
		}
	}
}

// keyCard explains the notation of the 3d6 cards.
func (d *document) keyCard(b box) {
	d.nameplate(b.cutTop(22), "How to read a card", "", "One die picks the column, and the other two the row", false)
	b = b.inset(padding, 0)
	var entries [][2]run
	for _, m := range marks {
		entries = append(entries, [2]run{m.sign, plain(m.meaning)})
	}
	for _, r := range []rating{
		{"HR 1-7 / DO", "Roll a d20: the first result on 1-7, and the second above that"},
		{"SI DO TR lo", "Single, double, triple, lineout"},
		{"lomax", "A lineout that doubles off up to two runners, the lead man first"},
		{"* ** ***", "Runners take that many bases"},
		{"N-HR", "A home run only with N power. Power W/N is against left, then right"},
		{"gb A B C", "See the grounder chart"},
		{"fly A B B? C", "A: all move up. B: the man on third scores. B?: he may try. C: all hold"},
		{"X", "The fielder's range and e-rating decide"},
		{"rf-3(-1)e6", "Position, range, arm, e-rating"},
		{"*2-6/11 (19-14)", "Good lead / out; safe with and without the lead"},
		{"S(6) R(2) C(3)", "Tires starting, relieving; closer rating"},
		{"1WR-C", "Shared card, power, side, bunting"},
	} {
		entries = append(entries, [2]run{bold(r.name), plain(r.value)})
	}
	for i, entry := range entries {
		strip := b.cell(0, 1, i, len(entries))
		if i < len(entries)-1 {
			d.underline(strip, hairline, silver)
		}
		d.fit(strip.cutLeft(46).inset(1, 2), centre, 7, entry[0])
		d.fit(strip.inset(2, 0), left, 6.8, entry[1])
	}
}
