package office

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"groundrules/internal/one"
	"groundrules/internal/prose"
	"groundrules/internal/rules"
)

// Amend puts the league under another rulebook. Games that have been played keep the rules that they had.
type Amend struct {
	byCommissioner
	// Rules is a ref on the Shelf.
	Rules string `json:"rules"`
	// It takes effect at once, unless from the schedule day of FromGame or with the NextYear.
	FromGame FixtureID `json:"from_game,omitempty"`
	NextYear bool      `json:"next_year,omitempty"`

	Entry *Entry `json:"-"`
	// Before is the rulebook that it amended, and Charter the new one.
	Before  *Charter `json:"-"`
	Charter *Charter `json:"-"`
	InForce bool     `json:"-"`

	year, day int
	spared    map[*Fixture]bool // already played when it was made
}

var _ = newKind("amend", &Amend{}, "Put the league under another rulebook: at once, from a game's day on the schedule, or from next year.")

var atAmend = newMoment("amend", "The rulebook is amended. The limits are those of the old one.", Forbid, Warn)

func (a *Amend) fetch(shelf Shelf) (err error) {
	a.Charter, err = shelf.Rules(a.Rules)
	return err
}

// LatestCharter is the rulebook as last amended, whether or not that is yet in force.
func (l *League) LatestCharter() *Charter {
	if n := len(l.Amendments); n > 0 {
		return l.Amendments[n-1].Charter
	}
	return l.Charter
}

func (a *Amend) check(h *hearing) error {
	old, book := h.LatestCharter().Game.Book, a.Charter.Game.Book
	switch {
	case book.System != old.System:
		return fmt.Errorf("%s is for %s cards, and this league plays with %s", book.Name, book.System, old.System)
	case a.Charter == h.LatestCharter():
		return errors.New("the league already has that rulebook")
	case a.NextYear && a.FromGame != 0:
		return errors.New("an amendment starts with a game or with next year, not both")
	}
	if a.FromGame != 0 {
		if f, err := h.Fixture(a.FromGame); err != nil {
			return err
		} else if f.Result != nil || f.Year != h.Year() {
			return errors.New("an amendment never changes the past; start it from a game that is still to be played")
		}
	}
	if p := a.procedure(h.League); p.Clause != nil {
		h.needVote(p.Clause, "This change takes a vote, with %s", p.Needs)
	}
	h.at(atAmend, h.scene(nil))
	changes := len(rules.Diff(old, book).Changes)
	h.minute("The rulebook becomes %s %s, with %s in play.", book.Name, a.Start(h.League), prose.Count(changes, "change"))
	return nil
}

// Start says when it takes effect.
func (a *Amend) Start(l *League) string {
	switch {
	case a.NextYear:
		return fmt.Sprintf("from %d", cmp.Or(a.year, l.Year().Number+1))
	case a.FromGame != 0:
		return "from the games of " + l.fixture(a.FromGame).Date.Format("January 2")
	}
	return "at once"
}

// procedure is the vote that it needs: the hardest to win of those that guard what it changes.
func (a *Amend) procedure(l *League) *Procedure {
	general := must(l.Charter.procedure(AmendmentVote))
	if a.Charter == nil && a.fetch(l.shelf) != nil {
		return general
	}
	var needed []*Procedure
	for _, change := range rules.Diff(l.LatestCharter().Game.Book, a.Charter.Game.Book).Changes {
		guards := slices.DeleteFunc(slices.Clone(l.Charter.Procedures()), func(p *Procedure) bool { return !p.guards(change) })
		if len(guards) == 0 {
			guards = append(guards, general)
		}
		needed = append(needed, guards...)
	}
	if len(needed) == 0 {
		return general
	}
	return slices.MaxFunc(needed, func(p, q *Procedure) int { return cmp.Compare(l.hardness(p), l.hardness(q)) })
}

// guards reports whether a change is to something that the vote protects, or to the vote itself.
func (p *Procedure) guards(change rules.Change) bool {
	if p.changes == nil {
		return false
	}
	kind := strings.TrimPrefix(change.Kind, "office ")
	return slices.ContainsFunc(append([]string{"votes." + p.Name}, p.changes...), func(guarded string) bool {
		names := func(name string) bool { return strings.HasPrefix(name+".", guarded+".") }
		return names(change.Name) || names(kind+"."+change.Name) || (change.A != nil && idOf(change.A.Clause) == guarded)
	})
}

// hardness is the yes votes that it takes of a hundred, with the rest against. A vote that no clause asks for has none.
func (l *League) hardness(p *Procedure) int {
	const voters = 100
	for yes := range voters * one.If(p.Clause != nil) {
		if s := (scene{League: l}).with(Tally{Yes: yes, No: voters - yes, Voters: voters}); p.passes(&s) {
			return yes
		}
	}
	return voters * one.If(p.Clause != nil)
}

func (a *Amend) apply(l *League, e *Entry) {
	y := l.Year()
	a.Entry, a.Before, a.InForce, a.year, a.spared = e, l.LatestCharter(), false, y.Number+one.If(a.NextYear), map[*Fixture]bool{}
	if a.FromGame != 0 {
		a.day = l.fixture(a.FromGame).Day
	}
	for _, f := range y.Fixtures {
		a.spared[f] = f.Result != nil
	}
	l.founding, l.Amendments = cmp.Or(l.founding, l.Charter), append(l.Amendments, a)
}

// bringInAmendments gives the office the latest rulebook whose day has come.
func (l *League) bringInAmendments() {
	y := l.Year()
	for _, a := range l.Amendments {
		if !a.InForce && a.year == y.Number {
			next := y.Next()
			a.InForce = a.FromGame == 0 || next == nil || next.Day >= a.day
		}
		if a.InForce {
			l.Charter = a.Charter
		}
	}
}

// CharterFor is the rules that a game is played under.
func (l *League) CharterFor(f *Fixture) *Charter {
	for _, a := range slices.Backward(l.Amendments) {
		if f.Year.Number > a.year || (f.Year.Number == a.year && f.Day >= a.day && !a.spared[f]) {
			return a.Charter
		}
	}
	return cmp.Or(l.founding, l.Charter)
}
