package gm

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"groundrules/internal/office"
	"groundrules/internal/prose"
	"groundrules/internal/sheet"
)

// Points says how a point in a league's life can be written.
const Points = `season, halfway, playoffs, winter or preseason; a day of the schedule, as "June 30"; or "10 games" or "2 years" more`

const maxYears = 100

var stretch = regexp.MustCompile(`^(\d{1,6}) ?(game|year)s?$`)

// Until reads a point that a league has yet to reach, and gives the test of its having done so.
// A period means its next start, and a year ends with its last game.
func Until(l *office.League, point string) (func(*office.League) bool, error) {
	point = strings.ToLower(prose.OneLine(point))
	year, coming := l.Year(), l.Year().Coming()
	if i := slices.Index(office.PeriodNames, point); i >= 0 {
		if period := office.Period(i); period > year.Period {
			return since(year.Number, period), nil
		}
		return since(year.Number+1, office.Period(i)), nil
	}
	if point == "halfway" {
		return inSeason(coming, func(y *office.Year) bool { return 2*played(y) >= len(y.Fixtures) }), nil
	}
	if match := stretch.FindStringSubmatch(point); match != nil {
		n, _ := strconv.Atoi(match[1]) // the pattern has only digits
		if match[2] == "game" {
			return afterGames(l, n), nil
		} else if n > maxYears {
			return nil, fmt.Errorf("the computer plays at most %d years at a time", maxYears)
		}
		return since(coming+n-1, office.Winter), nil
	}
	days, err := sheet.Dates([]string{point}, coming)
	if err != nil {
		return nil, fmt.Errorf("%.40q is not a point in the year; write %s", point, Points)
	} else if days[0].Year() > coming+maxYears {
		return nil, fmt.Errorf("the computer plays at most %d years at a time", maxYears)
	}
	over := since(days[0].Year(), office.Winter)
	return func(l *office.League) bool {
		next := l.Year().Next()
		return over(l) || (next != nil && next.Date.After(days[0]))
	}, nil
}

func since(year int, period office.Period) func(*office.League) bool {
	return func(l *office.League) bool {
		y := l.Year()
		return y.Number > year || (y.Number == year && y.Period >= period)
	}
}

// inSeason is reached once a year's season is open and meets a condition, or is over.
func inSeason(year int, is func(*office.Year) bool) func(*office.League) bool {
	open, over := since(year, office.Season), since(year, office.Playoffs)
	return func(l *office.League) bool { return over(l) || (open(l) && is(l.Year())) }
}

func afterGames(l *office.League, games int) func(*office.League) bool {
	first := len(l.Ledger)
	read, counted := first, 0
	return func(now *office.League) bool {
		if now != l { // it has been read again, without any games that couldn't be saved
			l, read, counted = now, first, 0
		}
		for ; read < len(l.Ledger); read++ {
			if _, isGame := l.Ledger[read].Act.(*office.Report); isGame {
				counted++
			}
		}
		return counted >= games
	}
}

func played(y *office.Year) int {
	games := 0
	for _, f := range y.Fixtures {
		if f.Result != nil {
			games++
		}
	}
	return games
}
