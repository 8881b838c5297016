package card

import "groundrules/internal/baseball"

// Set is a season's cards, with the clubs that they played for.
type Set struct {
	Name   string
	System System
	Year   int    // 0 for an invented league
	Credit string // the source's notice, to be shown wherever the cards are
	// Real is the whole league's season, for playing at its real rates. Errors is its count of them.
	Real   Totals
	Errors int
	// Games is the length of a club's schedule.
	Games int
	// AutomaticRunner is set for seasons that began extra innings with a man on second.
	AutomaticRunner bool
	Clubs           []*Club
	Cards           []*Card
	// PitchersBatting are the shared 3d6 batting faces, worst first, that a pitcher's HittingCard picks from.
	// A d20 set has none, since a pitcher never gets his own chart.
	PitchersBatting []*Face
	// HittersPitching is the face that a position player pitches with.
	HittersPitching *Face
	// Schedule is empty unless the set was made from the season's plays.
	Schedule Schedule
}

// Club is a team as it was that season.
type Club struct {
	ID           string // such as LAN
	Name         string
	League       string
	Division     string
	DH           bool // in its home games
	Wins, Losses int  // its real record
	Park         Park
	Roster       []Copy
}

// Copy is a club's own copy of a card. A traded player has one with each club, and they tire and get hurt apart.
type Copy struct {
	Card *Card
	// Share is his real playing time with this club.
	Share Share
}

// Share is playing time.
type Share struct {
	PA int
	// Games is indexed by position: games played there, up to the designated hitter.
	Games [baseball.DesignatedHitter + 1]int
	// Starts and Outs are as a pitcher.
	Starts, Outs int
	// Stint says which of his year's spells with a club this was, from 1, and LastStint which was the last here if he came
	// back. They are 0 unless he played for several and the order is known.
	Stint, LastStint int `json:",omitzero"`
	// Line is all that he did with this club. It is nil unless he played for several.
	Line *Totals `json:",omitzero"`
}

// Park is a ballpark. Its numbers are d20 ranges, indexed by the batter's hand, and 10 is neutral.
type Park struct {
	Name    string
	Singles [2]int
	Homers  [2]int
	// HighWall is indexed by the hand of the batter who pulls the ball there: a wall over ten feet.
	HighWall [2]bool
	Roofed   bool // it has no weather
	Turf     bool
}

// NeutralPark favours nobody.
var NeutralPark = Park{Name: "a neutral park", Singles: [2]int{10, 10}, Homers: [2]int{10, 10}}
