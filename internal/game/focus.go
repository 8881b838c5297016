package game

import (
	"groundrules/internal/baseball"
	"groundrules/internal/card"
	"groundrules/internal/dice"
	"groundrules/internal/rules"
)

// Focus is what a setting, a limit or a hook is being asked about. Procedures set it before they ask.
type Focus struct {
	// Player owns the bare facts in a formula: the runner on a throw, the man coming in, or else the batter.
	Player             baseball.Player
	Incoming, Outgoing baseball.Player
	// Position is the fielder who has the ball, or the place being filled.
	Position baseball.Position
	Result   card.Outcome

	Throw           ThrowKind
	From, To        baseball.Base
	Trailing        bool
	BehindThrowHome bool
	GoodLead        bool
	Roll, Range     int16
	Safe            bool
	overruled       bool
	// Needed is the range of the d20 being asked for, if it has one.
	Needed int16
	// At 32 bytes it is copied in two halves. Halves that overlapped would stall the processor.
	_ [10]byte
}

// Pitch is what is known of the pitch being played. It starts empty at each step.
type Pitch struct {
	Tactic MoveKind
	// Early is the batter's dice, when a rule had them thrown before the pitch.
	Early dice.Throw
	// White is the white die that was read, whichever column it led to; 0 if the dice were not ours.
	White uint8
	Where Where
	Cell  card.Cell
	// Replaced is set by a hook that replaces the result.
	Replaced bool
	// FieldingCheck is set during an X chance, and ErrorBases once it has come up an error.
	FieldingCheck bool
	ErrorBases    int

	batter         baseball.Player  // the man who has just batted, until the next is up
	played, batted bool             // a play has been made, and it ended a turn at bat
	live           bool             // the result has been run out, so effects on runners happen at once
	waitingAt      [4]baseball.Base // where each man stood before anyone was sent on
	amended        uint64
	resolved       int
	ruledBy        *rules.Clause // whose chart or hook gave the latest result
	asking         string
}

// Up is the batter, or just after a play the man who made it.
func (g *Game) Up() baseball.Player {
	if g.Pitch.batter != baseball.Nobody {
		return g.Pitch.batter
	}
	return g.Batter()
}

// Stands is the side of the plate that a man bats from against this pitcher.
func (g *Game) Stands(p baseball.Player) card.Hand {
	return g.Card(p).Bats.Facing(g.Card(g.Pitcher()).Throws)
}

// pullField is the corner that the batter pulls the ball to.
func (g *Game) pullField() baseball.Position {
	if g.Stands(g.Up()) == card.Left {
		return baseball.RightFielder
	}
	return baseball.LeftFielder
}

// PositionOf is where a player is now, or NoPosition.
func (g *Game) PositionOf(p baseball.Player) baseball.Position {
	return g.Lineups[p.Side()].PositionOf(p)
}

// station is the position that a player's fielding is read at: where he is, or else the first on his card.
func (g *Game) station(p baseball.Player) baseball.Position {
	if at := g.PositionOf(p); at.Fields() {
		return at
	}
	if positions := g.Card(p).Positions; len(positions) > 0 {
		return positions[0]
	}
	return baseball.Pitcher
}

// bench is the players of both sides who have not played yet and could.
func (g *Game) bench() baseball.Players {
	return g.spare(baseball.Players{g.canBat[0] | g.canPitch[0], g.canBat[1] | g.canPitch[1]})
}

// spare is those of some players who can still be brought in. A rule can hurt a man in the bullpen, or send him off.
func (g *Game) spare(players baseball.Players) baseball.Players {
	return players.Without(g.Played).Without(g.Hurt).Without(g.SentOff)
}

func (g *Game) inGame(side baseball.Side) baseball.Players { return g.Lineups[side].Present }

type subject = named[func(*Game) baseball.Player]

func subjects() []subject {
	on := func(b baseball.Base) func(*Game) baseball.Player {
		return func(g *Game) baseball.Player { return g.On[b] }
	}
	list := []subject{
		{"player", "The man in question, whose facts need no prefix: the runner on a throw or a steal, the man that a move or a limit is about, and otherwise the batter.", func(g *Game) baseball.Player { return g.Focus.Player }},
		{"batter", "The batter, or just after a play the man who made it.", (*Game).Up},
		{"on_deck", "The man who bats next.", func(g *Game) baseball.Player {
			l := &g.Lineups[g.Batting]
			return l.Order[(l.SlotOf(g.Up())+1)%9].Player
		}},
		{"runner", "The runner being thrown at, held, sent or run for.", func(g *Game) baseball.Player { return g.Runner(g.Focus.From) }},
		{"first", "The runner on first.", on(baseball.First)},
		{"second", "The runner on second.", on(baseball.Second)},
		{"third", "The runner on third.", on(baseball.Third)},
		{"fielder", "The fielder who has the ball.", func(g *Game) baseball.Player { return g.Fielder(g.Focus.Position) }},
	}
	for _, f := range fielders {
		list = append(list, subject{f.name, f.doc, func(g *Game) baseball.Player { return g.Fielder(f.find) }})
	}
	return append(list, []subject{
		{"pull", "The corner outfielder on the batter's pull side.", func(g *Game) baseball.Player { return g.Fielder(g.pullField()) }},
		{"incoming", "In a substitution, the man coming in.", func(g *Game) baseball.Player { return g.Focus.Incoming }},
		{"outgoing", "In a substitution, the man he replaces.", func(g *Game) baseball.Player { return g.Focus.Outgoing }},
	}...)
}

func groups() []named[func(*Game, baseball.Player) baseball.Players] {
	return []named[func(*Game, baseball.Player) baseball.Players]{
		{"bench", "His team's players who have not been in the game and could be, pitchers too.", func(g *Game, _ baseball.Player) baseball.Players { return g.affordable(g.bench()) }},
		{"lineup", "His team's players who are in the game.", func(g *Game, p baseball.Player) baseball.Players { return g.inGame(p.Side()) }},
		{"teammates", "Everyone else on his team who is in the game or could be, and is not hurt.", func(g *Game, p baseball.Player) baseball.Players {
			others := g.affordable(g.bench())
			others[p.Side()] |= g.inGame(p.Side())[p.Side()]
			others.Put(p, false)
			return others.Without(g.Hurt)
		}},
		{"used", "His team's players who have been in the game, whether or not they still are.", func(g *Game, _ baseball.Player) baseball.Players { return g.Played }},
	}
}

func runnerGroups() []named[func(*Game, baseball.Base) bool] {
	only := func(b baseball.Base) func(*Game, baseball.Base) bool {
		return func(_ *Game, from baseball.Base) bool { return from == b }
	}
	return []named[func(*Game, baseball.Base) bool]{
		{"batter", "The batter, if he is running.", only(baseball.AtBat)},
		{"first", "The man who started on first.", only(baseball.First)},
		{"second", "The man who started on second.", only(baseball.Second)},
		{"third", "The man who started on third.", only(baseball.Third)},
		{"runner", "The man being thrown at.", func(g *Game, from baseball.Base) bool { return from == g.Focus.From }},
		{"lead_runner", "The foremost man still running, unless that is the batter.", func(g *Game, from baseball.Base) bool {
			leader, _ := g.Ball.Leader(baseball.Plate)
			return from == leader && from != baseball.AtBat
		}},
		{"runners", "Everyone but the batter.", func(_ *Game, from baseball.Base) bool { return from != baseball.AtBat }},
		{"everyone", "The batter and the runners.", func(*Game, baseball.Base) bool { return true }},
		{"trailers", "Everyone behind the man being thrown at.", func(g *Game, from baseball.Base) bool { return from < g.Focus.From }},
		{"waiting_trailers", "The trailers who have not already moved up on this throw.", func(g *Game, from baseball.Base) bool {
			return from < g.Focus.From && g.Ball.Reached(from) == g.Pitch.waitingAt[from]
		}},
	}
}

func culprits() []named[func(*Game) baseball.Position] {
	list := []named[func(*Game) baseball.Position]{
		{"fielder", "The fielder who has the ball, or who threw it.", func(g *Game) baseball.Position { return g.Focus.Position }},
		{"cover", "The fielder at the base being thrown to.", func(g *Game) baseball.Position { return baseball.Cover(g.Focus.To, g.Focus.Position) }},
	}
	for _, f := range fielders {
		list = append(list, named[func(*Game) baseball.Position]{f.name, "That fielder.", func(*Game) baseball.Position { return f.find }})
	}
	return list
}

var fielders = []named[baseball.Position]{
	{"pitcher", "The pitcher.", baseball.Pitcher},
	{"catcher", "The catcher.", baseball.Catcher},
	{"first_baseman", "The first baseman.", baseball.FirstBaseman},
	{"second_baseman", "The second baseman.", baseball.SecondBaseman},
	{"third_baseman", "The third baseman.", baseball.ThirdBaseman},
	{"ss", "The shortstop.", baseball.Shortstop},
	{"lf", "The left fielder.", baseball.LeftFielder},
	{"cf", "The center fielder.", baseball.CenterFielder},
	{"rf", "The right fielder.", baseball.RightFielder},
}

// fielderNamed is the position that a subject stands for, or NoPosition.
func fielderNamed(name string) baseball.Position {
	for _, f := range fielders {
		if f.name == name {
			return f.find
		}
	}
	return baseball.NoPosition
}
