package manager

import (
	"groundrules/internal/baseball"
	"groundrules/internal/card"
	"groundrules/internal/game"
)

// claimPerRun turns runs a plate appearance into a claim.
const claimPerRun = 1000

func claimOf(runs float32) float32 { return atLeast(-barred/4, claimPerRun*runs) }

// price is what it costs to use a man, in runs a plate appearance, when he has had so much of what he is due by now and
// is wanted for a job of some size. It climbs steeply once he is a tenth ahead. So the best play a little more than they
// really did, and each man's time goes to the days and the spots in which he is worth most.
func price(used, due, job float32) float32 {
	const slack, atTheSlack, least = 0.1, 0.05, -0.03
	ahead := (used + job/2 - due) / (slack*due + job)
	return atLeast(least, atTheSlack*ahead*(1+atLeast(0, ahead)))
}

// price takes what a man is due over a whole real season. Outside a season, only those who hardly played cost much.
func (r rota) price(used, whole, job float32) float32 {
	if !r.season {
		return price(whole+job/2, whole, job)
	}
	return price(used, whole*float32(r.day+1)/r.era.games, job)
}

func (r rota) batPrice(e *game.Entrant) float32 {
	return r.price(float32(e.Season.PlateAppearances)/paPerGame, r.gamesAtBat(e), 1)
}

// armPrice is for a pitcher who has so many outs today. Each start that he makes brings its usual length with it.
func (r rota) armPrice(e *game.Entrant, usual *report, outs int, started bool) float32 {
	_, reliefs := r.workload(e)
	if !r.season {
		return one(!started) * r.price(0, reliefs, 1)
	}
	due := (float32(e.Season.Starts)+one(started))*usual.startOuts + reliefs*usual.reliefOuts*float32(r.day+1)/r.era.games
	return price(float32(e.Season.OutsRecorded+outs), due, 3+3*one(started))
}

func (r rota) worthInLineup(e *game.Entrant, edge float32) float32 {
	const inningsPerTurn, perFaceOfSpeed, asTheDH = 9 / paPerGame, 0.0008, -0.01
	glove := atLeast(asTheDH, inningsPerTurn*fielding(e.Card, mainPosition(e.Card)))
	return claimOf(overall(r.scout(e.Card, new(report)).bat) + edge + glove + perFaceOfSpeed*speed(e.Card) - r.batPrice(e))
}

func (r rota) worthAsStarter(e *game.Entrant, starts float32) float32 {
	return claimOf(overall(r.scout(e.Card, new(report)).arm) - r.price(float32(e.Season.Starts), starts, 1))
}

func (r rota) worthInBullpen(e *game.Entrant) float32 {
	usual := r.scout(e.Card, new(report))
	return claimOf(overall(usual.arm) - r.armPrice(e, usual, 0, false))
}

func (d *dugout) batPrice(p baseball.Player) float32 {
	return one(!d.todayOnly) * d.notes.batPrices[p]
}

// armPrice adds a little for a reliever who pitched yesterday, since it may cost him tomorrow.
func (d *dugout) armPrice(p baseball.Player) float32 {
	const twoDaysRunning = 0.01
	if d.todayOnly || !d.view.Card(p).Pitches() {
		return 0
	}
	e, line := d.view.Entrant(p), d.Scorer.Pitching(p)
	return d.rota().armPrice(e, &d.on(p).report, int(line.Outs), line.GS > 0) + twoDaysRunning*one(line.G == 0 && e.Rest.Idle == 0)
}

// fielding is the runs an inning that a man saves at a position, against an average fielder.
func fielding(c *card.Card, at baseball.Position) float32 {
	// A point of glove on 3d6 cards is worth more where more X chances go.
	const perXChance, averageGlove, unrated, perD20Point, averageD20 = 0.0016, -3.5, -8, 0.002, 2
	xChances := [baseball.DesignatedHitter]float32{
		baseball.Catcher: 1, baseball.FirstBaseman: 2, baseball.SecondBaseman: 6, baseball.ThirdBaseman: 3, baseball.Shortstop: 7,
		baseball.LeftFielder: 2.5, baseball.CenterFielder: 4, baseball.RightFielder: 2.5,
	}
	switch {
	case !at.BehindThePitcher():
		return 0
	case hasChart(c.Batting):
		return perD20Point * (one(c.Plays(at))*(glove(c, at)+1) - 1 - averageD20)
	case !c.Plays(at):
		return perXChance * xChances[at] * (unrated - averageGlove)
	}
	return perXChance * xChances[at] * (glove(c, at) - averageGlove)
}

// byGlove says how much a man belongs at a position, for a side that plays to win.
func byGlove(e *game.Entrant, at baseball.Position) int {
	if !e.Card.Plays(at) {
		return -barred
	}
	return int(barred * fielding(e.Card, at))
}
