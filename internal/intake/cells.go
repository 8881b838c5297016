package intake

import (
	"errors"
	"fmt"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"groundrules/internal/card"
	"groundrules/internal/office"
	"groundrules/internal/sheet"
)

// number reads a cell, which is 0 if it is empty.
func (r row) number(column string) (int, error) {
	text := r.Get(column)
	if text == "" {
		return 0, nil
	}
	n, err := strconv.ParseFloat(decimalZeros.ReplaceAllString(text, ""), 64)
	if err != nil || n != math.Trunc(n) || n < 0 || n > office.MaxInASeason {
		return 0, fmt.Errorf("%s must be a whole number from 0 to %d, not %.20q", column, office.MaxInASeason, text)
	}
	return int(n), nil
}

// given is number, for a cell that can't be empty.
func (r row) given(column string) (int, error) {
	if r.Get(column) == "" {
		return 0, fmt.Errorf("%s is empty", column)
	}
	return r.number(column)
}

var (
	decimalZeros   = regexp.MustCompile(`[.,]00?$`)
	inningsPattern = regexp.MustCompile(`^(\d{0,3}?)(?:[.,](0*|[12]0{0,2}|3+|7|6+7?)|[ -]?([12]/3|⅓|⅔))?$`)
)

// outs reads innings, whose thirds may be .1 and .2, decimals or fractions.
func (r row) outs(column string) (int, error) {
	parts := inningsPattern.FindStringSubmatch(r.Get(column))
	if parts == nil {
		return 0, fmt.Errorf("innings are written like 45.2 or 45 2/3, not %.20q", r.Get(column))
	}
	whole, _ := strconv.Atoi(parts[1]) // the pattern allows only digits, or none
	switch third := []rune(parts[2] + parts[3] + "0")[0]; {
	case strings.ContainsRune("13⅓", third):
		return 3*whole + 1, nil
	case third != '0':
		return 3*whole + 2, nil
	}
	return 3 * whole, nil
}

func innings(outs int) string { return fmt.Sprintf("%d.%d", outs/3, outs%3) }

// word reads a cell that holds one of a few meanings. Each is its spellings with commas between, the usual one first.
func (r row) word(column string, meanings ...string) (int, error) {
	var usual []string
	for i, meaning := range meanings {
		spellings := strings.Split(meaning, ",")
		if slices.Contains(spellings, card.Fold(strings.ReplaceAll(r.Get(column), "_", " "))) {
			return i, nil
		}
		if spellings[0] != "" {
			usual = append(usual, spellings[0])
		}
	}
	return 0, fmt.Errorf("%s must be %s, not %.20q", column, strings.Join(usual, " or "), r.Get(column))
}

func (r row) yes(column string) (bool, error) {
	i, err := r.word(column, "yes,y,x,1,true", "no,n,0,false,")
	return i == 0 && err == nil, err
}

func (c *clerk) team(r row, column string) (*office.Team, error) {
	if r.Get(column) == "" {
		return nil, fmt.Errorf("there is no team under %s", column)
	}
	return c.League.TeamNamed(r.Get(column))
}

// calendar reads an upload's dates.
type calendar struct {
	sheet.Calendar
	// shift is the years to add, since a real season's dates keep their months and days in the league's year.
	shift int
}

func (c *clerk) newCalendar() calendar {
	var inSeason, all []string
	for _, t := range []*Topic{games, outings, moves, trades} {
		for _, r := range c.rows[t] {
			dates := []string{r.Get("date"), r.Get("Date"), r.Get("Sent down"), r.Get("Called up")}
			if all = append(append(all, dates...), r.Get(realDateColumn.Name)); t != trades {
				inSeason = append(inSeason, dates...)
			}
		}
	}
	blank := func(text string) bool { return text == "" }
	all, year := slices.DeleteFunc(all, blank), c.League.Year().Number
	first := sheet.NewCalendar(all, year)
	for _, text := range slices.DeleteFunc(inSeason, blank) {
		if day, err := first.Date(text); err == nil {
			return calendar{sheet.NewCalendar(all, day.Year()), year - day.Year()}
		}
	}
	return calendar{Calendar: first}
}

const maxDay = 1000

// date reads a date on the schedule, or the number of one of its days.
func (c *clerk) date(text string) (time.Time, error) {
	if n, err := strconv.Atoi(text); err == nil && n >= 1 && n <= maxDay {
		return c.League.Year().Opens.AddDate(0, 0, n-1), nil
	} else if text == "" {
		return time.Time{}, errors.New("there is no date")
	}
	day, err := c.dates.Date(text)
	return day.AddDate(c.dates.shift, 0, 0), err
}

var gameNumber = regexp.MustCompile(`(?i)^g(?:ame)? ?#?(\d{1,3})$`)

// when is date, and also takes "game 54" for a team's 54th. It then gives that game too.
func (c *clerk) when(text string, t *office.Team) (time.Time, *office.Fixture, error) {
	parts := gameNumber.FindStringSubmatch(text)
	if parts == nil {
		day, err := c.date(text)
		return day, nil, err
	}
	n, _ := strconv.Atoi(parts[1]) // the pattern has only digits
	var played, toCome []*office.Fixture
	for _, f := range t.Fixtures {
		if _, scored := c.scores[f]; scored || f.Result != nil {
			played = append(played, f)
		} else {
			toCome = append(toCome, f)
		}
	}
	all := slices.Concat(played, toCome)
	if n < 1 || n > min(len(played)+1, len(all)) {
		return time.Time{}, nil, fmt.Errorf("%s have played %d games, so there is no game %d yet", t, len(played), n)
	}
	return all[n-1].Date, all[n-1], nil
}

// bygone reads when a team did something.
func (c *clerk) bygone(r row, column string, t *office.Team) (b office.Bygone, err error) {
	day, _, err := c.when(r.Get(column), t)
	if b.Date = day.Format(time.DateOnly); err == nil && r.Get(realDateColumn.Name) != "" {
		b.Real, err = c.dates.Date(r.Get(realDateColumn.Name))
	}
	return b, err
}
