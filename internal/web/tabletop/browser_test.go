package tabletop_test

import (
	"fmt"
	"strings"
	"testing"

	"groundrules/internal/app"
	"groundrules/internal/baseball"
	"groundrules/internal/browsertest"
	"groundrules/internal/table"
)

// match is a game on a real server.
type match struct {
	app.Started
	t    testing.TB
	site *browsertest.Site
}

func startMatch(t testing.TB, site *browsertest.Site, n app.NewGame) match {
	t.Helper()
	n.ByHost = true
	started, err := site.App.StartGame(t.Context(), n)
	must(t, err)
	return match{started, t, site}
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func (m match) path() string { return "/games/" + m.ID }

func look[T any](m match, at func(*table.Table) T) (seen T) {
	m.t.Helper()
	must(m.t, m.site.App.Look(m.t.Context(), m.ID, func(t *table.Table) error {
		seen = at(t)
		return nil
	}))
	return seen
}

func (m match) over() bool  { return look(m, (*table.Table).Over) }
func (m match) number() int { return look(m, (*table.Table).Number) }
func (m match) state() baseball.State {
	return look(m, func(t *table.Table) baseball.State { return t.View().State().State })
}

func (m match) batters() int {
	return look(m, func(t *table.Table) int { return int(t.View().State().Batters) })
}

// person is somebody at a browser, whose taps are counted.
type person struct {
	*browsertest.Browser
	match
	taps int
}

// seat gives a browser the starter's seat.
func (m match) seat(b *browsertest.Browser) *person {
	b.Go(m.path() + "/seat/" + m.Token)
	b.Click("#sit")
	b.Wait("#score")
	return &person{Browser: b, match: m}
}

func (m match) watch(b *browsertest.Browser) *person {
	b.Go(m.path())
	return &person{Browser: b, match: m}
}

func (p *person) tap(selector string) {
	p.t.Helper()
	p.taps++
	p.Click(selector)
}

// catchUp waits for the page to show the game as it stands.
func (p *person) catchUp() {
	p.t.Helper()
	p.Until(fmt.Sprintf(`document.querySelector("#play").dataset.number >= %d && !document.querySelector(".htmx-request")`, p.number()))
}

// move does something that must move the game on, and waits for that to show.
func (p *person) move(do func()) {
	p.t.Helper()
	before := p.number()
	do()
	p.Until(fmt.Sprintf(`document.querySelector("#play").dataset.number > %d && !document.querySelector("form.htmx-request")`, before))
}

func (p *person) goOn() { p.move(func() { p.tap("#go") }) }

// mustFit fails if the page scrolls, or any of what it takes to play lies outside the window.
func (p *person) mustFit() {
	p.t.Helper()
	faults := browsertest.Eval[[]string](p.Browser, `(() => {
		const page = document.documentElement, faults = [];
		if (page.scrollHeight > innerHeight || page.scrollWidth > innerWidth) faults.push("the page is " + page.scrollWidth + " by " + page.scrollHeight);
		for (const e of document.querySelectorAll("#score, #field, #cards .card, #cards tr:last-child, #go, #pad button, #side-keys button, #tabs nav")) {
			const box = e.getBoundingClientRect(), frame = (e.parentElement.closest("#cards, #pad") ?? page).getBoundingClientRect();
			if (e.checkVisibility() && (box.bottom > Math.min(innerHeight, frame.bottom) + 1 || box.right > innerWidth + 1)) faults.push(e.id || e.innerText);
		}
		const list = document.querySelector("#tactics"), key = document.querySelector("#show-tactics");
		if (list?.scrollHeight > list?.clientHeight && !key.checkVisibility()) faults.push("the last of the tactics");
		for (const cell of document.querySelectorAll("#score td")) if (cell.offsetHeight > 2 * parseFloat(getComputedStyle(cell).fontSize)) faults.push("a figure on two lines");
		return faults;
	})()`)
	if len(faults) > 0 {
		p.Shot("scrolling-" + p.ID)
		p.t.Fatalf("playing takes scrolling: %q", faults)
	}
}

func (p *person) mustShowFinalScore() {
	p.t.Helper()
	p.Wait("#final")
	shown := browsertest.Eval[[2]int16](p.Browser, `[...document.querySelectorAll("#score .runs")].map(e => Number(e.innerText))`)
	if state := p.state(); !state.Over || shown != state.Score {
		p.t.Errorf("the page ends at %v, and the game stands at %v (over: %v)", shown, state.Score, state.Over)
	}
}

func TestAWholeGameIsPlayedByClickingWithNoScrolling(t *testing.T) {
	site := browsertest.Start(t)
	for rules, size := range map[string][2]int{"rubl": {1280, 800}, "cbml": {390, 844}, "japes": {1280, 800}} {
		t.Run(rules, func(t *testing.T) {
			p := startMatch(t, site, app.NewGame{Rules: rules}).seat(site.Browser(t, size[0], size[1]))
			for !p.over() {
				p.mustFit()
				p.goOn()
			}
			p.mustShowFinalScore()
			p.mustTakeAbout(1)
			p.ClickText("#final a", "Check the dice")
			p.WaitText("#verdict", "Checked")
		})
	}
}

// mustTakeAbout allows for decisions and substitutions, which take taps but end no plate appearance.
func (p *person) mustTakeAbout(taps float64) {
	p.t.Helper()
	each := float64(p.taps) / float64(p.batters())
	p.t.Logf("%d taps for %d plate appearances: %.2f each", p.taps, p.batters(), each)
	if each > 1.5*taps {
		p.t.Errorf("that should be about %v", taps)
	}
}

func TestAWholeGameIsPlayedByKeyboard(t *testing.T) {
	site := browsertest.Start(t)
	p := startMatch(t, site, app.NewGame{Rules: "d20", Side: baseball.Home}).seat(site.Browser(t, 390, 844))
	space := func() { p.Press(browsertest.Space) }
	tabTo := func(selector string) {
		for presses := 0; !browsertest.Eval[bool](p.Browser, fmt.Sprintf("document.activeElement.matches(%q)", selector)); presses++ {
			if p.Press(browsertest.Tab); presses > 100 {
				t.Fatalf("the Tab key never reaches %s", selector)
			}
		}
	}
	p.move(space)
	tabTo("#tab-bench")
	p.Press(browsertest.Enter)
	p.Wait("#page-bench")
	tabTo(`#page-bench [value*="kind=take_field"]`)
	starters := p.state().Lineups
	p.move(func() { p.Press(browsertest.Enter) })
	if p.state().Lineups == starters {
		t.Error("the new fielder did not come in")
	}
	p.Until(`!document.querySelector("#drawer")`)
	for !p.over() {
		p.mustFit()
		p.move(space)
	}
	p.mustShowFinalScore()
}

// invite has a second browser take the empty seat by the link that the first one shows.
func (p *person) invite(b *browsertest.Browser) *person {
	p.Wait("#invitation-link")
	b.Go(browsertest.Eval[string](p.Browser, `document.querySelector("#invitation-link").value`))
	b.Click("#sit")
	b.Wait("#score")
	return &person{Browser: b, match: p.match}
}

func TestTwoPeoplePlayOnlineAcrossARestart(t *testing.T) {
	site := browsertest.Start(t)
	away := startMatch(t, site, app.NewGame{Rules: "rubl", Seating: app.Online}).seat(site.Browser(t, 1280, 800))
	away.goOn()
	home := away.invite(site.Browser(t, 390, 844))
	playUntil := func(done func() bool) {
		for !done() {
			p := [...]*person{away, home}[look(away.match, func(t *table.Table) baseball.Side { _, asked, _ := t.Open(); return asked })]
			p.catchUp()
			p.goOn()
		}
	}
	playUntil(func() bool { return away.batters() >= 1 })

	home.Click("#tab-talk")
	home.Type("#chat-text", "Good ga")
	batters := away.batters()
	away.catchUp()
	away.move(func() { away.Click("#undo") })
	home.Wait("#agree")
	if typed := browsertest.Eval[string](home.Browser, "document.activeElement.value"); typed != "Good ga" || away.batters() != batters {
		t.Errorf("with an undo asked for, the focus has %q in it and %d have batted, not %d", typed, away.batters(), batters)
	}
	home.Press("me" + browsertest.Enter)
	away.WaitText("#story", "Good game")
	home.move(func() { home.Click("#agree") })
	home.WaitText("#history", "takes back")
	home.Click("#close")

	playUntil(func() bool { return away.state().Inning >= 3 })
	away.Until(`(window.wentOffline = false, new MutationObserver(() => wentOffline ||= !offline.hidden).observe(offline, {attributes: true}), true)`)
	site.Restart()
	playUntil(away.over)
	away.mustShowFinalScore()
	home.mustShowFinalScore()
	away.Until(`wentOffline && offline.hidden`)
}

func TestTheComputerCanBeWatchedAndTheGameTakenBack(t *testing.T) {
	site := browsertest.Start(t)
	p := startMatch(t, site, app.NewGame{AcceptLineups: true}).seat(site.Browser(t, 1280, 800))
	handOver := func() {
		p.Click("#tab-game")
		p.move(func() { p.ClickText("#drawer button", "For the rest of the game") })
		p.Until(`!document.querySelector("#drawer")`)
	}
	handOver()
	p.move(func() {}) // the next play comes by itself
	p.Click("#take-back")
	p.Wait("#undo")
	handOver()
	p.Click("#auto")
	p.catchUp()
	p.Click("#finish")
	p.mustShowFinalScore()
}

func TestARefusedLineupKeepsWhatWasChosen(t *testing.T) {
	site := browsertest.Start(t)
	p := startMatch(t, site, app.NewGame{}).seat(site.Browser(t, 1280, 800))
	value := func(name string) string {
		return browsertest.Eval[string](p.Browser, fmt.Sprintf(`document.querySelector("[name=%s]").value`, name))
	}
	first, second := value("batter0"), value("batter1")
	p.Until(`(document.querySelector("[name=batter0]").focus(), true)`)
	p.Choose("[name=batter0]", second)
	browsertest.Eval[string](p.Browser, `document.querySelector("[name=position2]").value = document.querySelector("[name=position3]").value`)
	p.Click("#go")
	if why := p.Text("#notice p"); value("batter0") != second || value("batter1") != first || value("position2") != value("position3") {
		t.Errorf("after %q the first two are %s and %s, and should be %s and %s", strings.TrimSpace(why), value("batter0"), value("batter1"), second, first)
	}
}

func TestAPushWaitsForTheAnswerToOnesOwnAction(t *testing.T) {
	p := startMatch(t, browsertest.Start(t), app.NewGame{AcceptLineups: true})
	b := p.seat(p.site.Browser(t, 1280, 800))
	// The action is held back in the browser, as a slow network would hold it, while a line of chat is pushed.
	b.Until(`(window.send = XMLHttpRequest.prototype.send, XMLHttpRequest.prototype.send = function (body) { window.release = () => send.call(this, body) }, true)`)
	b.Until(`(document.addEventListener("htmx:sseBeforeMessage", e => window.heard ||= e.detail.data.includes("Nice day")), true)`)
	b.Click("#go")
	must(t, p.site.App.Act(t.Context(), p.ID, p.Token, table.Action{Do: table.Chat, Text: "Nice day"}))
	b.Until(`window.heard === true`)
	if strings.Contains(b.Text("#story"), "Nice day") {
		t.Error("the push was drawn while the action was unanswered")
	}
	b.move(func() { b.Until(`(release(), true)`) })
}
