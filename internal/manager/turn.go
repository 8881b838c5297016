package manager

import (
	"groundrules/internal/baseball"
	"groundrules/internal/card"
	"groundrules/internal/game"
)

// paPerGame is a starter's plate appearances.
const paPerGame = 4.2

// barred sinks a claim below any that is not.
const barred = 10_000

// depthChart ranks players by their claims, best first, and drops those past its length.
type depthChart struct {
	count  int
	places [64]place
}

type place struct {
	index int32 // on the roster
	claim float32
}

func (c *depthChart) add(index int, claim float32) {
	if c.count == len(c.places) {
		if claim <= c.places[c.count-1].claim {
			return
		}
		c.count--
	}
	c.count++
	places := c.places[:c.count]
	i := len(places) - 1
	for ; i > 0 && places[i-1].claim < claim; i-- {
		places[i] = places[i-1]
	}
	places[i] = place{int32(index), claim}
}

func (c *depthChart) ranked() []place { return c.places[:c.count] }

// rota shares out playing time. A man's claim is minus the day of the real season on which his next game would have
// come, so whoever is furthest behind his real pace has the best, and a preference is a number of days.
type rota struct {
	*Manager
	// season is unset in a one-off game and in the playoffs, when the best men play however much they have already.
	season bool
	day    int
	// toWin has a claim be what a man is worth, less the price of his playing time.
	toWin bool
}

func (m *Manager) rota(team *game.Team) rota {
	return rota{m, team.GamesPlayed < team.Games, team.GamesPlayed, false}
}

func (m *Manager) rotaAt(setup *game.Setup, side baseball.Side) rota {
	r := m.rota(&setup.Teams[side])
	r.season = r.season && setup.Phase != game.Playoffs
	return r
}

// claim takes the games that a man has had and really had, and how many early he may have the next.
func (r rota) claim(used, actual, early float32) float32 {
	if !r.season {
		used, early = 0, early/10
	}
	return -(used + 0.5 - early) * r.era.games / atLeast(0.1, actual)
}

// toBat is a man's claim to a place in the lineup, with the edge that he has today in runs a plate appearance.
func (r rota) toBat(e *game.Entrant, edge float32) float32 {
	const gamesPerRun = 50
	var claim float32
	if games := r.gamesAtBat(e); r.toWin {
		claim = r.worthInLineup(e, edge)
	} else {
		claim = r.claim(float32(e.Season.PlateAppearances)/paPerGame, games, edge*gamesPerRun*games/r.era.games)
	}
	return claim - thrift(e, game.StartingAt(baseball.DesignatedHitter), turnsToStart)
}

// gamesAtBat is the whole games of batting that a man is due.
func (r rota) gamesAtBat(e *game.Entrant) float32 {
	games := float32(e.Share.PA) / paPerGame
	if games == 0 {
		games = float32(e.Card.Real.Batting.PA) / paPerGame
	}
	if games == 0 && e.Card.Real.Batting.G == 0 {
		games = r.era.games * min(max(0.6+6*overall(r.scout(e.Card, new(report)).bat), 0.1), 1)
	}
	return games
}

// workload is the starts and relief outings that a pitcher is due. Innings of a kind that his card isn't rated for
// are made up in the other.
func (r rota) workload(e *game.Entrant) (starts, reliefs float32) {
	starts, reliefs = float32(e.Share.Starts), float32(max(e.Share.Games[baseball.Pitcher]-e.Share.Starts, 0))
	if starts+reliefs <= 0 {
		starts, reliefs = r.outings(e.Card)
	}
	switch role := e.Card.Role; {
	case !role.Relieves():
		return starts + reliefs*r.era.reliefOuts/r.era.startOuts, 0
	case !role.Starts():
		return 0, reliefs + starts*r.era.startOuts/r.era.reliefOuts/2
	}
	return starts, reliefs
}

// outings stand in for a share of the club's: his whole real season's, or the usual ones for his role if he has none.
func (r rota) outings(c *card.Card) (starts, reliefs float32) {
	switch actual := &c.Real.Pitching; {
	case actual.G > 0:
		return float32(actual.GS), float32(actual.G - actual.GS)
	case c.Role == card.Starter:
		return r.era.games / 5, 0
	case c.Role == card.Swingman:
		return r.era.games / 15, r.era.games / 6
	}
	return 0, r.era.games / 3
}

// toStart is a pitcher's claim to today's start.
func (r rota) toStart(e *game.Entrant) float32 { return r.toStartRested(e) - unfitToStart(e, 0) }

func (r rota) toStartRested(e *game.Entrant) float32 {
	starts, _ := r.workload(e)
	claim := atLeast(-barred/4, r.claim(float32(e.Season.Starts), starts, 0))
	if r.toWin {
		claim = r.worthAsStarter(e, starts)
	} else if !r.season {
		const replacement = 0.06
		report := r.scout(e.Card, new(report))
		claim = starts * report.startOuts * (replacement + overall(report.arm))
	}
	return claim - thrift(e, game.Starting, outsToStart)
}

// unfitToStart is what comes off a claim to the start so many games from now. A man gets the usual rest even where the
// rules ask for none.
func unfitToStart(e *game.Entrant, games int) float32 {
	switch owed, idle := max(e.Rest.Owed-games, 0), e.Rest.Idle+games; {
	case !e.Card.Pitches():
		return 4 * barred
	case owed > 0 || e.Rest.LastStarted && idle < 3:
		return 2*barred - 100*float32(min(idle, 5)-owed)
	case e.Rest.GamesInARow > 0 && !e.Rest.LastStarted && idle == 0:
		return barred
	case !e.Card.Role.Starts():
		return barred / 2
	}
	return 0
}

// toRelieve is a pitcher's claim to the next call to the bullpen, whatever the score.
func (r rota) toRelieve(e *game.Entrant) float32 {
	_, reliefs := r.workload(e)
	claim := atLeast(-barred/4, r.claim(float32(e.Season.Outings-e.Season.Starts), reliefs, 0))
	if r.toWin {
		claim = r.worthInBullpen(e)
	}
	claim -= thrift(e, game.Relieving, outsToRelieve)
	switch rest := &e.Rest; {
	case !e.Card.Pitches():
		return claim - 4*barred
	case rest.Owed > 0 || rest.LastStarted && rest.Idle < 2:
		return claim - barred*(2+one(rest.LastStarted))
	case !e.Card.Role.Relieves():
		return claim - barred
	case rest.Idle == 0:
		return claim - float32(rest.GamesInARow*rest.GamesInARow*max(rest.LastOuts, 3))
	}
	return claim
}

// ready reports whether a claim to relieve is that of a rested reliever.
func ready(claim float32) bool { return claim > -barred/2 }
