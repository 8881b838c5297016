package rules

import (
	"slices"
	"strings"

	"groundrules/internal/formula"
)

const maxChain = 16 // of files that extend or borrow from the next

// stack is a rulebook's clauses with all that it inherits and borrows, in the order that they apply.
type stack struct {
	vocabulary *Vocabulary
	clauses    []laid
	height     int     // of the longest chain that ends in this file
	foreign    []*Node // where this file borrows from a book of another dice system
}

// laid is a clause's part in a stack.
type laid struct {
	*draft
	layer    *file // the file that wrote or borrowed it
	replaced bool
}

func (l *laid) borrowed() bool { return l.layer != l.file }

func (s *stack) find(id string) *laid {
	if i := slices.IndexFunc(s.clauses, func(l laid) bool { return l.clause.ID == id }); i >= 0 {
		return &s.clauses[i]
	}
	return nil
}

func (s *stack) ids() []string {
	ids := make([]string, len(s.clauses))
	for i, l := range s.clauses {
		ids[i] = l.clause.ID
	}
	return ids
}

// stack lays a file over its base.
func (ld *loader) stack(f *file) (*stack, error) {
	if s := ld.stacks[f]; s != nil {
		return s, nil
	}
	ld.chain = append(ld.chain, f)
	defer func() { ld.chain = ld.chain[:len(ld.chain)-1] }()
	s, err := ld.base(f)
	if err != nil {
		return nil, err
	}
	var m mistakes
	for _, n := range f.borrow {
		if err := ld.borrow(&m, s, f, n); err != nil {
			return nil, err
		}
	}
	for _, d := range f.clauses {
		s.add(&m, laid{draft: d, layer: f}, d.id)
	}
	if len(s.clauses) > maxClauses {
		return nil, f.root.Errorf("a rulebook may have at most %d clauses, counting those that it inherits", maxClauses)
	}
	for _, l := range s.clauses {
		if l.layer == f && l.clause.ID != ld.without {
			s.replace(&m, l)
		}
	}
	s.checkNeeds(&m, f)
	ld.stacks[f] = s
	return s, m.err()
}

// base starts a file's stack with what it inherits.
func (ld *loader) base(f *file) (*stack, error) {
	if f.extends != nil {
		parent, err := ld.stackOf(f, f.extends, f.extends.Text())
		if err != nil {
			return nil, err
		}
		return &stack{vocabulary: parent.vocabulary, clauses: slices.Clone(parent.clauses), height: parent.height + 1}, nil
	}
	var systems []string
	for _, v := range ld.Vocabularies {
		systems = append(systems, string(v.System))
	}
	var m mistakes
	i := m.choice(f.system, "a dice system", systems)
	if i < 0 {
		return nil, m.err()
	}
	return &stack{vocabulary: ld.Vocabularies[i], height: 1}, nil
}

// stackOf lays a rulebook that a file names at n.
func (ld *loader) stackOf(from *file, n *Node, name string) (*stack, error) {
	f, err := ld.follow(from, n, name)
	if err != nil {
		return nil, err
	}
	if i := slices.Index(ld.chain, f); i >= 0 {
		var circle []string
		for _, link := range ld.chain[i:] {
			circle = append(circle, link.Ref)
		}
		return nil, n.Errorf("rulebooks cannot build on each other in a circle: %s uses %s", strings.Join(circle, " uses "), f.Ref)
	}
	height := 1
	if s := ld.stacks[f]; s != nil {
		height = s.height
	}
	if len(ld.chain)+height > maxChain {
		return nil, n.Errorf("at most %d rulebooks may build one on the next", maxChain)
	}
	return ld.stack(f)
}

// borrow adds the clause named at n. Its error is one that the lender has; the borrower's go to m.
func (ld *loader) borrow(m *mistakes, s *stack, f *file, n *Node) error {
	cut := strings.LastIndex(n.text, "/")
	if cut <= 0 {
		m.fail(n, "write what to borrow as RULEBOOK/CLAUSE, such as ./other.yaml/HOUSE-1")
		return nil
	}
	name, id := n.text[:cut], n.text[cut+1:]
	lender, err := ld.stackOf(f, n, name)
	if err != nil {
		return err
	}
	s.height = max(s.height, lender.height+1)
	if lender.vocabulary != s.vocabulary {
		s.foreign = append(s.foreign, n)
	}
	if wanted := lender.find(id); wanted != nil {
		ld.bring(m, s, laid{draft: wanted.draft, layer: f}, n, map[*draft]bool{})
	} else if !m.full() {
		m.fail(n, "%s has no clause %q%s", name, id, formula.Advice(id, lender.ids()))
	}
	return nil
}

// bring adds a borrowed clause after those that it needs.
func (ld *loader) bring(m *mistakes, s *stack, l laid, at *Node, seen map[*draft]bool) {
	old := s.find(l.clause.ID)
	present := old != nil && old.draft == l.draft
	if seen[l.draft] || (present && !old.replaced) || m.full() {
		return
	}
	seen[l.draft] = true
	for _, need := range l.needs {
		ld.bring(m, s, laid{draft: ld.stacks[l.file].find(need.text).draft, layer: l.layer}, at, seen)
	}
	if present {
		s.clauses = slices.DeleteFunc(s.clauses, func(old laid) bool { return old.draft == l.draft })
	}
	s.add(m, l, at)
}

func (s *stack) add(m *mistakes, l laid, at *Node) {
	if old := s.find(l.clause.ID); old != nil {
		m.fail(at, "the id %s is already used at %s; give one of them another, and use replaces to set a clause aside", l.clause.ID, old.id.place())
		return
	}
	s.clauses = append(s.clauses, l)
}

func (s *stack) replace(m *mistakes, l laid) {
	for _, n := range l.replaces {
		old := s.find(n.text)
		switch {
		case old != nil && old.file != l.layer && old.draft != l.draft:
			old.replaced = true
		case l.borrowed() || m.full():
		case old == nil:
			m.fail(n, "there is no inherited or borrowed clause %q to replace%s", n.text, formula.Advice(n.text, s.ids()))
		default:
			m.fail(n, "%s is a clause of this file; edit or delete it instead", n.text)
		}
	}
}

func (s *stack) checkNeeds(m *mistakes, f *file) {
	for _, d := range f.clauses {
		for _, n := range d.needs {
			switch needed := s.find(n.text); {
			case m.full():
				return
			case needed == nil:
				m.fail(n, "this file has no clause %q%s", n.text, formula.Advice(n.text, s.ids()))
			case needed.layer != f:
				m.fail(n, "%s is inherited, and needs lists only clauses of this file; remove it", n.text)
			}
		}
	}
}
