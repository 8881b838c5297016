package app

import "time"

// What people may ask of a server. docs/limits.md states the limits in this file.
const (
	mostListenersToAGame = 50
	mostListeners        = 2000

	// Everybody but the host shares one allowance of new games.
	guestStartsAtOnce = 30
	guestStartEvery   = 30 * time.Second

	// At each game each manager has an allowance of talk, and the spectators share one.
	remarksAtOnce = 10
	remarkEvery   = 2 * time.Second

	mostRulebooks   = 100
	longestRulebook = 1 << 20
	longestTeamName = 60
	mostGamesListed = 200

	codeLasts    = 24 * time.Hour
	sessionLasts = 365 * 24 * time.Hour
)

// What people may ask of a league.
const (
	mostLeagues            = 100
	mostListenersToALeague = 200
	mostShelved            = 500 // rulebooks and card sets

	// The allowance of wrong passwords is each account's, since behind a proxy everybody has one address.
	triesAtOnce  = 5
	tryEvery     = time.Minute
	hashesAtOnce = 2

	// ShortestPassword is in characters.
	ShortestPassword = 8
	longestPassword  = 200
	mostSessions     = 20 // of one account
	invitationLasts  = 14 * 24 * time.Hour

	// A season of 30 teams adds 4 MB to a league's file, and 17 MB once it is unpacked.
	largestLeagueFile = 512 << 20
	usualPacking      = 4         // unpacked, a file may be so many times its size
	spareUnpacked     = 256 << 20 // and this much more
	longestFileLine   = 96 << 20  // room for the largest card set, in base64
	mostEntries       = 1_000_000
)

// What people may ask of the lab.
const (
	comparisonsAtOnce = 3
	mostComparisons   = 30 // kept, with their reports
	mostGamesCompared = 5_000_000
	forecastsAtOnce   = 1 // each holds a copy of its league; the others wait
)

// What a friend in a series may keep, for each dice system.
const (
	// MostOwnCards is how many cards he may import.
	MostOwnCards   = 5000
	largestBinder  = 16 << 20
	mostSavedTeams = 20
)

// What it keeps in memory. Anything dropped is read again when it is next wanted.
const (
	mostSharedRules = 16
	mostSharedDecks = 4
	mostOpenTables  = 500
	idleAfter       = 10 * time.Minute
)
