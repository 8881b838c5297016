package api_test

import (
	"bytes"
	"encoding/json"
	"io"
	"net/http"
	"net/http/httptest"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"groundrules/internal/api"
	"groundrules/internal/app"
	"groundrules/internal/table"
)

// hostToken is how these tests' server knows the host.
const hostToken = "the-host"

// server is the API on a real database. It keeps every reply, so that a test can look for what must not be there.
type server struct {
	t        *testing.T
	database string
	app      *app.App
	http     *httptest.Server

	mu      sync.Mutex
	replies [][]byte
}

func serve(t *testing.T) *server {
	t.Helper()
	t.Parallel()
	s := &server{t: t, database: filepath.Join(t.TempDir(), "games.db")}
	s.open()
	t.Cleanup(s.close)
	return s
}

func (s *server) open() {
	a, err := app.Open(s.t.Context(), s.database, time.Now)
	check(s.t, err)
	mux := http.NewServeMux()
	api.Register(mux, a, func(r *http.Request) bool { return r.Header.Get("Authorization") == "Bearer "+hostToken })
	s.app, s.http = a, httptest.NewServer(mux)
}

func (s *server) close() {
	s.http.Close()
	check(s.t, s.app.Close())
}

func (s *server) restart() {
	s.close()
	s.open()
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// send gets a path, or posts a body to it: a string as it is, and anything else as JSON.
func (s *server) send(path, token string, body any) (status int, reply []byte) {
	s.t.Helper()
	if body == nil {
		return s.request(http.MethodGet, path, token, "")
	}
	return s.request(http.MethodPost, path, token, body)
}

func (s *server) request(method, path, token string, body any) (status int, reply []byte) {
	s.t.Helper()
	text, isText := body.(string)
	if !isText {
		encoded, err := json.Marshal(body)
		check(s.t, err)
		text = string(encoded)
	}
	request, err := http.NewRequest(method, s.http.URL+"/api/v1"+path, strings.NewReader(text))
	check(s.t, err)
	request.Header.Set("Authorization", "Bearer "+token)
	response, err := s.http.Client().Do(request)
	check(s.t, err)
	reply, err = io.ReadAll(response.Body)
	check(s.t, err)
	check(s.t, response.Body.Close())
	s.mu.Lock()
	defer s.mu.Unlock()
	s.replies = append(s.replies, reply)
	return response.StatusCode, reply
}

func expect[T any](s *server, want int, path, token string, body any) (reply T) {
	s.t.Helper()
	status, text := s.send(path, token, body)
	if status != want {
		s.t.Fatalf("%s: status %d, want %d: %.500s", path, status, want, text)
	}
	check(s.t, json.NewDecoder(bytes.NewReader(text)).Decode(&reply))
	return reply
}

func call[T any](s *server, path, token string, body any) T {
	s.t.Helper()
	return expect[T](s, http.StatusOK, path, token, body)
}

// seat is one caller at one game.
type seat struct {
	*server
	path, token string
}

func (s *server) start(n api.NewGame) seat {
	s.t.Helper()
	started := call[api.Seat](s, "/games", "", n)
	return seat{s, "/games/" + started.Game, started.Token}
}

// online starts a game between two people, and plays it up to the first pitch.
func (s *server) online() (away, home seat) {
	s.t.Helper()
	started := call[api.Seat](s, "/games", hostToken, api.NewGame{Seating: "online"})
	away = seat{s, "/games/" + started.Game, started.Token}
	home = away.as(call[api.Seat](s, away.path+"/join", "", api.Acceptance{Invitation: started.Invitation}).Token)
	for q := away.game().Question; q.Kind != "attack"; q = away.game().Question {
		asked := map[string]seat{"away": away, "home": home}[q.Asked]
		asked.act(*asked.game().Question.Usual)
	}
	return away, home
}

func (s seat) as(token string) seat { return seat{s.server, s.path, token} }

func (s seat) game() api.Game {
	s.t.Helper()
	return call[api.Game](s.server, s.path, s.token, nil)
}

func (s seat) act(a table.Action) api.Game {
	s.t.Helper()
	return call[api.Game](s.server, s.path+"/actions", s.token, a)
}

func (s seat) refused(status int, body any) api.Problem {
	s.t.Helper()
	before := s.as("").everything()
	problem := expect[api.Problem](s.server, status, s.path+"/actions", s.token, body)
	if s.as("").everything() != before {
		s.t.Errorf("%+v was refused, and yet changed the game", body)
	}
	return problem
}

// everything is all that can be seen of a game.
func (s seat) everything() string {
	s.t.Helper()
	var all []byte
	for _, part := range []string{"", "/plays", "/box", "/receipt", "/cards/1"} {
		all = append(all, call[json.RawMessage](s.server, s.path+part, s.token, nil)...)
	}
	return string(all)
}

func (s seat) finish() api.Game {
	s.t.Helper()
	g := s.act(table.Action{Do: table.HandOver, Span: table.RestOfGame, Number: s.game().Number})
	return s.act(table.Action{Do: table.Finish, Number: g.Number})
}
