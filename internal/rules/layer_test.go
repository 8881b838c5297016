package rules

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
)

func TestLayersGiveEachTermItsLastValue(t *testing.T) {
	for name, c := range map[string]struct{ text, want string }{
		"a term changes in place": {"clauses: {id: M, set: {running.safe.arm: 2, running.safe.speed: 5}}", "speed=5/M held=-1/B-1 arm=2/M"},
		"the whole replaces all":  {"clauses: {id: M, set: {running.safe: 7}}", "value=7/M"},
		"a redefinition wins":     {"clauses: {id: M, define: {pace: speed * 2}}", "speed=20/B-1 held=-1/B-1"},
		"replacing keeps names":   {"clauses: {id: M, replaces: B-1, set: {running.safe.x: pace}}", "x=11/M"},
		"a borrowed clause sets":  {"borrow: lender/L-2", "speed=11/B-1 held=-2/L-2"},
		"clauses may agree":       {"borrow: lender/L-2\nclauses: {id: M, set: {running.safe.held: '-2'}}", "speed=11/B-1 held=-2/M"},
		"a loan can be replaced":  {"borrow: lender/L-2\nclauses: {id: M, replaces: L-2, set: {running.safe.held: 0}}", "speed=11/B-1 held=0/M"},
		"borrowing what is here":  {"borrow: [base/B-1, lender/B-1]", "speed=11/B-1 held=-1/B-1"},
	} {
		t.Run(name, func(t *testing.T) {
			expect(t, "terms", terms(must(loadText("extends: base\n"+c.text))(t)), c.want)
		})
	}
}

func TestABorrowedClauseBringsWhatItNeedsAndReplacesWhatItFinds(t *testing.T) {
	b := must(library.Load("full"))(t)
	expect(t, "clauses", clauseIDs(b), "B-1 B-2 L-0 L-1 T-1 T-2")
	loan := b.Clauses[3]
	expect(t, "loan", fmt.Sprintln(loan.Borrowed, loan.From, loan.Number, loan.Replaces), "true lender 4 [B-3]\n")
	expect(t, "the replaced setting is back at its default", b.Settings[0][0].Clause, nil)
	expect(t, "first limit", b.Limits[0].Clause.ID, "T-2")
	expect(t, "first hook", b.Hooks[0].Offer+"/"+b.Hooks[0].Text, "contact/Contact")
	expect(t, "the replaced clause's counter", b.Counters[0].Name, "jams")
}

func TestBorrowingAReplacedClauseBringsItBack(t *testing.T) {
	b := must(loadText("extends: lender\nborrow: base/B-3"))(t)
	expect(t, "clauses", clauseIDs(b), "B-1 B-2 L-0 L-1 L-2 L-3 B-3")
	expect(t, "limits", len(b.Limits), 1)
}

func TestBorrowingAcrossSystemsNeedsOnlyTheNames(t *testing.T) {
	expect(t, "clauses", clauseIDs(must(loadText("extends: twenty\nborrow: lender/L-1"))(t)), "D-1 L-0 L-1")
	_, err := loadText("extends: twenty\nborrow: lender/L-3")
	expectError(t, err, `lender.yaml:6:41: unknown name "steal"`)
	expectError(t, err, "in clause L-3, which my.yaml borrows for a d20 game")
}

func TestLoadWithoutSilencesAClauseButKeepsItsNames(t *testing.T) {
	path := filepath.Join(t.TempDir(), "my.yaml")
	write(t, path, `extends: base
clauses:
  - {id: M-1, replaces: B-3, define: {pace: 1, bonus: 4}, set: {running.safe.held: 0}, hooks: {at: throw, call: out}}
  - {id: M-2, set: {running.safe.bonus: bonus}}`)
	with := must(library.Load(path))(t)
	without := must(library.LoadWithout(with, "M-1"))(t)
	expect(t, "with", terms(with), "speed=1/B-1 held=0/M-1 bonus=4/M-2")
	expect(t, "without", terms(without), "speed=11/B-1 held=-1/B-1 bonus=4/M-2")
	expect(t, "hooks", fmt.Sprint(len(without.Hooks), without.Hooks[0].Clause.ID), "1B-3")
	expect(t, "same hash", with.Hash() == without.Hash(), false)
	_, err := library.LoadWithout(with, "M-3")
	expectError(t, err, `has no clause "M-3"`)
}

func write(t *testing.T, path, text string) {
	t.Helper()
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
		t.Fatal(err)
	}
}

func TestABookLoadsAgainFromItsSourcesAlone(t *testing.T) {
	t.Chdir(t.TempDir())
	write(t, "league/my.yaml", "extends: ../base\nborrow: ./more/other.yaml/X-1")
	write(t, "base", "extends: base\nclauses: {id: P-1, set: {running.safe.held: 3}}")
	write(t, "league/more/other.yaml", "extends: ../../base\nclauses: {id: X-1, set: {running.safe.x: 4}}")
	first := must(library.Load("./league/my.yaml"))(t)
	expect(t, "terms", terms(first), "speed=11/B-1 held=3/P-1 x=4/X-1")

	_, err := library.LoadSources(first.Sources[:1])
	expectError(t, err, `./league/my.yaml:1:10: there is no rulebook or file "./base"`)

	t.Chdir(t.TempDir())
	for _, l := range []Library{library, {Vocabularies: library.Vocabularies}} {
		again := must(l.LoadSources(first.Sources))(t)
		expect(t, "terms", terms(again), terms(first))
		expect(t, "hash", again.Hash(), first.Hash())
	}
}

func TestWhatCannotBeOpenedIsExplained(t *testing.T) {
	_, err := library.Load("lendr")
	expectError(t, err, `there is no rulebook or file "lendr" (shipped: base, full, lender, twenty); did you mean lender?`)
	_, err = library.Load(t.TempDir())
	expectError(t, err, "not a rule file")
}

func TestCirclesAndLongChainsAreRefused(t *testing.T) {
	_, err := library.LoadSources([]Source{
		{"a.yaml", []byte("extends: b.yaml")}, {"b.yaml", []byte("extends: base\nborrow: ./a.yaml/X")},
	})
	expectError(t, err, "b.yaml:2:9: rulebooks cannot build on each other in a circle: a.yaml uses b.yaml uses a.yaml")

	var chain []Source
	for i := range maxChain - 1 {
		chain = append(chain, Source{fmt.Sprint(i), fmt.Appendf(nil, "extends: %d", i+1)})
	}
	chain = append(chain, Source{fmt.Sprint(maxChain - 1), []byte("extends: base")})
	must(library.LoadSources(chain[1:]))(t)
	_, err = library.LoadSources(chain)
	expectError(t, err, "at most 16 rulebooks")

	borrower, lenders := "extends: base\nborrow:\n", []Source{}
	for i := range maxFiles {
		borrower += fmt.Sprintf("- %d/L-%[1]d\n", i)
		lenders = append(lenders, Source{fmt.Sprint(i), fmt.Appendf(nil, "extends: base\nclauses: [{id: L-%d}]", i)})
	}
	_, err = library.LoadSources(append([]Source{{"borrower", []byte(borrower)}}, lenders...))
	expectError(t, err, "at most 64 files")
}

func TestHowAFileWasSavedChangesNothing(t *testing.T) {
	want := must(loadText(fullBook))(t).Hash()
	utf16 := "\xff\xfe" + strings.Join(strings.Split(fullBook, ""), "\x00") + "\x00"
	for _, text := range []string{
		"\ufeff" + fullBook, strings.ReplaceAll(fullBook, "\n", "\r\n"), strings.ReplaceAll(fullBook, "\n", "\r"), utf16,
		strings.ReplaceAll(fullBook, " ", "\u00a0"),
	} {
		expect(t, "hash", must(loadText(text))(t).Hash(), want)
	}
	for _, text := range []string{"# ours\n---\n" + fullBook + "...\n", strings.ReplaceAll(fullBook, "\n", "  \n\n"), strings.ReplaceAll(fullBook, "title: ", "title:\t")} {
		expect(t, "changes", len(Diff(must(loadText(text))(t), must(library.Load("full"))(t)).Changes), 0)
	}
}

func TestLoadsAtOnceShareNothingThatChanges(t *testing.T) {
	var group sync.WaitGroup
	for range 4 {
		group.Go(func() {
			if b, err := library.Load("full"); err != nil || terms(b) != "speed=11/B-1 held=-3/T-1" {
				t.Errorf("got %v, %v", b, err)
			}
		})
	}
	group.Wait()
}

func BenchmarkLoad(b *testing.B) {
	for b.Loop() {
		must(library.Load("full"))(b)
	}
}
