package scoring

import (
	"fmt"
	"strings"

	"groundrules/internal/baseball"
)

// Describe tells an event in a sentence or two, given the state before it. Bookkeeping gives "".
func Describe(before *baseball.State, e *baseball.Event, name func(baseball.Player) string) string {
	t := teller{before, func(p baseball.Player) string { return printable(name(p)) }}
	switch e.Kind {
	case baseball.Played:
		return t.play(&e.Play)
	case baseball.Started:
		return sentence(t.start(e))
	case baseball.Substituted:
		return t.substitution(e)
	case baseball.HalfInning:
		return t.halfInning(e)
	case baseball.RunnerPlaced:
		return fmt.Sprintf("%s starts the inning on %s.", t.name(e.Player), e.Base)
	case baseball.Final:
		return t.final()
	case baseball.DepthSet:
		return depthCalls[baseball.Depth(e.Value)]
	case baseball.OutfieldSet:
		return either(e.Value != 0, "The outfield comes in.", "The outfield moves back.")
	case baseball.WeatherSet:
		return weather(e.Value)
	default:
		if news := playerNews(e); news != "" {
			return t.name(e.Player) + " " + news + "."
		}
		return ""
	}
}

type teller struct {
	before *baseball.State
	name   func(baseball.Player) string
}

var (
	depthCalls = map[baseball.Depth]string{
		baseball.Back:      "The infield moves back.",
		baseball.CornersIn: "The corners come in.",
		baseball.InfieldIn: "The infield comes in.",
	}
	slotNames = [...]string{"first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth"}
	// hitTo is where a ball goes, by the Position of the man who has it.
	hitTo = [baseball.PinchRunner + 1]string{
		baseball.Pitcher: "the pitcher", baseball.Catcher: "the catcher", baseball.FirstBaseman: "first", baseball.SecondBaseman: "second",
		baseball.ThirdBaseman: "third", baseball.Shortstop: "short", baseball.LeftFielder: "left", baseball.CenterFielder: "center",
		baseball.RightFielder: "right",
	}
)

func stationed(position baseball.Position) string {
	switch {
	case position == baseball.Pitcher:
		return "on the mound"
	case position.Outfield():
		return "in " + position.Station()
	default:
		return "at " + position.Station()
	}
}

func batting(slot uint8) string {
	if slot >= baseball.NoSlot {
		return ""
	}
	return ", batting " + slotNames[slot]
}

func (t teller) start(e *baseball.Event) string {
	return t.name(e.Player) + " starts " + stationed(e.Position) + batting(e.Slot)
}

func (t teller) substitution(e *baseball.Event) string {
	lineup, after := &t.before.Lineups[e.Player.Side()], *t.before
	after.Apply(e)
	told := sentence(t.name(e.Player) + " " + t.move(lineup, e))
	if lineup.HasDH() && !after.Lineups[e.Player.Side()].HasDH() {
		told += " The designated hitter is lost."
	}
	return told
}

func (t teller) move(lineup *baseball.Lineup, e *baseball.Event) string {
	var replaced baseball.Player
	if e.Slot < baseball.NoSlot && lineup.Order[e.Slot].Player != e.Player {
		replaced = lineup.Order[e.Slot].Player
	}
	inPlace := ""
	if replaced != baseball.Nobody {
		inPlace = " in place of " + t.name(replaced)
	}
	pitcher, from := lineup.Fielders[baseball.Pitcher], lineup.PositionOf(e.Player)
	switch {
	case e.Position == baseball.PinchHitter:
		return "pinch-hits for " + t.name(replaced)
	case e.Position == baseball.PinchRunner:
		return "pinch-runs for " + t.name(replaced)
	case from == e.Position && replaced != baseball.Nobody:
		return "will bat " + slotNames[e.Slot] + inPlace
	case from != baseball.NoPosition && from != e.Position:
		return "moves from " + from.Station() + " to " + e.Position.Station() + inPlace
	case lineup.Has(e.Player):
		return "stays in the game " + stationed(e.Position)
	case e.Position != baseball.Pitcher:
		return "replaces " + t.name(replaced) + " " + either(lineup.PositionOf(replaced) == e.Position, "", "and takes over ") +
			stationed(e.Position) + batting(e.Slot)
	case pitcher == baseball.Nobody:
		return "comes in to pitch" + batting(e.Slot) + inPlace
	default:
		return "relieves " + t.name(pitcher) + batting(e.Slot) + either(replaced == pitcher, "", inPlace)
	}
}

func (t teller) halfInning(e *baseball.Event) string {
	after := *t.before
	after.Apply(e)
	return fmt.Sprintf("%s of the %s.", either(after.Batting == baseball.Away, "Top", "Bottom"), ordinal(int(after.Inning)))
}

func (t teller) final() string {
	away, home := t.before.Score[baseball.Away], t.before.Score[baseball.Home]
	result := either(home > away, "The home team wins", "The visitors win")
	if home == away {
		result = "The game ends in a tie"
	}
	length := either(t.before.Inning == 9, "", ", in "+counted(t.before.Inning, "inning"))
	return fmt.Sprintf("%s, %d-%d%s.", result, max(away, home), min(away, home), length)
}

func weather(change int16) string {
	switch {
	case change > 0:
		return fmt.Sprintf("The weather favors the hitters (%+d).", change)
	case change < 0:
		return fmt.Sprintf("The weather favors the pitchers (%+d).", change)
	default:
		return "The weather favors neither hitters nor pitchers."
	}
}

// playerNews is what follows a player's name for a declaration or a consequence.
func playerNews(e *baseball.Event) string {
	switch e.Kind {
	case baseball.HoldSet:
		return either(e.Value != 0, "is held on ", "is no longer held on ") + e.Base.String()
	case baseball.WarmingSet:
		return either(e.Value != 0, "is warming up in the bullpen", "sits down in the bullpen")
	case baseball.LeadMissed:
		return "can't get a good lead"
	case baseball.RunnerWentBack:
		return "runs back to " + baseball.Base(e.Value).String()
	case baseball.Tired:
		return either(e.Value > 1, "is tired for the rest of the game", "is tiring")
	case baseball.Recovered:
		return "gets his second wind"
	case baseball.Hurt:
		return injury(e.Value, e.Extra)
	case baseball.SentOff:
		if e.Position.BehindThePitcher() {
			return "must give up his position"
		}
		return either(e.Position == baseball.Pitcher, "must leave the mound", "must leave the game")
	default:
		return ""
	}
}

func injury(asHitter, asPitcher int16) string {
	const out = "is hurt and will miss the rest of this game"
	switch {
	case asHitter == baseball.StaysIn && asPitcher <= 0:
		return "is shaken up but stays in the game"
	case asHitter <= 0 && asPitcher <= 0:
		return out
	case asHitter <= 0:
		return "is hurt and can't pitch for " + counted(asPitcher, "more game")
	case asPitcher <= 0 || asPitcher == asHitter:
		return fmt.Sprintf("%s and %d more", out, asHitter)
	default:
		return fmt.Sprintf("%s and %d more as a hitter, %d as a pitcher", out, asHitter, asPitcher)
	}
}

func either(condition bool, yes, no string) string {
	if condition {
		return yes
	}
	return no
}

// sentence adds a full stop, unless a name such as "Cole Jr." has brought its own.
func sentence(words string) string { return strings.TrimSuffix(words, ".") + "." }

func counted(n int16, noun string) string {
	return fmt.Sprintf("%d %s%s", n, noun, either(n == 1, "", "s"))
}

func ordinal(n int) string {
	suffix := "th"
	if last := n % 10; last >= 1 && last <= 3 && n/10%10 != 1 {
		suffix = [...]string{"st", "nd", "rd"}[last-1]
	}
	return fmt.Sprint(n, suffix)
}

// listed joins words as prose does: "a, b and c".
func listed(words []string) string {
	last := len(words) - 1
	if last < 1 {
		return strings.Join(words, "")
	}
	return strings.Join(words[:last], ", ") + " and " + words[last]
}
