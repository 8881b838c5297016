package api

import (
	"bytes"
	"context"
	"net/http"

	"github.com/danielgtaylor/huma/v2"

	"groundrules/internal/app"
	"groundrules/internal/gm"
	"groundrules/internal/office"
	"groundrules/internal/sheet"
)

const (
	memberScheme = "member"
	largestAct   = 1 << 20
)

// ImportPath is the one route that takes more than a form's worth, and only from the host.
const ImportPath = root + "/leagues/import"

func (s server) routeLeagues(api huma.API) {
	route(api, get("/leagues", "list-leagues", "List the leagues"), s.leagues)
	route(api, signed(post("/leagues", "create-league", "Start a league, as the host")), s.createLeague)
	route(api, streamed("application/gzip", signed(post("/leagues/import", "import-league", "Add a league from its file, as the host"))), s.importLeague)
	route(api, get("/leagues/{league}", "get-league", "See how a league stands"), s.league)
	route(api, signed(operation(http.MethodDelete, "/leagues/{league}", "delete-league", "Delete a league for good")), s.deleteLeague)
	download(api, signed(get("/leagues/{league}/export", "export-league", "Get a whole league as one file")), s.exportLeague)
	route(api, signed(post("/leagues/{league}/play", "play-league", "Have the computer run every team up to a point")), s.playLeague)
	route(api, signed(post("/leagues/{league}/invitations", "invite", "Make a link that gives someone a team, or the commissioner's chair")), s.invite)
	route(api, signed(post("/leagues/{league}/shelf", "shelve", "Get the refs by which an act names a rulebook or a card set")), s.shelve)

	route(api, get("/league-acts", "list-acts", "List the kinds of act, with their keys"), s.kinds)
	route(api, upTo(largestAct, signed(post("/leagues/{league}/acts", "enter-act", "Enter an act: a move, a trade, a pick, a result, a ruling"))), s.enter)
	route(api, upTo(sheet.MaxBytes, signed(post("/leagues/{league}/rosters", "import-rosters", "Import rosters from CSV or xlsx"))), s.importRosters)
	route(api, upTo(sheet.MaxBytes, signed(post("/leagues/{league}/schedule", "import-schedule", "Open the season with a schedule from CSV or xlsx"))), s.importSchedule)
	route(api, seated(get("/leagues/{league}/ledger", "get-ledger", "Read the ledger"), memberScheme), s.ledger)

	route(api, get("/league-reports", "list-reports", "List the reports"), s.reports)
	route(api, seated(get("/leagues/{league}/reports/{report}", "get-report", "Read a report"), memberScheme), s.report)
	download(api, seated(get("/leagues/{league}/reports/{report}/{format}", "download-report", "Get a report as CSV or xlsx"), memberScheme), s.reportFile)
}

// AtLeague is the league that a request is about.
type AtLeague struct {
	League string `path:"league"`
}

// person is who is calling, in one league.
func (s server) person(ctx context.Context, league string) office.Person {
	c := callerOf(ctx)
	if p := s.app.Who(ctx, league, c.token); p.ID != "" || !c.isHost {
		return p
	}
	return office.Host
}

func (s server) leagues(ctx context.Context, _ *struct{}) ([]app.LeagueSummary, error) {
	leagues, err := s.app.Leagues(ctx)
	summaries := []app.LeagueSummary{}
	for _, l := range leagues {
		summaries = append(summaries, app.SummaryOf(l))
	}
	return summaries, err
}

func (s server) league(ctx context.Context, in *AtLeague) (app.LeagueSummary, error) {
	return s.app.Summary(ctx, in.League)
}

// NewLeague is a league to start.
type NewLeague struct {
	Name    string             `json:"name"`
	Rules   string             `json:"rules,omitempty" doc:"A rulebook's ref."`
	Cards   string             `json:"cards,omitempty" doc:"A card set's ref. The default is the invented league."`
	Year    int                `json:"year,omitempty" doc:"Of its first season. The default is this year."`
	Teams   []office.Franchise `json:"teams,omitempty" doc:"The default is as many of the card set's clubs as suit the rulebook."`
	Size    int                `json:"size,omitempty" doc:"In place of teams: how many of the clubs to take."`
	Rosters string             `json:"rosters,omitempty" enum:"real,empty" default:"real" doc:"Empty rosters are then drafted or imported."`
}

func (s server) createLeague(ctx context.Context, in *struct{ Body NewLeague }) (app.LeagueSummary, error) {
	if !callerOf(ctx).isHost {
		return app.LeagueSummary{}, app.ErrHostOnly
	}
	n := in.Body
	id, err := s.app.CreateLeague(ctx, app.NewLeague{
		Name: n.Name, Rules: n.Rules, Cards: n.Cards, Year: n.Year, Teams: n.Teams, Size: n.Size, RealRosters: n.Rosters == "real",
	})
	if err != nil {
		return app.LeagueSummary{}, err
	}
	return s.app.Summary(ctx, id)
}

func (s server) importLeague(ctx context.Context, in *stream) (app.LeagueSummary, error) {
	if !callerOf(ctx).isHost {
		return app.LeagueSummary{}, app.ErrHostOnly
	}
	id, err := s.app.ImportLeagueFrom(ctx, in.body)
	if err != nil {
		return app.LeagueSummary{}, err
	}
	return s.app.Summary(ctx, id)
}

func (s server) exportLeague(ctx context.Context, in *AtLeague) (file, error) {
	var out bytes.Buffer
	err := s.app.ExportLeague(ctx, in.League, s.person(ctx, in.League), &out)
	return file{"application/gzip", out.Bytes()}, err
}

func (s server) deleteLeague(ctx context.Context, in *AtLeague) (struct{}, error) {
	return struct{}{}, s.app.DeleteLeague(ctx, in.League, s.person(ctx, in.League))
}

// asCommissioner takes a turn at a league, if the caller presides over it.
func (s server) asCommissioner(ctx context.Context, league string, use func(*app.Office, office.Person) error) error {
	p := s.person(ctx, league)
	return s.app.InLeague(ctx, league, func(o *app.Office) error {
		if !o.League.Presides(p) {
			return office.ErrNotYours
		}
		return use(o, p)
	})
}

// Goal is where the computer is to stop.
type Goal struct {
	Until string `json:"until" doc:"season, halfway, playoffs, winter or preseason; a day of the schedule, as \"June 30\"; or \"10 games\" or \"2 years\" more."`
}

func (s server) playLeague(ctx context.Context, in *struct {
	AtLeague
	Body Goal
}) (app.LeagueSummary, error) {
	var order app.Autoplay
	err := s.asCommissioner(ctx, in.League, func(o *app.Office, p office.Person) (err error) {
		order.By = p
		order.Reached, err = gm.Until(o.League, in.Body.Until)
		return refused(err)
	})
	if err == nil {
		err = s.app.PlayLeague(ctx, in.League, order)
	}
	if err != nil {
		return app.LeagueSummary{}, err
	}
	return s.app.Summary(ctx, in.League)
}

// Vacancy is what an invitation is to.
type Vacancy struct {
	Team         office.TeamID `json:"team,omitempty"`
	Commissioner bool          `json:"commissioner,omitempty"`
}

// InvitationLink works once.
type InvitationLink struct {
	Path string `json:"path" doc:"On this server."`
}

func (s server) invite(ctx context.Context, in *struct {
	AtLeague
	Body Vacancy
}) (link InvitationLink, err error) {
	err = s.asCommissioner(ctx, in.League, func(o *app.Office, p office.Person) error {
		code, err := o.Invite(p, app.Post{Team: in.Body.Team, Commissioner: in.Body.Commissioner})
		link.Path = "/leagues/" + in.League + "/join/" + code
		return err
	})
	return link, err
}

// Refs name a rulebook and a card set: the server's when sent, and the league's own copies in the reply.
type Refs struct {
	Rules string `json:"rules,omitempty"`
	Cards string `json:"cards,omitempty"`
}

func (s server) shelve(ctx context.Context, in *struct {
	AtLeague
	Body Refs
}) (refs Refs, err error) {
	err = s.asCommissioner(ctx, in.League, func(o *app.Office, _ office.Person) (err error) {
		if in.Body.Rules != "" {
			refs.Rules, err = o.ShelveRules(in.Body.Rules)
		}
		if in.Body.Cards != "" && err == nil {
			refs.Cards, err = o.ShelveCards(in.Body.Cards)
		}
		return err
	})
	return refs, err
}
