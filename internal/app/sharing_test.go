package app

import (
	"testing"

	"groundrules/internal/office"
)

func TestAnOrderThatAnotherProgramOvertakesIsTriedAgain(t *testing.T) {
	f := setUp(t)
	id, other, tries := f.league("Shared"), f.open(), 0
	must(f.Obey(f.ctx, id, Order{By: office.Host, Act: func(*Office) (office.Act, error) {
		if tries++; tries == 1 {
			must(other.Enter(f.ctx, id, naming("Other")))
		}
		return &office.Announce{Text: "Hello"}, nil
	}}))
	f.in(id, func(o *Office) {
		if l := o.League; tries != 2 || len(l.Ledger) != 3 || l.Commissioner.Name != "Other" {
			t.Errorf("after %d tries there are %d entries, and %s presides", tries, len(l.Ledger), l.Commissioner.Name)
		}
	})
}

func TestGamesLostToAnotherProgramArePlayedAgain(t *testing.T) {
	f := setUp(t)
	id, other := f.league("Shared"), f.open()
	order := f.order(id, "5 games")
	overtaken := false
	reached := order.Reached
	order.Reached = func(l *office.League) bool {
		done := reached(l)
		if done && !overtaken {
			overtaken = true
			must(other.Enter(f.ctx, id, naming("Other")))
		}
		return done
	}
	f.check(f.PlayLeague(f.ctx, id, order))
	if played := must(other.Summary(f.ctx, id)).Played; played != 5 {
		t.Errorf("%d games are played", played)
	}
	if f.ledger(id) != (&fixture{App: other, t: t, ctx: f.ctx}).ledger(id) {
		t.Error("the two programs have different ledgers")
	}
}
