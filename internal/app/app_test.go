package app

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"groundrules/internal/baseball"
	"groundrules/internal/game"
	"groundrules/internal/table"
)

// fixture is an app on a real database, with a clock that the test moves.
type fixture struct {
	*App
	t     *testing.T
	ctx   context.Context
	path  string
	clock time.Time
}

func setUp(t *testing.T) *fixture {
	t.Parallel()
	f := &fixture{t: t, ctx: t.Context(), path: filepath.Join(t.TempDir(), "games.db"), clock: time.Unix(1e9, 0)}
	f.App = f.open()
	return f
}

func (f *fixture) open() *App {
	a := must(Open(f.ctx, f.path, func() time.Time { return f.clock }))
	f.t.Cleanup(func() { f.check(a.Close()) })
	return a
}

func (f *fixture) restart() {
	f.check(f.Close())
	f.App = f.open()
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func errorOf[T any](_ T, err error) error { return err }

func (f *fixture) check(err error) {
	f.t.Helper()
	f.is(err, nil)
}

func (f *fixture) is(err, want error) {
	f.t.Helper()
	if !errors.Is(err, want) {
		f.t.Fatalf("got the error %v, want %v", err, want)
	}
}

func (f *fixture) refused(err error, why string) {
	f.t.Helper()
	if r, refused := errors.AsType[*game.Refusal](err); !refused || !strings.Contains(r.Reason, why) {
		f.t.Errorf("got the error %v, want a refusal with %q", err, why)
	}
}

func (f *fixture) start(n NewGame) Started { return must(f.StartGame(f.ctx, n)) }

func (f *fixture) chat(id, token string) error {
	return f.Act(f.ctx, id, token, table.Action{Do: table.Chat, Text: "Play ball"})
}

// see is the game's own table, which is safe to keep while nothing else is using it.
func (f *fixture) see(id string) (seen *table.Table) {
	f.t.Helper()
	f.check(f.Look(f.ctx, id, func(t *table.Table) error { seen = t; return nil }))
	return seen
}

func TestASignInCodeWorksOnceAndOnlyForADay(t *testing.T) {
	f := setUp(t)
	code, late := must(f.SignInCode(f.ctx)), must(f.SignInCode(f.ctx))
	session := must(f.SignIn(f.ctx, code))
	f.refused(errorOf(f.SignIn(f.ctx, code)), "has been used")
	f.refused(errorOf(f.SignIn(f.ctx, session)), "has been used")
	f.restart()
	if !f.IsHost(f.ctx, session) || f.IsHost(f.ctx, late) || f.IsHost(f.ctx, "") {
		t.Error("the session, and nothing else, should be the host's")
	}
	f.clock = f.clock.Add(25 * time.Hour)
	f.refused(errorOf(f.SignIn(f.ctx, late)), "more than a day old")
	if f.check(f.SignOut(f.ctx, session)); f.IsHost(f.ctx, session) {
		t.Error("the session outlived its signing out")
	}
}

func TestOnlyTheStarterSeesTheInvitationAndOnlyUntilItIsTaken(t *testing.T) {
	f := setUp(t)
	g := f.start(NewGame{Seating: Online, ByHost: true})
	code, heard := must(f.Invitation(f.ctx, g.ID, g.Token)), must(f.Listen(f.ctx, g.ID))
	if code == "" || must(f.Invitation(f.ctx, g.ID, "")) != "" {
		t.Fatal("the starter, and no spectator, should see the invitation")
	}
	guest := must(f.Join(f.ctx, g.ID, code))
	if left := must(f.Invitation(f.ctx, g.ID, g.Token)) + must(f.Invitation(f.ctx, g.ID, guest)); left != "" || len(heard) != 1 {
		t.Errorf("after the join the invitation is %q, and %d changes were heard", left, len(heard))
	}
}

func TestATypedRosterPlaysADrawnClubAndIsListed(t *testing.T) {
	f := setUp(t)
	f.start(NewGame{})
	f.clock = f.clock.Add(time.Second)
	g := f.start(NewGame{Cards: "invented-d20", Teams: [2]Team{{Name: " The  Owls ", Names: strings.Repeat("Sam Webb\r\n", 12)}}})
	if all := must(f.Games(f.ctx, nil)); len(all) != 2 || all[0].ID != g.ID || all[0].Teams[baseball.Away] != "The Owls" || !all[0].Updated.Equal(f.clock) {
		t.Errorf("the games are %+v", all)
	}
	if own, none := must(f.Games(f.ctx, []string{g.ID, "gone"})), must(f.Games(f.ctx, []string{})); len(own) != 1 || len(none) != 0 {
		t.Errorf("one ID lists %d games, and no IDs list %d", len(own), len(none))
	}
	f.refused(errorOf(f.StartGame(f.ctx, NewGame{Teams: [2]Team{{Name: "\x1b[2J"}}})), "plain text")
}

func TestGuestsNewGamesAreRationedAndTheHostsAreNot(t *testing.T) {
	f := setUp(t)
	for range guestStartsAtOnce {
		f.start(NewGame{})
	}
	f.is(errorOf(f.StartGame(f.ctx, NewGame{})), ErrBusy)
	f.start(NewGame{ByHost: true})
	f.clock = f.clock.Add(guestStartEvery)
	f.start(NewGame{})
}

func TestSpectatorsWhoTalkTooFastDoNotSilenceAManager(t *testing.T) {
	f := setUp(t)
	g := f.start(NewGame{})
	for i := range remarksAtOnce {
		f.check(f.chat(g.ID, fmt.Sprint("spectator ", i)))
	}
	f.is(f.chat(g.ID, ""), ErrBusy)
	f.check(f.chat(g.ID, g.Token))
	f.clock = f.clock.Add(remarkEvery)
	f.check(f.chat(g.ID, ""))
}

func TestASlowListenerHearsOnlyTheLatestAndGivesUpItsPlaceOnLeaving(t *testing.T) {
	f := setUp(t)
	g := f.start(NewGame{})
	ctx, leave := context.WithCancel(f.ctx)
	heard := must(f.Listen(ctx, g.ID))
	for range mostListenersToAGame - 1 {
		must(f.Listen(f.ctx, g.ID))
	}
	f.is(errorOf(f.Listen(f.ctx, g.ID)), ErrBusy)
	f.check(errors.Join(f.chat(g.ID, ""), f.chat(g.ID, "")))
	leave()
	if got := <-heard; got != f.see(g.ID).Revision() {
		t.Errorf("heard revision %d, want the latest", got)
	}
	if _, open := <-heard; open {
		t.Error("heard another")
	}
	must(f.Listen(f.ctx, g.ID))
}

func TestListenersAreLimitedInAll(t *testing.T) {
	f := setUp(t)
	for i := range mostListeners {
		must(f.audience.admit(f.ctx, fmt.Sprint(i), mostListenersToAGame, "game"))
	}
	f.is(errorOf(f.Listen(f.ctx, f.start(NewGame{}).ID)), ErrBusy)
}

func TestAnActionThatCouldNotBeSavedIsForgottenAndNobodyHearsOfIt(t *testing.T) {
	f := setUp(t)
	g := f.start(NewGame{})
	heard := must(f.Listen(f.ctx, g.ID))
	f.see(g.ID)
	// A second server on the same file gets in first, so that this one's save fails.
	f.check(f.open().Act(f.ctx, g.ID, "", table.Action{Do: table.Chat, Text: "From elsewhere"}))
	f.is(f.chat(g.ID, g.Token), table.ErrStale)
	if history := f.see(g.ID).History(); len(history) != 1 || history[0].Text != "From elsewhere" || len(heard) != 0 {
		t.Errorf("the history is %+v, and %d changes were heard", history, len(heard))
	}
}

func TestIdleAndUnknownGamesAreNotKeptOpen(t *testing.T) {
	f := setUp(t)
	idle, busy := f.start(NewGame{}), f.start(NewGame{})
	before := f.see(idle.ID)
	f.is(f.Look(f.ctx, "nonesuch", nil), ErrNotFound)
	f.clock = f.clock.Add(idleAfter + time.Second)
	if f.see(busy.ID); len(f.hall.rooms) != 1 {
		t.Errorf("%d games are open, want only the busy one", len(f.hall.rooms))
	}
	if after := f.see(idle.ID); after == before || after.Hash() != before.Hash() || after.Box() != f.see(busy.ID).Box() {
		t.Error("the idle game should be read again, and share the other's rules, cards and manager")
	}
}

func TestACrowdedHallDropsTheRoomEmptyLongestAndNeverOneInUse(t *testing.T) {
	h, now := hall{rooms: map[string]*room{}}, time.Unix(1e9, 0)
	must(h.enter("in use", now))
	for i := range mostOpenTables {
		r := must(h.enter(fmt.Sprint(i), now.Add(time.Duration(i+1))))
		r.table = new(table.Table)
		h.leave(fmt.Sprint(i), r)
	}
	if len(h.rooms) != mostOpenTables || h.rooms["in use"] == nil || h.rooms["0"] != nil {
		t.Errorf("%d rooms are open; the one in use is %v, and the oldest %v", len(h.rooms), h.rooms["in use"], h.rooms["0"])
	}
}

func TestOnlyTheLatestUsedAreShared(t *testing.T) {
	s, loaded := newShared[string](2), ""
	for hash := range strings.SplitSeq("abacab", "") {
		must(s.get(hash, func() (string, error) { loaded += hash; return hash, nil }))
	}
	if loaded != "abcb" {
		t.Errorf("loaded %q, want abcb", loaded)
	}
}
