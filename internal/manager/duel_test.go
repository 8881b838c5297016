package manager_test

import (
	"errors"
	"fmt"
	"math"
	"syscall"
	"testing"
	"time"

	"groundrules/internal/baseball"
	"groundrules/internal/card"
	"groundrules/internal/cardmaker"
	"groundrules/internal/dice"
	"groundrules/internal/game"
	"groundrules/internal/league"
	"groundrules/internal/manager"
	"groundrules/internal/systems"
)

// duel has each club in turn play a whole season against its twin, with rest and injuries carried. The first twin plays
// to win, and they take turns at home.
type duel struct {
	games, wins, ties float64
	// calls are each twin's moves.
	calls [2]map[game.MoveKind]float64
	// over is the plate appearances and the outs by which each twin's men went past their real ones, and real all of those.
	over [2][2]float64
	real [2]float64
}

// selectors bring each twin's men in its own style.
type selectors [2]*manager.Manager

func (s selectors) Activate(team *game.Team, size int, into []int) []int {
	if team.ID == "win" {
		return s[0].Activate(team, size, into)
	}
	return s[1].Activate(team, size, into)
}

func playDuel(t testing.TB, r *game.Rules, set *card.Set, games int) *duel {
	var (
		g       game.Game
		day     league.Gameday
		summary league.Summary
	)
	d, m, plan := &duel{calls: [2]map[game.MoveKind]float64{{}, {}}}, manager.New(set), &manager.Plan{ToWin: true}
	pick, dugouts := selectors{m.Playing(manager.ToWin), m}, [2]*manager.Manager{m.Following([2]*manager.Plan{plan}), m.Following([2]*manager.Plan{nil, plan})}
	door, whole := &game.Autopilot{Dice: dice.NewSeeded(1, 1)}, must(league.Schedule(set))
	for club := 0; int(d.games) < games; club = (club + 1) % len(set.Clubs) {
		twins, first := *set, *set.Clubs[club]
		first.ID, twins.Clubs = "win", []*card.Club{&first, set.Clubs[club]}
		var schedule []league.Fixture
		for _, f := range whole {
			if f.Clubs[0] == club || f.Clubs[1] == club {
				f.Clubs = [2]int{len(schedule) % 2, 1 - len(schedule)%2}
				schedule = append(schedule, f)
			}
		}
		season := league.NewSeason(r, &twins, schedule)
		for _, f := range schedule {
			season.Prepare(&day, f, pick)
			side := baseball.Side(f.Clubs[0])
			door.Managers = [2]game.Manager{dugouts[side], dugouts[side]}
			if err := errors.Join(g.Start(&day.Setup, door), g.Play()); err != nil {
				t.Fatal(err)
			}
			summary.Read(&day, &g)
			season.Apply(&summary)
			d.count(&g, side)
		}
		d.countUsage(season)
	}
	return d
}

func (d *duel) count(g *game.Game, toWin baseball.Side) {
	d.games++
	if lead := g.Lead(toWin); lead > 0 {
		d.wins++
	} else if lead == 0 {
		d.ties++
	}
	for _, e := range g.Events() {
		if e.Kind == baseball.Called {
			d.calls[e.Player.Side()^toWin][game.MoveKind(e.Subject)]++
		}
	}
}

func (d *duel) countUsage(season *league.Season) {
	for twin := range d.over {
		for _, e := range season.Team(twin, 0).Roster {
			for i, pair := range [...][2]int{{e.Season.PlateAppearances, e.Share.PA}, {e.Season.OutsRecorded, e.Share.Outs}} {
				d.over[twin][i] += float64(max(pair[0]-pair[1], 0))
				d.real[i] += float64(pair[1]) / 2
			}
		}
	}
}

func (d *duel) share() float64 { return (d.wins + d.ties/2) / d.games }

func TestPlayingToWinWinsWithTheSameMen(t *testing.T) {
	for _, name := range []string{"super-advanced", "cbml", "japes"} {
		r := shipped(name)
		d := playDuel(t, r, cardmaker.Invented(r.Book.System), 2400)
		if t.Logf("%s: %.1f%%", name, 100*d.share()); d.share() < 0.52 {
			t.Errorf("under %s it won %.1f%%", name, 100*d.share())
		}
		for i, what := range []string{"plate appearances", "outs"} {
			if over := d.over[0][i] / d.real[i]; over > 0.1 {
				t.Errorf("under %s its men went past their real %s by %.0f%%", name, what, 100*over)
			}
		}
	}
}

func cpuTime() time.Duration {
	var used syscall.Rusage
	if err := syscall.Getrusage(syscall.RUSAGE_SELF, &used); err != nil {
		panic(err)
	}
	return time.Duration(used.Utime.Nano() + used.Stime.Nano())
}

// BenchmarkDuel plays a game for each op.
func BenchmarkDuel(b *testing.B) {
	for _, name := range systems.Library.Names() {
		r := shipped(name)
		set := cardmaker.Invented(r.Book.System)
		b.Run(name, func(b *testing.B) {
			d := playDuel(b, r, set, b.N)
			b.ReportMetric(100*d.share(), "%won")
			b.ReportMetric(100*1.96*math.Sqrt(0.25/d.games), "±")
			if b.N > 1 {
				b.Logf("past real playing time: batters %.1f%% (true to the season, %.1f%%), pitchers %.1f%% (%.1f%%)",
					100*d.over[0][0]/d.real[0], 100*d.over[1][0]/d.real[0], 100*d.over[0][1]/d.real[1], 100*d.over[1][1]/d.real[1])
				b.Log("moves a game: " + d.moves())
			}
		})
	}
}

func (d *duel) moves() (text string) {
	for kind := game.Bunt; kind <= game.Call; kind++ {
		if d.calls[0][kind]+d.calls[1][kind] > 0 {
			text += fmt.Sprintf("%s %.2f (%.2f), ", kind, d.calls[0][kind]/d.games, d.calls[1][kind]/d.games)
		}
	}
	return text
}

// BenchmarkStyles plays a season for each op with both sides in one style, and then the other.
func BenchmarkStyles(b *testing.B) {
	for _, name := range systems.Library.Names() {
		r := shipped(name)
		set := cardmaker.Invented(r.Book.System)
		m, began := manager.New(set), cpuTime()
		b.Run(name, func(b *testing.B) {
			m.Study(r)
			var took [2]time.Duration
			study := cpuTime() - began
			for b.Loop() {
				for i, style := range []manager.Style{manager.RealSeason, manager.ToWin} {
					began := cpuTime()
					playSeason(b, r, set, m.Playing(style), math.MaxInt, func(*game.Game) {})
					took[i] += cpuTime() - began
				}
			}
			b.ReportMetric(took[0].Seconds()/took[1].Seconds(), "of-the-speed")
			b.ReportMetric(study.Seconds(), "study-cpu-s")
		})
	}
}
