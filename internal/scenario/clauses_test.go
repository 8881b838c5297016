package scenario_test

import (
	"testing"

	"groundrules/internal/scenario"
	"groundrules/internal/systems"
)

func TestClauseExamplesHoldAndNeedTheirClause(t *testing.T) {
	for _, name := range systems.Library.Names() {
		r, err := systems.Load(name)
		if err != nil {
			t.Error(err)
			continue
		}
		for _, clause := range scenario.Own(r.Book) {
			if clause.InOffice && len(clause.Examples) == 0 {
				continue // the office's own tests hold these to a league
			}
			t.Run(clause.ID, func(t *testing.T) {
				t.Parallel()
				expectToHold(t, scenario.Test(r, clause))
			})
		}
	}
}

func expectToHold(t *testing.T, verdicts []scenario.Verdict) {
	if len(verdicts) == 0 {
		t.Error("the clause has no example")
	}
	for _, v := range verdicts {
		if v.Failure != nil {
			t.Errorf("%s: %v", v.Example, v.Failure)
		}
		if v.Idle {
			t.Errorf("%s comes out the same without the clause", v.Example)
		}
	}
}

func TestOfficeExamplesHold(t *testing.T) {
	for _, name := range systems.Library.Names() {
		r, err := systems.Load(name)
		if err != nil {
			t.Fatal(err)
		}
		for _, clause := range scenario.Own(r.Book) {
			if len(clause.Examples) > 0 {
				continue
			}
			for _, v := range scenario.Test(r, clause) {
				if v.Failure != nil {
					t.Errorf("%s, %s: %v", clause.ID, v.Example, v.Failure)
				}
			}
		}
	}
}
