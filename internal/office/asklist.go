package office

import (
	"fmt"
	"slices"
	"strconv"

	"groundrules/internal/formula"
	"groundrules/internal/rules"
)

const (
	theAction   = "action"
	longestList = 60
)

// listed makes an ask into so many of its like, numbered from 1, of which all but the first may be left out.
func (r *reading) listed(a *Ask, length *rules.Node, earlier []*Ask) (all []*Ask) {
	if a.sort.of != playerType && a.sort.of != teamType && a.sort.of != pickType {
		r.Fail(length, "a list is of players, teams or picks")
	} else if slices.ContainsFunc(earlier, func(other *Ask) bool { return other.place > 0 }) {
		r.Fail(length, "an action can ask for one list")
	}
	for i := range r.Int(length, 1, longestList, 1) {
		each := *a
		each.Name, each.Title = fmt.Sprint(a.Name, "_", i+1), a.Title+" "+strconv.Itoa(i+1)
		each.place, each.Optional = i+1, a.Optional || i > 0
		all = append(all, &each)
	}
	return all
}

// repeats reports whether an answer is already on the action's list.
func (a *Action) repeats(kept Answers, value string) bool {
	return slices.ContainsFunc(a.Asks, func(ask *Ask) bool { return ask.place > 0 && kept[ask.Name] == value })
}

func declareListed() {
	item := newRecord("an item of a list", "", "", "item", thePick, formula.Player)
	item.Has = append(item.Has, thePick)
	newCollection("listed", item, "What was given for an ask that is a `list`, in order. Each is its `player`, its `pick`, or its `team`, whose `other` then declared it.",
		[]string{theAction}, listListed)
}

func listListed(s *scene, _ owner, to []record) []record {
	d, first := s.declared(), len(to)
	action, err := s.Charter.action(d.Action)
	if err != nil {
		return to
	}
	for _, a := range action.Asks {
		text, given := d.With[a.Name]
		if a.place == 0 || !given {
			continue
		}
		r := record{team: s.League.team(d.Team), other: s.other}
		switch a.sort.of {
		case playerType:
			r.player = s.players[PlayerID(text)]
		case teamType:
			r.other = r.team
			r.team, _ = s.Team(TeamID(text)) // it may have left the league
		default:
			r = s.pickRecord(pickKeyed(text), r.team)
		}
		r.number = len(to) - first + 1
		to = append(to, r)
	}
	return to
}

var _ = leagueFact("item.place", formula.Number, "Of an item of a list: its place there, from 1.", func(s *scene) int {
	if s.record == nil {
		return 0
	}
	return s.record.number
})
