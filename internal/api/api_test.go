package api_test

import (
	"encoding/json"
	"fmt"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"groundrules/internal/api"
	"groundrules/internal/app"
	"groundrules/internal/table"
)

func TestAGameIsStartedFromWhatTheListsOffer(t *testing.T) {
	s := serve(t)
	books, sets := call[[]app.RulebookInfo](s, "/rulebooks", "", nil), call[[]app.CardSetInfo](s, "/card-sets", "", nil)
	for _, set := range sets {
		book := books[slices.IndexFunc(books, func(b app.RulebookInfo) bool { return b.System == set.System })]
		clubs := call[[]api.Club](s, "/card-sets/"+set.Ref+"/clubs", "", nil)
		seat := s.start(api.NewGame{Rules: book.Ref, Cards: set.Ref, Away: api.NewTeam{Club: clubs[3].ID}, Home: api.NewTeam{Club: clubs[4].ID}})
		g := seat.game()
		if g.Rules != book.Name || g.Away.Name != clubs[3].Name || g.Home.Name != clubs[4].Name || g.Question.Usual.Lineup == nil {
			t.Errorf("%s at %s under %s is asking %+v", g.Away.Name, g.Home.Name, g.Rules, g.Question)
		}
		player := g.Home.Roster[2]
		card := call[api.Card](s, fmt.Sprint(seat.path, "/cards/", player.Number), "", nil)
		if card.Name != player.Name || len(player.Ratings) == 0 || len(card.Pitching.Chart)+len(card.Pitching.VsLeft) == 0 {
			t.Errorf("the card of %+v is %+v", player, card)
		}
	}
}

func TestAnOnlineGameNeedsTheHostAndItsInvitationWorksOnce(t *testing.T) {
	s := serve(t)
	expect[api.Problem](s, http.StatusForbidden, "/games", "", api.NewGame{Seating: "online"})
	started := call[api.Seat](s, "/games", hostToken, api.NewGame{Seating: "online", Side: "home"})
	game := seat{s, "/games/" + started.Game, started.Invitation}
	game.refused(http.StatusForbidden, table.Action{Do: table.SetLineup})
	expect[api.Problem](s, http.StatusUnprocessableEntity, game.path+"/join", "", api.Acceptance{Invitation: started.Token})
	joined := call[api.Seat](s, game.path+"/join", "", api.Acceptance{Invitation: started.Invitation})
	expect[api.Problem](s, http.StatusUnprocessableEntity, game.path+"/join", "", api.Acceptance{Invitation: started.Invitation})
	if g := game.as(joined.Token).game(); !g.Away.Yours || g.Home.Yours {
		t.Errorf("the guest holds away %t and home %t", g.Away.Yours, g.Home.Yours)
	}
}

func TestABadRequestIsToldWhy(t *testing.T) {
	s := serve(t).start(api.NewGame{AcceptLineups: true})
	act, number := s.path+"/actions", fmt.Sprintf(`{"number": %d, `, s.game().Number)
	for _, c := range []struct {
		path   string
		body   any
		status int
		want   string
	}{
		{"/games/nonesuch", nil, 404, "nothing here"},
		{"/card-sets/nonesuch/clubs", nil, 404, "nothing here"},
		{s.path + "/cards/64", nil, 404, "nothing here"},
		{s.path + "/cards/63", nil, 404, "nothing here"},
		{s.path + "?wait=600", nil, 422, "query.wait"},
		{"/games", `{"rules": "../../rulebooks/d20.yaml"}`, 422, "no rulebook called"},
		{"/games", `{"rules": "d20", "cards": "invented-3d6"}`, 422, "is played with d20 cards"},
		{"/games", `{"home": {"club": "Atlantis"}}`, 422, "Atlantis"},
		{"/games", `{"away": {"names": "Al\nBo"}}`, 422, "the away roster"},
		{"/games", `{"rule": "d20"}`, 422, "body.rule"},
		{act, `{"do": `, 400, "unexpected end"},
		{act, `{"do": "cheat"}`, 422, "body.do"},
		{act, number + `"do": "move"}`, 422, "cannot be done"},
		{act, number + `"do": "move", "move": {"kind": "pinch_hit", "player": 300}}`, 422, "body.move.player"},
		{act, number + `"do": "move", "move": {"kind": "pinch_hit", "player": 255}}`, 422, "no such"},
		{act, number + `"do": "ruling", "ruling": {"kind": "hit", "event": 9999}}`, 422, "play"},
		{act, `{"do": "chat", "text": "` + strings.Repeat("a", 70_000) + `"}`, 413, "too large"},
	} {
		if problem := expect[json.RawMessage](s.server, c.status, c.path, s.token, c.body); !strings.Contains(string(problem), c.want) {
			t.Errorf("%s with %.80v: got %s, want %q in it", c.path, c.body, problem, c.want)
		}
	}
}

func TestTheDescriptionHasEveryDocumentedRouteAndNoOutsideLink(t *testing.T) {
	s := serve(t)
	description := string(call[json.RawMessage](s, "/openapi.json", "", nil))
	if _, link, found := strings.Cut(description, "://"); found {
		t.Errorf("the description links to %.60s", link)
	}
	var parsed struct{ Paths map[string]any }
	check(t, json.Unmarshal([]byte(description), &parsed))
	manual, err := os.ReadFile("../../docs/api.md")
	check(t, err)
	for path := range parsed.Paths {
		if !strings.Contains(string(manual), " "+strings.TrimPrefix(path, "/api/v1")+"`") {
			t.Errorf("docs/api.md leaves out %s", path)
		}
	}
	if len(parsed.Paths) == 0 {
		t.Error("the description has no routes")
	}
}

// script is the first block of a language in one of the docs.
func script(t *testing.T, doc, language string, programs ...string) string {
	t.Helper()
	for _, program := range programs {
		if _, err := exec.LookPath(program); err != nil {
			t.Skipf("the example in %s needs %s", doc, program)
		}
	}
	text, err := os.ReadFile(filepath.Join("../../docs", doc))
	check(t, err)
	_, block, _ := strings.Cut(string(text), "```"+language+"\n")
	block, _, _ = strings.Cut(block, "```")
	return block
}

func TestTheBotInTheManualPlaysAWholeGame(t *testing.T) {
	s := serve(t)
	bot := exec.Command("python3", "-c", script(t, "api.md", "python", "python3"), s.http.URL)
	bot.Env = append(os.Environ(), "no_proxy=127.0.0.1")
	output, err := bot.CombinedOutput()
	if err != nil {
		t.Fatalf("%v\n%s", err, output)
	}
	games, err := s.app.Games(t.Context(), nil)
	if err != nil || len(games) != 1 || !games[0].Over || !strings.Contains(string(output), games[0].Teams[0]) {
		t.Errorf("the games are %+v (%v), and the bot printed\n%s", games, err, output)
	}
}

func TestTheShellCheckInTheManualPassesTrueDiceAndCatchesAChangedOne(t *testing.T) {
	s := serve(t).start(api.NewGame{})
	lines, folder := script(t, "dice.md", "sh", "sh", "jq", "sha256sum"), t.TempDir()
	hash := s.finish().DiceHash
	receipt := call[table.Receipt](s.server, s.path+"/receipt", "", nil)
	receipt.Seals[0].Throws = receipt.Seals[0].Throws[:40]
	receipt.Seals[0].Throws[6].Faces[0]++
	text, err := json.Marshal(receipt)
	check(t, err)
	check(t, os.WriteFile(filepath.Join(folder, "dice-receipt.json"), text, 0o600))
	shell := exec.Command("sh", "-c", lines)
	shell.Dir = folder
	if output, err := shell.CombinedOutput(); err != nil || string(output) != hash+"  -\nthrow 7 is wrong\n" {
		t.Errorf("the check printed %q (%v)", output, err)
	}
}

func TestOnlyASeatGetsHints(t *testing.T) {
	s := serve(t)
	seat := s.start(api.NewGame{Side: "home", Style: "win", AcceptLineups: true})
	if own := call[api.Hints](s, seat.path+"/hints", seat.token, nil); len(own.Sides) != 1 || len(own.Sides[0].Hints) < 2 {
		t.Errorf("the seat's hints are %+v", own)
	}
	if others := call[api.Hints](s, seat.path+"/hints", "", nil); len(others.Sides) != 0 {
		t.Errorf("a spectator's hints are %+v", others)
	}
}
