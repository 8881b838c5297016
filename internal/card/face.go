package card

// Marks are the symbols beside a 3d6 result. Each matters only while its rule is on.
type Marks uint8

// The marks, with the characters that stand for them.
const (
	Diamond  Marks = 1 << iota // # the park decides between a home run and a fly
	Triangle                   // > the park decides between a single and a lineout
	Clutch                     // $ turns round with two out and a man in scoring position
	Dot                        // ~ the out is a single against a tired pitcher
	Injury                     // "plus injury"
)

// Cell is one row of one column on a 3d6 card.
type Cell struct {
	Result Result
	// When Split is 1 to 19, a d20 above it gives Otherwise in place of Result.
	Otherwise Result
	// Alternate is a second listing that some triangle cells print.
	Alternate Result
	Split     uint8
	Marks     Marks
}

// Columns is one side of a 3d6 card: three columns of rows 2 to 12.
type Columns [3][rowCount]Cell

const rowCount = 11

// Chances is how many of a column's 36 throws land on a row from 2 to 12.
func Chances(row int) int { return 6 - max(row-7, 7-row) }

// ChartFaces is the highest swing that a d20 chart tells apart.
const ChartFaces = 30

// Chart is a d20 card's results: Chart[0] is a swing of 1.
type Chart [ChartFaces]Outcome

// Read is the outcome of a swing, which modifiers may have pushed off either end.
func (c *Chart) Read(swing int) Outcome { return c[min(max(swing, 1), ChartFaces)-1] }

// Face is a card's results for batting, or for pitching. Only its own system's part is filled in.
type Face struct {
	// Against is indexed by the opponent's hand, Left or Right.
	Against [2]Columns
	Chart   Chart
}
