package office

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"groundrules/internal/baseball"
	"groundrules/internal/card"
	"groundrules/internal/formula"
	"groundrules/internal/game"
	"groundrules/internal/rules"
)

// What a limit on a game can have. The table enforces forbid; a result that breaks it anyway has result.breach.
var inAGame = []Consequence{Forbid, Warn, Dispute, Forfeit}

var (
	onPlay    = newMoment("play", "A player takes any part in a game. This is where eligibility goes.", inAGame...)
	onBat     = newMoment("bat", "A player bats, runs or fields, other than as the pitcher.", inAGame...)
	onPitch   = newMoment("pitch", "A player pitches.", inAGame...)
	onStart   = newMoment("start", "A player is in the starting lineup at `position`, which is `p` for the pitcher.", inAGame...)
	onRelieve = newMoment("relieve", "A player pitches in relief.", inAGame...)
)

// Availability is whether a player can play in a game, and why not.
type Availability struct {
	// Minors is set if he is not among those whom his team brings. The verdicts are as they would be if he were.
	Minors              bool
	Bat, Start, Relieve Verdict
	Rest                game.Rest
}

// Verdict is whether he can do one job. One that has a Reason and is not Barred comes at a price.
type Verdict struct {
	Barred, Tired  bool
	Reason, Clause string
	// Back is the first game in which the reason is gone, if he sits until then. It is nil if none is in sight.
	Back *Fixture
}

func (s scene) placed(position baseball.Position) scene {
	s, at := s.looking()
	at.position = position
	return s
}

func (s *scene) cleared() bool {
	return s.fixture != nil && slices.Contains(s.fixture.cleared, s.player)
}

// absent lists what keeps the scene's player from one side of his game altogether.
func (s *scene) absent(from Side) []Breach {
	if s.cleared() {
		return nil
	}
	var found []Breach
	p, v := s.player, s.standpoint(s.player)
	if a := v.injury(p, from); a.Left > 0 {
		found = append(found, a.breach(p, "hurt"))
	}
	if a := v.suspension(p); a.Left > 0 {
		found = append(found, a.breach(p, "suspended"))
	}
	found = append(found, s.breaches(onPlay)...)
	if from == AtBat {
		return append(found, s.breaches(onBat)...)
	}
	return append(found, s.breaches(onPitch)...)
}

// barsOn lists what the office's limits have against his starting at a position, or with none, relieving.
func (s *scene) barsOn(position baseball.Position) []Breach {
	m := onStart
	if position == baseball.NoPosition {
		m, position = onRelieve, baseball.Pitcher
	}
	if len(limits.in(s.charter())[m]) == 0 || s.cleared() {
		return nil
	}
	return s.placed(position).breaches(m)
}

func pitchingFrom(starts bool) baseball.Position {
	if starts {
		return baseball.Pitcher
	}
	return baseball.NoPosition
}

// entrant is the scene's player with what he brings from earlier games.
func (s *scene) entrant() game.Entrant {
	p, v := s.player, s.standpoint(s.player)
	e := game.Entrant{Copy: card.Copy{Card: s.card(), Share: p.Share}, Rest: s.restOf(p), Season: v.usage(p, &thisSeason), Series: v.usage(p, &thisSeries)}
	if s.cleared() {
		e.Rest = game.Rest{Idle: game.Fresh}
	}
	e.Rest.Strain, e.Counters = s.strain(p), s.carriedCounters(v.year, p)
	return e
}

// carriedCounters are the table's as a game begins: a player's, or with nil, the team's.
func (s *scene) carriedCounters(y *Year, p *Player) (values game.Counters) {
	charter := s.charter()
	for i, c := range charter.Game.Book.Counters {
		value := 0
		switch {
		case c.OfTeam != (p == nil):
		case c.Per >= rules.PerSeries:
			value = s.tableCount(c, y, s.team, p)
		case charter.openings[i] != nil:
			if inner, _, ok := s.deeper(p); ok {
				value = charter.openings[i](&inner)
			}
		}
		values[i] = int16(min(max(value, -maxCarried), maxCarried))
	}
	return values
}

// opening reads what a counter starts at.
func (r *reading) opening(n *rules.Node) reckoner {
	if n == nil {
		return nil
	}
	e := r.Any(n)
	if e.Type != formula.Number && e.Type != formula.Flag {
		r.Fail(n, "starts_at must be a number, or true or false")
	}
	return r.compile(e)
}

func (s *scene) trial() (*game.Trial, game.Phase) {
	if s.fixture != nil && s.fixture.Stage == Playoff {
		return s.Year().trial(s.charter().Game), game.Playoffs
	}
	return s.Year().trial(s.charter().Game), game.RegularSeason
}

// tired stands among breaches for a limit of the table that lets a man pitch, but not fresh.
const tired Consequence = "tired"

func breachesOf(objections []game.Objection) []Breach {
	var found []Breach
	for _, o := range objections {
		b := Breach{Forbid, o.Reason, idOf(o.Clause)}
		if o.Then == rules.Tire || o.Then == rules.TireWhile {
			b.Then = tired
		}
		found = append(found, b)
	}
	return found
}

// tableBars lists what the table's own limits have against a man's pitching.
func (s *scene) tableBars(e *game.Entrant, starts bool) []Breach {
	if s.cleared() {
		return nil
	}
	trial, phase := s.trial()
	return breachesOf(trial.Pitching(e, phase, starts))
}

// clash finds a game later on the schedule, already played, that an outing now would leave the pitcher unrested for.
func (s *scene) clash(line *Line) *Breach {
	p, v := s.player, s.standpoint(s.player)
	outings := v.seen(v.year.logOf(p).outings)
	var next *appearance
	for i := range outings {
		if a := &outings[i]; a.day() > v.today() && (next == nil || a.day() < next.day()) {
			next = a
		}
	}
	if next == nil || v.fixture == nil || s.cleared() || s.charter().Game.RestClock() == game.GamesPlayed {
		return nil
	}
	then, at := s.looking()
	then.team, at.result, at.line = next.team, nil, nil
	then = then.in(next.game)
	e, others := then.entrant(), slices.DeleteFunc(slices.Clone(outings), func(a appearance) bool { return a.game == next.game })
	e.Rest = then.rest(p, others)
	owed, old := e.Rest.Owed, then.tableBars(&e, next.starter())
	e.Rest = then.rest(p, append(others, appearance{Line: line, game: v.fixture, team: v.team, order: cmp.Or(v.before, len(s.Ledger)+1) - 1}))
	reason := fmt.Sprintf("%s would not be rested for %s, in which he has already pitched", p, next.game)
	for _, b := range then.tableBars(&e, next.starter()) {
		if !slices.ContainsFunc(old, func(o Breach) bool { return o.Clause == b.Clause }) && (b.Then != tired || !next.Tired) {
			return &Breach{Forbid, reason, b.Clause}
		}
	}
	if owed == 0 && e.Rest.Owed > 0 && line.RestClock != InGames && !next.Tired {
		return &Breach{Forbid, reason, ""}
	}
	return nil
}

// roomBefore is how many outs he can get without such a clash. The breach is nil if there is no bound.
func (s *scene) roomBefore(e *game.Entrant, t task) (int, *Breach) {
	v := s.standpoint(s.player)
	if !slices.ContainsFunc(v.year.logOf(s.player).outings, func(a appearance) bool { return a.day() > v.today() }) {
		return 0, nil
	}
	line := t.line
	for outs := 1; outs <= inSight[game.Outs]; outs++ {
		line.Pitching.Outs, line.Pitching.BF = int16(outs), int16(outs)
		s.reckonRest(e, &line)
		if b := s.clash(&line); b != nil {
			return outs - 1, b
		}
	}
	return 0, nil
}

// reckonRest writes what an outing costs into its line.
func (s *scene) reckonRest(e *game.Entrant, line *Line) {
	trial, phase := s.trial()
	line.RestDue = trial.RestNeeded(e, phase, game.Showing{Batting: line.Batting, Pitching: line.Pitching, Tired: line.Tired})
	s.chooseRestClock(line)
}

func (s *scene) chooseRestClock(line *Line) {
	if line.RestClock = ""; line.RestDue > 0 {
		inner, at := s.looking()
		at.line = line
		line.RestClock = inner.clock(restClock, s.charter().Game.RestClock())
	}
}

// verdict is the worst that stands against a job.
func (s *scene) verdict(t task) Verdict {
	e := s.entrant()
	var against []Breach
	if starts := t.line.starter(); t.line.pitched() {
		against = slices.Concat(s.absent(OnTheMound), s.barsOn(pitchingFrom(starts)), s.tableBars(&e, starts))
		if outs, b := s.roomBefore(&e, t); b != nil && outs == 0 {
			against = append(against, *b)
		} else if b != nil {
			against = append(against, Breach{Warn, fmt.Sprintf("past %d outs, %s", outs, b.Reason), b.Clause})
		}
		if e.Rest.Owed > 0 {
			against = append(against, Breach{tired, fmt.Sprintf("%s has not had his rest", s.player), ""})
		}
	} else {
		against = s.absent(AtBat)
		if positions := e.Card.Positions; len(positions) > 0 {
			for _, b := range s.barsOn(positions[0]) {
				against = append(against, Breach{Warn, b.Reason, b.Clause})
			}
		}
	}
	for _, u := range s.meters(false) {
		if slices.ContainsFunc(s.allowances(u, nil), func(a game.Allowance) bool { return a.For&t.jobs != 0 && a.Left == 0 }) && !s.cleared() {
			against = append(against, Breach{u.Then, strings.TrimSuffix(u.warning(s), " ("+u.Clause+")"), u.Clause})
		}
	}
	if len(against) == 0 {
		return Verdict{}
	}
	worst := against[max(slices.IndexFunc(against, func(b Breach) bool { return b.Then == Forbid }), 0)]
	return Verdict{Barred: worst.Then == Forbid, Tired: worst.Then == tired, Reason: worst.Reason, Clause: worst.Clause}
}

// datedVerdict is a verdict with the game in which he is back.
func (s *scene) datedVerdict(t task, from Side) Verdict {
	verdict := s.verdict(t)
	if verdict.Reason == "" {
		return verdict
	}
	const foresight = 8 // games, beyond any injury or suspension
	p, v := s.player, s.standpoint(s.player)
	tries := 0
	verdict.Back = v.back(Unlimited, func(then standpoint) bool {
		if tries >= foresight || then.injury(p, from).Left > 0 || then.suspension(p).Left > 0 {
			return false
		}
		tries++
		later := s.in(then.fixture).with(then.lookout)
		next := later.verdict(t)
		return next.Reason == "" || verdict.Barred && !next.Barred
	})
	return verdict
}

// Availability is whether a player can play in a game, or with nil, in his team's next. A job that his card is not
// rated for has an empty verdict.
func (l *League) Availability(p *Player, f *Fixture) Availability {
	s := l.sceneOf(p, f)
	if p.Card == nil || p.Team == nil {
		none := Verdict{Barred: true, Reason: fmt.Sprintf("%s needs a card and a team", p)}
		return Availability{Bat: none, Start: none, Relieve: none}
	}
	a := Availability{Minors: !slices.Contains(l.Active(p.Team, s.fixture), p), Rest: s.restOf(p)}
	if p.Card.Hits {
		a.Bat = s.datedVerdict(benchTask, AtBat)
	}
	if p.Card.Pitches() {
		a.Start, a.Relieve = s.datedVerdict(startingTask, OnTheMound), s.datedVerdict(reliefTask, OnTheMound)
	}
	return a
}
