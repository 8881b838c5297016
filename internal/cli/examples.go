package cli

import (
	"fmt"
	"strings"

	"groundrules/internal/prose"
	"groundrules/internal/rules"
	"groundrules/internal/scenario"
)

type rulesTestCmd struct{ rulebookArg }

func (cmd *rulesTestCmd) Run(c *console) error {
	r, err := cmd.loadAndWarn(c)
	if err != nil {
		return err
	}
	var t tally
	for _, clause := range scenario.Own(r.Book) {
		if err := c.print(t.add(clause, scenario.Test(r, clause))); err != nil {
			return err
		}
	}
	if err := c.print("\n" + t.String()); err != nil {
		return err
	}
	if t.failed+t.idle > 0 {
		return fmt.Errorf("%s has %s to mend", cmd.Rulebook, prose.Count(t.failed+t.idle, "example"))
	}
	return nil
}

// tally counts how a rulebook's examples fared.
type tally struct{ clauses, untested, passed, failed, idle int }

const idleAdvice = "proves nothing: it comes out the same without the clause. Make it depend on the clause, move it under another example's `also` or, " +
	"if the clause only repeats its base, mark the clause `restates: true`."

// add counts a clause's verdicts, and returns its lines of the report.
func (t *tally) add(clause *rules.Clause, verdicts []scenario.Verdict) string {
	const indent = "      "
	t.clauses++
	status, examples := "ok", prose.Count(len(verdicts), "example")
	if len(verdicts) == 0 {
		t.untested++
		status, examples = "--", "no example"
	}
	var faults strings.Builder
	for _, v := range verdicts {
		switch {
		case v.Failure != nil:
			t.failed++
			status = "FAIL"
			fmt.Fprintf(&faults, "\n%s%s: %v", indent, v.Example, v.Failure)
		case v.Idle:
			t.idle++
			status = "FAIL"
			faults.WriteString("\n" + hang(indent, v.Example+" "+idleAdvice))
		default:
			t.passed++
		}
	}
	return fmt.Sprintf("%-4s  %s  %s (%s)%s", status, clause.ID, clause.Title, examples, &faults)
}

func (t *tally) String() string {
	summary := fmt.Sprintf("%s: %s passed, %d failed, %d proved nothing.", prose.Count(t.clauses, "clause"), prose.Count(t.passed, "example"), t.failed, t.idle)
	if t.untested > 0 {
		summary += fmt.Sprintf("\nNo example tests %s.", prose.Count(t.untested, "clause"))
	}
	return summary
}
