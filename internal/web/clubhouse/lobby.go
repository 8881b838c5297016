package clubhouse

import "groundrules/internal/web/ui"

// lobby is the pages that belong to no one league.
func (s server) lobby() map[string]ui.Handler { return nil }
