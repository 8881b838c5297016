package app

import (
	"context"
	"crypto/rand"
	"errors"

	"groundrules/internal/store"
)

// SignInCode makes a code that signs the host in once, within a day.
func (a *App) SignInCode(ctx context.Context) (string, error) {
	code := rand.Text()
	return code, a.store.AddPass(ctx, store.Code, code, a.now(), codeLasts)
}

// SignIn uses a code up, and returns the host's session.
func (a *App) SignIn(ctx context.Context, code string) (session string, err error) {
	err = a.store.SpendPass(ctx, store.Code, code, a.now())
	if errors.Is(err, ErrNotFound) {
		return "", refuse("that sign-in link has been used or is more than a day old")
	}
	if err != nil {
		return "", err
	}
	session = rand.Text()
	return session, a.store.AddPass(ctx, store.Session, session, a.now(), sessionLasts)
}

// IsHost reports whether a session is known to be the host's.
func (a *App) IsHost(ctx context.Context, session string) bool {
	if session == "" {
		return false
	}
	good, err := a.store.HasPass(ctx, store.Session, session, a.now())
	return good && err == nil
}

// SignOut ends a session, if it has not ended already.
func (a *App) SignOut(ctx context.Context, session string) error {
	if err := a.store.SpendPass(ctx, store.Session, session, a.now()); !errors.Is(err, ErrNotFound) {
		return err
	}
	return nil
}

// Setting reads one of the server's settings, which is empty until it is set.
func (a *App) Setting(ctx context.Context, key string) (string, error) {
	return a.store.Setting(ctx, key)
}

// SetSetting changes one.
func (a *App) SetSetting(ctx context.Context, key, value string) error {
	return a.store.SetSetting(ctx, key, value)
}
