package dice

import (
	"crypto/rand"
	"crypto/sha256"
	"encoding/binary"
	"encoding/hex"
	"fmt"
)

// Sealed is a source that two opponents can trust. Its Hash is shown before the first throw and its Seed after the last,
// and every throw follows from the seed and its own number alone.
type Sealed struct {
	Seed   string `json:"seed"`
	Thrown int    `json:"thrown"` // never goes back, so an undone throw is not repeated
}

// NewSealed draws a secret seed.
func NewSealed() Sealed { return Sealed{Seed: rand.Text()} }

// Hash commits to the seed without giving it away.
func (s Sealed) Hash() string {
	sum := sha256.Sum256([]byte(s.Seed))
	return hex.EncodeToString(sum[:])
}

// Throw makes the next throw.
func (s *Sealed) Throw(d Dice) Throw {
	s.Thrown++
	return s.Nth(s.Thrown, d)
}

// Nth is the throw with a number, from 1. Each die is four bytes of the SHA-256 of "seed:number", modulo its sides, plus one.
func (s Sealed) Nth(n int, d Dice) Throw {
	sum := sha256.Sum256(fmt.Appendf(nil, "%s:%d", s.Seed, n))
	var t Throw
	for i := range int(min(d.Count, MaxCount)) {
		t[i] = uint8(binary.BigEndian.Uint32(sum[4*i:])%uint32(d.Sides)) + 1
	}
	return t
}
