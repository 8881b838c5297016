package clubhouse

import (
	"slices"

	"github.com/a-h/templ"

	"groundrules/internal/office"
	"groundrules/internal/report"
)

var (
	_ = newLink(todayTab, 20, "Who can play", "/availability")
	_ = newPage("/availability", anyone, func(v *visit) (templ.Component, error) { return v.onOwnTeam().availabilityPage(), nil })
	_ = newLink(todayTab, 22, "Usage", "/usage").when(func(v *visit) bool { return v.League.Charter.HasQuotas() })
	_ = newPage("/usage", anyone, func(v *visit) (templ.Component, error) { return v.onOwnTeam().usagePage(), nil })
	_ = newLink(todayTab, 24, "Injuries", "/injuries")
	_ = newPage("/injuries", anyone, func(v *visit) (templ.Component, error) { return v.injuriesPage(), nil })

	_ = newSection(onFront, 30, (*visit).readinessSection)
	_ = newSection(onTeam, 15, (*visit).readinessSection)
	_ = newSection(onTeam, 45, func(v *visit) templ.Component {
		if !v.runs(v.Team) || v.Year != v.League.Year() {
			return nil
		}
		return v.cardChanges(v.League.Recasts(v.Team), v.splittable())
	})
	_ = newSection(onPlayer, 20, func(v *visit) templ.Component {
		if v.Player.Team == nil || v.Player.Card == nil || v.Year != v.League.Year() || v.Player.Team.Next() == nil {
			return nil
		}
		return v.playerReadiness(report.ReadinessOf(v.League, v.Player), report.GaugesOf(v.League, v.Player))
	})

	_ = newForm("/injuries/add", func(v *visit) (office.Act, error) {
		off := office.Layoff{Player: v.namedPlayer(), Length: v.integer("length"), Clock: office.Clock(v.Form.Get("clock")), Reason: v.Form.Get(whyField)}
		switch v.Form.Get("cause") {
		case "suspended":
			return &office.Suspend{Layoff: off}, nil
		case "resting":
			return &office.OrderRest{Layoff: off}, nil
		}
		return &office.Injure{Layoff: off}, nil
	})
	_ = newForm("/injuries/end", func(v *visit) (office.Act, error) {
		if v.Form.Get("cause") == "suspended" {
			return &office.Reinstate{Player: v.namedPlayer()}, nil
		}
		return &office.Heal{Player: v.namedPlayer()}, nil
	})
	_ = newForm("/cards/recast", func(v *visit) (office.Act, error) {
		return &office.Recast{Player: v.namedPlayer(), As: v.Form.Get("as")}, nil
	})
	_ = newForm("/cards/split", func(v *visit) (office.Act, error) {
		first := v.Form.Get("first")
		others := slices.DeleteFunc(slices.Clone(v.Form.Values["card"]), func(id string) bool { return id == first })
		return &office.SplitCards{Player: v.namedPlayer(), Cards: append([]string{first}, others...)}, nil
	})
	_ = newForm("/cards/change", func(v *visit) (office.Act, error) {
		return &office.ChangeCard{Player: v.namedPlayer(), Card: v.Form.Get("card")}, nil
	})
)

func (v *visit) namedPlayer() office.PlayerID { return office.PlayerID(v.Form.Get("who")) }

// onOwnTeam turns a page to the visitor's team, unless he has asked for another or for all.
func (v *visit) onOwnTeam() *visit {
	if own := v.ownTeams(); !v.Form.Has("team") && len(own) > 0 {
		v.Team = own[0]
	}
	return v
}

func (v *visit) readinessSection() templ.Component {
	if v.Team == nil || v.Team.Next() == nil || v.Year != v.League.Year() {
		return nil
	}
	return v.readinessPanel(true)
}

// readyList is the players of one kind who have nothing against them.
type readyList struct {
	title   string
	players []*office.Player
}

// sortReadiness gives those who are out, then those who are limited, and then lists of the rest.
func sortReadiness(all []report.Readiness) (limited []report.Readiness, lists []readyList) {
	lists = []readyList{{title: "To start"}, {title: "Bullpen"}, {title: "Hitters"}, {title: "Minors"}}
	for _, r := range all {
		if r.Reason != "" {
			limited = append(limited, r)
		}
		for i, belongs := range []bool{r.Starts, r.Relieves, r.Bats, r.Minors} {
			if belongs {
				lists[i].players = append(lists[i].players, r.Player)
			}
		}
	}
	isOut := func(r report.Readiness) bool { return r.Tone == report.Bad }
	out := slices.DeleteFunc(slices.Clone(limited), func(r report.Readiness) bool { return !isOut(r) })
	return append(out, slices.DeleteFunc(limited, isOut)...), lists
}

// nearLimits are a team's gauges that call for care.
func (v *visit) nearLimits() []report.Gauge {
	const few = 4
	active := v.League.Active(v.Team, v.Team.Next())
	near := slices.DeleteFunc(slices.Concat(report.Gauges(v.League, v.Team)...), func(g report.Gauge) bool {
		return g.Player != nil && !slices.Contains(active, g.Player) || g.Left() <= 0 || 10*g.Used < 9*g.Max
	})
	slices.SortStableFunc(near, func(a, b report.Gauge) int { return a.Left() - b.Left() })
	return near[:min(len(near), few)]
}

// splittable are the team's players who have split cards, declared or not.
func (v *visit) splittable() []*office.Player {
	return slices.DeleteFunc(slices.Clone(v.Team.Roster), func(p *office.Player) bool {
		return len(p.SplitCards) < 2 && len(v.League.OtherCards(p)) == 0
	})
}

func splitOptions(cards []*office.Player) (options []option) {
	for _, c := range cards {
		options = append(options, option{c.Card.ID, report.CardInShort(c.Card)})
	}
	return options
}

func (v *visit) heldOptions(keep func(*office.Player) bool) (options []option) {
	for _, t := range v.League.Teams {
		for _, p := range t.Roster {
			if (v.Team == nil || v.Team == t) && p.Card != nil && keep(p) {
				options = append(options, option{string(p.ID), string(t.ID) + " · " + p.Name})
			}
		}
	}
	return options
}

var layoffClocks = []option{
	{"", "As the rulebook does"}, {string(office.InGames), "Games played"}, {string(office.InDays), "Days on the schedule"},
	{string(office.InGameDays), "Days with a game"}, {string(office.InSeries), "Series"},
}
