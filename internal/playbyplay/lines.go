package playbyplay

import (
	"groundrules/internal/baseball"
	"groundrules/internal/card"
	"groundrules/internal/one"
	"groundrules/internal/retrosheet"
	"groundrules/internal/scoring"
	"groundrules/internal/season"
)

// addResult adds a game's box score.
func (b *book) addResult(g *retrosheet.Game) {
	box := g.Box(true)
	host := b.club(g.Teams[g.Host()])
	host.hosted, host.withDH = host.hosted+1, host.withDH+one.If(g.DH)
	host.parks[g.Park]++
	for side := baseball.Away; side <= baseball.Home; side++ {
		c, lead := b.club(g.Teams[side]), box.State.Lead(side)
		c.games, c.Wins, c.Losses = c.games+1, c.Wins+one.If(lead > 0), c.Losses+one.If(lead < 0)
		c.DoublePlays += int(box.Team(side).DP)
		for who := range box.State.Played.Of(side) {
			b.stint(g, who).Add(&season.Stint{Batting: battingOf(box.Batting(who)), Pitching: pitchingOf(box.Pitching(who))})
			b.player(g, who).appear(c.ID, g.Date)
		}
	}
}

func battingOf(l *scoring.Batting) card.BattingTotals {
	return card.BattingTotals{
		G: 1, PA: int(l.PA), AB: int(l.AB), R: int(l.R), H: int(l.H), Doubles: int(l.Doubles), Triples: int(l.Triples), HR: int(l.HR),
		RBI: int(l.RBI), BB: int(l.BB), IBB: int(l.IBB), HBP: int(l.HBP), SO: int(l.SO), SB: int(l.SB), CS: int(l.CS),
		SH: int(l.SH), SF: int(l.SF), GIDP: int(l.GIDP),
	}
}

func pitchingOf(l *scoring.Pitching) season.Pitching {
	return season.Pitching{
		PitchingTotals: card.PitchingTotals{
			G: int(l.G), GS: int(l.GS), CG: int(l.CG), Outs: int(l.Outs), BF: int(l.BF), H: int(l.H), HR: int(l.HR), BB: int(l.BB),
			SO: int(l.SO), R: int(l.R), ER: int(l.ER), W: int(l.W), L: int(l.L), SV: int(l.SV),
		},
		IBB: int(l.IBB), HBP: int(l.HBP), WildPitches: int(l.WP), Balks: int(l.BK),
	}
}

// addFielding divides the scorer's fielding lines by position, by watching them grow play by play.
func (b *book) addFielding(g *retrosheet.Game) {
	var scorer scoring.Scorer
	var credited [baseball.PlayerCount]scoring.Fielding
	var played [baseball.DesignatedHitter + 1]baseball.Players
	var booked [season.Outfield + 1]baseball.Players
	for before, e := range g.Steps() {
		scorer.Apply(before, e)
		if at := e.Position; (e.Kind == baseball.Started || e.Kind == baseball.Substituted) && at <= baseball.DesignatedHitter {
			stint := b.stint(g, e.Player)
			stint.Games[at] += firstTime(&played[at], e.Player)
			if page := min(at, season.Outfield); at.Fields() {
				stint.Fielding[page].Games += firstTime(&booked[page], e.Player)
			}
		}
		if e.Kind != baseball.Played {
			continue
		}
		for at := baseball.Pitcher; at.Fields(); at++ {
			who := before.Fielder(at)
			stint, now, was := b.stint(g, who), *scorer.Fielding(who), credited[who]
			f := &stint.Fielding[min(at, season.Outfield)]
			f.Outs += e.Play.Outs()
			f.Putouts, f.Assists, f.Errors = f.Putouts+int(now.PO-was.PO), f.Assists+int(now.A-was.A), f.Errors+int(now.E-was.E)
			stint.Catching.PassedBalls += int(now.PB - was.PB)
			credited[who] = now
		}
		for _, a := range e.Play.Runners {
			if a.Stealing {
				catching := &b.stint(g, before.Fielder(baseball.Catcher)).Catching
				catching.SB, catching.CS = catching.SB+one.If(!a.Out && !a.Spared), catching.CS+one.If(a.Out || a.Spared)
			}
		}
	}
}

// firstTime puts a man in a set, and is 1 if he wasn't there yet.
func firstTime(set *baseball.Players, who baseball.Player) int {
	defer set.Put(who, true)
	return one.If(!set.Has(who))
}

func (b *book) addSplits(g *retrosheet.Game) {
	// A man who left in the middle of a count may answer for how it ended.
	charged := map[*baseball.Play]baseball.Player{}
	for i, e := range g.Events {
		if e.Kind == baseball.CountCharged {
			charged[&g.Events[i-1].Play] = e.Player
		}
	}
	for p := range g.Plays() {
		if !p.Type.EndsAtBat() {
			continue
		}
		batter, pitcher := p.Before.Batter(), p.Before.Pitcher()
		if who, left := charged[p.Play]; left {
			if who.Side() == p.Before.Batting {
				batter = who
			} else {
				pitcher, p.Throws = who, g.Player(who).Throws
			}
			p.Bats = g.Player(batter).Bats.Facing(p.Throws)
		}
		b.stint(g, batter).Plays.Batted[p.Throws][outcomeOf(p)]++
		b.stint(g, pitcher).Plays.Pitched[p.Bats][outcomeOf(p)]++
		b.stint(g, pitcher).Pitching.GIDP += one.If(p.Verdict.Has(baseball.GroundedIntoDoublePlay))
	}
}

var outcomes = map[baseball.PlayType]season.Outcome{
	baseball.Strikeout: season.Strikeout, baseball.Walk: season.Walk, baseball.IntentionalWalk: season.IntentionalWalk,
	baseball.HitByPitch: season.HitByPitch, baseball.Interference: season.Interference,
	baseball.Single: season.Single, baseball.Double: season.Double, baseball.Triple: season.Triple, baseball.HomeRun: season.HomeRun,
}

func outcomeOf(p retrosheet.Play) season.Outcome {
	switch outcome, listed := outcomes[p.Type]; {
	case listed:
		return outcome
	case p.Verdict.Has(baseball.SacrificeBunt):
		return season.SacrificeBunt
	case p.Flight == retrosheet.GroundBall:
		return season.GroundOut
	case p.Flight == retrosheet.UnknownFlight:
		return season.OtherOut
	default:
		return season.AirOut
	}
}
