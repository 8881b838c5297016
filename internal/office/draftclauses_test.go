package office_test

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"groundrules/internal/card"
	"groundrules/internal/office"
	"groundrules/internal/office/officetest"
)

// turnYear starts the next year, with the invented league's cards for it.
func (r race) turnYear() race {
	r.T.Helper()
	r.Must(&office.NewYear{Cards: r.Shelf.NextCards(r.League.League)})
	return r
}

func secondYear(t *testing.T, rulebook string) race {
	t.Helper()
	return newRace(t, rulebook, 2, 2).ladder("ABCD").favourites().turnYear()
}

func (r race) upTo(business string) {
	r.T.Helper()
	r.PlayUntil(func(l *office.League) bool { return l.NextBusiness() == nil || l.NextBusiness().Name == business })
}

func (r race) picking(round int) (order string) {
	for _, pick := range r.Round(r.Draft(2028, "annual"), round) {
		order += r.letters(r.PickOwner(pick))
	}
	return order
}

func (r race) mayNot(act office.Act) {
	r.T.Helper()
	if r.As(office.Host, act) == nil {
		r.T.Errorf("%T is allowed", act)
	}
}

// nextCardsWithout shelves this year's cards again, less some people's.
func (r race) nextCardsWithout(gone ...*office.Player) *office.NewYear {
	set := *r.Years[0].Cards
	set.Cards = slices.DeleteFunc(slices.Clone(set.Cards), func(c *card.Card) bool {
		return slices.ContainsFunc(gone, func(p *office.Player) bool { return p.Person == c.Person })
	})
	ref := fmt.Sprint("year ", len(r.Years))
	if r.Shelf.Sets == nil {
		r.Shelf.Sets = map[string]*card.Set{}
	}
	r.Shelf.Sets[ref] = &set
	return &office.NewYear{Cards: ref}
}

func TestClauseDraftDay(t *testing.T) {
	t.Run("RUBL-39", func(t *testing.T) {
		for day, early := range map[int]bool{11: true, 12: false} {
			founding := officetest.Founding(t, "rubl", 2)
			founding.Year = 2026
			r := race{officetest.Found(t, founding)}.ladder("AB").favourites().turnYear()
			r.is("the date", r.NextBusiness().Date.Format(time.DateOnly), "2027-03-12")
			r.Now = noonOn(time.March, day)
			r.is("a warning", slices.ContainsFunc(r.Must(&office.StartDraft{}).Warnings, func(b office.Breach) bool { return b.Clause == "RUBL-39" }), early)
			turn, _ := r.OnTheClock()
			mustAs(r.League, r.Hire(turn.Owner), &office.MakePick{Team: turn.Owner.ID, Player: r.Draftable(r.LiveDraft(), turn.Owner)[0].ID})
		}
	})
	t.Run("RUBL-51", func(t *testing.T) {
		r := secondYear(t, "rubl")
		r.Must(&office.StartDraft{})
		turn, _ := r.OnTheClock()
		p := playersWho(r.FreeAgents(), isHitter)[0]
		r.Edit(p, withAtBats(129))
		r.Refuses("RUBL-51", &office.MakePick{Team: turn.Owner.ID, Player: p.ID})
		r.mayNot(&office.MakePick{Team: turn.Owner.ID, Player: r.Teams[0].Roster[0].ID})
		r.Edit(p, withAtBats(130))
		r.Must(&office.MakePick{Team: turn.Owner.ID, Player: p.ID})
	})
	t.Run("RUBL-52", func(t *testing.T) {
		r := newRace(t, "rubl", 4, 4).ladder("ABCDEFGH").favourites().turnYear()
		r.Must(&office.StartDraft{})
		r.is("the first two rounds", []string{r.picking(1), r.picking(2)}, []string{"HGDCFBEA", "HGDCFBEA"})
	})
	t.Run("RUBL-54", func(t *testing.T) {
		r := secondYear(t, "rubl")
		r.upTo("cuts")
		a := r.Teams[0]
		r.mayNot(&office.DeclareCuts{Team: a.ID, Cut: office.IDs(a.Roster[41:])})
		cut := slices.Clone(a.Roster[40:])
		r.Must(&office.DeclareCuts{Team: a.ID, Cut: office.IDs(cut)})
		r.upTo("supplemental")
		r.Refuses("RUBL-54", &office.Offer{From: a.ID, To: r.Teams[1].ID, Gives: office.Bundle{Picks: []office.Pick{{Year: 2028, Draft: "supplemental", Round: 1, Team: a.ID}}}})
		r.Must(&office.StartDraft{})
		d := r.LiveDraft()
		r.is("the order", r.Places(d)[0].Team, r.Places(r.Draft(2028, "annual"))[0].Team)
		turn, _ := r.OnTheClock()
		never := playersWho(r.FreeAgents(), func(p *office.Player) bool { return !slices.Contains(r.Draftable(d, turn.Owner), p) })[0]
		r.mayNot(&office.MakePick{Team: turn.Owner.ID, Player: never.ID})
		r.Must(&office.MakePick{Team: turn.Owner.ID, Player: playersWho(cut, func(p *office.Player) bool { return p.Card != nil })[0].ID})
		for range r.Teams {
			next, _ := r.OnTheClock()
			r.Must(&office.PassPick{Team: next.Owner.ID})
		}
		r.is("once all have passed", []any{r.LiveDraft() == nil, len(turn.Owner.Roster), r.YetToCut("final_cuts")}, []any{true, 41, []*office.Team{turn.Owner}})
	})
	t.Run("CBML-45", func(t *testing.T) {
		r := newRace(t, "cbml", 3, 3, 2)
		r.season("AB AC AD AE AF BC BD BE BF CD CE CF DE DF EF GA GB GC FH HF AH BH CH DH AF BF CF DF EB EC").favourites().turnYear()
		r.upTo("annual")
		r.Must(&office.StartDraft{})
		second, third := r.picking(2), r.picking(3)
		r.is("the worst two, in order", []string{second[:2], third[:2]}, []string{"FH", "FH"})

		r = newRace(t, "cbml", 3, 3, 2).season("AB AC BC AD DE GA GB EF EH CF CH").favourites().turnYear()
		r.upTo("annual")
		r.Must(&office.StartDraft{})
		second, third = r.picking(2), r.picking(3)
		r.is("two that a coin separates", slices.Contains([]string{"FHHF", "HFFH"}, second[:2]+third[:2]), true)
		r.is("the champion's place", third[7:], r.letters(r.Years[0].Champion))
	})
	t.Run("CBML-46", func(t *testing.T) {
		r := newRace(t, "cbml", 5, 4, 4).ladder("AFJBCDEGHIKLM")
		for len(r.Year().Rounds) < 2 || len(r.Year().Rounds) == 2 && r.Year().Next() != nil {
			r.Dice.Totals = []int{14, 18, 10}
			r.give(r.Year().Next(), r.Year().Next().Series.Teams[0])
		}
		draws := r.Draft(2028, "annual").Lottery.Draws
		r.is("the first three", []office.TeamID{draws[0].Team, draws[1].Team, draws[2].Team}, []office.TeamID{r.club('L').ID, r.club('M').ID, r.club('K').ID})
		r.is("what 11th place held, and the teams in it", []any{draws[2].Held, len(draws)}, []any{"10-20", 7})
		r.favourites()
		r.is("the first two rounds", []string{r.picking(1)[:3], r.picking(2)[:3]}, []string{"LMK", "MLK"})
	})
}

func TestClauseKeepingAndCutting(t *testing.T) {
	t.Run("CBML-42", func(t *testing.T) {
		r := newRace(t, "cbml", 2)
		p := r.Teams[0].Roster[0]
		for year := 1; year <= 6; year++ {
			r.ladder("AB").favourites().Must(r.nextCardsWithout(p))
			r.is("whether he is kept with no card", []bool{p.Card == nil, p.Team != nil}, []bool{true, year <= 5})
		}
	})
	t.Run("CBML-43", func(t *testing.T) {
		r := secondYear(t, "cbml")
		deal := r.Year().Dealt[slices.IndexFunc(r.Year().Dealt, func(d office.Deal) bool { return !d.Released && isHitter(d.Player) })]
		rookie, other := deal.Player, r.Teams[(slices.Index(r.Teams, deal.Team)+1)%len(r.Teams)]
		r.is("his team", rookie.Team, deal.Team)
		offer := func(p *office.Player) *office.Offer {
			return &office.Offer{From: deal.Team.ID, To: other.ID, Gives: office.Bundle{Players: playerIDs(p)}, Gets: office.Bundle{Players: playerIDs(other.Roster[0])}}
		}
		r.mayNot(offer(r.FreeAgents()[0]))
		r.Edit(rookie, withAtBats(49))
		r.Refuses("CBML-43", offer(rookie))
		r.Edit(rookie, withAtBats(50))
		r.Must(offer(rookie))
	})
	t.Run("CBML-44", func(t *testing.T) {
		r := secondYear(t, "cbml")
		r.upTo("cuts")
		a, b := r.Teams[0], r.Teams[1]
		r.mayNot(&office.DeclareCuts{Team: a.ID, Cut: office.IDs(a.Roster[36:])})
		r.Must(&office.DeclareCuts{Team: a.ID, Cut: office.IDs(a.Roster[27:])})
		r.Must(&office.DeclareCuts{Team: b.ID, Cut: office.IDs(b.Roster[25:])})
		r.is("their first picks", []int{r.PicksOf(a, 2028)[0].Round, r.PicksOf(b, 2028)[0].Round}, []int{3, 1})
		gift := func() *office.Offer {
			return &office.Offer{From: a.ID, To: b.ID, Gives: office.Bundle{Players: playerIDs(a.Roster[:2]...)}, Gets: office.Bundle{Players: playerIDs(b.Roster[0])}}
		}
		r.Refuses("CBML-44", gift())
		r.upTo("annual")
		r.Must(gift())
	})
	t.Run("CBML-47", func(t *testing.T) {
		r := secondYear(t, "cbml")
		r.upTo("cuts")
		a, b := r.Teams[0], r.Teams[1]
		r.Must(&office.DeclareCuts{Team: a.ID, Cut: office.IDs(a.Roster[20:])})
		r.upTo("annual")
		r.Must(&office.StartDraft{})
		r.Refuses("CBML-47", &office.Release{Team: a.ID, Players: playerIDs(a.Roster[0])})
		r.PlayUntil(func(l *office.League) bool { return l.LiveDraft() == nil })
		for _, club := range r.Teams {
			r.is("a roster", len(club.Roster), 35)
		}
		for _, s := range slices.Backward(r.Draft(2028, "annual").Selections[len(r.Draft(2028, "annual").Selections)-2:]) {
			r.is("who picks once the rest are full", s.Owner, a)
		}
		r.Refuses("CBML-47", &office.Sign{Team: a.ID, Players: playerIDs(r.FreeAgents()[0])})
		r.Must(&office.Offer{From: a.ID, To: b.ID, Gives: office.Bundle{Players: playerIDs(a.Roster[:2]...)}, Gets: office.Bundle{Players: playerIDs(b.Roster[0])}})
	})
	t.Run("CBML-60", func(t *testing.T) {
		r := secondYear(t, "cbml")
		r.is("the first business", r.NextBusiness().Name, "rules_meeting")
		r.mayNot(&office.StartDraft{})
		r.Must(&office.HoldMeeting{})
		for _, club := range r.Teams {
			r.mayNot(&office.StartDraft{})
			r.Must(&office.DeclareCuts{Team: club.ID, Cut: office.IDs(club.Roster[25:])})
		}
		r.Must(&office.StartDraft{})
	})
}
