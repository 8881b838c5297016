package table

import (
	"groundrules/internal/baseball"
	"groundrules/internal/card"
	"groundrules/internal/game"
	"groundrules/internal/rules"
)

// Event is a baseball.Event as it is stored.
type Event struct {
	Kind     string          `json:"kind"`
	Play     *Play           `json:"play,omitempty"`
	Player   baseball.Player `json:"player,omitempty"`
	Position string          `json:"position,omitempty"`
	Base     string          `json:"base,omitempty"`
	Slot     uint8           `json:"slot,omitempty"`
	// Subject names the move, the roll or the rating. Index is for a counter or a warning, in the game's own rulebook.
	Subject string `json:"subject,omitempty"`
	Index   uint8  `json:"index,omitempty"`
	Value   int16  `json:"value,omitempty"`
	Extra   int16  `json:"extra,omitempty"`
	Scope   string `json:"scope,omitempty"`
	Clause  string `json:"clause,omitempty"`
}

// Play is a baseball.Play as it is stored. Fielders go by the scorer's numbers.
type Play struct {
	Type    string   `json:"type"`
	Fielder int      `json:"fielder,omitempty"`
	Runners []Runner `json:"runners,omitempty"`
	Errors  []int    `json:"errors,omitempty"`
	Bunt    bool     `json:"bunt,omitempty"`
	Oddity  string   `json:"oddity,omitempty"`
}

// Runner is what became of one man on a play. The batter has no From.
type Runner struct {
	From     string `json:"from,omitempty"`
	To       string `json:"to,omitempty"`
	Out      bool   `json:"out,omitempty"`
	Force    bool   `json:"force,omitempty"`
	Stealing bool   `json:"stealing,omitempty"`
	Spared   bool   `json:"spared,omitempty"`
	Gift     uint8  `json:"gift,omitempty"`
	Relay    []int  `json:"relay,omitempty"`
}

// The stored names of the sport's kinds, in its order.
var (
	kindNames = []string{
		"started", "substituted", "half_inning", "runner_placed", "played", "final",
		"depth", "outfield", "hold", "warming", "called", "lead_missed", "roll_modified",
		"weather", "tired", "recovered", "hurt", "sent_off", "warned", "counted", "adjusted", "rated", "warmth", "rest_due",
	}
	oddityNames = []string{
		"", "hit_by_ball", "overran", "runner_interfered", "deflected", "hidden_ball", "collision", "inside_the_park",
		"left_early", "robbed", "blocked",
	}
)

func (t *Table) saveEvent(e *baseball.Event) Event {
	saved := wordsFor(e)
	if e.Clause > 0 {
		saved.Clause = t.box.Rules.Book.Clauses[e.Clause-1].ID
	}
	return saved
}

// wordsFor is an event as it is stored, but for its clause.
func wordsFor(e *baseball.Event) Event {
	saved := Event{
		Kind: kindNames[e.Kind], Player: e.Player, Position: positionName(e.Position), Base: baseNames[e.Base], Slot: e.Slot,
		Value: e.Value, Extra: e.Extra,
	}
	switch e.Kind {
	case baseball.Played:
		saved.Play = savePlay(&e.Play)
	case baseball.Called:
		saved.Subject = game.MoveKind(e.Subject).String()
	case baseball.RollModified:
		saved.Subject = game.RollKindNames[e.Subject]
	case baseball.Adjusted, baseball.Rated:
		saved.Subject = card.Rating(e.Subject).Name()
	default:
		saved.Index = e.Subject
	}
	if e.Kind == baseball.Counted || e.Kind == baseball.Adjusted {
		saved.Scope, saved.Extra = rules.ScopeNames[e.Extra], 0
	}
	return saved
}

func (t *Table) loadEvent(saved Event, missed *string) baseball.Event {
	e := saved.load(missed)
	if c := t.clause(saved.Clause); c != nil {
		e.Clause = c.Number
	}
	return e
}

func (saved Event) load(missed *string) baseball.Event {
	e := baseball.Event{
		Kind: named[baseball.Kind](kindNames, saved.Kind, missed), Player: saved.Player, Slot: saved.Slot,
		Position: named[baseball.Position](baseball.PositionNames, saved.Position, missed),
		Base:     named[baseball.Base](baseNames, saved.Base, missed),
		Subject:  saved.Index, Value: saved.Value, Extra: saved.Extra,
	}
	if saved.Scope != "" {
		e.Extra = int16(named[rules.Scope](rules.ScopeNames, saved.Scope, missed))
	}
	kind, isMove := game.MoveKindNamed(saved.Subject)
	rating, isRating := card.RatingNamed(saved.Subject)
	switch {
	case saved.Play != nil:
		e.Play = saved.Play.load(missed)
	case e.Kind == baseball.RollModified:
		e.Subject = named[uint8](game.RollKindNames, saved.Subject, missed)
	case e.Kind == baseball.Called && isMove:
		e.Subject = uint8(kind)
	case isRating:
		e.Subject = uint8(rating)
	case saved.Subject != "":
		*missed = saved.Subject
	}
	return e
}

func savePlay(p *baseball.Play) *Play {
	saved := &Play{Type: p.Type.String(), Fielder: int(p.Fielder), Bunt: p.Bunt, Oddity: oddityNames[p.Oddity]}
	for from, a := range p.Runners {
		if a == (baseball.Advance{}) {
			continue
		}
		r := Runner{From: baseNames[from], To: baseNames[a.To], Out: a.Out, Force: a.Force, Stealing: a.Stealing, Spared: a.Spared, Gift: a.Gift}
		for fielder := range a.Relay.All() {
			r.Relay = append(r.Relay, int(fielder))
		}
		saved.Runners = append(saved.Runners, r)
	}
	for _, fielder := range p.Errors {
		if fielder != baseball.NoPosition {
			saved.Errors = append(saved.Errors, int(fielder))
		}
	}
	return saved
}

func (saved *Play) load(missed *string) baseball.Play {
	p := baseball.Play{
		Type: named[baseball.PlayType](baseball.PlayTypeNames, saved.Type, missed), Fielder: baseball.Position(saved.Fielder),
		Bunt: saved.Bunt, Oddity: named[baseball.Oddity](oddityNames, saved.Oddity, missed),
	}
	for _, r := range saved.Runners {
		a := baseball.Advance{To: named[baseball.Base](baseNames, r.To, missed), Out: r.Out, Force: r.Force, Stealing: r.Stealing, Spared: r.Spared, Gift: r.Gift}
		for _, fielder := range r.Relay {
			a.Relay = a.Relay<<4 | baseball.Relay(fielder)
		}
		p.Runners[named[baseball.Base](baseNames[:baseball.Plate], r.From, missed)] = a
	}
	for _, fielder := range saved.Errors {
		p.Charge(baseball.Position(fielder))
	}
	return p
}
