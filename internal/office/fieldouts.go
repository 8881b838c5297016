package office

import (
	"math"
	"strings"

	"groundrules/internal/baseball"
	"groundrules/internal/game"
)

// outsAt begins the name of a line's outs at a position, in its text and in formulas.
const outsAt = "outs_at_"

func fieldStatistics() []statistic {
	all := []statistic{{"outs_in_field", "outs in the field, other than as the pitcher,", func(l *Line, _ int) int { return l.FieldOuts.Total() }}}
	for at := baseball.Catcher; at <= baseball.RightFielder; at++ {
		all = append(all, statistic{outsAt + at.String(), "outs played at " + at.String(), func(l *Line, _ int) int { return int(*l.FieldOuts.At(at)) }})
	}
	return all
}

// CountsOutsAt reports whether the rules ask how long a man played at a position.
func (c *Charter) CountsOutsAt(at baseball.Position) bool {
	its := outsAt + at.String()
	return c.Reads(func(fact string) bool {
		return strings.HasSuffix(fact, its) || strings.HasSuffix(fact, "outs_in_field")
	})
}

func (l *Line) readFieldOuts(key string, n int64) (known bool) {
	name, cut := strings.CutPrefix(key, outsAt)
	at, _ := baseball.ParsePosition(name)
	if known = cut && at.BehindThePitcher() && n >= 0 && n <= math.MaxUint8; known {
		*l.FieldOuts.At(at) = uint8(n)
	}
	return known
}

// creditStarters gives a starter whose outs in the field were not typed all those at his position that nobody else has.
func (s *Sheet) creditStarters(c *Charter) {
	for i := range s.Lines {
		line := &s.Lines[i]
		at, outs := line.Position, 0
		if !line.Started || !at.BehindThePitcher() || line.FieldOuts != (game.FieldOuts{}) || !c.CountsOutsAt(at) {
			continue
		}
		for j := range s.Lines {
			outs += int(s.Lines[j].Pitching.Outs) - int(*s.Lines[j].FieldOuts.At(at))
		}
		*line.FieldOuts.At(at) = uint8(min(max(outs, 0), math.MaxUint8))
	}
}

// fieldAllowances gives what a quota leaves a man at each position, as its starter and otherwise. The scene has a line
// to try things on. There is none where the quota's unless would excuse him however long he stayed.
func (s *scene) fieldAllowances(u Usage, line *Line, give func(game.Allowance)) {
	cost := func() int {
		trial := u
		return trial.cost(s)
	}
	for at := baseball.Catcher; at <= baseball.RightFielder; at++ {
		for _, t := range [...]task{{jobs: game.StayingAt(at), line: Line{Started: true, Position: at}}, {jobs: game.MovingTo(at), line: benchTask.line}} {
			*line = t.line
			bare := cost()
			*line.FieldOuts.At(at) = 1
			each, sight := cost()-bare, inSight[game.OutsInField]
			if each <= 0 {
				continue
			}
			left := max((u.Left()-bare)/each, 0)
			if left >= sight {
				continue
			}
			*line.FieldOuts.At(at) = uint8(left + sight)
			if _, breach := s.passed(u, cost()); breach == nil {
				continue
			}
			give(game.Allowance{For: t.jobs, Of: game.OutsInField, Left: left})
			if left == 0 && line.Started {
				give(game.Allowance{For: game.StartingAt(at)})
			}
		}
	}
}
