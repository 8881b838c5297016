package manager

import (
	"cmp"
	"fmt"
	"strings"

	"groundrules/internal/baseball"
	"groundrules/internal/card"
	"groundrules/internal/game"
)

// Explain gives the reason for an answer that the manager has just given. Letting the game go on needs none.
func (m *Manager) Explain(v game.View, q game.Question, a game.Answer) string {
	if (q.Kind == game.Attack || q.Kind == game.Defend) && (a.Move.Kind == game.Swing || a.Move.Kind == game.Ready) {
		return ""
	}
	d := m.dugout(v, q.Side, v.InningsLeft(), m.notesOn(v)).inStyle()
	d.todayOnly = true
	var why string
	switch {
	case q.Kind == game.SetLineup:
		why = d.whyLineup()
	case q.Kind == game.Choose:
		why = d.whyOption(a.Choice)
	case q.Kind != game.Attack && q.Kind != game.Defend:
	case d.study != nil:
		why = d.whyToWin(a.Move)
	default:
		why = d.whyTrueToSeason(a.Move)
	}
	if why == "" {
		return ""
	}
	return "Why, for " + d.team().Name + ": " + why
}

func (d *dugout) whyLineup() string {
	hand := [...]string{"left", "right"}[d.handToFace()&1]
	switch {
	case d.plan() != nil && len(d.plan().Lineups[0])+len(d.plan().Lineups[1]) > 0:
		return "the lineup follows the team's plan"
	case d.study != nil:
		return "these are the best bats and gloves against a " + hand + "-hander, of those with playing time to spare"
	case d.rota().season:
		return "these men are furthest behind their real playing time"
	}
	return "these are the regulars against a " + hand + "-hander"
}

// whyOption is silent about the usual option, unless it holds a runner for a side that is playing to win.
func (d *dugout) whyOption(choice uint8) string {
	options := d.view.Options()
	switch {
	case choice == 0 && (d.study == nil || d.side != d.Batting):
		return ""
	case !options[choice].Foreseen:
		return fmt.Sprintf("%q did best when each choice was played out, counting what it uses up", options[choice].Word)
	}
	var worths []string
	for i := range options {
		worth := d.stakes().worthOfThrow(&options[i])
		text := fmt.Sprintf("%.2f runs to expect", worth)
		if d.study != nil {
			text = fmt.Sprintf("%.1f%% to win", 100*d.chance(worth))
		} else if d.stakes().forTheWin {
			text = fmt.Sprintf("%.1f%% to win", 100*d.chance(worth*usualRunsPerWin/runsPerWin))
		}
		worths = append(worths, strings.ReplaceAll(options[i].Word, "_", " ")+", "+text)
	}
	return strings.Join(worths, "; ")
}

// whyAnyway covers the moves that both styles make for the same reason.
func (d *dugout) whyAnyway(move game.Move) string {
	switch need, pressing := d.view.Need(d.side); {
	case pressing && need.Kind == move.Kind:
		return "a change must be made, and " + d.view.Name(move.Player) + " is the best fit"
	case move.Kind == game.Relieve && d.view.PitcherLeft(d.Pitcher()) <= 2, move.Kind == game.PinchHit && d.view.BatterLeft(d.Batter()) <= 0:
		return "the league's limits leave the man in the game nothing more"
	case move.Kind == game.WarmUp:
		return "a reliever may soon be needed"
	case move.Kind == game.SitDown:
		return "no reliever will be needed soon"
	case move.Kind == game.OutfieldIn:
		return "a deep fly would end the game anyway"
	case move.Kind == game.OutfieldBack:
		return "a fly would no longer end the game"
	case move.Kind == game.CornersIn:
		return "a bunt is likely"
	case move.Kind == game.Call:
		return "it did better than the usual play when both were played out"
	}
	return ""
}

func (d *dugout) whyToWin(move game.Move) string {
	if why := d.whyAnyway(move); why != "" {
		return why
	}
	points := 100 * d.moveGain(move) / usualRunsPerWin
	worth := fmt.Sprintf("It adds %.1f points to the chance of winning", points)
	switch {
	case points < 0.05 && move.Player != baseball.Nobody:
		worth = "It saves playing time for games in which it will count for more"
	case points < 0.05:
		worth = "There is little in it"
	}
	return d.view.Label(move) + ". " + strings.TrimPrefix(d.grounds(move)+". ", ". ") + worth
}

// grounds are the facts that a move's worth rests on.
func (d *dugout) grounds(move game.Move) string {
	name, batter, pitcher := d.view.Name, d.Batter(), d.Pitcher()
	line := func(batter, pitcher baseball.Player) string {
		c := d.matchUp(batter, pitcher)
		return fmt.Sprintf("%s against %s: %.0f%% on base, %.1f%% home runs", name(batter), name(pitcher), 100*c.onBase(), 100*c[homer])
	}
	switch kind := move.Kind; {
	case pitcher == baseball.Nobody && kind != game.Relieve:
	case kind == game.Swing || kind == game.Ready:
		return line(batter, pitcher)
	case kind <= game.Steal:
		return d.view.Odds(move).Headline()
	case kind == game.PinchHit:
		return line(move.Player, pitcher)
	case kind == game.IntentionalWalk:
		return "Next is " + line(d.due(d.Batting, 1), pitcher)
	case kind == game.Relieve:
		return fmt.Sprintf("%s, at %.1f times the usual stakes", line(batter, move.Player), d.stakes().leverage(d.now()))
	case kind == game.PinchRun:
		running := func(p baseball.Player) int {
			return cmp.Or(rating(d.view.Card(p), card.Running), rating(d.view.Card(p), card.Speed))
		}
		return fmt.Sprintf("His running is %d, to %s's %d", running(move.Player), name(d.On[move.Base]), running(d.On[move.Base]))
	case kind == game.TakeField && d.Fielder(move.Position) != baseball.Nobody:
		return "In place of " + name(d.Fielder(move.Position))
	case kind == game.Hold && d.canSteal(move.Base):
		steal := game.Move{Kind: game.Steal, Base: move.Base}
		return fmt.Sprintf("Held, he steals on %d in 20, and otherwise on %d",
			d.view.OddsIf(d.Held.With(move.Base), steal).Safe, d.view.OddsIf(0, steal).Safe)
	}
	return ""
}

func (d *dugout) whyTrueToSeason(move game.Move) string {
	if why := d.whyAnyway(move); why != "" {
		return why
	}
	really := func(p baseball.Player, times int, did, otherwise string) string {
		if times < 2 {
			return d.view.Name(p) + " " + otherwise
		}
		return d.view.Name(p) + " really " + fmt.Sprintf(did, times)
	}
	batter, runner := d.Batter(), d.On[move.Base]
	switch actual := &d.view.Card(batter).Real.Batting; move.Kind {
	case game.Lead, game.Steal, game.Hold:
		return really(runner, d.view.Card(runner).Real.Batting.SB, "stole %d bases", "has a fair chance to steal")
	case game.Bunt, game.Squeeze:
		return really(batter, actual.SH, "made %d sacrifices", "can move the runner up") + ", and this is the spot for one"
	case game.IntentionalWalk:
		return really(batter, actual.IBB, "was walked on purpose %d times", "is the man to avoid") + ", and first base is open"
	case game.Relieve:
		if d.rope(d.Pitcher(), 0) >= d.threat() {
			return really(move.Player, d.view.Card(move.Player).Real.Pitching.SV, "saved %d games", "is the man to close")
		}
		return d.view.Name(d.Pitcher()) + " has gone as far as he usually did on a day like this"
	default:
		return usualReasons[move.Kind]
	}
}

var usualReasons = map[game.MoveKind]string{
	game.HitAndRun: "a light hitter who makes contact can stay out of a double play",
	game.PinchHit:  "runs are needed, and the bench has a better bat",
	game.PinchRun:  "this run matters, and the bench has a faster man",
	game.TakeField: "a better glove protects the lead",
	game.InfieldIn: "the run on third matters",
	game.PlayBack:  "an out matters more than the runner",
	game.Release:   "the runner is no threat to steal",
}

func (d *dugout) lineupInWords(l *game.Lineup) string {
	var men []string
	for _, spot := range l.Order {
		men = append(men, d.view.Name(spot.Player)+" "+spot.Position.String())
	}
	return strings.Join(men, ", ") + "; " + d.view.Name(l.Pitcher) + " pitches"
}
