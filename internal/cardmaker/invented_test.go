package cardmaker

import (
	"cmp"
	"maps"
	"reflect"
	"slices"
	"strings"
	"testing"

	"groundrules/internal/baseball"
	"groundrules/internal/card"
	"groundrules/internal/season"
)

var systems = []card.System{card.ThreeD6, card.D20}

func TestTheInventedLeagueAddsUpToItsStatisticsAndIsAlwaysTheSame(t *testing.T) {
	for _, system := range systems {
		t.Run(string(system), func(t *testing.T) {
			set := Invented(system)
			checkSet(t, inventSeason(inventedSeed, 0), set)
			checkRoundTrip(t, set)
			if set != Invented(system) || !reflect.DeepEqual(set, mustBuild(system, 0)) {
				t.Error("the league came out differently a second time")
			}
		})
	}
}

func TestTheInventedLeaguePlaysAModernSeason(t *testing.T) {
	set := Invented(card.ThreeD6)
	line, games := actual(set, set.Real.Batting), 30.0*162
	near(t, "AVG", line.avg, 0.248, 0.006)
	near(t, "OBP", line.obp, 0.318, 0.006)
	near(t, "SLG", line.slg, 0.408, 0.012)
	near(t, "runs", float64(set.Real.Batting.R)/games, 4.5, 0.15)
	near(t, "runs allowed", float64(set.Real.Pitching.R)/games, 4.5, 0.15)
	near(t, "steals", float64(set.Real.Batting.SB)/games, 0.7, 0.12)
	near(t, "outs", float64(set.Real.Pitching.Outs)/games, 26.7, 0.4)

	divisions, twoWay, margin := map[string]int{}, 0, 0
	for _, club := range set.Clubs {
		divisions[club.League+club.Division]++
		margin += club.Wins - club.Losses
		checkDepth(t, club)
	}
	for _, c := range set.Cards {
		twoWay += int(flag(c.Hits && c.Pitches()))
	}
	if len(set.Clubs) != 30 || len(divisions) != 6 || twoWay != 2 || margin != 0 {
		t.Errorf("%d clubs in %v, with %d two-way players and %d more wins than losses", len(set.Clubs), divisions, twoWay, margin)
	}
}

func checkDepth(t *testing.T, club *card.Club) {
	for position := baseball.Pitcher; position <= baseball.DesignatedHitter; position++ {
		games, rated := 0, 0
		for _, member := range club.Roster {
			rated += int(flag(member.Card.Plays(position)))
			if position == baseball.Pitcher {
				games += member.Share.Starts
			} else {
				games += member.Share.Games[position]
			}
		}
		if games != 162 || rated < 2 || len(club.Roster) != 40 {
			t.Errorf("%s has %d players, %d of them for %d starts at %s", club.ID, len(club.Roster), rated, games, position)
		}
	}
}

func TestEveryInventedD20ClubHoldsLegalTeams(t *testing.T) {
	for _, club := range Invented(card.D20).Clubs {
		busiest := slices.SortedStableFunc(slices.Values(club.Roster), func(a, b card.Copy) int {
			return cmp.Compare(b.Share.PA+b.Share.Outs*3/2, a.Share.PA+a.Share.Outs*3/2)
		})
		if points := pointsOf(busiest[:25]); points >= 6000 {
			t.Errorf("%s's busiest 25 cost %d", club.ID, points)
		}
		for _, limit := range []struct{ hitters, starters, relievers, points int }{{13, 5, 7, 6000}, {12, 4, 4, 5000}} {
			team := slices.Concat(
				first(busiest, limit.hitters, func(c *card.Card) bool { return !c.Pitches() }),
				first(busiest, limit.starters, func(c *card.Card) bool { return c.Role == card.Starter }),
				first(busiest, limit.relievers, func(c *card.Card) bool { return c.Role.Relieves() && !c.Role.Starts() }))
			var players []*player
			for _, member := range team {
				players = append(players, &player{card: member.Card})
			}
			if len(team) != limit.hitters+limit.starters+limit.relievers || pointsOf(team) > limit.points || !coversTheField(players) {
				t.Errorf("%s has no team of %+v: its %d cost %d", club.ID, limit, len(team), pointsOf(team))
			}
		}
	}
}

func first(roster []card.Copy, n int, wanted func(*card.Card) bool) []card.Copy {
	roster = slices.DeleteFunc(slices.Clone(roster), func(member card.Copy) bool { return !wanted(member.Card) })
	return roster[:min(n, len(roster))]
}

func pointsOf(team []card.Copy) (points int) {
	for _, member := range team {
		points += int(member.Card.Ratings[card.Points])
	}
	return points
}

func TestAClubWithNoCatcherGetsOneFromItsBench(t *testing.T) {
	s := inventSeason(2, 0)
	for i := range s.Players[:40] {
		s.Players[i].Stints[0].Games[baseball.Catcher] = 0
	}
	for _, system := range systems {
		checkClubs(t, built(t, s, system))
	}
}

func TestATradedPlayerHasOneCardAndACopyWithEachClub(t *testing.T) {
	s := inventSeason(2, 0)
	traded := &s.Players[1]
	traded.Stints = append(traded.Stints, season.Stint{Club: s.Clubs[1].ID, First: 1, Last: 3, Batting: card.BattingTotals{G: 3, PA: 10, AB: 10, H: 2}})
	set := built(t, s, card.ThreeD6)
	before, after := set.Clubs[0].Roster[1], set.Clubs[1].Roster[0]
	if before.Card != after.Card || after.Share.PA != 10 || after.Share.Stint != 1 || after.Share.LastStint != 3 || after.Card.Real.Batting.PA != before.Share.PA+10 {
		t.Errorf("his copies are %+v and %+v", before, after)
	}
}

func TestARealSeasonsCardHasHisAgeAndHisTurnsAgainstEachHand(t *testing.T) {
	s := inventSeason(2, 0)
	s.Year, s.Players[1].Age = 1990, 27
	batted := &s.Players[1].Stints[0].Plays.Batted
	batted[card.Left], batted[card.Right] = season.Split{0: 40, season.SacrificeBunt: 2}, season.Split{0: 100, season.IntentionalWalk: 1}
	want := map[string]int{"age": 27, "pa_vs_left": 42, "pa_vs_right": 101}
	if got := built(t, s, card.ThreeD6).Clubs[0].Roster[1].Card.Fields; !maps.Equal(got, want) {
		t.Errorf("his fields are %v, want %v", got, want)
	}
}

func TestACountThatOneLeagueKeptStandsForBoth(t *testing.T) {
	s := inventSeason(2, 0)
	want := built(t, s, card.ThreeD6).Real.Batting
	for _, p := range s.Players[:len(s.Players)/2] {
		p.Stints[0].Batting.CS, p.Stints[0].Batting.GIDP, p.Stints[0].Unknown = 0, 0, season.CaughtStealing|season.GIDP
	}
	got := built(t, s, card.ThreeD6).Real.Batting
	near(t, "caught stealing", ratio(got.CS, want.CS), 1, 0.1)
	near(t, "double plays", ratio(got.GIDP, want.GIDP), 1, 0.1)
}

func TestAdvancementChangesNoBattingLine(t *testing.T) {
	var lines []slash
	var twoBases []float64
	for _, level := range []float64{-1, 0, 1} {
		set, err := BuildTrimmed(inventSeason(2, 0), Trim{Advancement: level})
		if err != nil {
			t.Fatal(err)
		}
		o := newReplay(set).league()
		lines, twoBases = append(lines, replayed(set, o, set.Real.Batting)), append(twoBases, o[card.SingleTwo])
		near(t, "OBP", lines[len(lines)-1].obp, lines[0].obp, 0.0005)
		near(t, "SLG", lines[len(lines)-1].slg, lines[0].slg, 0.0005)
	}
	if twoBases[0] >= twoBases[1] || twoBases[1] >= twoBases[2] {
		t.Errorf("the chances of a SINGLE** are %.3f", twoBases)
	}
}

func TestAPitcherWhoStartedAndRelievedMayDoBothInEitherGame(t *testing.T) {
	for _, system := range systems {
		for _, c := range Invented(system).Cards {
			if p := c.Real.Pitching; p.GS == 11 && p.G == 23 && c.Role != card.Swingman {
				t.Errorf("%s's %s card makes him a %s", c.ID, system, card.RoleNames[c.Role])
			}
		}
	}
}

func TestASeasonThatCannotBePlayedIsRefused(t *testing.T) {
	for want, spoil := range map[string]func(*season.Season){
		"needs games, hits":            func(s *season.Season) { s.Players = nil },
		"too few position players":     func(s *season.Season) { s.Players = s.Players[15:] },
		"not one of the season's club": func(s *season.Season) { s.Clubs = s.Clubs[1:] },
	} {
		s := inventSeason(2, 0)
		spoil(s)
		if _, err := Build(s, card.ThreeD6); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func BenchmarkInvented(b *testing.B) {
	for _, system := range systems {
		b.Run(string(system), func(b *testing.B) {
			for b.Loop() {
				mustBuild(system, 0)
			}
		})
	}
}
