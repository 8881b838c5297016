package cli

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

var fencedBlock = regexp.MustCompile("(?ms)^```([^\n]*)\n(.*?)^```$")

// The words after a block's fence say what the reader does with it: "yaml FILE" saves it, "yaml FILE continued" adds it,
// "diff FILE" changes a line, and "console" types a command.
func TestAReaderWhoFollowsTheGuideSeesWhatItQuotes(t *testing.T) {
	guide, err := os.ReadFile(filepath.Join("..", "..", "docs", "house-rule-guide.md"))
	if err != nil {
		t.Fatal(err)
	}
	dir, files, commands := t.TempDir(), map[string]string{}, 0
	for _, block := range fencedBlock.FindAllStringSubmatch(strings.ReplaceAll(string(guide), "\r\n", "\n"), -1) {
		kind, rest, _ := strings.Cut(block[1], " ")
		name, continued := strings.CutSuffix(rest, " continued")
		switch body := block[2]; {
		case kind == "console":
			followCommand(t, dir, body)
			commands++
			continue
		case kind == "diff":
			before, after, _ := strings.Cut(strings.TrimPrefix(body, "-"), "\n+")
			if !strings.Contains(files[name], before+"\n") {
				t.Fatalf("%s has no line %q", name, before)
			}
			files[name] = strings.Replace(files[name], before+"\n", after, 1)
		case kind == "yaml" && continued:
			files[name] += body
		case kind == "yaml" && name != "":
			files[name] = body
		default:
			t.Fatalf("nothing checks the block marked %q", block[1])
		}
		if err := os.WriteFile(filepath.Join(dir, name), []byte(files[name]), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	if commands == 0 {
		t.Error("the guide has no commands")
	}
}

// followCommand runs a block's first line, and wants the rest as its output. A line of dots stands for any lines.
func followCommand(t *testing.T, dir, block string) {
	t.Helper()
	typed, quoted, _ := strings.Cut(block, "\n")
	args, ok := strings.CutPrefix(typed, "$ groundrules ")
	if !ok {
		t.Fatalf("%q is not one of our commands", typed)
	}
	command := exec.CommandContext(t.Context(), "groundrules", strings.Fields(args)...) // TestMain puts it on the path
	command.Dir = dir
	output, err := command.CombinedOutput()
	if refused := strings.HasPrefix(quoted, "groundrules: "); refused != (err != nil) {
		t.Errorf("%s ended with error %v", typed, err)
	}
	pattern := strings.ReplaceAll(regexp.QuoteMeta(quoted), regexp.QuoteMeta("...\n"), `(?:.*\n)*`)
	if !regexp.MustCompile(`\A` + pattern + `\z`).Match(output) {
		t.Errorf("%s printed\n%s\nbut the guide says\n%s", typed, output, quoted)
	}
}
