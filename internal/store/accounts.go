package store

import (
	"context"
	"errors"
	"time"

	"groundrules/internal/office"
)

// Account is how a person signs in to one league.
type Account struct {
	office.Person
	Login    string
	Password string // its hash
}

// Accounts lists a league's, by login.
func (s *Store) Accounts(ctx context.Context, league string) ([]Account, error) {
	return list(ctx, s.readers, func(a *Account) []any { return []any{&a.ID, &a.Name, &a.Login, &a.Password} },
		`SELECT person, name, login, password FROM accounts WHERE league = ? ORDER BY login`, league)
}

// Commit makes some writes as one.
func (s *Store) Commit(ctx context.Context, writes ...Write) error {
	return s.writer.write(ctx, func(tx *statements) error {
		for _, write := range writes {
			if err := write(tx); err != nil {
				return err
			}
		}
		return nil
	})
}

// PutAccount adds an account, or gives one a new password and ends all its sessions.
func PutAccount(league string, a Account) Write {
	return func(tx *statements) error {
		return errors.Join(
			tx.exec(`INSERT INTO accounts (league, person, name, login, password) VALUES (?, ?, ?, ?, ?)
				ON CONFLICT (league, person) DO UPDATE SET password = excluded.password`, league, a.ID, a.Name, a.Login, a.Password),
			tx.exec(`DELETE FROM sessions WHERE league = ? AND person = ?`, league, a.ID))
	}
}

// SignIn is a browser's session in a league, or a script's token.
type SignIn struct {
	League, Person, Secret string
	Script                 bool
	Expires                time.Time
}

// AddSignIn stores one, and drops the person's oldest of that kind beyond the most that he may have.
func AddSignIn(in SignIn, most int) Write {
	return func(tx *statements) error {
		return errors.Join(
			tx.exec(`INSERT INTO sessions (secret, league, person, script, expires) VALUES (?, ?, ?, ?, ?)`,
				digest(in.Secret), in.League, in.Person, in.Script, in.Expires.UnixMilli()),
			tx.exec(`DELETE FROM sessions WHERE rowid IN
				(SELECT rowid FROM sessions WHERE league = ? AND person = ? AND script = ? ORDER BY rowid DESC LIMIT -1 OFFSET ?)`,
				in.League, in.Person, in.Script, most))
	}
}

// SignedIn finds whose secret this is.
func (s *Store) SignedIn(ctx context.Context, league, secret string, now time.Time) (p office.Person, err error) {
	err = s.readers.row(ctx, []any{&p.ID, &p.Name},
		`SELECT person, name FROM sessions JOIN accounts USING (league, person) WHERE secret = ? AND league = ? AND expires > ?`,
		digest(secret), league, now.UnixMilli())
	return p, err
}

// SignOut makes a secret good no more.
func (s *Store) SignOut(ctx context.Context, league, secret string) error {
	return s.writer.exec(ctx, `DELETE FROM sessions WHERE secret = ? AND league = ?`, digest(secret), league)
}

// Post is what an invitation leads to. One of its fields is set.
type Post struct {
	Team         office.TeamID `json:"team,omitempty"`
	Commissioner bool          `json:"commissioner,omitempty"`
	// Person is the ID of someone who is to choose a new password.
	Person string `json:"person,omitempty"`
}

// Invitation is one that has not been used.
type Invitation struct {
	Post    Post
	Sender  office.Person
	Expires time.Time
}

func invitationColumns(i *Invitation) []any {
	return []any{asJSON{&i.Post}, asJSON{&i.Sender}, asTime{&i.Expires}}
}

// Invitations lists those that are still good.
func (s *Store) Invitations(ctx context.Context, league string, now time.Time) ([]Invitation, error) {
	return list(ctx, s.readers, invitationColumns, `SELECT post, sender, expires FROM invitations WHERE league = ? AND expires > ?`, league, now.UnixMilli())
}

// Invitation finds one by its secret.
func (s *Store) Invitation(ctx context.Context, league, secret string, now time.Time) (i Invitation, err error) {
	err = s.readers.row(ctx, invitationColumns(&i),
		`SELECT post, sender, expires FROM invitations WHERE league = ? AND secret = ? AND expires > ?`, league, digest(secret), now.UnixMilli())
	return i, err
}

// Invite stores an invitation, in place of any other to its post.
func Invite(league, secret string, i Invitation) Write {
	return func(tx *statements) error {
		return tx.exec(`REPLACE INTO invitations (league, post, secret, sender, expires) VALUES (?, ?, ?, ?, ?)`,
			league, asJSON{i.Post}, digest(secret), asJSON{i.Sender}, i.Expires.UnixMilli())
	}
}

// Uninvite removes the invitation to a post, and fails with ErrNotFound if there is none.
func Uninvite(league string, post Post) Write {
	return func(tx *statements) error {
		return tx.execOne(`DELETE FROM invitations WHERE league = ? AND post = ?`, league, asJSON{post})
	}
}
