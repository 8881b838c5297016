package office_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"groundrules/internal/baseball"
	"groundrules/internal/office"
)

// shortRUBL has two rounds of playoffs for the first of eight teams.
var shortRUBL = houseRules("rubl", "define: {season_length: 14}")

func firstIn(t *office.Team, month time.Month) *office.Fixture {
	return t.Fixtures[slices.IndexFunc(t.Fixtures, func(f *office.Fixture) bool { return f.Date.Month() == month })]
}

func TestClauseMoves(t *testing.T) {
	t.Run("RUBL-47", func(t *testing.T) {
		d := newDealing(t, "rubl", 2)
		august, september := firstIn(d.a, time.August), firstIn(d.a, time.September)
		d.games(d.a, 10)
		d.concede(september)
		if got, full := len(d.Active(d.a, august)), len(d.Active(d.a, d.a.Fixtures[161])); got != 26 || full != min(len(d.a.Roster), 40) || full <= 26 {
			t.Fatalf("%d in August and %d in September", got, full)
		}
		d.Refuses("RUBL-47", &office.Move{Team: d.a.ID, Squad: "regular", Up: playerIDs(d.downs(d.a, isHitter)[0])})

		last := d.a.Fixtures[161]
		d.trade(d.downs(d.a, isPitcher)[0], d.downs(d.b, isPitcher)[0])
		if d.stopped(last, "RUBL-47") == "" || d.stopped(august, "RUBL-47") != "" {
			t.Fatal("a trade should stop September's games alone")
		}
		for _, team := range d.Teams {
			d.Must(&office.NameSquad{Team: team.ID, Squad: "september", Players: office.IDs(d.Active(team, last))})
		}
		if why := d.stopped(last, "RUBL-47"); why != "" {
			t.Error(why)
		}
		d.holdsAfterReopening()
	})
	t.Run("RUBL-48", func(t *testing.T) {
		d := newDealing(t, "rubl", 2)
		catches := func(p *office.Player) bool { return p.Card.Plays(baseball.Catcher) }
		catchers := d.ups(d.a, catches)
		d.Must(&office.Move{Team: d.a.ID, Down: playerIDs(catchers[1:]...)})
		d.games(d.a, 1)
		d.hurt(catchers[0], 3)
		if why := d.stopped(d.a.Next(), "RUBL-48"); !strings.Contains(why, d.a.Name+" have nobody fit to play c") {
			t.Fatalf("the game is stopped by %q", why)
		}
		d.Refuses("RUBL-48", &office.Sign{Team: d.a.ID, Players: playerIDs(playersWho(d.FreeAgents(), catches)[0])})
		d.Must(&office.Move{Team: d.a.ID, Up: playerIDs(catchers[1])})
		if why := d.stopped(d.a.Next(), "RUBL-48"); why != "" {
			t.Error(why)
		}
	})
	t.Run("RUBL-49", func(t *testing.T) {
		d := newDealing(t, "rubl", 2)
		ups, downs := d.ups(d.a, isPitcher), d.downs(d.a, isPitcher)
		d.games(d.a, 9)
		d.Refuses("RUBL-49", swapOf(downs[0], ups[0]))
		d.hurt(ups[1], 30)
		d.Must(swapOf(downs[1], ups[1]))
		d.games(d.a, 1)
		d.Must(swapOf(downs[0], ups[0]))
		for sent := d.a.Next().Day; d.a.Next().Day < sent+10; d.games(d.a, 1) {
			d.Refuses("RUBL-49", swapOf(ups[0], downs[0]))
		}
		d.Must(swapOf(ups[0], downs[0]))

		d.concede(firstIn(d.a, time.August))
		if why := d.Refuses("RUBL-49", swapOf(downs[0], ups[0])); strings.Contains(why, "served 0") {
			t.Errorf("a game played out of order counts for nothing: %s", why)
		}
		d.holdsAfterReopening()
	})
	t.Run("RUBL-50", func(t *testing.T) {
		d := newDealing(t, shortRUBL, 8, 2)
		d.until(func() bool { return d.a.GamesPlayed() == 13 })
		early := playersWho(d.Depth(d.a, d.Squads()[0], d.Now).Active, isPitcher)[0]
		d.Must(&office.Move{Team: d.a.ID, Down: playerIDs(early)})
		d.until(func() bool { return d.Year().Period == office.Playoffs })
		others := slices.DeleteFunc(d.Active(d.a, d.a.Next()), func(p *office.Player) bool { return p == early })
		d.Must(&office.NameSquad{Team: d.a.ID, Players: office.IDs(append(others[:25], early))})

		d.games(d.a, 1)
		sub := d.downs(d.a, isPitcher)[0]
		d.Must(swapOf(sub, early))
		d.Refuses("RUBL-50", swapOf(early, sub))
		round := func(n int) func() bool {
			return func() bool { return d.a.Next() != nil && d.a.Next().Series.Round >= n }
		}
		first := d.a.Next().Series.Round
		d.until(round(first + 1))
		d.Refuses("RUBL-50", swapOf(early, sub))
		second := d.a.Next().Series.Round
		d.until(round(second + 1))
		d.Must(swapOf(early, sub))
		d.Must(swapOf(sub, early))
	})
}

func TestClauseMovesBetweenSeries(t *testing.T) {
	t.Run("CBML-39", func(t *testing.T) {
		d := newDealing(t, "cbml", 5, 4, 4)
		ups, downs := d.ups(d.a, isHitter), d.downs(d.a, isHitter)
		d.games(d.a, 1)
		d.hurt(ups[0], 1)
		d.Refuses("CBML-39", swapOf(downs[0], ups[0]))
		d.hurt(ups[1], 2)
		d.Must(swapOf(downs[0], ups[1]))
		d.games(d.a, 1)
		d.Refuses("CBML-40", swapOf(ups[1], downs[0]))
		d.games(d.a, 1)
		d.Must(swapOf(ups[1], downs[0]))
	})
	t.Run("CBML-40", func(t *testing.T) {
		d := newDealing(t, "cbml", 5, 4, 4)
		bats, arms := d.ups(d.a, isHitter), d.ups(d.a, isPitcher)
		spares := d.downs(d.a, func(p *office.Player) bool { return p.Card != nil })
		if len(bats)+len(arms) != 25 || len(d.Active(d.a, d.a.Fixtures[95])) != len(spares)+25 {
			t.Fatalf("%d are active, and %d in the fall", len(bats)+len(arms), len(d.Active(d.a, d.a.Fixtures[95])))
		}
		d.games(d.a, 1)
		d.Refuses("CBML-40", swapOf(spares[0], bats[0]))
		d.finishSeries(d.a)
		d.Refuses("CBML-40", &office.Move{Team: d.a.ID, Up: playerIDs(spares[:2]...), Down: playerIDs(bats[0], arms[0])})
		d.Must(&office.Move{Team: d.a.ID, Up: playerIDs(spares[0]), Down: playerIDs(bats[0], arms[0])})
		d.Refuses("CBML-40", &office.Move{Team: d.a.ID, Up: playerIDs(spares[1])})

		d.hurt(bats[1], 20)
		d.Refuses("CBML-40", swapOf(arms[0], bats[1]))
		d.Must(swapOf(bats[0], bats[1]))
		d.finishSeries(d.a)
		d.Refuses("CBML-40", &office.Move{Team: d.a.ID, Up: playerIDs(arms[0])})
		d.finishSeries(d.a)
		d.Must(&office.Move{Team: d.a.ID, Up: playerIDs(arms[0])})
		d.holdsAfterReopening()
	})
	t.Run("CBML-52", func(t *testing.T) {
		d := newDealing(t, "cbml", 5, 4, 4)
		named := d.Active(d.a, d.a.Next())
		spares, bats := d.downs(d.a, isHitter), playersWho(named, isHitter)
		d.PassTo(time.Date(2027, time.August, 1, 20, 0, 0, 0, time.UTC))
		d.Must(&office.NameSquad{Team: d.a.ID, Squad: "playoffs", Players: office.IDs(named)})
		onTime := d.downs(d.b, isPitcher)[0]
		d.trade(d.downs(d.a, isPitcher)[0], onTime)
		d.PassTo(d.Now.AddDate(0, 0, 1))
		d.Refuses("CBML-52", &office.Move{Team: d.a.ID, Squad: "playoffs", Up: playerIDs(spares[0]), Down: playerIDs(bats[0])})
		late := d.downs(d.b, isHitter)[0]
		d.trade(d.downs(d.a, isPitcher)[0], late)
		if playoffs, _ := d.Squad(d.b, "playoffs"); !d.Depth(d.b, playoffs, d.Now).Named {
			t.Error("a team that named nobody was not held to its squad")
		}

		d.until(func() bool { return d.Year().Period == office.Playoffs && d.a.Next() != nil })
		if d.Availability(late, nil).Bat.Clause != "CBML-52" || d.Availability(onTime, nil).Relieve.Clause == "CBML-52" {
			t.Error("the deadline falls in the wrong place")
		}
		d.Refuses("CBML-52", swapOf(spares[0], bats[0]))
		d.games(d.a, 1)
		d.hurt(bats[0], 30)
		d.Refuses("CBML-52", swapOf(spares[0], bats[0]))
		d.finishSeries(d.a)
		d.Must(swapOf(spares[0], bats[0]))
	})
	t.Run("DEF-11", func(t *testing.T) {
		d := newDealing(t, "defence-and-injuries", 2)
		hurt, sub := d.ups(d.a, isHitter)[0], d.downs(d.a, isHitter)[0]
		d.games(d.a, 1)
		d.Refuses("DEF-11", swapOf(sub, hurt))
		d.Must(&office.SitDown{Fixture: d.a.Next().ID, Table: "a table"})
		d.hurt(hurt, 6)
		if why := d.Refuses("DEF-11", swapOf(sub, hurt)); !strings.Contains(why, "until their game is over") {
			t.Error(why)
		}
		d.games(d.a, 1)
		d.Must(swapOf(sub, hurt))
	})
}

func TestMovesCanHaveBudgetsOptionsAndRealClocks(t *testing.T) {
	d := newDealing(t, houseRules("advanced", `
limits:
  - {at: promote, if: "!free_move", count: team.call_ups, max: 3, reason: budget}
  - {at: demote, count: times_sent_down, max: 0, reason: options}
  - {at: promote, if: real_days_down < 2, reason: days}
  - {at: squad, count: active(pitches && !hits), max: 13, reason: arms}`), 2)
	ups, downs := d.ups(d.a, isPitcher), d.downs(d.a, isPitcher)
	d.Must(swapOf(downs[0], ups[0]))
	d.Must(swapOf(ups[0], downs[0])) // the squad is open until its first game
	d.games(d.a, 1)
	d.fails(swapOf(downs[0], d.ups(d.a, isHitter)[0]), "arms")
	d.Must(swapOf(downs[0], ups[0]))
	d.fails(swapOf(ups[0], downs[0]), "days")
	d.PassTo(d.Now.AddDate(0, 0, 2))
	d.Must(swapOf(ups[0], downs[0]))
	d.fails(swapOf(downs[1], ups[0]), "options")
	d.Must(swapOf(downs[1], ups[1]))
	d.fails(swapOf(downs[2], ups[2]), "budget")

	d.hurt(ups[2], 9)
	d.Must(&office.Move{Team: d.a.ID, Down: playerIDs(ups[2])})
	d.Must(&office.Move{Team: d.a.ID, Up: playerIDs(downs[2])})
	d.fails(swapOf(downs[3], ups[3]), "budget") // one injury brings one replacement
}

func TestAnOverruledLimitDoesNotStopGames(t *testing.T) {
	d := newDealing(t, "advanced", 2)
	extra := d.downs(d.a, isHitter)
	d.Force(&office.Move{Team: d.a.ID, Up: playerIDs(extra[0])})
	if day, err := d.Prepare(d.a.Next(), d.Now); err != nil || len(day.Players[day.Fixture.Side(d.a)]) != 27 {
		t.Error(err)
	}
}
