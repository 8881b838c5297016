package office

import (
	"slices"

	"groundrules/internal/rules"
)

// effect is one of the things that a hook can do. Each becomes an ordinary act.
type effect struct {
	name, doc  string
	companions []string
	read       effectReader
}

// effectReader is given the effect's own value, and the map that it stands in.
type effectReader func(r *reading, n *rules.Node, get getter, clause *rules.Clause) step

// effects are in the order that those of one map happen.
var effects = []effect{
	{"count", "Adds to a counter of the player, the team or the league: `fines`, or `other.fines`.", []string{"add", "to"}, readCount},
	{"suspend", "A length of time for which the player is suspended.", []string{"clock"}, onLayoff(func(l Layoff) Act { return &Suspend{l} })},
	{"injure", "A length of time for which he is hurt.", []string{"clock"}, onLayoff(func(l Layoff) Act { return &Injure{Layoff: l} })},
	{"rest", "A length of time for which he must rest.", []string{"clock"}, onLayoff(func(l Layoff) Act { return &OrderRest{l} })},
	{"forfeit", "`game` for the game at hand, or `next` for the team's next: it goes to the opponent.", nil, readForfeit},
	{"wins", "A number to add to the team's wins in the standings. It may be negative.", nil, onRecord(func(t TeamID, n int) Act { return &AdjustRecord{Team: t, Wins: n} })},
	{"losses", "The same, for its losses.", nil, onRecord(func(t TeamID, n int) Act { return &AdjustRecord{Team: t, Losses: n} })},
	{"release", "`player`: his team lets him go.", nil, onPlayer(func(s *scene) Act {
		return ifOwned(s.player, func(t TeamID) Act { return &Release{Team: t, Players: []PlayerID{s.player.ID}} })
	})},
	{"sign", "`player`: the team gets him, if he is a free agent.", nil, onPlayer(func(s *scene) Act {
		if s.player.Team != nil {
			return nil
		}
		return &Sign{Team: s.teamID(), Players: []PlayerID{s.player.ID}}
	})},
	{"demote", "`player`: he is sent down, if he is active.", nil, onPlayer(func(s *scene) Act {
		if t := s.player.Team; t == nil || !slices.Contains(s.Active(t, t.Next()), s.player) {
			return nil
		}
		return &Move{Team: s.player.Team.ID, Down: []PlayerID{s.player.ID}}
	})},
	{"lose_pick", "A round: the team loses its best pick from there on, in the next draft.", []string{"draft", "years_ahead"}, onPick(func(p Pick) Act {
		return &LosePick{Team: p.Team, Year: p.Year, Draft: p.Draft, Round: p.Round}
	})},
	{"gain_pick", "A round: the team gets an extra pick at its end.", []string{"draft", "years_ahead"}, onPick(func(p Pick) Act {
		return &GrantPick{Team: p.Team, Year: p.Year, Draft: p.Draft, Round: p.Round}
	})},
	{"do", "Any of the [acts](#acts-that-a-rule-can-do) that the commissioner could enter: its kind, or a map from its kind to its keys.", nil, onAct(false)},
	{"try", "The same, but only if it makes sense and no limit forbids it.", nil, onAct(true)},
	{"stand_in", "`computer`: it takes over the team's games from a late manager.", nil, readStandIn},
	{"declare", "One of the league's own `actions`, for the team and the player, if the rules allow it. This is how the computer uses them.", []string{"amount", "with"}, readDeclare},
	{"say", "A sentence to announce.", nil, func(r *reading, n *rules.Node, _ getter, clause *rules.Clause) step {
		text := r.sentence(n, clause)
		return func(e *errand, s scene) {
			said := s.announcement(text(&s))
			e.enter(&said)
		}
	}},
}

var companionKeys = keys(
	"add", "With `count`: how much, 1 unless given.",
	"to", "With `count`: the value to set, in place of adding.",
	"clock", "With a length of time: `games`, `days`, `game_days` or `series`. Unless given it is games for a suspension, and otherwise the rulebook's.",
	"draft", "With a pick: the draft's name, if not the main one.",
	"years_ahead", "With a pick: how many drafts after the next.",
	"amount", "With `declare`: the action's amount.",
	"with", "With `declare`: a formula for each thing that the action asks for.",
)

func effectKeys() []rules.Word {
	var words []rules.Word
	for _, e := range effects {
		words = append(words, rules.Word{Name: e.name, Doc: "An effect. " + e.doc})
	}
	return append(words, companionKeys...)
}

func (r *reading) effects(get getter, clause *rules.Clause) []step {
	var steps []step
	owners := map[string][]string{}
	for _, e := range effects {
		if n := get(e.name); n != nil {
			steps = append(steps, e.read(r, n, get, clause))
		}
		for _, key := range e.companions {
			owners[key] = append(owners[key], e.name)
		}
	}
	for _, key := range companionKeys {
		r.onlyWith(get, []string{key.Name}, owners[key.Name]...)
	}
	r.onlyWith(get, []string{"kind", "passed", "failed"}, "vote")
	if n := get("vote"); n != nil {
		steps = append(steps, readVote(r, n, get, clause))
	}
	return steps
}
