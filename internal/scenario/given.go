package scenario

import (
	"slices"

	"groundrules/internal/baseball"
	"groundrules/internal/card"
	"groundrules/internal/game"
	"groundrules/internal/rules"
)

// situation is an example's "given": a moment in a game between two teams of ordinary players.
type situation struct {
	setup      game.Setup
	pregame    bool
	inning     int
	batting    baseball.Side
	outs       int
	offence    int // runs
	defence    int
	depth      baseball.Depth
	outfieldIn bool
	weather    int16
	where      game.Where
	club       string

	runners  [4][]*rules.Node // by base, the batter first
	fielders [baseball.RightFielder + 1][]*rules.Node
	bench    []benchPlayer
}

type benchPlayer struct {
	name  string
	given []*rules.Node
}

// fielderKeys are indexed by position. They are also the names that formulas use.
var fielderKeys = []string{"", "pitcher", "catcher", "first_baseman", "second_baseman", "third_baseman", "ss", "lf", "cf", "rf"}

func newSituation(r *game.Rules) *situation {
	return &situation{
		setup:  game.Setup{Rules: r, Park: card.NeutralPark, DH: true, Phase: game.RegularSeason},
		inning: 1,
		club:   "HOME",
		bench:  []benchPlayer{{name: "sub"}, {name: "reliever"}},
	}
}

func (s *situation) read(given *rules.Node) error {
	setters := map[string]setter{
		"pregame":       flag(&s.pregame),
		"inning":        number(&s.inning, 1, 30),
		"half":          word(&s.batting, "half", "top", "bottom"),
		"outs":          number(&s.outs, 0, 2),
		"offence_runs":  number(&s.offence, 0, 30),
		"defence_runs":  number(&s.defence, 0, 30),
		"depth":         word(&s.depth, "depth", baseball.DepthNames...),
		"outfield_in":   flag(&s.outfieldIn),
		"weather":       number(&s.weather, -20, 20),
		"phase":         word(&s.setup.Phase, "phase", rules.Phase.Words...),
		"time_of_year":  word(&s.setup.TimeOfYear, "time of year", game.TimeOfYearNames...),
		"night":         flag(&s.setup.Night),
		"dh":            flag(&s.setup.DH),
		"pitchers_card": flag(&s.where.PitchersCard),
		"column":        number(&s.where.Column, 1, 6),
		"row":           number(&s.where.Row, 2, 12),
		"park":          s.readPark,
		"bench":         s.readBench,
	}
	for b := baseball.AtBat; b <= baseball.Third; b++ {
		setters[b.String()] = adding(&s.runners[b])
	}
	for at := baseball.Pitcher; at <= baseball.RightFielder; at++ {
		setters[fielderKeys[at]] = adding(&s.fielders[at])
	}
	return readInto(given, "given", setters)
}

// adding lays a description over those before it. "none" clears them, which empties a base.
func adding(descriptions *[]*rules.Node) setter {
	return func(node *rules.Node) error {
		*descriptions = append(*descriptions, node)
		if node.Text() == "none" {
			*descriptions = nil
		}
		return nil
	}
}

// readBench replaces the whole bench, so that an example can say exactly who is left.
func (s *situation) readBench(node *rules.Node) error {
	s.bench = nil
	if len(node.Entries()) > 30 {
		return node.Errorf("an example's bench holds 30 players at most")
	}
	return eachEntry(node, func(entry rules.Entry) error {
		if slices.Contains(fielderKeys, entry.Key) {
			return entry.KeyNode.Errorf("%q is already in the field: give this player another name", entry.Key)
		}
		s.bench = append(s.bench, benchPlayer{entry.Key, []*rules.Node{entry.Value}})
		return nil
	})
}

func (s *situation) readPark(node *rules.Node) error {
	park := &s.setup.Park
	return readInto(node, "a park", map[string]setter{
		"club":      text(&s.club),
		"homers":    byHand(func(h card.Hand) setter { return number(&park.Homers[h], 0, 20) }),
		"singles":   byHand(func(h card.Hand) setter { return number(&park.Singles[h], 0, 20) }),
		"high_wall": byHand(func(h card.Hand) setter { return flag(&park.HighWall[h]) }),
		"roofed":    flag(&park.Roofed),
		"turf":      flag(&park.Turf),
	})
}

// byHand reads one value for all batters, or [left, right].
func byHand(setterFor func(card.Hand) setter) setter {
	return func(node *rules.Node) error {
		items := node.Items()
		if len(items) < 1 || len(items) > 2 {
			return node.Errorf("give one value, or [left, right]")
		}
		if err := setterFor(card.Left)(items[0]); err != nil {
			return err
		}
		return setterFor(card.Right)(items[len(items)-1])
	}
}
