package playbyplay

import (
	"cmp"
	"fmt"
	"slices"

	"groundrules/internal/card"
	"groundrules/internal/retrosheet"
	"groundrules/internal/season"
)

// Combine is the season of some games, added to that of the record books if there is one.
func Combine(books *season.Season, games []*retrosheet.Game, year int, leagues []string) (*season.Season, error) {
	if books == nil {
		return Season(games, year, leagues)
	}
	return books, Enrich(books, games)
}

// Enrich adds the plays to a season from another source, which keeps its own IDs, names and totals.
// Its errors are worded as Season's.
func Enrich(s *season.Season, games []*retrosheet.Game) error {
	b, err := addUp(games, s.Year)
	if err != nil {
		return err
	}
	clubs := map[string]string{} // from Retrosheet's IDs to the season's
	whole := true
	for i := range s.Clubs {
		c := &s.Clubs[i]
		own := cmp.Or(b.clubs[c.RetroID], b.clubs[c.ID])
		if own == nil {
			return fmt.Errorf("there are no games of the %s, whose ID should be %s", c.Name, cmp.Or(c.RetroID, c.ID))
		}
		clubs[own.ID], c.Home, c.Road = c.ID, own.Home, own.Road
		whole = whole && own.games >= c.Wins+c.Losses-forfeits
	}
	played, err := b.season(func(c *club) bool { return clubs[c.ID] != "" })
	if err != nil {
		return err
	}
	players := map[string]string{} // likewise
	for i := range played.Players {
		p := &played.Players[i]
		for j := range p.Stints {
			p.Stints[j].Club = clubs[p.Stints[j].Club]
		}
		if same := identify(p, s.Players); same != nil {
			players[p.ID] = same.ID
			for _, theirs := range p.Stints {
				if own := stintWith(same, theirs.Club); own != nil {
					own.Plays = theirs.Plays
				}
			}
		}
	}
	if whole {
		s.Schedule = renamed(played.Schedule, clubs, players)
	}
	s.Credit += "\n" + played.Credit
	return nil
}

// forfeits is how many of a club's results may have no plays, in a season that is otherwise whole.
const forfeits = 2

func stintWith(p *season.Player, club string) *season.Stint {
	if i := slices.IndexFunc(p.Stints, func(s season.Stint) bool { return s.Club == club }); i >= 0 {
		return &p.Stints[i]
	}
	return nil
}

// identify finds a man by his Retrosheet ID. A newcomer's may not be listed yet, so he is found by his club, his
// surname and his line.
func identify(p *season.Player, among []season.Player) *season.Player {
	if i := slices.IndexFunc(among, func(other season.Player) bool { return other.RetroID == p.ID }); i >= 0 {
		return &among[i]
	}
	first := &p.Stints[0]
	for i := range among {
		other := &among[i]
		if s := stintWith(other, first.Club); s != nil && card.Fold(other.Surname) == card.Fold(p.Surname) &&
			s.Batting.AB == first.Batting.AB && s.Pitching.Outs == first.Pitching.Outs {
			return other
		}
	}
	return nil
}

// renamed gives a schedule other IDs, and drops the lineups and transfers of men who have none.
func renamed(s card.Schedule, clubs, players map[string]string) card.Schedule {
	for i := range s.Games {
		g := &s.Games[i]
		for side := range g.Clubs {
			g.Clubs[side] = clubs[g.Clubs[side]]
			l := &g.Lineups[side]
			l.Pitcher = players[l.Pitcher]
			for slot := range l.Order {
				l.Order[slot].Player = players[l.Order[slot].Player]
			}
			if l.Pitcher == "" || slices.ContainsFunc(l.Order[:], func(spot card.Spot) bool { return spot.Player == "" }) {
				*l = card.Lineup{}
			}
		}
	}
	for i, t := range s.Transfers {
		s.Transfers[i] = card.Transfer{Date: t.Date, Player: players[t.Player], From: clubs[t.From], To: clubs[t.To]}
	}
	s.Transfers = slices.DeleteFunc(s.Transfers, func(t card.Transfer) bool { return t.Player == "" })
	return s
}
