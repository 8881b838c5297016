package tabletop_test

import (
	"io"
	"net/http"
	"testing"

	"groundrules/internal/app"
	"groundrules/internal/browsertest"
	"groundrules/internal/retrosheet"
	"groundrules/internal/table"
)

func TestAGameDownloadsAsRetrosheetFilesOnceItIsOver(t *testing.T) {
	v := startMatch(t, browsertest.Start(t), app.NewGame{}).starter()
	address := v.site.URL + v.path() + "/retrosheet"
	if status, _ := v.read(v.client.Get(address)); status != http.StatusUnprocessableEntity {
		t.Errorf("a game under way has status %d", status)
	}
	v.do("do=hand_over&span=game", "do=finish")
	mustSay(t, v.get("?tab=box"), "Download as Retrosheet files")
	response, err := v.client.Get(address)
	must(t, err)
	zipped, err := io.ReadAll(response.Body)
	must(t, err)
	must(t, response.Body.Close())
	games, err := retrosheet.ReadUpload("game.zip", zipped)
	must(t, err)
	want := look(v.match, func(t *table.Table) [2]int16 { return t.View().State().Score })
	if got := games[0].Box(true).State.Score; got != want {
		t.Errorf("the score is %v, want %v", got, want)
	}
}
