package cardlist

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"groundrules/internal/card"
)

const d20Faces = 20

// chartLines are a d20 chart's results, in the order that they take on the die when a list gives only their counts.
var chartLines = []struct {
	outcome     card.Outcome
	label, also string
}{
	{card.Popout, "PU", "out (pu),popup,popout,pop"},
	{card.Strikeout, "SO", "out (so),k,strikeout"},
	{card.Grounder, "GB", "out (gb),groundball,grounder,groundout"},
	{card.Fly, "FB", "out (fb),flyball,fly,flyout"},
	{card.Walk, "BB", "w,walk"},
	{card.Single, "1B", "s,single"},
	{card.SinglePlus, "1B+", "s+,single+,single plus,1b plus"},
	{card.Double, "2B", "db,double"},
	{card.Triple, "3B", "tr,triple"},
	{card.HomeRun, "HR", "homer,home run"},
}

// The keys of whole charts, each on one line as in a set file.
const (
	battingChart  = "batting-chart"
	pitchingChart = "pitching-chart"
)

func chartColumns() []Column {
	var list []Column
	for _, line := range chartLines {
		list = append(list, Column{Key: strings.ToLower(line.label), Label: line.label, also: line.also})
	}
	return append(list, Column{Key: battingChart, Label: "Batting chart"}, Column{Key: pitchingChart, Label: "Pitching chart"})
}

// charts reads a d20 card's faces. The columns of results are a pitcher's pitching, unless he has a whole chart for that.
func (rd *rowReader) charts(pitches bool) (batting, pitching *card.Face, err error) {
	batting, battingErr := rd.wholeChart(battingChart)
	pitching, pitchingErr := rd.wholeChart(pitchingChart)
	spread, err := rd.spreadChart()
	switch {
	case spread == nil:
	case pitches && pitching == nil:
		pitching = spread
	case batting == nil:
		batting = spread
	default:
		err = errors.New("the chart is given twice, in columns and as a whole")
	}
	return batting, pitching, cmp.Or(battingErr, pitchingErr, err)
}

func (rd *rowReader) wholeChart(key string) (*card.Face, error) {
	if rd.row[key] == "" {
		return nil, nil
	}
	chart, err := card.ParseChart(rd.row[key])
	return &card.Face{Chart: chart}, blame(key, err)
}

var (
	faceCount = regexp.MustCompile(`^\d{0,2}$`)
	// A spreadsheet may take the hyphen of "3-" for a minus sign.
	negated = regexp.MustCompile(`^-\d{1,2}$`)
)

// spreadChart reads a column for each result. Numbers alone can't cover twenty faces as rolls, so they are counts of faces.
func (rd *rowReader) spreadChart() (*card.Face, error) {
	var texts []string
	for _, line := range chartLines {
		texts = append(texts, wholeNumber(rd.row[strings.ToLower(line.label)]))
	}
	if strings.Join(texts, "") == "" {
		return nil, nil
	}
	read := rd.ranges
	if !slices.ContainsFunc(texts, func(text string) bool { return !faceCount.MatchString(text) }) {
		read = counted
	}
	bands, err := read(texts)
	if err != nil {
		return nil, err
	}
	chart, err := card.NewChart(bands)
	if err == nil {
		rd.warnAbove20(bands)
	}
	return &card.Face{Chart: chart}, err
}

func counted(texts []string) (bands []card.Band, err error) {
	faces := 0
	for i, text := range texts {
		if n := atoi(text); n > 0 {
			bands = append(bands, card.Band{Outcome: chartLines[i].outcome, Swings: card.Swings{From: faces + 1, To: faces + n}})
			faces += n
		}
	}
	if faces != d20Faces {
		return nil, fmt.Errorf("the chart's numbers, read as counts of faces, add up to %d and not 20", faces)
	}
	return bands, nil
}

// ranges tries every reading of the cells that a spreadsheet has changed, and takes one only if it alone fits.
func (rd *rowReader) ranges(texts []string) ([]card.Band, error) {
	readings := [][]card.Band{nil}
	var changed string
	for i, text := range texts {
		swings, err := card.ParseSwings(text)
		choices := []card.Swings{swings}
		if text == "0" || text == "0-0" {
			continue
		} else if err != nil {
			if choices = beforeSpreadsheet(text); choices == nil {
				return nil, blame(strings.ToLower(chartLines[i].label), fmt.Errorf("%s: %w", chartLines[i].label, err))
			}
			changed = cmp.Or(changed, fmt.Sprintf("%s is %.40q", chartLines[i].label, text))
		}
		var longer [][]card.Band
		for _, bands := range readings {
			for _, choice := range choices {
				longer = append(longer, append(slices.Clip(bands), card.Band{Outcome: chartLines[i].outcome, Swings: choice}))
			}
		}
		readings = longer
	}
	if err := lostPlus(texts, readings); err != nil || changed == "" {
		return readings[0], err
	}
	_, fault := card.NewChart(readings[0])
	readings = slices.DeleteFunc(readings, func(bands []card.Band) bool {
		_, err := card.NewChart(bands)
		return err != nil || slices.ContainsFunc(bands, func(b card.Band) bool { return b.Swings.From == 0 && b.Swings.To > 0 })
	})
	if len(readings) != 1 {
		return nil, fmt.Errorf("%s, which a spreadsheet made of a range, and read back %w; format the column as text and type it again",
			changed, cmp.Or(fault, errors.New("it could be more than one")))
	}
	rd.assume("had ranges that a spreadsheet turned into dates or negative numbers; each was read back the one way that covers 1-20")
	return readings[0], nil
}

// lostPlus explains a chart that ends early on a lone number. It isn't read back, since a true gap looks the same.
func lostPlus(texts []string, readings [][]card.Band) error {
	for _, bands := range readings {
		end := 0
		for _, band := range bands {
			end = max(end, band.Swings.To)
		}
		if end == 0 || end >= d20Faces || !slices.Contains(texts, strconv.Itoa(end)) {
			continue
		}
		rest := card.Swings{From: end + 1, To: d20Faces}
		if _, err := card.NewChart(append(slices.Clip(bands), card.Band{Swings: rest})); err == nil {
			return fmt.Errorf("the chart has no result for %s; if a spreadsheet made %d of %[2]d+, write %[2]d-20, or open the list with its columns as text", rest, end)
		}
	}
	return nil
}

// beforeSpreadsheet lists the ranges that a spreadsheet may have made this text of.
func beforeSpreadsheet(text string) (choices []card.Swings) {
	if negated.MatchString(text) {
		return []card.Swings{{From: -atoi(text), To: -atoi(text)}}
	}
	for _, p := range beforeDate(text) {
		choices = append(choices, card.Swings{From: p.low, To: p.high})
	}
	return choices
}

// warnAbove20 tells of a gap or an overlap that only a modified swing can reach.
func (rd *rowReader) warnAbove20(bands []card.Band) {
	end := d20Faces
	for _, band := range slices.SortedFunc(slices.Values(bands), func(a, b card.Band) int { return a.Swings.From - b.Swings.From }) {
		switch from := band.Swings.From; {
		case from > end+1:
			rd.warn("the chart has no result for %s, so the range before runs on", card.Swings{From: end + 1, To: from - 1})
		case from > d20Faces && from <= end:
			rd.warn("the chart has more than one result for %d, so the later range takes over there", from)
		}
		end = max(end, band.Swings.To)
	}
}

// writeCharts spreads one of a card's charts over the columns of results, if no result comes twice on it.
func (r Row) writeCharts(batting, pitching *card.Face) {
	spread, whole := batting, battingChart
	if batting == nil {
		spread, whole = pitching, pitchingChart
	} else if pitching != nil {
		r[pitchingChart] = pitching.Chart.String()
	}
	bands, cells := spread.Chart.Bands(), Row{}
	for _, line := range chartLines {
		if i := slices.IndexFunc(bands, func(b card.Band) bool { return b.Outcome == line.outcome }); i >= 0 {
			cells[strings.ToLower(line.label)] = bands[i].Swings.String()
		}
	}
	if len(cells) < len(bands) {
		cells = Row{whole: spread.Chart.String()}
	}
	r.add(cells)
}
