package d20

import (
	"strings"

	"groundrules/internal/baseball"
	"groundrules/internal/card"
	"groundrules/internal/formula"
	"groundrules/internal/game"
)

var (
	fielding = game.Skill{At: card.FieldingAt, Unrated: lexicon.Number("out_of_position.fielding", "0", "A man's fielding at a `position` that is not on his card.")}
	arm      = game.Skill{
		At:      func(baseball.Position) card.Rating { return card.CatcherArm },
		Unrated: lexicon.Number("out_of_position.arm", "0", "His Arm behind the plate, if he is no catcher."),
	}
)

func facts() []game.Fact {
	list := []game.Fact{
		game.Rated("on_base", formula.Number, card.OnBase, "His On-Base."),
		game.Rated("speed", formula.Number, card.Speed, "His Speed, as a number."),
		game.Rated("speed_grade", game.GradeType, card.SpeedGrade, "His Speed, as a letter."),
		game.Rated("control", formula.Number, card.Control, "His Control."),
		game.Rated("ip", formula.Number, card.Innings, "The innings that he can pitch before he tires."),
		game.Rated("points", formula.Number, card.Points, "What his card costs."),
		fielding.Fact("fielding", "His fielding where he is playing."),
		arm.Fact("arm", "A catcher's Arm."),
		game.Of("swing", formula.Number, "The swing that was read, with its bonus.", func(g *game.Game) int { return int(g.Pitch.Where.Row) }).Reading(game.RowDial),
	}
	for at := baseball.FirstBaseman; at <= baseball.RightFielder; at++ {
		list = append(list, game.Rated("fielding_"+at.String(), formula.Number, card.FieldingAt(at), "The fielding that his card prints there."))
	}
	for bit, icon := range card.IconNames {
		list = append(list, game.HeIs("icon_"+strings.ToLower(icon), "His card has the "+icon+" icon.", func(g *game.Game, p baseball.Player) bool {
			return g.Rating(p, card.Icons)>>bit&1 != 0
		}))
	}
	return list
}
