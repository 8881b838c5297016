package clubhouse_test

import (
	"bytes"
	"encoding/csv"
	"fmt"
	"mime"
	"net/http"
	"net/url"
	"os/exec"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"

	"groundrules/internal/app"
	"groundrules/internal/card"
	"groundrules/internal/cardmaker"
	"groundrules/internal/office"
	"groundrules/internal/report"
	"groundrules/internal/retrosheet"
	"groundrules/internal/web/clubhouse"
)

// awkward is a formula, markup, a path, a format and a broken record all at once.
const awkward = `=1+1<kbd>"Né",)\../%s;&lt`

// awkwardClub has the name wherever people can write one, and a game played. It gives the refs of its cards and rules.
func awkwardClub(t *testing.T) (c *club, cards, rules string) {
	var text bytes.Buffer
	must(0, card.Write(&text, cardmaker.Invented(card.ThreeD6)))
	set := must(card.Read(&text, "a copy"))
	set.Name, set.Credit, set.Clubs[0].Name, set.Clubs[0].Park.Name = awkward, awkward, awkward, awkward
	set.Clubs[4].ID, set.Clubs[4].Name = awkward, awkward // for the name of a download
	for _, held := range set.Clubs[0].Roster {
		held.Card.Name, held.Card.Surname = awkward, awkward
	}
	rulebook := fmt.Sprintf("name: %s\nabout: %[1]s\nextends: advanced\nclauses: [{id: H-1, title: %[1]s, text: %[1]s, set: {game.innings: 7}}]", "'"+awkward+"'")
	c = newClub(t, rulebook, []int{4}, func(c *club, n *app.NewLeague) {
		cards, rules = must(c.App.SaveCards(t.Context(), set)), n.Rules
		n.Name, n.Cards, n.Teams[0].Name, n.Teams[0].Division = awkward, cards, awkward, awkward
	})
	firstGamePlayed(c)
	c.join(awkward, app.Post{Team: c.teams[0]})
	c.force(&office.Announce{Text: awkward})
	return c, cards, rules
}

// outlets is the host of that league, with the paths of its cards and rules.
type outlets struct {
	*client
	cards, rules, team, player string
}

func TestAnAwkwardNameStaysTextInEveryOutlet(t *testing.T) {
	c, cards, rules := awkwardClub(t)
	o := outlets{client: c.host(), cards: "/cards/" + cards, rules: "/rulebooks/" + rules, team: string(c.teams[0])}
	c.in(func(turn *app.Office) { o.player = string(turn.League.Teams[0].Roster[0].ID) })
	t.Run("pages", o.checkPages)
	t.Run("CSV", o.checkCSV)
	t.Run("xlsx", o.checkXLSX)
	t.Run("Retrosheet", o.checkRetrosheet)
	t.Run("PDF", o.checkPDF)
}

func (o outlets) visit(path string) answer {
	return o.send(must(http.NewRequest(http.MethodGet, o.URL+path, nil)))
}

// download also checks the file's name.
func (o outlets) download(t *testing.T, path string) []byte {
	file := o.visit(path)
	_, disposition, _ := mime.ParseMediaType(file.Header.Get("Content-Disposition"))
	if name := disposition["filename"]; file.StatusCode != http.StatusOK || !regexp.MustCompile(`^\w[\pL\d.-]+\.\w+$`).MatchString(name) {
		t.Fatalf("%s has status %d, and the name %q", path, file.StatusCode, name)
	}
	return []byte(file.raw)
}

func (o outlets) checkPages(t *testing.T) {
	paths := []string{"/", "/new", "/leagues", "/cards", o.cards, o.cards + "/clubs/" + o.team, o.cards + "/players/" + o.player, "/rulebooks", o.rules, o.rules + "/edit"}
	fill := strings.NewReplacer("{team}", o.team, "{player}", o.player, "{game}", "1")
	for _, path := range clubhouse.Pages() {
		if path = fill.Replace(path); !strings.Contains(path, "{") {
			paths = append(paths, o.path(path))
		}
	}
	for _, r := range report.All() {
		paths = append(paths, o.path("/reports/"+r.Name+"?team="+o.team+"&player="+o.player))
	}
	for _, path := range paths {
		page := o.visit(path)
		obeyed := strings.Contains(page.raw, "1<kbd>") || strings.Contains(page.raw, "%!")
		lost := page.StatusCode == http.StatusOK && !strings.Contains(page.text, awkward)
		if obeyed || lost || page.StatusCode == http.StatusInternalServerError {
			t.Errorf("%s, with status %d, does not show the name as it was written", path, page.StatusCode)
		}
	}
}

func (o outlets) checkCSV(t *testing.T) {
	for _, path := range []string{o.path("/reports/batting/csv"), o.path("/reports/standings/csv"), o.path("/reports/ledger/csv"), o.cards + "/list/csv"} {
		reader := csv.NewReader(bytes.NewReader(bytes.TrimPrefix(o.download(t, path), []byte("\ufeff"))))
		reader.FieldsPerRecord = -1
		cells := slices.Concat(must(reader.ReadAll())...)
		if !slices.Contains(cells, "'"+awkward) || slices.ContainsFunc(cells, func(cell string) bool { return strings.HasPrefix(cell, "=") }) {
			t.Errorf("%s lacks the name, or has it as a formula", path)
		}
	}
}

func (o outlets) checkXLSX(t *testing.T) {
	for _, path := range []string{o.path("/reports/batting/xlsx"), o.path("/reports/standings/xlsx"), o.cards + "/list/xlsx"} {
		book := must(excelize.OpenReader(bytes.NewReader(o.download(t, path))))
		worksheet := book.GetSheetName(0)
		cells := must(book.SearchSheet(worksheet, "^"+regexp.QuoteMeta(awkward)+"$", true))
		if len(cells) == 0 || must(book.GetCellFormula(worksheet, cells[0])) != "" {
			t.Errorf("%s lacks the name, or has it as a formula", path)
		}
	}
}

func (o outlets) checkRetrosheet(t *testing.T) {
	games := must(retrosheet.ReadUpload("games.zip", o.download(t, o.path("/retrosheet"))))
	if want := strings.ReplaceAll(awkward, `"`, "'"); len(games) != 1 || !strings.Contains(fmt.Sprint(*games[0]), want) {
		t.Errorf("the files hold %d games, or lack %s", len(games), want)
	}
}

func (o outlets) checkPDF(t *testing.T) {
	for _, path := range []string{o.cards + "/print?club=" + url.QueryEscape(awkward), o.cards + "/scoresheet?home=" + o.team, o.path("/teams/" + o.team + "/print"), o.rules + "/print"} {
		reader := exec.CommandContext(t.Context(), "pdftotext", "-raw", "-", "-")
		if reader.Stdin = bytes.NewReader(o.download(t, path)); reader.Err != nil {
			t.Skip("pdftotext is not on the path")
		}
		if text := string(must(reader.Output())); !strings.Contains(strings.ToLower(text), strings.ToLower(awkward)) {
			t.Errorf("%s lacks the name:\n%.300s", path, text)
		}
	}
}
