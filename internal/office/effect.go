package office

import (
	"slices"
	"strings"

	"groundrules/internal/rules"
)

// effect is one of the closed list of things that a hook can do. Each becomes an ordinary act.
type effect struct {
	name, doc  string
	companions []string
	read       func(r *reading, n *rules.Node, get getter, clause *rules.Clause) step
}

// effects are in the order that those of one map happen.
var effects = []effect{
	{"count", "Adds to a counter of the player or the team: `fines`, or `other.fines`.", []string{"add", "to"}, readCount},
	//EFFECTS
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
	{"stand_in", "`computer`: it takes over the team's games from a late manager.", nil, readStandIn},
	{"declare", "One of the league's own `actions`, for the team and the player, if the rules allow it. This is how the computer uses them.", []string{"amount"}, readDeclare},
	{"vote", "A sentence to put to a vote.", []string{"kind"}, readVote},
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
	//COMPANIONS
	"draft", "With a pick: the draft's name, if not the main one.",
	"years_ahead", "With a pick: how many drafts after the next.",
	"amount", "With `declare`: the action's amount.",
	"kind", "With `vote`: the kind of vote.",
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
	return steps
}

// entering is the step that enters an act, if there is one.
func entering(act func(*scene) Act) step {
	return func(e *errand, s scene) {
		if due := act(&s); due != nil {
			e.enter(due)
		}
	}
}

func readCount(r *reading, n *rules.Node, get getter, _ *rules.Clause) step {
	subject, name, dotted := strings.Cut(r.Text(n), ".")
	if !dotted {
		subject, name = "player", subject
	}
	c, err := counterNamed(r.book.Counters, name)
	switch subjects := [][]string{{"player", mover}, {"player", ownTeam, otherTeam}}[truth(c.OfTeam)]; {
	case err != nil:
		r.Fail(n, "%v", err)
	case !slices.Contains(subjects, subject):
		r.Fail(n, "%s is not kept for %s; write %s.%[1]s", name, subject, subjects[truth(c.OfTeam)])
	case get("add") != nil && get("to") != nil:
		r.Fail(get("to"), "count takes add or to, not both")
	}
	add, to, sets := r.number(get("add"), 1), r.number(get("to"), 0), get("to") != nil
	return entering(func(s *scene) Act {
		count := &Count{Counter: name, Add: add(s)}
		if sets {
			count.Add, count.To = 0, new(to(s))
		}
		t, p := s.holder(c, subject)
		switch {
		case !sets && count.Add == 0:
			return nil
		case p != nil:
			count.Player = p.ID
		case t != nil:
			count.Team = t.ID
		}
		if s.fixture != nil && c.Per == rules.PerSeries {
			count.Game = s.fixture.ID
		}
		return count
	})
}

func onPlayer(act func(*scene) Act) func(*reading, *rules.Node, getter, *rules.Clause) step {
	return func(r *reading, n *rules.Node, _ getter, _ *rules.Clause) step {
		subjects := []string{"player", mover}
		subject := subjects[r.Choice(n, "someone that this can happen to", subjects, 0)]
		return entering(func(s *scene) Act {
			if s.player = s.playerCalled(subject); s.player == nil {
				return nil
			}
			return act(s)
		})
	}
}

func ifOwned(p *Player, act func(TeamID) Act) Act {
	if p.Team == nil {
		return nil
	}
	return act(p.Team.ID)
}

func onPick(act func(Pick) Act) func(*reading, *rules.Node, getter, *rules.Clause) step {
	return func(r *reading, n *rules.Node, get getter, _ *rules.Clause) step {
		round, ahead, draft := r.number(n, 1), r.number(get("years_ahead"), 0), r.Text(get("draft"))
		return entering(func(s *scene) Act {
			if round(s) < 1 {
				return nil
			}
			return act(Pick{Team: s.teamID(), Year: s.NextDraftYear() + ahead(s), Draft: draft, Round: round(s)})
		})
	}
}

func readStandIn(r *reading, n *rules.Node, _ getter, _ *rules.Clause) step {
	r.Choice(n, "someone that a hook can name", []string{"computer"}, 0)
	return entering(func(s *scene) Act {
		if s.team == nil || s.ComputerRuns(s.team) {
			return nil
		}
		return &StandIn{Team: s.team.ID, Late: true}
	})
}

// articleName reads the name of one of a kind of article, or one of those that every league has.
func (r *reading) articleName(n *rules.Node, kind string, known ...string) string {
	for _, a := range r.book.Articles[kind] {
		known = append(known, a.Name)
	}
	if i := r.Choice(n, "one of the rulebook's "+kind, known, -1); i >= 0 {
		return known[i]
	}
	return ""
}

func readDeclare(r *reading, n *rules.Node, get getter, _ *rules.Clause) step {
	action, amount := r.articleName(n, "actions"), r.number(get("amount"), 0)
	return func(e *errand, s scene) {
		e.attempt(&Declare{Action: action, Team: s.teamID(), Player: s.playerID(), Amount: amount(&s)})
	}
}

func readVote(r *reading, n *rules.Node, get getter, clause *rules.Clause) step {
	question, kind := r.sentence(n, clause), r.articleName(get("kind"), "votes", QuestionVote, DisputeVote)
	return entering(func(s *scene) Act {
		m := &Motion{Vote: kind, Question: question(s)}
		if s.team != nil {
			m.Teams = []TeamID{s.team.ID}
		}
		return m
	})
}
