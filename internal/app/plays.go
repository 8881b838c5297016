package app

import (
	"encoding/json"

	"groundrules/internal/office"
)

// packPlays takes an entry's plays out of memory, to be stored beside it. It gives nil for an entry with none.
func packPlays(e *office.Entry) ([]byte, error) {
	report, isReport := e.Act.(*office.Report)
	if !isReport || report.Plays == nil {
		return nil, nil
	}
	plays := report.Plays
	report.Plays = nil
	return json.Marshal(plays)
}
