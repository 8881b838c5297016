package tabletop

import (
	"bytes"
	"fmt"
	"net/http"
	"time"
)

// heartbeat is well inside the minute after which proxies drop a quiet connection.
const heartbeat = 20 * time.Second

// lineBreaks would end an event early. In HTML a space does as well.
func lineBreaks(r rune) rune {
	if r == '\n' || r == '\r' {
		return ' '
	}
	return r
}

// events pushes the board: once at the start, so that a listener who was cut off catches up, and after every change.
func (s server) events(w http.ResponseWriter, r *http.Request) error {
	changes, err := s.app.Listen(r.Context(), r.PathValue("id"))
	if err != nil {
		return err
	}
	w.Header().Set("Content-Type", "text/event-stream")
	w.Header().Set("X-Accel-Buffering", "no")
	stream := http.NewResponseController(w)
	emit := func(format string, args ...any) bool {
		_ = stream.SetWriteDeadline(time.Now().Add(heartbeat)) // not every writer has deadlines
		_, err := fmt.Fprintf(w, format, args...)
		return err == nil && stream.Flush() == nil
	}
	push := func() bool {
		html, err := s.draw(r, (*scene).board)
		return err == nil && emit("retry: 1000\nevent: board\ndata: %s\n\n", bytes.Map(lineBreaks, html))
	}
	pulse := time.NewTicker(heartbeat)
	defer pulse.Stop()
	for listening := push(); listening; {
		select {
		case _, open := <-changes:
			listening = open && push()
		case <-pulse.C:
			listening = emit(": still here\n\n")
		}
	}
	return nil
}
