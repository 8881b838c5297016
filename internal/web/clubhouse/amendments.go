package clubhouse

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"github.com/a-h/templ"

	"groundrules/internal/office"
	"groundrules/internal/rules"
	"groundrules/internal/systems"
)

const (
	amendedFile  = "amended.yaml"
	fromNextYear = "next year"
)

var (
	_ = newLink(leagueTab, 22, "Amendments", "/amendments")
	_ = newPage("/amendments", anyone, func(v *visit) (templ.Component, error) { return v.amendmentsPage(nil), nil })
	_ = newAction("/amendments", members, amend)
)

// mayAmend reports whether the visitor can amend the rulebook, or put an amendment to a vote.
func (v *visit) mayAmend() bool {
	return v.presides() || slices.ContainsFunc(v.League.Charter.Procedures(), func(p *office.Procedure) bool {
		return slices.Contains(p.Carries, "amend") && v.League.Holds(v.Person, p.OpenedBy)
	})
}

func amend(v *visit) error {
	if !v.mayAmend() {
		return office.ErrNotYours
	}
	sources, err := v.amendedSources()
	if err != nil {
		return err
	}
	if v.Form.Has("preview") {
		return v.previewAmendment(sources)
	}
	a := &office.Amend{NextYear: v.Form.Get("from") == fromNextYear}
	if !a.NextYear {
		a.FromGame = office.FixtureID(v.integer("from"))
	}
	if a.Rules, err = v.ShelveRuleFiles(sources); err != nil {
		return err
	}
	var act office.Act = a
	if !v.presides() || (v.League.AwaitsVote(v.entry(a)) && !v.Form.Has("alone")) {
		act, v.next = &office.Motion{Question: cmp.Or(v.Form.Get(whyField), v.questionOn(a)), IfPassed: office.Carry(a)}, "/votes"
	}
	err = v.do(act)
	return err
}

// amendedSources are the files of the rulebook that the form asks for.
func (v *visit) amendedSources() ([]rules.Source, error) {
	if ref := v.Form.Get("rulebook"); ref != "" {
		chosen, err := v.app.Rules(v.ctx(), ref)
		if err != nil {
			return nil, err
		}
		return chosen.Book.Sources, nil
	}
	top, rest := v.ruleFiles()
	top.Text = []byte(v.Form.Get("text"))
	return append([]rules.Source{top}, rest...), nil
}

// ruleFiles are the file to edit, and those that it draws on. A shipped rulebook is extended, and not edited.
func (v *visit) ruleFiles() (top rules.Source, rest []rules.Source) {
	book := v.League.LatestCharter().Game.Book
	if !slices.Contains(systems.Library.Names(), book.Ref) {
		return book.Sources[0], book.Sources[1:]
	}
	text := fmt.Sprintf("name: %q\nextends: %s\nclauses:\n  - id: AMEND-1\n    title: What it is called\n    text: The rule, in words.\n", v.League.Name+" rules", book.Ref)
	return rules.Source{Ref: amendedFile, Text: []byte(text)}, book.Sources
}

func (v *visit) previewAmendment(sources []rules.Source) error {
	book, err := systems.Library.LoadSources(sources)
	if err != nil {
		return err
	}
	charter, err := systems.Charter(book)
	if err != nil {
		return err
	}
	v.answer = func(v *visit) templ.Component { return v.amendmentsPage(charter) }
	return nil
}

// otherRulebooks are the server's, for the league's dice.
func (v *visit) otherRulebooks() (options []option) {
	infos, _ := v.app.Rulebooks(v.ctx()) // without them, the form still takes text
	for _, info := range infos {
		if !info.Broken && info.System == v.League.Charter.Game.Book.System {
			options = append(options, option{info.Ref, info.Name})
		}
	}
	return orNone("The text below", options)
}

// amendmentStarts offers the first game still to be played of each day.
func (v *visit) amendmentStarts() []option {
	options, day := []option{{"", "At once"}, {fromNextYear, "Next year"}}, -1
	for _, f := range v.League.Year().Fixtures {
		if f.Result == nil && f.Day > day {
			options, day = append(options, option{strconv.Itoa(int(f.ID)), "The games of " + f.Date.Format("January 2")}), f.Day
		}
	}
	return options
}

// rewording is a clause that an amendment adds, rewrites or drops.
type rewording struct {
	verb string
	*rules.Clause
}

// rewordings are what a proposal changes in the league's rulebook, as people read it.
func (v *visit) rewordings(proposed *office.Charter) (all []rewording) {
	before, after := v.League.LatestCharter().Game.Book.Clauses, proposed.Game.Book.Clauses
	find := func(in []*rules.Clause, c *rules.Clause) int {
		return slices.IndexFunc(in, func(other *rules.Clause) bool { return other.ID == c.ID })
	}
	for _, c := range after {
		if i := find(before, c); i < 0 {
			all = append(all, rewording{"Add", c})
		} else if before[i].Text != c.Text {
			all = append(all, rewording{"Reword", c})
		}
	}
	for _, c := range before {
		if find(after, c) < 0 {
			all = append(all, rewording{"Drop", c})
		}
	}
	return all
}

// questionOn names an amendment by its clause, if it has just one. Otherwise the office words the question.
func (v *visit) questionOn(a *office.Amend) string {
	if proposed, err := v.Shelf().Rules(a.Rules); err == nil {
		if all := v.rewordings(proposed); len(all) == 1 {
			return fmt.Sprintf("%s %.40s, “%.120s”?", all[0].verb, all[0].ID, all[0].Title)
		}
	}
	return ""
}
