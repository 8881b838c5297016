package clubhouse

import (
	"strings"

	"groundrules/internal/office"
)

const askField = "with."

func (v *visit) askOptions(ask *office.Ask, t, partner *office.Team) []option {
	options := []option{{"", "None"}}
	for _, o := range ask.Options(v.League, t, partner) {
		options = append(options, option{o.Value, o.Label})
	}
	return options
}

// answers reads what was filled in under askFields.
func (v *visit) answers(field string) office.Answers {
	given := office.Answers{}
	for name := range v.Form.Values {
		if ask, found := strings.CutPrefix(name, field); found && v.Form.Get(name) != "" {
			given[ask] = v.Form.Get(name)
		}
	}
	return given
}
