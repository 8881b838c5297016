package rehearsal

import (
	"math"
	"reflect"
	"testing"

	"groundrules/internal/cardmaker"
)

var usual = line{runs: 4.5, strikeouts: 8, walks: 3.5, singles: 5.5, doubles: 1.6, triples: 0.15, homers: 1.1, turns: 37.5}

func TestALineThatCameOutRightIsLeftAlone(t *testing.T) {
	trim := cardmaker.Trim{Singles: 0.01, Advancement: -0.3}
	if got := corrected(trim, usual, usual, 1); !reflect.DeepEqual(got, trim) {
		t.Errorf("the trim became %+v", got)
	}
}

func TestTooManyRunsFromTheRightLineHoldTheRunnersBack(t *testing.T) {
	played := usual
	played.runs *= 1.03
	if got := corrected(cardmaker.Trim{}, played, usual, 1); got.Advancement > -0.2 || !reflect.DeepEqual(got, cardmaker.Trim{Advancement: got.Advancement}) {
		t.Errorf("the trim is %+v", got)
	}
}

func TestRunsThatMissingHitsExplainAreLeftToTheHits(t *testing.T) {
	played := usual
	played.singles, played.runs = 5.4, 4.43
	if got := corrected(cardmaker.Trim{}, played, usual, 1); math.Abs(got.Singles-0.1/5.4) > 1e-9 || math.Abs(got.Advancement) > 0.05 {
		t.Errorf("the trim is %+v", got)
	}
}

func TestACountThatIsMissingOrAbsurdDoesNotDeformTheCards(t *testing.T) {
	actual := usual
	actual.strikeouts, actual.doubles, actual.runs = 0, 9, 0.1
	if got := corrected(cardmaker.Trim{}, usual, actual, 1); got.Strikeouts != 0 || got.Doubles != mostTrim || got.Advancement != -1 {
		t.Errorf("the trim is %+v", got)
	}
}
