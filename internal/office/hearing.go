package office

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"groundrules/internal/dice"
	"groundrules/internal/rules"
)

// ErrNotYours refuses an act to someone who has no say in it.
var ErrNotYours = errors.New("that is not yours to do")

// The longest that people's own words may be, in characters.
const (
	MaxName = 60
	MaxText = 2000
)

// Refusal is the rules' objections to an act. The commissioner can overrule it, unlike any other error.
type Refusal struct{ Breaches []Breach }

func (r *Refusal) Error() string {
	var reasons []string
	for _, b := range r.Breaches {
		reasons = append(reasons, b.String())
	}
	return strings.Join(reasons, "; ")
}

// hearing is the checking of one act.
type hearing struct {
	*League
	entry      *Entry
	dice       dice.Source
	objections []Breach
	happenings []happening
	followers  []Act
	grounds    string // the reason that its followers are entered with
	admitted   *Entry // an act that was held, and is now to be done
}

// happening is a moment that an act passed through. Hooks run on it once the act is applied.
type happening struct {
	moment moment
	scene  scene
}

func (l *League) hear(e *Entry, d dice.Source) (*hearing, error) {
	e.No, e.Why = len(l.Ledger)+1, strings.TrimSpace(e.Why)
	h := &hearing{League: l, entry: e, dice: d}
	if err := h.admit(); err != nil {
		return nil, err
	}
	if err := l.fetch(e.Act); err != nil {
		return nil, err
	}
	if err := e.Act.check(h); err != nil {
		return nil, err
	}
	h.screen()
	if len(h.objections) > 0 && !e.Overrule {
		return nil, &Refusal{h.objections}
	}
	e.Overruled, e.Overrule = h.objections, len(h.objections) > 0
	return h, nil
}

// admit decides whether an entry gets a hearing at all.
func (h *hearing) admit() error {
	e := h.entry
	_, founding := e.Act.(*Found)
	switch presides := h.Presides(e.By); {
	case e.Act == nil:
		return errors.New("there is nothing to enter")
	case founding != (len(h.Ledger) == 0):
		return errors.New("a league is founded once, before anything else")
	case !presides && (e.Overrule || e.By.ID == "" || !e.Act.allows(h.League, e.By) && !h.Empowers(e.By, e.Kind())):
		return ErrNotYours
	case e.Overrule && e.Why == "":
		return errors.New("give a reason for overruling; everyone will see it")
	}
	return checkText("the reason", e.Why)
}

// scene sets a formula's stage for a team, which may be nil.
func (h *hearing) scene(team *Team) scene {
	s := h.League.scene(h.entry.At, team)
	s.act, s.entry = h.entry.Act, h.entry
	return s
}

// at puts the act to the limits of a moment, and has the moment's hooks run afterwards. It deals with forbid and warn,
// and gives the breaches that have other consequences.
func (h *hearing) at(m moment, s scene) []Breach {
	h.happen(m, s)
	return h.test(m, s)
}

// test is at, without the hooks.
func (h *hearing) test(m moment, s scene) []Breach {
	var others []Breach
	for _, b := range s.breaches(m) {
		switch b.Then {
		case Forbid:
			h.objections = appendNew(h.objections, b)
		case Warn:
			h.entry.Warnings = appendNew(h.entry.Warnings, b)
		default:
			others = append(others, b)
		}
	}
	return others
}

// happen is at, without the limits.
func (h *hearing) happen(m moment, s scene) { h.happenings = append(h.happenings, happening{m, s}) }

// object refuses the act in a way that the commissioner can overrule. The clause may be nil.
func (h *hearing) object(clause *rules.Clause, format string, args ...any) {
	h.objections = appendNew(h.objections, Breach{Then: Forbid, Reason: fmt.Sprintf(format, args...), Clause: idOf(clause)})
}

func (h *hearing) warn(clause *rules.Clause, format string, args ...any) {
	h.entry.Warnings = appendNew(h.entry.Warnings, Breach{Then: Warn, Reason: fmt.Sprintf(format, args...), Clause: idOf(clause)})
}

// follow has the office enter another act straight after this one, as caused by it.
func (h *hearing) follow(act Act) { h.followers = append(h.followers, act) }

// minute puts the act in words. Any team or player among the arguments is noted as concerned.
func (h *hearing) minute(format string, args ...any) {
	h.entry.Minute.Text = fmt.Sprintf(format, args...)
	for _, arg := range args {
		switch who := arg.(type) {
		case *Team:
			h.entry.Minute.Teams = appendNew(h.entry.Minute.Teams, who.ID)
		case *Player:
			h.entry.Minute.Players = appendNew(h.entry.Minute.Players, who.ID)
		}
	}
}

// confide keeps the entry to some teams' managers.
func (h *hearing) confide(teams ...TeamID) {
	h.entry.Minute.Private, h.entry.Minute.Teams = true, teams
}

// confideLike keeps the entry as private as one that it would give away.
func (h *hearing) confideLike(e *Entry) {
	if e.Minute.Private {
		h.confide(e.Minute.Teams...)
	}
}

func appendNew[T comparable](list []T, item T) []T {
	if slices.Contains(list, item) {
		return list
	}
	return append(list, item)
}

func idOf(clause *rules.Clause) string {
	if clause == nil {
		return ""
	}
	return clause.ID
}

// checkName tidies a name that someone typed. what says whose it is, as in "a team's name".
func checkName(what string, name *string) error {
	// An override of the direction of writing would turn round whatever is shown after the name.
	*name = strings.Join(strings.FieldsFunc(*name, func(r rune) bool { return unicode.In(r, unicode.White_Space, unicode.Bidi_Control) }), " ")
	switch {
	case *name == "":
		return fmt.Errorf("%s can't be empty", what)
	case utf8.RuneCountInString(*name) > MaxName:
		return fmt.Errorf("%s may be at most %d characters long", what, MaxName)
	}
	return checkText(what, *name)
}

func checkText(what, text string) error {
	switch {
	case utf8.RuneCountInString(text) > MaxText:
		return fmt.Errorf("%s may be at most %d characters long", what, MaxText)
	case !utf8.ValidString(text) || strings.ContainsFunc(text, func(r rune) bool { return unicode.IsControl(r) && !unicode.IsSpace(r) }):
		return fmt.Errorf("%s has a character that can't be shown", what)
	}
	return nil
}
