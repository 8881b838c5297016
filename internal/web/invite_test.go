package web_test

import (
	"net"
	"net/http"
	"net/netip"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"groundrules/internal/app"
	"groundrules/internal/browsertest"
	"groundrules/internal/web"
)

// hostAtHome serves an app on a machine with these addresses on its home network.
func hostAtHome(t *testing.T, a *app.App, addresses ...netip.Addr) (*web.Server, visitor) {
	server := must(web.StartAtHome(t.Context(), a, "127.0.0.1:0", func() ([]netip.Addr, error) { return addresses, nil }))
	v := stranger(t, server.URL())
	v.post("/sign-in", "code", must(server.SignInURL(t.Context())))
	return server, v
}

func openApp(t *testing.T) *app.App {
	a := must(app.Open(t.Context(), filepath.Join(t.TempDir(), "test.db"), time.Now))
	t.Cleanup(func() { must(0, a.Close()) })
	return a
}

func TestTheHomeNetworkIsTurnedOnAndOffAndRemembered(t *testing.T) {
	house := netip.MustParseAddr("127.0.0.2")
	probe, err := net.Listen("tcp", "127.0.0.2:0")
	if err != nil {
		t.Skip("this test needs a second loopback address:", err)
	}
	must(0, probe.Close())
	a := openApp(t)
	server, v := hostAtHome(t, a, house)
	v.get("/invite").is(http.StatusOK, "Turn on").lacks("127.0.0.2")
	shared := strings.Replace(server.URL(), "127.0.0.1", "127.0.0.2", 1)
	v.post("/invite", "share", "on").is(http.StatusOK, "Turn off", "QR code for "+shared)
	v.post("/new", "seats", "online").is(http.StatusOK, shared+"/games/")
	stranger(t, shared).get("/").is(http.StatusOK, "Play ball")
	stranger(t, shared).get("/invite").is(http.StatusForbidden)
	server.Close()

	server, v = hostAtHome(t, a, house)
	shared = server.HomeNetworkURLs()[0]
	stranger(t, shared).get("/healthz").is(http.StatusOK, "ok")
	v.post("/invite", "share", "off").is(http.StatusOK, "Turn on")
	if _, err := stranger(t, shared).client.Get(shared); err == nil {
		t.Error("the home network can still get in")
	}
	server.Close()

	server, _ = hostAtHome(t, a, house)
	defer server.Close()
	if got := server.HomeNetworkURLs(); len(got) > 0 {
		t.Errorf("it came back at %v", got)
	}
}

func TestAMachineWithNoHomeNetworkSaysSoAndStaysUnshared(t *testing.T) {
	a := openApp(t)
	server, v := hostAtHome(t, a)
	defer server.Close()
	v.post("/invite", "share", "on").is(http.StatusUnprocessableEntity, "not on a home network", "Turn on")
	if got := must(a.Setting(t.Context(), "home_network")); got != "" {
		t.Errorf("the setting is %q", got)
	}
}

func TestTheHostMakesACodeToSignInSomewhereElse(t *testing.T) {
	site := browsertest.Start(t)
	code := regexp.MustCompile(`id="sign-in-code">(\w+)`).FindStringSubmatch(host(t, site).post("/invite/sign-in").text)[1]
	behindProxy(t, site).post("/sign-in", "code", code).is(http.StatusOK, "Sign out as host")
}
