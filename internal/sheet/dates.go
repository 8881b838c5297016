package sheet

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"groundrules/internal/prose"

	"github.com/xuri/excelize/v2"
)

var (
	// What is trimmed from a date before it is read.
	weekday  = regexp.MustCompile(`(?i)^(mon|tue|wed|thu|fri|sat|sun)[a-z]*`)
	clock    = regexp.MustCompile(`(?i)[ T]\d{1,2}:\d\d.*$`)
	ordinal  = regexp.MustCompile(`(?i)(\d)(st|nd|rd|th)\b`)
	sept     = regexp.MustCompile(`(?i)\bsept\b`)
	dividers = strings.NewReplacer("/", " ", "-", " ", ".", " ", ",", " ")

	plainLayouts = []string{
		"2006 1 2", "20060102", "2006 Jan 2",
		"Jan 2 2006", "January 2 2006", "2 Jan 2006", "2 January 2006", "Jan 2 06", "2 Jan 06",
		"Jan 2", "January 2", "2 Jan", "2 January",
	}
	monthFirst = slices.Concat(plainLayouts, []string{"1 2 2006", "1 2 06", "1 2"})
	dayFirst   = slices.Concat(plainLayouts, []string{"2 1 2006", "2 1 06", "2 1"})
)

// Dates reads a column of dates in any usual spelling. One with no year is in the year given. Whether 4/5 is in April
// is decided by the column as a whole, and is an error if nothing there decides it.
func Dates(texts []string, year int) ([]time.Time, error) {
	american, bad := dates(texts, monthFirst, year)
	european, otherBad := dates(texts, dayFirst, year)
	switch {
	case american == nil && european == nil && len(texts) > 0:
		return nil, fmt.Errorf("%.40q is not a date, or its day and month are not in the others' order; write it like %d-04-30", texts[max(bad, otherBad)], year)
	case american == nil:
		return european, nil
	}
	for i := range european {
		if !european[i].Equal(american[i]) {
			const layout = "January 2"
			return nil, fmt.Errorf("%q could be %s or %s; write the dates like %d-04-30", texts[i], american[i].Format(layout), european[i].Format(layout), year)
		}
	}
	return american, nil
}

// Calendar reads the dates of one person's files, one at a time.
type Calendar struct {
	year int
	// lead is how many more of them can be read with the month first than with the day first.
	lead int
}

// NewCalendar decides from all of them whether 4/5 is in April. A date with no year is in the year given.
func NewCalendar(texts []string, year int) Calendar {
	c := Calendar{year: year}
	for _, text := range slices.Compact(slices.Clone(texts)) {
		if _, ok := date(text, monthFirst, year); ok {
			c.lead++
		}
		if _, ok := date(text, dayFirst, year); ok {
			c.lead--
		}
	}
	return c
}

// Date reads one.
func (c Calendar) Date(text string) (time.Time, error) {
	layouts := monthFirst
	if c.lead < 0 {
		layouts = dayFirst
	}
	day, ok := date(text, layouts, c.year)
	if !ok {
		return day, fmt.Errorf("%.40q is not a date, or its day and month are not in the others' order; write it like %d-04-30", text, c.year)
	} else if c.lead != 0 {
		return day, nil
	}
	_, err := Dates([]string{text}, c.year)
	return day, err
}

// dates reads them all, or gives nil and the place of the first that it can't.
func dates(texts, layouts []string, year int) (days []time.Time, bad int) {
	for i, text := range texts {
		day, ok := date(text, layouts, year)
		if !ok {
			return nil, i
		}
		days = append(days, day)
	}
	return days, 0
}

func date(text string, layouts []string, year int) (time.Time, bool) {
	if serial, err := strconv.Atoi(text); err == nil && len(text) == 5 { // a date in a cell that has lost its format
		day, err := excelize.ExcelDateToTime(float64(serial), false)
		return day, err == nil
	}
	text = clock.ReplaceAllString(weekday.ReplaceAllString(strings.TrimSpace(text), ""), "")
	text = sept.ReplaceAllString(ordinal.ReplaceAllString(text, "$1"), "Sep")
	text = prose.OneLine(dividers.Replace(text))
	for _, layout := range layouts {
		if day, err := time.Parse(layout, text); err == nil {
			if day.Year() == 0 {
				day = day.AddDate(year, 0, 0)
			}
			return day, true
		}
	}
	return time.Time{}, false
}
