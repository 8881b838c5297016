package dice

import (
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

func anyDice(t *rapid.T) Dice {
	return Dice{rapid.Uint8Range(1, MaxCount).Draw(t, "count"), rapid.Uint8Range(2, MaxSides).Draw(t, "sides")}
}

func TestDiceAreReadAsPeopleTypeThem(t *testing.T) {
	for text, want := range map[string]Dice{"d20": D20, "1d20": D20, "2D6": TwoD6, "3d6": ThreeD6, "4d100": {4, 100}} {
		if got, err := Parse(" " + text + "\n"); got != want || err != nil {
			t.Errorf("Parse(%q) = %v, %v; want %v", text, got, err, want)
		}
	}
}

func TestBadDiceAreRefusedWithTheCause(t *testing.T) {
	for cause, texts := range map[string][]string{
		"is not dice":      {"", "20", "d", "2d", "xd6", "2d6+1", "2.5d6"},
		"cannot be thrown": {"0d6", "5d6", "d1", "d101", "-1d6", "257d6", "d262"},
	} {
		for _, text := range texts {
			if _, err := Parse(text); err == nil || !strings.Contains(err.Error(), cause) {
				t.Errorf("Parse(%q) gave %v; want %q", text, err, cause)
			}
		}
	}
}

func TestDiceReadBackAsTheyAreWritten(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		d := anyDice(t)
		if got, err := Parse(d.String()); got != d || err != nil {
			t.Fatalf("%s read back as %v, %v", d, got, err)
		}
	})
}

func TestWaysCountEveryThrow(t *testing.T) {
	for d, want := range map[Dice][]int{
		{1, 4}:  {0, 1, 1, 1, 1, 0},
		TwoD6:   {0, 1, 2, 3, 4, 5, 6, 5, 4, 3, 2, 1, 0},
		ThreeD6: {0, 1, 3, 6, 10, 15, 21, 25, 27, 27, 25, 21, 15, 10, 6, 3, 1, 0},
	} {
		var got []int
		for total := d.Min() - 1; total <= d.Max()+1; total++ {
			got = append(got, d.Ways(total))
		}
		if !slices.Equal(got, want) {
			t.Errorf("%s falls %v ways; want %v", d, got, want)
		}
	}
}

func TestATotalBecomesAThrowThatTheDiceCanShow(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		d := anyDice(t)
		total := rapid.IntRange(d.Min(), d.Max()).Draw(t, "total")
		throw, err := d.Totalling(total)
		if err != nil || throw.Total() != total {
			t.Fatalf("%s totalling %d gave %v, %v", d, total, throw, err)
		}
		if shown, err := d.Showing(throw.Faces()...); shown != throw || err != nil {
			t.Fatalf("%s showing %v gave %v, %v", d, throw, shown, err)
		}
	})
}

func TestImpossibleThrowsAreRefused(t *testing.T) {
	for _, faces := range [][]int{{}, {3}, {1, 2, 3}, {0, 4}, {4, 7}, {1, 257}} {
		if _, err := TwoD6.Showing(faces...); err == nil {
			t.Errorf("2d6 showed %v", faces)
		}
	}
	for _, total := range []int{-1, 1, 13} {
		if _, err := TwoD6.Totalling(total); err == nil {
			t.Errorf("2d6 totalled %d", total)
		}
	}
}

func throws(s Source) (all [20]Throw) {
	for i := range all {
		all[i] = s.Throw(ThreeD6)
	}
	return all
}

func TestOnlyTheSameSeedAndStreamGiveTheSameThrows(t *testing.T) {
	source := NewSeeded(1, 2)
	first := throws(source)
	if source.Seed(1, 2); throws(source) != first {
		t.Error("seeding again gave other throws")
	}
	for _, other := range [][2]uint64{{2, 1}, {1, 3}, {2, 2}} {
		if throws(NewSeeded(other[0], other[1])) == first {
			t.Errorf("seed and stream %v repeat 1 and 2", other)
		}
	}
}

func TestSeededDiceAreFairAndIndependent(t *testing.T) {
	// Each limit is the chi-square that fair dice pass 999 times in 1,000.
	for _, c := range []struct {
		dice     Dice
		outcomes int
		limit    float64
	}{{D20, 20, 43.8}, {ThreeD6, 216, 284.8}} {
		const expected = 500
		source, seen := NewSeeded(7, 0), map[Throw]float64{}
		for range expected * c.outcomes {
			seen[source.Throw(c.dice)]++
		}
		chiSquare := 0.0
		for throw, count := range seen {
			if _, err := c.dice.Showing(throw.Faces()...); err != nil {
				t.Fatal(err)
			}
			chiSquare += (count - expected) * (count - expected) / expected
		}
		if len(seen) != c.outcomes || chiSquare > c.limit {
			t.Errorf("%s fell %d ways with a chi-square of %.1f", c.dice, len(seen), chiSquare)
		}
	}
}
