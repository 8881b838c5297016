package rehearsal

import (
	"maps"
	"slices"

	"groundrules/internal/baseball"
	"groundrules/internal/card"
	"groundrules/internal/cardmaker"
	"groundrules/internal/game"
)

// meetings counts who bats against whom, and where.
type meetings struct {
	clubs  map[string]int // their places, by ID
	counts map[pairing]*cardmaker.Meeting
}

// pairing packs a meeting's four places into a number that is quick to look up and to sort.
type pairing uint64

func newMeetings(set *card.Set) *meetings {
	m := &meetings{clubs: map[string]int{}, counts: map[pairing]*cardmaker.Meeting{}}
	for i, club := range set.Clubs {
		m.clubs[club.ID] = i
	}
	return m
}

// watch goes through a finished game. It leaves out bunts, which no card decides.
func (m *meetings) watch(g *game.Game) {
	teams := &g.Setup().Teams
	clubs := [2]int{m.clubs[teams[baseball.Away].ID], m.clubs[teams[baseball.Home].ID]}
	var state baseball.State
	var tired baseball.Players
	for _, e := range g.Events() {
		switch {
		case e.Kind == baseball.Tired || e.Kind == baseball.Recovered:
			tired.Put(e.Player, e.Kind == baseball.Tired)
		case e.Kind == baseball.Played && e.Play.Type.EndsAtBat() && !e.Play.Bunt:
			meeting := m.of(g.Card(state.Batter()), g.Card(state.Pitcher()), clubs[baseball.Home], clubs[state.Fielding()])
			if e.Play.Type == baseball.IntentionalWalk {
				meeting.FreePasses++
			} else if meeting.Rolls++; tired.Has(state.Pitcher()) {
				meeting.Tired++
			}
		}
		state.Apply(&e)
	}
}

func (m *meetings) of(batter, pitcher *card.Card, park, defence int) *cardmaker.Meeting {
	key := pairing(batter.Serial)<<44 | pairing(pitcher.Serial)<<24 | pairing(park)<<12 | pairing(defence)
	meeting := m.counts[key]
	if meeting == nil {
		meeting = &cardmaker.Meeting{Batter: int(batter.Serial), Pitcher: int(pitcher.Serial), Park: park, Defence: defence}
		m.counts[key] = meeting
	}
	return meeting
}

// list is always in the same order, so that sums over it round the same way.
func (m *meetings) list() []cardmaker.Meeting {
	list := make([]cardmaker.Meeting, 0, len(m.counts))
	for _, key := range slices.Sorted(maps.Keys(m.counts)) {
		list = append(list, *m.counts[key])
	}
	return list
}
