package manager

import (
	"groundrules/internal/baseball"
	"groundrules/internal/game"
)

// notes is what a manager works out once about the men at a game. They come from its Setup alone, so he could write
// them afresh for every question and decide the same.
type notes struct {
	author *Manager
	men    [baseball.PlayerCount]note
	// The rest is written only once somebody plays to win.
	study *Study
	faces [baseball.PlayerCount]*faces
	// edges are those of fresh pitchers, against each batter, or 0 until they are wanted.
	edges     [baseball.PlayerCount][baseball.MaxRoster + 1]float32
	batPrices [baseball.PlayerCount]float32
	// parkHomers and parkSingles are set if the rules read marked cells against the park.
	parkHomers, parkSingles bool
}

// note is one man's report, and how he stands today.
type note struct {
	report
	// A pitcher's claims to the start, and to the next call to the bullpen.
	start, relief float32
}

// notesOn finds the notes on a game's notepad, and writes them if they are not there.
func (m *Manager) notesOn(v game.View) *notes {
	pad := v.Notepad()
	if n, ours := pad.Page.(*notes); ours && pad.Written && n.author == m.chief {
		return n
	}
	return m.takeNotes(v)
}

func (m *Manager) takeNotes(v game.View) *notes {
	pad := v.Notepad()
	n, ours := pad.Page.(*notes)
	if !ours {
		n = new(notes)
	}
	known := n.author == m.chief // the reports from his last game, which most of a series' men keep their places in
	pad.Page, pad.Written, n.author, n.study = n, true, m.chief, nil
	for side := baseball.Away; side <= baseball.Home; side++ {
		r, roster := m.rotaAt(v.Setup(), side), v.Setup().Teams[side].Roster
		for i := range roster {
			e, man := &roster[i], &n.men[baseball.PlayerAt(side, i)]
			if !known || man.card != e.Card {
				man.report = *m.scout(e.Card, &man.report)
			}
			if e.Card.Pitches() {
				man.start, man.relief = r.toStart(e), r.toRelieve(e)
			}
		}
	}
	return n
}

// on is the note on a player.
func (d *dugout) on(p baseball.Player) *note { return &d.notes.men[p%baseball.PlayerCount] }
