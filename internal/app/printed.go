package app

import (
	"slices"

	"groundrules/internal/card"
	"groundrules/internal/cardlist"
	"groundrules/internal/intake"
	"groundrules/internal/office"
	"groundrules/internal/sheet"
	"groundrules/internal/table"
)

// ReadRatings reads a table of printed ratings as one act, which leaves out whatever the league has been told already.
func (o *Office) ReadRatings(data []byte) (*office.Rate, error) {
	columns := cardlist.RatingColumns(o.League.Year().Cards.System)
	var headings []sheet.Column
	for _, c := range columns {
		headings = append(headings, c.Optional())
	}
	act := &office.Rate{}
	return act, intake.EachPlayer(o.League, data, headings, func(p *office.Player, r sheet.Row) error {
		cells := cardlist.Row{}
		for _, c := range columns {
			cells[c.Key] = r.Get(c.Label)
		}
		return o.AddRatings(act, p, cells)
	})
}

// AddRatings adds a player's printed ratings to an act, if any of them is news.
func (o *Office) AddRatings(act *office.Rate, p *office.Player, cells cardlist.Row) error {
	y := o.League.Year()
	printed, err := cardlist.ReadPrinted(p.Card, y.Cards.System, cells)
	if err != nil {
		return err
	}
	told := y.Told(p.Card)
	if after := printed.On(told); after.Ratings == told.Ratings && slices.Equal(after.Positions, told.Positions) {
		return nil
	}
	act.Cards = append(act.Cards, office.Rerating{Player: p.ID, Printed: printed})
	return nil
}

// enterTold puts ratings that have just been given at a table on the ledger. They are all of one player's card.
func (o *Office) enterTold(g *table.LeagueGame, told []table.Told) error {
	printed, who := card.Printed{Ratings: map[string]int16{}}, told[0].Player
	for _, t := range told {
		if t.Value != card.Unknown {
			printed.Ratings[t.Rating] = t.Value
		}
	}
	act := &office.Rate{Cards: []office.Rerating{{Player: office.PlayerID(g.Teams[who.Side()].Roster[who.Index()].Player), Printed: printed}}}
	if _, err := o.Enter(office.Entry{By: office.Secretary, Why: "They were read off the card at the table.", Act: act}); err != nil {
		return refuse("%v", err)
	}
	return nil
}
