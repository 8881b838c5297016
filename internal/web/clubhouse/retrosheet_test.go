package clubhouse_test

import (
	"maps"
	"net/http"
	"testing"

	"groundrules/internal/app"
	"groundrules/internal/retrosheet"
)

func TestALeaguesGamesDownloadAsRetrosheetFiles(t *testing.T) {
	c := newClub(t, "super-advanced", []int{4})
	visitor := c.stranger()
	visitor.get("/retrosheet").is(http.StatusUnprocessableEntity, "no plays to download")
	firstGamePlayed(c)
	visitor.get("/schedule").is(http.StatusOK, c.path("/retrosheet"))
	visitor.get("/games/1").is(http.StatusOK, c.path("/games/1/retrosheet"))
	for _, path := range []string{"/retrosheet", "/games/1/retrosheet"} {
		games := must(retrosheet.ReadUpload("games.zip", []byte(visitor.get(path).is(http.StatusOK).raw)))
		c.in(func(o *app.Office) {
			for side, sheet := range must(o.League.Fixture(1)).Result.Sheets {
				box := games[0].Box(true)
				if int(box.State.Score[side]) != sheet.Runs || len(games) != 1 {
					t.Errorf("%s has %d games, and a score of %v", path, len(games), box.State.Score)
				}
			}
		})
	}
	c.playTo("winter")
	year := must(retrosheet.ReadUpload("games.zip", []byte(visitor.get("/retrosheet").is(http.StatusOK).raw)))
	types := map[string]bool{}
	for _, g := range year {
		types[g.Type] = true
	}
	if !maps.Equal(types, map[string]bool{"regular": true, "championship": true}) {
		t.Errorf("a year's games are of the types %v", types)
	}
}
