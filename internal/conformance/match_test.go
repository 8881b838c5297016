package conformance_test

import (
	"math/rand/v2"
	"slices"
	"sync"

	"groundrules/internal/baseball"
	"groundrules/internal/card"
	"groundrules/internal/cardmaker"
	"groundrules/internal/dice"
	"groundrules/internal/game"
	"groundrules/internal/manager"
)

var computers = sync.OnceValue(func() map[card.System]*manager.Manager {
	return map[card.System]*manager.Manager{
		card.ThreeD6: manager.New(cardmaker.Invented(card.ThreeD6)),
		card.D20:     manager.New(cardmaker.Invented(card.D20)),
	}
})

// match is a game that a seed has arranged.
type match struct {
	luck
	seed     uint64
	setup    game.Setup
	computer [2]game.Manager // nil for a side that plays at random
}

type luck struct{ *rand.Rand }

func luckOf(seed, stream uint64) luck { return luck{rand.New(rand.NewPCG(seed, stream))} }

func (l luck) oneIn(n int) bool { return l.IntN(n) == 0 }

func pick[T any](l luck, from []T) T { return from[l.IntN(len(from))] }

func newMatch(r *game.Rules, seed uint64) *match {
	m := &match{luck: luckOf(seed, 0), seed: seed}
	clubs := cardmaker.Invented(r.Book.System).Clubs
	home := pick(m.luck, clubs)
	m.setup = game.Setup{
		Rules: r, Park: home.Park, DH: m.oneIn(2), AutomaticRunner: m.oneIn(2), Night: m.oneIn(2),
		Phase: game.Phase(m.IntN(3)), TimeOfYear: game.TimeOfYear(m.IntN(3)),
	}
	for side, club := range [2]*card.Club{pick(m.luck, clubs), home} {
		m.setup.Teams[side] = m.team(club)
		if m.oneIn(3) {
			m.computer[side] = computers()[r.Book.System]
		}
	}
	return m
}

func (m *match) pilot() game.Autopilot {
	pilot := game.Autopilot{Dice: dice.NewSeeded(m.seed, 0), Managers: m.computer}
	for side, computer := range m.computer {
		if computer == nil {
			pilot.Managers[side] = newGambler(m.setup.Rules, m.seed, baseball.Side(side))
		}
	}
	return pilot
}

// team is a club at full strength, or down to ten men, or somewhere between. Its first ten can always play.
func (m *match) team(club *card.Club) game.Team {
	team := game.TeamOf(club)
	roster := team.Roster
	m.Shuffle(len(roster), func(i, j int) { roster[i], roster[j] = roster[j], roster[i] })
	if m.oneIn(3) {
		makeTwoWay(roster)
	}
	if m.oneIn(2) {
		team.Roster = roster[:10+m.IntN(5)]
	}
	worn, unknown := m.oneIn(2), m.oneIn(6)
	for i := range team.Roster {
		if worn {
			m.wear(&team.Roster[i], i)
		}
		if unknown {
			m.forgetRatings(&team.Roster[i])
		}
	}
	return team
}

func makeTwoWay(roster []game.Entrant) {
	starter := &roster[slices.IndexFunc(roster, func(e game.Entrant) bool { return e.Card.Role.Starts() })]
	hitter := roster[slices.IndexFunc(roster, func(e game.Entrant) bool { return e.Card.Hits })].Card
	both := *starter.Card
	both.Hits, both.Batting, both.Ratings[card.OnBase] = true, hitter.Batting, hitter.Ratings[card.OnBase]
	starter.Card = &both
	roster[0], *starter = *starter, roster[0]
}

func (m *match) wear(e *game.Entrant, index int) {
	if index > 0 && !m.oneIn(3) {
		e.CannotPitch = "he has a sore arm"
	}
	if index >= 10 && m.oneIn(3) {
		e.CannotBat = "he has a sore wrist"
	}
	if m.oneIn(3) {
		e.Rest = game.Rest{Owed: m.IntN(3), Idle: m.IntN(3), GamesInARow: m.IntN(3), LastOuts: m.IntN(20), LastStarted: m.oneIn(2)}
	}
}

func (m *match) forgetRatings(e *game.Entrant) {
	c := *e.Card
	for r := range c.Ratings {
		if m.oneIn(3) {
			c.Ratings[r] = card.Unknown
		}
	}
	e.Card = &c
}
