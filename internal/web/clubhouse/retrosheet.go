package clubhouse

import (
	"errors"
	"fmt"
	"slices"

	"groundrules/internal/app"
	"groundrules/internal/baseball"
	"groundrules/internal/game"
	"groundrules/internal/office"
	"groundrules/internal/retrosheet"
	"groundrules/internal/scoring"
	"groundrules/internal/web/ui"
)

var _ = []route{
	newFeed("/retrosheet", anyone, downloadGames(func(v *visit) ([]*office.Fixture, error) {
		if err := v.address(); err != nil {
			return nil, err
		}
		return v.Year.Fixtures, nil
	})),
	newFeed("/games/{game}/retrosheet", anyone, downloadGames(func(v *visit) ([]*office.Fixture, error) {
		f, err := v.gameInPath()
		return []*office.Fixture{f}, err
	})),
}

// hasPlays reports whether a game was played here, pitch by pitch.
func hasPlays(f *office.Fixture) bool {
	return f.Result != nil && (f.Result.Source == office.ByComputer || f.Result.Source == office.AtTable)
}

func downloadGames(pick func(*visit) ([]*office.Fixture, error)) func(*call) error {
	return func(c *call) error {
		var export retrosheet.Export
		var games []*retrosheet.Game
		var name string
		err := c.turn(func(v *visit) error {
			fixtures, err := pick(v)
			if err == nil {
				games, err = v.recordsOf(fixtures)
			}
			if err == nil {
				year := fixtures[0].Year
				name, export.Credit = fmt.Sprintf("%s-%d-retrosheet.zip", v.ID, year.Number), year.Cards.Credit
			}
			return err
		})
		if isForVisitor(err) {
			return &game.Refusal{Reason: err.Error()}
		} else if err != nil {
			return err
		}
		for _, g := range games {
			export.Add(g)
		}
		return ui.DownloadZip(c.w, name, export.WriteZip)
	}
}

// recordsOf leaves out the games whose plays were not kept.
func (v *visit) recordsOf(fixtures []*office.Fixture) (games []*retrosheet.Game, err error) {
	for _, f := range fixtures {
		plays, err := v.Plays(f)
		if err == nil {
			games = append(games, v.recordOf(f, plays))
		} else if !errors.Is(err, app.ErrNotFound) {
			return nil, err
		}
	}
	if len(games) == 0 {
		return nil, errors.New("there are no plays to download: only games played at the table or by the computer have them")
	}
	return games, nil
}

func (v *visit) recordOf(f *office.Fixture, plays *office.Plays) *retrosheet.Game {
	g := &retrosheet.Game{Date: f.Date, Night: f.Night, Events: plays.Events, Official: officialWord(f.Result, plays)}
	if f.Stage == office.Playoff {
		g.Type = retrosheet.Postseason
	}
	for side, t := range f.Teams {
		g.Teams[side] = retrosheet.NamedTeam(string(t.ID), t.Name)
		for _, id := range plays.Rosters[side] {
			player := retrosheet.Named(string(id), v.nameOf(id))
			if p, err := v.League.Player(id); err == nil && p.Card != nil {
				player = retrosheet.Carded(string(id), p.Card)
			}
			g.Players[side] = append(g.Players[side], player)
		}
	}
	return g
}

// officialWord is the earned runs and decisions that the league counts, with any rulings and corrections.
func officialWord(r *office.Result, plays *office.Plays) scoring.Official {
	o := scoring.Official{EarnedRuns: map[baseball.Player]int{}}
	for _, side := range bothSides {
		for _, line := range r.Sheets[side].Lines {
			index := slices.Index(plays.Rosters[side], line.Player)
			if index < 0 {
				continue
			}
			p := baseball.PlayerAt(side, index)
			switch o.EarnedRuns[p] = int(line.Pitching.ER); {
			case line.Pitching.W > 0:
				o.Win = p
			case line.Pitching.L > 0:
				o.Loss = p
			case line.Pitching.SV > 0:
				o.Save = p
			}
		}
	}
	return o
}
