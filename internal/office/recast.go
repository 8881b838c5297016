package office

import (
	"fmt"
	"slices"
	"strings"

	"groundrules/internal/card"
	"groundrules/internal/formula"
	"groundrules/internal/rules"
)

// playerBooks is what has been done to a player's card this year.
type playerBooks struct {
	// Recast is the name of the rulebook's recast that he has been given, if any.
	Recast string
	// SplitCards are the cards that he has been declared to use in place of his own.
	SplitCards []*Player
	cardsUsed  []cardUse
}

// recast is a change to a card.
type recast struct {
	name, title, clause string
	automatic           bool
	during, who         func(*scene) bool
	role                int // -1 to keep his own
	ratings             []rerating
}

type rerating struct {
	rating card.Rating
	value  reckoner
}

var recasts = newArticles(rules.ArticleKind{
	Name: "recasts", Many: rules.Named,
	Doc: "A recast changes a player's card for league games. A manager names him for it, unless it is automatic.",
	Keys: keys(
		"title", "What people see, such as \"playoff reliever\". It is the name unless given.",
		"who", "A condition on the players that it is for.",
		"during", "`season` or `playoffs`: the games in which the card is changed.",
		"automatic", "If true, it applies unasked to everyone who meets `who` before a game.",
		"role", "His role on the changed card.",
		"ratings", "Ratings, by their names in a card set, each with a formula for its new value.",
	),
}, func(r *reading, all []*rules.Article) []*recast {
	var read []*recast
	for _, a := range all {
		c := &recast{
			name: a.Name, title: strings.ReplaceAll(a.Name, "_", " "), clause: idOf(a.Clause), automatic: r.Flag(a.Get("automatic"), false),
			during: r.during(a.Get("during")), who: r.condition(a.Get("who"), true), role: r.Choice(a.Get("role"), "a role", card.RoleNames, -1),
		}
		if n := a.Get("title"); n != nil {
			c.title = r.Text(n)
		}
		for _, entry := range r.Entries(a.Get("ratings"), "ratings") {
			rating, known := card.RatingNamed(entry.Key)
			if !known {
				r.Fail(entry.KeyNode, "cards have no rating %q", entry.Key)
			}
			c.ratings = append(c.ratings, rerating{rating, r.number(entry.Value, 0)})
		}
		read = append(read, c)
	}
	return read
})

// card is the scene's player's, as it is for the game at hand.
func (s *scene) card() *card.Card {
	c := s.cardOf(s.player)
	for _, change := range recasts.in(s.charter()) {
		if !change.automatic && change.name != s.player.Recast || !change.during(s) || !change.who(s) {
			continue
		}
		changed := *c
		if change.role >= 0 && c.Pitches() && card.Role(change.role) != card.Hitter {
			changed.Role = card.Role(change.role)
		}
		for _, r := range change.ratings {
			low, high := r.rating.Scale()
			changed.Ratings[r.rating] = int16(min(max(r.value(s), int(low)), int(high)))
		}
		c = &changed
	}
	return c
}

// RecastChoice is a recast that a manager can name a player for.
type RecastChoice struct {
	Name, Title, Clause string
	Players             []*Player // of the team's, those that it is for
}

// Recasts lists what a team can name its players.
func (l *League) Recasts(t *Team) []RecastChoice {
	var choices []RecastChoice
	for _, c := range recasts.in(l.Charter) {
		if !c.automatic {
			choices = append(choices, RecastChoice{c.name, c.title, c.clause, slices.DeleteFunc(slices.Clone(t.Roster), func(p *Player) bool {
				s := l.sceneOf(p, nil)
				return p.Card == nil || !c.who(&s)
			})})
		}
	}
	return choices
}

// Recast names a player for one of the rulebook's recasts, for the rest of the year. With none, he has his own card back.
type Recast struct {
	Player PlayerID `json:"player"`
	As     string   `json:"as,omitempty"`
}

var _ = newKind("recast", &Recast{}, "Name a player for one of the rulebook's recasts, such as a playoff reliever, or with none, give him his own card back.")

var onRecast = newMoment("recast", "A player is named for a recast, or has it taken back. `recast` is still the old one.", Forbid, Warn)

func (l *League) runsPlayer(p Person, id PlayerID) bool {
	player, err := l.Player(id)
	return err == nil && player.Team != nil && l.Runs(p, player.Team.ID)
}

func (h *hearing) heldPlayer(id *PlayerID) (*Player, error) {
	p, err := h.identify(id)
	if err == nil && (p.Team == nil || p.Card == nil) {
		return nil, fmt.Errorf("%s needs a card and a team", p)
	}
	return p, err
}

func (a *Recast) allows(l *League, p Person) bool { return l.runsPlayer(p, a.Player) }

func (a *Recast) check(h *hearing) error {
	p, err := h.heldPlayer(&a.Player)
	if err != nil {
		return err
	}
	s := h.scene(p.Team).about(p)
	h.at(onRecast, s)
	if a.As == "" {
		h.minute("%s give %s his own card back.", p.Team, p)
		return nil
	}
	var names []string
	for _, c := range recasts.in(h.Charter) {
		switch {
		case c.automatic:
		case c.name != a.As:
			names = append(names, c.name)
		case !c.who(&s):
			h.objections = append(h.objections, Breach{Forbid, fmt.Sprintf("%s can't be named a %s", p, c.title), c.clause})
			fallthrough
		default:
			h.minute("%s name %s a %s.", p.Team, p, c.title)
			return nil
		}
	}
	return fmt.Errorf("the rulebook has no recast %.40q%s", a.As, formula.Advice(a.As, names))
}

func (a *Recast) apply(l *League, _ *Entry) { l.player(a.Player).Recast = a.As }

var _ = playerFact("recast", formula.Text, "The name of the recast that he has been given, or ''.", func(_ *scene, p *Player) int { return formula.TextValue(p.Recast) })
