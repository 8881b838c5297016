package press

import (
	"errors"
	"fmt"
	"io"
	"slices"

	"groundrules/internal/card"
)

// A card is 2.5 by 3.5 inches, which fits a standard sleeve. A large one is 3.5 inches wide.
const (
	cardWidth   = 180
	cardHeight  = 252
	enlargement = 1.4
)

// Deck is the cards to print from a set: each club's players and park, and then any other players.
type Deck struct {
	Set     *card.Set
	Clubs   []*card.Club
	Players []*card.Card
	// Large prints four cards to a page, and not eight.
	Large bool
}

// WholeSet is every club, and then the players who have none.
func WholeSet(set *card.Set) Deck {
	signed := map[*card.Card]bool{}
	for _, club := range set.Clubs {
		for _, member := range club.Roster {
			signed[member.Card] = true
		}
	}
	return Deck{Set: set, Clubs: set.Clubs, Players: slices.DeleteFunc(slices.Clone(set.Cards), func(c *card.Card) bool { return signed[c] })}
}

// design draws one card inside its border.
type design func(*document, box)

// designs are the deck's cards in order, ending with the shared ones that its players need.
func (deck Deck) designs() (designs []design) {
	set := deck.Set
	bats := map[*card.Face]bool{}
	add := func(c *card.Card, club string) {
		bats[c.Batting] = true
		for _, f := range facesOf(c, set, club) {
			designs = append(designs, f.draw)
		}
	}
	for _, club := range deck.Clubs {
		for _, member := range club.Roster {
			add(member.Card, club.Name)
		}
		if set.System == card.ThreeD6 { // the d20 game has no parks
			designs = append(designs, func(d *document, b box) { d.parkCard(b, club) })
		}
	}
	for _, c := range deck.Players {
		add(c, clubsOf(c, set))
	}
	for i, shared := range set.PitchersBatting {
		if bats[shared] {
			name := fmt.Sprintf("Pitchers batting %d", i+1)
			designs = append(designs, sharedFace(set, shared, name, fmt.Sprintf("For a pitcher whose hitting begins with %d. His own card gives his power, side and bunting.", i+1)).draw)
		}
	}
	if len(deck.Clubs) > 0 && set.HittersPitching != nil {
		designs = append(designs, hittersPitching(set).draw)
	}
	if len(deck.Clubs) > 0 && set.System == card.ThreeD6 {
		designs = append(designs, (*document).keyCard)
	}
	return designs
}

// Len is how many cards there are to cut out.
func (deck Deck) Len() int { return len(deck.designs()) }

func clubsOf(c *card.Card, set *card.Set) (names string) {
	for _, club := range set.Clubs {
		if slices.ContainsFunc(club.Roster, func(member card.Copy) bool { return member.Card == c }) {
			names = joined(", ", names, club.Name)
		}
	}
	return names
}

// Cards writes a deck as pages of cards that touch, so that one cut parts two.
func Cards(w io.Writer, deck Deck, paper Paper) error {
	designs := deck.designs()
	if len(designs) == 0 {
		return errors.New("there are no cards to print")
	}
	columns, rows, scale := 4, 2, 1.0
	if deck.Large {
		columns, scale = 2, enlargement
	}
	d := newDocument(deck.Set.Name, paper, !deck.Large)
	width := float64(columns) * cardWidth * scale
	grid := box{(d.page.w - width) / 2, margin, width, float64(rows) * cardHeight * scale}
	for page := range slices.Chunk(designs, columns*rows) {
		d.pdf.AddPage()
		d.cropMarks(grid, columns, rows)
		for i, draw := range page {
			d.place(grid.cell(i%columns, columns, i/columns, rows), draw)
		}
		d.footer(box{grid.x, grid.bottom() + 12, grid.w, 24}, joined(" ", "Print at actual size.", deck.Set.Credit))
	}
	return d.finish(w)
}

// place draws a card at the size of its place, with a border far enough in to survive a careless cut.
func (d *document) place(at box, draw design) {
	d.pdf.TransformBegin()
	d.pdf.TransformScaleXY(100*at.w/cardWidth, at.x, at.y)
	border := box{at.x, at.y, cardWidth, cardHeight}.inset(4.5, 4.5)
	draw(d, border)
	d.frame(border, stroke, black)
	d.pdf.TransformEnd()
}

// cropMarks point at each cut from the margins, and cross where cuts meet, for scissors.
func (d *document) cropMarks(grid box, columns, rows int) {
	const arm, reach = 2.5, 11
	d.pen(hairline, black)
	arms := func(i, last int) (before, after float64) {
		before, after = arm, arm
		switch i {
		case 0:
			before = reach
		case last:
			after = reach
		}
		return before, after
	}
	for column := range columns + 1 {
		for row := range rows + 1 {
			corner := grid.cell(column, columns, row, rows)
			before, after := arms(column, columns)
			d.pdf.Line(corner.x-before, corner.y, corner.x+after, corner.y)
			before, after = arms(row, rows)
			d.pdf.Line(corner.x, corner.y-before, corner.x, corner.y+after)
		}
	}
}
