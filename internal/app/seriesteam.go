package app

import (
	"bytes"
	"cmp"
	"context"
	"slices"
	"strings"
	"unicode/utf8"

	"groundrules/internal/card"
	"groundrules/internal/game"
	"groundrules/internal/office"
	"groundrules/internal/prose"
	"groundrules/internal/series"
	"groundrules/internal/store"
)

// OwnCards stands where the ref of a card set would, for the cards that a friend has imported.
const OwnCards = ""

// Binders says whether the visitor has imported cards for this series' dice, and lists his saved teams.
func (s *Series) Binders(ctx context.Context) (imported bool, teams []string, err error) {
	names, err := s.app.store.Binders(ctx, s.key.owner(), s.System)
	return slices.Contains(names, OwnCards), slices.DeleteFunc(slices.Clone(names), func(name string) bool { return name == OwnCards }), err
}

// KeepCards replaces the visitor's own cards for this series' dice. Nobody else sees them, and his saved teams stay.
func (s *Series) KeepCards(ctx context.Context, set *card.Set) error {
	if len(set.Cards) > MostOwnCards {
		return refuse("you may keep %d cards here, and these are %d; mark the ones that you have in a column headed Owned", MostOwnCards, len(set.Cards))
	}
	return s.keep(ctx, OwnCards, "", set)
}

func (s *Series) keep(ctx context.Context, name, source string, set *card.Set) error {
	if s.Me < 0 {
		return ErrNotInSeries
	}
	if err := s.checkDice(set); err != nil {
		return err
	}
	frozen, err := freezeCards(set)
	switch {
	case err != nil:
		return refuse("these cards cannot be kept: %v", err)
	case len(frozen.Body) > largestBinder:
		return refuse("these cards come to more than %d MB, which is all that you may keep here", largestBinder>>20)
	}
	return s.app.store.PutBinder(ctx, store.Binder{Owner: s.key.owner(), System: s.System, Name: name, Source: source, Cards: frozen.Body})
}

func (s *Series) checkDice(set *card.Set) error {
	if set.System != s.System {
		return refuse("this series is played with %s cards, and those are %s cards", s.System, set.System)
	}
	return nil
}

// Workshop is where the visitor builds a team, from OwnCards or from one of the server's sets.
func (s *Series) Workshop(ctx context.Context, source string) (*series.Workshop, error) {
	if source != OwnCards {
		set, err := s.app.Cards(ctx, source)
		if err != nil {
			return nil, err
		}
		return s.workshop(set)
	}
	b, err := s.app.store.Binder(ctx, s.key.owner(), s.System, OwnCards)
	if err != nil {
		return nil, err
	}
	d, err := s.app.deck(ctx, store.Freeze(b.Cards))
	if err != nil {
		return nil, err
	}
	return s.workshop(d.set)
}

func (s *Series) workshop(set *card.Set) (*series.Workshop, error) {
	if err := s.checkDice(set); err != nil {
		return nil, err
	}
	sources, err := s.LayOver(s.rules)
	if err != nil {
		return nil, err
	}
	terms, err := s.app.rules.get(freezeRules(sources).Hash, func() (*game.Rules, error) { return compile(sources) })
	if err != nil {
		return nil, err
	}
	return series.NewWorkshop(terms, set, s.app.now())
}

// SaveTeam keeps a team for any series, finished or not, in the place of one of that name. It gives the name, tidied.
func (s *Series) SaveTeam(ctx context.Context, w *series.Workshop, source, name string, players []*office.Player) (string, error) {
	name = prose.OneLine(name)
	_, teams, err := s.Binders(ctx)
	switch {
	case err != nil:
		return "", err
	case name == "" || utf8.RuneCountInString(name) > longestTeamName:
		return "", refuse("give the team a name of up to %d letters", longestTeamName)
	case len(players) == 0:
		return "", refuse("add some cards first")
	case len(teams) >= mostSavedTeams && !slices.Contains(teams, name):
		return "", refuse("you may save %d teams: delete one first", mostSavedTeams)
	}
	team, err := w.Team(name, players)
	if err != nil {
		return "", refuse("%v", err)
	}
	return name, s.keep(ctx, name, source, team)
}

// SavedTeam reads one of the visitor's, and says which cards it was built from.
func (s *Series) SavedTeam(ctx context.Context, name string) (team *card.Set, source string, err error) {
	if name == OwnCards {
		return nil, "", ErrNotFound
	}
	b, err := s.app.store.Binder(ctx, s.key.owner(), s.System, name)
	if err != nil {
		return nil, "", err
	}
	team, err = card.Read(bytes.NewReader(b.Cards), name)
	return team, b.Source, err
}

// DeleteTeam forgets a saved team. A series in which it is playing goes on.
func (s *Series) DeleteTeam(ctx context.Context, name string) error {
	if name == OwnCards {
		return ErrNotFound
	}
	return s.app.store.DeleteBinder(ctx, s.key.owner(), s.System, name)
}

// Field makes a saved team the visitor's for this series, if it meets the terms and no game has begun.
func (s *Series) Field(ctx context.Context, name string) error {
	if s.Me < 0 {
		return ErrNotInSeries
	}
	team, _, err := s.SavedTeam(ctx, name)
	if err != nil {
		return err
	}
	w, err := s.workshop(team)
	if err != nil {
		return err
	}
	if needs := w.Needs(w.League.Players); len(needs) > 0 {
		return refuse("%s can't play in this series. %s", name, strings.Join(needs, ". "))
	}
	frozen, err := freezeCards(team)
	if err != nil {
		return err
	}
	return s.change(ctx, func() error {
		if begun, err := s.app.begun(ctx, s.ID, 0); begun || err != nil {
			return cmp.Or(err, refuse("the series has begun, so its teams stand"))
		}
		if strings.EqualFold(name, s.Friends[1-s.Me].Team) {
			return refuse("the other team is called %s too, so save yours under another name", name)
		}
		s.Friends[s.Me].Team, s.Friends[s.Me].Cards = name, string(frozen.Body)
		return s.app.store.SaveSeries(ctx, s.SeriesInfo)
	})
}
