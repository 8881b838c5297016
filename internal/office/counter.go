package office

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"groundrules/internal/formula"
	"groundrules/internal/rules"
)

// maxCount bounds what a counter can be changed by or set to.
const maxCount = 1_000_000_000

// tallies are the counters that the rulebook keeps in the office.
type tallies struct {
	accounts map[account][]posting
	starting bool // a counter's starts_at is being worked out
}

func (r *reading) readStarts() {
	r.starts = map[string]reckoner{}
	hasStart := func(fact string) bool {
		return slices.ContainsFunc(r.book.Counters, func(c rules.Counter) bool {
			return c.StartsAt != nil && (fact == c.Name || fact == c.Name+rules.LastYear)
		})
	}
	for _, c := range r.book.Counters {
		if r.starts[c.Name] = r.opening(c.StartsAt); c.StartsAt != nil && r.Any(c.StartsAt).Reads(hasStart) {
			r.Fail(c.StartsAt, "starts_at can't read a counter that has a starts_at; name their common part under define")
		}
	}
}

// start is what a counter comes to before any change. A ranking or a setting may lead back to one, which is then 0.
func (s *scene) start(c rules.Counter, t *Team, p *Player) int {
	reckon := s.Charter.starts[c.Name]
	if reckon == nil || s.starting {
		return 0
	}
	if p != nil {
		t = p.Team
	} else if c.OfLeague {
		t = nil
	}
	s.starting = true
	defer func() { s.starting = false }()
	return min(max(reckon(new(s.League.scene(s.now, t).about(p))), -maxCount), maxCount)
}

// account is one counter of one player or team. Its year and series are 0 unless it starts afresh with each.
type account struct {
	counter      string
	team         TeamID
	player       PlayerID
	year, series int
}

type posting struct {
	count   *Count
	year    int
	balance int // after it
}

// Counters lists those that the rulebook keeps in the office.
func (c *Charter) Counters() []rules.Counter { return c.book.Counters }

func counterNamed(all []rules.Counter, name string) (rules.Counter, error) {
	var names []string
	for _, c := range all {
		if c.Name == name {
			return c, nil
		}
		names = append(names, c.Name)
	}
	return rules.Counter{}, fmt.Errorf("the rulebook has no office counter %.40q%s", name, formula.Advice(name, names))
}

// accountOf finds where a counter is kept. t is the player's team, for a player's counter.
func (s *scene) accountOf(c rules.Counter, year int, t *Team, p *Player) account {
	a := account{counter: c.Name}
	if c.OfTeam {
		a.team = t.ID
	} else if !c.OfLeague {
		a.player = p.ID
	}
	if c.Per < rules.Forever {
		a.year = year
	}
	if c.Per == rules.PerSeries {
		own := *s
		own.team = t
		if series := own.seriesAtHand(); series != nil {
			a.series = series.ID
		}
	}
	return a
}

// seriesAtHand is the series of the scene's game, or else that of its team's next game.
func (s *scene) seriesAtHand() *Series {
	f := s.fixture
	if f == nil && s.team != nil {
		f = s.team.Next()
	}
	if f == nil {
		return nil
	}
	return f.Series
}

// balance is a counter as it stands, or as it stood at the end of an earlier year.
func (s *scene) balance(c rules.Counter, year int, t *Team, p *Player) int {
	for _, made := range slices.Backward(s.accounts[s.accountOf(c, year, t, p)]) {
		if made.year <= year {
			return made.balance
		}
	}
	return s.start(c, t, p)
}

// Counted is a counter's value in a year, for a team or for a player, as the counter requires.
func (l *League) Counted(c rules.Counter, y *Year, t *Team, p *Player) int {
	if p != nil {
		t = cmp.Or(t, p.Team)
	}
	s := l.scene(l.Ledger[len(l.Ledger)-1].At, nil)
	return s.balance(c, y.Number, t, p)
}

// bindCounter connects a counter, of the office or of the table, to the league.
func (r *reading) bindCounter(e *formula.Expr) reckoner {
	name, back := e.Name, 0
	all := slices.Concat(r.book.Counters, r.Game.Book.Counters)
	if _, err := counterNamed(all, name); err != nil {
		name, back = strings.TrimSuffix(name, rules.LastYear), 1
	}
	c, _ := counterNamed(all, name) // the formula was checked
	_, notOurs := counterNamed(r.book.Counters, name)
	return func(s *scene) int {
		t, p := s.holder(c, e.Subject)
		at := s.tie().year.Number - s.Years[0].Number - back // a ranking reads the year that it ranks
		if (c.OfTeam && t == nil) || (!c.OfTeam && !c.OfLeague && p == nil) || at < 0 {
			return 0
		}
		y := s.Years[at]
		if notOurs != nil && back == 0 && s.record != nil && s.record.fixture != nil {
			return s.countedIn(c, t, p)
		} else if notOurs != nil {
			return s.tableCount(c, y, t, p)
		}
		return s.balance(c, y.Number, t, p)
	}
}

// countedIn is how far the game of a query's record moved one of the table's counters.
func (s *scene) countedIn(c rules.Counter, t *Team, p *Player) int {
	if c.OfTeam {
		return s.sheetOf(t).Counts[c.Name]
	}
	return s.lineOf(p).Counts[c.Name]
}

// holder is whose counter a subject means. A team's counter has no player, and the league's has a team only to say which series.
func (s *scene) holder(c rules.Counter, subject string) (*Team, *Player) {
	t, p := s.teamCalled(subject), s.playerCalled(subject)
	if t == nil && p != nil && subject != otherTeam {
		t = p.Team
	}
	if c.OfTeam || c.OfLeague {
		return t, nil
	}
	return t, p
}

// Count changes one of the office's counters.
type Count struct {
	byCommissioner
	Counter string   `json:"counter"`
	Team    TeamID   `json:"team,omitempty"`
	Player  PlayerID `json:"player,omitempty"`
	Add     int      `json:"add,omitempty"`
	To      *int     `json:"to,omitempty"`
	// Game picks the series, for a counter that lasts one. Without it, that is the team's next.
	Game FixtureID `json:"game,omitempty"`

	// The office fills in the year and series that the counter is kept for.
	Year   int `json:"year,omitempty" rule:"-"`
	Series int `json:"series,omitempty" rule:"-"`
	// Start is what the counter came to before its first change.
	Start int `json:"start,omitempty" rule:"-"`
}

var _ = newKind("count", &Count{}, "Add to one of the rulebook's counters, such as a fine or a salary, or set it.")

func (a *Count) check(h *hearing) error {
	c, err := counterNamed(h.Charter.Counters(), a.Counter)
	switch {
	case err != nil:
		return err
	case a.To != nil && a.Add != 0:
		return errors.New("give an amount to add or a value to set, not both")
	case a.To == nil && a.Add == 0:
		return errors.New("give an amount to add or a value to set")
	case a.after(0) > maxCount || a.after(0) < -maxCount:
		return fmt.Errorf("a counter takes amounts up to %d", maxCount)
	}
	s, err := a.stage(h, c)
	if err != nil {
		return err
	}
	kept := s.accountOf(c, h.Year().Number, s.team, s.player)
	a.Team, a.Player, a.Year, a.Series = kept.team, kept.player, kept.year, kept.series
	before := s.balance(c, h.Year().Number, s.team, s.player)
	if a.Start = before; len(h.accounts[kept]) > 0 {
		a.Start = h.accounts[kept][0].count.Start
	}
	var holder any = s.player
	if c.OfTeam {
		holder = s.team
	} else if c.OfLeague {
		holder = "The league"
	}
	h.minute("%s: %s from %d to %d.", holder, InWords(c.Name), before, a.after(before))
	h.at(atCount, s.with(recount{before, a.after(before)}))
	return nil
}

// stage finds whose counter it is.
func (a *Count) stage(h *hearing, c rules.Counter) (s scene, err error) {
	s = h.scene(nil)
	switch {
	case c.OfLeague && a.Team == "":
	case c.OfTeam && a.Team == "":
		err = fmt.Errorf("%s is kept for each team; say which", c.Name)
	case c.OfTeam, c.OfLeague:
		s.team, err = h.Team(a.Team)
	case a.Player == "":
		err = fmt.Errorf("%s is kept for each player; say which", c.Name)
	default:
		if s.player, err = h.Player(a.Player); err == nil {
			s.team, s.mover = s.player.Team, s.player
		}
	}
	if err == nil && a.Game != 0 {
		s.fixture, err = h.Fixture(a.Game)
	}
	return s.in(s.fixture), err
}

func (a *Count) after(before int) int {
	if a.To != nil {
		return *a.To
	}
	return before + a.Add
}

// following is the balance that it leaves, after an account's earlier postings.
func (a *Count) following(earlier []posting) int {
	if len(earlier) == 0 {
		return a.after(a.Start)
	}
	return a.after(earlier[len(earlier)-1].balance)
}

func (a *Count) account() account { return account{a.Counter, a.Team, a.Player, a.Year, a.Series} }

func (a *Count) apply(l *League, _ *Entry) {
	if l.accounts == nil {
		l.accounts = map[account][]posting{}
	}
	postings := l.accounts[a.account()]
	l.accounts[a.account()] = append(postings, posting{a, l.Year().Number, a.following(postings)})
}

func (a *Count) undo(l *League, _ *Entry) {
	postings := slices.DeleteFunc(l.accounts[a.account()], func(p posting) bool { return p.count == a })
	for i, p := range postings {
		postings[i].balance = p.count.following(postings[:i])
	}
	l.accounts[a.account()] = postings
}

// InWords turns a name from a rule file into words.
func InWords(name string) string { return strings.ReplaceAll(name, "_", " ") }

// recount is the detail of a counter's changing.
type recount struct{ from, to int }

var atCount = newMoment("count", "One of the office's counters changes.", Forbid, Warn)

var _ = []declared{
	leagueFact("count.name", formula.Text, "At `count`: the counter's name.", func(s *scene) int {
		if a, counting := s.act.(*Count); counting {
			return formula.TextValue(a.Counter)
		}
		return 0
	}),
	detailFact("count.from", formula.Number, "At `count`: its value before.", func(r recount) int { return r.from }),
	detailFact("count.to", formula.Number, "At `count`: its value after.", func(r recount) int { return r.to }),
}

// detailFact declares a fact of a scene's detail. It is 0 in a scene with another kind of detail.
func detailFact[T any](name string, t *formula.Type, doc string, its func(T) int) declared {
	return leagueFact(name, t, doc, func(s *scene) int {
		if detail, found := s.detail.(T); found {
			return its(detail)
		}
		return 0
	})
}
