package cardmaker

import (
	"cmp"
	"fmt"
	"slices"

	"groundrules/internal/baseball"
	"groundrules/internal/card"
)

// What it takes, in a full season, to be rated at a job on the side.
const (
	sideOuts     = 60 // for a position player to be a pitcher too
	sideGames    = 15 // for a pitcher to be a position player too
	sidePosition = 3  // games, or else sideShare of them
	sideShare    = 0.12
)

// fieldPositions are the eight that hitters play, hardest to fill first.
var fieldPositions = []baseball.Position{
	baseball.Catcher, baseball.Shortstop, baseball.SecondBaseman, baseball.CenterFielder,
	baseball.ThirdBaseman, baseball.RightFielder, baseball.LeftFielder, baseball.FirstBaseman,
}

// cast decides whether a player pitches, hits or does both, and where he is rated.
func (p *player) cast(length float64) {
	elsewhere := p.Games[baseball.DesignatedHitter]
	for _, position := range fieldPositions {
		elsewhere += p.Games[position]
	}
	if pitched := p.Pitching; pitched.G > 0 && (pitched.G >= elsewhere || float64(pitched.Outs) >= sideOuts*length) {
		switch started := ratio(pitched.GS, pitched.G); {
		case started < sideShare:
			p.card.Role = card.Reliever
		case started > 1-sideShare:
			p.card.Role = card.Starter
		default:
			p.card.Role = card.Swingman
		}
	}
	// A pitcher who only visits the outfield between batters has the games there, but not the at-bats.
	p.card.Hits = !p.card.Pitches() || float64(min(elsewhere, p.Batting.PA/3)) >= sideGames*length
	if !p.card.Hits {
		return
	}
	for _, position := range fieldPositions {
		if games := p.Games[position]; games >= sidePosition || ratio(games, elsewhere) >= sideShare {
			p.card.Positions = append(p.card.Positions, position)
		}
	}
	slices.SortStableFunc(p.card.Positions, func(a, b baseball.Position) int { return cmp.Compare(p.Games[b], p.Games[a]) })
}

const leastRelievers = 3

// bullpens are each club's pitchers who started least. They are rated to relieve,
// since in the early years some clubs had nothing but starters.
func (l *league) bullpens() map[*player]bool {
	relievers := map[*player]bool{}
	for _, c := range l.clubs {
		staff := slices.DeleteFunc(slices.Clone(c.players), func(p *player) bool { return !p.card.Pitches() })
		slices.SortStableFunc(staff, func(a, b *player) int { return cmp.Compare(a.Pitching.GS, b.Pitching.GS) })
		for _, p := range staff[:min(leastRelievers, len(staff)/4)] {
			relievers[p] = true
		}
	}
	return relievers
}

// coverTheField makes sure that eight different men can take the field, rating a spare hitter wherever there is a hole.
func (c *club) coverTheField() error {
	field := fielders{}
	holes := slices.DeleteFunc(slices.Clone(fieldPositions), func(position baseball.Position) bool {
		return field.fill(position, c.players, map[*player]bool{})
	})
	for _, position := range holes {
		spares := slices.DeleteFunc(slices.Clone(c.players), func(p *player) bool {
			return !p.card.Hits || field[p] != baseball.NoPosition
		})
		if len(spares) == 0 {
			return fmt.Errorf("club %s has too few position players to put one at %s", c.ID, position)
		}
		p := slices.MaxFunc(spares, func(a, b *player) int { return cmp.Compare(a.Games[position], b.Games[position]) })
		p.card.Positions, field[p] = append(p.card.Positions, position), position
	}
	return nil
}

// fielders says who stands where.
type fielders map[*player]baseball.Position

// fill puts somebody at a position, moving others along if it must.
func (f fielders) fill(position baseball.Position, players []*player, tried map[*player]bool) bool {
	for _, p := range players {
		if tried[p] || !p.card.Plays(position) {
			continue
		}
		tried[p] = true
		if f[p] == baseball.NoPosition || f.fill(f[p], players, tried) {
			f[p] = position
			return true
		}
	}
	return false
}
