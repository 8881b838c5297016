package audit

import (
	"iter"
	"slices"

	"groundrules/internal/baseball"
)

// shuffle is how the players that a team brought to a game differ from those at the one before.
type shuffle struct {
	*outing
	before  *outing
	ups     []callUp
	midway  bool     // through a series
	vacated []string // by men who went down hurt, now or earlier, and are hurt still
}

type callUp struct {
	player string
	// since is the first game that he missed, or nil if he has not been up this year.
	since     *outing
	midway    bool // he went down during a series
	recovered bool // he went down hurt, and is fit
}

// shuffles reads a team's moves from its games alone. An injury shorter than least makes no injury move.
func (a auditor) shuffles(ward infirmary, least int) iter.Seq[shuffle] {
	return func(yield func(shuffle) bool) {
		down := map[string]callUp{}
		var vacated []string
		for i := 1; i < len(a.games); i++ {
			o, before := a.games[i], a.games[i-1]
			s := shuffle{outing: o, before: before, midway: o.series == before.series}
			for _, player := range except(before.roster, o.roster) {
				left := ward(player, o)
				down[player] = callUp{since: o, midway: s.midway, recovered: left.hurt() && left.length >= least}
				if down[player].recovered {
					vacated = append(vacated, player)
				}
			}
			for _, player := range except(o.roster, before.roster) {
				up := down[player]
				up.player, up.recovered = player, up.recovered && !ward(player, o).hurt()
				s.ups = append(s.ups, up)
			}
			vacated = slices.DeleteFunc(except(vacated, o.roster), func(player string) bool { return !ward(player, o).hurt() })
			if s.vacated = vacated; !yield(s) {
				return
			}
			// The games don't say who replaced whom, so those who are soonest back are taken to have been.
			slices.SortStableFunc(vacated, func(p, q string) int { return ward(p, o).longest() - ward(q, o).longest() })
			vacated = vacated[min(s.newcomers(), len(vacated)):]
		}
	}
}

// newcomers counts the call-ups who are not back from an injury.
func (s shuffle) newcomers() (n int) {
	for _, up := range s.ups {
		n += when(!up.recovered, 1)
	}
	return n
}

// byChoice counts those that no injury accounts for.
func (s shuffle) byChoice() int { return max(s.newcomers()-len(s.vacated), 0) }

func except(players, others []string) []string {
	return slices.DeleteFunc(slices.Clone(players), func(player string) bool { return slices.Contains(others, player) })
}

// seriesBetween counts the team's series that begin with or after one game, and end before another's.
func (a auditor) seriesBetween(from, to *outing) (n int) {
	for i := from.number; i < to.number; i++ {
		n += when(a.games[i].series != a.games[i-1].series && a.games[i].series != to.series, 1)
	}
	return n
}

// fields reports whether some players can fill every position from one on, a man to each.
func (a auditor) fields(players []string, from baseball.Position) bool {
	return from > baseball.RightFielder || slices.ContainsFunc(players, func(player string) bool {
		c := a.cards[player]
		return c != nil && slices.Contains(c.Positions, from) && a.fields(except(players, []string{player}), from+1)
	})
}

// fit is those of some players who can take the field at a game.
func (ward infirmary) fit(players []string, at *outing) []string {
	return slices.DeleteFunc(slices.Clone(players), func(player string) bool { return ward(player, at).batting > 0 })
}
