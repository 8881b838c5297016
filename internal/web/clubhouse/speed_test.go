//go:build unix

package clubhouse_test

import (
	"cmp"
	"fmt"
	"io"
	"net/http"
	"net/http/cookiejar"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"groundrules/internal/app"
	"groundrules/internal/dice"
	"groundrules/internal/gm"
	"groundrules/internal/office"
	"groundrules/internal/report"
	"groundrules/internal/web"
	"groundrules/internal/web/clubhouse"
)

func BenchmarkStoredSeason(b *testing.B) {
	for _, rulebook := range []string{"super-advanced", "d20", "rubl"} {
		b.Run(rulebook, func(b *testing.B) {
			measure(b, func() {
				a := must(app.Open(b.Context(), filepath.Join(b.TempDir(), "season.db"), time.Now))
				autoplay(b, a, thirtyTeams(b, a, rulebook), "winter")
				must(0, a.Close())
			})
		})
	}
}

func BenchmarkDemoLeague(b *testing.B) {
	measure(b, func() {
		a := must(app.Open(b.Context(), filepath.Join(b.TempDir(), "demo.db"), time.Now))
		must(a.CreateDemo(b.Context()))
		must(0, a.Close())
	})
}

// BenchmarkTenSeasons asks for every page as the host, who sees the most, half way through an eleventh season.
// GROUNDRULES_TEN_SEASONS may name a database in which to keep the league between runs.
func BenchmarkTenSeasons(b *testing.B) {
	database := cmp.Or(os.Getenv("GROUNDRULES_TEN_SEASONS"), filepath.Join(b.TempDir(), "ten.db"))
	a := must(app.Open(b.Context(), database, time.Now))
	defer func() { must(0, a.Close()) }()
	if len(must(a.Leagues(b.Context()))) == 0 {
		id := thirtyTeams(b, a, "rubl")
		autoplay(b, a, id, "10 years", "halfway")
		must(a.Enter(b.Context(), id, office.Entry{By: office.Host, Act: &office.Appoint{Team: "ALD", Manager: office.Host}}))
	}
	id := must(a.Leagues(b.Context()))[0].ID
	b.Run("open", func(b *testing.B) {
		measure(b, func() {
			fresh := must(app.Open(b.Context(), database, time.Now))
			must(0, fresh.InLeague(b.Context(), id, func(*app.Office) error { return nil }))
			must(0, fresh.Close())
		})
	})
	server := must(web.Start(b.Context(), a, "127.0.0.1:0"))
	defer server.Close()
	host := &http.Client{Jar: must(cookiejar.New(nil))}
	fetch(b, host, must(server.SignInURL(b.Context())))
	for _, path := range everyPage(b, a, id) {
		b.Run("page"+path, func(b *testing.B) {
			var slowest time.Duration
			measure(b, func() {
				began := time.Now()
				fetch(b, host, server.URL()+"/leagues/"+id+strings.TrimSuffix(path, "/"))
				slowest = max(slowest, time.Since(began))
			})
			b.ReportMetric(slowest.Seconds()*1000, "slowest-ms")
		})
	}
}

func thirtyTeams(b *testing.B, a *app.App, rulebook string) string {
	return must(a.CreateLeague(b.Context(), app.NewLeague{Name: "Thirty", Rules: rulebook, Size: 30, RealRosters: true}))
}

func autoplay(b *testing.B, a *app.App, id string, points ...string) {
	order := app.Autoplay{By: office.Host, Dice: dice.NewSeeded(1, 0)}
	for _, point := range points {
		must(0, a.InLeague(b.Context(), id, func(o *app.Office) (err error) {
			order.Reached, err = gm.Until(o.League, point)
			return err
		}))
		must(0, a.PlayLeague(b.Context(), id, order))
	}
}

// everyPage fills in the pages' paths. Each report is a page, for the whole league or for the least that it needs.
func everyPage(b *testing.B, a *app.App, id string) (paths []string) {
	must(0, a.InLeague(b.Context(), id, func(o *app.Office) error {
		team, year := o.League.Teams[0], o.League.Year()
		veteran := team.Roster[0].ID
		fill := strings.NewReplacer("{team}", string(team.ID), "{player}", string(veteran), "{code}", must(o.Invite(office.Host, app.Post{Commissioner: true})),
			"{game}/sheet", fmt.Sprint(year.Next().ID, "/sheet"), "{game}", fmt.Sprint(year.Fixtures[0].ID))
		for _, path := range clubhouse.Pages() {
			if !strings.Contains(path, "{report}") && path != "/lab/{id}" {
				paths = append(paths, fill.Replace(path))
			}
		}
		for _, r := range report.All() {
			path := "/reports/" + r.Name
			if _, err := r.Run(report.Query{League: o.League, Now: o.Now, Year: year}); err != nil {
				path += fill.Replace("?team={team}&player={player}")
			}
			paths = append(paths, path)
		}
		paths = append(paths, fmt.Sprint("/games/", year.Next().ID))
		for _, path := range []string{"/standings", "/schedule", "/playoffs", "/draft", "/reports/batting"} {
			paths = append(paths, fmt.Sprint(path, "?year=", year.Number-1))
		}
		return nil
	}))
	return paths
}

func fetch(b *testing.B, visitor *http.Client, address string) {
	response := must(visitor.Get(address))
	must(io.Copy(io.Discard, response.Body))
	if must(0, response.Body.Close()); response.StatusCode != http.StatusOK {
		b.Fatalf("%s has status %d", address, response.StatusCode)
	}
}

// measure also reports the whole process's CPU time, which other work on the machine disturbs less than the clock.
func measure(b *testing.B, work func()) {
	began := cpuTime()
	for b.Loop() {
		work()
	}
	b.ReportMetric((cpuTime()-began).Seconds()*1000/float64(b.N), "CPU-ms/op")
}

func cpuTime() time.Duration {
	var usage syscall.Rusage
	must(0, syscall.Getrusage(syscall.RUSAGE_SELF, &usage))
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}
