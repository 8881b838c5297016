package clubhouse

import (
	"fmt"
	"net/http"
	"time"
)

// heartbeat is well inside the minute after which proxies drop a quiet connection.
const heartbeat = 20 * time.Second

var _ = newFeed("/changes", anyone, streamChanges)

// revision differs whenever a live part of a page may.
func (v *visit) revision() string {
	return fmt.Sprint(len(v.League.Ledger), "-", v.app.Playing(v.ID).Running, "-", v.app.ForecastProgress(v.ID))
}

// streamChanges sends the revision at the start, so that a page that was cut off catches up, and after every change.
func streamChanges(c *call) error {
	changes, err := c.app.ListenToLeague(c.ctx(), c.leagueID)
	if err != nil {
		return err
	}
	c.w.Header().Set("Content-Type", "text/event-stream")
	c.w.Header().Set("X-Accel-Buffering", "no")
	stream := http.NewResponseController(c.w)
	pulse := time.NewTicker(heartbeat)
	defer pulse.Stop()
	for open := true; open; {
		var revision string
		err := c.turn(func(v *visit) error {
			revision = v.revision()
			return nil
		})
		if err != nil {
			break
		}
		_ = stream.SetWriteDeadline(time.Now().Add(heartbeat)) // not every writer has deadlines
		if _, err := fmt.Fprintf(c.w, "retry: 1000\ndata: %s\n\n", revision); err != nil || stream.Flush() != nil {
			break
		}
		select {
		case _, open = <-changes:
		case <-pulse.C:
		}
	}
	return nil
}
