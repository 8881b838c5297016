package scoring

import (
	"encoding/json"
	"testing"
	"unsafe"

	"groundrules/internal/baseball"
)

func TestTheBatterGetsTheLineThatRuleNineGivesHim(t *testing.T) {
	for _, c := range []struct {
		name, before, play string
		want               Batting
		runs               int16
	}{
		{"an inning-ending double play scores nobody", "K;" + corners, "DP 3-H", Batting{AB: 1, GIDP: 1}, 0},
		{"a run on a double play is not batted in", corners, "DP 3-H", Batting{AB: 1, GIDP: 1}, 1},
		{"a run beats a tag behind it", "K; K;" + corners, "S 3-H 1x3(95)", Batting{AB: 1, H: 1, RBI: 1}, 1},
		{"a reverse force is a ground double play", "S", "groundout Bx1f(3) 1x2(36)", Batting{AB: 1, GIDP: 1}, 0},
		{"a grounder and a tag at home is not", "T", "G 3xH(32)", Batting{AB: 1}, 0},
		{"a triple play is not", "W; W 1-2", "groundout Bx1f(43) 1x2f(54) 2x3f(5)", Batting{AB: 1}, 0},
		{"a line double play is not", "S", "lineout BxBf(6) 1x1(63)", Batting{AB: 1}, 0},
		{"a force out bats in a run", corners, "FC 1x2f(64) 3-H", Batting{AB: 1, RBI: 1}, 1},
		{"a dropped relay for a double play does not", corners, "FC B-1e(43) 1x2f(64) 3-H E3", Batting{AB: 1}, 1},
		{"a sacrifice fly", "T", "F 3-H", Batting{SF: 1, RBI: 1}, 1},
		{"a dropped sacrifice fly", "T", "reached_on_error B-1e E8 @8 3-H", Batting{SF: 1, RBI: 1}, 1},
		{"a run on a wild throw after a fly is neither", "T", "F 3-Hg E8", Batting{AB: 1}, 1},
		{"a fly that only moves a runner is an at-bat", "D", "F 2-3", Batting{AB: 1}, 0},
		{"a sacrifice bunt", "S", "G bunt 1-2", Batting{SH: 1}, 0},
		{"a squeeze with everybody safe", "T", "FC bunt 3-H", Batting{SH: 1, RBI: 1}, 1},
		{"a bunt that forces the runner is an at-bat", "S", "FC bunt 1x2f(16)", Batting{AB: 1}, 0},
		{"an error with one out bats in the man from third", "K; T", "E 3-H", Batting{AB: 1, RBI: 1}, 1},
		{"an error with two out does not", "K; K; T", "E 3-H", Batting{AB: 1}, 1},
		{"an error's extra base is not batted in", corners, "S B-2g 3-H 1-Hg E9", Batting{AB: 1, H: 1, RBI: 1}, 2},
		{"a hit batter forces in a run", loaded, "hit_by_pitch B-1 1-2 2-3 3-H", Batting{HBP: 1, RBI: 1}, 1},
		{"interference is no at-bat", loaded, "interference B-1 1-2 2-3 3-H", Batting{RBI: 1}, 1},
		{"a wild ball four bats in nobody", "T", "W 3-H", Batting{BB: 1}, 1},
		{"a grand slam", loaded, "HR 1-H 2-H 3-H", Batting{AB: 1, R: 1, H: 1, HR: 1, RBI: 4}, 4},
	} {
		scenario(t, c.name, func(g *game) {
			g.play(c.before)
			batter := g.State.Batter()
			g.play(c.play)
			c.want.PA = 1
			g.want("his line", *g.Batting(batter), c.want)
			g.want("runs", g.Team(baseball.Away).R, c.runs)
			g.want("the proof", Balance(g.events), nil)
		})
	}
}

func TestAGameEndsOnTheWinningRun(t *testing.T) {
	for _, c := range []struct {
		before, play string
		want         Batting
		runs         int16
	}{
		{loaded, "D 1-3 2-H 3-H", Batting{PA: 1, AB: 1, H: 1, RBI: 1}, 1},
		{loaded, "HR 1-H 2-H 3-H", Batting{PA: 1, AB: 1, R: 1, H: 1, HR: 1, RBI: 4}, 4},
		{loaded, "W 1-2 2-3 3-H", Batting{PA: 1, BB: 1, RBI: 1}, 1},
		{loaded, "intentional_walk B-1 1-2 2-3 3-H", Batting{PA: 1, BB: 1, IBB: 1, RBI: 1}, 1},
		{"T", "wild_pitch 3-H", Batting{}, 1},
		{"T", "passed_ball 3-Hg", Batting{}, 1},
		{"T", "balk 3-H", Batting{}, 1},
		{"T", "steal 3-Hs", Batting{}, 1},
	} {
		scenario(t, c.play, func(g *game) {
			g.until(baseball.Home, 9)
			g.play(c.before)
			g.sub(home(11), g.State.Lineups[baseball.Home].Up, baseball.PinchHitter)
			g.play(c.play)
			g.want("over", g.State.Over, true)
			g.want("the batter's line", *g.Batting(home(11)), c.want)
			g.want("the score", g.State.Score, [2]int16{0, c.runs})
			g.want("the proof", Balance(g.events), nil)
		})
	}
}

func TestStealsAreCreditedToTheRunner(t *testing.T) {
	for play, want := range map[string][4]int16{ // SB and CS for the man on second, then for the man on first
		"steal 1-2s 2-3s":       {1, 0, 1, 0},
		"steal 1-2s 2x3s(25)":   {0, 1, 0, 0},
		"steal 2-3se(25) E5":    {0, 1, 0, 0},
		"steal 2xHs(272)":       {1, 0, 0, 0},
		"K 1-2s 2-3s":           {1, 0, 1, 0},
		"W 1-2s 2-3s":           {},
		"G 1-2s 2-3s":           {},
		"pickoff 1x1(13)":       {},
		"pickoff 2x3s(1654)":    {0, 1, 0, 0},
		"other_advance 2-3g E1": {},
	} {
		scenario(t, play, func(g *game) {
			g.play("W; W 1-2;" + play)
			lead, trail := g.Batting(away(10)), g.Batting(away(2))
			g.want("steals", [4]int16{lead.SB, lead.CS, trail.SB, trail.CS}, want)
		})
	}
}

func TestFieldersGetTheirChances(t *testing.T) {
	for play, want := range map[string]map[int]Fielding{
		"FC 1x2f(64)":                {6: {A: 1}, 4: {PO: 1}},
		"DP":                         {6: {A: 1, DP: 1}, 4: {PO: 1, A: 1, DP: 1}, 3: {PO: 1, DP: 1}},
		"K 1x2s(26)":                 {2: {PO: 1, A: 1, DP: 1}, 6: {PO: 1, DP: 1}},
		"pickoff 1x2s(13636)":        {1: {A: 1}, 3: {A: 1}, 6: {PO: 1, A: 1}},
		"FC 1-2e(64) E4":             {6: {A: 1}, 4: {E: 1}},
		"FC 1-2e(64) E6":             {6: {E: 1}},
		"interference B-1 1-2":       {2: {E: 1}},
		"interference B-1 1-2 E2":    {2: {E: 1}},
		"passed_ball 1-2g":           {2: {PB: 1}},
		"strikeout BxB(2) 1-2g":      {2: {PO: 1, PB: 1}},
		"single B-3gg 1-Hg E9 E2 @9": {9: {E: 1}, 2: {E: 1}},
	} {
		scenario(t, play, func(g *game) {
			g.play("S;" + play)
			for number := 1; number <= 9; number++ {
				g.want(nameOf(home(number)), *g.Fielding(home(number)), want[number])
			}
		})
	}
}

func TestThePitchersLineCountsEverythingThatHeThrew(t *testing.T) {
	g := newGame(t)
	g.play("HR; strikeout B-1; balk 1-2; intentional_walk B-1; wild_pitch 1-2 2-3; hit_by_pitch B-1; K; DP")
	g.want("his line", *g.Pitching(home(1)),
		Pitching{G: 1, GS: 1, Outs: 3, BF: 6, H: 1, HR: 1, BB: 1, IBB: 1, HBP: 1, SO: 2, R: 1, ER: 1, WP: 2, BK: 1})
}

func TestAveragesNeverDivideByZero(t *testing.T) {
	var innings PitchingTotals
	innings.Add(&Pitching{Outs: 17})
	innings.Merge(&PitchingTotals{Outs: 5})
	hitter := &Batting{AB: 16, H: 5, Doubles: 1, HR: 4, BB: 2, HBP: 1, SF: 1, SH: 3}
	for _, c := range [][2]string{
		{(&Pitching{Outs: 2, ER: 5}).ERA(), "67.50"}, {(&Pitching{Outs: 24, ER: 1}).ERA(), "1.13"},
		{(&Pitching{ER: 3}).ERA(), "inf"}, {(&Pitching{}).ERA(), "---"}, {innings.Innings(), "7.1"},
		{hitter.AVG(), ".313"}, {hitter.OBP(), ".400"}, {hitter.SLG(), "1.125"},
		{(&Batting{}).AVG(), "---"}, {(&Batting{BB: 1}).OBP(), "1.000"},
	} {
		if c[0] != c[1] {
			t.Errorf("got %s; want %s", c[0], c[1])
		}
	}
}

func TestTotalsAddEveryStatisticUnderItsKey(t *testing.T) {
	var (
		batting  BattingTotals
		pitching PitchingTotals
		fielding FieldingTotals
	)
	batting.Add(&Batting{1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17})
	pitching.Add(&Pitching{1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21})
	fielding.Add(&Fielding{1, 2, 3, 4, 5})
	fielding.Merge(&fielding)
	const want = `[{"pa":1,"ab":2,"r":3,"h":4,"2b":5,"3b":6,"hr":7,"rbi":8,"bb":9,"ibb":10,"hbp":11,"so":12,"sb":13,` +
		`"cs":14,"sh":15,"sf":16,"gidp":17},{"g":1,"gs":2,"cg":3,"outs":4,"bf":5,"h":6,"hr":7,"bb":8,"ibb":9,"hbp":10,` +
		`"so":11,"r":12,"er":13,"w":14,"l":15,"sv":16,"bs":17,"ir":18,"irs":19,"wp":20,"bk":21},` +
		`{"po":2,"a":4,"e":6,"dp":8,"pb":10}]`
	if got, err := json.Marshal([]any{batting, pitching, fielding}); string(got) != want {
		t.Errorf("got %s, %v", got, err)
	}
}

func TestAVeryLongGameOverflowsNothing(t *testing.T) {
	g := newGame(t)
	g.until(baseball.Away, 400)
	g.play("K; K; E")
	for range 300 {
		g.play("E 1-Hggg")
	}
	g.finish()
	line := g.Pitching(home(1))
	g.want("outs, runs and earned runs", []int16{line.Outs, line.R, line.ER}, []int{1200, 300, 0})
}

func TestTheScorerIsSmallAndAllocatesNothing(t *testing.T) {
	events := randomGames(1)[0]
	var s Scorer
	if allocations := testing.AllocsPerRun(1, func() { rescore(&s, events) }); allocations > 0 || unsafe.Sizeof(s) > 12<<10 {
		t.Errorf("it takes %d bytes and %v allocations", unsafe.Sizeof(s), allocations)
	}
}
