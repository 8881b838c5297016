package tabletop_test

import (
	"fmt"
	"math/rand/v2"
	"net/url"
	"strings"
	"testing"

	"groundrules/internal/app"
	"groundrules/internal/baseball"
	"groundrules/internal/browsertest"
	"groundrules/internal/card"
	"groundrules/internal/game"
	"groundrules/internal/table"
)

// kitchen is a real table, with real dice, and a phone beside it.
type kitchen struct {
	*person
	dice *rand.Rand
}

func (k kitchen) roll(sides int) int { return 1 + k.dice.IntN(sides) }

// press taps the pad's key for some text, by way of its group if it has one. It reports whether there is such a key.
func (k kitchen) press(text string) bool {
	selector := fmt.Sprintf(`#pad button[value$="&text=%s"]`, url.QueryEscape(text))
	group := browsertest.Eval[string](k.Browser, fmt.Sprintf(`(e => e ? e.closest("[popover]")?.id ?? "" : "none")(document.querySelector(%q))`, selector))
	if group == "none" {
		return false
	}
	if group != "" {
		k.tap(fmt.Sprintf("[popovertarget=%s]", group))
	}
	k.tap(selector)
	return true
}

// quietPitch rolls the d20 that goes with the batter's dice, and enters it only if it is a 1 or a 2.
func (k kitchen) quietPitch() bool {
	if roll := k.roll(20); roll <= 2 && k.Has("#pre-pitch") {
		k.tap(fmt.Sprintf(`#pre-pitch [value$="face=%d"]`, roll))
		return false
	}
	return true
}

func (k kitchen) rollForBatter() {
	k.tap(fmt.Sprintf(`.white-die [value="%d"]`, k.roll(6)))
	k.tap(fmt.Sprintf(`#pad [value$="face=%d"]`, k.roll(6)+k.roll(6)))
}

// readCard uses the game's cards as the printed ones, so that results come as often as they really do.
func (k kitchen) readCard() {
	cell := look(k.match, func(t *table.Table) card.Cell {
		v := t.View()
		batter, pitcher := v.Card(v.State().Batter()), v.Card(v.State().Pitcher())
		sides := [...]card.Columns{batter.Batting.Against[pitcher.Throws], pitcher.Pitching.Against[batter.Bats.Facing(pitcher.Throws)]}
		return sides[k.dice.IntN(2)][k.dice.IntN(3)][k.roll(6)+k.roll(6)-2]
	})
	for mark, sign := range map[card.Marks]string{card.Diamond: "#", card.Triangle: ">"} {
		if cell.Marks&mark != 0 {
			k.tap(fmt.Sprintf(`#readings [value="%s"]`, sign))
		}
	}
	result := cell.Result
	if cell.Split > 0 && k.roll(20) > int(cell.Split) {
		result = cell.Otherwise
	}
	if !k.press(result.String()) && !k.press(card.Result{Outcome: result.Outcome}.String()) {
		k.t.Fatalf("the pad has no key for %s", result)
	}
}

// usualPlays are in about their real proportions.
var usualPlays = strings.Fields("K K K K K K K BB BB BB S7 S8 S9 1B D7 D9 HR 6-3 6-3 4-3 4-3 5-3 3U 1-3 6-4-3 6-4 F7 F8 F8 F9 P4 P6 L6 E5 SB2")

func (k kitchen) enterPlay() {
	for entered := false; !entered; {
		entered = k.press(usualPlays[k.dice.IntN(len(usualPlays))])
	}
}

// answer gives whatever the phone is asking for.
func (k kitchen) answer() {
	q := look(k.match, func(t *table.Table) game.Question { q, _, _ := t.Open(); return q })
	switch {
	case k.Has("#go"):
		k.tap("#go")
	case !k.quietPitch():
	case k.Has("#batters-dice"):
		k.rollForBatter()
	case k.Has("#readings"):
		k.readCard()
	case k.Has("#plays"):
		k.enterPlay()
	default:
		total := 0
		for range q.Dice.Count {
			total += k.roll(int(q.Dice.Sides))
		}
		k.tap(fmt.Sprintf(`#pad [value$="face=%d"]`, total))
	}
}

func TestOnePhoneKeepsUpWithARealGameWhileAnotherWatches(t *testing.T) {
	site := browsertest.Start(t)
	for name, mode := range map[string]table.Mode{
		"real dice": {RealDice: true}, "own cards": {Cards: table.OwnCards, RealDice: true}, "scorebook": {Cards: table.Scorebook},
	} {
		t.Run(name, func(t *testing.T) {
			clubs := [2]app.Team{{Club: "FAL"}, {Club: "IRO"}}
			m := startMatch(t, site, app.NewGame{Rules: "cbml", Teams: clubs, Seating: app.OneScreen, Mode: mode, AcceptLineups: true})
			k := kitchen{m.seat(site.Browser(t, 390, 844)), rand.New(rand.NewPCG(1, 2))}
			spectator := m.watch(site.Browser(t, 390, 844))
			for !k.over() {
				k.mustFit()
				k.move(k.answer)
			}
			k.mustShowFinalScore()
			spectator.mustShowFinalScore()
			k.mustTakeAbout(2)
		})
	}
}

const bareNames = "Ames\nBell\nCole\nDunn\nEads\nFord\nGale\nHale\nIves\nJude sp\nKemp rp"

func TestBareNamesAreScoredByTapsAndKeysAndTheWayCanBeSwitched(t *testing.T) {
	site := browsertest.Start(t)
	teams := [2]app.Team{{Name: "Owls", Names: bareNames}, {Name: "Larks", Names: bareNames}}
	m := startMatch(t, site, app.NewGame{Rules: "cbml", Teams: teams, Seating: app.OneScreen, Mode: table.Mode{Cards: table.Scorebook}, AcceptLineups: true})
	k := kitchen{person: m.seat(site.Browser(t, 1280, 800))}
	// enter also gives any ratings that the rules then ask for.
	enter := func(do func()) {
		for k.move(do); k.Has("#answers"); {
			k.move(func() { k.Click("#answers button:nth-child(2)") })
		}
		k.mustFit()
	}
	mustHave := func(want baseball.Bases) {
		t.Helper()
		if state := m.state(); state.Bases() != want {
			t.Fatalf("the bases are %s, not %s", baseball.BasesNames[state.Bases()], baseball.BasesNames[want])
		}
	}
	if cards := k.Text("#cards"); k.Has("#cards table") || !strings.Contains(cards, "?") {
		t.Errorf("a bare name's card should have no results and no ratings, and it says %q", cards)
	}
	enter(func() { k.Press("bb" + browsertest.Enter) })
	enter(func() { k.press("S9") })
	mustHave(0b011)
	k.move(func() { k.Click("#fix") })
	k.ClickText("#drawer a", "To third")
	k.WaitText("#adjusted", "1-3")
	enter(func() { k.Click("#adjusted button") })
	mustHave(0b101)

	k.Until(`!document.querySelector("#drawer")`)
	k.Click("#tab-game")
	k.Click(`[name=cards][value=own]`)
	k.Click(`[name=real_dice]`)
	enter(func() { k.Click("#switch-mode") })
	k.Click("[popovertarget=split]")
	k.Choose(`#split [aria-label="Its range"]`, "1-5")
	k.Choose(`#split [aria-label="Otherwise"]`, "TRIPLE")
	enter(func() { k.Click("#split .go") })
	enter(func() { k.Click(`#pad [value$="face=6"]`) })
	mustHave(0b100)
}
