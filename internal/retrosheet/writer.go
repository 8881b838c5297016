package retrosheet

import (
	"cmp"
	"slices"
	"strings"

	"github.com/jedib0t/go-pretty/v6/text"

	"groundrules/internal/baseball"
	"groundrules/internal/scoring"
)

const (
	program      = "Groundrules"
	commentWidth = 70
)

// writer turns one game's events into records.
type writer struct {
	*Game
	export *Export
	clubs  [2]*club
	file   lines
}

func (w *writer) write() []byte {
	w.info()
	unearned := w.unearnedRuns()
	var pitchers []baseball.Player
	event, placed := 0, baseball.AtBat
	for before, e := range w.Steps() {
		switch e.Kind {
		case baseball.Started:
			w.enter("start", e)
		case baseball.Substituted:
			w.play(before, "NP")
			w.enter("sub", e)
		case baseball.RunnerPlaced:
			placed = e.Base // written with the first play, or the tools would charge him to a pitcher who is about to leave
		case baseball.OutOfTurn:
			w.file.add("ladj", w.team(before.Batting), e.Slot+1)
		case baseball.Played:
			if placed != baseball.AtBat {
				w.file.add("radj", w.id(before.On[placed]), int(placed))
				placed = baseball.AtBat
			}
			w.play(before, writePlay(before, e.Play, unearned[event]))
		default: // the format has no place for the rest
		}
		if entered := e.Kind == baseball.Started || e.Kind == baseball.Substituted; entered && e.Position == baseball.Pitcher &&
			!slices.Contains(pitchers, e.Player) {
			pitchers = append(pitchers, e.Player)
		}
		event++
	}
	for line := range strings.Lines(text.WrapSoft(w.export.Credit, commentWidth)) {
		w.file.add("com", quoted(line))
	}
	slices.SortStableFunc(pitchers, func(a, b baseball.Player) int { return w.team(a.Side()) - w.team(b.Side()) })
	for _, p := range pitchers {
		w.file.add("data", "er", w.id(p), w.Official.EarnedRuns[p])
	}
	return w.file.Bytes()
}

func (w *writer) info() {
	lineups := w.Lineups()
	for _, item := range [][2]any{
		{"visteam", w.clubs[w.Host().Other()].ID}, {"hometeam", w.clubs[w.Host()].ID},
		{"site", w.clubs[w.Host()].ID + "01"}, {"date", w.Date.Format("2006/01/02")}, {"gametype", cmp.Or(w.Type, "regular")},
		{"daynight", cmp.Or(when(w.Night, "night"), "day")}, {"usedh", lineups[baseball.Away].HasDH() || lineups[baseball.Home].HasDH()},
		{"htbf", w.HostBatsFirst}, {"pitches", "none"}, {"attendance", 0}, {"inputprogvers", quoted(program)},
		{"wp", w.id(w.Official.Win)}, {"lp", w.id(w.Official.Loss)}, {"save", w.id(w.Official.Save)},
	} {
		w.file.add("info", item[0], item[1])
	}
}

// team is 0 for the visitors and 1 for the hosts.
func (w *writer) team(side baseball.Side) int {
	if side == w.Host() {
		return 1
	}
	return 0
}

// id is a player's code. Where both teams hold a copy of one card, the hosts' has a code of its own.
func (w *writer) id(p baseball.Player) string {
	if p == baseball.Nobody {
		return ""
	}
	id := w.Player(p).ID
	if p.Side() == w.Host() && slices.ContainsFunc(w.Players[p.Side().Other()], func(other Player) bool { return other.ID == id }) {
		id += "-" + w.clubs[p.Side()].ID
	}
	return w.export.players.code(id, playerCode)
}

func (w *writer) enter(kind string, e *baseball.Event) {
	id, roster := w.id(e.Player), w.clubs[e.Player.Side()].roster
	if !roster[id].position.Fields() {
		roster[id] = rostered{*w.Player(e.Player), e.Position}
	}
	w.file.add(kind, id, quoted(w.Name(e.Player)), w.team(e.Player.Side()), (e.Slot+1)%(baseball.NoSlot+1), int(e.Position))
}

// play writes a play record. One that comes between two halves belongs to the second.
func (w *writer) play(before *baseball.State, happened string) {
	s := *before
	if s.Inning == 0 || s.Outs == 3 {
		s.Apply(&baseball.Event{Kind: baseball.HalfInning})
	}
	w.file.add("play", s.Inning, w.team(s.Batting), w.id(s.Batter()), "??", "", happened)
}

// unearnedRuns picks the runs to mark (UR), so that the marks agree with each pitcher's total: first those that were
// not earned as they scored, and of those the latest.
func (w *writer) unearnedRuns() map[int][4]bool {
	runs, marks := scoring.Runs(w.Events, scoring.RebuildInning), map[int][4]bool{}
	earned := map[baseball.Player]int{}
	for _, clean := range []bool{true, false} {
		for _, run := range runs {
			if run.Clean != clean {
				continue
			}
			earned[run.Pitcher]++
			mark := marks[run.Event]
			mark[run.From] = earned[run.Pitcher] > w.Official.EarnedRuns[run.Pitcher]
			marks[run.Event] = mark
		}
	}
	return marks
}
