package tabletop

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"groundrules/internal/baseball"
	"groundrules/internal/odds"
	"groundrules/internal/scoring"
)

// Book is a game's record, which needs no table: a real game has one too.
type Book struct {
	Box     *scoring.Box
	Events  []baseball.Event
	Teams   [2]string
	Name    func(baseball.Player) string
	Innings int // how many the scoresheet is ruled for
}

func (s *scene) book() Book {
	return Book{s.box, s.events, [2]string{s.team(baseball.Away), s.team(baseball.Home)}, s.view.Name, s.view.Innings()}
}

// cellBases are the corners of the diamond in a scoresheet's cell, which is 64 wide and 48 high.
var cellBases = [...]spot{{32, 45}, {53, 24}, {32, 3}, {11, 24}, {32, 45}}

// cellNotes are where a runner's move to each base is written.
var cellNotes = [...]spot{baseball.First: {54, 44}, baseball.Second: {53, 10}, baseball.Third: {11, 10}, baseball.Plate: {11, 44}}

// trail is a man's way round the bases. It stops half-way to a base where he was put out.
func trail(c *scoring.Cell) string {
	var path strings.Builder
	path.WriteString("M")
	for _, p := range cellBases[:c.Reached+1] {
		fmt.Fprintf(&path, "%d %d ", p.x, p.y)
	}
	if from, to := cellBases[c.Reached], cellBases[c.OutAt]; c.Reached > baseball.AtBat && c.OutAt == c.Reached+1 {
		fmt.Fprintf(&path, "%d %d", (from.x+to.x)/2, (from.y+to.y)/2)
	}
	return path.String()
}

func (b Book) cellInWords(c *scoring.Cell) string {
	parts := []string{b.Name(c.Batter) + ": " + c.Mark}
	if c.RBI > 0 {
		parts = append(parts, fmt.Sprint(c.RBI, " RBI"))
	}
	if c.Reached == baseball.Plate {
		parts = append(parts, "scored")
	}
	if c.Out > 0 {
		parts = append(parts, ordinal(c.Out)+" out")
	}
	return strings.Join(parts, ", ")
}

// scoresheet is a side's page, ruled for the innings still to come.
func (b Book) scoresheet(side baseball.Side) (sheet scoring.Sheet, played int) {
	sheet = scoring.Scoresheet(b.Events)[side]
	played = len(sheet.Columns)
	for inning := len(b.Box.Innings[side]) + 1; inning <= min(b.Innings, 9); inning++ {
		sheet.Columns = append(sheet.Columns, scoring.Column{Inning: inning})
	}
	return sheet, played
}

// The win chart's drawing. The home side's certain win is at the top.
const chartWidth, chartHeight = 600, 200

// swing is one play on the win chart.
type swing struct {
	odds.Point
	x, y   float64
	change float64
}

// swings gives each half-inning the same width, and shares it among its plays.
func (s *scene) swings() (swings []swing, innings int) {
	points := s.Study().Chart(s.events, s.view.Innings())
	innings = max(min(s.view.Innings(), 9), int(s.state.Inning))
	halfOf := func(p odds.Point) int { return 2*(p.Inning-1) + int(p.Batting) }
	plays, seen := map[int]int{}, map[int]int{}
	for _, p := range points[min(1, len(points)):] {
		plays[halfOf(p)]++
	}
	for i, p := range points {
		next := swing{Point: p, y: chartHeight * (1 - p.Home)}
		if half := halfOf(p); i > 0 {
			seen[half]++
			next.x = chartWidth * (float64(half) + float64(seen[half])/float64(plays[half])) / float64(2*innings)
			next.change = p.Home - points[i-1].Home
		}
		swings = append(swings, next)
	}
	return swings, innings
}

func polyline(swings []swing) string {
	var points strings.Builder
	for _, p := range swings {
		fmt.Fprintf(&points, "%.1f %.1f ", p.x, p.y)
	}
	return points.String()
}

// turningPoints are the plays that moved the chances most.
func turningPoints(swings []swing) []swing {
	biggest := slices.SortedStableFunc(slices.Values(swings[1:]), func(a, b swing) int { return cmp.Compare(math.Abs(b.change), math.Abs(a.change)) })
	return biggest[:min(len(biggest), 3)]
}

// favours says which side a figure for the home side is good for, and by what percentage.
func (s *scene) favours(homeward, percent float64) string {
	side := baseball.Home
	if homeward < 0 {
		side = baseball.Away
	}
	return fmt.Sprintf("%s %.0f%%", s.team(side), 100*percent)
}

func (s *scene) favourite(home float64) string { return s.favours(home-0.5, max(home, 1-home)) }

func (s *scene) gainer(p swing) string { return s.favours(p.change, math.Abs(p.change)) }

// before is the game as it stood just ahead of an event.
func (s *scene) before(event int) *baseball.State {
	var state baseball.State
	for i := range s.events[:event] {
		state.Apply(&s.events[i])
	}
	return &state
}

// outAcross is where the number of a man's out goes: on the left, unless the note of a play at the plate is there.
func outAcross(c *scoring.Cell) int {
	if c.OutAt == baseball.Plate {
		return 56
	}
	return 8
}
