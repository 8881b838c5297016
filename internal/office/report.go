package office

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"groundrules/internal/baseball"
	"groundrules/internal/rules"
)

// No result may go past these.
const (
	maxCarried = 9999 // a counter's value or change
	maxInAGame = 999  // any statistic
)

// Report enters a game's result.
type Report struct {
	Fixture FixtureID `json:"game"`
	Result  Result    `json:"result"`
	// Plays are kept beside the ledger, not in it.
	Plays *Plays `json:"-"`
}

// Plays are a game's events, and whom they name.
type Plays struct {
	Rosters [2][]PlayerID // by Side, and by place in the game's setup
	Events  []baseball.Event
}

var _ = newKind("report", &Report{}, "Enter a game's result. It is kept even if it breaks a rule, and is then flagged, disputed or forfeited.")

func (a *Report) allows(l *League, p Person) bool { return l.playsIn(p, a.Fixture) }

func (a *Report) check(h *hearing) error {
	f, err := h.Fixture(a.Fixture)
	if err != nil {
		return err
	}
	if err := h.checkUnplayed(f); err != nil {
		return err
	}
	if err := h.checkResult(f, &a.Result, a.Plays); err != nil {
		return err
	}
	h.judge(f, &a.Result, h.entry.No)
	h.passMilestones(f)
	a.Result.StandIns = h.OwnCards && (a.Result.StandIns || a.Result.Source == ByComputer)
	h.minute("%s %d, %s %d%s.", f.Teams[0], a.Result.Sheets[0].Runs, f.Teams[1], a.Result.Sheets[1].Runs, a.Result.remark())
	return nil
}

func (a *Report) apply(l *League, e *Entry) { l.post(l.fixture(a.Fixture), &a.Result, e, e.No) }

func (r *Result) remark() string {
	has := func(c Consequence) bool {
		return slices.ContainsFunc(r.Flags, func(f Flag) bool { return f.Then == c })
	}
	switch {
	case has(Forfeit):
		return ", with a forfeit"
	case has(Dispute):
		return ", in dispute"
	case r.Provisional():
		return ", provisionally"
	case r.StandIns:
		return ", on stand-in cards"
	}
	return ""
}

// checkResult refuses a result that makes no sense.
func (h *hearing) checkResult(f *Fixture, r *Result, plays *Plays) error {
	switch {
	case r.Version > ResultVersion:
		return fmt.Errorf("this result is of version %d, and this program reads up to %d", r.Version, ResultVersion)
	case plays != nil && r.Source != ByComputer && r.Source != AtTable:
		return fmt.Errorf("a game played here can't have the source %.20q", r.Source)
	case f.Stage != Regular && r.Sheets[0].Runs == r.Sheets[1].Runs && plays == nil:
		return errors.New("this game can't end in a tie")
	}
	r.Version = ResultVersion
	seen := map[*Player]bool{}
	for side, t := range f.Teams {
		if err := h.checkSheet(f, t, &r.Sheets[side], seen); err != nil {
			return fmt.Errorf("%s: %w", t, err)
		}
	}
	h.proveResult(f, r, plays)
	return nil
}

func (h *hearing) checkSheet(f *Fixture, t *Team, sheet *Sheet, seen map[*Player]bool) error {
	unlikely := func(n int) bool { return n < 0 || n > maxInAGame }
	switch {
	case unlikely(sheet.Runs) || unlikely(sheet.Errors) || unlikely(sheet.Left) || unlikely(len(sheet.Innings)) || slices.ContainsFunc(sheet.Innings, unlikely):
		return fmt.Errorf("runs, errors and men left on must be from 0 to %d", maxInAGame)
	case len(sheet.Lines)+len(sheet.Bench) > baseball.MaxRoster:
		return fmt.Errorf("at most %d players can be in a game", baseball.MaxRoster)
	}
	counters, starters := h.CharterFor(f).Game.Book.Counters, 0
	for _, lines := range [...][]Line{sheet.Lines, sheet.Bench} {
		for i := range lines {
			line := &lines[i]
			p, err := h.identify(&line.Player)
			switch {
			case err != nil:
				return err
			case seen[p]:
				return fmt.Errorf("%s is in the game twice", p)
			case !h.couldPlayFor(p, t, f):
				return fmt.Errorf("%s is not one of their players", p)
			}
			if err := cmp.Or(line.check(), checkCounts(line.Counts, counters, false)); err != nil {
				return fmt.Errorf("%s: %w", p, err)
			}
			seen[p], starters = true, starters+int(line.Pitching.GS)
		}
	}
	if starters > 1 {
		return errors.New("only one pitcher can start")
	}
	return checkCounts(sheet.Counts, counters, true)
}

func (l *League) couldPlayFor(p *Player, t *Team, f *Fixture) bool {
	if f.Result != nil && f.Result.Sheets[f.Side(t)].lineOf(p.ID) != nil {
		return p.Card != nil || f.Year != l.Year()
	}
	return p.Card != nil && l.PlayedFor(p, t)
}

func (l *Line) check() error {
	for _, c := range columns {
		if n := *c.of(l); n < 0 || n > maxInAGame {
			return fmt.Errorf("%s must be from 0 to %d, not %d", c.key, maxInAGame, n)
		}
	}
	p := &l.Pitching
	if p.G == 0 && (p.Outs > 0 || p.BF > 0 || p.GS > 0) {
		p.G = 1
	}
	switch {
	case max(p.G, p.GS, p.CG, p.W, p.L, p.SV) > 1:
		return errors.New("a game has at most one outing, start, win, loss or save for a pitcher")
	case l.Slot < 0 || l.Slot > 9 || l.Position > baseball.PinchRunner:
		return errors.New("there is no such place in the batting order, or no such position")
	case l.LastPlayOuts < 0 || l.LastPlayOuts > min(3, int(p.Outs)):
		return errors.New("his last play can't have had that many outs")
	case min(l.Injury.Batting, l.Injury.Pitching) < 0:
		return errors.New("an injury can't be shorter than 0")
	}
	l.Injury.Batting, l.Injury.Pitching = min(l.Injury.Batting, maxAbsence), min(l.Injury.Pitching, maxAbsence)
	return checkText("the injury's clause", l.Injury.Clause)
}

func checkCounts(counts map[string]int, counters []rules.Counter, ofTeam bool) error {
	for name, change := range counts {
		if !slices.ContainsFunc(counters, func(c rules.Counter) bool { return c.Name == name && c.OfTeam == ofTeam && c.Per >= rules.PerSeries }) {
			return fmt.Errorf("the rulebook carries no counter %.40q from game to game", name)
		}
		if change < -2*maxCarried || change > 2*maxCarried {
			return fmt.Errorf("%s can't change by %d", name, change)
		}
	}
	return nil
}
