package web

import (
	"context"
	"net"
	"net/http"
	"net/netip"
	"time"
)

const (
	// patience is how long a request may take to arrive. An answer has no limit, since a live stream never ends.
	patience = 20 * time.Second
	// grace is how long requests have to finish once their door is shut.
	grace      = 2 * time.Second
	headerSize = 64 << 10
)

// door is one listener, being served.
type door struct {
	address    netip.AddrPort
	server     *http.Server
	endStreams context.CancelFunc
	// The listener's address is free once stopped is closed, and the last request is over once emptied is.
	stopped, emptied chan struct{}
}

func openDoor(listener net.Listener, pages http.Handler, patience time.Duration) *door {
	streams, endStreams := context.WithCancel(context.Background())
	d := &door{address: addressOf(listener), endStreams: endStreams, stopped: make(chan struct{}), emptied: make(chan struct{})}
	d.server = &http.Server{
		Handler:     readingUntil(streams, pages),
		ReadTimeout: patience, IdleTimeout: 2 * time.Minute, MaxHeaderBytes: headerSize,
	}
	go func() {
		defer close(d.stopped)
		_ = d.server.Serve(listener) // it tries again after passing errors, and ends when the door is shut
	}()
	return d
}

// readingUntil cancels the requests that only read, live streams among them, and leaves the others to finish.
func readingUntil(end context.Context, next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.Method == http.MethodGet {
			ctx, cancel := context.WithCancel(r.Context())
			defer cancel()
			defer context.AfterFunc(end, cancel)()
			r = r.WithContext(ctx)
		}
		next.ServeHTTP(w, r)
	})
}

// shut lets nobody else in. It doesn't wait for those inside, since one of them may be the caller.
func (d *door) shut() {
	go func() {
		defer close(d.emptied)
		ctx, cancel := context.WithTimeout(context.Background(), grace)
		defer cancel()
		if d.server.Shutdown(ctx) != nil {
			_ = d.server.Close() // its listener is closed already
		}
	}()
	<-d.stopped
	d.endStreams()
}

func (d *door) wait() { <-d.emptied }

func addressOf(listener net.Listener) netip.AddrPort {
	at := listener.Addr().(*net.TCPAddr).AddrPort()
	return netip.AddrPortFrom(at.Addr().Unmap(), at.Port())
}

func originOf(at netip.AddrPort) string { return "http://" + at.String() }
