// Package dice throws dice, and counts the ways that they can fall.
package dice

import (
	"fmt"
	"strconv"
	"strings"
)

// The largest handful that a rule may ask for.
const (
	MaxCount = 4
	MaxSides = 100
)

// Dice is a handful of like dice, such as 2d6.
type Dice struct{ Count, Sides uint8 }

// The dice in the box.
var (
	D20     = Dice{1, 20}
	TwoD6   = Dice{2, 6}
	ThreeD6 = Dice{3, 6}
)

// Parse reads "d20" or "2d6".
func Parse(text string) (Dice, error) {
	count, sides, found := strings.Cut(strings.ToLower(strings.TrimSpace(text)), "d")
	if count == "" {
		count = "1"
	}
	n, countErr := strconv.Atoi(count)
	s, sidesErr := strconv.Atoi(sides)
	if !found || countErr != nil || sidesErr != nil {
		return Dice{}, fmt.Errorf("%q is not dice: write d20 or 2d6", text)
	}
	if n < 1 || n > MaxCount || s < 2 || s > MaxSides {
		return Dice{}, fmt.Errorf("%q cannot be thrown: use 1 to %d dice of 2 to %d sides", text, MaxCount, MaxSides)
	}
	return Dice{uint8(n), uint8(s)}, nil
}

func (d Dice) String() string {
	if d.Count == 1 {
		return fmt.Sprintf("d%d", d.Sides)
	}
	return fmt.Sprintf("%dd%d", d.Count, d.Sides)
}

// Min is the lowest total.
func (d Dice) Min() int { return int(d.Count) }

// Max is the highest total.
func (d Dice) Max() int { return int(d.Count) * int(d.Sides) }

// Ways counts the throws that give a total.
func (d Dice) Ways(total int) int {
	if total < d.Min() || total > d.Max() {
		return 0
	}
	if d.Count <= 1 {
		return 1
	}
	ways, others := 0, Dice{d.Count - 1, d.Sides}
	for face := 1; face <= int(d.Sides); face++ {
		ways += others.Ways(total - face)
	}
	return ways
}

// Showing is the throw with these faces up.
func (d Dice) Showing(faces ...int) (Throw, error) {
	var t Throw
	if len(faces) != int(d.Count) {
		return t, fmt.Errorf("%s shows %d numbers, not %d", d, d.Count, len(faces))
	}
	for i, face := range faces {
		if face < 1 || face > int(d.Sides) {
			return Throw{}, fmt.Errorf("a d%d cannot show %d", d.Sides, face)
		}
		t[i] = uint8(face)
	}
	return t, nil
}

// Totalling is a throw with this total, for people who add their dice up before telling us.
func (d Dice) Totalling(total int) (Throw, error) {
	var t Throw
	if total < d.Min() || total > d.Max() {
		return t, fmt.Errorf("%s gives %d to %d, not %d", d, d.Min(), d.Max(), total)
	}
	for i := range int(d.Count) {
		t[i] = uint8((total + i) / int(d.Count))
	}
	return t, nil
}

// Throw is the faces that came up. In 3d6 the first is the white die.
type Throw [MaxCount]uint8

// Total adds the faces.
func (t Throw) Total() int { return int(t[0]) + int(t[1]) + int(t[2]) + int(t[3]) }

// Faces lists the dice that were thrown.
func (t Throw) Faces() []int {
	var faces []int
	for _, face := range t {
		if face > 0 {
			faces = append(faces, int(face))
		}
	}
	return faces
}
