package manager

import (
	"slices"

	"groundrules/internal/baseball"
	"groundrules/internal/game"
)

// Plan is what an absent manager wants done. It names men by their places on his side's roster. Whatever it leaves out,
// or the rules won't allow, is left to the computer's own judgement. It is stored with a game at the table.
type Plan struct {
	// Lineups are batting orders, by the hand of the other side's starter.
	Lineups  [2][]Batter `json:"lineups,omitzero"`
	Rotation []int       `json:"rotation,omitempty"`
	// Each role's men are in the order of his liking.
	Closers []int `json:"closers,omitempty"`
	Setup   []int `json:"setup,omitempty"`
	Long    []int `json:"long,omitempty"`
	Unused  []int `json:"unused,omitempty"`
	// Each is from -2 to 2, and 0 is the computer's own way. Hook is how quick he is to change pitchers.
	Stealing int  `json:"stealing,omitempty"`
	Bunting  int  `json:"bunting,omitempty"`
	Hook     int  `json:"hook,omitempty"`
	ToWin    bool `json:"to_win,omitempty"`
}

// Batter is one place in a planned order. Its Man is Anyone where the choice is the computer's.
type Batter struct {
	Man      int               `json:"man"`
	Position baseball.Position `json:"position"`
}

// Anyone is at no place on a roster.
const Anyone = -1

// Following is the same manager, with a plan to follow for either side or both.
func (m *Manager) Following(plans [2]*Plan) *Manager {
	if plans == m.plans {
		return m
	}
	deputy := *m
	deputy.plans = plans
	return &deputy
}

func (d *dugout) plan() *Plan { return d.plans[d.side&1] }

// eagerness scales how often a tactic is tried, from never to three times as often.
func eagerness(boldness int) float32 {
	return [...]float32{0, 0.5, 1, 1.7, 3}[min(max(boldness, -2), 2)+2]
}

func (p *Plan) toSteal() float32 {
	if p == nil {
		return 1
	}
	return eagerness(p.Stealing)
}

func (p *Plan) toBunt() float32 {
	if p == nil {
		return 1
	}
	return eagerness(p.Bunting)
}

// patience is the rope that the plan adds to a starter's, in runs.
func (p *Plan) patience() float32 {
	if p == nil {
		return 0
	}
	return -1.25 * float32(p.Hook)
}

// toStart changes a pitcher's claim to today's start. The rotation's turn is that of the rested man longest idle.
func (p *Plan) toStart(man int, e *game.Entrant, claim float32) float32 {
	if p == nil {
		return claim
	}
	turn := slices.Index(p.Rotation, man)
	left, _ := e.Room(game.Starting)
	rested := e.Rest.Owed == 0 && (!e.Rest.LastStarted || e.Rest.Idle >= min(len(p.Rotation)-1, 3))
	switch {
	case turn >= 0 && rested && left >= outsToStart:
		return barred + float32(100*e.Rest.Idle-turn)
	case slices.Contains(p.Unused, man):
		return claim - barred
	case slices.Contains(p.Closers, man):
		return claim - barred/4
	}
	return claim
}

// plannedRelief changes a pitcher's claim to the next call, by the role that the plan gives him.
func (d *dugout) plannedRelief(man int, e *game.Entrant, claim float32) float32 {
	const hisSpot, nextBest, keptBack, overworked = 2000, 300, 800, 3
	p := d.plan()
	liking := slices.Index(d.menForTheSpot(), man)
	if liking >= 0 && !e.Card.Role.Relieves() && claim > -1.5*barred {
		claim += barred // a rested starter, whom the plan has put in the bullpen
	}
	switch {
	case slices.Contains(p.Unused, man):
		return claim - 1.5*barred
	case !ready(claim):
		return claim
	case liking >= 0 && (e.Rest.Idle > 0 || e.Rest.GamesInARow < overworked):
		return claim + float32(hisSpot-nextBest*min(liking, 4))
	case slices.Contains(p.Rotation, man):
		return claim - barred
	case slices.Contains(p.Closers, man), slices.Contains(p.Setup, man) && d.leverage() < 1:
		return claim - keptBack
	}
	return claim
}

// menForTheSpot are those whose role the inning and the score call for.
func (d *dugout) menForTheSpot() []int {
	switch p := d.plan(); {
	case d.saveChance():
		return slices.Concat(p.Closers, p.Setup)
	case d.leverage() == 1:
		return p.Setup
	case d.inningsLeft > 3 || d.leverage() < 0:
		return p.Long
	}
	return nil
}

// closing is how much of a closer a man is: as much as he really was, unless the plan names its own.
func (d *dugout) closing(p baseball.Player) float32 {
	if plan := d.plan(); plan != nil && len(plan.Closers) > 0 {
		return one(slices.Contains(plan.Closers, p.Index()))
	}
	return d.on(p).closes
}
