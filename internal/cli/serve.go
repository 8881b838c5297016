package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"strings"
	"syscall"

	"github.com/cli/browser"

	"groundrules/internal/app"
	"groundrules/internal/web"
)

type serveCmd struct {
	Addr string `default:"127.0.0.1:8080" help:"Where to listen. The default lets in only this machine."`
	database
	NoBrowser bool `help:"Don't open a browser."`
	downloads
}

func (cmd *serveCmd) Run(c *console) error {
	return cmd.use(func(ctx context.Context, a *app.App) error { return cmd.serve(ctx, c, a) })
}

func (cmd *serveCmd) serve(ctx context.Context, c *console, a *app.App) error {
	server, err := web.Start(ctx, a, cmd.Addr, web.Downloading(cmd.library()))
	if portTaken(err) {
		return fmt.Errorf("%s is taken, perhaps by a Groundrules that is already running: stop that, or choose another port with --addr", cmd.Addr)
	} else if err != nil {
		return err
	}
	defer server.Close()
	if err := cmd.welcome(ctx, c, server); err != nil {
		return err
	}
	<-ctx.Done()
	c.remark("Stopping. Every game is saved.")
	return nil
}

func portTaken(err error) bool {
	const onWindows = syscall.Errno(10048) // WSAEADDRINUSE
	return errors.Is(err, syscall.EADDRINUSE) || errors.Is(err, onWindows)
}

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
	return c.print(addresses, "Sign in as the host with this link, which works once:\n"+link, "Games are kept in "+cmd.DB+". Press Ctrl-C to stop.")
}

// openBrowser may not return until the browser is closed.
func openBrowser(c *console, link string) {
	browser.Stdout, browser.Stderr = io.Discard, io.Discard
	if browser.OpenURL(link) != nil {
		c.remark("No browser would open, so open the link yourself.")
	}
}
