package gm

import "groundrules/internal/office"

// preseason does the next thing that stands between the league and opening day.
func (d *Desk) preseason() error { return d.Do(&office.OpenSeason{}) }

// winter does the next thing that stands between the league and its next year.
func (d *Desk) winter() error { return nil }
