package office

import (
	"fmt"
	"slices"

	"groundrules/internal/formula"
	"groundrules/internal/rules"
)

type cutRule struct {
	agendaItem
	article          *rules.Article // nil for the one that no clause mentions
	takesPart        func(*scene) bool
	counted          func(*scene) bool
	keep, extras     reckoner
	extraRound, cost reckoner
	draft            string
	exposes          bool
}

var cutRules = newArticles(rules.ArticleKind{
	Name: "cuts", Many: rules.Named,
	Doc: "A time in the preseason when each team says whom it keeps. A rulebook with no cuts and no drafts has one called `cuts`, with no limit.",
	Keys: itemKeys(
		"teams", "A condition for a team to have to declare its cuts. Unless given, all must.",
		"keep", "The most players that a team may keep for nothing. Unless given, there is no limit.",
		"counts", "A condition for a player to count toward `keep`. Unless given, all do.",
		"extras", "How many more it may keep, for a pick each: 0 unless given.",
		"extra_round", "The earliest round that pays for an extra. Unless given, it costs the best pick that the team holds.",
		"cost", "For each player kept, the round of the pick that he costs, or 0 for none. A team with no pick in that round pays with an earlier one.",
		"draft", "The draft whose picks pay. Unless given, the first.",
		"expose", "If true, those not kept stay with the team but are `exposed`, for a draft that can `poach`.",
	),
}, readCuts)

func readCuts(r *reading, all []*rules.Article) (cuts []*cutRule) {
	for _, a := range all {
		cuts = append(cuts, r.cuts(a.Name, a))
	}
	if cuts == nil && !slices.ContainsFunc(r.book.Articles["drafts"], func(a *rules.Article) bool { return a.Name != foundingDraft }) {
		cuts = append(cuts, r.cuts(usualCuts, nil))
	}
	return cuts
}

func (r *reading) cuts(name string, a *rules.Article) *cutRule {
	return &cutRule{
		agendaItem: r.item(Cuts, name, a), article: a, takesPart: r.condition(a.Get("teams"), true), counted: r.condition(a.Get("counts"), true),
		keep: r.number(a.Get("keep"), Unlimited), extras: r.number(a.Get("extras"), 0), extraRound: r.number(a.Get("extra_round"), 1),
		cost: r.number(a.Get("cost"), 0), draft: r.draftName(a.Get("draft")), exposes: r.Flag(a.Get("expose"), false),
	}
}

// draftName reads the name of one of the rulebook's drafts, which is empty if absent.
func (r *reading) draftName(n *rules.Node) string {
	if n == nil {
		return ""
	}
	var names []string
	for _, a := range r.book.Articles["drafts"] {
		if a.Name != foundingDraft {
			names = append(names, a.Name)
		}
	}
	if names == nil {
		names = []string{usualDraft}
	}
	return names[r.Choice(n, "one of the rulebook's drafts", names, 0)]
}

func (c *Charter) cutRule(name string) *cutRule {
	all := cutRules.in(c)
	if i := slices.IndexFunc(all, func(rule *cutRule) bool { return rule.name == name }); i >= 0 {
		return all[i]
	}
	return nil
}

// YetToCut lists the teams that one of this year's cuts is waiting for.
func (l *League) YetToCut(name string) []*Team {
	rule := l.Charter.cutRule(name)
	return slices.DeleteFunc(slices.Clone(l.Teams), func(t *Team) bool {
		s := l.present(t)
		return rule == nil || len(t.Roster) == 0 || l.Declared(t, name) != nil || !rule.takesPart(&s)
	})
}

// Declared is what a team declared at one of this year's cuts, or nil.
func (l *League) Declared(t *Team, name string) *DeclareCuts {
	all := l.Year().declared[name]
	if i := slices.IndexFunc(all, func(a *DeclareCuts) bool { return a.Team == t.ID }); i >= 0 {
		return all[i]
	}
	return nil
}

// Keepers is what a team may keep at one of the cuts.
type Keepers struct {
	Limit  int // Unlimited if there is none
	Extras int // how many more it may pay for
	// Counted are the players who count toward the limit, and Costs is the round that keeping a player costs, if any.
	Counted []*Player
	Costs   map[*Player]int
	Exposes bool // those not kept stay, unprotected
	// MustGo and MustStay are why a player can't be kept, or can't be cut.
	MustGo, MustStay map[*Player]Breach
}

// Keepers says what a team may keep at one of the rulebook's cuts.
func (l *League) Keepers(t *Team, name string) Keepers {
	rule, s := l.Charter.cutRule(name), l.present(t)
	k := Keepers{Limit: max(rule.keep(&s), 0), Extras: max(rule.extras(&s), 0), Costs: map[*Player]int{}, Exposes: rule.exposes}
	k.MustGo, k.MustStay = map[*Player]Breach{}, map[*Player]Breach{}
	for _, p := range t.Roster {
		s := s.about(p)
		// Keeping him alone, and cutting him alone, tell limits about him from limits about numbers.
		if b, barred := s.supposing(exchange(t, nil, without(t.Roster, p))).forbids(keepMoment); barred {
			k.MustGo[p] = b
		}
		if b, barred := s.supposing(exchange(t, nil, []*Player{p})).forbids(rule.partings()...); barred {
			k.MustStay[p] = b
		}
		if rule.counted(&s) {
			k.Counted = append(k.Counted, p)
		}
		if round := rule.cost(&s); round > 0 {
			k.Costs[p] = round
		}
	}
	return k
}

// partings are the moments that a player who isn't kept passes through.
func (c *cutRule) partings() []moment {
	if c.exposes {
		return []moment{cutMoment}
	}
	return []moment{cutMoment, releaseMoment}
}

func (s scene) forbids(moments ...moment) (Breach, bool) {
	for _, m := range moments {
		for _, b := range s.breaches(m) {
			if b.Then == Forbid {
				return b, true
			}
		}
	}
	return Breach{}, false
}

// DeclareCuts says whom a team lets go, and that it keeps the rest.
type DeclareCuts struct {
	Team TeamID     `json:"team"`
	Cuts string     `json:"cuts,omitempty"` // by default the next
	Cut  []PlayerID `json:"cut,omitempty"`
	// Forfeits are the picks that its keepers cost, and Exposes is whether those cut stay, unprotected. The office fills both in.
	Forfeits []Pick `json:"forfeits,omitempty"`
	Exposes  bool   `json:"exposes,omitempty"`
}

var _ = newKind("declare_cuts", &DeclareCuts{}, "Cut some of a team's players in the preseason, or none, and keep the rest.")

var (
	keepMoment     = newMoment("keep", "A team declares its cuts: once for each player that it keeps, with the roster as they would leave it.", Forbid, Warn)
	cutMoment      = newMoment("cut", "The same, for each player that it doesn't keep.", Forbid, Warn)
	declaredMoment = newMoment("cuts_declared", "The same, once for the team.", Forbid, Warn)
)

func (a *DeclareCuts) allows(l *League, p Person) bool { return l.Runs(p, a.Team) }

func (a *DeclareCuts) check(h *hearing) error {
	t, err := h.Team(a.Team)
	if err != nil {
		return err
	}
	b, err := h.takeUp(Cuts, &a.Cuts)
	if err != nil {
		return err
	}
	rule := h.Charter.cutRule(b.Name)
	if a.Team, a.Exposes = t.ID, rule.exposes; !slices.Contains(h.YetToCut(b.Name), t) {
		return fmt.Errorf("%s have nothing more to declare at the %s", t, b.Title)
	}
	cut, err := h.identifyOwn(t, a.Cut)
	if err != nil {
		return err
	}
	kept := without(t.Roster, cut...)
	a.Forfeits = h.priceKeepers(rule, t, kept)
	h.hearCuts(t, cut, rule.exposes)
	a.minute(h, t, len(kept), cut)
	return nil
}

func (h *hearing) hearCuts(t *Team, cut []*Player, exposes bool) {
	s := h.scene(t).supposing(exchange(t, nil, cut))
	for _, p := range s.rosterOf(t) {
		h.at(keepMoment, s.about(p))
	}
	for _, p := range cut {
		h.at(cutMoment, s.about(p))
	}
	if !exposes {
		h.checkReleases(s) // but nobody goes on waivers, since the draft decides who gets him
	}
	h.at(declaredMoment, s)
}

// priceKeepers gives the picks that a team must give up to keep some players, and objects if it can't keep them.
func (h *hearing) priceKeepers(rule *cutRule, t *Team, kept []*Player) (forfeits []Pick) {
	k, s := h.Keepers(t, rule.name), h.scene(t)
	draft := must(h.Charter.draftRule(rule.draft))
	held := h.heldBy(t, h.picksIn(draft, h.nextYearOf(draft)))
	pay := func(i int) { forfeits, held = append(forfeits, held[i]), slices.Delete(held, i, i+1) }
	counted := 0
	for _, p := range kept {
		counted += truth(slices.Contains(k.Counted, p))
		if round := k.Costs[p]; round > 0 {
			if i := lastIndexFunc(held, func(pick Pick) bool { return pick.Round <= round }); i >= 0 {
				pay(i)
			} else {
				h.object(rule.article.By("cost"), "keeping %s costs a pick in round %d or earlier, and %s have none left", p, round, t)
			}
		}
	}
	if counted-k.Limit > k.Extras {
		h.object(rule.article.By("keep"), "%s may keep %d players, not %d", t, k.Limit+k.Extras, counted)
		return forfeits
	}
	for paid := range counted - k.Limit {
		i := slices.IndexFunc(held, func(pick Pick) bool { return pick.Round >= rule.extraRound(&s) })
		if i < 0 {
			h.object(rule.article.By("extras"), "each player over %d costs a pick, and %s hold only enough to keep %d", k.Limit, t, k.Limit+paid)
			break
		}
		pay(i)
	}
	return forfeits
}

func lastIndexFunc[T any](list []T, is func(T) bool) int {
	for i, item := range slices.Backward(list) {
		if is(item) {
			return i
		}
	}
	return -1
}

func (a *DeclareCuts) minute(h *hearing, t *Team, kept int, cut []*Player) {
	verb, others, price := "cut", "", ""
	if a.Exposes {
		verb = "expose"
	}
	if len(cut) > 0 {
		others = fmt.Sprintf(", and %s %s", verb, h.mention(cut))
	}
	if len(a.Forfeits) > 0 {
		var picks []string
		for _, p := range a.Forfeits {
			picks = append(picks, p.String())
		}
		price = " It costs them " + inProse(picks) + "."
	}
	h.minute("%s keep %d players%s.%s", t, kept, others, price)
}

func (a *DeclareCuts) apply(l *League, e *Entry) {
	y := l.Year()
	if y.declared == nil {
		y.declared = map[string][]*DeclareCuts{}
	}
	y.declared[a.Cuts] = append(y.declared[a.Cuts], a)
	l.lostPicks = append(l.lostPicks, a.Forfeits...)
	for _, id := range a.Cut {
		if !a.Exposes {
			l.transfer(l.player(id), nil, e)
		}
	}
}

// exposed reports whether his team left a player unprotected this year.
func (l *League) exposed(p *Player) bool {
	for _, all := range l.Year().declared {
		if slices.ContainsFunc(all, func(a *DeclareCuts) bool {
			return a.Exposes && p.Team != nil && a.Team == p.Team.ID && slices.Contains(a.Cut, p.ID)
		}) {
			return true
		}
	}
	return false
}

var _ = []declared{
	playerFact("exposed", formula.Flag, "His team left him unprotected at this year's cuts.", func(s *scene, p *Player) int { return truth(s.exposed(p)) }),
	teamFact("cuts_declared", formula.Number, "At how many of this year's cuts it has declared.", func(s *scene, t *Team) int {
		times := 0
		for name := range s.Year().declared {
			times += truth(s.Declared(t, name) != nil)
		}
		return times
	}),
}
