package web

import (
	"cmp"
	"context"
	"fmt"
	"net/http"
	"slices"
	"strconv"
	"unicode/utf8"

	"groundrules/internal/app"
	"groundrules/internal/baseball"
	"groundrules/internal/card"
	"groundrules/internal/systems"
	"groundrules/internal/table"
	"groundrules/internal/web/ui"
)

// typedRoster stands in a list of clubs for a team that is typed in.
const typedRoster = "(typed)"

const longestTeamName = 60

// sideNames begin the names of each side's fields.
var sideNames = [2]string{"away", "home"}

var seatings = map[string]app.Seating{"computer": app.AgainstComputer, "one-screen": app.OneScreen, "online": app.Online}

// gameForm is the form for a new game, with what its lists offer.
type gameForm struct {
	ui.Form
	books []app.RulebookInfo
	book  app.RulebookInfo
	sets  []app.CardSetInfo       // those for the book's dice
	clubs map[string][]*card.Club // by side, of the set chosen for it
}

func (s *Server) newGamePage(w http.ResponseWriter, r *http.Request) error {
	f, err := s.offer(r.Context(), ui.NewForm(r.URL.Query()))
	if err != nil {
		return err
	}
	clear(f.Faults) // the lists have only followed a new choice
	return ui.Show(w, r, newGame(f))
}

func (s *Server) startGame(w http.ResponseWriter, r *http.Request) error {
	if err := r.ParseForm(); err != nil {
		return ui.Unreadable(err)
	}
	f, err := s.offer(r.Context(), ui.NewForm(r.PostForm))
	if err != nil {
		return err
	}
	if n := f.game(ui.IsHost(r.Context())); !f.Faulty() {
		err := s.sitDown(w, r, n)
		if ui.Refusal(err) == "" {
			return err
		}
		f.Fault(ui.WholeForm, ui.Refusal(err))
	}
	return ui.ShowAgain(w, r, newGame(f))
}

// offer fills the lists, each following the one before. A choice that is not on its list is a fault, and gives way to the default.
func (s *Server) offer(ctx context.Context, typed ui.Form) (f gameForm, err error) {
	f.Form = typed
	if f.books, err = s.app.Rulebooks(ctx); err != nil {
		return f, err
	}
	if f.sets, err = s.app.CardSets(ctx); err != nil {
		return f, err
	}
	f.chooseRules()
	f.sets = slices.DeleteFunc(f.sets, func(set app.CardSetInfo) bool { return set.System != f.book.System })
	ui.Pick(f.Form, "cards", f.sets, func(set app.CardSetInfo) string { return set.Ref }, app.InventedRef(f.book.System),
		"those cards can't be played by these rules, so choose again")
	ui.Pick(f.Form, "away-cards", f.sets, func(set app.CardSetInfo) string { return set.Ref }, "", "those cards can't be played by these rules, so choose again")
	f.clubs = map[string][]*card.Club{}
	for _, side := range sideNames {
		set, err := s.app.Cards(ctx, f.cardsOf(side))
		if err != nil {
			return f, err
		}
		f.clubs[side] = slices.SortedFunc(slices.Values(set.Clubs), func(a, b *card.Club) int { return cmp.Compare(a.Name, b.Name) })
		if f.Get(side) != typedRoster {
			ui.Pick(f.Form, side, f.clubs[side], func(c *card.Club) string { return c.ID }, "", "that club is not in these cards, so choose again")
		}
	}
	for name, usual := range map[string]string{"seats": "computer", "side": "home", "way": "our-dice", "style": "real"} {
		f.Set(name, cmp.Or(f.Get(name), usual))
	}
	return f, nil
}

// cardsOf is the set that a side's club is from. The visitors may have one of their own.
func (f gameForm) cardsOf(side string) string {
	if side == sideNames[baseball.Away] {
		return cmp.Or(f.Get("away-cards"), f.Get("cards"))
	}
	return f.Get("cards")
}

func (f *gameForm) chooseRules() {
	usual := systems.Default
	if slices.ContainsFunc(f.sets, func(set app.CardSetInfo) bool { return set.Ref == f.Get("cards") && set.System == card.D20 }) {
		usual = string(card.D20)
	}
	f.books = slices.DeleteFunc(f.books, func(b app.RulebookInfo) bool { return b.Broken })
	f.book = ui.Pick(f.Form, "rules", f.books, func(b app.RulebookInfo) string { return b.Ref }, usual, "that rulebook can't be played, so choose again")
}

// game reads the form, and notes its faults.
func (f gameForm) game(byHost bool) app.NewGame {
	n := app.NewGame{Rules: f.Get("rules"), Cards: f.Get("cards"), VisitorsCards: f.cardsOf("away"), Seating: seatings[f.Get("seats")], Mode: f.mode()}
	n.ToWin = f.Get("style") == "win"
	for side, name := range sideNames {
		n.Teams[side] = f.team(name)
	}
	if f.Get("side") == "home" {
		n.Side = baseball.Home
	}
	if dh := f.Get("dh"); dh != "" {
		n.DH = new(dh == "yes")
	}
	n.Park = table.ParkPlan{Singles: f.parkNumbers("singles"), Homers: f.parkNumbers("homers")}
	if club := n.Teams[baseball.Home].Club; club != "" && club == n.Teams[baseball.Away].Club && n.VisitorsCards == n.Cards {
		f.Fault("home", "a club can't play itself")
	}
	if n.Seating == app.Online && !byHost {
		f.Fault("seats", app.ErrHostOnly.Error())
	}
	if n.Seating == app.AgainstComputer && n.Mode.Cards == table.Scorebook {
		f.Fault("way", "a scorebook records a game between two people: choose “One screen” or “Online” above")
	}
	return n
}

func (f gameForm) team(side string) app.Team {
	if f.Get(side) != typedRoster {
		return app.Team{Club: f.Get(side)}
	}
	team := app.Team{Name: f.Get(side + "-name"), Names: f.Get(side + "-roster")}
	if utf8.RuneCountInString(team.Name) > longestTeamName {
		f.Fault(side+"-name", fmt.Sprintf("a team's name has up to %d letters", longestTeamName))
	}
	if _, err := table.ParseNames(team.Names); err != nil {
		f.Fault(side+"-roster", err.Error())
	}
	return team
}

func (f gameForm) mode() table.Mode {
	switch f.Get("way") {
	case "real-dice":
		return table.Mode{RealDice: true}
	case "own-cards":
		return table.Mode{Cards: table.OwnCards, RealDice: f.Has("own-dice"), OwnCharts: f.Has("own-charts")}
	case "scorebook":
		return table.Mode{Cards: table.Scorebook}
	}
	return table.Mode{}
}

var (
	parkHits  = [2]string{"singles", "homers"}
	parkHands = [2]string{"left", "right"}
)

// parkGiven reports whether any of the park's numbers has been typed.
func (f gameForm) parkGiven() bool {
	return slices.ContainsFunc(parkHits[:], func(hit string) bool { return f.Get(hit+"-left")+f.Get(hit+"-right") != "" })
}

func (f gameForm) parkNumbers(hit string) (numbers [2]int) {
	if !f.parkGiven() {
		return numbers
	}
	for hand, name := range parkHands {
		n, err := strconv.Atoi(f.Get(hit + "-" + name))
		if err != nil || n < 0 || n > 20 {
			f.Fault(hit+"-"+name, "give a number from 0 to 20")
		}
		numbers[hand] = n
	}
	return numbers
}
