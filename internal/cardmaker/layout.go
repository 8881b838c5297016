package cardmaker

import (
	"hash/fnv"
	"math"
	"math/bits"
	"math/rand/v2"

	"groundrules/internal/baseball"
	"groundrules/internal/card"
)

// style is all that shapes a side besides its rates.
type style struct {
	seed     uint64
	side     card.Hand // the opponent's hand
	stance   card.Hand // where the batter stands, which decides the pull side
	pitching bool
	weak     bool
	advances advances
	setting  setting
}

func seedOf(id string) uint64 {
	h := fnv.New64a()
	_, _ = h.Write([]byte(id)) // a hash never fails
	return h.Sum64()
}

// The columns' characters. Which of the three has which differs from card to card.
const (
	powerColumn = iota
	contactColumn
	outColumn
)

const (
	mostChances = 6 // of any cell
	plusChances = 5 // of gb A+ on a batter's side
)

// layout fills one side of a card. It puts down first the results that must be exact, then hits in the likeliest
// rows that are left, then outs.
type layout struct {
	style
	columns *card.Columns
	random  *rand.Rand
	// free has a bit for each empty row, by the column's character.
	free  [3]uint16
	first int // the power column
}

// layOut prints rates on a side, as nearly as its cells allow.
func layOut(columns *card.Columns, r rates, s style) {
	const allRows = 1<<11 - 1
	l := layout{
		style: s, columns: columns, random: rand.New(rand.NewPCG(s.seed, uint64(s.side))),
		free: [3]uint16{allRows, allRows, allRows}, first: int(s.seed >> 8 % 3),
	}
	r = r.times(sideChances)
	if l.pitching {
		l.putXChances()
	} else {
		l.put(1, outColumn, l.result(card.LineoutMax))
		l.put(r[hitByPitch], contactColumn, l.result(card.HitByPitch))
	}
	l.putParkCells(&r)
	l.put(r[walk], contactColumn, l.result(card.Walk))
	l.putHits(&r)
	l.putOuts(r)
}

// rowsWorth has a bit for each row of so many chances.
func rowsWorth(chances int) uint16 { return 1<<(chances-1) | 1<<(11-chances) }

// take claims an empty cell of exactly so many chances, in the given column if it has one.
func (l *layout) take(chances, column int) *card.Cell {
	for i := range l.free {
		character := (column + i) % len(l.free)
		rows := l.free[character] & rowsWorth(chances)
		if rows == 0 {
			continue
		}
		row := bits.TrailingZeros16(rows)
		if l.random.Uint64()&1 == 0 {
			row = bits.Len16(rows) - 1
		}
		l.free[character] &^= 1 << row
		return &l.columns[(l.first+character)%len(l.free)][row]
	}
	return nil
}

func (l *layout) has(chances int) bool {
	return chances >= 1 && chances <= mostChances && (l.free[0]|l.free[1]|l.free[2])&rowsWorth(chances) != 0
}

// fit picks the size of the next cell toward a need, or 0 if none would bring it nearer.
func (l *layout) fit(need, column int) int {
	if l.has(need) {
		return need
	}
	best, bestScore := 0, 0
	for chances := 1; chances <= min(need, mostChances); chances++ {
		score := chances
		if l.free[column]&rowsWorth(chances) != 0 {
			score += 3
		}
		if rest := need - chances; rest > mostChances || l.has(rest) {
			score += 6 // it leaves an amount that can be finished
		}
		if l.has(chances) && score >= bestScore {
			best, bestScore = chances, score
		}
	}
	if larger := l.smallestFrom(need); best == 0 && larger < 2*need {
		return larger
	}
	return best
}

// smallestFrom is the least size of empty cell with at least so many chances, or 0.
func (l *layout) smallestFrom(chances int) int {
	for ; chances <= mostChances; chances++ {
		if l.has(chances) {
			return chances
		}
	}
	return 0
}

// put fills whole cells to the nearest chance, and returns how many it filled.
func (l *layout) put(chances float64, column int, cell func() card.Cell) (filled float64) {
	for need := int(math.Round(chances)); need > 0; {
		size := l.fit(need, column)
		if size == 0 {
			break
		}
		*l.take(size, column) = cell()
		need, filled = need-size, filled+float64(size)
	}
	return filled
}

func (l *layout) result(outcome card.Outcome) func() card.Cell {
	return func() card.Cell { return card.Cell{Result: l.aim(outcome)} }
}

// putXChances goes first, while every size of cell is to be had.
func (l *layout) putXChances() {
	for position := baseball.Pitcher; position.Fields(); position++ {
		x := card.Result{Outcome: card.GrounderX, Fielder: position}
		if position == baseball.Catcher {
			x = card.Result{Outcome: card.CatcherX}
		} else if position.Outfield() {
			x.Outcome = card.FlyX
		}
		chances := xChances[position]
		if chances > mostChances {
			*l.take(chances-mostChances, outColumn) = card.Cell{Result: x}
		}
		*l.take(min(chances, mostChances), l.random.IntN(len(l.free))) = card.Cell{Result: x}
	}
}

// putParkCells prints each as a neutral park would have it, so that a card is worth the same when parks are off.
func (l *layout) putParkCells(r *rates) {
	parkCell := func(hit, out card.Outcome, mark card.Marks) func() card.Cell {
		return func() card.Cell {
			return card.Cell{Result: l.aim(hit), Split: neutralPark, Otherwise: l.aim(out), Marks: mark}
		}
	}
	if !l.weak {
		diamonds := l.put(min(2*diamondShare*r[homer], mostDiamonds), powerColumn, parkCell(l.outcomeOf(homer), card.FlyB, card.Diamond))
		carried := diamonds * (neutralPark + l.setting.homers) / d20Faces
		r[homer] -= carried
		r[deepFly] -= diamonds - carried
	}
	if falls := (neutralPark + l.setting.singles) / d20Faces; r[single] >= triangles*falls {
		r[single] -= l.put(triangles, contactColumn, parkCell(card.SingleOne, card.Lineout, card.Triangle)) * falls
	}
}

// hitKinds are the hits in the order that they are laid out, each with how far from a whole chance it must be to earn a split.
var hitKinds = []struct {
	event  event
	column int
	slack  float64
}{{homer, powerColumn, 0.04}, {triple, powerColumn, 0.08}, {double, powerColumn, 0.3}, {single, powerColumn, 0.3}}

// putHits gives each kind of hit whole cells and at most one split. What rounding leaves over goes to the singles.
func (l *layout) putHits(r *rates) {
	for _, kind := range hitKinds {
		e := kind.event
		cell := func() card.Cell { return card.Cell{Result: l.aim(l.outcomeOf(e))} }
		whole := math.Round(r[e])
		if math.Abs(r[e]-whole) > kind.slack || r[e] > 0.1 && whole == 0 {
			// The split goes in a middling row, to spare the few small cells for results that need them.
			whole = max(math.Floor(r[e])-3, 0)
		}
		r[e] -= l.put(whole, kind.column, cell)
		if r[e] > min(kind.slack, 0.1) && (whole == 0 || r[e] > kind.slack) {
			l.putSplit(r, e, kind.column)
		}
		if e != single {
			r[single] += r[e]
		}
	}
}

// putSplit finishes a kind of hit in one cell, whose other faces go to a lesser hit that has room for them, or else to an out.
func (l *layout) putSplit(r *rates, e event, column int) {
	size := l.smallestFrom(int(math.Ceil(r[e])))
	for size == 0 && r[e] > 1 {
		filled := l.put(1+math.Floor(r[e]/2), column, l.result(l.outcomeOf(e)))
		if r[e] -= filled; filled == 0 {
			return
		}
		size = l.smallestFrom(max(int(math.Ceil(r[e])), 1))
	}
	faces := math.Round(d20Faces * ratio(r[e], size))
	if faces <= 0 {
		return
	}
	cell := l.take(size, column)
	*cell = card.Cell{Result: l.aim(l.outcomeOf(e))}
	rest := float64(size) * (1 - faces/d20Faces)
	r[e] -= float64(size) - rest
	if faces == d20Faces {
		return
	}
	cell.Split = uint8(faces)
	switch {
	case e > double && r[double] >= rest:
		cell.Otherwise, r[double] = l.aim(l.outcomeOf(double)), r[double]-rest
	case e > single && e < homer && r[single] >= rest:
		cell.Otherwise, r[single] = l.aim(card.Single), r[single]-rest
	case e > single:
		cell.Otherwise, r[deepFly] = l.aim(card.FlyB), r[deepFly]-rest
	default:
		cell.Otherwise = l.aim(card.Lineout)
	}
}

func (l *layout) outcomeOf(hit event) card.Outcome {
	switch {
	case hit == homer && l.pitching:
		return card.HomeRunIfStrong
	case hit == homer:
		return card.HomeRun
	case hit == triple:
		return card.Triple
	case hit == double:
		return card.Double
	default:
		return card.Single
	}
}

func (l *layout) putOuts(r rates) {
	l.put(r[strikeout], outColumn, l.result(card.Strikeout))
	grounders, flies := r[doublePlayBall]/doublePlaysTurned, r[deepFly]
	if !l.pitching {
		grounders -= l.put(min(grounders, plusChances), contactColumn, l.result(card.GrounderAPlus))
	}
	l.put(grounders, outColumn, l.result(card.GrounderA))
	if !l.pitching {
		flies -= tagsScored * l.put(flies/2/tagsScored, contactColumn, l.result(card.FlyBQuestion))
		if !l.weak && flies > 4 && l.has(1) {
			flies -= l.put(1, powerColumn, l.result(card.FlyA))
		}
	}
	l.put(flies, contactColumn, l.result(card.FlyB))
	for size := l.smallestFrom(1); size > 0; size = l.smallestFrom(size) {
		out := l.advances.out(l.random.Float64(), airOuts[l.random.IntN(len(airOuts))])
		*l.take(size, outColumn) = card.Cell{Result: l.aim(out)}
	}
}
