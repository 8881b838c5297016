package press_test

import (
	"bytes"
	"fmt"
	"io"
	"os/exec"
	"regexp"
	"strings"
	"testing"

	"groundrules/internal/baseball"
	"groundrules/internal/card"
	"groundrules/internal/cardmaker"
	"groundrules/internal/press"
	"groundrules/internal/rules"
	"groundrules/internal/systems"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// printed makes a PDF twice, and fails unless the bytes are the same.
func printed(t *testing.T, write func(io.Writer) error) []byte {
	t.Helper()
	var first, second bytes.Buffer
	must(0, write(&first))
	must(0, write(&second))
	if !bytes.Equal(first.Bytes(), second.Bytes()) {
		t.Error("the same input gave different bytes")
	}
	return first.Bytes()
}

// read gives a PDF's text in the order that it was drawn, with a form feed after each page.
func read(t *testing.T, pdf []byte, flags ...string) string {
	t.Helper()
	if _, err := exec.LookPath("pdftotext"); err != nil {
		t.Skip("pdftotext is not on the path")
	}
	cmd := exec.Command("pdftotext", append(flags, "-raw", "-", "-")...)
	cmd.Stdin = bytes.NewReader(pdf)
	return string(must(cmd.Output()))
}

// squeezed has no spaces, since a PDF keeps only positions.
func squeezed(text string) string { return strings.Join(strings.Fields(text), "") }

func says(t *testing.T, text string, phrases ...string) {
	t.Helper()
	for _, phrase := range phrases {
		if !strings.Contains(squeezed(text), squeezed(phrase)) {
			t.Errorf("%q is not in:\n%.1500s", phrase, text)
		}
	}
}

func sample(system card.System) *card.Set {
	return must(card.Load("../card/testdata/" + string(system) + ".cards"))
}

func cards(t *testing.T, deck press.Deck) []byte {
	return printed(t, func(w io.Writer) error { return press.Cards(w, deck, press.Letter) })
}

// firstCard is the text within the first card's crop marks.
func firstCard(t *testing.T, set *card.Set, c *card.Card) string {
	return read(t, cards(t, press.Deck{Set: set, Players: []*card.Card{c}}), "-x", "36", "-y", "36", "-W", "180", "-H", "252")
}

func TestA3d6CardGivesEachCellInItsPlace(t *testing.T) {
	set := sample(card.ThreeD6)
	c := set.Cards[0]
	c.Role, c.Hits, c.Batting = card.Hitter, true, &card.Face{}
	for typed, at := range map[string][3]int{
		"#HOMERUN 1-7 DOUBLE(lf) 8-20": {0, 0, 0}, ">SINGLE* or lineout(ss)": {0, 1, 0}, "lomax plus injury": {0, 2, 0},
		"$gb(2b)A+": {1, 0, 10}, "~strikeout": {1, 2, 10},
	} {
		c.Batting.Against[at[0]][at[1]][at[2]] = must(card.ParseCell(typed))
	}
	says(t, firstCard(t, set, c), "vs LHP 1 2 3 2 #HR 1-7 / DO(lf) >SI* or lo(ss) +lomax 3 ? ? ?", "12 ? ? ? vs RHP", "12 Ω gb(2b)A+ ? ~strikeout")
}

func TestARatingThatTheNotationHasNoPlaceForIsPrinted(t *testing.T) {
	set := sample(card.ThreeD6)
	c := set.Cards[0]
	c.Ratings[card.RangeAt(baseball.Shortstop)] = 4
	says(t, firstCard(t, set, c), "range ss 4")
}

func TestEveryCardHasItsRatings(t *testing.T) {
	for _, system := range []card.System{card.ThreeD6, card.D20} {
		set := *cardmaker.Invented(system)
		set.Clubs, set.Cards = set.Clubs[:1], nil
		for _, member := range set.Clubs[0].Roster {
			set.Cards = append(set.Cards, member.Card)
		}
		set.Credit = "Made by © the league's statistician."
		pages := strings.Split(strings.TrimSuffix(read(t, cards(t, press.WholeSet(&set))), "\f"), "\f")
		for _, page := range pages {
			says(t, page, set.Credit)
		}
		text := strings.Join(pages, "")
		for _, c := range set.Cards {
			says(t, text, ratingsOf(c, system)...)
		}
		says(t, text, "Position player pitching")
		if system == card.ThreeD6 {
			park := set.Clubs[0].Park
			says(t, text, park.Name, fmt.Sprintf("Left-handed batters 1-%d # Home run 1-%d > Single", park.Homers[card.Left], park.Singles[card.Left]))
		}
	}
}

func ratingsOf(c *card.Card, system card.System) []string {
	r, phrases := &c.Ratings, []string{c.Name}
	switch {
	case system == card.D20 && c.Pitches():
		return append(phrases, fmt.Sprintf("Control %d IP %d Role %s Points %d", r[card.Control], r[card.Innings], card.RoleNames[c.Role], r[card.Points]))
	case system == card.D20:
		return append(phrases, fmt.Sprintf("On-base %d Speed %s Field %s", r[card.OnBase], card.FormatSpeed(r), card.FormatPositions(c)), card.FormatIcons(r))
	case c.Hits:
		return append(phrases, fmt.Sprintf("%s Run 1-%d", card.FormatSteal(r), r[card.Running]), "Field "+card.FormatFielding(c))
	}
	return append(phrases, fmt.Sprintf("Endurance %s Hold %+d WP %d BK %d", card.FormatEndurance(r), r[card.Hold], r[card.WildPitchRating], r[card.BalkRating]),
		"Hitting "+card.FormatPitcherBatting(c), fmt.Sprint("Pitchers batting ", r[card.HittingCard]))
}

func TestAD20CardGivesItsChart(t *testing.T) {
	set := sample(card.D20)
	says(t, firstCard(t, set, must(set.Find("Al Ash"))), "1-2 SO Strikeout 3-4 GB Ground ball 5 FB Fly ball 6-9 BB Walk", "16 1B+ Single plus", "20+ HR Home run")
}

func TestANameStaysWholeAndOnItsCard(t *testing.T) {
	set := sample(card.ThreeD6)
	for name, want := range map[string]string{
		"José Peña Ødegård Łukasz Dvořák Şahin Nguyễn": "",
		`) Tj \ (x {nb} <b>%s</b>`:                     "",
		strings.Repeat("Wm ", 32) + "Last":             "",
		strings.Repeat("W", 100):                       "",
		"Jose\u0301":                                   "José",
		"大谷 Ohtani 🙂":                                  "?? Ohtani ?",
	} {
		if set.Cards[0].Name = name; want == "" {
			want = name
		}
		says(t, firstCard(t, set, set.Cards[0]), want)
	}
}

func TestAScoresheetGivesEachClubAPage(t *testing.T) {
	home := sample(card.D20).Clubs[0]
	pages := strings.Split(read(t, printed(t, func(w io.Writer) error {
		return press.Scoresheet(w, press.Matchup{Home: home, Credit: "A credit."}, press.A4)
	})), "\f")
	says(t, pages[0], "Visitors Date", "1 2 3 4 5 6 7 8 9 10 11", "A credit.")
	says(t, pages[1], "Home "+home.Name, "A credit.")
	for _, member := range home.Roster {
		says(t, pages[1], member.Card.Name)
	}
}

var footer = regexp.MustCompile(`Groundrules · \d+\s.*: quick reference`)

func reference(t *testing.T, book *rules.Book) string {
	return footer.ReplaceAllString(read(t, printed(t, func(w io.Writer) error { return press.Reference(w, book, press.A4) })), "")
}

func TestAReferenceHasEveryRuleOfItsOwn(t *testing.T) {
	for _, name := range systems.Library.Names() {
		book := must(systems.Library.Load(name))
		text := squeezed(reference(t, book))
		for _, s := range book.Sections(false) {
			says(t, text, s.Title+s.ID+s.Text)
		}
	}
}

func TestNoShippedReferenceLeavesCodeOrLongDivisionToTheReader(t *testing.T) {
	code := regexp.MustCompile(`.*(\x60|\s\?\s|&&|×\s*\d{3}|, d20 \d).*`)
	for _, name := range systems.Library.Names() {
		if found := code.FindString(reference(t, must(systems.Library.Load(name)))); found != "" {
			t.Errorf("%s has %q", name, found)
		}
	}
}

func TestAnErrorChartIsOneTableThoughSomeRatingsNeedNoRoll(t *testing.T) {
	says(t, reference(t, must(systems.Library.Load("advanced"))), "The error check by fielder’s e (2d6) p c 1b 2b 3b ss lf cf rf error none",
		"0 0 0 0 0 0 0 0 0 any", "39-99 17-99 25-99 42-99 37-99 48-99 17-99 17-99 17-99 any")
}

func TestAnImportedCardsFieldsAreInWords(t *testing.T) {
	set := sample(card.D20)
	set.Cards[0].Fields = map[string]int{"number": 27, "set_asg": 1, "years_left": 2}
	says(t, firstCard(t, set, set.Cards[0]), "Number 27 Set ASG Years left 2")
}

func TestAnInjuryChartIsInWords(t *testing.T) {
	says(t, reference(t, must(systems.Library.Load("defence-and-injuries"))),
		"1-4 stays in 5-8 misses the rest of the game 9-12 misses 1 more", "17-19 misses 20 more 20 misses the season")
}

func TestAReferencePrintsALeaguesChartsInPlaceOfThoseItReplaces(t *testing.T) {
	text := reference(t, must(systems.Library.LoadSources([]rules.Source{{Ref: "ours.yaml", Text: []byte(`
version: 1
name: Liga Añeja
extends: super-advanced
clauses:
  - id: A-1
    title: Our squeeze
    set:
      squeeze.chart:
        by: grade
        then:
          A,B: {roll: d6, then: {1-5: out_runners_advance, 6: popout}}
          C,D,E: {roll: d6, then: {1-2: out_runners_advance, 3-6: popout}}
  - id: A-2
    title: Errors
    set:
      fielding.error:
        by: "position == 'ss' ? fielder.e / 10 : fielder.e / 5"
        then: {0: &sure {roll: d20, then: {1: error}, else: none}, 1: *sure, 2: *sure, 3: *sure, 4: *sure, 5: *sure, 6: *sure,
          7: {roll: d20, then: {1-9: error}, else: none}}
  - id: A-3
    title: The wind
    hooks:
      - {at: result, when: "result == 'flyA' && outs < 2", roll: d6, then: {1-5: nothing, 6: {result: homerun}}}
  - id: A-4
    title: No words
    set: {roster.active: 31}
`)}})))
	says(t, text, "Liga Añeja", "(d6) grade A, B C, D, E out, runners advance 1-5 1-2 popout 6 3-6",
		"p c 1b 2b 3b ss lf cf rf error none 0-4 0-4 0-4 0-4 0-4 0-9 0-4 0-4 0-4 1 other", "35-99 70-99 35-99 35-99 35-99 1-9 other",
		"if result is flyA and outs < 2 d6 1-5 6 Then nothing HOMERUN", "roster.active: 31",
		"loaded reads in and result is gbA home to first reads in out at home")
	if strings.Contains(squeezed(text), "ThesqueezeADV-12") {
		t.Error("the squeeze that was replaced is still there")
	}
}
