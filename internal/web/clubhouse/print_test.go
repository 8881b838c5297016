package clubhouse_test

import (
	"net/http"
	"strings"
	"testing"

	"groundrules/internal/app"
	"groundrules/internal/systems"
)

func TestATeamsCardsAndTheLeaguesRulesPrint(t *testing.T) {
	c := newClub(t, systems.Default, []int{2})
	var team string
	c.in(func(o *app.Office) { team = "/teams/" + string(o.League.Teams[0].ID) })
	v := c.stranger()
	for _, page := range []string{team, "/rulebook"} {
		if !strings.Contains(v.get(page).raw, page+"/print?paper=A4") {
			t.Errorf("%s has no link to print", page)
		}
		if file := v.get(page + "/print?paper=A4").is(http.StatusOK); !strings.HasPrefix(file.raw, "%PDF") {
			t.Errorf("%s did not print a PDF", page)
		}
	}
	v.get("/teams/nobody/print").is(http.StatusNotFound)
}
