package office_test

import (
	"testing"
	"time"

	"groundrules/internal/office"
)

// draftFromNoon opens a draft of two teams, in which A picks first.
func draftFromNoon(t *testing.T, keys string) (r race, noon time.Time) {
	r = newRace(t, raceUnder("drafts: {annual: {rounds: 3, "+keys+"}}"), 2)
	r.ladder("BA").favourites().turnYear()
	noon = time.Date(2028, time.March, 18, 12, 0, 0, 0, time.UTC) // a Saturday
	r.PassTo(noon)
	r.Must(&office.StartDraft{})
	return r, noon
}

func TestTheManualsClocksRunOutWhenTheySay(t *testing.T) {
	// Each team takes an hour over its first pick, so A's second turn begins at 2 p.m.
	for keys, hours := range map[string]int{
		`clock: 12 * 3600, clock_stops: "today.hour >= 23 || today.hour < 7 || today.weekday == 'sunday'"`: 46,
		`clock: "max(60, 86400 - sum(k in team.picks, k.seconds, k.used))"`:                                25,
		`clock: "60 * (1440 - (pick.began - 21 * 60) % 1440)"`:                                             9,
	} {
		r, noon := draftFromNoon(t, keys)
		for i, team := range r.Teams {
			r.PassTo(noon.Add(time.Duration(i+1) * time.Hour))
			r.Must(&office.MakePick{Team: team.ID, Player: r.FreeAgents()[0].ID})
		}
		r.is(keys, r.PickDue().Sub(noon), time.Duration(hours)*time.Hour)
	}
	r, _ := draftFromNoon(t, "clock: 60, clock_stops: true")
	r.is("a clock that never runs has an end", !r.PickDue().IsZero(), false)
}

func TestAnOverduePassCostsOneTurnEvenWhereNobodyMayPass(t *testing.T) {
	r, noon := draftFromNoon(t, "clock: 60, overdue: pass, passing: never")
	r.PassTo(noon.Add(time.Minute))
	_, owed := r.MakeUp(r.Teams[0])
	r.is("a pick to make up", owed, false)
	r.Must(&office.MakePick{Team: r.Teams[1].ID, Player: r.FreeAgents()[0].ID})
	turn, _ := r.OnTheClock()
	r.is("who is next", turn.Owner, r.Teams[0])
	r.is("a manager skipping himself", r.As(r.Hire(r.Teams[0]), &office.PassPick{Team: r.Teams[0].ID, Skip: true}) == nil, false)
}

func TestAMakeUpPickThatIsTakenBackIsOwedAgain(t *testing.T) {
	r, noon := draftFromNoon(t, `overdue: skip, clock: "any(k in team.picks, k.skipped) ? 3600 : 8 * 3600"`)
	a, b := r.Teams[0], r.Teams[1]
	r.PassTo(noon.Add(8 * time.Hour))
	r.Must(&office.MakePick{Team: b.ID, Player: r.FreeAgents()[0].ID})
	r.Must(&office.MakePick{Team: a.ID, Player: r.FreeAgents()[0].ID})
	r.is("the time left to a team that was skipped", r.PickDue().Sub(r.Now).Round(time.Hour), time.Hour)
	r.Must(&office.UndoPick{})
	owed, _ := r.MakeUp(a)
	turn, _ := r.OnTheClock()
	r.is("the rounds owed and at hand", []int{owed.Pick.Round, turn.Pick.Round}, []int{1, 2})
	r.survives()
}
