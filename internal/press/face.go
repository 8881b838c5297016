package press

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"groundrules/internal/baseball"
	"groundrules/internal/card"
)

// face is what one printed card says. A two-way player has two.
type face struct {
	system     card.System
	results    *card.Face // nil for a card that only its owner can see
	pitching   bool
	name, hand string
	club       string
	// badges are the two numbers that a d20 card is known by.
	badges  []rating
	ratings line
	season  string
}

type rating struct{ name, value string }

// listed sets ratings so that no line ends inside one, unless it is a long list.
func listed(ratings ...rating) (text line) {
	const unbroken, long = "\u00a0", 24
	for _, r := range ratings {
		if len(r.value) <= long {
			r.value = strings.ReplaceAll(r.value, " ", unbroken)
		}
		if r.value != "" {
			text = append(text, faint(r.name+unbroken), bold(r.value+"   "))
		}
	}
	return text
}

func figure(format string, n int16) string {
	if n == card.Unknown {
		return "?"
	}
	return fmt.Sprintf(format, n)
}

func facesOf(c *card.Card, set *card.Set, club string) (faces []face) {
	if set.Year != 0 {
		club = joined(" ", fmt.Sprint(set.Year), club)
	}
	blank := face{system: set.System, name: c.Name, club: cmp.Or(club, set.Name)}
	if c.Hits {
		faces = append(faces, blank.atBat(c))
	}
	if c.Pitches() {
		faces = append(faces, blank.onMound(c))
	}
	var others []rating
	for _, other := range c.OtherRatings(set.System) {
		name, value, _ := strings.Cut(other, "=")
		others = append(others, rating{inWords(name), value})
	}
	for _, name := range slices.Sorted(maps.Keys(c.Fields)) {
		if edition, is := strings.CutPrefix(name, "set_"); is && c.Fields[name] == 1 { // as an import keeps a printed set's name
			others = append(others, rating{"Set", strings.ToUpper(inWords(edition))})
		} else if !slices.Contains(card.SeasonFields, name) {
			others = append(others, rating{label(name), fmt.Sprint(c.Fields[name])})
		}
	}
	for i := range faces {
		faces[i].ratings = append(faces[i].ratings, listed(others...)...)
	}
	return faces
}

func (f face) atBat(c *card.Card) face {
	r := &c.Ratings
	f.results, f.hand, f.season = c.Batting, "Bats "+card.HandNames[c.Bats], battingLine(&c.Real)
	if f.system == card.D20 {
		f.badges = []rating{{"On-base", figure("%d", r[card.OnBase])}, {"Speed", card.FormatSpeed(r)}}
		f.ratings = listed(rating{"Field", card.FormatPositions(c)}, rating{"Points", figure("%d", r[card.Points])}, rating{"Icons", card.FormatIcons(r)})
		return f
	}
	power := func(weak card.Rating) string { return cmp.Or(map[int16]string{0: "N", 1: "W"}[r[weak]], "?") }
	f.ratings = listed(append(onBases(r),
		rating{"Bunt", card.FormatGrade(r[card.Bunting])}, rating{"Power", power(card.WeakVsLeft) + "/" + power(card.WeakVsRight)},
		rating{"Field", cmp.Or(card.FormatFielding(c), "dh")})...)
	return f
}

func onBases(r *card.Ratings) []rating {
	steal := card.FormatGrade(r[card.StealGrade])
	if r[card.StealFirst] != card.Unknown {
		steal += " " + card.FormatSteal(r)
	}
	return []rating{{"Steal", steal}, {"Run", figure("1-%d", r[card.Running])}, {"H&R", card.FormatGrade(r[card.HitAndRun])}}
}

func (f face) onMound(c *card.Card) face {
	r := &c.Ratings
	f.results, f.pitching, f.hand, f.season = c.Pitching, true, "Throws "+card.HandNames[c.Throws], pitchingLine(&c.Real)
	if f.system == card.D20 {
		f.badges = []rating{{"Control", figure("%d", r[card.Control])}, {"IP", figure("%d", r[card.Innings])}}
		f.ratings = listed(rating{"Role", card.RoleNames[c.Role]}, rating{"Points", figure("%d", r[card.Points])}, rating{"Icons", card.FormatIcons(r)})
		if !c.Hits {
			f.ratings = append(f.ratings, listed(rating{"Bats", card.HandNames[c.Bats]}, rating{"Speed", card.FormatSpeed(r)})...)
		}
		return f
	}
	f.ratings = listed(
		rating{"Endurance", card.FormatEndurance(r)}, rating{"Hold", figure("%+d", r[card.Hold])},
		rating{"WP", figure("%d", r[card.WildPitchRating])}, rating{"BK", figure("%d", r[card.BalkRating])}, rating{"Field", card.FormatFielding(c)},
	)
	if !c.Hits {
		f.ratings = slices.Concat(f.ratings, listed(rating{"Hitting", card.FormatPitcherBatting(c)}), listed(onBases(r)...))
	}
	return f
}

func sharedFace(set *card.Set, results *card.Face, name, use string) face {
	return face{system: set.System, results: results, name: name, club: set.Name, ratings: line{plain(use)}}
}

func hittersPitching(set *card.Set) face {
	f := sharedFace(set, set.HittersPitching, "Position player pitching", "For any position player on the mound.")
	f.pitching = true
	if i := slices.IndexFunc(set.Cards, func(c *card.Card) bool { return !c.Pitches() }); i >= 0 {
		r := &set.Cards[i].Ratings // every position player has the same on the mound
		if set.System == card.D20 {
			f.badges = []rating{{"Control", figure("%d", r[card.Control])}, {"IP", figure("%d", r[card.Innings])}}
		} else {
			f.ratings = listed(rating{"Endurance", "none"}, rating{"Hold", figure("%+d", r[card.Hold])},
				rating{"WP", figure("%d", r[card.WildPitchRating])}, rating{"BK", figure("%d", r[card.BalkRating])},
				rating{"Field", figure("p-%d", r[card.RangeAt(baseball.Pitcher)]) + figure("e%d", r[card.ErrorAt(baseball.Pitcher)])})
		}
	}
	return f
}

func rate(t *card.Totals, name string) int {
	return card.Rates[slices.IndexFunc(card.Rates, func(f card.Figure) bool { return f.Name == name })].Of(t)
}

func battingLine(t *card.Totals) string {
	b := t.Batting
	if b.AB == 0 {
		return ""
	}
	average := func(name string) string {
		return strings.TrimPrefix(fmt.Sprintf("%.3f", float64(rate(t, name))/1000), "0")
	}
	return fmt.Sprintf("%s/%s/%s · %d AB · %d HR · %d RBI · %d BB · %d SB", average("average"), average("obp"), average("slugging"), b.AB, b.HR, b.RBI, b.BB, b.SB)
}

func pitchingLine(t *card.Totals) string {
	p := t.Pitching
	if p.Outs == 0 {
		return ""
	}
	return fmt.Sprintf("%d-%d · %.2f ERA · %d.%d IP · %d G · %d GS · %d SV · %d SO", p.W, p.L, float64(rate(t, "era"))/100, p.Outs/3, p.Outs%3, p.G, p.GS, p.SV, p.SO)
}
