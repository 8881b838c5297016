package sim

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/jedib0t/go-pretty/v6/table"
	"github.com/jedib0t/go-pretty/v6/text"

	"groundrules/internal/card"
	"groundrules/internal/league"
	"groundrules/internal/scoring"
)

const reportWidth = 100

// Text is the report for a terminal: the league's rates beside the real ones, the standings and the leaders.
func (r *Result) Text() string {
	blocks := []string{r.heading(), r.ratesText(), r.standingsText(), r.leadersText(), text.WrapSoft(r.Credit, reportWidth)}
	return strings.TrimSpace(strings.Join(blocks, "\n\n")) + "\n"
}

func (r *Result) heading() string {
	games := fmt.Sprintf("%d games", r.Games)
	if r.Games == 1 {
		games = "1 game"
	}
	heading := fmt.Sprintf("%s: %s, seed %d\nRules: %s", cmp.Or(r.set.Name, "Simulation"), games, r.Seed, r.Rules)
	if r.seasons() > 1 {
		seasons := strings.TrimSuffix(fmt.Sprintf("%.1f", r.seasons()), ".0")
		heading += fmt.Sprintf("\nStandings and leaders are averages over %s seasons.", seasons)
	}
	return heading
}

// seasons is what totals are divided by to give a season's worth. Less than a season is shown as it stands.
func (r *Result) seasons() float64 { return max(float64(r.Games)/float64(r.seasonGames), 1) }

// perSeason writes a total as a season's average.
func (r *Result) perSeason(total int64) string {
	if r.seasons() == 1 {
		return fmt.Sprint(total)
	}
	return fmt.Sprintf("%.1f", float64(total)/r.seasons())
}

func (r *Result) ratesText() string {
	columns := [][]string{rateNames, rates(&r.League, &r.Pitching, int64(2*r.Games))}
	heading := table.Row{"League", "Played"}
	if batting, pitching := realTotals(r.set); batting.PA > 0 {
		columns, heading = append(columns, rates(&batting, &pitching, realClubGames(r.set))), append(heading, "Real")
	}
	rows := []table.Row{heading}
	for i := range rateNames {
		var row table.Row
		for _, column := range columns {
			row = append(row, column[i])
		}
		rows = append(rows, row)
	}
	return tabulate(rows)
}

var rateNames = []string{
	"Batting average", "On-base percentage", "Slugging percentage", "Earned run average", "Per club per game",
	"  Runs", "  Hits", "  Doubles", "  Triples", "  Home runs", "  Walks", "  Intentional walks", "  Hit by pitch", "  Strikeouts",
	"  Stolen bases", "  Caught stealing", "  Sacrifice bunts", "  Sacrifice flies", "  Grounded into DP", "  Errors",
	"  Pitchers used", "  Complete games", "  Saves",
}

// rates are in the order of rateNames.
func rates(b *League, p *scoring.PitchingTotals, clubGames int64) []string {
	column := []string{b.AVG(), b.OBP(), b.SLG(), p.ERA(), ""}
	for _, total := range []int64{
		b.R, b.H, b.Doubles, b.Triples, b.HR, b.BB, b.IBB, b.HBP, b.SO, b.SB, b.CS, b.SH, b.SF, b.GIDP, b.Errors, p.G, p.CG, p.SV,
	} {
		column = append(column, fmt.Sprintf("%.2f", float64(total)/float64(clubGames)))
	}
	return column
}

func realTotals(set *card.Set) (League, scoring.PitchingTotals) {
	b, p := &set.Real.Batting, &set.Real.Pitching
	batting := scoring.BattingTotals{
		PA: int64(b.PA), AB: int64(b.AB), R: int64(b.R), H: int64(b.H), Doubles: int64(b.Doubles), Triples: int64(b.Triples),
		HR: int64(b.HR), BB: int64(b.BB), IBB: int64(b.IBB), HBP: int64(b.HBP), SO: int64(b.SO), SB: int64(b.SB), CS: int64(b.CS),
		SH: int64(b.SH), SF: int64(b.SF), GIDP: int64(b.GIDP),
	}
	pitching := scoring.PitchingTotals{G: int64(p.G), CG: int64(p.CG), Outs: int64(p.Outs), ER: int64(p.ER), SV: int64(p.SV)}
	return League{batting, int64(set.Errors)}, pitching
}

// realClubGames counts the real season's games once for each club: by its starts, since they include ties.
func realClubGames(set *card.Set) int64 {
	return int64(cmp.Or(set.Real.Pitching.GS, set.Games*len(set.Clubs), 1))
}

func (r *Result) standingsText() string {
	records := make([]league.Record, len(r.Teams))
	for i, team := range r.Teams {
		records[i] = team.Record
	}
	var rows []table.Row
	for _, d := range league.Standings(r.set.Clubs, records) {
		title := cmp.Or(strings.TrimSpace(d.League+" "+d.Name), "Standings")
		rows = append(rows, table.Row{""}, table.Row{title, "W", "L", "T", "Pct", "GB", "R", "RA", "Real"})
		for _, p := range d.Places {
			rows = append(rows, r.placeRow(p))
		}
	}
	if !slices.ContainsFunc(records, func(r league.Record) bool { return r.Ties > 0 }) {
		const ties = 3
		for i, row := range rows {
			if len(row) > ties {
				rows[i] = slices.Delete(row, ties, ties+1)
			}
		}
	}
	return tabulate(rows[1:])
}

func (r *Result) placeRow(p league.Place) table.Row {
	behind, actual := "-", "-"
	if p.GamesBehind != 0 {
		behind = fmt.Sprintf("%.1f", p.GamesBehind/r.seasons())
	}
	if p.Club.Wins+p.Club.Losses > 0 {
		actual = fmt.Sprintf("%d-%d", p.Club.Wins, p.Club.Losses)
	}
	return table.Row{
		p.Club.Name, r.perSeason(p.Wins), r.perSeason(p.Losses), r.perSeason(p.Ties),
		strings.TrimPrefix(fmt.Sprintf("%.3f", p.Percentage()), "0"), behind, r.perSeason(p.Runs), r.perSeason(p.RunsAllowed), actual,
	}
}

// tabulate sets figures to the right, and names, which are the first column and any others given, to the left.
func tabulate(rows []table.Row, names ...int) string {
	w := table.NewWriter()
	w.AppendRows(rows)
	w.SuppressTrailingSpaces()
	style := w.Style()
	style.Options, style.Box.PaddingLeft, style.Box.PaddingRight = table.OptionsNoBordersAndSeparators, "", "  "
	configs := make([]table.ColumnConfig, len(rows[0]))
	for i := range configs {
		configs[i] = table.ColumnConfig{Number: i + 1, Align: text.AlignRight}
		if i == 0 || slices.Contains(names, i) {
			configs[i].Align = text.AlignLeft
		}
	}
	w.SetColumnConfigs(configs)
	return w.Render()
}
