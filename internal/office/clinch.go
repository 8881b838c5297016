package office

import "slices"

// Contention is what the records and the games left have settled about a team's race for something. It may come late,
// since nobody asks who has yet to play whom.
type Contention uint8

// A race is open for a team until it has one of the other two.
const (
	Contending Contention = iota
	Clinched
	RuledOut
)

// finalShares are of a team's games, if it loses all that are left, and if it wins them.
func (y *Year) finalShares(t *Team) (worst, best int) {
	r, left := y.Record(t), y.GamesLeft(t)
	return Record{Wins: r.Wins, Losses: r.Losses + left}.share(), Record{Wins: r.Wins + left, Losses: r.Losses}.share()
}

// ahead lists those of some teams that will finish ahead of one, and those that could finish level with it or better.
func (y *Year) ahead(t *Team, teams []*Team) (surely, possibly []*Team) {
	worst, best := y.finalShares(t)
	for _, rival := range teams {
		rivalsWorst, rivalsBest := y.finalShares(rival)
		if rivalsWorst > best {
			surely = append(surely, rival)
		}
		if rivalsBest >= worst && rival != t {
			possibly = append(possibly, rival)
		}
	}
	return surely, possibly
}

// RaceForFirst is how a team stands for the best record in its division.
func (l *League) RaceForFirst(y *Year, t *Team) Contention {
	switch surely, possibly := y.ahead(t, l.rivals(y, t, inDivision)); {
	case len(surely) > 0:
		return RuledOut
	case len(possibly) == 0:
		return Clinched
	}
	return Contending
}

// RaceForBerth is how a team stands for the playoffs, during the regular season.
func (l *League) RaceForBerth(y *Year, t *Team) Contention {
	if l.OutOfIt(y, t) {
		return RuledOut
	}
	if _, possibly := y.ahead(t, y.Teams); l.berthBehind(y, t, possibly) == Clinched {
		return Clinched
	}
	return Contending
}

// berthBehind is how a team would stand, were just these others to finish ahead of it. Each berth goes first to them,
// since whoever else takes one leaves more of them for the next.
func (l *League) berthBehind(y *Year, t *Team, ahead []*Team) Contention {
	berths := playoffRules.in(l.raceCharter(y)).berths
	if len(berths) == 0 && len(ahead) == 0 { // with no playoffs, the race is for the best record
		return Contending
	}
	var in []*Team
	onRecord := true
	for _, b := range berths {
		ownRanking := b.ranking != "" && b.ranking != standingsRanking
		onRecord = onRecord && !ownRanking
		for _, group := range y.grouped(y.Teams, b.of) {
			already, stage := teamsAmong(group, in), l.raceScene(group[0]).with(&tie{year: y})
			hopefuls := b.hopefuls(stage, group, already)
			places, takers := b.places(stage, len(already)), teamsAmong(hopefuls, ahead)
			inOrder := slices.Concat(takers, slices.DeleteFunc(slices.Clone(hopefuls), func(h *Team) bool { return slices.Contains(ahead, h) }))
			in = append(in, inOrder[:min(places, len(inOrder))]...)
			switch room := places > len(takers); {
			case room && onRecord && slices.Contains(hopefuls, t):
				return Clinched
			case (room || ownRanking) && slices.Contains(group, t):
				return Contending
			}
		}
	}
	return RuledOut
}

// OutOfIt reports whether a team is eliminated, or has too few games left to qualify on its record.
func (l *League) OutOfIt(y *Year, t *Team) bool {
	if y.Period != Season {
		return y.Finish(t).Eliminated
	}
	surely, _ := y.ahead(t, y.Teams)
	return l.berthBehind(y, t, surely) == RuledOut
}
