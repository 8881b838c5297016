package tabletop_test

import (
	"bufio"
	"encoding/json"
	"fmt"
	"html"
	"io"
	"math/rand/v2"
	"net/http"
	"net/http/cookiejar"
	"net/url"
	"regexp"
	"slices"
	"strings"
	"testing"

	"groundrules/internal/app"
	"groundrules/internal/baseball"
	"groundrules/internal/browsertest"
	"groundrules/internal/table"
)

// visitor is a browser with no JavaScript.
type visitor struct {
	match
	client *http.Client
}

func (m match) spectator() visitor {
	jar, err := cookiejar.New(nil)
	must(m.t, err)
	return visitor{m, &http.Client{Jar: jar}}
}

func (m match) starter() visitor {
	v := m.spectator()
	v.post("/seat/"+m.Token, "")
	return v
}

func (m match) invitation() string {
	code, err := m.site.App.Invitation(m.t.Context(), m.ID, m.Token)
	must(m.t, err)
	return "/join/" + code
}

func (m match) guest() visitor {
	v := m.spectator()
	v.post(m.invitation(), "")
	return v
}

func (v visitor) read(response *http.Response, err error) (int, string) {
	v.t.Helper()
	must(v.t, err)
	body, err := io.ReadAll(response.Body)
	must(v.t, err)
	must(v.t, response.Body.Close())
	return response.StatusCode, html.UnescapeString(string(body))
}

func (v visitor) get(below string) string {
	v.t.Helper()
	status, page := v.read(v.client.Get(v.site.URL + v.path() + below))
	if status != http.StatusOK {
		v.t.Fatalf("%s has status %d", below, status)
	}
	return page
}

func (v visitor) post(below, form string) (int, string) {
	v.t.Helper()
	return v.read(v.client.Post(v.site.URL+v.path()+below, "application/x-www-form-urlencoded", strings.NewReader(form)))
}

func (v visitor) try(form string) (int, string) {
	v.t.Helper()
	return v.post("", fmt.Sprintf("number=%d&%s", v.number(), form))
}

var noticePattern = regexp.MustCompile(`<p class="notice bad">(.*?)</p>`)

func (v visitor) do(forms ...string) (page string) {
	v.t.Helper()
	for _, form := range forms {
		var status int
		if status, page = v.try(form); status != http.StatusOK {
			v.t.Fatalf("%s has status %d: %s", form, status, noticePattern.FindString(page))
		}
	}
	return page
}

func mustSay(t testing.TB, page string, texts ...string) {
	t.Helper()
	for _, text := range texts {
		if !strings.Contains(page, text) {
			t.Errorf("the page does not say %q", text)
		}
	}
}

const (
	swing  = "do=move&kind=swing"
	accept = "do=lineup"
)

// scorebookGame is at one screen, with the first batter up.
func scorebookGame(t testing.TB, n app.NewGame) visitor {
	n.Seating, n.Mode = app.OneScreen, table.Mode{Cards: table.Scorebook}
	v := startMatch(t, browsertest.Start(t), n).starter()
	v.do(accept, accept)
	return v
}

func (v visitor) enter(plays ...string) (page string) {
	v.t.Helper()
	for _, play := range plays {
		page = v.do("do=play&text=" + url.QueryEscape(play))
	}
	return page
}

func TestClauseCardsOnTheTable(t *testing.T) {
	t.Run("CBML-29", func(t *testing.T) {
		m := startMatch(t, browsertest.Start(t), app.NewGame{Rules: "cbml", Seating: app.Online})
		away, home := m.starter(), m.guest()
		away.do(accept)
		home.do(accept)
		names := look(m, func(t *table.Table) []string {
			v := t.View()
			return []string{"<h2>" + v.Card(v.State().Batter()).Name, "<h2>" + v.Card(v.State().Pitcher()).Name}
		})
		for _, v := range []visitor{away, home, m.spectator()} {
			page := v.get("")
			mustSay(t, page, names...)
			if cells := len(regexp.MustCompile(`<td [^>]*data-short`).FindAllString(page, -1)); cells != 66 {
				t.Errorf("%d cells are on view, and two cards have 66", cells)
			}
		}
	})
}

func TestClauseOffenceWaits(t *testing.T) {
	t.Run("DEF-03", func(t *testing.T) {
		m := startMatch(t, browsertest.Start(t), app.NewGame{Rules: "defence-and-injuries", Seating: app.Online})
		away, home := m.starter(), m.guest()
		away.do(accept)
		home.do(accept)
		status, page := away.try(swing)
		if status != http.StatusUnprocessableEntity || m.batters() > 0 || strings.Contains(page, `id="go"`) {
			t.Errorf("an early roll has status %d, and %d have batted", status, m.batters())
		}
		mustSay(t, page, "to get set in the field")
		home.do("do=move&kind=ready")
		mustSay(t, away.get(""), "Swing away")
		mustSay(t, away.do(swing), "card reads")
	})
}

func TestAStaleClickChangesNothingAndShowsTheTable(t *testing.T) {
	v := scorebookGame(t, app.NewGame{})
	click := fmt.Sprintf("number=%d&do=play&text=K", v.number())
	v.post("", click)
	status, page := v.post("", click)
	if status != http.StatusOK || v.state().Outs != 1 || noticePattern.MatchString(page) {
		t.Errorf("a doubled click has status %d and makes %d outs", status, v.state().Outs)
	}
	mustSay(t, page, "1 out")
}

func TestBadFormsAreRefusedWithAReason(t *testing.T) {
	v := scorebookGame(t, app.NewGame{})
	for form, why := range map[string]string{
		"do=play&text=6-4-3":                       "notice bad",
		"do=dice&face=three":                       "is not a number",
		"do=move&kind=relieve&player=999":          "is not a number",
		"do=move&kind=relieve&player=-3":           "notice bad",
		"do=injury&player=-1":                      "notice bad",
		"do=ruling&kind=win&player=-1":             "notice bad",
		"do=ruling&kind=hit&event=-7":              "notice bad",
		"do=lineup&pitcher=-1":                     "notice bad",
		"do=juggle":                                "cannot be done now",
		"do=chat&text=" + strings.Repeat("a", 600): "too long",
	} {
		before := v.number()
		status, page := v.try(form)
		if status != http.StatusUnprocessableEntity || !strings.Contains(page, why) || v.number() != before {
			t.Errorf("%.40s has status %d, and %q", form, status, noticePattern.FindString(page))
		}
	}
	if status, _ := v.spectator().try("do=play&text=K"); status != http.StatusUnprocessableEntity || v.batters() > 0 {
		t.Errorf("a spectator's play has status %d", status)
	}
}

func TestALinkPreviewDoesNotTakeTheSeat(t *testing.T) {
	m := startMatch(t, browsertest.Start(t), app.NewGame{Seating: app.Online})
	starter, invitation := m.starter(), m.invitation()
	mustSay(t, m.spectator().get(invitation), "Take the seat")
	starter.post(invitation, "")
	if m.invitation() != invitation {
		t.Fatal("the invitation was used by a look, or by the starter himself")
	}
	if page := m.spectator().get("?tab=game"); strings.Contains(page, invitation) || strings.Contains(page, m.Token) {
		t.Error("a spectator is shown the way to a seat")
	}
	m.guest()
	if status, _ := m.spectator().post(invitation, ""); status != http.StatusUnprocessableEntity {
		t.Errorf("a used invitation has status %d", status)
	}
}

func TestABarredMoveShowsItsReasonAndLinksToTheGamesOwnClause(t *testing.T) {
	v := scorebookGame(t, app.NewGame{Rules: "cbml"})
	bench := v.get("?tab=bench&side=home")
	link := regexp.MustCompile(`disabled.*?<p class="barred">.*?href="` + v.path() + `/rules#([\w-]+)"`).FindStringSubmatch(bench)
	if link == nil {
		t.Fatal("taking the starter out before his first pitch is not barred by a clause")
	}
	mustSay(t, v.get("/rules"), `id="`+link[1]+`"`)
}

func TestARefusedLineupIsKeptWithoutJavaScript(t *testing.T) {
	v := startMatch(t, browsertest.Start(t), app.NewGame{}).starter()
	offer := look(v.match, func(t *table.Table) *table.Lineup { return table.LineupOf(t.Offer(baseball.Away)) })
	form := fmt.Sprint(accept, "&pitcher=", offer.Pitcher)
	for slot, spot := range offer.Order {
		form += fmt.Sprintf("&batter%d=%d&position%[1]d=ss", slot, spot.Player)
	}
	status, page := v.try(form)
	if kept := strings.Count(page, "<option selected>ss<"); status != http.StatusUnprocessableEntity || kept != 9 {
		t.Errorf("nine shortstops have status %d, and %d are kept", status, kept)
	}
}

func TestAForcedSubstitutionTakesTheCardsPlace(t *testing.T) {
	v := scorebookGame(t, app.NewGame{DH: new(false)})
	v.enter("K", "K", "K", "K", "K", "K", "BB", "BB", "BB", "K", "K") // the pitcher is up
	v.do("act=" + url.QueryEscape(regexp.MustCompile(`value="(do=move&kind=pinch_hit&player[^"]*)"`).FindStringSubmatch(v.get("?tab=bench&side=away"))[1]))
	mustSay(t, v.enter("K"), "Who comes in for", "Bring in to pitch", `id="go"`)
}

func TestADoubleSwitchIsComposedOnTheBench(t *testing.T) {
	v := scorebookGame(t, app.NewGame{DH: new(false)})
	v.enter("K")
	bench := v.get("?tab=bench&side=home")
	first := func(title string) string {
		return regexp.MustCompile(title + `"><option id="[^"]*" value="(\d+)"`).FindStringSubmatch(bench)[1]
	}
	before := v.state().Lineups[baseball.Home]
	v.do("do=move&kind=relieve&side=home&position=lf&player=" + first("The new pitcher") + "&partner=" + first("The new fielder"))
	after := v.state().Lineups[baseball.Home]
	if got, want := after.SlotOf(after.Fielders[baseball.Pitcher]), before.SlotOf(before.Fielders[baseball.LeftFielder]); got != want {
		t.Errorf("the new pitcher bats in slot %d, not the left fielder's %d", got, want)
	}
}

func TestARulingChangesTheLineScoreAndGoesInTheHistory(t *testing.T) {
	v := scorebookGame(t, app.NewGame{})
	v.enter("E6")
	ruling := regexp.MustCompile(`value="([^"]*kind=hit[^"]*)"`).FindStringSubmatch(v.get("?tab=scorer"))
	mustSay(t, v.do("act="+url.QueryEscape(ruling[1])), `<td class="total">1</td><td class="total">0</td></tr><tr`)
	mustSay(t, v.get("?tab=talk"), "rules: ")
}

func TestStandInResultsAreShownOnlyWhileOurCardsAreReadAndAreMarked(t *testing.T) {
	v := scorebookGame(t, app.NewGame{Teams: [2]app.Team{{Name: "Owls", Names: bareNames}, {}}})
	if page := v.get("?tab=cards"); strings.Contains(page, `class="columns"`) {
		t.Error("a scorebook shows card results")
	}
	if marked := strings.Count(v.do("do=mode"), "Stand-in results"); marked != 1 {
		t.Errorf("%d cards are marked as stand-ins, and only the batter's is one", marked)
	}
}

func TestTheSeedIsShownOnlyAtTheEndWithAReceiptThatChecks(t *testing.T) {
	v := startMatch(t, browsertest.Start(t), app.NewGame{}).starter()
	mustSay(t, v.get("?tab=dice"), look(v.match, (*table.Table).Hash), "Secret until")
	v.do("do=hand_over&span=game", "do=finish")
	var receipt table.Receipt
	must(t, json.Unmarshal([]byte(v.get("/receipt")), &receipt))
	throws, err := receipt.Verify()
	must(t, err)
	mustSay(t, v.get("?tab=dice"), receipt.Seals[0].Seed, fmt.Sprintf("all %d throws", throws))
}

func TestTheStreamStartsWithTheBoardAndPushesTalkAsText(t *testing.T) {
	v := scorebookGame(t, app.NewGame{})
	response, err := v.client.Get(v.site.URL + v.path() + "/events")
	must(t, err)
	defer func() { must(t, response.Body.Close()) }()
	lines := bufio.NewScanner(response.Body)
	next := func() string {
		for lines.Scan() && !strings.HasPrefix(lines.Text(), "data:") {
			continue
		}
		return lines.Text()
	}
	mustSay(t, next(), "Top of the 1st")
	v.spectator().do("do=chat&text=" + url.QueryEscape("<b>hi</b>\nthere"))
	mustSay(t, next(), "&lt;b&gt;hi&lt;/b&gt; there")
	mustSay(t, response.Header.Get("X-Accel-Buffering"), "no")
}

var (
	keyPattern = regexp.MustCompile(`<button ([^>]*name="(act|do)" value="([^"]*)"[^>]*)>`)
	tabs       = strings.Fields("bench cards plays box scorer sheet chances talk game dice runners injury")
)

// keys are the forms that a page's buttons post, for those that need nothing else filled in and move the game forward.
func keys(page string) (forms []string) {
	for _, m := range keyPattern.FindAllStringSubmatch(page, -1) {
		incomplete := m[3] == "do=move&kind=relieve&side=away" || m[3] == "do=move&kind=relieve&side=home" || strings.Contains(m[3], "modify")
		if !incomplete && !strings.Contains(m[1], " disabled") && !strings.Contains(m[3], "undo") && !strings.Contains(m[3], "hand_over") && m[3] != "reading" {
			forms = append(forms, m[2]+"="+url.QueryEscape(m[3]))
		}
	}
	return forms
}

func TestAnyKeyOnThePageCanBePressedUnderEveryRulebook(t *testing.T) {
	site := browsertest.Start(t)
	books, err := site.App.Rulebooks(t.Context())
	must(t, err)
	modes := []table.Mode{{}, {Cards: table.OwnCards, OwnCharts: true}, {Cards: table.Scorebook}}
	for i, book := range slices.Concat(books, books) {
		t.Run(book.Ref, func(t *testing.T) {
			v := startMatch(t, site, app.NewGame{Rules: book.Ref, Seating: app.OneScreen, Mode: modes[i%len(modes)]}).starter()
			whim := rand.New(rand.NewPCG(uint64(i), 0))
			for turn, page := 0, v.get(""); turn < 60 && !v.over(); turn++ {
				v.get("/tabs?tab=" + tabs[turn%len(tabs)])
				forms := keys(page)
				if turn%5 == 0 {
					forms = append(forms, keys(v.get("/tabs?tab=bench"))...)
				}
				form := forms[whim.IntN(len(forms))]
				var status int
				// Only a scorebook's keys are offered without asking the house rules.
				if status, page = v.try(form); status != http.StatusOK && (status != http.StatusUnprocessableEntity || !strings.Contains(form, "play")) {
					t.Fatalf("%s has status %d: %s", form, status, noticePattern.FindString(page))
				}
			}
		})
	}
}
