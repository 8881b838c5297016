package rules

import (
	"cmp"
	"maps"
	"regexp"
	"slices"

	"github.com/google/jsonschema-go/jsonschema"

	"groundrules/internal/formula"
)

// schema and properties keep the literals below short.
type (
	schema     = jsonschema.Schema
	properties = map[string]*schema
)

// Schema describes rule files as JSON Schema, for editors. It knows the keys and names; only loading checks formulas.
func (l Library) Schema() *jsonschema.Schema {
	all := &Vocabulary{}
	var systems []string
	for _, v := range l.Vocabularies {
		systems = append(systems, string(v.System))
		all.Settings = append(all.Settings, v.Settings...)
		all.Moments = append(all.Moments, v.Moments...)
	}
	root := objectOf(properties{
		"version": {Type: "integer", Minimum: new(1.0), Maximum: new(float64(Version)), Description: "The version of the file format."},
		"name":    plain("The rulebook's name."),
		"about":   plain("What the rulebook is, in prose."),
		"system":  enum("The dice, for a rulebook that extends no other.", systems),
		"extends": plain("The rulebook that this one builds on: a shipped name, or a path from this file."),
		"borrow":  oneOrMore(plain("A clause of another rulebook, as RULEBOOK/ID.")),
		"clauses": oneOrMore(clauseSchema(all, cmp.Or(l.Office, &Vocabulary{}))),
	})
	root.Schema, root.Title = "https://json-schema.org/draft/2020-12/schema", "Groundrules rule file"
	root.OneOf = []*schema{{Required: []string{"extends"}}, {Required: []string{"system"}}}
	root.Defs = properties{
		"table": {AnyOf: []*schema{plain("A value or a formula."), objectOf(forkProperties("table"))}},
		"steps": {AnyOf: []*schema{{Enum: []any{"nothing", nil}}, {Type: "array", Items: defined("steps")}, objectOf(stepProperties())}},
	}
	return root
}

func plain(doc string) *schema {
	return &schema{Types: []string{"string", "integer", "boolean"}, Description: doc}
}

func defined(name string) *schema { return &schema{Ref: "#/$defs/" + name} }

func enum(doc string, words []string) *schema {
	s := &schema{Description: doc}
	for i, word := range words {
		if slices.Index(words, word) == i {
			s.Enum = append(s.Enum, word)
		}
	}
	return s
}

func oneOrMore(item *schema) *schema {
	return &schema{Description: item.Description, AnyOf: []*schema{{Types: []string{"array", "null"}, Items: item}, item.CloneSchemas()}}
}

func objectOf(known properties, required ...string) *schema {
	return &schema{Type: "object", Properties: known, Required: required, AdditionalProperties: &schema{Not: &schema{}}}
}

func mapOf(doc string, value *schema) *schema {
	return &schema{Types: []string{"object", "null"}, Description: doc, AdditionalProperties: value}
}

func countersSchema(owners []string, per *schema) *schema {
	counter := objectOf(properties{
		"of": enum("Whom it is kept for; player unless given.", owners), "per": per,
		"starts_at": plain("A formula of the office: for one of its own counters, the value until that is first changed; for one that lasts a game, the value at the first pitch of a league game."),
	})
	return mapOf("Numbers that hooks keep with count.", &schema{AnyOf: []*schema{counter, {Type: "null"}}})
}

func officeSchema(v *Vocabulary) *schema {
	known := properties{
		"define":   mapOf("Named formulas.", plain("A formula.")),
		"counters": countersSchema(ownerNames, enum("How long it runs; season unless given.", officeScopeNames)),
		"set":      setSchema(v.Settings),
		"examples": oneOrMore(&schema{Type: "object", Description: "A case that shows the clause at work."}),
	}
	for _, kind := range v.Articles {
		keys := properties{}
		for _, key := range kind.Keys {
			keys[key.Name] = &schema{Description: key.Doc}
		}
		article := &schema{Description: kind.Doc, AnyOf: []*schema{objectOf(keys), {Enum: []any{"none"}}}}
		known[kind.Name] = []*schema{One: article, Named: mapOf(kind.Doc, article), Listed: oneOrMore(article)}[kind.Many]
	}
	office := objectOf(known)
	office.Description = "What the clause says to the league office."
	return office
}

func clauseSchema(v, office *Vocabulary) *schema {
	return objectOf(properties{
		"id":       plain("The clause's id, unique in the rulebook and all that it inherits."),
		"title":    plain("A few words, shown with each refusal and modifier."),
		"text":     plain("The rule in words."),
		"reading":  plain("Which way the clause takes an unclear passage."),
		"restates": {Type: "boolean", Description: "It says again what its base already does."},
		"needs":    oneOrMore(plain("A clause of this file that comes along when this one is borrowed.")),
		"replaces": oneOrMore(plain("An inherited or borrowed clause whose settings, limits and hooks are dropped.")),
		"define":   mapOf("Named formulas.", plain("A formula.")),
		"counters": countersSchema(ownerNames[:2], enum("How long it runs; game unless given.", ScopeNames)),
		"office":   officeSchema(office),
		"fields":   mapOf("Numbers added to cards, with their defaults.", &schema{Type: "integer"}),
		"set":      setSchema(v.Settings),
		"limits":   oneOrMore(limitSchema(v)),
		"hooks":    oneOrMore(hookSchema(v)),
		"examples": oneOrMore(&schema{Type: "object", Description: "A play that shows the clause at work."}),
	}, "id")
}

func setSchema(settings []Setting) *schema {
	set := mapOf("Settings, and terms of settings.", &schema{Not: &schema{}})
	set.Properties, set.PatternProperties = properties{}, properties{}
	for _, setting := range settings {
		value := defined("table")
		value.Description = setting.Doc + " (" + setting.yields() + ")"
		if setting.Type == formula.Flag {
			value.Examples = []any{true, false}
		}
		for _, word := range setting.Type.Words {
			value.Examples = append(value.Examples, word)
		}
		set.Properties[setting.Name] = cmp.Or(set.Properties[setting.Name], value)
		if setting.Shape.hasTerms() {
			set.PatternProperties["^"+regexp.QuoteMeta(setting.Name)+`\.\w+$`] = value.CloneSchemas()
		}
	}
	return set
}

func limitSchema(v *Vocabulary) *schema {
	return objectOf(properties{
		"at":     oneOrMore(enum("The moment; "+usualMoment+" unless given.", v.moments(Warn.suits))),
		"who":    plain("A condition on the player."),
		"during": oneOrMore(enum("The phase in which the limit applies.", Phase.Words)),
		"if":     plain("Any other condition."),
		"count":  plain("What is counted. Without it, max counts the team's moves."),
		"per":    enum("The stretch of play that is counted; game unless given.", ScopeNames),
		"max":    plain("The count at which the limit holds."),
		"then":   enum("What follows.", ConsequenceNames),
		"reason": plain("A sentence to show, with {players} and {formulas} in braces."),
	}, "then")
}

func hookSchema(v *Vocabulary) *schema {
	known := stepProperties()
	known["at"] = oneOrMore(enum("The moment.", v.moments(func(m Moment) bool { return m.Hooks || m.Offers })))
	known["offer"] = plain("The name of a tactic to add to the side's list.")
	return objectOf(known, "at")
}

// forkProperties are the keys of a tree whose branches are the named definition.
func forkProperties(branch string) properties {
	return properties{
		"when":   plain("A condition."),
		"chance": plain("The highest d20 that takes then."),
		"by":     plain("A formula whose value picks a branch."),
		"roll":   plain("Dice, such as d20 or 2d6, whose total picks a branch."),
		"plus":   plain("A formula added to the roll."),
		"then":   {Description: "What follows, or a map of branches.", AnyOf: []*schema{defined(branch), mapOf("Branches.", defined(branch))}},
		"else":   defined(branch),
	}
}

func stepProperties() properties {
	known := properties{
		"ask":   enum("The side that picks a branch.", sideNames),
		"text":  plain("What an ask asks, or what an offer shows."),
		"bases": plain("How far advance moves the runners."),
		"add":   plain("What adjust or count adds."),
		"until": enum("When an adjustment ends.", ScopeNames[:PerGame+1]),
		"to":    plain("What count sets the counter to."),
	}
	for kind, name := range EffectNames {
		known[name] = oneOrMore(plain(effectDocs[kind]))
	}
	maps.Copy(known, forkProperties("steps"))
	return known
}
