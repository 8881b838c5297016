package tabletop_test

import (
	"fmt"
	"slices"
	"testing"

	"groundrules/internal/app"
	"groundrules/internal/baseball"
	"groundrules/internal/browsertest"
	"groundrules/internal/card"
	"groundrules/internal/table"
)

// pick chooses from a list by an option's words.
func (p *person) pick(selector, words string) {
	p.t.Helper()
	p.Wait(selector)
	p.Choose(selector, browsertest.Eval[string](p.Browser, fmt.Sprintf(`[...document.querySelector(%q).options].find(o => o.text.includes(%q)).value`, selector, words)))
}

func TestTheDefenceHoldsUpTheOffenceByCallingTimeAndByItsStops(t *testing.T) {
	site := browsertest.Start(t)
	n := app.NewGame{Seating: app.Online, Side: baseball.Home, Mode: table.Mode{Cards: table.Scorebook}}
	home := startMatch(t, site, n).seat(site.Browser(t, 1280, 800))
	away := home.guest()
	away.do(accept)
	home.catchUp()
	home.goOn()
	mustWaitForThePitch := func() {
		t.Helper()
		batters := home.batters()
		if away.try("do=play&text=K"); home.batters() != batters {
			t.Fatal("the offence went on without the defence")
		}
		home.catchUp()
		home.goOn()
	}

	home.move(func() { home.Click("#time") })
	mustWaitForThePitch()
	away.enter("K")

	home.Click("#tab-game")
	home.Click(fmt.Sprintf("[name=stop][value=%s]", table.PinchHitter))
	home.Click(fmt.Sprintf("[name=stop][value=%s]", table.RunnerCanRun))
	home.ClickText("#drawer button", "Keep these stops")
	home.Until(`!document.querySelector("#drawer")`)
	stops := look(home.match, func(t *table.Table) []table.Stop { return t.Seat(baseball.Home).Stops })
	if !slices.Equal(stops, []table.Stop{table.RunnerCanRun, table.PitcherTires}) {
		t.Errorf("the stops are %v", stops)
	}
	away.enter("K", "BB")
	mustWaitForThePitch()
	away.enter("K")
}

func TestARatingIsCorrectedOnTheBench(t *testing.T) {
	site := browsertest.Start(t)
	teams := [2]app.Team{{Name: "Owls", Names: bareNames}, {}}
	m := startMatch(t, site, app.NewGame{Teams: teams, Seating: app.OneScreen, Mode: table.Mode{Cards: table.Scorebook}, AcceptLineups: true})
	batter := look(m, func(t *table.Table) baseball.Player { return t.View().State().Batter() })
	running := func() int16 {
		return look(m, func(t *table.Table) int16 { return t.View().Card(batter).Ratings[card.Running] })
	}
	m.starter().do(fmt.Sprintf("do=%s&player=%d&rating=%s&text=17", table.GiveRating, batter, card.Running.Name()))

	p := m.seat(site.Browser(t, 390, 844))
	p.Go(p.path() + "?tab=bench&side=away")
	p.pick("#correction-away select", table.PadFor(card.Running).Title)
	p.Type("#correction-away [name=text]", "fast")
	p.Click("#correction-away button")
	if why := p.Text("#notice p"); running() != 17 {
		t.Errorf("after %q he runs at %d", why, running())
	}
	p.Type("#correction-away [name=text]", "12")
	p.move(func() { p.Click("#correction-away button") })
	if running() != 12 {
		t.Errorf("he runs at %d", running())
	}
}

func TestARollIsModifiedForOneBatter(t *testing.T) {
	site := browsertest.Start(t)
	p := startMatch(t, site, app.NewGame{Rules: "d20", AcceptLineups: true}).seat(site.Browser(t, 1280, 800))
	p.Click("#tab-bench")
	p.Type("#modifier [name=amount]", "-3")
	p.pick("#modifier select", "swing")
	p.move(func() { p.Click("#modifier button") })
	p.WaitText("#orders", "-3 on the swing")
	for p.batters() == 0 {
		p.goOn()
	}
	p.Until(`!orders.innerText.includes("swing")`)
}

func TestAnInjuryIsEnteredForTheManWhoWasPicked(t *testing.T) {
	site := browsertest.Start(t)
	m := startMatch(t, site, app.NewGame{Rules: "cbml", Seating: app.OneScreen, Mode: table.Mode{Cards: table.Scorebook}, AcceptLineups: true})
	var listed, called string
	look(m, func(t *table.Table) bool {
		shortstop := t.View().State().Fielder(baseball.Shortstop)
		listed, called = t.View().Card(shortstop).Name, t.View().Name(shortstop)
		return true
	})
	p := m.seat(site.Browser(t, 390, 844))
	p.ClickText("#side-keys a", "Injury")
	p.pick("#injury [name=player]", listed)
	p.Choose("#injury [name=row]", "7")
	p.move(func() { p.Click("#injury button") })
	p.WaitText("#telling", called+" is ")
}

func TestADoubledClickIsOnePlayEvenIfTheFirstWasAnswered(t *testing.T) {
	site := browsertest.Start(t)
	n := app.NewGame{Seating: app.OneScreen, Mode: table.Mode{Cards: table.Scorebook}, AcceptLineups: true}
	p := startMatch(t, site, n).seat(site.Browser(t, 1280, 800))
	// The clicks carry their own times, so that a slow machine can't part them.
	click := func(count, at int) {
		p.Until(fmt.Sprintf(`(document.querySelector('#plays [value$="text=K"]').dispatchEvent(Object.defineProperty(
			new MouseEvent("click", {bubbles: true, cancelable: true, detail: %d}), "timeStamp", {value: %d})), true)`, count, at))
		p.catchUp()
	}
	p.move(func() { click(1, 1000) })
	if click(2, 1150); p.state().Outs != 1 {
		t.Fatalf("a doubled click makes %d outs", p.state().Outs)
	}
	p.move(func() { click(3, 1600) })
}
