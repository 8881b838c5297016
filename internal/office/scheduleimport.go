package office

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"groundrules/internal/schedule"
	"groundrules/internal/sheet"
)

// tidy checks a league's own schedule for nonsense, puts it in order, and fills in its series and phases.
func (r *scheduleRule) tidy(l *League, games []Booking, plan schedule.Plan) error {
	if len(games) > len(l.Teams)*maxSeasonGames/2 {
		return fmt.Errorf("a team plays at most %d games in a season", maxSeasonGames)
	}
	for i := range games {
		if err := r.checkBooking(l, &games[i]); err != nil {
			return fmt.Errorf("game %d: %w", i+1, err)
		}
	}
	slices.SortStableFunc(games, func(a, b Booking) int { return cmp.Compare(a.Day, b.Day) })
	total, own := map[TeamID]int{}, map[TeamID][]*Booking{}
	for _, b := range games {
		total[b.Teams[0]]++
		total[b.Teams[1]]++
	}
	for i := range games {
		b := &games[i]
		if host := b.Teams[1]; b.Phase == "" {
			b.Phase = r.phases[phaseOf(plan.Phases, b.Day, len(own[host]), total[host])].Name
		}
		for _, id := range b.Teams {
			before := own[id]
			if n := len(before); n >= 2 && before[n-2].Day == b.Day {
				return fmt.Errorf("%s have three games on day %d of the schedule", l.team(id), b.Day+1)
			} else if n > 0 && (before[n-1].Teams != b.Teams || before[n-1].Phase != b.Phase) {
				before[n-1].EndsSeries = true
			}
			own[id] = append(before, b)
		}
	}
	return nil
}

func (r *scheduleRule) checkBooking(l *League, b *Booking) error {
	for side, id := range b.Teams {
		t, err := l.Team(id)
		if err != nil {
			return err
		}
		b.Teams[side] = t.ID
	}
	switch phase := phaseNamed(r.phases, b.Phase); {
	case b.Teams[0] == b.Teams[1]:
		return fmt.Errorf("%s can't play themselves", l.team(b.Teams[0]))
	case b.Day < 0 || b.Day >= maxSeasonDays:
		return fmt.Errorf("a season's games must fall within %d days of its opening", maxSeasonDays)
	case phase >= 0:
		b.Phase = r.phases[phase].Name
	case b.Phase != "":
		return fmt.Errorf("the rulebook has no phase %.40q", b.Phase)
	}
	return nil
}

// phaseOf places a game by the phases' dates, or where they have none, by how many of its games the host has had.
func phaseOf(phases []schedule.Phase, day, had, total int) int {
	each, at := schedule.PhaseGames(phases, total), 0
	for p := 1; p < len(phases); p++ {
		had -= each[p-1]
		if opens := phases[p].Opens; (opens > 0 && day >= opens) || (opens == 0 && had >= 0) {
			at = p
		}
	}
	return at
}

// ScheduleColumns are those of a schedule's file.
var ScheduleColumns = []sheet.Column{
	{Name: "date", Also: []string{"day", "game date"}},
	{Name: "away", Also: []string{"visitor", "visitors", "away team", "visiting team", "road", "road team"}},
	{Name: "home", Also: []string{"host", "home team"}},
	{Name: "time", Also: []string{"day/night", "d/n"}, Optional: true},
	{Name: "phase", Also: []string{"half"}, Optional: true},
}

// ReadSchedule reads a CSV or xlsx file with a row for each game, and gives the act that opens the season with it.
func (l *League) ReadSchedule(data []byte) (*OpenSeason, error) {
	rows, err := sheet.Read(data, ScheduleColumns...)
	if err != nil {
		return nil, err
	}
	return l.ScheduleOf(rows)
}

// CheckScheduleRow is what ScheduleOf would have against one row, its date aside.
func (l *League) CheckScheduleRow(row sheet.Row) error {
	_, err := scheduleRules.in(l.Charter).readBooking(l, row, 0)
	return err
}

// ScheduleOf is ReadSchedule, for rows that have been read.
func (l *League) ScheduleOf(rows []sheet.Row) (*OpenSeason, error) {
	rule := scheduleRules.in(l.Charter)
	opens, days, err := readDays(rows, rule.opens.in(l.Year().Number))
	if err != nil {
		return nil, err
	}
	a := &OpenSeason{Opens: opens.Format(time.DateOnly)}
	for i, row := range rows {
		b, err := rule.readBooking(l, row, days[i])
		if err != nil {
			return nil, fmt.Errorf("line %d: %w", row.Line, err)
		}
		a.Games = append(a.Games, b)
	}
	stage := l.raceScene(nil)
	y, _, err := l.PreviewSeason(a, stage.now)
	if err == nil && !slices.ContainsFunc(rows, func(row sheet.Row) bool { return row.Get("time") != "" }) {
		rule.light(stage, y, a.Games)
	}
	return a, err
}

// readDays reads dates, or days numbered from 1. A real season's dates keep their months and days in the league's year.
func readDays(rows []sheet.Row, usual time.Time) (opens time.Time, days []int, err error) {
	var texts []string
	for _, row := range rows {
		texts = append(texts, row.Get("date"))
		if day, err := strconv.Atoi(row.Get("date")); err == nil && day >= 1 && day <= maxSeasonDays {
			days = append(days, day-1)
		} else if row.Get("date") == "" {
			return opens, nil, fmt.Errorf("line %d has no date", row.Line)
		}
	}
	if len(rows) == 0 {
		return opens, nil, errors.New("the file has no games under its headings")
	} else if len(days) == len(rows) {
		return usual, days, nil
	}
	dates, err := sheet.Dates(texts, usual.Year())
	if err != nil {
		return opens, nil, err
	}
	first := slices.MinFunc(dates, time.Time.Compare)
	days = nil
	for _, date := range dates {
		days = append(days, daysFrom(first, date))
	}
	return dayOfYear{first.Month(), first.Day()}.in(usual.Year()), days, nil
}

func (r *scheduleRule) readBooking(l *League, row sheet.Row, day int) (Booking, error) {
	b := Booking{Day: day, Phase: row.Get("phase")}
	for side, column := range []string{"away", "home"} {
		if row.Get(column) == "" {
			return b, fmt.Errorf("there is no %s team", column)
		}
		t, err := l.TeamNamed(row.Get(column))
		if err != nil {
			return b, err
		}
		b.Teams[side] = t.ID
	}
	if n, err := strconv.Atoi(b.Phase); err == nil && n >= 1 && n <= len(r.phases) {
		b.Phase = r.phases[n-1].Name
	} else if r.phases[0].Name == "" {
		b.Phase = ""
	}
	var err error
	if b.Night, err = readNight(row.Get("time")); err != nil {
		return b, err
	}
	return b, r.checkBooking(l, &b)
}

// readNight reads day or night, or a time on the clock. With no AM or PM, 5 to 10 o'clock are taken for the evening.
func readNight(text string) (bool, error) {
	word := strings.ToUpper(strings.ReplaceAll(text, " ", ""))
	switch word {
	case "", "D", "DAY":
		return false, nil
	case "N", "NIGHT":
		return true, nil
	}
	for _, layout := range []string{"3:04PM", "3PM", "3:04:05PM", "15:04", "15:04:05"} {
		if at, err := time.Parse(layout, word); err == nil {
			return at.Hour() >= 17 || (!strings.HasSuffix(word, "M") && at.Hour() >= 5 && at.Hour() <= 10), nil
		}
	}
	return false, fmt.Errorf("the time %.20q should be day, night or a time such as 7:05 PM", text)
}
