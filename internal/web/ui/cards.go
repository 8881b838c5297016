package ui

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"groundrules/internal/card"
	"groundrules/internal/scoring"
)

// Face is the side of a card that is in play.
type Face struct {
	card.View
	// Role says why the card is out, such as "At bat", and Today what he has done in this game.
	Role, Today string
	// Flag is something that must not be missed, such as "Tired".
	Flag string
	// Unseen leaves the results off, for a card that only its owner can see. StandIn marks them as not his own.
	Unseen, StandIn bool
}

// Stat is a number on a card, with its name.
type Stat struct{ Name, Value string }

func printed(v card.View) *card.Face {
	if v.Pitching {
		return v.Card.Pitching
	}
	return v.Card.Batting
}

// facesOf lists every side of a card that is the player's own.
func facesOf(c *card.Card, system card.System) []card.View {
	var views []card.View
	for _, pitching := range []bool{true, false} {
		if pitching && !c.Pitches() || !pitching && !c.Hits {
			continue
		}
		views = append(views, card.View{Card: c, System: system, Pitching: pitching, Against: card.Left})
		if system == card.ThreeD6 {
			views = append(views, card.View{Card: c, System: system, Pitching: pitching, Against: card.Right})
		}
	}
	return views
}

func figure(format string, n int16) string {
	if n == card.Unknown {
		return "?"
	}
	return fmt.Sprintf(format, n)
}

func power(weak int16) string { return cmp.Or(map[int16]string{0: "N", 1: "W"}[weak], "?") }

// BattingStats are the ratings that matter at the plate and on the bases.
func BattingStats(c *card.Card, system card.System) []Stat {
	r := &c.Ratings
	if system == card.D20 {
		return withIcons(r, Stat{"On-base", figure("%d", r[card.OnBase])}, Stat{"Speed", card.FormatSpeed(r)})
	}
	steal := "?"
	if r[card.StealFirst] != card.Unknown {
		steal = card.FormatSteal(r)
	}
	return []Stat{
		{"Power", power(r[card.WeakVsLeft]) + "/" + power(r[card.WeakVsRight])},
		{"Bunt", card.FormatGrade(r[card.Bunting])},
		{"H&R", card.FormatGrade(r[card.HitAndRun])},
		{"Run", figure("1-%d", r[card.Running])},
		{"Steal", strings.TrimPrefix(card.FormatGrade(r[card.StealGrade])+" "+steal, "? ")},
	}
}

// PitchingStats are the ratings that matter on the mound.
func PitchingStats(c *card.Card, system card.System) []Stat {
	r := &c.Ratings
	if system == card.D20 {
		return withIcons(r, Stat{"Control", figure("%d", r[card.Control])}, Stat{"IP", figure("%d", r[card.Innings])})
	}
	return []Stat{
		{"Endurance", card.FormatEndurance(r)},
		{"Hold", figure("%+d", r[card.Hold])},
		{"WP", figure("%d", r[card.WildPitchRating])},
		{"BK", figure("%d", r[card.BalkRating])},
	}
}

func withIcons(r *card.Ratings, stats ...Stat) []Stat {
	if icons := card.FormatIcons(r); icons != "" {
		return append(stats, Stat{"Icons", icons})
	}
	return stats
}

// Gloves is where a man plays and how well, as his card prints it. A d20 pitcher's prints nothing.
func Gloves(c *card.Card, system card.System) string {
	switch {
	case system != card.D20:
		return card.FormatFielding(c)
	case c.Hits:
		return card.FormatPositions(c)
	}
	return ""
}

func statsOf(v card.View) []Stat {
	if v.Pitching {
		return PitchingStats(v.Card, v.System)
	}
	return BattingStats(v.Card, v.System)
}

func allStats(c *card.Card, system card.System) []Stat {
	var stats []Stat
	if c.Pitches() {
		stats = PitchingStats(c, system)
	}
	if c.Hits {
		stats = append(stats, BattingStats(c, system)...)
	}
	if gloves := Gloves(c, system); gloves != "" {
		stats = append(stats, Stat{"Fielding", gloves})
	}
	if system == card.D20 {
		return append(stats, Stat{"Points", figure("%d", c.Ratings[card.Points])})
	}
	if !c.Hits {
		stats = append(stats, Stat{"Hitting", card.FormatPitcherBatting(c)})
	}
	return stats
}

// RealBatting is a man's real season at the plate in a few words, or empty if he had none.
func RealBatting(c *card.Card) string {
	t := c.Real.Batting
	if t.AB == 0 || !c.Hits {
		return ""
	}
	line := scoring.BattingTotals{
		AB: int64(t.AB), H: int64(t.H), Doubles: int64(t.Doubles), Triples: int64(t.Triples), HR: int64(t.HR),
		BB: int64(t.BB), HBP: int64(t.HBP), SF: int64(t.SF),
	}
	return fmt.Sprintf("%s/%s/%s, %d HR, %d SB", line.AVG(), line.OBP(), line.SLG(), t.HR, t.SB)
}

// RealPitching is the same for the mound.
func RealPitching(c *card.Card) string {
	t := c.Real.Pitching
	if t.Outs == 0 || !c.Pitches() {
		return ""
	}
	line := scoring.PitchingTotals{Outs: int64(t.Outs), ER: int64(t.ER)}
	return fmt.Sprintf("%d-%d, %s ERA, %s IP, %d SO", t.W, t.L, line.ERA(), line.Innings(), t.SO)
}

func handOf(v card.View) string {
	if v.Pitching {
		return "Throws " + card.HandNames[v.Card.Throws]
	}
	return "Bats " + card.HandNames[v.Card.Bats]
}

func sideTitle(v card.View) string {
	switch {
	case v.System == card.D20 && v.Pitching:
		return "Pitching chart"
	case v.System == card.D20:
		return "Batting chart"
	case v.Pitching:
		return "vs " + [...]string{"left", "right"}[v.Against] + "-handed batters"
	}
	return "vs " + [...]string{"left", "right"}[v.Against] + "-handed pitchers"
}

// firstColumn is the white die's lowest face on this card.
func firstColumn(v card.View) int {
	if v.Pitching {
		return 4
	}
	return 1
}

// Marks are the symbols that a card prints beside a result.
var Marks = []struct {
	Mark                card.Marks
	Sign, Name, Meaning string
}{
	{card.Diamond, "◆", "park HR", "park home run"},
	{card.Triangle, "▼", "park SI", "park single"},
	{card.Clutch, "Ω", "clutch", "clutch"},
	{card.Dot, "•", "tired", "single off a tired pitcher"},
	{card.Injury, "✚", "injury", "plus injury"},
}

func signs(marks card.Marks) (text string) {
	for _, m := range Marks {
		if marks&m.Mark != 0 {
			text += m.Sign
		}
	}
	return text
}

// abbreviate fits a result to a phone's column.
var abbreviate = strings.NewReplacer(
	"strikeout", "K", "WALK", "BB", "SINGLE", "SI", "DOUBLE", "DO", "TRIPLE", "TR", "HOMERUN", "HR", "popout", "po",
	"foulout", "fo", "lineout", "lo", "lomax", "lom", "fly", "fb", "FLY", "FB", "CATCH", "C", "(pull)", "",
).Replace

// reading is a cell in full, and in short for a phone, where a split shows only its first result.
func reading(cell card.Cell) (full, short string) {
	if cell.Result.Outcome == card.Nothing {
		return "?", "?"
	}
	first := signs(cell.Marks) + cell.Result.String()
	switch {
	case cell.Split > 0:
		swings := card.Swings{From: 1, To: int(cell.Split)}
		return abbreviate(fmt.Sprint(first, " ", swings, " ", cell.Otherwise)), abbreviate(fmt.Sprint(signs(cell.Marks), card.Result{Outcome: cell.Result.Outcome}, " ", swings))
	case cell.Alternate != card.Result{}:
		return abbreviate(first + " or " + cell.Alternate.String()), abbreviate(first)
	}
	return first, abbreviate(first)
}

func cellClass(cell card.Cell) string {
	if cell.Split > 0 || cell.Alternate != (card.Result{}) {
		return outcomeClass(cell.Result.Outcome) + " split"
	}
	return outcomeClass(cell.Result.Outcome)
}

func outcomeClass(o card.Outcome) string {
	switch {
	case o.Hit():
		return "hit"
	case o == card.Walk || o == card.HitByPitch:
		return "walk"
	}
	return "out"
}

// OutcomeWords spells out what a d20 chart prints.
var OutcomeWords = map[card.Outcome]string{
	card.Popout: "Pop-up", card.Strikeout: "Strikeout", card.Grounder: "Ground ball", card.Fly: "Fly ball", card.Walk: "Walk",
	card.Single: "Single", card.SinglePlus: "Single plus", card.Double: "Double", card.Triple: "Triple", card.HomeRun: "Home run",
}

func landsOn(band card.Band, swing int) bool {
	return swing >= band.Swings.From && swing <= band.Swings.To
}

// chances is how many faces of a d20 land on a band with no modifier, as a meter's value.
func chances(band card.Band) string {
	return strconv.Itoa(max(min(band.Swings.To, 20)-band.Swings.From+1, 0))
}
