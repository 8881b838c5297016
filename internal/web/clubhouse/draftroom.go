package clubhouse

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/a-h/templ"

	"groundrules/internal/baseball"
	"groundrules/internal/card"
	"groundrules/internal/office"
)

const (
	prospectsShown = 20
	turnsShown     = 6
)

var (
	_ = newLink(movesTab, 60, "Draft room", "/draft")
	_ = newPage("/draft", anyone, func(v *visit) (templ.Component, error) { return v.draftRoomPage(v.draftRoom()), nil })

	_ = newForm("/draft/start", func(v *visit) (office.Act, error) {
		return &office.StartDraft{Draft: v.Form.Get("draft"), Seconds: v.pickSeconds()}, nil
	})
	_ = newForm("/draft/pause", func(*visit) (office.Act, error) { return &office.PauseDraft{}, nil })
	_ = newForm("/draft/resume", func(v *visit) (office.Act, error) { return &office.ResumeDraft{Seconds: v.pickSeconds()}, nil })
	_ = newForm("/draft/undo", func(*visit) (office.Act, error) { return &office.UndoPick{}, nil })
	_ = newForm("/draft/end", func(*visit) (office.Act, error) { return &office.EndDraft{}, nil })
	_ = newForm("/draft/pick", func(v *visit) (office.Act, error) {
		return &office.MakePick{Team: v.teamID("team"), Player: office.PlayerID(v.Form.Get("player"))}, nil
	})
	_ = newForm("/draft/pass", func(v *visit) (office.Act, error) {
		return &office.PassPick{Team: v.teamID("team"), Final: v.Form.Has("final")}, nil
	})
	_ = newAction("/draft/computer", members, (*visit).pickByComputer)
	_ = newAction("/draft/queue", members, (*visit).changeQueue)
)

// pickSeconds is nil where the clock is to stay as it is.
func (v *visit) pickSeconds() *int {
	if v.Form.Get("seconds") == "" {
		return nil
	}
	return new(v.integer("seconds"))
}

func clockOptions(usual string) []option {
	options := []option{{"", usual}, {"0", "No clock"}}
	for _, limit := range []time.Duration{30 * time.Second, time.Minute, 2 * time.Minute, 5 * time.Minute, time.Hour, 8 * time.Hour, 24 * time.Hour} {
		words := strings.NewReplacer("h0m0s", " h", "m0s", " min", "s", " seconds").Replace(limit.String())
		options = append(options, option{strconv.Itoa(int(limit.Seconds())), words})
	}
	return options
}

func (v *visit) pickByComputer() error {
	t, err := v.League.Team(v.teamID("team"))
	if err != nil {
		return err
	}
	turn, live := v.League.OnTheClock()
	switch {
	case !v.runs(t):
		return office.ErrNotYours
	case !live || turn.Owner != t:
		return fmt.Errorf("it is not the turn of %s", t)
	}
	err = v.do(v.Desk.Choose(turn))
	return err
}

func (v *visit) changeQueue() error {
	t, err := v.League.Team(v.teamID("team"))
	if err != nil {
		return err
	}
	if !v.League.Runs(v.Person, t.ID) {
		return office.ErrNotYours
	}
	act := &office.SetQueue{Team: t.ID, Players: office.IDs(v.stillThere(t.Queue())), Auto: t.AutoPick}
	find := func(field string) int { return slices.Index(act.Players, office.PlayerID(v.Form.Get(field))) }
	switch raised, dropped := find("raise"), find("drop"); {
	case v.Form.Has("add"):
		act.Players = append(act.Players, office.PlayerID(v.Form.Get("add")))
	case v.Form.Has("auto"):
		act.Auto = v.Form.Get("auto") == "on"
	case raised > 0:
		act.Players[raised-1], act.Players[raised] = act.Players[raised], act.Players[raised-1]
	case dropped >= 0:
		act.Players = slices.Delete(act.Players, dropped, dropped+1)
	default:
		return errors.New("he is no longer in the queue")
	}
	err = v.do(act)
	return err
}

// stillThere leaves out whoever has been drafted this year.
func (v *visit) stillThere(queue []*office.Player) []*office.Player {
	return slices.DeleteFunc(queue, func(p *office.Player) bool {
		return p.Team != nil && p.Drafted() != nil && p.Drafted().Pick.Year == v.League.Year().Number
	})
}

// draftRoom is the draft that is under way or next, as one visitor sees it.
type draftRoom struct {
	*office.Draft
	title string
	turns []office.Turn // the one at hand first
	// own is the team whose queue he keeps, and picker is the team that he may pick for now. Either may be nil.
	own, picker *office.Team
	// taker is the team that he may draft a player for: the picker, or his own if it has a pick to make up.
	taker *office.Team
	queue []*office.Player
	pool  []*office.Player // as searched
}

// draftRoom is nil when no draft is coming in the year in view.
func (v *visit) draftRoom() *draftRoom {
	l := v.League
	d := l.ComingDraft()
	if d == nil || v.Year != l.Year() {
		return nil
	}
	room := &draftRoom{Draft: d, title: office.Business{Title: l.DraftTitle(d.Name)}.Heading()}
	for turn := range l.Turns(d) {
		if l.Places(d) == nil || len(room.turns) > turnsShown {
			break
		}
		room.turns = append(room.turns, turn)
	}
	if turn, live := l.OnTheClock(); live && (v.presides() || v.runs(turn.Owner) && d.State == office.DraftRunning) {
		room.picker = turn.Owner
	}
	if own := v.ownTeams(); len(own) > 0 {
		room.own = own[max(slices.Index(own, cmp.Or(v.Team, room.picker)), 0)]
		room.queue = v.stillThere(room.own.Queue())
	}
	room.taker = room.picker
	if _, late := l.MakeUp(room.own); late && d.State == office.DraftRunning {
		room.taker = room.own
	}
	words, job := strings.Fields(card.Fold(v.Form.Get("find"))), v.Form.Get("plays")
	room.pool = v.Desk.BestFirst(slices.DeleteFunc(l.Draftable(d, cmp.Or(room.taker, room.own)), func(p *office.Player) bool {
		return !v.doesJob(p, job) || slices.ContainsFunc(words, func(word string) bool { return !strings.Contains(card.Fold(p.Name+" "+p.Club), word) })
	}))
	return room
}

// picksBefore counts the picks to be made before his own next one. It is 0 if he has none left.
func (v *visit) picksBefore(room *draftRoom) int {
	n := 0
	for turn := range v.League.Turns(room.Draft) {
		if turn.Owner == room.own {
			return n
		}
		n++
	}
	return 0
}

// draftJob is a kind of player that a team needs, and that the pool can be narrowed to.
type draftJob struct {
	name string
	does func(*card.Card) bool
}

var draftJobs = func() (jobs []draftJob) {
	for at := baseball.Catcher; at <= baseball.RightFielder; at++ {
		jobs = append(jobs, draftJob{strings.ToUpper(at.String()), func(c *card.Card) bool { return c.Plays(at) }})
	}
	return append(jobs, draftJob{"SP", func(c *card.Card) bool { return c.Role.Starts() }}, draftJob{"RP", func(c *card.Card) bool { return c.Role.Relieves() }})
}()

func (v *visit) doesJob(p *office.Player, name string) bool {
	if i := slices.IndexFunc(draftJobs, func(j draftJob) bool { return j.name == name }); i >= 0 {
		return p.Card != nil && draftJobs[i].does(p.Card)
	}
	return name != "rookie" || v.League.Rookie(p)
}

func draftJobOptions() []option {
	options := []option{{"", "Everyone"}}
	for _, j := range draftJobs {
		options = append(options, option{j.name, j.name})
	}
	return append(options, option{"rookie", "Rookies"})
}

func (v *visit) countDoing(t *office.Team, j draftJob) int {
	return len(slices.DeleteFunc(slices.Clone(t.Roster), func(p *office.Player) bool { return !v.doesJob(p, j.name) }))
}

// rosterInBrief is a team's size and how much play its cards hold.
func rosterInBrief(t *office.Team) string {
	var atBats, outs, points int
	for _, p := range t.Roster {
		if c := p.Card; c != nil {
			atBats, outs, points = atBats+c.Real.Batting.AB, outs+c.Real.Pitching.Outs, points+max(int(c.Ratings[card.Points]), 0)
		}
	}
	if points > 0 {
		return fmt.Sprintf("%d players, %d points", len(t.Roster), points)
	}
	return fmt.Sprintf("%d players, %d at-bats, %d innings", len(t.Roster), atBats, outs/3)
}

// prospectsWanted is how many of the pool the page lists.
func (v *visit) prospectsWanted() int {
	const most = 500
	n, _ := strconv.Atoi(v.Form.Get("show")) // anything else is the usual number
	return min(max(n, prospectsShown), most)
}

// latest lists the last few selections, newest first.
func (r *draftRoom) latest() []*office.Selection {
	latest := slices.Clone(r.Selections[max(len(r.Selections)-turnsShown, 0):])
	slices.Reverse(latest)
	return latest
}

func turnNumber(t office.Turn) string { return fmt.Sprintf("%d.%02d", t.Pick.Round, t.Slot+1) }

// boardRounds groups a draft's picks by round, newest first while it is under way.
func boardRounds(d *office.Draft) (rounds [][]*office.Selection) {
	byRound := func(a, b *office.Selection) int { return cmp.Or(a.Pick.Round-b.Pick.Round, a.Slot-b.Slot) }
	for _, s := range slices.SortedStableFunc(slices.Values(d.Selections), byRound) {
		if last := len(rounds) - 1; s.Player != nil && last >= 0 && rounds[last][0].Pick.Round == s.Pick.Round {
			rounds[last] = append(rounds[last], s)
		} else if s.Player != nil {
			rounds = append(rounds, []*office.Selection{s})
		}
	}
	if d.State != office.DraftOver {
		slices.Reverse(rounds)
	}
	return rounds
}

func (v *visit) boardClass(s *office.Selection) string {
	switch c := v.League.CardIn(v.Year, s.Player); {
	case c == nil:
		return ""
	case c.Pitches():
		return "on-mound"
	case len(c.Positions) > 0 && c.Positions[0].Outfield():
		return "in-outfield"
	}
	return "in-infield"
}
