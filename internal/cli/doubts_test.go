package cli

import (
	"testing"

	"groundrules/internal/systems"
)

func TestNoRulebookThatWeShipRaisesADoubt(t *testing.T) {
	for _, ref := range append(systems.Library.Names(), "../../docs/thursday-night.yaml") {
		book, err := systems.Library.Load(ref)
		if err != nil {
			t.Fatal(err)
		}
		for _, doubt := range book.Doubts {
			t.Error(&doubt)
		}
	}
}
