package cardmaker

import (
	"errors"
	"fmt"
	"math"
	"slices"

	"groundrules/internal/baseball"
	"groundrules/internal/card"
	"groundrules/internal/season"
)

const fullSchedule = 162

// league is a season on its way to becoming cards.
type league struct {
	clubs   []*club
	players []*player
	// A two-way player is among both the hitters and the pitchers.
	hitters, pitchers []*player
	stints            []*season.Stint
	total             record
	average           rates
	// length is the schedule as a share of a full one.
	length float64
	real   bool // not invented
}

type club struct {
	*card.Club
	source  season.Club
	players []*player
	total   season.Stint
	// parkSteps is how far its park's single and home run numbers are from neutral, by where the batter stands.
	parkSteps [2]rates
}

type player struct {
	card   *card.Card
	stints []stint
	record
	batting, pitching line
	// asPlayed is his lines while they still have his home park in them.
	asPlayed struct{ batting, pitching line }
	// His 3d6 sides, by the opponent's hand.
	battingSides, pitchingSides []*side
	// Standings among the others at the same job. Higher is better.
	speed, outfieldArm, catcherArm float64
	glove                          [baseball.RightFielder + 1]float64
}

type stint struct {
	*season.Stint
	club *club
}

func newLeague(s *season.Season) (*league, error) {
	l := &league{length: ratio(s.Games, fullSchedule), real: s.Year != 0}
	for _, c := range s.Clubs {
		park := c.Park
		park.Singles, park.Homers = card.NeutralPark.Singles, card.NeutralPark.Homers
		l.clubs = append(l.clubs, &club{source: c, Club: &card.Club{
			ID: c.ID, Name: c.Name, League: c.League, Division: c.Division, DH: c.DH, Wins: c.Wins, Losses: c.Losses, Park: park,
		}})
	}
	for i := range s.Players {
		if err := l.sign(&s.Players[i]); err != nil {
			return nil, err
		}
	}
	if l.total.Batting.H == 0 || l.total.Pitching.Outs == 0 || s.Games == 0 {
		return nil, errors.New("a season needs games, hits and innings pitched to make cards from")
	}
	for _, c := range l.clubs {
		if err := c.coverTheField(); err != nil {
			return nil, err
		}
	}
	l.estimateUnkept()
	l.drawLines()
	l.judgeSpeed()
	l.judgeGloves()
	l.judgeArms()
	return l, nil
}

// sign gives a player a card, as yet without results or ratings, and a copy of it to each of his clubs.
func (l *league) sign(source *season.Player) error {
	p := &player{card: &card.Card{
		ID: source.ID, Person: source.ID, Name: source.Name, Surname: source.Surname, Bats: source.Bats, Throws: source.Throws,
	}}
	for i := range source.Stints {
		s := &source.Stints[i]
		at := slices.IndexFunc(l.clubs, func(c *club) bool { return c.ID == s.Club })
		if at < 0 {
			return fmt.Errorf("%s played for %q, which is not one of the season's clubs", source.Name, s.Club)
		}
		c := l.clubs[at]
		share := card.Share{PA: s.Batting.PA, Games: s.Games, Starts: s.Pitching.GS, Outs: s.Pitching.Outs}
		if len(source.Stints) > 1 {
			share.Line = &card.Totals{Batting: s.Batting, Pitching: s.Pitching.PitchingTotals}
			if share.Stint = s.First; s.Last > s.First {
				share.LastStint = s.Last
			}
		}
		c.Roster, c.players = append(c.Roster, card.Copy{Card: p.card, Share: share}), append(c.players, p)
		p.stints, l.stints = append(p.stints, stint{s, c}), append(l.stints, s)
		p.Add(s)
		c.total.Add(s)
		l.total.Add(s)
	}
	p.card.Real = card.Totals{Batting: p.Batting, Pitching: p.Pitching.PitchingTotals}
	if l.real {
		p.note(source.Age)
	}
	p.cast(l.length)
	l.players = append(l.players, p)
	if p.card.Hits {
		l.hitters = append(l.hitters, p)
	}
	if p.card.Pitches() {
		l.pitchers = append(l.pitchers, p)
	}
	return nil
}

// realTotals is the season's line. A count that only some clubs kept would mislead, so their rate stands for all.
// Sacrifice flies and intentional walks are left out instead: a count of them says that the players' lines have them too.
func (l *league) realTotals() card.Totals {
	total := l.total.Stint
	for stat, estimate := range map[season.Stat]float64{
		season.Strikeouts: l.total.strikeouts, season.CaughtStealing: l.total.caught, season.GIDP: l.total.gidp,
	} {
		if count := total.Count(stat); *count > 0 {
			*count = int(math.Round(estimate))
		}
	}
	for _, stat := range []season.Stat{season.SacrificeFlies, season.IntentionalWalks} {
		if !season.Kept(stat, l.stints) {
			*total.Count(stat) = 0
		}
	}
	return card.Totals{Batting: total.Batting, Pitching: total.Pitching.PitchingTotals}
}

func (l *league) errors() (count int) {
	for _, f := range l.total.Fielding {
		count += f.Errors
	}
	return count
}

// overClubs averages a figure over a player's clubs, by his playing time with each.
func (p *player) overClubs(figure func(*club) float64) float64 {
	var sum, time float64
	for _, s := range p.stints {
		weight := float64(1 + s.Batting.PA + s.Pitching.Outs)
		sum, time = sum+weight*figure(s.club), time+weight
	}
	return ratio(sum, time)
}

// note gives a card those of card.SeasonFields that the source knows.
func (p *player) note(age int) {
	fields := map[string]int{}
	if age > 0 {
		fields[card.AgeField] = age
	}
	if left, right := p.Plays.Batted[card.Left].Total(), p.Plays.Batted[card.Right].Total(); left+right > 0 {
		fields[card.VsLeftField], fields[card.VsRightField] = left, right
	}
	if len(fields) > 0 {
		p.card.Fields = fields
	}
}
