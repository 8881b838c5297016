package app

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"groundrules/internal/card"
	"groundrules/internal/office"
	"groundrules/internal/systems"
)

// NewReplay is a real season that the host wants to play again, as the manager of one of its clubs.
type NewReplay struct {
	Cards, Club string
	// Rules are the game's, and default by the cards' dice. The year's playoffs are laid over them.
	Rules       string
	RealLineups bool
}

// ReplayRulebooks lists those for a dice system that have no schedule of their own.
func (a *App) ReplayRulebooks(ctx context.Context, system card.System) ([]RulebookInfo, error) {
	books, err := a.Rulebooks(ctx)
	return slices.DeleteFunc(books, func(b RulebookInfo) bool {
		if b.System != system {
			return true
		}
		r, err := a.Rules(ctx, b.Ref)
		return err != nil || len(r.Book.Office.Articles["schedule"]) > 0
	}), err
}

var realDivisions = map[string]string{"E": "East", "C": "Central", "W": "West"}

// DivisionName spells out a real club's division.
func DivisionName(club *card.Club) string { return cmp.Or(realDivisions[club.Division], club.Division) }

// StartReplay founds a league of a season's clubs, opens it with their real schedule, and gives its ID.
func (a *App) StartReplay(ctx context.Context, n NewReplay) (id string, err error) {
	set, err := a.Cards(ctx, n.Cards)
	if err != nil {
		return "", refuseMissing(err, "card set", n.Cards)
	}
	own, err := set.Club(n.Club)
	if err != nil {
		return "", refuse("%v", err)
	}
	base, err := a.Rules(ctx, cmp.Or(n.Rules, UsualRules(set.System)))
	if err != nil {
		return "", refuseMissing(err, "rulebook", n.Rules)
	}
	league := NewLeague{
		Name: clubInYear(set, own), RuleFiles: systems.ReplayFiles(base.Book, set.Year), Cards: n.Cards, Year: set.Year,
		RealRosters: true, HostsTeam: office.TeamID(strings.ToUpper(own.ID)),
	}
	for _, club := range set.Clubs {
		league.Teams = append(league.Teams, office.Franchise{
			ID: office.TeamID(club.ID), Name: club.Name, Club: club.ID,
			Conference: club.League, Division: DivisionName(club),
		})
	}
	return a.createLeague(ctx, league, func(o *Office) error {
		_, err := o.Enter(office.Entry{By: office.Host, Act: &office.FollowSeason{Lineups: n.RealLineups}})
		if err == nil {
			_, err = o.Enter(office.Entry{By: office.Host, Act: o.League.RealSchedule()})
		}
		return err
	})
}

// clubInYear is a name such as "1967 Harbor Pilots".
func clubInYear(set *card.Set, club *card.Club) string {
	if set.Year == 0 {
		return club.Name
	}
	return fmt.Sprint(set.Year, " ", club.Name)
}
