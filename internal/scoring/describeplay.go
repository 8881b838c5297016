package scoring

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"groundrules/internal/baseball"
)

// call is one play being told: a sentence for the batter or the pitch, and one for the runners.
type call struct {
	judged
	name   func(baseball.Player) string
	blamed bool // the errors have been told
}

func (t teller) play(p *baseball.Play) string {
	c := call{judged: judge(t.before, p), name: t.name}
	opening, runners := c.opening(), c.runners()
	if len(c.errors()) > 0 && !c.blamed {
		runners = append(runners, c.culprits()+either(len(c.culpritNames()) > 1, " are", " is")+" charged with "+c.errorCount())
	}
	var told []string
	for _, words := range []string{opening, listed(runners)} {
		if words != "" {
			told = append(told, sentence(words))
		}
	}
	if len(told) == 0 {
		return either(p.Type == baseball.Pickoff, "The pickoff throw is too late.", "The runners hold.")
	}
	return strings.Join(told, " ")
}

func (c *call) opening() string {
	batter := c.name(c.before.Batter())
	switch {
	case c.Type.EndsAtBat():
		return batter + " " + c.batter() + c.batterRuns()
	case c.Type == baseball.WildPitch:
		return c.fielder(baseball.Pitcher) + " throws a wild pitch"
	case c.Type == baseball.PassedBall:
		return c.fielder(baseball.Catcher) + " is charged with a passed ball"
	case c.Type == baseball.Balk:
		return c.fielder(baseball.Pitcher) + " balks"
	case c.Runners[baseball.AtBat].Spared:
		return batter + " gets another chance when his foul fly is dropped" + c.onMisplay()
	default:
		return ""
	}
}

func (c *call) fielder(position baseball.Position) string { return c.name(c.before.Fielder(position)) }

// toward is " to short", or "" if nobody knows where the ball went.
func (c *call) toward() string {
	fielder := c.Fielder
	if order := aroundTheHorn(c.Play); fielder == baseball.NoPosition && len(order) > 0 && c.Type.HitBases() == 0 {
		fielder = order[0]
	}
	return either(fielder.Fields(), " to "+hitTo[fielder], "")
}

func (c *call) batter() string {
	switch c.Type {
	case baseball.Strikeout:
		return "strikes out" + either(c.Bunt, " trying to bunt", "")
	case baseball.Walk:
		return "walks"
	case baseball.IntentionalWalk:
		return "is walked intentionally"
	case baseball.HitByPitch:
		return "is hit by a pitch"
	case baseball.Interference:
		c.blamed = true
		return "is awarded first on interference by " + c.culprits()
	case baseball.HomeRun:
		return c.homeRun() + c.toward()
	case baseball.Single, baseball.Double, baseball.Triple:
		return c.hit() + hitOddities[c.Oddity]
	case baseball.ReachedOnError:
		sacrifice := either(c.sacrificeBunt(), "sacrifices and ", either(c.sacrificeFly(), "hits a sacrifice fly and ", ""))
		return sacrifice + either(c.Runners[baseball.AtBat].Out, "reaches first", c.batterReaches()) + c.onMisplay()
	default:
		return c.fieldedBall()
	}
}

func (c *call) batterReaches() string {
	to := max(c.Runners[baseball.AtBat].To, baseball.First)
	return either(to == baseball.Plate, "comes all the way around", "reaches "+to.String())
}

var hitOddities = map[baseball.Oddity]string{
	baseball.Deflected: " on a deflected ball",
	baseball.Collision: " as the outfielders collide",
}

func (c *call) hit() string {
	switch {
	case c.Type == baseball.Triple:
		return "triples" + c.toward()
	case c.Type == baseball.Double:
		return "doubles" + c.toward()
	case c.Bunt:
		return "bunts for a single"
	case c.Oddity == baseball.HitByBall:
		return "is credited with a single"
	default:
		return "singles" + c.toward()
	}
}

func (c *call) homeRun() string {
	kind := [...]string{"home run", "two-run homer", "three-run homer", "grand slam"}[max(c.Runs(), 1)-1]
	return "hits " + either(c.Oddity == baseball.InsideThePark, "an inside-the-park ", "a ") + kind
}

var outVerbs = map[baseball.PlayType]string{
	baseball.Groundout: "grounds", baseball.FieldersChoice: "grounds", baseball.Flyout: "flies",
	baseball.Lineout: "lines", baseball.Popout: "pops", baseball.Foulout: "fouls",
}

func (c *call) fieldedBall() string {
	verb := either(c.Bunt && c.onTheGround(), "bunts", outVerbs[c.Type])
	switch {
	case c.Oddity == baseball.Robbed:
		return "is robbed of a home run" + strings.Replace(c.toward(), " to ", " in ", 1)
	case c.sacrificeFly():
		return "hits a sacrifice fly" + c.toward()
	case c.sacrificeBunt():
		return "lays down a sacrifice bunt" + either(c.Type == baseball.FieldersChoice, " and is safe on a fielder's choice", c.toward())
	case c.outs > 1:
		return verb + " into " + c.multiplePlay()
	case c.Type == baseball.FieldersChoice:
		return verb + c.toward() + either(c.toward() == "" && !c.Bunt, " into", " and reaches on") + " a fielder's choice"
	case c.Bunt && c.inTheAir():
		return "pops up a bunt" + c.toward()
	default:
		return verb + " out" + c.toward()
	}
}

func (c *call) multiplePlay() string {
	kind := either(c.outs == 2, "double play", "triple play")
	fielders := aroundTheHorn(c.Play)
	switch len(fielders) {
	case 0:
		return "a " + kind
	case 1:
		return "an unassisted " + kind + " by " + c.fielder(fielders[0])
	}
	numbers := each(fielders, func(f baseball.Position) string { return strconv.Itoa(int(f)) })
	return either(fielders[0] == baseball.CenterFielder, "an ", "a ") + strings.Join(numbers, "-") + " " + kind
}

// batterRuns is whatever became of the batter beyond what the play's type says.
func (c *call) batterRuns() string {
	a := &c.Runners[baseball.AtBat]
	due := baseball.Base(max(c.Type.HitBases(), 1))
	switch {
	case a.Out && c.Type <= baseball.Foulout:
		return ""
	case a.Out && c.Oddity == baseball.HiddenBall:
		return " but is caught by the hidden-ball trick"
	case a.Out && c.Oddity == baseball.Overran:
		return " but is caught rounding " + due.String() + relay(a)
	case a.Out:
		return " but is thrown out at " + max(a.To, due).String() + relay(a)
	case c.Type == baseball.Strikeout:
		return " but " + c.batterReaches() + c.cause(baseball.AtBat)
	case a.To > due && c.Type != baseball.ReachedOnError:
		return " and " + goesTo(a.To) + cmp.Or(c.cause(baseball.AtBat), " on the throw")
	default:
		return ""
	}
}

// runners is a clause for each runner worth a mention, lead runner first. Men who simply score share one.
func (c *call) runners() []string {
	var scorers, clauses []string
	for _, from := range leadFirst[:3] {
		a := &c.Runners[from]
		if !c.bases.Has(from) {
			continue
		}
		name := c.name(c.before.On[from])
		if a.Scored() && len(clauses) == 0 && !c.stole(from) && a.Gift == 0 && !a.Spared && c.pitch() == c.Type {
			scorers = append(scorers, name)
		} else if fate := c.fate(from); fate != "" {
			clauses = append(clauses, name+" "+fate)
		}
	}
	if len(scorers) == 0 {
		return clauses
	}
	scored := listed(scorers) + either(len(scorers) == 1, " scores", " score")
	if len(scorers) > 1 && len(clauses) > 0 {
		return []string{scored + "; " + listed(clauses)}
	}
	return slices.Insert(clauses, 0, scored)
}

func (c *call) fate(from baseball.Base) string {
	a := &c.Runners[from]
	switch {
	case c.stole(from):
		return "steals " + (from + 1).String() + c.afterSteal(from)
	case a.Out:
		return c.retired(from) + relay(a)
	case a.Scored():
		return "scores" + c.cause(from)
	case a.Spared:
		return "is safe at " + max(a.To, from).String() + c.cause(from)
	case a.To > from && c.before.Outs+c.outs < 3:
		return goesTo(a.To) + c.cause(from)
	default:
		return ""
	}
}

func (c *call) afterSteal(from baseball.Base) string {
	switch a := &c.Runners[from]; {
	case a.Out:
		return " but is thrown out at " + a.To.String() + relay(a)
	case a.To > from+1:
		return " and " + goesTo(a.To) + c.cause(from)
	default:
		return ""
	}
}

func (c *call) retired(from baseball.Base) string {
	a := &c.Runners[from]
	at := max(a.To, from)
	switch {
	case c.Oddity == baseball.HitByBall:
		return "is hit by the batted ball and is out"
	case c.Oddity == baseball.RunnerInterfered:
		return "is out for interference"
	case c.Oddity == baseball.LeftEarly:
		return "is out on appeal for leaving early"
	case c.Oddity == baseball.Blocked && at == baseball.Plate:
		return "is blocked off the plate and tagged out"
	case c.caughtStealing(from):
		return either(c.Type == baseball.Pickoff, "is picked off and", "is") + " caught stealing " + (from + 1).String()
	case c.Type == baseball.Pickoff:
		return "is picked off " + from.String()
	case c.inTheAir() && (at == from || a.Force):
		return "is doubled off " + from.String()
	case a.Force:
		return "is forced at " + (from + 1).String()
	default:
		return "is thrown out at " + at.String()
	}
}

func goesTo(b baseball.Base) string {
	return either(b == baseball.Plate, "scores", "goes to "+b.String())
}

func relay(a *baseball.Advance) string { return either(a.Relay>>4 == 0, "", " ("+a.Relay.String()+")") }

// cause is why a man got as far as he did, if the opening has not said so.
func (c *call) cause(from baseball.Base) string {
	a := &c.Runners[from]
	if pitch := c.pitch(); pitch != c.Type && (from == baseball.AtBat || a.To > from+1 || !c.forcedByAward(from)) {
		return either(pitch == baseball.WildPitch, " on a wild pitch", " on a passed ball")
	}
	if c.Type != baseball.ReachedOnError && c.Type != baseball.Interference && (a.Spared || a.Gift > 0) {
		return c.onMisplay()
	}
	return ""
}

// onMisplay names those who erred the first time that it is asked.
func (c *call) onMisplay() string {
	switch {
	case len(c.errors()) == 0:
		return ""
	case c.blamed:
		return " on the " + either(len(c.errors()) == 1, "error", "errors")
	}
	c.blamed = true
	return " on " + c.errorCount() + " by " + c.culprits()
}

func (c *call) errorCount() string {
	return [...]string{"an error", "two errors", "three errors"}[len(c.errors())-1]
}

func (c *call) culpritNames() []string { return slices.Compact(each(c.errors(), c.fielder)) }

func (c *call) culprits() string { return listed(c.culpritNames()) }
