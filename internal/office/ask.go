package office

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"groundrules/internal/formula"
	"groundrules/internal/rules"
)

// Ask is one of the things that an action asks for, such as a salary or a pick.
type Ask struct {
	Name, Title string
	Optional    bool

	sort        askSort
	words       []string
	place       int // in a list, from 1
	least, most reckoner
}

// Answers are what was given for an action's asks, by name: a number, a word, or an ID.
type Answers map[string]string

// askSort is a sort of thing that can be asked for. Its options are for a team, and for a term, its partner too.
type askSort struct {
	name    string
	of      *formula.Type
	options func(l *League, t, partner *Team) []Option
}

const askPrefix = "action."

var askSorts = []askSort{
	{"number", formula.Number, nil},
	{"player", playerType, func(_ *League, t, _ *Team) []Option { return PlayerOptions(t.Roster) }},
	{"rival_player", playerType, ofRivals(func(_ *League, t *Team) []Option { return PlayerOptions(t.Roster) })},
	{"free_agent", playerType, func(l *League, _, _ *Team) []Option { return PlayerOptions(l.FreeAgents()) }},
	{"any_player", playerType, func(l *League, t, _ *Team) []Option { return PlayerOptions(l.Candidates(&Action{Of: OfAnyPlayer}, t)) }},
	{"rival", teamType, func(l *League, t, _ *Team) []Option { return TeamOptions(l.OtherTeams(t)) }},
	{"team", teamType, func(l *League, _, _ *Team) []Option { return TeamOptions(l.Teams) }},
	{"pick", pickType, func(l *League, t, _ *Team) []Option { return l.pickOptions(t) }},
	{"rival_pick", pickType, ofRivals((*League).pickOptions)},
	{"statistic", formula.Text, statisticOptions},
	{theGame, formula.Number, func(_ *League, t, _ *Team) []Option {
		return optionsOf(t.Fixtures, func(f *Fixture) Option { return Option{fmt.Sprint(int(f.ID)), f.String()} })
	}},
}

// pickOptions are a team's picks in the next few drafts.
func (l *League) pickOptions(t *Team) (options []Option) {
	const years = 3
	for ahead := range years {
		options = append(options, optionsOf(l.PicksOf(t, l.NextDraftYear()+ahead), func(p Pick) Option { return Option{p.Key(), p.String()} })...)
	}
	return options
}

// ofRivals lists the partner's options, or with none, those of every other team.
func ofRivals(its func(*League, *Team) []Option) func(*League, *Team, *Team) []Option {
	return func(l *League, t, partner *Team) (options []Option) {
		for _, rival := range l.Teams {
			if rival != t && (partner == nil || rival == partner) {
				options = append(options, its(l, rival)...)
			}
		}
		return options
	}
}

// Numeric reports whether any number will do, so that it has no options.
func (a *Ask) Numeric() bool { return a.sort.options == nil && a.words == nil }

// Options lists the answers that a team can give, whether or not the action's rules would allow each. The partner may be nil.
func (a *Ask) Options(l *League, t, partner *Team) []Option {
	if a.sort.options != nil {
		return a.sort.options(l, t, partner)
	}
	return optionsOf(a.words, func(word string) Option { return Option{word, InWords(word)} })
}

// sortAsked looks at an ask before it has been checked.
func sortAsked(n *rules.Node) askSort {
	for _, e := range n.Entries() {
		i := slices.IndexFunc(askSorts, func(s askSort) bool { return strings.EqualFold(s.name, e.Value.Text()) })
		if e.Key == "options" {
			return askSort{name: "word", of: formula.Text}
		} else if e.Key == "of" && i >= 0 {
			return askSorts[i]
		}
	}
	return askSorts[0]
}

// askedFacts are the facts by which formulas read an action's answers.
func askedFacts(action *rules.Node) (facts []rules.ArticleFact) {
	for _, key := range action.Entries() {
		for _, e := range key.Value.Entries() {
			if sort := sortAsked(e.Value); key.Key == "asks" && !slices.ContainsFunc(e.Value.Entries(), func(e rules.Entry) bool { return e.Key == "list" }) {
				facts = append(facts, rules.ArticleFact{Prefix: askPrefix, Name: e.KeyNode, Type: sort.of, Link: lexicon.Links[sort.name]})
			}
		}
	}
	return facts
}

func (r *reading) asks(n *rules.Node) (asks []*Ask) {
	if n == nil {
		return nil
	}
	for _, e := range r.Entries(n, "asks") {
		form := r.Form(e.Value, "something that an action asks for", "title", "of", "options", "min", "max", "optional", "list")
		a := &Ask{
			Name: e.Key, Title: cmp.Or(r.Text(form["title"]), strings.ToUpper(e.Key[:1])+InWords(e.Key[1:])), Optional: r.Flag(form["optional"], false),
			sort: sortAsked(e.Value), least: r.number(form["min"], 1), most: r.number(form["max"], maxCount),
		}
		var names []string
		for _, sort := range askSorts {
			names = append(names, sort.name)
		}
		r.Choice(form["of"], "something that can be asked for", names, 0)
		for _, word := range form["options"].Items() {
			a.words, r.quoted = append(a.words, r.Text(word)), appendNew(r.quoted, r.Text(word))
		}
		switch bound := cmp.Or(form["min"], form["max"]); {
		case slices.Contains(aDeclaration.Has, a.Name):
			r.Fail(e.KeyNode, "a declaration has its own %s; choose another name", a.Name)
		case form["options"] != nil && (form["of"] != nil || a.words == nil):
			r.Fail(form["options"], "options is a list of words, in place of of")
		case bound != nil && !a.Numeric():
			r.Fail(bound, "min and max are for a number; put any other condition under the action's if")
		}
		if form["list"] == nil {
			asks = append(asks, a)
		} else {
			asks = append(asks, r.listed(a, form["list"], asks)...)
		}
	}
	return asks
}

// checkAnswers gives an action's answers as the ledger keeps them, and each in words.
func (l *League) checkAnswers(action *Action, given Answers, t, partner *Team) (kept Answers, words []string, err error) {
	for _, name := range slices.Sorted(maps.Keys(given)) {
		if !slices.ContainsFunc(action.Asks, func(a *Ask) bool { return a.Name == name }) {
			return nil, nil, fmt.Errorf("%s doesn't ask for %.40q", action.Title, name)
		}
	}
	kept = Answers{}
	for _, a := range action.Asks {
		text := strings.TrimSpace(given[a.Name])
		if text == "" && a.Optional {
			continue
		}
		answer, err := a.find(l, text, t, partner)
		if err != nil {
			return nil, nil, fmt.Errorf("%s: %w", action.Title, err)
		}
		if a.place > 0 && action.repeats(kept, answer.Value) {
			return nil, nil, fmt.Errorf("%s: %s is listed twice", action.Title, answer.Label)
		}
		kept[a.Name], words = answer.Value, append(words, a.Title+": "+answer.Label)
	}
	return kept, words, nil
}

// find takes an option by its value, or by what people see for it if no other looks the same.
func (a *Ask) find(l *League, text string, t, partner *Team) (Option, error) {
	if text == "" {
		return Option{}, fmt.Errorf("%s is missing", a.Title)
	}
	if a.Numeric() {
		n, err := strconv.Atoi(text)
		if err != nil {
			return Option{}, fmt.Errorf("%s is a whole number, not %.40q", a.Title, text)
		}
		return Option{strconv.Itoa(n), strconv.Itoa(n)}, checkAmount(n)
	}
	options := a.Options(l, t, partner)
	if i := slices.IndexFunc(options, func(o Option) bool { return strings.EqualFold(o.Value, text) }); i >= 0 {
		return options[i], nil
	}
	if named := slices.DeleteFunc(options, func(o Option) bool { return !strings.EqualFold(o.Label, text) }); len(named) == 1 {
		return named[0], nil
	}
	return Option{}, fmt.Errorf("%.60q is not one of the choices for %s", text, a.Title)
}

// judgeAnswers holds numbers to their bounds.
func (h *hearing) judgeAnswers(s scene, action *Action) {
	for _, a := range action.Asks {
		if text, given := s.declared().With[a.Name]; given && a.Numeric() {
			h.bound(action, a.Title, s.answer(formula.Number, text), a.least(&s), a.most(&s))
		}
	}
}

// answer is an answer's value in a formula. One that was left out is 0.
func (s *scene) answer(t *formula.Type, text string) int {
	switch {
	case t == formula.Number:
		n, _ := strconv.Atoi(text)
		return n
	case t == formula.Text:
		return formula.TextValue(text)
	case t == pickType && text != "":
		return s.pickIdentity(pickKeyed(text))
	}
	return identity(text)
}

func bindAnswer(e *formula.Expr) reckoner {
	name, t := strings.TrimPrefix(e.Name, askPrefix), e.Type
	return func(s *scene) int { return s.answer(t, s.declared().With[name]) }
}

// answers reads a formula for each of an action's asks, for a hook that declares it.
func (r *reading) answers(n *rules.Node, action string) func(*scene) Answers {
	var asks []*Ask
	var names []string
	for _, a := range r.book.Articles["actions"] {
		if a.Name == action {
			asks = r.asks(a.Get("asks"))
		}
	}
	for _, a := range asks {
		names = append(names, a.Name)
	}
	formulas := map[*Ask]reckoner{}
	if n != nil {
		for _, e := range r.Entries(n, "with") {
			if i := r.Choice(e.KeyNode, "something that "+action+" asks for", names, -1); i >= 0 {
				formulas[asks[i]] = r.answerTo(asks[i], e.Value)
			}
		}
	}
	return func(s *scene) Answers {
		given := Answers{}
		for _, a := range asks {
			if reckon := formulas[a]; reckon != nil && s.team != nil {
				given[a.Name] = a.answerFor(s, reckon(s))
			}
		}
		return given
	}
}

func (r *reading) answerTo(a *Ask, n *rules.Node) reckoner {
	if slices.Contains(a.words, n.Text()) {
		return r.compile(formula.Literal(formula.Text, formula.TextValue(n.Text())))
	}
	e := r.Any(n)
	if e.Type != a.sort.of {
		r.Fail(n, "%s takes a formula for a %s", a.Name, a.sort.name)
	}
	return r.compile(e)
}

// answerFor is the answer that has a value in formulas, or "" if none of the options does.
func (a *Ask) answerFor(s *scene, value int) string {
	if a.Numeric() {
		return strconv.Itoa(value)
	}
	for _, o := range a.Options(s.League, s.team, nil) {
		if s.answer(a.sort.of, o.Value) == value {
			return o.Value
		}
	}
	return ""
}
