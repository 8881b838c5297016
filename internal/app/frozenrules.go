package app

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"

	"groundrules/internal/game"
	"groundrules/internal/rules"
	"groundrules/internal/store"
)

// frozenRules is the body of a snapshot of rules.
type frozenRules struct {
	Version int          `json:"version"`
	Files   []frozenFile `json:"files"`
}

type frozenFile struct {
	Ref  string `json:"ref"`
	Text []byte `json:"text"`
}

const frozenRulesVersion = 1

func (e *edition) freeze() store.Snapshot { return freezeRules(e.sources) }

func freezeRules(sources []rules.Source) store.Snapshot {
	frozen := frozenRules{Version: frozenRulesVersion}
	for _, source := range sources {
		frozen.Files = append(frozen.Files, frozenFile(source))
	}
	body, _ := json.Marshal(frozen) // strings and bytes can't fail
	return store.Freeze(body)
}

// thaw is the rules that a game began under.
func (a *App) thaw(ctx context.Context, hash string) (*game.Rules, error) {
	return a.rules.get(hash, func() (*game.Rules, error) {
		body, err := a.store.Snapshot(ctx, hash)
		if err != nil {
			return nil, err
		}
		return thawRules(body)
	})
}

func thawRules(body []byte) (*game.Rules, error) {
	var frozen frozenRules
	if err := json.Unmarshal(body, &frozen); err != nil {
		return nil, err
	}
	if frozen.Version > frozenRulesVersion {
		return nil, fmt.Errorf("these rules were saved by a newer Groundrules (format %d; this one reads up to %d)", frozen.Version, frozenRulesVersion)
	}
	var sources []rules.Source
	for _, file := range frozen.Files {
		sources = append(sources, rules.Source(file))
	}
	if len(sources) == 0 {
		return nil, errors.New("these rules have no files")
	}
	return compile(sources)
}
