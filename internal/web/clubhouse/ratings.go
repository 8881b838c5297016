package clubhouse

import (
	"bytes"
	"errors"
	"slices"
	"strings"

	"github.com/a-h/templ"

	"groundrules/internal/card"
	"groundrules/internal/cardlist"
	"groundrules/internal/office"
	"groundrules/internal/sheet"
)

const ratingsPath = "/ratings"

var (
	_ = newLink(teamsTab, 45, "Printed ratings", ratingsPath).when(func(v *visit) bool { return v.League.OwnCards })
	_ = newPage(ratingsPath, anyone, showRatings)
	_ = newFeed(ratingsPath+"/csv", anyone, downloadRatings)
	_ = newForm(ratingsPath+"/paste", func(v *visit) (office.Act, error) { return v.ReadRatings([]byte(v.Form.Get("rows"))) })
	_ = newForm(ratingsPath, (*visit).readRatingsGrid)
)

func showRatings(v *visit) (templ.Component, error) {
	t := v.Team
	if t == nil {
		t = append(v.ownTeams(), v.League.Teams[0])[0]
	}
	return v.ratingsPage(t), nil
}

// ratingsGrid is a team's hitters, or its pitchers, with the columns that their cards print.
type ratingsGrid struct {
	title   string
	columns []cardlist.Column
	rows    []ratingsRow
}

type ratingsRow struct {
	*office.Player
	// inUse are the ratings that the computer plays with, and printed those of them that have been given in full.
	inUse, printed card.Entries
}

func (v *visit) ratingsGrids(t *office.Team) []ratingsGrid {
	y := v.League.Year()
	grids := []ratingsGrid{{title: "Hitters"}, {title: "Pitchers"}}
	for _, p := range t.Roster {
		if p.Card == nil {
			continue
		}
		g := &grids[0]
		if p.Card.Pitches() {
			g = &grids[1]
		}
		g.rows = append(g.rows, ratingsRow{p, p.Card.RatingEntries(y.Cards.System), y.PrintedEntries(p.Card)})
	}
	for i, g := range grids {
		grids[i].columns = slices.DeleteFunc(cardlist.RatingColumns(y.Cards.System), func(c cardlist.Column) bool {
			return !slices.ContainsFunc(g.rows, func(r ratingsRow) bool { return r.prints(c) })
		})
	}
	return slices.DeleteFunc(grids, func(g ratingsGrid) bool { return g.rows == nil })
}

func (r ratingsRow) prints(c cardlist.Column) bool {
	_, prints := r.inUse[c.Key]
	return prints
}

func ratingField(p *office.Player, key string) string { return string(p.ID) + " " + key }

func (v *visit) readRatingsGrid() (office.Act, error) {
	t, err := v.League.Team(v.teamID("team"))
	if err != nil {
		return nil, err
	}
	act := &office.Rate{}
	for _, g := range v.ratingsGrids(t) {
		for _, r := range g.rows {
			cells := cardlist.Row{}
			for _, c := range g.columns {
				cells[c.Key] = strings.TrimSpace(v.Form.Get(ratingField(r.Player, c.Key)))
			}
			if err := v.AddRatings(act, r.Player, cells); err != nil {
				key := g.columns[0].Key
				if fault, inCell := errors.AsType[*card.EntryError](err); inCell {
					key = fault.Key
				}
				v.Form.Fault(ratingField(r.Player, key), err.Error())
			}
		}
	}
	return act, nil
}

// downloadRatings lists every player with a card, and what has been given of it.
func downloadRatings(c *call) error {
	var file bytes.Buffer
	err := c.turn(func(v *visit) error {
		y := v.League.Year()
		columns, rows := cardlist.RatingColumns(y.Cards.System), [][]string{{"Team", "Player", "ID"}}
		for _, column := range columns {
			rows[0] = append(rows[0], column.Label)
		}
		add := func(team string, players []*office.Player) {
			for _, p := range players {
				if p.Card == nil {
					continue
				}
				row, printed := []string{team, p.Name, string(p.ID)}, y.PrintedEntries(p.Card)
				for _, column := range columns {
					row = append(row, printed[column.Key])
				}
				rows = append(rows, row)
			}
		}
		for _, t := range v.League.Teams {
			add(string(t.ID), t.Roster)
		}
		add("", v.League.FreeAgents())
		return sheet.Write(&file, sheet.CSV, rows)
	})
	if err == nil {
		c.sendFile(c.leagueID+"-ratings.csv", "text/csv; charset=utf-8", &file)
	}
	return err
}
