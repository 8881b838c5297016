package app

import (
	"context"
	"crypto/rand"
	"errors"
	"slices"
	"sync"
	"time"
	"unicode/utf8"

	"github.com/alexedwards/argon2id"
	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"
	"golang.org/x/time/rate"

	"groundrules/internal/office"
	"groundrules/internal/prose"
	"groundrules/internal/store"
)

// passwordCost is OWASP's recommendation for argon2id.
var passwordCost = argon2id.Params{Memory: 19 << 10, Iterations: 2, Parallelism: 1, SaltLength: 16, KeyLength: 32}

// doorman rations guesses at passwords, and the memory that checking them takes.
type doorman struct {
	mu      sync.Mutex
	tries   map[string]*rate.Limiter // by the hash of the password, so that a new one starts afresh
	hashing chan struct{}
	cost    argon2id.Params
}

// HashLightly makes new passwords quick to check, and so to guess. It is for tests that sign up people by the hundred.
func (a *App) HashLightly() { a.doorman.cost.Memory, a.doorman.cost.Iterations = 8, 1 }

func (d *doorman) hash(password string) (string, error) {
	if n := utf8.RuneCountInString(password); n < ShortestPassword || n > longestPassword {
		return "", refuse("a password has from %d to %d characters", ShortestPassword, longestPassword)
	}
	d.hashing <- struct{}{}
	defer func() { <-d.hashing }()
	return argon2id.CreateHash(norm.NFC.String(password), &d.cost)
}

func (d *doorman) matches(account store.Account, password string, now time.Time) (bool, error) {
	d.mu.Lock()
	if d.tries[account.Password] == nil {
		d.tries[account.Password] = rate.NewLimiter(rate.Every(tryEvery), triesAtOnce)
	}
	allowed := d.tries[account.Password].AllowN(now, 1)
	d.mu.Unlock()
	if !allowed {
		return false, busy("after %d wrong passwords there is one try a minute", triesAtOnce)
	}
	d.hashing <- struct{}{}
	good, err := argon2id.ComparePasswordAndHash(norm.NFC.String(password), account.Password)
	<-d.hashing
	if good {
		d.mu.Lock()
		delete(d.tries, account.Password)
		d.mu.Unlock()
	}
	return good, err
}

// loginOf is a name as it is compared, whatever its letter case and spacing.
func loginOf(name string) string {
	return cases.Fold().String(norm.NFKC.String(prose.OneLine(name)))
}

func (a *App) account(ctx context.Context, league string, is func(store.Account) bool) (store.Account, error) {
	accounts, err := a.store.Accounts(ctx, league)
	if err != nil {
		return store.Account{}, err
	}
	if i := slices.IndexFunc(accounts, is); i >= 0 {
		return accounts[i], nil
	}
	return store.Account{}, ErrNotFound
}

// Members lists the people who have an account in a league.
func (a *App) Members(ctx context.Context, league string) (people []office.Person, err error) {
	accounts, err := a.store.Accounts(ctx, league)
	for _, account := range accounts {
		people = append(people, account.Person)
	}
	return people, err
}

// SignInToLeague gives a session for a name and a password.
func (a *App) SignInToLeague(ctx context.Context, league, name, password string) (session string, err error) {
	login, good := loginOf(name), false
	// An unknown name is refused sooner than a wrong password, which gives nothing away: the names are on the public pages.
	account, err := a.account(ctx, league, func(account store.Account) bool { return account.Login == login })
	if err == nil {
		good, err = a.doorman.matches(account, password, a.now())
	}
	if err != nil && !errors.Is(err, ErrNotFound) {
		return "", err
	}
	if !good {
		return "", refuse("nobody in this league has that name and password")
	}
	session, write := a.newSession(league, account.Person)
	return session, a.store.Commit(ctx, write)
}

func (a *App) newSession(league string, p office.Person) (string, store.Write) {
	in := store.SignIn{League: league, Person: p.ID, Secret: rand.Text(), Expires: a.now().Add(sessionLasts)}
	return in.Secret, store.AddSignIn(in, mostSessions)
}

// NewToken makes a secret with which a script acts as someone in one league, in place of any that he had.
func (a *App) NewToken(ctx context.Context, league string, p office.Person) (string, error) {
	if _, err := a.accountOf(ctx, league, p); err != nil {
		return "", err
	}
	in := store.SignIn{League: league, Person: p.ID, Secret: rand.Text(), Script: true, Expires: a.now().Add(sessionLasts)}
	return in.Secret, a.store.Commit(ctx, store.AddSignIn(in, 1))
}

func (a *App) accountOf(ctx context.Context, league string, p office.Person) (store.Account, error) {
	account, err := a.account(ctx, league, func(account store.Account) bool { return account.ID == p.ID })
	if errors.Is(err, ErrNotFound) {
		err = office.ErrNotYours
	}
	return account, err
}

// Who is the person whose session or token this is. Anything else is a stranger's.
func (a *App) Who(ctx context.Context, league, secret string) office.Person {
	if secret == "" {
		return office.Person{}
	}
	p, err := a.store.SignedIn(ctx, league, secret, a.now())
	if err != nil {
		return office.Person{}
	}
	return p
}

// SignOutOfLeague ends a session or a token, if it has not ended already.
func (a *App) SignOutOfLeague(ctx context.Context, league, secret string) error {
	return a.store.SignOut(ctx, league, secret)
}

// ChangePassword ends all of someone's sessions and tokens, and gives him a new session.
func (a *App) ChangePassword(ctx context.Context, league string, p office.Person, old, chosen string) (session string, err error) {
	account, err := a.accountOf(ctx, league, p)
	if err != nil {
		return "", err
	}
	good, err := a.doorman.matches(account, old, a.now())
	if err != nil {
		return "", err
	}
	if !good {
		return "", refuse("that is not your present password")
	}
	if account.Password, err = a.doorman.hash(chosen); err != nil {
		return "", err
	}
	session, write := a.newSession(league, p)
	return session, a.store.Commit(ctx, store.PutAccount(league, account), write)
}
