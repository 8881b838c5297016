// Package lahman reads a season from the CSV files of the SABR Lahman Baseball Database.
package lahman

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"groundrules/internal/season"
)

// Credit is the notice that the database's licence asks for on anything made from it.
const Credit = "Made from the SABR Lahman Baseball Database, © SABR, via Sean Lahman (sabr.org/lahman-database). " +
	"The data and these cards are licensed under CC BY-SA 3.0 (creativecommons.org/licenses/by-sa/3.0)."

// FirstYear is the earliest season that can be read.
const FirstYear = 1901

// Read reads one season from a zip, a folder, or the folder that a CSV file is in.
// With no leagues named, it takes the American and the National.
func Read(path string, year int, leagues []string) (*season.Season, error) {
	if year < FirstYear {
		return nil, fmt.Errorf("there are no cards for %d: seasons start at %d", year, FirstYear)
	}
	d, err := open(path)
	if err != nil {
		return nil, err
	}
	defer func() { _ = d.close() }()

	r := &reader{database: d, year: year, clubs: map[string]season.Club{}, players: map[string]*season.Player{}}
	if err := r.readClubs(leagues); err != nil {
		return nil, err
	}
	for _, part := range stintTables {
		if err := r.readStints(part.table, part.read); err != nil {
			return nil, err
		}
	}
	if err := r.readPeople(); err != nil {
		return nil, err
	}
	r.forgetUnkept()
	return r.season(), nil
}

// reader gathers one season, table by table.
type reader struct {
	*database
	year    int
	leagues []string
	clubs   map[string]season.Club
	players map[string]*season.Player
}

func (r *reader) readClubs(named []string) error {
	for _, league := range named {
		r.leagues = append(r.leagues, strings.ToUpper(strings.TrimSpace(league)))
	}
	if len(named) == 0 {
		r.leagues = []string{"AL", "NL"}
	}
	last, played := 0, map[string]bool{}
	err := r.scan(teams, func(row *row) {
		year := row.count("yearID")
		last = max(last, year)
		if year != r.year {
			return
		}
		club := readClub(row, year)
		played[club.League] = true
		if slices.Contains(r.leagues, club.League) {
			r.clubs[club.ID] = club
		}
	})
	if err != nil {
		return err
	}
	if last == 0 {
		return fmt.Errorf("%s: %s has no seasons in it", r.path, teams.name)
	}
	if len(played) == 0 {
		return fmt.Errorf("%s: %s has no season %d; its latest is %d", r.path, teams.name, r.year, last)
	}
	for _, league := range r.leagues {
		if !played[league] && (len(named) > 0 || len(r.clubs) == 0) {
			return fmt.Errorf("%s: %s has no league %q in %d; that year's are %s",
				r.path, teams.name, league, r.year, strings.Join(slices.Sorted(maps.Keys(played)), ", "))
		}
	}
	return nil
}

// readStints adds a table's rows for the season to the players' stints.
func (r *reader) readStints(t table, read func(*row) season.Stint) error {
	type key struct{ player, club, stint, position string }
	seen, listed := map[key]bool{}, map[string]bool{}
	err := r.scan(t, func(row *row) {
		if row.count("yearID") != r.year || !slices.Contains(r.leagues, row.code("lgID")) {
			return
		}
		k := key{row.text("playerID"), row.code("teamID"), row.text("stint"), row.code("POS")}
		switch _, known := r.clubs[k.club]; {
		case k.player == "":
			row.fail("playerID is empty")
		case !known:
			row.fail("club %q is not in %s for %d", k.club, teams.name, r.year)
		case seen[k]:
			row.fail("this repeats an earlier row for %s", k.player)
		}
		seen[k], listed[k.club] = true, true
		line := read(row)
		stint := r.stint(k.player, k.club)
		stint.Add(&line)
		stint.Spell(row.count("stint"))
	})
	if err != nil {
		return err
	}
	for _, club := range slices.Sorted(maps.Keys(r.clubs)) {
		if !listed[club] {
			return fmt.Errorf("%s: %s has no rows for %s in %d", r.path, t.name, club, r.year)
		}
	}
	return nil
}

func (r *reader) stint(id, club string) *season.Stint {
	p := r.players[id]
	if p == nil {
		p = &season.Player{ID: id}
		r.players[id] = p
	}
	i := slices.IndexFunc(p.Stints, func(s season.Stint) bool { return s.Club == club })
	if i < 0 {
		i = len(p.Stints)
		p.Stints = append(p.Stints, season.Stint{Club: club})
	}
	return &p.Stints[i]
}

func (r *reader) readPeople() error {
	err := r.scan(people, func(row *row) {
		if p := r.players[row.text("playerID")]; p != nil {
			readPerson(row, p, r.year)
		}
	})
	if err != nil {
		return err
	}
	for _, id := range slices.Sorted(maps.Keys(r.players)) {
		if r.players[id].Name == "" {
			return fmt.Errorf("%s: %s has no row for %s, who played in %d", r.path, people.name, id, r.year)
		}
	}
	return nil
}

// forgetUnkept marks a statistic unknown all through a league that didn't keep it, so that its stray zeros aren't believed.
func (r *reader) forgetUnkept() {
	byLeague := map[string][]*season.Stint{}
	for _, p := range r.players {
		for i := range p.Stints {
			league := r.clubs[p.Stints[i].Club].League
			byLeague[league] = append(byLeague[league], &p.Stints[i])
		}
	}
	for _, stints := range byLeague {
		for _, stat := range season.Stats {
			if season.Kept(stat, stints) {
				continue
			}
			for _, s := range stints {
				s.Unknown |= stat
				*s.Count(stat) = 0
			}
		}
	}
}

func (r *reader) season() *season.Season {
	s := season.New(r.year, Credit, slices.Collect(maps.Values(r.clubs)))
	for _, id := range slices.Sorted(maps.Keys(r.players)) {
		s.Players = append(s.Players, *r.players[id])
	}
	return s
}
