//go:build unix

package sim

import (
	"syscall"
	"testing"
	"time"
)

var benchmarked = []string{"super-advanced", "advanced", "d20", "rubl", "cbml", "japes"}

// BenchmarkGame is one worker's time for a game, with its share of the league's bookkeeping.
func BenchmarkGame(b *testing.B) {
	for _, ref := range benchmarked {
		b.Run(ref, func(b *testing.B) {
			w := warmWorker(b, ref)
			b.ReportAllocs()
			for played, games := 0, len(w.run.schedule); b.Loop(); played++ {
				if played%games == 0 {
					w.season.Restart()
				}
				if err := w.play(played/games, w.run.order[played%games]); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}

// BenchmarkAgainstTheFloor takes turns at a season and at the floor's games, so that their ratio holds on a busy machine.
func BenchmarkAgainstTheFloor(b *testing.B) {
	const floorGames = 50_000
	for _, ref := range benchmarked {
		b.Run(ref, func(b *testing.B) {
			w, f := warmWorker(b, ref), newFloor()
			var ours, floors time.Duration
			for b.Loop() {
				start := cpuTime(b)
				if err := w.playSeason(b.Context(), 0); err != nil {
					b.Fatal(err)
				}
				turn := cpuTime(b)
				for range floorGames {
					f.play()
				}
				ours, floors = ours+turn-start, floors+cpuTime(b)-turn
			}
			rate, floorRate := float64(b.N*w.run.total)/ours.Seconds(), float64(b.N*floorGames)/floors.Seconds()
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(rate, "games/CPU-s")
			b.ReportMetric(floorRate, "floor-games/CPU-s")
			b.ReportMetric(floorRate/rate, "times-the-floor")
		})
	}
}

func cpuTime(b *testing.B) time.Duration {
	var usage syscall.Rusage
	if err := syscall.Getrusage(syscall.RUSAGE_SELF, &usage); err != nil {
		b.Fatal(err)
	}
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}
