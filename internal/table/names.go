package table

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"groundrules/internal/baseball"
	"groundrules/internal/card"
)

// Name is a player whose card only his owner can see.
type Name struct {
	Name string `json:"name"`
	// Notes are words from his line: positions, sp or rp, and L, R or S.
	Notes []string `json:"notes,omitempty"`
}

const (
	fewestNames = 10
	longestName = 60
)

// ParseNames reads a roster as people type or paste it, a player to a line. A name alone is enough; after it may come
// his positions, sp or rp for a pitcher, and his hand, as in "Ortega, Luis ss 2b S" or "Sam Webb (sp, L)".
func ParseNames(text string) ([]Name, error) {
	var names []Name
	for i, line := range strings.Split(text, "\n") {
		words := strings.FieldsFunc(line, func(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune(";/|()", r) })
		words = slices.DeleteFunc(splitAfterCommas(words), func(w string) bool { return w == "," })
		if len(words) > 1 && isNumbering(words[0]) {
			words = words[1:]
		}
		if len(words) == 0 {
			continue
		}
		name := nameFrom(words)
		if utf8.RuneCountInString(name.Name) > longestName || strings.ContainsFunc(name.Name, unicode.IsControl) {
			return nil, fmt.Errorf("line %d: a name is plain text of up to %d letters", i+1, longestName)
		}
		names = append(names, name)
	}
	if len(names) < fewestNames || len(names) > baseball.MaxRoster {
		return nil, fmt.Errorf("a roster has from %d to %d players, one to a line, and this has %d", fewestNames, baseball.MaxRoster, len(names))
	}
	return names, nil
}

func splitAfterCommas(words []string) []string {
	var split []string
	for _, w := range words {
		split = append(split, slices.DeleteFunc(strings.SplitAfter(w, ","), func(part string) bool { return part == "" })...)
	}
	return split
}

func isNumbering(word string) bool {
	_, err := strconv.Atoi(strings.TrimRight(word, ".,"))
	return err == nil
}

func nameFrom(words []string) Name {
	var name Name
	for len(words) > 1 {
		last := strings.ToLower(strings.TrimSuffix(words[len(words)-1], ","))
		if !annotate(new(card.Card), last) {
			break
		}
		name.Notes, words = append([]string{last}, name.Notes...), words[:len(words)-1]
	}
	name.Name = strings.TrimSuffix(strings.Join(words, " "), ",")
	if last, first, found := strings.Cut(name.Name, ", "); found && !isSuffix(first) {
		name.Name = first + " " + last
	}
	return name
}

func isSuffix(word string) bool {
	return slices.Contains([]string{"jr", "sr", "ii", "iii", "iv"}, strings.ToLower(strings.TrimSuffix(word, ".")))
}

var (
	positionGroups = map[string][]baseball.Position{
		"if": {baseball.FirstBaseman, baseball.SecondBaseman, baseball.ThirdBaseman, baseball.Shortstop},
		"of": {baseball.LeftFielder, baseball.CenterFielder, baseball.RightFielder},
	}
	roleNotes = map[string]card.Role{"p": card.Swingman, "lhp": card.Swingman, "rhp": card.Swingman, "sp": card.Starter, "rp": card.Reliever, "cl": card.Reliever}
	handNotes = map[string]card.Hand{"l": card.Left, "lhp": card.Left, "r": card.Right, "rhp": card.Right, "s": card.Switch, "b": card.Switch}
)

// annotate puts a note on a card, and reports whether it meant anything.
func annotate(c *card.Card, note string) bool {
	role, isRole := roleNotes[note]
	if isRole {
		if c.Pitches() && c.Role != role {
			role = card.Swingman
		}
		c.Role = role
	}
	hand, isHand := handNotes[note]
	if isHand {
		c.Bats, c.Throws = hand, min(hand, card.Right)
	}
	positions := positionGroups[note]
	if at, ok := baseball.ParsePosition(note); ok && at > baseball.Pitcher && at <= baseball.DesignatedHitter {
		positions = []baseball.Position{at}
	}
	for _, at := range positions {
		if c.Hits = true; at.Fields() && !c.Plays(at) {
			c.Positions = append(c.Positions, at)
		}
	}
	return isRole || isHand || len(positions) > 0
}

// standIn makes a card for a name. Its ratings are unknown, and its results are an ordinary player's, for any pitch that
// is played on our cards. With no word of where he plays he may play anywhere, and the first nine make the lineup.
func standIn(name Name, index int, hitter, pitcher *card.Card) card.Copy {
	c := &card.Card{
		ID: "name-" + strconv.Itoa(index+1), Name: name.Name, Surname: surnameOf(name.Name), Bats: card.Right, Throws: card.Right,
		Batting: hitter.Batting, Pitching: pitcher.Pitching,
	}
	for _, note := range name.Notes {
		annotate(c, note)
	}
	share := card.Share{PA: 700 - 10*index}
	if !c.Hits && !c.Pitches() {
		for _, note := range []string{"c", "if", "of"} {
			annotate(c, note)
		}
		if index >= 9 {
			c.Role = card.Swingman
		}
		share.Games[baseball.Catcher+baseball.Position(index%9)] = 150 / (1 + 9*(index/9))
	}
	for _, at := range c.Positions {
		share.Games[at] += (baseball.MaxRoster - index) / len(c.Positions)
	}
	if c.Role.Starts() {
		share.Starts, share.Outs = 30, 900-10*index
	}
	for r := range c.Ratings {
		c.Ratings[r] = card.Unknown
	}
	// Nobody is asked for a real line, so a rule that bars those who never stole lets him run.
	c.Real.Batting.SB = 1
	return card.Copy{Card: c, Share: share}
}

func surnameOf(name string) string {
	words := strings.Fields(strings.ReplaceAll(name, ",", ""))
	if len(words) > 1 && isSuffix(words[len(words)-1]) {
		words = words[:len(words)-1]
	}
	if len(words) == 0 {
		return name
	}
	return words[len(words)-1]
}

// ordinary is the middle hitter and the middle pitcher among a set's regulars, by runs.
func ordinary(set *card.Set) (hitter, pitcher *card.Card) {
	hitter = middle(set, func(c *card.Card) (bool, int, int) {
		return c.Hits, c.Real.Batting.R + c.Real.Batting.RBI, c.Real.Batting.PA
	})
	pitcher = middle(set, func(c *card.Card) (bool, int, int) { return c.Pitches(), c.Real.Pitching.R, c.Real.Pitching.Outs })
	return hitter, pitcher
}

func middle(set *card.Set, line func(*card.Card) (counts bool, runs, work int)) *card.Card {
	type regular struct {
		card *card.Card
		work int
		rate float64
	}
	var regulars []regular
	for _, c := range set.Cards {
		if counts, runs, work := line(c); counts {
			regulars = append(regulars, regular{c, work, float64(runs) / float64(max(work, 1))})
		}
	}
	if len(regulars) == 0 {
		return nil
	}
	slices.SortStableFunc(regulars, func(a, b regular) int { return b.work - a.work })
	regulars = regulars[:(len(regulars)+2)/3]
	slices.SortStableFunc(regulars, func(a, b regular) int { return cmp.Compare(a.rate, b.rate) })
	return regulars[len(regulars)/2].card
}
