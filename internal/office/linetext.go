package office

import (
	"bytes"
	"encoding/json"
	"fmt"
	"strconv"
	"strings"

	"groundrules/internal/baseball"
)

// column is one of a line's numbers: its key in the line's text, and the fact that reads it.
type column struct {
	key, fact, doc string
	of             func(*Line) *int16
}

var columns = []column{
	{"pa", "plate_appearances", "plate appearances", func(l *Line) *int16 { return &l.Batting.PA }},
	{"ab", "at_bats", "at-bats", func(l *Line) *int16 { return &l.Batting.AB }},
	{"r", "runs_scored", "runs", func(l *Line) *int16 { return &l.Batting.R }},
	{"h", "base_hits", "hits", func(l *Line) *int16 { return &l.Batting.H }},
	{"2b", "doubles", "doubles", func(l *Line) *int16 { return &l.Batting.Doubles }},
	{"3b", "triples", "triples", func(l *Line) *int16 { return &l.Batting.Triples }},
	{"hr", "home_runs", "home runs", func(l *Line) *int16 { return &l.Batting.HR }},
	{"rbi", "runs_batted_in", "runs batted in", func(l *Line) *int16 { return &l.Batting.RBI }},
	{"bb", "walks", "walks at bat", func(l *Line) *int16 { return &l.Batting.BB }},
	{"ibb", "intentionally_walked", "times walked intentionally", func(l *Line) *int16 { return &l.Batting.IBB }},
	{"hbp", "times_hit", "times hit by a pitch", func(l *Line) *int16 { return &l.Batting.HBP }},
	{"so", "times_struck_out", "strikeouts at bat", func(l *Line) *int16 { return &l.Batting.SO }},
	{"sb", "stolen_bases", "stolen bases", func(l *Line) *int16 { return &l.Batting.SB }},
	{"cs", "times_caught", "times caught stealing", func(l *Line) *int16 { return &l.Batting.CS }},
	{"sh", "sacrifice_bunts", "sacrifice bunts", func(l *Line) *int16 { return &l.Batting.SH }},
	{"sf", "sacrifice_flies", "sacrifice flies", func(l *Line) *int16 { return &l.Batting.SF }},
	{"gidp", "times_doubled_up", "double plays grounded into", func(l *Line) *int16 { return &l.Batting.GIDP }},

	{"p.g", "outings", "games pitched", func(l *Line) *int16 { return &l.Pitching.G }},
	{"gs", "games_started", "starts as a pitcher", func(l *Line) *int16 { return &l.Pitching.GS }},
	{"cg", "complete_games", "complete games", func(l *Line) *int16 { return &l.Pitching.CG }},
	{"outs", "outs_recorded", "outs recorded", func(l *Line) *int16 { return &l.Pitching.Outs }},
	{"bf", "batters_faced", "batters faced", func(l *Line) *int16 { return &l.Pitching.BF }},
	{"p.h", "hits_allowed", "hits allowed", func(l *Line) *int16 { return &l.Pitching.H }},
	{"p.hr", "homers_allowed", "home runs allowed", func(l *Line) *int16 { return &l.Pitching.HR }},
	{"p.bb", "all_walks_allowed", "walks given, intentional or not", func(l *Line) *int16 { return &l.Pitching.BB }},
	{"p.ibb", "intentional_walks", "intentional walks given", func(l *Line) *int16 { return &l.Pitching.IBB }},
	{"p.hbp", "batters_hit", "batters hit", func(l *Line) *int16 { return &l.Pitching.HBP }},
	{"p.so", "strikeouts", "strikeouts as a pitcher", func(l *Line) *int16 { return &l.Pitching.SO }},
	{"p.r", "runs_allowed", "runs allowed", func(l *Line) *int16 { return &l.Pitching.R }},
	{"er", "earned_runs", "earned runs allowed", func(l *Line) *int16 { return &l.Pitching.ER }},
	{"w", "games_won", "wins as a pitcher", func(l *Line) *int16 { return &l.Pitching.W }},
	{"l", "games_lost", "losses as a pitcher", func(l *Line) *int16 { return &l.Pitching.L }},
	{"sv", "saves", "saves", func(l *Line) *int16 { return &l.Pitching.SV }},
	{"bs", "blown_saves", "blown saves", func(l *Line) *int16 { return &l.Pitching.BlownSaves }},
	{"ir", "runners_inherited", "runners inherited", func(l *Line) *int16 { return &l.Pitching.Inherited }},
	{"irs", "inherited_scored", "inherited runners who scored", func(l *Line) *int16 { return &l.Pitching.InheritedScored }},
	{"wp", "wild_pitches", "wild pitches", func(l *Line) *int16 { return &l.Pitching.WP }},
	{"bk", "balks", "balks", func(l *Line) *int16 { return &l.Pitching.BK }},

	{"po", "putouts", "putouts", func(l *Line) *int16 { return &l.Fielding.PO }},
	{"a", "assists", "assists", func(l *Line) *int16 { return &l.Fielding.A }},
	{"e", "errors_made", "errors", func(l *Line) *int16 { return &l.Fielding.E }},
	{"dp", "double_plays_turned", "double plays turned", func(l *Line) *int16 { return &l.Fielding.DP }},
	{"pb", "passed_balls", "passed balls", func(l *Line) *int16 { return &l.Fielding.PB }},
}

var columnsByKey = func() map[string]func(*Line) *int16 {
	byKey := map[string]func(*Line) *int16{}
	for _, c := range columns {
		byKey[c.key] = c.of
	}
	return byKey
}()

// bareLine is a Line without its methods.
type bareLine Line

// MarshalJSON writes a line as "ruth01: started rf slot=3 pa=4 ab=3 h=2 hr=1 bb=1", since a league keeps hundreds of
// thousands. The few with an injury or a counter are written as objects.
func (l Line) MarshalJSON() ([]byte, error) {
	if l.Injury != (Injury{}) || len(l.Counts) > 0 || l.Position > baseball.PinchRunner {
		return json.Marshal(bareLine(l))
	}
	text := append(append(make([]byte, 0, 128), l.Player...), ':')
	word := func(w string, there bool) {
		if there {
			text = append(append(text, ' '), w...)
		}
	}
	number := func(key string, n int) {
		if word(key, n != 0); n != 0 {
			text = strconv.AppendInt(append(text, '='), int64(n), 10)
		}
	}
	word("started", l.Started)
	word(l.Position.String(), l.Position != baseball.NoPosition)
	number("slot", l.Slot)
	for _, c := range columns {
		number(c.key, int(*c.of(&l)))
	}
	for i, outs := range l.FieldOuts {
		if outs > 0 {
			number(outsAt+(baseball.Catcher+baseball.Position(i)).String(), int(outs))
		}
	}
	word("tired", l.Tired)
	number("last_play_outs", l.LastPlayOuts)
	number("rest", l.RestDue)
	word(string(l.RestClock), l.RestClock != "")
	return json.Marshal(string(text))
}

// UnmarshalJSON reads a line in either form.
func (l *Line) UnmarshalJSON(raw []byte) error {
	*l = Line{}
	if raw[0] != '"' {
		decoder := json.NewDecoder(bytes.NewReader(raw))
		decoder.DisallowUnknownFields()
		return decoder.Decode((*bareLine)(l))
	}
	text, err := strconv.Unquote(string(raw))
	colon := strings.LastIndexByte(text, ':')
	if err != nil || colon < 0 {
		return fmt.Errorf("a line is written like \"ruth01: started rf ab=4 h=2\", not %.60s", raw)
	}
	l.Player = PlayerID(strings.Clone(text[:colon]))
	for word := range strings.FieldsSeq(text[colon+1:]) {
		if !l.read(word) {
			return fmt.Errorf("the line of %.60s has %.30q, which means nothing", l.Player, word)
		}
	}
	return nil
}

func (l *Line) read(word string) (known bool) {
	key, digits, numbered := strings.Cut(word, "=")
	if !numbered {
		return l.readWord(word)
	}
	n, err := strconv.ParseInt(digits, 10, 16)
	switch key {
	case "slot":
		l.Slot = int(n)
	case "rest":
		l.RestDue = int(n)
	case "last_play_outs":
		l.LastPlayOuts = int(n)
	default:
		of := columnsByKey[key]
		if of == nil {
			return err == nil && l.readFieldOuts(key, n)
		}
		*of(l) = int16(n)
	}
	return err == nil
}

func (l *Line) readWord(word string) (known bool) {
	switch clock := Clock(word); {
	case word == "started":
		l.Started = true
	case word == "tired":
		l.Tired = true
	case clock.valid():
		l.RestClock = Clock(strings.Clone(word))
	default:
		l.Position, known = baseball.ParsePosition(word)
		return known
	}
	return true
}
