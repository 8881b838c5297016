package systems

import (
	"fmt"
	"regexp"
	"strconv"

	"groundrules/internal/rules"
	"groundrules/rulebooks"
)

const replayFile = `name: %q
about: The real season, with that year's playoffs.
extends: %q
borrow: [real-seasons/REPLAY, real-seasons/PLAYOFFS-%d]
`

var playoffClause = regexp.MustCompile(`id: PLAYOFFS-(\d{4})`)

// ReplayFiles are the rule files for replaying a real year under a rulebook, with their head first.
func ReplayFiles(base *rules.Book, year int) []rules.Source {
	era := 0
	for _, match := range playoffClause.FindAllSubmatch(rulebooks.RealSeasons, -1) {
		if since, _ := strconv.Atoi(string(match[1])); era == 0 || since <= year { // the pattern has only digits
			era = since
		}
	}
	head := fmt.Appendf(nil, replayFile, fmt.Sprintf("%s, %d", base.Name, year), base.Ref, era)
	return append([]rules.Source{{Ref: "replay", Text: head}, {Ref: "real-seasons", Text: rulebooks.RealSeasons}}, base.Sources...)
}
