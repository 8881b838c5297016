package web

import (
	"fmt"
	"io"
	"net"
	"net/http"
	"net/netip"
	"slices"
	"strings"
	"testing"
	"time"

	"groundrules/internal/web/ui"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func TestASlowRequestIsDroppedWhileAnOlderStreamLivesOn(t *testing.T) {
	dropped := make(chan struct{})
	d := openDoor(must(net.Listen("tcp", "127.0.0.1:0")), http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		_ = http.NewResponseController(w).Flush()
		<-dropped
		fmt.Fprint(w, "cut: ", r.Context().Err())
	}), 500*time.Millisecond)
	defer d.shut()
	stream := must(http.Get(originOf(d.address)))
	defer func() { _ = stream.Body.Close() }()

	slow := must(net.Dial("tcp", d.address.String()))
	defer func() { _ = slow.Close() }()
	fmt.Fprint(slow, "GET / HTTP/1.1\r\nHost: half of a request\r\n")
	_, _ = io.ReadAll(slow) // until the server hangs up
	close(dropped)
	if got := string(must(io.ReadAll(stream.Body))); got != "cut: <nil>" {
		t.Errorf("the stream ended with %q", got)
	}
}

func TestOnlyTheHostsUploadHasLongerToArrive(t *testing.T) {
	const short = 500 * time.Millisecond
	for _, host := range []bool{true, false} {
		read := make(chan error, 1)
		pages := logRequests(limitBody(http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) {
			_, err := io.ReadAll(r.Body)
			read <- err
		})))
		d := openDoor(must(net.Listen("tcp", "127.0.0.1:0")), http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			pages.ServeHTTP(w, r.WithContext(ui.WithVisit(r.Context(), ui.Visit{Host: host})))
		}), short)
		slow := must(net.Dial("tcp", d.address.String()))
		fmt.Fprint(slow, "POST / HTTP/1.1\r\nHost: a\r\nContent-Type: multipart/form-data\r\nContent-Length: 1\r\n\r\n")
		if host { // a guest's never comes
			time.Sleep(short + 100*time.Millisecond)
			fmt.Fprint(slow, "x")
		}
		if err := <-read; (err == nil) != host {
			t.Errorf("with host %v, reading gave %v", host, err)
		}
		must(0, slow.Close())
		d.shut()
	}
}

func TestHeadersPastTheLimitAreRefused(t *testing.T) {
	d := openDoor(must(net.Listen("tcp", "127.0.0.1:0")), http.NotFoundHandler(), patience)
	defer d.shut()
	for size, want := range map[int]int{headerSize / 2: http.StatusNotFound, headerSize + 8<<10: http.StatusRequestHeaderFieldsTooLarge} {
		answer := must(http.Get(originOf(d.address) + "/" + strings.Repeat("x", size)))
		if must(0, answer.Body.Close()); answer.StatusCode != want {
			t.Errorf("%d bytes gave %s", size, answer.Status)
		}
	}
}

func TestShuttingADoorEndsItsStreamsAndLetsAnActionFinish(t *testing.T) {
	finish := make(chan struct{})
	d := openDoor(must(net.Listen("tcp", "127.0.0.1:0")), http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		_ = http.NewResponseController(w).Flush()
		select {
		case <-r.Context().Done():
			fmt.Fprint(w, "ended")
		case <-finish:
			fmt.Fprint(w, "finished")
		}
	}), patience)
	stream, action := must(http.Get(originOf(d.address))), must(http.PostForm(originOf(d.address), nil))
	d.shut()
	got := string(must(io.ReadAll(stream.Body)))
	close(finish)
	got += " " + string(must(io.ReadAll(action.Body)))
	d.wait()
	if got != "ended finished" {
		t.Errorf("the stream and the action %s", got)
	}
}

func TestOnlyPrivateAddressesAreAHomeNetworksAndARoutersComeFirst(t *testing.T) {
	var all []net.Addr
	for _, text := range []string{"127.0.0.1", "172.17.0.1", "203.0.113.9", "fe80::1", "fd00::1", "10.0.0.7", "169.254.3.3", "192.168.1.20"} {
		all = append(all, &net.IPNet{IP: net.ParseIP(text), Mask: net.CIDRMask(120, 128)})
	}
	want := []netip.Addr{netip.MustParseAddr("192.168.1.20"), netip.MustParseAddr("10.0.0.7"), netip.MustParseAddr("172.17.0.1")}
	if got := private(all); !slices.Equal(got, want) {
		t.Errorf("got %v", got)
	}
}

func TestAServerStartedBeyondLoopbackHasNoSwitchAndKnowsItsAddresses(t *testing.T) {
	house := func() ([]netip.Addr, error) { return []netip.Addr{netip.MustParseAddr("192.168.1.20")}, nil }
	for main, want := range map[string]string{"0.0.0.0:80": "http://192.168.1.20:80", "10.0.0.7:81": "http://10.0.0.7:81"} {
		if h := newHomeNetwork(netip.MustParseAddrPort(main), house); !h.always() || !slices.Equal(h.origins(), []string{want}) {
			t.Errorf("at %s it shows %v", main, h.origins())
		}
	}
}
