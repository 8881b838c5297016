package dice

import (
	"encoding/binary"
	"math/bits"
	"math/rand/v2"
)

// Source throws dice.
type Source interface{ Throw(Dice) Throw }

// Seeded is a source that gives the same throws for the same seed and stream.
type Seeded struct {
	pcg rand.PCG
	// next is drawn a throw ahead, so that the game never waits for it.
	next uint64
}

// NewSeeded starts a source. Streams of one seed are independent, so each game of a season can have its own.
func NewSeeded(seed, stream uint64) *Seeded {
	s := new(Seeded)
	s.Seed(seed, stream)
	return s
}

// Seed starts the source again.
func (s *Seeded) Seed(seed, stream uint64) {
	s.pcg.Seed(scramble(seed), scramble(stream^scramble(seed)))
	s.next = s.pcg.Uint64()
}

// Throw peels every die off one draw; the bias is under one in ten million for any dice in the box.
func (s *Seeded) Throw(d Dice) Throw {
	sides := uint64(d.Sides)
	first, rest := bits.Mul64(s.next&^0xff, sides)
	if s.next = s.pcg.Uint64(); d.Count == 1 {
		return Throw{uint8(first) + 1}
	}
	second, rest := bits.Mul64(rest, sides)
	third, rest := bits.Mul64(rest, sides)
	fourth, _ := bits.Mul64(rest, sides)
	// Gathered in one word, since reading four bytes just after writing each stalls the processor.
	faces := (first + second<<8 + third<<16 + fourth<<24 + 0x01010101) & (1<<(8*d.Count%64) - 1)
	var t Throw
	binary.LittleEndian.PutUint32(t[:], uint32(faces))
	return t
}

// scramble is SplitMix64's finish. It keeps seeds 1, 2, 3 from starting alike.
func scramble(x uint64) uint64 {
	x += 0x9e3779b97f4a7c15
	x = (x ^ x>>30) * 0xbf58476d1ce4e5b9
	x = (x ^ x>>27) * 0x94d049bb133111eb
	return x ^ x>>31
}
