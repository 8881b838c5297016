package office

import (
	"fmt"
	"strings"
	"time"

	"groundrules/internal/rules"
)

// scene is what a formula is about. Only the league and the time are always there.
type scene struct {
	*League
	now           time.Time
	team, other   *Team
	player, mover *Player
	fixture       *Fixture
	act           Act
	entry         *Entry
	// detail is whatever else the moment concerns, such as a pick or a line of a box score.
	detail any
	// declaring is the declaration that a hook follows from, which outlasts the detail.
	declaring *Declare
	// supposed is rosters as the act would leave them.
	supposed *supposition
	// weighed is set while the computer searches among rosters, between acts.
	weighed bool
	// pencilled is set for a game that is foreseen.
	pencilled *Pencilled
	// bound is the innermost query around the formula, and record is set if the scene is one of a query's.
	bound  *binding
	record *record
	// nth is its place among those that a hook goes through, and rolled what the hook last threw.
	nth, rolled int
	// remembered is the number that a wait kept, and memory what the hook has named.
	remembered int
	memory     memory
}

func (l *League) scene(now time.Time, team *Team) scene {
	return scene{League: l, now: now, team: team}
}

// about is the scene with a player concerned.
func (s scene) about(p *Player) scene {
	s.player, s.mover = p, p
	return s
}

// in is the scene at one of its team's games.
func (s scene) in(f *Fixture) scene {
	s.fixture = f
	if f != nil && s.team != nil {
		s.other = f.Opponent(s.team)
	}
	return s
}

// with is the scene with a detail.
func (s scene) with(detail any) scene {
	s.detail = detail
	return s
}

// charter is the rules in force for the scene.
func (s *scene) charter() *Charter {
	if s.fixture != nil {
		return s.CharterFor(s.fixture)
	}
	return s.Charter
}

// value reads a setting.
func (s scene) value(of setting) int { return s.charter().settings[of](&s) }

// holds reads a setting that is true or false.
func (s scene) holds(of setting) bool { return s.value(of) != 0 }

func (s *scene) teamCalled(subject string) *Team {
	if subject == otherTeam {
		return s.other
	}
	return s.team
}

func (s *scene) playerCalled(subject string) *Player {
	if subject == mover {
		return s.mover
	}
	return s.player
}

// sentence reads text with {player}, {team} and {formulas} in it. With no text, it is the clause's title.
func (r *reading) sentence(n *rules.Node, clause *rules.Clause) func(*scene) string {
	var phrases []func(*scene) string
	for _, phrase := range r.Sentence(n, clause) {
		switch {
		case phrase.Value != nil:
			reckon := r.compile(phrase.Value)
			phrases = append(phrases, func(s *scene) string { return s.show(phrase.Value.Type, reckon(s)) })
		case phrase.Subject != "":
			phrases = append(phrases, func(s *scene) string { return s.nameOf(phrase.Subject) })
		default:
			phrases = append(phrases, func(*scene) string { return phrase.Text })
		}
	}
	return func(s *scene) string {
		var text strings.Builder
		for _, phrase := range phrases {
			text.WriteString(phrase(s))
		}
		return text.String()
	}
}

func (s *scene) nameOf(subject string) string {
	if subject == ownTeam || subject == otherTeam {
		return fmt.Sprint(s.teamCalled(subject))
	}
	return fmt.Sprint(s.playerCalled(subject))
}
