package clubhouse

import (
	"strconv"
	"strings"
	"unicode"

	"github.com/a-h/templ"

	"groundrules/internal/office"
)

var (
	_ = newLink(movesTab, 65, "Draft order", "/draft/order")
	_ = newLink(movesTab, 70, "Picks", "/draft/picks")

	_ = newPage("/draft/order", anyone, func(v *visit) (templ.Component, error) { return v.draftOrderPage(), nil })
	_ = newPage("/draft/picks", anyone, func(v *visit) (templ.Component, error) { return v.picksPage(), nil })

	_ = newForm("/draft/order", func(v *visit) (office.Act, error) {
		act := &office.DrawOrder{Draft: v.Form.Get("draft")}
		for _, id := range listWords(v.Form.Get("teams")) {
			act.Teams = append(act.Teams, office.TeamID(id))
		}
		return act, nil
	})
	_ = newForm("/draft/lottery", func(v *visit) (office.Act, error) {
		act := &office.RollLottery{Draft: v.Form.Get("draft")}
		for _, word := range listWords(v.Form.Get("rolls")) {
			roll, err := strconv.Atoi(word)
			if err != nil {
				v.Form.Fault("rolls", "Give the rolls as numbers, such as 14, 18, 3.")
			}
			act.Rolls = append(act.Rolls, roll)
		}
		return act, nil
	})
	_ = newForm("/draft/picks", func(v *visit) (office.Act, error) {
		team, year, draft, round := v.teamID("team"), v.integer("year"), v.Form.Get("draft"), v.integer("round")
		if v.Form.Get("ruling") == "grant" {
			return &office.GrantPick{Team: team, Year: year, Draft: draft, Round: round}, nil
		}
		return &office.LosePick{Team: team, Year: year, Draft: draft, Round: round}, nil
	})
)

func listWords(text string) []string {
	return strings.FieldsFunc(text, func(r rune) bool { return unicode.IsSpace(r) || r == ',' || r == ';' })
}

func (v *visit) draftOptions() (options []option) {
	for _, name := range v.League.DraftNames() {
		options = append(options, option{name, office.Business{Title: v.League.DraftTitle(name)}.Heading()})
	}
	return options
}
