package cardmaker

import "groundrules/internal/card"

// setting is what changes the reading of a side. The zero setting is a neutral park and a batter with power.
type setting struct {
	// singles and homers are how far the park's numbers are above neutral.
	singles, homers float64
	// weak is the share of the batters who get only a single from a pitcher's home run.
	weak float64
}

func (s setting) plus(times float64, other setting) setting {
	return setting{s.singles + times*other.singles, s.homers + times*other.homers, s.weak + times*other.weak}
}

// toPrint is what a side must hold for so much to come of it, once weak batters have lost their home runs.
func (s setting) toPrint(r rates) rates {
	const mostLost = 0.75 // in a league with next to no power, the rest would otherwise be given dozens
	weak := min(s.weak, mostLost)
	lost := max(r[homer], 0) * weak / (1 - weak)
	r[homer], r[single] = r[homer]+lost, r[single]-lost
	return r
}

// reading is what a side's columns give in the zero setting, leaving out its X chances.
type reading struct {
	rates
	// The shares of its rolls that the park decides.
	diamonds, triangles float64
}

// in is what the side gives in another setting.
func (r *reading) in(s setting) rates {
	got, carried := r.rates, r.diamonds*s.homers/d20Faces
	got[homer] += carried
	got[deepFly] -= carried
	got[single] += r.triangles*s.singles/d20Faces + s.weak*got[homer]
	got[homer] *= 1 - s.weak
	return got
}

func read(columns *card.Columns) (r reading) {
	count := func(outcome card.Outcome, faces int) {
		if w := worth[outcome]; w.share > 0 {
			r.rates[w.event] += w.share * float64(faces)
		}
	}
	for column := range columns {
		for row, cell := range &columns[column] {
			chances := card.Chances(row + 2)
			if cell.Split == 0 {
				count(cell.Result.Outcome, chances*d20Faces)
			} else {
				count(cell.Result.Outcome, chances*int(cell.Split))
				count(cell.Otherwise.Outcome, chances*(d20Faces-int(cell.Split)))
			}
			if cell.Marks&card.Diamond != 0 {
				r.diamonds += float64(chances) / sideChances
			} else if cell.Marks&card.Triangle != 0 {
				r.triangles += float64(chances) / sideChances
			}
		}
	}
	r.rates = r.times(1.0 / (sideChances * d20Faces))
	return r
}

// worth is the event that each printed result counts toward.
var worth = [card.CatcherX + 1]struct {
	event event
	share float64
}{
	card.Strikeout: {strikeout, 1}, card.Walk: {walk, 1}, card.HitByPitch: {hitByPitch, 1},
	card.Single: {single, 1}, card.SingleOne: {single, 1}, card.SingleTwo: {single, 1},
	card.Double: {double, 1}, card.DoubleTwo: {double, 1}, card.Triple: {triple, 1},
	card.HomeRun: {homer, 1}, card.HomeRunIfStrong: {homer, 1},
	card.GrounderA: {doublePlayBall, doublePlaysTurned}, card.GrounderAPlus: {doublePlayBall, doublePlaysTurned},
	card.FlyA: {deepFly, 1}, card.FlyB: {deepFly, 1}, card.FlyBQuestion: {deepFly, tagsScored},
}
