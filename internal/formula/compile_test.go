package formula

import (
	"fmt"
	"testing"

	"pgregory.net/rapid"
)

func TestHoistingAQuestionChangesNoValue(t *testing.T) {
	names := sampleNames(t)
	rapid.Check(t, func(t *rapid.T) {
		source := "0"
		for range rapid.IntRange(2, 5).Draw(t, "choices") {
			question := rapid.SampledFrom([]string{"outs > 0", "lead == 1", "outs < lead"}).Draw(t, "question")
			shape := rapid.SampledFrom([]string{"%s + (%s ? %s : %s)", "max(%s, %s ? %s : %s)", "(%[2]s ? %[1]s : %[3]s) - 2 * %[4]s"}).Draw(t, "shape")
			source = fmt.Sprintf(shape, source, question, arithmeticOf(t, 1), arithmeticOf(t, 1))
		}
		e, err := names.Check(source, Number)
		if err != nil {
			t.Fatal(err)
		}
		game := facts{"outs": rapid.IntRange(-2, 2).Draw(t, "outs"), "lead": rapid.IntRange(-2, 2).Draw(t, "lead")}
		if got, want := Compile(Hoist(e), leaf)(game), Compile(e, leaf)(game); got != want {
			t.Fatalf("%s gives %d, but %d once hoisted", source, want, got)
		}
	})
}

func TestAFactIsReadNoMoreOftenThanItMustBe(t *testing.T) {
	for source, want := range map[string]int{
		"(outs == 2 ? 1 : lead) + (outs == 2 ? 0 : 3 * lead) - lead": 2,
		"lead > 0 ? (outs == 2 ? 1 : 2) + (outs == 2 ? 3 : 4) : 0":   1,
	} {
		e, err := sampleNames(t).Check(source, Number)
		if err != nil {
			t.Fatal(err)
		}
		reads := 0
		Compile(Hoist(e), func(*Expr) func(int) int { return func(value int) int { reads++; return value } })(0)
		if reads != want {
			t.Errorf("%s reads %d facts, want %d", source, reads, want)
		}
	}
}
