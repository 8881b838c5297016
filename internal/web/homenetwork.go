package web

import (
	"errors"
	"net"
	"net/http"
	"net/netip"
	"slices"
	"sync"
)

const homeNetworkSetting = "home_network"

// homeNetwork lets in the other machines of the house, by a door on each of this machine's private addresses.
type homeNetwork struct {
	main      netip.AddrPort // where the server was told to listen
	addresses func() ([]netip.Addr, error)
	handler   http.Handler

	mu      sync.Mutex
	doors   []*door
	at      []string // the origins that reach the main door
	leaving sync.WaitGroup
}

// always reports whether the server was told to listen beyond loopback, which leaves nothing to turn on or off.
func (h *homeNetwork) always() bool { return !h.main.Addr().IsLoopback() }

// open listens on the addresses that the machine has now.
func (h *homeNetwork) open() error {
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.always() || len(h.doors) > 0 {
		return nil
	}
	addresses, err := h.addresses()
	for _, ip := range addresses {
		var listener net.Listener
		if listener, err = net.Listen("tcp", netip.AddrPortFrom(ip, h.main.Port()).String()); err == nil {
			h.doors = append(h.doors, openDoor(listener, h.handler, patience))
		}
	}
	switch {
	case len(h.doors) > 0:
		return nil
	case err == nil:
		return errors.New("this computer is not on a home network; connect it to your Wi-Fi or router, and try again")
	}
	return err
}

func (h *homeNetwork) close() {
	h.mu.Lock()
	defer h.mu.Unlock()
	for _, d := range h.doors {
		d.shut()
		h.leaving.Go(d.wait)
	}
	h.doors = nil
}

func (h *homeNetwork) wait() { h.leaving.Wait() }

// origins are the addresses by which the house can reach the server, the likeliest first.
func (h *homeNetwork) origins() []string {
	h.mu.Lock()
	defer h.mu.Unlock()
	origins := slices.Clone(h.at)
	for _, d := range h.doors {
		origins = append(origins, originOf(d.address))
	}
	return origins
}

func newHomeNetwork(main netip.AddrPort, addresses func() ([]netip.Addr, error)) *homeNetwork {
	h := &homeNetwork{main: main, addresses: addresses}
	switch {
	case main.Addr().IsUnspecified():
		found, _ := addresses() // they are only for showing
		for _, ip := range found {
			h.at = append(h.at, originOf(netip.AddrPortFrom(ip, main.Port())))
		}
	case h.always():
		h.at = []string{originOf(main)}
	}
	return h
}

func privateAddresses() ([]netip.Addr, error) {
	all, err := net.InterfaceAddrs()
	return private(all), err
}

// private keeps the addresses that the internet can't reach. Home routers hand out 192.168 or 10, while
// 172.16 and its like are mostly virtual machines', so they come last.
func private(all []net.Addr) []netip.Addr {
	var kept []netip.Addr
	for _, address := range all {
		if network, err := netip.ParsePrefix(address.String()); err == nil && network.Addr().Is4() && network.Addr().IsPrivate() {
			kept = append(kept, network.Addr())
		}
	}
	rank := func(ip netip.Addr) int { return slices.Index([]byte{192, 10, 172}, ip.As4()[0]) }
	slices.SortStableFunc(kept, func(a, b netip.Addr) int { return rank(a) - rank(b) })
	return kept
}
