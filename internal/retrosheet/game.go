// Package retrosheet reads Retrosheet's event files into our own events, and writes our games in the same format.
// The format is described at retrosheet.org/eventfile.htm.
package retrosheet

import (
	"cmp"
	"fmt"
	"iter"
	"strings"
	"time"

	"groundrules/internal/baseball"
	"groundrules/internal/card"
	"groundrules/internal/scoring"
)

// Notice must be shown with anything that is built from Retrosheet's data.
const Notice = `The information used here was obtained free of charge from and is copyrighted by Retrosheet. ` +
	`Interested parties may contact Retrosheet at "www.retrosheet.org".`

// Postseason is the Type of a game after the regular season. To Retrosheet a "playoff" is a tiebreaker, and part of it.
const Postseason = "championship"

// Team is a club in one season. Without a TEAM file it has only its ID.
type Team struct {
	ID, League     string // such as "LAN" and "N"
	City, Nickname string
}

// Name is the club's full name, or else its ID.
func (t Team) Name() string {
	return cmp.Or(strings.TrimSpace(when(t.City != t.Nickname, t.City)+" "+t.Nickname), t.ID)
}

// Player is a man on a roster.
type Player struct {
	ID          string
	First, Last string
	// Bats and Throws are Right unless HandsKnown, which takes a roster file.
	Bats, Throws card.Hand
	HandsKnown   bool
}

// Name is his full name.
func (p *Player) Name() string { return cmp.Or(strings.TrimSpace(p.First+" "+p.Last), p.ID) }

// Named is a player whose full name is split after its first word.
func Named(id, name string) Player {
	first, last, found := strings.Cut(strings.TrimSpace(name), " ")
	if !found {
		first, last = "", first
	}
	return Player{ID: id, First: first, Last: last, Bats: card.Right, Throws: card.Right}
}

// Game is one game. Whatever is indexed by Side has the team that batted first as Away.
type Game struct {
	ID     string // such as "LAN202503270"
	Date   time.Time
	Number int    // 0 for the day's only game, otherwise its place in a doubleheader
	Type   string // "regular", "playoff", "worldseries", "allstar" and so on
	Park   string // such as "LOS03"
	Night  bool
	DH     bool
	Teams  [2]Team
	// HostBatsFirst marks the rare game in which Teams[Away] was at home.
	HostBatsFirst bool
	// Tabletop marks a game that this program wrote, which owes Retrosheet no Notice.
	Tabletop bool
	// Players is each side's men, by baseball.Player.Index.
	Players  [2][]Player
	Events   []baseball.Event
	Official scoring.Official

	details []detail // one for each play
}

// detail is what the file says about a play that an event has no room for.
type detail struct {
	bats, throws card.Hand
	flight       Flight
}

// Flight is how a ball was hit.
type Flight uint8

// Old seasons seldom give the flight of a hit.
const (
	UnknownFlight Flight = iota
	GroundBall
	LineDrive
	FlyBall
	PopUp
)

// Player is the man whom the game's events call p.
func (g *Game) Player(p baseball.Player) *Player {
	if roster := g.Players[p.Side()]; p.Index() >= 0 && p.Index() < len(roster) {
		return &roster[p.Index()]
	}
	return &Player{}
}

// Name is a player's full name.
func (g *Game) Name(p baseball.Player) string { return g.Player(p).Name() }

// TeamNames are indexed by Side.
func (g *Game) TeamNames() [2]string {
	return [2]string{g.Teams[baseball.Away].Name(), g.Teams[baseball.Home].Name()}
}

// Title says who played where.
func (g *Game) Title() string {
	return g.Teams[g.Host().Other()].Name() + " at " + g.Teams[g.Host()].Name()
}

// Dateline is the date in words, with the game's place in a doubleheader.
func (g *Game) Dateline() string {
	return g.Date.Format("January 2, 2006") + when(g.Number > 0, fmt.Sprint(", game ", g.Number))
}

// Host is the side that was at home.
func (g *Game) Host() baseball.Side {
	if g.HostBatsFirst {
		return baseball.Away
	}
	return baseball.Home
}

// Steps yields each event with the state before it. The state is reused: copy it to keep it.
func (g *Game) Steps() iter.Seq2[*baseball.State, *baseball.Event] {
	return func(yield func(*baseball.State, *baseball.Event) bool) {
		var state baseball.State
		for i := range g.Events {
			if !yield(&state, &g.Events[i]) {
				return
			}
			state.Apply(&g.Events[i])
		}
	}
}

// Lineups are the starting lineups, indexed by Side.
func (g *Game) Lineups() [2]baseball.Lineup {
	var state baseball.State
	for i := range g.Events {
		if e := &g.Events[i]; e.Kind == baseball.Started {
			state.Apply(e)
		}
	}
	return state.Lineups
}

// Play is a play in its situation.
type Play struct {
	*baseball.Play
	Before          *baseball.State // reused, as in Steps
	Batter, Pitcher *Player
	Bats, Throws    card.Hand // as they stood for this play, so never Switch
	Flight          Flight
}

// Plays yields the plays of a game that was read from a file.
func (g *Game) Plays() iter.Seq[Play] {
	return func(yield func(Play) bool) {
		details := g.details
		for before, e := range g.Steps() {
			if e.Kind != baseball.Played || len(details) == 0 {
				continue
			}
			d := details[0]
			details = details[1:]
			if !yield(Play{&e.Play, before, g.Player(before.Batter()), g.Player(before.Pitcher()), d.bats, d.throws, d.flight}) {
				return
			}
		}
	}
}

// Box scores the game from its plays alone or, if official, with the file's earned runs and decisions where it has them.
func (g *Game) Box(official bool) *scoring.Box {
	if official {
		return g.Official.Box(g.Events)
	}
	return scoring.NewBox(g.Events, scoring.RebuildInning)
}
