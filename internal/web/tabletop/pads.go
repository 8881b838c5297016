package tabletop

import (
	"slices"
	"strconv"
	"strings"

	"groundrules/internal/baseball"
	"groundrules/internal/card"
	"groundrules/internal/dice"
	"groundrules/internal/formula"
	"groundrules/internal/game"
	"groundrules/internal/rules"
	"groundrules/internal/scorebook"
	"groundrules/internal/table"
	"groundrules/internal/web/ui"
)

// keyGroup is one key on a pad. With several keys of its own it opens them, in so many columns.
type keyGroup struct {
	label   string
	keys    []key
	columns int
}

func textKey(do table.Verb, text string) key { return key{text, act(do, "text", text)} }

// diceWanted are the dice that the pad is for. Between pitches they are the first that every batter takes.
func (s *scene) diceWanted() (d dice.Dice, batters bool) {
	switch {
	case !s.BetweenPitches():
		return s.question.Dice, s.question.Dice == dice.ThreeD6 && s.question.Topic.Kind == game.ForSwing
	case s.system == card.D20:
		return dice.D20, false
	}
	return dice.ThreeD6, true
}

// totalKeys has a key for each total, unless there are too many to fit.
func totalKeys(d dice.Dice) []key {
	const most = 24
	var keys []key
	for total := d.Min(); total <= d.Max() && d.Max()-d.Min() < most; total++ {
		keys = append(keys, key{strconv.Itoa(total), act(table.RollDice, "face", total)})
	}
	return keys
}

// prePitchKeys are the rolls before the pitch that are not quiet, when the rules have such a roll.
func (s *scene) prePitchKeys() []key {
	book := s.Box().Rules.Book
	i := slices.IndexFunc(book.Vocabulary.Settings, func(setting rules.Setting) bool { return setting.Name == "pre_pitch.chart" })
	if i < 0 || !s.Mode().RealDice || s.state.Bases() == 0 || book.Settings[i][0].Value.Fork != rules.Roll {
		return nil
	}
	var keys []key
	for _, branch := range book.Settings[i][0].Value.Branches {
		if slices.Equal(leaves(branch.Tree), []int{int(card.Nothing)}) {
			continue
		}
		for _, span := range branch.Spans {
			for total := max(span.Low, 1); total <= min(span.High, dice.D20.Max()); total++ {
				keys = append(keys, key{strconv.Itoa(total), act(table.PrePitch, "face", total)})
			}
		}
	}
	return keys
}

// leaves are the plain values that a chart can give, in order, each once.
func leaves(t *rules.Tree) []int {
	var values []int
	switch {
	case t == nil:
	case t.Fork == rules.Leaf:
		if value, plain := t.Formula.Constant(); plain {
			values = []int{value}
		}
	default:
		values = leaves(t.Else)
		for _, branch := range t.Branches {
			values = append(values, leaves(branch.Tree)...)
		}
	}
	slices.Sort(values)
	return slices.Compact(values)
}

// chartKeys are what the rulebook's own version of a chart can give. A printed one may give more, which is typed.
func (s *scene) chartKeys() []key {
	gives := s.ChartType(s.question)
	words := gives.Words
	if gives == rules.Result || gives == formula.Number {
		words = nil
		for _, value := range leaves(s.Box().Rules.Book.Settings[s.question.Topic.ID][0].Value) {
			if gives == rules.Result {
				words = append(words, card.Result{Outcome: card.ResultOf(value).Outcome}.String())
			} else {
				words = append(words, strconv.Itoa(value))
			}
		}
	}
	var keys []key
	for _, word := range words {
		if k := (key{spaced(word), act(table.ReadChart, "text", word)}); !slices.Contains(keys, k) {
			keys = append(keys, k)
		}
	}
	return append(keys, key{"Use our chart", act(table.ReadChart)})
}

func (s *scene) ratingKeys() []key {
	var keys []key
	for _, value := range table.PadFor(s.question.Rating).Keys {
		keys = append(keys, textKey(table.GiveRating, value))
	}
	return keys
}

var (
	infield  = []baseball.Position{baseball.FirstBaseman, baseball.SecondBaseman, baseball.Shortstop, baseball.ThirdBaseman, baseball.Pitcher, baseball.Catcher}
	outfield = []baseball.Position{baseball.LeftFielder, baseball.CenterFielder, baseball.RightFielder}
)

// readings has a key for each outcome at each fielder, a row to a fielder.
func readings(fielders []baseball.Position, outcomes ...card.Outcome) []key {
	if fielders == nil {
		fielders = []baseball.Position{baseball.NoPosition}
	}
	var keys []key
	for _, fielder := range fielders {
		for _, outcome := range outcomes {
			keys = append(keys, textKey(table.ReadCard, card.Result{Outcome: outcome, Fielder: fielder}.String()))
		}
	}
	return keys
}

// resultPads has each system's pad of card readings. A second tap is taken only for a fielder or a letter.
var resultPads = map[card.System][]keyGroup{
	card.ThreeD6: {
		{"strikeout", readings(nil, card.Strikeout), 0},
		{"gb", readings(infield, card.GrounderA, card.GrounderAPlus, card.GrounderB, card.GrounderC), 4},
		{"fly", readings(outfield, card.FlyA, card.FlyB, card.FlyBQuestion, card.FlyC), 4},
		{"X chance", slices.Concat(readings(infield[:5], card.GrounderX), readings(nil, card.CatcherX), readings(outfield, card.FlyX)), 3},
		{"popout", slices.Concat(readings(infield, card.Popout), readings([]baseball.Position{baseball.FirstBaseman, baseball.ThirdBaseman, baseball.Catcher}, card.Foulout)), 3},
		{"lineout", readings(infield[:5], card.Lineout, card.LineoutMax), 2},
		{"WALK", readings(nil, card.Walk), 0},
		{"HBP", readings(nil, card.HitByPitch), 0},
		{"SINGLE", slices.Concat(readings(outfield, card.Single), readings(nil, card.SingleOne, card.SingleTwo)), 3},
		{"DOUBLE", slices.Concat(readings(outfield, card.Double), readings(nil, card.DoubleTwo, card.DoubleThree)), 3},
		{"TRIPLE", readings(nil, card.Triple), 0},
		{"HOMERUN", readings(nil, card.HomeRun), 0},
		{"N-HR", readings(nil, card.HomeRunIfStrong), 0},
	},
	card.D20: oneTapEach(card.Popout, card.Strikeout, card.Grounder, card.Fly, card.Walk, card.Single, card.SinglePlus, card.Double, card.Triple, card.HomeRun),
}

func oneTapEach(outcomes ...card.Outcome) []keyGroup {
	groups := make([]keyGroup, len(outcomes))
	for i, outcome := range outcomes {
		groups[i] = keyGroup{label: ui.OutcomeWords[outcome], keys: readings(nil, outcome)}
	}
	return groups
}

// markText is a mark as it is typed.
func markText(mark card.Marks) string {
	return strings.TrimSpace(strings.Replace(card.Cell{Marks: mark}.String(), card.Result{}.String(), "", 1))
}

// splitParts are the results that split cells usually print.
var splitParts = slices.Concat(
	readings(nil, card.HomeRun, card.HomeRunIfStrong, card.Triple, card.DoubleTwo, card.Double, card.SingleTwo, card.SingleOne, card.Single, card.Lineout),
	readings(outfield, card.FlyB),
)

// playKeys are the common plays, and the rest in groups.
func (s *scene) playKeys() (common []key, groups []keyGroup) {
	for _, group := range scorebook.Pad(&s.state.State) {
		var keys []key
		for _, k := range group.Keys {
			keys = append(keys, key{k.Label, act(table.EnterPlay, "text", k.Text)})
		}
		groups = append(groups, keyGroup{group.Name, keys, 4})
	}
	return groups[0].keys, groups[1:]
}

// lastEntry is the play that was just entered, if taking it back to move its runners needs nobody's consent.
func (s *scene) lastEntry() (text string, fixable bool) {
	if s.online() || !s.CanUndo() || !slices.ContainsFunc(s.Latest(), tellsOfPlay) {
		return "", false
	}
	for i := len(s.events) - len(s.Steps()[len(s.Steps())-1].Events); i < len(s.events); i++ {
		if s.events[i].Kind == baseball.Played {
			return scorebook.Format(s.events[i].Play, s.before(i)), true
		}
	}
	return "", false
}

func spaced(word string) string { return strings.ReplaceAll(word, "_", " ") }
