package clubhouse

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"groundrules/internal/baseball"
	"groundrules/internal/gm"
	"groundrules/internal/office"
	"groundrules/internal/report"
	"groundrules/internal/web/ui"
)

// PlayersListed is how many a search shows.
const PlayersListed = 60

var playsOptions = func() []option {
	options := []option{{"", "Any position"}, {"hitters", "Hitters"}}
	for at := baseball.Catcher; at <= baseball.RightFielder; at++ {
		options = append(options, option{strings.ToUpper(at.String()), strings.ToUpper(at.String())})
	}
	return append(options, option{"starters", "Starters"}, option{"relievers", "Relievers"})
}()

func (v *visit) sifted(players []*office.Player) []*office.Player {
	return Sift(players, v.Form, v.Desk)
}

// Sift is the carded players that a form's SieveFields ask for, in its order.
func Sift(players []*office.Player, f ui.Form, scout *gm.Desk) []*office.Player {
	words, plays := strings.ToLower(strings.TrimSpace(f.Get("find"))), f.Get("plays")
	most, _ := strconv.Atoi(strings.TrimSpace(f.Get("most"))) // anything else is no limit
	most = cmp.Or(most, office.Unlimited)
	players = slices.DeleteFunc(slices.Clone(players), func(p *office.Player) bool {
		return !strings.Contains(strings.ToLower(p.Name), words) || !playsAs(p, plays) || report.Points(p) > most
	})
	worth := map[*office.Player]float64{}
	for _, p := range players {
		worth[p] = scout.Worth(p)
	}
	order := f.Get("order")
	slices.SortStableFunc(players, func(a, b *office.Player) int {
		switch order {
		case "name":
			return cmp.Compare(a.Card.Surname, b.Card.Surname)
		case "dearest":
			return report.Points(b) - report.Points(a)
		case "cheapest":
			return report.Points(a) - report.Points(b)
		}
		return cmp.Compare(worth[b], worth[a])
	})
	return players
}

func playsAs(p *office.Player, what string) bool {
	switch what {
	case "hitters":
		return p.Card.Hits
	case "starters":
		return p.Card.Role.Starts()
	case "relievers":
		return p.Card.Role.Relieves()
	}
	at, _ := baseball.ParsePosition(what) // anyone plays no position
	return p.Card.Plays(at)
}

func orderOptions(priced bool) []option {
	options := []option{{"", "Best first"}, {"name", "By name"}}
	if priced {
		options = append(options, option{"dearest", "Dearest first"}, option{"cheapest", "Cheapest first"})
	}
	return options
}
