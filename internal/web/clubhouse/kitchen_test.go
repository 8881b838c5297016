package clubhouse_test

import (
	"fmt"
	"html"
	"net/http"
	"net/url"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"groundrules/internal/app"
	"groundrules/internal/baseball"
	"groundrules/internal/browsertest"
	"groundrules/internal/card"
	"groundrules/internal/dice"
	"groundrules/internal/game"
	"groundrules/internal/office"
	"groundrules/internal/table"
)

var _ = gameSample("/next", func(c *club) {
	c.openSeries(2)
	c.force(&office.Consent{Fixture: 1, Team: c.teams[1]})
	var at app.Started
	c.in(func(o *app.Office) {
		at = must(o.SitDown(app.NewLeagueGame{Fixture: 1, By: o.League.Teams[0].Manager, Dugouts: [2]app.Dugout{app.Myself, app.Myself}}))
	})
	s := seat{client: &client{club: c}, game: at.ID}
	must(0, c.App.Act(c.t.Context(), at.ID, at.Token, table.Action{Do: table.HandOver, Span: "game", Number: see(s, (*table.Table).Number)}))
	must(0, c.App.Act(c.t.Context(), at.ID, at.Token, table.Action{Do: table.Finish, Number: see(s, (*table.Table).Number)}))
})

func TestHoldingBothSidesIsNoLicenceToHandOverTheOther(t *testing.T) {
	c := newClub(t, "advanced", []int{2})
	holder, other := c.manager(0), c.manager(1)
	c.openSeries(1)
	holder.post("/games/1/table", "away", "me", "home", "me").is(http.StatusOK)
	handOver := func(v *client, side string) answer {
		s := v.seatAt(1, nil)
		fields := url.Values{"do": {string(table.HandOver)}, "span": {"game"}, "side": {side}, "number": {fmt.Sprint(see(s, (*table.Table).Number))}}
		request := must(http.NewRequest(http.MethodPost, c.URL+"/games/"+s.game, strings.NewReader(fields.Encode())))
		request.Header.Set("Content-Type", "application/x-www-form-urlencoded")
		return v.send(request)
	}
	for _, side := range []string{"", "home"} {
		handOver(holder, side).is(http.StatusUnprocessableEntity, "Only their own manager can hand")
	}
	handOver(holder, "away").is(http.StatusOK)
	handOver(other, "home").is(http.StatusOK)
}

// openSeries opens a season of one series, a game a day, at the second team's park.
func (c *club) openSeries(games int) {
	season := &office.OpenSeason{}
	for day := range games {
		season.Games = append(season.Games, office.Booking{Day: day, Teams: [2]office.TeamID(c.teams)})
	}
	c.force(season)
}

// seat is a client at a game's table, who answers by plain posts, as a browser with no scripts would.
type seat struct {
	*client
	game string
	dice dice.Source
}

func (v *client) seatAt(f office.FixtureID, d dice.Source) seat {
	return seat{v, path.Base(v.post(fmt.Sprint("/games/", f, "/seat")).is(http.StatusOK).Request.URL.Path), d}
}

func see[T any](s seat, at func(*table.Table) T) (seen T) {
	must(0, s.App.Look(s.t.Context(), s.game, func(t *table.Table) error {
		seen = at(t)
		return nil
	}))
	return seen
}

func (s seat) question() game.Question {
	return see(s, func(t *table.Table) game.Question { q, _, _ := t.Open(); return q })
}

// says reports whether the table took an answer.
func (s seat) says(fields url.Values) bool {
	fields.Set("number", strconv.Itoa(see(s, (*table.Table).Number)))
	direct := *s.http
	direct.CheckRedirect = func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }
	response := must(direct.PostForm(s.URL+"/games/"+s.game, fields))
	must(0, response.Body.Close())
	return response.StatusCode == http.StatusSeeOther
}

func (s seat) rolls(faces ...int) bool {
	return s.says(url.Values{"do": {"dice"}, "face": {strings.Trim(fmt.Sprint(faces), "[]")}})
}

var redButton = regexp.MustCompile(`id="go"[^>]* name="(\w+)" value="([^"]*)"`)

// goesOn rolls whatever dice are wanted, or else presses the red button.
func (s seat) goesOn() {
	s.t.Helper()
	q := s.question()
	if see(s, (*table.Table).BetweenPitches) {
		q = game.Question{Kind: game.RollDice, Dice: dice.ThreeD6}
	}
	if q.Kind == game.RollDice {
		var faces []int
		for _, face := range s.dice.Throw(q.Dice) {
			if face > 0 {
				faces = append(faces, int(face))
			}
		}
		if s.rolls(faces...) {
			return
		}
	}
	page := s.send(must(http.NewRequest(http.MethodGet, s.URL+"/games/"+s.game, nil)))
	if m := redButton.FindStringSubmatch(page.raw); m == nil || !s.says(url.Values{m[1]: {html.UnescapeString(m[2])}}) {
		s.t.Fatalf("the game can't go on from %+v by %q", q, m)
	}
}

// injuryRoll is the white die and the total that hurt the batter, if his card has such a cell.
func injuryRoll(t *table.Table) []int {
	if !t.BetweenPitches() {
		return nil
	}
	v := t.View()
	for column, cells := range v.Card(v.State().Batter()).Batting.Against[v.Card(v.State().Pitcher()).Throws] {
		if row := slices.IndexFunc(cells[:], func(c card.Cell) bool { return c.Marks&card.Injury != 0 }); row >= 0 {
			return []int{column + 1, row + 2}
		}
	}
	return nil
}

// hurtsAVisitor plays until a visiting batter after the first inning rolls his worst injury, and gives his surname.
func (s seat) hurtsAVisitor(spared *card.Card) string {
	for ; !see(s, (*table.Table).Over); s.goesOn() {
		roll, state := see(s, injuryRoll), see(s, func(t *table.Table) game.State { return *t.View().State() })
		if roll == nil || state.Batting != baseball.Away || state.Inning == 1 {
			continue
		}
		if batter := see(s, func(t *table.Table) *card.Card { return t.View().Card(state.Batter()) }); batter.ID != spared.ID && s.rolls(roll...) {
			for taken := true; taken && s.question().Dice == dice.D20 && !see(s, (*table.Table).AtPrePitch); {
				taken = s.rolls(20)
			}
			return batter.Surname
		}
	}
	return ""
}

// absentees is the lineup's line of those who are out, not rested or near a limit.
func absentees(b *browsertest.Browser, heading string) string {
	return browsertest.Eval[string](b, fmt.Sprintf(`[...document.querySelectorAll("#absentees summary")].map(e => e.innerText).find(s => s.startsWith(%q)) ?? ""`, heading))
}

func showsAbsent(t *testing.T, b *browsertest.Browser, heading string, surnames ...string) {
	t.Helper()
	for _, name := range surnames {
		if shown := absentees(b, heading); name == "" || !strings.Contains(shown, name) {
			t.Errorf("%q should be under %s, and the lineup has %q", name, heading, shown)
		}
	}
}

func (c *club) standingsShow(b *browsertest.Browser, wins [2]int) {
	c.in(func(o *app.Office) {
		for side, team := range o.League.Teams {
			row := browsertest.Eval[string](b, fmt.Sprintf(`[...document.querySelectorAll(".standings tbody tr")]
				.map(r => [...r.cells].map(c => c.textContent.trim()).join(" ")).find(s => s.includes(%q))`, team.Name))
			if want := fmt.Sprint(" ", wins[side], " ", wins[1-side], " "); !strings.Contains(row, want) {
				c.t.Errorf("the series went %v, and the standings have %q", wins, row)
			}
		}
	})
}

func TestASeriesAtTheKitchenTable(t *testing.T) {
	c := newClub(t, "cbml", []int{2})
	pat := c.manager(0)
	c.manager(1)
	c.openSeries(3)
	var regular *office.Player
	c.in(func(o *app.Office) {
		for _, team := range o.League.Teams {
			must(0, o.Desk.SetRoster(team, team.Next()))
		}
		regular = slices.MaxFunc(o.League.Teams[0].Roster, func(a, b *office.Player) int { return a.Card.Real.Batting.AB - b.Card.Real.Batting.AB })
	})
	nearlyUsed := office.Balance{Player: regular.ID, Games: 1}
	nearlyUsed.Batting.AB = int16((regular.Card.Real.Batting.AB*110*96+8100)/16200 - 11)
	nearlyUsed.Batting.PA = nearlyUsed.Batting.AB
	c.force(&office.OpeningBalances{Players: []office.Balance{nearlyUsed}})

	phone := pat.browser()
	phone.Resize(390, 844)
	phone.ClickText("a", "Play it")
	phone.Choose("[name=home]", string(app.Myself))
	phone.ClickText("label", "Real dice")
	phone.ClickText("button", "Play ball")

	tap := func(selector string) {
		before := browsertest.Eval[int](phone, `+document.querySelector("#play").dataset.number`)
		phone.Click(selector)
		phone.Until(fmt.Sprintf(`document.querySelector("#play").dataset.number > %d && !document.querySelector("form.htmx-request")`, before))
	}
	var wins [2]int
	var hurt string
	var starters []string
	realDice := dice.NewSeeded(4, 0)
	for number := range office.FixtureID(3) {
		phone.WaitText("#prompt", "weather")
		tap("#pad button:nth-child(10)")
		phone.Wait(".lineup-card")
		if shown := absentees(phone, ""); number == 0 && shown != "" {
			t.Errorf("before game one the lineup has %q", shown)
		}
		if number == 2 {
			phone.Shot("kitchen-lineup")
			showsAbsent(t, phone, "Out", hurt)
			showsAbsent(t, phone, "Not rested", starters...)
			showsAbsent(t, phone, "Near a limit", regular.Card.Surname)
		} else { // the computer's lineup would spare him
			dh := browsertest.Eval[int](phone, `[...document.querySelectorAll("[data-swaps=position]")].findIndex(e => e.value == "dh")`)
			phone.Choose(fmt.Sprintf("[name=batter%d]", dh), browsertest.Eval[string](phone,
				fmt.Sprintf(`[...document.querySelector("[name=batter0]").options].find(o => o.text.startsWith(%q)).value`, regular.Name)))
		}
		s := pat.seatAt(number+1, realDice)
		for phone.Has(".lineup-card") {
			tap("#go")
		}
		phone.Click(".white-die:nth-child(3)")
		phone.Shot("kitchen-dice")
		tap("#pad .red button:nth-child(6)")

		if number == 1 {
			hurt = s.hurtsAVisitor(regular.Card)
		}
		for !see(s, (*table.Table).Over) {
			s.goesOn()
		}
		phone.Wait("#final")
		runs := browsertest.Eval[[2]int](phone, `[...document.querySelectorAll("#score .runs")].map(e => +e.innerText)`)
		wins[slices.Index(runs[:], max(runs[0], runs[1]))]++
		c.in(func(o *app.Office) {
			lines := must(o.League.Fixture(number + 1)).Result.Sheets[0].Lines
			starter := lines[slices.IndexFunc(lines, func(l office.Line) bool { return l.Pitching.GS > 0 })]
			starters = append(starters, must(o.League.Player(starter.Player)).Card.Surname)
		})
		if number == 0 {
			phone.Shot("kitchen-final")
		}
		if number < 2 {
			phone.ClickText("#next-game", fmt.Sprint("Play game ", number+2))
		}
	}
	phone.Click("#standings")
	phone.Wait(".standings")
	c.standingsShow(phone, wins)
}

func TestTheComputerPlaysBetweenPeopleOnlyIfBothAgree(t *testing.T) {
	c := newClub(t, "advanced", []int{2})
	first, second := c.manager(0), c.manager(1)
	c.openSeries(3)
	played := func(want int) {
		t.Helper()
		c.in(func(o *app.Office) {
			if got := o.League.Teams[0].GamesPlayed(); got != want {
				t.Fatalf("%d games have been played, not %d", got, want)
			}
		})
	}
	first.post("/games/1/table", "away", "me", "home", "computer").is(http.StatusUnprocessableEntity, "until their manager agrees")
	first.post("/games/1/computer", "what", "series").is(http.StatusOK, "agree too")
	first.post("/games/1/computer", "what", "series").is(http.StatusOK, "agree too")
	played(0)
	second.get("/").is(http.StatusOK, "have agreed to let the computer play")
	second.post("/games/1/computer", "what", "game").is(http.StatusOK, "The computer has played")
	played(1)
	first.post("/games/2/computer", "what", "withdraw").is(http.StatusOK, "no longer leave")
	second.post("/games/2/computer", "what", "game").is(http.StatusOK, "agree too")
	played(1)
	first.post("/games/2/computer", "what", "series").is(http.StatusOK, "The computer has played", "agree too")
	played(2)
	c.commissioner().post("/games/3/computer", "what", "game").is(http.StatusOK, "The computer has played").lacks("stand-in cards")
	played(3)
}
