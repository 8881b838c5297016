package card

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"groundrules/internal/baseball"
)

var setLayout = layout[Set]{
	{textField("name", func(s *Set) *string { return &s.Name })},
	{
		field("system", func(s *Set) *System { return &s.System }, func(s System) string { return string(s) }, parseSystem).
			neededBy(always),
		intField("year", func(s *Set) *int { return &s.Year }),
		intField("games", func(s *Set) *int { return &s.Games }),
		intField("errors", func(s *Set) *int { return &s.Errors }),
		flagField("automatic-runner", func(s *Set) *bool { return &s.AutomaticRunner }),
	},
	{countsField("real-batting", func(s *Set) []count { return s.Real.Batting.counts() })},
	{countsField("real-pitching", func(s *Set) []count { return s.Real.Pitching.counts() })},
}

var clubLayout = layout[Club]{
	{
		textField("league", func(c *Club) *string { return &c.League }),
		textField("division", func(c *Club) *string { return &c.Division }),
		flagField("dh", func(c *Club) *bool { return &c.DH }),
		intField("wins", func(c *Club) *int { return &c.Wins }),
		intField("losses", func(c *Club) *int { return &c.Losses }),
	},
	{
		textField("park", func(c *Club) *string { return &c.Park.Name }),
		handedField("singles", func(c *Club) *[2]int { return &c.Park.Singles }, strconv.Itoa, parseInt),
		handedField("homers", func(c *Club) *[2]int { return &c.Park.Homers }, strconv.Itoa, parseInt),
		handedField("high-wall", func(c *Club) *[2]bool { return &c.Park.HighWall }, formatFlag, parseFlag),
		flagField("roofed", func(c *Club) *bool { return &c.Park.Roofed }),
		flagField("turf", func(c *Club) *bool { return &c.Park.Turf }),
	},
}

func hits(c *Card) bool        { return c.Hits }
func onlyPitches(c *Card) bool { return !c.Hits }

// personLayout comes first on a card, since the role decides which ratings he needs.
var personLayout = layout[Card]{{
	field("role", func(c *Card) *Role { return &c.Role }, func(r Role) string { return RoleNames[r] }, ParseRole),
	handField("bats", func(c *Card) *Hand { return &c.Bats }).neededBy(hits),
	handField("throws", func(c *Card) *Hand { return &c.Throws }).neededBy((*Card).Pitches),
	textField("surname", func(c *Card) *string { return &c.Surname }),
	textField("person", func(c *Card) *string { return &c.Person }),
}}

var ratingLayouts = map[System]layout[Card]{
	ThreeD6: {
		{
			notation("endurance", FormatEndurance, ParseEndurance).onlyFor((*Card).Pitches),
			numberRating("hold", Hold, signed).onlyFor((*Card).Pitches),
			numberRating("bk", BalkRating, plain).onlyFor((*Card).Pitches),
			numberRating("wp", WildPitchRating, plain).onlyFor((*Card).Pitches),
			attribute[Card]{key: "hitting", format: FormatPitcherBatting, parse: ParsePitcherBatting}.onlyFor(onlyPitches),
		},
		{
			notation("stealing", formatStealing, parseStealing).neededBy(hits),
			notation("running", func(r *Ratings) string { return "1-" + plain(r[Running]) }, parseRunning).neededBy(hits),
		},
		{
			gradeRating("bunting", Bunting).neededBy(hits),
			gradeRating("hit-and-run", HitAndRun).neededBy(hits),
			notation("power", formatPowers, parsePowers).neededBy(hits),
		},
		{{key: "fielding", format: FormatFielding, parse: ParseFielding, needed: always[Card]}},
	},
	D20: {
		{
			numberRating("control", Control, plain).onlyFor((*Card).Pitches),
			numberRating("ip", Innings, plain).onlyFor((*Card).Pitches),
			numberRating("on-base", OnBase, plain).neededBy(hits),
			notation("speed", FormatSpeed, ParseSpeed).neededBy(hits),
			numberRating("points", Points, plain),
			notation("icons", FormatIcons, ParseIcons),
		},
		{{key: "positions", format: FormatPositions, parse: ParsePositions, needed: hits}},
	},
}

var recordLayout = layout[Card]{
	{countsField("real-batting", func(c *Card) []count { return c.Real.Batting.counts() })},
	{countsField("real-pitching", func(c *Card) []count { return c.Real.Pitching.counts() })},
	{{key: "fields", format: formatFields, parse: parseFields}},
}

func parseSystem(text string) (System, error) {
	if system := System(compact(text)); system == ThreeD6 || system == D20 {
		return system, nil
	}
	return "", fmt.Errorf("%s must be 3d6 or d20", quote(text))
}

// ParseRole reads one of RoleNames in any letter case.
func ParseRole(text string) (Role, error) {
	if i := slices.Index(RoleNames, compact(text)); i >= 0 {
		return Role(i), nil
	}
	return 0, fmt.Errorf("%s is not among %s", quote(text), strings.Join(RoleNames, ", "))
}

func handField(key string, at func(*Card) *Hand) attribute[Card] {
	return field(key, at, func(h Hand) string { return HandNames[h] }, ParseHand)
}

// notation makes an attribute of ratings. It checks those that it changes, so that an error can name their line.
func notation(key string, format func(*Ratings) string, parse func(string, *Ratings) error) attribute[Card] {
	return attribute[Card]{
		key:    key,
		format: func(c *Card) string { return format(&c.Ratings) },
		parse: func(text string, into *Card) error {
			before := into.Ratings
			err := parse(text, &into.Ratings)
			for rating, n := range into.Ratings {
				if err == nil && n != before[rating] {
					err = scales[rating].check(n, scales[rating].system)
				}
			}
			return err
		},
	}
}

var (
	numberPattern  = pattern(`^([+-]?\d{1,4}|\?)$`)
	runningPattern = pattern(`^(?:1-)?N$`)
	powersPattern  = pattern(`^([nw?])/([nw?])$`)
)

func numberRating(key string, rating Rating, format func(int16) string) attribute[Card] {
	return notation(key, func(r *Ratings) string { return format(r[rating]) }, func(text string, into *Ratings) error {
		if !numberPattern.MatchString(compact(text)) {
			return fmt.Errorf("%s is not a whole number of up to four digits", quote(text))
		}
		into[rating] = number(compact(text))
		return nil
	})
}

func gradeRating(key string, rating Rating) attribute[Card] {
	return notation(key, func(r *Ratings) string { return FormatGrade(r[rating]) }, func(text string, into *Ratings) (err error) {
		if into[rating], err = ParseGrade(text); err == nil && into[rating] != Unknown && into[rating] < 1 {
			return fmt.Errorf("%s is only for stealing: write a letter from A to E", quote(text))
		}
		return err
	})
}

func formatStealing(r *Ratings) string {
	return "(" + FormatGrade(r[StealGrade]) + ") " + FormatSteal(r)
}

// parseStealing insists on the grade, since a card without one would steal as an AA.
func parseStealing(text string, into *Ratings) error {
	if m := stealPattern.FindStringSubmatch(compact(text)); m != nil && m[1] == "" {
		return fmt.Errorf("%s needs its grade first, as in (B) *2-6/11 (19-14)", quote(text))
	}
	return ParseSteal(text, into)
}

func parseRunning(text string, into *Ratings) error {
	m := runningPattern.FindStringSubmatch(compact(text))
	if m == nil {
		return fmt.Errorf("%s is not a running rating: write it like 1-14", quote(text))
	}
	into[Running] = number(m[1])
	return nil
}

func formatPowers(r *Ratings) string {
	return formatPower(r[WeakVsLeft]) + "/" + formatPower(r[WeakVsRight])
}

func parsePowers(text string, into *Ratings) error {
	m := powersPattern.FindStringSubmatch(compact(text))
	if m == nil {
		return fmt.Errorf("%s must be N or W against left-handers, then against right-handers, as in N/W", quote(text))
	}
	into[WeakVsLeft], into[WeakVsRight] = parsePower(m[1]), parsePower(m[2])
	return nil
}

func formatFields(c *Card) string {
	var parts []string
	for _, name := range slices.Sorted(maps.Keys(c.Fields)) {
		parts = append(parts, name+"="+strconv.Itoa(c.Fields[name]))
	}
	return strings.Join(parts, " ")
}

func parseFields(text string, into *Card) error {
	return parsePairs(text, func(name string, n int) error {
		if into.Fields == nil {
			into.Fields = map[string]int{}
		}
		into.Fields[name] = n
		return nil
	})
}

func (t *BattingTotals) counts() []count {
	return []count{
		{"g", &t.G}, {"pa", &t.PA}, {"ab", &t.AB}, {"r", &t.R}, {"h", &t.H}, {"2b", &t.Doubles}, {"3b", &t.Triples},
		{"hr", &t.HR}, {"rbi", &t.RBI}, {"bb", &t.BB}, {"ibb", &t.IBB}, {"hbp", &t.HBP}, {"so", &t.SO}, {"sb", &t.SB},
		{"cs", &t.CS}, {"sh", &t.SH}, {"sf", &t.SF}, {"gidp", &t.GIDP},
	}
}

func (t *PitchingTotals) counts() []count {
	return []count{
		{"g", &t.G}, {"gs", &t.GS}, {"cg", &t.CG}, {"outs", &t.Outs}, {"bf", &t.BF}, {"h", &t.H}, {"hr", &t.HR},
		{"bb", &t.BB}, {"so", &t.SO}, {"r", &t.R}, {"er", &t.ER}, {"w", &t.W}, {"l", &t.L}, {"sv", &t.SV},
	}
}

// counts gives the share a Line if it has none, so that there is somewhere to read one into.
func (s *Share) counts() []count {
	s.Line = cmp.Or(s.Line, new(Totals))
	counts := []count{{"pa", &s.PA}, {"starts", &s.Starts}, {"outs", &s.Outs}, {"stint", &s.Stint}, {"last-stint", &s.LastStint}}
	for p := range s.Games {
		counts = append(counts, count{baseball.PositionNames[p], &s.Games[p]})
	}
	for _, c := range s.Line.Batting.counts() {
		counts = append(counts, count{"bat-" + c.name, c.n})
	}
	for _, c := range s.Line.Pitching.counts() {
		counts = append(counts, count{"pit-" + c.name, c.n})
	}
	return counts
}
