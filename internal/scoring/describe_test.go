package scoring

import (
	"strings"
	"testing"

	"groundrules/internal/baseball"
)

func TestPlaysAreToldInBaseballEnglish(t *testing.T) {
	for _, c := range [][2]string{
		{"K", "A10 strikes out."},
		{"G", "A10 grounds out to short."},
		{"strikeout B-1g", "A10 strikes out but reaches first on a passed ball."},
		{"E", "A10 reaches first on an error by H6."},
		{"S bunt", "A10 bunts for a single."},
		{"S Bx2(74) @7", "A10 singles to left but is thrown out at second (7-4)."},
		{"other_advance B-Be E3", "A10 gets another chance when his foul fly is dropped on an error by H3."},
		{"interference B-1", "A10 is awarded first on interference by H2."},
		{"S; DP", "A2 grounds into a 6-4-3 double play. A10 is forced at second (6-4)."},
		{"S; FC 1x2f(64)", "A2 grounds to short and reaches on a fielder's choice. A10 is forced at second (6-4)."},
		{"S; lineout BxBf(3) 1x1(3)", "A2 lines into an unassisted double play by H3. A10 is doubled off first."},
		{"S; G Bx1f(13) bunt 1-2", "A2 lays down a sacrifice bunt to the pitcher. A10 goes to second."},
		{"S; K 1x2s(26)", "A2 strikes out. A10 is caught stealing second (2-6)."},
		{"S; steal 1-3sg E2", "A10 steals second and goes to third on an error by H2."},
		{"S; pickoff 1x1(13)", "A10 is picked off first (1-3)."},
		{"S; S B-2g 1-Hg E9 @9", "A2 singles to right and goes to second on an error by H9. A10 scores on the error."},
		{"D; S B-2 2-H @8", "A2 singles to center and goes to second on the throw. A10 scores."},
		{"T; F 3-H", "A2 hits a sacrifice fly to center. A10 scores."},
		{"T; W 3-H", "A2 walks. A10 scores on a wild pitch."},
		{corners + "; wild_pitch 1-2 3-H", "H1 throws a wild pitch. A10 scores and A2 goes to second."},
		{loaded + "; D 1xH(762) 2-H 3-H @7", "A4 doubles to left. A10 and A2 score; A3 is thrown out at home (7-6-2)."},
		{loaded + "; HR 1-H 2-H 3-H @9", "A4 hits a grand slam to right. A10, A2 and A3 score."},
	} {
		g := newGame(t)
		g.want(c[0], g.play(c[0]), c[1])
	}
}

func TestSubstitutionsAreTold(t *testing.T) {
	g := newGame(t)
	g.want("a starter", g.told[:2], []string{"A1 starts on the mound.", "A10 starts at designated hitter, batting first."})
	for _, c := range [][2]string{
		{g.relieve(home(11)), "H11 relieves H1."},
		{g.sub(away(11), 1, baseball.PinchHitter), "A11 pinch-hits for A2."},
		{g.sub(away(12), 1, baseball.PinchRunner), "A12 pinch-runs for A11."},
		{g.sub(away(12), 1, baseball.Catcher), "A12 stays in the game at catcher."},
		{g.sub(home(12), 7, baseball.CenterFielder), "H12 replaces H8 in center field, batting eighth."},
		{g.sub(home(10), 0, baseball.LeftFielder), "H10 moves from designated hitter to left field. The designated hitter is lost."},
		{g.sub(home(11), 6, baseball.Pitcher), "H11 will bat seventh in place of H7."},
		{g.sub(home(13), 8, baseball.Pitcher), "H13 relieves H11, batting ninth in place of H9."},
		{g.sub(home(14), 6, baseball.RightFielder), "H14 replaces H11 and takes over in right field, batting seventh."},
		{g.sub(home(15), 8, baseball.PinchHitter), "H15 pinch-hits for H13."},
		{g.sub(home(16), 8, baseball.Pitcher), "H16 comes in to pitch, batting ninth in place of H15."},
	} {
		g.want("told", c[0], c[1])
	}
}

func TestNewsIsToldAndBookkeepingIsNot(t *testing.T) {
	g := newGame(t)
	for want, e := range map[string]baseball.Event{
		"The infield comes in.":                                      {Kind: baseball.DepthSet, Value: int16(baseball.InfieldIn)},
		"The outfield moves back.":                                   {Kind: baseball.OutfieldSet},
		"The weather favors the pitchers (-2).":                      {Kind: baseball.WeatherSet, Value: -2},
		"H1 is held on first.":                                       {Kind: baseball.HoldSet, Base: baseball.First, Value: 1},
		"H1 is warming up in the bullpen.":                           {Kind: baseball.WarmingSet, Value: 1},
		"H1 is tiring.":                                              {Kind: baseball.Tired, Value: 1},
		"H1 must leave the mound.":                                   {Kind: baseball.SentOff, Position: baseball.Pitcher},
		"H1 is shaken up but stays in the game.":                     {Kind: baseball.Hurt, Value: baseball.StaysIn},
		"H1 is hurt and will miss the rest of this game and 3 more.": {Kind: baseball.Hurt, Value: 3},
	} {
		e.Player = home(1)
		g.want("told", g.add(e), want)
	}
	for _, kind := range []baseball.Kind{
		baseball.Counted, baseball.Called, baseball.WarmthSet, baseball.RestDue,
		baseball.Rated, baseball.Adjusted, baseball.Warned, baseball.RollModified,
	} {
		g.want("bookkeeping", g.add(baseball.Event{Kind: kind}), "")
	}
	g.until(baseball.Home, 12)
	g.play("HR")
	g.want("the end", strings.Join(g.told[len(g.told)-3:], " "),
		"Bottom of the 12th. H7 hits a home run. The home team wins, 1-0, in 12 innings.")
}
