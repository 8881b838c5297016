package press

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"groundrules/internal/baseball"
	"groundrules/internal/card"
	"groundrules/internal/formula"
	"groundrules/internal/rules"
)

// step is one fork of a rule file's table or hook, by its keys. It is empty for a plain value.
type step map[string]*rules.Node

func stepOf(n *rules.Node) step {
	s := step{}
	for _, entry := range n.Entries() {
		s[entry.Key] = entry.Value
	}
	return s
}

func (s step) forks() bool {
	return s["roll"] != nil || s["by"] != nil || s["ask"] != nil || s["chance"] != nil
}

// question is what picks a branch of a roll, a by or an ask.
func (s step) question() string {
	switch {
	case s["by"] != nil:
		return inWords(s["by"].Text())
	case s["ask"] != nil:
		return "the " + s["ask"].Text() + " chooses"
	}
	return joined(" + ", s["roll"].Text(), inWords(s["plus"].Text()))
}

type branch struct {
	key  string
	node *rules.Node
}

const otherwise = "otherwise"

func (s step) branches() (branches []branch) {
	underscore := " "
	if s["by"].Text() == "bases" {
		underscore = " & "
	}
	spaced := strings.NewReplacer(", ", ", ", ",", ", ", "_", underscore)
	for _, entry := range s["then"].Entries() {
		branches = append(branches, branch{spaced.Replace(entry.Key), entry.Value})
	}
	if s["else"] != nil {
		branches = append(branches, branch{otherwise, s["else"]})
	}
	return branches
}

var (
	choice = regexp.MustCompile(`^([^?:()]+) \? ([^?:]+) : (.+)$`)
	// innerChoice is one in brackets, or among a function's arguments.
	innerChoice = regexp.MustCompile(`(\(|, )([^?:(),]+) \? ([^?:(),]+) : ([^?:(),]+)`)
	list        = regexp.MustCompile(`\bin \[[^\]]*\]`)
	possessor   = regexp.MustCompile(`(\pL)\.(\pL)`)
	operators   = strings.NewReplacer("&&", "and", "||", "or", "==", "is", "!=", "is not", "!", "not ", "<=", "≤", ">=", "≥", " * ", " × ", "'", "", "_", " ")
)

// inWords makes a formula easier to read aloud.
func inWords(text string) string {
	text = strings.TrimSpace(text)
	if parts := choice.FindStringSubmatch(text); parts != nil {
		return inWords(parts[2]) + " (if " + inWords(parts[1]) + "; else " + inWords(parts[3]) + ")"
	}
	text = innerChoice.ReplaceAllString(text, "$1$3 if $2; else $4")
	if strings.Contains(text, "&&") && !strings.Contains(text, "(") {
		text = strings.ReplaceAll(text, " ||", ", ||") // "and" binds first
	}
	text = list.ReplaceAllStringFunc(text, strings.NewReplacer("in [", "is ", ", ", "/", ",", "/", "]", "").Replace)
	return possessor.ReplaceAllString(operators.Replace(text), "$1’s $2")
}

// narrator puts one table or hook into words.
type narrator struct {
	book *rules.Book
	// reads puts one of its values into words, where they mean more than they say.
	reads func(string) string
}

func narratorOf(book *rules.Book, setting rules.Setting) narrator {
	switch {
	case setting.Type == rules.Result:
		return narrator{book, resultInWords}
	case setting.Name == "injury.chart":
		return narrator{book, injuryInWords}
	}
	return narrator{book: book}
}

func resultInWords(text string) string {
	result, err := card.ParseResult(text)
	if err != nil {
		return text
	}
	return strings.NewReplacer("out_runners", "out, runners", "pitchers", "pitcher’s").Replace(result.String())
}

func injuryInWords(text string) string {
	const season = 999 // as rule files write it
	switch more, err := strconv.Atoi(text); {
	case err != nil:
		return text
	case more <= baseball.StaysIn:
		return "stays in"
	case more == 0:
		return "misses the rest of the game"
	case more >= season:
		return "misses the season"
	}
	return "misses " + text + " more"
}

// settled follows each when that the book has already decided, as by a named formula that is just true or false.
func (r narrator) settled(n *rules.Node) *rules.Node {
	s := stepOf(n)
	if s["when"] == nil {
		return n
	}
	condition, err := r.book.Formula(s["when"], formula.Flag)
	if err != nil {
		return n
	}
	switch holds, decided := condition.Constant(); {
	case decided && holds == 0 && s.forks():
		return nil
	case decided && holds == 0:
		return r.settled(s["else"])
	case decided && !s.forks() && s["then"] != nil:
		return r.settled(s["then"])
	}
	return n
}

// phrase is all of a node in one breath.
func (r narrator) phrase(n *rules.Node) string {
	n = r.settled(n)
	switch s := stepOf(n); {
	case n.IsList():
		var steps []string
		for _, item := range n.Items() {
			steps = append(steps, r.aside(item))
		}
		return joined(", then ", steps...)
	case !n.IsMap():
		return r.value(n.Text())
	case s["when"] != nil && s.forks():
		return "if " + inWords(s["when"].Text()) + ", " + r.fork(n)
	case s["when"] != nil:
		return r.twoWay(n, "if "+inWords(s["when"].Text()))
	}
	return r.fork(n)
}

// aside is a phrase within another, in brackets if it has ways of its own.
func (r narrator) aside(n *rules.Node) string {
	if s := stepOf(r.settled(n)); s.forks() || s["when"] != nil {
		return "[" + r.phrase(n) + "]"
	}
	return r.phrase(n)
}

func (r narrator) twoWay(n *rules.Node, test string) string {
	s := stepOf(n)
	text := r.effects(n) + " " + test
	if s["then"] != nil {
		text = r.aside(s["then"]) + " " + test
	}
	if s["else"] != nil {
		text += "; else " + r.phrase(s["else"])
	}
	return text
}

func (r narrator) fork(n *rules.Node) string {
	s := stepOf(n)
	switch {
	case s["chance"] != nil:
		return r.twoWay(n, "on a d20 ≤ "+inWords(s["chance"].Text()))
	case !s.forks() && s["then"] != nil:
		return r.phrase(s["then"])
	case !s.forks():
		return r.effects(n)
	}
	var ways []string
	for _, b := range s.branches() {
		ways = append(ways, b.key+": "+r.aside(b.node))
	}
	return "by " + s.question() + " – " + strings.Join(ways, "; ")
}

func (r narrator) value(text string) string {
	if r.reads != nil {
		text = r.reads(text)
	}
	if text == "" {
		return "nothing"
	}
	return inWords(text)
}

// effects are what a hook does. Its commentary is given only where it does nothing else.
func (r narrator) effects(n *rules.Node) string {
	var done []string
	for _, entry := range n.Entries() {
		switch value := inWords(entry.Value.Text()); {
		case entry.Key == "result":
			done = append(done, narrator{reads: resultInWords}.value(entry.Value.Text()))
		case entry.Key == "call":
			done = append(done, value)
		case entry.Key == "error":
			done = append(done, "error on "+value)
		case entry.Key != "say" && slices.Contains(rules.EffectNames, entry.Key), slices.Contains([]string{"bases", "add", "until", "to"}, entry.Key):
			done = append(done, entry.Key+" "+value)
		}
	}
	if len(done) == 0 {
		return r.value(strings.NewReplacer("{", "", "}", "").Replace(stepOf(n)["say"].Text()))
	}
	return strings.Join(done, ", ")
}
