package ui_test

import (
	"testing"

	"groundrules/internal/card"
	"groundrules/internal/web/ui"
)

func TestOnlyAHitterWithNoPositionIsADesignatedHitter(t *testing.T) {
	if got := ui.Gloves(&card.Card{Role: card.Starter}, card.D20); got != "" {
		t.Errorf("a pitcher fields as %q", got)
	}
	if got := ui.Gloves(&card.Card{Hits: true}, card.D20); got != "DH" {
		t.Errorf("a hitter fields as %q", got)
	}
}
