package scorebook

import (
	"fmt"
	"strings"
	"testing"

	"groundrules/internal/baseball"
)

// situation reads the occupied bases and the outs, such as "13/2".
func situation(text string) *baseball.State {
	bases, outs, _ := strings.Cut(text, "/")
	s := &baseball.State{Inning: 1, Outs: uint8(position(outs))}
	s.Lineups[baseball.Away].Order[0].Player = baseball.PlayerAt(baseball.Away, 0)
	for _, letter := range []byte(bases) {
		s.On[baseOf(letter)] = baseball.PlayerAt(baseball.Away, int(baseOf(letter)))
	}
	return s
}

// spelledOut shows every field that the scorer reads: f is a force, s stealing, e spared and g a gift base.
func spelledOut(p baseball.Play) string {
	text := p.Type.String() + only(p.Bunt, " bunt")
	for from, a := range p.Runners {
		if a != (baseball.Advance{}) {
			text += " " + letterOf(baseball.Base(from)) + only(a.Out, "x") + only(!a.Out, "-") + letterOf(a.To) + only(a.Force, "f") +
				only(a.Stealing, "s") + only(a.Spared, "e") + strings.Repeat("g", int(a.Gift)) + only(a.Relay != 0, "("+a.Relay.String()+")")
		}
	}
	for _, f := range p.Errors {
		text += only(f != baseball.NoPosition, fmt.Sprintf(" E%d", f))
	}
	return text
}

// plays lists spellings of the same play, the first being Format's.
var plays = []struct{ situation, spellings, want string }{
	{"", "6-3|63| 6 - 3 |6 3|6–3|g6|G6-3", "groundout Bx1f(6-3)"},
	{"13", "6-3", "groundout Bx1f(6-3) 1-2"},
	{"", "3U|3u|3 U|G3", "groundout Bx1f(3)"},
	{"", "1-6-3|163", "groundout Bx1f(1-6-3)"},
	{"13", "6-4-3|643|DP 6-4-3|6-4-3 gidp|6-4-3/DP", "groundout Bx1f(4-3) 1x2f(6-4) 3-H"},
	{"1", "6-3 DP|6U-3|6-3 1X2(6)", "groundout Bx1f(6-3) 1x2f(6)"},
	{"1", "3-6-3", "groundout Bx1f(6-3) 1x2f(3-6)"},
	{"1", "3-6 DP|3U-6|3U 1X2(3-6)", "groundout Bx1f(3) 1x2(3-6)"},
	{"123", "1-2-3", "groundout Bx1f(2-3) 1-2 2-3 3xHf(1-2)"},
	{"12", "5-4-3 TP", "groundout Bx1f(4-3) 1x2f(5-4) 2x3f(5)"},
	{"1", "FC6-4|6-4|fc 6-4|FC64|FC6 1X2", "fielders_choice B-1 1x2f(6-4)"},
	{"3", "FC5-2|5-2", "fielders_choice B-1 3xH(5-2)"},
	{"1", "FC|FC 1-2", "fielders_choice B-1 1-2"},
	{"1", "FC6 1X2(6-E4)|6E4|6-E4", "fielders_choice B-1 1-2e(6-4) E4"},
	{"1", "FC6-4 BX1(4-E3)|6-4-E3", "fielders_choice B-1e(4-3) 1x2f(6-4) E3"},
	{"3", "F8|8|f 8|F-8|SF8; 3-3", "flyout Bx1f(8)"},
	{"3", "SF9|sac fly 9|F9 3-H", "flyout Bx1f(9) 3-H"},
	{"3", "F8-2 DP|F8-2|F8 3XH", "flyout Bx1f(8) 3xH(8-2)"},
	{"1", "L6-3 DP|L6-3|L6 1X1", "lineout Bx1f(6) 1x1(6-3)"},
	{"1", "L3 DP", "lineout Bx1f(3) 1x1(3)"},
	{"", "P4", "popout Bx1f(4)"},
	{"", "FF2", "foulout Bx1f(2)"},
	{"1", "SH 1-3|SH1-3|sac 13|1-3 SH", "groundout bunt Bx1f(1-3) 1-2"},
	{"1", "SH 1-4|SAC 1-4", "groundout bunt Bx1f(1-4) 1-2"},
	{"2", "SH E1", "reached_on_error bunt B-1e 2-3 E1"},
	{"", "K|k|KL|SO|ꓘ", "strikeout Bx1f(2)"},
	{"", "K BX1(2-3)|K23|K 2-3", "strikeout Bx1f(2-3)"},
	{"2", "K+WP|k wp|K + WP", "strikeout B-1 2-3"},
	{"1", "K+WP", "strikeout Bx1f(2) 1-2"},
	{"1/2", "K+PB", "strikeout B-1g 1-2g"},
	{"", "K BX1(E2)|K+E2|K E2", "strikeout B-1e E2"},
	{"1", "K+CS2 2-6|K CS", "strikeout Bx1f(2) 1x2s(2-6)"},
	{"13", "BB|W|walk", "walk B-1 1-2"},
	{"3", "BB+WP", "walk B-1 3-H"},
	{"2", "IBB|IW", "intentional_walk B-1"},
	{"123", "HBP|hp", "hit_by_pitch B-1 1-2 2-3 3-H"},
	{"", "CI", "interference B-1 E2"},
	{"2", "S8|1B8|s 8", "single B-1 2-3"},
	{"1", "1B 1-3|S 1-3|1b.1-3", "single B-1 1-3"},
	{"12", "S8 2-H 1-3|S8 1-3 2-H|s8.2-h;1-3|S8 1 - 3, 2 - H|S8 1X3(85) 2-H; 1-3", "single B-1 1-3 2-H"},
	{"1", "S9 1X3(9-5)|S9.1X3(9-5)|S9 1 x 3 (95)|S9 1X3", "single B-1 1x3(9-5)"},
	{"1", "S8 1-3(E8) B-2(E8)|S8+E8|S8 E8", "single B-2g 1-3g E8"},
	{"1", "S9 1-3 1-H(E9)|S9 1-3; 1-H(E9)", "single B-1 1-Hg E9"},
	{"", "S8|S8 B-2(E8); B-1|S8+E8; B-1", "single B-1"},
	{"1", "S4 1X2(4)(FO)", "single B-1 1x2f(4)"},
	{"1", "E8 1-1 1-3(E8)", "reached_on_error B-1e 1-3gg E8"},
	{"1", "E8 1-3(TH)", "reached_on_error B-1e 1-3 E8"},
	{"1", "2B|d", "double B-2 1-3"},
	{"1", "T9|3B9", "triple B-3 1-H"},
	{"1", "HR", "home_run B-H 1-H"},
	{"3", "E6|e-6|E 6", "reached_on_error B-1e 3-H E6"},
	{"1", "E5 1-3(E5) B-2(E5)|E5 B-2 1-3", "reached_on_error B-2eg 1-3g E5"},
	{"", "E3 BX1(6-E3)|6E3", "reached_on_error B-1e(6-3) E3"},
	{"1", "SB2|SB|sb 2", "steal 1-2s"},
	{"13", "SBH", "steal 3-Hs"},
	{"12", "SB3+SB2|SB2 SB3|DS", "steal 1-2s 2-3s"},
	{"1", "SB2 1-3(E2)|SB2+E2|SB E2", "steal 1-3sg E2"},
	{"13", "CS2 2-6|CS2|CS 2-6|CS2(26)|cs26", "steal 1x2s(2-6)"},
	{"1", "CS2 1X2(2-E6)|CS2 2E6", "steal 1-2se(2-6) E6"},
	{"1", "PO1 1-3|PO1|PO|PO 1-3", "pickoff 1x1(1-3)"},
	{"1", "POCS2 1-3-6", "pickoff 1x2s(1-3-6)"},
	{"13", "WP", "wild_pitch 1-2 3-H"},
	{"1", "PB 1-3(PB)|PB 1-3", "passed_ball 1-3gg"},
	{"2", "BK|balk", "balk 2-3"},
	{"", "FLE2", "other_advance B-Be E2"},
}

func TestPlaysAreReadHoweverTheyAreSpelled(t *testing.T) {
	for _, c := range plays {
		s, spellings := situation(c.situation), strings.Split(c.spellings, "|")
		for _, text := range spellings {
			p, err := Parse(text, s)
			if got := spelledOut(p); err != nil || got != c.want {
				t.Errorf("%q with %q: got %s, %v; want %s", text, c.situation, got, err, c.want)
			} else if got := Format(p, s); got != spellings[0] {
				t.Errorf("%q with %q is written %q; want %q", text, c.situation, got, spellings[0])
			}
		}
	}
}

func TestAnImpossibleOrDoubtfulPlaySaysWhy(t *testing.T) {
	for _, c := range []struct{ situation, text, want string }{
		{"", " ", "write a play"},
		{"", "banana", `"BANANA" is not a play`},
		{"", "K BB", "not one play"},
		{"", strings.Repeat("K", 2000), "at most 1000 characters"},
		{"", "6", "6U for a grounder"},
		{"", "6-4-3", "nobody is running to second"},
		{"1/2", "6-4-3", "fourth out"},
		{"", "S8 2-H", "nobody is on second"},
		{"12", "S8 1-H", "the runner from first would pass the runner from second"},
		{"12", "S8 1-3", "would both be on third"},
		{"12", "SB2", "would both be on second"},
		{"13", "SB", "say which base"},
		{"2", "S8 2-1", "can't go back"},
		{"2", "K 2-3", "a throw or a runner"},
		{"1", "K B-1", "can't run on strike three"},
		{"1", "S8 1X2", "no hit when a runner is forced"},
		{"", "D7 B-1", "at least to second"},
		{"1", "HR 1-3", "everybody scores"},
		{"2", "HBP 2-3", "the ball is dead"},
		{"1", "BB 1X2", "is awarded second"},
		{"3/2", "SF8", "no sacrifice with two out"},
		{"1", "SH", "say who handled"},
		{"23", "F9-5", "two runners could be out"},
		{"", "F8 B-1", "out on the catch"},
		{"", "E", "who made the error"},
		{"", "WP", "nobody is on base"},
		{"1", "WP B-1", "still up"},
		{"1", "F8 DP", "1 of the 2 outs"},
		{"", "BB+WP", "nobody moves"},
		{"1", "6-3 BB", "not one play"},
		{"/3", "K", "out already"},
	} {
		if p, err := Parse(c.text, situation(c.situation)); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%.20q with %q: got %s, %v; want %q", c.text, c.situation, spelledOut(p), err, c.want)
		}
	}
}

func FuzzParse(f *testing.F) {
	for _, c := range plays {
		s := situation(c.situation)
		for text := range strings.SplitSeq(c.spellings, "|") {
			f.Add(text, uint8(s.Bases())+8*s.Outs)
		}
	}
	f.Fuzz(func(t *testing.T, text string, n uint8) {
		s := situations()[n%24]
		if p, err := Parse(text, s); err == nil {
			readsBack(t, p, s)
		}
	})
}
