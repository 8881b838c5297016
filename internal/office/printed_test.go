package office_test

import (
	"bytes"
	"slices"
	"testing"

	"groundrules/internal/baseball"
	"groundrules/internal/card"
	"groundrules/internal/cardmaker"
	"groundrules/internal/office"
	"groundrules/internal/office/officetest"
)

func ownCardsLeague(t *testing.T, rulebook string, divisions ...int) *officetest.League {
	founding := officetest.Founding(t, rulebook, divisions...)
	founding.OwnCards = true
	return officetest.Found(t, founding)
}

func rerating(p *office.Player, ratings map[string]int16, positions ...string) *office.Rate {
	return &office.Rate{Cards: []office.Rerating{{Player: p.ID, Printed: card.Printed{Ratings: ratings, Positions: positions}}}}
}

func TestALeagueWithItsOwnCardsGetsThroughASeasonAndTheNextDraft(t *testing.T) {
	l := ownCardsLeague(t, "advanced", 2, 2)
	p := l.Teams[0].Roster[0]
	ours := *p.Card
	l.Must(rerating(p, map[string]int16{"running": 3, "range_ss": 1, "error_ss": 7}, "ss"))
	if shared := l.Year().Cards.WithID(ours.ID); shared.Ratings != ours.Ratings {
		t.Fatal("the set, which other leagues share, was changed")
	}

	l.PlayTo(office.Season)
	day, err := l.Prepare(l.Teams[0].Next(), l.Now)
	if day == nil {
		t.Fatal(err)
	}
	day.AskPrinted()
	side := day.Fixture.Side(l.Teams[0])
	got := day.Setup.Teams[side].Roster[slices.Index(day.Players[side], p)].Card
	if got.Ratings[card.Running] != 3 || got.Ratings[card.Bunting] != card.Unknown || !slices.Equal(got.Positions, []baseball.Position{baseball.Shortstop}) {
		t.Errorf("he comes to the table with %v", got.RatingEntries(card.ThreeD6))
	}

	l.PlayTo(office.Winter)
	first := l.Year()
	if i := slices.IndexFunc(first.Fixtures, func(f *office.Fixture) bool { return f.Result != nil && !f.OnStandIns() }); i >= 0 || first.Champion == nil {
		t.Fatalf("the champion is %v, and the first game that is not marked is at %d", first.Champion, i)
	}
	l.PlayTo(office.Season)
	for _, league := range []*office.League{l.League, l.Reopen()} {
		picks := 0
		for _, e := range league.Ledger {
			if _, picked := e.Act.(*office.MakePick); picked && e.Year == first.Number+1 {
				picks++
			}
		}
		if picks == 0 {
			t.Error("the second year had no draft")
		}
		same, _ := league.Player(p.ID)
		if running := league.CardIn(league.Years[0], same).Ratings[card.Running]; running != 3 {
			t.Errorf("last year's card runs at %d", running)
		}
		if same.Card == nil || league.Year().Told(same.Card).Ratings[card.Running] != card.Unknown {
			t.Error("his new card's running would not be asked for")
		}
	}
}

func TestPrintedRatingsMustMakeACard(t *testing.T) {
	l := ownCardsLeague(t, "advanced", 2)
	p := l.Teams[0].Roster[0]
	for what, act := range map[string]*office.Rate{
		"off the scale":            rerating(p, map[string]int16{"running": 40}),
		"the other game's":         rerating(p, map[string]int16{"control": 4}),
		"no such rating":           rerating(p, map[string]int16{"luck": 1}),
		"no such position":         rerating(p, nil, "rover"),
		"a position with no range": rerating(p, map[string]int16{"range_cf": 0}, "cf"),
	} {
		if l.As(office.Host, act) == nil {
			t.Errorf("%s was taken", what)
		}
	}
	if plain := officetest.New(t, "advanced", 2); plain.As(office.Host, rerating(p, map[string]int16{"running": 9})) == nil {
		t.Error("a league with our cards took a printed rating")
	}
	starter := l.Players[slices.IndexFunc(l.Players, func(p *office.Player) bool { return p.Card.Role == card.Starter })]
	if l.Must(rerating(starter, map[string]int16{"relief_pow": 3})); starter.Card.Role != card.Swingman {
		t.Errorf("a starter who is printed with relief is a %s", card.RoleNames[starter.Card.Role])
	}
}

func TestATradedPlayerHasASplitCardForEachClub(t *testing.T) {
	var text bytes.Buffer
	reread := func(set *card.Set) *card.Set {
		if err := card.Write(&text, set); err != nil {
			t.Fatal(err)
		}
		set, err := card.Read(&text, "cards")
		if err != nil {
			t.Fatal(err)
		}
		return set
	}
	set := reread(cardmaker.Invented(card.ThreeD6))
	traded, other := &set.Clubs[0].Roster[0], set.Clubs[5]
	traded.Share.Line = &card.Totals{Batting: card.BattingTotals{AB: 300}}
	other.Roster = append(other.Roster, card.Copy{Card: traded.Card, Share: card.Share{PA: 1, Line: &card.Totals{Batting: card.BattingTotals{AB: 120}}}})

	l := ownCardsLeague(t, "extends: advanced\nclauses: [{id: H-1, office: {set: {cards.split: true}}}]", 2)
	l.Year().Cards = reread(set)
	p, _ := l.Player(office.PlayerID(traded.Card.ID))
	pool, splits := len(l.FreeAgents()), l.OtherCards(p)
	if len(splits) != 2 {
		t.Fatalf("he has %d split cards", len(splits))
	}
	l.Must(&office.SplitCards{Player: p.ID, Cards: []string{splits[0].Card.ID, splits[1].Card.ID}})
	l.Must(rerating(p, map[string]int16{"running": 3}))
	before := p.Card.Real.Batting.AB
	l.Must(&office.ChangeCard{Player: p.ID, Card: splits[1].Card.ID})
	if before != 300 || p.Card.Real.Batting.AB != 120 || p.Card.Ratings[card.Running] != 3 || len(l.FreeAgents()) != pool {
		t.Errorf("his cards have %d and %d at-bats, and the second runs at %d", before, p.Card.Real.Batting.AB, p.Card.Ratings[card.Running])
	}
	if atTable := l.Year().Cards.WithID(p.Card.ID); atTable == nil || atTable.Real != p.Card.Real {
		t.Errorf("a table would find %v", atTable)
	}
}
