package clubhouse

import (
	"errors"
	"slices"
	"strings"

	"github.com/a-h/templ"

	"groundrules/internal/office"
	"groundrules/internal/report"
)

var (
	_ = newSection(onTeam, 20, (*visit).rosterSection)
	_ = newSection(onTeam, 60, func(v *visit) templ.Component { return v.excerpt(report.Transactions, 6) })
	_ = newSection(onPlayer, 60, func(v *visit) templ.Component { return v.excerpt(report.Transactions, 10) })
	_ = newReportLink(movesTab, 10, report.Transactions)
	_ = newReportLink(teamsTab, 20, report.Rosters)

	_ = newPage("/teams/{team}/moves", anyone, func(v *visit) (templ.Component, error) {
		squad, err := v.League.Squad(v.Team, v.Form.Get("squad"))
		if err != nil {
			return nil, err
		}
		return v.movesPage(v.League.Depth(v.Team, squad, v.Now)), nil
	})
	_ = newForm("/teams/{team}/move", func(v *visit) (office.Act, error) {
		return &office.Move{Team: v.teamID("team"), Squad: v.Form.Get("squad"), Up: v.playerIDs("up"), Down: v.playerIDs("down")}, nil
	})
	_ = newForm("/teams/{team}/squad", func(v *visit) (office.Act, error) {
		return &office.NameSquad{Team: v.teamID("team"), Squad: v.Form.Get("squad"), Players: v.playerIDs("named")}, nil
	})
	_ = newForm("/teams/{team}/release", func(v *visit) (office.Act, error) {
		return &office.Release{Team: v.teamID("team"), Players: v.playerIDs("release")}, nil
	})

	_ = newLink(movesTab, 30, "Free agents", "/free-agents")
	_ = newPage("/free-agents", anyone, func(v *visit) (templ.Component, error) { return v.freeAgentsPage(v.dealingTeam()), nil })
	_ = newForm("/teams/{team}/sign", func(v *visit) (office.Act, error) {
		if !v.League.MustClaim(v.Team, v.Now) {
			return &office.Sign{Team: v.teamID("team"), Players: v.playerIDs("sign"), Release: v.playerIDs("release")}, nil
		}
		wanted := v.playerIDs("sign")
		if len(wanted) != 1 {
			return nil, errors.New("tick one player for each claim")
		}
		return &office.Claim{Team: v.teamID("team"), Player: wanted[0], Release: v.playerIDs("release"), Bid: v.integer("bid")}, nil
	})
	_ = newForm("/teams/{team}/claim", func(v *visit) (office.Act, error) {
		return &office.Claim{
			Team: v.teamID("team"), Player: office.PlayerID(v.Form.Get("claim")), Release: v.playerIDs("release"), Withdraw: v.Form.Has("withdraw"), Bid: v.integer("bid"),
		}, nil
	})
)

// dealsFor reports whether the visitor may sign, release and trade for a team, which a stand-in may not.
func (v *visit) dealsFor(t *office.Team) bool {
	return t != nil && (v.presides() || v.League.Manages(v.Person, t.ID))
}

func (v *visit) dealingTeams() []*office.Team {
	return slices.DeleteFunc(slices.Clone(v.League.Teams), func(t *office.Team) bool { return !v.dealsFor(t) })
}

// dealingTeam is the one in the address if the visitor deals for it, and otherwise his own, or nil.
func (v *visit) dealingTeam() *office.Team {
	if v.dealsFor(v.Team) {
		return v.Team
	}
	if teams := append(v.League.TeamsOf(v.Person), v.dealingTeams()...); len(teams) > 0 {
		return teams[0]
	}
	return nil
}

func minorsOf(t *office.Team, d office.Depth) []*office.Player {
	return slices.DeleteFunc(slices.Clone(t.Roster), func(p *office.Player) bool { return slices.Contains(d.Active, p) })
}

// squadNeeds is what would stop a team's next game with a squad.
func (v *visit) squadNeeds(d office.Depth) []office.Breach {
	if d.Next == nil {
		return v.rosterNeeds(v.Team, v.Team.Roster)
	}
	_, err := v.League.Prepare(d.Next, v.Now)
	refusal, refused := errors.AsType[*office.Refusal](err)
	if !refused {
		return nil
	}
	return slices.DeleteFunc(refusal.Breaches, func(b office.Breach) bool { return strings.HasPrefix(b.Reason, d.Next.Opponent(v.Team).Name) })
}

func (v *visit) rosterNeeds(t *office.Team, roster []*office.Player) (needs []office.Breach) {
	for _, s := range v.League.Shortfalls(t, roster, v.Now) {
		needs = append(needs, s.Breach)
	}
	return needs
}

// signingBars tries the first of some free agents, so that a closed market shows before anyone is ticked.
func (v *visit) signingBars(t *office.Team, players []*office.Player) []office.Breach {
	if t == nil || len(players) == 0 || v.League.MustClaim(t, v.Now) {
		return nil
	}
	_, err := v.League.Check(office.Entry{At: v.Now, By: v.Person, Act: &office.Sign{Team: t.ID, Players: []office.PlayerID{players[0].ID}}})
	if refusal, refused := errors.AsType[*office.Refusal](err); refused {
		return refusal.Breaches
	}
	return nil
}
