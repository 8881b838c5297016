package table

import (
	"slices"

	"groundrules/internal/baseball"
	"groundrules/internal/game"
)

// Mode is whose dice and cards are in use. The zero value is ours.
type Mode struct {
	Cards Cards `json:"cards,omitempty" enum:"own,scorebook" doc:"Leave out to play on our cards."`
	// RealDice has people say what they rolled.
	RealDice bool `json:"real_dice,omitempty"`
	// OwnCharts has them say what their printed charts give.
	OwnCharts bool `json:"own_charts,omitempty"`
}

// Cards is where a batter's result comes from.
type Cards string

// With OwnCards people say what their card reads, and with a Scorebook they enter the finished play.
const (
	OurCards  Cards = ""
	OwnCards  Cards = "own"
	Scorebook Cards = "scorebook"
)

func (m Mode) String() string {
	text := map[Cards]string{OurCards: "our cards", OwnCards: "their own cards", Scorebook: "a scorebook"}[m.Cards]
	if m.OwnCharts {
		text += ", their own charts"
	}
	if m.RealDice {
		return text + " and real dice"
	}
	return text + " and our dice"
}

// Takes reports whether a kind of move can be made. A scorebook has the finished play in place of the batter's tactics.
func (m Mode) Takes(kind game.MoveKind) bool { return m.Cards != Scorebook || kind >= game.PinchHit }

// Mode is whose dice and cards are in use.
func (t *Table) Mode() Mode { return t.head.Mode }

// ReadsOurCards reports whether results come from our cards, as they do when nobody is there to read others.
func (t *Table) ReadsOurCards() bool {
	return t.head.Mode.Cards == OurCards || (t.ComputerRuns(baseball.Away) && t.ComputerRuns(baseball.Home))
}

func (t *Table) checkMode(m Mode) error {
	switch {
	case !slices.Contains([]Cards{OurCards, OwnCards, Scorebook}, m.Cards):
		return refuse("cards are ours, %q or %q", OwnCards, Scorebook)
	case m.Cards == Scorebook && (t.ComputerRuns(baseball.Away) || t.ComputerRuns(baseball.Home)):
		return refuse("a scorebook is for a game between two people")
	}
	return nil
}

func (t *Table) setMode(side baseball.Side, m Mode) error {
	if err := t.checkMode(m); err != nil {
		return err
	}
	if t.Over() || (t.View().State().Inning > 0 && !t.BetweenPitches() && !t.Paused()) {
		return refuse("the way of playing can be changed only between pitches")
	}
	t.head.Mode = m
	t.remark(side, "switches to "+m.String())
	return t.run()
}
