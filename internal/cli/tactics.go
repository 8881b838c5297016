package cli

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"groundrules/internal/baseball"
	"groundrules/internal/game"
	"groundrules/internal/prose"
)

// tactics is a side's menu before a pitch. Moves that name a player from the bench are one level down.
func (t *table) tactics(q game.Question) menu {
	prompt := t.view.Prompt(q)
	m := menu{title: t.team(q.Side) + ", in the field"}
	if q.Kind == game.Attack {
		m.title = t.team(q.Side) + ", at bat"
	}
	byKind := make(map[game.MoveKind][]game.Entry)
	for _, e := range prompt.Entries {
		switch kind := e.Answer.Move.Kind; {
		case kind == game.Swing || kind == game.Ready:
			m.usual = new(t.entry(e))
		case e.Answer.Move.Player != baseball.Nobody:
			byKind[kind] = append(byKind[kind], e)
		default:
			m.items = append(m.items, t.entry(e))
		}
	}
	t.addBench(&m, q.Side, byKind)
	t.addModifier(&m, q.Side)
	if need, pressing := t.view.Need(q.Side); pressing {
		m.title += ": " + prompt.Text
		m.usual = t.suggestion(q, need)
	}
	return m
}

// suggestion is how the computer would make a substitution that can't wait.
func (t *table) suggestion(q game.Question, need game.Move) *item {
	pilot := game.Autopilot{Managers: [2]game.Manager{t.computer, t.computer}}
	m := pilot.Answer(t.view, q).Move
	if m.Kind != need.Kind {
		m = t.view.WayOn(q.Side, need)
	}
	return new(t.entry(t.move(q.Side, m)))
}

// move is the entry for a move that was put together here.
func (t *table) move(side baseball.Side, m game.Move) game.Entry {
	return game.Entry{Answer: game.Answer{Move: m}, Label: t.view.Label(m), Barred: t.view.Refusal(side, m)}
}

func (t *table) addBench(m *menu, side baseball.Side, byKind map[game.MoveKind][]game.Entry) {
	group := func(label, word string, entries []game.Entry, list func(string, []game.Entry) menu) {
		if len(entries) == 0 {
			return
		}
		title := prose.Capital(label)
		it := item{label: label, word: word, barred: commonBar(entries), do: func() error { return t.offer(list(title, entries)) }}
		if it.barred == nil {
			it.label += "…"
		}
		m.items = append(m.items, it)
	}
	s := t.view.State()
	group("pinch hitter", game.PinchHit.String(), byKind[game.PinchHit], t.hitters)
	for base := baseball.First; base <= baseball.Third; base++ {
		runners := those(byKind[game.PinchRun], func(m game.Move) bool { return m.Base == base })
		group("pinch runner for "+t.view.Name(s.On[base]), game.PinchRun.String(), runners, t.hitters)
	}
	group("new pitcher", game.Relieve.String(), byKind[game.Relieve], t.pitchers)
	group("change a fielder", game.TakeField.String(), byKind[game.TakeField], t.positions)
	if !s.Lineups[side].HasDH() {
		group("double switch", "double_switch", those(byKind[game.Relieve], func(m game.Move) bool { return !s.Played.Has(m.Player) }), t.doubleSwitch)
	}
	group("warm up a pitcher", game.WarmUp.String(), byKind[game.WarmUp], t.pitchers)
	group("sit a pitcher down", game.SitDown.String(), byKind[game.SitDown], t.pitchers)
}

// commonBar is the one reason that bars every entry, if there is one. It saves opening a list with nothing to pick.
func commonBar(entries []game.Entry) *game.Refusal {
	for _, e := range entries {
		if e.Barred == nil || *e.Barred != *entries[0].Barred {
			return nil
		}
	}
	return entries[0].Barred
}

func those(entries []game.Entry, keep func(game.Move) bool) []game.Entry {
	return slices.DeleteFunc(slices.Clone(entries), func(e game.Entry) bool { return !keep(e.Answer.Move) })
}

func (t *table) candidates(entries []game.Entry) []candidate {
	men := make([]candidate, len(entries))
	for i, e := range entries {
		m := e.Answer.Move
		men[i] = candidate{cmp.Or(m.Partner, m.Player), e.Barred, t.entry(e).do}
	}
	return men
}

func (t *table) hitters(title string, entries []game.Entry) menu {
	return t.hitterMenu(title, entries[0].Answer.Move.Position, t.candidates(entries))
}

func (t *table) pitchers(title string, entries []game.Entry) menu {
	return t.pitcherMenu(title, t.candidates(entries))
}

func (t *table) positions(title string, entries []game.Entry) menu {
	return t.fieldMenu(title, func(at baseball.Position) []game.Entry {
		return those(entries, func(m game.Move) bool { return m.Position == at })
	})
}

// fieldMenu asks for a position, and then which of some moves fills it.
func (t *table) fieldMenu(title string, filling func(baseball.Position) []game.Entry) menu {
	m := menu{title: title, heads: []string{"At", "Now", "Glove", "Bats"}}
	s := t.view.State()
	for at := baseball.Catcher; at <= baseball.RightFielder; at++ {
		it := item{label: at.String(), word: at.String(), cells: []string{at.String(), "nobody", "", ""}}
		if p := s.Fielder(at); p != baseball.Nobody {
			slot := s.Lineups[p.Side()].SlotOf(p)
			it.cells = []string{at.String(), t.view.Card(p).Name, glove(t.view.Card(p), at, t.system()), prose.Ordinal(int(slot) + 1)}
		}
		entries := filling(at)
		if len(entries) == 0 {
			it.barred = &game.Refusal{Reason: "there is nobody to put there"}
		}
		it.do = func() error { return t.offer(t.hitters("Who plays "+at.String()+"?", entries)) }
		m.items = append(m.items, it)
	}
	return m
}

// doubleSwitch asks for the new pitcher, then whose place in the order he takes, then who plays for that man.
func (t *table) doubleSwitch(title string, relievers []game.Entry) menu {
	men := t.candidates(relievers)
	for i, man := range men {
		men[i].do = func() error { return t.offer(t.partners(man.player)) }
	}
	return t.pitcherMenu(title+": who pitches?", men)
}

func (t *table) partners(pitcher baseball.Player) menu {
	side := pitcher.Side()
	return t.fieldMenu("Who comes out? "+t.view.Name(pitcher)+" takes his place in the order.", func(at baseball.Position) []game.Entry {
		var entries []game.Entry
		for partner := range t.view.Bench().Of(side) {
			if partner != pitcher {
				entries = append(entries, t.move(side, game.Move{Kind: game.Relieve, Player: pitcher, Partner: partner, Position: at}))
			}
		}
		return entries
	})
}

// addModifier offers to add to a roll, if the rules know of such a thing.
func (t *table) addModifier(m *menu, side baseball.Side) {
	rolls := menu{title: "Add to which roll, for this batter?"}
	for kind, name := range game.RollKindNames {
		move := game.Move{Kind: game.Modify, Subject: uint8(kind), Amount: 1}
		if barred := t.view.Refusal(side, move); barred == nil || barred.Clause != nil {
			rolls.items = append(rolls.items, item{label: "the " + name, word: name, barred: barred, do: func() error { return t.askAmount(move) }})
		}
	}
	if len(rolls.items) > 0 {
		m.items = append(m.items, item{label: "modify a roll…", word: game.Modify.String(), do: func() error { return t.offer(rolls) }})
	}
}

func (t *table) askAmount(m game.Move) error {
	for {
		typed, err := t.read(fmt.Sprintf("How much on the %s, such as +2 or -1? Enter: go back", game.RollKindNames[m.Subject]))
		if err != nil || typed == "" {
			return err
		}
		if do := t.key(typed); do != nil {
			return do()
		}
		if amount, err := strconv.ParseInt(typed, 10, 8); err == nil {
			m.Amount = int8(amount)
			return t.answer(game.Answer{Move: m})
		}
		t.say("Try again: type a small whole number.")
	}
}
