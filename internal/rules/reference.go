package rules

import (
	"fmt"
	"io"
	"slices"
	"strings"

	"groundrules/internal/formula"
	"groundrules/internal/prose"
)

// topic is one table of the reference page.
type topic struct {
	title, about string
	columns      []string
	rows         func(*Vocabulary) [][]string
}

var wordColumns = []string{"Name", "Meaning"}

var topics = []topic{
	{
		"Settings", "A clause gives these a value under `set`. For one made of terms, `name.term` sets one term, and `name` replaces them all.",
		[]string{"Name", "Value", "Default", "Meaning"}, func(v *Vocabulary) [][]string { return v.settingRows(false) },
	},
	{
		"Tables", "These are settings that may also use `roll` and `chance`.",
		[]string{"Name", "Value", "Default", "Meaning"}, func(v *Vocabulary) [][]string { return v.settingRows(true) },
	},
	{
		"Facts of the game", "A formula uses these by name.",
		[]string{"Name", "Type", "Meaning"}, func(v *Vocabulary) [][]string { return v.factRows(false) },
	},
	{
		"Facts of a player", "Write `subject.fact`, or the bare name for the player concerned. A hook can `adjust` a rating.",
		[]string{"Name", "Type", "Meaning"}, func(v *Vocabulary) [][]string { return v.factRows(true) },
	},
	{"Subjects", "The players that a formula, a sentence or an effect can name.", wordColumns, func(v *Vocabulary) [][]string { return wordRows(v.Subjects) }},
	{"Groups", "`group(condition)` counts the players of a group who meet the condition.", wordColumns, func(v *Vocabulary) [][]string { return wordRows(v.Groups) }},
	{"Moments", "What `at` can name in a limit or a hook.", []string{"Name", "Takes", "Extra effects", "Meaning"}, (*Vocabulary).momentRows},
	{"Effects", "What a hook can do. Within one map they happen in this order.", []string{"Name", "Where", "Meaning"}, effectRows},
	{"Runners", "Whom `advance` and `retire` can name.", wordColumns, func(v *Vocabulary) [][]string { return wordRows(v.Runners) }},
	{"Fielders", "Whom `error` can name.", wordColumns, func(v *Vocabulary) [][]string { return wordRows(v.Fielders) }},
	{
		"Words", "A formula quotes these, as in `'playoffs'`. In a table or an effect, a result is in card notation, and may name its fielder.",
		[]string{"Type", "Words, lowest first"}, (*Vocabulary).typeRows,
	},
}

var shapeNames = map[Shape]string{Sum: "sum of terms", AnyOf: "any of its terms", Most: "greatest of its terms", Least: "least of its terms"}

// effectDocs are indexed by EffectKind.
var effectDocs = []string{
	"Replaces the result with one in card notation, such as gbB.",
	"Makes the call safe or out.",
	"Charges a fielder with an error.",
	"Moves runners up by bases, which is 1 unless given.",
	"Puts runners out.",
	"Changes a rating, such as pitcher.hold, by add. It lasts until the end of the batter, situation, inning or game (the default).",
	"Adds add, which is 1 unless given, to a counter, or sets it with to.",
	"Tires a pitcher.",
	"Injures a player.",
	"Takes a player out of the game.",
	"Adds a sentence to the play-by-play. Braces show a player or a formula's value, as in {batter}.",
}

// WriteReference writes Markdown tables of everything that rule files can name. What the systems share is listed once.
func (l Library) WriteReference(w io.Writer) error {
	var out strings.Builder
	out.WriteString("# Rule file reference\n\nEverything that a rule file can name. An entry is for every dice system unless it is marked for one.\n")
	for _, t := range topics {
		t.write(&out, l.Vocabularies...)
	}
	if l.Office != nil {
		for _, t := range officeTopics(l.Office) {
			t.write(&out, l.Office)
		}
	}
	_, err := io.WriteString(w, out.String())
	return err
}

func (t topic) write(out *strings.Builder, vocabularies ...*Vocabulary) {
	rows := t.merge(vocabularies)
	if len(rows) == 0 {
		return
	}
	fmt.Fprintf(out, "\n## %s\n\n%s\n\n", t.title, t.about)
	for _, row := range append([][]string{t.columns, slices.Repeat([]string{"---"}, len(t.columns))}, rows...) {
		fmt.Fprintf(out, "| %s |\n", strings.Join(row, " | "))
	}
}

// merge lists each row once, beside any other of its name, and marks those that some system lacks.
func (t topic) merge(vocabularies []*Vocabulary) [][]string {
	var rows [][]string
	systems := map[string][]string{}
	for _, v := range vocabularies {
		for _, row := range t.rows(v) {
			key := strings.Join(row, "|")
			if systems[key] = append(systems[key], string(v.System)); len(systems[key]) > 1 {
				continue
			}
			at := len(rows)
			if i := slices.IndexFunc(rows, func(old []string) bool { return old[0] == row[0] }); i >= 0 {
				at = i + 1
			}
			rows = slices.Insert(rows, at, row)
		}
	}
	for _, row := range rows {
		if have := systems[strings.Join(row, "|")]; len(have) < len(vocabularies) {
			row[0] += " (" + strings.Join(have, ", ") + ")"
		}
	}
	return rows
}

// code sets each word as code in a table's cell.
func code(words ...string) string {
	var cells []string
	for _, word := range words {
		if word != "" {
			cells = append(cells, "`"+strings.ReplaceAll(prose.OneLine(word), "|", `\|`)+"`")
		}
	}
	return strings.Join(cells, ", ")
}

func markdown(doc string) string {
	return strings.NewReplacer("|", `\|`, "*", `\*`).Replace(prose.OneLine(doc))
}

func wordRows(words []Word) [][]string {
	var rows [][]string
	for _, word := range words {
		rows = append(rows, []string{code(word.Name), markdown(word.Doc)})
	}
	return rows
}

// yields says what kind of value a setting has.
func (s Setting) yields() string {
	if s.Shape.hasTerms() {
		return s.Type.Name + ": " + shapeNames[s.Shape]
	}
	return s.Type.Name
}

func (v *Vocabulary) settingRows(tables bool) [][]string {
	var rows [][]string
	for _, s := range v.Settings {
		if (s.Shape == Table) == tables {
			rows = append(rows, []string{code(s.Name), s.yields(), code(s.Default), markdown(s.Doc)})
		}
	}
	return rows
}

func (v *Vocabulary) factRows(ofPlayer bool) [][]string {
	var rows [][]string
	for _, f := range v.Facts {
		kind := f.Type.Name
		if f.Rating {
			kind += ", a rating"
		}
		if f.OfPlayer == ofPlayer {
			rows = append(rows, []string{code(f.Name), kind, markdown(f.Doc)})
		}
	}
	return rows
}

func (v *Vocabulary) momentRows() [][]string {
	var rows [][]string
	for _, m := range v.Moments {
		var takes, effects []string
		for c, name := range ConsequenceNames {
			if Consequence(c).suits(m) {
				takes = append(takes, code(name))
			}
		}
		if m.Hooks {
			takes = append(takes, "hooks")
		}
		if m.Offers {
			takes = append(takes, "offers")
		}
		for _, kind := range m.Effects {
			effects = append(effects, EffectNames[kind])
		}
		rows = append(rows, []string{code(m.Name), strings.Join(takes, ", "), code(effects...), markdown(m.Doc)})
	}
	return rows
}

func effectRows(*Vocabulary) [][]string {
	var rows [][]string
	for kind, name := range EffectNames {
		where := "any hook"
		if EffectKind(kind).needsMoment() {
			where = "moments that list it"
		}
		rows = append(rows, []string{code(name), where, effectDocs[kind]})
	}
	return rows
}

func (v *Vocabulary) typeRows() [][]string {
	types := []*formula.Type{Result, Phase}
	for _, f := range v.Facts {
		types = append(types, f.Type)
	}
	for _, s := range v.Settings {
		types = append(types, s.Type)
	}
	var rows [][]string
	for i, t := range types {
		if len(t.Words) == 0 || slices.Index(types, t) < i {
			continue
		}
		words := code(t.Words...)
		if t.Numeric() {
			words += fmt.Sprintf(" (also the numbers %d to %d)", t.Low, t.Low+len(t.Words)-1)
		}
		rows = append(rows, []string{t.Name, words})
	}
	return rows
}
