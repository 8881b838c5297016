package clubhouse

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/a-h/templ"

	"groundrules/internal/app"
	"groundrules/internal/office"
	"groundrules/internal/report"
)

// matchField begins the name of a field that says whose a card is, and newPlayer is its value for nobody's.
const matchField, newPlayer = "match:", "-"

var (
	_ = newLink(movesTab, 50, "Off-season", "/offseason")
	_ = newLink(movesTab, 55, "Cuts", "/cuts")

	_ = newSection(onFront, 5, func(v *visit) templ.Component {
		if v.League.Year().Period != office.Winter && v.League.NextBusiness() == nil {
			return nil
		}
		return v.offseasonPanel()
	})
	_ = newSection(onPlayer, 45, func(v *visit) templ.Component {
		if v.Player.Drafted() == nil {
			return nil
		}
		return v.draftedPanel(v.Player.Drafted())
	})

	_ = newPage("/offseason", anyone, func(v *visit) (templ.Component, error) {
		sets, err := v.app.CardSets(v.ctx())
		sets = slices.DeleteFunc(sets, func(set app.CardSetInfo) bool { return set.System != v.League.Year().Cards.System })
		return v.offseasonPage(sets), err
	})
	_ = newAction("/offseason/new-year", commissioner, (*visit).beginYear)
	_ = newForm("/offseason/meeting", func(v *visit) (office.Act, error) { return &office.HoldMeeting{Meeting: v.Form.Get("meeting")}, nil })

	_ = newPage("/cuts", anyone, func(v *visit) (templ.Component, error) { return v.cutsPage(v.cutSheet()), nil })
	_ = newForm("/cuts", func(v *visit) (office.Act, error) {
		return &office.DeclareCuts{Team: v.teamID("team"), Cuts: v.Form.Get("cuts"), Cut: v.playerIDs("cut")}, nil
	})
	_ = newAction("/cuts/computer", commissioner, (*visit).cutForTheRest)
)

func (v *visit) beginYear() (err error) {
	act := &office.NewYear{Matches: map[string]office.PlayerID{}}
	switch set := v.Form.Get("cards"); set {
	case "":
		act.Cards, err = v.NextCards()
	case "same":
		act.Cards = v.League.Year().CardsRef
	default:
		act.Cards, err = v.ShelveCards(set)
	}
	if err != nil {
		return err
	}
	for name := range v.Form.Values {
		if id, isMatch := strings.CutPrefix(name, matchField); isMatch && v.Form.Get(name) != "" {
			act.Matches[id] = office.PlayerID(strings.TrimPrefix(v.Form.Get(name), newPlayer))
		}
	}
	err = v.do(act)
	return err
}

// namesakes are the cards that the new year was refused for.
func (v *visit) namesakes() []office.Namesake {
	if v.refused != nil {
		if doubt, is := errors.AsType[*office.Namesakes](v.refused.err); is {
			return doubt.Doubts
		}
	}
	return nil
}

func namesakeOptions(n office.Namesake) []option {
	options := []option{{"", "Choose"}, {newPlayer, "A new player"}}
	for _, p := range n.Players {
		team := "a free agent"
		if p.Team != nil {
			team = p.Team.Name
		}
		options = append(options, option{string(p.ID), fmt.Sprintf("%s, %s (%s)", report.PlaysAs(p.LatestCard()), team, p.ID)})
	}
	return options
}

func (v *visit) nextCardOptions(sets []app.CardSetInfo) []option {
	options := []option{{"same", "This year's cards again"}}
	if name := v.NextCardsName(); name != "" {
		options = slices.Insert(options, 0, option{"", name})
	}
	for _, set := range sets {
		options = append(options, option{set.Ref, set.Name})
	}
	return options
}

// businessPath is the page on which an item of the preseason is done.
func businessPath(b office.Business) string {
	return map[office.BusinessKind]string{office.AMeeting: "/offseason", office.Cuts: "/cuts", office.ADraft: "/draft"}[b.Kind]
}

// businessNews says how the next item stands.
func (v *visit) businessNews(b office.Business) string {
	l := v.League
	turn, live := l.OnTheClock()
	switch {
	case b.Kind == office.Cuts:
		var ids []string
		for _, t := range l.YetToCut(b.Name) {
			ids = append(ids, string(t.ID))
		}
		return "Waiting for " + strings.Join(ids, ", ") + "."
	case b.Kind == office.AMeeting:
		return "The commissioner marks it when it has been held."
	case live:
		return fmt.Sprintf("Round %d: it is the turn of %s.", turn.Pick.Round, turn.Owner)
	}
	return "The commissioner opens it. Until then, managers can look over the players and fill their queues."
}

func (v *visit) businessHeading(next office.Business) string {
	if _, live := v.League.OnTheClock(); live {
		return "Under way: the " + next.Title
	}
	return "Next: the " + next.Title
}

// cutSheet is one team's cuts, still to be declared.
type cutSheet struct {
	office.Business
	office.Keepers
	team      *office.Team
	teams     []*office.Team // that the visitor could cut for
	players   []*office.Player
	suggested []*office.Player
}

// cutSheet is nil unless the visitor has cuts to declare.
func (v *visit) cutSheet() *cutSheet {
	next := v.League.NextBusiness()
	if next == nil || next.Kind != office.Cuts {
		return nil
	}
	s := &cutSheet{Business: *next, teams: slices.DeleteFunc(v.League.YetToCut(next.Name), func(t *office.Team) bool { return !v.runs(t) })}
	choices := slices.Concat([]*office.Team{v.Team}, v.ownTeams(), s.teams)
	i := slices.IndexFunc(choices, func(t *office.Team) bool { return slices.Contains(s.teams, t) })
	if i < 0 {
		return nil
	}
	s.team = choices[i]
	s.Keepers, s.players = v.League.Keepers(s.team, next.Name), v.Desk.BestFirst(slices.Clone(s.team.Roster))
	if v.Form.Has("suggest") {
		s.suggested = v.Desk.Cuts(s.team, next.Name)
	}
	return s
}

func (s *cutSheet) terms() string {
	if s.Limit == office.Unlimited {
		return fmt.Sprintf("%s hold %d players, and may keep any number.", s.team, len(s.players))
	}
	terms := fmt.Sprintf("%s hold %d players who count, and may keep %d.", s.team, len(s.Counted), s.Limit)
	if s.Extras > 0 {
		terms += " Each one more costs a draft pick."
	}
	return terms
}

func (s *cutSheet) verb() string {
	if s.Exposes {
		return "expose"
	}
	return "cut"
}

// notes are what a manager should know before he keeps a player.
func (s *cutSheet) notes(l *office.League, p *office.Player) (notes []string) {
	if years := p.YearsUncarded(); years > 0 {
		notes = append(notes, fmt.Sprintf("year %d without a card", years))
	} else if l.Rookie(p) {
		notes = append(notes, "rookie")
	}
	if !slices.Contains(s.Counted, p) {
		notes = append(notes, "doesn't count")
	}
	if round := s.Costs[p]; round > 0 {
		notes = append(notes, fmt.Sprintf("costs round %d", round))
	}
	for _, bars := range []map[*office.Player]office.Breach{s.MustGo, s.MustStay} {
		if b, barred := bars[p]; barred {
			notes = append(notes, b.String())
		}
	}
	return notes
}

func (v *visit) cutForTheRest() error {
	next := v.League.NextBusiness()
	if next == nil || next.Kind != office.Cuts {
		return errors.New("no cuts are due")
	}
	for _, t := range v.League.YetToCut(next.Name) {
		if err := v.do(&office.DeclareCuts{Team: t.ID, Cuts: next.Name, Cut: office.IDs(v.Desk.Cuts(t, next.Name))}); err != nil {
			return err
		}
	}
	return nil
}

// leagueWide runs a report for all teams, whichever the page is about.
func (v *visit) leagueWide(r *report.Report) []report.Table {
	q := v.query()
	q.Team = nil
	return runReport(r, q)
}
