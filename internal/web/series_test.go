package web_test

import (
	"bytes"
	"encoding/csv"
	"fmt"
	"net/http"
	"net/url"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"groundrules/internal/baseball"
	"groundrules/internal/browsertest"
	"groundrules/internal/card"
	"groundrules/internal/cardlist"
	"groundrules/internal/cardmaker"
	"groundrules/internal/game"
	"groundrules/internal/sheet"
	"groundrules/internal/table"
)

// collection is a list of the invented league's cards, with those of some clubs marked as owned.
func collection(system card.System, clubs ...int) (list []byte, owned map[string]bool) {
	set, owned := cardmaker.Invented(system), map[string]bool{}
	for _, club := range clubs {
		for _, member := range set.Clubs[club].Roster {
			owned[member.Card.ID] = true
		}
	}
	exported := bytes.TrimPrefix(must(cardlist.Export(set, sheet.CSV)), []byte("\ufeff"))
	rows := must(csv.NewReader(bytes.NewReader(exported)).ReadAll())
	id, kind := slices.Index(rows[0], "ID"), slices.Index(rows[0], "Row kind")
	rows = slices.DeleteFunc(rows, func(row []string) bool { return row[kind] != "" && row[kind] != "Row kind" })
	for i, row := range rows {
		rows[i] = append(row, map[bool]string{true: "x"}[owned[row[id]]])
	}
	rows[0][len(rows[0])-1] = "Owned?"
	for i := 0; system == card.ThreeD6 && i < len(rows); i++ {
		rows[i] = append(rows[i], map[bool]string{true: "Points", false: "100"}[i == 0])
	}
	var text bytes.Buffer
	must(0, csv.NewWriter(&text).WriteAll(rows))
	return text.Bytes(), owned
}

// startersOf are the names of a game's starting pitchers, and its rosters, each by team.
func startersOf(t *testing.T, site *browsertest.Site, id string) (starters map[string]string, rosters map[string][]game.Entrant) {
	starters, rosters = map[string]string{}, map[string][]game.Entrant{}
	must(0, site.App.Look(t.Context(), id, func(g *table.Table) error {
		setup := g.View().Setup()
		for _, team := range setup.Teams {
			rosters[team.Name] = slices.Clone(team.Roster)
		}
		_, events, err := g.Book()
		for _, e := range events {
			if e.Kind == baseball.Started && e.Position == baseball.Pitcher {
				starters[setup.Teams[e.Player.Side()].Name] = g.View().Card(e.Player).Name
			}
		}
		return err
	}))
	return starters, rosters
}

// carriedOver checks that each of one game's starters comes to the next owing rest, and does not start it.
func carriedOver(t *testing.T, site *browsertest.Site, first, second string, owed func(game.Rest) bool) {
	t.Helper()
	before, _ := startersOf(t, site, first)
	after, rosters := startersOf(t, site, second)
	if len(before) != 2 || len(after) != 2 {
		t.Fatalf("the starters are %v and %v", before, after)
	}
	for team, name := range before {
		e := rosters[team][slices.IndexFunc(rosters[team], func(e game.Entrant) bool { return e.Card.Name == name })]
		if room, _ := e.Room(game.Starting); after[team] == name || room > 0 || !e.Rest.LastStarted || !owed(e.Rest) {
			t.Errorf("after %s started for %s, %s did, and he came with %+v", name, team, after[team], e.Rest)
		}
	}
}

func TestTwoFriendsBuildTeamsOfTheirOwnCardsAndPlayASeries(t *testing.T) {
	site := browsertest.Start(t)
	ann, bob := site.Browser(t, 1280, 800), site.Browser(t, 1280, 800)
	ann.Go(site.SignInURL())
	ann.Click("#series-offer")
	ann.Wait("#start")
	ann.Reads("series-lobby")
	ann.Click("#start")
	bob.Go(ann.Text("#invitation"))
	ann.Reads("series-invite")
	bob.Click("#accept")
	ann.WaitText("#other-team", "Your friend is here")

	for i, b := range []*browsertest.Browser{ann, bob} {
		list, owned := collection(card.D20, 2*i, 2*i+1)
		file := filepath.Join(t.TempDir(), "binder.csv")
		must(0, os.WriteFile(file, list, 0o600))
		b.Click("#import-cards")
		b.WaitText("#import", "4 MB")
		b.Upload("#lists-field", file)
		b.Click("#preview")
		b.WaitText("#read", "Left out as not owned")
		if i == 1 {
			b.Reads("series-import")
		}
		b.ClickText("#add", fmt.Sprintf("Add %d cards", len(owned)))
		b.Choose("[name=plays]", "starters")
		b.Until(`[...document.querySelectorAll("#pool .plays")].every(e => e.textContent.includes("SP"))`)
		cost := b.Text("#pool .cost")
		b.Click("#pool [name=add]")
		b.WaitText("#points", cost)
		b.WaitText(".needs", "You need 3 who can start, and have 1")
		b.Click("#fill")
		b.WaitText(".totals", "Ready to play")
		for _, id := range browsertest.Eval[[]string](b, `[...document.querySelectorAll("[name=has]")].map(e => e.value)`) {
			if !owned[id] {
				t.Errorf("%s is on the team, and is not owned", id)
			}
		}
		b.Type("#name-field", []string{"Herons", "Badgers"}[i])
		if i == 0 {
			b.Reads("series-builder")
			b.Click("#pool .look")
			b.Wait("#pool .card")
			b.Reads("series-card")
		}
		b.Click("#save-and-play")
		b.WaitText("#my-team", "Ready")
	}
	bob.Reads("series-ready")

	play := func(number int) (id string) {
		for _, b := range []*browsertest.Browser{ann, bob} {
			b.ClickText("#next-game", fmt.Sprint("game ", number))
			b.Click("#tab-game")
			b.ClickText("#drawer button", "For the rest of the game")
			b.Until(`!document.querySelector("#drawer")`)
		}
		bob.Click("#finish")
		id = path.Base(bob.URL())
		for _, b := range []*browsertest.Browser{ann, bob} {
			b.ClickText("#final a", "Back to the series")
			b.Wait("#series-score")
		}
		return id
	}
	first := play(1)
	ann.WaitText("#series-score", "lead the series, 1–0")
	ann.WaitText("#staffs", "Started game 1, and can't start again. Rest still owed: 3.")
	ann.Reads("series-standing")
	carriedOver(t, site, first, play(2), func(rest game.Rest) bool { return rest.Owed == 3 })
	bob.WaitText("#series-score", "Game 2")
}

var (
	invitationLink = regexp.MustCompile(`/series/\w+/join/\w+`)
	keyLink        = regexp.MustCompile(`/series/\w+/key/\w+`)
	onTheTeam      = regexp.MustCompile(`name="has" value="([^"]+)"`)
)

// pair starts a series, and has the friend accept.
func pair(ann, bob visitor, fields ...string) (series, invitation string) {
	page := ann.post("/series", fields...).is(http.StatusOK)
	invitation = invitationLink.FindString(page.text)
	bob.post(invitation).is(http.StatusOK, "Your team")
	return page.path(), invitation
}

// fielded has the computer build a team, and plays with it.
func (v visitor) fielded(series, name string) answer {
	form := url.Values{"do": {"play"}, "name": {name}}
	for _, id := range onTheTeam.FindAllStringSubmatch(v.post(series+"/builder", "do", "fill").is(http.StatusOK, "Ready to play").text, -1) {
		form.Add("has", id[1])
	}
	return v.send(http.MethodPost, series+"/builder", strings.NewReader(form.Encode()), "Content-Type", "application/x-www-form-urlencoded")
}

// leaveToTheComputer plays a game of a series out, and gives its ID and a way to act at it.
func leaveToTheComputer(t *testing.T, site *browsertest.Site, series string, number int, friends ...visitor) (id string, act func(friend int, a table.Action) error) {
	var tokens []string
	act = func(friend int, a table.Action) error {
		must(0, site.App.Look(t.Context(), id, func(g *table.Table) error { a.Number = g.Number(); return nil }))
		return site.App.Act(t.Context(), id, tokens[friend], a)
	}
	for i, v := range friends {
		seat := v.post(fmt.Sprint(series, "/games/", number)).is(http.StatusOK)
		id = path.Base(seat.path())
		tokens = append(tokens, must(seat.Request.Cookie("groundrules_seat_"+id)).Value)
		must(0, act(i, table.Action{Do: table.HandOver, Span: table.RestOfGame}))
	}
	must(0, act(0, table.Action{Do: table.Finish}))
	return id, act
}

func TestA3d6SeriesOutlastsARestartAndKeepsStrangersOut(t *testing.T) {
	site := browsertest.Start(t)
	ann, bob, eve := host(t, site), stranger(t, site.URL), stranger(t, site.URL)
	series, invitation := pair(ann, bob, "rules", "advanced", "best-of", "7", "dh", "on")
	list, _ := collection(card.ThreeD6, 0)

	eve.post("/series", "rules", "d20", "best-of", "3").is(http.StatusForbidden)
	eve.post(invitation).is(http.StatusUnprocessableEntity, "has been used")
	eve.post(series + "/key/MADEUP").is(http.StatusNotFound)
	eve.upload(series+"/cards", "lists", "mine.csv", list, "add", "yes").is(http.StatusForbidden, "Only the two")
	for _, page := range []string{"/builder", "/team", "/games/1", "/delete"} {
		eve.post(series+page).is(http.StatusForbidden, "Only the two")
	}
	eve.get(series).is(http.StatusOK, "still building").lacks("/key/")
	bob.post(series + "/delete").is(http.StatusUnprocessableEntity)
	bob.post(series+"/games/1").is(http.StatusUnprocessableEntity, "need a team")
	bob.upload("/cards/import", "lists", "mine.csv", list, "add", "yes").is(http.StatusForbidden)
	bob.send(http.MethodPost, series+"/cards", bytes.NewReader(make([]byte, 4<<20+1)), "Content-Type", "multipart/form-data; boundary=x", "Expect", "100-continue").
		is(http.StatusRequestEntityTooLarge, "4 MB")
	none, _ := collection(card.ThreeD6)
	bob.upload(series+"/cards", "lists", "mine.csv", none, "add", "yes").is(http.StatusUnprocessableEntity, "no card is marked as owned")

	bob.upload(series+"/cards", "lists", "mine.csv", list, "add", "yes").is(http.StatusOK, "My own cards")
	ann.get(series + "/builder").is(http.StatusOK).lacks("My own cards")
	if sets, leagues := must(site.App.CardSets(t.Context())), must(site.App.Leagues(t.Context())); len(sets) != 2 || len(leagues) != 0 {
		t.Errorf("the server has %v and %v", sets, leagues)
	}
	ann.upload(series+"/cards", "lists", "mine.csv", list, "add", "yes").is(http.StatusOK, "My own cards") // so both hold the same cards
	ann.fielded(series, "Herons").is(http.StatusOK, "Ready")
	bob.fielded(series, "herons").is(http.StatusUnprocessableEntity, "another name")
	bob.fielded(series, "<b>Badgers").is(http.StatusOK, "Both teams are ready").lacks("<b>Badgers")
	bob.post(series+"/games/2").is(http.StatusUnprocessableEntity, "not the next")

	first, act := leaveToTheComputer(t, site, series, 1, ann, bob)
	site.Restart()
	ann.client.CloseIdleConnections()
	bob.client.CloseIdleConnections()
	phone := stranger(t, site.URL)
	phone.post(keyLink.FindString(bob.get(series).text)).is(http.StatusOK, "Play game 2", "until game 5")
	second, _ := leaveToTheComputer(t, site, series, 2, ann, phone)
	carriedOver(t, site, first, second, func(rest game.Rest) bool { return rest.Idle == 0 && (rest.Owed > 0 || rest.LastOuts < 6) })
	if err := act(0, table.Action{Do: table.Undo}); err == nil || !strings.Contains(err.Error(), "next game has begun") {
		t.Errorf("undoing the end of game 1 gave %v", err)
	}
	ann.post(series+"/team", "team", "Herons").is(http.StatusUnprocessableEntity, "has begun")

	again, _ := pair(ann, bob, "rules", "super-advanced", "best-of", "3")
	bob.post(again+"/team", "team", "Herons").is(http.StatusNotFound)
	ann.post(again+"/team", "team", "Herons").is(http.StatusOK)
	bob.post(again+"/team", "team", "<b>Badgers").is(http.StatusOK, "Play game 1")
	ann.get(again+"/builder?team=Herons").is(http.StatusOK, "Ready to play")
	capped, _ := pair(ann, bob, "rules", "advanced", "best-of", "3", "cap", "1000")
	ann.post(capped+"/team", "team", "Herons").is(http.StatusUnprocessableEntity, "You may spend 1000 points")
	ann.post(capped+"/team", "delete", "Herons").is(http.StatusOK).lacks("Herons")
	ann.post(capped+"/delete").is(http.StatusOK, "Herons v. ").lacks(capped)
}

func TestASavedTeamIsHeldToEachSeriesCapAndEveryRulebookCanBePlayed(t *testing.T) {
	site := browsertest.Start(t)
	ann, bob := host(t, site), stranger(t, site.URL)
	for _, book := range must(site.App.Rulebooks(t.Context())) {
		series, _ := pair(ann, bob, "rules", book.Ref, "best-of", "1")
		ann.fielded(series, "Herons").is(http.StatusOK)
		bob.fielded(series, "Badgers").is(http.StatusOK)
		leaveToTheComputer(t, site, series, 1, ann, bob)
		bob.get(series).is(http.StatusOK, "win the series, 1–0")
	}
	series, _ := pair(ann, bob, "rules", "d20", "best-of", "1", "cap", "900")
	bob.post(series+"/team", "team", "Badgers").is(http.StatusUnprocessableEntity, "You may spend 900 points")
	ann.post("/series", "rules", "d20", "best-of", "4").is(http.StatusUnprocessableEntity, "1, 3, 5 or 7")
}

func TestAnInjuryCarriesOverToTheNextGameOfASeries(t *testing.T) {
	site := browsertest.Start(t)
	ann, bob := host(t, site), stranger(t, site.URL)
	brittle := must(site.App.SaveRulebook(t.Context(), "", `version: 1
name: Brittle
extends: advanced
clauses:
  - id: B-1
    set: {injury.chart: {roll: d20, then: {1-20: 3}}}
    hooks: [{at: after_play, when: "inning == 1 && pitcher.batters_faced == 2", injure: pitcher}]
`))
	series, _ := pair(ann, bob, "rules", brittle.Ref, "best-of", "3", "dh", "on")
	ann.fielded(series, "Herons").is(http.StatusOK)
	bob.fielded(series, "Badgers").is(http.StatusOK)
	first, _ := leaveToTheComputer(t, site, series, 1, ann, bob)
	second, _ := leaveToTheComputer(t, site, series, 2, ann, bob)
	hurt, _ := startersOf(t, site, first)
	_, rosters := startersOf(t, site, second)
	for _, team := range []string{"Herons", "Badgers"} {
		if !slices.ContainsFunc(rosters[team], func(e game.Entrant) bool { return e.Card.Name == hurt[team] && e.CannotPitch != "" }) {
			t.Errorf("%q of the %s was hurt in game 1, and is fit for game 2", hurt[team], team)
		}
	}
}
