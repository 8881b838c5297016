package api_test

import (
	"encoding/json"
	"net/http"
	"slices"
	"strings"
	"testing"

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
	before := call[api.Entries](s, path+"/ledger", hostToken, nil)
	type operation struct{ OperationID string }
	for route, methods := range call[struct {
		Paths map[string]map[string]operation
	}](s, "/openapi.json", "", nil).Paths {
		for method, op := range methods {
			if method == "get" || !strings.HasPrefix(route, "/api/v1/leagues") {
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

func TestAManagerEntersNoActForAnotherTeam(t *testing.T) {
	s := serve(t)
	path, teams := s.league("Ours")
	s.member(path, "First", api.Vacancy{Team: teams[0].ID})
	rival := s.member(path, "Second", api.Vacancy{Team: teams[1].ID})
	for _, k := range call[[]api.ActKind](s, "/league-acts", "", nil) {
		keys := []string{"team", "from"}
		i := slices.IndexFunc(keys, func(key string) bool { return k.Act[key] == "" })
		if i < 0 {
			continue
		}
		act, _ := json.Marshal(map[string]office.TeamID{keys[i]: teams[0].ID})
		if status, reply := s.send(path+"/acts", rival, api.NewEntry{Kind: k.Kind, Act: act}); status != http.StatusForbidden {
			t.Errorf("%s: status %d: %.200s", k.Kind, status, reply)
		}
	}
}
