package web_test

import (
	"archive/zip"
	"bytes"
	"fmt"
	"io"
	"math/rand/v2"
	"net/http"
	"net/http/httptest"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"groundrules/internal/app"
	"groundrules/internal/baseball"
	"groundrules/internal/browsertest"
	"groundrules/internal/card"
	"groundrules/internal/office"
	"groundrules/internal/playbyplay"
	"groundrules/internal/table"
	"groundrules/internal/web"
)

// The invented clubs have real IDs, which put two in each division.
var (
	inventedClubs = [][2]string{{"BOS", "Alder Bay,Whalers"}, {"NYA", "Brickhaven,Masons"}, {"OAK", "Cedar Falls,Rafters"}, {"SEA", "Dunmore,Miners"}}
	inventedFirst = []string{"Lou", "Hal", "Sam", "Ned"}
	inventedLast  = strings.Fields("Arden Brook Calder Dray Ellery Finch Garrow Hale Ives Joyner Keel Lathrop Marsh")
)

// inventedSeason is a zip in Retrosheet's layout: four clubs, six days and short games. A club's men 0 to 7 field, and
// 8 to 12 start in turn. From the fourth day the Miners' first man leads off for the Whalers, whose own goes the other way.
func inventedSeason(year int) []byte {
	files := map[string]string{}
	add := func(name, format string, args ...any) { files[name] += fmt.Sprintf(format+"\n", args...) }
	for c, club := range inventedClubs {
		add(fmt.Sprint("TEAM", year), "%s,A,%s", club[0], club[1])
		for man, last := range inventedLast {
			add(fmt.Sprint(club[0], year, ".ROS"), "p%d-%d,%s,%s,R,R,%s,X", c, man, last, inventedFirst[c], club[0])
		}
	}
	luck := rand.New(rand.NewPCG(1, uint64(year)))
	for n, pair := range [][2]int{{1, 2}, {0, 3}, {2, 3}, {1, 0}, {0, 2}, {3, 1}, {0, 1}, {3, 2}, {2, 1}, {3, 0}, {2, 0}, {1, 3}} {
		day, away, home := n/2, inventedClubs[pair[0]][0], inventedClubs[pair[1]][0]
		file := fmt.Sprint(year, home, ".EVA")
		add(file, "id,%s%d04%d0\ninfo,visteam,%s\ninfo,hometeam,%[1]s\ninfo,date,%[2]d/04/%[3]d\ninfo,number,0", home, year, 11+day, away)
		var orders [2][9]string
		for side, c := range pair {
			for slot, position := range []int{8, 4, 9, 3, 7, 5, 6, 2, 1} {
				if orders[side][slot] = fmt.Sprintf("p%d-%d", c, slot+slot/8*(day%5)); slot == 0 && day >= 3 && c%3 == 0 {
					orders[side][slot] = fmt.Sprintf("p%d-0", 3-c)
				}
				add(file, `start,%s,"",%d,%d,%d`, orders[side][slot], side, slot+1, position)
			}
		}
		var batted [2]int
		for half := range 12 {
			plays := [][]string{{"K", "63/G", "8/F"}, {"S7", "W.1-2", "K", "43/G", "9/F"}, {"S9", "K", "HR/F7.1-H", "7/F", "53/G"}, {"D7", "K", "S8.2-H", "9/F", "8/F"}}
			for _, play := range plays[luck.IntN(len(plays))] {
				add(file, "play,%d,%d,%s,??,,%s", 1+half/2, half%2, orders[half%2][batted[half%2]%9], play)
				batted[half%2]++
			}
		}
	}
	var data bytes.Buffer
	archive := zip.NewWriter(&data)
	for name, text := range files {
		must(io.WriteString(must(archive.Create(name)), text))
	}
	must(0, archive.Close())
	return data.Bytes()
}

// offered is the lineup that the table offers, a man to a line, with the pitcher last.
func offered(b *browsertest.Browser) string {
	b.Wait(".lineup-card")
	return browsertest.Eval[string](b, `[...document.querySelectorAll(".lineup-card :is([name^=batter], [name=pitcher])")].map(s => s.selectedOptions[0].text).join("\n")`)
}

func inOrder(text string, words ...string) bool {
	for _, word := range words {
		_, rest, found := strings.Cut(text, word)
		if text = rest; !found {
			return false
		}
	}
	return true
}

func inLeague(t *testing.T, site *browsertest.Site, id string, look func(*office.League)) {
	must(0, site.App.InLeague(t.Context(), id, func(o *app.Office) error {
		look(o.League)
		return nil
	}))
}

func playOutTheYear(t *testing.T, site *browsertest.Site, id string) {
	must(0, site.App.PlayLeague(t.Context(), id, app.Autoplay{By: office.Host, Reached: func(l *office.League) bool { return l.Year().Champion != nil }}))
}

func TestASoloPlayerReplaysASeasonFromAnEmptyInstall(t *testing.T) {
	site := browsertest.Start(t)
	events := filepath.Join(t.TempDir(), "season.zip")
	must(0, os.WriteFile(events, inventedSeason(1977), 0o600))
	b := site.Browser(t, 1280, 800)
	b.Go(site.SignInURL())
	b.Fits("replay-home")
	b.ClickText("a", "Replay a season")
	b.Choose("#system-field", "d20")
	b.Fits("replay-year")
	b.Upload("#retrosheet-field", events)
	b.WaitText(".replay-clubs h2", "AL West")
	b.Fits("replay-club")
	b.ClickText("button", "Whalers")
	b.WaitText("main", "Monday, April 11, 1977")
	id := path.Base(b.URL())

	b.Click("#next-game")
	if lineup := offered(b); !inOrder(lineup, inventedLast[:9]...) {
		t.Errorf("opening day's lineup is\n%s", lineup)
	}
	inLeague(t, site, id, func(l *office.League) {
		if games := l.Year().Fixtures; len(games) != 12 || games[0].Result == nil || games[2].Result != nil || must(l.Player("Ned Arden")).Team.ID != "SEA" {
			t.Errorf("on opening day the games are %v, and Arden is with %s", games, must(l.Player("Ned Arden")).Team)
		}
	})
	b.Click("#go")
	b.Wait(".card.face")
	b.Go(b.URL() + "?tab=game")
	b.ClickText("button", "rest of the game")
	b.ClickText("button", "Finish")
	b.ClickText("#final a", "Back to the season")
	b.WaitText("main", "Tuesday, April 12, 1977")
	b.Wait("#next-game")
	must(0, site.App.PlayLeague(t.Context(), id, app.Autoplay{By: office.Host, Reached: func(l *office.League) bool { return l.Year().Next().Day == 3 }}))
	b.Go("/leagues/" + id)
	b.WaitText(".minutes", "Ned Arden goes from Dunmore Miners to Alder Bay Whalers")
	b.WaitText(".standings-brief th", "Real")
	b.Fits("replay-today")
	b.Click("#next-game")
	if lineup := offered(b); !inOrder(lineup, "Arden", "Hale", "Lathrop") {
		t.Errorf("the fourth day's lineup is\n%s", lineup)
	}
	b.Click("#to-league")
	b.ClickText("button", "Abandon the game")
	b.WaitText("button", "This game")

	playOutTheYear(t, site, id)
	site.Restart()
	b.Go("/leagues/" + id + "/reports/real")
	b.WaitText("th", "Real AVG")
	b.Fits("replay-real")
	b.Go("/leagues/" + id + "/playoffs")
	b.WaitText("main", "League Championship Series")

	b.Go("/new?rules=d20")
	b.Choose("#away-cards-field", must(site.App.CardSets(t.Context()))[2].Ref)
	b.Choose("#away-field", "SEA")
	b.Until(`document.querySelector("#cards-field").value + document.querySelector("#home-field").value === "invented-d20"`)
	b.Fits("replay-years")
	b.Click("#start")
	b.WaitText(".lineup-card", "the lineup")
	b.WaitText("h1", "1977 Dunmore Miners")
}

func TestDownloadedYearsAreReplayedOrSetAgainstEachOther(t *testing.T) {
	files := http.NewServeMux()
	for _, year := range []int{1977, 1985} {
		files.HandleFunc("/"+playbyplay.ZipName(year), func(w http.ResponseWriter, _ *http.Request) { _, _ = w.Write(inventedSeason(year)) })
	}
	server := httptest.NewServer(files)
	defer server.Close()
	site := browsertest.Start(t, web.Downloading(playbyplay.Library{Address: server.URL, Cache: t.TempDir()}))
	v := host(t, site)
	download := func(year string) answer {
		return v.upload("/replay", "other", "none", nil, "year", year, "system", "d20")
	}
	download("").is(refused, "give a year from 1901")
	download("1978").is(refused, "no such season", `value="1978"`)
	v.upload("/replay", "retrosheet", "lahman.zip", inventedLahman()).is(refused, "lahman.zip has no event files")
	early, late := download("1977").is(http.StatusOK, "AL East").path(), download("1985").is(http.StatusOK, "1985 AL").path()
	v.get("/replay").is(http.StatusOK, early, late)
	v.post(late, "club", "XXX").is(refused, "XXX")
	league := v.post(late, "club", "SEA").is(http.StatusOK, "1985 Dunmore Miners", "Use the real lineups").path()
	v.post(league+"/replay/lineups", "real", "yes").is(http.StatusOK, "Stop using the real lineups")

	game := v.post("/new", "rules", "d20", "cards", path.Base(late), "away-cards", path.Base(early), "away", "BOS", "home", "BOS").is(http.StatusOK).path()
	site.Restart()
	must(0, site.App.Look(t.Context(), path.Base(game), func(at *table.Table) error {
		teams := at.View().Setup().Teams
		if teams[0].Name != "1977 Alder Bay Whalers" || teams[1].Name != "1985 Alder Bay Whalers" {
			t.Errorf("%s are at %s", teams[0].Name, teams[1].Name)
		}
		for side, ref := range []string{early, late} {
			played := teams[side].Roster[0].Card
			if printed := must(site.App.Cards(t.Context(), path.Base(ref))).Cards; !slices.ContainsFunc(printed, func(c *card.Card) bool { return c.Name == played.Name && c.Real == played.Real }) {
				t.Errorf("%s is not of %s", played.Name, ref)
			}
		}
		return nil
	}))
}

// Choosing the zip counts as two clicks: one opens the browser's dialog, and one picks the file.
func TestTheYankeesOpeningDayOf1977IsFiveClicksFromHome(t *testing.T) {
	data := os.Getenv("GROUNDRULES_TESTDATA")
	if data == "" {
		t.Skip("GROUNDRULES_TESTDATA is not set")
	}
	site := browsertest.Start(t)
	b := site.Browser(t, 1280, 800)
	b.Go(site.SignInURL())
	clicks := 0
	click := func(selector, text string) {
		b.ClickText(selector, text)
		clicks++
	}
	click("a", "Replay a season")
	b.Upload("#retrosheet-field", filepath.Join(data, "retrosheet", playbyplay.ZipName(1977)))
	clicks += 2
	for began := time.Now(); len(must(site.App.CardSets(t.Context()))) == 2 && time.Since(began) < 5*time.Minute; {
		time.Sleep(time.Second) // making the cards may outlast the browser's patience
	}
	click("button", "Yankees")
	b.WaitText("main", "Thursday, April 7, 1977")
	id := path.Base(b.URL())
	click("button", "Play my next game")
	lineup := offered(b)
	if !inOrder(lineup, "Rivers", "Munson", "Jackson", "Dent", "Hunter") || !strings.Contains(b.Text("main"), "Brewers") || clicks > 5 {
		t.Errorf("after %d clicks the lineup is\n%s", clicks, lineup)
	}

	b.Click("#to-league")
	b.ClickText("button", "Abandon the game")
	b.WaitText("button", "This game")
	playOutTheYear(t, site, id)
	inLeague(t, site, id, func(l *office.League) { checkAgainstTheRealSeason(t, l) })
}

// realStarts counts the lineups that had a real one, and the men who started as they really did.
func realStarts(y *office.Year) (starts, pitchers, batters int) {
	for _, f := range y.Fixtures {
		for side, team := range f.Teams {
			was := f.RealLineup(team)
			if was == nil {
				continue
			}
			starts++
			for _, line := range f.Result.Sheets[side].Lines {
				if line.Pitching.GS > 0 && string(line.Player) == was.Pitcher {
					pitchers++
				}
				if line.Started && line.Slot > 0 && line.Position != baseball.Pitcher && string(line.Player) == was.Order[line.Slot-1].Player {
					batters++
				}
			}
		}
	}
	return starts, pitchers, batters
}

func checkAgainstTheRealSeason(t *testing.T, l *office.League) {
	y, moves := l.Year(), 0
	starts, pitchers, batters := realStarts(y)
	for _, e := range l.Ledger {
		if _, moved := e.Act.(*office.RealTransfer); moved {
			moves++
		}
	}
	places := 0
	for _, g := range y.Cards.Schedule.Games {
		for _, spot := range slices.Concat(g.Lineups[0].Order[:], g.Lineups[1].Order[:]) {
			if spot.Position != baseball.Pitcher {
				places++
			}
		}
	}
	t.Logf("%d lineups: %d real starting pitchers, %d of %d real batters in their places; %d moves", starts, pitchers, batters, places, moves)
	if starts != 2*len(y.Cards.Schedule.Games) || moves != len(y.Cards.Schedule.Transfers) || len(y.Rounds) != 2 || len(l.Snags) > 0 {
		t.Errorf("there were %d lineups, %d moves and %d rounds: %v", starts, moves, len(y.Rounds), l.Snags)
	}
	if 100*pitchers < 85*starts || 100*batters < 85*places {
		t.Error("fewer than 85% of the real starters started")
	}
}
