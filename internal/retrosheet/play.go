package retrosheet

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"groundrules/internal/baseball"
)

// remarks may follow any part of a play, to call it uncertain or exceptional.
const remarks = "#!? "

const maxPlayLength = 300

// written is a play being read. Its text has three parts: what happened, modifiers after slashes, and after a full
// stop the runners' advances, as in "S8/L.2-H;1X3(85)".
type written struct {
	baseball.Play
	bases  baseball.Bases
	outs   uint8
	flight Flight
	foul   bool
	// fielded is the men put out in the first part, in order.
	fielded []baseball.Base
	// What the text says of each runner.
	moved, onError, onThrow, onPassedBall, unearned [4]bool
	markedRuns                                      bool
	// back is the base that a runner retreated to, for which a Play has no place.
	back [4]baseball.Base
}

func readPlay(text string, bases baseball.Bases, outs uint8) (*written, error) {
	if len(text) > maxPlayLength {
		return nil, fmt.Errorf("it is longer than %d characters", maxPlayLength)
	}
	text = unknownFielder.ReplaceAllString(text, "99$1")
	text = strings.Map(func(r rune) rune {
		if strings.ContainsRune(remarks, r) {
			return -1
		}
		return r
	}, strings.ToUpper(text))
	w := &written{bases: bases, outs: outs}
	w.Type, w.Verdict = baseball.OtherAdvance, baseball.Given
	head, advances, _ := strings.Cut(text, ".")
	parts := splitOutside(head, "/")
	if len(parts) == 0 || head[0] == '/' {
		return nil, errors.New("it doesn't say what happened")
	}
	for i, happening := range splitOutside(parts[0], "+;") {
		if err := w.happened(strings.TrimRight(happening, "-"), i == 0); err != nil {
			return nil, err
		}
	}
	for _, modifier := range parts[1:] {
		w.modify(strings.TrimRight(modifier, "+-"))
	}
	for _, advance := range splitOutside(advances, ";.") {
		if err := w.advance(advance); err != nil {
			return nil, err
		}
	}
	return w, w.complete()
}

// splitOutside splits at separators that are not in brackets, and drops empty pieces.
func splitOutside(text, separators string) []string {
	var pieces []string
	start, inside := 0, false
	for i := range len(text) + 1 {
		if i == len(text) || !inside && strings.IndexByte(separators, text[i]) >= 0 {
			if i > start {
				pieces = append(pieces, text[start:i])
			}
			start = i + 1
		} else if text[i] == '(' || text[i] == ')' {
			inside = text[i] == '('
		}
	}
	return pieces
}

// codes are the plays that are written as letters, perhaps with the fielders after them.
var codes = map[string]baseball.PlayType{
	"K": baseball.Strikeout, "FC": baseball.FieldersChoice, "S": baseball.Single, "D": baseball.Double, "DGR": baseball.Double,
	"T": baseball.Triple, "H": baseball.HomeRun, "HR": baseball.HomeRun, "W": baseball.Walk, "I": baseball.IntentionalWalk,
	"IW": baseball.IntentionalWalk, "HP": baseball.HitByPitch, "C": baseball.Interference, "WP": baseball.WildPitch,
	"PB": baseball.PassedBall, "BK": baseball.Balk, "OA": baseball.OtherAdvance, "DI": baseball.OtherAdvance,
	"HBP": baseball.HitByPitch, "OBA": baseball.OtherAdvance,
}

var (
	codedPlay   = regexp.MustCompile(`^([A-Z]+?)((?:\d[\dU]*)?(?:E\d)?)$`)
	runningPlay = regexp.MustCompile(`^(SB|POSB|CS|POCS|PO)([123H])((?:\([^()]*\))*)$`)
	fieldedPlay = regexp.MustCompile(`^([\dU]*E\d?|[\dU]+)(?:\(([B123])\))?`)
	advanceForm = regexp.MustCompile(`^([B123])([-X])([123H])(\(.*\))?[-+]?$`)
	relayForm   = regexp.MustCompile(`^(?:[\dU]*E\d?[\dU]*|[\dU]+)$`)
	flightForm  = regexp.MustCompile(`^(B?)([GLFP]?)(?:[DT]P|(\d).*)?$`)
	// Older files have "?" for 99, and may follow a fielder with where he was or how hard the ball came, as in (9S).
	unknownFielder = regexp.MustCompile(`^\?+([(/.]|$)`)
	placedFielder  = regexp.MustCompile(`^(\d+)[SMDLF+-]+$`)
)

// happened reads one thing that happened. Only the first can be the batter's.
func (w *written) happened(text string, first bool) error {
	if m := runningPlay.FindStringSubmatch(text); m != nil {
		return w.ran(m[1], baseNamed(m[2]), m[3], first)
	}
	if fielder, found := strings.CutPrefix(text, "FLE"); found && relayForm.MatchString("E"+fielder) {
		w.Runners[baseball.AtBat] = baseball.Advance{Spared: true, Relay: w.relay("E" + fielder)}
		return nil
	}
	if !first && strings.Contains(text, "E") && relayForm.MatchString(text) {
		w.relay(text)
		return nil
	}
	if first && fieldedPlay.MatchString(text) {
		return w.field(text)
	}
	if m := codedPlay.FindStringSubmatch(text); m != nil {
		if t, known := codes[m[1]]; known && (first || !t.EndsAtBat()) {
			w.coded(t, m[2], first)
			return nil
		}
	}
	return fmt.Errorf("%q is not something that can happen there", text)
}

func (w *written) coded(t baseball.PlayType, fielders string, first bool) {
	if first {
		w.Type = t
	}
	switch batter := &w.Runners[baseball.AtBat]; {
	case t == baseball.WildPitch:
		w.Verdict |= baseball.PitchWasWild
	case t == baseball.PassedBall:
		w.Verdict |= baseball.BallWasPassed
	case t == baseball.Strikeout && fielders == "":
		*batter = baseball.Advance{To: baseball.First, Out: true, Relay: baseball.RelayOf(baseball.Catcher)}
	case t == baseball.Strikeout:
		w.playOn(baseball.AtBat, baseball.First, fielders)
	case t.EndsAtBat():
		batter.To, w.Fielder = baseball.Base(max(t.HitBases(), 1)), firstOf(w.relay(fielders))
		if t == baseball.HomeRun && fielders != "" {
			w.Oddity = baseball.InsideThePark
		}
	}
}

// field reads outs and errors such as "8", "64(1)3" and "3E1". Each throw begins where the one before it ended.
func (w *written) field(text string) error {
	w.Type, w.Runners[baseball.AtBat].To = baseball.FieldersChoice, baseball.First
	holder := ""
	for text != "" {
		m := fieldedPlay.FindStringSubmatch(text)
		if m == nil {
			return fmt.Errorf("%q is not a list of fielders", text)
		}
		from := baseNamed(m[2])
		if slices.Contains(w.fielded, from) {
			return errors.New("it puts a man out twice")
		}
		w.playOn(from, from+1, holder+strings.TrimPrefix(m[1], holder))
		if len(w.fielded) == 0 {
			w.Fielder = firstOf(w.Runners[from].Relay)
			if from == baseball.AtBat && w.Runners[from].Spared {
				w.Type = baseball.ReachedOnError
			}
		}
		w.fielded, text = append(w.fielded, from), text[len(m[0]):]
		if putout := w.Runners[from].Relay.Putout(); putout != baseball.NoPosition {
			holder = digit(putout)
		}
	}
	return nil
}

// ran reads a steal or a pickoff, which names the base that the runner was going to or was picked off.
func (w *written) ran(code string, base baseball.Base, brackets string, first bool) error {
	from := base - 1
	if code == "PO" {
		from = base
	}
	if !w.bases.Has(from) {
		return errors.New("nobody is on that base")
	}
	a := &w.Runners[from]
	*a = baseball.Advance{To: base, Out: !strings.HasSuffix(code, "SB"), Stealing: code != "PO"}
	if err := w.annotate(from, brackets); err != nil {
		return err
	}
	wildThrow := code == "PO" && a.Spared && a.Relay>>4 == 0
	if wildThrow {
		*a = baseball.Advance{}
	}
	if first && !wildThrow {
		w.Type = baseball.Steal
		if code[0] == 'P' && code != "POSB" {
			w.Type = baseball.Pickoff
		}
	}
	return nil
}

var flights = map[string]Flight{"G": GroundBall, "L": LineDrive, "F": FlyBall, "P": PopUp}

// modify reads a modifier. Most only say where the ball went or describe the play, and change no statistic.
func (w *written) modify(text string) {
	switch text {
	case "SH", "SAC":
		w.Verdict, w.Bunt = w.Verdict|baseball.SacrificeBunt, true
	case "SF":
		w.Verdict, w.flight = w.Verdict|baseball.SacrificeFly, max(w.flight, FlyBall)
	case "GDP", "BGDP":
		w.Verdict |= baseball.GroundedIntoDoublePlay
	case "FL":
		w.foul = true
	case "IF":
		w.flight = PopUp
	case "BR":
		w.Oddity = baseball.HitByBall
	case "IPHR":
		w.Oddity = baseball.InsideThePark
	}
	if strings.Contains(text, "E") && relayForm.MatchString(text) {
		w.relay(text)
	} else if m := flightForm.FindStringSubmatch(text); m != nil {
		w.Bunt = w.Bunt || m[1] != ""
		if w.Type == baseball.HomeRun && w.Fielder == baseball.NoPosition {
			w.Fielder = firstOf(w.relay(m[3])) // only its location says where it went
		}
		if flight, given := flights[m[2]]; given {
			w.flight = flight
		}
	}
}

// advance reads what became of a runner, such as "1-3", "2XH(82)" or "3-H(E2/TH)(NR)". It overrides the first part.
func (w *written) advance(text string) error {
	m := advanceForm.FindStringSubmatch(text)
	if m == nil {
		return fmt.Errorf("%q is not an advance, such as 1-3 or 2XH(82)", text)
	}
	from, to, out := baseNamed(m[1]), baseNamed(m[3]), m[2] == "X"
	a := &w.Runners[from]
	if a.Out && a.Relay != 0 && from != baseball.AtBat && !out && m[4] == "" {
		return nil // only an error undoes a runner's out
	}
	if to < from && !out {
		w.back[from] = to
	}
	caught := a.Stealing && (a.Out || a.Spared)
	stole := a.Stealing && !caught
	switch {
	case out && !a.Out:
		a.Relay, a.Spared = 0, false
	case !out && a.Out:
		a.Relay, a.Spared = 0, caught
	}
	a.To, a.Out, w.moved[from] = max(to, from), out, true
	err := w.annotate(from, m[4])
	switch {
	case stole && a.Spared: // or it would count as caught stealing
		a.Spared, w.onError[from] = false, true
	case caught && a.Out:
		a.To = from + 1
	}
	return err
}

// annotate reads the brackets after a runner. An error undoes his out, unless other fielders then made it good.
func (w *written) annotate(from baseball.Base, brackets string) error {
	a := &w.Runners[from]
	var made, spoiled []baseball.Relay
	for _, note := range strings.FieldsFunc(brackets, func(r rune) bool { return r == '(' || r == ')' }) {
		note, _, _ = strings.Cut(note, "/")
		note = placedFielder.ReplaceAllString(note, "$1")
		switch {
		case note == "UR" || note == "TUR":
			w.unearned[from], w.markedRuns = note == "UR", true
		case note == "NR" || note == "NORBI":
			a.RBI = baseball.Denied
		case note == "RBI":
			a.RBI = baseball.Credited
		case note == "WP":
			w.Verdict |= baseball.PitchWasWild
		case note == "PB":
			w.Verdict, w.onPassedBall[from] = w.Verdict|baseball.BallWasPassed, true
		case strings.HasPrefix(note, "SB") && from != baseball.AtBat:
			a.Stealing = true
		case strings.HasPrefix(note, "TH"):
			w.onThrow[from] = true
		case relayForm.MatchString(note) && strings.Contains(note, "E"):
			spoiled, w.onError[from] = append(spoiled, w.relay(note)), true
		case relayForm.MatchString(note):
			made = append(made, w.relay(note))
		case !description.MatchString(note):
			return fmt.Errorf("(%s) says nothing that a runner can do", note)
		}
	}
	switch {
	case a.Out && len(made) > 0:
		a.Relay = made[len(made)-1]
	case len(spoiled) > 0 && (a.Out || spoiled[0]>>4 != 0):
		a.Out, a.Spared, a.Relay = false, true, spoiled[0]
	}
	return nil
}

// description is a word in brackets that changes no statistic, such as (INT) or (OBS).
var description = regexp.MustCompile(`^[A-Z]+\d?$`)

// playOn has fielders put a man out at a base, or fail to by an error.
func (w *written) playOn(from, at baseball.Base, fielders string) {
	erred := strings.Contains(fielders, "E")
	w.Runners[from] = baseball.Advance{To: at, Out: !erred, Spared: erred, Relay: w.relay(fielders)}
}

// relay reads a list of fielders, and charges the one who has an E before him. "99" anywhere is fielders unknown.
func (w *written) relay(text string) baseball.Relay {
	if strings.Contains(text, "99") && !strings.Contains(text, "E") {
		return 0
	}
	var fielders []baseball.Position
	for i, c := range []byte(text) {
		if c < '1' || c > '9' {
			continue
		}
		fielders = append(fielders, baseball.Position(c-'0'))
		if i > 0 && text[i-1] == 'E' {
			w.Charge(baseball.Position(c - '0'))
		}
	}
	// A rundown can be longer than a relay holds, and a man's second throw earns him nothing.
	const room = 8
	for i := len(fielders) - 2; i > 0 && len(fielders) > room; i-- {
		if slices.Contains(fielders[:i], fielders[i]) {
			fielders = slices.Delete(fielders, i, i+1)
		}
	}
	return baseball.RelayOf(fielders...)
}

func firstOf(r baseball.Relay) baseball.Position {
	for fielder := range r.All() {
		return fielder
	}
	return baseball.NoPosition
}

// baseLetters are indexed by Base.
const baseLetters = "B123H"

// baseNamed is the batter's box for no letter at all.
func baseNamed(letter string) baseball.Base { return baseball.Base(strings.Index(baseLetters, letter)) }

func digit(p baseball.Position) string { return string('0' + rune(p)) }
