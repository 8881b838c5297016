package cardmaker

import (
	"math"
	"slices"

	"groundrules/internal/baseball"
	"groundrules/internal/card"
	"groundrules/internal/season"
)

const (
	outsPerGame     = 25   // in the field, where innings weren't kept
	fullSeasonOuts  = 4350 // a club's
	fieldingBallast = 900  // outs
	// centerFieldPlays is how many more plays a center fielder makes than a man in a corner.
	centerFieldPlays = 0.3
)

// book is where a position's fielding is recorded.
func book(position baseball.Position) baseball.Position { return min(position, season.Outfield) }

// outsAt is the time that a stint spent at a position.
func outsAt(s *season.Stint, position baseball.Position) float64 {
	switch f := s.Fielding[book(position)]; {
	case position == baseball.Pitcher:
		return float64(s.Pitching.Outs)
	case position.Outfield():
		games := s.Games[baseball.LeftFielder] + s.Games[baseball.CenterFielder] + s.Games[baseball.RightFielder]
		return outsIn(f) * ratio(s.Games[position], games)
	default:
		return outsIn(f)
	}
}

// outsIn takes a count far short of the games to be partly unrecorded.
func outsIn(f season.Fielding) float64 {
	if f.Outs == 0 || f.Games > 30 && f.Outs < 5*f.Games {
		return float64(outsPerGame * f.Games)
	}
	return float64(f.Outs)
}

// outsOnBook is the time behind a player's fielding line: for an outfielder, in all three fields.
func (p *player) outsOnBook(position baseball.Position) float64 {
	if position == baseball.Pitcher {
		return float64(p.Pitching.Outs)
	}
	return outsIn(p.Fielding[book(position)])
}

func (l *league) ratedAt(position baseball.Position) []*player {
	return slices.DeleteFunc(slices.Clone(l.players), func(p *player) bool { return !p.card.Plays(position) })
}

func (l *league) outfielders() []*player {
	return slices.DeleteFunc(slices.Clone(l.hitters), func(p *player) bool {
		return !slices.ContainsFunc(p.card.Positions, baseball.Position.Outfield)
	})
}

// tendencies gives each player's count for the time that he had, against the group's as 1, pulled toward it when the time is short.
func tendencies(players []*player, ballast float64, measure func(*player) (count int, time float64)) func(*player) float64 {
	var counts, times float64
	for _, p := range players {
		count, time := measure(p)
		counts, times = counts+float64(count), times+time
	}
	return func(p *player) float64 {
		count, time := measure(p)
		return regressed(ratio(count, ratio(counts, times)), time, 1, ballast)
	}
}

// plays counts what a fielder had to move for.
func (p *player) plays(position baseball.Position) int {
	f := p.Fielding[book(position)]
	if position.Outfield() {
		return f.Putouts
	}
	return f.Assists
}

// judgeGloves ranks range by plays made on the balls that his pitchers put in play. That says little alone,
// so it also trusts the managers, who play their good gloves most, and in the outfield it counts speed.
// Play-by-play says more, since it allows for the batter's hand and the kind of ball.
func (l *league) judgeGloves() {
	for position := baseball.Pitcher; position.Fields(); position++ {
		players := l.ratedAt(position)
		plays := tendencies(players, fieldingBallast, func(p *player) (int, float64) {
			inPlay := p.overClubs(func(c *club) float64 { return ratio(outsInduced(&c.total), c.total.Pitching.Outs) })
			time := p.outsOnBook(position)
			if position.Outfield() {
				time += centerFieldPlays * outsAt(&p.Stint, baseball.CenterFielder)
			}
			return p.plays(position), inPlay * time
		})
		byPlays := standings(players, func(p *player) (float64, float64) { return plays(p), outsAt(&p.Stint, position) })
		regularity := 1.5
		if l.hasPlays() {
			byPlays, regularity = byTrials(players, rangeBallast, func(p *player) season.Trials { return p.Plays.Range[position] }), 0.8
		}
		for i, p := range players {
			p.glove[position] = byPlays[i] + regularity*math.Sqrt(outsAt(&p.Stint, position)/(fullSeasonOuts*l.length))
			if position.Outfield() {
				p.glove[position] += 0.4 * p.speed
			}
		}
		for i, z := range standings(players, func(p *player) (float64, float64) { return p.glove[position], outsAt(&p.Stint, position) }) {
			players[i].glove[position] = z
		}
	}
	for _, p := range l.outfielders() {
		if p.card.Plays(baseball.CenterFielder) { // the corners are easier
			for _, corner := range []baseball.Position{baseball.LeftFielder, baseball.RightFielder} {
				p.glove[corner] = max(p.glove[corner], p.glove[baseball.CenterFielder])
			}
		}
	}
}

// judgeArms ranks outfielders by assists, and catchers by runners caught or, before those were kept, by assists too.
// Play-by-play also shows the runners who didn't dare.
func (l *league) judgeArms() {
	outfielders := l.outfielders()
	assists := tendencies(outfielders, 2*fieldingBallast, func(p *player) (int, float64) {
		return p.Fielding[season.Outfield].Assists, p.outsOnBook(season.Outfield)
	})
	arms := standings(outfielders, func(p *player) (float64, float64) { return assists(p), p.outsOnBook(season.Outfield) })
	if l.hasPlays() {
		held := byTrials(outfielders, armBallast, func(p *player) season.Trials { return p.Plays.Arm })
		arms = blended(outfielders, arms, held, 0.7, func(p *player) float64 { return p.outsOnBook(season.Outfield) })
	}
	for i, z := range arms {
		outfielders[i].outfieldArm = z
	}

	catchers := l.ratedAt(baseball.Catcher)
	throws := tendencies(catchers, fieldingBallast, func(p *player) (int, float64) {
		return p.Fielding[baseball.Catcher].Assists, p.outsOnBook(baseball.Catcher)
	})
	if 2*l.total.Catching.SB > l.total.Batting.SB {
		throws = tendencies(catchers, 30, func(p *player) (int, float64) { return p.Catching.CS, float64(p.Catching.SB + p.Catching.CS) })
	}
	arms = standings(catchers, func(p *player) (float64, float64) { return throws(p), p.outsOnBook(baseball.Catcher) })
	if l.hasPlays() {
		held := byTrials(catchers, throwingBallast, func(p *player) season.Trials { return p.Plays.Throwing })
		arms = blended(catchers, arms, held, 0.6, func(p *player) float64 { return p.outsOnBook(baseball.Catcher) })
	}
	for i, z := range arms {
		catchers[i].catcherArm = z
	}
}

func (l *league) rateRanges() {
	for position := baseball.Pitcher; position.Fields(); position++ {
		average := 2.7
		if position == baseball.CenterFielder || position == baseball.Shortstop {
			average = 2.4
		}
		for _, p := range l.ratedAt(position) {
			p.card.Ratings[card.RangeAt(position)] = rate(average-0.85*p.glove[position], 1, 5)
		}
	}
}

func (l *league) rateArms() {
	for _, p := range l.outfielders() {
		p.card.Ratings[card.OutfieldArm] = rate(-1.7*p.outfieldArm, -6, 5)
	}
	catchers := l.ratedAt(baseball.Catcher)
	for _, p := range catchers {
		p.card.Ratings[card.CatcherArm] = rate(-1.5*p.catcherArm, -4, 5)
	}
	apportion(d20Claims(catchers, card.PassedBallRating, baseball.Catcher, l.pitchesWithRunnersOn()/passedBallOdds,
		func(p *player) int { return p.Catching.PassedBalls }), float64(l.total.Catching.PassedBalls))
}

func (l *league) pitchesWithRunnersOn() float64 { return l.total.rolled() * runnersOn * l.onBaseRate() }

// d20Claims shares out a rating from 0 to 20 among those who play a position. A point for all of them gives yield in the season.
func d20Claims(players []*player, rating card.Rating, position baseball.Position, yield float64, count func(*player) int) []claim {
	tendency := tendencies(players, fieldingBallast/3, func(p *player) (int, float64) { return count(p), p.outsOnBook(position) })
	return claimsAt(players, rating, position, yield, d20Faces, tendency)
}

func claimsAt(players []*player, rating card.Rating, position baseball.Position, yield float64, highest int16, tendency func(*player) float64) []claim {
	var outs float64
	for _, p := range players {
		outs += outsAt(&p.Stint, position)
	}
	claims := make([]claim, len(players))
	for i, p := range players {
		claims[i] = claim{&p.card.Ratings[rating], tendency(p), yield * ratio(outsAt(&p.Stint, position), outs), highest}
	}
	return claims
}

// rateErrors fits every position at once, so that errors past one position's highest rating fall to the others.
func (l *league) rateErrors() {
	catchers := l.ratedAt(baseball.Catcher)
	throwsPerPoint := l.total.stealAttempts() / wildThrowOdds
	thrown := min(throwingErrors*float64(l.total.Fielding[baseball.Catcher].Errors), throwsPerPoint*d20Faces/2)
	apportion(d20Claims(catchers, card.Throwing, baseball.Catcher, throwsPerPoint,
		func(p *player) int { return p.Fielding[baseball.Catcher].Errors }), thrown)

	var claims []claim
	for position := baseball.Pitcher; position.Fields(); position++ {
		players, errors := l.ratedAt(position), float64(l.total.Fielding[book(position)].Errors)
		if position == baseball.Catcher {
			errors -= thrown
		} else if position.Outfield() {
			players, errors = l.outfielders(), errors/3
		}
		tendency := tendencies(players, fieldingBallast, func(p *player) (int, float64) {
			return p.Fielding[book(position)].Errors, p.outsOnBook(position)
		})
		claims = append(claims, claimsAt(l.ratedAt(position), card.ErrorAt(position), position, l.total.rolled()/errorSeason,
			highestError[book(position)], func(p *player) float64 { return errors * tendency(p) })...)
	}
	apportion(claims, errorsRated*float64(l.errors())-thrown)
}

// defence is what a club's X chances add to each of its pitchers' cards.
func (c *club) defence() (added rates) {
	for position := baseball.Pitcher; position.Fields(); position++ {
		var fielded tally
		fielded.add(1, xResults(position, 3, 0)) // in case nobody's time there is known
		for _, p := range c.players {
			if !p.card.Plays(position) {
				continue
			}
			r := &p.card.Ratings
			here := slices.IndexFunc(p.stints, func(s stint) bool { return s.club == c })
			fielded.add(outsAt(p.stints[here].Stint, position), xResults(position, r[card.RangeAt(position)], r[card.ErrorAt(position)]))
		}
		added = added.plus(float64(xChances[position])/sideChances, fielded.mean())
	}
	return added
}

// xResults is what comes of an X chance. An error leaves a hit standing, but spoils an out.
func xResults(position baseball.Position, fieldingRange, e int16) rates {
	chart := &infieldChart
	switch {
	case position == baseball.Pitcher:
		chart = &pitcherChart
	case position == baseball.Catcher:
		chart = &catcherChart
	case position.Outfield():
		chart = &outfieldChart
	}
	r := chart[fieldingRange-1].times(1.0 / d20Faces)
	clean := 1 - float64(e)*2*sideChances/errorSeason/float64(xChances[position])
	r[doublePlayBall] *= clean * doublePlaysTurned
	r[deepFly] *= clean
	return r
}
