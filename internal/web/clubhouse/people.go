package clubhouse

import (
	"slices"

	"github.com/a-h/templ"

	"groundrules/internal/app"
	"groundrules/internal/office"
	"groundrules/internal/web/ui"
)

var (
	_ = newLink(leagueTab, 30, "People", "/people")
	_ = newPage("/people", anyone, peoplePage)
	_ = newAction("/people/invite", commissioner, invite)
	_ = newAction("/people/uninvite", commissioner, func(v *visit) error {
		v.news = "That link works no more."
		return v.Uninvite(v.Person, v.postNamed())
	})
	_ = newForm("/people/appoint", func(v *visit) (office.Act, error) {
		p, err := v.personNamed("person")
		return &office.Appoint{Team: v.teamID("team"), Manager: p}, err
	})
	_ = newForm("/people/commissioner", func(v *visit) (office.Act, error) {
		p, err := v.personNamed("person")
		return &office.NameCommissioner{Commissioner: p}, err
	})
)

// directory is a league's people, and the invitations that are out.
type directory struct {
	people, members []office.Person
	invitations     []app.Invitation
}

func peoplePage(v *visit) (_ templ.Component, err error) {
	var d directory
	if d.people, err = v.People(); err != nil {
		return nil, err
	}
	if d.members, err = v.app.Members(v.ctx(), v.ID); err != nil {
		return nil, err
	}
	d.invitations, err = v.Invitations()
	return v.directoryPage(d), err
}

func (d directory) invited(post app.Post) bool {
	return slices.ContainsFunc(d.invitations, func(i app.Invitation) bool { return i.Post == post })
}

func (d directory) canSignIn(p office.Person) bool {
	return slices.ContainsFunc(d.members, func(member office.Person) bool { return member.ID == p.ID })
}

func (d directory) options() []option {
	options := []option{{office.Host.ID, "The host"}}
	for _, p := range d.people {
		options = append(options, option{p.ID, p.Name})
	}
	return options
}

// personNamed reads a person's ID from a field. An empty one is nobody.
func (v *visit) personNamed(field string) (office.Person, error) {
	switch id := v.Form.Get(field); id {
	case "":
		return office.Person{}, nil
	case office.Host.ID:
		return office.Host, nil
	default:
		return v.Member(id)
	}
}

func (v *visit) postNamed() app.Post {
	return app.Post{Team: v.teamID("team"), Commissioner: v.Form.Get("commissioner") != "", Person: v.Form.Get("person")}
}

func postFields(post app.Post) []string {
	switch {
	case post.Commissioner:
		return []string{"commissioner", "yes"}
	case post.Person != "":
		return []string{"person", post.Person}
	}
	return []string{"team", string(post.Team)}
}

func invite(v *visit) error {
	post := v.postNamed()
	code, err := v.Invite(v.Person, post)
	if err != nil {
		return err
	}
	purpose, err := v.purposeOf(post)
	link := ui.ShareURL(v.r, v.url("/join/"+code))
	v.answer = func(v *visit) templ.Component { return v.linkPage(purpose, link) }
	return err
}

// purposeOf follows "a link to".
func (v *visit) purposeOf(post app.Post) (string, error) {
	switch {
	case post.Commissioner:
		return "be the commissioner", nil
	case post.Person != "":
		p, err := v.Member(post.Person)
		return "choose a new password for " + p.Name, err
	}
	t, err := v.League.Team(post.Team)
	return "manage the " + t.String(), err
}

// managerOf names whoever runs a team.
func managerOf(t *office.Team) string {
	if t.Manager.ID == "" {
		return "the computer"
	}
	return t.Manager.Name
}
