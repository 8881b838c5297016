package rules

import (
	"slices"
	"strings"

	"groundrules/internal/formula"
)

var manyDocs = []string{One: "", Named: " Each has a name of your own.", Listed: " Write one, or a list."}

// officeTopics are the reference's tables for a clause's office section.
func officeTopics(office *Vocabulary) []topic {
	facts := []string{"Name", "Type", "Meaning"}
	all := []topic{
		{
			"Office: settings", "A clause gives these a value under `office`, then `set`.",
			[]string{"Name", "Value", "Default", "Meaning"}, func(v *Vocabulary) [][]string { return v.settingRows(false) },
		},
		{"Office: facts of the league", "A formula uses these by name.", facts, func(v *Vocabulary) [][]string { return v.factRows(false) }},
		{"Office: facts of a player", "Write `subject.fact`, or the bare name for the player concerned.", facts, func(v *Vocabulary) [][]string { return v.factRows(true) }},
		{"Office: subjects", "Whom a formula or a sentence can name.", wordColumns, func(v *Vocabulary) [][]string { return wordRows(slices.Concat(v.Subjects, v.Teams)) }},
		{"Office: groups", "`group(condition)` counts players, and `group(number)` adds up a number of theirs.", wordColumns, func(v *Vocabulary) [][]string { return wordRows(v.Groups) }},
		{"Office: queries", "See [Queries](office/queries.md). The condition may be left out. With nothing to go through, each gives 0 or false unless it says otherwise.", []string{"Function", "Meaning"}, functionRows},
		{"Office: collections", "What a query can go through. `other` owns what `team` does, and a query's variable what its record does.", []string{"Name", "Each is", "Meaning"}, collectionRows},
		{"Office: records", "What may follow a query's variable and a dot. Where two facts have one name, it is the one listed first.", []string{"Record", "Facts"}, recordRows},
		{"Office: moments", "What `at` can name in the office's limits and hooks.", wordColumns, officeMomentRows},
		{"Office: words", "A formula quotes these.", []string{"Type", "Words, lowest first"}, func(v *Vocabulary) [][]string {
			return slices.Delete(v.typeRows(), 0, 2) // the table's results and phases
		}},
	}
	for _, kind := range office.Articles {
		rows := func(*Vocabulary) [][]string { return wordRows(kind.Keys) }
		all = append(all, topic{"Office: " + code(kind.Name), kind.Doc + manyDocs[kind.Many], []string{"Key", "Meaning"}, rows})
	}
	if office.Acts != nil {
		about := "What `do` and `try` can name. [Hooks](office/hooks.md#doing-what-the-commissioner-can) says how each sort of key is written."
		all = append(all, topic{"Acts that a rule can do", about, []string{"Kind", "Keys", "Meaning"}, func(v *Vocabulary) [][]string { return v.Acts() }})
	}
	return all
}

func officeMomentRows(v *Vocabulary) [][]string {
	var rows [][]string
	for _, m := range v.Moments {
		rows = append(rows, []string{code(m.Name), markdown(m.Doc)})
	}
	return rows
}

func functionRows(*Vocabulary) (rows [][]string) {
	for _, f := range formula.Functions {
		rows = append(rows, []string{code(f.Usage()), f.Doc})
	}
	return rows
}

func collectionRows(v *Vocabulary) (rows [][]string) {
	for _, c := range v.Collections {
		var names []string
		for _, owner := range c.Owners {
			names = append(names, code(strings.TrimPrefix(owner+"."+c.Name, ".")))
		}
		rows = append(rows, []string{strings.Join(names, ", "), c.Of.Name, markdown(c.Doc)})
	}
	return rows
}

func recordRows(v *Vocabulary) (rows [][]string) {
	for _, c := range v.Collections {
		var facts []string
		for _, name := range c.Of.Has {
			facts = append(facts, code(name))
		}
		for _, prefix := range c.Of.Facts {
			switch prefix {
			case "":
				facts = append(facts, "the other facts of a game, such as `night`")
			case formula.Player + ".":
				facts = append(facts, "the facts of a player")
			default:
				facts = append(facts, "those that begin "+code(prefix))
			}
		}
		if !slices.ContainsFunc(rows, func(row []string) bool { return row[0] == c.Of.Name }) {
			rows = append(rows, []string{c.Of.Name, strings.Join(facts, "; ")})
		}
	}
	return rows
}
