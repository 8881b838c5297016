package table_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"strings"

	"groundrules/internal/baseball"
	"groundrules/internal/cardmaker"
	"groundrules/internal/game"
	"groundrules/internal/manager"
	"groundrules/internal/systems"
	"groundrules/internal/table"
)

var (
	away = table.Hands{true, false}
	home = table.Hands{false, true}
	both = table.Hands{true, true}

	twoPeople     = [2]bool{}
	computerAway  = [2]bool{true, false}
	realDice      = table.Mode{RealDice: true}
	ownCards      = table.Mode{Cards: table.OwnCards, RealDice: true}
	scorebookMode = table.Mode{Cards: table.Scorebook, RealDice: true}
)

// fatal is what both testing.T and rapid.T can do.
type fatal interface {
	Helper()
	Fatalf(string, ...any)
}

// sitting is a table, with everything that it has asked to have saved kept as JSON.
type sitting struct {
	*table.Table
	t       fatal
	head    []byte
	entries [][]byte
}

var boxes = map[string]table.Box{}

func boxOf(t fatal, ref string) table.Box {
	if _, ok := boxes[ref]; !ok {
		r, err := systems.Load(ref)
		if err != nil {
			t.Fatalf("%v", err)
		}
		set := cardmaker.Invented(r.Book.System)
		boxes[ref] = table.Box{Rules: r, Cards: set, Computer: manager.New(set)}
	}
	return boxes[ref]
}

func clubs(box table.Box) table.Plan {
	return table.Plan{Teams: [2]table.TeamPlan{box.Club(box.Cards.Clubs[0]), box.Club(box.Cards.Clubs[1])}, DH: true}
}

func bareNames(t fatal) table.Plan {
	var plan table.Plan
	for side, prefix := range []string{"Visitor", "Local"} {
		var lines []string
		for i := range 16 {
			lines = append(lines, fmt.Sprintf("Al %s%c", prefix, 'a'+i))
		}
		names, err := table.ParseNames(strings.Join(lines, "\n"))
		if err != nil {
			t.Fatalf("%v", err)
		}
		plan.Teams[side] = table.TeamPlan{Name: prefix + "s", Names: names}
	}
	plan.DH = true
	return plan
}

func sitAt(t fatal, box table.Box, plan table.Plan, computer [2]bool, mode table.Mode) *sitting {
	t.Helper()
	tb, change, err := table.New(box, plan, computer, mode)
	if err != nil {
		t.Fatalf("%v", err)
	}
	s := &sitting{Table: tb, t: t}
	s.keep(change)
	return s
}

// sit plays up to the first pitch, on the offered lineups.
func sit(t fatal, ref string, computer [2]bool, mode table.Mode) *sitting {
	t.Helper()
	box := boxOf(t, ref)
	s := sitAt(t, box, clubs(box), computer, mode)
	s.playBall()
	return s
}

func (s *sitting) playBall() {
	for s.state().Inning == 0 {
		if q, _, _ := s.Open(); q.Kind == game.RollDice {
			s.do(both, table.Action{Do: table.RollDice, Faces: []int{10}})
		} else {
			s.do(both, table.Action{Do: table.SetLineup})
		}
	}
}

func (s *sitting) state() *game.State { return s.View().State() }

func (s *sitting) keep(c table.Change) {
	s.head = s.encode(c.Head)
	for _, e := range c.Entries {
		s.entries = append(s.entries, s.encode(e))
	}
}

func (s *sitting) encode(v any) []byte {
	data, err := json.Marshal(v)
	if err != nil {
		s.t.Fatalf("%v", err)
	}
	return data
}

func (s *sitting) try(who table.Hands, a table.Action) error {
	a.Number = s.Number()
	change, err := s.Act(who, a)
	if err == nil {
		s.keep(change)
	}
	return err
}

func (s *sitting) do(who table.Hands, a table.Action) {
	s.t.Helper()
	if err := s.try(who, a); err != nil {
		s.t.Fatalf("%s: %v", s.encode(a), err)
	}
}

func (s *sitting) enter(plays ...string) {
	s.t.Helper()
	for _, play := range plays {
		s.do(both, table.Action{Do: table.EnterPlay, Text: play})
	}
}

func move(kind string) table.Action {
	return table.Action{Do: table.MakeMove, Move: &table.Move{Kind: kind}}
}

func (s *sitting) wantRefused(who table.Hands, a table.Action, says string) {
	s.t.Helper()
	before := s.snapshot()
	err := s.try(who, a)
	if err == nil || !strings.Contains(err.Error(), says) {
		s.t.Fatalf("%s: got %v, want a refusal that says %q", s.encode(a), err, says)
	}
	if !reflect.DeepEqual(before, s.snapshot()) {
		s.t.Fatalf("%s was refused, and changed the table", s.encode(a))
	}
}

func (s *sitting) wantAsked(kind game.QuestionKind, side baseball.Side) {
	s.t.Helper()
	if q, asked, isOpen := s.Open(); !isOpen || q.Kind != kind || asked != side {
		s.t.Fatalf("the open question is %q of %s, want %q of %s", table.QuestionNames[q.Kind], asked, table.QuestionNames[kind], side)
	}
}

// snapshot is everything that anybody at the table could notice.
func (s *sitting) snapshot() any {
	q, asked, isOpen := s.Open()
	var latest []table.Note
	for _, n := range s.Latest() {
		latest = append(latest, table.NoteOf(n))
	}
	_, events, err := s.Book()
	return []any{*s.state(), q, asked, isOpen, latest, events, err, s.Number(), s.Receipt(), len(s.History()), s.Mode(), s.Request()}
}

// restart takes the game up again from what was saved, and checks that nothing was lost.
func (s *sitting) restart() {
	s.t.Helper()
	var head table.Head
	err := json.Unmarshal(s.head, &head)
	entries := make([]table.Entry, len(s.entries))
	for i, data := range s.entries {
		err = errors.Join(err, json.Unmarshal(data, &entries[i]))
	}
	again, openErr := table.Open(s.Box(), s.Plan(), head, entries)
	if err = errors.Join(err, openErr); err != nil {
		s.t.Fatalf("%v", err)
	}
	before := s.snapshot().([]any)
	s.Table = again
	for i, part := range s.snapshot().([]any) {
		if !reflect.DeepEqual(before[i], part) {
			s.t.Fatalf("part %d of the table changed in a restart:\n%.600v\n%.600v", i, fmt.Sprint(before[i]), fmt.Sprint(part))
		}
	}
}
