package office_test

import (
	"testing"

	"groundrules/internal/office"
)

func TestAGameComesUpOnceAndBeforeItIsPlayed(t *testing.T) {
	r := newRace(t, raceUnder(`hooks: [{at: series_starts, when: team.at_home, say: "series {game} {game.played}"},
      {at: game_next, when: team.at_home, say: "game {game} {game.played}"}]`), 3)
	r.open("AB AB CB AB")
	heard := 0
	news := func(want ...string) {
		t.Helper()
		var got []string
		for _, e := range entriesOfKind(r.League, "announce")[heard:] {
			got, heard = append(got, e.Minute.Text), heard+1
		}
		r.is("the news", got, want)
	}
	games, host := r.Year().Fixtures, r.club('B')
	news("series 1 false", "game 1 false")
	r.give(games[0], host)
	news("game 2 false")
	r.give(games[3], host)
	news("series 4 true", "game 4 true")
	r.Force(&office.Void{Fixture: games[0].ID})
	news()
	r.survives()
}

func TestAMovedGameTakesEitherEndOfADoubleheader(t *testing.T) {
	r := newRace(t, raceUnder("playoffs: {best_of: 1}"), 2)
	r.open("AB AB")
	first, second := r.Year().Fixtures[0], r.Year().Fixtures[1]
	r.Must(&office.MoveGame{Fixture: first.ID, Days: 1, Order: 2})
	r.is("the next game", r.club('A').Next().ID, second.ID)
	r.Must(&office.MoveGame{Fixture: second.ID, Order: 2})
	r.is("the next game after a second move", r.club('A').Next().ID, first.ID)
	r.Must(&office.MoveGame{Fixture: second.ID, Order: 1})
	r.is("the places in the series", []int{second.Number, first.Number}, []int{1, 2})
	r.is("a third place", r.As(office.Host, &office.MoveGame{Fixture: first.ID, Order: 3}) == nil, false)
	r.survives()
}

func TestTheComputerPlaysRoundRainOuts(t *testing.T) {
	d := newDealing(t, "extends: advanced\nclauses:\n- {id: H-1, office: {schedule: {games: 12}, playoffs: {best_of: 1}}}\n"+manualClauses(t, "hooks.md", "HL-49"), 4)
	d.PlayTo(office.Winter)
	r, moves := race{d.League}, entriesOfKind(d.League, "move_game")
	r.is("the rolls, and whether any brought rain", []any{len(entriesOfKind(d.League, "hook_roll")), len(moves) > 0, len(d.Snags)}, []any{24, true, 0})
	for _, e := range moves {
		f, _ := d.Fixture(e.Act.(*office.MoveGame).Fixture)
		r.is("the game was played after it was moved", f.Result.Entry.No > e.No, true)
	}
}
