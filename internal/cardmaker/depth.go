package cardmaker

import "groundrules/internal/baseball"

// hitterSlot is a place on an invented club's depth chart. Over all the slots, each position has 162 starts.
type hitterSlot struct {
	starts map[baseball.Position]int
	// talent, power and speed are in standard deviations from the average player's.
	talent, power, speed float64
}

// Positions are by scorer's number, and 10 is the DH.
var hitterSlots = []hitterSlot{
	{map[baseball.Position]int{10: 118}, 0.6, 0.8, -0.6},
	{map[baseball.Position]int{2: 108}, -0.1, 0, -1.3},
	{map[baseball.Position]int{3: 136, 10: 10}, 0.6, 0.8, -0.8},
	{map[baseball.Position]int{4: 128, 6: 6}, 0, -0.6, 0.4},
	{map[baseball.Position]int{5: 130, 10: 6}, 0.3, 0.3, -0.2},
	{map[baseball.Position]int{6: 140}, 0.1, -0.4, 0.7},
	{map[baseball.Position]int{7: 120, 10: 12}, 0.3, 0.3, 0.1},
	{map[baseball.Position]int{8: 132}, 0.1, -0.3, 1.2},
	{map[baseball.Position]int{9: 128, 10: 8}, 0.4, 0.5, 0.1},
	{map[baseball.Position]int{2: 46}, -0.8, -0.2, -1.4},
	{map[baseball.Position]int{4: 22, 5: 12, 6: 12}, -0.8, -0.9, 0.4},
	{map[baseball.Position]int{7: 18, 8: 22, 9: 18}, -0.5, -0.4, 0.9},
	{map[baseball.Position]int{3: 18, 5: 14, 7: 8, 10: 4}, -0.4, 0.3, -0.5},
	{map[baseball.Position]int{2: 8}, -1.4, -0.4, -1.3},
	{map[baseball.Position]int{4: 8, 6: 4}, -1.3, -1, 0.6},
	{map[baseball.Position]int{3: 8, 10: 4}, -1, 0.6, -1},
	{map[baseball.Position]int{4: 4, 5: 6}, -1.2, -0.3, 0},
	{map[baseball.Position]int{8: 8, 7: 4}, -1.3, -0.8, 1.3},
	{map[baseball.Position]int{7: 12, 9: 16}, -0.9, 0.2, 0},
}

// pitcherSlot is a place on an invented staff. Over all the slots there are 162 starts and about 1,440 innings.
type pitcherSlot struct {
	starts, reliefs, saves int
	talent                 float64
}

var pitcherSlots = []pitcherSlot{
	{32, 0, 0, 0.9}, {31, 0, 0, 0.3}, {29, 0, 0, 0}, {27, 0, 0, -0.3}, {22, 2, 0, -0.6},
	{11, 12, 0, -0.7}, {6, 6, 0, -1.1}, {4, 8, 0, -1.3},
	{0, 64, 30, 1.4}, {0, 66, 5, 1}, {0, 64, 3, 0.6}, {0, 60, 1, 0.3}, {0, 54, 1, 0}, {0, 48, 0, -0.2}, {0, 40, 0, -0.4},
	{0, 26, 0, -0.7}, {0, 18, 0, -0.9}, {0, 14, 0, -1.1}, {0, 10, 0, -1.3}, {0, 8, 0, -1.4}, {0, 6, 0, -1.5},
}

// On a club with a two-way player, the DH takes this place in the rotation, and a spare arm fills the roster.
const twoWaySlot = 3

var spareArm = pitcherSlot{0, 4, 0, -1.5}

// usualFielding is a modern full season at each position, and in each of the three outfield places.
var usualFielding = [...]struct{ putouts, assists, errors float64 }{
	{}, {80, 130, 11}, {1380, 60, 10}, {1200, 100, 8}, {260, 380, 11}, {110, 280, 15}, {210, 400, 16}, {310, 7, 5},
}
