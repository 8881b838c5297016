package office

import (
	"errors"
	"fmt"
	"slices"
	"time"

	"groundrules/internal/dice"
	"groundrules/internal/rules"
)

// The most that hooks may do after one act, since a rule file can nest one loop in another.
const (
	maxHookSteps   = 500_000
	maxHookEntries = 20_000
)

// hook is what a clause has the office do at a moment.
type hook struct {
	do     step
	clause *rules.Clause
}

// hookRun is the hooks that are under way, outermost first.
type hookRun struct {
	running []*hook
	steps   int
	first   int // how long the ledger was when they began
}

// errand is one running of a hook.
type errand struct {
	dice dice.Source
	// enter has the office do an act, which must be done whatever limits it breaks. attempt drops one that breaks any.
	enter, attempt func(Act)
	// step counts a step, and reports whether there is room for it.
	step func() bool
}

var hooks = newArticles(rules.ArticleKind{
	Name: "hooks", Many: rules.Listed, Facts: rememberedFacts,
	Doc:  "A hook says: after this moment, do this. What it does is entered in the ledger, and is taken back if what caused it is. A hook never sets itself off.",
	Keys: slices.Concat(keys("at", "One or more of the office's moments."), stepKeys),
}, readHooks)

// readHooks lists the hooks by moment.
func readHooks(r *reading, all []*rules.Article) [][]*hook {
	byMoment := make([][]*hook, len(lexicon.Moments))
	for _, a := range all {
		h := &hook{r.stepOf(a.Node, a.Get, a.Clause), a.Clause}
		for _, m := range r.moments(a) {
			byMoment[m] = append(byMoment[m], h)
		}
	}
	return byMoment
}

// runHooks does what the rulebook calls for after the act that was heard. Each effect is entered before the next is
// worked out, so a hook can count something and then act on the count.
func (h *hearing) runHooks() {
	if len(h.hooking.running) == 0 {
		h.hooking = hookRun{first: len(h.Ledger)}
	}
	h.resume()
	for _, what := range h.happenings {
		s := what.scene
		if s.supposed != nil {
			s.supposed = dealt(s.supposed.trade) // the rest has come true
		}
		if own, has := s.detail.(hooked); has && own.hookAt(what.moment) != nil {
			h.runHook(own.hookAt(what.moment), s)
		}
		for _, next := range hooks.in(s.charter())[what.moment] {
			h.runHook(next, s)
		}
	}
}

// A hooked detail brings a hook of its own to a moment, as a deadline brings its penalty.
type hooked interface{ hookAt(moment) *hook }

func (h *hearing) runHook(next *hook, s scene) {
	run := &h.hooking
	if slices.Contains(run.running, next) || h.entry.Struck { // an earlier hook may have voided it
		return
	}
	run.running, s.declaring = append(run.running, next), s.declared()
	defer func() { run.running = run.running[:len(run.running)-1] }()
	enact := func(act Act, overrule bool) error {
		why := Breach{Reason: next.clause.Title, Clause: next.clause.ID}.String()
		return h.enact(&Entry{At: h.entry.At, By: Secretary, Cause: h.entry.No, Why: why, Overrule: overrule, Act: act}, h.dice)
	}
	next.do(&errand{
		dice: h.dice,
		enter: func(act Act) {
			if err := enact(act, true); err != nil {
				h.snag(fmt.Errorf("%s: %w", next.clause.ID, err))
			}
		},
		attempt: func(act Act) { _ = enact(act, false) }, // a refusal is its answer
		step: func() bool {
			run.steps++
			room := run.steps < maxHookSteps && len(h.Ledger) < run.first+maxHookEntries
			if !room {
				h.snag(fmt.Errorf("%s: its hooks were stopped, since they went on too long", run.running[0].clause.ID))
			}
			return room
		},
	}, s)
}

// Announce tells the league something.
type Announce struct {
	byCommissioner
	Text   string   `json:"text"`
	Team   TeamID   `json:"team,omitempty"` // that it concerns
	Player PlayerID `json:"player,omitempty"`
}

var _ = newKind("announce", &Announce{}, "Tell the league something, in the ledger.")

func (a *Announce) check(h *hearing) error {
	if a.Text == "" {
		return errors.New("say what is to be announced")
	}
	h.minute("%s", a.Text)
	if a.Team != "" {
		t, err := h.Team(a.Team)
		if err != nil {
			return err
		}
		h.entry.Minute.Teams = []TeamID{t.ID}
	}
	if a.Player != "" {
		if _, err := h.identify(&a.Player); err != nil {
			return err
		}
		h.entry.Minute.Players = []PlayerID{a.Player}
	}
	return checkText("an announcement", a.Text)
}

func (*Announce) apply(*League, *Entry) {}

func (*Announce) undo(*League, *Entry) {}

// HookRoll records dice that a hook threw.
type HookRoll struct {
	byOffice
	Announce `json:"about"`
	Dice     string `json:"dice"`
	Faces    []int  `json:"faces"`
}

var _ = newKind("hook_roll", &HookRoll{}, "Record dice that a hook threw.")

func (*HookRoll) allows(*League, Person) bool { return false }

// roll throws dice for the ledger to record.
func (e *errand) roll(thrown dice.Dice, s *scene) int {
	throw := e.dice.Throw(thrown)
	text := fmt.Sprintf("The office rolls %d on %s", throw.Total(), thrown)
	if s.player != nil {
		text += " for " + s.player.Name
	} else if s.team != nil {
		text += " for " + s.team.Name
	}
	e.enter(&HookRoll{Announce: s.announcement(text + "."), Dice: thrown.String(), Faces: throw.Faces()})
	return throw.Total()
}

func (s *scene) announcement(text string) Announce {
	return Announce{Text: text, Team: s.teamID(), Player: s.playerID()}
}

func (s *scene) teamID() TeamID {
	if s.team == nil {
		return ""
	}
	return s.team.ID
}

func (s *scene) playerID() PlayerID {
	if s.player == nil {
		return ""
	}
	return s.player.ID
}

var (
	atEntry       = newMoment("entry", "Anyone but the office enters an act of any kind, which `entry.kind` and the facts of `act` describe. The team, the other and the player are the first that it concerns. An offer, or an answer to one, has its trade at hand.", Forbid, Warn, Vote)
	atOfficeEntry = newMoment("office_entry", "The same, for an act that the office enters by itself.")
)

// screen puts any act to the rules about acts in general.
func (h *hearing) screen() {
	if len(h.Ledger) == 0 {
		return
	}
	if s := h.entryScene(h.entry, h.entry.At); h.entry.By == Secretary {
		h.happen(atOfficeEntry, s)
	} else {
		h.awaitVote(h.at(atEntry, s))
	}
}

// entryScene is any act, with those whom it concerns.
func (l *League) entryScene(e *Entry, now time.Time) scene {
	r := l.concerned(e, nil)
	s := l.scene(now, r.team).about(r.player)
	s.other, s.entry, s.act, s.supposed = r.other, e, e.Act, r.supposed
	return s
}

// awaitVote objects, for limits that call for a vote, to an act that no vote has carried.
func (h *hearing) awaitVote(calls []Breach) {
	for _, b := range calls {
		if !h.byVote() && len(h.Managers()) > 0 {
			h.objections = appendNew(h.objections, b)
		}
	}
}
