package tabletop

import (
	"cmp"
	"fmt"
	"net/url"
	"slices"
	"strings"

	"groundrules/internal/baseball"
	"groundrules/internal/card"
	"groundrules/internal/game"
)

// leagueURL is the game's page in its league, or its series' page.
func (s *scene) leagueURL() string {
	g := s.Plan().League
	if g.Series != "" {
		return "/series/" + g.Series
	}
	return s.inLeague(fmt.Sprint("/games/", g.Game))
}

func (s *scene) inLeague(path string) string {
	return "/leagues/" + url.PathEscape(s.Plan().League.League) + path
}

// cautions are about this visitor's men in the game who are at a usage limit, or about to be.
func (s *scene) cautions() (all []string) {
	if s.underWay() {
		for _, side := range s.ourSides() {
			all = append(all, s.view.Cautions(side)...)
		}
	}
	return all
}

// unavailable is why a man can't be used today, if the league says so.
func (s *scene) unavailable(r reserve) string {
	if r.pitcher {
		return s.view.Entrant(r.player).CannotPitch
	}
	return s.view.Entrant(r.player).CannotBat
}

// toldAlready reports whether a reason against a move only repeats what stands beside the man's name.
func (s *scene) toldAlready(r reserve, bar *game.Refusal) bool {
	told := cmp.Or(s.unavailable(r), s.view.Caution(r.player))
	return told != "" && (strings.Contains(bar.Reason, told) || strings.Contains(told, bar.Reason))
}

// tightest is the allowance that a man has least left of in some jobs, or nil.
func (s *scene) tightest(p baseball.Player, jobs game.Jobs) (least *game.Allowance) {
	all := s.view.Entrant(p).Allowances
	for i := range all {
		if a := &all[i]; a.For&jobs != 0 && (least == nil || a.Left < least.Left) {
			least = a
		}
	}
	return least
}

func amountLeft(a *game.Allowance) string {
	if a.Of == game.Outs || a.Of == game.OutsInField {
		return fmt.Sprintf("%d.%d innings", a.Left/3, a.Left%3)
	}
	return fmt.Sprint(a.Left, " ", [...]string{"games", "at-bats", "plate appearances", "", "batters", "steals"}[a.Of])
}

// usageLeft is what a reserve may still do.
func (s *scene) usageLeft(r reserve) string {
	jobs := game.OffTheBench
	if r.pitcher {
		jobs = game.Relieving
	}
	if a := s.tightest(r.player, jobs); a != nil && a.Left > 0 {
		return "He may have " + amountLeft(a) + " more."
	}
	return ""
}

// lineupCaution is what to know before using a man: that it breaks a limit, or that one game could reach it.
func (s *scene) lineupCaution(p baseball.Player, jobs game.Jobs) string {
	aGame := map[game.Measure]int{game.AtBats: 5, game.PlateAppearances: 5, game.Outs: 26, game.Batters: 35}
	if jobs == game.Relieving {
		aGame[game.Outs], aGame[game.Batters] = 9, 12
	}
	if jobs == game.InTheLineup {
		jobs = game.StartingAt(baseball.DesignatedHitter)
		if at := s.view.Card(p).Positions; len(at) > 0 {
			jobs = game.StartingAt(at[0])
		}
	}
	switch a := s.tightest(p, jobs); {
	case a == nil || a.Left > aGame[a.Of]:
		return ""
	case a.Left <= 0:
		return a.Why
	default:
		return amountLeft(a) + " left: " + a.Why
	}
}

// restriction is a man, and what stands against using him today.
type restriction struct {
	*card.Card
	why string
}

// restrictions are a side's men who are out, tired or near a limit, in that order, under those headings.
func (s *scene) restrictions(side baseball.Side) (groups []restricted) {
	if s.Plan().League == nil {
		return nil
	}
	out, tired, limited := restricted{heading: "Out"}, restricted{heading: "Not rested"}, restricted{heading: "Near a limit"}
	for _, p := range s.roster(side) {
		e := s.view.Entrant(p)
		if e.Card.Hits && !out.add(e.Card, e.CannotBat) {
			limited.add(e.Card, s.lineupCaution(p, game.InTheLineup))
		}
		if !e.Card.Pitches() || (e.Card.Hits && e.CannotBat != "") || out.add(e.Card, e.CannotPitch) {
			continue
		}
		jobs, why := game.Relieving, weariness(e.Rest)
		if e.Card.Role.Starts() {
			if jobs = game.Starting; s.view.StartRefusal(p, baseball.Pitcher) != nil {
				why = s.view.StartRefusal(p, baseball.Pitcher).Error()
			}
		}
		caution := s.lineupCaution(p, jobs)
		if !limited.add(e.Card, caution) || !strings.Contains(why, caution) {
			tired.add(e.Card, why)
		}
	}
	return slices.DeleteFunc([]restricted{out, tired, limited}, func(r restricted) bool { return r.men == nil })
}

type restricted struct {
	heading string
	men     []restriction
}

// add reports whether there is anything against him.
func (r *restricted) add(c *card.Card, why string) bool {
	if why != "" {
		r.men = append(r.men, restriction{c, why})
	}
	return why != ""
}

func (r restricted) surnames() string {
	names := make([]string, len(r.men))
	for i, man := range r.men {
		names[i] = cmp.Or(man.Surname, man.Name)
	}
	return strings.Join(names, ", ")
}
