package conformance_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"groundrules/internal/card"
	"groundrules/internal/formula"
	"groundrules/internal/game"
	"groundrules/internal/rules"
	"groundrules/internal/scenario"
	"groundrules/internal/systems"
)

const mixRef = "mix.yaml"

func load(text string) (*game.Rules, error) {
	book, err := systems.Library.LoadSources([]rules.Source{{Ref: mixRef, Text: []byte("version: 1\nname: Mix\n" + text)}})
	if err != nil {
		return nil, err
	}
	return systems.Compile(book)
}

func shipped(t *testing.T) []*rules.Book {
	var books []*rules.Book
	for _, name := range systems.Library.Names() {
		book, err := systems.Library.Load(name)
		if err != nil {
			t.Fatal(err)
		}
		books = append(books, book)
	}
	return books
}

func TestAMixOfBorrowedClausesConformsOrNamesItsConflict(t *testing.T) {
	books := shipped(t)
	seeds(t, 120, func(t *testing.T, seed uint64) {
		l := luckOf(seed, 10)
		base := pick(l, books)
		var borrowed []string
		for want := 1 + l.IntN(8); len(borrowed) < want; {
			if lender := pick(l, books); lender.System == base.System {
				borrowed = append(borrowed, lender.Ref+"/"+pick(l, scenario.Own(lender)).ID)
			}
		}
		text := fmt.Sprintf("extends: %s\nborrow: [%s]\n", base.Ref, strings.Join(borrowed, ", "))
		t.Log(text)
		switch r, err := load(text); {
		case err == nil:
			conform(t, newMatch(r, seed))
		case strings.Contains(err.Error(), ".yaml:") && strings.Contains(err.Error(), "clause"):
			t.Skip(err)
		default:
			t.Errorf("the mix is refused without a place and a clause: %v", err)
		}
	})
}

func TestAnyEffectAtAnyMomentLeavesTheGameSound(t *testing.T) {
	books := shipped(t)
	seeds(t, 80, func(t *testing.T, seed uint64) {
		l := luckOf(seed, 11)
		base := pick(l, books)
		text := "extends: " + base.Ref + "\nclauses:\n- id: X-1\n  title: Mayhem\n  text: Anything can happen.\n" +
			"  counters: {mayhem: {per: " + pick(l, rules.ScopeNames) + "}}\n  set: {" + anySettings(l) + "}\n  hooks:\n"
		for range 12 {
			text += "  - " + anyHook(l, base.Vocabulary) + "\n"
		}
		text += "  limits:\n"
		for range 4 {
			text += "  - " + anyLimit(l, base.Vocabulary) + "\n"
		}
		t.Log(text)
		r, err := load(text)
		if err != nil {
			t.Fatal(err)
		}
		conform(t, newMatch(r, seed))
	})
}

// anySettings changes the shape of the game itself.
func anySettings(l luck) string {
	settings := []string{
		"lineup.may_return: true", "lineup.dh_lost: started", "lineup.dh: true", "extra_innings.runner: true", "extra_innings.base: third",
		"game.innings: 3", "game.tied.dark: inning > 5", "game.called.mercy: defence_lead > 4", "bullpen.warm_ups: true",
		"modifiers.allowed: true", "scoring.earned_runs: directly_caused",
	}
	return strings.Join(slices.DeleteFunc(settings, func(string) bool { return !l.oneIn(3) }), ", ")
}

func anyMoment(l luck, v *rules.Vocabulary, suits func(rules.Moment) bool) rules.Moment {
	return pick(l, slices.DeleteFunc(slices.Clone(v.Moments), func(m rules.Moment) bool { return !suits(m) }))
}

func anyHook(l luck, v *rules.Vocabulary) string {
	live := l.oneIn(2)
	moment := anyMoment(l, v, func(m rules.Moment) bool { return m.Hooks && (len(m.Effects) > 0) == live })
	kinds := moment.Effects
	if !live {
		kinds = []rules.EffectKind{rules.Adjust, rules.Count, rules.Tires, rules.Injure, rules.Remove, rules.Say}
	}
	effects := fmt.Sprintf("[{%s}, {%s}]", anyEffect(l, v, pick(l, kinds)), anyEffect(l, v, pick(l, kinds)))
	if !live && l.oneIn(12) {
		return fmt.Sprintf("{at: %s, offer: trick_%d, then: %s}", pick(l, []string{"offence", "defence"}), l.Uint32(), effects)
	}
	if l.oneIn(6) {
		effects = fmt.Sprintf("{ask: %s, text: Well?, then: {pass: nothing, take: %s}}", pick(l, []string{"offence", "defence"}), effects)
	}
	return fmt.Sprintf("{at: %s, chance: %d, then: %s}", moment.Name, 1+l.IntN(4), effects)
}

func anyEffect(l luck, v *rules.Vocabulary, kind rules.EffectKind) string {
	subject := pick(l, v.Subjects).Name
	switch kind {
	case rules.Replace:
		return fmt.Sprintf("result: %q", pick(l, card.OutcomeNames))
	case rules.Call:
		return "call: " + pick(l, []string{"safe", "out"})
	case rules.Charge:
		return "error: " + pick(l, v.Fielders).Name + pick(l, []string{"", ", advance: " + pick(l, v.Runners).Name})
	case rules.Advance:
		return fmt.Sprintf("advance: %s, bases: %d", pick(l, v.Runners).Name, l.IntN(5))
	case rules.Retire:
		return "retire: " + pick(l, v.Runners).Name
	case rules.Adjust:
		rating := pick(l, slices.DeleteFunc(slices.Clone(v.Facts), func(f rules.Fact) bool { return !f.Rating }))
		return fmt.Sprintf("adjust: %s.%s, add: %d, until: %s", subject, rating.Name, l.IntN(41)-20, pick(l, rules.ScopeNames[:rules.PerSeries]))
	case rules.Count:
		return "count: " + subject + ".mayhem"
	case rules.Say:
		return fmt.Sprintf(`say: "{%s} and {%s}"`, subject, anyFact(l, v, subject))
	default:
		return rules.EffectNames[kind] + ": " + subject
	}
}

func anyFact(l luck, v *rules.Vocabulary, subject string) string {
	fact := pick(l, slices.DeleteFunc(slices.Clone(v.Facts), func(f rules.Fact) bool { return f.Type == formula.Text }))
	if fact.OfPlayer {
		return subject + "." + fact.Name
	}
	return fact.Name
}

func anyLimit(l luck, v *rules.Vocabulary) string {
	moment := anyMoment(l, v, func(m rules.Moment) bool { return m.Move || m.Watch })
	then := pick(l, []string{"forbid", "forbid", "warn"})
	if moment.Watch {
		then = pick(l, rules.ConsequenceNames[rules.Warn:])
	}
	condition := pick(l, []string{"true", "mayhem > 0", "inning % 2 == 0", "bats == 'L'", "batters_faced > 3"})
	return fmt.Sprintf(`{at: %s, if: "%s", then: %s, reason: "{%s}"}`, moment.Name, condition, then, anyFact(l, v, pick(l, v.Subjects).Name))
}
