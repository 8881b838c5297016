package intake

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"groundrules/internal/card"
	"groundrules/internal/formula"
	"groundrules/internal/office"
)

// errInDoubt is for a row that waits on an answer, and so has no fault of its own.
var errInDoubt = errors.New("the name could be more than one player's")

// directory is the league's players by each way of writing them.
type directory struct {
	byName, byShortName map[string][]*office.Player
	all                 []string
}

var suffix = regexp.MustCompile(` (jr|sr|ii|iii|iv)\b`)

func newDirectory(l *office.League) directory {
	d := directory{byName: map[string][]*office.Player{}, byShortName: map[string][]*office.Player{}}
	for _, p := range l.Players {
		name := card.Fold(p.Name)
		d.all, d.byName[name] = append(d.all, p.Name), append(d.byName[name], p)
		short := []string{card.Fold(string(p.ID))}
		if first, rest, found := strings.Cut(suffix.ReplaceAllString(name, ""), " "); found {
			initial := string([]rune(first)[:1])
			short = append(short, first+" "+rest, rest+" "+first, initial+" "+rest, rest+" "+initial, rest)
		}
		for _, spelling := range short {
			d.byShortName[spelling] = appendNew(d.byShortName[spelling], p)
		}
	}
	return d
}

// firstNameFirst turns "Example, Ann" round, and drops the marks that statistics put on left-handers.
func firstNameFirst(name string) string {
	name = strings.Trim(name, "*#+ ")
	if last, first, found := strings.Cut(name, ","); found && suffix.ReplaceAllString(" "+card.Fold(first), "") != "" {
		return strings.TrimSpace(first + " " + last)
	}
	return name
}

// called lists everyone who could be meant, copies and all.
func (d directory) called(name string) []*office.Player {
	name = card.Fold(firstNameFirst(name))
	if exact := d.byName[name]; exact != nil {
		return exact
	}
	if short := d.byShortName[name]; short != nil {
		return short
	}
	return d.byShortName[suffix.ReplaceAllString(name, "")]
}

// candidates are the people whom a row could mean. Of a card's copies, each is the team's own if it has one.
func (c *clerk) candidates(r row, t *office.Team) ([]*office.Player, error) {
	name, id := r.Get(playerColumn.Name), r.Get(idColumn.Name)
	found := c.names.called(name)
	if id != "" {
		p, err := c.League.Player(office.PlayerID(id))
		if err != nil {
			return nil, err
		}
		if found != nil && !slices.Contains(found, p) {
			return nil, fmt.Errorf("the ID %s is that of %s, not %s", p.ID, p, found[0])
		}
		found = slices.DeleteFunc(slices.Clone(c.names.called(p.Name)), func(q *office.Player) bool { return q.LatestCard() != p.LatestCard() })
	}
	var people []*office.Player
	for _, p := range found {
		if i := slices.IndexFunc(people, func(q *office.Player) bool { return q.LatestCard() == p.LatestCard() }); i < 0 {
			people = append(people, p)
		} else if p.Team == t && t != nil {
			people[i] = p
		}
	}
	switch {
	case name+id == "":
		return nil, errors.New("there is no player")
	case people == nil:
		advice := ""
		if nearest := formula.Nearest(firstNameFirst(name), c.names.all); nearest != "" {
			advice = "; did you mean " + nearest + "?"
		}
		return nil, fmt.Errorf("the league has no player %.60q%s", name, advice)
	}
	return people, nil
}

// choose takes the only one, or the one that was answered, or else asks.
func (c *clerk) choose(r row, people []*office.Player) (*office.Player, error) {
	if len(people) == 1 {
		return people[0], nil
	}
	doubt := Doubt{r.place(), r.Get(playerColumn.Name), people}
	if i := slices.IndexFunc(people, func(p *office.Player) bool { return p.ID == c.Answers[doubt.Key()] }); i >= 0 {
		return people[i], nil
	}
	if len(c.Doubts) < maxFaults {
		c.Doubts = append(c.Doubts, doubt)
	}
	return nil, errInDoubt
}

// player finds a row's, once the rosters are in. Of namesakes it takes the one whom one of some teams holds.
func (c *clerk) player(r row, teams ...*office.Team) (*office.Player, error) {
	people, err := c.candidates(r, teams[0])
	if err != nil {
		return nil, err
	}
	if slices.ContainsFunc(c.Doubts, func(d Doubt) bool { return c.unlisted[d.Place] && slices.Contains(d.Players, people[0]) }) {
		return nil, errInDoubt // the answer about the rosters will settle this too
	}
	held := slices.DeleteFunc(slices.Clone(people), func(p *office.Player) bool {
		return p.Team == nil || teams[0] != nil && !slices.Contains(teams, p.Team)
	})
	if len(held) == 1 {
		return held[0], nil
	}
	return c.choose(r, people)
}

// playerAndTeam takes an empty team for the player's own.
func (c *clerk) playerAndTeam(r row) (p *office.Player, t *office.Team, err error) {
	var teamErr error
	if r.Get(teamColumn.Name) != "" {
		t, teamErr = c.team(r, teamColumn.Name)
	}
	p, err = c.player(r, t)
	switch {
	case err != nil || teamErr != nil:
		return nil, nil, errors.Join(teamErr, err)
	case t == nil && p.Team == nil:
		return nil, nil, fmt.Errorf("%s is on no team's roster", p)
	case t == nil:
		t = p.Team
	}
	return p, t, nil
}

// Describe tells a player from his namesakes.
func Describe(p *office.Player) string {
	facts := []string{"hitter"}
	if p.LatestCard().Pitches() {
		facts[0] = "pitcher"
	}
	if p.Club != "" {
		facts = append(facts, p.Club)
	}
	switch season := p.LatestCard().Real; {
	case season.Pitching.Outs > 0 && p.LatestCard().Pitches():
		facts = append(facts, innings(season.Pitching.Outs)+" innings")
	case season.Batting.AB > 0:
		facts = append(facts, fmt.Sprint(season.Batting.AB, " at-bats"))
	}
	return fmt.Sprintf("%s (%s)", p.Name, strings.Join(append(facts, "ID "+string(p.ID)), ", "))
}

func (d Doubt) err() error {
	var choices []string
	for _, p := range d.Players {
		choices = append(choices, Describe(p))
	}
	return fmt.Errorf("%.60q could be %s; put one of those IDs in a column headed ID", d.Name, strings.Join(choices, " or "))
}
