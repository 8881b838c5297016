package cardlist

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"groundrules/internal/card"
)

// Column is something that a list may say of a card.
type Column struct {
	Key   string // as in a set file, where that has one
	Label string // the heading that an export gives it
	also  string // other usual headings, the likeliest first
	// entry is set if the text goes to the card as it is, under Key.
	entry bool
}

// What a heading may be mapped to, beside a column's Key.
const (
	Ignore      = "ignore"
	AsField     = "field" // or "field:NAME"
	fieldPrefix = AsField + ":"
)

var (
	naming = []Column{
		{Key: "id", Label: "ID", also: "card id,index"},
		{Key: "name", Label: "Name", also: "player,player name,full name,card name,hitter,hitters,batter,batters,pitcher,pitchers"},
		{Key: "first", Label: "First name", also: "first,given name"},
		{Key: "last", Label: "Last name", also: "last,family name"},
		{Key: "team", Label: "Team", also: "tm,club,team name"},
		{Key: "year", Label: "Year", also: "yr,season"},
		{Key: "set", Label: "Set", also: "edition,ed,expansion"},
		{Key: "number", Label: "Number", also: "num,no,card number,card #,raw #,#"},
		{Key: "role", Label: "Role", also: "type", entry: true},
		{Key: "hand", Label: "Hand", also: "handedness,b/t,bats/throws,l/r"},
		{Key: "bats", Label: "Bats", entry: true},
		{Key: "throws", Label: "Throws", entry: true},
	}
	ratings = map[card.System][]Column{
		card.D20: {
			{Key: "hand", also: "h"},
			{Key: "points", Label: "Points", also: "pts,pt", entry: true},
			{Key: "on-base", Label: "On-base", also: "ob", entry: true},
			{Key: "speed", Label: "Speed", also: "spd", entry: true},
			{Key: "control", Label: "Control", also: "ctl,ctrl,con", entry: true},
			{Key: "ip", Label: "IP", also: "innings", entry: true},
			{Key: "on-base-or-control", Label: "On-base or control", also: "ob/c,ob/ctl,ob/ctrl,ob/control,on-base/control,c/ob,control/ob,command"},
			{Key: "speed-or-ip", Label: "Speed or IP", also: "spd/ip,speed/ip,ip/spd,ip/speed"},
			{Key: "positions", Label: "Positions", also: "position,pos", entry: true},
			{Key: "glove", Label: "Fielding number", also: "fld,fielding,field,def,defense,defence"},
			{Key: "icons", Label: "Icons", also: "icon", entry: true},
		},
		card.ThreeD6: {
			{Key: "fielding", Label: "Fielding", also: "field,fld,defense,defence,def", entry: true},
			{Key: "steal-grade", Label: "Steal grade", also: "stl"},
			{Key: "stealing", Label: "Stealing", also: "steal,steals", entry: true},
			{Key: "running", Label: "Running", also: "run,spd,speed", entry: true},
			{Key: "bunting", Label: "Bunting", also: "bunt,b", entry: true},
			{Key: "hit-and-run", Label: "Hit-and-run", also: "hit & run,h&r,h", entry: true},
			{Key: "power", Label: "Power", also: "pow,pwr", entry: true},
			{Key: "endurance", Label: "Endurance", also: "end", entry: true},
			{Key: "hold", Label: "Hold", also: "ho", entry: true},
			{Key: "bk", Label: "Balk", entry: true},
			{Key: "wp", Label: "Wild pitch", entry: true},
			{Key: "hitting", Label: "Hitting", also: "bat-b,pitcher batting", entry: true},
		},
	}
	records = []Column{
		{Key: "surname", Label: "Surname", entry: true},
		{Key: "person", Label: "Person", entry: true},
		{Key: "real-batting", Label: "Real batting", entry: true},
		{Key: "real-pitching", Label: "Real pitching", entry: true},
		{Key: "fields", Label: "Fields", entry: true},
		{Key: "ratings", Label: "Ratings", entry: true},
		{Key: "playing-time", Label: "Playing time"},
		{Key: "roster-place", Label: "Roster place"},
		{Key: "row-kind", Label: "Row kind"},
		{Key: "row-details", Label: "Row details"},
	}
)

var columns = map[card.System][]Column{
	card.D20:     merged(naming, ratings[card.D20], chartColumns(), records),
	card.ThreeD6: merged(naming, ratings[card.ThreeD6], cellColumns(), records),
}

// merged joins lists. A column that comes again only adds headings.
func merged(lists ...[]Column) []Column {
	var all []Column
	for _, c := range slices.Concat(lists...) {
		if i := slices.IndexFunc(all, func(old Column) bool { return old.Key == c.Key }); i >= 0 {
			all[i].also += "," + c.also
		} else {
			all = append(all, c)
		}
	}
	return all
}

// Columns are all that a system's lists may have, in an export's order. Nobody may change them.
func Columns(system card.System) []Column { return columns[system] }

// match is the column that a heading usually means. Of two headings for one column, the lower rank wins.
type match struct {
	key  string
	rank int
}

var usual = func() map[card.System]map[string]match {
	all := map[card.System]map[string]match{}
	for system, list := range columns {
		all[system] = map[string]match{}
		for _, c := range list {
			for i, heading := range slices.Backward(append([]string{c.Label, c.Key}, strings.Split(c.also, ",")...)) {
				all[system][bare(heading)] = match{c.Key, i + 1}
			}
		}
		delete(all[system], "")
	}
	return all
}()

// bare is a heading as it is compared. The signs stay that tell 1B+ from 1B, and # from nothing.
func bare(heading string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) || r == '+' || r == '#' {
			return unicode.ToLower(r)
		}
		return -1
	}, heading)
}

// slug is text as plain letters and digits, with a joiner between its words.
func slug(text, joiner string) string {
	return strings.Join(strings.FieldsFunc(card.Fold(text), func(r rune) bool { return (r < 'a' || r > 'z') && (r < '0' || r > '9') }), joiner)
}

// asField is the mapping that keeps a column as a field, or ignores it if no name can be made for one.
func asField(heading string) string {
	name := slug(heading, "_")
	switch {
	case name == "":
		return Ignore
	case name[0] < 'a':
		name = "n" + name
	}
	return fmt.Sprintf("%s%.40s", fieldPrefix, name)
}

// matcher decides what headings mean.
type matcher struct {
	system card.System
	chosen map[string]string // by bare heading
}

func newMatcher(system card.System, mapping map[string]string) (matcher, error) {
	m := matcher{system, map[string]string{}}
	for heading, target := range mapping {
		name, named := strings.CutPrefix(strings.ToLower(target), fieldPrefix)
		key := usual[system][bare(target)].key
		switch {
		case named:
			key = asField(name)
		case bare(target) == AsField:
			key = asField(heading)
		case bare(target) == Ignore:
			key = Ignore
		case key == "":
			return m, fmt.Errorf("%.40q can't be read as %.40q: a %s list has no such column", heading, target, system)
		}
		m.chosen[bare(heading)] = key
	}
	return m, nil
}

func (m matcher) match(heading string) match {
	if key, chosen := m.chosen[bare(heading)]; chosen && heading != "" {
		return match{key, 0}
	}
	if name, named := strings.CutPrefix(strings.ToLower(heading), fieldPrefix); named {
		return match{asField(name), 1}
	}
	return usual[m.system][bare(heading)]
}

// known is the different columns that a line's cells would name.
func (m matcher) known(cells []string) map[string]bool {
	keys := map[string]bool{}
	for _, cell := range cells {
		if key := m.match(cell).key; key != "" {
			keys[key] = true
		}
	}
	return keys
}
