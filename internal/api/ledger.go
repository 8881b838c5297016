package api

import (
	"context"
	"encoding/json"

	"groundrules/internal/app"
	"groundrules/internal/intake"
	"groundrules/internal/office"
)

// ActKind is one kind of act that can be entered.
type ActKind struct {
	Kind string         `json:"kind"`
	Doc  string         `json:"doc"`
	Act  map[string]any `json:"act" doc:"Every key that it takes, with an empty value. The office fills in what is its to decide."`
}

// ActKinds lists what can be entered.
func ActKinds() []ActKind {
	var kinds []ActKind
	for _, k := range office.Kinds() {
		if !k.Clerical {
			kinds = append(kinds, ActKind{k.Name, k.Doc, k.Blank()})
		}
	}
	return kinds
}

func (server) kinds(context.Context, *struct{}) ([]ActKind, error) { return ActKinds(), nil }

// NewEntry is an act to enter.
type NewEntry struct {
	Kind     string          `json:"kind"`
	Act      json.RawMessage `json:"act,omitempty" doc:"Its keys are listed at /league-acts."`
	Why      string          `json:"why,omitempty" doc:"Everyone sees it."`
	Overrule bool            `json:"overrule,omitempty" doc:"Set aside any rule that forbids it. For the commissioner, who must say why."`
	DryRun   bool            `json:"dry_run,omitempty" doc:"Only say what would happen."`
}

// Entries are lines of a ledger.
type Entries struct {
	Entries []json.RawMessage `json:"entries" doc:"Each has no, at, by, kind, act and minute, and may have why, warnings, overruled and cause."`
	Next    int               `json:"next,omitempty" doc:"Send it as after, to read on."`
}

func (s server) enter(ctx context.Context, in *struct {
	AtLeague
	Body NewEntry
}) (Entries, error) {
	n := in.Body
	if n.Act == nil {
		n.Act = json.RawMessage("{}")
	}
	read := func(*app.Office) (office.Act, error) { return office.ReadAct(n.Kind, n.Act) }
	return s.obey(ctx, in.League, app.Order{Act: read, Why: n.Why, Overrule: n.Overrule, DryRun: n.DryRun})
}

func (s server) obey(ctx context.Context, league string, order app.Order) (Entries, error) {
	order.By = s.person(ctx, league)
	entries, err := s.app.Obey(ctx, league, order)
	return Entries{Entries: entries}, err
}

type spreadsheet struct {
	AtLeague
	Why      string `query:"why"`
	Overrule bool   `query:"overrule"`
	DryRun   bool   `query:"dry_run"`
	RawBody  []byte
}

func (s server) importRosters(ctx context.Context, in *spreadsheet) (Entries, error) {
	return s.importSheet(ctx, in, func(o *app.Office) (office.Act, error) { return intake.ReadRosters(o.League, in.RawBody) })
}

func (s server) importSchedule(ctx context.Context, in *spreadsheet) (Entries, error) {
	return s.importSheet(ctx, in, func(o *app.Office) (office.Act, error) { return o.League.ReadSchedule(in.RawBody) })
}

func (s server) importSheet(ctx context.Context, in *spreadsheet, read func(*app.Office) (office.Act, error)) (Entries, error) {
	p := s.person(ctx, in.League)
	return s.obey(ctx, in.League, app.Order{Why: in.Why, Overrule: in.Overrule, DryRun: in.DryRun, Act: func(o *app.Office) (office.Act, error) {
		if !o.League.Presides(p) {
			return nil, office.ErrNotYours
		}
		return read(o)
	}})
}

func (s server) ledger(ctx context.Context, in *struct {
	AtLeague
	After int `query:"after" minimum:"0" doc:"The number of the last entry that you have."`
	Limit int `query:"limit" minimum:"1" maximum:"1000" default:"200"`
}) (page Entries, err error) {
	p := s.person(ctx, in.League)
	err = s.app.InLeague(ctx, in.League, func(o *app.Office) (err error) {
		rest := o.League.Ledger[min(in.After, len(o.League.Ledger)):]
		if len(rest) > in.Limit {
			rest, page.Next = rest[:in.Limit], in.After+in.Limit
		}
		page.Entries, err = o.Encode(p, rest)
		return err
	})
	return page, err
}
