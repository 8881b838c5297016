package clubhouse

import (
	"io"

	"github.com/a-h/templ"

	"groundrules/internal/app"
	"groundrules/internal/card"
	"groundrules/internal/press"
	"groundrules/internal/rules"
	"groundrules/internal/web/ui"
)

var (
	_ = newFeed("/teams/{team}/print", anyone, printTeam)
	_ = newFeed("/rulebook/print", anyone, printReference)
	_ = newSection(onTeam, 21, func(v *visit) templ.Component {
		return ui.PrintLinks("Print this roster’s cards", v.url(teamPath(v.Team))+"/print?")
	})
)

// printTeam prints the team as it stands. The PDF is made after the turn, so that the league doesn't wait for it.
func printTeam(c *call) error {
	var deck press.Deck
	var name string
	err := c.turn(func(v *visit) error {
		if err := v.address(); err != nil {
			return err
		}
		club := &card.Club{Name: v.Team.Name, Park: v.Team.Park}
		for _, p := range v.Team.Roster {
			if p.Card != nil {
				club.Roster = append(club.Roster, card.Copy{Card: p.Card})
			}
		}
		name, deck = v.ID+"-"+string(v.Team.ID), press.Deck{Set: v.League.Year().Cards, Clubs: []*card.Club{club}}
		return nil
	})
	if isForVisitor(err) {
		return app.ErrNotFound
	} else if err != nil {
		return err
	}
	return ui.Print(c.w, c.r, name, func(w io.Writer, paper press.Paper) error { return press.Cards(w, deck, paper) })
}

func printReference(c *call) error {
	var book *rules.Book
	if err := c.turn(func(v *visit) error { book = v.League.Charter.Game.Book; return nil }); err != nil {
		return err
	}
	return ui.Print(c.w, c.r, c.leagueID+"-rules", func(w io.Writer, paper press.Paper) error { return press.Reference(w, book, paper) })
}
