package card

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"
)

// pattern compiles a notation, to be matched against compact text. In it, N is a number and Z a signed one,
// and either may be "?".
func pattern(expr string) *regexp.Regexp {
	return regexp.MustCompile(strings.NewReplacer("N", `(\d{1,3}|\?)`, "Z", `([+-]?\d{1,3}|\?)`).Replace(expr))
}

// number reads digits that a pattern has matched. A part that was left out is 0.
func number(text string) int16 {
	if text == "?" {
		return Unknown
	}
	n, _ := strconv.ParseInt(text, 10, 16)
	return int16(n)
}

func plain(n int16) string {
	if n == Unknown {
		return "?"
	}
	return strconv.Itoa(int(n))
}

func signed(n int16) string {
	if n >= 0 {
		return "+" + plain(n)
	}
	return plain(n)
}

// cutWord splits off the first word.
func cutWord(text string) (word, rest string) {
	text = strings.TrimSpace(text)
	if i := strings.IndexFunc(text, unicode.IsSpace); i >= 0 {
		return text[:i], strings.TrimSpace(text[i:])
	}
	return text, ""
}

// grades run from the best, which is -1.
var grades = []string{"AAA", "AA", "A", "B", "C", "D", "E"}

// ParseGrade reads a letter grade, AAA to E, as a rating holds it.
func ParseGrade(text string) (int16, error) {
	word := strings.ToUpper(strings.TrimSpace(text))
	if word == "?" {
		return Unknown, nil
	}
	if i := slices.Index(grades, word); i >= 0 {
		return int16(i - 1), nil
	}
	return 0, fmt.Errorf("%s is not a grade: write a letter from A to E", quote(text))
}

// FormatGrade prints a letter grade.
func FormatGrade(grade int16) string {
	if grade < -1 || int(grade)+1 >= len(grades) {
		return "?"
	}
	return grades[grade+1]
}

var stealPattern = pattern(`^(?:\(?(a{1,3}|[b-e]|\?)\)?)??(\*)?([\d,-]*|\?)/([\d,-]*|\?)\((?:N-N|-+)\)$`)

// ParseSteal reads steal numbers such as "*2-6/11 (19-14)", with or without a grade such as "(B)" before them.
func ParseSteal(text string, into *Ratings) error {
	m := stealPattern.FindStringSubmatch(compact(text))
	if m == nil {
		return fmt.Errorf("%s is not a steal rating: write it like *2-6/11 (19-14), or -/- (---) for none", quote(text))
	}
	lead, leadErr := parseThrows(m[3])
	out, outErr := parseThrows(m[4])
	if err := cmp.Or(leadErr, outErr, checkThrows(lead, out)); err != nil {
		return fmt.Errorf("steal rating %s: %w", quote(text), err)
	}
	if m[1] != "" {
		into[StealGrade], _ = ParseGrade(m[1])
	}
	into[StealStar] = int16(len(m[2]))
	into[LeadNumbers], into[OutNumbers] = lead, out
	into[StealFirst], into[StealSecond] = number(m[5]), number(m[6])
	return nil
}

// parseThrows reads a list of 2d6 totals, such as "2-5,11,12", into bits.
func parseThrows(text string) (int16, error) {
	if text == "?" {
		return Unknown, nil
	}
	var bits int16
	for part := range strings.SplitSeq(text, ",") {
		run, err := ParseSwings(part)
		if err != nil || run.From == 1 || run.To > 12 {
			return 0, fmt.Errorf("%s is not a throw of two dice, or a run of them, within 2-12", quote(part))
		}
		for n := max(run.From, 2); n <= run.To; n++ {
			bits |= 1 << n
		}
	}
	return bits, nil
}

func checkThrows(lead, out int16) error {
	if lead != Unknown && lead&out != 0 {
		return fmt.Errorf("%s can't be both a good lead and an out", formatThrows(lead&out))
	}
	return nil
}

func formatThrows(bits int16) string {
	if bits == Unknown {
		return "?"
	}
	var throws []int
	for n := 2; n <= 12; n++ {
		if bits>>n&1 != 0 {
			throws = append(throws, n)
		}
	}
	return cmp.Or(runs(throws, 3), "-")
}

// FormatSteal prints the steal numbers, without the grade.
func FormatSteal(r *Ratings) string {
	safe := plain(r[StealFirst]) + "-" + plain(r[StealSecond])
	if safe == "0-0" {
		safe = "---"
	}
	return fmt.Sprintf("%s%s/%s (%s)", star(r[StealStar]), formatThrows(r[LeadNumbers]), formatThrows(r[OutNumbers]), safe)
}

func star(rating int16) string {
	if rating == 1 {
		return "*"
	}
	return ""
}

var endurancePattern = pattern(
	`^(?:s(?:tarter)?\(?N(\*)?\)?(\*)?)?[,/]?(?:r(?:elief)?\(?N\)?)?(?:[,/]?(?:c(?:loser)?|/)\(?(\d|n|\?)\)?)?$`)

// ParseEndurance reads a pitcher's points of weakness and closer rating, such as "S(6*) R(2) C(3)" or "relief(2)/3".
// A pitcher with no closer rating gets N.
func ParseEndurance(text string, into *Ratings) error {
	m := endurancePattern.FindStringSubmatch(compact(text))
	if m == nil || m[1]+m[4] == "" {
		return fmt.Errorf("%s is not an endurance: write it like S(6), S(7*), R(2) C(3) or S(5) R(3) C(N)", quote(text))
	}
	into[StarterPOW], into[ReliefPOW] = number(m[1]), number(m[4])
	into[ShortRest] = int16(min(len(m[2]+m[3]), 1))
	into[CloserRating] = NoCloser
	if m[5] != "" && m[5] != "n" {
		into[CloserRating] = number(m[5])
	}
	return nil
}

// FormatEndurance prints a pitcher's points of weakness and closer rating.
func FormatEndurance(r *Ratings) string {
	var parts []string
	if r[StarterPOW] != 0 {
		parts = append(parts, "S("+plain(r[StarterPOW])+star(r[ShortRest])+")")
	}
	if r[ReliefPOW] != 0 || r[StarterPOW] == 0 {
		parts = append(parts, "R("+plain(r[ReliefPOW])+")")
	}
	if r[CloserRating] != NoCloser {
		parts = append(parts, "C("+plain(r[CloserRating])+")")
	} else if r[ReliefPOW] != 0 {
		parts = append(parts, "C(N)")
	}
	return strings.Join(parts, " ")
}

// powers are indexed by a WeakVs rating.
const powers = "NW"

func parsePower(letter string) int16 {
	if letter == "?" {
		return Unknown
	}
	return int16(strings.Index(powers, strings.ToUpper(letter)))
}

func formatPower(weak int16) string {
	if weak != 0 && weak != 1 {
		return "?"
	}
	return powers[weak : weak+1]
}

var pitcherBattingPattern = pattern(`^#?N([nw?])([lrs])-?([a-e?])$`)

// ParsePitcherBatting reads how a pitcher bats, such as "1WR-C": his shared card, power, side and bunting.
// He gets a pitcher's usual running, stealing and hit-and-run unless he has his own.
func ParsePitcherBatting(text string, into *Card) error {
	m := pitcherBattingPattern.FindStringSubmatch(compact(text))
	if m == nil {
		return fmt.Errorf("%s is not a pitcher's batting: write card, power, side and bunting like 1WR-C", quote(text))
	}
	r := &into.Ratings
	r.batLikeAPitcher(ThreeD6)
	r[HittingCard] = number(m[1])
	r[WeakVsLeft], r[WeakVsRight] = parsePower(m[2]), parsePower(m[2])
	r[Bunting], _ = ParseGrade(m[4])
	into.Bats, _ = ParseHand(m[3])
	return nil
}

// FormatPitcherBatting prints how a pitcher bats.
func FormatPitcherBatting(c *Card) string {
	r := &c.Ratings
	return plain(r[HittingCard]) + formatPower(r[WeakVsRight]) + HandNames[c.Bats] + "-" + FormatGrade(r[Bunting])
}

// ParseHand reads L, R or S, or the word that it stands for. B, for both, is S.
func ParseHand(text string) (Hand, error) {
	switch compact(text) {
	case "l", "left":
		return Left, nil
	case "r", "right":
		return Right, nil
	case "s", "switch", "b", "both":
		return Switch, nil
	}
	return 0, fmt.Errorf("%s is not a hand: write L, R or S", quote(text))
}

var speedPattern = pattern(`^(?:speed)?([a-c])?(?:\(N\)|N)?$`)

// ParseSpeed reads a d20 speed: "B (15)", a number alone, or a letter alone, for which A is 20, B 15 and C 10.
func ParseSpeed(text string, into *Ratings) error {
	m := speedPattern.FindStringSubmatch(compact(text))
	if m == nil || m[1]+m[2]+m[3] == "" {
		return fmt.Errorf("%s is not a speed: write A, B or C, a number, or both like B (15)", quote(text))
	}
	into[SpeedGrade], _ = ParseGrade(m[1])
	into[Speed] = 25 - 5*into[SpeedGrade]
	if digits := m[2] + m[3]; digits != "" {
		into[Speed] = number(digits)
	}
	return nil
}

// FormatSpeed prints a d20 speed, with its letter if it has one.
func FormatSpeed(r *Ratings) string {
	if r[SpeedGrade] <= 0 {
		return plain(r[Speed])
	}
	return FormatGrade(r[SpeedGrade]) + " (" + plain(r[Speed]) + ")"
}

// ParseIcons reads d20 icons, such as "S HR V" or "[ - ]".
func ParseIcons(text string, into *Ratings) error {
	var icons int16
	apart := func(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune("[],-", r) }
	for _, word := range strings.FieldsFunc(strings.ToUpper(dashes.Replace(text)), apart) {
		i := slices.Index(IconNames, word)
		if i < 0 {
			return fmt.Errorf("%s is not an icon: they are %s", quote(word), strings.Join(IconNames, " "))
		}
		icons |= 1 << i
	}
	into[Icons] = icons
	return nil
}

// FormatIcons prints d20 icons.
func FormatIcons(r *Ratings) string {
	var names []string
	for i, name := range IconNames {
		if r[Icons]>>i&1 != 0 {
			names = append(names, name)
		}
	}
	return strings.Join(names, " ")
}
