package rules

import (
	"slices"
	"strings"

	"groundrules/internal/formula"
)

const maxArticles = 200 // of one kind

// ArticleKind is a part of an office section that is more than a value, such as a schedule or a draft.
type ArticleKind struct {
	Name, Doc string
	Many      Many
	Keys      []Word
	// Facts, if set, finds those that one article adds to the formulas' names. The article has yet to be checked.
	Facts func(*Node) []ArticleFact
}

// ArticleFact is a fact that a rulebook names for itself. Link is the record that it stands for, if its type doesn't say.
type ArticleFact struct {
	Prefix string
	Name   *Node
	Type   *formula.Type
	Link   *formula.Record
	// Formula, in place of those two, is what it is worked out by.
	Formula *Node
}

// Many is how articles of one kind stand beside each other.
type Many uint8

// Where there is One, or they are Named, a later clause can change some keys and keep the rest, or remove it with "none".
const (
	One Many = iota
	Named
	Listed
)

// Article is a map whose keys have been checked. What its values mean is for the office to read.
type Article struct {
	Name   string  // if its kind is Named
	Clause *Clause // the last to say anything of it
	Node   *Node   // where that clause did
	claims []claim
}

// Get is a key's value, or nil. A nil Article has no keys.
func (a *Article) Get(key string) *Node { return a.find(key).Value }

// By is the clause that gave a key its value, or else the article's.
func (a *Article) By(key string) *Clause {
	if c := a.find(key); c.by != nil {
		return c.by.Clause
	}
	if a == nil {
		return nil
	}
	return a.Clause
}

func (a *Article) find(key string) claim {
	if a != nil {
		if i := slices.IndexFunc(a.claims, func(c claim) bool { return c.Key == key }); i >= 0 {
			return a.claims[i]
		}
	}
	return claim{}
}

// nameArticleFacts lets formulas read the facts that articles add. Those with a formula come last, as it may read the others.
func (b *builder) nameArticleFacts(authors []*author) {
	for _, worked := range []bool{false, true} {
		for _, a := range authors {
			b.speakOf(a)
			for _, fact := range b.articleFacts(a) {
				if worked == (fact.Formula != nil) {
					b.nameArticleFact(fact)
				}
			}
		}
	}
}

func (b *builder) articleFacts(a *author) (facts []ArticleFact) {
	for _, entry := range a.articles {
		switch i := slices.IndexFunc(b.Vocabulary.Articles, func(k ArticleKind) bool { return k.Name == entry.Key && k.Facts != nil }); {
		case i < 0:
		case b.Vocabulary.Articles[i].Many == Named:
			for _, named := range entry.Value.Entries() {
				facts = append(facts, b.Vocabulary.Articles[i].Facts(named.Value)...)
			}
		default:
			for _, item := range entry.Value.Items() {
				facts = append(facts, b.Vocabulary.Articles[i].Facts(item)...)
			}
		}
	}
	return facts
}

func (b *builder) nameArticleFact(fact ArticleFact) {
	if fact.Formula != nil {
		e := b.formula(fact.Formula, nil)
		if e == nil {
			return
		}
		fact.Type, fact.Link = e.Type, b.names.Linked(e)
	}
	name := fact.Prefix + b.name(fact.Name)
	switch known := b.names.Game[name]; {
	case slices.ContainsFunc(b.Vocabulary.Facts, func(f Fact) bool { return f.Name == name }):
		b.fail(fact.Name, "%s is already a fact; choose another name", name)
	case known != nil && known != fact.Type:
		b.fail(fact.Name, "%s is a %s elsewhere in the rulebook; choose another name", name, known.Name)
	default:
		if b.names.Game[name] = fact.Type; fact.Link != nil {
			b.names.Links[name] = fact.Link
		}
	}
}

// enact lays each clause's articles over those before.
func (b *builder) enact(authors []*author) {
	b.Articles = map[string][]*Article{}
	kinds := b.Vocabulary.Articles
	for _, a := range authors {
		b.speakOf(a)
		for _, entry := range a.articles {
			i := slices.IndexFunc(kinds, func(k ArticleKind) bool { return k.Name == entry.Key })
			switch {
			case b.full():
				return
			case i < 0:
				b.fail(entry.KeyNode, "office has no key %q%s", entry.Key, formula.Advice(entry.Key, b.Vocabulary.officeKeys()))
			case a.acts():
				b.enactKind(kinds[i], entry.Value, a)
			}
		}
	}
}

func (v *Vocabulary) officeKeys() []string {
	keys := slices.Clone(officeKeys)
	for _, kind := range v.Articles {
		keys = append(keys, kind.Name)
	}
	return keys
}

func (b *builder) enactKind(kind ArticleKind, n *Node, by *author) {
	switch kind.Many {
	case One:
		b.amend(kind, "", n, by)
	case Named:
		for _, entry := range b.entries(n, kind.Name) {
			b.amend(kind, b.name(entry.KeyNode), entry.Value, by)
		}
	case Listed:
		for _, item := range n.Items() {
			b.amend(kind, "", item, by)
		}
	}
}

func (b *builder) amend(kind ArticleKind, name string, n *Node, by *author) {
	all := b.Articles[kind.Name]
	i := slices.IndexFunc(all, func(a *Article) bool { return kind.Many != Listed && a.Name == name })
	switch {
	case i >= 0 && strings.EqualFold(n.Text(), "none"):
		b.Articles[kind.Name] = slices.Delete(all, i, i+1)
		return
	case len(all) == maxArticles:
		b.stop(n.Errorf("a rulebook may have at most %d under %s", maxArticles, kind.Name))
		return
	case i < 0:
		i, all = len(all), append(all, &Article{Name: name})
	}
	b.Articles[kind.Name] = all
	article, f := all[i], b.form(n, strings.TrimSpace(kind.Name+" "+name), namesOf(kind.Keys))
	article.Clause, article.Node = by.Clause, n
	for _, entry := range n.Entries() {
		next := claim{entry, by}
		if old := slices.IndexFunc(article.claims, func(c claim) bool { return c.Key == entry.Key }); old >= 0 {
			b.clash(article.claims[old], next, "set")
			article.claims[old] = next
		} else if f.has(entry.Key) {
			article.claims = append(article.claims, next)
		}
	}
}

// articleParts lists a Listed article whole, and any other a key at a time.
func (b *Book) articleParts() []part {
	var parts []part
	for _, kind := range b.Vocabulary.Articles {
		for _, a := range b.Articles[kind.Name] {
			if kind.Many == Listed {
				parts = append(parts, part{kind: strings.TrimSuffix(kind.Name, "s"), written: a.Node, clause: a.Clause})
				continue
			}
			for _, c := range a.claims {
				parts = append(parts, part{kind: kind.Name, name: strings.TrimPrefix(a.Name+"."+c.Key, "."), written: c.Value, clause: c.by.Clause})
			}
		}
	}
	return parts
}
