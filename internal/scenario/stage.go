package scenario

import (
	"errors"
	"slices"

	"groundrules/internal/baseball"
	"groundrules/internal/card"
	"groundrules/internal/game"
	"groundrules/internal/rules"
)

// On each roster the nine batters come first, in order. Then come the starter, the man who has relieved him, and the bench.
const (
	starterIndex  = 9
	relieverIndex = 10
)

var (
	everywhere = []baseball.Position{2, 3, 4, 5, 6, 7, 8, 9}
	orderNames = slices.Concat(fielderKeys, []string{"dh"})
)

// stager reaches a situation by plain events: strikeouts for the outs, home runs in the first inning for the runs, and
// hit batters for the runners. So the pitcher has the outs and runs that the inning and the score imply.
type stager struct {
	*situation
	rosters [2][]*player
	state   baseball.State
	events  []baseball.Event
}

func (s *situation) stage() (*table, error) {
	if s.batting == baseball.Away && s.inning == 1 && s.defence > 0 {
		return nil, errors.New("the home side has not batted yet, so it has no runs: give a later inning")
	}
	st := &stager{situation: s}
	if err := st.cast(); err != nil {
		return nil, err
	}
	for side, name := range [2]string{"Away", "Home"} {
		s.setup.Teams[side] = game.Team{ID: "AWAY", Name: name}
		for _, p := range st.rosters[side] {
			s.setup.Teams[side].Roster = append(s.setup.Teams[side].Roster, p.Entrant)
		}
	}
	s.setup.Teams[baseball.Home].ID = s.club
	if !s.pregame {
		st.playUpToNow()
	}
	live, err := game.NewLive(&s.setup, st.events...)
	if err != nil {
		return nil, err
	}
	live.OwnCards = true
	return &table{live: live, rules: s.setup.Rules, where: s.where, batting: s.batting, events: len(st.events), runs: s.offence}, nil
}

func (st *stager) onBase() (bases []baseball.Base) {
	for b := baseball.Third; b >= baseball.First; b-- {
		if st.runners[b] != nil {
			bases = append(bases, b)
		}
	}
	return bases
}

func (st *stager) outsSoFar() int { return 3*(st.inning-1) + st.outs }

// batterSlot is where the order has got to.
func (st *stager) batterSlot() int { return (st.outsSoFar() + st.offence + len(st.onBase())) % 9 }

func (st *stager) cast() error {
	probe := newPlayer("batter", card.Hitter)
	probe.at = baseball.RightFielder
	if err := probe.describe(st.setup.Rules, st.runners[baseball.AtBat]); err != nil {
		return err
	}
	// The offence's order is turned so that its batter is the man at the position that the example wants.
	turn := slices.Index(append(slices.Clone(everywhere), baseball.DesignatedHitter), probe.at)
	if turn < 0 {
		turn = 8
	}
	st.rosters[st.batting] = st.team(9 + turn - st.batterSlot())
	st.rosters[st.batting.Other()] = st.team(0)
	return errors.Join(st.describeOffence(), st.describeDefence(), st.describeBenches())
}

func (st *stager) team(turn int) []*player {
	var roster []*player
	for slot := range 9 {
		at := baseball.Catcher + baseball.Position((slot+turn)%9)
		p := newPlayer(orderNames[at], card.Hitter)
		if p.at = at; at.Fields() {
			p.Card.Positions = []baseball.Position{at}
		}
		roster = append(roster, p)
	}
	return append(roster, newPlayer("pitcher", card.Starter))
}

// batterAt is who bats in a slot: without a DH, the pitcher takes his.
func (st *stager) batterAt(side baseball.Side, slot int) int {
	if !st.setup.DH && st.rosters[side][slot].at == baseball.DesignatedHitter {
		return starterIndex
	}
	return slot
}

func (st *stager) describeOffence() error {
	slot := st.batterSlot()
	for _, b := range append([]baseball.Base{baseball.AtBat}, reversed(st.onBase())...) {
		p := st.rosters[st.batting][st.batterAt(st.batting, slot)]
		p.Card.Surname = [...]string{"batter", "runner on first", "runner on second", "runner on third"}[b]
		at := p.at
		if err := p.describe(st.setup.Rules, st.runners[b]); err != nil {
			return err
		}
		p.at, slot = at, (slot+8)%9
	}
	return nil
}

func reversed(bases []baseball.Base) []baseball.Base {
	slices.Reverse(bases)
	return bases
}

func (st *stager) describeDefence() error {
	roster := st.rosters[st.batting.Other()]
	for at := baseball.Catcher; at <= baseball.RightFielder; at++ {
		p := roster[at-baseball.Catcher]
		if err := p.describe(st.setup.Rules, st.fielders[at]); err != nil {
			return err
		}
		p.at = at
	}
	pitcher := roster[starterIndex]
	if err := pitcher.describe(st.setup.Rules, st.fielders[baseball.Pitcher]); err != nil {
		return err
	}
	switch {
	case pitcher.relieving && pitcher.outsRecorded > st.outsSoFar():
		return errors.New("the pitcher has more outs than the game has had: give a later inning")
	case pitcher.relieving:
		roster[starterIndex] = newPlayer("starter", card.Starter)
		st.rosters[st.batting.Other()] = append(roster, pitcher)
	case pitcher.outsRecorded > 0:
		return errors.New("a starter's outs come from inning and outs; give outs_recorded only for a reliever")
	}
	return nil
}

func (st *stager) describeBenches() error {
	for side := range st.rosters {
		for _, b := range st.bench {
			p := newPlayer(b.name, card.Hitter, everywhere...)
			if b.given == nil && b.name == "reliever" {
				p = newPlayer(b.name, card.Reliever)
			}
			if err := p.describe(st.setup.Rules, b.given); err != nil {
				return err
			}
			st.rosters[side] = append(st.rosters[side], p)
		}
	}
	return nil
}

func (st *stager) add(e baseball.Event) {
	st.events = append(st.events, e)
	st.state.Apply(&e)
}

func (st *stager) playUpToNow() {
	st.add(baseball.Event{Kind: baseball.WeatherSet, Value: st.weather})
	st.takeField(baseball.Away)
	st.takeField(baseball.Home)
	outs := 0
	for half := range 2*(st.inning-1) + int(st.batting) + 1 {
		st.add(baseball.Event{Kind: baseball.HalfInning})
		ours := st.state.Batting == st.batting
		if half < 2 {
			st.homer(map[bool]int{true: st.offence, false: st.defence}[ours])
		}
		for st.state.Outs < 3 && (!ours || outs < st.outsSoFar()) {
			if ours {
				st.relieveAt(outs)
				outs++
			}
			st.bat(func(d *baseball.Draft) { d.Catch(baseball.Strikeout, baseball.Catcher) })
		}
	}
	for _, b := range st.onBase() {
		st.bat(func(d *baseball.Draft) { d.Type, d.Runners[baseball.AtBat].To = baseball.HitByPitch, b })
	}
	st.relieveAt(outs)
	st.standings()
}

func (st *stager) takeField(side baseball.Side) {
	for slot := range 9 {
		index, at := st.batterAt(side, slot), st.rosters[side][slot].at
		if index == starterIndex {
			at = baseball.Pitcher
		}
		st.add(baseball.Event{Kind: baseball.Started, Player: baseball.PlayerAt(side, index), Slot: uint8(slot), Position: at})
	}
	if st.setup.DH {
		st.add(baseball.Event{Kind: baseball.Started, Player: baseball.PlayerAt(side, starterIndex), Slot: baseball.NoSlot, Position: baseball.Pitcher})
	}
}

func (st *stager) bat(run func(*baseball.Draft)) {
	d := st.state.Draft()
	run(&d)
	st.add(baseball.Event{Kind: baseball.Played, Play: d.Done()})
}

func (st *stager) homer(times int) {
	for range times {
		st.bat(func(d *baseball.Draft) { d.Reach(baseball.HomeRun, baseball.LeftFielder) })
	}
}

// relieveAt brings the given pitcher in, if this is the out at which he came.
func (st *stager) relieveAt(outs int) {
	side := st.batting.Other()
	if st.rosters[side][starterIndex].Card.ID == "starter" && outs == st.outsSoFar()-st.rosters[side][relieverIndex].outsRecorded {
		slot := st.state.Lineups[side].SlotOf(st.state.Pitcher())
		st.add(baseball.Event{Kind: baseball.Substituted, Player: baseball.PlayerAt(side, relieverIndex), Slot: slot, Position: baseball.Pitcher})
	}
}

// standings declares the defence's positioning, and how each player stands.
func (st *stager) standings() {
	st.add(baseball.Event{Kind: baseball.DepthSet, Value: int16(st.depth)})
	if st.outfieldIn {
		st.add(baseball.Event{Kind: baseball.OutfieldSet, Value: 1})
	}
	for side, roster := range st.rosters {
		for i, p := range roster {
			st.standing(baseball.PlayerAt(baseball.Side(side), i), p)
		}
	}
}

func (st *stager) standing(who baseball.Player, p *player) {
	if b := st.state.BaseOf(who); p.held && b != baseball.AtBat {
		st.add(baseball.Event{Kind: baseball.HoldSet, Player: who, Base: b, Value: 1})
	}
	if p.tired {
		st.add(baseball.Event{Kind: baseball.Tired, Player: who, Value: baseball.ForGood})
	}
	if p.hurt {
		st.add(baseball.Event{Kind: baseball.Hurt, Player: who})
	}
	for i, c := range st.setup.Rules.Book.Counters {
		if p.Counters[i] != 0 {
			st.add(counted(who, i, c, p.Counters[i]))
		}
	}
}

func counted(who baseball.Player, index int, c rules.Counter, value int16) baseball.Event {
	if c.OfTeam {
		who = baseball.Dugout(who.Side())
	}
	return baseball.Event{Kind: baseball.Counted, Player: who, Subject: uint8(index), Value: value, Extra: int16(c.Per)}
}
