package ui

import (
	"net/http"
	"slices"
	"strings"
)

const (
	seatCookie  = "groundrules_seat"
	gamesCookie = "groundrules_games"
	// cookieLife is 400 days in seconds, the longest that browsers allow.
	cookieLife = 400 * 24 * 60 * 60
	// gamesListed keeps the list well inside the 4 KB of one cookie.
	gamesListed = 60
)

// SetCookie stores a value that no script can read and that no other site's form will carry. An empty value removes it.
func SetCookie(w http.ResponseWriter, r *http.Request, name, path, value string) {
	life := cookieLife
	if value == "" {
		life = -1
	}
	http.SetCookie(w, &http.Cookie{
		Name: name, Value: value, Path: path, MaxAge: life,
		HttpOnly: true, SameSite: http.SameSiteLaxMode, Secure: overHTTPS(r),
	})
}

// Cookie is a cookie's value, or "".
func Cookie(r *http.Request, name string) string {
	c, err := r.Cookie(name)
	if err != nil {
		return ""
	}
	return c.Value
}

func seatName(gameID string) string { return seatCookie + "_" + gameID }

// GiveSeat has this browser remember its seat at a game. It sends the token only to that game's own pages.
func GiveSeat(w http.ResponseWriter, r *http.Request, gameID, token string) {
	SetCookie(w, r, seatName(gameID), "/games/"+gameID, token)
	others := slices.DeleteFunc(SeatedGames(r), func(id string) bool { return id == gameID })
	games := append([]string{gameID}, others[:min(len(others), gamesListed-1)]...)
	SetCookie(w, r, gamesCookie, "/", strings.Join(games, "."))
}

// SeatToken is this browser's seat at a game, or "" for a spectator. It is known only under /games/{id}.
func SeatToken(r *http.Request, gameID string) string { return Cookie(r, seatName(gameID)) }

// SeatedGames lists the games at which this browser last sat down, the latest first. It is never nil.
func SeatedGames(r *http.Request) []string {
	ids := strings.FieldsFunc(Cookie(r, gamesCookie), func(c rune) bool { return c == '.' })
	return append([]string{}, ids[:min(len(ids), gamesListed)]...)
}
