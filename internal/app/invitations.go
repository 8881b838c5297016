package app

import (
	"context"
	"crypto/rand"
	"errors"
	"slices"
	"strings"

	"groundrules/internal/office"
	"groundrules/internal/prose"
	"groundrules/internal/store"
)

type (
	// Post is what an invitation leads to: a team, the commissioner's chair, or a new password.
	Post = store.Post
	// Invitation is one that has not been used.
	Invitation = store.Invitation
)

// Invite makes a code that works once, in place of any other for the post.
func (o *Office) Invite(by office.Person, post Post) (code string, err error) {
	if post, err = o.checkPost(by, post); err != nil {
		return "", err
	}
	code = rand.Text()
	o.also(store.Invite(o.ID, code, Invitation{Post: post, Sender: by, Expires: o.Now.Add(invitationLasts)}))
	return code, nil
}

// Uninvite withdraws the invitation to a post.
func (o *Office) Uninvite(by office.Person, post Post) (err error) {
	if post, err = o.checkPost(by, post); err != nil {
		return err
	}
	open, err := o.Invitations()
	if slices.ContainsFunc(open, func(i Invitation) bool { return i.Post == post }) {
		o.also(store.Uninvite(o.ID, post))
	}
	return err
}

func (o *Office) checkPost(by office.Person, post Post) (Post, error) {
	if err := o.presides(by); err != nil {
		return post, err
	}
	switch {
	case post.Commissioner:
		return Post{Commissioner: true}, nil
	case post.Person != "":
		_, err := o.Member(post.Person)
		return Post{Person: post.Person}, err
	}
	t, err := o.League.Team(post.Team)
	if err != nil {
		return post, refuse("%v", err)
	}
	return Post{Team: t.ID}, nil
}

// People lists everyone but the host who has an account or a post. One who came in a league's file has no account
// until he is sent a link for a new password.
func (o *Office) People() ([]office.Person, error) {
	people, err := o.app.Members(o.ctx, o.ID)
	posted := []office.Person{o.League.Commissioner}
	for _, t := range o.League.Teams {
		posted = append(posted, t.Manager)
	}
	for _, p := range posted {
		known := slices.ContainsFunc(people, func(other office.Person) bool { return other.ID == p.ID })
		if !known && p.ID != "" && p.ID != office.Host.ID && p.ID != office.Secretary.ID {
			people = append(people, p)
		}
	}
	return people, err
}

// Member finds one of the People by his ID.
func (o *Office) Member(id string) (office.Person, error) {
	people, err := o.People()
	if err != nil {
		return office.Person{}, err
	}
	if i := slices.IndexFunc(people, func(p office.Person) bool { return p.ID == id }); i >= 0 {
		return people[i], nil
	}
	return office.Person{}, refuse("there is no such person in this league")
}

// Invitations lists those that are still good. An invitation lapses when its sender stops being the commissioner.
func (o *Office) Invitations() ([]Invitation, error) {
	all, err := o.app.store.Invitations(o.ctx, o.ID, o.Now)
	return slices.DeleteFunc(all, func(i Invitation) bool { return !o.League.Presides(i.Sender) }), err
}

// Invitation finds what a code is for, without using it up.
func (o *Office) Invitation(code string) (Invitation, error) {
	i, err := o.app.store.Invitation(o.ctx, o.ID, code, o.Now)
	if errors.Is(err, ErrNotFound) || (err == nil && !o.League.Presides(i.Sender)) {
		return i, refuse("that link has been used, withdrawn or left too long; ask the commissioner for another")
	}
	return i, err
}

// Acceptance is an answer to an invitation: from someone who is signed in to the league, or else with a name and a
// password for a new account. A link for a new password needs only that.
type Acceptance struct {
	Code           string
	As             office.Person
	Name, Password string
}

// Accept uses an invitation up. It gives a session, unless the person has one.
func (a *App) Accept(ctx context.Context, league string, answer Acceptance) (session string, err error) {
	var invited Invitation
	find := func(o *Office) (err error) {
		invited, err = o.Invitation(answer.Code)
		return err
	}
	if err := a.InLeague(ctx, league, find); err != nil {
		return "", err
	}
	account := store.Account{Person: answer.As}
	if account.ID == "" || invited.Post.Person != "" {
		// Hashing is slow, so it is done between turns.
		if account.Password, err = a.doorman.hash(answer.Password); err != nil {
			return "", err
		}
	}
	err = a.InLeague(ctx, league, func(o *Office) (err error) {
		if err := find(o); err != nil {
			return err
		}
		if account.Password != "" {
			if account.Person, err = o.newcomer(invited.Post, answer.Name); err != nil {
				return err
			}
			var signIn store.Write
			account.Login = loginOf(account.Name)
			session, signIn = a.newSession(league, account.Person)
			o.also(store.PutAccount(league, account))
			o.also(signIn)
		}
		o.also(store.Uninvite(league, invited.Post))
		return o.install(account.Person, invited)
	})
	if err != nil {
		return "", err
	}
	return session, nil
}

// newcomer is whom a password is being chosen for.
func (o *Office) newcomer(post Post, name string) (office.Person, error) {
	if post.Person != "" {
		return o.Member(post.Person)
	}
	people, err := o.People()
	people = append(people, office.Host, office.Secretary, o.League.Commissioner)
	for _, t := range o.League.Teams {
		people = append(people, t.Manager)
	}
	if slices.ContainsFunc(people, func(p office.Person) bool { return p.ID != "" && loginOf(p.Name) == loginOf(name) }) {
		return office.Person{}, refuse("someone in this league has that name; choose another, or sign in first if it is you")
	}
	return office.Person{ID: "p-" + strings.ToLower(rand.Text()[:12]), Name: prose.OneLine(name)}, err
}

func (o *Office) install(p office.Person, invited Invitation) error {
	var act office.Act
	switch post := invited.Post; {
	case post.Commissioner:
		act = &office.NameCommissioner{Commissioner: p}
	case post.Team != "":
		act = &office.Appoint{Team: post.Team, Manager: p}
	default:
		return nil
	}
	if _, err := o.Enter(office.Entry{By: invited.Sender, Act: act}); err != nil {
		return refuse("%v", err)
	}
	return nil
}
