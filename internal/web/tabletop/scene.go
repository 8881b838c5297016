package tabletop

import (
	"fmt"
	"net/http"
	"slices"
	"strconv"
	"strings"

	"groundrules/internal/app"
	"groundrules/internal/baseball"
	"groundrules/internal/card"
	"groundrules/internal/game"
	"groundrules/internal/rules"
	"groundrules/internal/scoring"
	"groundrules/internal/table"
	"groundrules/internal/web/ui"
)

// scene is a game as one visitor sees it. It lasts only while the game is locked.
type scene struct {
	*table.Table
	request    *http.Request
	path       string
	hands      table.Hands
	invitation string // the code for the other seat, while that is empty
	sequel     app.Sequel

	view   game.View
	state  *game.State
	system card.System
	box    *scoring.Box
	events []baseball.Event

	question game.Question
	asked    baseball.Side
	open     bool
}

var sides = [...]baseball.Side{baseball.Away, baseball.Home}

func newScene(r *http.Request, t *table.Table, hands table.Hands, invitation string) (s *scene, err error) {
	s = &scene{
		Table: t, request: r, path: gamePath(r), hands: hands, invitation: invitation,
		view: t.View(), state: t.View().State(), system: t.Box().Cards.System,
	}
	s.question, s.asked, s.open = t.Open()
	s.box, s.events, err = t.Book()
	return s, err
}

// edition grows with everything that changes the page, of which the other seat's being taken is one.
func (s *scene) edition() int {
	if s.invitation != "" {
		return s.Revision()
	}
	return s.Revision() + 1
}

// sideShown is the side that a tab was asked for.
func (s *scene) sideShown(byDefault baseball.Side) baseball.Side {
	if s.request.URL.Query().Get("side") == byDefault.Other().String() {
		return byDefault.Other()
	}
	return byDefault
}

func (s *scene) seated() bool { return s.hands != table.Hands{} }

// ourTurn reports whether the game is waiting for this visitor.
func (s *scene) ourTurn() bool { return s.open && s.hands[s.asked] }

// online reports whether this visitor manages against a person who is somewhere else.
func (s *scene) online() bool {
	return slices.ContainsFunc(sides[:], func(side baseball.Side) bool {
		return s.hands[side.Other()] && !s.hands[side] && !s.Seat(side).Computer
	})
}

// ourSides are those that this visitor holds the seat for.
func (s *scene) ourSides() []baseball.Side {
	return slices.DeleteFunc(slices.Clone(sides[:]), func(side baseball.Side) bool { return !s.hands[side] || s.Seat(side).Computer })
}

func (s *scene) handedOver() bool {
	return slices.ContainsFunc(s.ourSides(), s.ComputerRuns)
}

// bareNames reports whether a side came with no cards.
func (s *scene) bareNames(side baseball.Side) bool { return len(s.Plan().Teams[side].Names) > 0 }

// standIns reports whether our cards stand in for a side's own.
func (s *scene) standIns(side baseball.Side) bool {
	return s.bareNames(side) || (s.Plan().League != nil && s.Plan().League.OwnCards)
}

func (s *scene) team(side baseball.Side) string { return s.view.Setup().Teams[side].Name }

func (s *scene) title() string { return s.team(baseball.Away) + " at " + s.team(baseball.Home) }

func (s *scene) roster(side baseball.Side) []baseball.Player {
	players := make([]baseball.Player, len(s.view.Setup().Teams[side].Roster))
	for i := range players {
		players[i] = baseball.PlayerAt(side, i)
	}
	return players
}

func (s *scene) clauseURL(c *rules.Clause) string { return s.path + "/rules#" + c.ID }

func (s *scene) shareURL(below string) string { return ui.ShareURL(s.request, s.path+below) }

func (s *scene) moveAct(side baseball.Side, m game.Move) string {
	wire := table.MoveOf(s.Box().Rules, m)
	return act(table.MakeMove, "side", side, "kind", wire.Kind, "player", wire.Player, "position", wire.Position, "base", wire.Base)
}

func (s *scene) inning() string {
	switch {
	case s.Over():
		return "Final"
	case s.state.Inning == 0:
		return "Before the game"
	}
	return halfInning(s.state.Batting, int(s.state.Inning))
}

func halfInning(batting baseball.Side, inning int) string {
	return [...]string{"Top", "Bottom"}[batting] + " of the " + ordinal(inning)
}

func ordinal(n int) string {
	suffixes := map[int]string{1: "st", 2: "nd", 3: "rd"}
	if suffix, odd := suffixes[n%10]; odd && n%100/10 != 1 {
		return strconv.Itoa(n) + suffix
	}
	return strconv.Itoa(n) + "th"
}

// inningsShown are the columns of the line score: the latest, when there are too many to fit.
func (s *scene) inningsShown() (first, last int) {
	const most = 10
	last = max(len(s.box.Innings[baseball.Away]), min(s.view.Innings(), most))
	return max(last-most, 0), last
}

func (s *scene) runsByInning(side baseball.Side) []string {
	first, last := s.inningsShown()
	return append(s.box.LineScore(side), make([]string, last)...)[first:last]
}

// conditions are the park's numbers, left-handed batters first, and the weather.
func (s *scene) conditions() string {
	park := s.view.Setup().Park
	parts := []string{label(park.Name)}
	if s.system == card.ThreeD6 {
		parts = append(parts, fmt.Sprintf("singles L %d, R %d", park.Singles[card.Left], park.Singles[card.Right]),
			fmt.Sprintf("homers L %d, R %d", park.Homers[card.Left], park.Homers[card.Right]))
	}
	if s.state.WeatherKnown {
		parts = append(parts, fmt.Sprintf("weather %+d", s.state.Weather))
	}
	return strings.Join(parts, " · ")
}

// label gives the engine's words a capital.
func label(text string) string { return strings.TrimSuffix(ui.Sentence(text), ".") }
