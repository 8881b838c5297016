package app

import (
	"bytes"
	"os"
	"path/filepath"
	"testing"
	"time"

	"groundrules/internal/office"
	"groundrules/internal/store"
	"groundrules/internal/table"
)

func (f *fixture) backUp() string {
	backup := filepath.Join(f.t.TempDir(), "backup.db")
	f.check(Backup(f.ctx, f.path, backup))
	return backup
}

func TestARunningServerForgetsAllThatARestoreTookAway(t *testing.T) {
	f := setUp(t)
	g, league := f.start(NewGame{}), f.league("League")
	say := func(text string) {
		f.check(f.Act(f.ctx, g.ID, g.Token, table.Action{Do: table.Chat, Text: text}))
		must(f.Enter(f.ctx, league, naming(text)))
	}
	// The two histories are of one length, so that no count can tell them apart.
	fork := f.backUp()
	say("Wanted")
	wanted, ledger := f.backUp(), f.ledger(league)
	must(Restore(f.ctx, f.path, fork, time.Now))
	say("Unwanted")
	book, later := must(f.SaveRulebook(f.ctx, "", "name: Later\nextends: d20\n")).Ref, f.start(NewGame{})
	f.see(later.ID)
	session := must(f.HostToken(f.ctx))
	f.check(f.SetSetting(f.ctx, "colour", "green"))

	must(Restore(f.ctx, f.path, wanted, time.Now))
	if history := f.see(g.ID).History(); len(history) != 1 || history[0].Text != "Wanted" || f.ledger(league) != ledger {
		t.Errorf("the game has %+v, or the league is not as it was", history)
	}
	f.is(errorOf(f.RulebookText(f.ctx, book)), ErrNotFound)
	f.is(f.Look(f.ctx, later.ID, nil), ErrNotFound)
	if !f.IsHost(f.ctx, session) || must(f.Setting(f.ctx, "colour")) != "green" {
		t.Error("the host lost his sign-in or his settings")
	}
	say("Play on")
	f.check(f.chat(g.ID, ""))
}

func TestARestoreStopsTheComputersPlay(t *testing.T) {
	f := setUp(t)
	id := f.league("League")
	backup, order := f.backUp(), f.order(id, "20 years")
	order.Progress = func(LeagueInfo) { must(Restore(f.ctx, f.path, backup, time.Now)) }
	f.refused(f.PlayLeague(f.ctx, id, order), "was restored")
	if played := must(f.Summary(f.ctx, id)).Played; played != 0 {
		t.Errorf("the restored league has played %d games", played)
	}
}

func TestABackupWithALeagueThatWillNotOpenIsRefused(t *testing.T) {
	f := setUp(t)
	id := f.league("League")
	f.check(f.store.Add(f.ctx, store.Addition{
		To: must(f.store.Edition(f.ctx, id)), League: store.League{ID: id}, Records: []store.Record{{Entry: []byte(`{"kind": "lost"}`)}},
	}))
	backup := must(os.Open(f.backUp()))
	defer func() { f.check(backup.Close()) }()
	f.refused(errorOf(f.RestoreFrom(f.ctx, backup)), "the league league cannot be read")
}

func TestABackupAndAnExportedLeagueAreEachSentToTheirOwnPage(t *testing.T) {
	f := setUp(t)
	var exported bytes.Buffer
	f.check(f.ExportLeague(f.ctx, f.league("League"), office.Host, &exported))
	f.refused(errorOf(f.RestoreFrom(f.ctx, &exported)), "import it on the Leagues page")
	f.refused(errorOf(f.ImportLeague(f.ctx, bytes.NewReader(must(os.ReadFile(f.backUp()))))), "restored on the Backups page")
}
