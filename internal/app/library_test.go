package app

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"groundrules/internal/card"
	"groundrules/internal/table"
)

func shortGames(innings int) string {
	return fmt.Sprintf(`name: Short Games
extends: super-advanced
clauses:
  - {id: SG-1, title: Short games, text: We go home early., set: {game.innings: %d}}
`, innings)
}

func (f *fixture) save(ref, text string) Saved { return must(f.SaveRulebook(f.ctx, ref, text)) }

func TestAGameKeepsItsRulesAndCardsWhateverBecomesOfThem(t *testing.T) {
	f := setUp(t)
	base := f.save("", shortGames(3)).Ref
	child := f.save("", "name: Ours\nextends: "+base+"\n").Ref
	set := *must(f.Cards(f.ctx, InventedRef(card.ThreeD6)))
	set.Name = "Our cards"
	cards := must(f.SaveCards(f.ctx, &set))
	if again := must(f.SaveCards(f.ctx, &set)); again != cards {
		t.Errorf("one set was stored as %s and as %s", cards, again)
	}
	old := f.start(NewGame{Rules: child, Cards: cards})

	f.save(base, shortGames(5))
	if innings := f.see(f.start(NewGame{Rules: child}).ID).View().Innings(); innings != 5 {
		t.Errorf("a game begun after the edit has %d innings, want 5", innings)
	}
	f.refused(f.DeleteRulebook(f.ctx, base), "Ours draws on this rulebook")
	f.check(f.DeleteRulebook(f.ctx, child))
	f.check(f.DeleteRulebook(f.ctx, base))
	f.check(f.DeleteCards(f.ctx, cards))
	f.restart()
	f.is(errorOf(f.Rules(f.ctx, child)), ErrNotFound)
	f.is(errorOf(f.Cards(f.ctx, cards)), ErrNotFound)

	for _, do := range []table.Verb{table.HandOver, table.Finish} {
		f.check(f.Act(f.ctx, old.ID, old.Token, table.Action{Do: do, Span: table.RestOfGame, Number: f.see(old.ID).Number()}))
	}
	if g := f.see(old.ID); !g.Over() || g.View().Innings() != 3 || g.Box().Cards.Name != "Our cards" {
		t.Errorf("the old game has %d innings and %s; over: %t", g.View().Innings(), g.Box().Cards.Name, g.Over())
	}
}

func TestARulebookWithMistakesIsKeptButCannotStartAGame(t *testing.T) {
	f := setUp(t)
	for text, line := range map[string]int{
		strings.Replace(shortGames(3), "game.innings", "game.inings", 1): 4,
		"name: Half typed\r\nextends: nonesuch\r\n":                      2,
		"":             1,
		"\xff\x00: [[": 1,
	} {
		saved := f.save("", text)
		if len(saved.Errors) == 0 || saved.Errors[0].File != saved.Ref || saved.Errors[0].Line != line {
			t.Errorf("%q has the errors %+v, want one on line %d", text, saved.Errors, line)
		}
		if kept := must(f.RulebookText(f.ctx, saved.Ref)); kept != text {
			t.Errorf("%q was kept as %q", text, kept)
		}
		f.refused(errorOf(f.StartGame(f.ctx, NewGame{Rules: saved.Ref})), "until it is mended")
	}
	if !slices.ContainsFunc(must(f.Rulebooks(f.ctx)), func(b RulebookInfo) bool { return b.Name == "Half typed" && b.Broken && !b.Shipped }) {
		t.Error("a broken rulebook is not listed by its name")
	}
	f.refused(errorOf(f.SaveRulebook(f.ctx, "advanced", shortGames(3))), "shipped rulebook cannot be changed")
	f.refused(errorOf(f.SaveRulebook(f.ctx, "", strings.Repeat("#", longestRulebook+1))), "up to 1 MB")
	f.is(errorOf(f.SaveRulebook(f.ctx, "nonesuch", shortGames(3))), ErrNotFound)
}

func TestAStoredRulebookBorrowsFromAnotherAndNeverFromTheDisk(t *testing.T) {
	f := setUp(t)
	borrowing := func(from string) string { return "name: Ours\nextends: advanced\nborrow: ['" + from + "/SG-1']\n" }
	if saved := f.save("", borrowing(f.save("", shortGames(3)).Ref)); saved.Errors != nil {
		t.Errorf("borrowing from a stored rulebook: %+v", saved.Errors)
	}
	path := filepath.Join(t.TempDir(), "short.yaml")
	f.check(os.WriteFile(path, []byte(shortGames(3)), 0o600))
	if saved := f.save("", borrowing(path)); len(saved.Errors) != 1 || !strings.Contains(saved.Errors[0].Cause, "there is no rulebook") {
		t.Errorf("borrowing from a file: %+v", saved.Errors)
	}
	f.is(errorOf(f.Rules(f.ctx, path)), ErrNotFound)
}

func TestSavingRunsTheExamplesWithAndWithoutTheirClause(t *testing.T) {
	f := setUp(t)
	saved := f.save("", `name: Ours
extends: super-advanced
clauses:
  - id: O-1
    title: Nothing much
    text: We play seven.
    set: {game.innings: 7}
    examples:
      - {reading: strikeout, expect: {outs: 1}}
      - {reading: strikeout, expect: {outs: 2}}
`)
	if len(saved.Clauses) != 1 {
		t.Fatalf("saved as %+v", saved)
	}
	if v := saved.Clauses[0].Verdicts; !v[0].Idle || v[1].Failure == nil {
		t.Errorf("the verdicts are %+v, want one idle and one failed", v)
	}
}
