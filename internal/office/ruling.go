package office

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
)

// needReason refuses a ruling that a person makes without saying why.
func (h *hearing) needReason() error {
	if h.entry.Why == "" && h.entry.By != Secretary {
		return errors.New("give a reason; everyone will see it")
	}
	return nil
}

func (l *League) playedGame(id FixtureID) (*Fixture, error) {
	f, err := l.Fixture(id)
	if err == nil && f.Result == nil {
		return nil, errors.New("that game has not been played")
	}
	return f, err
}

// Void takes a game's result out of every total. The game is then to be played again.
type Void struct {
	byCommissioner
	Fixture FixtureID `json:"game"`
}

var _ = newKind("void", &Void{}, "Take a game's result out of every total, so that it is to be played again. It needs a reason.")

func (a *Void) check(h *hearing) error {
	f, err := h.playedGame(a.Fixture)
	if err = cmp.Or(err, h.needReason()); err != nil {
		return err
	}
	if f.Year != h.Year() {
		return errors.New("a game of a past year can't be played again; correct or forfeit it instead")
	}
	h.minute("%s is void, and is to be played again.", f)
	h.involves(f.Teams[:]...)
	h.follow(h.reviewAfter(f, nil))
	return nil
}

func (a *Void) apply(l *League, e *Entry) { l.unpost(l.fixture(a.Fixture), e) }

// Correct replaces a game's result. The game keeps its place in the order of play.
type Correct struct {
	Fixture FixtureID `json:"game"`
	Result  Result    `json:"result"`
	// Plays are given when a scorer's ruling has changed a game at the table.
	Plays *Plays `json:"-"`
}

var _ = newKind("correct", &Correct{}, "Replace a game's result. Its managers may correct a provisional one; any other needs the commissioner and a reason.")

func (a *Correct) allows(l *League, p Person) bool {
	f, err := l.playedGame(a.Fixture)
	return err == nil && f.Result.Provisional() && l.playsIn(p, a.Fixture)
}

func (a *Correct) check(h *hearing) error {
	f, err := h.playedGame(a.Fixture)
	if err == nil && !f.Result.Provisional() {
		err = h.needReason()
	}
	if err != nil {
		return err
	}
	if err := h.checkResult(f, &a.Result, a.Plays); err != nil {
		return err
	}
	h.follow(h.reviewAfter(f, &a.Result))
	h.judge(f, &a.Result, f.Result.order)
	if f.Year == h.Year() {
		h.repeatMilestones(f)
	}
	h.minute("%s is corrected to %s %d, %s %d%s.", f, f.Teams[0], a.Result.Sheets[0].Runs, f.Teams[1], a.Result.Sheets[1].Runs, a.Result.remark())
	return nil
}

func (a *Correct) apply(l *League, e *Entry) {
	f := l.fixture(a.Fixture)
	order, forfeit := f.Result.order, f.forfeit
	if f.Result.Source == Unplayed {
		forfeit = nil
	}
	l.unpost(f, e)
	l.post(f, &a.Result, e, order)
	f.forfeit = forfeit
}

// AsPlayed is the game's result as it was before any corrections were typed over it.
func (f *Fixture) AsPlayed() *Result {
	r := f.Result
	for _, old := range slices.Backward(f.Voided) {
		if r == nil || r.Source != Typed || old.By != r.Entry {
			break
		}
		r = old.Result
	}
	return r
}

// repeatMilestones has a correction end again whatever its game ended, since the hooks for that fall with the old result.
func (h *hearing) repeatMilestones(f *Fixture) {
	later := func(other *Fixture) bool { return other.Result != nil && other.Result.order > f.Result.order }
	if !slices.ContainsFunc(f.Series.Fixtures, later) {
		h.passMilestones(f)
	}
}

// ForfeitGame gives a game to a team's opponent. If it was played, its statistics stand.
type ForfeitGame struct {
	Fixture FixtureID `json:"game"`
	Team    TeamID    `json:"team"` // that loses it
}

var _ = newKind("forfeit", &ForfeitGame{}, "Give a game to a team's opponent; any statistics stand. A manager may concede his own team's disputed game. It needs a reason.")

func (a *ForfeitGame) allows(l *League, p Person) bool {
	f, err := l.Fixture(a.Fixture)
	return err == nil && f.Disputed() && l.Runs(p, a.Team)
}

func (a *ForfeitGame) check(h *hearing) error {
	f, err := h.Fixture(a.Fixture)
	if err != nil {
		return err
	}
	t, err := h.teamIn(f, &a.Team)
	if err = cmp.Or(err, h.needReason()); err == nil && f.Result == nil {
		err = h.checkUnplayed(f)
	}
	if err != nil {
		return err
	}
	if f.Forfeiter() == t {
		return fmt.Errorf("%s have already forfeited that game", t)
	}
	if f.Result == nil {
		h.passMilestones(f)
		for _, each := range f.Teams {
			h.happen(onGameStart, h.scene(each).in(f).with(&lookout{before: h.entry.No}))
		}
	}
	h.minute("%s forfeit %s to %s.", t, f, f.Opponent(t))
	h.happen(onForfeit, h.scene(t).in(f))
	return nil
}

func (l *League) teamIn(f *Fixture, id *TeamID) (*Team, error) {
	t, err := l.Team(*id)
	if err != nil {
		return nil, err
	}
	if *id = t.ID; !slices.Contains(f.Teams[:], t) {
		return nil, fmt.Errorf("%s are not in that game", t)
	}
	return t, nil
}

func (a *ForfeitGame) apply(l *League, e *Entry) {
	f := l.fixture(a.Fixture)
	if f.Result == nil {
		l.post(f, &Result{Version: ResultVersion, Source: Unplayed}, e, e.No)
	} else {
		f.rulings = append(f.rulings, e)
	}
	f.close(e, Dispute)
	f.forfeit = e
}

func (f *Fixture) close(by *Entry, then Consequence) {
	for i := range f.flags {
		if f.flags[i].open(then) {
			f.flags[i].Closed = by
		}
	}
	f.wishes = [2]Outcome{}
}
