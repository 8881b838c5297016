package threed6

import (
	"cmp"
	"slices"

	"groundrules/internal/baseball"
	"groundrules/internal/card"
	"groundrules/internal/formula"
	"groundrules/internal/game"
)

func same(r card.Rating) func(baseball.Position) card.Rating {
	return func(baseball.Position) card.Rating { return r }
}

func armAt(at baseball.Position) card.Rating {
	if at == baseball.Catcher {
		return card.CatcherArm
	}
	return card.OutfieldArm
}

var (
	fieldingRange = game.Skill{At: card.RangeAt, Unrated: lexicon.Number("out_of_position.range", "5", "A man's range at a `position` that he is not rated for.")}
	errorRating   = game.Skill{At: card.ErrorAt, Unrated: lexicon.Number("out_of_position.e", "", "His e-rating there.")}
	arm           = game.Skill{At: armAt, Unrated: lexicon.Number("out_of_position.arm", "5", "His arm there.")}
	throwing      = game.Skill{At: same(card.Throwing), Unrated: lexicon.Number("out_of_position.throwing", "20", "His T rating behind the plate.")}
	passedBall    = game.Skill{At: same(card.PassedBallRating), Unrated: lexicon.Number("out_of_position.passed_ball", "20", "His pb rating behind the plate.")}
)

func facts() []game.Fact { return slices.Concat(ratingFacts(), outfieldFacts(), pitchFacts()) }

func ratingFacts() []game.Fact {
	number := func(name string, r card.Rating, doc string) game.Fact {
		return game.Rated(name, formula.Number, r, doc)
	}
	return []game.Fact{
		number("running", card.Running, "His running rating."),
		game.Rated("bunting", game.GradeType, card.Bunting, "His bunting grade."),
		game.Rated("hit_and_run", game.GradeType, card.HitAndRun, "His hit-and-run grade."),
		game.HeIs("weak", "He has W power against this pitcher.", weak),
		game.Rated("steal_grade", game.GradeType, card.StealGrade, "His letter grade for stealing."),
		game.Rated("star", formula.Flag, card.StealStar, "His steal rating has an asterisk."),
		number("steal_first", card.StealFirst, "His first steal number, for a good lead."),
		number("steal_second", card.StealSecond, "His second steal number."),
		game.His("lead_chances", formula.Number, "The chances in 36 of his printed lead numbers.", func(g *game.Game, p baseball.Player) int {
			return totals(g.Rating(p, card.LeadNumbers)).chances()
		}),
		game.HeIs("tried_lead", "He has tried for a lead and failed since the last out, or since a runner moved.", func(g *game.Game, p baseball.Player) bool {
			return g.TriedLead.Has(p)
		}),
		fieldingRange.Fact("range", "His range where he is playing, 1 (best) to 5."),
		errorRating.Fact("e", "His e-rating where he is playing."),
		arm.Fact("arm", "His arm in the outfield or behind the plate. A good one is negative."),
		throwing.Fact("throwing", "A catcher's T rating."),
		passedBall.Fact("passed_ball", "A catcher's pb rating."),
		number("hold", card.Hold, "A pitcher's hold. A good one is negative."),
		number("balk", card.BalkRating, "A pitcher's bk rating."),
		number("wild_pitch", card.WildPitchRating, "A pitcher's wp rating."),
		number("starter_pow", card.StarterPOW, "His point of weakness as a starter, or 0."),
		number("relief_pow", card.ReliefPOW, "His point of weakness as a reliever, or 0."),
		number("closer", card.CloserRating, "His closer rating; N is -1."),
		game.Rated("starred", formula.Flag, card.ShortRest, "He is a starter who can go on three days' rest."),
	}
}

// homeField is the first outfield position on a card.
func homeField(c *card.Card) baseball.Position {
	if i := slices.IndexFunc(c.Positions, baseball.Position.Outfield); i >= 0 {
		return c.Positions[i]
	}
	return baseball.NoPosition
}

func outfieldFacts() []game.Fact {
	atHome := func(name, doc string, rating func(baseball.Position) card.Rating) game.Fact {
		return game.His(name, formula.Number, doc, func(g *game.Game, p baseball.Player) int {
			return g.Rating(p, rating(max(homeField(g.Card(p)), baseball.LeftFielder)))
		})
	}
	return []game.Fact{
		game.His("home_field", game.PositionType, "The first outfield position on his card.", func(g *game.Game, p baseball.Player) int { return int(homeField(g.Card(p))) }),
		atHome("outfield_range", "His range there.", card.RangeAt),
		atHome("outfield_e", "His e-rating there.", card.ErrorAt),
		atHome("outfield_arm", "His arm there.", armAt),
	}
}

func pitchFacts() []game.Fact {
	markFact := func(name string, mark card.Marks, doc string) game.Fact {
		return game.Is(name, doc, func(g *game.Game) bool { return g.Pitch.Cell.Marks&mark != 0 }).Reading(game.MarksDial)
	}
	return []game.Fact{
		game.Of("column", formula.Number, "The column that was read, 1 to 6.", func(g *game.Game) int { return int(g.Pitch.Where.Column) }),
		game.Of("row", formula.Number, "The row that was read, 2 to 12.", func(g *game.Game) int { return int(g.Pitch.Where.Row) }).Reading(game.RowDial),
		game.Of("white_die", formula.Number, "The white die. Asking before the pitch throws the batter's three dice early, and they stand.", func(g *game.Game) int {
			if white := cmp.Or(g.Pitch.White, g.Pitch.Where.Column); white != 0 {
				return int(white)
			}
			return int(batterDice(g)[0])
		}),
		markFact("diamond", card.Diamond, "The cell has a diamond."),
		markFact("triangle", card.Triangle, "The cell has a triangle."),
		markFact("clutch", card.Clutch, "The cell has a clutch mark."),
		markFact("dot", card.Dot, "The cell has a fatigue dot."),
		markFact("injury", card.Injury, "The cell says plus injury."),
		game.Of("split", formula.Number, "The last number of a split's first result.", func(g *game.Game) int { return int(g.Pitch.Cell.Split) }),
		game.Is("homer_or_fly", "The split is between a home run and a fly.", func(g *game.Game) bool {
			first, second := g.Pitch.Cell.Result.Outcome, g.Pitch.Cell.Otherwise.Outcome
			return (first == card.HomeRun || first == card.HomeRunIfStrong) && second >= card.FlyA && second <= card.FlyC
		}),
		game.Is("x_chance", "The result came from an X chance.", func(g *game.Game) bool { return g.Pitch.FieldingCheck }),
		game.Of("error_bases", formula.Number, "The size of the error on this X chance, or 0.", func(g *game.Game) int { return g.Pitch.ErrorBases }),
		game.Is("good_lead", "The stealing runner has a good lead.", func(g *game.Game) bool { return g.Focus.GoodLead }),
		game.Of("grade", &formula.Type{Name: "letter", Words: []string{"A", "B", "C", "D", "E"}, Low: 1},
			"The batter's grade for this bunt or hit and run, after modifiers.", grade).RestingOn(buntGrade, hitAndRunGrade),
	}
}
