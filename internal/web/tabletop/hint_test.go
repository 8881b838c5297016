package tabletop_test

import (
	"strings"
	"testing"

	"groundrules/internal/app"
	"groundrules/internal/baseball"
	"groundrules/internal/browsertest"
	"groundrules/internal/manager"
	"groundrules/internal/table"
)

func TestHintsAreForTheSeatAndTheOddsComeToBeTheRulebooks(t *testing.T) {
	site := browsertest.Start(t)
	b := site.Browser(t, 1280, 800)
	m := startMatch(t, site, app.NewGame{Side: baseball.Home, AcceptLineups: true, ToWin: true})
	if style := look(m, (*table.Table).Plan).Style; style != manager.ToWin {
		t.Errorf("the computer's style is %q", style)
	}
	p := m.seat(b)
	p.ClickText("#side-keys a", "Hint")
	p.WaitText(".hints", "Intentional walk")
	p.WaitText("#page-hint", "games with these rules and cards")
	mustSay(t, m.starter().get("?tab=plays"), "the best bats and gloves")
	if strings.Contains(m.spectator().get("?tab=chances"), "Hint for") {
		t.Error("a spectator is given hints")
	}
}
