package api

import (
	"slices"

	"groundrules/internal/baseball"
	"groundrules/internal/card"
	"groundrules/internal/game"
	"groundrules/internal/table"
)

// Game is a game as one caller sees it.
type Game struct {
	Number   int        `json:"number" doc:"What an action must carry. It never goes back."`
	Revision int        `json:"revision" doc:"Counts every change, chat too."`
	Rules    string     `json:"rules"`
	Mode     table.Mode `json:"mode"`
	DiceHash string     `json:"dice_hash" doc:"The SHA-256 of the secret seed."`
	Over     bool       `json:"over"`
	Paused   bool       `json:"paused,omitempty" doc:"The computer has both sides, and waits for next, finish or take_back."`

	Inning     int             `json:"inning" doc:"0 until the lineups are in."`
	Batting    string          `json:"batting" enum:"away,home"`
	Outs       int             `json:"outs"`
	Batter     baseball.Player `json:"batter,omitempty"`
	Pitcher    baseball.Player `json:"pitcher,omitempty"`
	Runners    []Runner        `json:"runners"`
	Infield    string          `json:"infield" enum:"back,corners_in,infield_in"`
	OutfieldIn bool            `json:"outfield_in,omitempty"`
	Away       Team            `json:"away"`
	Home       Team            `json:"home"`

	Question  *Question    `json:"question,omitempty"`
	OutOfTurn []Answer     `json:"out_of_turn,omitempty" doc:"Moves for a side of yours that is not being asked."`
	Request   *Request     `json:"request,omitempty"`
	Latest    []table.Note `json:"latest" doc:"The commentary since a person last moved the game on."`
}

// Runner is a man on base.
type Runner struct {
	Base   string          `json:"base" enum:"first,second,third"`
	Player baseball.Player `json:"player"`
	Held   bool            `json:"held,omitempty"`
}

// Team is one side.
type Team struct {
	Name   string        `json:"name"`
	Runs   int           `json:"runs"`
	Yours  bool          `json:"yours,omitempty"`
	Seat   Orders        `json:"seat"`
	Lineup *table.Lineup `json:"lineup,omitempty"`
	Roster []Player      `json:"roster"`
}

// Orders is how a side is being managed.
type Orders table.Seat

// Player is a man on a roster.
type Player struct {
	Number    baseball.Player `json:"number" doc:"What stands for him everywhere else in this game."`
	Name      string          `json:"name"`
	Bats      string          `json:"bats" enum:"L,R,S"`
	Throws    string          `json:"throws" enum:"L,R"`
	Role      string          `json:"role" enum:"hitter,starter,swingman,reliever,closer"`
	Positions []string        `json:"positions,omitempty"`
	Status    string          `json:"status" enum:"playing,bench,out"`
	Tired     bool            `json:"tired,omitempty"`
	Warming   bool            `json:"warming,omitempty"`
	Ratings   map[string]int  `json:"ratings" doc:"As printed, by their names in card files. One left out is 0; -32768 is one that nobody has told us yet."`
}

// Request is waiting for the other manager to agree or decline.
type Request struct {
	By   string `json:"by" enum:"away,home"`
	Text string `json:"text"`
}

func gameOf(t *table.Table, who table.Hands) Game {
	state := t.View().State()
	g := Game{
		Number: t.Number(), Revision: t.Revision(), Rules: t.Box().Rules.Book.Name, Mode: t.Mode(), DiceHash: t.Hash(),
		Over: t.Over(), Paused: t.Paused(),
		Inning: int(state.Inning), Batting: state.Batting.String(), Outs: int(state.Outs), Batter: state.Batter(), Pitcher: state.Pitcher(),
		Runners: []Runner{}, Infield: baseball.DepthNames[state.Depth], OutfieldIn: state.OutfieldIn,
		Away: teamOf(t, who, baseball.Away), Home: teamOf(t, who, baseball.Home),
		Question: questionOf(t, who), OutOfTurn: outOfTurn(t, who), Latest: notesOf(t.Latest()),
	}
	for base := baseball.First; base <= baseball.Third; base++ {
		if p := state.On[base]; p != baseball.Nobody {
			g.Runners = append(g.Runners, Runner{base.String(), p, state.Held.Has(base)})
		}
	}
	if r := t.Request(); r != nil {
		g.Request = &Request{r.By.String(), r.Text}
	}
	return g
}

func teamOf(t *table.Table, who table.Hands, side baseball.Side) Team {
	v := t.View()
	state, bench, entered := v.State(), v.Bench(), &v.Setup().Teams[side]
	team := Team{Name: entered.Name, Runs: int(state.Score[side]), Yours: who[side], Seat: Orders(t.Seat(side))}
	team.Seat.Stops = append([]table.Stop{}, team.Seat.Stops...)
	lineup := &state.Lineups[side]
	if slices.ContainsFunc(lineup.Order[:], func(s baseball.Spot) bool { return s.Player != baseball.Nobody }) {
		team.Lineup = table.LineupOf(game.Lineup{Order: lineup.Order, Pitcher: lineup.Fielders[baseball.Pitcher]})
	}
	for i := range entered.Roster {
		p := baseball.PlayerAt(side, i)
		player := playerOf(v, p)
		switch {
		case lineup.Has(p):
			player.Status = "playing"
		case bench.Has(p):
			player.Status = "bench"
		}
		team.Roster = append(team.Roster, player)
	}
	return team
}

func playerOf(v game.View, p baseball.Player) Player {
	c := v.Card(p)
	player := Player{
		Number: p, Name: c.Name, Bats: card.HandNames[c.Bats], Throws: card.HandNames[c.Throws], Role: card.RoleNames[c.Role],
		Status: "out", Tired: v.State().Tired.Has(p), Warming: v.State().Warming.Has(p), Ratings: map[string]int{},
	}
	for _, at := range c.Positions {
		player.Positions = append(player.Positions, at.String())
	}
	for r, value := range c.Ratings {
		if value != 0 {
			player.Ratings[card.Rating(r).Name()] = int(value)
		}
	}
	return player
}

func notesOf(notes []game.Note) []table.Note {
	wire := make([]table.Note, len(notes))
	for i, n := range notes {
		wire[i] = table.NoteOf(n)
	}
	return wire
}
