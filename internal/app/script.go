package app

import (
	"context"
	"encoding/json"
	"errors"

	"groundrules/internal/office"
)

// HostToken makes a secret with which a script is the host, as a browser is by its session.
func (a *App) HostToken(ctx context.Context) (string, error) {
	code, err := a.SignInCode(ctx)
	if err != nil {
		return "", err
	}
	return a.SignIn(ctx, code)
}

// LeagueSummary is how a league stands.
type LeagueSummary struct {
	ID           string       `json:"id"`
	Name         string       `json:"name"`
	Rules        string       `json:"rules" doc:"Its rulebook's name."`
	Commissioner string       `json:"commissioner,omitempty"`
	Year         int          `json:"year"`
	Period       string       `json:"period" enum:"preseason,season,playoffs,winter"`
	Games        int          `json:"games" doc:"On this year's schedule so far."`
	Played       int          `json:"played"`
	Teams        []LeagueTeam `json:"teams,omitempty"`
	Snags        []string     `json:"snags,omitempty" doc:"Why the office can't do something that it should."`
}

// LeagueTeam is a team's line in a LeagueSummary.
type LeagueTeam struct {
	office.Franchise
	Manager  string           `json:"manager,omitempty"`
	NextGame office.FixtureID `json:"next_game,omitempty"`
}

// SummaryOf is what a list knows of a league.
func SummaryOf(l LeagueInfo) LeagueSummary {
	return LeagueSummary{ID: l.ID, Name: l.Name, Rules: l.Rules, Year: l.Year, Period: l.Period, Games: l.Games, Played: l.Played}
}

// Summary says how a league stands.
func (a *App) Summary(ctx context.Context, id string) (s LeagueSummary, err error) {
	err = a.InLeague(ctx, id, func(o *Office) error {
		s = SummaryOf(o.info())
		s.Commissioner = o.League.Commissioner.Name
		for _, t := range o.League.Teams {
			line := LeagueTeam{Franchise: t.Franchise(), Manager: t.Manager.Name}
			if next := t.Next(); next != nil {
				line.NextGame = next.ID
			}
			s.Teams = append(s.Teams, line)
		}
		for _, snag := range o.Snags() {
			s.Snags = append(s.Snags, snag.Error())
		}
		return nil
	})
	return s, err
}

// Order is an act as a script gives it.
type Order struct {
	By office.Person
	// Act makes the act, during the league's turn, and may be called again. A new year with no cards gets NextCards.
	Act      func(*Office) (office.Act, error)
	Why      string
	Overrule bool
	// DryRun asks what would happen, and enters nothing.
	DryRun bool
}

// Obey carries an order out. It gives, as JSON, the entries that came of it and that its sender may read.
func (a *App) Obey(ctx context.Context, id string, order Order) (entries []json.RawMessage, err error) {
	err = a.insist(ctx, id, func(o *Office) error {
		if order.By.ID == "" {
			return office.ErrNotYours
		}
		if order.DryRun {
			defer o.shelf.forgetNew()
		}
		made, err := o.obey(order)
		if _, byRule := errors.AsType[*office.Refusal](err); err != nil && !byRule && !errors.Is(err, office.ErrNotYours) {
			return refuse("%v", err)
		} else if err != nil {
			return err
		}
		entries, err = o.Encode(order.By, made)
		return err
	})
	return entries, err
}

func (o *Office) obey(order Order) ([]*office.Entry, error) {
	act, err := order.Act(o)
	if year, isNew := act.(*office.NewYear); err == nil && isNew && year.Cards == "" && o.League.Presides(order.By) {
		year.Cards, err = o.NextCards()
	}
	if err != nil {
		return nil, err
	}
	e := office.Entry{At: o.Now, By: order.By, Why: order.Why, Overrule: order.Overrule, Act: act}
	if !order.DryRun {
		return o.Enter(e)
	}
	checked, err := o.League.Check(e)
	return []*office.Entry{checked}, err
}

// Encode writes those of some entries that someone may read.
func (o *Office) Encode(reader office.Person, entries []*office.Entry) ([]json.RawMessage, error) {
	texts := []json.RawMessage{}
	for _, e := range entries {
		if !o.League.Shows(reader, e) && e.By.ID != reader.ID {
			continue
		}
		text, err := e.MarshalJSON()
		if err != nil {
			return nil, err
		}
		texts = append(texts, text)
	}
	return texts, nil
}
