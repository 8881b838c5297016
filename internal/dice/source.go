package dice

import (
	"encoding/binary"
	"math/rand/v2"
)

// Source throws dice.
type Source interface{ Throw(Dice) Throw }

// Seeded is a source that gives the same throws for the same seed and stream.
type Seeded struct{ pcg rand.PCG }

// NewSeeded starts a source. Streams of one seed are independent, so each game of a season can have its own.
func NewSeeded(seed, stream uint64) *Seeded {
	s := new(Seeded)
	s.Seed(seed, stream)
	return s
}

// Seed starts the source again.
func (s *Seeded) Seed(seed, stream uint64) {
	s.pcg.Seed(scramble(seed), scramble(stream^scramble(seed)))
}

// Throw peels every die off one draw; the bias is under one in ten million for any dice in the box.
func (s *Seeded) Throw(d Dice) Throw {
	var faces uint32 // gathered in one word, since reading four bytes just after writing each stalls the processor
	rest := s.pcg.Uint64() >> 8
	for shift := uint8(0); shift < 8*d.Count; shift += 8 {
		rest *= uint64(d.Sides)
		faces |= uint32(rest>>56+1) << (shift % 32)
		rest &= 1<<56 - 1
	}
	var t Throw
	binary.LittleEndian.PutUint32(t[:], faces)
	return t
}

// scramble is SplitMix64's finish. It keeps seeds 1, 2, 3 from starting alike.
func scramble(x uint64) uint64 {
	x += 0x9e3779b97f4a7c15
	x = (x ^ x>>30) * 0xbf58476d1ce4e5b9
	x = (x ^ x>>27) * 0x94d049bb133111eb
	return x ^ x>>31
}
