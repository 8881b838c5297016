package office

// teamPlan is what a manager has left for the computer.
type teamPlan struct{}
