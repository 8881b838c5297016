package game

import (
	"fmt"
	"strings"

	"groundrules/internal/baseball"
	"groundrules/internal/card"
	"groundrules/internal/dice"
	"groundrules/internal/rules"
	"groundrules/internal/scoring"
)

// Note is one line of a live game's commentary. A simulation makes none.
type Note struct {
	Kind   NoteKind
	Text   string
	Clause *rules.Clause
	Topic  Topic
	Dice   dice.Dice
	Throw  dice.Throw
	Odds   Odds
	// Batter, Pitcher and Where place a Read on the cards.
	Batter, Pitcher baseball.Player
	Where           Where
}

// NoteKind is the sort of note.
type NoteKind uint8

// The sorts.
const (
	Happened NoteKind = iota // play-by-play
	Rolled                   // Dice, Throw and Topic
	Read                     // a card's cell
	Reckoned                 // Odds
	Chose                    // a manager's choice while the ball was live
	Ruling                   // a rule stepping in
)

func (n Note) String() string {
	text := n.Text
	switch n.Kind {
	case Rolled:
		text = fmt.Sprintf("%s: %s", text, faces(n.Throw))
	case Reckoned:
		if odds := n.Odds.String(); odds != "" {
			text += ". " + odds
		}
	default:
	}
	return cite(text, n.Clause)
}

func faces(t dice.Throw) string {
	var shown []string
	for _, face := range t.Faces() {
		shown = append(shown, fmt.Sprint(face))
	}
	return "[" + strings.Join(shown, "] [") + "]"
}

// String is the odds with their arithmetic: "Safe on 1-9 (45%): 14 steal, -4 held, +1 hold, -2 arm".
func (o Odds) String() string {
	var text string
	switch {
	case o.Grade != 0:
		text = "Grade " + GradeType.Format(o.Grade)
	case o.Safe+o.Out == 0:
		return ""
	case o.Safe == 0:
		text = "Never safe"
	default:
		text = fmt.Sprintf("Safe on 1-%d (%d%%)", o.Safe, 5*o.Safe)
	}
	if o.Grade == 0 && o.Safe+o.Out < 20 {
		text += fmt.Sprintf(", out only from %d", 21-o.Out)
	}
	if len(o.Terms) > 0 {
		text += ": " + Arithmetic(o.Terms)
	}
	if o.Lead+o.PickedOff > 0 {
		text = fmt.Sprintf("Gets his lead %d times in 36, and is out %d. Then: %s", o.Lead, o.PickedOff, text)
	}
	return text
}

// Arithmetic writes a sum's terms out: "14 steal, -4 held".
func Arithmetic(terms []Term) string {
	parts := make([]string, len(terms))
	for i, t := range terms {
		parts[i] = fmt.Sprintf("%+d %s", t.Value, plain(t.Name))
	}
	return strings.TrimPrefix(strings.Join(parts, ", "), "+")
}

// plain turns a name from a rule file into words.
func plain(name string) string { return strings.NewReplacer("_", " ", ".", " ").Replace(name) }

func (g *Game) note(n Note) { *g.notes = append(*g.notes, n) }

func (g *Game) noteEvent(e *baseball.Event) {
	if text := scoring.Describe(&g.State.State, e, g.Name); text != "" {
		n := Note{Kind: Happened, Text: text}
		if e.Clause > 0 && e.Kind != baseball.Tired && e.Kind != baseball.SentOff { // a limit has just given its reason
			n.Clause = g.rules.Book.Clauses[e.Clause-1]
		}
		g.note(n)
	}
}

// Show tells anyone who is reading which cell the dice landed on.
func (g *Game) Show(cell card.Cell) {
	g.Pitch.Cell = cell
	if g.notes == nil {
		return
	}
	owner := g.Batter()
	if g.Pitch.Where.PitchersCard {
		owner = g.Pitcher()
	}
	g.note(Note{
		Kind: Read, Text: fmt.Sprintf("%s's card reads %s", g.Name(owner), cell),
		Batter: g.Batter(), Pitcher: g.Pitcher(), Where: g.Pitch.Where,
	})
}

// Watched reports whether anyone is reading, and so whether words are worth making.
func (g *Game) Watched() bool { return g.notes != nil }

// Remark adds to a watched game's commentary, with the arithmetic behind it.
func (g *Game) Remark(text string, odds Odds) { g.note(Note{Kind: Reckoned, Text: text, Odds: odds}) }

var topicTitles = [...]string{
	ForPitch: "The pitch", ForSwing: "The swing", ForSplit: "The split", ForLead: "The lead", ForThrow: "The throw",
	ToSend: "Does he go?", ToThrow: "Where does the throw go?", ToPickPlay: "Where is the play?",
}

func (g *Game) title(t Topic) string {
	var title string
	switch t.Kind {
	case ForTable:
		title = "The " + plain(g.rules.TopicName(t))
	case ForClause:
		clause := g.rules.Book.Clauses[t.ID-1]
		title = cite(clause.Title, clause)
	default:
		title = topicTitles[t.Kind]
	}
	if g.Focus.Needed > 0 {
		title += fmt.Sprintf(", for 1-%d", g.Focus.Needed)
	}
	return title
}

// TopicName is the table or the clause that a roll is for, or empty.
func (r *Rules) TopicName(t Topic) string {
	switch t.Kind {
	case ForTable:
		return r.settingName(Number(t.ID))
	case ForClause:
		return r.Book.Clauses[t.ID-1].ID
	default:
		return ""
	}
}

func (g *Game) describeAttempt(a Attempt) string {
	verb := [...]string{Stealing: "runs for", Stretching: "tries for", TaggingUp: "tags up for", OnGrounder: "goes for", TurningTwo: "races the relay to"}[a.Kind]
	return fmt.Sprintf("%s %s %s", g.Name(g.Runner(a.From)), verb, a.To)
}

func (g *Game) describeOption(o Option) string {
	name := g.Name(g.Runner(o.Attempt.From))
	switch {
	case o.Attempt.Kind == NoThrow || o.Attempt.Kind == TurningTwo:
		return plain(o.Word)
	case o.Word == "send":
		return fmt.Sprintf("send %s to %s", name, o.Attempt.To)
	}
	return fmt.Sprintf("throw to %s, after %s", o.Attempt.To, name)
}
