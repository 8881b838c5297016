package office

import (
	"groundrules/internal/card"
	"groundrules/internal/formula"
)

// figure is one of the statistics, or else one of the rates.
type figure struct {
	counted *statistic
	rate    *card.Figure
}

// figureNames lists what can be chosen by name, and figures has each by that name's value in a formula.
var figureNames, figures = func() (names []string, all map[int]figure) {
	all = map[int]figure{}
	for i, s := range statistics {
		names, all[formula.TextValue(s.name)] = append(names, s.name), figure{counted: &statistics[i]}
	}
	for i, r := range card.Rates {
		names, all[formula.TextValue(r.Name)] = append(names, r.Name), figure{rate: &card.Rates[i]}
	}
	return names, all
}()

// statisticOf works a named figure out over the lines among a query's records.
func statisticOf(b *binding, name, condition reckoner) int {
	var (
		wanted figure
		sum    int
		totals card.Totals
	)
	for i, r := range b.records {
		body := b.at(i)
		if r.line == nil || condition(body) == 0 {
			continue
		}
		if wanted = figures[name(body)]; wanted.counted != nil {
			sum += wanted.counted.of(r.line, max(r.games, 1))
		}
		r.line.addForRates(&totals)
	}
	if wanted.rate != nil {
		return wanted.rate.Of(&totals)
	}
	return sum
}

func (l *Line) addForRates(t *card.Totals) {
	b, p := &t.Batting, &t.Pitching
	b.AB, b.H, b.BB, b.HBP, b.SF = b.AB+int(l.Batting.AB), b.H+int(l.Batting.H), b.BB+int(l.Batting.BB), b.HBP+int(l.Batting.HBP), b.SF+int(l.Batting.SF)
	b.Doubles, b.Triples, b.HR = b.Doubles+int(l.Batting.Doubles), b.Triples+int(l.Batting.Triples), b.HR+int(l.Batting.HR)
	p.Outs, p.ER, p.H, p.BB = p.Outs+int(l.Pitching.Outs), p.ER+int(l.Pitching.ER), p.H+int(l.Pitching.H), p.BB+int(l.Pitching.BB)
}

func statisticOptions(*League, *Team, *Team) []Option {
	return optionsOf(figureNames, func(name string) Option { return Option{name, InWords(name)} })
}
