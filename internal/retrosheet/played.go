package retrosheet

import (
	"slices"
	"strings"

	"groundrules/internal/baseball"
	"groundrules/internal/card"
	"groundrules/internal/game"
	"groundrules/internal/scoring"
)

var gameTypes = [...]string{game.Exhibition: "exhibition", game.RegularSeason: "regular", game.Playoffs: Postseason}

// Played is one of our own games, ready for an Export once it is given a Date.
func Played(setup *game.Setup, events []baseball.Event, book *scoring.Scorer) *Game {
	g := &Game{Type: gameTypes[setup.Phase], Night: setup.Night, Events: events, Official: Decided(book)}
	for side, team := range setup.Teams {
		g.Teams[side] = NamedTeam(team.ID, team.Name)
		for i := range team.Roster {
			c := team.Roster[i].Card
			g.Players[side] = append(g.Players[side], Carded(c.ID, c))
		}
	}
	return g
}

// NamedTeam is a team whose nickname is the last word of its name.
func NamedTeam(id, name string) Team {
	space := strings.LastIndex(name, " ")
	if space < 0 {
		return Team{ID: id, City: name, Nickname: name} // so that neither field is empty
	}
	return Team{ID: id, City: name[:space], Nickname: name[space+1:]}
}

// Carded is the player on a card.
func Carded(id string, c *card.Card) Player {
	p := Named(id, c.Name)
	if first, found := strings.CutSuffix(c.Name, c.Surname); found && c.Surname != "" {
		p.First, p.Last = strings.TrimSpace(first), c.Surname
	}
	p.Bats, p.Throws, p.HandsKnown = c.Bats, c.Throws, true
	return p
}

// Decided is what a scorer's book says about a game, for Game.Official.
func Decided(book *scoring.Scorer) scoring.Official {
	o := scoring.Official{EarnedRuns: map[baseball.Player]int{}}
	o.Win, o.Loss, o.Save = book.Decisions()
	o.NoSave = o.Save == baseball.Nobody
	for _, p := range slices.Concat(book.Pitchers(baseball.Away), book.Pitchers(baseball.Home)) {
		o.EarnedRuns[p] = int(book.Pitching(p).ER)
	}
	return o
}
