package office

import (
	"slices"

	"groundrules/internal/formula"
	"groundrules/internal/one"
)

// What can own a collection, besides a team and a player.
const (
	theLeague = "league"
	theGame   = "game"
	theSeries = "series"
	theTrade  = "trade"
	theVote   = "vote"
)

const allPlayers, thePick = "players", "pick"

// owner is whose collection is wanted. The league's has no team or player.
type owner struct {
	kind   string
	team   *Team
	player *Player
	games  []*Fixture // of a game or a series, on the team's side
	years  []*Year
	// until hides what was entered after an earlier game that is being judged again, or is 0.
	until int
}

// lister adds a collection's records to a list, oldest first.
type lister func(s *scene, of owner, to []record) []record

// owner finds what a subject stands for, if it stands for anything in the scene.
func (s *scene) owner(subject string) (of owner, found bool) {
	if asker := s.asker(); asker.entry == nil || asker.entry.No != asker.lookout().before {
		of.until = asker.lookout().before
	}
	of.kind = subject
	switch subject {
	case theLeague:
	case formula.Player, mover:
		of.kind, of.player = formula.Player, s.playerCalled(subject)
		return of, of.player != nil
	case ownTeam, otherTeam:
		of.kind, of.team = ownTeam, s.teamCalled(subject)
		return of, of.team != nil
	case theGame, theSeries:
		f := s.gameAtHand()
		if f == nil {
			return of, false
		}
		if of.team, of.games = f.Teams[f.Side(s.team)], []*Fixture{f}; subject == theSeries {
			of.games = f.Series.Fixtures
		}
	default:
		of.team = s.team
	}
	return of, true
}

// has reports whether something that a team did, perhaps with a player, is the owner's.
func (of owner) has(t *Team, p *Player) bool {
	return (of.team == nil || of.team == t) && (of.player == nil || of.player == p)
}

// year is the one of those wanted that has a number, or nil. An entry has no number until it has been applied.
func (of owner) year(number int) *Year {
	if i := slices.IndexFunc(of.years, func(y *Year) bool { return y.Number == number }); i >= 0 {
		return of.years[i]
	}
	return nil
}

// add puts a record that is dated by its entry on a list, if it is the owner's.
func (of owner) add(to []record, r record) []record {
	if r.year = of.year(r.entry.Year); r.year == nil || !of.has(r.team, r.player) || of.until > 0 && r.entry.No > of.until {
		return to
	}
	return append(to, r)
}

func newCollection(name string, of *formula.Record, doc string, owners []string, list lister) {
	lexicon.Collections = append(lexicon.Collections, formula.Collection{Name: name, Doc: doc, Owners: owners, Of: of})
	lexicon.listers = append(lexicon.listers, list)
}

// yearly declares a collection for the year in question, and all_NAME for every year.
func yearly(name string, kind *formula.Record, doc string, owners []string, list lister) {
	newCollection(name, kind, doc, owners, func(s *scene, of owner, to []record) []record {
		of.years = []*Year{s.tie().year}
		return list(s, of, to)
	})
	owners = slices.DeleteFunc(slices.Clone(owners), func(o string) bool { return o != theLeague && o != ownTeam && o != formula.Player })
	newCollection("all_"+name, kind, "The same, for every year.", owners, func(s *scene, of owner, to []record) []record {
		of.years = s.Years
		return list(s, of, to)
	})
}

// newRecord describes a kind of record. It has the facts of each of its parts, and a team, an other and a year.
func newRecord(name, self, owns string, parts ...string) *formula.Record {
	r := &formula.Record{Name: name, Self: self, Owns: owns, Has: []string{ownTeam, otherTeam, "year", "same_division", "same_conference"}}
	for _, part := range parts {
		r.Facts = append(r.Facts, part+".")
		switch part {
		case formula.Player:
			r.Has = append(r.Has, part)
		case theGame:
			r.Facts = append(r.Facts, "")
		}
	}
	return r
}

var (
	aTeam   = newRecord("a team", ownTeam, ownTeam, ownTeam)
	aPlayer = newRecord("a player", formula.Player, formula.Player, formula.Player)
	aGame   = newRecord("a game", theGame, theGame, theGame, "entry", ownTeam)
	aSeries = newRecord("a series", theSeries, theSeries, theSeries, theGame, ownTeam)
	aPick   = newRecord("a pick", thePick, "", thePick, "entry", formula.Player)

	aDeclaration = newRecord("a declaration", "", theAction, theAction, "entry", formula.Player)

	anyOwner   = []string{ownTeam, formula.Player, theLeague}
	teamsOwn   = []string{ownTeam, theLeague}
	leaguesOwn = []string{"", theLeague}
)

func declareCollections() {
	newCollection("teams", aTeam, "The league's teams. Each one's `other` is the team concerned.", leaguesOwn, func(s *scene, _ owner, to []record) []record {
		return s.listTeams(s.Teams, to)
	})
	newCollection("tied", aTeam, "In a ranking, the teams that are level so far. In a berth's `if`, those that are in already.", []string{""},
		func(s *scene, _ owner, to []record) []record { return s.listTeams(s.tie().teams, to) })
	newCollection(allPlayers, aPlayer, "Everyone who has a card or a team.", leaguesOwn, func(s *scene, _ owner, to []record) []record {
		for _, p := range s.Players {
			if p.Card != nil || p.Team != nil {
				to = append(to, record{team: p.Team, other: s.team, player: p})
			}
		}
		return to
	})
	newCollection("rivals", aTeam, "The teams other than the one concerned, which is each one's `other`.", []string{""}, func(s *scene, _ owner, to []record) []record {
		return s.listTeams(s.OtherTeams(s.team), to)
	})
	newCollection("free_agents", aPlayer, "The players that no team holds.", leaguesOwn, func(s *scene, _ owner, to []record) []record {
		for _, p := range s.FreeAgents() {
			to = append(to, record{other: s.team, player: p})
		}
		return to
	})
	for _, group := range lexicon.Groups {
		newCollection(group.Name, aPlayer, group.Doc, groupOwners(group.Name), listGroup(lexicon.groups[group.Name]))
	}
	newCollection("seasons", newRecord("a team's year", "year", ownTeam, ownTeam),
		"Its years in the league, with this one and any from before the league came here.", []string{ownTeam}, listTeamYears)
	newCollection("seasons", newRecord("a player's year", "year", formula.Player, formula.Player),
		"The years in which he had a card. Each one's `team` is the last to have held him in it.", []string{formula.Player}, listPlayerYears)
	lexicon.Links = map[string]*formula.Record{
		teamType.Name: aTeam, playerType.Name: aPlayer, pickType.Name: aPick, theGame: aGame, "absence.game": aGame, theSeries: aSeries, "entry.series": aSeries,
	}
	declareGameCollections()
	declareDealCollections()
	declareLedgerCollections()
}

func groupOwners(group string) []string {
	return slices.Concat([]string{"", ownTeam}, map[string][]string{"arriving": {theTrade}, "leaving": {theTrade}, "used": {theGame}}[group])
}

// OtherTeams are all the league's but one.
func (l *League) OtherTeams(t *Team) []*Team {
	return slices.DeleteFunc(slices.Clone(l.Teams), func(other *Team) bool { return other == t })
}

func (s *scene) listTeams(teams []*Team, to []record) []record {
	for _, t := range teams {
		to = append(to, record{team: t, other: s.team, player: s.player})
	}
	return to
}

func listGroup(members func(*scene, *Team) []*Player) lister {
	return func(s *scene, of owner, to []record) []record {
		if of.team == nil {
			return to
		}
		other := s.other
		if of.team != s.team {
			other = s.team
		}
		for _, p := range members(s, of.team) {
			to = append(to, record{team: of.team, other: other, player: p})
		}
		return to
	}
}

func listTeamYears(s *scene, of owner, to []record) []record {
	for _, y := range s.History() {
		if y.campaigns[of.team] != nil || y == s.Year() {
			to = append(to, record{team: of.team, year: y})
		}
	}
	return to
}

func listPlayerYears(s *scene, of owner, to []record) []record {
	for _, y := range s.Years {
		if s.CardIn(y, of.player) != nil {
			to = append(to, record{team: of.player.lastTeamIn(y), player: of.player, year: y})
		}
	}
	return to
}

func (p *Player) lastTeamIn(y *Year) *Team {
	for _, stint := range slices.Backward(p.Stints) {
		if stint.Joined.Year <= y.Number && (stint.Left == nil || stint.Left.Year >= y.Number) && !stint.Reversed {
			return stint.Team
		}
	}
	return nil
}

var (
	teamType   = &formula.Type{Name: "team", Identity: true}
	playerType = &formula.Type{Name: "player", Identity: true}
	pickType   = &formula.Type{Name: thePick, Identity: true}
)

// identity is an ID as a formula's value.
func identity[ID ~string](id ID) int { return formula.TextValue(string(id)) * one.If(id != "") }

func (t *Team) identity() int {
	if t == nil {
		return 0
	}
	return identity(t.ID)
}

func (p *Player) identity() int {
	if p == nil {
		return 0
	}
	if p.known == 0 {
		p.known = identity(p.ID)
	}
	return p.known
}

// show writes a formula's value in a sentence.
func (s *scene) show(t *formula.Type, value int) string {
	if t == formula.Text {
		return s.spelled(value)
	} else if !t.Identity {
		return t.Format(value)
	}
	if p, known := s.picksKnown[value]; known && t == pickType {
		return p.String()
	}
	if i := slices.IndexFunc(s.Teams, func(team *Team) bool { return team.identity() == value }); i >= 0 && t == teamType {
		return s.Teams[i].Name
	}
	if i := slices.IndexFunc(s.Players, func(p *Player) bool { return p.identity() == value }); i >= 0 {
		return s.Players[i].Name
	}
	return "nobody"
}

var _ = []declared{
	leagueFact(ownTeam, teamType, "The team concerned, to compare with another or with a quoted ID. It is '' if there is none.", func(s *scene) int { return s.team.identity() }),
	leagueFact(otherTeam, teamType, "The other team, likewise.", func(s *scene) int { return s.other.identity() }),
	leagueFact(formula.Player, playerType, "The player concerned, likewise.", func(s *scene) int { return s.player.identity() }),
	leagueFact(thePick, pickType, "The pick concerned, to compare with another.", func(s *scene) int { return s.pickIdentity(s.pick()) }),
	leagueFact(mover, playerType, "The same, even in a group.", func(s *scene) int { return s.mover.identity() }),
}
