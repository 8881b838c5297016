// Package game runs one game under a rulebook: it asks for rolls and choices, keeps substitutions legal, and enforces
// limits and hooks. It is handed a dice System for what happens once the ball is pitched.
package game

import (
	"fmt"
	"slices"
	"strings"

	"groundrules/internal/baseball"
	"groundrules/internal/card"
	"groundrules/internal/rules"
)

// maxSteps is some fifty times the longest real game. Only a rule that never lets an inning end gets there.
const maxSteps = 20_000

// Game is one game. It can be used again and again, and allocates nothing once its buffers have grown.
type Game struct {
	// Focus is what the rules' formulas are being asked about.
	Focus Focus
	// Pitch is what is known of the pitch being played.
	Pitch Pitch
	// Ball is the play being run.
	Ball baseball.Draft

	setup    *Setup
	rules    *Rules
	settings []setting // the rules', one step nearer
	door     Door
	// pilot is the door, when it is an Autopilot and nothing need be remembered of its answers. They then come unwrapped.
	pilot *Autopilot
	eligible

	events   []baseball.Event
	notes    *[]Note // nil unless somebody is reading
	options  []Option
	deferred []deferredEffect
	// cleared is the last move that the View allowed on no guesswork, and clearedAt how many events there were then.
	cleared   Move
	clearedAt int
	guessed   bool
	asking    baseball.Side
	named     [2]baseball.Player // the starters, while lineups are exchanged
	vigils    [2]vigil
	awake     uint64 // the cues of the hooks that the inning and the counters leave a chance
	reckoned  reckoning
	notepad   Notepad
	skimmed   int // means nothing: see skim
	steps     int
	// ownCards and ownCharts are set while people read their own printed ones.
	ownCards, ownCharts bool
	memory              memory
	// looking is set while odds or bars are worked out for show, which must never raise a question.
	looking bool
	// playing is set while a step is running, and so while there is somebody to catch a failure.
	playing bool

	// The bulky fields come last, since one near the start takes fewer instructions to reach.
	rollCall
	State
}

// rollCall is who each Player is.
type rollCall struct {
	entrants [baseball.PlayerCount]*Entrant
	cards    [baseball.PlayerCount]*card.Card // theirs, one step nearer
}

var noPlayers = func() (r rollCall) {
	for p := range r.entrants {
		r.entrants[p], r.cards[p] = &nobody, nobody.Card
	}
	return r
}()

// eligible is who may play today.
type eligible struct {
	canBat, canPitch  baseball.Players
	hitters, pitchers baseball.Players // those of them who have a card for it
	allowances        bool             // somebody has one
	fieldersWatched   bool             // an allowance or a limit bounds time at a position
}

// Start readies the game for its first step. The setup must not change until the game is over.
func (g *Game) Start(setup *Setup, door Door) error {
	g.State, g.vigils, g.named, g.notepad.Written = State{}, [2]vigil{}, [2]baseball.Player{}, false
	g.setup, g.rules, g.settings, g.door = setup, setup.Rules, setup.Rules.settings, door
	if g.pilot, _ = door.(*Autopilot); g.rules.inventive {
		g.pilot = nil
	}
	g.events, g.steps, g.clearedAt = g.events[:0], 0, 0
	g.eligible = eligible{fieldersWatched: len(g.rules.moments[whileFielding].limits) > 0}
	g.rollCall = noPlayers
	for side := baseball.Away; side <= baseball.Home; side++ {
		if err := g.admit(side); err != nil {
			return err
		}
	}
	g.Scorer.Policy = g.rules.earnedRuns
	g.rouse()
	return nil
}

// restore puts the game in a state, and forgets what it had worked out about the last.
func (g *Game) restore(s *State) {
	g.State, g.vigils, g.named = *s, [2]vigil{}, [2]baseball.Player{}
	g.rouse()
}

func (g *Game) admit(side baseball.Side) error {
	team := &g.setup.Teams[side]
	if len(team.Roster) > baseball.MaxRoster {
		return fmt.Errorf("%s has %d players; a team may bring %d to a game", team.Name, len(team.Roster), baseball.MaxRoster)
	}
	for i := range team.Roster {
		p, entrant := baseball.PlayerAt(side, i), &team.Roster[i]
		g.entrants[p], g.cards[p] = entrant, entrant.Card
		if entrant.Allowances != nil {
			g.allowances = true
			g.fieldersWatched = g.fieldersWatched || slices.ContainsFunc(entrant.Allowances, func(a Allowance) bool { return a.Of == OutsInField })
		}
		g.canBat.Put(p, entrant.CannotBat == "")
		g.canPitch.Put(p, entrant.CannotPitch == "")
		g.hitters.Put(p, entrant.CannotBat == "" && entrant.Card.Hits)
		g.pitchers.Put(p, entrant.CannotPitch == "" && entrant.Card.Pitches())
	}
	if g.canBat.Count(side) < 10 || g.canPitch.Count(side) == 0 {
		return fmt.Errorf("%s cannot field a team: it needs ten players who can play today, and one who can pitch", team.Name)
	}
	return nil
}

// Play runs the game to its end.
func (g *Game) Play() (err error) {
	defer g.catch(&err)
	for !g.Over {
		g.step()
	}
	return nil
}

// Events is everything that has happened. The slice is reused by the next Start.
func (g *Game) Events() []baseball.Event { return g.events }

// Setup is what the game began from.
func (g *Game) Setup() *Setup { return g.setup }

// Card is a player's card.
func (g *Game) Card(p baseball.Player) *card.Card { return g.cards[p%baseball.PlayerCount] }

// Name is what the commentary calls a player: his surname, or his whole name if a teammate shares it.
func (g *Game) Name(p baseball.Player) string {
	c := g.Card(p)
	for i := range g.setup.Teams[p.Side()].Roster {
		if mate := g.setup.Teams[p.Side()].Roster[i].Card; mate.Surname == c.Surname && mate.Name != c.Name {
			return c.Name
		}
	}
	return c.Surname
}

// Record makes an event part of the game.
func (g *Game) Record(e baseball.Event) {
	g.happen(&e)
	g.events = append(g.events, e) // last, since copying an event that has just been put together stalls the processor
}

func (g *Game) happen(e *baseball.Event) {
	if g.notes != nil {
		g.noteEvent(e)
	}
	g.Apply(e)
	switch e.Kind {
	case baseball.HalfInning:
		g.rouse()
	case baseball.Counted:
		g.rouse()
		g.hear(newCount)
	case baseball.Rated:
		g.hear(newMan)
	default:
	}
}

// step is the unit that a live game commits: the weather, a lineup, or one move with all that follows from it.
func (g *Game) step() {
	if g.steps++; g.steps > maxSteps {
		g.giveUp()
	}
	if g.rules.inventive {
		g.remember()
	}
	g.Focus = Focus{}
	g.Pitch, g.reckoned.events = Pitch{}, 0
	g.deferred, g.playing = g.deferred[:0], true
	switch {
	case g.Inning > 0:
		if g.duel(); g.Pitch.played {
			g.moveOn()
		}
	case !g.WeatherKnown:
		g.openGates()
	default:
		g.takeLineups()
	}
}

// giveUp stops an endless game. It waits a little for a pitch whose result was replaced, so as to name the clause.
func (g *Game) giveUp() {
	const endless, patience = "the game is still going after %d moves and plays: a rule keeps it from ending", 100
	switch {
	case g.Pitch.Replaced:
		g.fail(g.Pitch.ruledBy, endless, maxSteps)
	case g.steps > maxSteps+patience:
		g.fail(nil, endless, maxSteps)
	}
}

// failure stops a game that can't go on. Procedures are straight-line code, so it travels as a panic to Play.
type failure struct{ error }

func (g *Game) fail(clause *rules.Clause, format string, args ...any) {
	panic(failure{g.rules.errorf(clause, format, args...)})
}

func (g *Game) catch(err *error) {
	g.playing = false
	switch stop := recover().(type) {
	case nil:
	case failure:
		*err = stop.error
	default:
		panic(stop)
	}
}

func cite(text string, clause *rules.Clause) string {
	if clause == nil {
		return text
	}
	if sentence, ends := strings.CutSuffix(text, "."); ends {
		return fmt.Sprintf("%s (%s).", sentence, clause.ID)
	}
	return fmt.Sprintf("%s (%s)", text, clause.ID)
}
