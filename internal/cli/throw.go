package cli

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"groundrules/internal/dice"
	"groundrules/internal/game"
)

func (t *table) askDice(q game.Question) error {
	hint := ""
	if q.Dice == dice.ThreeD6 && q.Topic.Kind == game.ForSwing {
		hint = ", white die first"
	}
	for {
		typed, err := t.read(fmt.Sprintf("%s. Roll %s%s (Enter rolls for you)", t.view.Prompt(q).Text, q.Dice, hint))
		if err != nil {
			return err
		}
		if typed == "" {
			return t.answer(game.Answer{Throw: t.dice.Throw(q.Dice)})
		}
		if do := t.key(typed); do != nil {
			return do()
		}
		throw, err := readThrow(q.Dice, typed)
		if err == nil {
			return t.answer(game.Answer{Throw: throw})
		}
		t.say(hang("Try again: ", err.Error()+"."))
	}
}

// readThrow reads each die, as "4 3 5", "4-3-5" or "435". Two dice may be given as their total, and so may the two
// that follow the white die, as in "4-8".
func readThrow(d dice.Dice, typed string) (dice.Throw, error) {
	words := strings.FieldsFunc(typed, func(r rune) bool { return strings.ContainsRune(" \t,-+/", r) })
	if d == dice.ThreeD6 && len(words) == 1 && len(words[0]) == 3 {
		words = strings.Split(words[0], "")
	}
	faces := make([]int, len(words))
	for i, word := range words {
		var err error
		if faces[i], err = strconv.Atoi(word); err != nil || typed[0] == '-' {
			return dice.Throw{}, errors.New("type the numbers that the dice show")
		}
	}
	switch {
	case d.Count == 2 && len(faces) == 1:
		return d.Totalling(faces[0])
	case d == dice.ThreeD6 && len(faces) == 2:
		pair, err := dice.TwoD6.Totalling(faces[1])
		if err != nil {
			return dice.Throw{}, err
		}
		faces = append(faces[:1], pair.Faces()...)
	}
	return d.Showing(faces...)
}
