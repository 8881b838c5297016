package scoring

import (
	"slices"
	"strconv"

	"groundrules/internal/baseball"
)

// Sheet is one side's page of a scorebook.
type Sheet struct {
	Slots   [9][]Entry // who batted in each slot, the starter first
	Columns []Column
}

// Column is an inning, or one trip through the order in an inning that needs more.
type Column struct {
	Inning     int
	Cells      [9]*Cell // by slot; nil where nobody came up
	Runs, Hits int      // by the men in this column
}

// Cell is one man's turn at bat and his way round the bases.
type Cell struct {
	Event   int // the play, or the placing of an automatic runner
	Batter  baseball.Player
	Pitcher baseball.Player
	Mark    string // such as "6-3" or "S8"; "AR" for an automatic runner
	Hit     bool
	RBI     int
	// Reached is the last base that he, or his pinch runner, was safe at: AtBat for none and the Plate for a run.
	Reached baseball.Base
	Out     int           // which out of the inning he was, or 0
	OutAt   baseball.Base // where, if he was out on the bases; AtBat if he never got on
	Steps   []Step        // what became of him beyond what Mark says
	// EndsInning marks the last man to finish his turn before the third out.
	EndsInning bool
}

// Step is a runner's move, to be written beside the base.
type Step struct {
	To  baseball.Base
	Out bool
	// How is the fielders for an out, such as "6-4" or "CS 2-6". Otherwise it is "SB", "WP", "E9" or the like,
	// or "#4" when the fourth man in the order moved him.
	How string
}

// Scoresheet lays a game out as a scorebook does, indexed by Side.
func Scoresheet(events []baseball.Event) [2]Sheet {
	var (
		k   sheetKeeper
		box Box
	)
	for i := range events {
		before, e := &box.State, &events[i]
		switch e.Kind {
		case baseball.RunnerPlaced:
			k.on[e.Base] = k.open(before, i, e.Player, "AR")
			k.on[e.Base].Reached = e.Base
		case baseball.RunnerWentBack:
			k.goBack(e.Base, baseball.Base(e.Value))
		case baseball.Played:
			k.play(i, judge(before, &e.Play))
		default:
		}
		box.Apply(e)
		if e.Kind == baseball.HalfInning {
			k.on, k.last = [4]*Cell{}, nil
			k.sheets[box.State.Batting].addColumn(int(box.State.Inning))
		}
	}
	for side := range k.sheets {
		k.sheets[side].finish(box.Order[side])
	}
	return k.sheets
}

type sheetKeeper struct {
	sheets [2]Sheet
	on     [4]*Cell // the cells of the men on base
	last   *Cell    // the latest of this half-inning
}

func (s *Sheet) addColumn(inning int) { s.Columns = append(s.Columns, Column{Inning: inning}) }

func (s *Sheet) finish(order []Entry) {
	for _, entry := range order {
		s.Slots[entry.Slot] = append(s.Slots[entry.Slot], entry)
	}
	for i := range s.Columns {
		column := &s.Columns[i]
		for _, cell := range column.Cells {
			if cell != nil {
				column.Runs += int(one(cell.Reached == baseball.Plate))
				column.Hits += int(one(cell.Hit))
			}
		}
	}
}

// open starts a man's cell, in a new column if his side has batted around.
func (k *sheetKeeper) open(before *baseball.State, event int, p baseball.Player, mark string) *Cell {
	sheet, lineup := &k.sheets[before.Batting], &before.Lineups[before.Batting]
	slot := lineup.SlotOf(p)
	if slot == baseball.NoSlot {
		slot = (lineup.Up + 8) % 9 // an automatic runner from outside the order stands in for the last batter
	}
	if n := len(sheet.Columns); n == 0 || sheet.Columns[n-1].Cells[slot] != nil {
		sheet.addColumn(int(before.Inning))
	}
	k.last = &Cell{Event: event, Batter: p, Pitcher: before.Pitcher(), Mark: mark}
	sheet.Columns[len(sheet.Columns)-1].Cells[slot] = k.last
	return k.last
}

func (k *sheetKeeper) play(event int, j judged) {
	if j.Type.EndsAtBat() {
		cell := k.open(j.before, event, j.before.Batter(), j.mark())
		cell.Hit = j.Type.HitBases() > 0
		for _, from := range leadFirst {
			cell.RBI += int(one(j.battedIn(from)))
		}
		k.on[baseball.AtBat] = cell
	}
	order := j.OutOrder()
	for i, from := range order[:j.outs] {
		if cell := k.on[from]; cell != nil {
			cell.Out = int(j.before.Outs) + i + 1
		}
	}
	var on [4]*Cell
	for _, from := range leadFirst {
		if cell := k.on[from]; cell != nil {
			cell.run(j, from)
			if cell.Out == 0 && cell.Reached != baseball.Plate {
				on[cell.Reached] = cell
			}
		}
	}
	k.on = on
	if j.before.Outs+j.outs >= 3 && k.last != nil {
		k.last.EndsInning = true
	}
}

func (k *sheetKeeper) goBack(from, to baseball.Base) {
	if cell := k.on[from]; cell != nil {
		cell.Reached, cell.Steps = to, slices.DeleteFunc(cell.Steps, func(s Step) bool { return s.To > to })
		k.on[from], k.on[to] = nil, cell
	}
}

// run follows a man through one play.
func (c *Cell) run(j judged, from baseball.Base) {
	a := &j.Runners[from]
	if from == baseball.AtBat {
		if a.Out && j.Type <= baseball.Foulout {
			return
		}
		c.Reached = baseball.Base(max(j.Type.HitBases(), 1))
	}
	if j.stole(from) {
		c.step(from+1, "SB")
	}
	if a.Out {
		c.OutAt = max(a.To, c.Reached)
		c.step(c.OutAt-1, j.mover(from))
		c.Steps = append(c.Steps, Step{c.OutAt, true, j.putOut(from)})
		return
	}
	c.step(from+j.cleanBases(from), j.mover(from))
	c.step(a.To, j.misplay())
}

// step notes a base that he had not yet reached.
func (c *Cell) step(to baseball.Base, how string) {
	if to > c.Reached {
		c.Reached, c.Steps = to, append(c.Steps, Step{To: to, How: how})
	}
}

// mover is what moved a man up without a misplay.
func (j judged) mover(from baseball.Base) string {
	switch pitch := j.pitch(); {
	case pitch >= baseball.WildPitch && pitch <= baseball.Balk && (!j.forcedByAward(from) || j.Runners[from].To > from+1):
		return letters[pitch]
	case from == baseball.AtBat:
		return "TH" // on the throw
	case !j.Type.EndsAtBat():
		return "OA"
	default:
		return "#" + strconv.Itoa(int(j.before.Lineups[j.before.Batting].Up)+1)
	}
}

func (j judged) misplay() string {
	if errors := j.errors(); len(errors) > 0 {
		return "E" + number(errors[len(errors)-1])
	}
	return "PB"
}

func (j judged) putOut(from baseball.Base) string {
	relay := j.Runners[from].Relay
	fielders := relay.String() + either(relay != 0 && relay>>4 == 0, "U", "")
	switch {
	case j.caughtStealing(from):
		return "CS " + fielders
	case j.Type == baseball.Pickoff:
		return "PO " + fielders
	default:
		return fielders
	}
}
