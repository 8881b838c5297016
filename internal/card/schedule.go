package card

import (
	"cmp"
	"errors"
	"fmt"
	"strings"
	"time"

	"groundrules/internal/baseball"
)

const (
	maxGames     = 20_000
	maxTransfers = 20_000
	// maxSeasonDays keeps a mistyped year from making a season of centuries.
	maxSeasonDays = 400
	// maxDayGames allows for the tripleheaders of 1920 and before.
	maxDayGames = 3
)

// Schedule is a season as it was really played. It names clubs and cards by ID, so that editing them leaves it whole.
type Schedule struct {
	Games     []Game     // in order of dates
	Transfers []Transfer // likewise
}

// Game is one real game. Its arrays are indexed by Side.
type Game struct {
	Date    time.Time // midnight, UTC
	Number  int       // 0 for the day's only game, otherwise its place in a doubleheader
	Night   bool
	Clubs   [2]string
	Lineups [2]Lineup
}

// Lineup is who really started. It is zero if that isn't known. After a roster is edited, it may name a man who is
// no longer on it, and a man may have started where his card isn't rated.
type Lineup struct {
	Pitcher string
	// Order has the pitcher too, unless there was a DH. A two-way starter is in it as the DH.
	Order [9]Spot
}

// Spot is a place in a real batting order.
type Spot struct {
	Player   string
	Position baseball.Position
}

// Transfer is a change of clubs, on the date of the player's first game for the new one.
// Until his first transfer he is with its From.
type Transfer struct {
	Date             time.Time
	Player, From, To string
}

// Day counts the days from opening day to a date.
func (s *Schedule) Day(date time.Time) int { return int(date.Sub(s.Games[0].Date) / (24 * time.Hour)) }

// scheduleError is a fault in the game or, counting on from the games, the transfer at an index.
type scheduleError struct {
	index int
	date  time.Time
	cause error
}

func (e *scheduleError) Error() string {
	return fmt.Sprintf("the schedule for %s: %v", e.date.Format(time.DateOnly), e.cause)
}

// directory is a set's IDs as it spells them, by their lower case.
type directory struct{ clubs, cards map[string]string }

func (s *Set) directory() directory {
	d := directory{map[string]string{}, map[string]string{}}
	for _, club := range s.Clubs {
		d.clubs[strings.ToLower(club.ID)] = club.ID
	}
	for _, c := range s.Cards {
		d.cards[strings.ToLower(c.ID)] = c.ID
	}
	return d
}

func checkListed(ids map[string]string, kind string, named ...string) error {
	for _, id := range named {
		if id == "" || ids[strings.ToLower(id)] != id {
			return fmt.Errorf("no %s has the ID %s", kind, quote(id))
		}
	}
	return nil
}

func (s *Set) checkSchedule() error {
	games, transfers := s.Schedule.Games, s.Schedule.Transfers
	if len(games)+len(transfers) == 0 {
		return nil
	}
	d := s.directory()
	for i := range games {
		g := &games[i]
		err := cmp.Or(g.check(d), checkOrder(games[max(i-1, 0)].Date, g.Date))
		if s.Schedule.Day(g.Date) > maxSeasonDays {
			err = fmt.Errorf("a season can't last more than %d days", maxSeasonDays)
		}
		if err != nil {
			return &scheduleError{i, g.Date, err}
		}
	}
	for i, t := range transfers {
		err := cmp.Or(checkListed(d.cards, "card", t.Player), checkListed(d.clubs, "club", t.From, t.To), checkOrder(transfers[max(i-1, 0)].Date, t.Date))
		if err != nil {
			return &scheduleError{len(games) + i, t.Date, err}
		}
	}
	return nil
}

func checkOrder(before, date time.Time) error {
	if date.Before(before) {
		return fmt.Errorf("it is listed after %s, and dates must be in order", before.Format(time.DateOnly))
	}
	return nil
}

func (g *Game) check(d directory) error {
	switch {
	case g.Clubs[baseball.Away] == g.Clubs[baseball.Home]:
		return errors.New("a club can't play itself")
	case g.Number < 0 || g.Number > maxDayGames:
		return fmt.Errorf("a game's number in its day is at most %d", maxDayGames)
	}
	return cmp.Or(checkListed(d.clubs, "club", g.Clubs[:]...), g.Lineups[baseball.Away].check(d), g.Lineups[baseball.Home].check(d))
}

func (l *Lineup) check(d directory) error {
	if *l == (Lineup{}) {
		return nil
	}
	for _, spot := range l.Order {
		if err := checkListed(d.cards, "card", spot.Player); err != nil {
			return err
		}
	}
	return cmp.Or(checkListed(d.cards, "card", l.Pitcher), l.Check())
}

// Check says why a lineup couldn't take the field, if it couldn't.
func (l *Lineup) Check() error {
	var manned [baseball.DesignatedHitter + 1]bool
	for i, spot := range l.Order {
		if spot.Position < baseball.Pitcher || spot.Position > baseball.DesignatedHitter {
			return fmt.Errorf("%s has no position", quote(spot.Player))
		}
		for _, other := range l.Order[:i] {
			if other.Player == spot.Player || other.Position == spot.Position {
				return fmt.Errorf("a lineup has both %s at %s and %s at %s", quote(other.Player), other.Position, quote(spot.Player), spot.Position)
			}
		}
		if (spot.Position == baseball.Pitcher) != (spot.Player == l.Pitcher) && spot.Position != baseball.DesignatedHitter {
			return fmt.Errorf("%s bats as the %s, and the starting pitcher is %s", quote(spot.Player), spot.Position, quote(l.Pitcher))
		}
		manned[spot.Position] = true
	}
	if manned[baseball.Pitcher] && manned[baseball.DesignatedHitter] {
		return errors.New("a lineup bats both its pitcher and a DH")
	}
	return nil
}
