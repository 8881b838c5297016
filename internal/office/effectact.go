package office

import (
	"cmp"
	"maps"
	"reflect"
	"slices"
	"strings"

	"groundrules/internal/rules"
)

// beyondRules are the kinds of act that only people enter: they bring in outside facts, speak for a person, or hand the league over.
var beyondRules = []string{
	"abandon", "amend", "ballot", "correct", "enfranchise", "follow_season", "found", "import_rosters", "name_commissioner", "new_year",
	"open_season", "opening_balances", "past_move", "past_outing", "past_trade", "past_year", "rate", "report", "seat_committee",
	"seed_playoffs", "set_plan", "set_queue", "set_time_zone", "sit_down", "undo_pick",
}

// DoableKinds lists the kinds of act that a rule can do.
func DoableKinds() []Kind {
	return slices.DeleteFunc(Kinds(), func(k Kind) bool { return !k.doable() })
}

func (k Kind) doable() bool { return !k.Clerical && !slices.Contains(beyondRules, k.Name) }

func init() { lexicon.Acts = actRows }

// actRows is the reference's table of those acts.
func actRows() (rows [][]string) {
	for _, k := range DoableKinds() {
		var keys []string
		for _, key := range slices.Sorted(maps.Keys(ruleFields(k.Type))) {
			keys = append(keys, "`"+key+"`")
		}
		rows = append(rows, []string{"`" + k.Name + "`", strings.Join(keys, ", "), k.Doc})
	}
	return rows
}

// filling writes part of an act. It reports false if the rule names someone and there is nobody, so that nothing is done.
type filling func(e *errand, s *scene, into reflect.Value) bool

// onAct reads a kind of act, or a map from kinds to their keys. With ifAllowed, an act that is refused is dropped.
func onAct(ifAllowed bool) effectReader {
	return func(r *reading, n *rules.Node, _ getter, clause *rules.Clause) step {
		doable, entries := DoableKinds(), n.Entries()
		var names []string
		for _, k := range doable {
			names = append(names, k.Name)
		}
		if !n.IsMap() {
			entries = []rules.Entry{{KeyNode: n}}
		}
		var steps []step
		for _, entry := range entries {
			i := r.Choice(entry.KeyNode, "a kind of act that a rule can do", names, -1)
			if i < 0 {
				continue
			}
			fill := r.fields(entry.Value, doable[i].Name, doable[i].Type, clause)
			steps = append(steps, func(e *errand, s scene) {
				switch act := reflect.New(doable[i].Type); {
				case !fill(e, &s, act.Elem()):
				case ifAllowed:
					e.attempt(act.Interface().(Act))
				default:
					e.enter(act.Interface().(Act))
				}
			})
		}
		return inTurn(steps)
	}
}

// ruleFields are the keys of an act, or of a part of one, that a rule can fill in. The office's own are tagged rule:"-".
func ruleFields(t reflect.Type) map[string]reflect.StructField {
	fields := map[string]reflect.StructField{}
	for _, f := range reflect.VisibleFields(t) {
		if key, _, _ := strings.Cut(f.Tag.Get("json"), ","); key != "" && key != "-" && f.Tag.Get("rule") != "-" && writable(f.Type) {
			fields[key] = f
		}
	}
	return fields
}

func writable(t reflect.Type) bool {
	switch t.Kind() {
	case reflect.Pointer, reflect.Slice, reflect.Array:
		return writable(t.Elem())
	case reflect.Struct:
		return t == reflect.TypeFor[Pick]() || t == reflect.TypeFor[Bundle]()
	default:
		return t.Kind() == reflect.Int || t.Kind() == reflect.Bool || t.Kind() == reflect.String
	}
}

func (r *reading) fields(n *rules.Node, what string, t reflect.Type, clause *rules.Clause) filling {
	fields := ruleFields(t)
	known := slices.Sorted(maps.Keys(fields))
	given := map[string]*rules.Node{}
	if len(n.Items()) > 0 {
		for _, entry := range r.Entries(n, what) {
			if len(known) == 0 {
				r.Fail(entry.KeyNode, "%s takes no keys; write do: %[1]s", what)
			} else if i := r.Choice(entry.KeyNode, "a key of "+what, known, -1); i >= 0 {
				given[known[i]] = entry.Value
			}
		}
	}
	var fillings []filling
	for _, key := range known {
		fill := atHand(key)
		if given[key] != nil {
			fill = r.field(given[key], key, fields[key].Type, clause)
		} else if t == reflect.TypeFor[Bundle]() {
			continue
		}
		fillings = append(fillings, func(e *errand, s *scene, into reflect.Value) bool {
			return fill(e, s, into.FieldByIndex(fields[key].Index))
		})
	}
	return func(e *errand, s *scene, into reflect.Value) bool {
		return !slices.ContainsFunc(fillings, func(fill filling) bool { return !fill(e, s, into) })
	}
}

// atHand fills a key that a rule leaves out with whatever the moment concerns.
func atHand(key string) filling {
	return func(_ *errand, s *scene, into reflect.Value) bool {
		for _, value := range s.concerning(key) {
			if v := reflect.ValueOf(value); v.Type() == into.Type() {
				into.Set(v)
			}
		}
		return true
	}
}

func (s *scene) concerning(key string) []any {
	switch f := s.gameToActOn(); {
	case key == ownTeam:
		return []any{s.teamID()}
	case (key == "player" || key == "players") && s.player != nil:
		return []any{s.player.ID, []PlayerID{s.player.ID}}
	case (key == "game" || key == "games") && f != nil:
		return []any{f.ID, []FixtureID{f.ID}}
	case key == "pick":
		return []any{s.pick()}
	case key == "offer" && s.tradeAtHand() != nil && s.tradeAtHand().Offered != nil:
		return []any{s.tradeAtHand().Offered.No}
	}
	return nil
}

func (s *scene) gameToActOn() *Fixture {
	if s.fixture == nil && s.team != nil {
		return s.team.Next()
	}
	return s.fixture
}

// namedArticles are the keys of acts that name an article, and its kind.
var namedArticles = map[string]string{"deadline": "deadlines", "action": "actions", "meeting": "meetings", "as": "recasts"}

func (r *reading) field(n *rules.Node, key string, t reflect.Type, clause *rules.Clause) filling {
	if choose := r.subjects(n, t); choose != nil {
		return func(e *errand, s *scene, into reflect.Value) bool {
			chosen := choose(e, *s)
			if len(chosen) > 0 {
				into.Set(reflect.ValueOf(chosen[0]))
			}
			return len(chosen) > 0
		}
	}
	switch t.Kind() {
	case reflect.Pointer:
		fill := r.field(n, key, t.Elem(), clause)
		return func(e *errand, s *scene, into reflect.Value) bool {
			into.Set(reflect.New(t.Elem()))
			return fill(e, s, into.Elem())
		}
	case reflect.Slice, reflect.Array:
		return r.list(n, key, t, clause)
	case reflect.Struct:
		return r.fields(n, key, t, clause)
	case reflect.Bool:
		return writing(r.condition(n, false), reflect.Value.SetBool)
	case reflect.Int:
		number := r.number(n, 0)
		return writing(func(s *scene) int64 { return int64(number(s)) }, reflect.Value.SetInt)
	default:
		if kind := namedArticles[key]; kind != "" {
			r.articleName(n, kind)
		} else if key == "draft" {
			r.draftName(n)
		}
		return writing(r.sentence(n, clause), reflect.Value.SetString)
	}
}

func writing[T any](reckon func(*scene) T, set func(reflect.Value, T)) filling {
	return func(_ *errand, s *scene, into reflect.Value) bool {
		set(into, reckon(s))
		return true
	}
}

// list reads a list, in which one choice of teams, players, games or picks may give several.
func (r *reading) list(n *rules.Node, key string, t reflect.Type, clause *rules.Clause) filling {
	if t.Kind() == reflect.Array && len(n.Items()) != t.Len() {
		r.Fail(n, "%s takes a list of %d", key, t.Len())
	}
	var items []func(*errand, scene) []any
	for _, item := range n.Items() {
		choose := r.subjects(item, t.Elem())
		if choose == nil {
			fill := r.field(item, key, t.Elem(), clause)
			choose = func(e *errand, s scene) []any {
				value := reflect.New(t.Elem()).Elem()
				fill(e, &s, value)
				return []any{value.Interface()}
			}
		}
		items = append(items, choose)
	}
	return func(e *errand, s *scene, into reflect.Value) bool {
		all := reflect.Zero(reflect.SliceOf(t.Elem()))
		for _, choose := range items {
			for _, value := range choose(e, *s) {
				all = reflect.Append(all, reflect.ValueOf(value))
			}
		}
		into.Set(all.Convert(t))
		return all.Len() > 0 || len(items) == 0
	}
}

// subjects reads which teams, players, games or picks are meant. It is nil for any other type.
func (r *reading) subjects(n *rules.Node, t reflect.Type) func(*errand, scene) []any {
	switch t {
	case reflect.TypeFor[TeamID]():
		return chosen(r, n, "teams", (*scene).teamID, map[string]func(*scene) TeamID{
			ownTeam: (*scene).teamID, otherTeam: func(s *scene) TeamID { return idOfTeam(s.other) },
			"owner": func(s *scene) TeamID { return idOfTeam(cmp.Or(s.player, &Player{}).Team) }, "former": (*scene).formerTeam, nobody: nil,
		})
	case reflect.TypeFor[PlayerID]():
		return chosen(r, n, "roster", (*scene).playerID, map[string]func(*scene) PlayerID{
			"player": (*scene).playerID, mover: func(s *scene) PlayerID { return cmp.Or(s.mover, &Player{}).ID }, nobody: nil,
		})
	case reflect.TypeFor[FixtureID]():
		game := func(s *scene) FixtureID { return cmp.Or(s.gameToActOn(), &Fixture{}).ID }
		return chosen(r, n, "unplayed", game, map[string]func(*scene) FixtureID{
			"game": game, "next": func(s *scene) FixtureID { return game(new(s.in(nil))) },
		})
	case reflect.TypeFor[Pick]():
		if slices.ContainsFunc(n.Entries(), func(e rules.Entry) bool { return e.Key == "round" }) {
			return r.ownPick(n)
		}
		return chosen(r, n, "picks", (*scene).pick, map[string]func(*scene) Pick{"pick": (*scene).pick})
	}
	return nil
}

const nobody = "nobody"

// chosen reads one of some words for a subject, a formula, or a map that chooses among many as a step does.
func chosen[T comparable](r *reading, n *rules.Node, among string, of func(*scene) T, words map[string]func(*scene) T) func(*errand, scene) []any {
	var none T
	cast := func(_ *errand, s scene) []scene { return []scene{s} }
	switch {
	case n.IsMap():
		form := r.Form(n, "a choice", "each", "who", "most", "at_random", "take")
		cast = r.cast(func(key string) *rules.Node { return form[key] }, among)
	case isQuery(n):
		records := r.eachRecord(n)
		cast = func(_ *errand, s scene) []scene { return records(s) }
	default:
		known := slices.Sorted(maps.Keys(words))
		if of = words[known[r.Choice(n, "someone or something that the moment concerns", known, 0)]]; of == nil {
			return func(*errand, scene) []any { return []any{none} }
		}
	}
	return func(e *errand, s scene) (all []any) {
		for _, each := range cast(e, s) {
			if subject := of(&each); subject != none {
				all = append(all, subject)
			}
		}
		return all
	}
}

// ownPick reads the pick of a round that was first a team's own, whoever holds it now.
func (r *reading) ownPick(n *rules.Node) func(*errand, scene) []any {
	form := r.Form(n, "a pick", "round", "years_ahead", "draft", ownTeam)
	named, teams := r.pickNamed(form["round"], func(key string) *rules.Node { return form[key] }), func(_ *errand, s scene) []any { return []any{s.teamID()} }
	if form[ownTeam] != nil {
		teams = r.subjects(form[ownTeam], reflect.TypeFor[TeamID]())
	}
	return func(e *errand, s scene) (all []any) {
		for _, team := range teams(e, s) {
			p := named(&s)
			p.Team = team.(TeamID)
			all = append(all, p)
		}
		return all
	}
}

func idOfTeam(t *Team) TeamID { return cmp.Or(t, &Team{}).ID }

// formerTeam is the last that the player has left.
func (s *scene) formerTeam() TeamID {
	for _, stint := range slices.Backward(cmp.Or(s.player, &Player{}).Stints) {
		if stint.Left != nil {
			return stint.Team.ID
		}
	}
	return ""
}
