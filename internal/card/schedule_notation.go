package card

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"groundrules/internal/baseball"
)

const (
	nightWord = "night"
	// ditto stands for the spot as it was in the club's last lineup, which halves a season's text.
	ditto = "."
	// pitcherWord stands for the starting pitcher in the batting order.
	pitcherWord = "p"
)

// sideKeys are indexed by Side.
var sideKeys = []string{"away", "home"}

// lastLineups is each club's latest lineup as a file goes by, by the lower case of its ID.
type lastLineups map[string]Lineup

func (w *writer) writeSchedule(s *Schedule) {
	if len(s.Games) > 0 {
		w.line()
	}
	last := lastLineups{}
	for i := range s.Games {
		g := &s.Games[i]
		words := []string{gameKey, g.Date.Format(time.DateOnly), formatText(g.Clubs[baseball.Away]), formatText(g.Clubs[baseball.Home])}
		if g.Number > 0 {
			words = append(words, strconv.Itoa(g.Number))
		}
		if g.Night {
			words = append(words, nightWord)
		}
		for side, lineup := range g.Lineups {
			if club := strings.ToLower(g.Clubs[side]); lineup != (Lineup{}) {
				words = append(words, "|", sideKeys[side], formatLineup(lineup, last[club]))
				last[club] = lineup
			}
		}
		w.line(words...)
	}
	if len(s.Transfers) > 0 {
		w.line()
	}
	for _, t := range s.Transfers {
		w.line(transferKey, t.Date.Format(time.DateOnly), formatText(t.Player), formatText(t.From), formatText(t.To))
	}
}

func formatLineup(l, last Lineup) string {
	words := []string{formatText(l.Pitcher)}
	for i, spot := range l.Order {
		switch {
		case spot.Position == baseball.Pitcher:
			words = append(words, pitcherWord)
		case spot == last.Order[i]:
			words = append(words, ditto)
		default:
			words = append(words, formatText(spot.Player)+"/"+spot.Position.String())
		}
	}
	return strings.Join(words, " ")
}

func parseLineup(text string, last Lineup) (l Lineup, err error) {
	words := strings.Fields(text)
	if len(words) != 1+len(l.Order) {
		return l, fmt.Errorf("a lineup is the starting pitcher and then nine batters, and this has %d words", len(words))
	}
	l.Pitcher = parseText(words[0])
	for i, word := range words[1:] {
		slash := strings.LastIndex(word, "/")
		position, known := baseball.ParsePosition(word[slash+1:])
		switch {
		case word == ditto && last == Lineup{}:
			return l, fmt.Errorf("%q repeats the club's last lineup, and this is its first", ditto)
		case word == ditto:
			l.Order[i] = last.Order[i]
		case strings.EqualFold(word, pitcherWord):
			l.Order[i] = Spot{l.Pitcher, baseball.Pitcher}
		case slash < 1 || !known:
			return l, fmt.Errorf("%s must be an ID and a position, like examsa01/rf", quote(word))
		default:
			l.Order[i] = Spot{parseText(word[:slash]), position}
		}
	}
	return l, nil
}

// dated reads a line that begins with a date and has at least so many IDs after it.
func (b *block) dated(ids int, example string) (time.Time, []string, error) {
	words := strings.Fields(b.value)
	if len(words) > ids {
		if date, err := time.Parse("2006-1-2", words[0]); err == nil {
			for i, word := range words {
				words[i] = parseText(word)
			}
			return date, words[1:], nil
		}
	}
	return time.Time{}, nil, b.errorf("a %s is written like \"%s %s\", with the year first", b.key, b.key, example)
}

func (rd *reader) readGame(b *block) error {
	date, words, err := b.dated(2, "1967-04-11 AWAY HOME")
	if err := cmp.Or(err, b.checkKeys(sideKeys)); err != nil {
		return err
	}
	g := Game{Date: date, Clubs: [2]string(words)}
	for _, word := range words[2:] {
		if strings.EqualFold(word, nightWord) {
			g.Night = true
		} else if g.Number, err = strconv.Atoi(word); err != nil {
			return b.errorf("%s is neither %q nor a game's number in a doubleheader", quote(word), nightWord)
		}
	}
	for side, key := range sideKeys {
		club := strings.ToLower(g.Clubs[side])
		for i, e := range b.take(key) {
			if i > 0 {
				return e.errorf("the %s lineup was already given", key)
			}
			if g.Lineups[side], err = parseLineup(e.value, rd.lineups[club]); err != nil {
				return e.blame(err)
			}
			rd.lineups[club] = g.Lineups[side]
		}
	}
	rd.set.Schedule.Games, rd.gameLines = append(rd.set.Schedule.Games, g), append(rd.gameLines, b.line)
	return nil
}

func (rd *reader) readTransfer(b *block) error {
	date, ids, err := b.dated(3, "1967-06-15 PLAYER FROM TO")
	if err != nil {
		return err
	}
	if len(ids) > 3 || len(b.entries) > 0 {
		return b.errorf("a %s has a date, a player and two clubs, and nothing after them", b.key)
	}
	rd.set.Schedule.Transfers = append(rd.set.Schedule.Transfers, Transfer{date, ids[0], ids[1], ids[2]})
	rd.transferLines = append(rd.transferLines, b.line)
	return nil
}

// respellSchedule gives each ID the letter case that its club or card has.
func (rd *reader) respellSchedule() {
	d, s := rd.set.directory(), &rd.set.Schedule
	respell := func(ids map[string]string, id *string) { *id = cmp.Or(ids[strings.ToLower(*id)], *id) }
	for i := range s.Games {
		for side := range sideKeys {
			l := &s.Games[i].Lineups[side]
			respell(d.clubs, &s.Games[i].Clubs[side])
			respell(d.cards, &l.Pitcher)
			for slot := range l.Order {
				respell(d.cards, &l.Order[slot].Player)
			}
		}
	}
	for i := range s.Transfers {
		t := &s.Transfers[i]
		respell(d.cards, &t.Player)
		respell(d.clubs, &t.From)
		respell(d.clubs, &t.To)
	}
}

func (rd *reader) lineOf(fault *scheduleError) int {
	return slices.Concat(rd.gameLines, rd.transferLines)[fault.index]
}
