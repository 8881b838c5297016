package scenario

import (
	"groundrules/internal/game"
	"groundrules/internal/office"
	"groundrules/internal/rules"
	"groundrules/internal/systems"
)

// Verdict is how one example of a clause fared.
type Verdict struct {
	Example string
	// At is the example in its file.
	At *rules.Node
	// Failure is why it did not come out as it says.
	Failure error
	// Idle is set when it comes out the same with its clause taken out, and so proves nothing.
	Idle bool
}

// Own lists the clauses that a rulebook wrote itself. The others' examples belong to their own books, where nothing has
// been laid over them.
func Own(book *rules.Book) []*rules.Clause {
	var own []*rules.Clause
	for _, c := range book.Clauses {
		if c.From == book.Ref {
			own = append(own, c)
		}
	}
	return own
}

// Test runs a clause's examples, and runs them again without the clause. They should then come out differently, unless
// it only restates its base.
func Test(r *game.Rules, clause *rules.Clause) []Verdict {
	var without *game.Rules
	if len(clause.Examples) > 0 {
		// A book that can't even be played without the clause certainly needs it, and leaves this nil.
		if book, err := systems.Library.LoadWithout(r.Book, clause.ID); err == nil {
			without, _ = systems.Compile(book)
		}
	}
	verdicts := make([]Verdict, len(clause.Examples))
	for i, node := range clause.Examples {
		v := Verdict{Example: nameOf(node, i), At: node, Failure: Run(r, node)}
		if v.Failure == nil && without != nil {
			same := Run(without, node) == nil
			v.Idle = same && !clause.Restates
			if clause.Restates && !same {
				v.Failure = node.Errorf("this comes out differently without %s, so the clause changes its base; remove restates: true", clause.ID)
			}
		}
		verdicts[i] = v
	}
	for i, node := range clause.OfficeExamples {
		verdicts = append(verdicts, Verdict{Example: nameOf(node, len(clause.Examples)+i), At: node, Failure: office.TryExample(r, clause, node)})
	}
	return verdicts
}
