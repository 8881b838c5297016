package app

import (
	"crypto/rand"
	"slices"
	"strings"

	"groundrules/internal/baseball"
	"groundrules/internal/gm"
	"groundrules/internal/office"
	"groundrules/internal/store"
	"groundrules/internal/table"
)

// Dugout is who manages one side of a league's game at the table.
type Dugout string

// The dugouts.
const (
	Myself     Dugout = "me"       // whoever starts the game
	ItsManager Dugout = "manager"  // who takes his seat from the league's pages
	Computer   Dugout = "computer" // following the team's plan
)

// NewLeagueGame is one of a league's games that somebody wants to play at the table.
type NewLeagueGame struct {
	Fixture office.FixtureID
	By      office.Person
	Dugouts [2]Dugout // by Side
	Mode    table.Mode
	// Overrule is the commissioner's reason for starting it whatever the rules have against that.
	Overrule string
}

// SitDown begins a game at the table, from the league as it stands. The starter has a Token only if he has a side.
func (o *Office) SitDown(n NewLeagueGame) (Started, error) {
	id := strings.ToLower(rand.Text())
	begin := office.Entry{At: o.Now, By: n.By, Act: &office.SitDown{Fixture: n.Fixture, Table: id}}
	if _, err := o.League.Check(begin); err != nil {
		return Started{}, err
	}
	f, err := o.League.Fixture(n.Fixture)
	if err != nil {
		return Started{}, err
	}
	held, computer, err := n.sides(o.League, f)
	if err != nil {
		return Started{}, err
	}
	if n.Overrule != "" {
		if _, err := o.Enter(office.Entry{By: n.By, Why: n.Overrule, Act: &office.Waive{Fixture: f.ID}}); err != nil {
			return Started{}, err
		}
	}
	day, err := o.prepare(f, computer)
	if err != nil {
		return Started{}, err
	}
	if o.League.OwnCards && n.Mode.Cards != table.OurCards {
		day.AskPrinted()
	}
	record := store.Game{ID: id, Rules: store.Snapshot{Hash: o.shelf.refOf(o.League.CharterFor(f))}, Cards: store.Snapshot{Hash: f.Year.CardsRef}}
	box, err := o.app.box(o.ctx, record)
	if err != nil {
		return Started{}, err
	}
	plan, err := box.Freeze(&day.Setup, idsOf(day.Players), gm.Plans(day))
	if err != nil {
		return Started{}, err
	}
	g := plan.League
	g.League, g.Name, g.Game, g.Starter, g.Held = o.ID, o.League.Name, int(f.ID), n.By.ID, held
	g.OwnCards = o.League.OwnCards
	t, change, err := table.New(box, plan, computer, n.Mode)
	if err != nil {
		return Started{}, refuse("%v", err)
	}
	if _, err := o.Enter(begin); err != nil {
		return Started{}, err
	}
	record.Plan, record.Change = t.Plan(), change
	o.also(store.AddingGame(record, o.app.summary(t)))
	return Started{id, o.seat(id, n.By, held)}, nil
}

// sides says which the starter takes, and which the computer.
func (n NewLeagueGame) sides(l *office.League, f *office.Fixture) (held table.Hands, computer [2]bool, err error) {
	ownTeam := l.Presides(n.By)
	for side, t := range f.Teams {
		held[side], computer[side] = n.Dugouts[side] == Myself, n.Dugouts[side] == Computer
		ownTeam = ownTeam || held[side] && l.Runs(n.By, t.ID)
		switch {
		case !slices.Contains([]Dugout{Myself, ItsManager, Computer}, n.Dugouts[side]):
			return held, computer, refuse("say who is to manage %s", t)
		case n.Dugouts[side] == ItsManager && l.ComputerRuns(t):
			return held, computer, refuse("%s have no manager but the computer", t)
		case computer[side] && !MayLeaveToComputer(l, n.By, t, f):
			return held, computer, refuse("the computer can't manage %s until their manager agrees to that, or leaves it a plan", t)
		}
	}
	switch {
	case computer == [2]bool{true, true}:
		err = refuse("a game at the table needs a person; the computer can play this one without a table")
	case !ownTeam:
		err = refuse("manage your own team; you can hand it to the computer at any time")
	}
	return held, computer, err
}

// MayLeaveToComputer reports whether someone may seat the computer for a team. A plan is its manager's standing consent.
func MayLeaveToComputer(l *office.League, p office.Person, t *office.Team, f *office.Fixture) bool {
	return l.Presides(p) || l.Runs(p, t.ID) || l.LeftToComputer(t, f) || !t.Plan().Empty()
}

// prepare has the computer make its roster moves for the sides that are left to it, and sets the game up.
func (o *Office) prepare(f *office.Fixture, computer [2]bool) (*office.Gameday, error) {
	for side, t := range f.Teams {
		if computer[side] || o.League.ComputerRuns(t) {
			if err := o.Desk.SetRoster(t, f); err != nil {
				return nil, err
			}
		}
	}
	return o.League.Prepare(f, o.Now)
}

func idsOf(players [2][]*office.Player) (ids [2][]string) {
	for side, roster := range players {
		for _, p := range roster {
			ids[side] = append(ids[side], string(p.ID))
		}
	}
	return ids
}

// seat gives someone a token for some sides, if any.
func (o *Office) seat(id string, p office.Person, hands table.Hands) (token string) {
	if hands != (table.Hands{}) {
		token = rand.Text()
		o.also(store.AddingSeat(id, store.Seat{Secret: token, Hands: hands, Taken: true, Person: p.ID}))
	}
	return token
}

// LeagueTable is the table at which one of a league's games is being played, or was.
type LeagueTable struct {
	GameInfo
	// Hands are the sides that are the asker's to manage, and Computer those that are the computer's.
	Hands    table.Hands
	Computer [2]bool
	Mode     table.Mode
}

// TableOf finds a game's table. It gives ErrNotFound if there is none on this server, as after an import.
func (o *Office) TableOf(f *office.Fixture, asker office.Person) (LeagueTable, error) {
	id := tableID(f)
	plan, head, info, err := o.app.store.Outline(o.ctx, id)
	if err != nil {
		return LeagueTable{}, err
	}
	if g := plan.League; g == nil || g.League != o.ID || g.Game != int(f.ID) {
		return LeagueTable{}, ErrNotFound
	}
	computer := [2]bool{head.Seats[baseball.Away].Computer, head.Seats[baseball.Home].Computer}
	return LeagueTable{info, o.handsOf(asker, f, plan.League, computer), computer, head.Mode}, nil
}

// tableID is the table that speaks for a game: the one where it is going on, or else the one that gave its result.
func tableID(f *office.Fixture) string {
	switch {
	case f.Sitting() != nil:
		return f.Sitting().Table
	case f.Result != nil:
		return f.Result.Table
	}
	return ""
}

// handsOf are the sides that someone runs, and those that he took in starting the game if he still has a say in it.
func (o *Office) handsOf(p office.Person, f *office.Fixture, g *table.LeagueGame, computer [2]bool) (hands table.Hands) {
	l := o.League
	starter := p.ID == g.Starter && (l.Presides(p) || l.Runs(p, f.Teams[baseball.Away].ID) || l.Runs(p, f.Teams[baseball.Home].ID))
	for side, t := range f.Teams {
		hands[side] = !computer[side] && (l.Runs(p, t.ID) || starter && g.Held[side])
	}
	return hands
}

// TakeSeat gives someone his seat at a game's table, from whatever device he has signed in on.
func (o *Office) TakeSeat(f *office.Fixture, p office.Person) (Started, error) {
	t, err := o.TableOf(f, p)
	if err != nil {
		return Started{}, err
	}
	if t.Hands == (table.Hands{}) {
		return Started{}, office.ErrNotYours
	}
	return Started{t.ID, o.seat(t.ID, p, t.Hands)}, nil
}
