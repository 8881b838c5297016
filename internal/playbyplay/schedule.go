package playbyplay

import (
	"cmp"
	"slices"
	"time"

	"groundrules/internal/baseball"
	"groundrules/internal/card"
	"groundrules/internal/retrosheet"
)

// run is games in a row for one club, from a date.
type run struct {
	club  string
	from  time.Time
	games int
}

func (p *player) appear(club string, date time.Time) {
	if len(p.runs) == 0 || p.runs[len(p.runs)-1].club != club {
		p.runs = append(p.runs, run{club: club, from: date})
	}
	p.runs[len(p.runs)-1].games++
}

// transfers are his moves among some clubs. A suspended game bears the date that it began, so one game for a club
// that he joins only later is no move.
func (p *player) transfers(among map[string]bool) (moves []card.Transfer) {
	with := ""
	for i, r := range p.runs {
		early := r.games == 1 && i > 0 && i+2 < len(p.runs) && p.runs[i+1].club == with && p.runs[i+2].club == r.club
		if early || !among[r.club] || r.club == with {
			continue
		}
		if with != "" {
			moves = append(moves, card.Transfer{Date: r.from, Player: p.ID, From: with, To: r.club})
		}
		with = r.club
	}
	return moves
}

// schedule is some clubs' games. It is empty if they played anybody else, since those games couldn't be replayed.
func (b *book) schedule(among map[string]bool) (s card.Schedule) {
	for _, g := range b.games {
		visitor, host := g.Host().Other(), g.Host()
		switch away, home := g.Teams[visitor].ID, g.Teams[host].ID; {
		case among[away] != among[home]:
			return card.Schedule{}
		case among[home]:
			lineups := g.Lineups()
			s.Games = append(s.Games, card.Game{
				Date: g.Date, Number: g.Number, Night: g.Night, Clubs: [2]string{away, home},
				Lineups: [2]card.Lineup{lineupOf(g, &lineups[visitor]), lineupOf(g, &lineups[host])},
			})
		}
	}
	for _, p := range b.players {
		s.Transfers = append(s.Transfers, p.transfers(among)...)
	}
	slices.SortStableFunc(s.Transfers, func(t, u card.Transfer) int { return cmp.Or(t.Date.Compare(u.Date), cmp.Compare(t.Player, u.Player)) })
	return s
}

// lineupOf leaves out a lineup that the file doesn't give whole.
func lineupOf(g *retrosheet.Game, started *baseball.Lineup) card.Lineup {
	l := card.Lineup{Pitcher: g.Player(started.Fielders[baseball.Pitcher]).ID}
	for slot, spot := range started.Order {
		l.Order[slot] = card.Spot{Player: g.Player(spot.Player).ID, Position: spot.Position}
	}
	if l.Pitcher == "" || l.Check() != nil {
		return card.Lineup{}
	}
	return l
}
