package cli

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"time"

	"groundrules/internal/baseball"
	"groundrules/internal/retrosheet"
	"groundrules/internal/scoring"
)

type scoreCmd struct {
	Paths    []string `arg:"" name:"path" help:"A season's zip as Retrosheet serves it, a folder, or one event file."`
	Game     string   `placeholder:"ID" help:"Only the games whose ID begins so, such as LAN202503270 or LAN202504."`
	JSON     bool     `help:"Print one line of JSON for each game."`
	Official bool     `help:"Take earned runs and decisions from the file, where it has them."`
}

func (cmd *scoreCmd) Run(c *console) error {
	games, err := cmd.read()
	if err != nil {
		return err
	}
	encoder := json.NewEncoder(c.out)
	encoder.SetEscapeHTML(false)
	for _, g := range games {
		if box := g.Box(cmd.Official); cmd.JSON {
			err = encoder.Encode(scored(g, box))
		} else {
			_, err = fmt.Fprintf(c.out, "%s, %s (%s)\n\n%s\n", g.Title(), g.Dateline(), g.ID, box.Text(g.TeamNames(), g.Name))
		}
		if err != nil {
			return err
		}
	}
	if slices.ContainsFunc(games, func(g *retrosheet.Game) bool { return !g.Tabletop }) {
		c.remark("%s", hang("", retrosheet.Notice))
	}
	return nil
}

func (cmd *scoreCmd) read() ([]*retrosheet.Game, error) {
	var all []*retrosheet.Game
	for _, path := range cmd.Paths {
		games, err := retrosheet.Read(path)
		if err != nil {
			return nil, err
		}
		all = append(all, slices.DeleteFunc(games, func(g *retrosheet.Game) bool {
			return !strings.HasPrefix(strings.ToUpper(g.ID), strings.ToUpper(cmd.Game))
		})...)
	}
	if len(all) == 0 {
		return nil, fmt.Errorf("no game's ID begins with %q: an ID is the home team, the date and a digit, such as LAN202503270", cmd.Game)
	}
	return all, nil
}

type (
	scoredGame struct {
		ID       string          `json:"id"`
		Date     string          `json:"date"`
		Away     string          `json:"away"`
		Home     string          `json:"home"`
		Batters  []scoredBatter  `json:"batters"`
		Pitchers []scoredPitcher `json:"pitchers"`
	}
	scoredPlayer struct {
		ID   string `json:"id"`
		Name string `json:"name"`
		Team string `json:"team"`
	}
	scoredBatter struct {
		scoredPlayer
		*scoring.Batting
	}
	scoredPitcher struct {
		scoredPlayer
		*scoring.Pitching
	}
)

func scored(g *retrosheet.Game, box *scoring.Box) scoredGame {
	s := scoredGame{ID: g.ID, Date: g.Date.Format(time.DateOnly), Away: g.Teams[g.Host().Other()].ID, Home: g.Teams[g.Host()].ID}
	for side := baseball.Away; side <= baseball.Home; side++ {
		who := func(p baseball.Player) scoredPlayer { return scoredPlayer{g.Player(p).ID, g.Name(p), g.Teams[side].ID} }
		for _, entry := range box.Order[side] {
			s.Batters = append(s.Batters, scoredBatter{who(entry.Player), box.Batting(entry.Player)})
		}
		for _, p := range box.Pitchers(side) {
			s.Pitchers = append(s.Pitchers, scoredPitcher{who(p), box.Pitching(p)})
		}
	}
	return s
}
