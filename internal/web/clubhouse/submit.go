package clubhouse

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"path"
	"strconv"
	"strings"

	"github.com/a-h/templ"

	"groundrules/internal/app"
	"groundrules/internal/office"
	"groundrules/internal/web/ui"
)

// The fields that the kit adds to a form.
const (
	pageField      = "_page" // where it was
	formField      = "_form" // which of that page's it was
	overruleField  = "_overrule"
	filePrefix     = "_file_" // a file, sent again to be overruled
	fileNamePrefix = "_name_"
	// whyField is the reason that the ledger shows, in any form that asks for one.
	whyField = "why"
)

const (
	newsCookie = "groundrules_news"
	// fileSize leaves room for a file to be sent again, as text, inside the server's limit on a form.
	fileSize = 2 << 20
)

// outcome is what comes of a form that is not refused.
type outcome struct {
	// next is the path to go on to, if not the page that the form was on.
	next string
	// news is a sentence for that page to show, in place of the minutes of what was entered.
	news string
	// answer is a page to show at once, for what can be shown only once.
	answer func(*visit) templ.Component
	// answered says that the form's own code has written the answer.
	answered bool

	first, last int // of the entries that it made
}

// refusal is a form that was not accepted.
type refusal struct {
	status int
	action string
	typed  ui.Form
	err    error
}

type refusalKey struct{}

var errFaulty = errors.New("nothing was changed; see what is marked below")

// do enters an act in the visitor's name, unless a fault has been noted in the form.
func (v *visit) do(act office.Act) error {
	if v.Form.Faulty() {
		return errFaulty
	}
	entries, err := v.Enter(v.entry(act))
	if err != nil {
		return err
	}
	v.first, v.last = cmp.Or(v.first, entries[0].No), entries[len(entries)-1].No
	return nil
}

// entry is an act as the visitor would enter it, with his reason and any overruling.
func (v *visit) entry(act office.Act) office.Entry {
	return office.Entry{At: v.Now, By: v.Person, Act: act, Why: v.Form.Get(whyField), Overrule: v.Form.Has(overruleField)}
}

func (c *call) submit(do func(*call) error) error {
	if err := c.readForm(); err != nil {
		return ui.Unreadable(err)
	}
	err := do(c)
	if err == nil && c.Form.Faulty() {
		err = complaint{errFaulty}
	}
	switch {
	case errors.Is(err, office.ErrNotYours), err != nil && !isForVisitor(err):
		return err
	case err != nil:
		return c.showAgain(err)
	case c.answered:
		return nil
	case c.answer != nil:
		c.r = c.pageRequest(c.ctx())
		return c.draw(http.StatusOK, func(v *visit) (templ.Component, error) { return c.answer(v), nil })
	}
	if c.first > 0 || c.news != "" {
		ui.SetCookie(c.w, c.r, newsCookie, c.url(""), fmt.Sprintf("%d:%d:%s", c.first, c.last, url.QueryEscape(c.news)))
	}
	if c.next != "" {
		return ui.Redirect(c.w, c.r, c.url(c.next))
	}
	return ui.Redirect(c.w, c.r, c.origin().RequestURI())
}

// origin is the page that the form says it was on, if that is one of the league's, and otherwise the front page.
func (c *call) origin() *url.URL {
	home := c.url("")
	if u, err := url.Parse(home + c.Form.Get(pageField)); err == nil && path.Clean(u.Path) == u.Path && strings.HasPrefix(u.Path+"/", home+"/") {
		if _, pattern := c.pages.Handler(&http.Request{Method: http.MethodGet, URL: u}); pattern != "" {
			return u
		}
	}
	return &url.URL{Path: home}
}

func (c *call) pageRequest(ctx context.Context) *http.Request {
	again := c.r.Clone(ctx)
	again.Method, again.URL = http.MethodGet, c.origin()
	return again
}

func (c *call) showAgain(err error) error {
	refused := &refusal{http.StatusUnprocessableEntity, c.r.URL.RequestURI(), c.Form, err}
	if errors.Is(err, app.ErrBusy) {
		refused.status = http.StatusTooManyRequests
	}
	c.pages.ServeHTTP(c.w, c.pageRequest(context.WithValue(c.ctx(), refusalKey{}, refused)))
	return nil
}

// breaches are the rules' objections, which the commissioner can overrule.
func (r *refusal) breaches() []office.Breach {
	if ruled, is := errors.AsType[*office.Refusal](r.err); is {
		return ruled.Breaches
	}
	return nil
}

// mostMinutes keeps the news short when one act sets many off.
const mostMinutes = 5

// takeNews reads what the last form did, once.
func (v *visit) takeNews() (lines []string, warnings []office.Breach) {
	parts := strings.SplitN(ui.Cookie(v.r, newsCookie), ":", 3)
	if len(parts) < 3 {
		return nil, nil
	}
	ui.SetCookie(v.w, v.r, newsCookie, v.url(""), "")
	first, _ := strconv.Atoi(parts[0]) // a damaged cookie only loses the news
	last, _ := strconv.Atoi(parts[1])
	for no := max(first, 1); no <= min(last, len(v.League.Ledger)); no++ {
		if e := v.League.Ledger[no-1]; v.League.Shows(v.Person, e) || e.By.ID == v.Person.ID {
			lines, warnings = append(lines, e.Minute.Text), append(warnings, e.Warnings...)
		}
	}
	if news, _ := url.QueryUnescape(parts[2]); news != "" {
		return []string{news}, warnings
	}
	if len(lines) > mostMinutes {
		lines = append(lines[:mostMinutes], fmt.Sprintf("The ledger has %d more.", len(lines)-mostMinutes))
	}
	return lines, warnings
}
