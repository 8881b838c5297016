package office

import "groundrules/internal/rules"

type orderRule struct{}

func (r *reading) order(string, *rules.Article) orderRule { return orderRule{} }

// RollLottery draws a draft's first picks.
type RollLottery struct{}

// DraftOrder is the order of the next main draft's second round, before any trade.
func (l *League) DraftOrder() []*Team { return l.Teams }
