package cli

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"

	"groundrules/internal/api"
	"groundrules/internal/app"
	"groundrules/internal/card"
	"groundrules/internal/office"
	"groundrules/internal/systems"
)

type leagueActsCmd struct {
	Kind string `arg:"" optional:"" help:"Print this kind's keys, as JSON to fill in."`
}

func (cmd *leagueActsCmd) Run(c *console) error {
	if cmd.Kind != "" {
		kind, err := office.KindNamed(cmd.Kind)
		if err != nil {
			return err
		}
		c.remark("%s", hang("", kind.Doc))
		return writeJSON(c.out, kind.Blank())
	}
	var entries [][2]string
	for _, k := range api.ActKinds() {
		entries = append(entries, [2]string{k.Kind, k.Doc})
	}
	return c.print(glossary(entries))
}

// ordering is the flags of a command that enters an act.
type ordering struct {
	Why      string `placeholder:"TEXT" help:"A reason, which everyone sees."`
	Overrule bool   `help:"Set aside any rule that forbids it. Needs --why."`
	DryRun   bool   `help:"Only say what would happen."`
	JSON     bool   `help:"Print the entries as JSON."`
}

func (o *ordering) enter(c *console, at *atLeague, act func(*app.Office) (office.Act, error)) error {
	return at.in(func(ctx context.Context, a *app.App) error {
		entries, err := a.Obey(ctx, at.League, app.Order{By: office.Host, Act: act, Why: o.Why, Overrule: o.Overrule, DryRun: o.DryRun})
		if err != nil {
			return offerOverrule(err)
		}
		if o.DryRun {
			c.remark("Nothing was entered. This is what would happen:")
		}
		if o.JSON {
			return writeJSON(c.out, entries)
		}
		return printMinutes(c, entries)
	})
}

func offerOverrule(err error) error {
	if _, byRule := errors.AsType[*office.Refusal](err); byRule {
		return fmt.Errorf("%w; to do it anyway, give --overrule and --why", err)
	}
	return err
}

func minute(e *office.Entry) string { return hang(fmt.Sprintf("%d  ", e.No), e.Minute.Text) }

func printMinutes(c *console, entries []json.RawMessage) error {
	var lines []string
	for _, text := range entries {
		var e office.Entry
		if err := json.Unmarshal(text, &e); err != nil {
			return err
		}
		lines = append(lines, minute(&e))
		for _, b := range e.Overruled {
			c.remark("%s", hang("Overruled: ", b.String()))
		}
		for _, b := range e.Warnings {
			c.remark("%s", hang("Warning: ", b.String()))
		}
	}
	return c.print(strings.Join(lines, "\n"))
}

type leagueDoCmd struct {
	atLeague
	Kind   string   `arg:"" help:"Such as sign. See league acts."`
	Fields []string `arg:"" optional:"" sep:"none" help:"KEY=VALUE or KEY.KEY=VALUE, with commas in a list; or - to read the act as JSON."`
	Rules  string   `xor:"shelf" placeholder:"R" help:"For an amendment: ${rulebook}"`
	Cards  string   `xor:"shelf" placeholder:"FILE" help:"For a new year: its card set. The default is the one that the computer would take."`
	ordering
}

func (cmd *leagueDoCmd) Run(c *console) error {
	kind, err := office.KindNamed(cmd.Kind)
	if err != nil {
		return err
	}
	if slices.Equal(cmd.Fields, []string{"-"}) {
		if cmd.Rules+cmd.Cards != "" {
			return errors.New("with --rules or --cards, give the other keys as KEY=VALUE")
		}
		fields, err := readSome(c.in)
		if err != nil {
			return err
		}
		return cmd.enter(c, &cmd.atLeague, func(*app.Office) (office.Act, error) { return office.ReadAct(kind.Name, fields) })
	}
	if kind.Type == reflect.TypeFor[office.Amend]() && cmd.Rules == "" {
		return errors.New("name the new rulebook with --rules")
	}
	return cmd.enter(c, &cmd.atLeague, func(o *app.Office) (office.Act, error) {
		refs, err := cmd.shelve(o)
		if err != nil {
			return nil, err
		}
		fields, err := kind.Spell(append(refs, cmd.Fields...))
		if err != nil {
			return nil, err
		}
		return office.ReadAct(kind.Name, fields)
	})
}

// shelve gives the league the files that the flags name, and returns their refs as fields.
func (cmd *leagueDoCmd) shelve(o *app.Office) (fields []string, err error) {
	if cmd.Rules != "" {
		r, err := systems.Load(cmd.Rules)
		if err != nil {
			return nil, err
		}
		ref, err := o.ShelveRuleFiles(r.Book.Sources)
		return []string{"rules=" + ref}, err
	}
	if cmd.Cards != "" {
		set, err := card.Load(cmd.Cards)
		if err != nil {
			return nil, err
		}
		ref, err := o.ShelveSet(set)
		return []string{"cards=" + ref}, err
	}
	return nil, nil
}
