package store

import (
	"context"
	"errors"
	"time"

	"groundrules/internal/baseball"
	"groundrules/internal/table"
)

// Seat is a place at a game. Until it is Taken, its Secret is the invitation to it.
type Seat struct {
	Secret string
	Hands  table.Hands
	Taken  bool
	// Person is whose it is, at a league's game.
	Person string
	// Era is when it was looked up.
	Era Era
}

// AddingSeat gives a game one more.
func AddingSeat(id string, seat Seat) Write {
	return func(tx *statements) error { return addSeats(tx, id, []Seat{seat}) }
}

// AddSeat is AddingSeat by itself.
func (s *Store) AddSeat(ctx context.Context, id string, seat Seat) error {
	return s.writer.write(ctx, AddingSeat(id, seat))
}

func addSeats(tx *statements, id string, seats []Seat) error {
	for _, seat := range seats {
		if err := tx.exec(`INSERT INTO seats (game, secret, away, home, taken, person) VALUES (?, ?, ?, ?, ?, ?)`,
			id, digest(seat.Secret), seat.Hands[baseball.Away], seat.Hands[baseball.Home], seat.Taken, seat.Person); err != nil {
			return err
		}
	}
	return nil
}

// Seat finds the seat that a secret is for. If the game has none such, it has no Hands.
func (s *Store) Seat(ctx context.Context, id, secret string) (Seat, error) {
	seat := Seat{Secret: secret}
	err := s.readers.row(ctx, []any{&seat.Hands[baseball.Away], &seat.Hands[baseball.Home], &seat.Taken, &seat.Person, &seat.Era},
		`SELECT coalesce(away, 0), coalesce(home, 0), coalesce(taken, 0), coalesce(person, ''), `+presentEra+`
		FROM games LEFT JOIN seats ON game = id AND secret = ? WHERE id = ?`, digest(secret), id)
	return seat, err
}

// TakeSeat uses an invitation up, and gives its seat to a token.
func (s *Store) TakeSeat(ctx context.Context, id, invitation, token string) error {
	return s.writer.write(ctx, func(tx *statements) error {
		return tx.execOne(`UPDATE seats SET secret = ?, taken = 1 WHERE game = ? AND secret = ? AND NOT taken`, digest(token), id, digest(invitation))
	})
}

// PassKind is what one of the host's secrets is good for.
type PassKind string

// A Code is given up for a Session.
const (
	Code    PassKind = "code"
	Session PassKind = "session"
)

// AddPass stores a secret for a while, and clears out those that have expired.
func (s *Store) AddPass(ctx context.Context, kind PassKind, secret string, now time.Time, lasts time.Duration) error {
	return s.writer.write(ctx, func(tx *statements) error {
		return errors.Join(
			tx.exec(`DELETE FROM passes WHERE expires <= ?`, now.UnixMilli()),
			tx.exec(`INSERT INTO passes (secret, kind, expires) VALUES (?, ?, ?)`, digest(secret), kind, now.Add(lasts).UnixMilli()))
	})
}

// HasPass reports whether a secret is good.
func (s *Store) HasPass(ctx context.Context, kind PassKind, secret string, now time.Time) (good bool, err error) {
	err = s.readers.row(ctx, []any{&good},
		`SELECT EXISTS (SELECT 1 FROM passes WHERE secret = ? AND kind = ? AND expires > ?)`,
		digest(secret), kind, now.UnixMilli())
	return good, err
}

// SpendPass makes a good secret good no more.
func (s *Store) SpendPass(ctx context.Context, kind PassKind, secret string, now time.Time) error {
	return s.writer.write(ctx, func(tx *statements) error {
		return tx.execOne(`DELETE FROM passes WHERE secret = ? AND kind = ? AND expires > ?`, digest(secret), kind, now.UnixMilli())
	})
}
