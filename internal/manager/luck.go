package manager

import "groundrules/internal/baseball"

// A whim is a decision left partly to chance. Each has its own, so that two in one spot don't go together.
type whim uint64

const (
	toSteal whim = iota
	toBunt
	toHitAndRun
	toWalk
	toPinchHit
	toPinchRun
	toRelieve
	toClose
	toImagine
)

// mix is the SplitMix64 finalizer.
func mix(n uint64) uint64 {
	n += 0x9e3779b97f4a7c15
	n = (n ^ n>>30) * 0xbf58476d1ce4e5b9
	n = (n ^ n>>27) * 0x94d049bb133111eb
	return n ^ n>>31
}

// fraction turns a number into one from 0 up to 1 that looks random.
func fraction(n uint64) float32 { return float32(mix(n)>>40) / (1 << 24) }

// spot numbers the visible state. It stays the same while one batter is up, unless a run scores.
func (d *dugout) spot(w whim) uint64 {
	return uint64(w) | uint64(d.Batters)<<4 | uint64(d.Score[baseball.Away])<<14 | uint64(d.Score[baseball.Home])<<20 |
		uint64(d.Inning)<<26 | uint64(d.Batter())<<32 | uint64(d.Pitcher())<<39 | uint64(d.team().GamesPlayed)<<46
}

// luck stands in for the dice that the manager doesn't have.
func (d *dugout) luck(w whim) float32 { return fraction(d.spot(w)) }

// luckOf is luck that stays with a player for the whole game.
func (d *dugout) luckOf(p baseball.Player, w whim) float32 {
	return fraction(uint64(w) | uint64(p)<<4 | uint64(d.Outings[p].Entered)<<11 | uint64(d.team().GamesPlayed)<<20)
}
