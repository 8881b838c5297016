package app

import (
	"groundrules/internal/office"
	"groundrules/internal/table"
)

// playsOf is where an entry holds its plays until they are stored, or nil if it is of a kind that has none.
func playsOf(e *office.Entry) **office.Plays {
	switch act := e.Act.(type) {
	case *office.Report:
		return &act.Plays
	case *office.Correct:
		return &act.Plays
	}
	return nil
}

// packPlays takes an entry's plays out of memory, to be stored beside it. It gives nil for an entry with none.
func packPlays(e *office.Entry) []byte {
	held := playsOf(e)
	if held == nil || *held == nil {
		return nil
	}
	plays := *held
	*held = nil
	return table.PackPlays(respell[string](plays.Rosters), plays.Events)
}

// Plays reads the plays behind a game's result, whether the computer played it or people did at the table. It gives
// ErrNotFound for a game that was typed in, forfeited or not played. A corrected box score keeps its plays.
func (o *Office) Plays(f *office.Fixture) (*office.Plays, error) {
	result := f.AsPlayed()
	if result == nil || result.Entry == nil {
		return nil, ErrNotFound
	}
	if held := playsOf(result.Entry); held != nil && *held != nil {
		return *held, nil
	}
	packed, err := o.app.store.Plays(o.ctx, o.ID, result.Entry.No)
	if err != nil {
		return nil, err
	}
	rosters, events, err := table.UnpackPlays(packed)
	if err != nil {
		return nil, err
	}
	return &office.Plays{Rosters: respell[office.PlayerID](rosters), Events: events}, nil
}

func respell[To, From ~string](rosters [2][]From) (same [2][]To) {
	for side, roster := range rosters {
		for _, id := range roster {
			same[side] = append(same[side], To(id))
		}
	}
	return same
}
