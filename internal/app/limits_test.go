package app

import (
	"fmt"
	"strings"
	"testing"

	"groundrules/internal/office"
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
