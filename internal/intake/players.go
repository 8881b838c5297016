package intake

import (
	"errors"
	"slices"

	"groundrules/internal/office"
	"groundrules/internal/sheet"
)

// EachPlayer reads a table with a row for each player, whose other columns are the caller's business. Its error names
// every row that can't be made out, or that use refuses.
func EachPlayer(l *office.League, data []byte, columns []sheet.Column, use func(*office.Player, sheet.Row) error) error {
	topic := &Topic{columns: append([]sheet.Column{playerColumn, idColumn}, columns...)}
	rows, err := sheet.Read(data, topic.columns...)
	if err != nil {
		return err
	}
	c := newClerk(l, Upload{})
	for _, r := range rows {
		c.rows[topic] = append(c.rows[topic], row{Row: r})
	}
	c.each(topic, func(r row) error {
		people, err := c.candidates(r, nil)
		if err != nil {
			return err
		}
		if people = slices.DeleteFunc(people, func(p *office.Player) bool { return p.Card == nil }); len(people) == 0 {
			return errors.New("he has no card this year")
		}
		p, err := c.choose(r, people)
		if err != nil {
			return err
		}
		return use(p, r.Row)
	})
	return c.Err()
}
