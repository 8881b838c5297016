package cli

import (
	"cmp"
	"encoding/json"
	"fmt"
	"runtime"
	"runtime/debug"

	"groundrules/internal/app"
)

type versionCmd struct {
	JSON bool `help:"Print it as JSON."`
}

// edition is which Groundrules this is.
type edition struct {
	Version string      `json:"version"`
	Commit  string      `json:"commit,omitempty"`
	Go      string      `json:"go"`
	System  string      `json:"system"`
	Formats app.Formats `json:"formats"`
}

// thisEdition reads what the Go toolchain wrote into the program, which has the Git tag and commit if it was built in a clone.
func thisEdition() edition {
	e := edition{Version: "(devel)", Go: runtime.Version(), System: runtime.GOOS + "/" + runtime.GOARCH, Formats: app.LatestFormats()}
	if build, known := debug.ReadBuildInfo(); known {
		e.Version = cmp.Or(build.Main.Version, e.Version)
		for _, setting := range build.Settings {
			if setting.Key == "vcs.revision" {
				e.Commit = setting.Value
			}
		}
	}
	return e
}

func (cmd *versionCmd) Run(c *console) error {
	e := thisEdition()
	if cmd.JSON {
		return json.NewEncoder(c.out).Encode(e)
	}
	f := e.Formats
	return c.print(grid([][]string{
		{"Groundrules", e.Version},
		{"Commit", cmp.Or(e.Commit, "unknown")},
		{"Built with", e.Go + " for " + e.System},
		{"Formats", fmt.Sprintf("database %d, rule file %d, card set %d,", f.Database, f.RuleFile, f.CardSet)},
		{"", fmt.Sprintf("game %d, league %d, league file %d", f.Game, f.League, f.LeagueFile)},
	}))
}
