package app

import (
	"context"
	"crypto/rand"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"strings"

	"groundrules/internal/store"
	"groundrules/internal/table"
)

// Hands says which sides a token holds. Anything but a seat's token is a spectator's, and holds neither.
func (a *App) Hands(ctx context.Context, id, token string) (table.Hands, error) {
	seat, err := a.seat(ctx, id, token)
	return seat.Hands, err
}

func (a *App) seat(ctx context.Context, id, token string) (store.Seat, error) {
	seat, err := a.store.Seat(ctx, id, token)
	if err != nil || !seat.Taken {
		return store.Seat{Era: seat.Era}, err
	}
	return seat, nil
}

// invitationFrom works the invitation out from the starter's token, so that it can be shown again and need not be stored.
func invitationFrom(token string) string { return derive("invitation", token) }

// Invitation is the code for the seat that is still empty. It is empty once that is taken, and for all but the starter.
func (a *App) Invitation(ctx context.Context, id, token string) (code string, err error) {
	seat, err := a.store.Seat(ctx, id, invitationFrom(token))
	if err != nil || seat.Hands == (table.Hands{}) {
		return "", err
	}
	return seat.Secret, nil
}

// Join uses an invitation up, and returns the token for its seat. Listeners hear of it, with the revision unchanged.
func (a *App) Join(ctx context.Context, id, code string) (token string, err error) {
	token = rand.Text()
	err = a.Look(ctx, id, func(t *table.Table) error {
		err := a.store.TakeSeat(ctx, id, code, token)
		if errors.Is(err, ErrNotFound) {
			return refuse("that invitation has been used, or is not for this game")
		}
		if err == nil {
			a.audience.tell(id, t.Revision())
		}
		return err
	})
	if err != nil {
		return "", err
	}
	return token, nil
}

// derive makes one secret of others, which it does not give away.
func derive(parts ...string) string {
	sum := sha256.Sum256([]byte(strings.Join(parts, ":")))
	return hex.EncodeToString(sum[:16])
}
