package clubhouse

import (
	"github.com/a-h/templ"

	"groundrules/internal/app"
	"groundrules/internal/web/ui"
)

var (
	_ = newPage("/sign-in", anyone, func(v *visit) (templ.Component, error) { return v.signInPage(), nil })
	_ = newErrand("/sign-in", anyone, signIn)
	_ = newErrand("/sign-out", anyone, signOut)

	_ = newPage("/join/{code}", anyone, joinPage)
	_ = newErrand("/join/{code}", anyone, acceptInvitation)

	_ = newPage("/account", members, func(v *visit) (templ.Component, error) { return v.accountPage(""), nil })
	_ = newErrand("/account/password", members, changePassword)
	_ = newErrand("/account/token", members, makeToken)
)

func (c *call) setSession(session string) { ui.SetCookie(c.w, c.r, sessionCookie, c.url(""), session) }

func signIn(c *call) error {
	session, err := c.app.SignInToLeague(c.ctx(), c.leagueID, c.Form.Get("name"), c.Form.Get("password"))
	if err == nil {
		c.setSession(session)
		c.next = "/"
	}
	return err
}

func signOut(c *call) error {
	c.setSession("")
	c.next = "/"
	return c.app.SignOutOfLeague(c.ctx(), c.leagueID, ui.Cookie(c.r, sessionCookie))
}

// joinPage only asks, since mail and chat programs follow links to preview them.
func joinPage(v *visit) (templ.Component, error) {
	invited, err := v.Invitation(v.r.PathValue("code"))
	if err != nil {
		return nil, err
	}
	if invited.Post.Person != "" {
		p, err := v.Member(invited.Post.Person)
		return v.newPasswordPage(p), err
	}
	purpose, err := v.purposeOf(invited.Post)
	return v.invitationPage(purpose), err
}

func acceptInvitation(c *call) error {
	answer := app.Acceptance{Code: c.r.PathValue("code"), Name: c.Form.Get("name"), Password: c.Form.Get("password")}
	if c.hasAccount() {
		answer.As = c.Person
	}
	session, err := c.app.Accept(c.ctx(), c.leagueID, answer)
	if session != "" {
		c.setSession(session)
	}
	c.next, c.news = "/", "You are signed in. Welcome!"
	return err
}

func changePassword(c *call) error {
	session, err := c.app.ChangePassword(c.ctx(), c.leagueID, c.Person, c.Form.Get("old"), c.Form.Get("password"))
	if err == nil {
		c.setSession(session)
		c.news = "Your password is changed, and every other browser and script is signed out."
	}
	return err
}

func makeToken(c *call) error {
	token, err := c.app.NewToken(c.ctx(), c.leagueID, c.Person)
	c.answer = func(v *visit) templ.Component { return v.accountPage(token) }
	return err
}
