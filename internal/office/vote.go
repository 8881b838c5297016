package office

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"groundrules/internal/formula"
	"groundrules/internal/one"
	"groundrules/internal/prose"
	"groundrules/internal/rules"
)

// Procedure is a kind of vote: who has a say, what it takes to pass, and how long it stays open.
type Procedure struct {
	Name, Title string
	// Needs is what it takes to pass, in words.
	Needs       string
	Days        int
	Hours       int // in place of Days, unless 0
	ByCommittee bool
	Secret      bool
	OpenedBy    Rank
	// Carries are the kinds of act that a manager's motion may have done on passing.
	Carries []string
	Clause  *rules.Clause // nil for a default

	voter       func(*scene) bool
	weight      reckoner
	chaired     bool
	passes      func(*scene) bool
	changes     []string
	closesEarly bool
}

// Rank is how much authority something takes.
type Rank uint8

// The ranks, lowest first.
const (
	AnyManager Rank = iota
	CommitteeMember
	Commissioner
)

var rankNames = []string{"managers", "committee", "commissioner"}

// The kinds of vote that every league has.
const (
	QuestionVote  = "question"
	DisputeVote   = "dispute"
	TradeVote     = "trade"
	AmendmentVote = "amendment"
)

// shares are the words for what a vote needs. Each gives the yes votes needed of so many.
var shares = map[string]func(of int) int{
	"majority":       func(of int) int { return of/2 + 1 },
	"half":           func(of int) int { return (of + 1) / 2 },
	"two thirds":     func(of int) int { return (2*of + 2) / 3 },
	"three quarters": func(of int) int { return (3*of + 3) / 4 },
	"all":            func(of int) int { return of },
}

var procedures = newArticles(rules.ArticleKind{
	Name: "votes", Many: rules.Named,
	Doc: "A kind of vote. Every league has `question`, `dispute`, `trade` and `amendment`. Each manager has one vote unless `weight` says otherwise, and the computer has none.",
	Keys: keys(
		"title", "What people see.",
		"needs", "The yes votes needed: `majority` (the default), `half`, `two thirds`, `three quarters`, `all` or a formula.",
		"of", "What that is a share of: those `voting` yes or no (the default), or `all` who may vote.",
		"passes", "A condition in place of `needs`, such as `vote.no < 4` for a veto.",
		"quorum", "How many must answer, abstentions included.",
		"days", "How many real days it stays open after the day that it is called: 7 unless given.",
		"hours", "In place of `days`, the hours that it stays open from the minute that it is called.",
		"closes_early", "Whether it closes as soon as the rest can't change the result. It does unless this is `false`, or it is `secret`.",
		"secret", "`true` shows nobody how another voted, and shows the count only once the vote is closed.",
		"by", "Who votes: the `managers` (the default), or the `committee` while there is one.",
		"voters", "A condition on a team, for its manager to have a vote.",
		"weight", "A formula on a team, for how many votes its manager has: 1 unless given. It is read as the vote is called.",
		"chair", "`true` gives the commissioner a ballot even if he has no vote. It counts only as `vote.commissioner`, as for breaking a tie.",
		"opened_by", "The least that it takes to call one: `managers` (the default), `committee` or `commissioner`.",
		"carries", "Kinds of act, such as `void`, that a manager's motion may have done on passing. The commissioner's may carry any.",
		"changes", "Makes this the vote for an amendment that touches one of these: clauses' IDs, or settings and articles as `rules diff` names them.",
	),
}, readProcedures)

func readProcedures(r *reading, all []*rules.Article) []*Procedure {
	var read []*Procedure
	for _, name := range []string{QuestionVote, DisputeVote, TradeVote, AmendmentVote} {
		if !slices.ContainsFunc(all, func(a *rules.Article) bool { return a.Name == name }) {
			read = append(read, r.procedure(&rules.Article{Name: name}))
		}
	}
	for _, a := range all {
		read = append(read, r.procedure(a))
	}
	return read
}

func (r *reading) procedure(a *rules.Article) *Procedure {
	secret := r.Flag(a.Get("secret"), false)
	p := &Procedure{
		Name: a.Name, Secret: secret, Title: r.title(a), Clause: a.Clause, Days: r.Int(a.Get("days"), 1, 366, 7), Hours: r.Int(a.Get("hours"), 1, 366*24, 0),
		ByCommittee: r.Choice(a.Get("by"), "a body that votes", rankNames[:Commissioner], 0) == int(CommitteeMember),
		OpenedBy:    Rank(r.Choice(a.Get("opened_by"), "someone who can call a vote", rankNames, 0)),
		weight:      r.number(a.Get("weight"), 1), chaired: r.Flag(a.Get("chair"), false),
		Carries: r.actKinds(a.Get("carries")), voter: r.condition(a.Get("voters"), true), closesEarly: r.Flag(a.Get("closes_early"), !secret),
	}
	if p.Hours > 0 && a.Get("days") != nil && a.By("days") == a.By("hours") {
		r.Fail(a.Get("hours"), "a vote takes days or hours, not both")
	}
	for _, item := range a.Get("changes").Items() {
		p.changes = append(p.changes, r.Text(item))
	}
	if a.Clause != nil && (a.Name == AmendmentVote || p.changes != nil) {
		p.Carries = appendNew(p.Carries, "amend")
	}
	enough, quorum := r.threshold(a, p), r.number(a.Get("quorum"), 0)
	p.passes = func(s *scene) bool {
		t := s.detail.(Tally)
		return t.Yes+t.No+t.Abstained >= quorum(s) && enough(s)
	}
	if n := a.Get("quorum"); n != nil {
		p.Needs += ", with a quorum of " + n.Text()
	}
	return p
}

// Term is how long it stays open, in words.
func (p *Procedure) Term() string {
	if p.Hours > 0 {
		return prose.Count(p.Hours, "hour")
	}
	return prose.Count(p.Days, "day")
}

// closes is when a vote ends, given the league's own time when it is called.
func (p *Procedure) closes(called time.Time) time.Time {
	if p.Hours > 0 {
		return called.Add(time.Duration(p.Hours) * time.Hour)
	}
	return time.Date(called.Year(), called.Month(), called.Day()+p.Days+1, 0, 0, 0, 0, called.Location())
}

// title is an article's own, or else its name in words.
func (r *reading) title(a *rules.Article) string {
	return cmp.Or(r.Text(a.Get("title")), strings.ToUpper(a.Name[:min(1, len(a.Name))])+InWords(a.Name[min(1, len(a.Name)):]))
}

// threshold reads what a vote needs, and puts it in words.
func (r *reading) threshold(a *rules.Article, p *Procedure) func(*scene) bool {
	if n := a.Get("passes"); n != nil {
		p.Needs = n.Text()
		return r.condition(n, true)
	}
	word := InWords(strings.ToLower(strings.ReplaceAll(cmp.Or(a.Get("needs").Text(), "majority"), "-", " ")))
	ofAll := r.Choice(a.Get("of"), "what a vote is a share of", []string{"voting", "all"}, 0) == 1
	share := shares[word]
	if share == nil || a.Get("needs").IsList() || a.Get("needs").IsMap() {
		needed := r.number(a.Get("needs"), 0)
		p.Needs = a.Get("needs").Text() + " in favour"
		return func(s *scene) bool { return s.detail.(Tally).Yes >= needed(s) }
	}
	p.Needs = strings.Replace(word, "majority", "a majority", 1) + []string{" of those voting", " of those who may vote"}[one.If(ofAll)]
	return func(s *scene) bool {
		t := s.detail.(Tally)
		return t.Yes >= max(share([]int{t.Yes + t.No, t.Voters}[one.If(ofAll)]), 1)
	}
}

// actKinds reads a list of the kinds of act that people may enter.
func (r *reading) actKinds(n *rules.Node) []string {
	var known, names []string
	for _, k := range Kinds() {
		if !k.Clerical {
			known = append(known, k.Name)
		}
	}
	for _, item := range n.Items() {
		names = append(names, known[r.Choice(item, "a kind of act", known, 0)])
	}
	return names
}

// Procedures lists the kinds of vote.
func (c *Charter) Procedures() []*Procedure { return procedures.in(c) }

func (c *Charter) procedure(name string) (*Procedure, error) {
	var names []string
	for _, p := range c.Procedures() {
		if strings.EqualFold(p.Name, name) {
			return p, nil
		}
		names = append(names, p.Name)
	}
	return nil, fmt.Errorf("the rulebook has no kind of vote %.40q%s", name, formula.Advice(name, names))
}

// Holds reports whether someone has a rank, or a higher one.
func (l *League) Holds(p Person, rank Rank) bool {
	return l.Presides(p) || (rank <= CommitteeMember && l.Sits(p)) || (rank == AnyManager && len(l.TeamsOf(p)) > 0)
}

// Tally is how a vote stands.
type Tally struct {
	Yes       int `json:"yes"`
	No        int `json:"no"`
	Abstained int `json:"abstained"`
	Voters    int `json:"voters"` // who may vote
	// Chair is the commissioner's ballot, if he has cast one.
	Chair Choice `json:"chair,omitempty"`
}

// Waiting is how many have yet to answer.
func (t Tally) Waiting() int { return t.Voters - t.Yes - t.No - t.Abstained }

var _ = []declared{
	detailFact("vote.yes", formula.Number, "In a vote: those for.", func(t Tally) int { return t.Yes }),
	detailFact("vote.no", formula.Number, "Those against.", func(t Tally) int { return t.No }),
	detailFact("vote.abstained", formula.Number, "Those who abstained.", func(t Tally) int { return t.Abstained }),
	detailFact("vote.voters", formula.Number, "Those who may vote.", func(t Tally) int { return t.Voters }),
	detailFact("vote.commissioner", formula.Text, "The commissioner's ballot: 'yes', 'no', 'abstain' or ''.", func(t Tally) int { return formula.TextValue(string(t.Chair)) }),
	leagueFact("vote.kind", formula.Text, "The name of the kind of vote.", func(s *scene) int {
		if m := s.motionAtHand(); m != nil {
			return formula.TextValue(m.Vote)
		}
		return 0
	}),
	leagueFact("vote.passed", formula.Flag, "At `vote_closes`, or of a query's vote: the motion passed.", func(s *scene) int {
		m := s.motionAtHand()
		return one.If(m != nil && m.Outcome != nil && m.Outcome.Passed)
	}),
	teamFact("concerned", formula.Flag, "The motion at hand is about it, as a trade is about its two teams.", func(s *scene, t *Team) int {
		m := s.motionAtHand()
		return one.If(m != nil && slices.Contains(m.Teams, t.ID))
	}),
	teamFact("voted", formula.Flag, "Its manager has answered the motion at hand.", func(s *scene, t *Team) int {
		m := s.motionAtHand()
		return one.If(m != nil && m.Ballots[t.Manager.ID] != "")
	}),
}

func (s *scene) motionAtHand() *Motion {
	switch a := s.act.(type) {
	case *Motion:
		return a
	case *CloseVote:
		return must(s.Motion(a.Motion))
	}
	return nil
}
