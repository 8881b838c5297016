package office

import (
	"cmp"
	"slices"

	"groundrules/internal/baseball"
	"groundrules/internal/game"
)

// yearBooks indexes a year's results. Taking a game out of it takes out all that the game did.
type yearBooks struct {
	logs   map[*Player]*gameLog
	played map[*Team][]*Fixture // in the order that they were played
	trials map[*game.Rules]*game.Trial
}

// gameLog is a player's year.
type gameLog struct {
	appearances []appearance // in the order that they were played
	outings     []appearance // those in which he pitched
	benched     []appearance // games that moved his counters without his playing
	absences    []*absence
	totals      []Total
	balances    []Balance
	// healed and reinstated are the entries that ended his injuries, and his suspensions.
	healed, reinstated []int
}

// appearance is a player's being in a game.
type appearance struct {
	*Line
	game  *Fixture
	team  *Team
	order int
	card  string // the ID of the card that he used
	// carried is set for an opening balance, which stands for so many games.
	carried bool
	games   int
}

func (a *appearance) day() int { return a.game.DayFor(a.team) }

// teamBooks is what the books keep on a team for a year.
type teamBooks struct{}

// fixtureBooks is a game's history beyond its result.
type fixtureBooks struct {
	// Voided are the results that it has had and lost, oldest first.
	Voided []Voided

	flags   []Flag
	forfeit *Entry   // the ruling that has a team forfeit it
	rulings []*Entry // whose hooks fall with the result
	wishes  [2]Outcome
	waived  bool
	cleared []*Player
}

// Voided is a result that no longer counts, and the entry that voided or corrected it.
type Voided struct {
	Result *Result
	By     *Entry
}

var emptyLog gameLog

// logOf is for reading only.
func (y *Year) logOf(p *Player) *gameLog { return cmp.Or(y.logs[p], &emptyLog) }

func (y *Year) openLog(p *Player) *gameLog {
	if y.logs == nil {
		y.logs = map[*Player]*gameLog{}
	}
	if y.logs[p] == nil {
		y.logs[p] = &gameLog{}
	}
	return y.logs[p]
}

func (y *Year) trial(r *game.Rules) *game.Trial {
	if y.trials[r] == nil {
		if y.trials == nil {
			y.trials = map[*game.Rules]*game.Trial{}
		}
		y.trials[r] = game.NewTrial(r)
	}
	return y.trials[r]
}

func insertInOrder[T any](list []T, item T, order func(T) int) []T {
	at := len(list)
	for at > 0 && order(list[at-1]) > order(item) {
		at--
	}
	return slices.Insert(list, at, item)
}

func appearanceOrder(a appearance) int { return a.order }

// post gives a game its result.
func (l *League) post(f *Fixture, r *Result, e *Entry, order int) {
	y := f.Year
	r.Entry, r.order, f.Result, f.flags = e, order, r, slices.Clone(r.Flags)
	f.sitting = nil
	if y.played == nil {
		y.played = map[*Team][]*Fixture{}
	}
	for side, t := range f.Teams {
		y.played[t] = insertInOrder(y.played[t], f, func(f *Fixture) int { return f.Result.order })
		sheet := &r.Sheets[side]
		for i := range sheet.Lines {
			p := l.player(sheet.Lines[i].Player)
			sheet.Lines[i].Player = p.ID // so that his thousands of lines share one string
			y.openLog(p).add(appearance{Line: &sheet.Lines[i], game: f, team: t, order: order, card: p.cardAt(order), games: 1})
		}
		for i := range sheet.Bench {
			log, a := y.openLog(l.player(sheet.Bench[i].Player)), appearance{Line: &sheet.Bench[i], game: f, team: t, order: order}
			log.benched = append(log.benched, a)
			log.injure(a)
		}
	}
}

func (log *gameLog) add(a appearance) {
	log.appearances = insertInOrder(log.appearances, a, appearanceOrder)
	if a.pitched() && !a.carried {
		log.outings = insertInOrder(log.outings, a, appearanceOrder)
	}
	log.count(a)
	log.injure(a)
}

func (log *gameLog) injure(a appearance) {
	for _, lost := range []struct {
		from   Side
		length int
	}{{AtBat, a.Injury.Batting}, {OnTheMound, a.Injury.Pitching}} {
		if lost.length > 0 {
			log.absences = append(log.absences, &absence{
				cause: hurt, from: lost.from, length: lost.length, clock: a.Injury.Clock, wraps: a.Injury.Wraps,
				clause: a.Injury.Clause, year: a.game.Year, game: a.game, day: a.day(), order: a.order,
			})
		}
	}
}

// unpost takes a game's result away, with whatever its hooks did, and keeps it in the game's history.
func (l *League) unpost(f *Fixture, by *Entry) {
	r, y := f.Result, f.Year
	for _, e := range slices.Backward(append([]*Entry{r.Entry}, f.rulings...)) {
		l.strike(e)
		e.Struck = r.Source != Carried // which shares its entry with other games
	}
	here := func(a appearance) bool { return a.game == f && !a.carried }
	for side, t := range f.Teams {
		y.played[t] = slices.DeleteFunc(y.played[t], func(other *Fixture) bool { return other == f })
		for _, line := range slices.Concat(r.Sheets[side].Lines, r.Sheets[side].Bench) {
			log := y.openLog(l.player(line.Player))
			log.appearances, log.outings = slices.DeleteFunc(log.appearances, here), slices.DeleteFunc(log.outings, here)
			log.benched = slices.DeleteFunc(log.benched, here)
			log.absences = slices.DeleteFunc(log.absences, func(a *absence) bool { return a.game == f })
			log.recount()
		}
	}
	f.Result, f.fixtureBooks = nil, fixtureBooks{Voided: append(f.Voided, Voided{r, by}), waived: f.waived, cleared: f.cleared}
}

// reading of the books, as a scene's detail. The zero value reads them as they stand.
type lookout struct {
	// before hides the games that were first reported by this entry or a later one.
	before int
	// ahead supposes that the team plays so many more games first, without the player.
	ahead int
	// result is the game at hand, and line, if given, stands for the player's part in it.
	result *Result
	line   *Line
	games  int // that the line stands for
	// position is where he would start.
	position baseball.Position
	usage    *Usage
	strain   *int
	// depth counts the facts that are being worked out from the rulebook's own formulas, which may name them again.
	depth int
}

var asTheyStand lookout

func (s *scene) lookout() *lookout {
	if at, ok := s.detail.(*lookout); ok {
		return at
	}
	return &asTheyStand
}

// looking is the scene with a copy of its lookout, for the caller to change.
func (s scene) looking() (scene, *lookout) {
	at := *s.lookout()
	return s.with(&at), &at
}

// standpoint is a team at one of its games, from where clocks are read. Out of season it has no fixture.
type standpoint struct {
	*League
	*lookout
	year    *Year
	team    *Team
	fixture *Fixture
}

// standpoint is that of a player's team at the game at hand, or else at its next. With no player it is the scene's team's.
func (s *scene) standpoint(p *Player) standpoint {
	v := standpoint{s.League, s.lookout(), s.Year(), s.team, s.fixture}
	if y := s.viewed(); y.Number >= s.Years[0].Number {
		v.year = y
	}
	if p != nil && p.Team != nil && (s.fixture == nil || s.team == nil || p.Team == s.other && v.before == 0) {
		v.team = p.Team
	}
	switch {
	case v.fixture != nil:
		v.year = v.fixture.Year
	case v.team != nil:
		v.fixture = v.team.Next()
	}
	return v
}

func (at *lookout) sees(order int) bool { return at.before == 0 || order < at.before }

// seen cuts a list that is in the order played down to what had been played.
func (at *lookout) seen(all []appearance) []appearance {
	for len(all) > 0 && !at.sees(all[len(all)-1].order) {
		all = all[:len(all)-1]
	}
	return all
}

// playedSince lists the team's games of a year that were played after an entry.
func (v standpoint) playedSince(y *Year, order int) []*Fixture {
	all := y.played[v.team]
	place := func(order int) int {
		i, _ := slices.BinarySearchFunc(all, order, func(f *Fixture, order int) int { return f.Result.order - order })
		return i
	}
	if v.before != 0 {
		all = all[:place(v.before)]
	}
	return all[place(order+1):]
}

// LatestGames are the last so many that a team has played this year, in the order played.
func (l *League) LatestGames(t *Team, most int) []*Fixture {
	played := l.Year().played[t]
	return played[max(len(played)-most, 0):]
}

// today is the schedule day. With no game to come, it is the day after the team's last.
func (v standpoint) today() int {
	switch {
	case v.fixture != nil:
		return v.fixture.DayFor(v.team)
	case v.team != nil && len(v.team.Fixtures) > 0:
		return v.team.Fixtures[len(v.team.Fixtures)-1].DayFor(v.team) + 1
	}
	return 0
}

// toPlay lists the team's games that are still to be played, from the one at hand on.
func (v standpoint) toPlay() []*Fixture {
	if v.fixture == nil || v.team == nil {
		return nil
	}
	later := v.team.Fixtures[max(slices.Index(v.team.Fixtures, v.fixture), 0):]
	return slices.DeleteFunc(slices.Clone(later), func(f *Fixture) bool { return f.Result != nil })
}
