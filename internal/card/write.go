package card

import (
	"bytes"
	"cmp"
	"fmt"
	"io"
	"strconv"
	"strings"
)

const indent = "  "

// Write writes a linked set as a file that Read gives back unchanged. A faulty set writes nothing.
func Write(w io.Writer, set *Set) error {
	if err := set.check(); err != nil {
		return err
	}
	out := writer{system: set.System}
	out.writeHeading(set)
	// Clubs come first, so that a file cut short names cards that it lacks.
	for _, club := range set.Clubs {
		out.writeClub(club)
	}
	out.writeSchedule(&set.Schedule)
	for i, face := range set.PitchersBatting {
		out.line("\n"+pitchersBattingKey, strconv.Itoa(i+1))
		out.writeFace(battingKey, face)
	}
	if set.HittersPitching != nil {
		out.line("\n" + hittersPitchingKey)
		out.writeFace(pitchingKey, set.HittersPitching)
	}
	for _, c := range set.Cards {
		out.writeCard(c)
	}
	if out.err != nil {
		return out.err
	}
	if out.text.Len() > maxFileSize {
		return fmt.Errorf("the set would be larger than %d MB", maxFileSize>>20)
	}
	_, err := out.text.WriteTo(w)
	return err
}

type writer struct {
	text   bytes.Buffer
	system System
	err    error
}

func (w *writer) line(words ...string) {
	w.text.WriteString(strings.TrimRight(strings.Join(words, " "), " "))
	w.text.WriteByte('\n')
}

func (w *writer) lines(margin string, lines []string, err error) {
	for _, line := range lines {
		w.line(margin + line)
	}
	w.err = cmp.Or(w.err, err)
}

// write gives the lines that make blank, which is where a reader starts, into item. It changes blank as a reader would.
func (l layout[T]) write(item, blank *T) (lines []string, err error) {
	for _, line := range l {
		var parts []string
		for _, a := range line {
			if a.shown(item, blank) {
				text := a.format(item)
				parts = append(parts, strings.TrimSpace(a.key+" "+text))
				err = cmp.Or(err, a.parse(text, blank))
			}
		}
		if parts != nil {
			lines = append(lines, strings.Join(parts, " | "))
		}
	}
	return lines, err
}

func (w *writer) writeHeading(set *Set) {
	version := plainVersion
	if len(set.Schedule.Games)+len(set.Schedule.Transfers) > 0 {
		version = FormatVersion
	}
	w.line(signature, strconv.Itoa(version))
	lines, err := setLayout.write(set, &Set{})
	w.lines("", lines, err)
	if set.Credit != "" {
		for line := range strings.SplitSeq(set.Credit, "\n") {
			w.line(creditKey, formatText(line))
		}
	}
}

func (w *writer) writeClub(club *Club) {
	w.line("\n"+clubKey, formatText(club.ID), formatText(club.Name))
	lines, err := clubLayout.write(club, newClub(club.ID, club.Name))
	w.lines(indent, lines, err)
	for _, member := range club.Roster {
		w.line(indent+playerKey, formatText(member.Card.ID), FormatShare(member.Share))
	}
}

func (w *writer) writeCard(c *Card) {
	w.line("\n"+cardKey, formatText(c.ID), formatText(c.Name))
	lines, err := c.lines(w.system)
	w.lines(indent, lines, err)
	if c.Hits {
		w.writeFace(battingKey, c.Batting)
	}
	if c.Pitches() {
		w.writeFace(pitchingKey, c.Pitching)
	}
}

// lines are all that a set file says of a card, but for its name and its results.
func (c *Card) lines(system System) ([]string, error) {
	lines, rest, err := c.notated(system)
	if rest != nil {
		lines = append(lines, ratingsKey+" "+strings.Join(rest, " "))
	}
	return lines, err
}

// OtherRatings are those that the notation has no place for, each written like "range_ss=5".
func (c *Card) OtherRatings(system System) []string {
	_, rest, _ := c.notated(system) // a part that can't be written leaves its ratings among the rest
	return rest
}

func (c *Card) notated(system System) (lines, rest []string, err error) {
	read := newCard(c.ID, c.Name, c.Hits)
	for _, part := range []layout[Card]{personLayout, ratingLayouts[system], recordLayout} {
		more, partErr := part.write(c, read)
		lines, err = append(lines, more...), cmp.Or(err, partErr)
		read.fillIn(system)
	}
	for rating, n := range c.Ratings {
		if n != read.Ratings[rating] {
			rest = append(rest, fmt.Sprintf("%s=%d", scales[rating].name, n))
		}
	}
	return lines, rest, err
}

func (w *writer) writeFace(key string, face *Face) {
	if w.system == D20 {
		w.line(indent+key, face.Chart.String())
		return
	}
	for hand := range face.Against {
		w.line(indent+key, "vs", HandNames[hand])
		var texts [rowCount][3]string
		var widths [3]int
		for column, cells := range face.Against[hand] {
			for row, cell := range cells {
				texts[row][column] = cell.String()
				widths[column] = max(widths[column], len(texts[row][column]))
			}
		}
		for row, t := range texts {
			fmt.Fprintf(&w.text, "%6d | %-*s | %-*s | %s\n", row+2, widths[0], t[0], widths[1], t[1], t[2])
		}
	}
}
