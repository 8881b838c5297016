// Package intake moves a league in from its commissioner's spreadsheets. Their rows become the office's own acts, which
// are tried on a copy of the league first, so that every bad row is named before anything is entered.
package intake

import (
	"fmt"
	"time"

	"groundrules/internal/dice"
	"groundrules/internal/office"
)

// The limits on one upload.
const (
	MaxFiles  = 20
	maxFaults = 500
)

// File is a workbook, or one table as text.
type File struct {
	Name string
	Data []byte
}

// Upload is some files, and who brings them in.
type Upload struct {
	Files []File
	// Answers settle Doubts, by their Keys.
	Answers map[string]office.PlayerID
	By      office.Person
	At      time.Time
	// Overrule sets the rules' objections aside, for a reason that everyone sees.
	Overrule bool
	Why      string
}

// Try says what an upload would do, and changes nothing.
func Try(l *office.League, u Upload) (*Preview, error) {
	switch {
	case !l.Presides(u.By):
		return nil, office.ErrNotYours
	case len(u.Files) == 0 || len(u.Files) > MaxFiles:
		return nil, fmt.Errorf("give from 1 to %d files", MaxFiles)
	}
	trial, err := l.Copy()
	if err != nil {
		return nil, err
	}
	return bringIn(trial, u, dice.NewSeeded(0, 0)), nil
}

// Enter brings an upload in, unless its preview has a fault, a doubt, or an objection that it doesn't overrule.
func Enter(l *office.League, u Upload, d dice.Source) (*Preview, error) {
	p, err := Try(l, u)
	switch {
	case err != nil:
		return nil, err
	case !p.Sound():
		return p, p.Err()
	case len(p.Objections) > 0 && (!u.Overrule || u.Why == ""):
		return p, &office.Refusal{Breaches: p.Objections}
	}
	p = bringIn(l, u, d)
	return p, p.Err()
}
