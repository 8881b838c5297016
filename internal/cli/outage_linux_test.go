package cli_test

import (
	"errors"
	"math/rand/v2"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"golang.org/x/sys/unix"

	"groundrules/internal/api"
	"groundrules/internal/app"
	"groundrules/internal/office"
)

// interrupt sets everybody going, and signals the server in the thick of it. It says how many actions were acknowledged.
func (n *night) interrupt(random *rand.Rand, signal syscall.Signal) int {
	const each = 4 // so that the draft lasts
	acknowledged := make(chan struct{}, each*len(n.people))
	var busy sync.WaitGroup
	for _, p := range n.people {
		busy.Go(func() {
			for range each {
				if err := p.act(); err != nil {
					if errors.As(err, new(*api.Problem)) {
						n.t.Errorf("%T was refused: %v", p, err)
					}
					return
				}
				acknowledged <- struct{}{}
			}
		})
	}
	go func() {
		busy.Wait()
		close(acknowledged)
	}()
	count := 1 + random.IntN(cap(acknowledged)-len(n.people))
	for range count {
		<-acknowledged
	}
	time.Sleep(time.Duration(random.IntN(500)) * time.Microsecond)
	must(0, n.server.Process.Signal(signal))
	for range acknowledged {
		count++
	}
	return count
}

func TestAHundredKillsLoseNothingAcknowledgedAndLeaveNothingHalfDone(t *testing.T) {
	n, random := leagueNight(t), rand.New(rand.NewPCG(1, 2))
	acknowledged, unanswered := 0, 0
	for range 100 {
		acknowledged += n.interrupt(random, syscall.SIGKILL)
		if err := n.server.Wait(); err == nil || !strings.Contains(err.Error(), "killed") || t.Failed() {
			t.Fatalf("the server ended with %v", err)
		}
		unanswered += n.resume()
	}
	n.audit()
	t.Logf("%d actions were acknowledged, and %d more were saved as the server died", acknowledged, unanswered)
}

func TestAServerThatIsToldToStopAnswersAllThatItSavedAndLeavesOneFile(t *testing.T) {
	n, random := leagueNight(t), rand.New(rand.NewPCG(3, 4))
	for range 3 {
		n.interrupt(random, syscall.SIGTERM)
		must(0, n.server.Wait())
		if files := must(os.ReadDir(filepath.Dir(n.db))); len(files) != 1 {
			t.Errorf("it left %v", files)
		}
		if unanswered := n.resume(); unanswered > 0 {
			t.Errorf("%d actions were saved and not acknowledged", unanswered)
		}
	}
	n.audit()
}

func TestOnAFullDiskActionsAreRefusedAndPlayGoesOnOnceThereIsRoom(t *testing.T) {
	n := leagueNight(t)
	var usual unix.Rlimit
	must(0, unix.Prlimit(n.server.Process.Pid, unix.RLIMIT_FSIZE, &unix.Rlimit{Cur: 0, Max: unix.RLIM_INFINITY}, &usual))
	for _, p := range n.people {
		problem, _ := errors.AsType[*api.Problem](p.act())
		if problem == nil || problem.Status != http.StatusInsufficientStorage || !strings.Contains(problem.Reason, "disk is full") || p.catchUp() {
			t.Errorf("%T got %v, or what he did was kept", p, problem)
		}
	}

	// A pick's time ran out an hour ago, and that can't be entered. The league can be read, and its clock keeps trying.
	began := time.Now()
	a := must(app.Open(t.Context(), n.db, func() time.Time { return began.Add(-time.Hour) }))
	defer func() { must(0, a.Close()) }()
	n.found(a, app.NewLeague{Name: "Late", Size: 2}, func(o *app.Office) {
		must(o.Enter(office.Entry{By: office.Host, Act: &office.StartDraft{Seconds: new(60)}}))
	})
	must(ask[app.LeagueSummary](n, "/leagues/late", "", nil))
	time.Sleep(1500 * time.Millisecond) // for a tick of the clock

	must(0, unix.Prlimit(n.server.Process.Pid, unix.RLIMIT_FSIZE, &usual, nil))
	for must(a.Leagues(t.Context()))[0].Updated.Before(began) {
		if time.Sleep(20 * time.Millisecond); time.Since(began) > time.Minute {
			t.Fatal("the league's clock has stopped")
		}
	}
	for _, p := range n.people {
		must(0, p.act())
	}
	n.audit()
}
