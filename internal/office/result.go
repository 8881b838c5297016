package office

import (
	"errors"
	"slices"

	"groundrules/internal/baseball"
	"groundrules/internal/formula"
	"groundrules/internal/scoring"
)

// What the year's results add up to, for each of these.
type (
	playerBooks  struct{}
	teamBooks    struct{}
	fixtureBooks struct{}
	yearBooks    struct{}
)

// Source is how a game came to be played.
type Source string

// The sources.
const (
	ByComputer Source = "computer"
	AtTable    Source = "table"
	Typed      Source = "typed"
)

// Result is all that a league needs to know of a game.
type Result struct {
	Source Source `json:"source"`
	// Table is the ID of the stored game, for one played at the table.
	Table string `json:"table,omitempty"`
	// Imbalances are why a typed sheet doesn't add up. With any, the result is provisional.
	Imbalances []string `json:"imbalances,omitempty"`
	Sheets     [2]Sheet `json:"sheets"` // by Side

	Entry *Entry `json:"-"` // that reported it
}

// Sheet is one team's half of a Result.
type Sheet struct {
	Runs    int   `json:"runs"`
	Errors  int   `json:"errors"`
	Left    int   `json:"left"`              // on base
	Innings []int `json:"innings,omitempty"` // its runs in each, if known
	// Lines has one for each player who was in the game, with the pitchers in the order that they pitched.
	Lines []Line `json:"lines"`
}

// Line is what one player did in a game.
type Line struct {
	Player   PlayerID          `json:"player"`
	Slot     int               `json:"slot,omitempty"` // in the batting order, from 1
	Started  bool              `json:"started,omitempty"`
	Position baseball.Position `json:"position,omitempty"` // his first
	Batting  scoring.Batting   `json:"batting,omitzero"`
	Pitching scoring.Pitching  `json:"pitching,omitzero"` // G is 1 if he pitched
	Fielding scoring.Fielding  `json:"fielding,omitzero"`
	Tired    bool              `json:"tired,omitempty"`    // he faced a batter while tired
	RestDue  int               `json:"rest_due,omitempty"` // on the rules' rest clock
	Injury   Injury            `json:"injury,omitzero"`
}

// Injury is the time that a player misses after a game, on the rules' injury clock.
type Injury struct {
	Batting  int    `json:"batting,omitempty"`
	Pitching int    `json:"pitching,omitempty"`
	Clause   string `json:"clause,omitempty"`
}

// Winner is the team that the game counts for, forfeits included. It is nil for a tie and for a game not played.
func (f *Fixture) Winner() *Team {
	if f.Result == nil || f.Result.Sheets[0].Runs == f.Result.Sheets[1].Runs {
		return nil
	}
	return f.Teams[truth(f.Result.Sheets[1].Runs > f.Result.Sheets[0].Runs)]
}

// GamesPlayed is how many of this year's regular games a team has played.
func (t *Team) GamesPlayed() int {
	played := 0
	for _, f := range t.Fixtures {
		played += truth(f.Result != nil && f.Stage == Regular)
	}
	return played
}

// Report enters a game's result.
type Report struct {
	Fixture FixtureID `json:"game"`
	Result  Result    `json:"result"`
	// Plays are kept beside the ledger, not in it.
	Plays *Plays `json:"-"`
}

// Plays are a game's events, and whom they name.
type Plays struct {
	Rosters [2][]PlayerID // by Side, and by place in the game's setup
	Events  []baseball.Event
}

var _ = newKind("report", &Report{}, "Enter a game's result.")

func (a *Report) allows(l *League, p Person) bool {
	f, err := l.Fixture(a.Fixture)
	return err == nil && slices.ContainsFunc(f.Teams[:], func(t *Team) bool { return l.Runs(p, t.ID) })
}

func (a *Report) check(h *hearing) error {
	f, err := h.Fixture(a.Fixture)
	if err != nil {
		return err
	}
	if f.Result != nil {
		return errors.New("that game has been played")
	}
	h.minute("%s %d, %s %d.", f.Teams[0], a.Result.Sheets[0].Runs, f.Teams[1], a.Result.Sheets[1].Runs)
	return nil
}

func (a *Report) apply(l *League, e *Entry) {
	a.Result.Entry = e
	l.fixture(a.Fixture).Result = &a.Result
}

var _ = teamFact("games_played", formula.Number, "Its regular games played this year.", func(_ *scene, t *Team) int { return t.GamesPlayed() })
