package app

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"
	"testing"
	"time"

	"groundrules/internal/gm"
	"groundrules/internal/office"
	"groundrules/internal/store"
)

const password = "correct horse"

func (f *fixture) league(name string) string {
	teams := must(f.SuggestTeams(f.ctx, "super-advanced", "invented-3d6", 4))
	return must(f.CreateLeague(f.ctx, NewLeague{Name: name, Teams: teams, RealRosters: true}))
}

func (f *fixture) in(id string, use func(*Office)) {
	f.t.Helper()
	f.check(f.InLeague(f.ctx, id, func(o *Office) error {
		use(o)
		return nil
	}))
}

func (f *fixture) ledger(id string) (text string) {
	f.in(id, func(o *Office) { text = string(must(json.Marshal(o.League.Ledger))) })
	return text
}

func (f *fixture) team(id string, i int) (team office.TeamID) {
	f.in(id, func(o *Office) { team = o.League.Teams[i].ID })
	return team
}

func (f *fixture) order(id, point string) Autoplay {
	order := Autoplay{By: office.Host}
	f.in(id, func(o *Office) { order.Reached = must(gm.Until(o.League, point)) })
	return order
}

func (f *fixture) invite(id string, by office.Person, post Post) (code string) {
	f.in(id, func(o *Office) { code = must(o.Invite(by, post)) })
	return code
}

func (f *fixture) join(id, name string, post Post) (office.Person, string) {
	session := must(f.Accept(f.ctx, id, Acceptance{Code: f.invite(id, office.Host, post), Name: name, Password: password}))
	return f.Who(f.ctx, id, session), session
}

func (f *fixture) fails(err error, phrase string) {
	f.t.Helper()
	if err == nil || !strings.Contains(err.Error(), phrase) {
		f.t.Errorf("got %v, want an error that says %q", err, phrase)
	}
}

func naming(name string) office.Entry {
	return office.Entry{By: office.Host, Act: &office.NameCommissioner{Commissioner: office.Person{ID: "host", Name: name}}}
}

func TestALeagueSurvivesARestartAndAnExport(t *testing.T) {
	f := setUp(t)
	id := f.league("Thursday Night")
	f.join(id, "Pat", Post{Team: f.team(id, 0)})
	f.check(f.PlayLeague(f.ctx, id, f.order(id, "3 games")))
	played := f.ledger(id)
	f.restart()
	if id != "thursday-night" || f.ledger(id) != played || must(f.Leagues(f.ctx))[0].Played < 3 {
		t.Fatalf("%s is not as it was", id)
	}

	var file, again bytes.Buffer
	f.check(f.ExportLeague(f.ctx, id, office.Host, &file))
	text := must(io.ReadAll(must(gzip.NewReader(bytes.NewReader(file.Bytes())))))
	if bytes.Contains(text, []byte("argon2")) || !bytes.Contains(text, []byte(`"plays"`)) {
		t.Error("the file should have plays, and no passwords")
	}
	f.check(f.DeleteLeague(f.ctx, id, office.Host))
	if _, err := f.store.Snapshot(f.ctx, must(invented["invented-3d6"]()).Hash); !errors.Is(err, ErrNotFound) {
		t.Error("the deleted league left its cards behind")
	}
	id = must(f.ImportLeague(f.ctx, bytes.NewReader(file.Bytes())))
	f.check(f.ExportLeague(f.ctx, id, office.Host, &again))
	if f.ledger(id) != played || !bytes.Equal(file.Bytes(), again.Bytes()) {
		t.Error("the imported league differs")
	}

	// Its manager comes back by a link for a new password.
	var pat office.Person
	f.in(id, func(o *Office) { pat = o.League.Teams[0].Manager })
	session := must(f.Accept(f.ctx, id, Acceptance{Code: f.invite(id, office.Host, Post{Person: pat.ID}), Password: password}))
	if f.Who(f.ctx, id, session) != pat {
		t.Error("the manager did not get his team back")
	}
	f.check(f.PlayLeague(f.ctx, id, f.order(id, "1 game")))
}

func TestBadLeagueFilesAreRefused(t *testing.T) {
	f := setUp(t)
	var file bytes.Buffer
	f.check(f.ExportLeague(f.ctx, f.league("Original"), office.Host, &file))
	good := string(must(io.ReadAll(must(gzip.NewReader(bytes.NewReader(file.Bytes()))))))
	lines := strings.SplitAfter(good, "\n")
	pack := func(text string) []byte {
		var packed bytes.Buffer
		w := must(gzip.NewWriterLevel(&packed, gzip.BestSpeed))
		must(io.WriteString(w, text))
		f.check(w.Close())
		return packed.Bytes()
	}
	blanks := func(megabytes int) []byte { return bytes.Repeat(pack(strings.Repeat(" ", 1<<20)), megabytes) }
	const heading = `{"format":"groundrules league","version":1,"entries":%d}`
	for phrase, bad := range map[string][]byte{
		"not a league that Groundrules": []byte("team,player\n"),
		"cut short":                     file.Bytes()[:file.Len()-20],
		"newer Groundrules":             pack(strings.Replace(good, `"version":1`, `"version":2`, 1)),
		"line 2 is damaged":             pack(lines[0] + "{}\n"),
		"on its shelf":                  pack(lines[0] + strings.Join(lines[3:], "")),
		"no founding":                   pack(fmt.Sprintf(heading, 0)),
		"no kind of act":                pack(strings.Replace(good, `"kind":"found"`, `"kind":"lost"`, 1)),
		"more than 1000000 entries":     pack(fmt.Sprintf(heading, mostEntries+1)),
		"short or damaged":              pack(fmt.Sprintf(heading, 1) + strings.Repeat(`{"entry":{}}`, mostShelved+2)),
		"for a file of its size":        blanks(260),
		"over the limit of 96 MB":       append(pack(lines[0]), blanks(97)...),
	} {
		_, err := f.ImportLeague(f.ctx, bytes.NewReader(bad))
		f.fails(err, phrase)
	}
	f.fails(errorOf(f.ImportLeague(f.ctx, io.NewSectionReader(bytes.NewReader(file.Bytes()), 0, largestLeagueFile+1))), "it is over the limit of 512 MB")
	if leagues := must(f.Leagues(f.ctx)); len(leagues) != 1 {
		t.Errorf("there are %d leagues", len(leagues))
	}
}

func TestATurnIsKeptWholeOrNotAtAll(t *testing.T) {
	f := setUp(t)
	id := f.league("League")
	before := f.ledger(id)
	for _, spoil := range []func(*Office) error{
		func(*Office) error { return errors.New("second thoughts") },
		func(o *Office) error {
			o.also(store.Uninvite(id, Post{Commissioner: true}))
			return nil
		},
		func(*Office) error { panic("a fault") },
	} {
		err := safely(func() error {
			return f.InLeague(f.ctx, id, func(o *Office) error {
				must(o.Enter(naming("Lee")))
				return spoil(o)
			})
		})
		if err == nil || f.ledger(id) != before {
			t.Errorf("a spoiled turn was kept: %v", err)
		}
	}
}

func TestTwoProgramsShareALeague(t *testing.T) {
	f := setUp(t)
	id, other := f.league("League"), f.open()
	changes := must(f.ListenToLeague(f.ctx, id))
	err := f.InLeague(f.ctx, id, func(o *Office) error {
		must(other.Enter(f.ctx, id, naming("First")))
		must(o.Enter(naming("Second")))
		return nil
	})
	if ledger := f.ledger(id); !errors.Is(err, ErrOvertaken) || !strings.Contains(ledger, "First") || strings.Contains(ledger, "Second") {
		t.Errorf("the slower program's entry should be refused: %v", err)
	}
	if length := <-changes; length != must(f.store.Edition(f.ctx, id)).Length {
		t.Errorf("listeners heard of entry %d", length)
	}

	f.check(other.DeleteLeague(f.ctx, id, office.Host))
	must(other.CreateLeague(f.ctx, NewLeague{Name: "League"}))
	must(other.Enter(f.ctx, id, naming("Third")))
	if !strings.Contains(f.ledger(id), "Third") {
		t.Error("a new league was taken for the old one that had its ID")
	}
}

func TestALeagueNamesOnlyItsOwnSnapshots(t *testing.T) {
	f := setUp(t)
	ours, theirs := f.league("Ours"), f.league("Theirs")
	var ref string
	f.in(theirs, func(o *Office) { ref = must(o.ShelveRules("advanced")) })
	f.restart()
	f.in(theirs, func(o *Office) { must(o.Shelf().Rules(ref)) })
	f.in(ours, func(o *Office) {
		_, err := o.Shelf().Rules(ref)
		f.fails(err, "on its shelf")
	})
}

func TestTheComputerPlaysInTheBackgroundUntilStopped(t *testing.T) {
	f := setUp(t)
	id := f.league("League")
	changes, order := must(f.ListenToLeague(f.ctx, id)), f.order(id, "20 years")
	f.check(f.StartPlaying(f.ctx, id, "twenty years from now", order))
	f.fails(f.StartPlaying(f.ctx, id, "again", order), "already playing, as far as twenty years from now")
	<-changes
	f.fails(f.StopPlaying(f.ctx, id, office.Person{}), "not yours")
	f.check(f.StopPlaying(f.ctx, id, office.Host))
	stopped := f.ledger(id)
	f.restart()
	if f.Playing(id).Running || !strings.HasPrefix(f.ledger(id), strings.TrimSuffix(stopped, "]")) {
		t.Error("what was played should be kept")
	}
}

func TestInvitations(t *testing.T) {
	f := setUp(t)
	id, elsewhere := f.league("League"), f.league("Elsewhere")
	post := Post{Team: f.team(id, 0)}
	accept := func(league, code, name, password string) error {
		_, err := f.Accept(f.ctx, league, Acceptance{Code: code, Name: name, Password: password})
		return err
	}
	replaced, code := f.invite(id, office.Host, post), f.invite(id, office.Host, post)
	f.fails(accept(id, replaced, "Pat", password), "withdrawn")
	f.fails(accept(elsewhere, code, "Pat", password), "withdrawn")
	f.fails(accept(id, code, "Pat", "short"), "from 8")
	f.fails(accept(id, code, " ", password), "can't be empty")
	f.fails(accept(id, code, "The  HOST", password), "has that name")
	f.check(accept(id, code, "Pat", password))
	f.fails(accept(id, code, "Sam", password), "has been used")

	late := f.invite(id, office.Host, Post{Team: f.team(id, 1)})
	f.clock = f.clock.Add(invitationLasts)
	f.fails(accept(id, late, "Sam", password), "too long")

	lee, _ := f.join(id, "Lee", Post{Commissioner: true})
	lapsed := f.invite(id, lee, post)
	f.join(id, "Kim", Post{Commissioner: true})
	f.fails(accept(id, lapsed, "Sam", password), "withdrawn")
}

func TestPasswords(t *testing.T) {
	f := setUp(t)
	id, elsewhere := f.league("League"), f.league("Elsewhere")
	pat, first := f.join(id, "Pat Ng", Post{Team: f.team(id, 0)})
	token := must(f.NewToken(f.ctx, id, pat))
	signIn := func(password string) error {
		_, err := f.SignInToLeague(f.ctx, id, " pat  NG", password)
		return err
	}
	if f.Who(f.ctx, id, token) != pat || f.Who(f.ctx, elsewhere, token).ID != "" || f.Who(f.ctx, elsewhere, first).ID != "" {
		t.Error("a secret should be good in its own league alone")
	}
	for range triesAtOnce {
		f.fails(signIn("a guess"), "nobody in this league")
	}
	f.fails(signIn(password), "one try a minute")
	f.clock = f.clock.Add(time.Minute)
	f.check(signIn(password))

	_, err := f.ChangePassword(f.ctx, id, pat, "a guess", "battery staple")
	f.fails(err, "not your present password")
	second := must(f.ChangePassword(f.ctx, id, pat, password, "battery staple"))
	f.fails(signIn(password), "nobody in this league")
	if f.Who(f.ctx, id, first).ID != "" || f.Who(f.ctx, id, token).ID != "" || f.Who(f.ctx, id, second) != pat {
		t.Error("a new password should end every other sign-in")
	}

	third := must(f.Accept(f.ctx, id, Acceptance{Code: f.invite(id, office.Host, Post{Person: pat.ID}), Password: password}))
	f.check(signIn(password))
	f.check(f.SignOutOfLeague(f.ctx, id, third))
	if f.Who(f.ctx, id, second).ID != "" || f.Who(f.ctx, id, third).ID != "" {
		t.Error("a reset and a sign-out should each end a session")
	}
	if hash := must(f.store.Accounts(f.ctx, id))[0].Password; !strings.HasPrefix(hash, "$argon2id$v=19$m=19456,t=2,") {
		t.Errorf("the password is kept as %s", hash)
	}
}
