package office_test

import (
	"testing"
	"time"

	"groundrules/internal/dice"
	"groundrules/internal/office"
)

func TestWhatIsRememberedOutlastsAWaitALoopAndARestart(t *testing.T) {
	d := newDealing(t, raceUnder(`hooks: [{at: release,
      remember: {who: player, held: "roster(true)", twice: 2 * remembered.held, prize: "first(k in team.picks, k, k.round == 2)"},
      wait: {hours: 1, remember: 7}, each: teams, take: 1,
      then: {each: "first(1, league.arrivals)", say: "{remembered.who} {remembered.twice} {remembered} {remembered.prize.round}",
        do: {assign_pick: {pick: remembered.prize, to: "last(t in teams, t)"}}}}]`), 2)
	gone := d.a.Roster[0]
	d.Must(&office.Release{Team: d.a.ID, Players: playerIDs(gone)})
	d.Must(&office.Release{Team: d.b.ID, Players: playerIDs(d.b.Roster[0])})
	later := d.Reopen()
	done := later.Tick(d.Now.Add(2*time.Hour), dice.NewSeeded(1, 1))
	r := race{d.League}
	r.is("what is said", done[2].Minute.Text, gone.Name+" 78 7 2")
	r.is("who holds the pick", later.PickOwner(office.Pick{Year: 2028, Draft: "annual", Round: 2, Team: d.a.ID}).ID, d.b.ID)
}

func TestTheManualsHookGoesBackToTheGameThatItRemembers(t *testing.T) {
	d := newDealing(t, "extends: advanced\nclauses:\n- {id: H-1, office: {schedule: {games: 6}}}\n"+manualClauses(t, "hooks.md", "HL-48"), 2)
	paid, unpaid := d.a.Fixtures[1], d.a.Fixtures[2]
	d.Force(&office.ForfeitGame{Fixture: paid.ID, Team: d.a.ID})
	d.Force(&office.ForfeitGame{Fixture: unpaid.ID, Team: d.b.ID})
	d.Must(&office.Count{Counter: "unpaid", Team: d.a.ID, Add: -1})
	d.PassTo(d.Now.Add(25 * time.Hour))
	race{d.League}.is("the forfeits that stand", []bool{paid.Result != nil, unpaid.Result != nil}, []bool{false, true})
}

func TestARememberedDivisionIsNamedAfterItHasGone(t *testing.T) {
	r := newRace(t, raceUnder(`actions: {leave: {asks: {how: {options: [" at once "]}},
      then: {remember: {was: team.division}, wait: {hours: 1}, say: "{remembered.was}, {action.how}"}}}`), 2)
	team := r.Teams[0]
	r.Must(&office.Realign{Team: team.ID, Division: new("Old")})
	r.Must(&office.Declare{Action: "leave", Team: team.ID, With: office.Answers{"how": "at once"}})
	r.Must(&office.Realign{Team: team.ID, Division: new("New")})
	r.PassTo(r.Now.Add(2 * time.Hour))
	r.is("what is said", entriesOfKind(r.League, "announce")[0].Minute.Text, "Old, at once")
}
