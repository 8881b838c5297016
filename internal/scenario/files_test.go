package scenario_test

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"groundrules/internal/game"
	"groundrules/internal/rules"
	"groundrules/internal/scenario"
	"groundrules/internal/systems"
)

func load(t *testing.T, ref string) *game.Rules {
	t.Helper()
	r, err := systems.Load(ref)
	if err != nil {
		t.Fatal(err)
	}
	return r
}

// loadText goes through a file, since a clause is taken out by reading its book again.
func loadText(t *testing.T, text string) *game.Rules {
	t.Helper()
	path := filepath.Join(t.TempDir(), "house.yaml")
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return load(t, path)
}

// proveOwnClauses returns the names of the examples that it ran.
func proveOwnClauses(t *testing.T, r *game.Rules) (names []string) {
	t.Helper()
	for _, clause := range scenario.Own(r.Book) {
		for _, v := range scenario.Test(r, clause) {
			if v.Failure != nil || v.Idle {
				t.Errorf("%s: %+v", clause.ID, v)
			}
			names = append(names, v.Example)
		}
	}
	return names
}

func TestEveryIconHasItsPowerOnceSwitchedOn(t *testing.T) {
	proven := proveOwnClauses(t, load(t, "testdata/icons.yaml"))
	for _, icon := range []string{"K", "G", "HR", "S", "V", "SB", "20", "CY", "RP"} {
		if !slices.Contains(proven, icon) {
			t.Errorf("there is no example of %s", icon)
		}
	}
}

func TestASecondReadingIsOneLineAway(t *testing.T) {
	if proved := proveOwnClauses(t, load(t, "testdata/other-readings.yaml")); len(proved) == 0 {
		t.Error("the file has no examples")
	}
}

func TestALeagueCanBorrowAClauseAndAddATermALimitAndAHook(t *testing.T) {
	r := load(t, "testdata/sunday.yaml")
	if proven := proveOwnClauses(t, r); len(proven) != 3 {
		t.Errorf("ran %v, want an example for each of three clauses", proven)
	}
	if !slices.ContainsFunc(r.Book.Clauses, func(c *rules.Clause) bool { return c.ID == "SHK-12" && c.Borrowed }) {
		t.Error("the borrowed clause is not in force")
	}
}

var yamlBlock = regexp.MustCompile("(?s)```yaml\n(.*?)```")

// A block in the manual is a whole file, or else clauses to lay over the default rulebook.
func TestTheManualsRuleFilesLoadAndTheirExamplesHold(t *testing.T) {
	for _, page := range []string{"rule-files.md", "examples.md"} {
		text, err := os.ReadFile(filepath.Join("../../docs", page))
		if err != nil {
			t.Fatal(err)
		}
		blocks := yamlBlock.FindAllStringSubmatch(strings.ReplaceAll(string(text), "\r\n", "\n"), -1)
		if len(blocks) == 0 {
			t.Errorf("%s shows no rule file", page)
		}
		for i, block := range blocks {
			t.Run(fmt.Sprint(page, " block ", i+1), func(t *testing.T) {
				file := block[1]
				if strings.HasPrefix(file, "- id:") {
					file = "extends: " + systems.Default + "\nclauses:\n" + file
				}
				if len(proveOwnClauses(t, loadText(t, file))) == 0 {
					t.Error("the block has no example")
				}
			})
		}
	}
}
