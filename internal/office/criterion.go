package office

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"groundrules/internal/dice"
	"groundrules/internal/formula"
	"groundrules/internal/rules"
)

// The rankings that every rulebook has.
const (
	standingsRanking = "standings"
	finishRanking    = "finish"
)

const maxCriteria, maxNesting = 40, 4

// ranking is a way to put teams in order.
type ranking struct {
	criteria []criterion // ending in a toss
	then     int         // after a team separates
}

const (
	restartTies = iota
	continueTies
	oneAtATime
)

// criterion is one test of teams that are level so far. It has one of measure, dice and stakes.
type criterion struct {
	name    string
	clause  *rules.Clause
	applies func(*scene) bool
	phase   string
	measure reckoner // more is better
	dice    dice.Dice
	lots    string // the ranking that its tosses are recorded under
	stakes  stakes
	terms   DeciderTerms
}

// tie is a scene's detail while teams are ranked.
type tie struct {
	year  *Year
	teams []*Team
	phase string // if only its games count
}

var coin = dice.Dice{Count: 1, Sides: 2}

// record is a team's, in the games of a tie's phase that a test picks.
func (t *tie) record(of *Team, picks func(f *Fixture, opponent *Team) bool) Record {
	return t.year.RecordIn(of, func(f *Fixture) bool {
		return (t.phase == "" || strings.EqualFold(f.Phase, t.phase)) && picks(f, f.Opponent(of))
	})
}

func (t *tie) overall(of *Team) Record {
	if t.phase == "" {
		return t.year.Record(of)
	}
	return t.record(of, func(*Fixture, *Team) bool { return true })
}

func (t *tie) among(of *Team) Record {
	return t.record(of, func(_ *Fixture, other *Team) bool { return slices.Contains(t.teams, other) })
}

func (t *tie) within(of *Team, scope Scope) Record {
	own := t.year.groupOf(of, scope)
	return t.record(of, func(_ *Fixture, other *Team) bool { return t.year.groupOf(other, scope) == own })
}

func (t *tie) hosting(of *Team, home bool) Record {
	return t.record(of, func(f *Fixture, _ *Team) bool { return (f.Teams[1] == of) == home })
}

// sweep is 1 for a team that has the better of each of the others, and -1 for one that has the worse.
func (t *tie) sweep(of *Team) int {
	sum := 0
	for _, rival := range t.teams {
		r := t.record(of, func(_ *Fixture, other *Team) bool { return other == rival })
		sum += cmp.Compare(r.Wins, r.Losses)
	}
	return sum / max(len(t.teams)-1, 1)
}

func (r Record) margin() int { return r.Runs - r.RunsAllowed }

// measures are the criteria that have names of their own.
var measures = map[string]struct {
	name string
	of   func(*tie, *Team) int
}{
	"record":            {"record", func(t *tie, of *Team) int { return t.overall(of).share() }},
	"wins":              {"wins", func(t *tie, of *Team) int { return t.overall(of).Wins }},
	"head_to_head":      {"head-to-head record", func(t *tie, of *Team) int { return t.among(of).share() }},
	"head_to_head_wins": {"wins among the tied", func(t *tie, of *Team) int { return t.among(of).Wins }},
	"head_to_head_runs": {"run difference among the tied", func(t *tie, of *Team) int { return t.among(of).margin() }},
	"sweep":             {"season series", (*tie).sweep},
	"division_record":   {"division record", func(t *tie, of *Team) int { return t.within(of, inDivision).share() }},
	"conference_record": {"conference record", func(t *tie, of *Team) int { return t.within(of, inConference).share() }},
	"home_record":       {"home record", func(t *tie, of *Team) int { return t.hosting(of, true).share() }},
	"road_record":       {"road record", func(t *tie, of *Team) int { return t.hosting(of, false).share() }},
	"run_difference":    {"run difference", func(t *tie, of *Team) int { return t.overall(of).margin() }},
	"playoff_finish":    {"playoff finish", func(t *tie, of *Team) int { return t.year.Finish(of).depth() }},
}

func measured(word string) criterion {
	m := measures[word]
	return criterion{name: m.name, measure: func(s *scene) int { return m.of(s.detail.(*tie), s.team) }}
}

func tossed(d dice.Dice, ranking string) criterion {
	if d == coin {
		return criterion{name: "coin toss", dice: d, lots: ranking}
	}
	return criterion{name: d.String() + " roll", dice: d, lots: ranking}
}

var rankingRules = newArticles(rules.ArticleKind{
	Name: "rankings", Many: rules.Named,
	Doc: "Ways to put teams in order, best first. `standings` is by record, head-to-head, division record within a division and run difference, unless given. " +
		"`finish` is by `playoff_finish` and then `standings`. A coin settles whatever a ranking leaves level.",
	Keys: keys(
		"by", "A list of criteria. Each is one of "+listed(slices.Sorted(maps.Keys(measures)))+", coin, another ranking's name, or a map. "+
			"A map has one of: `by` such a word; `most` or `fewest` of a formula; `toss` of some dice; or `play` for tiebreak games, with any of title, berth, bye and seed as what must be at stake. "+
			"It may add `if`, which must hold for all the tied teams, a `phase` whose games alone count, and a `name` to show. "+
			"`play` may add `best_of`, `night`, and `host`, the ranking that gives home field.",
		"ties", "Once a criterion separates some tied teams, those still level `restart` from the first, which is the default, or `continue` to the next. "+
			"With `one_at_a_time` only the best is placed, and all the rest start again.",
	),
}, readRankings)

func readRankings(r *reading, all []*rules.Article) map[string]*ranking {
	byName := map[string]*ranking{}
	for _, name := range r.rankingNames() {
		a := r.rankingArticle(name)
		byName[name] = &ranking{
			r.criteria(name, nil),
			r.Choice(a.Get("ties"), "a way to go on", []string{"restart", "continue", "one_at_a_time"}, restartTies),
		}
	}
	for _, a := range all {
		if _, taken := measures[a.Name]; taken || a.Name == "coin" {
			r.Fail(a.Node, "%s is a criterion; give the ranking another name", a.Name)
		}
	}
	return byName
}

func (r *reading) rankingNames() []string {
	names := []string{standingsRanking, finishRanking}
	for _, a := range r.book.Articles["rankings"] {
		names = appendNew(names, a.Name)
	}
	return names
}

func (r *reading) rankingArticle(name string) *rules.Article {
	all := r.book.Articles["rankings"]
	if i := slices.IndexFunc(all, func(a *rules.Article) bool { return a.Name == name }); i >= 0 {
		return all[i]
	}
	return nil
}

// ranking reads a ranking's name, which is standings if absent.
func (r *reading) ranking(n *rules.Node) string {
	names := r.rankingNames()
	return names[r.Choice(n, "a ranking", names, 0)]
}

// criteria reads a ranking's. within lists the rankings that it is being written into.
func (r *reading) criteria(name string, within []string) []criterion {
	a := r.rankingArticle(name)
	var all []criterion
	switch by := a.Get("by"); {
	case by == nil && name == finishRanking:
		all = append([]criterion{measured("playoff_finish")}, r.criteria(standingsRanking, append(within, name))...)
	case by == nil:
		rivals := measured("division_record")
		rivals.applies = func(s *scene) bool { return s.tie().year.nearness(s.tie().teams...) == inDivision }
		all = []criterion{measured("record"), measured("head_to_head"), rivals, measured("run_difference")}
	default:
		for _, item := range by.Items() {
			if all = append(all, r.criterion(item, a, append(within, name))...); len(all) > maxCriteria || r.Err() != nil {
				break
			}
		}
		if len(all) > maxCriteria {
			r.Fail(by, "a ranking has at most %d criteria", maxCriteria)
		}
	}
	if n := len(all); n == 0 || all[n-1].lots == "" || all[n-1].applies != nil {
		all = append(all, tossed(coin, name))
	}
	return all
}

func (r *reading) criterion(n *rules.Node, a *rules.Article, within []string) []criterion {
	form := map[string]*rules.Node{"by": n}
	if n.IsMap() {
		form = r.Form(n, "a criterion", "by", "most", "fewest", "toss", "play", "if", "phase", "name", "best_of", "night", "host")
	}
	var c criterion
	switch given := slices.DeleteFunc([]string{"by", "most", "fewest", "toss", "play"}, func(key string) bool { return form[key] == nil }); {
	case len(given) != 1:
		r.Fail(n, "a criterion needs exactly one of by, most, fewest, toss and play")
	case given[0] == "by":
		words := slices.Concat([]string{"coin"}, slices.Sorted(maps.Keys(measures)), r.rankingNames())
		switch i := r.Choice(form["by"], "a criterion or a ranking", words, 0); {
		case i > len(measures) && n.IsMap():
			r.Fail(n, "another ranking is named alone, with no other keys")
		case i > len(measures) && (slices.Contains(within, words[i]) || len(within) > maxNesting):
			r.Fail(n, "rankings may name each other only %d deep, and not in a circle", maxNesting)
		case i > len(measures):
			return r.criteria(words[i], within)
		case i > 0:
			c = measured(words[i])
		default:
			c = tossed(coin, a.Name)
		}
	case given[0] == "toss":
		d, err := dice.Parse(r.Text(form["toss"]))
		if err != nil {
			r.Fail(form["toss"], "%v", err)
		}
		c = tossed(d, a.Name)
	case given[0] == "play":
		c = r.playedOff(form)
	default:
		reckon, sign := r.number(form[given[0]], 0), 1-2*truth(given[0] == "fewest")
		c = criterion{name: given[0] + " " + plainly.Replace(form[given[0]].Text()), measure: func(s *scene) int { return sign * reckon(s) }}
	}
	c.name, c.clause, c.phase = cmp.Or(r.Text(form["name"]), c.name), a.By("by"), r.Text(form["phase"])
	if c.phase != "" && phaseNamed(r.phases(only(r.book.Articles["schedule"]).Get("phases")), c.phase) < 0 {
		r.Fail(form["phase"], "the schedule has no phase %q", c.phase)
	}
	if form["if"] != nil {
		c.applies = r.condition(form["if"], true)
	}
	return []criterion{c}
}

var plainly = strings.NewReplacer("team.", "", "_", " ")

// tie is the one that is being broken. Elsewhere it is of nobody, in the current year.
func (s *scene) tie() *tie {
	if t, ranking := s.detail.(*tie); ranking {
		return t
	}
	return &tie{year: s.Year()}
}

func amongTied(name, doc string, its func(Record) int) declared {
	return teamFact(name+"_among_tied", formula.Number, "In a ranking, "+doc+" in games with the teams that it is tied with.",
		func(s *scene, t *Team) int { return its(s.tie().among(t)) })
}

var _ = []declared{
	leagueFact("tie.teams", formula.Number, "In a ranking, how many teams are tied.", func(s *scene) int { return len(s.tie().teams) }),
	leagueFact("tie.in_division", formula.Flag, "They are all of one division.", func(s *scene) int {
		return truth(s.tie().year.nearness(s.tie().teams...) == inDivision)
	}),
	leagueFact("tie.in_conference", formula.Flag, "They are all of one conference.", func(s *scene) int {
		return truth(s.tie().year.nearness(s.tie().teams...) <= inConference)
	}),
	amongTied("wins", "its wins", func(r Record) int { return r.Wins }),
	amongTied("losses", "its losses", func(r Record) int { return r.Losses }),
	amongTied("runs", "its runs", func(r Record) int { return r.Runs }),
	amongTied("runs_against", "the runs that it allowed", func(r Record) int { return r.RunsAllowed }),
}
