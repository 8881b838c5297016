package api

import (
	"context"

	"groundrules/internal/app"
	"groundrules/internal/baseball"
	"groundrules/internal/card"
	"groundrules/internal/scoring"
	"groundrules/internal/table"
)

type atGame struct {
	ID string `path:"id"`
}

// Plays is a game so far.
type Plays struct {
	Steps   [][]table.Note `json:"steps" doc:"The commentary on each finished step: a play, a substitution or a declaration."`
	History []table.Remark `json:"history" doc:"Chat, with every undo, ruling and change of mode."`
}

func (s server) plays(ctx context.Context, in *atGame) (Plays, error) {
	return read(ctx, s, in.ID, func(t *table.Table) (Plays, error) {
		plays := Plays{Steps: [][]table.Note{}, History: append([]table.Remark{}, t.History()...)}
		for _, step := range t.Steps() {
			plays.Steps = append(plays.Steps, notesOf(step.Notes))
		}
		return plays, nil
	})
}

// BoxScore has the scorer's rulings applied.
type BoxScore struct {
	Away BoxTeam `json:"away"`
	Home BoxTeam `json:"home"`
	Text string  `json:"text" doc:"All of it, set for a terminal."`
}

// BoxTeam is one side's part of a box score.
type BoxTeam struct {
	Innings  []int        `json:"innings" doc:"Its runs in each inning in which it has come to bat."`
	R        int16        `json:"r"`
	H        int16        `json:"h"`
	E        int16        `json:"e"`
	LOB      int16        `json:"lob"`
	Batters  []BoxBatter  `json:"batters"`
	Pitchers []BoxPitcher `json:"pitchers"`
}

// BoxBatter is a batter's line.
type BoxBatter struct {
	Player baseball.Player `json:"player"`
	Name   string          `json:"name"`
	scoring.Batting
}

// BoxPitcher is a pitcher's line.
type BoxPitcher struct {
	Player baseball.Player `json:"player"`
	Name   string          `json:"name"`
	scoring.Pitching
}

func (s server) box(ctx context.Context, in *atGame) (BoxScore, error) {
	return read(ctx, s, in.ID, func(t *table.Table) (BoxScore, error) {
		box, _, err := t.Book()
		if err != nil {
			return BoxScore{}, err
		}
		teams, name := t.Plan().Teams, t.View().Name
		return BoxScore{
			Away: boxTeam(box, baseball.Away, name), Home: boxTeam(box, baseball.Home, name),
			Text: box.Text([2]string{teams[baseball.Away].Name, teams[baseball.Home].Name}, name),
		}, nil
	})
}

func boxTeam(box *scoring.Box, side baseball.Side, name func(baseball.Player) string) BoxTeam {
	totals := box.Team(side)
	team := BoxTeam{
		Innings: append([]int{}, box.Innings[side]...), R: totals.R, H: totals.H, E: totals.E, LOB: totals.LOB,
		Batters: []BoxBatter{}, Pitchers: []BoxPitcher{},
	}
	var listed baseball.Players // a man who re-enters still has one line
	for _, entry := range box.Order[side] {
		if p := entry.Player; !listed.Has(p) {
			listed.Put(p, true)
			team.Batters = append(team.Batters, BoxBatter{p, name(p), *box.Batting(p)})
		}
	}
	for _, p := range box.Pitchers(side) {
		team.Pitchers = append(team.Pitchers, BoxPitcher{p, name(p), *box.Pitching(p)})
	}
	return team
}

// Card is what a player's card reads.
type Card struct {
	Name     string `json:"name"`
	Batting  Face   `json:"batting"`
	Pitching Face   `json:"pitching"`
	Credit   string `json:"credit,omitempty" doc:"The source's notice, to be shown with the card."`
}

// Face is one side of a card.
type Face struct {
	VsLeft  [][]string `json:"vs_left,omitempty" doc:"3d6: three columns, each of rows 2 to 12."`
	VsRight [][]string `json:"vs_right,omitempty"`
	Chart   []string   `json:"chart,omitempty" doc:"d20: the results of swings from 1 up."`
}

type atPlayer struct {
	ID     string `path:"id"`
	Player int    `path:"player" minimum:"1" maximum:"127" doc:"His number on the roster."`
}

func (s server) card(ctx context.Context, in *atPlayer) (Card, error) {
	return read(ctx, s, in.ID, func(t *table.Table) (Card, error) {
		p, set := baseball.Player(in.Player), t.Box().Cards
		if p.Index() < 0 || p.Index() >= len(t.View().Setup().Teams[p.Side()].Roster) {
			return Card{}, app.ErrNotFound
		}
		c := t.View().Card(p)
		return Card{c.Name, faceOf(c.Batting, set.System), faceOf(c.Pitching, set.System), set.Credit}, nil
	})
}

func faceOf(f *card.Face, system card.System) (face Face) {
	switch {
	case f == nil:
	case system == card.D20:
		for _, outcome := range f.Chart {
			face.Chart = append(face.Chart, card.OutcomeNames[outcome])
		}
	default:
		face.VsLeft, face.VsRight = cellsOf(&f.Against[card.Left]), cellsOf(&f.Against[card.Right])
	}
	return face
}

func cellsOf(columns *card.Columns) [][]string {
	cells := make([][]string, len(columns))
	for i, column := range columns {
		for _, cell := range column {
			cells[i] = append(cells[i], cell.String())
		}
	}
	return cells
}

func (s server) receipt(ctx context.Context, in *atGame) (table.Receipt, error) {
	return read(ctx, s, in.ID, func(t *table.Table) (table.Receipt, error) { return t.Receipt(), nil })
}
