package baseball

// Kind says which of an Event's fields matter.
type Kind uint8

// The sport's own events.
const (
	Started      Kind = iota // Player is in the starting lineup at Slot and Position
	Substituted              // Player takes Slot and Position, from the bench or from another position
	HalfInning               // the next half-inning begins
	RunnerPlaced             // Player starts an extra inning on Base
	Played                   // Play
	Final                    // the game is over
)

// A manager's declarations.
const (
	DepthSet     Kind = iota + Final + 1 // Value is the infield's Depth
	OutfieldSet                          // Value is 1 for in, 0 for back
	HoldSet                              // Value is 1 to hold Player on Base, 0 to let him be
	WarmingSet                           // Value is 1 when Player gets up in the bullpen, 0 when he sits
	Called                               // Player's manager called for the tactic numbered Subject
	LeadMissed                           // Player tried for a lead and did not get it
	RollModified                         // Value is added to the roll numbered Subject, for this batter
)

// The rules' consequences. Each names its Clause.
const (
	WeatherSet Kind = iota + RollModified + 1 // Value is added to the park's numbers
	Tired                                     // Player is tired: Value is ForNow or ForGood
	Recovered                                 // Player is tired no longer
	Hurt                                      // Player misses Value more games as a hitter and Extra as a pitcher; StaysIn if none of this one
	SentOff                                   // Player must leave: his Position if it is one in the field, otherwise the game
	Warned                                    // Player has passed the limit numbered Subject
	Counted                                   // Player's counter numbered Subject becomes Value
	Adjusted                                  // Player's rating numbered Subject changes by Value, for the scope numbered Extra
	Rated                                     // Player's unknown rating numbered Subject turns out to be Value
	WarmthSet                                 // Player has now warmed up for Value batters
	RestDue                                   // Player needs Value days or games off
)

// What only the record of a real game needs.
const (
	OutOfTurn      Kind = iota + RestDue + 1 // the man in Slot bats next, whoever was due
	CountCharged                             // the walk or strikeout just made is Player's, who left during the count
	RunnerCharged                            // Player is the pitcher who answers for the man on Base
	RunnerWentBack                           // Player, who was on Base, has run back to the open base numbered Value
)

// How long a pitcher is tired for.
const (
	ForNow = iota + 1
	ForGood
)

// StaysIn is the length of an injury that costs no time at all.
const StaysIn = -1

// NoSlot is the batting slot of a pitcher who doesn't bat. The others are 0 to 8.
const NoSlot = 9

// Event is one thing that happened in a game. It holds no pointers, so a buffer of them can be reused.
type Event struct {
	Play     Play
	Kind     Kind
	Player   Player
	Position Position
	Base     Base
	Slot     uint8
	Subject  uint8
	Value    int16
	Extra    int16
	Clause   uint16 // the clause's place in the game's rulebook, from 1; 0 for none
}
