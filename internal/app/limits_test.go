package app

import (
	"fmt"
	"strings"
	"testing"

	"groundrules/internal/card"
	"groundrules/internal/gm"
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

func TestTheOldestSignInEndsWhenSomeoneHasTooMany(t *testing.T) {
	f := setUp(t)
	id := f.league("League")
	pat, first := f.join(id, "Pat Ng", Post{Team: f.team(id, 0)})
	for n := 1; n <= mostSessions; n++ {
		if f.Who(f.ctx, id, first) != pat {
			t.Fatalf("the first of %d sign-ins has ended", n)
		}
		_, write := f.newSession(id, pat)
		f.check(f.store.Commit(f.ctx, write))
	}
	if f.Who(f.ctx, id, first) == pat {
		t.Error("the first sign-in still stands")
	}
}

func TestOfficeRulesPastALimitAreRefused(t *testing.T) {
	many := func(n int, item string) (items string) {
		for i := range n {
			items += strings.ReplaceAll(item, "@", fmt.Sprint(i)) + ", "
		}
		return items
	}
	for section, want := range map[string]string{
		"schedule: {phases: [" + many(13, "{name: p@}") + "]}": "at most 12 phases",
		"schedule: {days: 1001}":                               "1000",
		"schedule: {series: [16]}":                             "15",
		"playoffs: {best_of: 17}":                              "up to 15",
		"playoffs: {rounds: [" + many(17, "{name: r@}") + "]}": "at most 16 rounds",
		"playoffs: {qualify: [" + many(17, "{top: 1}") + "]}":  "at most 16 ways",
		"rankings: {a: {by: [" + many(41, "record") + "]}}":    "at most 40 criteria",
		"rankings: {" + many(201, "r@: {by: [record]}") + "}":  "at most 200 under rankings",
		"rankings: {a: {by: [b]}, b: {by: [c]}, c: {by: [d]}, d: {by: [e]}, e: {by: [f]}, f: {by: [g]}, g: {by: [record]}}": "only 4 deep",
	} {
		_, err := new(officetest.Shelf).Rules("extends: d20\nclauses: [{id: H-1, office: {" + section + "}}]")
		if !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("%.50s gave %v, want %q", section, err, want)
		}
	}
}

func TestALeagueLooksOnlySoFarAhead(t *testing.T) {
	f, founding := setUp(t), officetest.Founding(t, "extends: d20\nclauses: [{id: H-1, office: {drafts: {annual: {rounds: 2}}}}]", 2)
	founding.RealRosters = false
	l := officetest.Found(t, founding)
	f.fails(l.As(office.Host, &office.StartDraft{Seconds: new(8 * 24 * 60 * 60)}), "up to a week")
	f.fails(errorOf(gm.Until(l.League, "101 years")), "at most 100 years")
	far := office.Bundle{Picks: []office.Pick{{Draft: "annual", Year: l.Year().Number + 22, Round: 1, Team: l.Teams[0].ID}}}
	f.fails(l.As(office.Host, &office.Offer{From: l.Teams[0].ID, To: l.Teams[1].ID, Gives: far}), "picks in the annual draft are for")
}

func TestOnlySoManyStepsWaitAtOnce(t *testing.T) {
	const hook = `{at: season_opens, each: free_agents, wait: {games: 500}, say: Hello}, `
	l := officetest.New(t, "extends: d20\nclauses: [{id: H-1, office: {hooks: ["+strings.Repeat(hook, 5)+"]}}]", 2)
	l.Must(&office.OpenSeason{})
	if said := fmt.Sprint(l.Snags); !strings.Contains(said, "at most 5000 things may be waiting") {
		t.Errorf("%d steps wait, and it said %s", len(l.Deferred()), said)
	}
}
