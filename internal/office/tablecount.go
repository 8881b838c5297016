package office

import "groundrules/internal/rules"

func (s *scene) tableCount(rules.Counter, *Year, *Team, *Player) int { return 0 }
