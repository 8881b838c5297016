package audit

import (
	"cmp"
	"os"
	"path/filepath"
	"strconv"
	"testing"
	"time"

	"groundrules/internal/app"
	"groundrules/internal/card"
	"groundrules/internal/dice"
	"groundrules/internal/gm"
	"groundrules/internal/office"
)

// year is what was stored of one year, as plain facts.
type year struct {
	games   int
	outings map[string][]*outing // by team, in the order of their days
	cards   map[string]*card.Card
	// By team: its players on opening day, its picks before that, and the squad that it fixed for the playoffs.
	held    map[string][]string
	picks   map[string][]pick
	playoff map[string][]string
	cut     []string
	// overruled has the clauses that were set aside, in the open.
	overruled map[string]bool
	// troubles are the games that were flagged, forfeited or waived, and the acts that were overruled.
	troubles []string
	champion string
}

type pick struct{ draft, player string }

type flag struct{ player, clause string }

// outing is one team's half of a game.
type outing struct {
	name              string
	date              time.Time
	number, day       int // on the team's own count
	home              bool
	regular, playoffs bool
	series, bestOf    int
	roster            []string
	works             map[string]*work
	// What the office says of it, which is what is under audit.
	flags     map[flag]bool
	forfeited bool
	waived    bool
}

func must[T any](value T, err error) func(testing.TB) T {
	return func(t testing.TB) T {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
		return value
	}
}

func open(t testing.TB, database string) *app.App {
	a := must(app.Open(t.Context(), database, func() time.Time { return time.Date(2027, 2, 1, 12, 0, 0, 0, time.UTC) }))(t)
	t.Cleanup(func() { _ = a.Close() })
	return a
}

func inLeague(t testing.TB, a *app.App, id string, use func(*app.Office)) {
	t.Helper()
	must(0, a.InLeague(t.Context(), id, func(o *app.Office) error { use(o); return nil }))(t)
}

func playTo(t testing.TB, a *app.App, id, point string, d dice.Source) {
	t.Helper()
	order := app.Autoplay{By: office.Host, Dice: d}
	inLeague(t, a, id, func(o *app.Office) { order.Reached = must(gm.Until(o.League, point))(t) })
	must(0, a.PlayLeague(t.Context(), id, order))(t)
}

// play has the computer run a league, and reads its years back from the disk with another program's eyes.
func play(t *testing.T, rulebook string, teams, years int) []*year {
	database := filepath.Join(t.TempDir(), "league.db")
	seed := must(strconv.ParseUint(cmp.Or(os.Getenv("GROUNDRULES_AUDIT_SEED"), "1"), 10, 64))(t)
	a, d := open(t, database), dice.NewSeeded(seed, 0)
	id := must(a.CreateLeague(t.Context(), app.NewLeague{Name: "Audited", Rules: rulebook, Size: teams, RealRosters: true}))(t)
	archive := make([]*year, years)
	for i := range archive {
		archive[i] = &year{
			outings: map[string][]*outing{}, cards: map[string]*card.Card{}, overruled: map[string]bool{},
			held: map[string][]string{}, picks: map[string][]pick{}, playoff: map[string][]string{},
		}
		playTo(t, a, id, "season", d)
		inLeague(t, a, id, func(o *app.Office) { archive[i].readRosters(o.League) })
		playTo(t, a, id, "winter", d)
	}
	inLeague(t, open(t, database), id, func(o *app.Office) {
		for i, y := range o.League.Years {
			waived := archive[i].readLedger(o.League, y)
			for _, f := range y.Fixtures {
				archive[i].readGame(t, f, must(o.Plays(f))(t), waived[f.ID])
			}
		}
	})
	return archive
}

func (y *year) readRosters(l *office.League) {
	for _, p := range l.Players {
		if y.cards[string(p.ID)] = p.Card; p.Team != nil {
			y.held[string(p.Team.ID)] = append(y.held[string(p.Team.ID)], string(p.ID))
		}
	}
}

func (y *year) readLedger(l *office.League, of *office.Year) (waived map[office.FixtureID]bool) {
	waived = map[office.FixtureID]bool{}
	if of.Champion != nil {
		y.champion = of.Champion.Name
	}
	for _, e := range l.Ledger {
		if e.Year != of.Number {
			continue
		}
		for _, b := range e.Overruled {
			y.overruled[b.Clause], y.troubles = true, append(y.troubles, "overruled: "+b.String())
		}
		switch act := e.Act.(type) {
		case *office.MakePick:
			y.picks[string(act.Team)] = append(y.picks[string(act.Team)], pick{act.Pick.Draft, string(act.Player)})
		case *office.DeclareCuts:
			y.cut = append(y.cut, names(act.Cut)...)
		case *office.NameSquad:
			if act.Squad == "playoffs" {
				y.playoff[string(act.Team)] = names(act.Players)
			}
		case *office.Waive:
			waived[act.Fixture], y.troubles = true, append(y.troubles, "waived: "+e.Why)
		}
	}
	return waived
}

func names(ids []office.PlayerID) (all []string) {
	for _, id := range ids {
		all = append(all, string(id))
	}
	return all
}

// readGame also holds the box score to the plays.
func (y *year) readGame(t *testing.T, f *office.Fixture, plays *office.Plays, waived bool) {
	rosters := [2][]string{names(plays.Rosters[0]), names(plays.Rosters[1])}
	if flags := f.Flags(); len(flags) > 0 {
		y.troubles = append(y.troubles, f.String()+": "+flags[0].String())
	}
	works, runs := recount(rosters, plays.Events)
	if f.Stage == office.Regular {
		y.games++
	}
	for side, team := range f.Teams {
		o := &outing{
			name: f.String(), number: len(y.outings[string(team.ID)]), date: f.Date, day: f.Days[side], home: side == 1, regular: f.Stage == office.Regular, playoffs: f.Stage == office.Playoff,
			series: f.Series.ID, bestOf: f.Series.BestOf, roster: rosters[side], works: works[side],
			flags: map[flag]bool{}, forfeited: f.Forfeiter() == team, waived: waived,
		}
		for _, raised := range f.Flags() {
			o.flags[flag{string(raised.Player), raised.Clause}] = true
		}
		y.outings[string(team.ID)] = append(y.outings[string(team.ID)], o)
		sheet := f.Result.Sheets[side]
		if sheet.Runs != runs[side] || len(sheet.Lines) != len(o.works) {
			t.Fatalf("%s: the plays have %d runs and %d players, and the box score %d and %d", f, runs[side], len(o.works), sheet.Runs, len(sheet.Lines))
		}
		for _, line := range sheet.Lines {
			if w := o.works[string(line.Player)]; w.atBats != int(line.Batting.AB) || w.outs != int(line.Pitching.Outs) {
				t.Errorf("%s: the plays give %s %d at-bats and %d outs, and the box score %d and %d", f, line.Player, w.atBats, w.outs, line.Batting.AB, line.Pitching.Outs)
			}
		}
	}
}
