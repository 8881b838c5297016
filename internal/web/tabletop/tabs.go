package tabletop

import (
	"fmt"
	"slices"

	"github.com/a-h/templ"

	"groundrules/internal/baseball"
	"groundrules/internal/game"
	"groundrules/internal/scoring"
	"groundrules/internal/table"
)

// tabBar lists the tabs. Each also stands for the pages that are reached from it.
var tabBar = []struct {
	name, long, short string
	below             []string
}{
	{"bench", "Bench and bullpen", "Bench", nil},
	{"cards", "Match-up", "Up", nil},
	{"plays", "Play-by-play", "Plays", nil},
	{"box", "Box score", "Box", []string{"scorer"}},
	{"sheet", "Scoresheet", "Sheet", nil},
	{"chances", "Odds and hints", "Odds", []string{"hint"}},
	{"talk", "Talk", "Talk", nil},
	{"game", "This game", "Game", []string{"dice"}},
}

func (s *scene) tab() string { return s.request.URL.Query().Get("tab") }

func (s *scene) within(name string, below []string) bool {
	return s.tab() == name || slices.Contains(below, s.tab())
}

// half is a half-inning's commentary, a step at a time.
type half struct {
	title string
	steps [][]game.Note
}

// halves is the play-by-play, the latest first.
func (s *scene) halves() []half {
	halves, played := []half{{title: "Before the game"}}, 0
	for _, step := range s.Steps() {
		notes := step.Notes
		for len(notes) > 0 {
			end := slices.IndexFunc(notes, func(n game.Note) bool { return n.Kind == game.Happened && n.Event == baseball.HalfInning })
			if end < 0 {
				end = len(notes)
			}
			if end > 0 {
				halves[0].steps = slices.Insert(halves[0].steps, 0, notes[:end])
			}
			if end == len(notes) {
				break
			}
			halves = slices.Insert(halves, 0, half{title: halfInning(baseball.Side(played%2), played/2+1)})
			notes, played = notes[end+1:], played+1
		}
	}
	return slices.DeleteFunc(halves, func(h half) bool { return h.steps == nil })
}

// tabAttributes make a link that opens a tab, or with no query closes it.
func (s *scene) tabAttributes(query string) templ.OrderedAttributes {
	return templ.OrderedAttributes{
		{Key: "href", Value: s.path + "?" + query},
		{Key: "hx-get", Value: s.path + "/tabs?" + query},
		{Key: "hx-sync", Value: "#tabs:queue last"},
		{Key: "hx-swap", Value: "morph"},
		{Key: "hx-ext", Value: "morph"},
	}
}

func (s *scene) rulingKeys(play scoring.RulablePlay) []key {
	var keys []key
	for _, r := range play.Rulings {
		var call string
		if at, charged := baseball.ParsePosition(r.Fielder); charged && r.Kind != scoring.RuledHit {
			call = fmt.Sprintf("An error by %s (%s)", s.view.Name(play.Before.Fielder(at)), at)
		} else {
			call = [...]string{"A hit", "A single", "A double", "A triple", "A home run"}[r.Bases]
		}
		keys = append(keys, key{call, act(table.Rule, "kind", r.Kind, "event", r.Event, "bases", r.Bases, "fielder", r.Fielder)})
	}
	return keys
}
