package cardmaker

import "math"

func clamp(x, low, high float64) float64 { return min(max(x, low), high) }

// rate rounds a measure to a rating within limits.
func rate(x, low, high float64) int16 { return int16(math.Round(clamp(x, low, high))) }

func flag(on bool) int16 {
	if on {
		return 1
	}
	return 0
}

// ratio is a / b, or 0 when there is nothing to divide by.
func ratio[A, B int | float64](a A, b B) float64 {
	if b <= 0 {
		return 0
	}
	return float64(a) / float64(b)
}

// regressed is the rate of count in trials, after adding ballast trials at the usual rate.
func regressed(count, trials, usual, ballast float64) float64 {
	return ratio(count+usual*ballast, trials+ballast)
}

// standings gives how many standard deviations each player's score is above the average, weighted by playing time.
// Ratings made from them are centred and evenly spread in any era.
func standings(players []*player, score func(*player) (value, weight float64)) []float64 {
	values := make([]float64, len(players))
	var sum, squares, total float64
	for i, p := range players {
		value, weight := score(p)
		values[i] = value
		sum, squares, total = sum+weight*value, squares+weight*value*value, total+weight
	}
	mean := ratio(sum, total)
	deviation := math.Sqrt(max(ratio(squares, total)-mean*mean, 1e-12))
	for i := range values {
		values[i] = clamp((values[i]-mean)/deviation, -3, 3)
	}
	return values
}

// claim is one player's part in a count that ratings must add up to over the league.
type claim struct {
	rating   *int16
	tendency float64 // what his rating is in proportion to
	yield    float64 // how much each point of it adds to the count
	highest  int16
}

// apportion sets ratings so that, once rounded and capped, they yield the total.
func apportion(claims []claim, total float64) {
	yieldAt := func(scale float64) (yield float64) {
		for _, c := range claims {
			*c.rating = rate(scale*c.tendency, 0, float64(c.highest))
			yield += float64(*c.rating) * c.yield
		}
		return yield
	}
	var unrounded float64
	for _, c := range claims {
		unrounded += c.tendency * c.yield
	}
	low, high := 0.0, 4*ratio(total, unrounded)
	for range 12 {
		if middle := (low + high) / 2; yieldAt(middle) < total {
			low = middle
		} else {
			high = middle
		}
	}
	yieldAt(high)
}
