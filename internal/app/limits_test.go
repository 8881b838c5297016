package app

import (
	"fmt"
	"strings"
	"testing"

	"groundrules/internal/card"
	"groundrules/internal/office"
	"groundrules/internal/office/officetest"
	"groundrules/internal/series"
	"groundrules/internal/store"
)

func TestAServerKeepsOnlySoManyRulebooksAndLeagues(t *testing.T) {
	f := setUp(t)
	const rulebook = "name: Ours\nextends: d20"
	for i := range mostRulebooks {
		must(f.SaveRulebook(f.ctx, "", fmt.Sprint(rulebook, "\nabout: Edition ", i)))
	}
	f.refused(errorOf(f.SaveRulebook(f.ctx, "", rulebook)), "up to 100 rulebooks")

	for i := range mostLeagues {
		f.check(f.store.Add(f.ctx, store.Addition{To: store.Edition{Stamp: fmt.Sprint(i)}, League: store.League{ID: fmt.Sprint(i)}}))
	}
	f.refused(errorOf(f.CreateLeague(f.ctx, NewLeague{Name: "One More", Size: 2})), "100 leagues")
}

func TestALeaguesListenersShelfAndPasswordsAreLimited(t *testing.T) {
	f := setUp(t)
	id := f.league("Crowded")
	for range mostListenersToALeague {
		must(f.ListenToLeague(f.ctx, id))
	}
	f.is(errorOf(f.ListenToLeague(f.ctx, id)), ErrBusy)

	code := f.invite(id, office.Host, Post{Team: f.team(id, 0)})
	f.refused(errorOf(f.Accept(f.ctx, id, Acceptance{Code: code, Name: "Pat", Password: strings.Repeat("x", longestPassword+1)})), "to 200 characters")

	f.refused(f.InLeague(f.ctx, id, func(o *Office) (err error) {
		for i := 0; i < mostShelved && err == nil; i++ {
			_, err = o.shelf.put(store.Freeze(fmt.Append(nil, i)))
		}
		return err
	}), "500 rulebooks and card sets")
}

func TestAGameIsRefusedOnlyWhileEveryOpenOneIsInUse(t *testing.T) {
	f := setUp(t)
	g := f.start(NewGame{})
	for i := range mostOpenTables {
		must(f.hall.enter(fmt.Sprint(i), f.clock))
	}
	f.is(f.chat(g.ID, g.Token), ErrBusy)
	f.hall.leave("0", f.hall.rooms["0"])
	f.check(f.chat(g.ID, g.Token))
}

func TestAFriendKeepsOnlySoManyCardsAndTeams(t *testing.T) {
	f, key := setUp(t), NewKey()
	s := must(f.Series(f.ctx, must(f.StartSeries(f.ctx, key, "d20", series.Terms{BestOf: 3})), key))
	f.refused(s.KeepCards(f.ctx, &card.Set{Cards: make([]*card.Card, MostOwnCards+1)}), "may keep 5000 cards")

	bulky, fields := *must(f.Cards(f.ctx, "invented-d20")), map[string]int{}
	for i := range 100 {
		fields[fmt.Sprint(strings.Repeat("x", 36), i)] = i
	}
	first := bulky.Cards[0]
	bulky.Cards, bulky.Clubs, bulky.Schedule = nil, nil, card.Schedule{}
	for i := range MostOwnCards {
		c := *first
		c.ID, c.Fields = fmt.Sprint("c", i), fields
		bulky.Cards = append(bulky.Cards, &c)
	}
	f.refused(s.KeepCards(f.ctx, &bulky), "more than 16 MB")

	w := must(s.Workshop(f.ctx, "invented-d20"))
	save := func(name string) error {
		return errorOf(s.SaveTeam(f.ctx, w, "invented-d20", name, w.League.Players[:1]))
	}
	f.refused(save(strings.Repeat("é", longestTeamName+1)), "up to 60 letters")
	for i := range mostSavedTeams {
		f.check(save(fmt.Sprint("Team ", i)))
	}
	f.refused(save("One more"), "may save 20 teams")
	f.check(save("Team 0"))
}

func TestADraftEndsAtItsHundredthRound(t *testing.T) {
	founding := officetest.Founding(t, "extends: d20\nclauses: [{id: H-1, office: {drafts: {founding: {rounds: 500, until: none}}}}]", 2)
	founding.RealRosters = false
	l := officetest.Found(t, founding)
	l.Must(&office.StartDraft{})
	last := 0
	for turn := range l.Turns(l.ComingDraft()) {
		last = turn.Pick.Round
	}
	if last != 100 {
		t.Errorf("the last round is %d", last)
	}
}
