package scorebook

import (
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"groundrules/internal/baseball"
)

func situations() (all []*baseball.State) {
	for _, outs := range []string{"/0", "/1", "/2"} {
		for _, bases := range []string{"", "1", "2", "12", "3", "13", "23", "123"} {
			all = append(all, situation(bases+outs))
		}
	}
	return all
}

func readsBack(t rapid.TB, p baseball.Play, s *baseball.State) {
	t.Helper()
	text := Format(p, s)
	read, err := Parse(text, s)
	alike := err == nil && (read.Type == p.Type || !p.Type.EndsAtBat())
	for from := range everyone {
		alike = alike && essence(from, read.Runners[from]) == essence(from, p.Runners[from])
	}
	if !alike {
		t.Fatalf("%s, with %s and %d out, is written %q and read as %s, %v",
			spelledOut(p), baseball.BasesNames[s.Bases()], s.Outs, text, spelledOut(read), err)
	}
}

// randomPlay runs a play as an engine would, with any number of extra bases, errors and tags.
func randomPlay(t *rapid.T, s *baseball.State) baseball.Play {
	fielder := func() baseball.Position { return baseball.Position(rapid.IntRange(1, 9).Draw(t, "fielder")) }
	d := s.Draft()
	switch kind := baseball.PlayType(rapid.IntRange(0, int(baseball.OtherAdvance)).Draw(t, "type")); {
	case kind == baseball.Groundout:
		d.Type, d.Fielder = kind, fielder()
		d.ThrowOut(baseball.AtBat, d.Fielder)
	case kind <= baseball.Foulout:
		d.Catch(kind, fielder())
	case kind.EndsAtBat():
		d.Reach(kind, fielder())
		d.AdvanceRunners(kind.HitBases())
	default:
		d.Type = kind
	}
	if d.Type == baseball.Interference {
		d.Charge(baseball.Catcher)
	}
	if d.Type == baseball.ReachedOnError {
		d.Runners[baseball.AtBat] = baseball.Advance{Spared: true}
		d.GiveAll(rapid.IntRange(1, 2).Draw(t, "bases"))
		d.Charge(d.Fielder)
	}
	for from := range everyone {
		if !d.Running(from) || d.Errors[2] != baseball.NoPosition {
			continue
		}
		next := d.Reached(from) + 1
		switch rapid.IntRange(0, 7).Draw(t, "fate") {
		case 1, 2:
			d.Advance(from, 1)
			d.Runners[from].Stealing = d.Type == baseball.Steal
		case 3:
			d.Give(from, 1)
			d.Charge(fielder())
		case 4:
			d.Tag(from, next, baseball.RelayOf(fielder(), fielder(), fielder()))
		case 5:
			if from != baseball.AtBat && batterMustRun(d.Type) && d.Type.HitBases() == 0 {
				d.ThrowOut(from, fielder())
			}
		case 6:
			d.Runners[from] = baseball.Advance{To: next, Spared: true, Relay: baseball.RelayOf(fielder(), fielder())}
			d.Charge(d.Runners[from].Relay.Putout())
		}
	}
	return d.Done()
}

func TestEveryLegalPlayIsReadBackAsItWasWritten(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		for _, s := range situations() {
			if p := randomPlay(t, s); Check(p, s) == nil && p.Runners != [4]baseball.Advance{} {
				readsBack(t, p, s)
			}
		}
	})
}

func TestEveryKeyAndEveryAdjustmentOfItIsAPlay(t *testing.T) {
	offered := map[string]bool{}
	for _, s := range situations() {
		for _, group := range Pad(s) {
			for _, key := range group.Keys {
				offered[key.Text] = true
				adjustsAsLabelled(t, key.Text, s)
			}
		}
	}
	for _, row := range layout {
		for _, key := range row.keys {
			if text, _, _ := strings.Cut(key, "="); !offered[text] {
				t.Errorf("%s is never offered", text)
			}
		}
	}
}

func adjustsAsLabelled(t *testing.T, text string, s *baseball.State) {
	t.Helper()
	p, _ := Parse(text, s)
	readsBack(t, p, s)
	for _, man := range Adjustments(p, s) {
		for _, key := range man.Keys {
			changed, err := Parse(Format(p, s)+key.Text, s)
			if got := fate(man.From, changed.Runners[man.From]); err != nil || got != key.Label {
				t.Fatalf("%s%s: got %q, %v; want %q", text, key.Text, got, err, key.Label)
			}
			readsBack(t, changed, s)
		}
	}
}

func labels(keys []Key) (all []string) {
	for _, key := range keys {
		all = append(all, key.Label)
	}
	return all
}

func TestThePadSuitsTheBasesAndOuts(t *testing.T) {
	for text, want := range map[string][2]bool{"": {false, false}, "1": {true, false}, "13/1": {true, true}, "13/2": {false, false}} {
		common := labels(Pad(situation(text))[0].Keys)
		if got := [2]bool{slices.Contains(common, "6-4-3"), slices.Contains(common, "SF8")}; got != want {
			t.Errorf("with %q the common keys are %v", text, common)
		}
	}
}

func TestAnAdjustmentMovesTheManAheadOutOfTheWay(t *testing.T) {
	s := situation("12")
	p, _ := Parse("S9", s)
	man := Adjustments(p, s)[1]
	want := []Key{{"To third", "; 1-3; 2-H"}, {"Scores", "; 1-H; 2-H"}, {"To third on a misplay", "; 1-3(E9); 2-H(E9)"},
		{"Out at third", "; 1X3"}, {"Out at home", "; 1XH"}}
	if man.Now != "To second" || !slices.Equal(man.Keys, want) {
		t.Errorf("got %+v", man)
	}
}
