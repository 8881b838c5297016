package clubhouse_test

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"groundrules/internal/browsertest"
)

const sixGames = `
name: Six games
extends: advanced
clauses:
  - id: S-1
    office:
      schedule: {games: 6}
      quotas:
        at_bats: {title: at-bats, who: hits, count: at_bats, max: 100}
`

var shortNames = map[string]string{"Owls": "OWL", "Larks": "LRK"}

// books are what the standings and the usage pages should say.
type books struct {
	records map[string][2]int // wins and losses, by team
	atBats  map[string]int    // by name, for those who have any
}

// boxScore is a game as its visitors, then its hosts, would put it down.
type boxScore struct {
	teams  [2]string
	runs   [2]int
	atBats map[string]int
}

func booksOf(games ...boxScore) books {
	b := books{map[string][2]int{"Owls": {}, "Larks": {}}, map[string]int{}}
	for _, g := range games {
		for side, team := range g.teams {
			record := b.records[team]
			if g.runs[side] > g.runs[1-side] {
				record[0]++
			} else {
				record[1]++
			}
			b.records[team] = record
		}
		for player, n := range g.atBats {
			if n > 0 {
				b.atBats[player] += n
			}
		}
	}
	return b
}

// open goes to a page by the league's menu.
func open(b *browsertest.Browser, tab, page string) {
	follow(b, ".league-head nav a", tab)
	if page != "" {
		follow(b, ".league-pages a", page)
	}
}

// follow clicks something that leads to another page, and waits for that.
func follow(b *browsertest.Browser, selector, text string) {
	b.Until("window.left = true")
	b.ClickText(selector, text)
	b.Until("!window.left")
}

// readBooks also gives the team that each player's usage is listed under.
func readBooks(b *browsertest.Browser) (read books, teamOf map[string]string) {
	open(b, "Season", "")
	read.records = browsertest.Eval[map[string][2]int](b, `Object.fromEntries([...document.querySelectorAll("#standings .standings tbody tr")]
		.map(row => [row.cells[0].innerText, [+row.cells[1].innerText, +row.cells[2].innerText]]))`)
	read.atBats, teamOf = map[string]int{}, map[string]string{}
	open(b, "Today", "Usage")
	for _, team := range shortNames {
		b.Choose("[name=team]", team)
		b.Until(fmt.Sprintf("location.search.includes(%q)", team))
		for player, used := range browsertest.Eval[map[string]int](b, `Object.fromEntries([...document.querySelectorAll(".gauges li")]
			.map(li => [li.querySelector("a").innerText, li.querySelector("progress").value]))`) {
			if teamOf[player] = team; used > 0 {
				read.atBats[player] = used
			}
		}
	}
	return read, teamOf
}

func TestTwoPeopleDraftTradePlayTypeAndVoid(t *testing.T) {
	site := browsertest.Start(t)
	rules := must(site.App.SaveRulebook(t.Context(), "", sixGames)).Ref
	boss, pat := site.Browser(t, 1280, 900), site.Browser(t, 390, 844)
	check := func(step string, games ...boxScore) map[string]string {
		t.Helper()
		got, teamOf := readBooks(pat)
		if want := booksOf(games...); !maps.Equal(got.records, want.records) || !maps.Equal(got.atBats, want.atBats) {
			t.Fatalf("after %s the pages say\n%v, and should say\n%v", step, got, want)
		}
		return teamOf
	}

	boss.Go(site.SignInURL())
	boss.ClickText("a", "New league")
	boss.Type("[name=name]", "Kitchen League")
	boss.Choose("[name=rules]", rules)
	boss.Type("[name=count]", "2")
	boss.ClickText("button", "Next")
	boss.ClickText("label", "A draft")
	for field, text := range map[string]string{"team1": "Owls", "id1": "OWL", "team2": "Larks", "id2": "LRK"} {
		boss.Type("[name="+field+"]", text)
	}
	boss.Click("[name=mine][value='1']")
	follow(boss, "#found", "")
	open(boss, "League", "People")
	boss.ClickText(".people li:nth-child(2) button", "Invite a manager")
	pat.Go(boss.Text("#secret"))
	pat.Type("[name=name]", "Pat")
	pat.Type("[name=password]", password)
	pat.ClickText("button", "Join")
	pat.WaitText("h1", "Larks")
	check("the founding")

	picks := draftTogether(boss, pat)
	open(boss, "Commissioner", "Open the season")
	follow(boss, "#league button.primary", "Open the season")
	if teamOf := check("the draft"); teamOf[picks[0]] != "OWL" || teamOf[picks[1]] != "LRK" {
		t.Fatalf("%q were picked, and usage is kept for %v", picks, teamOf)
	}

	open(pat, "Moves", "Trades")
	pat.ClickText("a", "Offer a trade")
	pat.Wait("[name=with]")
	pat.Choose("[name=with]", "OWL")
	for i, side := range []string{"gets", "gives"} {
		pat.Wait("[name=" + side + "]")
		pat.Click(browsertest.Eval[string](pat, fmt.Sprintf(`"[name=%s][value='" + [...document.querySelectorAll(".players li")]
			.find(li => li.innerText.includes(%q)).querySelector("input").value + "']"`, side, picks[i])))
	}
	follow(pat, "button", "Send the offer")
	open(boss, "Today", "")
	follow(boss, "#today a", "Answer")
	follow(boss, "button", "Accept")
	teamOf := check("the trade")
	if teamOf[picks[0]] != "LRK" || teamOf[picks[1]] != "OWL" {
		t.Fatalf("%q were traded, and usage is kept for %v", picks, teamOf)
	}

	played := playTogether(t, pat, boss, teamOf)
	check("the game", played)

	open(pat, "Today", "")
	follow(pat, "#today a", "Type it in")
	typed := typeOneToNothing(t, pat)
	check("the box score", played, typed)

	follow(boss, "#to-league", "")
	boss.ClickText("summary", "Rule on this game")
	boss.Fits("game-rulings")
	boss.Type("[action$='/void'] [name=why]", "The cat took a die")
	follow(boss, "button", "Void")
	check("the void", typed)
	open(pat, "Season", "Flagged games")
	pat.WaitText("#league", "The cat took a die")
}

// draftTogether has each take a shortstop by hand and leave the rest to the computer. It gives those two men's names.
func draftTogether(boss, pat *browsertest.Browser) (picks [2]string) {
	people := []*browsertest.Browser{boss, pat}
	for _, b := range people {
		open(b, "Moves", "Draft room")
		b.Choose("[name=plays]", "SS")
		b.Until(`location.search.includes("SS")`)
	}
	follow(boss, "button", "Open the draft")
	order := []int{0, 1}
	if boss.Text("#draft-clock h1") != "Your pick" {
		slices.Reverse(order)
	}
	for _, i := range order {
		people[i].WaitText("#draft-clock", "Your pick")
		picks[i] = people[i].Text("#draft-pool a")
		people[i].Click("#draft-pool button.go")
		people[i].WaitText("#news", "take "+picks[i])
	}
	for _, b := range people {
		follow(b, "button", "Pick for me without waiting")
	}
	boss.WaitText("#draft-room", "No draft is coming")
	return picks
}

// playTogether plays the starter's next game to its end, each in his own browser, and reads the table's own box score.
func playTogether(t *testing.T, starter, other *browsertest.Browser, teamOf map[string]string) (box boxScore) {
	open(other, "Today", "")
	open(starter, "Today", "")
	follow(starter, "#today a", "Play it")
	copy(box.teams[:], strings.Split(starter.Text("h1"), " at "))
	starter.Fits("game-to-play")
	starter.Resize(390, 844)
	follow(starter, "button", "Play ball")
	follow(other, "button", "Take your seat")
	const number = `+document.querySelector("#play").dataset.number`
	for people := []*browsertest.Browser{starter, other}; !starter.Has("#final"); slices.Reverse(people) {
		if b := people[0]; b.Has("#go:enabled") {
			before := browsertest.Eval[int](b, number)
			b.Click("#go")
			for _, b := range people {
				b.Until(fmt.Sprintf(`%s > %d && !document.querySelector("form.htmx-request")`, number, before))
			}
		} else if !people[1].Has("#go:enabled") && !starter.Has("#final") {
			t.Fatalf("nobody can go on:\n%s\n%s", starter.Text("#play"), other.Text("#play"))
		}
	}
	box.runs = browsertest.Eval[[2]int](starter, `[...document.querySelectorAll("#score .runs")].map(e => +e.innerText)`)
	other.ClickText("#final a", "Box score")
	other.Wait("#page-box")
	follow(starter, "#to-league", "")
	appeared := browsertest.Eval[[]string](starter, `[...document.querySelectorAll(".game-box a")].map(a => a.innerText)`)
	box.atBats = map[string]int{}
	for side, lines := range browsertest.Eval[[2]map[string]int](other, `[...document.querySelectorAll("#page-box table:first-of-type tbody")]
		.map(body => Object.fromEntries([...body.rows].map(row => [row.cells[0].firstChild.textContent.trim(), +row.cells[1].innerText])))`) {
		for _, name := range appeared {
			_, surname, _ := strings.Cut(name, " ") // which is all that the table prints, unless it is shared
			if teamOf[name] == shortNames[box.teams[side]] {
				box.atBats[name] = lines[name] + lines[surname]
			}
		}
	}
	return box
}

// typeOneToNothing fills the first game of a grid in by the keyboard: a leadoff home run, and then 54 outs.
func typeOneToNothing(t *testing.T, b *browsertest.Browser) boxScore {
	box := boxScore{runs: [2]int{1, 0}, atBats: map[string]int{}}
	copy(box.teams[:], strings.Split(b.Text("h1"), " at "))
	for side, pitching := range []string{"9 0 0 0 0 0 0w", "9 1 1 1 0 0 1l"} {
		for slot := range 9 {
			figures, atBats := "3", 3
			if side == 0 && slot == 0 {
				figures, atBats = "411100001", 4
			}
			b.Click(fmt.Sprintf("[name$='.%d.b%d.ab']", side, slot))
			b.Press(figures)
			box.atBats[browsertest.Eval[string](b, fmt.Sprintf(`document.querySelector("[name$='.%d.b%d.name']").value`, side, slot))] = atBats
		}
		b.Click(fmt.Sprintf("[name$='.%d.p0.ip']", side))
		b.Press(strings.ReplaceAll(pitching, " ", browsertest.Tab))
	}
	delete(box.atBats, "") // a pitcher who bats, and has no limit
	b.WaitText("#standing", " 1, ")
	b.Fits("game-grid")
	b.Resize(390, 844)
	follow(b, "#enter", "")
	if b.WaitText(".game-source", "Typed in"); b.Has("#provisional") {
		t.Error(b.Text("#provisional"))
	}
	return box
}
