package scoring

import (
	"cmp"
	"strconv"
	"strings"

	"groundrules/internal/baseball"
)

// Mark is what a scorer writes for a play, such as "6-4-3", "S8" or "SB2", without the other runners' advances.
func Mark(before *baseball.State, p *baseball.Play) string { return judge(before, p).mark() }

var letters = map[baseball.PlayType]string{
	baseball.Strikeout: "K", baseball.Flyout: "F", baseball.Lineout: "L", baseball.Popout: "P", baseball.Foulout: "FF",
	baseball.Single: "S", baseball.Double: "D", baseball.Triple: "T", baseball.HomeRun: "HR",
	baseball.Walk: "BB", baseball.IntentionalWalk: "IBB", baseball.HitByPitch: "HBP", baseball.Interference: "CI",
	baseball.WildPitch: "WP", baseball.PassedBall: "PB", baseball.Balk: "BK",
}

func (j judged) mark() string {
	switch hit := j.Type.HitBases(); {
	case hit > 0 && hit < 4 && !j.Fielder.Fields():
		return strconv.Itoa(hit) + "B"
	case hit > 0:
		return letters[j.Type] + number(j.Fielder)
	case j.batted():
		return either(j.sacrificeBunt(), "SH ", "") + j.fieldedMark()
	case j.Type == baseball.OtherAdvance && j.Runners[baseball.AtBat].Spared:
		return "FLE" + number(j.Errors[0])
	}
	var marks []string
	if letter := letters[j.Type]; letter != "" {
		marks = append(marks, letter+either(j.pitch() == j.Type, "", "+"+letters[j.pitch()]))
	}
	for _, from := range leadFirst[:3] {
		if mark := j.runnerMark(from); mark != "" {
			marks = append(marks, mark)
		}
	}
	return cmp.Or(strings.Join(marks, "+"), "OA")
}

func (j judged) fieldedMark() string {
	fielders := each(aroundTheHorn(j.Play), number)
	chain := strings.Join(fielders, "-")
	multiple := [...]string{2: " DP", 3: " TP", 4: ""}[j.outs]
	switch {
	case j.Type == baseball.ReachedOnError:
		return "E" + number(j.Errors[0])
	case j.inTheAir():
		return either(j.sacrificeFly() && j.Type == baseball.Flyout, "SF", letters[j.Type]) + chain + multiple
	case len(fielders) == 1:
		chain += "U"
	case len(fielders) == 3 && j.outs == 2:
		multiple = "" // 6-4-3 speaks for itself
	}
	if j.Type == baseball.FieldersChoice {
		return "FC" + cmp.Or(chain, number(j.Fielder)) + multiple
	}
	return chain + multiple
}

// runnerMark is a steal, tried or made, or a pickoff, and "" for anything else.
func (j judged) runnerMark(from baseball.Base) string {
	a := &j.Runners[from]
	next, relay := baseMark(from+1), either(a.Out, " "+a.Relay.String(), "")
	switch {
	case j.caughtStealing(from):
		return either(j.Type == baseball.Pickoff, "POCS", "CS") + next + relay
	case a.Stealing && a.To > from && !j.forcedByAward(from):
		return "SB" + next
	case a.Out && j.Type == baseball.Pickoff:
		return "PO" + baseMark(from) + relay
	default:
		return ""
	}
}

func number(f baseball.Position) string { return either(f.Fields(), strconv.Itoa(int(f)), "") }

func baseMark(b baseball.Base) string { return "B123H"[b : b+1] }
