package rules

import (
	"regexp"
	"slices"
	"strings"

	"groundrules/internal/formula"
)

// wholeTerm names the one term of a setting that is set as a whole.
const wholeTerm = "value"

const maxTerms = 100 // of one setting

var termName = regexp.MustCompile(`^\w+$`)

func (s Shape) hasTerms() bool { return s != Single && s != Table }

// termClaim is what a clause says that one term of a setting is.
type termClaim struct {
	claim
	term string
}

// settle gives each setting its terms. Only the last word on each is checked.
func (b *builder) settle(authors []*author) {
	settings := b.Vocabulary.Settings
	names := make([]string, len(settings))
	for i, setting := range settings {
		names[i] = setting.Name
	}
	claims := make([][]termClaim, len(settings))
	for _, a := range authors {
		b.speakOf(a)
		for _, entry := range a.set {
			if !a.acts() || b.full() {
				break
			}
			if i, term, found := b.findSetting(names, entry); found {
				claims[i] = b.overlay(claims[i], termClaim{claim{entry, a}, term}, entry.Key == names[i])
			}
		}
	}
	misnamed := len(b.found) > 0
	b.Settings = make([][]Term, len(settings))
	for i, setting := range settings {
		for _, c := range claims[i] {
			b.speakOf(c.by)
			b.Settings[i] = append(b.Settings[i], Term{c.term, b.table(c.Value, setting), c.by.Clause, c.Value})
		}
		if len(claims[i]) == 0 && !setting.Shape.hasTerms() && !misnamed {
			b.speakOf(nil)
			b.Settings[i] = []Term{b.byDefault(setting)}
		}
	}
}

// findSetting reads a key of set as a setting, or as a setting and one of its terms.
func (b *builder) findSetting(names []string, entry Entry) (index int, term string, found bool) {
	if i := slices.Index(names, entry.Key); i >= 0 {
		return i, wholeTerm, true
	}
	dot := strings.LastIndex(entry.Key, ".")
	owner, term := entry.Key[:max(dot, 0)], entry.Key[dot+1:]
	i := slices.Index(names, owner)
	switch {
	case i < 0:
		b.fail(entry.KeyNode, "there is no setting %q%s", entry.Key, b.settingAdvice(names, entry.Key, owner, term))
	case !b.Vocabulary.Settings[i].Shape.hasTerms():
		b.fail(entry.KeyNode, "%s is one value, with no terms; set %[1]s itself", owner)
	case !termName.MatchString(term):
		b.fail(entry.KeyNode, "%q will not do as a term's name; use letters, digits and _", term)
	default:
		return i, term, true
	}
	return 0, "", false
}

func (b *builder) settingAdvice(names []string, key, owner, term string) string {
	if b.across != nil && slices.ContainsFunc(b.across.Settings, func(s Setting) bool { return s.Name == key || s.Name == owner }) {
		return b.crossing()
	}
	if i := slices.IndexFunc(names, func(name string) bool { return strings.HasPrefix(name, key+".") }); i >= 0 {
		return "; write each setting's name in full, as in " + names[i]
	}
	if i := slices.Index(names, formula.Nearest(owner, names)); i >= 0 && b.Vocabulary.Settings[i].Shape.hasTerms() {
		// The whole key may be nearer still to a setting beside that one.
		if whole := formula.Nearest(key, names); whole == "" || whole == names[i] {
			return "; did you mean " + names[i] + "." + term + "?"
		}
	}
	return formula.Advice(key, names)
}

// overlay lays a claim, to one term or to the whole setting, over the earlier ones.
func (b *builder) overlay(claims []termClaim, next termClaim, whole bool) []termClaim {
	if whole {
		for _, old := range claims {
			b.clash(old.claim, next.claim, "set")
		}
		return []termClaim{next}
	}
	i := slices.IndexFunc(claims, func(old termClaim) bool { return old.term == next.term })
	switch {
	case i >= 0:
		b.clash(claims[i].claim, next.claim, "set")
		claims[i] = next
	case len(claims) == maxTerms:
		b.fail(next.KeyNode, "a setting may have at most %d terms", maxTerms)
	default:
		claims = append(claims, next)
	}
	return claims
}

func (b *builder) byDefault(setting Setting) Term {
	if setting.Default == "" {
		b.fail(b.top.root, "no clause sets %s, and it has no default", setting.Name)
		return Term{}
	}
	name := "the default of " + setting.Name
	n := &Node{kind: scalarNode, text: setting.Default, page: &page{name: name}, line: 1, column: 1}
	if strings.ContainsAny(setting.Default[:1], `{"`) || strings.Contains(setting.Default, "\n") {
		var err error
		if n, err = readYAML(name, setting.Default); err != nil {
			b.add(err)
			return Term{}
		}
	}
	return Term{Name: wholeTerm, Value: b.table(n, setting), written: n}
}
