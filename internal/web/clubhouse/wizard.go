package clubhouse

import (
	"cmp"
	"context"
	"fmt"
	"net/http"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"groundrules/internal/app"
	"groundrules/internal/card"
	"groundrules/internal/office"
	"groundrules/internal/systems"
	"groundrules/internal/web/ui"
)

// The ways that a new league's teams get their players.
const (
	realRosters     = "real"
	draftedRosters  = "draft"
	importedRosters = "import"
)

// firstStepFields are carried on through the second.
var firstStepFields = []string{"name", "rules", "cards", "count", "year", "whose"}

// printedCards is the choice of a league that plays with its own.
const printedCards = "own"

// wizard is the New league form, as far as it has been filled in.
type wizard struct {
	ui.Form
	books []app.RulebookInfo
	sets  []app.CardSetInfo // those that are stored
	book  app.RulebookInfo
	set   *card.Set
	// league has the suggested teams, and then the typed ones.
	league app.NewLeague
}

func (s server) readWizard(ctx context.Context, typed url.Values) (w wizard, err error) {
	w.Form = ui.NewForm(typed)
	if w.books, err = s.app.Rulebooks(ctx); err != nil {
		return w, err
	}
	if w.sets, err = s.app.CardSets(ctx); err != nil {
		return w, err
	}
	w.books = slices.DeleteFunc(w.books, func(b app.RulebookInfo) bool { return b.Broken })
	w.sets = slices.DeleteFunc(w.sets, func(s app.CardSetInfo) bool { return s.Shipped })
	w.book = ui.Pick(w.Form, "rules", w.books, func(b app.RulebookInfo) string { return b.Ref }, systems.Default, "there is no such rulebook")
	cards := ui.Pick(w.Form, "cards", w.sets, func(s app.CardSetInfo) string { return s.Ref }, "", "there is no such card set")
	if cards.Ref != "" && cards.System != w.book.System {
		w.Fault("cards", fmt.Sprintf("%s is for %s cards, and these are %s", w.book.Name, w.book.System, cards.System))
	}
	w.league = app.NewLeague{
		Name: w.Get("name"), Rules: w.book.Ref, Cards: cmp.Or(cards.Ref, app.InventedRef(w.book.System)),
		Year: w.between("year", office.FirstYear, office.LastYear), OwnCards: w.Get("whose") == printedCards,
	}
	if !w.league.OwnCards {
		w.Set("whose", "ours")
	}
	count := w.between("count", 2, office.MaxTeams)
	if w.set, err = s.app.Cards(ctx, w.league.Cards); err == nil {
		w.league.Teams, err = s.app.SuggestTeams(ctx, w.league.Rules, w.league.Cards, count)
	}
	return w, err
}

// between reads a number that may be left out.
func (w wizard) between(field string, least, most int) int {
	typed := strings.TrimSpace(w.Get(field))
	n, err := strconv.Atoi(typed)
	if err != nil || n < least || n > most {
		if n = 0; typed != "" {
			w.Fault(field, fmt.Sprintf("give a number from %d to %d", least, most))
		}
	}
	return n
}

func (s server) firstStep(w http.ResponseWriter, r *http.Request) error {
	f, err := s.readWizard(r.Context(), r.URL.Query())
	if err != nil {
		return err
	}
	return ui.Show(w, r, f.firstStep())
}

func (s server) secondStep(w http.ResponseWriter, r *http.Request) error {
	f, err := s.readWizard(r.Context(), r.URL.Query())
	if err != nil {
		return err
	}
	if strings.TrimSpace(f.league.Name) == "" {
		f.Fault("name", "give the league a name")
	}
	if f.Faulty() {
		return ui.ShowAgain(w, r, f.firstStep())
	}
	f.Set("rosters", realRosters)
	for i, t := range f.league.Teams {
		f.Set(rowField("club", i), t.Club)
		f.Set(rowField("conference", i), t.Conference)
		f.Set(rowField("division", i), t.Division)
		if t.Club == "" {
			f.Set("rosters", draftedRosters)
			f.Set(rowField("id", i), string(t.ID))
			f.Set(rowField("team", i), t.Name)
		}
	}
	return ui.Show(w, r, f.secondStep())
}

func rowField(column string, row int) string { return fmt.Sprint(column, row+1) }

// readTeams gives a team its club's name and ID, unless it has its own.
func (w *wizard) readTeams() {
	for i := range w.league.Teams {
		typed := func(column string) string { return strings.TrimSpace(w.Get(rowField(column, i))) }
		t := office.Franchise{Club: typed("club"), Name: typed("team"), Conference: typed("conference"), Division: typed("division")}
		t.ID = office.TeamID(cmp.Or(typed("id"), t.Club))
		if club, err := w.set.Club(t.Club); t.Name == "" && t.Club != "" && err == nil {
			t.Name = club.Name
		}
		if t.ID == "" || t.Name == "" {
			w.Fault(rowField("team", i), "a team with no club needs a name and a short name")
		}
		if w.Get("mine") == strconv.Itoa(i+1) {
			w.league.HostsTeam = t.ID
		}
		w.league.Teams[i] = t
	}
	w.league.RealRosters = w.Get("rosters") == realRosters
}

func (s server) foundLeague(w http.ResponseWriter, r *http.Request) error {
	if err := r.ParseForm(); err != nil {
		return ui.Unreadable(err)
	}
	f, err := s.readWizard(r.Context(), r.PostForm)
	if err != nil {
		return err
	}
	if f.Faulty() {
		return ui.ShowAgain(w, r, f.firstStep())
	}
	if f.readTeams(); f.Faulty() {
		return ui.ShowAgain(w, r, f.secondStep())
	}
	id, err := s.app.CreateLeague(r.Context(), f.league)
	if why := ui.Refusal(err); why != "" {
		f.Fault(ui.WholeForm, why)
		return ui.ShowAgain(w, r, f.secondStep())
	} else if err != nil {
		return err
	}
	if f.Get("rosters") == importedRosters {
		return ui.Redirect(w, r, leagueURL(id)+importPath)
	}
	return ui.Redirect(w, r, leagueURL(id))
}

func (w wizard) back() string {
	first := url.Values{}
	for _, name := range firstStepFields {
		first.Set(name, w.Get(name))
	}
	return "/leagues/new?" + first.Encode()
}

func clubOptions(set *card.Set) (options []option) {
	for _, club := range set.Clubs {
		options = append(options, option{club.ID, club.Name})
	}
	return orNone("No club: a neutral park", options)
}
