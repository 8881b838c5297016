package office

import (
	"maps"
	"slices"
	"strings"

	"groundrules/internal/formula"
	"groundrules/internal/rules"
)

const memoryPrefix = "remembered."

// memory is the values that a hook has set aside, by name. Scenes share one, so it is never changed.
type memory map[string]int

// rememberedFacts finds the names under remember, however deep in an article.
func rememberedFacts(n *rules.Node) (facts []rules.ArticleFact) {
	if n.IsList() {
		for _, item := range n.Items() {
			facts = append(facts, rememberedFacts(item)...)
		}
	}
	for _, key := range n.Entries() {
		if key.Key != "remember" {
			facts = append(facts, rememberedFacts(key.Value)...)
			continue
		}
		for _, e := range key.Value.Entries() {
			facts = append(facts, rules.ArticleFact{Prefix: memoryPrefix, Name: e.KeyNode, Formula: e.Value})
		}
	}
	return facts
}

// remembering works out a step's remember, in the order written, before the rest of it.
func (r *reading) remembering(n *rules.Node, rest step) step {
	if n == nil {
		return rest
	}
	entries := r.Entries(n, "remember")
	var values []reckoner
	for _, e := range entries {
		values = append(values, r.compile(r.Any(e.Value)))
	}
	return func(e *errand, s scene) {
		own := memory{}
		maps.Copy(own, s.memory)
		s.memory = own
		for i, value := range values {
			own[entries[i].Key] = value(&s)
		}
		rest(e, s)
	}
}

func (s *scene) rememberedPicks() (picks []Pick) {
	for _, value := range slices.Sorted(maps.Values(s.memory)) {
		if p, known := s.picksKnown[value]; known {
			picks = append(picks, p)
		}
	}
	return picks
}

func bindMemory(e *formula.Expr) reckoner {
	name := strings.TrimPrefix(e.Name, memoryPrefix)
	return func(s *scene) int { return s.memory[name] }
}

var _ = leagueFact("remembered", formula.Number, "After a `wait`: what its own `remember` came to when it began.", func(s *scene) int { return s.remembered })
