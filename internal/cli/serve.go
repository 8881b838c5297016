package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"strings"
	"syscall"
	"time"

	"github.com/cli/browser"

	"groundrules/internal/app"
	"groundrules/internal/web"
)

// usualAddresses are tried in turn. The spares are fixed, so that friends' links still work tomorrow, and the last is any free port.
var usualAddresses = []string{"127.0.0.1:8080", "127.0.0.1:8380", "127.0.0.1:8680", "127.0.0.1:0"}

type serveCmd struct {
	Addr string `placeholder:"127.0.0.1:8080" help:"Where to listen. The default lets in only this machine."`
	database
	NoBrowser bool `help:"Don't open a browser."`
	Service   bool `help:"Open no browser, and print only the log, which has no sign-in link."`
	logs
	downloads
}

func (cmd *serveCmd) Run(c *console) error {
	cmd.logTo(c.err)
	cmd.NoBrowser = cmd.NoBrowser || cmd.Service
	return cmd.locate(func(ctx context.Context) error {
		claim := claimOn(cmd.DB)
		running, err := claim.take(ctx)
		if err != nil {
			return err
		}
		if running != nil {
			return cmd.reopen(ctx, c, running)
		}
		defer claim.release()
		err = cmd.open(ctx, func(ctx context.Context, a *app.App) error { return cmd.serve(ctx, c, a, claim) })
		if errors.Is(err, app.ErrDamaged) {
			return fmt.Errorf("%w\nMove that file, and any beside it that ends in -wal, to another folder. Then open\nGroundrules again, and restore a backup from Backups, at the foot of the page", err)
		}
		return err
	})
}

func (cmd *serveCmd) serve(ctx context.Context, c *console, a *app.App, claim claim) error {
	server, err := cmd.listen(ctx, a, usualAddresses)
	if err != nil {
		return err
	}
	defer server.Close()
	defer claim.withdraw()
	version := thisEdition().Version
	if err := claim.post(notice{cmd.Addr, server.URL(), version}); err != nil {
		return err
	}
	slog.Info("serving", "url", server.URL(), "database", cmd.DB, "version", version)
	if !cmd.Service {
		if err := cmd.welcome(ctx, c, server); err != nil {
			return err
		}
	}
	select {
	case <-ctx.Done():
		slog.Info("stopping, with every game saved", "by", "signal")
	case <-server.Quitting():
		slog.Info("stopping, with every game saved", "by", "host")
	}
	return nil
}

// listen moves to a spare address only if a browser will be sent there. A proxy or a script would be left knocking at the usual one.
func (cmd *serveCmd) listen(ctx context.Context, a *app.App, addresses []string) (*web.Server, error) {
	addr := cmp.Or(cmd.Addr, addresses[0])
	server, err := web.Start(ctx, a, addr, web.Downloading(cmd.library()))
	_, refused := errors.AsType[*net.OpError](err) // Windows also sets whole ranges of ports aside
	switch {
	case refused && cmd.Addr == "" && !cmd.NoBrowser && len(addresses) > 1:
		slog.Warn("the address is not free, so another will be used", "address", addr)
		return cmd.listen(ctx, a, addresses[1:])
	case portTaken(err):
		return nil, fmt.Errorf("%s is taken by another program: stop that, or choose another port with --addr", addr)
	}
	return server, err
}

func portTaken(err error) bool {
	const onWindows = syscall.Errno(10048) // WSAEADDRINUSE
	return errors.Is(err, syscall.EADDRINUSE) || errors.Is(err, onWindows)
}

const signInWith = "Sign in as the host with this link, which works once:\n"

func (cmd *serveCmd) welcome(ctx context.Context, c *console, server *web.Server) error {
	link, err := server.SignInURL(ctx)
	if err != nil {
		return err
	}
	addresses := "Groundrules is at " + server.URL()
	if home := server.HomeNetworkURLs(); len(home) > 0 {
		addresses += "\nand on your home network at " + strings.Join(home, " or ")
	}
	if !cmd.NoBrowser {
		go openBrowser(c, link)
	}
	return c.print(addresses, signInWith+link, "Games are kept in "+cmd.DB+".\n"+
		"Leave this window open while you play. To stop, press Quit at the foot of the\npage, or Ctrl-C here.")
}

// reopen is a second launch: it signs the host in to the server that is running.
func (cmd *serveCmd) reopen(ctx context.Context, c *console, running *notice) error {
	if elsewhere := cmd.Addr != "" && cmd.Addr != running.Addr && "http://"+cmd.Addr != running.URL; elsewhere || cmd.Service {
		return fmt.Errorf("%s is already being served at %s: stop that server first", cmd.DB, running.URL)
	}
	link, err := cmd.signInURL(ctx, running)
	if err != nil {
		return err
	}
	err = c.print("Groundrules is already running at "+running.URL, signInWith+link)
	if !cmd.NoBrowser && !openBrowser(c, link) {
		c.holdWindow()
	}
	return err
}

// openBrowser waits only long enough to hear of a failure, since some browsers don't report back until they are closed.
func openBrowser(c *console, link string) (opened bool) {
	browser.Stdout, browser.Stderr = nil, nil // no pipe to us, so that it can outlive us
	failure := make(chan error, 1)
	go func() { failure <- browser.OpenURL(link) }()
	select {
	case err := <-failure:
		if err != nil {
			c.remark("No browser would open, so open the link yourself.")
		}
		return err == nil
	case <-time.After(5 * time.Second):
		return true
	}
}
