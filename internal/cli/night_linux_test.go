package cli_test

import (
	"bufio"
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"os/exec"
	"path/filepath"
	"reflect"
	"regexp"
	"slices"
	"testing"
	"time"

	"groundrules/internal/api"
	"groundrules/internal/app"
	"groundrules/internal/office"
	"groundrules/internal/table"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// quickRules has the cards that a server reads soonest.
const quickRules = "d20"

// night is a server in a process of its own, with a game, trades and a draft going on in three leagues.
type night struct {
	t        *testing.T
	db, host string
	server   *exec.Cmd
	origin   string
	client   *http.Client
	people   []person
}

// person remembers what the server has told him, and holds it to that.
type person interface {
	act() error
	// catchUp checks what the server has, and reports whether it kept an action that it didn't acknowledge.
	catchUp() bool
	// audit checks everything from the beginning, straight from the file.
	audit(*app.App)
}

func leagueNight(t *testing.T) *night {
	n := &night{t: t, db: filepath.Join(t.TempDir(), "night.db"), client: &http.Client{Transport: &http.Transport{}, Timeout: time.Minute}}
	n.aside(func(a *app.App) {
		n.host = must(a.HostToken(t.Context()))
		n.people = []person{newPlayer(n, a), newTrader(n, a), newDrafter(n, a)}
	})
	t.Cleanup(func() { _, _ = n.server.Process.Kill(), n.server.Wait() })
	n.resume()
	return n
}

// aside opens the file only for a moment, so that it is always the server that has to recover it.
func (n *night) aside(use func(*app.App)) {
	a := must(app.Open(n.t.Context(), n.db, time.Now))
	use(a)
	must(0, a.Close())
}

// resume starts the server, and counts the actions that it turns out to have kept without acknowledging them.
func (n *night) resume() (unanswered int) {
	n.client.CloseIdleConnections()
	n.server = exec.Command("groundrules", "serve", "--addr", "127.0.0.1:0", "--no-browser", "--db", n.db)
	var log bytes.Buffer
	n.server.Stderr = &log
	lines := bufio.NewScanner(must(n.server.StdoutPipe()))
	must(0, n.server.Start())
	for n.origin = ""; n.origin == "" && lines.Scan(); {
		n.origin = regexp.MustCompile(`http://[\d.:]+`).FindString(lines.Text())
	}
	if n.origin == "" {
		n.t.Fatal("the server did not start:", n.server.Wait(), log.String())
	}
	for _, p := range n.people {
		if p.catchUp() {
			unanswered++
		}
	}
	return unanswered
}

func (n *night) audit() {
	must(0, app.Backup(n.t.Context(), n.db, filepath.Join(n.t.TempDir(), "checked.db")))
	n.aside(func(a *app.App) {
		for _, p := range n.people {
			p.audit(a)
		}
	})
}

// ask gets a path, or posts a body to it. A refusal is an *api.Problem.
func ask[T any](n *night, path, token string, body any) (reply T, err error) {
	request := must(http.NewRequest(http.MethodGet, n.origin+"/api/v1"+path, nil))
	if body != nil {
		request = must(http.NewRequest(http.MethodPost, request.URL.String(), bytes.NewReader(must(json.Marshal(body)))))
	}
	request.Header.Set("Authorization", "Bearer "+token)
	response, err := n.client.Do(request)
	if err != nil {
		return reply, err
	}
	defer func() { _ = response.Body.Close() }()
	text, err := io.ReadAll(response.Body)
	if err != nil {
		return reply, err
	}
	if response.StatusCode != http.StatusOK {
		problem := new(api.Problem)
		must(0, json.Unmarshal(text, problem))
		return reply, problem
	}
	return reply, json.Unmarshal(text, &reply)
}

func (n *night) in(a *app.App, league string, use func(*app.Office)) {
	must(0, a.InLeague(n.t.Context(), league, func(o *app.Office) error {
		use(o)
		return nil
	}))
}

// found starts a league that leaves the computer no team to act for.
func (n *night) found(a *app.App, league app.NewLeague, use func(*app.Office)) {
	n.in(a, must(a.CreateLeague(n.t.Context(), league)), func(o *app.Office) {
		for _, t := range o.League.Teams {
			must(o.Enter(office.Entry{By: office.Host, Act: &office.Appoint{Team: t.ID, Manager: office.Person{ID: string(t.ID), Name: t.Name}}}))
		}
		use(o)
	})
}

// player plays a league's games at the table, one after another.
type player struct {
	*night
	seats []app.Started // the last is the game at hand
	told  api.Game
}

func newPlayer(n *night, a *app.App) *player {
	p := &player{night: n}
	n.in(a, must(a.CreateLeague(n.t.Context(), app.NewLeague{Name: "Play", Rules: quickRules, Size: 2, RealRosters: true})), p.sitDown)
	return p
}

func (p *player) sitDown(o *app.Office) {
	for o.League.Year().Next() == nil {
		must(0, o.Desk.Step())
	}
	game := app.NewLeagueGame{Fixture: o.League.Year().Next().ID, By: office.Host, Dugouts: [2]app.Dugout{app.Myself, app.Computer}}
	p.seats, p.told = append(p.seats, must(o.SitDown(game))), api.Game{}
}

func (p *player) ask(path string, body any) (api.Game, error) {
	seat := p.seats[len(p.seats)-1]
	return ask[api.Game](p.night, "/games/"+seat.ID+path, seat.Token, body)
}

func (p *player) act() error {
	if p.told.Over {
		return nil
	}
	g, err := p.ask("/actions", p.told.Question.Usual)
	if err == nil {
		p.told = g
	}
	return err
}

func (p *player) catchUp() bool {
	g := must(p.ask("", nil))
	unanswered := p.told.Revision > 0 && g.Revision == p.told.Revision+1
	if p.told.Revision > 0 && !unanswered && !reflect.DeepEqual(g, p.told) {
		p.t.Fatalf("the game was\n%s\nand now is\n%s", must(json.Marshal(p.told)), must(json.Marshal(g)))
	}
	if played := must(ask[app.LeagueSummary](p.night, "/leagues/play", "", nil)).Played; (played == len(p.seats)) != g.Over {
		p.t.Fatalf("the league has %d results, and of game %d, over is %t", played, len(p.seats), g.Over)
	}
	if p.told = g; g.Over {
		p.aside(func(a *app.App) { p.in(a, "play", p.sitDown) })
		p.told = must(p.ask("", nil))
	}
	return unanswered
}

func (p *player) audit(a *app.App) {
	for _, seat := range p.seats {
		must(0, a.Look(p.t.Context(), seat.ID, func(t *table.Table) (err error) {
			if t.Over() {
				_, err = t.Receipt().Verify()
			} else if t.Revision() != p.told.Revision {
				err = fmt.Errorf("the game is at revision %d, not %d", t.Revision(), p.told.Revision)
			}
			return err
		}))
	}
	p.t.Logf("%d games were finished", len(p.seats)-1)
}

// clerk enters one act after another in a league. Each makes one entry.
type clerk struct {
	*night
	league  string
	before  int               // how many entries the league had when he began
	told    []json.RawMessage // those since
	checked int               // how many of them have been seen again
	next    func(done int) office.Act
	// expect checks the league after so many acts.
	expect func(l *office.League, done int)
}

func (c *clerk) act() error {
	e := office.Entry{Act: c.next(len(c.told))}
	made, err := ask[api.Entries](c.night, "/leagues/"+c.league+"/acts", c.host, api.NewEntry{Kind: e.Kind(), Act: must(json.Marshal(e.Act))})
	c.told = append(c.told, made.Entries...)
	return err
}

func sameJSON(a, b json.RawMessage) bool {
	return bytes.Equal(must(json.Marshal(a)), must(json.Marshal(b)))
}

func (c *clerk) catchUp() bool {
	kept := must(ask[api.Entries](c.night, fmt.Sprintf("/leagues/%s/ledger?after=%d", c.league, c.before+c.checked), c.host, nil)).Entries
	told := c.told[c.checked:]
	if extra := len(kept) - len(told); extra < 0 || extra > 1 || !slices.EqualFunc(kept[:len(told)], told, sameJSON) {
		c.t.Fatalf("%s was told of\n%s\nand has\n%s", c.league, told, kept)
	}
	c.told = append(c.told, kept[len(told):]...)
	c.checked = len(c.told)
	return len(kept) > len(told)
}

func (c *clerk) audit(a *app.App) {
	c.in(a, c.league, func(o *app.Office) {
		if !slices.EqualFunc(must(o.Encode(office.Host, o.League.Ledger[c.before:])), c.told, sameJSON) {
			c.t.Errorf("the ledger of %s is not as it was told", c.league)
		}
		c.expect(o.League, len(c.told))
	})
	c.t.Logf("%s had %d acts", c.league, len(c.told))
}

// newTrader swaps two players back and forth, by an offer and its acceptance.
func newTrader(n *night, a *app.App) *clerk {
	c := &clerk{night: n, league: "trades"}
	var teams [2]office.TeamID
	var players [2][]office.PlayerID
	n.found(a, app.NewLeague{Name: c.league, Rules: quickRules, Size: 2, RealRosters: true}, func(o *app.Office) {
		for i, t := range o.League.Teams {
			teams[i], players[i] = t.ID, office.IDs(t.Roster[:1])
		}
		c.before = len(o.League.Ledger)
	})
	c.next = func(done int) office.Act {
		if done%2 == 1 {
			return &office.Accept{Offer: c.before + done}
		}
		held := done / 2 % 2
		return &office.Offer{From: teams[0], To: teams[1], Gives: office.Bundle{Players: players[held]}, Gets: office.Bundle{Players: players[1-held]}}
	}
	c.expect = func(l *office.League, done int) {
		for i := range players {
			if p := must(l.Player(players[i][0])); p.Team.ID != teams[(i+done/2)%2] {
				n.t.Errorf("after %d trades %s is with %s", done/2, p, p.Team)
			}
		}
	}
	return c
}

// newDrafter makes every team's picks.
func newDrafter(n *night, a *app.App) *clerk {
	c := &clerk{night: n, league: "draft"}
	var picks []*office.MakePick
	n.found(a, app.NewLeague{Name: c.league, Rules: quickRules, Size: 24}, func(o *app.Office) {
		must(o.Enter(office.Entry{By: office.Host, Act: &office.StartDraft{}}))
		l := o.League
		pool := l.Draftable(l.LiveDraft(), nil)
		for turn := range l.Turns(l.LiveDraft()) {
			picks = append(picks, &office.MakePick{Team: turn.Owner.ID, Player: pool[len(picks)].ID})
		}
		c.before = len(l.Ledger)
	})
	c.next = func(done int) office.Act { return picks[done] }
	c.expect = func(l *office.League, done int) {
		for i, pick := range picks {
			if p := must(l.Player(pick.Player)); (p.Team != nil && p.Team.ID == pick.Team) != (i < done) {
				n.t.Errorf("after %d picks, pick %d is with %v", done, i+1, p.Team)
			}
		}
	}
	return c
}
