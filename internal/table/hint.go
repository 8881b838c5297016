package table

import (
	"groundrules/internal/baseball"
	"groundrules/internal/game"
	"groundrules/internal/manager"
)

// Advice is one side's choices, best first.
type Advice struct {
	Team  string         `json:"team"`
	Hints []manager.Hint `json:"hints"`
}

// Study is that of the table's rules and cards. The first look starts it, and gets a stand-in until it is made.
func (t *Table) Study() *manager.Study { return t.box.Computer.Hurried().Study(t.box.Rules) }

// Hints are for each of somebody's sides that has a decision to make. They know nothing of either team's plan.
func (t *Table) Hints(who Hands) []Advice {
	advice := []Advice{}
	q, _, isOpen := t.Open()
	for side := baseball.Away; side <= baseball.Home && isOpen; side++ {
		asked := q
		switch {
		case t.mayMove(who, side) && side == t.View().State().Batting:
			asked = game.Question{Kind: game.Attack, Side: side}
		case t.mayMove(who, side):
			asked = game.Question{Kind: game.Defend, Side: side}
		case q.Side != side || !who[side]:
			continue
		}
		if hints := t.box.Computer.Hurried().Hints(t.View(), asked); hints != nil {
			advice = append(advice, Advice{t.setup.Teams[side].Name, hints})
		}
	}
	return advice
}
