package report

import (
	"cmp"
	"slices"
	"strings"

	"groundrules/internal/card"
	"groundrules/internal/office"
)

// BesideReal sets the regular season beside the one that the cards were made from.
var BesideReal = newReport("real", "Beside the real season", "Each player's figures this year, beside those of his card's real season.", Nothing, func(q Query) []Table {
	all := byPlayer(q.League, []*office.Year{q.Year}, false, q.Team)
	all = slices.DeleteFunc(all, func(p playerTotals) bool { return q.Player != nil && p.player != q.Player })
	cards := map[string]*card.Card{}
	for _, c := range q.Year.Cards.Cards {
		cards[c.Person] = c
	}
	return []Table{
		batting.besideReal(all, cards, "AVG", "OPS", "HR", "RBI", "SB", "PA"),
		pitching.besideReal(all, cards, "ERA", "W", "L", "SV", "SO", "IP"),
	}
})

func (c craft) besideReal(all []playerTotals, cards map[string]*card.Card, headings ...string) Table {
	columns := []string{"Player", "Team"}
	for _, h := range headings {
		columns = append(columns, h, "real_"+strings.ToLower(h)+":Real "+h)
	}
	t := newTable(c.name+", replayed and real", noGamesYet, columns...)
	t.Note = "The real figures are for his whole season, with all his clubs."
	slices.SortStableFunc(all, func(a, b playerTotals) int { return cmp.Compare(c.work(b.totals), c.work(a.totals)) })
	for _, p := range all {
		his := cards[p.player.Person]
		if his == nil || c.work(p.totals) == 0 {
			continue
		}
		row, was := []Cell{player(p.player), p.playedFor()}, &totals{batting: his.Real.Batting.Line(), pitching: his.Real.Pitching.Line()}
		for _, h := range headings {
			row = append(row, c.stat(h).of(p.totals), c.stat(h).of(was).toned(Faint))
		}
		t.add(row...)
	}
	return t
}

// addRealRecords puts each club's real record after the games behind, in a table whose rows are those places.
func (r race) addRealRecords(t *Table, places []office.Place) {
	at := 1 + slices.IndexFunc(t.Columns, func(c Column) bool { return c.Key == "gb" })
	t.Columns = slices.Insert(t.Columns, at, Column{"real_record", "Real"}, Column{"real_pct", "Real pct"})
	for i, place := range places {
		var was office.Record
		if club := r.Year.RealClub(place.Team); club != nil {
			was.Wins, was.Losses = club.Wins, club.Losses
		}
		t.Rows[i] = slices.Insert(t.Rows[i], at, wonLost(was).toned(Faint), winningShare(was).toned(Faint))
	}
}
