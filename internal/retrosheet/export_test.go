package retrosheet

import (
	"bytes"
	"slices"
	"strings"
	"testing"

	"groundrules/internal/baseball"
)

func exported(games ...*Game) ([]*Game, error) {
	export := Export{Credit: "Figures by \"nobody\",\nid,X"}
	for _, g := range games {
		export.Add(g)
	}
	var zipped bytes.Buffer
	must(0, export.WriteZip(&zipped))
	return ReadUpload("games.zip", zipped.Bytes())
}

func TestEachKindOfPlayIsWrittenAsItWasRead(t *testing.T) {
	for script := range scripts {
		g := gameOf(t, eventFileOf(script))
		if slices.ContainsFunc(g.Events, func(e baseball.Event) bool { return e.Kind > baseball.OutOfTurn }) {
			continue // no game of ours has a count to charge, or a runner who goes back
		}
		g.Official = Decided(&g.Box(false).Scorer)
		if again, err := exported(g); err != nil || !slices.Equal(figures(again[0], true), figures(g, false)) {
			t.Errorf("%s comes back as another game: %v", script, err)
		}
	}
}

func TestNamesStayTextInAnExport(t *testing.T) {
	g := gameOf(t, eventFileOf("K"))
	g.Teams = [2]Team{NamedTeam("../é", "St. Paul, MN \"Saints\""), NamedTeam("E", "Nine\r\nid,X")}
	g.Players[0][0], g.Players[0][1] = Named("a,\"1", "José \"Pepe\"\nCruz, Jr."), Named("a1", ",")
	again := must(exported(g, g))
	got := []string{again[0].ID, again[1].ID, again[1].Title()}
	for _, p := range again[0].Players[0][:2] {
		got = append(got, p.ID, p.Name())
	}
	want := []string{"EX1200104011", "EX1200104012", "St. Paul, MN 'Saints' at Nine id,X", "a1", "José 'Pepe' Cruz, Jr.", "a1-2", ","}
	if !slices.Equal(got, want) {
		t.Errorf("got %q\nwant %q", got, want)
	}
}

// Our own reader takes more than Chadwick's, which joins nothing to a steal but another, and counts only the double
// plays that are marked.
func TestPlaysAreWrittenAsChadwickTakesThem(t *testing.T) {
	for script, want := range map[string]string{
		"W W.1-2 SB2;SB3":            "SB3;SB2",
		"W W.1-2 CS3(25);CS2(54)":    "CS3(25);CS2(54)/DP",
		"W W.1-2 POCS3(15);CS2(54)":  "POCS3(15);CS2(54)/DP",
		"W W.1-2 PO2(16);PO1(63)":    "PO2(16)/DP.1X1(63)",
		"W W.1-2 W.2XH(21);1X3(15)":  "W/DP.2XH(21);1X3(15)",
		"W W.1-2 E6.2XH(72);1X3(25)": "E6/DP.2XH(72);1X3(25);B-1",
		"W W.1-2 5(2)4(1)3/GTP":      "5(2)4(1)3/TP/G",
		"W W.1-2 PO2(14).1-2(E4)":    "PO2(14).1-2(E4)",
		"T W PO1(13);SBH":            "SBH.3-H;1X1(13)",
		"T W SB2;WP.3-H":             "SB2.3-H(WP)",
		"T W K+SB2;PB.3-H":           "K+SB2.3-H(PB)(NR)",
	} {
		var got string
		for p := range gameOf(t, eventFileOf(script)).Plays() {
			got = writePlay(p.Before, *p.Play, [4]bool{})
		}
		if got != want {
			t.Errorf("%s is written %s, want %s", script, got, want)
		}
	}
}

func TestAGamesRecordsAreWrittenAsChadwickTakesThem(t *testing.T) {
	g := gameOf(t, eventFileOf("radj,a9,2 sub,hr,R,1,0,1 sub,pr,R,0,9,12 K"))
	g.Events = slices.Insert(g.Events, 0, baseball.Event{Kind: baseball.WeatherSet}) // as a game of dice begins
	var export Export
	export.Add(g)
	file := string(export.Files()["2001HOM.EVN"])
	// Whoever is pitching at the record after radj answers for the runner.
	for _, want := range []string{"info,usedh,true", "info,attendance,0", "radj,pr,2\r\nplay,1,0,a1,??,,K"} {
		if !strings.Contains(file, want) {
			t.Errorf("there is no %q in\n%s", want, file)
		}
	}
}
