package office

import (
	"fmt"
	"slices"
	"time"

	"groundrules/internal/baseball"
	"groundrules/internal/formula"
)

// teamPlan is what a manager has left for the computer.
type teamPlan struct{ plans []*Entry }

var planApplies = newSetting("plan.applies", formula.Flag, "true",
	"Whether a plan is for the game at hand. `entry` is the one that left it, and the computer follows the team's latest plan for which this holds.")

// Plan is how a manager wants his team run when the computer has it. Any part may be left out. It outlasts trades and
// years: a man who is not there on the day is passed over.
type Plan struct {
	VsRight  []Batter   `json:"vs_right,omitempty" doc:"The batting order against a right-handed starter."`
	VsLeft   []Batter   `json:"vs_left,omitempty" doc:"The batting order against a left-handed starter."`
	Rotation []PlayerID `json:"rotation,omitempty" doc:"The starters, in turn."`
	Closers  []PlayerID `json:"closers,omitempty"`
	Setup    []PlayerID `json:"setup,omitempty" doc:"For the late innings of a close game."`
	Long     []PlayerID `json:"long,omitempty" doc:"For the early innings and for routs."`
	Unused   []PlayerID `json:"unused,omitempty" doc:"Pitchers to use only when nobody else is left."`
	Stealing int        `json:"stealing,omitempty" doc:"From -2, never, to 2, very often."`
	Bunting  int        `json:"bunting,omitempty" doc:"From -2, never, to 2, very often."`
	Hook     int        `json:"hook,omitempty" doc:"From -2, slow to take a starter out, to 2, quick."`
	ToWin    bool       `json:"to_win,omitempty" doc:"Whether the computer plays to win, and not true to the real season."`
}

// Batter is one place in a planned order. With no Player, the computer picks one.
type Batter struct {
	Player   PlayerID `json:"player,omitempty"`
	Position string   `json:"position" doc:"Such as ss or dh, or p for the pitcher's place."`
}

// MaxBoldness is how far a plan may lean either way.
const MaxBoldness = 2

// Plan is the team's latest plan, which is empty until its manager leaves one.
func (t *Team) Plan() *Plan {
	if len(t.plans) == 0 {
		return new(Plan)
	}
	return &t.plans[len(t.plans)-1].Act.(*SetPlan).Plan
}

// PlanFor is the plan that the computer would follow in one of a team's games.
func (l *League) PlanFor(t *Team, f *Fixture, now time.Time) *Plan {
	s := l.scene(now, t).in(f)
	for _, e := range slices.Backward(t.plans) {
		if s.entry, s.act = e, e.Act; s.holds(planApplies) {
			return &e.Act.(*SetPlan).Plan
		}
	}
	return new(Plan)
}

// Empty reports whether the plan leaves everything to the computer.
func (p *Plan) Empty() bool {
	return len(p.VsRight)+len(p.VsLeft)+len(p.staff()) == 0 && p.Stealing == 0 && p.Bunting == 0 && p.Hook == 0 && !p.ToWin
}

// Names reports whether the plan counts on a man.
func (p *Plan) Names(id PlayerID) bool {
	him := func(b Batter) bool { return b.Player == id }
	return slices.ContainsFunc(p.VsRight, him) || slices.ContainsFunc(p.VsLeft, him) ||
		slices.Contains(p.staff(), id) && !slices.Contains(p.Unused, id)
}

func (p *Plan) staff() []PlayerID {
	return slices.Concat(p.Rotation, p.Closers, p.Setup, p.Long, p.Unused)
}

// SetPlan replaces a team's plan, for the games that the rules say.
type SetPlan struct {
	Team TeamID `json:"team"`
	Plan Plan   `json:"plan"`
}

var _ = newKind("set_plan", &SetPlan{}, "Leave a plan for the computer to follow when it manages a team. Only that team sees it.")

func (a *SetPlan) allows(l *League, p Person) bool { return l.Runs(p, a.Team) }

func (a *SetPlan) check(h *hearing) error {
	t, err := h.Team(a.Team)
	if err != nil {
		return err
	}
	p := &a.Plan
	if min(p.Stealing, p.Bunting, p.Hook) < -MaxBoldness || max(p.Stealing, p.Bunting, p.Hook) > MaxBoldness {
		return fmt.Errorf("stealing, bunting and the hook are each from %d to %d", -MaxBoldness, MaxBoldness)
	}
	if err := h.checkOrder(t, p.VsRight); err != nil {
		return fmt.Errorf("against right-handers, %w", err)
	}
	if err := h.checkOrder(t, p.VsLeft); err != nil {
		return fmt.Errorf("against left-handers, %w", err)
	}
	if err := h.checkStaff(t, p); err != nil {
		return err
	}
	h.minute("%s leave a new plan for the computer.", t)
	h.entry.Minute.Private = true
	return nil
}

func (h *hearing) checkOrder(t *Team, order []Batter) error {
	if len(order) > baseball.NoSlot {
		return fmt.Errorf("an order has at most %d batters", baseball.NoSlot)
	}
	for i := range order {
		b := &order[i]
		at, known := baseball.ParsePosition(b.Position)
		if !known || at == baseball.NoPosition || at > baseball.DesignatedHitter {
			return fmt.Errorf("batter %d needs a position, such as ss or dh", i+1)
		}
		if b.Position = at.String(); slices.ContainsFunc(order[:i], func(other Batter) bool { return other.Position == b.Position }) {
			return fmt.Errorf("two men are at %s", at)
		}
		if at == baseball.Pitcher || b.Player == "" {
			b.Player = ""
			continue
		}
		p, err := h.plannedMan(t, &b.Player)
		if err != nil {
			return err
		}
		if slices.ContainsFunc(order[:i], func(other Batter) bool { return other.Player == p.ID }) {
			return fmt.Errorf("%s is in the order twice", p)
		}
	}
	return nil
}

func (h *hearing) checkStaff(t *Team, plan *Plan) error {
	given := map[*Player]bool{}
	for _, role := range [][]PlayerID{plan.Rotation, plan.Closers, plan.Setup, plan.Long, plan.Unused} {
		for i := range role {
			switch p, err := h.plannedMan(t, &role[i]); {
			case err != nil:
				return err
			case p.Card != nil && !p.Card.Pitches():
				return fmt.Errorf("%s is not a pitcher", p)
			case given[p]:
				return fmt.Errorf("%s has two places on the staff", p)
			default:
				given[p] = true
			}
		}
	}
	return nil
}

func (h *hearing) plannedMan(t *Team, id *PlayerID) (*Player, error) {
	p, err := h.identify(id)
	if err == nil && p.Team != t {
		err = fmt.Errorf("%s is not with %s", p, t)
	}
	return p, err
}

func (a *SetPlan) apply(l *League, e *Entry) {
	t := l.team(a.Team)
	t.plans = append(t.plans, e)
}
