// Package api is the JSON API for games and leagues, described at /api/v1/openapi.json.
package api

import (
	"context"
	"net/http"
	"strings"
	"time"

	"github.com/danielgtaylor/huma/v2"
	"github.com/danielgtaylor/huma/v2/adapters/humago"

	"groundrules/internal/app"
)

const (
	root        = "/api/v1"
	largestBody = 64 << 10
	patience    = 20 * time.Second // for a body to arrive; huma sets a deadline in place of the server's
	seatScheme  = "seat"
)

type server struct{ app *app.App }

// caller is who made a request.
type caller struct {
	token  string
	isHost bool
}

type callerKey struct{}

func callerOf(ctx context.Context) caller {
	c, _ := ctx.Value(callerKey{}).(caller)
	return c
}

// Bearer is the token that a request carries, if any.
func Bearer(r *http.Request) string {
	if scheme, token, _ := strings.Cut(r.Header.Get("Authorization"), " "); strings.EqualFold(scheme, "Bearer") {
		return strings.TrimSpace(token)
	}
	return ""
}

// Register adds the API's routes.
func Register(mux *http.ServeMux, a *app.App, isHost func(*http.Request) bool) {
	api := humago.New(mux, config())
	api.UseMiddleware(func(ctx huma.Context, next func(huma.Context)) {
		r, _ := humago.Unwrap(ctx)
		next(huma.WithValue(ctx, callerKey{}, caller{Bearer(r), isHost(r)}))
	})
	s := server{a}
	route(api, get("/rulebooks", "list-rulebooks", "List the rulebooks"), s.rulebooks)
	route(api, get("/card-sets", "list-card-sets", "List the card sets"), s.cardSets)
	route(api, get("/card-sets/{ref}/clubs", "list-clubs", "List a card set's clubs"), s.clubs)
	route(api, post("/games", "start-game", "Start a game, and take a seat at it"), s.start)
	route(api, post("/games/{id}/join", "join-game", "Take the seat that an invitation is for"), s.join)
	route(api, seated(get("/games/{id}", "get-game", "See a game, at once or when it next changes"), seatScheme), s.game)
	route(api, seated(post("/games/{id}/actions", "act", "Do something, and see the game as it then stands"), seatScheme), s.act)
	route(api, seated(get("/games/{id}/hints", "get-hints", "See each of your choices, with what it is worth"), seatScheme), s.hints)
	route(api, get("/games/{id}/plays", "get-plays", "Read the play-by-play and the table's history"), s.plays)
	route(api, get("/games/{id}/box", "get-box-score", "Read the box score"), s.box)
	route(api, get("/games/{id}/cards/{player}", "get-card", "Read a player's card"), s.card)
	route(api, get("/games/{id}/receipt", "get-receipt", "Get the dice receipt, which has the seed once the game is over"), s.receipt)
	s.routeLeagues(api)
}

// config has no docs page and no schema links, since the one loads from another site and the others name the listener.
func config() huma.Config {
	c := huma.DefaultConfig("Groundrules", "1")
	c.OpenAPIPath, c.DocsPath, c.SchemasPath, c.CreateHooks = root+"/openapi", "", "", nil
	c.Info.Description = "Start a game, then repeat: get it, and post the action of one of its question's answers. " +
		"In a league, read reports and enter acts."
	c.Components.SecuritySchemes = map[string]*huma.SecurityScheme{
		seatScheme:   {Type: "http", Scheme: "bearer", Description: "A seat's token. Without one you are a spectator."},
		memberScheme: {Type: "http", Scheme: "bearer", Description: "Your token from the league's account page, or the host's from `groundrules league token`."},
	}
	return c
}
