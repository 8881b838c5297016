//go:build unix

package app

import (
	"crypto/rand"
	"fmt"
	"path/filepath"
	"runtime"
	"syscall"
	"testing"
	"time"

	"groundrules/internal/card"
	"groundrules/internal/cardmaker"
	"groundrules/internal/dice"
	"groundrules/internal/gm"
	"groundrules/internal/office"
)

// BenchmarkGrowth plays a league from its founding draft, and opens it again, at one size and at ten times each part of it.
func BenchmarkGrowth(b *testing.B) {
	for _, size := range []struct{ sets, teams, years int }{{1, 6, 1}, {10, 6, 1}, {10, 60, 1}, {1, 6, 10}} {
		set := multiplied(cardmaker.Invented(card.ThreeD6), size.sets)
		name, folder := fmt.Sprintf("cards=%d,teams=%d,years=%d", len(set.Cards), size.teams, size.years), b.TempDir()
		var database, id string
		b.Run(name+"/play", func(b *testing.B) {
			weigh(b, func() *App {
				database = filepath.Join(folder, rand.Text())
				a := must(Open(b.Context(), database, time.Now))
				id = must(a.CreateLeague(b.Context(), NewLeague{Name: "Growth", Cards: must(a.SaveCards(b.Context(), set)), Size: size.teams}))
				order := Autoplay{By: office.Host, Dice: dice.NewSeeded(1, 0)}
				must(0, a.InLeague(b.Context(), id, func(o *Office) (err error) {
					order.Reached, err = gm.Until(o.League, fmt.Sprint(size.years, " years"))
					return err
				}))
				must(0, a.PlayLeague(b.Context(), id, order))
				return a
			})
		})
		b.Run(name+"/open", func(b *testing.B) {
			weigh(b, func() *App {
				a := must(Open(b.Context(), database, time.Now))
				must(0, a.InLeague(b.Context(), id, func(*Office) error { return nil }))
				return a
			})
		})
	}
}

// multiplied has each of a set's cards and clubs so many times over.
func multiplied(set *card.Set, times int) *card.Set {
	large := *set
	large.Cards, large.Clubs = nil, nil
	for n := range times {
		copies := map[*card.Card]*card.Card{}
		for _, c := range set.Cards {
			copies[c] = new(*c)
			copies[c].ID += fmt.Sprint(n)
			large.Cards = append(large.Cards, copies[c])
		}
		for _, old := range set.Clubs {
			club := *old
			club.ID, club.Name, club.Roster = fmt.Sprint(old.ID, n), fmt.Sprint(old.Name, " ", n), nil
			for _, held := range old.Roster {
				club.Roster = append(club.Roster, card.Copy{Card: copies[held.Card], Share: held.Share})
			}
			large.Clubs = append(large.Clubs, &club)
		}
	}
	return &large
}

// weigh reports the process's CPU time, and the memory that the app holds afterwards.
func weigh(b *testing.B, work func() *App) {
	for b.Loop() {
		held, began := liveHeap(), cpuTime()
		a := work()
		b.ReportMetric((cpuTime() - began).Seconds(), "CPU-s")
		b.ReportMetric((liveHeap()-held)/(1<<20), "held-MB")
		must(0, a.Close())
	}
}

func liveHeap() float64 {
	var memory runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&memory)
	return float64(memory.HeapAlloc)
}

func cpuTime() time.Duration {
	var usage syscall.Rusage
	must(0, syscall.Getrusage(syscall.RUSAGE_SELF, &usage))
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}
