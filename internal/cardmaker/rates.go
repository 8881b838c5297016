package cardmaker

// event is something that a card is fitted to give.
type event int

const (
	strikeout event = iota
	walk
	hitByPitch
	single
	double
	triple
	homer
	doublePlayBall // an out that is two with a man on first
	deepFly        // an out that scores a man from third
	eventCount
)

// rates gives each event's chance in a plate appearance that the dice decide:
// any but a sacrifice bunt or an intentional walk, which are the manager's.
type rates [eventCount]float64

// plus is r with a multiple of other added.
func (r rates) plus(times float64, other rates) rates {
	for e := range r {
		r[e] += times * other[e]
	}
	return r
}

func (r rates) times(n float64) rates { return rates{}.plus(n, r) }

// scaled multiplies event by event.
func (r rates) scaled(factors rates) rates {
	for e := range r {
		r[e] *= factors[e]
	}
	return r
}

// over divides event by event. An event that the divisor lacks gives 1.
func (r rates) over(divisor rates) rates {
	for e := range r {
		if r[e] /= divisor[e]; divisor[e] <= 0 {
			r[e] = 1
		}
	}
	return r
}

func (r rates) hits() float64   { return r[single] + r[double] + r[triple] + r[homer] }
func (r rates) onBase() float64 { return r.hits() + r[walk] + r[hitByPitch] }
func (r rates) bases() float64  { return r[single] + 2*r[double] + 3*r[triple] + 4*r[homer] }

// value weighs each way of reaching base by the runs that it brings.
func (r rates) value() float64 {
	return 0.7*(r[walk]+r[hitByPitch]) + 0.9*r[single] + 1.25*r[double] + 1.6*r[triple] + 2*r[homer]
}

// printable removes negative chances. A shortfall in one kind of hit comes out of the others, to keep the batting average.
func (r rates) printable() rates {
	hits := r.hits()
	for e := range r {
		r[e] = max(r[e], 0)
	}
	excess := r.hits() - hits
	for e := single; e <= homer; e++ {
		taken := min(excess, r[e])
		r[e] -= taken
		excess -= taken
	}
	return r
}

// unchanged is the factor that leaves rates as they are.
var unchanged = rates{}.over(rates{})

// tally is a weighted average of rates in the making.
type tally struct {
	sum    rates
	weight float64
}

func (t *tally) add(weight float64, r rates) {
	t.sum, t.weight = t.sum.plus(weight, r), t.weight+weight
}

func (t tally) mean() rates { return t.sum.times(ratio(1, t.weight)) }

// refit makes a league's cards over and over, leaning on every player's line by the same factors, until the cards
// together give the target in spite of clamping and rounding. It returns what the last cards give.
func refit(target rates, passes int, makeCards func(lean rates) rates) (got rates) {
	lean, step := unchanged, 0.4
	for range passes {
		got = makeCards(lean)
		for e, miss := range target.over(got) {
			lean[e] *= clamp(miss, 1/(1+step), 1+step)
		}
		step *= 0.65 // a rare event moves in jumps, and full steps would swing past it for ever
	}
	return got
}
