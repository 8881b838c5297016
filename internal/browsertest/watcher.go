package browsertest

import (
	"fmt"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/chromedp/cdproto/log"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/runtime"
)

// watcher collects what no page should ever do.
type watcher struct {
	origins []string

	mu     sync.Mutex
	faults []string
}

func (w *watcher) see(event any) {
	switch e := event.(type) {
	case *runtime.EventExceptionThrown:
		w.note("threw %v", e.ExceptionDetails.Exception.Description)
	case *runtime.EventConsoleAPICalled:
		if e.Type == "error" && !droppedStream(e) {
			w.note("logged the error %s%s", e.Args[0].Value, e.Args[0].Description)
		}
	case *log.EventEntryAdded:
		// The network's errors include refusals and a server that is restarting, which pages are meant to meet.
		if e.Entry.Level == "error" && e.Entry.Source != "network" {
			w.note("was told by the browser: %s", e.Entry.Text)
		}
	case *network.EventRequestWillBeSent:
		address := e.Request.URL
		ours := slices.ContainsFunc(w.origins, func(origin string) bool { return strings.HasPrefix(address, origin+"/") })
		if !ours && !strings.HasPrefix(address, "data:") {
			w.note("asked another origin for %s", address)
		}
	case *network.EventResponseReceived:
		if status, address := e.Response.Status, e.Response.URL; status >= 500 || (status >= 400 && strings.Contains(address, "/static/")) {
			w.note("got status %d from %s", status, address)
		}
	}
}

// droppedStream reports whether this is htmx logging the bare event of a live stream that broke, before it connects again.
func droppedStream(e *runtime.EventConsoleAPICalled) bool {
	return len(e.Args) == 1 && (e.Args[0].ClassName == "Event" || string(e.Args[0].Value) == `"[object Event]"`)
}

func (w *watcher) note(format string, args ...any) {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.faults = append(w.faults, fmt.Sprintf(format, args...))
}

func (w *watcher) report(t testing.TB) {
	w.mu.Lock()
	defer w.mu.Unlock()
	for _, fault := range w.faults {
		t.Error("the page " + fault)
	}
}
