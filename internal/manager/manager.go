// Package manager is the computer manager, in two styles. True to the real season, each man plays, pitches, runs and
// bunts about as much as he really did. Playing to win, it weighs every move by a Study of the rules and cards in use.
package manager

import (
	"groundrules/internal/baseball"
	"groundrules/internal/card"
	"groundrules/internal/game"
)

// Manager manages any team under any rulebook. Nothing in it changes after New, so any number of games may share one.
type Manager struct {
	era        era
	expectancy expectancy
	reports    []report // one for each of the set's cards
	plans      [2]*Plan // by Side
	chief      *Manager // the one that New made, if this is his deputy; or else himself
	set        *card.Set
	toWin      bool
	hurried    bool
}

// Style is a way of managing.
type Style string

// The styles. The zero value is RealSeason too.
const (
	RealSeason Style = "real"
	ToWin      Style = "win"
)

// Playing is the same manager in a style. A side's Plan may have him play to win whatever it is.
func (m *Manager) Playing(style Style) *Manager {
	deputy := *m
	deputy.toWin = style == ToWin
	return &deputy
}

// Hurried is the same manager for a game that people are waiting on. He makes do until his Study is ready.
func (m *Manager) Hurried() *Manager {
	deputy := *m
	deputy.hurried = true
	return &deputy
}

func (m *Manager) playsToWin(side baseball.Side) bool {
	return m.toWin || m.plans[side&1] != nil && m.plans[side&1].ToWin
}

// New makes a manager for a set's season, or for a modern one if the set is nil.
func New(set *card.Set) *Manager {
	if set == nil {
		set = &card.Set{}
	}
	m := &Manager{set: set, era: eraOf(set), reports: make([]report, len(set.Cards))}
	m.chief = m
	m.expectancy.reckon(&m.era.Batting)
	for i, c := range set.Cards {
		m.reports[i].write(c, &m.era)
	}
	return m
}

// dugout is one side's look at one question.
type dugout struct {
	*Manager
	*game.State
	view  game.View
	notes *notes
	side  baseball.Side
	// study is nil unless this side is playing to win. With todayOnly, it gives no thought to the games to come.
	study     *Study
	todayOnly bool
	// lead is how far this side is ahead, and inningsLeft the View's.
	lead, inningsLeft int
	// move is what has been decided on. Each decision reports whether it has made one.
	move game.Move
}

func (d *dugout) call(move game.Move) bool {
	d.move = move
	return true
}

func (m *Manager) dugout(v game.View, side baseball.Side, inningsLeft int, n *notes) *dugout {
	s := v.State()
	return &dugout{Manager: m, State: s, view: v, notes: n, side: side, lead: s.Lead(side), inningsLeft: inningsLeft}
}

// inStyle has a side that plays to win open its Study.
func (d *dugout) inStyle() *dugout {
	if d.playsToWin(d.side) {
		d.openStudy()
	}
	return d
}

func (d *dugout) team() *game.Team { return &d.view.Setup().Teams[d.side&1] }

func (d *dugout) inScoringPosition() bool { return d.Bases() > baseball.Bases(0).With(baseball.First) }

func (d *dugout) allows(move game.Move) bool {
	return d.view.Allows(d.side, move) && d.view.Affords(move)
}

// mayRepeat is allows for a move that uses nobody up. A house rule might undo such a move as fast as it is made, so
// each kind is made only a few more times than the inning has had batters.
func (d *dugout) mayRepeat(move game.Move) bool {
	const spare, most = 4, 200
	return d.view.MadeThisInning(d.side, move.Kind) < min(int(d.InningBatters)+spare, most) && d.allows(move)
}

func one(condition bool) float32 {
	if condition {
		return 1
	}
	return 0
}

func within(n, low, high int) bool { return n >= low && n <= high }

// atLeast and atMost are max and min without their slow care for NaN.
func atLeast(least, n float32) float32 {
	if n < least {
		return least
	}
	return n
}

func atMost(most, n float32) float32 {
	if n > most {
		return most
	}
	return n
}
