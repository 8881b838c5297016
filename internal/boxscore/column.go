package boxscore

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"groundrules/internal/baseball"
	"groundrules/internal/office"
	"groundrules/internal/rules"
)

// Kind is what is typed in a column.
type Kind string

// A Digit hardly ever passes 9, so the next key typed can go on to the next cell.
const (
	Name    Kind = "name"
	Word    Kind = "word"
	Digit   Kind = "digit"
	Number  Kind = "number"
	Innings Kind = "innings"
	Letters Kind = "letters"
	Score   Kind = "score" // a whole line of innings
)

// Column is one thing that is asked about each man in a block, or about a team.
type Column struct {
	Key, Label, Title string
	Kind              Kind

	// show and take are nil for the columns that say who he is and where he played, and for a team's.
	show func(*office.Line) string
	take func(*office.Line, string) error
}

// Figure reports whether it holds something that happened in the game, and not who played.
func (c Column) Figure() bool { return c.Kind != Name && c.Kind != Word }

const mostInACell = 999

// figure reads a count, of which a blank is none.
func figure(text string) (int, error) {
	if text == "" || text == "-" {
		return 0, nil
	}
	n, err := strconv.Atoi(text)
	if err != nil || n < 0 || n > mostInACell {
		return 0, fmt.Errorf("%.12q is not a count", text)
	}
	return n, nil
}

func blankIfNone(n int) string {
	if n == 0 {
		return ""
	}
	return strconv.Itoa(n)
}

func counted[N int | int16](kind Kind, label, title string, field func(*office.Line) *N) Column {
	return Column{
		Key: strings.ToLower(label), Label: label, Title: title, Kind: kind,
		show: func(l *office.Line) string { return blankIfNone(int(*field(l))) },
		take: func(l *office.Line, text string) error {
			n, err := figure(text)
			*field(l) = N(n)
			return err
		},
	}
}

var (
	slotColumn     = Column{Key: "slot", Label: "#", Title: "Place in the order", Kind: Word}
	batterColumn   = Column{Key: "name", Label: "Batter", Title: "Batter", Kind: Name}
	pitcherColumn  = Column{Key: "name", Label: "Pitcher", Title: "Pitcher", Kind: Name}
	positionColumn = Column{Key: "pos", Label: "Pos", Title: "Position", Kind: Word}

	scoreColumn = Column{Key: "line", Label: "Runs by innings", Title: "Runs by innings", Kind: Score}
	runsColumn  = Column{Key: "r", Label: "Runs", Title: "Final score", Kind: Number}
	leftColumn  = Column{Key: "lob", Label: "Left on", Title: "Left on base", Kind: Number}
)

// The commonest come first, so that most rows can be left early.
var battingColumns = []Column{
	counted(Digit, "AB", "At-bats", func(l *office.Line) *int16 { return &l.Batting.AB }),
	counted(Digit, "R", "Runs", func(l *office.Line) *int16 { return &l.Batting.R }),
	counted(Digit, "H", "Hits", func(l *office.Line) *int16 { return &l.Batting.H }),
	counted(Digit, "BI", "Runs batted in", func(l *office.Line) *int16 { return &l.Batting.RBI }),
	counted(Digit, "BB", "Walks", func(l *office.Line) *int16 { return &l.Batting.BB }),
	counted(Digit, "SO", "Strikeouts", func(l *office.Line) *int16 { return &l.Batting.SO }),
	counted(Digit, "2B", "Doubles", func(l *office.Line) *int16 { return &l.Batting.Doubles }),
	counted(Digit, "3B", "Triples", func(l *office.Line) *int16 { return &l.Batting.Triples }),
	counted(Digit, "HR", "Home runs", func(l *office.Line) *int16 { return &l.Batting.HR }),
	counted(Digit, "SB", "Stolen bases", func(l *office.Line) *int16 { return &l.Batting.SB }),
	counted(Digit, "CS", "Caught stealing", func(l *office.Line) *int16 { return &l.Batting.CS }),
	counted(Digit, "GDP", "Grounded into double plays", func(l *office.Line) *int16 { return &l.Batting.GIDP }),
	counted(Digit, "HBP", "Hit by pitch", func(l *office.Line) *int16 { return &l.Batting.HBP }),
	counted(Digit, "SH", "Sacrifice bunts", func(l *office.Line) *int16 { return &l.Batting.SH }),
	counted(Digit, "SF", "Sacrifice flies", func(l *office.Line) *int16 { return &l.Batting.SF }),
	{
		// It is what is left of his plate appearances, and so comes after all the rest of them.
		Key: "ci", Label: "CI", Title: "Reached on interference", Kind: Digit,
		show: func(l *office.Line) string { return blankIfNone(max(int(l.Batting.PA-turns(l)), 0)) },
		take: func(l *office.Line, text string) error {
			n, err := figure(text)
			l.Batting.PA = turns(l) + int16(n)
			return err
		},
	},
}

func turns(l *office.Line) int16 {
	return l.Batting.AB + l.Batting.BB + l.Batting.HBP + l.Batting.SH + l.Batting.SF
}

var pitchingColumns = []Column{
	{Key: "ip", Label: "IP", Title: "Innings pitched, such as 6.1", Kind: Innings, show: showInnings, take: takeInnings},
	counted(Number, "H", "Hits", func(l *office.Line) *int16 { return &l.Pitching.H }),
	counted(Number, "R", "Runs", func(l *office.Line) *int16 { return &l.Pitching.R }),
	counted(Number, "ER", "Earned runs", func(l *office.Line) *int16 { return &l.Pitching.ER }),
	counted(Number, "BB", "Walks", func(l *office.Line) *int16 { return &l.Pitching.BB }),
	counted(Number, "SO", "Strikeouts", func(l *office.Line) *int16 { return &l.Pitching.SO }),
	counted(Digit, "HR", "Home runs", func(l *office.Line) *int16 { return &l.Pitching.HR }),
	{Key: "dec", Label: "Dec", Title: "Decision: W, L, S or BS", Kind: Letters, show: Decision, take: takeDecision},
	counted(Digit, "HBP", "Hit batters", func(l *office.Line) *int16 { return &l.Pitching.HBP }),
	counted(Digit, "WP", "Wild pitches", func(l *office.Line) *int16 { return &l.Pitching.WP }),
	counted(Digit, "BK", "Balks", func(l *office.Line) *int16 { return &l.Pitching.BK }),
}

func showInnings(l *office.Line) string {
	if l.Pitching.Outs+l.Pitching.BF == 0 {
		return ""
	}
	return strings.TrimSuffix(l.Pitching.Innings(), ".0")
}

// thirds are the other ways in which people write them.
var thirds = strings.NewReplacer(" 1/3", ".1", " 2/3", ".2", "1/3", ".1", "2/3", ".2", "⅓", ".1", "⅔", ".2", ",", ".", "+", "")

func takeInnings(l *office.Line, text string) error {
	whole, part, _ := strings.Cut(thirds.Replace(text), ".")
	innings, err := figure(strings.TrimSpace(whole))
	outs, known := map[string]int{"": 0, "0": 0, "1": 1, "2": 2, "33": 1, "67": 2, "66": 2}[part]
	if err != nil || !known {
		return fmt.Errorf("%.12q is not innings; write them as 6, 6.1 or 6.2", text)
	}
	l.Pitching.Outs = int16(3*innings + outs)
	return nil
}

// Decision is what follows a pitcher's name, such as "W" or "BS L".
func Decision(l *office.Line) string {
	var marks []string
	for i, count := range []int16{l.Pitching.BlownSaves, l.Pitching.W, l.Pitching.L, l.Pitching.SV} {
		if count > 0 {
			marks = append(marks, [...]string{"BS", "W", "L", "S"}[i])
		}
	}
	return strings.Join(marks, " ")
}

func takeDecision(l *office.Line, text string) error {
	p := &l.Pitching
	p.W, p.L, p.SV, p.BlownSaves = 0, 0, 0, 0
	marks := map[rune]*int16{'W': &p.W, 'L': &p.L, 'S': &p.SV, 'B': &p.BlownSaves}
	for _, mark := range strings.NewReplacer("BS", "B", "SV", "S", " ", "", ",", "", "-", "", "0", "").Replace(strings.ToUpper(text)) {
		if marks[mark] == nil {
			return errors.New("a decision is W, L, S or BS")
		}
		*marks[mark] = 1
	}
	return nil
}

// The columns that only some rulebooks need.
var (
	errorsColumn    = counted(Digit, "E", "Errors", func(l *office.Line) *int16 { return &l.Fielding.E })
	fieldingColumns = []Column{
		counted(Number, "PO", "Putouts", func(l *office.Line) *int16 { return &l.Fielding.PO }),
		counted(Number, "A", "Assists", func(l *office.Line) *int16 { return &l.Fielding.A }),
		counted(Digit, "DP", "Double plays turned", func(l *office.Line) *int16 { return &l.Fielding.DP }),
		counted(Digit, "PB", "Passed balls", func(l *office.Line) *int16 { return &l.Fielding.PB }),
	}
	facedColumn      = counted(Number, "BF", "Batters faced; left blank, it is worked out", func(l *office.Line) *int16 { return &l.Pitching.BF })
	lastPlayColumn   = counted(Digit, "Last", "Type 2 or 3 if his last out came on a double or a triple play", func(l *office.Line) *int { return &l.LastPlayOuts })
	hurtBatterColumn = counted(Number, "Hurt", "Injured: how long he is out after this game", func(l *office.Line) *int { return &l.Injury.Batting })
	hurtArmColumn    = counted(Number, "Hurt", "Injured: how long he is out after this game", func(l *office.Line) *int { return &l.Injury.Pitching })
	tiredColumn      = Column{
		Key: "tired", Label: "Tired", Title: "Type y if he faced a batter while tired", Kind: Letters,
		show: func(l *office.Line) string { return map[bool]string{true: "y"}[l.Tired] },
		take: func(l *office.Line, text string) error {
			l.Tired = slices.Contains([]string{"y", "yes", "x", "1", "t"}, strings.ToLower(text))
			if !l.Tired && !slices.Contains([]string{"", "n", "no", "0", "-"}, strings.ToLower(text)) {
				return errors.New("type y if he pitched tired")
			}
			return nil
		},
	}
)

// fieldOutsColumn asks how long a man played at a position.
func fieldOutsColumn(at baseball.Position) Column {
	return Column{
		Key: "outs-" + at.String(), Label: "Outs " + at.String(), Kind: Number,
		Title: fmt.Sprintf("Outs played at %s; left blank, the starter there has all that nobody else has", at),
		show:  func(l *office.Line) string { return blankIfNone(int(*l.FieldOuts.At(at))) },
		take: func(l *office.Line, text string) error {
			n, err := figure(text)
			if n > math.MaxUint8 {
				return fmt.Errorf("%d outs are too many for a game", n)
			}
			*l.FieldOuts.At(at) = uint8(n)
			return err
		},
	}
}

// counterColumn asks what a game added to one of the table's counters.
func counterColumn(c rules.Counter) Column {
	words := strings.ReplaceAll(c.Name, "_", " ")
	return Column{
		Key: "count-" + c.Name, Label: words, Title: fmt.Sprintf("This game's %s (%s)", words, c.Clause.ID), Kind: Number,
		show: func(l *office.Line) string { return blankIfNone(l.Counts[c.Name]) },
		take: func(l *office.Line, text string) error { return takeCount(&l.Counts, c.Name, text) },
	}
}

// takeCount allows a minus, since a hook can count down.
func takeCount(counts *map[string]int, name, text string) error {
	digits, down := strings.CutPrefix(text, "-")
	n, err := figure(digits)
	if down {
		n = -n
	}
	delete(*counts, name)
	if n != 0 {
		if *counts == nil {
			*counts = map[string]int{}
		}
		(*counts)[name] = n
	}
	return err
}
