package office

import (
	"time"

	"groundrules/internal/rules"
)

// Ask works a formula out for a team, its next rival and a player, and writes it as a sentence would.
func (l *League) Ask(n *rules.Node, now time.Time, t, other *Team, p *Player) (string, error) {
	r := &reading{Reader: l.Charter.book.Reader(), Charter: &Charter{Game: l.Charter.Game, book: l.Charter.book}}
	e, err := r.book.Formula(n, nil)
	if err != nil {
		return "", err
	}
	s := l.scene(now, t).about(p)
	s.other = other
	return s.show(e.Type, r.compile(e)(&s)), nil
}

// EndYearWith changes a player's last real club.
func (p *Player) EndYearWith(club string) { p.clubs.last = club }
