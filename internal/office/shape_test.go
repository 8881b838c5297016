package office_test

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"groundrules/internal/office"
)

func TestADrawnScheduleMeetsItsLimitsAndAnImportedOneMust(t *testing.T) {
	r := newRace(t, raceUnder(`schedule: {opponents: 12, series: [3]}, limits: [
      {at: schedule, count: team.road_trip, max: 6}, {at: schedule, count: team.same_opponent, max: 3},
      {at: schedule, if: "team.number == 6 && team.game_number == 1 && !team.at_home"}]`), 6)
	var own []office.Booking
	for day := range 7 {
		own = append(own, office.Booking{Teams: [2]office.TeamID{r.Teams[0].ID, r.Teams[1+day/2].ID}, Day: day})
	}
	_, remarks, _ := r.PreviewSeason(&office.OpenSeason{Games: own}, r.Now)
	r.is("the seventh road game being refused", slices.ContainsFunc(remarks, func(b office.Breach) bool {
		return b.Then == office.Forbid && b.Reason[:10] == string(r.Teams[0].ID+" at "+r.Teams[4].ID)
	}), true)

	r.is("the warnings", r.Must(&office.OpenSeason{}).Warnings, []office.Breach{})
	r.is("the sixth team's first host", r.letters(r.club('F').Next().Teams[1]), "F")
	for _, team := range r.Teams {
		trip, longest, days := 0, 0, map[int]bool{}
		for _, f := range team.Fixtures {
			if days[f.Day], trip = true, trip+1; f.Teams[1] == team {
				trip = 0
			}
			longest = max(longest, trip)
		}
		r.is("its game days, and a short longest trip", []any{len(days), longest <= 6}, []any{60, true})
	}
	r.survives()
}

func TestAPairHasItsOwnSeriesLengthAndHost(t *testing.T) {
	r := newRace(t, raceUnder(`schedule: {opponents: "same_division ? 8 : 2", series_length: "same_division ? 4 : 2", hosted: "team.division == 'B' && !same_division ? 2 : -1"}`), 2, 2)
	r.is("the warnings", r.Must(&office.OpenSeason{}).Warnings, []office.Breach{})
	var series []string
	for _, f := range r.club('A').Fixtures {
		if f.Number == 1 {
			series = append(series, fmt.Sprint(r.letters(f.Teams[:]...), len(f.Series.Fixtures)))
		}
	}
	r.is("A's series", slices.Sorted(slices.Values(series)), []string{"AB4", "AC2", "AD2", "BA4"})
}

func TestALatePhaseIsPairedByTheStandings(t *testing.T) {
	r := newRace(t, raceUnder(`schedule: {phases: [{name: spring}, {name: showdown, later: true}]}, playoffs: {qualify: none}, hooks: {
      at: phase_ends, when: "season_over && schedule_phase == 'spring'", each: teams, who: team.place % 2 == 1,
      do: {add_game: {home: team, away: {who: team.place == other.place + 1}, games: 2, phase: showdown}}}`), 4).ladder("DBAC")
	games := func() (all []string) {
		for _, f := range r.Year().Fixtures[6:] {
			all = append(all, r.letters(f.Teams[:]...)+f.Phase[:2])
		}
		return slices.Sorted(slices.Values(all))
	}
	r.is("the showdown", games(), []string{"BDsh", "BDsh", "CAsh", "CAsh"})
	r.Must(&office.Void{Fixture: 6})
	r.is("the showdown once the spring is reopened", games(), []string{})
	r.survives()
}

func TestFormulasShapeEachRoundOfADraft(t *testing.T) {
	r := secondYear(t, raceUnder(`counters: {taken: {of: team}}, hooks: {at: pick, count: taken}, drafts: {annual: {rounds: 4,
      has_pick: "pick.round != 2 || team.draft_slot <= 2", slot: "(pick.round > 2 ? (pick.slot + 5 - pick.round) % 4 : 0) + 9 * team.taken"}}`))
	rounds := func() []string { return []string{r.picking(1), r.picking(2), r.picking(3), r.picking(4)} }
	want := []string{"DCBA", "DC", "CBAD", "BADC"}
	r.is("the rounds", rounds(), want)
	r.upTo("annual")
	r.Must(&office.StartDraft{})
	r.Force(&office.MakePick{Team: r.club('D').ID, Player: r.FreeAgents()[0].ID})
	r.is("the rounds, once a fact that they read has changed", rounds(), want)
	r.survives()
}

func TestVotesHaveWeightsAndAChair(t *testing.T) {
	r := newRace(t, raceUnder(`votes: {question: {weight: "team.number == 1 ? 2 : 1", chair: true,
      passes: "vote.yes > vote.no || vote.yes == vote.no && vote.commissioner == 'yes'"}}`), 3)
	voters := []office.Person{r.Hire(r.Teams[0]), r.Hire(r.Teams[1]), r.Hire(r.Teams[2]), r.Commissioner}
	r.Must(&office.Motion{Question: "Expand?"})
	for i, choice := range []office.Choice{office.Yes, office.No, office.No, office.Yes} {
		r.is("a ballot's error", r.As(voters[i], &office.Ballot{Motion: 1, Choice: choice}), nil)
	}
	r.is("the result", r.Motions[0].Outcome, "passes, 2 to 2")
	r.survives()
}

func TestADelayedTradeNamesItsClause(t *testing.T) {
	for _, setting := range []string{"trade.held", "trade.approval"} {
		d := newDealing(t, houseRule("advanced", "schedule: {games: 12}, set: {"+setting+": true}"), 2)
		warnings := d.trade(d.a.Roster[0], d.b.Roster[0]).Accepted.Warnings
		race{d.League}.is(setting, slices.ContainsFunc(warnings, func(b office.Breach) bool { return b.Clause == "H-1" }), true)
	}
}

// Each pair of seasons differs only in the tiebreak, and a coin would change the order from round to round.
func TestClauseDraftTiebreaks(t *testing.T) {
	const rest = " AB BA CG GC AG BG CA GB DA DB DC GD HA HB HC HG DH"
	for season, want := range map[string]string{
		"EF DE DE EA FD FD AF AE AF BE BF": "FE", "FE DF DF FA ED ED AE AE AF BE BF": "EF", // head-to-head, against the division record
		"ED AE BE CE FA DF BF CF": "FE", "FD AF BF CF EA DE BE CE": "EF", // the division's record, between two that are 1-3 and never met
	} {
		t.Run("CBML-45", func(t *testing.T) {
			r := newRace(t, "cbml", 3, 3, 2).season(season + rest).favourites().turnYear()
			r.is("their records being level", r.Years[0].Record(r.club('E')), r.Years[0].Record(r.club('F')))
			for round := 2; round <= 3; round++ {
				order := slices.DeleteFunc([]byte(r.picking(round)), func(letter byte) bool { return letter != 'E' && letter != 'F' })
				r.is(season, string(order), want)
			}
		})
	}
}

func TestADraftOfTheSeasonOpensByItself(t *testing.T) {
	r := newRace(t, raceUnder(`hooks: {at: pick_overdue, do: {move_pick: {places: 1}}},
      drafts: {summer: {in_season: "all(t in teams, t.games_played >= 2)", rounds: 2, clock: 60, passing: never}}`), 3)
	r.open("AB BC CA AB")
	summer := office.Pick{Draft: "summer", Round: 2, Team: r.club('A').ID}
	dealing{League: r.League}.agree(pickOffer(r.club('A'), r.club('B'), summer))
	r.wins("A B")
	r.is("a draft too early", r.LiveDraft() != nil, false)
	r.wins("A")
	r.mayNot(&office.Sign{Team: r.club('A').ID, Players: playerIDs(r.FreeAgents()[0])})
	r.PassTo(r.Now.Add(time.Minute))
	picked, err := r.Desk.DoChore()
	r.is("the computer picking unasked", []any{picked, err, len(r.LiveDraft().Selections)}, []any{true, nil, 1})
	r.PlayUntil(func(l *office.League) bool { return l.LiveDraft() == nil })
	var order []*office.Team
	for _, made := range r.Draft(2027, "summer").Selections {
		order = append(order, made.Player.Team)
	}
	r.is("who picked, once the first was too slow", r.letters(order...), "BCACBB")
	r.is("the year", []any{r.Year().Period, r.DraftNames()}, []any{office.Season, []string{"annual", "summer", "founding"}})
	r.survives()
	r.PlayTo(office.Winter)
	r.PlayTo(office.Season)
	r.PlayUntil(func(l *office.League) bool { return l.Draft(2028, "summer").State == office.DraftOver })
	r.survives()
}

func TestAGameIsPlayedWhereTheRulesSay(t *testing.T) {
	r := newRace(t, raceUnder(`set: {parks.site: "schedule_day == 1 ? team.number : schedule_day == 2 ? other.number : 0"}`), 2)
	r.open("AB AB AB")
	for i, want := range []string{r.club('B').Club, r.club('A').Club, ""} {
		day, _ := r.Prepare(r.Year().Fixtures[i], r.Now)
		r.is("the park's club", day.Setup.ParkClub, want)
	}
}
