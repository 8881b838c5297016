package office

func (s *scene) hurt(*Player) bool         { return false }
func (l *League) playing(*Team) bool       { return false }
func (h *hearing) callVote(*Trade, string) {}
func (h *hearing) preemptVote(*Trade)      {}
