package retrosheet

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"groundrules/internal/baseball"
	"groundrules/internal/card"
	"groundrules/internal/scoring"
)

// eventFileOf is a game between invented teams whose batters are a1 to a9 and h1 to h9, and whose pitchers are ap
// and hp. Each word of the script is a record if it has a comma, and otherwise the visitors' next play.
func eventFileOf(script string) string {
	file := "id,HOM200104010\ninfo,visteam,AWY\ninfo,hometeam,HOM\ninfo,date,2001/04/01\n"
	for team, letter := range []string{"a", "h"} {
		for slot := 1; slot <= 9; slot++ {
			file += fmt.Sprintf("start,%s%d,\"Batter %[1]s%[2]d\",%d,%[2]d,%[4]d\n", letter, slot, team, slot+1)
		}
		file += fmt.Sprintf("start,%sp,\"Pitcher %[1]s\",%d,0,1\n", letter, team)
	}
	up := 0
	for word := range strings.FieldsSeq(script) {
		if !strings.Contains(word, ",") {
			word = fmt.Sprintf("play,1,0,a%d,??,,%s", up%9+1, word)
		}
		file += word + "\n"
		if rec := split(word); rec[0] == "play" && !slices.ContainsFunc(strings.Fields("NP SB CS PO WP PB BK DI OA FLE"), func(code string) bool {
			return strings.HasPrefix(rec.field(6), code)
		}) {
			up++
		}
	}
	return file
}

func gameOf(t *testing.T, file string) *Game {
	t.Helper()
	games, err := ReadUpload("2001HOM.EVN", []byte(file))
	if err != nil {
		t.Fatal(err)
	}
	return games[0]
}

// figures lists everybody's figures, such as "a1.B_PA=1".
func figures(g *Game, official bool) (all []string) {
	box := g.Box(official)
	for side := range g.Players {
		for p := range box.State.Played.Of(baseball.Side(side)) {
			id, f := g.Player(p).ID, box.Fielding(p)
			for i, n := range lineOf(box, p) {
				all = append(all, fmt.Sprintf("%s.%s=%d", id, columns[i], n))
			}
			all = append(all, fmt.Sprint(id, ".PO=", f.PO), fmt.Sprint(id, ".A=", f.A), fmt.Sprint(id, ".E=", f.E), fmt.Sprint(id, ".PB=", f.PB),
				fmt.Sprint(id, ".IBB=", box.Pitching(p).IBB))
		}
	}
	return all
}

// scripts name the figures that each must give. The man at position n is h(n-1).
var scripts = map[string]string{
	"S7 64(1)3/GDP":                                        "a2.B_GDP=1 hp.P_OUT=2 h5.A=1 h3.PO=1 h3.A=1 h2.PO=1",
	"T9 S.3-3 3(B)6(1)/DP.3-H":                             "a3.B_GDP=0 a3.B_RBI=1",
	"S7 8(B)83(1)/LDP":                                     "a2.B_GDP=0 h7.PO=1 h7.A=1",
	"S 54(1)/FO/G5 HR.1-H":                                 "a2.B_R=1 a1.B_R=0 a3.B_RBI=2",
	"T8 E8/SF.3-H(RBI)":                                    "a2.B_SF=1 a2.B_AB=0 a2.B_RBI=1 h7.E=1",
	"W 23/SH.1-2 H/7.2-H":                                  "a2.B_SH=1 a3.B_HR=1",
	"W W W W":                                              "a1.B_R=1 a4.B_RBI=1",
	"W 13/BG.1-2":                                          "a2.B_SH=0 a2.B_AB=1",
	"D7 S9.2-H(NR)(E9);B-2":                                "a2.B_RBI=0 h8.E=1",
	"W CS2(2E4).1-3":                                       "a1.B_CS=1 hp.P_OUT=0 h1.A=1 h3.E=1",
	"W POCS2(1361)":                                        "a1.B_CS=1 hp.A=1 hp.PO=1",
	"W PO1(E1/TH).1-2 PO2(14)":                             "a1.B_CS=0 hp.E=1 hp.P_OUT=1",
	"W W.1-2 SB3;SB2 DI.3-H":                               "a1.B_SB=1 a2.B_SB=1 a1.B_R=1",
	"W SB2.1XH(2E5)":                                       "a1.B_SB=1 a1.B_CS=0 a1.B_R=1",
	"W K+CS2(26)/DP":                                       "a2.B_SO=1 a1.B_CS=1 hp.P_OUT=2",
	"K+WP.B-1 K23+PB.1-2 BK.2-3":                           "hp.P_SO=2 hp.P_OUT=1 hp.P_WP=1 h1.PB=1 hp.P_BK=1",
	"K+E2/TH.B-1 I.1-2 HP.2-3;1-2":                         "h1.E=1 a2.B_IBB=1 a3.B_HP=1",
	"C/E1 FLE5 DGR7.1-3":                                   "a1.B_AB=0 hp.E=1 h4.E=1 a2.B_2B=1",
	"S8.BX2(8E4)(46)":                                      "a1.B_H=1 hp.P_OUT=1 h3.E=1",
	"99 8!/F# S9+/L9S-?":                                   "hp.P_OUT=2 h7.PO=1 a3.B_H=1",
	"D W CS2(15).2-1 K CS2(24)":                            "a1.B_CS=1 a2.B_CS=1 hp.P_OUT=3",
	"D PB.2-3 OA.3-2 S.2-3 K K":                            "a1.B_R=0",
	"E6 D.1-H OA.2-1 HR.1-H":                               "a2.B_R=1 hp.P_R=3 hp.P_ER=2",
	"HBP POSB2 OBA.2XH(9S)":                                "a1.B_HP=1 a1.B_SB=1 h8.PO=1",
	"?/G S ?(1)/FO":                                        "hp.P_OUT=2 a3.B_AB=1",
	"S S8.1-3(OBS5);BX2(84(E8))":                           "hp.P_OUT=1 h3.PO=1 h7.E=1",
	"W CS2(1343434343436)":                                 "hp.A=1 h2.A=1 h3.A=1 h5.PO=1",
	"ladj,0,3 play,1,0,a3,??,,S7":                          "a3.B_H=1 a1.B_PA=0",
	"radj,a9,2 HR.2-H":                                     "a9.B_R=1 hp.P_R=2 hp.P_ER=1",
	"W sub,hr,R,1,0,1 presadj,hr,1 HR.1-H":                 "hp.P_R=0 hr.P_R=2",
	"W sub,r,R,0,1,12 sub,a1,A,0,1,12 T.1-H":               "a1.B_R=1 r.B_R=0",
	"play,1,0,a1,20,,NP sub,hr,R,1,0,1 W T.1-H":            "hp.P_BB=1 hp.P_R=1 hr.P_TBF=1",
	"play,1,0,a1,22,,NP sub,hr,R,1,0,1 W":                  "hp.P_BB=0 hr.P_BB=1",
	"play,1,0,a1,12,,NP sub,ph,P,0,1,11 play,1,0,ph,12,,K": "a1.B_SO=1 ph.B_PA=0",
	"play,1,0,a1,12,,NP sub,ph,P,0,1,11 play,1,0,ph,12,,S": "a1.B_PA=0 ph.B_H=1",
	"play,1,0,a1,30,,NP sub,hr,R,1,0,1 IW":                 "hp.P_BB=1 hp.IBB=1 hr.IBB=0",
	"W CS2(299) W 9(B)93(1)/DP":                            "a1.B_CS=1 h1.A=0 h8.PO=1 h8.A=1 h2.PO=1",
	"W W.1-2 PO2(165).2-2":                                 "hp.P_OUT=1 h4.PO=1",
	"C/4E1":                                                "hp.E=1 h1.E=0",
	"K+WP.BX3(E2/TH)(2)":                                   "hp.P_OUT=1 hp.P_WP=1 h1.PO=1 h1.E=1",
	"S7/L6d 36(1)/FO/G3/R36N SB2/R4US 8/R8RM S9/L78+#/R932/U1.2-H": "hp.P_OUT=2 a2.B_SB=1 a4.B_RBI=1 h8.A=0",
	"W W.1-2 S9/PASS.2-H;1-H;BX1(3)":                               "a3.B_H=1 a3.B_RBI=2 h2.PO=1",
	"W HR/AP.1X3(5/AP)":                                            "a1.B_R=0 a2.B_HR=1 a2.B_RBI=1",
	"sub,hp,P,1,6,7 sub,hr,R,1,9,1 7 sub,hp,P,1,6,1 K":             "hp.PO=1 hp.P_G=1 hp.P_SO=1 hr.P_OUT=1",
	"S FC5.1-3(E5/TH);B-1 K K HR.3-H;1-H":                          "hp.P_ER=0",
	"S SB2.1-3(E2/TH) K K S8.3-H":                                  "hp.P_ER=1",
	"S SB2.1-3(E2/TH) K K S5.3-H K":                                "hp.P_ER=0",
	"D PB.2-3 9/SF.3-H K K":                                        "hp.P_ER=0",
	"S 7.1-3(E4) S8.3-H K K":                                       "hp.P_ER=0",
	"D FC1.2-2(E1/TH) K K HR.2-H;1-H":                              "hp.P_ER=0",
	"T PB.3-H 8/F K K":                                             "hp.P_ER=1",
	"W E6.1-2 S7.2-H;1-2 K K":                                      "hp.P_ER=0",
	"E4 W.1-2 15(2)/FO.1-2 S9.2-H;1-2 K K":                         "hp.P_ER=0",
}

func TestEachKindOfPlayIsScored(t *testing.T) {
	for script, want := range scripts {
		got := figures(gameOf(t, eventFileOf(script)), false)
		for figure := range strings.FieldsSeq(want) {
			if !slices.Contains(got, figure) {
				t.Errorf("%s: want %s", script, figure)
			}
		}
	}
}

func TestTheOfficialWordCountsOnlyWhenAskedFor(t *testing.T) {
	for script, want := range map[string]string{"HR data,er,hp,0": "hp.P_ER=0", "HR.B-H(UR)": "hp.P_ER=0", "HR sub,hr,R,1,0,1 K info,lp,hr": "hr.P_L=1"} {
		if g := gameOf(t, eventFileOf(script)); slices.Contains(figures(g, false), want) || !slices.Contains(figures(g, true), want) {
			t.Errorf("%s: want %s from the official box score alone", script, want)
		}
	}
}

func TestARunnerWhoGoesBackIsToldAndDrawnThere(t *testing.T) {
	g, told := gameOf(t, eventFileOf("S SB2 W CS2(15).2-1")), ""
	for before, e := range g.Steps() {
		told += scoring.Describe(before, e, g.Name)
	}
	if cell := scoring.Scoresheet(g.Events)[baseball.Away].Columns[0].Cells[0]; cell.Reached != baseball.First ||
		!strings.Contains(told, "Batter a1 runs back to first.") {
		t.Errorf("%+v\n%s", cell, told)
	}
}

func TestTheHostsMayBatFirst(t *testing.T) {
	g := gameOf(t, strings.Replace(eventFileOf("play,1,1,h1,??,,HR"), "info,", "info,htbf,true\ninfo,", 1))
	if g.Title() != "AWY at HOM" || g.Box(false).State.Score[g.Host()] != 1 {
		t.Errorf("%s, %v", g.Title(), g.Box(false).State.Score)
	}
}

func TestAManMayPlayForBothSidesOfASuspendedGame(t *testing.T) {
	g := gameOf(t, eventFileOf("S sub,pr,R,0,1,12 sub,a1,A,1,1,2 K"))
	box, left, joined := g.Box(false), baseball.PlayerAt(baseball.Away, 0), baseball.PlayerAt(baseball.Home, 10)
	if g.Player(joined).ID != g.Player(left).ID || box.Batting(left).H != 1 || box.Fielding(joined).PO != 1 || box.Fielding(left).PO != 0 {
		t.Error(figures(g, false))
	}
}

func TestADoublePlayNeedsNoFielders(t *testing.T) {
	g := gameOf(t, eventFileOf("W 99(1)99/GDP"))
	if text := g.Box(false).Text(g.TeamNames(), g.Name); !strings.Contains(text, "DP: fielders unknown.") {
		t.Error(text)
	}
}

func TestAGameThatGivesNoTypeTakesItsFiles(t *testing.T) {
	for _, c := range [][3]string{{"2001HOM.EVN", "", "regular"}, {"2001ws.eve", "", Postseason}, {"2001AS.EVE", "allstar", "allstar"}} {
		file := strings.Replace(eventFileOf("K"), "info,", "info,gametype,"+c[1]+"\ninfo,", 1)
		if got := must(ReadUpload(c[0], []byte(file)))[0].Type; got != c[2] {
			t.Errorf("%s: got %s, want %s", c[0], got, c[2])
		}
	}
}

func TestAMistakeIsToldWithItsFileAndLine(t *testing.T) {
	for script, want := range map[string]string{
		"ZZ":                                     `:25: the play "ZZ" can't be read`,
		"S7.2-H":                                 "nobody is on second",
		"K SB2":                                  ":26: the play \"SB2\" can't be read: nobody is on that base",
		"S7.B-5":                                 "is not an advance",
		"D S.2-1":                                "can't go back to first",
		"S D.1-2":                                "caught up",
		"K K S 64(1)3":                           "a fourth out",
		"K K K K":                                ":28: this play is out of place",
		"play,1,0,zz,??,,K":                      `"zz" is not in the lineup`,
		"play,x,0,a1,??,,K":                      `the inning is "x"`,
		"sub,x,X,0,1,13":                         "the position",
		"stat,bline,a1":                          "not a kind of record",
		"":                                       ":1: game HOM200104010: it has no plays",
		"S" + strings.Repeat("7", maxPlayLength): "longer than 300 characters",
		strings.Repeat("W OA.1-H ", maxEvents):   "more than 5000",
		"com," + strings.Repeat("x", maxLineBytes): ":25: the line is longer than the limit of 64 KB",
	} {
		if _, err := ReadUpload("2001HOM.EVN", []byte(eventFileOf(script))); err == nil ||
			!strings.HasPrefix(err.Error(), "2001HOM.EVN:") || !strings.Contains(err.Error(), want) {
			t.Errorf("%.40s: got %v, want %s", script, err, want)
		}
	}
}

func TestAFileReadsTheSameHoweverItWasSaved(t *testing.T) {
	clean := eventFileOf(`S7 com,"open sub,hr,"Peña",1,0,1 64(1)3/GDP K`)
	want := gameOf(t, clean)
	for how, file := range map[string]string{
		"on DOS":           strings.ReplaceAll(clean, "\n", "\r\n") + "\x1a",
		"by a spreadsheet": "\ufeff" + strings.NewReplacer("\n", ",,\n,,,\n", `"`, "", "2001/04/01", "4/1/2001").Replace(clean),
		"as UTF-16":        must(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(clean)),
		"in lower case":    strings.Replace(clean, "GDP", "gdp", 1),
	} {
		if got := gameOf(t, file); !reflect.DeepEqual(got, want) {
			t.Errorf("saved %s, it is another game", how)
		}
	}
}

func zipOf(files map[string]string) []byte {
	var data bytes.Buffer
	archive := zip.NewWriter(&data)
	for name, text := range files {
		must(must(archive.Create(name)).Write([]byte(text)))
	}
	must(0, archive.Close())
	return data.Bytes()
}

func TestNamesAndHandsComeFromBesideTheEventFile(t *testing.T) {
	dir, files := t.TempDir(), map[string]string{
		"2001hom.evn": eventFileOf("K badj,a2,L K/C padj,hp,R 8/F"), "._2001hom.evn": "\x00\x05", "TEAM2001": "HOM,N,Homer,Pigeons\n",
		"AWY2001.ROS": "a1,Ames,Al,B,R\na2,Bell,Bo,B,R\na3,Cole,Cy,B,R\n", "HOM2001.ROS": "hp,Dunn,Del,L,L,HOM,P\n",
	}
	nested := map[string]string{}
	for name, text := range files {
		nested["season/"+name] = text
		must(0, os.WriteFile(filepath.Join(dir, name), []byte(text), 0o600))
	}
	must(0, os.WriteFile(filepath.Join(dir, "2001eve.ZIP"), zipOf(nested), 0o600))
	for _, name := range []string{"", "2001hom.evn", "2001eve.ZIP"} {
		g := must(Read(filepath.Join(dir, name)))[0]
		got := g.Title()
		for p := range g.Plays() {
			got += fmt.Sprint(", ", p.Batter.Name(), " ", card.HandNames[p.Bats], card.HandNames[p.Throws], p.Flight)
		}
		if want := "AWY at Homer Pigeons, Al Ames RL0, Bo Bell LL0, Cy Cole LR3"; got != want {
			t.Errorf("%q gives %s, want %s", name, got, want)
		}
	}
}

func TestAZipIsReadWhateverItsPaths(t *testing.T) {
	for _, name := range []string{`season\2001HOM.EVN`, "../../2001HOM.EVN", "/season/2001HOM.EVN"} {
		if games, err := ReadUpload("2001.zip", zipOf(map[string]string{name: eventFileOf("K")})); len(games) != 1 {
			t.Errorf("%s: %v", name, err)
		}
	}
	_, err := ReadUpload("2001.zip", zipOf(map[string]string{`a\2001HOM.EVN`: "", "a/2001HOM.EVN": ""}))
	if !strings.Contains(fmt.Sprint(err), `two files named "a/2001HOM.EVN"`) {
		t.Error(err)
	}
}

func TestAnUploadThatUnzipsPastTheLimitIsRefused(t *testing.T) {
	_, err := ReadUpload("big.zip", zipOf(map[string]string{"2001HOM.EVN": strings.Repeat("\n", MaxUpload+1)}))
	if err == nil || !strings.Contains(err.Error(), "more than 40 MB") {
		t.Error(err)
	}
}

func TestFilesOnTheDiskAreMeasuredBeforeTheyAreRead(t *testing.T) {
	folder := t.TempDir()
	for _, name := range []string{"2001HOM.EVN", "HOM2001.ROS"} {
		path := filepath.Join(folder, name)
		if err := errors.Join(os.WriteFile(path, nil, 0o600), os.Truncate(path, maxFromDisk/2+1)); err != nil {
			t.Fatal(err)
		}
	}
	if _, err := Read(folder); err == nil || !strings.Contains(err.Error(), "more than 400 MB") {
		t.Error(err)
	}
}

// FuzzEventFile checks that whatever is read can be scored, told, drawn and written.
func FuzzEventFile(f *testing.F) {
	for script := range scripts {
		f.Add(strings.TrimPrefix(eventFileOf(script), eventFileOf("")), true)
	}
	f.Add(eventFileOf("HR.B-H(UR) K K K play,1,1,h1,00,X,S7 info,wp,ap"), false)
	f.Fuzz(func(t *testing.T, text string, afterLineups bool) {
		if afterLineups {
			text = eventFileOf("") + text
		}
		games, err := ReadUpload("fuzz.EVN", []byte(text))
		if err != nil && !strings.HasPrefix(err.Error(), "fuzz.EVN") {
			t.Errorf("the error names no file: %v", err)
		}
		var export Export
		for _, g := range games {
			g.Box(true).Text(g.TeamNames(), g.Name)
			scoring.Scoresheet(g.Events)
			for before, e := range g.Steps() {
				scoring.Describe(before, e, g.Name)
			}
			export.Add(g)
		}
	})
}
