package office

import (
	"fmt"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"groundrules/internal/baseball"
	"groundrules/internal/sheet"
)

// ReadBalances reads a CSV or xlsx file with a row for each player's playing time so far.
func (l *League) ReadBalances(data []byte) ([]Balance, error) {
	optional := func(name string, also ...string) sheet.Column {
		return sheet.Column{Name: name, Also: also, Optional: true}
	}
	rows, err := sheet.Read(data,
		sheet.Column{Name: "player", Also: []string{"name", "id"}}, optional("g", "games"), optional("pa", "plate appearances"),
		optional("ab", "at bats"), optional("sb", "steals"), optional("gp", "games pitched", "app", "outings"), optional("gs", "starts"),
		optional("ip", "innings", "innings pitched"), optional("bf", "batters faced"),
	)
	if err != nil {
		return nil, err
	}
	var balances []Balance
	for _, row := range rows {
		b, err := l.readBalance(row)
		if err != nil {
			return nil, fmt.Errorf("line %d: %w", row.Line, err)
		}
		balances = append(balances, b)
	}
	return balances, nil
}

func (l *League) readBalance(row sheet.Row) (Balance, error) {
	b := Balance{Player: PlayerID(row.Get("player"))}
	_, err := l.identify(&b.Player)
	read := func(column string) int16 {
		n, bad := wholeNumber(row, column)
		if err == nil {
			err = bad
		}
		return int16(n)
	}
	b.Games, b.Batting.PA, b.Batting.AB, b.Batting.SB = int(read("g")), read("pa"), read("ab"), read("sb")
	b.Pitching.G, b.Pitching.GS, b.Pitching.BF = read("gp"), read("gs"), read("bf")
	parts := inningsPattern.FindStringSubmatch(row.Get("ip"))
	if parts == nil {
		return b, fmt.Errorf("innings are written like 45.2 or 45 2/3, not %.20q", row.Get("ip"))
	}
	whole, _ := strconv.Atoi(parts[1]) // the pattern allows only digits, or none
	b.Pitching.Outs = int16(3*whole + thirds[parts[2]+parts[3]])
	return b, err
}

var (
	inningsPattern = regexp.MustCompile(`^(\d{0,3})(?:[.,](0*|[12]0{0,2}|3{1,3}|7|6{1,3}|6{1,2}7)| ?([12]/3|⅓|⅔))?$`)
	thirds         = map[string]int{
		"1": 1, "10": 1, "100": 1, "3": 1, "33": 1, "333": 1, "1/3": 1, "⅓": 1,
		"2": 2, "20": 2, "200": 2, "6": 2, "7": 2, "66": 2, "67": 2, "666": 2, "667": 2, "2/3": 2, "⅔": 2,
	}
)

// wholeNumber reads a cell, which is 0 if it is empty.
func wholeNumber(row sheet.Row, column string) (int, error) {
	text := row.Get(column)
	if text == "" {
		return 0, nil
	}
	n, err := strconv.ParseFloat(text, 64)
	if err != nil || n != math.Trunc(n) || n < 0 || n > maxInASeason {
		return 0, fmt.Errorf("%s must be a whole number from 0 to %d, not %.20q", column, maxInASeason, text)
	}
	return int(n), nil
}

// ReadScores reads a file with a row for each game played so far. Each is taken for those teams' earliest game in that
// park that is still to be played.
func (l *League) ReadScores(data []byte) ([]Score, error) {
	rows, err := sheet.Read(data,
		sheet.Column{Name: "away", Also: []string{"visitor", "visitors", "away team", "road"}},
		sheet.Column{Name: "home", Also: []string{"host", "home team"}},
		sheet.Column{Name: "away runs", Also: []string{"away score", "visitor runs", "visitor score", "road runs"}},
		sheet.Column{Name: "home runs", Also: []string{"home score", "host runs"}},
	)
	if err != nil {
		return nil, err
	}
	var scores []Score
	open := slices.DeleteFunc(slices.Clone(l.Year().Fixtures), func(f *Fixture) bool { return f.Result != nil })
	for _, row := range rows {
		var score Score
		for side, column := range []string{"away runs", "home runs"} {
			if score.Runs[side], err = wholeNumber(row, column); err != nil || row.Get(column) == "" {
				return nil, fmt.Errorf("line %d needs a whole number for %s", row.Line, column)
			}
		}
		i := slices.IndexFunc(open, func(f *Fixture) bool {
			return f.Teams[baseball.Away].goesBy(row.Get("away")) && f.Teams[baseball.Home].goesBy(row.Get("home"))
		})
		if i < 0 {
			return nil, fmt.Errorf("line %d: the schedule has no more games of %.40q at %.40q", row.Line, row.Get("away"), row.Get("home"))
		}
		score.Fixture = open[i].ID
		scores, open = append(scores, score), slices.Delete(open, i, i+1)
	}
	return scores, nil
}

func (t *Team) goesBy(name string) bool {
	return strings.EqualFold(name, t.Name) || strings.EqualFold(name, string(t.ID))
}
