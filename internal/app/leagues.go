package app

import (
	"cmp"
	"context"
	"crypto/rand"
	"fmt"
	"slices"
	"strings"

	"groundrules/internal/office"
	"groundrules/internal/rules"
	"groundrules/internal/store"
	"groundrules/internal/systems"
)

// LeagueInfo is a league's line in a list.
type LeagueInfo = store.League

// Leagues lists them all, the latest changed first.
func (a *App) Leagues(ctx context.Context) ([]LeagueInfo, error) { return a.store.Leagues(ctx) }

func (o *Office) info() LeagueInfo {
	l, y := o.League, o.League.Year()
	info := LeagueInfo{
		ID: o.ID, Name: l.Name, Rules: l.Charter.Game.Book.Name, Teams: len(l.Teams),
		Year: y.Number, Period: y.Period.String(), Games: len(y.Fixtures), Updated: o.Now,
	}
	for _, f := range y.Fixtures {
		if f.Result != nil {
			info.Played++
		}
	}
	return info
}

// NewLeague is a league that the host wants to start. Only its Name is needed.
type NewLeague struct {
	Name string
	// Rules and Cards name the server's. They default as they do for a game.
	Rules, Cards string
	// RuleFiles, if given, are used in place of Rules, as by ShelveRuleFiles.
	RuleFiles []rules.Source
	// Year is that of its first season, and by default this one.
	Year int
	// Teams are by default those that SuggestTeams gives for the Size.
	Teams []office.Franchise
	Size  int
	// RealRosters gives each team its club's players. Otherwise rosters are to be drafted or imported.
	RealRosters bool
	// OwnCards is for people who play with printed cards.
	OwnCards bool
	// HostsTeam is the one that the host manages, if any.
	HostsTeam office.TeamID
}

// CreateLeague founds a league with the host as its commissioner, and gives its ID.
func (a *App) CreateLeague(ctx context.Context, n NewLeague) (id string, err error) {
	return a.createLeague(ctx, n, func(*Office) error { return nil })
}

// createLeague stores nothing unless what follows the founding succeeds too.
func (a *App) createLeague(ctx context.Context, n NewLeague, follow func(*Office) error) (id string, err error) {
	o := a.blankOffice(ctx)
	found, err := o.founding(n)
	if err != nil {
		return "", err
	}
	if err := o.open(nil); err != nil {
		return "", err
	}
	_, err = o.Enter(office.Entry{By: office.Host, Act: found})
	if err == nil && n.HostsTeam != "" {
		_, err = o.Enter(office.Entry{By: office.Host, Act: &office.Appoint{Team: n.HostsTeam, Manager: office.Host}})
	}
	if err == nil {
		err = follow(o)
	}
	if err != nil {
		return "", refuse("%v", err)
	}
	if o.ID, err = a.freeID(ctx, o.League.Name); err != nil {
		return "", err
	}
	return o.ID, o.save()
}

// founding shelves a new league's rules and cards, and fills in what was left out.
func (o *Office) founding(n NewLeague) (found *office.Found, err error) {
	found = &office.Found{Name: n.Name, Year: cmp.Or(n.Year, o.Now.Year()), Teams: slices.Clone(n.Teams), RealRosters: n.RealRosters, OwnCards: n.OwnCards}
	if n.RuleFiles != nil {
		found.Rules, err = o.ShelveRuleFiles(n.RuleFiles)
	} else {
		found.Rules, err = o.ShelveRules(cmp.Or(n.Rules, systems.Default))
	}
	if err != nil {
		return nil, err
	}
	charter, err := o.shelf.Rules(found.Rules)
	if err != nil {
		return nil, err
	}
	if found.Cards, err = o.ShelveCards(cmp.Or(n.Cards, InventedRef(charter.Game.Book.System))); err != nil {
		return nil, err
	}
	set, err := o.shelf.Cards(found.Cards)
	if err == nil && found.Teams == nil {
		found.Teams, err = suggestTeams(charter.Divisions(), set, n.Size)
	}
	return found, err
}

// blankOffice is for a league that is not stored yet.
func (a *App) blankOffice(ctx context.Context) *Office {
	o := &Office{app: a, ctx: ctx, Now: a.now(), stored: store.Edition{Stamp: rand.Text()}}
	o.shelf = newLeagueShelf(o)
	return o
}

// freeID makes an ID that is easy to type. It avoids the words that follow /leagues/ in the server's own addresses.
func (a *App) freeID(ctx context.Context, name string) (string, error) {
	leagues, err := a.Leagues(ctx)
	if err != nil {
		return "", err
	}
	if len(leagues) >= mostLeagues {
		return "", refuse("a server may have %d leagues: delete one first", mostLeagues)
	}
	taken := []string{"new", "import", "demo"}
	for _, l := range leagues {
		taken = append(taken, l.ID)
	}
	stem := cmp.Or(strings.Join(refWord.FindAllString(strings.ToLower(name), 4), "-"), "league")
	id := stem
	for n := 2; slices.Contains(taken, id); n++ {
		id = fmt.Sprintf("%s-%d", stem, n)
	}
	return id, nil
}

// DeleteLeague removes a league for good.
func (a *App) DeleteLeague(ctx context.Context, id string, by office.Person) error {
	if err := a.presides(ctx, id, by); err != nil {
		return err
	}
	a.offices.stopJob(id)
	a.lab.forget(id)
	o := a.office(id)
	o.mu.Lock()
	defer o.mu.Unlock()
	o.League, o.Desk, o.shelf = nil, nil, nil
	return a.store.DeleteLeague(ctx, id)
}

// presides refuses anyone but the commissioner and the host.
func (a *App) presides(ctx context.Context, id string, p office.Person) error {
	return a.InLeague(ctx, id, func(o *Office) error { return o.presides(p) })
}

func (o *Office) presides(p office.Person) error {
	if !o.League.Presides(p) {
		return office.ErrNotYours
	}
	return nil
}
