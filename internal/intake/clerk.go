package intake

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"groundrules/internal/dice"
	"groundrules/internal/office"
	"groundrules/internal/sheet"
)

// clerk is one going through of an upload.
type clerk struct {
	*Preview
	Upload
	dice         dice.Source
	rows         map[*Topic][]row
	names        directory
	dates        calendar
	scores       map[*office.Fixture]score
	tradesBefore []*office.PastTrade
	// unlisted are the rows of the rosters that are in doubt.
	unlisted map[Place]bool
}

// row is a line of one of the tables.
type row struct {
	sheet.Row
	source string
}

func (r row) place() Place { return Place{r.source, r.Line} }

func newClerk(l *office.League, u Upload) *clerk {
	return &clerk{Preview: &Preview{League: l}, Upload: u, rows: map[*Topic][]row{}, names: newDirectory(l), unlisted: map[Place]bool{}}
}

// bringIn goes on past a bad row, to find the others.
func bringIn(l *office.League, u Upload, d dice.Source) *Preview {
	c, before := newClerk(l, u), len(l.Ledger)
	c.dice, c.tradesBefore = d, entered[*office.PastTrade](l)
	for _, f := range u.Files {
		c.open(f)
	}
	c.dates = c.newCalendar()
	listed := c.enterRosters()
	c.openSeason()
	c.readScores()
	c.replay(c.readTrades(), listed)
	c.enterOutings()
	c.enterStatistics()
	c.enterMoves()
	c.enterInjuries()
	c.enterPicks()
	c.enterStandings()
	c.Entries = len(l.Ledger) - before
	c.sortFaults()
	return c.Preview
}

// enter does an act whatever the rules say, and notes what they said.
func (c *clerk) enter(act office.Act) error { return c.enterFor(act, "") }

func (c *clerk) enterFor(act office.Act, why string) error {
	e := office.Entry{At: c.At, By: c.By, Act: act, Why: why}
	entries, err := c.League.Do(e, c.dice)
	if refusal, byRule := errors.AsType[*office.Refusal](err); byRule {
		c.Objections = appendNew(c.Objections, refusal.Breaches...)
		e.Overrule, e.Why = true, cmp.Or(c.Why, "To be given.")
		entries, err = c.League.Do(e, c.dice)
	}
	if err == nil {
		c.Warnings = appendNew(c.Warnings, entries[0].Warnings...)
	}
	return err
}

// check is what entering an act would have against it, the rules' objections aside.
func (c *clerk) check(act office.Act) error {
	_, err := c.League.Check(office.Entry{At: c.At, By: c.By, Act: act})
	if _, byRule := errors.AsType[*office.Refusal](err); byRule {
		return nil
	}
	return err
}

func appendNew[T comparable](list []T, more ...T) []T {
	for _, item := range more {
		if !slices.Contains(list, item) {
			list = append(list, item)
		}
	}
	return list
}

// each reads a topic's rows, and notes what is wrong with any.
func (c *clerk) each(t *Topic, read func(row) error) {
	for _, r := range c.rows[t] {
		if len(c.Faults) <= maxFaults {
			c.fault(r.place(), read(r))
		}
	}
}

// fault notes each of some joined errors, if there are any.
func (c *clerk) fault(at Place, err error) {
	if joined, many := err.(interface{ Unwrap() []error }); many { //nolint:errorlint // only the outermost join is split
		for _, err := range joined.Unwrap() {
			c.fault(at, err)
		}
		return
	}
	switch {
	case err == nil || errors.Is(err, errInDoubt) || len(c.Faults) > maxFaults:
	case len(c.Faults) == maxFaults:
		c.Faults = append(c.Faults, Fault{Place{Source: "the rest"}, fmt.Errorf("reading stopped after %d faults", maxFaults)})
	default:
		c.Faults = append(c.Faults, Fault{at, err})
	}
}

// whole is the place of a topic's first table.
func (c *clerk) whole(t *Topic) Place { return Place{Source: c.rows[t][0].source} }

func (c *clerk) sortFaults() {
	order := func(f Fault) int {
		return slices.IndexFunc(c.Read, func(r Reading) bool { return r.Source == f.Source })
	}
	slices.SortStableFunc(c.Faults[:min(len(c.Faults), maxFaults)], func(a, b Fault) int { return cmp.Or(order(a)-order(b), a.Line-b.Line) })
}
