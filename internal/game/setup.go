package game

import (
	"groundrules/internal/card"
	"groundrules/internal/rules"
)

// Setup is everything that a game starts from. Nothing in it changes during the game.
type Setup struct {
	Rules *Rules
	Teams [2]Team
	Park  card.Park
	// ParkClub is the ID of the real club whose park it is, where that is not the home team's own.
	ParkClub string
	// DH and AutomaticRunner say what the home club's real league did that season. The rules decide whether to follow.
	DH, AutomaticRunner bool
	Phase               Phase
	TimeOfYear          TimeOfYear
	Night               bool
}

// Phase is the part of a league's year that a game belongs to.
type Phase uint8

// The phases, as rules.Phase names them.
const (
	Exhibition Phase = iota
	RegularSeason
	Playoffs
)

// TimeOfYear matters to the weather.
type TimeOfYear uint8

// Summer comes first because a game with no date is played in it.
const (
	Summer TimeOfYear = iota
	Spring
	Fall
)

// TimeOfYearNames are indexed by TimeOfYear.
var TimeOfYearNames = []string{"summer", "spring", "fall"}

// Team is one side as it comes to the park.
type Team struct {
	ID, Name string
	Roster   []Entrant
	// GamesPlayed and Games say how far through its schedule the team is.
	GamesPlayed, Games int
	Counters           Counters
}

// Entrant is a team's copy of a card, with what it brings from earlier games.
type Entrant struct {
	card.Copy
	// CannotBat and CannotPitch say why not, with the clause, and are empty when he can.
	CannotBat, CannotPitch string
	Allowances             []Allowance
	Rest                   Rest
	Season, Series         Usage
	Counters               Counters
}

// Rest is a pitcher's recent work.
type Rest struct {
	Owed        int // days or games that he still needs
	Idle        int // whole days or games since he last pitched; Fresh if he hasn't
	GamesInARow int // up to and including the last one
	LastOuts    int
	PriorOuts   int // in the outing before that
	LastStarted bool
	LastTired   bool
	Strain      int // the league's running score of his work
}

// Fresh is the Idle of a man who has not pitched yet.
const Fresh = 99

// Usage is playing time before this game.
type Usage struct {
	Games, PlateAppearances, AtBats int
	Outings, Starts                 int
	OutsRecorded, BattersFaced      int
}

// Counters holds the values of a rulebook's counters, in its order.
type Counters [rules.MaxCounters]int16

// nobody answers formulas about an empty base or an open position.
var nobody = Entrant{Copy: card.Copy{Card: &card.Card{Name: "nobody", Surname: "nobody"}}}

// TeamOf brings a club's whole roster to a game, fresh and fit.
func TeamOf(club *card.Club) Team {
	team := Team{ID: club.ID, Name: club.Name, Roster: make([]Entrant, len(club.Roster))}
	for i, c := range club.Roster {
		team.Roster[i] = Entrant{Copy: c, Rest: Rest{Idle: Fresh}}
	}
	return team
}
