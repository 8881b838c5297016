package cardlist

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"
)

var (
	// The month may be named in English, French, German, Spanish, Italian, Portuguese or Dutch.
	months = strings.Fields(`jan|ene|gen|jän feb|fév|fev mar|mär|mrz|mrt apr|avr|abr may|mai|mag|mei jun|juin|giu
		jul|juil|lug aug|aoû|ago sep|set oct|okt|ott|out nov dec|déc|dez|dic`)
	namedMonth = regexp.MustCompile(`^(?:(\d{1,2})[-./ ]*)?(\pL{3,10})\.?(?:[-./ ]*(\d{1,4}))?(?:[-./, ]+(\d{2,4}))?$`)
	fullDate   = regexp.MustCompile(`^(\d{1,4})[-./](\d{1,2})[-./](\d{1,4})$`)
	dayMonth   = regexp.MustCompile(`^(\d{1,2})(?:[./]|[月월] ?)(\d{1,2})[.日일]?$`)
	midnight   = regexp.MustCompile(`[ t](0?0|12):00(:00)?( ?am)?$`)
	serial     = regexp.MustCompile(`^[1-5]\d{4}$`)
)

// pair is two numbers that were typed with a hyphen between them, the smaller first.
type pair struct{ low, high int }

// beforeDate lists what may have been typed where a spreadsheet now shows a date: 3-Jan was 1-3, and July 1, 2014 was
// 1-7 or 7-14. It is nil if the text is no date.
func beforeDate(text string) []pair {
	text = midnight.ReplaceAllString(strings.ToLower(text), "")
	if serial.MatchString(text) {
		day := time.Date(1899, time.December, 30+atoi(text), 0, 0, 0, 0, time.UTC)
		return typedAs(day.Year(), int(day.Month()), day.Day())
	}
	if m := dayMonth.FindStringSubmatch(text); m != nil {
		return []pair{ordered(atoi(m[1]), atoi(m[2]))}
	}
	if m := fullDate.FindStringSubmatch(text); m != nil && len(m[1]) == 4 {
		return typedAs(atoi(m[1]), atoi(m[2]), atoi(m[3]))
	} else if m != nil && atoi(m[1]) == 1 {
		return typedAs(atoi(m[3]), atoi(m[2]), 1)
	} else if m != nil {
		return typedAs(atoi(m[3]), atoi(m[1]), atoi(m[2]))
	}
	return beforeNamedMonth(text)
}

func beforeNamedMonth(text string) []pair {
	m := namedMonth.FindStringSubmatch(text)
	if m == nil {
		return nil
	}
	month := 1 + slices.IndexFunc(months, func(names string) bool {
		return slices.ContainsFunc(strings.Split(names, "|"), func(name string) bool { return strings.HasPrefix(m[2], name) })
	})
	switch numbers := strings.Fields(m[1] + " " + m[3] + " " + m[4]); {
	case month == 0 || len(numbers) == 0:
		return nil
	case len(numbers) == 1:
		return []pair{ordered(month, atoi(numbers[0])%100)}
	default:
		return typedAs(atoi(numbers[1]), month, atoi(numbers[0]))
	}
}

// typedAs allows for a spreadsheet's taking the second number as a year, when it can't be a day or a month.
func typedAs(year, month, day int) []pair {
	switch year %= 100; {
	case day == 1 && year == 0:
		return []pair{{0, month}}
	case day == 1 && year > 12:
		return []pair{ordered(month, day), {month, year}}
	}
	return []pair{ordered(month, day)}
}

func ordered(a, b int) pair { return pair{min(a, b), max(a, b)} }

// atoi reads digits that a pattern has matched.
func atoi(digits string) int {
	n, _ := strconv.Atoi(digits)
	return n
}
