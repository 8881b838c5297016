package office

import (
	"fmt"
	"slices"

	"groundrules/internal/formula"
	"groundrules/internal/rules"
)

// The names of the business that a league has with no clause.
const (
	usualCuts     = "cuts"
	usualDraft    = "annual"
	foundingDraft = "founding"
)

const (
	maxRounds   = 100
	heldRounds  = 10 // of a draft with no set length
	maxPickYear = 20 // ahead
)

// passing is what a team may do in place of picking.
type passing int

const (
	passFinal passing = iota
	passFree
	passNever
)

var passingNames = []string{"final", "free", "never"}

type draftRule struct {
	agendaItem
	article                *rules.Article // nil for one that no clause mentions
	takesPart              func(*scene) bool
	eligible, poach        func(*scene) bool // poach may be nil
	rounds, until, clock   reckoner          // rounds and until may be nil
	heldRounds             int
	passing                passing
	late                   lateness
	clockStops             func(*scene) bool
	tradeable, alternating bool
	reversed               func(*scene) bool
	hasPick                func(*scene) bool
	slot                   reckoner
	opensWhen              func(*scene) bool // nil unless it is held in the season
	orderRule
}

var draftSize = newSetting("draft.roster_size", formula.Number, "min(40, cards_in_set / teams)",
	"The roster that a team drafts up to, in a draft that gives neither `rounds` nor `until`.")

var draftRules = newArticles(rules.ArticleKind{
	Name: "drafts", Many: rules.Named,
	Doc: "A draft. With none for the preseason, there is one called `annual`, with every default. Another, called `founding`, " +
		"stocks any team that has no players or has just joined: it snakes, in an order drawn by lot, and a clause can change it by that name.",
	Keys: itemKeys(
		"in_season", "A condition that makes it a draft of the regular season, in place of `when`. The office opens it when this first holds, in the order that things then stand.",
		"teams", "A condition for a team to have picks of its own. Unless given, all do.",
		"eligible", "A condition for a free agent with a card to be picked. Unless given, all may be.",
		"poach", "A condition for another team's player to be picked; `other` is that team. Unless given, none may be.",
		"rounds", "How many rounds it has. Without it, it goes on until every team is full or has passed.",
		"until", "The roster at which a team is full, and its picks are skipped; or `none`.",
		"held_rounds", "Without `rounds`, how many rounds' picks can be traded or lost: 10 unless given.",
		"passing", "`final`, the default: a team that passes picks no more. `free`: it gives up that pick alone. `never`: it must pick.",
		"tradeable", "Whether its picks can be traded. They can unless this is false.",
		"order", "Another draft's name, for the same order; `lot`; or a list of groups, each with `teams`, a condition for "+
			"being in it; and `ranking`, one of the rankings, read from the bottom unless `best_first` is true, or else `lot: true`. "+
			"Facts are those of the year just played. Unless given, the worst record picks first.",
		"alternate", "If true, teams that only a toss could separate change places in even rounds.",
		"reverse", "A condition for a round to run backwards. `pick.round % 2 == 0` makes a snake.",
		"has_pick", "A condition on `team` and `pick.round` for it to have a pick of its own in that round, as for a round of compensation.",
		"slot", "A formula on the same that orders each round, lowest first. Teams that it leaves level keep their places. It and `has_pick` are read for good as the draft opens.",
		"lottery", "A lottery for the first picks, with `teams`, a condition for being in it; `dice` and `numbers`, a range for each team from the first in the order, "+
			"or else `weights`, a list or a formula; `picks`, how many are drawn; `passes_to`, who gets a winner's chances: `nobody`, `worst` or `best`; "+
			"`max_fall`, the most places that a team can drop; `rounds`, a condition, by default the first round alone; and `when`, a condition for rolling it before the year is over.",
		"clock", "The seconds allowed for a pick, as a formula on `team` and `pick`, in which `today` is when the turn began. Unless given, there is no clock.",
		"clock_stops", "A condition on `today` for the clock to stand still. It is asked of each hour, and holds for a clock that the commissioner sets too.",
		"overdue", "What happens when the time is up: the `computer` picks, by default; the team must `pass`; or the draft is to `skip` it, and it may make the pick up until the draft ends.",
	),
}, readDrafts)

// readDrafts gives at least one draft, and then the founding draft.
func readDrafts(r *reading, all []*rules.Article) []*draftRule {
	var drafts, inSeason []*draftRule
	var founding *rules.Article
	for _, a := range all {
		switch {
		case a.Name == foundingDraft:
			founding = a
		case a.Get("in_season") != nil && a.Name != usualDraft:
			inSeason = append(inSeason, r.seasonDraft(a))
			continue
		default:
			drafts = append(drafts, r.draft(a.Name, a))
		}
		if n := a.Get("in_season"); n != nil {
			r.Fail(n, "the %s draft is the preseason's; give a draft of the season another name", a.Name)
		}
	}
	if drafts == nil {
		drafts = append(drafts, r.draft(usualDraft, nil))
	}
	return append(append(drafts, inSeason...), r.founding(founding, drafts[0]))
}

func (r *reading) draft(name string, a *rules.Article) *draftRule {
	d := &draftRule{
		agendaItem: r.item(ADraft, name, a), article: a, orderRule: r.order(name, a),
		takesPart: r.condition(a.Get("teams"), true), eligible: r.condition(a.Get("eligible"), true),
		clock: r.number(a.Get("clock"), 0), heldRounds: r.Int(a.Get("held_rounds"), 0, maxRounds, heldRounds),
		hasPick: r.condition(a.Get("has_pick"), true), slot: r.number(a.Get("slot"), 0),
		clockStops: r.condition(a.Get("clock_stops"), false), late: lateness(r.Choice(a.Get("overdue"), "what happens to an overdue pick", latenessNames, int(computerPicks))),
		passing:   passing(r.Choice(a.Get("passing"), "a rule on passing", passingNames, int(passFinal))),
		tradeable: r.Flag(a.Get("tradeable"), true), alternating: r.Flag(a.Get("alternate"), false), reversed: r.condition(a.Get("reverse"), false),
	}
	if a.Get("poach") != nil {
		d.poach = r.condition(a.Get("poach"), false)
	}
	if a.Get("rounds") != nil {
		d.rounds = r.number(a.Get("rounds"), 0)
	}
	if until := a.Get("until"); until != nil && until.Text() != "none" {
		d.until = r.number(until, 0)
	} else if until == nil && d.rounds == nil {
		d.until = func(s *scene) int { return s.value(draftSize) }
	}
	return d
}

// founding reads the draft that stocks new teams, which fills them as far as the league's main draft does.
func (r *reading) founding(a *rules.Article, main *draftRule) *draftRule {
	d := r.draft(foundingDraft, a)
	if a.Get("until") == nil && d.rounds == nil && main.until != nil {
		d.until = main.until
	}
	if a.Get("reverse") == nil {
		d.reversed = func(s *scene) bool { return s.pick().Round%2 == 0 }
	}
	if a.Get("teams") == nil {
		d.takesPart = func(s *scene) bool {
			return len(s.team.Roster) == 0 || len(s.Years) > 1 && s.team.Joined == s.Year().Number && d.until != nil && len(s.team.Roster) < d.until(s)
		}
	}
	if a.Get("when") == nil {
		d.held = func(s *scene) bool { return len(d.teams(s.League)) > 0 }
	}
	d.tradeable = r.Flag(a.Get("tradeable"), false)
	return d
}

// teams lists those that have picks of their own.
func (d *draftRule) teams(l *League) []*Team {
	return slices.DeleteFunc(slices.Clone(l.Teams), func(t *Team) bool {
		s := l.present(t)
		return !d.takesPart(&s)
	})
}

// shapesRounds reports whether formulas say who picks where in each round.
func (d *draftRule) shapesRounds() bool {
	return d.article.Get("slot") != nil || d.article.Get("has_pick") != nil
}

// lastRound is the last round that may be reached.
func (d *draftRule) lastRound(l *League) int {
	if d.rounds == nil {
		return maxRounds
	}
	s := l.present(nil)
	return min(d.rounds(&s), maxRounds)
}

// lastHeld is the last round whose picks can be traded or lost.
func (d *draftRule) lastHeld(l *League) int {
	if d.rounds == nil {
		return d.heldRounds
	}
	return d.lastRound(l)
}

// draftRule finds a draft's rule. With no name it is the main draft, which is the first.
func (c *Charter) draftRule(name string) (*draftRule, error) {
	var names []string
	for _, d := range draftRules.in(c) {
		if d.name == name || name == "" {
			return d, nil
		}
		names = append(names, d.name)
	}
	return nil, fmt.Errorf("the rulebook has no draft %.40q; it has %s", name, listed(names))
}

// DraftNames lists the rulebook's drafts, with the founding draft last.
func (l *League) DraftNames() []string {
	var names []string
	for _, d := range draftRules.in(l.Charter) {
		names = append(names, d.name)
	}
	return names
}

// DraftTitle is what people call a draft, such as "annual draft".
func (l *League) DraftTitle(name string) string {
	if rule, err := l.Charter.draftRule(name); err == nil {
		return rule.title
	}
	return titleOf(ADraft, name)
}

var _ = leagueFact("cards_in_set", formula.Number, "How many cards this year's set has.", func(s *scene) int { return len(s.Year().Cards.Cards) })
