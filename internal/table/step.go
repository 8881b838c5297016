package table

import (
	"fmt"
	"slices"

	"groundrules/internal/baseball"
	"groundrules/internal/dice"
	"groundrules/internal/game"
	"groundrules/internal/rules"
)

// Step is a game.Step as it is stored. Everything is kept by name, so that it outlasts any change in the program's numbering.
type Step struct {
	Answers []Exchange `json:"answers,omitempty"`
	Events  []Event    `json:"events"`
	Notes   []Note     `json:"notes,omitempty"`
}

// Note is a line of commentary.
type Note struct {
	Kind    string          `json:"kind" enum:"happened,rolled,read,reckoned,chose,ruling,reasoned"`
	Text    string          `json:"text"`
	Clause  string          `json:"clause,omitempty"`
	About   string          `json:"about,omitempty" doc:"The kind of event that happened, or what the roll was for."`
	Gives   string          `json:"gives,omitempty"`
	Dice    string          `json:"dice,omitempty"`
	Faces   []int           `json:"faces,omitempty"`
	Odds    *Odds           `json:"odds,omitempty"`
	Batter  baseball.Player `json:"batter,omitempty"`
	Pitcher baseball.Player `json:"pitcher,omitempty"`
	Where   *Where          `json:"where,omitempty"`
}

// Odds is the chances of a play, with their arithmetic.
type Odds struct {
	Safe      int    `json:"safe" doc:"Faces of the d20."`
	Out       int    `json:"out"`
	Lead      int    `json:"lead,omitempty" doc:"Chances in 36."`
	PickedOff int    `json:"picked_off,omitempty"`
	Grade     int    `json:"grade,omitempty" doc:"For a bunt or a hit and run; A is 1."`
	Terms     []Term `json:"terms,omitempty"`
}

// Term is one part of a sum.
type Term struct {
	Name   string `json:"name"`
	Value  int    `json:"value"`
	Clause string `json:"clause,omitempty"`
}

// The stored names of the game's own kinds, in its order.
var (
	QuestionNames = []string{"roll", "defend", "attack", "choose", "lineup", "read_card", "read_chart", "rating"}
	topicNames    = []string{"table", "clause", "pitch", "swing", "split", "lead", "throw", "send", "throw_to", "play"}
	noteNames     = []string{"happened", "rolled", "read", "reckoned", "chose", "ruling", "reasoned"}
)

func (t *Table) saveStep(step game.Step) *Step {
	saved := &Step{Answers: t.saveExchanges(step.Answers)}
	for i := range step.Events {
		saved.Events = append(saved.Events, t.saveEvent(&step.Events[i]))
	}
	for _, n := range step.Notes {
		saved.Notes = append(saved.Notes, NoteOf(n))
	}
	return saved
}

func (t *Table) loadStep(saved *Step) (game.Step, error) {
	step := game.Step{Answers: t.loadExchanges(saved.Answers)}
	var missed string
	for _, e := range saved.Events {
		step.Events = append(step.Events, t.loadEvent(e, &missed))
	}
	for _, n := range saved.Notes {
		step.Notes = append(step.Notes, t.loadNote(n, &missed))
	}
	return step, unknown(missed)
}

// unknown is the error for a stored word that was missed, if one was.
func unknown(missed string) error {
	if missed == "" {
		return nil
	}
	return fmt.Errorf("the saved game has %.60q in it, which this Groundrules does not know", missed)
}

func clauseID(c *rules.Clause) string {
	if c == nil {
		return ""
	}
	return c.ID
}

func (t *Table) clause(id string) *rules.Clause {
	clauses := t.box.Rules.Book.Clauses
	if i := slices.IndexFunc(clauses, func(c *rules.Clause) bool { return c.ID == id }); i >= 0 {
		return clauses[i]
	}
	return nil
}

// OddsOf puts odds in the form that is sent and stored. It is nil if there are none.
func OddsOf(o game.Odds) *Odds {
	if o.Safe+o.Out+o.Grade == 0 && len(o.Terms) == 0 {
		return nil
	}
	odds := &Odds{Safe: o.Safe, Out: o.Out, Lead: o.Lead, PickedOff: o.PickedOff, Grade: o.Grade}
	for _, term := range o.Terms {
		odds.Terms = append(odds.Terms, Term{term.Name, term.Value, clauseID(term.Clause)})
	}
	return odds
}

// NoteOf puts a note in the form that is sent and stored.
func NoteOf(n game.Note) Note {
	note := Note{Kind: noteNames[n.Kind], Text: n.Text, Clause: clauseID(n.Clause), Odds: OddsOf(n.Odds), Batter: n.Batter, Pitcher: n.Pitcher}
	switch n.Kind {
	case game.Happened:
		note.About = kindNames[n.Event]
	case game.Rolled:
		note.About, note.Dice, note.Faces, note.Gives = topicNames[n.Topic.Kind], n.Dice.String(), n.Throw.Faces(), n.Gives
	case game.Read:
		note.Where = (*Where)(&n.Where)
	default:
	}
	return note
}

func (t *Table) loadNote(saved Note, missed *string) game.Note {
	n := game.Note{
		Kind: named[game.NoteKind](noteNames, saved.Kind, missed), Text: saved.Text, Clause: t.clause(saved.Clause),
		Gives: saved.Gives, Batter: saved.Batter, Pitcher: saved.Pitcher,
	}
	if n.Kind == game.Happened {
		n.Event = named[baseball.Kind](kindNames, saved.About, missed)
	} else {
		n.Topic.Kind = named[game.TopicKind](topicNames, saved.About, missed)
	}
	n.Dice, n.Throw = loadThrow(saved.Dice, saved.Faces)
	if saved.Where != nil {
		n.Where = game.Where(*saved.Where)
	}
	if o := saved.Odds; o != nil {
		n.Odds = game.Odds{Safe: o.Safe, Out: o.Out, Lead: o.Lead, PickedOff: o.PickedOff, Grade: o.Grade}
		for _, term := range o.Terms {
			n.Odds.Terms = append(n.Odds.Terms, game.Term{Name: term.Name, Value: term.Value, Clause: t.clause(term.Clause)})
		}
	}
	return n
}

// loadThrow gives no dice for a record that has none.
func loadThrow(name string, faces []int) (dice.Dice, dice.Throw) {
	d, _ := dice.Parse(name)
	throw, _ := d.Showing(faces...)
	return d, throw
}
