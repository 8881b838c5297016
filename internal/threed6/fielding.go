package threed6

import (
	"groundrules/internal/baseball"
	"groundrules/internal/card"
	"groundrules/internal/formula"
	"groundrules/internal/game"
	"groundrules/internal/rules"
)

// What the error chart gives. The three between are errors of one, two and three bases.
const (
	clean    = 0
	anError  = 4
	rarePlay = 5
)

var (
	rangeChart  = lexicon.Printed("fielding.range", "The fielder's range", rules.Result, "", "An X chance against the fielder's range. `fielding_check` sends it on to the error chart.")
	alwaysCheck = lexicon.Flag("fielding.always_check", "false", "Whether the error chart is read on every X chance, so that a hit can come with an error.")
	errorChart  = lexicon.Printed("fielding.error", "The error check", formula.WordsOf("misplay", "none", "E1", "E2", "E3", "error", "rare"), "",
		"An X chance against the fielder's e-rating. A plain `error` takes its size from `fielding.error_size`.")
	errorSize   = lexicon.Table("fielding.error_size", "The size of the error", formula.Number, "1", "How many bases an error is worth.")
	routinePlay = lexicon.Table("fielding.routine", "The routine play", rules.Result, "gbA", "What a `fielding_check` is when there is no error.")
	rareChart   = lexicon.Printed("fielding.rare", "The rare play", rules.Result, "nothing", "The rare play, by the `result` that the range chart gave. With `nothing`, that result stands.")
	basesOnAHit = lexicon.Number("fielding.bases_after_hit", "error_bases", "How many more bases everyone takes when a hit comes with an error.")

	onFielding = lexicon.ResultMoment("fielding", "Both charts have been read for an X chance. Replacing the result cancels the error, if there is one.")
)

func fieldingCheck(g *game.Game, r card.Result) {
	g.Pitch.FieldingCheck = true
	g.Focus.Position = max(r.Fielder, baseball.Pitcher)
	r, misplay := g.Chart(rangeChart), clean
	if r.Outcome == card.FieldingCheck || g.Flag(alwaysCheck) {
		misplay = g.Consult(errorChart)
	}
	if r.Outcome == card.FieldingCheck {
		r = g.Chart(routinePlay)
	}
	g.Focus.Result = r.Outcome
	switch misplay {
	case rarePlay:
		if rare := g.Chart(rareChart); rare.Outcome != card.Nothing {
			r = rare
		}
	case anError:
		g.Pitch.ErrorBases = min(max(g.Consult(errorSize), 1), 4)
	default:
		g.Pitch.ErrorBases = misplay
	}

	fielder := g.Focus.Position
	g.Pitch.Replaced = false
	r = g.Amend(onFielding, r)
	switch {
	case g.Pitch.ErrorBases > 0 && !g.Pitch.Replaced:
		boot(g, r, fielder)
	case r.Outcome == card.WildPitch || r.Outcome == card.PassedBall:
		getsAway(g, r)
	default:
		g.Resolve(r)
	}
}

func boot(g *game.Game, r card.Result, fielder baseball.Position) {
	b := &g.Ball
	if r.Outcome.Hit() {
		extra := g.Number(basesOnAHit)
		g.Resolve(r)
		b.GiveAll(extra)
	} else {
		b.Type, b.Fielder = baseball.ReachedOnError, fielder
		b.GiveAll(g.Pitch.ErrorBases)
		b.Runners[baseball.AtBat].Spared = true
	}
	b.Charge(fielder)
}

// getsAway is a pitch that the catcher's chart lets by. The batter then fouls out.
func getsAway(g *game.Game, r card.Result) {
	g.Resolve(r)
	g.Finish()
	if g.InPlay() {
		g.Resolve(card.Result{Outcome: card.Foulout, Fielder: baseball.Catcher})
	}
}
