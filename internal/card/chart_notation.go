package card

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

const d20Faces = 20

// Swings is a run of a d20's faces, both ends included. The zero value holds none.
type Swings struct{ From, To int }

var swingsPattern = regexp.MustCompile(`^(\d{1,3})(?:(\+)|-(\d{1,3})?)?$`)

// ParseSwings reads a chart's range: "4-5", "3" or "3-" for the one face, "17+" for all from there, "-" or "" for none.
func ParseSwings(text string) (Swings, error) {
	word := compact(text)
	if strings.Trim(word, "-") == "" {
		return Swings{}, nil
	}
	m := swingsPattern.FindStringSubmatch(word)
	if m == nil {
		return Swings{}, fmt.Errorf("%s is not a range: write 4-5, 3, 17+, or - for none", quote(text))
	}
	s := Swings{int(number(m[1])), int(number(m[1]))}
	if m[2] != "" {
		s.To = max(s.From, ChartFaces)
	} else if m[3] != "" {
		s.To = int(number(m[3]))
	}
	switch {
	case s.To < s.From:
		return Swings{}, fmt.Errorf("the range %s runs backwards", quote(text))
	case s.From < 1 || s.To > ChartFaces:
		return Swings{}, fmt.Errorf("the range %s is outside 1-%d", quote(text), ChartFaces)
	}
	return s, nil
}

func (s Swings) String() string {
	switch {
	case s == Swings{}:
		return "-"
	case s.To == ChartFaces:
		return fmt.Sprintf("%d+", s.From)
	case s.To == s.From:
		return strconv.Itoa(s.From)
	}
	return fmt.Sprintf("%d-%d", s.From, s.To)
}

// Band is one line of a d20 chart.
type Band struct {
	Outcome Outcome
	Swings  Swings
}

// chartWords are all the outcomes that a d20 chart may hold, as it prints them.
var chartWords = map[Outcome]string{
	Popout: "PU", Strikeout: "SO", Grounder: "GB", Fly: "FB", Walk: "BB",
	Single: "1B", SinglePlus: "1B+", Double: "2B", Triple: "3B", HomeRun: "HR",
}

// Printed is a cell as a card of one system prints it.
func (c Cell) Printed(system System) string {
	if word, onCharts := chartWords[c.Result.Outcome]; onCharts && system == D20 {
		return word
	}
	return c.String()
}

// NewChart lays out bands, in any order, that must cover 1-20 exactly once.
// Above 20 printed cards are careless about where a band ends, so there each lasts until the next begins.
func NewChart(bands []Band) (Chart, error) {
	var chart Chart
	var covers [d20Faces]int
	for _, band := range slices.SortedStableFunc(slices.Values(bands), func(a, b Band) int { return a.Swings.From - b.Swings.From }) {
		for swing := band.Swings.From; swing >= 1 && swing <= ChartFaces; swing++ {
			chart[swing-1] = band.Outcome
			if swing <= min(band.Swings.To, d20Faces) {
				covers[swing-1]++
			}
		}
	}
	var gaps, overlaps []int
	for i, count := range covers {
		if count == 0 {
			gaps = append(gaps, i+1)
		} else if count > 1 {
			overlaps = append(overlaps, i+1)
		}
	}
	var faults []string
	if gaps != nil {
		faults = append(faults, "no result for "+runs(gaps, 2))
	}
	if overlaps != nil {
		faults = append(faults, "more than one result for "+runs(overlaps, 2))
	}
	if faults != nil {
		return Chart{}, fmt.Errorf("the chart has %s", strings.Join(faults, ", and "))
	}
	return chart, nil
}

// runs prints rising numbers such as "2-5,11,12", joining each run of at least the shortest length.
func runs(numbers []int, shortest int) string {
	var parts []string
	for len(numbers) > 0 {
		n := 1
		for n < len(numbers) && numbers[n] == numbers[0]+n {
			n++
		}
		if n < shortest {
			n = 1
			parts = append(parts, strconv.Itoa(numbers[0]))
		} else {
			parts = append(parts, fmt.Sprintf("%d-%d", numbers[0], numbers[n-1]))
		}
		numbers = numbers[n:]
	}
	return strings.Join(parts, ",")
}

// ParseChart reads a whole chart, such as "SO 1-2, GB 3-5, FB 6, BB 7-9, 1B 10-17, 2B 18-19, HR 20+".
func ParseChart(text string) (Chart, error) {
	var bands []Band
	for part := range strings.SplitSeq(text, ",") {
		word, faces := cutWord(part)
		result, err := ParseResult(word)
		if err != nil || chartWords[result.Outcome] == "" || result.Fielder != 0 {
			return Chart{}, fmt.Errorf("%s must begin with PU, SO, GB, FB, BB, 1B, 1B+, 2B, 3B or HR, as in GB 3-5", quote(part))
		}
		swings, err := ParseSwings(faces)
		if err != nil {
			return Chart{}, err
		}
		bands = append(bands, Band{result.Outcome, swings})
	}
	return NewChart(bands)
}

// Bands are the chart's lines, from a swing of 1 up.
func (c *Chart) Bands() []Band {
	var bands []Band
	for i, outcome := range c {
		if i == 0 || outcome != c[i-1] {
			bands = append(bands, Band{outcome, Swings{From: i + 1}})
		}
		bands[len(bands)-1].Swings.To = i + 1
	}
	return bands
}

// String prints the chart as ParseChart reads it.
func (c *Chart) String() string {
	var parts []string
	for _, band := range c.Bands() {
		parts = append(parts, chartWords[band.Outcome]+" "+band.Swings.String())
	}
	return strings.Join(parts, ", ")
}
