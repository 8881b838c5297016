package office

import "groundrules/internal/formula"

// What votes, deadlines and hooks leave behind, for each of these.
type (
	tallies       struct{}
	council       struct{}
	teamPark      struct{}
	yearDeadlines struct{}
)

// runHooks gives the acts that the rulebook's hooks call for, after the act that was heard.
func (h *hearing) runHooks(happening) []Act { return nil }

// bindCounter connects a counter, of the office or of the table, to the league.
func (r *reading) bindCounter(*formula.Expr) reckoner { return func(*scene) int { return 0 } }

// CharterFor is the rules that a game is played under.
func (l *League) CharterFor(*Fixture) *Charter { return l.Charter }

// Runs reports whether someone may play a team's games and make its moves: its manager, or a stand-in.
func (l *League) Runs(p Person, id TeamID) bool { return l.Manages(p, id) }
