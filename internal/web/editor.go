package web

import (
	"errors"
	"fmt"
	"net/http"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"groundrules/internal/app"
	"groundrules/internal/rules"
	"groundrules/internal/scenario"
	"groundrules/internal/web/ui"
)

// draft is a rule file in the editor.
type draft struct {
	ref, text string     // ref is empty until it is first saved
	checked   *app.Saved // how it stands, if it is as it was saved
	refused   string     // why it could not be saved
}

func (d draft) savePath() string {
	if d.ref == "" {
		return "/rulebooks"
	}
	return bookPath(d.ref) + "/edit"
}

// marks are what is wrong, by the line's number.
func (d draft) marks() map[int][]string {
	marks := map[int][]string{}
	if d.checked == nil {
		return marks
	}
	for _, mistake := range d.checked.Errors {
		if mistake.File == d.ref {
			line := min(mistake.Line, strings.Count(d.text, "\n")+1)
			marks[line] = append(marks[line], mistake.Cause)
		}
	}
	for _, doubt := range d.checked.Doubts {
		marks[doubt.Line] = append(marks[doubt.Line], doubt.Cause)
	}
	for _, tested := range d.checked.Clauses {
		for _, verdict := range tested.Verdicts {
			if why, line := complaint(verdict), lineOf(verdict.At); why != "" {
				marks[line] = append(marks[line], why)
			}
		}
	}
	return marks
}

// complaint is what is wrong with an example, or "".
func complaint(v scenario.Verdict) string {
	switch {
	case v.Failure != nil:
		return v.Failure.Error()
	case v.Idle:
		return "it proves nothing, since it comes out the same without its clause. If the clause only repeats its base, mark it “restates: true”"
	}
	return ""
}

func tally(clauses []app.Tested) (passed, failed int) {
	for _, tested := range clauses {
		for _, verdict := range tested.Verdicts {
			if complaint(verdict) == "" {
				passed++
			} else {
				failed++
			}
		}
	}
	return passed, failed
}

var nameLine = regexp.MustCompile(`(?m)^name:.*$`)

func (s *Server) copyRulebook(w http.ResponseWriter, r *http.Request) error {
	info, err := s.rulebook(r)
	if err != nil {
		return err
	}
	text, err := s.app.RulebookText(r.Context(), info.Ref)
	if err != nil {
		return err
	}
	return ui.Show(w, r, editor(draft{text: nameLine.ReplaceAllLiteralString(text, "name: "+strconv.Quote("Copy of "+info.Name))}))
}

// firstClause is a start for people to write over. It holds in either dice system, under any rulebook.
const firstClause = `version: 1
name: Our House Rules
about: %s
extends: %s

# List only what your league does differently. Write over this clause, and add more below it.
clauses:
  - id: HOUSE-%d
    title: Short games
    text: A game is seven innings long.
    set:
      game.innings: 7
    examples:
      - name: the visitors trail after their seventh
        given: {inning: 7, outs: 2, defence_runs: 1}
        answers: [strikeout]
        expect: {over: true}
`

func (s *Server) extendRulebook(w http.ResponseWriter, r *http.Request) error {
	base, err := s.app.Rules(r.Context(), r.PathValue("book"))
	if err != nil {
		return err
	}
	number := 1
	for slices.ContainsFunc(base.Book.Clauses, func(c *rules.Clause) bool { return c.ID == fmt.Sprint("HOUSE-", number) }) {
		number++
	}
	about := strconv.Quote(base.Book.Name + ", the way that we play it.")
	return ui.Show(w, r, editor(draft{text: fmt.Sprintf(firstClause, about, r.PathValue("book"), number)}))
}

func (s *Server) editRulebook(w http.ResponseWriter, r *http.Request) error {
	info, err := s.rulebook(r)
	if err != nil {
		return err
	}
	if info.Shipped {
		return ui.Redirect(w, r, bookPath(info.Ref)+"/copy")
	}
	text, err := s.app.RulebookText(r.Context(), info.Ref)
	if err != nil {
		return err
	}
	checked, err := s.app.CheckRulebook(r.Context(), info.Ref)
	if err != nil {
		return err
	}
	return ui.Show(w, r, editor(draft{ref: info.Ref, text: text, checked: &checked}))
}

func (s *Server) saveRulebook(w http.ResponseWriter, r *http.Request) error {
	if err := r.ParseForm(); err != nil {
		return ui.Unreadable(err)
	}
	d := draft{ref: r.PathValue("book"), text: strings.ReplaceAll(r.PostForm.Get("text"), "\r\n", "\n")}
	saved, err := s.app.SaveRulebook(r.Context(), d.ref, d.text)
	switch {
	case err == nil:
		return ui.Redirect(w, r, bookPath(saved.Ref)+"/edit")
	case errors.Is(err, app.ErrNotFound):
		d.ref, d.refused = "", "This rulebook was deleted while you were writing. Save again to keep it as a new one."
	case ui.Refusal(err) != "":
		d.refused = ui.Refusal(err)
	default:
		return err
	}
	return ui.ShowAgain(w, r, editor(d))
}

// lineOf is where an error about a node would be placed.
func lineOf(n *rules.Node) int {
	place, _ := errors.AsType[*rules.Error](n.Errorf("here"))
	return place.Line
}
