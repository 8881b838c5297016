package api_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"testing"
	"time"

	"groundrules/internal/api"
	"groundrules/internal/app"
	"groundrules/internal/office"
	"groundrules/internal/report"
)

// league starts one of four teams, and gives its path.
func (s *server) league(name string) (path string, teams []app.LeagueTeam) {
	s.t.Helper()
	l := call[app.LeagueSummary](s, "/leagues", hostToken, api.NewLeague{Name: name, Rules: "advanced", Size: 4, Year: 2027})
	return "/leagues/" + l.ID, l.Teams
}

// member takes up an invitation, and gives the new member's token.
func (s *server) member(path, name string, vacancy api.Vacancy) string {
	s.t.Helper()
	id, ctx := strings.TrimPrefix(path, "/leagues/"), s.t.Context()
	link := call[api.InvitationLink](s, path+"/invitations", hostToken, vacancy)
	session, err := s.app.Accept(ctx, id, app.Acceptance{Code: strings.TrimPrefix(link.Path, path+"/join/"), Name: name, Password: "long enough"})
	check(s.t, err)
	token, err := s.app.NewToken(ctx, id, s.app.Who(ctx, id, session))
	check(s.t, err)
	return token
}

func (s *server) lastPlayerOf(path string, team office.TeamID) (id office.PlayerID) {
	check(s.t, s.app.InLeague(s.t.Context(), strings.TrimPrefix(path, "/leagues/"), func(o *app.Office) error {
		t, err := o.League.Team(team)
		id = t.Roster[len(t.Roster)-1].ID
		return err
	}))
	return id
}

func release(team office.TeamID, player office.PlayerID) api.NewEntry {
	act, _ := json.Marshal(office.Release{Team: team, Players: []office.PlayerID{player}})
	return api.NewEntry{Kind: "release", Act: act}
}

func TestAScriptRunsALeague(t *testing.T) {
	s := serve(t)
	path, teams := s.league("Scripted")
	manager := s.member(path, "First", api.Vacancy{Team: teams[0].ID})
	cut := release(teams[0].ID, s.lastPlayerOf(path, teams[0].ID))
	for _, cut.DryRun = range []bool{true, false} {
		if made := call[api.Entries](s, path+"/acts", manager, cut); !strings.Contains(string(made.Entries[0]), `"kind":"release"`) {
			t.Fatalf("releasing gave %s", made.Entries)
		}
	}
	expect[api.Problem](s, http.StatusUnprocessableEntity, path+"/acts", manager, cut)
	if l := call[app.LeagueSummary](s, path+"/play", hostToken, api.Goal{Until: "10 games"}); l.Played != 10 {
		t.Fatalf("%d games are played", l.Played)
	}
	_, file := s.send(path+"/export", hostToken, nil)
	copied := call[app.LeagueSummary](s, "/leagues/import", hostToken, string(file))
	for _, at := range []string{path, "/leagues/" + copied.ID} {
		wins := 0.0
		for _, row := range call[[]report.TableData](s, at+"/reports/pitching", "", nil)[0].Rows {
			wins += row["w"].(float64)
		}
		if wins != 10 {
			t.Errorf("%s: pitchers have %v wins", at, wins)
		}
	}
	if _, csv := s.send(path+"/reports/batting/csv?team="+string(teams[1].ID), "", nil); !strings.Contains(string(csv), "Player,Team,G,PA") {
		t.Errorf("the CSV begins %.60q", csv)
	}
	if page := call[api.Entries](s, path+"/ledger?after=1&limit=2", "", nil); len(page.Entries) != 2 || page.Next != 3 {
		t.Errorf("a page of the ledger has %d entries, and goes on from %d", len(page.Entries), page.Next)
	}
	if p := expect[api.Problem](s, http.StatusUnprocessableEntity, path+"/reports/standing", "", nil); !strings.Contains(p.Reason, "standings") {
		t.Errorf("a mistyped report gave %q", p.Reason)
	}
}

func TestAnActOrASpreadsheetPastItsLimitIsRefused(t *testing.T) {
	s := serve(t)
	path, _ := s.league("Bounded")
	for route, limit := range map[string]int{"/acts": 1 << 20, "/rosters": 4 << 20, "/schedule": 4 << 20} {
		expect[api.Problem](s, http.StatusRequestEntityTooLarge, path+route, hostToken, strings.Repeat("x", limit+1))
	}
}

// timedReader notes the deadlines that a handler sets for its request.
type timedReader struct {
	http.ResponseWriter
	deadlines []time.Time
}

func (w *timedReader) SetReadDeadline(at time.Time) error {
	w.deadlines = append(w.deadlines, at)
	return nil
}

func TestABodyHasTwentySecondsToArrive(t *testing.T) {
	s := serve(t)
	for _, route := range []string{"/games", "/leagues/any/acts", "/leagues/any/rosters", "/leagues/any/schedule"} {
		w, began := &timedReader{ResponseWriter: httptest.NewRecorder()}, time.Now()
		s.http.Config.Handler.ServeHTTP(w, httptest.NewRequest(http.MethodPost, "/api/v1"+route, strings.NewReader("{")))
		if set := w.deadlines[0].Add(-20 * time.Second); set.Before(began) || set.After(time.Now()) {
			t.Errorf("%s has until %v", route, w.deadlines[0])
		}
	}
}

func TestNobodyElseChangesALeagueByTheAPI(t *testing.T) {
	s := serve(t)
	path, teams := s.league("Ours")
	theirs, _ := s.league("Theirs")
	s.member(path, "First", api.Vacancy{Team: teams[0].ID})
	outsiders := map[string]string{
		"a stranger":                    "",
		"another team's manager":        s.member(path, "Second", api.Vacancy{Team: teams[1].ID}),
		"another league's commissioner": s.member(theirs, "Chair", api.Vacancy{Commissioner: true}),
	}
	_, file := s.send(path+"/export", hostToken, nil)
	player := s.lastPlayerOf(path, teams[0].ID)
	bodies := map[string]any{
		"create-league": api.NewLeague{Name: "Mine"}, "import-league": string(file), "delete-league": nil,
		"play-league": api.Goal{Until: "1 game"}, "invite": api.Vacancy{Team: teams[0].ID}, "shelve": api.Refs{Rules: "d20"},
		"enter-act":      release(teams[0].ID, player),
		"import-rosters": "team,player\n" + string(teams[0].ID) + "," + string(player), "import-schedule": "date,away,home\n",
	}
	for who, token := range outsiders {
		if status, _ := s.send(path+"/export", token, nil); status != http.StatusForbidden {
			t.Errorf("an export by %s: status %d", who, status)
		}
	}
	before := call[api.Entries](s, path+"/ledger", hostToken, nil)
	type operation struct{ OperationID string }
	for route, methods := range call[struct {
		Paths map[string]map[string]operation
	}](s, "/openapi.json", "", nil).Paths {
		for method, op := range methods {
			// A game's routes go by seats, and have tests of their own.
			if method == "get" || slices.Contains([]string{"start-game", "join-game", "act"}, op.OperationID) {
				continue
			}
			body, known := bodies[op.OperationID]
			if !known {
				t.Errorf("%s needs a body in this test", op.OperationID)
			}
			at := strings.Replace(strings.TrimPrefix(route, "/api/v1"), "/leagues/{league}", path, 1)
			for who, token := range outsiders {
				if status, reply := s.request(strings.ToUpper(method), at, token, body); status != http.StatusForbidden {
					t.Errorf("%s by %s: status %d: %.200s", op.OperationID, who, status, reply)
				}
			}
		}
	}
	after := call[api.Entries](s, path+"/ledger", hostToken, nil)
	if leagues := call[[]app.LeagueSummary](s, "/leagues", "", nil); len(after.Entries) != len(before.Entries) || len(leagues) != 2 {
		t.Errorf("the ledger went from %d entries to %d, and there are %d leagues", len(before.Entries), len(after.Entries), len(leagues))
	}
}

func (s *server) enter(path, token, kind, act string) (no int) {
	s.t.Helper()
	var e office.Entry
	check(s.t, json.Unmarshal(call[api.Entries](s, path+"/acts", token, api.NewEntry{Kind: kind, Act: json.RawMessage(act)}).Entries[0], &e))
	return e.No
}

func TestNobodyElseEntersAnyKindOfActForATeam(t *testing.T) {
	s := serve(t)
	path, teams := s.league("Ours")
	theirs, _ := s.league("Theirs")
	call[app.LeagueSummary](s, path+"/play", hostToken, api.Goal{Until: "2 games"})
	var away, home, other office.TeamID
	var next office.FixtureID
	check(t, s.app.InLeague(t.Context(), "ours", func(o *app.Office) error {
		f := o.League.Year().Next()
		away, home, next = f.Teams[0].ID, f.Teams[1].ID, f.ID
		return nil
	}))
	for _, team := range teams {
		if team.ID != away && team.ID != home {
			other = team.ID
		}
	}
	owner := s.member(path, "Owner", api.Vacancy{Team: away})
	s.member(path, "Partner", api.Vacancy{Team: home})
	const rival = "another team's manager"
	outsiders := map[string]string{
		"a stranger":                    "",
		rival:                           s.member(path, "Rival", api.Vacancy{Team: other}),
		"another league's commissioner": s.member(theirs, "Chair", api.Vacancy{Commissioner: true}),
	}

	// Each key that says whose business an act is names something real, and none of the rival's.
	player := s.lastPlayerOf(path, away)
	s.enter(path, owner, "motion", `{"question": "Sundays?"}`)
	owners := map[string]any{
		"team": away, "from": away, "to": home, "game": next, "player": player, "players": []office.PlayerID{player},
		"cards": []office.Rerating{{Player: player}}, "motion": 1, "voter": s.app.Who(t.Context(), "ours", owner).ID,
		"offer": s.enter(path, owner, "offer", fmt.Sprintf(`{"from": %q, "to": %q, "gives": {"players": [%q]}}`, away, home, player)),
	}
	before := call[api.Entries](s, path+"/ledger?limit=1000", hostToken, nil).Entries
	kinds := call[[]api.ActKind](s, "/league-acts", "", nil)
	if len(kinds) == 0 {
		t.Fatal("no kinds of act are listed")
	}
	for _, k := range kinds {
		act := filledIn(k, owners)
		if status, reply := s.send(path+"/acts", hostToken, api.NewEntry{Kind: k.Kind, Act: act, DryRun: true}); status != http.StatusOK && status != http.StatusUnprocessableEntity {
			t.Errorf("%s %s by the host: status %d: %.200s", k.Kind, act, status, reply)
		}
		for who, token := range outsiders {
			s.forbidden(path, who, token, api.NewEntry{Kind: k.Kind, Act: act, Why: "Because", Overrule: true})
			if k.Kind != "motion" || who != rival { // any manager may call a vote
				s.forbidden(path, who, token, api.NewEntry{Kind: k.Kind, Act: act, Why: "Because"})
			}
		}
	}
	rider, _ := json.Marshal(map[string]any{"question": "Cut him?", "if_passed": release(away, player)})
	if status, reply := s.send(path+"/acts", outsiders[rival], api.NewEntry{Kind: "motion", Act: rider}); status == http.StatusOK {
		t.Errorf("a rival's motion may release another team's player: %.200s", reply)
	}
	if after := call[api.Entries](s, path+"/ledger?limit=1000", hostToken, nil).Entries; len(after) != len(before) {
		t.Errorf("the ledger went from %d entries to %d", len(before), len(after))
	}
	for who, token := range outsiders {
		if _, ledger := s.send(path+"/ledger?limit=1000", token, nil); bytes.Contains(ledger, []byte(`"kind":"offer"`)) {
			t.Errorf("%s can read an offer", who)
		}
	}
}

func (s *server) forbidden(path, who, token string, n api.NewEntry) {
	s.t.Helper()
	if status, reply := s.send(path+"/acts", token, n); status != http.StatusForbidden {
		s.t.Errorf("%s %s by %s, with overrule %t: status %d: %.200s", n.Kind, n.Act, who, n.Overrule, status, reply)
	}
}

// filledIn is an act with those of the values that fit its keys.
func filledIn(k api.ActKind, values map[string]any) []byte {
	fields := map[string]any{}
	for key, blank := range k.Act {
		if value := values[key]; value != nil && jsonType(value) == jsonType(blank) {
			fields[key] = value
		}
	}
	act, _ := json.Marshal(fields)
	return act
}

// jsonType tells text, numbers and lists apart.
func jsonType(value any) string {
	var plain any
	text, _ := json.Marshal(value)
	_ = json.Unmarshal(text, &plain)
	if list, isList := plain.([]any); isList && len(list) > 0 {
		return "[]" + jsonType(list[0])
	}
	return fmt.Sprintf("%T", plain)
}

func TestEveryReportComesInEveryFormAndAnImportedLeagueGivesTheSame(t *testing.T) {
	s := serve(t)
	path, teams := s.league("Ours")
	call[app.LeagueSummary](s, path+"/play", hostToken, api.Goal{Until: "April 20"})
	_, file := s.send(path+"/export", hostToken, nil)
	copied := "/leagues/" + call[app.LeagueSummary](s, "/leagues/import", hostToken, string(file)).ID
	needs := map[string]string{"team": "?team=" + string(teams[0].ID), "player": "?player=" + string(s.lastPlayerOf(path, teams[0].ID))}
	for _, r := range call[[]api.ReportInfo](s, "/league-reports", "", nil) {
		for format, begins := range map[string]string{"": "[", "/csv": "\ufeff", "/xlsx": "PK"} {
			at := "/reports/" + r.Name + format + needs[r.Needs]
			status, ours := s.send(path+at, "", nil)
			if status != http.StatusOK || !bytes.HasPrefix(ours, []byte(begins)) {
				t.Errorf("%s: status %d: %.100q", at, status, ours)
			}
			if format == "" && !bytes.Equal(bytes.TrimSpace(ours), call[json.RawMessage](s, copied+at, "", nil)) {
				t.Errorf("%s differs in the copy", at)
			}
		}
	}
}
