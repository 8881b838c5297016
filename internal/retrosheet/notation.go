package retrosheet

import (
	"cmp"
	"slices"
	"strings"

	"groundrules/internal/baseball"
	"groundrules/internal/scoring"
)

// notation is a play being written. Each error must be written once, so it keeps those still to be placed.
type notation struct {
	baseball.Play
	bases      baseball.Bases
	unplaced   []baseball.Position
	loosePitch string  // WP or PB, until it is written
	told       [4]bool // the first part has said all that became of him
}

// writePlay writes a play with everything that a reader needs to score it as we do.
func writePlay(before *baseball.State, p baseball.Play, unearned [4]bool) string {
	n := &notation{Play: scoring.WithVerdict(before, p), bases: before.Bases()}
	n.unplaced = slices.DeleteFunc(slices.Clone(n.Errors[:]), func(f baseball.Position) bool { return f == baseball.NoPosition })
	n.loosePitch = when(n.Verdict.Has(baseball.PitchWasWild), "WP") + when(n.Verdict.Has(baseball.BallWasPassed), "PB")
	text := n.happening()
	if advances := n.advances(unearned); advances != "" {
		text += "." + advances
	}
	return text
}

var plainCodes = map[baseball.PlayType]string{
	baseball.Single: "S", baseball.Double: "D", baseball.Triple: "T", baseball.HomeRun: "HR", baseball.Walk: "W",
	baseball.IntentionalWalk: "IW", baseball.HitByPitch: "HP", baseball.Balk: "BK",
}

func (n *notation) happening() string {
	batter := n.Runners[baseball.AtBat]
	switch t := n.Type; {
	case t == baseball.Strikeout:
		n.told[baseball.AtBat] = batter.Out && batter.To <= baseball.First && batter.Relay == baseball.RelayOf(baseball.Catcher)
		return "K" + prefixed("+", n.running()) + n.multiple("")
	case t == baseball.Walk || t == baseball.IntentionalWalk:
		return plainCodes[t] + prefixed("+", n.running()) + when(n.Outs() == 2, "/DP")
	case t == baseball.Interference:
		return "C/" + n.spoiled(0)
	case t == baseball.HomeRun:
		return "HR" + prefixed("/", n.fielder()) + when(n.Oddity == baseball.InsideThePark, "/IPHR")
	case t.HitBases() > 0:
		return plainCodes[t] + n.fielder() + when(n.Bunt, "/BG") + when(n.Oddity == baseball.HitByBall, "/BR") + n.multiple("")
	case t == baseball.HitByPitch || t == baseball.Balk:
		return plainCodes[t]
	case t == baseball.ReachedOnError:
		return n.spoiled(batter.Relay) + n.sacrifice() + when(n.Bunt, "/BG") + n.multiple("")
	case t.EndsAtBat():
		return n.outs()
	case batter.Spared:
		return "FL" + n.spoiled(0)
	}
	return cmp.Or(n.running(), "OA") + n.multiple("")
}

func (n *notation) fielder() string { return when(n.Fielder.Fields(), digit(n.Fielder)) }

func (n *notation) sacrifice() string {
	return when(n.Verdict.Has(baseball.SacrificeBunt), "/SH") + when(n.Verdict.Has(baseball.SacrificeFly), "/SF")
}

func (n *notation) multiple(flight string) string {
	return when(n.Outs() == 2, "/"+flight+"DP") + when(n.Outs() == 3, "/"+flight+"TP")
}

var flightLetters = map[baseball.PlayType]string{
	baseball.Groundout: "G", baseball.FieldersChoice: "G", baseball.Flyout: "F", baseball.Lineout: "L", baseball.Popout: "P", baseball.Foulout: "P/FL",
}

// outs writes a fielded ball. The batter's out and the forces go first, as far as each throw follows from the last.
func (n *notation) outs() string {
	var text string
	var holder baseball.Position
	order := n.OutOrder()
	for _, from := range order[:n.Outs()] {
		a := n.Runners[from]
		inPlace := from == baseball.AtBat && a.To <= baseball.First || a.Force && a.To == from+1 && n.bases.Forced(from)
		if !inPlace || text != "" && (holder == baseball.NoPosition || firstOf(a.Relay) != holder) {
			continue
		}
		fielders := digits(a.Relay)
		if text != "" && len(fielders) > 1 {
			fielders = fielders[1:]
		}
		text, holder, n.told[from] = text+fielders+"("+baseLetters[from:from+1]+")", a.Relay.Putout(), true
	}
	forced := text != "" && n.Type == baseball.FieldersChoice
	if text = strings.TrimSuffix(text, "(B)"); text == "" {
		text = "FC" + n.fielder()
	}
	text += n.sacrifice() + when(forced, "/FO")
	switch {
	case n.Verdict.Has(baseball.GroundedIntoDoublePlay):
		text += "/GDP"
	case n.Type == baseball.Lineout:
		text += n.multiple("L")
	default:
		text += n.multiple("")
	}
	return text + "/" + when(n.Bunt && n.Type != baseball.Flyout, "B") + flightLetters[n.Type]
}

// running writes the steals, or else one pickoff, or else the loose pitch. The format can't join those kinds, so it
// leaves the rest to the advances.
func (n *notation) running() string {
	if steals := n.steals(); steals != "" {
		return steals
	}
	for _, from := range n.bases.Men() {
		if a := n.Runners[from]; n.Type == baseball.Pickoff && a.Out && (len(n.unplaced) == 0 || n.beneficiary() != from) {
			n.told[from] = true
			return "PO" + baseLetters[from:from+1] + "(" + digits(a.Relay) + ")"
		}
	}
	pitch := n.loosePitch
	n.loosePitch = ""
	return pitch
}

func (n *notation) steals() string {
	var parts []string
	for _, from := range n.bases.Men() {
		a, next := n.Runners[from], baseLetters[from+1:from+2]
		caught := when(n.Type == baseball.Pickoff && parts == nil, "PO") + "CS" + next
		switch {
		case !a.Stealing:
		case a.Spared:
			parts = append(parts, caught+"("+n.spoiled(a.Relay)+")")
		case a.Out && a.To <= from+1:
			parts, n.told[from] = append(parts, caught+"("+digits(a.Relay)+")"), true
		default:
			parts, n.told[from] = append(parts, "SB"+next), !a.Out && a.To == from+1 && a.To != baseball.Plate
		}
	}
	return strings.Join(parts, ";")
}

// spoiled writes a relay as far as the man who erred, and places his error.
func (n *notation) spoiled(r baseball.Relay) string {
	for r != 0 && !slices.Contains(n.unplaced, r.Putout()) {
		r >>= 4
	}
	if len(n.unplaced) == 0 {
		return "E?"
	}
	i := max(slices.Index(n.unplaced, r.Putout()), 0)
	text := when(r>>4 != 0, digits(r>>4)) + "E" + digit(n.unplaced[i])
	n.unplaced = slices.Delete(n.unplaced, i, i+1)
	return text
}

func (n *notation) advances(unearned [4]bool) string {
	var moves [4]string
	for _, from := range n.bases.Men() {
		moves[from] = n.move(from)
	}
	note := func(text string) {
		from := n.beneficiary()
		if n.told[from] = false; moves[from] == "" {
			moves[from] = cmp.Or(n.move(from), n.path(from, "-"))
		}
		moves[from] += "(" + text + ")"
	}
	for len(n.unplaced) > 0 {
		note(n.spoiled(0))
	}
	if n.loosePitch != "" {
		note(n.loosePitch)
	}
	var written []string
	for _, from := range n.bases.Men() {
		if a := n.Runners[from]; a.Scored() {
			obvious := n.Type.HitBases() > 0 && n.Errors[0] == baseball.NoPosition
			moves[from] += when(a.RBI == baseball.Denied && n.Type.EndsAtBat(), "(NR)") +
				when(a.RBI == baseball.Credited && !obvious, "(RBI)") + when(unearned[from], "(UR)")
		}
		if moves[from] != "" && (from != baseball.AtBat || !n.implied(moves[from])) {
			written = append(written, moves[from])
		}
	}
	return strings.Join(written, ";")
}

// implied reports whether the batter's advance is just what his hit or award says.
func (n *notation) implied(move string) bool {
	due := max(n.Type.HitBases(), 1)
	return n.Type >= baseball.Single && move == "B-"+baseLetters[due:due+1]
}

func (n *notation) move(from baseball.Base) string {
	switch a := n.Runners[from]; {
	case n.told[from] || from == baseball.AtBat && !n.Type.EndsAtBat():
		return ""
	case a.Out:
		return n.path(from, "X") + "(" + digits(a.Relay) + ")"
	case a.Spared && !a.Stealing && len(n.unplaced) > 0 && (from != baseball.AtBat || n.Type != baseball.ReachedOnError):
		return n.path(from, "X") + "(" + n.spoiled(a.Relay) + ")"
	case a.To > from || a.Spared:
		return n.path(from, "-")
	default:
		return ""
	}
}

func (n *notation) path(from baseball.Base, sign string) string {
	to := max(n.Runners[from].To, from, baseball.First)
	return baseLetters[from:from+1] + sign + baseLetters[to:to+1]
}

// beneficiary is the runner beside whom a misplay is written: the foremost who gained by one, or else anybody.
func (n *notation) beneficiary() baseball.Base {
	men := slices.DeleteFunc(slices.Clone(n.bases.Men()), func(from baseball.Base) bool { return from == baseball.AtBat && !n.Type.EndsAtBat() })
	for _, suits := range []func(baseball.Advance) bool{
		func(a baseball.Advance) bool { return a.Gift > 0 },
		func(a baseball.Advance) bool { return !a.Out },
		func(baseball.Advance) bool { return true },
	} {
		if i := slices.IndexFunc(men, func(from baseball.Base) bool { return suits(n.Runners[from]) }); i >= 0 {
			return men[i]
		}
	}
	return baseball.AtBat
}

// digits writes a relay's fielders.
func digits(r baseball.Relay) string {
	if r == 0 {
		return "99"
	}
	return strings.ReplaceAll(r.String(), "-", "")
}

func when(condition bool, text string) string {
	if condition {
		return text
	}
	return ""
}

func prefixed(prefix, text string) string { return when(text != "", prefix+text) }
