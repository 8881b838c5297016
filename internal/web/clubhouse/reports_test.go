package clubhouse_test

import (
	"net/http"
	"testing"
)

func TestAReportOffersItsDownloadsOnlyOnceItHasWhatItNeeds(t *testing.T) {
	c := newClub(t, "extends: advanced", []int{2})
	v := c.stranger()
	v.get("/reports/splits").is(http.StatusOK, "needs a player").lacks("xlsx")
	v.get("/reports/roster").is(http.StatusOK, "needs a team").lacks("xlsx")
	v.get("/reports/roster?team="+string(c.teams[0])).is(http.StatusOK, "xlsx")
}
