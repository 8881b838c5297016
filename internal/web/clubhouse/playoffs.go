package clubhouse

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/a-h/templ"

	"groundrules/internal/office"
)

var (
	_ = newLink(seasonTab, 30, "Playoffs", "/playoffs")
	_ = newPage("/playoffs", anyone, func(v *visit) (templ.Component, error) { return v.playoffsPage(v.bracket()), nil })
	_ = newSection(onFront, 40, func(v *visit) templ.Component {
		if v.Year.Period != office.Playoffs || len(v.Year.Rounds) == 0 {
			return nil
		}
		return v.roundPanel(v.Year.Rounds[len(v.Year.Rounds)-1])
	})
	_ = newForm("/playoffs/tiebreak", func(v *visit) (office.Act, error) {
		terms := office.DeciderTerms{BestOf: v.integer("best_of")}
		return &office.CallTiebreak{Teams: v.teamsNamed("tied"), Places: v.integer("places"), DeciderTerms: terms}, nil
	})
	_ = newForm("/playoffs/seed", func(v *visit) (office.Act, error) {
		act := &office.SeedPlayoffs{}
		for i := range office.MaxTeams {
			for _, id := range v.teamsNamed(seedField(i)) {
				act.Seeds = append(act.Seeds, office.Seed{Team: id})
			}
		}
		return act, nil
	})
)

func seedField(i int) string { return fmt.Sprint("seed", i+1) }

func (v *visit) teamsNamed(field string) (ids []office.TeamID) {
	for _, id := range v.Form.Values[field] {
		if id != "" {
			ids = append(ids, office.TeamID(id))
		}
	}
	return ids
}

// bracketView is a year's playoffs, ready to draw from the final outward.
type bracketView struct {
	seeds  []office.Seed
	rounds []*office.Round
	final  *branch
}

// branch is a series and those that lead to it. With no series, it is a round that a team sits out.
type branch struct {
	*office.Series
	forecast bool
	sides    [2]bracketSide
	from     []*branch
}

// bracketSide is a team in a series, or until that is known, words for who it will be.
type bracketSide struct {
	team       *office.Team
	seed, wins string
	words      string
	tone       string
}

func (v *visit) bracket() bracketView {
	if v.Year.Period == office.Preseason {
		return bracketView{}
	}
	b := bracketView{seeds: v.League.Picture(v.Year), rounds: v.League.Bracket(v.Year)}
	if n := len(b.rounds); n > 0 && b.rounds[n-1].Pools == nil {
		b.final = b.branch(b.rounds[n-1].Series[0])
	}
	return b
}

func (b bracketView) branch(s *office.Series) *branch {
	round := b.rounds[s.Round-1]
	out := &branch{Series: s, forecast: round.Forecast}
	for i, t := range s.Teams {
		from := b.pathOf(t, s.Round-1)
		path := from
		for from != nil && from.Series == nil {
			from = from.from[0]
		}
		beaten := from != nil && b.rounds[from.Round-1].Ahead(from.Series) != t // its series is drawn on the winner's line
		if from != nil && !beaten {
			out.from = append(out.from, path)
		}
		switch {
		case from == nil && round.Forecast && b.awaitsPools(s.Round):
			out.sides[i].words = "To be decided"
		case from == nil || from.Winner() != nil:
			out.sides[i] = b.side(s, t, round.Forecast)
		case round.Reseeded || from.sides[0].team == nil || from.sides[1].team == nil:
			out.sides[i].words = "To be decided"
		case beaten:
			out.sides[i].words = fmt.Sprintf("Loser of %s v %s", from.Teams[0].ID, from.Teams[1].ID)
		default:
			out.sides[i].words = fmt.Sprintf("%s or %s", from.Teams[0].ID, from.Teams[1].ID)
		}
	}
	return out
}

// knockout is the rounds that are drawn as a bracket: those after the last round robin.
func (b bracketView) knockout() []*office.Round {
	rounds := b.rounds
	for i, round := range b.rounds {
		if round.Pools != nil {
			rounds = b.rounds[i+1:]
		}
	}
	return rounds
}

// awaitsPools reports whether a round robin before a round has games to come.
func (b bracketView) awaitsPools(round int) bool {
	return slices.ContainsFunc(b.rounds[:round-1], func(r *office.Round) bool {
		return r.Pools != nil && slices.ContainsFunc(r.Series, func(s *office.Series) bool { return s.Winner() == nil })
	})
}

// pathOf is how a team came through a round and those before it, or nil if it had played none.
func (b bracketView) pathOf(t *office.Team, round int) *branch {
	if round == 0 || b.rounds[round-1].Pools != nil {
		return nil
	}
	for _, s := range b.rounds[round-1].Series {
		if slices.Contains(s.Teams[:], t) && !s.Side {
			return b.branch(s)
		}
	}
	if earlier := b.pathOf(t, round-1); earlier != nil {
		return &branch{from: []*branch{earlier}}
	}
	return nil
}

func (b bracketView) side(s *office.Series, t *office.Team, forecast bool) bracketSide {
	side := bracketSide{team: t}
	if i := slices.IndexFunc(b.seeds, func(seed office.Seed) bool { return seed.Team == t.ID }); i >= 0 {
		side.seed = strconv.Itoa(b.seeds[i].Number)
	}
	if !forecast {
		side.wins = strconv.Itoa(s.Wins(t))
	}
	if s.Winner() == t {
		side.tone = "won"
	} else if s.Winner() != nil {
		side.tone = "lost"
	}
	return side
}

// seedAt is the team that a line of the seeding form starts with.
func (b bracketView) seedAt(i int) string {
	if i < len(b.seeds) {
		return string(b.seeds[i].Team)
	}
	return ""
}

// tiebreakSeries are those of the year that have a game.
func (v *visit) tiebreakSeries() []*office.Series {
	return slices.DeleteFunc(seriesOf(v.Year.Fixtures), func(s *office.Series) bool { return s.Fixtures[0].Stage != office.Tiebreak })
}

// levelTeams are those with the same record as another, best first.
func (v *visit) levelTeams() (level []*office.Team) {
	places := v.League.Rank("", v.Year, v.Year.Teams).Places
	for i, p := range places {
		if p.Tiebreak || (i > 0 && places[i-1].Tiebreak) {
			level = append(level, p.Team)
		}
	}
	return level
}
