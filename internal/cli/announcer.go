package cli

import (
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"groundrules/internal/baseball"
	"groundrules/internal/card"
	"groundrules/internal/game"
	"groundrules/internal/scoring"
	"groundrules/internal/systems"
)

// announcer tells a live game as it goes, and never says a thing twice.
type announcer struct {
	out  io.Writer
	live *game.Live
	view game.View
	// detailed adds the cards, the dice and the odds to the play-by-play.
	detailed bool
	// reasons adds the computer's, which a detailed game has anyway.
	reasons bool
	// steps have been told in full, and notes of the next. A step's notes are made afresh at each of its answers.
	steps, notes int
	// shown is how many notes of that step the cards on screen account for.
	shown int
	// told is the sport's state after those steps.
	told baseball.State
	// listed is set for a side whose lineup has been announced.
	listed [2]bool
}

func newAnnouncer(out io.Writer, live *game.Live) *announcer {
	return &announcer{out: out, live: live, view: live.View()}
}

func (a *announcer) say(lines ...string) { fmt.Fprintln(a.out, strings.Join(lines, "\n")) }

func (a *announcer) system() card.System { return a.view.Setup().Rules.Book.System }

func (a *announcer) team(side baseball.Side) string { return a.view.Setup().Teams[side].Name }

func (a *announcer) welcome() {
	setup := a.view.Setup()
	a.say(hang("", a.team(baseball.Away)+" at "+a.team(baseball.Home)+", "+setup.Park.Name), hang("Rules: ", setup.Rules.Book.Name))
}

// catchUp tells whatever has happened since it was last called.
func (a *announcer) catchUp() {
	for _, step := range a.live.Steps[a.steps:] {
		for i := range step.Events {
			a.told.Apply(&step.Events[i])
		}
		a.tell(step.Notes)
		a.steps, a.notes, a.shown = a.steps+1, 0, 0
	}
	a.tell(a.live.Notes())
}

func (a *announcer) tell(notes []game.Note) {
	for ; a.notes < len(notes); a.notes++ {
		n := notes[a.notes]
		switch happened := n.Kind == game.Happened; {
		case happened && n.Event == baseball.Started: // the lineups are set out as tables
		case happened && n.Event == baseball.HalfInning:
			a.beginHalf(n.Text)
		case happened || n.Kind == game.Ruling:
			a.say(hang("  ", n.String()))
		case n.Kind == game.Reasoned && (a.reasons || a.detailed):
			a.say(hang("    ", n.Text))
		case a.detailed:
			a.showWorking(notes)
		}
	}
}

// showWorking tells a roll, a reading, odds or a choice. The cards come before the rolls that lead to a reading, so
// that the dice and what came of them stay together at the foot of the screen.
func (a *announcer) showWorking(notes []game.Note) {
	ahead := notes[a.notes:]
	next := slices.IndexFunc(ahead, func(n game.Note) bool { return n.Kind != game.Rolled && n.Kind != game.Reckoned })
	if next >= 0 && ahead[next].Kind == game.Read && a.shown <= a.notes {
		read := ahead[next]
		a.say(a.cards(read.Batter, read.Pitcher, read.Where))
		a.shown = a.notes + next + 1
	}
	a.say(hang("    ", ahead[0].String()))
	for _, line := range a.houseRules(ahead[0].Odds) {
		a.say(hang("      ", line))
	}
}

// odds is the chances with their arithmetic, and then the house rules in it. It is empty when nothing is left to chance.
func (a *announcer) odds(o game.Odds) []string {
	if o.String() == "" {
		return nil
	}
	return append([]string{o.String()}, a.houseRules(o)...)
}

// houseRules names the clause behind each term that doesn't come from the base game.
func (a *announcer) houseRules(o game.Odds) []string {
	var lines []string
	root := a.view.Setup().Rules.Book.Clauses[0].From
	for i, term := range o.Terms {
		if c := term.Clause; c != nil && c.From != root && c.From != systems.Default {
			lines = append(lines, fmt.Sprintf("%s: %s (%s)", o.Term(i), c.Title, c.ID))
		}
	}
	return lines
}

func (a *announcer) beginHalf(heading string) {
	if a.told.Inning == 1 && a.told.Batting == baseball.Away {
		for side, computer := range a.live.Computer {
			if computer != nil && !a.listed[side] {
				a.announceLineup(baseball.Side(side))
			}
		}
	}
	a.say("", hang("", heading))
}

func (a *announcer) announceLineup(side baseball.Side) {
	a.say("", a.lineup(side, inTheGame(&a.told.Lineups[side])))
	a.listed[side] = true
}

func (a *announcer) lineups(s *baseball.State) string {
	return a.lineup(baseball.Away, inTheGame(&s.Lineups[baseball.Away])) + "\n\n" + a.lineup(baseball.Home, inTheGame(&s.Lineups[baseball.Home]))
}

// inTheGame is a side's lineup as it stands. A pinch hitter has no position until he is given one.
func inTheGame(l *baseball.Lineup) game.Lineup {
	lineup := game.Lineup{Order: l.Order, Pitcher: l.Fielders[baseball.Pitcher]}
	for slot, spot := range l.Order {
		if l.Fielders[spot.Position] != spot.Player {
			lineup.Order[slot].Position = baseball.PinchHitter
		}
	}
	return lineup
}

func (a *announcer) lineup(side baseball.Side, lineup game.Lineup) string {
	rows := [][]string{slices.Concat([]string{"", ""}, withoutPlays(hitterHeads(a.system())), []string{"Glove"})}
	rows[0][2] = a.team(side)
	for slot, spot := range lineup.Order {
		c := a.view.Card(spot.Player)
		rows = append(rows, slices.Concat([]string{strconv.Itoa(slot + 1), spot.Position.String()},
			withoutPlays(hitterCells(c, a.system())), []string{glove(c, spot.Position, a.system())}))
	}
	if lineup.Pitcher == baseball.Nobody {
		return grid(rows)
	}
	return grid(rows) + "\n" + hang("   p   ", pitcherInBrief(a.view.Card(lineup.Pitcher), a.system()))
}

func (a *announcer) box() *scoring.Box {
	return scoring.NewBox(a.live.Events(), a.view.State().Scorer.Policy)
}

// boxScore wraps any note that is too long for a line of its own.
func (a *announcer) boxScore() string {
	lines := strings.Split(a.box().Text([2]string{a.team(baseball.Away), a.team(baseball.Home)}, a.view.Name), "\n")
	for i, line := range lines {
		if strings.HasSuffix(line, ".") {
			lines[i] = hang("", line)
		}
	}
	return strings.Join(lines, "\n")
}
