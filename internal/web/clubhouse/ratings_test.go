package clubhouse_test

import (
	"fmt"
	"net/http"
	"net/url"
	"path"
	"strings"
	"testing"

	"groundrules/internal/app"
	"groundrules/internal/baseball"
	"groundrules/internal/browsertest"
	"groundrules/internal/card"
	"groundrules/internal/game"
	"groundrules/internal/office"
	"groundrules/internal/table"
)

func ownCards(_ *club, n *app.NewLeague) { n.OwnCards = true }

var _ = []sample{
	newSample(sample{route: "/ratings", change: ownCards, prepare: func(c *club) (string, []string) {
		return "/ratings", []string{"team", string(c.teams[0]), string(c.leadoffMan()) + " running", "1-9"}
	}}),
	newSample(sample{route: "/ratings/paste", change: ownCards, prepare: func(c *club) (string, []string) {
		return "/ratings/paste", []string{"rows", "Player,Running\n" + string(c.leadoffMan()) + ",9"}
	}}),
}

func (c *club) cardOf(id office.PlayerID) (found *card.Card) {
	c.in(func(o *app.Office) { found = must(o.League.Player(id)).Card })
	return found
}

func TestStartingALeagueWithItsOwnCards(t *testing.T) {
	site := browsertest.Start(t)
	host := site.Browser(t, 1280, 900)
	host.Go(site.SignInURL())
	host.Go("/leagues/new")
	host.Type("[name=name]", "Shoebox")
	host.Type("[name=count]", "2")
	host.ClickText("label", "We have our own cards")
	host.Fits("own-wizard")
	host.ClickText("button", "Next")
	host.Click("#found")
	host.WaitText(".league-name", "Shoebox")
	c := &club{Site: site, t: t, id: path.Base(host.URL())}
	man := c.leadoffMan()
	name := c.cardOf(man).Name

	host.ClickText(".league-head a", "Teams")
	host.ClickText("a", "Printed ratings")
	paste := func(rows string) {
		host.Wait("[name=rows]")
		browsertest.Eval[string](host, fmt.Sprintf(`document.querySelector("[name=rows]").value = %q`, rows))
		host.Click("#paste")
	}
	paste("Player\tRun\nNobody Much\t12\n" + name + "\t1-40")
	host.WaitText("#refusal", "Nobody Much")
	host.WaitText("#refusal", "outside 1 to 20")
	paste("Player\tFielding\tRun\n" + name + "\tc-1(-3)e2,T-4(pb-1) ss-2e18\t1-9")
	host.WaitText("#news", "Printed ratings replace ours for "+name)
	if shown := browsertest.Eval[string](host, fmt.Sprintf(`document.querySelector("[name='%s running']").value`, man)); shown != "1-9" {
		t.Errorf("the grid has his running as %q", shown)
	}
	host.Type(fmt.Sprintf("[name='%s bunting']", man), "a")
	host.Fits("own-ratings")
	host.Click("#save-ratings")
	host.Until(fmt.Sprintf(`document.querySelector("[name='%s bunting']")?.defaultValue == "A"`, man))
	if got := c.cardOf(man); got.Ratings[card.Running] != 9 || got.Ratings[card.Bunting] != 1 || got.Ratings[card.ErrorAt(baseball.Shortstop)] != 18 || !got.Plays(baseball.Shortstop) {
		t.Errorf("his card has %v", got.RatingEntries(card.ThreeD6))
	}
}

func TestPastedRatingsAreReadAsPeopleSaveThem(t *testing.T) {
	c := newClub(t, "advanced", []int{2}, ownCards)
	manager, other, man := c.manager(0), c.manager(1), c.leadoffMan()
	first, last, _ := strings.Cut(c.cardOf(man).Name, " ")
	rows := fmt.Sprintf("Our cards\n\nNAME;speed;Steal;POW\n\"%s, %s\";14-Jan;*2-6/11 (19-14);w\n", strings.ToUpper(last), first)
	before := c.state()
	c.stranger().post("/ratings/paste", "rows", rows).is(http.StatusForbidden)
	other.post("/ratings/paste", "rows", rows).is(http.StatusForbidden)
	manager.post("/ratings", "_page", "/ratings", "team", string(c.teams[0]), string(man)+" fielding", "ss-9e1").is(http.StatusUnprocessableEntity, "Nothing was changed")
	if c.state() != before {
		t.Fatal("a refused rating was entered")
	}
	manager.post("/ratings/paste", "rows", rows).is(http.StatusOK)
	if r := c.cardOf(man).Ratings; r[card.Running] != 14 || r[card.StealFirst] != 19 || r[card.WeakVsLeft] != 1 {
		t.Errorf("his card has %v", c.cardOf(man).RatingEntries(card.ThreeD6))
	}
	all := other.get("/ratings/csv").is(http.StatusOK, "1-14").raw
	other.post("/ratings/paste", "rows", all).is(http.StatusUnprocessableEntity, "no new ratings")
}

func TestARatingGivenAtTheTableIsNotAskedAgain(t *testing.T) {
	c := newClub(t, "advanced", []int{2}, ownCards)
	manager := c.manager(0)
	c.openSeries(2)
	// asks begins game 1 and gives the first rating that it wants, with the card that it is wanted of.
	asks := func() (seat, game.Question, string) {
		manager.post("/games/1/table", "away", "me", "home", "me", "roll", "cards").is(http.StatusOK)
		s := manager.seatAt(1, nil)
		for s.question().Kind != game.GiveRating {
			if !s.says(url.Values{"do": {"lineup"}}) && !s.says(url.Values{"do": {"reading"}, "text": {"GB(ss)X"}}) && !s.rolls() {
				t.Fatalf("the game can't go on from %+v", s.question())
			}
		}
		return s, s.question(), see(s, func(t *table.Table) string { q, _, _ := t.Open(); return t.View().Card(q.Player).ID })
	}
	s, q, who := asks()
	answer := "2"
	if keys := table.PadFor(q.Rating).Keys; keys != nil {
		answer = keys[len(keys)-1]
	}
	if !s.says(url.Values{"do": {"rating"}, "text": {answer}}) {
		t.Fatalf("%q was not taken for %s", answer, q.Rating.Name())
	}
	given := see(s, (*table.Table).Told)[0].Value
	c.Restart()
	c.force(&office.Abandon{Fixture: 1})
	s, _, _ = asks()
	atTable := see(s, func(t *table.Table) int16 { return t.View().Card(q.Player).Ratings[q.Rating] })
	if inLeague := c.cardOf(office.PlayerID(who)).Ratings[q.Rating]; inLeague != given || atTable != given {
		t.Errorf("%s of %s was given as %d; the league has %d, and the next table %d", q.Rating.Name(), who, given, inLeague, atTable)
	}

	// Left to the computer, with nobody to ask, a game is played on our cards.
	if !s.says(url.Values{"do": {"hand_over"}, "span": {"game"}}) || !s.says(url.Values{"do": {"finish"}}) {
		t.Fatal("the computer did not finish the game")
	}
	manager.post("/games/2/computer").is(http.StatusOK)
	for _, page := range []string{"/games/1", "/games/2", "/", "/schedule", "/reports/schedule"} {
		manager.get(page).is(http.StatusOK, "stand-in cards")
	}
}

func TestAD20LeaguePlaysWithItsOwnCards(t *testing.T) {
	c := newClub(t, "d20", []int{2}, ownCards)
	manager, man := c.manager(0), c.leadoffMan()
	manager.post("/ratings/paste", "rows", "Player | On-base | Speed | Positions\n"+c.cardOf(man).Name+" | 11 | B (15) | SS+3").is(http.StatusOK)
	if got := c.cardOf(man); got.Ratings[card.OnBase] != 11 || got.Ratings[card.FieldingAt(baseball.Shortstop)] != 3 {
		t.Errorf("his card has %v", got.RatingEntries(card.D20))
	}
	manager.get("/ratings").is(http.StatusOK, "On-base", "Control")
	c.openSeries(2)
	manager.post("/games/1/table", "away", "me", "home", "me", "roll", "cards").is(http.StatusOK)
	s, asked := manager.seatAt(1, nil), map[string]int{}
	for answers := 0; !see(s, (*table.Table).Over); answers++ {
		q := s.question()
		if q.Kind == game.GiveRating {
			who := see(s, func(t *table.Table) string { return t.View().Card(q.Player).ID })
			what := who + "'s " + q.Rating.Name()
			if asked[what]++; asked[what] > 1 {
				t.Fatalf("%s was asked for twice", what)
			}
			if !s.says(url.Values{"do": {"rating"}, "text": {fmt.Sprint(c.cardOf(office.PlayerID(who)).Ratings[q.Rating])}}) {
				t.Fatalf("our own %s of %s was not taken", q.Rating.Name(), who)
			}
			continue
		}
		reading := "SO"
		if answers < 40 && answers%3 == 0 {
			reading = "HR"
		}
		if answers > 1000 || !s.says(url.Values{"do": {"lineup"}}) && !s.says(url.Values{"do": {"reading"}, "text": {reading}}) && !s.rolls() {
			t.Fatalf("the game can't go on from %+v", q)
		}
	}
	if len(asked) == 0 {
		t.Error("no printed rating was asked for")
	}
	manager.get("/games/1").is(http.StatusOK, "Played at the table")
	manager.post("/games/2/computer").is(http.StatusOK, "stand-in cards")
}
