package game

import (
	"groundrules/internal/baseball"
	"groundrules/internal/formula"
	"groundrules/internal/rules"
)

// Move is something that a manager does between pitches.
type Move struct {
	Kind MoveKind
	// Player comes in, changes position or warms up.
	Player baseball.Player
	// Partner makes a Relieve a double switch: he takes Position, and the pitcher's place in the order.
	Partner  baseball.Player
	Position baseball.Position
	// Base is where the runner concerned stands.
	Base baseball.Base
	// Subject is the index of the tactic to Call, or the RollKind to Modify by Amount.
	Subject uint8
	Amount  int8
	// With an array in it, a Move is passed whole, not taken apart into seven registers and put together again.
	// At 16 bytes, that takes one instruction.
	_ [9]byte
}

// MoveKind is the sort of move.
type MoveKind uint8

// The offence's moves, then the defence's, then those that either may make.
const (
	Swing MoveKind = iota
	Bunt
	Squeeze
	HitAndRun
	Lead
	Steal
	PinchHit
	PinchRun

	Ready
	IntentionalWalk
	PlayBack
	CornersIn
	InfieldIn
	OutfieldIn
	OutfieldBack
	Hold
	Release
	Relieve
	TakeField

	WarmUp
	SitDown
	Call
	Modify
	moveKindCount
)

// RollKind is a roll that people who hold strategy cards can modify.
type RollKind uint8

// The rolls.
const (
	PitchRoll RollKind = iota
	SwingRoll
	ThrowRoll
	rollKindCount
)

// RollKindNames are indexed by RollKind.
var RollKindNames = []string{"pitch", "swing", "throw"}

var moveWords = [moveKindCount]rules.Word{
	Swing:           {Name: "swing", Doc: "The batter swings away. Hooks run before the pitch. It cannot be forbidden."},
	Bunt:            {Name: "bunt", Doc: "A sacrifice bunt."},
	Squeeze:         {Name: "squeeze", Doc: "A squeeze bunt."},
	HitAndRun:       {Name: "hit_and_run", Doc: "A hit and run."},
	Lead:            {Name: "lead", Doc: "A runner tries for a good lead, and steals if he gets it."},
	Steal:           {Name: "steal", Doc: "A runner steals with the lead that he has."},
	PinchHit:        {Name: "pinch_hit", Doc: "A pinch hitter comes in."},
	PinchRun:        {Name: "pinch_run", Doc: "A pinch runner comes in."},
	Ready:           {Name: "ready", Doc: "The defence is ready to pitch. It cannot be forbidden."},
	IntentionalWalk: {Name: "intentional_walk", Doc: "The pitcher walks the batter on purpose."},
	PlayBack:        {Name: "infield_back", Doc: "The infield goes back."},
	CornersIn:       {Name: "corners_in", Doc: "The first and third basemen come in. They go back when a limit no longer allows it."},
	InfieldIn:       {Name: "infield_in", Doc: "The whole infield comes in. It goes back when a limit no longer allows it."},
	OutfieldIn:      {Name: "outfield_in", Doc: "The outfield comes in. It goes back when a limit no longer allows it."},
	OutfieldBack:    {Name: "outfield_back", Doc: "The outfield goes back."},
	Hold:            {Name: "hold", Doc: "A runner is held, until he moves, he is released or a limit no longer allows it."},
	Release:         {Name: "release", Doc: "A runner is held no longer."},
	Relieve:         {Name: "relieve", Doc: "A new pitcher comes in."},
	TakeField:       {Name: "take_field", Doc: "A man takes a position other than pitcher, from the bench or from within the game."},
	WarmUp:          {Name: "warm_up", Doc: "A pitcher gets up in the bullpen."},
	SitDown:         {Name: "sit_down", Doc: "A pitcher stops warming up."},
	Call:            {Name: "call", Doc: "A manager calls any tactic that a hook offers."},
	Modify:          {Name: "modify", Doc: "A manager adds to a roll, for a strategy card that he holds."},
}

func moveMoments() []rules.Moment {
	moments := make([]rules.Moment, moveKindCount)
	for i, w := range moveWords {
		moments[i] = rules.Moment{Name: w.Name, Doc: w.Doc, Hooks: true, Move: !MoveKind(i).routine()}
	}
	return moments
}

func tacticType() *formula.Type {
	t := formula.WordsOf("tactic")
	for _, w := range moveWords[:PinchHit] {
		t.Words = append(t.Words, w.Name)
	}
	return t
}

func (k MoveKind) String() string { return moveWords[k].Name }

// MoveKindNamed reads a move's word.
func MoveKindNamed(word string) (MoveKind, bool) {
	for k, w := range moveWords {
		if w.Name == word {
			return MoveKind(k), true
		}
	}
	return 0, false
}

// ForOffence reports whether the side at bat may make such a move.
func (k MoveKind) ForOffence() bool { return k < Ready || k >= WarmUp }

// ForDefence reports whether the side in the field may make such a move.
func (k MoveKind) ForDefence() bool { return k >= Ready }

func (k MoveKind) routine() bool    { return k == Swing || k == Ready }
func (k MoveKind) putsPlayOn() bool { return k > Swing && k <= Steal }
func (k MoveKind) substitutes() bool {
	return k == PinchHit || k == PinchRun || k == Relieve || k == TakeField
}
