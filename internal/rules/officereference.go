package rules

import "slices"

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
		{"Office: moments", "What `at` can name in the office's limits and hooks.", wordColumns, officeMomentRows},
		{"Office: words", "A formula quotes these.", []string{"Type", "Words, lowest first"}, func(v *Vocabulary) [][]string {
			return slices.Delete(v.typeRows(), 0, 2) // the table's results and phases
		}},
	}
	for _, kind := range office.Articles {
		rows := func(*Vocabulary) [][]string { return wordRows(kind.Keys) }
		all = append(all, topic{"Office: " + code(kind.Name), kind.Doc + manyDocs[kind.Many], []string{"Key", "Meaning"}, rows})
	}
	return all
}

func officeMomentRows(v *Vocabulary) [][]string {
	var rows [][]string
	for _, m := range v.Moments {
		rows = append(rows, []string{code(m.Name), prose(m.Doc)})
	}
	return rows
}
