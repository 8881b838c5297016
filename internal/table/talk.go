package table

import (
	"strings"
	"unicode"

	"groundrules/internal/baseball"
)

// Remark is a line of the table's history.
type Remark struct {
	// Step is how many steps the game had when it was made.
	Step int    `json:"step"`
	By   string `json:"by"`
	Text string `json:"text"`
	// Talk is set for chat, and not for what the table itself records.
	Talk bool `json:"talk,omitempty"`
}

func (t *Table) remark(side baseball.Side, text string) {
	t.record(Entry{Remark: &Remark{Step: len(t.steps), By: t.setup.Teams[side].Name, Text: text}})
}

func (t *Table) chat(who Hands, a Action) (Change, error) {
	plain := func(s string) string {
		return strings.Join(strings.FieldsFunc(s, func(r rune) bool { return unicode.In(r, unicode.White_Space, unicode.Cc, unicode.Bidi_Control) }), " ")
	}
	r := Remark{Step: len(t.steps), By: strings.TrimSpace(plain(a.Name) + " (watching)"), Text: plain(a.Text), Talk: true}
	switch {
	case r.Text == "":
		return Change{}, refuse("there is nothing to say")
	case len(t.history) >= mostRemarks:
		return Change{}, refuse("this game has had its %d lines of talk", mostRemarks)
	case who == Hands{} && len(t.history) >= mostRemarks/2:
		return Change{}, refuse("the rest of this game's talk is kept for its managers")
	case who == Hands{true, true}:
		r.By = "The table"
	case who[baseball.Home]:
		r.By = t.setup.Teams[baseball.Home].Name
	case who[baseball.Away]:
		r.By = t.setup.Teams[baseball.Away].Name
	case plain(a.Name) == "":
		r.By = "A spectator"
	}
	t.record(Entry{Remark: &r})
	return t.change(), nil
}
