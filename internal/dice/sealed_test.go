package dice_test

import (
	"testing"

	"groundrules/internal/dice"
)

// The values come from sha256sum, so that the published check stays true.
func TestSealedDiceFollowFromTheSeedAlone(t *testing.T) {
	s := dice.Sealed{Seed: "abc"}
	if got := s.Hash(); got != "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad" {
		t.Errorf("the hash is %s", got)
	}
	if first, second := s.Throw(dice.ThreeD6), s.Throw(dice.D20); first != (dice.Throw{5, 3, 3}) || second != (dice.Throw{5}) {
		t.Errorf("the throws are %v and %v", first, second)
	}
}
