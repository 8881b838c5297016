package gm

import (
	"errors"

	"groundrules/internal/office"
)

// prepare sets a game up. If the teams' moves have left the rules still objecting, it has them waived, on the record.
func (d *Desk) prepare(f *office.Fixture) (*office.Gameday, error) {
	day, err := d.League.Prepare(f, d.Now())
	refusal, refused := errors.AsType[*office.Refusal](err)
	if !refused {
		return day, err
	}
	why := []rune("No legal move mends this: " + refusal.Error())
	if err := d.enter(office.Entry{Act: &office.Waive{Fixture: f.ID}, Why: string(why[:min(len(why), office.MaxText)])}); err != nil {
		return nil, err
	}
	return d.League.Prepare(f, d.Now())
}
