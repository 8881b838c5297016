package sim

import (
	"math/rand/v2"
	"testing"
)

// The floor is the least that a game of cards and dice can cost: 3d6 picks a cell on the batter's or the pitcher's card,
// and a d20 splits it. It has no managers, steals, errors, substitutions or events.
type floor struct {
	teams [2]floorTeam
	dice  *rand.PCG
}

// The floor's results, in order of bases gained from a walk up.
const (
	floorOut = iota
	floorStrikeout
	floorWalk
	floorResults = floorWalk + 5
)

const floorPitcher = 9

type floorCell struct {
	split  uint8
	result [2]uint8
}

type floorCard [3][11]floorCell

type floorTeam struct {
	cards     [10]floorCard // nine batters, then the pitcher
	lines     [10][floorResults]int
	runs, rbi [9]int
	up, score int
}

func newFloor() *floor {
	const mix = "00000000000000000000000011111111111222233333334456" // results in fiftieths
	f := &floor{dice: rand.NewPCG(1, 2)}
	r := rand.New(f.dice)
	pick := func() uint8 { return mix[r.IntN(len(mix))] - '0' }
	for side := range f.teams {
		for i := range 10 * 33 {
			f.teams[side].cards[i/33][i%33/11][i%11] = floorCell{uint8(r.IntN(20)), [2]uint8{pick(), pick()}}
		}
	}
	return f
}

// play plays one game and returns its runs.
func (f *floor) play() int {
	away, home := &f.teams[0], &f.teams[1]
	away.up, away.score, home.up, home.score = 0, 0, 0, 0
	for inning := 1; inning <= 9 || away.score == home.score; inning++ {
		f.playHalf(away, home, false)
		f.playHalf(home, away, inning >= 9)
	}
	return away.score + home.score
}

func (f *floor) playHalf(batting, fielding *floorTeam, canWin bool) {
	var on [3]int // batting slot plus one; zero is an empty base
	for outs := 0; outs < 3 && (!canWin || batting.score <= fielding.score); {
		n := uint32(f.dice.Uint64() >> 32 * 4320 >> 32) // one draw covers all 6*6*6*20 throws
		column, row, d20 := int(n%6), int(n/6%6+n/36%6), int(n/216)
		batter := batting.up
		batting.up = (batter + 1) % 9
		cell := &[2]*floorCard{&batting.cards[batter], &fielding.cards[floorPitcher]}[column/3][column%3][row]
		result := int(cell.result[uint64(int(cell.split)-d20)>>63]) // without a branch: 1 when the d20 beats the split
		batting.lines[batter][result]++
		fielding.lines[floorPitcher][result]++
		if result <= floorStrikeout {
			if outs++; result == floorOut && on[0] != 0 && outs < 3 && d20%3 == 0 { // a double play
				outs, on[0] = outs+1, 0
			}
			continue
		}
		// The batter pushes in at first. On a walk only forced runners move.
		for step, mover := 0, batter+1; step < max(1, result-floorWalk); step, mover = step+1, 0 {
			for base := 0; base < 3 && (result != floorWalk || mover != 0); base++ {
				on[base], mover = mover, on[base]
			}
			if mover != 0 {
				batting.runs[mover-1]++
				batting.rbi[batter]++
				batting.score++
			}
		}
	}
}

func TestTheFloorPlaysSomethingLikeBaseball(t *testing.T) {
	f, runs := newFloor(), 0
	for range 1000 {
		runs += f.play()
	}
	if runs < 5_000 || runs > 12_000 {
		t.Errorf("%d runs in 1,000 games", runs)
	}
}

func BenchmarkFloor(b *testing.B) {
	f := newFloor()
	for b.Loop() {
		f.play()
	}
}
