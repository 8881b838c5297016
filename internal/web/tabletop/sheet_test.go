package tabletop

import (
	"testing"

	"groundrules/internal/baseball"
	"groundrules/internal/scoring"
)

func TestAnOutsNumberKeepsClearOfTheNoteOnHowItWasMade(t *testing.T) {
	const room = 20
	for at := baseball.First; at <= baseball.Plate; at++ {
		note, x := cellNotes[at], outAcross(&scoring.Cell{Out: 1, OutAt: at})
		if note.y > room && max(note.x-x, x-note.x) < room {
			t.Errorf("out at %s, the number is at %d and the note at %d", at, x, note.x)
		}
	}
}
