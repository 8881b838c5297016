package clubhouse_test

import (
	"bytes"
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"

	"groundrules/internal/app"
	"groundrules/internal/browsertest"
	"groundrules/internal/card"
	"groundrules/internal/office"
)

var _ = routeSample("/import", "", theCommissioner, func(c *club) []string {
	return []string{"@files", fmt.Sprintf("team,player\n%s,%s\n", c.teams[0], c.firstOf(1)), "enter", "yes"}
})

func TestSpreadsheetsPastTheLimitInAllAreRefused(t *testing.T) {
	c, half := newClub(t, "d20", []int{2}), strings.Repeat("x", 1<<20+1)
	c.host().post("/import", "_page", "/import", "_form", c.path("/import"), "@files", half, "@files", half).is(http.StatusUnprocessableEntity, "up to 2 MB")
}

func TestMovingALeagueInJuneInTheBrowser(t *testing.T) {
	site, folder := browsertest.Start(t), t.TempDir()
	b := site.Browser(t, 1280, 900)
	b.Go(site.SignInURL())
	b.Go("/cards")
	b.Upload("#set-field", cardsWithNamesakes(t, site))
	b.ClickText("button", "Add the set")
	b.WaitText("h1", "Last season")
	b.Go("/leagues")
	b.ClickText("a", "New league")
	b.Type("[name=name]", "Harbor League")
	b.Choose("[name=rules]", "rubl")
	b.Choose("[name=cards]", browsertest.Eval[string](b, `document.querySelector("[name=cards]").lastElementChild.value`))
	b.Type("[name=count]", "4")
	b.ClickText("button", "Next")
	b.Click("[name=rosters][value=import]")
	b.Click("#found")
	b.WaitText("h1", "Import spreadsheets")
	b.Fits("import")

	c := &club{Site: site, t: t, id: "harbor-league"}
	address := browsertest.Eval[string](b, `document.querySelector("#workbook").getAttribute("href")`)
	book := must(excelize.OpenReader(strings.NewReader(c.host().get(strings.TrimPrefix(address, c.path(""))).raw)))
	var kept keptSeason
	c.in(func(o *app.Office) { kept = keepSeason(o, book) })
	save := func() string {
		must(0, book.SaveAs(filepath.Join(folder, "harbor.xlsx")))
		return filepath.Join(folder, "harbor.xlsx")
	}
	earlier := filepath.Join(folder, "history.csv")
	must(0, os.WriteFile(earlier, fmt.Appendf(nil, "Season;Team;Won;Lost;Finish\n1999;%s;101;61;Champion\n", kept.team), 0o600))

	slips := [][3]string{{"Rosters", "B9"}, {"Games", "D7"}, {"Recent pitching", "A2"}}
	for i, wrong := range []string{must(book.GetCellValue("Rosters", "B9")) + "e", "seven", "July 30"} {
		slips[i][2] = must(book.GetCellValue(slips[i][0], slips[i][1]))
		must(0, book.SetCellValue(slips[i][0], slips[i][1], wrong))
	}
	before := c.state()
	b.Upload("[name=files]", save(), earlier)
	b.ClickText("button", "Preview")
	for _, fault := range []string{"Rosters, line 9", "did you mean", "Games, line 7", "Recent pitching, line 2"} {
		b.WaitText(".bad-rows", fault)
	}
	b.WaitText(".doubt", namesake)
	b.Fits("import-faults")

	for _, slip := range slips {
		must(0, book.SetCellValue(slip[0], slip[1], slip[2]))
	}
	b.Click(fmt.Sprintf(".doubt [value=%s]", kept.meant))
	b.Upload("[name=files]", save(), earlier)
	b.ClickText("button", "Check again")
	b.WaitText("#verdict", "Every row is understood")
	b.Fits("import-sound")
	if c.state() != before {
		t.Error("a preview changed the league")
	}

	b.ClickText("button", "Enter it all")
	b.WaitText("#news", "The sheets are imported")
	b.Fits("import-standings")
	pages := map[string]string{"/reports/history": "101–61", "/reports/leaders": kept.hitter, "/injuries": kept.hitter, "/trades": "round 1 pick"}
	c.in(func(o *app.Office) {
		team := must(o.League.Team(kept.team))
		pages[fmt.Sprint("/games/", o.League.LatestGames(team, 1)[0].ID)] = "before the league came here"
		if active := o.League.Active(team, team.Next()); len(active) != 26 {
			t.Errorf("%s have %d active", team, len(active))
		}
		if wins, holder := o.League.Year().Record(team).Wins, must(o.League.Player(kept.meant)).Team; wins != kept.wins || holder != team {
			t.Errorf("%s have %d wins, not %d, and the namesake is with %v", team, wins, kept.wins, holder)
		}
	})
	for page, phrase := range pages {
		b.Go(c.path(page))
		b.WaitText("main", phrase)
		b.Fits("import-" + filepath.Base(page))
	}
	c.host().post("/commissioner/play", "point", "1 game").is(http.StatusOK)
}

const namesake = "Luis García"

// cardsWithNamesakes writes a file of the invented cards, with a regular of the first club and the set's last player given one name.
func cardsWithNamesakes(t *testing.T, site *browsertest.Site) (path string) {
	var text bytes.Buffer
	invented := must(site.App.Cards(t.Context(), app.InventedRef(card.ThreeD6)))
	must(0, card.Write(&text, invented))
	renamed := strings.NewReplacer(invented.Name, "Last season", invented.Cards[1].Name, namesake, invented.Cards[len(invented.Cards)-1].Name, namesake)
	path = filepath.Join(t.TempDir(), "last-season.cards")
	must(0, os.WriteFile(path, []byte(renamed.Replace(text.String())), 0o600))
	return path
}

// keptSeason is what to look for once a workbook is in.
type keptSeason struct {
	team   office.TeamID
	wins   int
	meant  office.PlayerID
	hitter string
}

// keepSeason fills in the template with a season that has reached June.
func keepSeason(o *app.Office, book *excelize.File) keptSeason {
	l, next := o.League, map[string]int{}
	add := func(sheet string, cells ...any) {
		next[sheet]++
		must(0, book.SetSheetRow(sheet, fmt.Sprint("A", next[sheet]+1), &cells))
	}
	team, rival := l.Teams[0], l.Teams[1]
	kept, rosters := keptSeason{team: team.ID}, map[*office.Team][]*office.Player{}
	for _, t := range l.Teams {
		for _, p := range l.Players {
			if p.Club == t.Club {
				rosters[t] = append(rosters[t], p)
			}
		}
		active := office.PickSquad(rosters[t], 26)
		for _, p := range active {
			first, last, _ := strings.Cut(card.Fold(p.Name), " ")
			if add("Rosters", t.Name, strings.ToUpper(last)+", "+first, "active"); p.Name == namesake {
				kept.meant = p.ID
				must(0, book.SetCellValue("Rosters", fmt.Sprint("B", next["Rosters"]+1), "Luis Garcia"))
			}
		}
		rosters[t] = active
	}
	hitter, starter := rosters[team][2], rosters[team][8]
	kept.hitter = hitter.Name
	var last string
	season, _, err := l.PreviewSeason(&office.OpenSeason{}, o.Now)
	for i, f := range must(season, err).Fixtures {
		row := []any{f.Date, f.Teams[0].Name, f.Teams[1].Name}
		if runs := [2]int{i % 7, 1 + i%3*3}; f.Date.Month() < 6 {
			runs[1] += map[bool]int{true: 1}[runs[0] == runs[1]]
			row = append(row, runs[0], runs[1])
			if side := f.Side(team); f.Teams[side] == team {
				last = f.Date.Format("Jan 2")
				kept.wins += map[bool]int{true: 1}[runs[side] > runs[side.Other()]]
			}
		}
		add("Games", row...)
	}
	add("Batting", "", hitter.Name, 50, 220, 200, 30, 70, 10, 1, 14)
	add("Recent pitching", last, "", starter.Name, "yes", "", "6 2/3")
	add("Injuries", "", hitter.Name, "4 games")
	add("Trades", "May 1", rival.Name, team.Name, hitter.Name)
	add("Trades", "May 1", team.Name, rival.Name, "", l.Year().Number+1, 1)
	return kept
}

func TestAGameWithOnlyAScoreShowsNoHitsOrErrors(t *testing.T) {
	c := newClub(t, "advanced", []int{2})
	c.openSeries(2)
	c.force(&office.OpeningBalances{Scores: []office.Score{{Fixture: 1, Runs: [2]int{7, 3}}}})
	c.playTo("1 game")
	for page, want := range map[string]bool{"/games/1": false, "/games/2": true} {
		if got := strings.Contains(c.host().get(page).is(http.StatusOK).raw, `class="sum">H<`); got != want {
			t.Errorf("whether %s has a column of hits is %v", page, got)
		}
	}
}
