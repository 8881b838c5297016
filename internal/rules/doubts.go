package rules

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"groundrules/internal/formula"
)

// doubt looks through a faultless book's own file for what is allowed, but probably not meant.
func (b *builder) doubt(s *stack, authors []*author) {
	var own, others []*author
	for _, a := range authors {
		if a.file == b.top {
			own = append(own, a)
		} else {
			others = append(others, a)
		}
	}
	var m mistakes
	for _, n := range s.foreign {
		m.fail(n, "%s was written for other dice, and may do nothing or something else in a %s game; write a clause of your own, with an example", n.text, b.System)
	}
	b.doubtTerms(&m, own, others)
	doubtFormulas(&m, own, others)
	m.sort()
	for _, doubt := range m.found {
		b.Doubts = append(b.Doubts, *doubt)
	}
}

// doubtTerms finds new terms that are a slip away from inherited ones. One named after a fact is no slip.
func (b *builder) doubtTerms(m *mistakes, own, others []*author) {
	inherited := map[string][]string{}
	for _, a := range others {
		for _, entry := range a.set {
			if setting, term, isTerm := b.splitTerm(entry.Key); isTerm {
				inherited[setting] = append(inherited[setting], term)
			}
		}
	}
	for _, a := range own {
		for _, entry := range a.set {
			setting, term, isTerm := b.splitTerm(entry.Key)
			if !isTerm || slices.Contains(inherited[setting], term) || b.names.Game[term] != nil || b.names.Player[term] != nil {
				continue
			}
			if near := formula.Nearest(term, inherited[setting]); near != "" {
				m.fail(entry.KeyNode, "%s adds a new term, and changes no inherited one; did you mean %s.%s?", entry.Key, setting, near)
			}
		}
	}
}

// splitTerm reads a key of set that names one term of a setting.
func (b *builder) splitTerm(key string) (setting, term string, isTerm bool) {
	dot := strings.LastIndex(key, ".")
	if dot < 0 || slices.ContainsFunc(b.Vocabulary.Settings, func(s Setting) bool { return s.Name == key }) {
		return "", "", false
	}
	return key[:dot], key[dot+1:], true
}

// doubtFormulas finds new named formulas that nothing mentions.
func doubtFormulas(m *mistakes, own, others []*author) {
	unused := map[string]*Node{}
	for _, a := range own {
		for _, entry := range a.define {
			unused[entry.Key] = entry.KeyNode
		}
	}
	var inherited []string
	for _, a := range others {
		for _, entry := range a.define {
			inherited = append(inherited, entry.Key)
			delete(unused, entry.Key)
		}
	}
	for _, a := range slices.Concat(own, others) {
		for _, entry := range slices.Concat(a.define, a.set) {
			strikeMentioned(unused, entry.Value)
		}
		strikeMentioned(unused, slices.Concat(a.limits, a.hooks, a.Examples)...)
	}
	for _, a := range own {
		for _, entry := range a.define {
			if unused[entry.Key] != entry.KeyNode || m.full() {
				continue
			}
			fix := "use it in a formula, or remove it"
			if near := formula.Nearest(entry.Key, inherited); near != "" {
				fix = "did you mean " + near + "?"
			}
			m.fail(entry.KeyNode, "%s is a new named formula that nothing uses; %s", entry.Key, fix)
		}
	}
}

// strikeMentioned removes the names that some nodes hold. It goes by words, since an example's formulas are not read
// until it is played.
func strikeMentioned(names map[string]*Node, nodes ...*Node) {
	for _, n := range nodes {
		if len(names) == 0 {
			return
		}
		strikeWords(names, n.Text())
		if n.IsList() {
			strikeMentioned(names, n.items...)
		}
		for _, entry := range n.Entries() {
			if slices.Contains(proseKeys, entry.Key) && !entry.Value.IsMap() {
				strikeWords(names, strings.Join(braced.FindAllString(entry.Value.Text(), -1), ""))
			} else {
				strikeMentioned(names, entry.KeyNode, entry.Value)
			}
		}
	}
}

// Under proseKeys, only what is braced is a formula.
var (
	proseKeys = []string{"name", "text", "reason", "say", "says"}
	braced    = regexp.MustCompile(`\{[^}]*\}`)
)

func strikeWords(names map[string]*Node, text string) {
	for word := range strings.FieldsFuncSeq(text, partsWords) {
		delete(names, word)
	}
}

func partsWords(r rune) bool { return r != '_' && !unicode.IsLetter(r) && !unicode.IsDigit(r) }
