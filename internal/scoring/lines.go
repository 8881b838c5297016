package scoring

import "fmt"

// Count is a statistic: small for one game, and wide for any number of them.
type Count interface{ int16 | int64 }

// A player's lines for one game, and the totals that they add into.
type (
	// Batting is one game at the plate and on the bases.
	Batting = BattingLine[int16]
	// Pitching is one game on the mound.
	Pitching = PitchingLine[int16]
	// Fielding is one game in the field.
	Fielding = FieldingLine[int16]
	// BattingTotals sums Batting lines.
	BattingTotals = BattingLine[int64]
	// PitchingTotals sums Pitching lines.
	PitchingTotals = PitchingLine[int64]
	// FieldingTotals sums Fielding lines.
	FieldingTotals = FieldingLine[int64]
)

// BattingLine is what a batter and runner did. BB includes IBB.
type BattingLine[N Count] struct {
	PA      N `json:"pa"`
	AB      N `json:"ab"`
	R       N `json:"r"`
	H       N `json:"h"`
	Doubles N `json:"2b"`
	Triples N `json:"3b"`
	HR      N `json:"hr"`
	RBI     N `json:"rbi"`
	BB      N `json:"bb"`
	IBB     N `json:"ibb"`
	HBP     N `json:"hbp"`
	SO      N `json:"so"`
	SB      N `json:"sb"`
	CS      N `json:"cs"`
	SH      N `json:"sh"`
	SF      N `json:"sf"`
	GIDP    N `json:"gidp"`
}

// Add adds one game.
func (l *BattingLine[N]) Add(game *Batting) { addBatting(l, game) }

// Merge adds other totals.
func (l *BattingLine[N]) Merge(other *BattingLine[N]) { addBatting(l, other) }

func addBatting[N, M Count](l *BattingLine[N], more *BattingLine[M]) {
	l.PA += N(more.PA)
	l.AB += N(more.AB)
	l.R += N(more.R)
	l.H += N(more.H)
	l.Doubles += N(more.Doubles)
	l.Triples += N(more.Triples)
	l.HR += N(more.HR)
	l.RBI += N(more.RBI)
	l.BB += N(more.BB)
	l.IBB += N(more.IBB)
	l.HBP += N(more.HBP)
	l.SO += N(more.SO)
	l.SB += N(more.SB)
	l.CS += N(more.CS)
	l.SH += N(more.SH)
	l.SF += N(more.SF)
	l.GIDP += N(more.GIDP)
}

// TotalBases counts the bases of his hits.
func (l *BattingLine[N]) TotalBases() N { return l.H + l.Doubles + 2*l.Triples + 3*l.HR }

// AVG is his batting average, such as ".300", or "---" without an at-bat.
func (l *BattingLine[N]) AVG() string { return average(l.H, l.AB) }

// OBP is his on-base percentage, written like AVG.
func (l *BattingLine[N]) OBP() string { return average(l.H+l.BB+l.HBP, l.AB+l.BB+l.HBP+l.SF) }

// SLG is his slugging percentage, written like AVG.
func (l *BattingLine[N]) SLG() string { return average(l.TotalBases(), l.AB) }

// PitchingLine is what a pitcher did. BB includes IBB.
type PitchingLine[N Count] struct {
	G               N `json:"g"`
	GS              N `json:"gs"`
	CG              N `json:"cg"`
	Outs            N `json:"outs"`
	BF              N `json:"bf"`
	H               N `json:"h"`
	HR              N `json:"hr"`
	BB              N `json:"bb"`
	IBB             N `json:"ibb"`
	HBP             N `json:"hbp"`
	SO              N `json:"so"`
	R               N `json:"r"`
	ER              N `json:"er"`
	W               N `json:"w"`
	L               N `json:"l"`
	SV              N `json:"sv"`
	BlownSaves      N `json:"bs"`
	Inherited       N `json:"ir"`
	InheritedScored N `json:"irs"`
	WP              N `json:"wp"`
	BK              N `json:"bk"`
}

// Add adds one game.
func (l *PitchingLine[N]) Add(game *Pitching) { addPitching(l, game) }

// Merge adds other totals.
func (l *PitchingLine[N]) Merge(other *PitchingLine[N]) { addPitching(l, other) }

func addPitching[N, M Count](l *PitchingLine[N], more *PitchingLine[M]) {
	l.G += N(more.G)
	l.GS += N(more.GS)
	l.CG += N(more.CG)
	l.Outs += N(more.Outs)
	l.BF += N(more.BF)
	l.H += N(more.H)
	l.HR += N(more.HR)
	l.BB += N(more.BB)
	l.IBB += N(more.IBB)
	l.HBP += N(more.HBP)
	l.SO += N(more.SO)
	l.R += N(more.R)
	l.ER += N(more.ER)
	l.W += N(more.W)
	l.L += N(more.L)
	l.SV += N(more.SV)
	l.BlownSaves += N(more.BlownSaves)
	l.Inherited += N(more.Inherited)
	l.InheritedScored += N(more.InheritedScored)
	l.WP += N(more.WP)
	l.BK += N(more.BK)
}

// Innings writes his outs as innings and thirds, such as "7.1".
func (l *PitchingLine[N]) Innings() string { return fmt.Sprintf("%d.%d", l.Outs/3, l.Outs%3) }

// ERA is his earned run average, such as "3.38". Without an out it is "inf" after an earned run, and otherwise "---".
func (l *PitchingLine[N]) ERA() string {
	switch {
	case l.Outs > 0:
		hundredths := rounded(2700*int64(l.ER), int64(l.Outs))
		return fmt.Sprintf("%d.%02d", hundredths/100, hundredths%100)
	case l.ER > 0:
		return "inf"
	default:
		return noAverage
	}
}

// FieldingLine is what a fielder did, at all his positions.
type FieldingLine[N Count] struct {
	PO N `json:"po"`
	A  N `json:"a"`
	E  N `json:"e"`
	DP N `json:"dp"`
	PB N `json:"pb"`
}

// Add adds one game.
func (l *FieldingLine[N]) Add(game *Fielding) { addFielding(l, game) }

// Merge adds other totals.
func (l *FieldingLine[N]) Merge(other *FieldingLine[N]) { addFielding(l, other) }

func addFielding[N, M Count](l *FieldingLine[N], more *FieldingLine[M]) {
	l.PO += N(more.PO)
	l.A += N(more.A)
	l.E += N(more.E)
	l.DP += N(more.DP)
	l.PB += N(more.PB)
}

const noAverage = "---"

func average[N Count](successes, tries N) string {
	if tries == 0 {
		return noAverage
	}
	points := rounded(1000*int64(successes), int64(tries))
	if points < 1000 {
		return fmt.Sprintf(".%03d", points)
	}
	return fmt.Sprintf("%d.%03d", points/1000, points%1000)
}

// rounded divides with halves going up, as the record books do; floats would send them to the even digit.
func rounded(n, by int64) int64 { return (2*n + by) / (2 * by) }
