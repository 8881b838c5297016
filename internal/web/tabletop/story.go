package tabletop

import (
	"fmt"
	"slices"
	"strings"

	"groundrules/internal/baseball"
	"groundrules/internal/card"
	"groundrules/internal/game"
	"groundrules/internal/table"
	"groundrules/internal/web/ui"
)

// story is the latest play: its dice, what happened, and the working in between.
type story struct {
	rolls    []game.Note
	headline []game.Note
	working  []game.Note
	read     *game.Note
}

// mostRolls is as many as fit. The play-by-play has them all.
const mostRolls = 4

func tellsOfPlay(n game.Note) bool { return n.Kind == game.Happened && n.Event == baseball.Played }

// lastPlay cuts a stretch of commentary that the computer played through down to the last play, finished or not.
func lastPlay(notes []game.Note) []game.Note {
	underWay := false
	for i, n := range slices.Backward(notes) {
		if tellsOfPlay(n) && underWay {
			return notes[i+1:]
		}
		underWay = underWay || tellsOfPlay(n) || n.Kind == game.Read
	}
	return notes
}

func tell(notes []game.Note) story {
	var st story
	for _, n := range notes {
		switch {
		case n.Gives == card.OutcomeNames[card.Nothing], n.Kind == game.Happened && n.Event == baseball.Started:
			// A quiet roll and the starting lineups are left to the play-by-play.
		case n.Kind == game.Rolled:
			st.rolls = append(st.rolls, n)
		case n.Kind == game.Happened && (n.Event != baseball.HalfInning || len(st.headline) == 0):
			st.headline = append(st.headline, n)
		case n.Kind != game.Happened:
			st.working = append(st.working, n)
		}
		if n.Kind == game.Read {
			st.read = &n
		}
	}
	// What the play came to goes first, so that it is never the part that is scrolled away.
	if i := slices.IndexFunc(st.headline, tellsOfPlay); i > 0 {
		st.headline, st.working = st.headline[i:], slices.Concat(st.headline[:i], st.working)
	}
	if len(st.headline) == 0 && st.read != nil {
		st.headline = []game.Note{*st.read}
		st.working = slices.DeleteFunc(st.working, func(n game.Note) bool { return n.Kind == game.Read })
	}
	// The computer's reasons come after what it did, for the same cause.
	st.working = reasonsLast(st.working)
	st.rolls = st.rolls[max(len(st.rolls)-mostRolls, 0):]
	return st
}

func reasonsLast(notes []game.Note) []game.Note {
	var facts, reasons []game.Note
	for _, n := range notes {
		if n.Kind == game.Reasoned {
			reasons = append(reasons, n)
		} else {
			facts = append(facts, n)
		}
	}
	return append(facts, reasons...)
}

// situation stands in for a headline while nothing has come of a play.
func (s *scene) situation() string {
	if s.state.Inning == 0 {
		return "Welcome to the ballpark."
	}
	if s.open && s.question.Kind == game.Choose {
		for _, o := range s.view.Options() {
			if o.Attempt.Kind == game.Stealing {
				return s.view.Name(s.state.On[o.Attempt.From]) + " is running!"
			}
		}
	}
	return s.view.Name(s.state.Batter()) + " is at the plate."
}

// earlier is the two plays before the one in a story, the later first.
func (s *scene) earlier(st story) []string {
	var plays []string
	skip := slices.ContainsFunc(st.headline, tellsOfPlay)
	for _, step := range slices.Backward(s.Steps()) {
		for _, n := range slices.Backward(step.Notes) {
			if !tellsOfPlay(n) {
				continue
			}
			if !skip {
				plays = append(plays, n.Text)
			}
			if skip = false; len(plays) == 2 {
				return plays
			}
		}
	}
	return plays
}

// wording is a note's sentence. Where it quotes a card, the marks are drawn as they are on the card.
func wording(n game.Note) string {
	const reads = " reads "
	at := strings.LastIndex(n.Text, reads)
	if n.Kind != game.Read || at < 0 {
		return ui.Sentence(n.Text)
	}
	cell := n.Text[at:]
	for _, m := range ui.Marks {
		if m.Mark != card.Injury { // which is told in words
			cell = strings.Replace(cell, markText(m.Mark), m.Sign, 1)
		}
	}
	return ui.Sentence(n.Text[:at] + cell)
}

// rollTitle is a roll's name in as little room as its dice take.
func rollTitle(n game.Note) string {
	title, _, _ := strings.Cut(strings.TrimPrefix(n.Text, "The "), ",")
	return title
}

// pips draws a die's spots as dots of a path, on a face 40 units wide.
func pips(face int) string {
	const (
		centre  = "M20 20h0"
		corners = "M11 29h0M29 11h0"
		others  = "M11 11h0M29 29h0"
	)
	return [...]string{centre, corners, centre + corners, corners + others, centre + corners + others, corners + others + "M11 20h0M29 20h0"}[face-1]
}

// lastRemark is whatever has been said or ruled since the last play, if anything.
func (s *scene) lastRemark() (table.Remark, bool) {
	history := s.History()
	if len(history) == 0 {
		return table.Remark{}, false
	}
	last := history[len(history)-1]
	return last, last.Step >= len(s.Steps())
}

// facesOnTable are the two cards that were just read, or else the two that are about to be.
func (s *scene) facesOnTable(read *game.Note) []ui.Face {
	if read == nil || !s.ReadsOurCards() {
		return s.faces(s.state.Batter(), s.state.Pitcher())
	}
	faces := s.faces(read.Batter, read.Pitcher)
	lit := &faces[0]
	if read.Where.PitchersCard {
		lit = &faces[1]
	}
	lit.Column, lit.Row, lit.Swing = int(read.Where.Column), int(read.Where.Row), int(read.Where.Row)
	if read.Batter != s.state.Batter() || s.Over() {
		faces[0].Role = "Last batter"
	}
	if read.Pitcher != s.state.Pitcher() || s.Over() {
		faces[1].Role = "Pitched to him"
	}
	return faces
}

// faces leaves the pitcher out while the mound is empty.
func (s *scene) faces(batter, pitcher baseball.Player) []ui.Face {
	b, p := s.view.Card(batter), s.view.Card(pitcher)
	plate := s.face(batter, card.View{Against: p.Throws})
	plate.Role, plate.Today = "At bat", s.battingToday(batter)
	if pitcher == baseball.Nobody {
		return []ui.Face{plate}
	}
	mound := s.face(pitcher, card.View{Against: b.Bats.Facing(p.Throws), Pitching: true})
	mound.Role, mound.Today = "Pitching", s.pitchingToday(pitcher)
	if s.state.Tired.Has(pitcher) {
		mound.Flag = "Tired"
	}
	return []ui.Face{plate, mound}
}

func (s *scene) face(p baseball.Player, v card.View) ui.Face {
	v.Card, v.System = s.view.Card(p), s.system
	return ui.Face{View: v, Unseen: !s.ReadsOurCards(), StandIn: s.standIns(p.Side())}
}

func (s *scene) battingToday(p baseball.Player) string {
	line := s.box.Batting(p)
	if line.PA == 0 {
		return "First time up"
	}
	today := fmt.Sprintf("%d for %d", line.H, line.AB)
	for i, n := range []int16{line.HR, line.RBI, line.BB} {
		if n > 0 {
			today += fmt.Sprintf(", %d %s", n, [...]string{"HR", "RBI", "BB"}[i])
		}
	}
	return today
}

func (s *scene) pitchingToday(p baseball.Player) string {
	line := s.box.Pitching(p)
	return fmt.Sprintf("%s IP, %d H, %d R, %d BB, %d K", line.Innings(), line.H, line.R, line.BB, line.SO)
}

func (s *scene) onDeck() baseball.Player {
	order := &s.state.Lineups[s.state.Batting]
	return order.Order[(order.Up+1)%baseball.NoSlot].Player
}

func (s *scene) finalScore() string {
	winner := baseball.Home
	if s.state.Lead(baseball.Away) > 0 {
		winner = baseball.Away
	}
	return fmt.Sprintf("%s %d, %s %d", s.team(winner), s.state.Score[winner], s.team(winner.Other()), s.state.Score[winner.Other()])
}

func (s *scene) decisions() string {
	var parts []string
	win, loss, save := s.box.Decisions()
	for i, p := range []baseball.Player{win, loss, save} {
		if p != baseball.Nobody {
			parts = append(parts, [...]string{"Win", "Loss", "Save"}[i]+": "+s.view.Name(p))
		}
	}
	return strings.Join(parts, " · ")
}
