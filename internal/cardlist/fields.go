package cardlist

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"groundrules/internal/card"
)

var (
	flagWords = map[string]int{"yes": 1, "y": 1, "true": 1, "x": 1, "✓": 1, "✔": 1, "no": 0, "n": 0, "false": 0}
	// A mark with just three digits after it groups thousands, except that 1.234 alone may as well be a fraction.
	grouped  = regexp.MustCompile(`^-?[1-9]\d{0,2}(([, ']\d{3})+(\.00?)?|(\.\d{3}){2,}|(\.\d{3})+,00?)$`)
	cents    = regexp.MustCompile(`[.,]00?$`)
	grouping = strings.NewReplacer(",", "", ".", "", " ", "", "'", "")
	yearForm = regexp.MustCompile(`^(\d\d|\d{4})$`)
)

// fieldValue reads a whole number as a spreadsheet shows it, such as $1,200, or yes and no as 1 and 0.
func fieldValue(text string) (int, bool) {
	if n, isFlag := flagWords[strings.ToLower(text)]; isFlag {
		return n, true
	}
	text = wholeNumber(strings.Trim(text, "$€£ "))
	if grouped.MatchString(text) {
		text = grouping.Replace(cents.ReplaceAllString(text, ""))
	}
	n, err := strconv.Atoi(text)
	return n, err == nil
}

// year is the row's in full, or 0. Two digits are from 1950 to 2049.
func (r Row) year() int {
	text := wholeNumber(r["year"])
	switch {
	case !yearForm.MatchString(text):
		return 0
	case len(text) == 2:
		return 1950 + (atoi(text)+50)%100
	}
	return atoi(text)
}

// keepFields gives a card what one of its rows says beyond its ratings. A field holds only a number, so the name of
// a printed set becomes a flag.
func (rd *rowReader) keepFields(c *card.Card, r Row) {
	fields := map[string]int{}
	if year := r.year(); year != 0 {
		fields["year"] = year
	} else if r["year"] != "" {
		rd.assume("had a year that isn't two or four digits, and it was left out")
	}
	if r["set"] != "" {
		fields[strings.TrimPrefix(asField("set "+r["set"]), fieldPrefix)] = 1
	}
	for _, key := range slices.Sorted(maps.Keys(r)) {
		name, isField := strings.CutPrefix(key, fieldPrefix)
		if !isField && key != "number" {
			continue
		}
		if n, isNumber := fieldValue(r[key]); isNumber && (isField || beforeDate(wholeNumber(r[key])) == nil) {
			fields[name] = n
		} else {
			rd.assume(fmt.Sprintf("had something for %q that is neither a whole number nor yes or no, and it was left out", name))
		}
	}
	for _, name := range slices.Sorted(maps.Keys(fields)) {
		n := fields[name]
		if old, given := c.Fields[name]; given && old != n {
			rd.warn("his rows give both %d and %d for %q, and the larger is kept", old, n, name)
			n = max(old, n)
		}
		if c.Fields == nil {
			c.Fields = map[string]int{}
		}
		c.Fields[name] = n
	}
}
