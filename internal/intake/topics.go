package intake

import (
	"cmp"
	"errors"
	"fmt"
	"path"
	"slices"
	"strings"

	"groundrules/internal/card"
	"groundrules/internal/office"
	"groundrules/internal/sheet"
)

// Topic is one kind of table.
type Topic struct {
	Name, About string

	columns []sheet.Column
	// signs are optional columns, of which a table needs one to be taken for this topic by its headings alone.
	signs []string
	// known gives the template's rows.
	known func(*office.League) []cells
}

// Slug is its name in an address or a file's name.
func (t *Topic) Slug() string { return strings.ReplaceAll(strings.ToLower(t.Name), " ", "-") }

// Topics are in the order of the template's worksheets.
var Topics = []*Topic{rosters, games, batting, pitching, outings, injuries, moves, trades, picks, standings}

// TopicNamed finds one by its name or its slug.
func TopicNamed(name string) (*Topic, error) {
	var slugs []string
	for _, t := range Topics {
		if card.Fold(t.Name) == card.Fold(name) {
			return t, nil
		}
		slugs = append(slugs, t.Slug())
	}
	return nil, fmt.Errorf("there is no sheet %.40q; use one of: %s", name, strings.Join(slugs, ", "))
}

// byHeadings is the order in which a table is tried against the topics, the most particular first.
var byHeadings = []*Topic{games, trades, picks, moves, injuries, outings, standings, playingTime, pitching, batting, rosters}

func needed(name string, also ...string) sheet.Column { return sheet.Column{Name: name, Also: also} }

func optional(name string, also ...string) sheet.Column {
	return sheet.Column{Name: name, Also: also, Optional: true}
}

func required(c sheet.Column) sheet.Column { return needed(c.Name, c.Also...) }

// The columns that several topics have.
var (
	teamColumn     = optional("Team", "tm", "franchise", "owner")
	playerColumn   = needed("Player", "name", "player name", "card", "batter", "pitcher")
	idColumn       = optional("ID", "player id", "card id")
	realDateColumn = optional("Real date")
)

// open sorts a file's rows by topic.
func (c *clerk) open(f File) {
	pages, err := sheet.Pages(f.Data)
	if err == nil && len(pages) == 0 {
		err = errors.New("the file is empty")
	}
	c.fault(Place{Source: f.Name}, err)
	for _, page := range pages {
		source := cmp.Or(page.Worksheet, f.Name)
		if page.Worksheet != "" && slices.ContainsFunc(c.Read, func(r Reading) bool { return r.Source == source }) {
			source = f.Name + ", " + page.Worksheet
		}
		switch topic := topicOf(page, f); {
		case topic != nil:
			c.take(page, topic, source)
		case len(pages) == 1:
			c.fault(Place{Source: f.Name}, errors.New("its headings are not those of any template; copy them from one, or name the file as the template is, to learn which it lacks"))
		case page.Worksheet != helpSheet:
			c.Unread = append(c.Unread, source)
		}
	}
}

func (c *clerk) take(page sheet.Page, topic *Topic, source string) {
	table, err := page.Table(topic.columns...)
	c.fault(Place{Source: source}, err)
	for _, r := range table.Rows {
		c.rows[topic] = append(c.rows[topic], row{r, source})
	}
	c.Read = append(c.Read, Reading{source, topic, len(table.Rows)})
}

// topicOf goes by the worksheet's or the file's name, and then by the headings. It may find none.
func topicOf(page sheet.Page, f File) *Topic {
	if t, err := TopicNamed(cmp.Or(page.Worksheet, strings.TrimSuffix(f.Name, path.Ext(f.Name)))); err == nil {
		return t
	}
	for _, t := range byHeadings {
		table, _ := page.Table(t.columns...) // take reports what else is wrong with it
		if table.Has(t.columns[slices.IndexFunc(t.columns, func(c sheet.Column) bool { return !c.Optional })].Name) && t.signed(table) {
			return t
		}
	}
	return nil
}

func (t *Topic) signed(table sheet.Table) bool {
	// A pitcher's line may have the at-bats against him, but then it has hits too.
	if t == playingTime && table.Has("H") {
		return false
	}
	return t.signs == nil || slices.ContainsFunc(t.signs, table.Has)
}
