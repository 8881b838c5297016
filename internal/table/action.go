package table

import (
	"errors"
	"fmt"
	"slices"
	"unicode/utf8"

	"groundrules/internal/baseball"
	"groundrules/internal/game"
	"groundrules/internal/scoring"
)

// Verb is what an Action does.
type Verb string

// Answers to the game. The offence's also say Ready for a defence held by the same people, and dice, a reading or a
// routine roll say Swing as well, so that a plate appearance takes no more taps than it has things to tell.
const (
	MakeMove   Verb = "move"      // Move
	MakeChoice Verb = "choose"    // Text is the option's word
	SetLineup  Verb = "lineup"    // Lineup; without one, the computer's offer
	RollDice   Verb = "dice"      // Faces, or their total where only that matters; without any, our dice roll this once
	PrePitch   Verb = "pre_pitch" // Faces: the roll before the pitch, which is otherwise taken to be quiet
	ReadCard   Verb = "reading"   // Text, with PitchersCard and Row if a rule needs them; without Text, our cards are read
	ReadChart  Verb = "chart"     // Text; without it, our chart is read
	GiveRating Verb = "rating"    // Text; with Player and Rating, a correction at any time
	EnterPlay  Verb = "play"      // Text, as in a scorebook
	EnterHurt  Verb = "injury"    // Player and Row
)

// The rest of what people do at a table.
const (
	Next     Verb = "next"      // the computer's next play, when it has both sides
	Finish   Verb = "finish"    // all the rest of them
	HandOver Verb = "hand_over" // Span
	TakeBack Verb = "take_back"
	Undo     Verb = "undo"
	Rule     Verb = "ruling" // Ruling
	SetMode  Verb = "mode"   // Mode
	Agree    Verb = "agree"  // to the other manager's request
	Decline  Verb = "decline"
	SetStops Verb = "stops" // Stops
	CallTime Verb = "time"
	Chat     Verb = "chat" // Text, and Name for a spectator
)

// Action is one thing that somebody does at the table.
type Action struct {
	Do     Verb `json:"do" enum:"move,choose,lineup,dice,pre_pitch,reading,chart,rating,play,injury,next,finish,hand_over,take_back,undo,ruling,mode,agree,decline,stops,time,chat"`
	Number int  `json:"number,omitempty" doc:"The game's number when this was chosen. Not needed for stops, time, take_back and chat."`
	// Side matters only to somebody who holds both, when the action could be either's.
	Side         string          `json:"side,omitempty" enum:"away,home"`
	Text         string          `json:"text,omitempty"`
	Move         *Move           `json:"move,omitempty"`
	Lineup       *Lineup         `json:"lineup,omitempty"`
	Faces        []int           `json:"faces,omitempty"`
	PitchersCard bool            `json:"pitchers_card,omitempty"`
	Row          uint8           `json:"row,omitempty"`
	Player       baseball.Player `json:"player,omitempty"`
	Rating       string          `json:"rating,omitempty"`
	Span         Span            `json:"span,omitempty" enum:"half_inning,game"`
	Ruling       *scoring.Ruling `json:"ruling,omitempty"`
	Mode         *Mode           `json:"mode,omitempty"`
	Stops        []Stop          `json:"stops,omitempty"`
	Name         string          `json:"name,omitempty"`
}

// The two refusals that are about who acted and when. Any other is a *game.Refusal.
var (
	ErrStale    = errors.New("the game has moved on since you chose that")
	ErrNotYours = errors.New("that is not yours to answer")
)

func refuse(format string, args ...any) error {
	return &game.Refusal{Reason: fmt.Sprintf(format, args...)}
}

// The most that may be said at once, and in a game; and the most actions that one game may take.
const (
	longestText = 500
	mostRemarks = 2000
	mostActions = 20_000
)

// Act does what somebody asks, and returns what to save. After an error nothing has changed.
func (t *Table) Act(who Hands, a Action) (Change, error) {
	switch {
	case utf8.RuneCountInString(a.Text) > longestText || utf8.RuneCountInString(a.Name) > longestName:
		return Change{}, refuse("that is too long: %d letters at most, and %d for a name", longestText, longestName)
	case t.head.Revision >= mostActions:
		return Change{}, refuse("this game has had its %d actions", mostActions)
	case a.Do == Chat:
		return t.chat(who, a)
	case who == Hands{}:
		return Change{}, ErrNotYours
	case a.Number != t.head.Number && !slices.Contains([]Verb{SetStops, CallTime, TakeBack}, a.Do):
		return Change{}, ErrStale
	}
	before := t.save()
	if err := t.act(who, a); err != nil {
		return Change{}, errors.Join(err, t.revert(before))
	}
	if a.Do != SetStops && a.Do != CallTime {
		t.head.Number++
	}
	return t.change(), nil
}

func (t *Table) act(who Hands, a Action) error {
	side, err := t.sideFor(who, a)
	if err != nil {
		return err
	}
	switch {
	case a.Do == SetStops:
		return t.setStops(side, a.Stops)
	case a.Do == CallTime:
		return t.callTime(side)
	case a.Do == Agree || a.Do == Decline:
		return t.reply(who, a.Do == Agree)
	case a.Do == Undo || a.Do == Rule || a.Do == SetMode || (a.Do == GiveRating && a.Rating != ""):
		return t.request(who, side, a)
	case t.Over():
		return refuse("the game is over")
	case a.Do == HandOver || a.Do == TakeBack:
		return t.delegate(who, side, a)
	case a.Do == Next || a.Do == Finish:
		return t.watch(a.Do == Finish)
	}
	t.head.Request = nil
	return t.play(who, side, a)
}

// sideFor is the side that an action is made for. Holding both, it is the one named, or else the one that it must be.
func (t *Table) sideFor(who Hands, a Action) (baseball.Side, error) {
	side, state := baseball.Away, t.View().State()
	_, asked, _ := t.Open()
	switch {
	case a.Side == baseball.Home.String() || (a.Side == "" && !who[baseball.Away]):
		side = baseball.Home
	case a.Side != "" && a.Side != baseball.Away.String():
		return side, refuse("a side is away or home")
	case a.Side != "" || !who[baseball.Home]:
	case a.Do == CallTime:
		side = state.Fielding()
	case a.Do == MakeMove && a.Move != nil:
		side = t.sideOfMove(*a.Move, asked)
	default:
		side = asked
	}
	if !who[side] {
		return side, ErrNotYours
	}
	return side, nil
}

// delegate hands a side to the computer or takes it back. At one screen with no side named, that is both.
func (t *Table) delegate(who Hands, side baseball.Side, a Action) error {
	for s := baseball.Away; s <= baseball.Home; s++ {
		switch {
		case t.head.Seats[s].Computer || !who[s] || (s != side && a.Side != ""):
		case a.Do == HandOver:
			if err := t.handOver(s, a.Span); err != nil {
				return err
			}
		case t.head.Seats[s].HandedOver != "":
			t.head.Seats[s].HandedOver = ""
			t.remark(s, "takes the game back")
		}
	}
	if t.Paused() && t.unattended() {
		return nil
	}
	if t.unattended() {
		t.head.Shown = len(t.steps)
	}
	return t.run()
}

// watch has the computer play on for both sides: one play, or for as long as it has them.
func (t *Table) watch(toTheEnd bool) error {
	if !t.Paused() {
		return refuse("the game is waiting for a manager, not for the computer")
	}
	for {
		t.head.Shown = len(t.steps)
		if err := t.run(); err != nil || !toTheEnd || !t.Paused() {
			return err
		}
	}
}
