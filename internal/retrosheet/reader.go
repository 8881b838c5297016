package retrosheet

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"path"
	"slices"
	"strconv"
	"strings"
	"time"

	"groundrules/internal/baseball"
	"groundrules/internal/card"
)

// maxEvents is some twenty times the longest real game, and keeps every count within its type.
const maxEvents = 5000

var errNoPlays = errors.New("it has no plays")

// games reads one event file.
func (a *archive) games(name string, file io.Reader) ([]*Game, error) {
	var readers []*reader
	err := scanRecords(name, file, func(line int, rec record) error {
		switch kind := strings.ToLower(rec.field(0)); {
		case kind == "id" && len(readers) > 0 && readers[len(readers)-1].state.Inning == 0:
			return errNoPlays
		case kind == "id":
			readers = append(readers, newReader(a, &Game{ID: rec.field(1), Type: usualType(name)}, line))
		case kind == "com":
		case len(readers) == 0:
			return errors.New("an event file begins with an id record, such as id,LAN202503270")
		default:
			return readers[len(readers)-1].read(kind, rec)
		}
		return nil
	})
	if err != nil && !errors.Is(err, errNoPlays) { // that is reported below, with its game
		return nil, err
	}
	if len(readers) == 0 {
		return nil, fmt.Errorf("%s has no games in it", name)
	}
	games := make([]*Game, len(readers))
	for i, r := range readers {
		if err := r.finish(); err != nil {
			return nil, fmt.Errorf("%s:%d: game %.20s: %w", name, r.line, r.game.ID, err)
		}
		games[i] = r.game
	}
	return games, nil
}

// usualType is for games that don't give their own. Only postseason and all-star games come in .EVE files.
func usualType(file string) string {
	if strings.EqualFold(path.Ext(file), ".EVE") {
		return Postseason
	}
	return "regular"
}

// reader turns one game's records into events.
type reader struct {
	archive *archive
	line    int // of the id record
	game    *Game
	info    map[string]string
	state   baseball.State
	turn    turn
	// unearned is the runners marked (UR), by event.
	unearned map[int][4]bool
}

// turn is what is known about the plate appearance in progress.
type turn struct {
	bats, throws   *card.Hand // from badj and padj
	balls, strikes int
	// A pitcher who left well behind in the count answers for a walk, and a batter who left with two strikes for a strikeout.
	behind, twoStrikes baseball.Player
}

func newReader(a *archive, g *Game, line int) *reader {
	return &reader{archive: a, line: line, game: g, info: map[string]string{}, unearned: map[int][4]bool{}}
}

func (r *reader) read(kind string, rec record) error {
	if len(r.game.Events) > maxEvents {
		return fmt.Errorf("the game has more than %d plays and substitutions", maxEvents)
	}
	switch kind {
	case "info":
		r.info[strings.ToLower(rec.field(1))] = rec.field(2)
	case "start":
		return r.enter(baseball.Started, rec)
	case "sub":
		return r.enter(baseball.Substituted, rec)
	case "play":
		return r.play(rec)
	case "radj":
		return r.placeRunner(rec)
	case "presadj":
		return r.chargeRunner(rec)
	case "badj", "padj":
		return r.switchHand(kind, rec)
	case "data":
		return r.data(rec)
	case "version", "ladj": // each play names its batter, which says all that ladj does
	default:
		return fmt.Errorf("%.20q is not a kind of record that event files have", kind)
	}
	return nil
}

func (r *reader) add(e baseball.Event) {
	r.game.Events = append(r.game.Events, e)
	r.state.Apply(&e)
}

// describe fills in the game from its info records, which come before its lineups.
func (r *reader) describe() error {
	g, says := r.game, func(key, value string) bool { return strings.EqualFold(r.info[key], value) }
	var err error
	if g.Date, err = time.Parse("2006/1/2", r.info["date"]); err != nil {
		if g.Date, err = time.Parse("20060102", g.ID[min(3, len(g.ID)):min(11, len(g.ID))]); err != nil {
			return errors.New("the game needs a date before its lineups, such as info,date,2025/03/27")
		}
	}
	if r.info["visteam"] == "" || r.info["hometeam"] == "" {
		return errors.New("the game needs info,visteam and info,hometeam before its lineups")
	}
	g.Number, _ = strconv.Atoi(r.info["number"]) // blank for a single game
	g.Type, g.Park = cmp.Or(r.info["gametype"], g.Type), r.info["site"]
	g.Tabletop = says("inputprogvers", program)
	g.Night, g.DH, g.HostBatsFirst = says("daynight", "night"), says("usedh", "true"), says("htbf", "true")
	g.Teams[g.Host()], g.Teams[g.Host().Other()] = r.archive.team(r.year(), r.info["hometeam"]), r.archive.team(r.year(), r.info["visteam"])
	return nil
}

func (r *reader) year() string { return strconv.Itoa(r.game.Date.Year()) }

// side reads a field that is 0 for the visitors and 1 for the hosts.
func (r *reader) side(rec record, field int) (baseball.Side, error) {
	team, err := rec.number(field, "team", 0, 1)
	if team == 1 {
		return r.game.Host(), err
	}
	return r.game.Host().Other(), err
}

func (r *reader) find(side baseball.Side, id string) baseball.Player {
	if i := slices.IndexFunc(r.game.Players[side], func(p Player) bool { return p.ID == id }); i >= 0 {
		return baseball.PlayerAt(side, i)
	}
	return baseball.Nobody
}

func (r *reader) enter(kind baseball.Kind, rec record) error {
	if len(r.game.Events) == 0 {
		if err := r.describe(); err != nil {
			return err
		}
	}
	side, sideErr := r.side(rec, 3)
	order, orderErr := rec.number(4, "place in the batting order", 0, 9)
	position, positionErr := rec.number(5, "position", 1, int(baseball.PinchRunner))
	id, roster := rec.field(1), &r.game.Players[side]
	switch err := cmp.Or(sideErr, orderErr, positionErr); {
	case err != nil:
		return err
	case id == "":
		return errors.New("the player has no id")
	case kind == baseball.Started && (r.state.Inning > 0 || position > int(baseball.DesignatedHitter)):
		return errors.New("a start record comes before the first play, and has a position from 1 to 10")
	case order == 0 && position != int(baseball.Pitcher):
		return errors.New("only a pitcher can be left out of the batting order")
	case r.find(side, id) != baseball.Nobody:
	case len(*roster) == baseball.MaxRoster:
		return fmt.Errorf("a team can't use more than %d players", baseball.MaxRoster)
	default:
		*roster = append(*roster, r.archive.player(r.year(), id, rec.field(2)))
	}
	batter, pitcher := r.state.Batter(), r.state.Pitcher()
	slot := uint8((order + baseball.NoSlot) % (baseball.NoSlot + 1))
	r.add(baseball.Event{Kind: kind, Player: r.find(side, id), Slot: slot, Position: baseball.Position(position)})
	t := &r.turn
	if r.state.Batter() != batter {
		t.bats = nil
		if t.strikes == 2 {
			t.twoStrikes = cmp.Or(t.twoStrikes, batter)
		}
	}
	if r.state.Pitcher() != pitcher && t.balls >= 2 && t.balls > t.strikes {
		t.behind = cmp.Or(t.behind, pitcher)
	}
	return nil
}

// nextHalf changes sides if it is time to.
func (r *reader) nextHalf() {
	if r.state.Inning == 0 || r.state.Outs == 3 {
		r.add(baseball.Event{Kind: baseball.HalfInning})
		r.turn = turn{bats: r.turn.bats, throws: r.turn.throws}
	}
}

func (r *reader) play(rec record) error {
	inning, inningErr := rec.number(1, "inning", 1, 999)
	side, sideErr := r.side(rec, 2)
	if err := cmp.Or(inningErr, sideErr); err != nil {
		return err
	}
	text, s := rec.field(6), &r.state
	noPlay := strings.EqualFold(strings.TrimRight(text, remarks), "NP")
	if !noPlay || inning != int(s.Inning) || side != s.Batting {
		r.nextHalf()
	}
	if count := rec.field(4); noPlay {
		if n, err := strconv.Atoi(count); err == nil {
			r.turn.balls, r.turn.strikes = n/10, n%10
		}
		return nil
	}
	if inning != int(s.Inning) || side != s.Batting {
		return fmt.Errorf("this play is out of place: by the plays before it, %s are batting in inning %d with %d out",
			r.game.Teams[s.Batting].Name(), s.Inning, s.Outs)
	}
	if err := r.bringUp(rec.field(3)); err != nil {
		return err
	}
	w, err := readPlay(text, s.Bases(), s.Outs)
	if err != nil {
		return fmt.Errorf("the play %.60q can't be read: %w", text, err)
	}
	r.book(w)
	return r.sendBack(w)
}

// sendBack moves the runners who ended a play behind where they began it, as Jean Segura did in 2013.
func (r *reader) sendBack(w *written) error {
	for from := baseball.Second; from <= baseball.Third; from++ {
		switch to, s := w.back[from], &r.state; {
		case to == baseball.AtBat || s.Outs == 3:
		case w.Runners[from].To != baseball.AtBat || slices.ContainsFunc(s.On[to:from], isSomebody):
			return fmt.Errorf("the runner from %s can't go back to %s, since another is in his way", from, to)
		default:
			r.add(baseball.Event{Kind: baseball.RunnerWentBack, Player: s.On[from], Base: from, Value: int16(to)})
		}
	}
	return nil
}

func isSomebody(p baseball.Player) bool { return p != baseball.Nobody }

// bringUp makes sure that there is a pitcher, and that the man named is batting, even out of turn.
func (r *reader) bringUp(id string) error {
	s := &r.state
	if s.Pitcher() == baseball.Nobody {
		return fmt.Errorf("%s have no pitcher", r.game.Teams[s.Fielding()].Name())
	}
	if s.Batter() != baseball.Nobody && r.game.Player(s.Batter()).ID == id {
		return nil
	}
	slot := s.Lineups[s.Batting].SlotOf(r.find(s.Batting, id))
	if slot == baseball.NoSlot {
		return fmt.Errorf("the batter %.20q is not in the lineup", id)
	}
	r.add(baseball.Event{Kind: baseball.OutOfTurn, Slot: slot})
	return nil
}

func (r *reader) book(w *written) {
	g, t := r.game, r.turn
	d := detail{throws: *cmp.Or(t.throws, &g.Player(r.state.Pitcher()).Throws), flight: w.flight}
	d.bats = cmp.Or(t.bats, &g.Player(r.state.Batter()).Bats).Facing(d.throws)
	g.details = append(g.details, d)
	if w.markedRuns {
		r.unearned[len(g.Events)] = w.unearned
	}
	r.add(baseball.Event{Kind: baseball.Played, Play: w.Play})
	switch batter := w.Runners[baseball.AtBat]; {
	case w.Type == baseball.Strikeout && t.twoStrikes != baseball.Nobody:
		r.add(baseball.Event{Kind: baseball.CountCharged, Player: t.twoStrikes})
	case (w.Type == baseball.Walk || w.Type == baseball.IntentionalWalk) && t.behind != baseball.Nobody:
		r.add(baseball.Event{Kind: baseball.CountCharged, Player: t.behind, Play: baseball.Play{Type: w.Type}})
		if !batter.Out && !batter.Scored() {
			r.add(baseball.Event{Kind: baseball.RunnerCharged, Player: t.behind, Base: batter.To})
		}
	}
	if w.Type.EndsAtBat() || r.state.Outs == 3 {
		r.turn = turn{}
	}
}

func (r *reader) placeRunner(rec record) error {
	r.nextHalf()
	base, err := rec.number(2, "base", 1, 3)
	runner := r.find(r.state.Batting, rec.field(1))
	switch {
	case err != nil:
		return err
	case runner == baseball.Nobody:
		return fmt.Errorf("the runner %.20q is not in the lineup", rec.field(1))
	case r.state.On[base] != baseball.Nobody:
		return fmt.Errorf("there is a runner on %s already", baseball.Base(base))
	}
	r.add(baseball.Event{Kind: baseball.RunnerPlaced, Player: runner, Base: baseball.Base(base)})
	return nil
}

func (r *reader) chargeRunner(rec record) error {
	base, err := rec.number(2, "base", 1, 3)
	if err != nil {
		return err
	}
	pitcher := r.pitcher(rec.field(1))
	if pitcher == baseball.Nobody || pitcher.Side() != r.state.Fielding() {
		return fmt.Errorf("%.20q has not pitched for the side in the field", rec.field(1))
	}
	r.add(baseball.Event{Kind: baseball.RunnerCharged, Player: pitcher, Base: baseball.Base(base)})
	return nil
}

func (r *reader) switchHand(kind string, rec record) error {
	hand, known := parseHand(rec.field(2))
	switch {
	case !known || hand == card.Switch:
		return fmt.Errorf("the hand is %.20q, and must be L or R", rec.field(2))
	case kind == "badj":
		r.turn.bats = &hand
	default:
		r.turn.throws = &hand
	}
	return nil
}

func (r *reader) finish() error {
	if r.state.Inning == 0 || len(r.game.Players[baseball.Away]) == 0 {
		return errNoPlays
	}
	r.add(baseball.Event{Kind: baseball.Final})
	r.game.Events = slices.Clone(r.game.Events) // without the room to grow
	r.readOfficial()
	return nil
}
