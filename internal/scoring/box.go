package scoring

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"groundrules/internal/baseball"
)

// Box is a box score, of a finished game or of one in progress. Its Scorer has the players' lines.
type Box struct {
	Scorer
	State baseball.State // after the last event
	// Order is each side's batters by slot, with substitutes under the men that they replaced.
	Order [2][]Entry
	// Innings is each side's runs in every inning in which it has come to bat.
	Innings [2][]int

	multiples [2][]multiple
}

// Entry is one player's stay in the batting order.
type Entry struct {
	Player    baseball.Player
	Slot      uint8
	Starter   bool
	Positions []baseball.Position // in the order that he played them
}

// Played writes his positions as a box score does, such as "ph-lf".
func (e Entry) Played() string {
	return strings.Join(each(e.Positions, baseball.Position.String), "-")
}

// multiple is a double or triple play, and the players who handled the ball.
type multiple struct {
	outs     int
	fielders []baseball.Player
}

// NewBox scores a list of events.
func NewBox(events []baseball.Event, policy Policy) *Box {
	b := &Box{Scorer: Scorer{Policy: policy}}
	for i := range events {
		b.Apply(&events[i])
	}
	return b
}

// Apply brings the box up to date with one more event.
func (b *Box) Apply(e *baseball.Event) {
	b.Scorer.Apply(&b.State, e)
	b.State.Apply(e)
	switch batting := b.State.Batting; e.Kind {
	case baseball.Started, baseball.Substituted:
		b.enter(e)
	case baseball.HalfInning:
		b.Innings[batting] = append(b.Innings[batting], 0)
	case baseball.Played:
		if innings := b.Innings[batting]; len(innings) > 0 {
			innings[len(innings)-1] += e.Play.Runs()
		}
		if outs := e.Play.Outs(); outs > 1 {
			turned := &b.multiples[batting.Other()]
			*turned = append(*turned, multiple{outs, each(aroundTheHorn(&e.Play), b.State.Fielder)})
		}
	default:
	}
}

func (b *Box) enter(e *baseball.Event) {
	side := e.Player.Side()
	slot := b.State.Lineups[side].SlotOf(e.Player)
	if slot == baseball.NoSlot {
		return
	}
	order := b.Order[side]
	next := slices.IndexFunc(order, func(other Entry) bool { return other.Slot > slot })
	if next < 0 {
		next = len(order)
	}
	// A man who comes back keeps his first line, so that his figures are printed once.
	his := slices.IndexFunc(order, func(other Entry) bool { return other.Player == e.Player })
	if his < 0 {
		order, his = slices.Insert(order, next, Entry{Player: e.Player, Slot: slot, Starter: e.Kind == baseball.Started}), next
	}
	entry := &order[his]
	if len(entry.Positions) == 0 && e.Position == baseball.DesignatedHitter && b.Pitching(e.Player).GS > 0 {
		entry.Positions = append(entry.Positions, baseball.Pitcher)
	}
	entry.Positions = slices.Compact(append(entry.Positions, e.Position))
	b.Order[side] = order
}

// aroundTheHorn joins a play's relays into one, so that 6-4 and 4-3 make 6-4-3.
func aroundTheHorn(p *baseball.Play) []baseball.Position {
	var fielders []baseball.Position
	order := p.OutOrder()
	for _, from := range order[:p.Outs()] {
		fielders = slices.AppendSeq(fielders, p.Runners[from].Relay.All())
	}
	return slices.Compact(fielders)
}

// LineScore is a side's runs by innings. A half that was never needed is "X", and one still to come is blank.
func (b *Box) LineScore(side baseball.Side) []string {
	cells := each(b.Innings[side], strconv.Itoa)
	if len(cells) == len(b.Innings[baseball.Away]) {
		return cells
	}
	if b.State.Over {
		return append(cells, "X")
	}
	return append(cells, "")
}

// Decision is what follows a pitcher's name, such as "W" or "BS, L", or "" for nothing.
func (b *Box) Decision(p baseball.Player) string {
	line := b.Pitching(p)
	var marks []string
	for i, count := range []int16{line.BlownSaves, line.W, line.L, line.SV} {
		if count > 0 {
			marks = append(marks, [...]string{"BS", "W", "L", "SV"}[i])
		}
	}
	return strings.Join(marks, ", ")
}

// Note is one item of the small print, such as "2B" and "Ames 2, Cole".
type Note struct{ Label, Text string }

var tallies = []struct {
	label string
	count func(*Scorer, baseball.Player) int16
}{
	{"2B", func(s *Scorer, p baseball.Player) int16 { return s.batting[p].Doubles }},
	{"3B", func(s *Scorer, p baseball.Player) int16 { return s.batting[p].Triples }},
	{"HR", func(s *Scorer, p baseball.Player) int16 { return s.batting[p].HR }},
	{"SH", func(s *Scorer, p baseball.Player) int16 { return s.batting[p].SH }},
	{"SF", func(s *Scorer, p baseball.Player) int16 { return s.batting[p].SF }},
	{"HBP", func(s *Scorer, p baseball.Player) int16 { return s.batting[p].HBP }},
	{"IBB", func(s *Scorer, p baseball.Player) int16 { return s.batting[p].IBB }},
	{"GIDP", func(s *Scorer, p baseball.Player) int16 { return s.batting[p].GIDP }},
	{"SB", func(s *Scorer, p baseball.Player) int16 { return s.batting[p].SB }},
	{"CS", func(s *Scorer, p baseball.Player) int16 { return s.batting[p].CS }},
	{"WP", func(s *Scorer, p baseball.Player) int16 { return s.pitching[p].WP }},
	{"BK", func(s *Scorer, p baseball.Player) int16 { return s.pitching[p].BK }},
	{"PB", func(s *Scorer, p baseball.Player) int16 { return s.fielding[p].PB }},
	{"E", func(s *Scorer, p baseball.Player) int16 { return s.fielding[p].E }},
}

// Notes is the small print on what a side's own players did, ending with the men that it left on base.
func (b *Box) Notes(side baseball.Side, name func(baseball.Player) string) []Note {
	var notes []Note
	add := func(label string, items []string) {
		if len(items) > 0 {
			notes = append(notes, Note{label, strings.Join(items, ", ")})
		}
	}
	for _, tally := range tallies {
		var items []string
		for p := range b.State.Played.Of(side) {
			if count := tally.count(&b.Scorer, p); count == 1 {
				items = append(items, name(p))
			} else if count > 1 {
				items = append(items, fmt.Sprintf("%s %d", name(p), count))
			}
		}
		add(tally.label, items)
	}
	turned := map[int][]string{}
	for _, m := range b.multiples[side] {
		turned[m.outs] = append(turned[m.outs], cmp.Or(strings.Join(each(m.fielders, name), "-"), "fielders unknown"))
	}
	add("DP", turned[2])
	add("TP", turned[3])
	return append(notes, Note{"LOB", strconv.Itoa(int(b.Team(side).LOB))})
}

// Totals adds up a side's lines.
func (b *Box) Totals(side baseball.Side) (batting BattingTotals, pitching PitchingTotals, fielding FieldingTotals) {
	for p := range b.State.Played.Of(side) {
		batting.Add(b.Batting(p))
		pitching.Add(b.Pitching(p))
		fielding.Add(b.Fielding(p))
	}
	return batting, pitching, fielding
}

func each[T, U any](items []T, convert func(T) U) []U {
	converted := make([]U, len(items))
	for i, item := range items {
		converted[i] = convert(item)
	}
	return converted
}
