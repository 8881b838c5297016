package tabletop

import (
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"strconv"
	"strings"
	"unicode"

	"github.com/a-h/templ"

	"groundrules/internal/app"
	"groundrules/internal/baseball"
	"groundrules/internal/game"
	"groundrules/internal/scoring"
	"groundrules/internal/table"
	"groundrules/internal/web/ui"
)

const largestForm = 16 << 10

// act does what a form asks, and answers with the table as it now stands.
func (s server) act(w http.ResponseWriter, r *http.Request) error {
	r.Body = http.MaxBytesReader(w, r.Body, largestForm)
	if err := r.ParseForm(); err != nil {
		return ui.Unreadable(err)
	}
	f := newForm(r.PostForm)
	a := f.action()
	adjusting := url.Values{"tab": {"runners"}, "text": {a.Text}}.Encode()
	err := f.fault
	if err == nil && (a.Do != table.EnterPlay || !f.Has("adjust")) {
		id := r.PathValue("id")
		err = s.app.Act(r.Context(), id, ui.SeatToken(r, id), a)
	}
	enhanced := r.Header.Get("HX-Request") != ""
	if err != nil && !errors.Is(err, table.ErrStale) {
		return s.refuse(w, r, err, enhanced)
	}
	switch adjust := err == nil && f.Has("adjust"); {
	case adjust && enhanced:
		http.Redirect(w, r, gamePath(r)+"/tabs?"+adjusting, http.StatusSeeOther)
	case adjust:
		http.Redirect(w, r, gamePath(r)+"?"+adjusting, http.StatusSeeOther)
	case !enhanced:
		http.Redirect(w, r, gamePath(r), http.StatusSeeOther)
	default:
		if err == nil {
			w.Header().Set("HX-Trigger", `{"accepted":{"target":"#table"}}`)
		}
		return s.send(w, r, http.StatusOK, (*scene).board)
	}
	return nil
}

// refuse shows the table again with the reason, if the error is one that was written for people.
func (s server) refuse(w http.ResponseWriter, r *http.Request, err error, enhanced bool) error {
	why, refused := errors.AsType[*game.Refusal](err)
	if errors.Is(err, table.ErrNotYours) || errors.Is(err, app.ErrBusy) || errors.Is(err, app.ErrFull) {
		why, refused = &game.Refusal{Reason: err.Error()}, true
	}
	if !refused {
		return err
	}
	show := (*scene).page
	if enhanced {
		w.Header().Set("HX-Retarget", "#notice")
		show = (*scene).notice
	}
	return s.send(w, r, http.StatusUnprocessableEntity, func(sc *scene) templ.Component { return show(sc, why) })
}

// act writes several fields as one value, since a button or an option can carry only one. Pairs follow the verb.
func act(do table.Verb, pairs ...any) string {
	fields := url.Values{"do": {string(do)}}
	for i := 0; i < len(pairs); i += 2 {
		if value := fmt.Sprint(pairs[i+1]); value != "" && value != "0" || pairs[i] == "text" {
			fields.Add(fmt.Sprint(pairs[i]), value)
		}
	}
	return fields.Encode()
}

// form is what was posted, with its "act" values unpacked. It remembers the first field that it could not read.
type form struct {
	url.Values
	fault error
}

func newForm(posted url.Values) *form {
	f := &form{Values: url.Values{}}
	for name, values := range posted {
		f.Values[name] = values
	}
	for _, packed := range posted["act"] {
		fields, err := url.ParseQuery(packed)
		f.check(err, packed)
		for name, values := range fields {
			f.Values[name] = append(f.Values[name], values...)
		}
	}
	return f
}

func (f *form) check(err error, text string) {
	if err != nil && f.fault == nil {
		f.fault = &game.Refusal{Reason: fmt.Sprintf("%.20q is not a number that fits here", text)}
	}
}

// whole reads a number of so many bits. Nothing at all is 0.
func (f *form) whole(text string, bits int) int {
	if text = strings.TrimSpace(text); text == "" {
		return 0
	}
	n, err := strconv.ParseInt(text, 10, bits)
	f.check(err, text)
	return int(n)
}

func (f *form) int(name string) int { return f.whole(f.Get(name), 32) }

func (f *form) player(name string) baseball.Player { return baseball.Player(f.whole(f.Get(name), 8)) }

func (f *form) action() table.Action {
	a := table.Action{
		Do: table.Verb(f.Get("do")), Number: f.int("number"), Side: f.Get("side"), Name: f.Get("name"),
		Text:   strings.TrimSpace(strings.Join(f.Values["text"], " ")), // marks and a split's parts come as fields of their own
		Player: f.player("player"), Rating: f.Get("rating"), Span: table.Span(f.Get("span")),
		PitchersCard: f.Has("pitchers_card"), Row: uint8(f.whole(f.Get("row"), 8)),
	}
	apart := func(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune(",-/", r) }
	for _, face := range strings.FieldsFunc(strings.Join(f.Values["face"], " "), apart) {
		a.Faces = append(a.Faces, f.whole(face, 16))
	}
	for _, stop := range f.Values["stop"] {
		a.Stops = append(a.Stops, table.Stop(stop))
	}
	switch a.Do {
	case table.MakeMove:
		a.Move = &table.Move{
			Kind: f.Get("kind"), Player: a.Player, Partner: f.player("partner"), Position: f.Get("position"),
			Base: f.Get("base"), Roll: f.Get("roll"), Amount: int8(f.whole(f.Get("amount"), 8)),
		}
	case table.SetLineup:
		a.Lineup = f.lineup()
	case table.SetMode:
		a.Mode = &table.Mode{Cards: table.Cards(f.Get("cards")), RealDice: f.Has("real_dice"), OwnCharts: f.Has("own_charts")}
	case table.Rule:
		a.Ruling = &scoring.Ruling{
			Kind: scoring.RulingKind(f.Get("kind")), Event: f.int("event"), Bases: f.int("bases"), Fielder: f.Get("fielder"),
			Pitcher: a.Player, Runs: f.int("runs"),
		}
	default:
	}
	return a
}

// lineup is nil if none was posted. A slot with no batter named is the starting pitcher's.
func (f *form) lineup() *table.Lineup {
	if !f.Has("pitcher") {
		return nil
	}
	lineup := &table.Lineup{Pitcher: f.player("pitcher")}
	for slot := range baseball.NoSlot {
		spot := table.Spot{Player: f.player(fmt.Sprint("batter", slot)), Position: f.Get(fmt.Sprint("position", slot))}
		if spot.Player == baseball.Nobody {
			spot.Player = lineup.Pitcher
		}
		lineup.Order = append(lineup.Order, spot)
	}
	return lineup
}
