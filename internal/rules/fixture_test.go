package rules

import (
	"fmt"
	"strings"
	"testing"
	"testing/fstest"

	"groundrules/internal/card"
	"groundrules/internal/formula"
)

var (
	role  = formula.WordsOf("role", "starter", "reliever", "closer")
	grade = &formula.Type{Name: "grade", Words: []string{"C", "B", "A"}, Low: 1}
)

func vocabularyFor(system card.System, extra ...Fact) *Vocabulary {
	return &Vocabulary{
		System: system,
		Settings: []Setting{
			{Name: "running.block_plate", Doc: "Catchers may block the plate.", Type: formula.Flag, Default: "true"},
			{Name: "running.safe", Doc: "The safe range.", Shape: Sum, Type: formula.Number},
			{Name: "opener", Doc: "Who opens.", Type: role, Default: "outs > 0 ? 'closer' : 'starter'"},
			{Name: "injury.chart", Doc: "Games missed.", Shape: Table, Type: formula.Number},
			{Name: "chart", Doc: "A fielding chart.", Shape: Table, Type: Result, Default: "{chance: 5, then: single, else: gbA}"},
		},
		Facts: append([]Fact{
			{Name: "outs", Type: formula.Number}, {Name: "phase", Type: Phase}, {Name: "result", Type: Result},
			{Name: "park.grass", Type: formula.Flag}, {Name: "park.name", Type: formula.Text},
			{Name: "speed", Doc: "How fast | he is.", Type: formula.Number, OfPlayer: true, Rating: true},
			{Name: "held", Type: formula.Flag, OfPlayer: true}, {Name: "role", Type: role, OfPlayer: true},
			{Name: "faced", Type: formula.Number, OfPlayer: true}, {Name: "series_faced", Type: formula.Number, OfPlayer: true},
		}, extra...),
		Moments: []Moment{
			{Name: "pitching", Watch: true}, {Name: "steal", Move: true}, {Name: "bunt", Move: true},
			{Name: "grounder", Hooks: true, Effects: []EffectKind{Replace, Charge, Advance, Retire}},
			{Name: "throw", Hooks: true, Effects: []EffectKind{Call}}, {Name: "offence", Offers: true},
		},
		Subjects: []Word{{Name: "player"}, {Name: "batter"}, {Name: "pitcher"}},
		Groups:   []Word{{Name: "bench"}},
		Runners:  []Word{{Name: "lead"}, {Name: "all"}},
		Fielders: []Word{{Name: "ss"}, {Name: "c"}},
	}
}

const baseBook = `name: Base
system: 3d6
clauses:
  - id: B-1
    title: Running
    define: {pace: speed + 1}
    set:
      running.safe.speed: pace
      running.safe.held: "held ? -1 : 0"
  - id: B-2
    title: Injuries
    set:
      injury.chart: {roll: d20, then: {1-5: 0, 6-19: 1, 20: {roll: d6, then: {1-3: 5}, else: 10}}}
  - id: B-3
    title: Tiring
    counters: {jams: {per: inning}}
    set: {running.block_plate: false}
    limits: [{count: faced, max: 27, then: tired}]
    hooks: [{at: throw, count: pitcher.jams}]
`

const lenderBook = `extends: base
clauses:
  - {id: L-0, counters: {tries: {of: team, per: series}}}
  - {id: L-1, title: Contact, needs: L-0, replaces: B-3, hooks: {at: offence, offer: contact, count: tries}}
  - {id: L-2, set: {running.safe.held: -2}}
  - {id: L-3, set: {running.safe.jump: "steal >= 'B' ? 1 : 0"}}
`

// fullBook uses every part of the format.
const fullBook = `version: 1
name: Thursday Night
about: A league of <b>friends</b>.
extends: base
borrow: [lender/L-1]
clauses:
  - id: T-1
    title: Slow out of the box
    text: Holding a runner costs him 3.
    reading: Only at first.
    fields: {salary: 5}
    counters: {warm_ups: }
    define: {rich: salary > 9}
    set:
      running.safe.held: "held ? -3 : 0"
      opener: {by: role, then: {"starter, Closer": reliever, reliever: role}}
      chart:
        by: outs
        then:
          -1-0: &rolled {roll: 2d6, then: {"2,4-6": gb(ss)A, 3: single**, 7+: strikeout}}
          1+: {when: park.grass, then: *rolled, else: {<<: *rolled, plus: speed}}
    examples:
      - {given: {outs: 2}, answers: [send, 11], expect: pitcher.rich}
  - id: T-2
    title: Short leash
    limits:
      - {who: "role == 'reliever'", during: playoffs, count: faced, per: series, max: 12, then: must_leave}
      - {at: [steal, bunt], max: 2, per: inning, then: forbid, reason: "{pitcher} has faced {pitcher.faced}"}
    hooks:
      - {at: grounder, when: "result == 'gbA' && park.grass", roll: d20, then: {1-2: {result: gbB}, 3: nothing}, else: {say: Routine}}
      - at: [grounder, throw]
        when: held
        then: [{adjust: pitcher.speed, add: -1, until: inning}, {count: warm_ups, to: 0}]
        else: {tire: pitcher}
      - at: grounder
        ask: defense
        text: Throw for {batter}?
        then: {throw: {chance: speed, then: {advance: all, bases: 2, error: SS}, else: {retire: lead}}, hold: }
`

var library = Library{
	Shipped: fstest.MapFS{
		"base.yaml":   {Data: []byte(baseBook)},
		"lender.yaml": {Data: []byte(lenderBook)},
		"full.yaml":   {Data: []byte(fullBook)},
		"twenty.yaml": {Data: []byte("system: d20\nclauses: [{id: D-1, set: {injury.chart: 0}}]")},
	},
	Vocabularies: []*Vocabulary{
		vocabularyFor(card.ThreeD6, Fact{Name: "steal", Type: grade, OfPlayer: true}), vocabularyFor(card.D20),
	},
}

func loadText(text string) (*Book, error) {
	return library.LoadSources([]Source{{"my.yaml", []byte(text)}})
}

func must[T any](value T, err error) func(testing.TB) T {
	return func(t testing.TB) T {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
		return value
	}
}

// eval works a formula out from facts keyed by name, or by subject.name.
func eval(e *formula.Expr, facts map[string]int) int {
	return formula.Compile(e, func(fact *formula.Expr) func(map[string]int) int {
		return func(facts map[string]int) int { return facts[strings.TrimPrefix(fact.Subject+"."+fact.Name, ".")] }
	})(facts)
}

// terms writes running.safe's terms for a held runner of speed 10.
func terms(b *Book) string {
	var parts []string
	for _, term := range b.Settings[1] {
		value := eval(term.Value.Formula, map[string]int{"player.speed": 10, "player.held": 1})
		parts = append(parts, fmt.Sprintf("%s=%d/%s", term.Name, value, term.Clause.ID))
	}
	return strings.Join(parts, " ")
}

func clauseIDs(b *Book) string {
	var ids []string
	for _, c := range b.Clauses {
		ids = append(ids, c.ID)
	}
	return strings.Join(ids, " ")
}

func expect[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}

func expectError(t *testing.T, err error, want string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), want) {
		t.Errorf("got %v\nwant an error with: %s", err, want)
	}
}
