package game_test

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"testing"

	"groundrules/internal/rules"
	"groundrules/internal/scenario"
	"groundrules/internal/systems"
)

var (
	extendsLine = regexp.MustCompile(`(?m)^extends: .*$`)
	clauseStart = regexp.MustCompile(`- id: (.*)\n +title: (.*)`)
)

// Each clause in testdata is a test, played alone over its file's base.
func TestExamples(t *testing.T) {
	for _, path := range must(filepath.Glob("testdata/*.yaml")) {
		file := rules.Source{Ref: filepath.ToSlash(path), Text: must(os.ReadFile(path))}
		for _, clause := range clauseStart.FindAllSubmatch(file.Text, -1) {
			t.Run(string(clause[2]), func(t *testing.T) {
				t.Parallel()
				alone := fmt.Appendf(nil, "version: 1\nname: Alone\n%s\nborrow: [%s/%s]", extendsLine.Find(file.Text), file.Ref, clause[1])
				book, err := systems.Library.LoadSources([]rules.Source{{Ref: "alone.yaml", Text: alone}, file})
				if err != nil {
					t.Fatal(err)
				}
				for _, example := range book.Clauses[len(book.Clauses)-1].Examples {
					if err := scenario.Run(must(systems.Compile(book)), example); err != nil {
						t.Error(err)
					}
				}
			})
		}
	}
}
