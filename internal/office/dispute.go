package office

import (
	"errors"
	"fmt"
	"slices"

	"groundrules/internal/formula"
)

var replayOnDemand = newSetting("dispute.replay_on_demand", formula.Flag, "false",
	"Whether the wronged team's manager can have a disputed game replayed on his word alone. Otherwise both must ask.")

// Outcome is what a manager wants done about a disputed game.
type Outcome string

// The outcomes.
const (
	Stand  Outcome = "stand"
	Replay Outcome = "replay"
)

// Wish is what a team's manager has asked for in a dispute, or is empty.
func (f *Fixture) Wish(t *Team) Outcome { return f.wishes[f.Side(t)] }

// Protest puts a game in dispute, over something that the books can't see.
type Protest struct {
	Fixture FixtureID `json:"game"`
	Team    TeamID    `json:"team"` // that protests
}

var _ = newKind("protest", &Protest{}, "Put a game in dispute, on one of its teams' behalf. It needs a reason.")

var onProtest = newMoment("protest", "A team protests the game at hand.", Forbid, Warn)

func (a *Protest) allows(l *League, p Person) bool { return l.Runs(p, a.Team) }

func (a *Protest) check(h *hearing) error {
	f, err := h.playedGame(a.Fixture)
	if err != nil {
		return err
	}
	t, err := h.teamIn(f, &a.Team)
	switch {
	case err != nil:
		return err
	case f.Year != h.Year() || f.Result.Source == Unplayed:
		return errors.New("only a game played this year can be protested")
	case f.Disputed():
		return errors.New("that game is already in dispute")
	}
	h.at(onProtest, h.scene(t).in(f))
	h.minute("%s protest %s.", t, f)
	h.involves(f.Teams[:]...)
	return h.needReason()
}

func (a *Protest) apply(l *League, e *Entry) {
	f, t := l.fixture(a.Fixture), l.team(a.Team)
	f.flags = append(f.flags, Flag{Breach: Breach{Then: Dispute, Reason: fmt.Sprintf("%s protest: %s", t, e.Why)}, Team: f.Opponent(t).ID, protest: true})
}

// Settle gives a team's word on a disputed game. With no team it is the commissioner's ruling, which also lifts a forfeit.
type Settle struct {
	Fixture FixtureID `json:"game"`
	Team    TeamID    `json:"team,omitempty"`
	Outcome Outcome   `json:"outcome"`
	// Decided is the office's: whether this word ends the matter.
	Decided bool `json:"decided,omitempty" rule:"-"`
}

var _ = newKind("settle", &Settle{}, "Ask for a disputed game to `stand` or be a `replay`; it is done when both teams agree. With no team, rule so, lifting any forfeit.")

func (a *Settle) allows(l *League, p Person) bool { return l.Runs(p, a.Team) }

func (a *Settle) check(h *hearing) error {
	f, err := h.playedGame(a.Fixture)
	if err != nil {
		return err
	}
	if a.Outcome != Stand && a.Outcome != Replay {
		return fmt.Errorf("the outcome is %s or %s, not %.20q", Stand, Replay, a.Outcome)
	}
	if a.Outcome == Replay && f.Year != h.Year() {
		return errors.New("a game of a past year can't be played again")
	}
	verb := map[Outcome]string{Stand: "stand as played", Replay: "be played again"}[a.Outcome]
	if a.Team == "" {
		err, a.Decided = a.checkRuling(h, f), true
	} else {
		err = a.checkWish(h, f)
	}
	switch {
	case err != nil:
		return err
	case !a.Decided:
		h.minute("%s ask that %s %s.", h.team(a.Team), f, verb)
	default:
		h.minute("It is settled that %s %s.", f, verb)
	}
	if h.involves(f.Teams[:]...); a.Decided && a.Outcome == Replay {
		h.follow(&Void{Fixture: f.ID})
	}
	return nil
}

func (a *Settle) checkRuling(h *hearing, f *Fixture) error {
	forfeited := f.forfeit != nil || slices.ContainsFunc(f.flags, func(flag Flag) bool { return flag.open(Forfeit) })
	switch {
	case !f.Disputed() && !forfeited:
		return errors.New("that game is neither disputed nor forfeited")
	case f.Result.Source == Unplayed && a.Outcome == Stand:
		return errors.New("that game was never played, so it has no score to stand")
	}
	return h.needReason()
}

func (a *Settle) checkWish(h *hearing, f *Fixture) error {
	t, err := h.teamIn(f, &a.Team)
	if err != nil {
		return err
	}
	if !f.Disputed() {
		return errors.New("that game is not in dispute")
	}
	other := f.Opponent(t)
	wronged := slices.ContainsFunc(f.flags, func(flag Flag) bool { return flag.open(Dispute) && flag.Team == other.ID && !flag.protest })
	// The computer lets any game stand, and replays one only if it was at fault.
	agreed := f.Wish(other) == a.Outcome || h.ComputerRuns(other) && (a.Outcome == Stand || wronged)
	a.Decided = agreed || a.Outcome == Replay && wronged && h.scene(t).in(f).holds(replayOnDemand)
	return nil
}

func (a *Settle) apply(l *League, e *Entry) {
	f := l.fixture(a.Fixture)
	if !a.Decided {
		f.wishes[f.Side(l.team(a.Team))] = a.Outcome
		return
	}
	if f.close(e, Dispute); a.Team == "" && a.Outcome == Stand {
		f.close(e, Forfeit)
		f.forfeit = nil
	}
}
