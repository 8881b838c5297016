package scorebook

import (
	"fmt"
	"slices"
	"strings"

	"groundrules/internal/baseball"
	"groundrules/internal/scoring"
)

// Format writes a legal play briefly, mentioning only the runners who did something unusual. Parse reads it back.
func Format(p baseball.Play, s *baseball.State) string {
	var text string
	for _, head := range []string{scoring.Mark(s, &p), plainHead(&p)} {
		if p.Bunt && !strings.HasPrefix(head, "SH") && p.Type <= baseball.Double {
			head += " BUNT"
		}
		for _, exact := range []bool{false, true} {
			mentions := mentionsAfter(head, &p, s, exact)
			for _, separator := range []string{" ", "."} {
				text = strings.TrimSuffix(head+separator+strings.Join(mentions, " "), separator)
				if read, err := Parse(text, s); err == nil && same(&read, &p, s) {
					return text
				}
			}
		}
	}
	return text
}

// plainHead names a play's type and assumes as little else as it can, for plays that no usual mark describes.
func plainHead(p *baseball.Play) string {
	switch p.Type {
	case baseball.Groundout:
		return "G"
	case baseball.FieldersChoice:
		return strings.TrimSuffix(fmt.Sprintf("FC%d", p.Fielder), "0")
	case baseball.Steal, baseball.Pickoff:
		return "OA"
	default:
	}
	plain := baseball.Play{Type: p.Type, Fielder: p.Fielder, Errors: p.Errors}
	plain.Runners[baseball.AtBat].Spared = p.Runners[baseball.AtBat].Spared
	if caughtInTheAir(p.Type) {
		plain.Runners[baseball.AtBat] = p.Runners[baseball.AtBat]
	}
	return scoring.Mark(&baseball.State{}, &plain)
}

// essence is a man's fate without the details that can be written in two ways and scored in only one.
func essence(from baseball.Base, a baseball.Advance) baseball.Advance {
	a.To = max(a.To, from, baseball.First)
	if a.Out || a.Spared {
		a.Gift, a.Spared = 0, !a.Out
	}
	if a.Spared && a.Relay == baseball.RelayOf(a.Relay.Putout()) {
		a.Relay = 0
	}
	return a
}

func same(a, b *baseball.Play, s *baseball.State) bool {
	for from := range everyone {
		if essence(from, a.Runners[from]) != essence(from, b.Runners[from]) {
			return false
		}
	}
	return scoring.Mark(s, a) == scoring.Mark(s, b) && slices.Equal(culprits(a), culprits(b))
}

func culprits(p *baseball.Play) []baseball.Position {
	charged := slices.Compact(slices.Sorted(slices.Values(p.Errors[:])))
	return slices.DeleteFunc(charged, func(f baseball.Position) bool { return f == baseball.NoPosition })
}

// mentionsAfter lists, lead runner first, the men for whom a head's usual advance is wrong.
// If exact, it also says which outs were forces, and leaves no error out.
func mentionsAfter(head string, p *baseball.Play, s *baseball.State, exact bool) []string {
	usual, err := read(head, s)
	if err != nil {
		return nil
	}
	usual.classify()
	usual.judgeForces()
	w := writer{p, exact, usual, slices.DeleteFunc(culprits(p), func(f baseball.Position) bool {
		return slices.Contains(usual.Errors[:], f)
	})}
	var mentions []string
	for _, from := range leadFirst {
		a, assumed := p.Runners[from], usual.Runners[from]
		restate := exact && (helped(a) && len(w.unnamed) > 0 || a.Out && from != baseball.AtBat)
		if !present(p, s.Bases(), from) || essence(from, a) == essence(from, assumed) && !restate {
			continue
		}
		a.Stealing = a.Stealing && !assumed.Stealing
		a.Spared = a.Spared && (!assumed.Spared || a.Relay != assumed.Relay || restate)
		mentions = append(mentions, w.mention(from, a))
	}
	return mentions
}

var leadFirst = [...]baseball.Base{baseball.Third, baseball.Second, baseball.First, baseball.AtBat}

// writer spells out the runners of one play.
type writer struct {
	play    *baseball.Play
	exact   bool
	usual   *reading            // the head alone
	unnamed []baseball.Position // errors that the text has yet to charge
}

func (w *writer) mention(from baseball.Base, a baseball.Advance) string {
	to := max(a.To, from, baseball.First)
	safeAt := func(b baseball.Base) string { return letterOf(from) + "-" + letterOf(b) }
	tried, text := letterOf(from)+"X"+letterOf(to), safeAt(to)
	switch {
	case a.Out:
		text = tried + "(" + a.Relay.String() + ")" + only(w.exact && a.Force, "(FO)") + only(w.exact && !a.Force, "(TAG)")
	case a.Spared:
		text = tried + w.spoiled(a.Relay)
	case a.Gift > 0:
		// An earlier mention says how far he got unaided, where Parse would think otherwise.
		clean := cleanReach(from, a)
		unusual := clean != baseball.AtBat && clean != min(w.usual.clean[from], to-1)
		text = only(unusual, safeAt(clean)+w.unaided(from, clean)+" ") + text + w.blame()
	default:
		text += w.unaided(from, to)
	}
	if a.Out || a.Spared {
		return text + only(a.Stealing, "(CS)")
	}
	return text + only(a.Stealing, "(SB)")
}

// unaided is the note that keeps an extra base from being put down to the play's own misplay.
func (w *writer) unaided(from, to baseball.Base) string {
	return only(w.usual.misplayed && to > w.usual.clean[from], "(TH)")
}

// spoiled writes a relay with an E before the last fielder in it who erred.
func (w *writer) spoiled(relay baseball.Relay) string {
	fielders, numbers := slices.Collect(relay.All()), strings.Split(relay.String(), "-")
	for i, f := range slices.Backward(fielders) {
		if slices.Contains(w.play.Errors[:], f) && len(fielders) > 1 {
			numbers[i] = "E" + numbers[i]
			w.unnamed = slices.DeleteFunc(w.unnamed, func(other baseball.Position) bool { return other == f })
			return "(" + strings.Join(numbers, "-") + ")" + w.nameErrors()
		}
	}
	return w.blame()
}

// blame is the note for a misplay: the errors not yet named, or else the first again, or else a passed ball.
func (w *writer) blame() string {
	switch {
	case len(w.unnamed) > 0:
		return w.nameErrors()
	case w.play.Errors[0] != baseball.NoPosition:
		return fmt.Sprintf("(E%d)", w.play.Errors[0])
	default:
		return "(PB)"
	}
}

func (w *writer) nameErrors() string {
	var notes strings.Builder
	for _, f := range w.unnamed {
		fmt.Fprintf(&notes, "(E%d)", f)
	}
	w.unnamed = nil
	return notes.String()
}

func only(condition bool, text string) string {
	if condition {
		return text
	}
	return ""
}
