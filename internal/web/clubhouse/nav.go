package clubhouse

import (
	"cmp"
	"slices"
	"strings"

	"github.com/a-h/templ"
)

// tab is a heading in the league's menu.
type tab int

const (
	todayTab tab = iota
	seasonTab
	statsTab
	teamsTab
	movesTab
	leagueTab
	commissionerTab // shown to him alone
)

var tabNames = []string{"Today", "Season", "Stats", "Teams", "Moves", "League", "Commissioner"}

// link is a page's place in the menu. A tab leads to its first link.
type link struct {
	tab         tab
	order       int
	title, path string
	shown       func(*visit) bool
}

var links []*link

func newLink(t tab, order int, title, path string) *link {
	l := &link{tab: t, order: order, title: title, path: path}
	links = append(links, l)
	slices.SortStableFunc(links, func(a, b *link) int { return cmp.Or(cmp.Compare(a.tab, b.tab), cmp.Compare(a.order, b.order)) })
	return l
}

// when hides the link unless something holds.
func (l *link) when(shown func(*visit) bool) *link { //nolint:unparam // a var declaration needs a result
	l.shown = shown
	return l
}

// menu is the links that a visitor sees.
type menu struct {
	tabs, siblings []*link
	// current is the link to this page, or to the nearest above it. It may be nil.
	current *link
}

// listedUnder gives a place in the menu to the pages whose paths lie under no link's.
var listedUnder = map[string]string{"/games/": "/schedule", "/players/": "/teams"}

func (v *visit) menu() (m menu) {
	path, _, _ := strings.Cut(v.here(), "?")
	for below, above := range listedUnder {
		if strings.HasPrefix(path, below) {
			path = above
		}
	}
	shown := slices.DeleteFunc(slices.Clone(links), func(l *link) bool {
		return (l.tab == commissionerTab && !v.presides()) || (l.shown != nil && !l.shown(v))
	})
	for _, l := range shown {
		if len(m.tabs) == 0 || m.tabs[len(m.tabs)-1].tab != l.tab {
			m.tabs = append(m.tabs, l)
		}
		if strings.HasPrefix(cmp.Or(path, "/")+"/", l.path+"/") && (m.current == nil || len(l.path) > len(m.current.path)) {
			m.current = l
		}
	}
	if m.current != nil {
		m.siblings = slices.DeleteFunc(shown, func(l *link) bool { return l.tab != m.current.tab })
	}
	return m
}

// place is somewhere that any file can add a section to.
type place int

const (
	onFront     place = iota // the front page's main column; the visit's Team is the visitor's own, or nil
	onFrontSide              // its narrow one
	onTeam
	onPlayer
	onCommissioner // among his tools
)

type section struct {
	place place
	order int
	draw  func(*visit) templ.Component // nil when it has nothing to show
}

var sections []section

func newSection(p place, order int, draw func(*visit) templ.Component) section { //nolint:unparam // a var declaration needs a result
	sections = append(sections, section{p, order, draw})
	slices.SortStableFunc(sections, func(a, b section) int { return cmp.Compare(a.order, b.order) })
	return section{p, order, draw}
}

func (v *visit) sections(p place) templ.Component {
	var drawn []templ.Component
	for _, s := range sections {
		if s.place != p {
			continue
		}
		if c := s.draw(v); c != nil {
			drawn = append(drawn, c)
		}
	}
	return templ.Join(drawn...)
}
