package clubhouse

import (
	"errors"
	"slices"
	"strings"

	"github.com/a-h/templ"

	"groundrules/internal/card"
	"groundrules/internal/office"
	"groundrules/internal/report"
)

var (
	_ = newLink(movesTab, 35, "Team builder", "/builder").when((*visit).hasPoints)
	_ = newPage("/builder", anyone, func(v *visit) (templ.Component, error) {
		t := v.Team
		if t == nil {
			t = append(v.League.TeamsOf(v.Person), v.League.Teams...)[0]
		}
		b, err := v.teamDraft(t)
		return v.builderPage(b), err
	})
	_ = newAction("/teams/{team}/fill", members, fillTeam)
	_ = newForm("/teams/{team}/build", func(v *visit) (office.Act, error) {
		b, err := v.postedDraft()
		if err != nil {
			return nil, err
		}
		v.next = teamPath(b.team)
		if act := office.Remake(b.team, b.players); act != nil {
			return act, nil
		}
		return nil, errors.New("that is the roster as it stands")
	})
)

func (v *visit) hasPoints() bool { return v.League.Year().Cards.System == card.D20 }

// teamDraft is a roster being built. It lives in the address until it is saved, so it can be bookmarked or shared.
type teamDraft struct {
	team    *office.Team
	players []*office.Player
}

// nobodyYet stands in the address for an empty draft, since with nothing there it is the team's roster.
const nobodyYet = "-"

func (v *visit) teamDraft(t *office.Team) (teamDraft, error) {
	b := teamDraft{team: t}
	switch has := v.Form.Get("has"); has {
	case "":
		b.players = t.Roster
	case nobodyYet:
	default:
		ids := strings.Split(has, ",")
		if len(ids) > office.MaxHeld {
			return b, errors.New("that is more players than a team can hold")
		}
		for _, id := range ids {
			p, err := v.League.Player(office.PlayerID(id))
			if err != nil {
				return b, err
			}
			b = b.with(p)
		}
	}
	return b, nil
}

func (v *visit) postedDraft() (teamDraft, error) {
	t, err := v.League.Team(v.teamID("team"))
	if err != nil {
		return teamDraft{}, err
	}
	if !v.dealsFor(t) {
		return teamDraft{}, office.ErrNotYours
	}
	return v.teamDraft(t)
}

func fillTeam(v *visit) error {
	b, err := v.postedDraft()
	if err != nil {
		return err
	}
	filled, legal := v.Desk.FillRoster(b.team, b.players)
	if !legal {
		return errors.New("no way was found to finish this team within the rules; drop someone dear, and try again")
	}
	b.players = filled
	query := v.origin().Query()
	v.next = withQuery("/builder", query, []string{"team", string(b.team.ID), "has", b.String()})
	return nil
}

func (b teamDraft) has(p *office.Player) bool {
	return slices.ContainsFunc(b.players, func(q *office.Player) bool { return q == p || q.Card != nil && q.Card == p.Card })
}

func (b teamDraft) with(p *office.Player) teamDraft {
	if !b.has(p) {
		b.players = append(slices.Clip(b.players), p)
	}
	return b
}

func (b teamDraft) without(p *office.Player) teamDraft {
	b.players = slices.DeleteFunc(slices.Clone(b.players), func(q *office.Player) bool { return q == p })
	return b
}

func (b teamDraft) String() string {
	if len(b.players) == 0 {
		return nobodyYet
	}
	var ids []string
	for _, p := range b.players {
		ids = append(ids, string(p.ID))
	}
	return strings.Join(ids, ",")
}

func (b teamDraft) points() (total int) {
	for _, p := range b.players {
		total += report.Points(p)
	}
	return total
}

// pool is the players that could still be added.
func (v *visit) draftPool(b teamDraft) []*office.Player {
	return v.sifted(slices.DeleteFunc(append(v.League.Signable(b.team, v.Now), b.team.Roster...), func(p *office.Player) bool { return p.Card == nil || b.has(p) }))
}

func (v *visit) draftURL(b teamDraft) string {
	return v.url(v.here("team", string(b.team.ID), "has", b.String()))
}
