package scorebook

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"sync"

	"groundrules/internal/baseball"
)

// Key is one thing to tap. Its Text is for Parse.
type Key struct{ Label, Text string }

// Group is keys that belong together.
type Group struct {
	Name string
	Keys []Key
}

// layout is every key that a pad might show. A label, where it differs from the text, follows an equals sign.
var layout = []struct {
	name string
	keys []string
}{
	{"Common", []string{
		"K", "BB", "1B", "2B", "HR", "6-3", "4-3", "5-3", "3U", "1-3", "F7", "F8", "F9", "6-4-3", "4-6-3",
		"5-4-3", "6-4", "SF7", "SF8", "SF9",
	}},
	{"Hit", []string{
		"S7", "S8", "S9", "S6", "S4", "S5", "S3", "S1", "D7", "D8", "D9", "T7", "T8", "T9", "3B", "HR7", "HR8",
		"HR9", "S5 BUNT=Bunt single",
	}},
	{"Grounder", []string{
		"3-1", "2-3", "4-1", "1U", "4-6", "5-4", "1-6", "3-6", "6U", "4U", "5U", "1-5", "6-5", "1-2", "3-2",
		"4-2", "5-2", "6-2", "FC=FC, all safe",
	}},
	{"In the air", []string{
		"P1", "P2", "P3", "P4", "P5", "P6", "L1", "L3", "L4", "L5", "L6", "L7", "L8", "L9", "FF2", "FF3", "FF5",
		"FF7", "FF9",
	}},
	{"Double play", []string{
		"6-3 DP", "4-3 DP", "5-3 DP", "1-6-3", "1-4-3", "3-6-3", "3-6-1", "3-6 DP", "1-2-3", "3-2-3", "5-2-3",
		"L3 DP", "L4-3", "L6-3", "L1-3", "L4-6", "L6-4", "L5 DP", "F7-2", "F8-2", "F9-2", "F9-5", "K+CS2",
		"K+CS3", "5-4-3 TP",
	}},
	{"Error", []string{"E1", "E2", "E3", "E4", "E5", "E6", "E7", "E8", "E9"}},
	{"Bunt", []string{
		"SH 1-3", "SH 1-4", "SH 2-3", "SH 3-4", "SH 5-3", "SH 3U", "SH FC1=SH, all safe", "SH E1", "1-6 BUNT",
		"1-5 BUNT", "P2 BUNT",
	}},
	{"Runners", []string{
		"SB2", "SB3", "SBH", "DS=Double steal", "CS2", "CS3", "CSH", "PO1", "PO2", "PO3", "SB2+E2", "SB3+E2",
		"OA+E1=Wild pickoff", "WP", "PB", "BK",
	}},
	{"Other", []string{"HBP", "IBB", "KL", "K+WP", "K+PB", "K+SB2", "K+SB3", "CI"}},
}

// Pad offers the plays that can happen in a situation. The first group is the common ones, to be shown open.
// Callers share the result: read it and don't change it.
func Pad(s *baseball.State) []Group {
	if inPlay(s) != nil {
		return nil
	}
	key := baseOuts{s.Bases(), s.Outs}
	groups, found := pads.Load(key)
	if !found {
		groups, _ = pads.LoadOrStore(key, newPad(s))
	}
	return groups.([]Group)
}

// pads remembers each of the 24, since trying every key takes milliseconds.
var pads sync.Map

type baseOuts struct {
	bases baseball.Bases
	outs  uint8
}

func newPad(s *baseball.State) []Group {
	var groups []Group
	for _, row := range layout {
		group := Group{Name: row.name}
		for _, key := range row.keys {
			text, label, _ := strings.Cut(key, "=")
			if _, err := Parse(text, s); err == nil {
				group.Keys = append(group.Keys, Key{cmp.Or(label, text), text})
			}
		}
		if len(group.Keys) > 0 {
			groups = append(groups, group)
		}
	}
	return groups
}

// Adjustment is one man in a play, and the other fates that he could have had.
type Adjustment struct {
	From   baseball.Base // AtBat for the batter
	Player baseball.Player
	Now    string // his fate as the play stands, such as "To third"
	Keys   []Key  // each Text is to be appended to the play's text
}

// Adjustments lists the men in a legal play, lead runner first. A fate that needs the next man's base moves him up too.
func Adjustments(p baseball.Play, s *baseball.State) []Adjustment {
	text := Format(p, s)
	var all []Adjustment
	for _, from := range leadFirst {
		if !present(&p, s.Bases(), from) {
			continue
		}
		man := Adjustment{From: from, Player: s.Runner(from), Now: fate(from, p.Runners[from])}
		for _, suffix := range suffixes(&p, s.Bases(), from) {
			changed, err := Parse(text+suffix, s)
			label := fate(from, changed.Runners[from])
			if err == nil && label != man.Now && !slices.ContainsFunc(man.Keys, func(k Key) bool { return k.Label == label }) {
				man.Keys = append(man.Keys, Key{label, suffix})
			}
		}
		all = append(all, man)
	}
	return all
}

// suffixes proposes fates for one man: safe at each base, a base farther on an error, and out at each.
func suffixes(p *baseball.Play, bases baseball.Bases, from baseball.Base) []string {
	var safe, out []string
	a, nearest := p.Runners[from], max(from, baseball.First)
	for to := nearest; to <= baseball.Plate; to++ {
		safe = append(safe, moveTo(p, bases, from, to, ""))
		// He can be caught off his own base only after a catch or between pitches.
		if to > from && (from != baseball.AtBat || to > a.To) || to == from && !batterMustRun(p.Type) {
			out = append(out, fmt.Sprintf("; %sX%s", letterOf(from), letterOf(to)))
		}
	}
	culprit := p.Fielder
	if !batted(p.Type) {
		culprit = baseball.Catcher
	}
	if next := max(a.To, from) + 1; culprit.Fields() && !a.Out && next <= baseball.Plate {
		safe = append(safe, moveTo(p, bases, from, next, fmt.Sprintf("(E%d)", culprit)))
	}
	return append(safe, out...)
}

// moveTo mentions a man safe at a base, and the men ahead who must move to make room.
func moveTo(p *baseball.Play, bases baseball.Bases, from, to baseball.Base, note string) string {
	text := fmt.Sprintf("; %s-%s%s", letterOf(from), letterOf(to), note)
	for ahead := from + 1; ahead <= baseball.Third; ahead++ {
		if a := p.Runners[ahead]; bases.Has(ahead) && !a.Out {
			if at := max(a.To, ahead); at <= to && at != baseball.Plate {
				text += moveTo(p, bases, ahead, min(to+1, baseball.Plate), note)
			}
			break
		}
	}
	return text
}

func fate(from baseball.Base, a baseball.Advance) string {
	misplay := only(helped(a), " on a misplay")
	switch {
	case a.Out && from == baseball.AtBat && a.To <= baseball.First:
		return "Out"
	case a.Out:
		return "Out at " + max(a.To, from).String()
	case a.To <= from:
		return "Holds"
	case a.Scored():
		return "Scores" + misplay
	default:
		return "To " + a.To.String() + misplay
	}
}
