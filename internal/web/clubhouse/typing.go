package clubhouse

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/a-h/templ"

	"groundrules/internal/boxscore"
	"groundrules/internal/office"
	"groundrules/internal/web/ui"
)

var _ = []route{
	newPage("/games/{game}/sheet", members, typingPage),
	newAction("/games/{game}/sheet", members, enterTyped),
	newErrand("/games/{game}/sheet/check", members, checkTyped),
}

// The hidden fields of the grid's form: its games, and for a correction, the entry that it corrects.
const gamesField, correctsField = "games", "corrects"

// mostGamesTyped keeps a grid within what a server takes as one form.
const mostGamesTyped = 7

// typing is some games' grids, with what is in them.
type typing struct {
	grids    []*boxscore.Grid
	cells    boxscore.Cells
	corrects string
}

func (t *typing) games() string {
	var ids []string
	for _, g := range t.grids {
		ids = append(ids, strconv.Itoa(int(g.Fixture.ID)))
	}
	return strings.Join(ids, ",")
}

func typingPage(v *visit) (templ.Component, error) {
	f, err := v.ownGame()
	if err != nil {
		return nil, err
	}
	// A form that was refused comes back as it was, even if its games have been entered since.
	if v.refused != nil && v.refused.typed.Has(gamesField) {
		if t, err := v.typed(f, v.refused.typed); err == nil {
			return v.typingPage(f, t), nil
		}
	}
	t := &typing{cells: boxscore.Cells{}}
	if f.Result != nil && !v.mayCorrect(f) {
		return nil, errors.New("that game has been entered, and now only the commissioner can correct it")
	} else if f.Result != nil {
		t.grids, t.corrects = []*boxscore.Grid{boxscore.New(v.League, f)}, strconv.Itoa(f.Result.Entry.No)
		t.grids[0].Write(f.Result, t.cells)
		return v.typingPage(f, t), nil
	}
	games := gamesLeftIn(f.Series)
	at := slices.Index(games, f)
	if at < 0 {
		return nil, errors.New("that game is at the table, or off the schedule, so it can't be typed in")
	}
	games = games[max(at+1-mostGamesTyped, 0):]
	games = games[:min(len(games), mostGamesTyped)]
	for i, likely := range v.Desk.Likely(games) {
		t.grids = append(t.grids, boxscore.New(v.League, games[i]))
		t.grids[i].Write(&likely, t.cells)
	}
	return v.typingPage(f, t), nil
}

// typed reads a grid's form, which is about games of one series.
func (v *visit) typed(f *office.Fixture, form ui.Form) (*typing, error) {
	t := &typing{cells: boxscore.Cells{}, corrects: form.Get(correctsField)}
	for _, game := range f.Series.Fixtures {
		if slices.Contains(strings.Split(form.Get(gamesField), ","), strconv.Itoa(int(game.ID))) {
			t.grids = append(t.grids, boxscore.New(v.League, game))
		}
	}
	if len(t.grids) == 0 || len(t.grids) > mostGamesTyped {
		return nil, errors.New("the form doesn't say which games it is for")
	}
	for name := range form.Values {
		t.cells[name] = form.Get(name)
	}
	return t, nil
}

// act is what would enter one of the grids.
func (t *typing) act(g *boxscore.Grid) (office.Act, *office.Result, boxscore.Faults) {
	result, faults := g.Read(t.cells)
	if t.corrects != "" {
		return &office.Correct{Fixture: g.Fixture.ID, Result: *result}, result, faults
	}
	return &office.Report{Fixture: g.Fixture.ID, Result: *result}, result, faults
}

func (v *visit) postedGrids() (*typing, error) {
	f, err := v.ownGame()
	if err != nil {
		return nil, err
	}
	t, err := v.typed(f, v.Form)
	if err != nil {
		return nil, err
	}
	if t.corrects != "" && (f.Result == nil || strconv.Itoa(f.Result.Entry.No) != t.corrects) {
		return nil, errors.New("that game's result has changed since you opened it; look at it again before you correct it")
	}
	t.grids = slices.DeleteFunc(t.grids, func(g *boxscore.Grid) bool { return !g.Touched(t.cells) })
	return t, nil
}

// enterTyped enters every game that has a figure in it, or none.
func enterTyped(v *visit) error {
	t, err := v.postedGrids()
	if err != nil {
		return err
	}
	if len(t.grids) == 0 {
		return errors.New("no figures have been typed yet")
	}
	var acts []office.Act
	for _, g := range t.grids {
		act, _, faults := t.act(g)
		for cell, why := range faults {
			v.Form.Fault(cell, why)
		}
		acts = append(acts, act)
	}
	for i, act := range acts {
		if err := v.do(act); errors.Is(err, errFaulty) {
			return err
		} else if err != nil {
			return fmt.Errorf("game %d: %w", t.grids[i].Fixture.Number, err)
		}
	}
	shown := max(slices.IndexFunc(t.grids, func(g *boxscore.Grid) bool { return g.Fixture.Result.Provisional() }), 0)
	v.next = gamePath(t.grids[shown].Fixture)
	return nil
}

// gridVerdict is what the league makes of one game's grid so far.
type gridVerdict struct {
	Score string `json:"score"`
	// Worked are the figures that a blank cell is taken for, and Faults what is wrong with others, by the cell's name.
	Worked     boxscore.Cells  `json:"worked"`
	Faults     boxscore.Faults `json:"faults"`
	Imbalances []string        `json:"imbalances"`
	Warnings   []string        `json:"warnings"`
}

// checkTyped changes nothing. It answers with a verdict for each game that has been begun, by its ID.
func checkTyped(c *call) error {
	verdicts := map[office.FixtureID]gridVerdict{}
	err := c.turn(func(v *visit) error {
		t, err := v.postedGrids()
		if err != nil {
			return err
		}
		for _, g := range t.grids {
			verdicts[g.Fixture.ID] = v.judgeGrid(t, g)
		}
		return nil
	})
	if err != nil {
		return err
	}
	c.answered = true
	c.w.Header().Set("Content-Type", "application/json")
	return json.NewEncoder(c.w).Encode(verdicts)
}

func (v *visit) judgeGrid(t *typing, g *boxscore.Grid) gridVerdict {
	act, result, faults := t.act(g)
	f := g.Fixture
	verdict := gridVerdict{
		Score:  fmt.Sprintf("%s %d, %s %d", f.Teams[0].ID, result.Sheets[0].Runs, f.Teams[1].ID, result.Sheets[1].Runs),
		Worked: g.Worked(result), Faults: faults, Imbalances: v.League.Imbalances(f, result),
	}
	for cell, why := range faults {
		faults[cell] = ui.Sentence(why)
	}
	if len(faults)+len(verdict.Imbalances) > 0 {
		return verdict
	}
	entry, err := v.League.Check(office.Entry{At: v.Now, By: v.Person, Act: act, Why: "To check it."})
	if err != nil {
		verdict.Warnings = append(verdict.Warnings, "It would be refused: "+err.Error()+".")
	}
	for _, b := range entry.Warnings {
		verdict.Warnings = append(verdict.Warnings, ui.Sentence(b.String()))
	}
	return verdict
}

// mayCorrect reports whether the league would hear a correction from the visitor.
func (v *visit) mayCorrect(f *office.Fixture) bool {
	_, err := v.League.Check(office.Entry{At: v.Now, By: v.Person, Act: &office.Correct{Fixture: f.ID}})
	return !errors.Is(err, office.ErrNotYours)
}

// draftKey names what the browser keeps of a grid until it is entered. A void or a correction begins a new one.
func (v *visit) draftKey(t *typing, f *office.Fixture) string {
	return fmt.Sprint(v.leagueID, "/", v.League.Ledger[0].At.Unix(), "/", f.ID, "/", len(f.Voided), "/", t.corrects)
}

// cellAttributes are few, since a series has thousands of cells.
func cellAttributes(name, label string, c boxscore.Column, faults map[string]string) templ.OrderedAttributes {
	attributes := templ.OrderedAttributes{{Key: "name", Value: name}, {Key: "aria-label", Value: label}, {Key: "class", Value: string(c.Kind)}}
	switch c.Kind {
	case boxscore.Digit, boxscore.Number, boxscore.Score:
		attributes = append(attributes, templ.KeyValue[string, any]{Key: "inputmode", Value: "numeric"})
	case boxscore.Innings:
		attributes = append(attributes, templ.KeyValue[string, any]{Key: "inputmode", Value: "decimal"})
	default:
	}
	if faults[name] != "" {
		attributes = append(attributes, templ.KeyValue[string, any]{Key: "aria-invalid", Value: "true"})
	}
	return attributes
}

// faultsIn are those of one game, in the order of its cells' names.
func faultsIn(g *boxscore.Grid, faults map[string]string) (whys []string) {
	for _, cell := range slices.Sorted(maps.Keys(faults)) {
		if strings.HasPrefix(cell, strconv.Itoa(int(g.Fixture.ID))+".") {
			whys = append(whys, faults[cell])
		}
	}
	return whys
}
