package app

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"groundrules/internal/card"
	"groundrules/internal/office"
	"groundrules/internal/table"
)

// Each folder of testdata/formats has files as one release saved them, and what they held then. Every later release
// must open them whole, so they are never rewritten: a new format gets a new folder.
func inEachFormat(t *testing.T, test func(f *fixture, folder string)) {
	for _, folder := range must(os.ReadDir("testdata/formats")) {
		t.Run(folder.Name(), func(t *testing.T) { test(setUp(t), filepath.Join("testdata/formats", folder.Name())) })
	}
}

func oldDatabase(folder string) io.Reader {
	return must(gzip.NewReader(bytes.NewReader(must(os.ReadFile(filepath.Join(folder, "groundrules.db.gz"))))))
}

func (f *fixture) holds(file, got string) {
	f.t.Helper()
	if want := string(must(os.ReadFile(file))); got != want {
		f.t.Errorf("it holds\n%s\nand %s has\n%s", got, file, want)
	}
}

// recountLeague reads every entry and play, and gives facts that no later release may change.
func (f *fixture) recountLeague(id string) string {
	var text strings.Builder
	f.in(id, func(o *Office) {
		l, y := o.League, o.League.Year()
		fmt.Fprintf(&text, "%s, %d, under %s: %d games, %d trades\n", l.Name, y.Number, l.Charter.Game.Book.Name, len(y.Fixtures), len(l.Trades))
		for _, t := range l.Teams {
			roster := office.IDs(t.Roster)
			slices.Sort(roster)
			fmt.Fprintf(&text, "%s %d-%d, manager %q: %v\n", t.ID, y.Record(t).Wins, y.Record(t).Losses, t.Manager.Name, roster)
		}
		for _, g := range y.Fixtures {
			if g.Result != nil {
				fmt.Fprintf(&text, "game %d, %s at %s: %d events\n", g.ID, g.Teams[0].ID, g.Teams[1].ID, len(must(o.Plays(g)).Events))
			}
		}
	})
	return text.String()
}

func (f *fixture) recountGames() string {
	var lines []string
	for _, info := range must(f.Games(f.ctx, nil)) {
		g := f.see(info.ID)
		state := g.View().State()
		lines = append(lines, fmt.Sprintf("%s %v: %v in inning %d with %d out, after %d steps and %d remarks, dice %s\n",
			info.ID, info.Teams, state.Score, state.Inning, state.Outs, len(g.Steps()), len(g.History()), g.Hash()))
	}
	slices.Sort(lines)
	return strings.Join(lines, "")
}

// The two friends of the old database's series.
var oldFriends = [2]Key{"first", "second"}

func (f *fixture) oldSeries(key Key) *Series {
	return must(f.Series(f.ctx, must(f.SeriesOf(f.ctx, key))[0].ID, key))
}

func (f *fixture) recountSeries() string {
	var text strings.Builder
	for _, key := range oldFriends {
		s := f.oldSeries(key)
		st := must(s.Standing(f.ctx))
		fmt.Fprintf(&text, "%s, under %s, best of %d, cap %d: %d wins after %d games\n",
			s.Friends[s.Me].Team, s.Rulebook, s.BestOf, s.Cap, st.Wins[s.Me], len(st.Games))
		imported, names, err := s.Binders(f.ctx)
		if f.check(err); imported {
			fmt.Fprintf(&text, "%d cards of his own\n", len(must(s.Workshop(f.ctx, OwnCards)).League.Players))
		}
		for _, name := range names {
			team, source, err := s.SavedTeam(f.ctx, name)
			f.check(err)
			fmt.Fprintf(&text, "saved %s: %d cards from %q\n", name, len(team.Cards), source)
		}
	}
	return text.String()
}

func TestAnOldDatabaseOpensWholeAndPlayGoesOn(t *testing.T) {
	inEachFormat(t, func(f *fixture, folder string) {
		f.check(f.Close())
		f.check(os.WriteFile(f.path, must(io.ReadAll(oldDatabase(folder))), 0o600))
		f.App = f.open()
		id := must(f.Leagues(f.ctx))[0].ID
		f.holds(filepath.Join(folder, "league.txt"), f.recountLeague(id))
		f.holds(filepath.Join(folder, "games.txt"), f.recountGames())
		f.holds(filepath.Join(folder, "series.txt"), f.recountSeries())
		books, sets := must(f.Rulebooks(f.ctx)), must(f.CardSets(f.ctx))
		if book, set := books[len(books)-1], sets[len(sets)-1]; book.Shipped || book.Broken || set.Shipped || len(must(f.Cards(f.ctx, set.Ref)).Cards) != set.Cards {
			f.t.Errorf("its own rulebook is %+v, and its own cards %+v", book, set)
		}

		manager := f.Who(f.ctx, id, must(f.SignInToLeague(f.ctx, id, "Manager", password)))
		var seat Started
		f.in(id, func(o *Office) { seat = must(o.TakeSeat(o.League.TeamsOf(manager)[0].Live(), manager)) })
		played := must(f.Summary(f.ctx, id)).Played
		f.check(f.Act(f.ctx, seat.ID, seat.Token, table.Action{Do: table.HandOver, Span: table.RestOfGame, Number: f.see(seat.ID).Number()}))
		f.check(f.Act(f.ctx, seat.ID, seat.Token, table.Action{Do: table.Finish, Number: f.see(seat.ID).Number()}))
		f.check(errorOf(f.see(seat.ID).Receipt().Verify()))
		f.check(f.PlayLeague(f.ctx, id, f.order(id, "2 games")))
		if now := must(f.Summary(f.ctx, id)).Played; now != played+3 {
			f.t.Errorf("three more games took the league from %d to %d", played, now)
		}

		first := must(f.oldSeries(oldFriends[0]).SitDown(f.ctx, 0))
		next := must(f.oldSeries(oldFriends[1]).SitDown(f.ctx, 1))
		if !f.see(first.ID).Over() || f.see(next.ID).Over() {
			f.t.Error("the series should go on with its second game")
		}
	})
}

func TestAnOldBackupAndAnOldExportOpenWhole(t *testing.T) {
	inEachFormat(t, func(f *fixture, folder string) {
		must(f.RestoreFrom(f.ctx, oldDatabase(folder)))
		f.holds(filepath.Join(folder, "games.txt"), f.recountGames())
		id := must(f.ImportLeague(f.ctx, bytes.NewReader(must(os.ReadFile(filepath.Join(folder, "export.league"))))))
		f.holds(filepath.Join(folder, "league.txt"), f.recountLeague(id))
	})
}

func TestAnOldRuleFileStillPassesItsExamples(t *testing.T) {
	inEachFormat(t, func(f *fixture, folder string) {
		text := string(must(os.ReadFile(filepath.Join(folder, "rules.yaml"))))
		saved := must(f.SaveRulebook(f.ctx, "", text))
		if len(saved.Errors) > 0 || len(saved.Clauses) != strings.Count(text, "\n  - id: ") {
			f.t.Fatalf("it has %d clauses, and the mistakes %v", len(saved.Clauses), saved.Errors)
		}
		for _, tested := range saved.Clauses {
			for _, verdict := range tested.Verdicts {
				if verdict.Failure != nil {
					f.t.Errorf("%s: %+v", tested.Clause.ID, verdict)
				}
			}
		}
	})
}

func TestAnOldCardSetLosesNoLine(t *testing.T) {
	inEachFormat(t, func(f *fixture, folder string) {
		for _, name := range must(filepath.Glob(filepath.Join(folder, "*.cards"))) {
			text := string(must(os.ReadFile(name)))
			rest := strings.Split(string(must(freezeCards(must(card.Read(strings.NewReader(text), name)))).Body), "\n")
			for _, line := range strings.Split(text, "\n")[1:] { // the first has the version
				at := slices.Index(rest, line)
				if at < 0 {
					f.t.Fatalf("%s lost %q", name, line)
				}
				rest = rest[at+1:]
			}
		}
	})
}

func TestThereIsAnOldCardSetOfEveryFormat(t *testing.T) {
	var headings []string
	for _, name := range must(filepath.Glob("testdata/formats/*/*.cards")) {
		heading, _, _ := strings.Cut(string(must(os.ReadFile(name))), "\n")
		headings = append(headings, heading)
	}
	for version := 1; version <= LatestFormats().CardSet; version++ {
		if !slices.Contains(headings, fmt.Sprint("groundrules cards ", version)) {
			t.Errorf("no set is kept in format %d", version)
		}
	}
}

// The old league has few kinds of act, and one entry with an unknown key keeps a whole league from opening.
// So acts.txt has every kind on a line, with all the keys that it could be stored with.
func TestEveryOldKindOfActIsStillReadWithAllItsKeys(t *testing.T) {
	for _, name := range must(filepath.Glob("testdata/formats/*/acts.txt")) {
		for line := range bytes.Lines(must(os.ReadFile(name))) {
			if err := json.Unmarshal(line, new(office.Entry)); err != nil {
				t.Errorf("%s: %v", name, err)
			}
		}
	}
}
