package baseball_test

import (
	"math"
	"math/rand/v2"
	"testing"

	"groundrules/internal/baseball"
)

func TestAnyOrderOfCallsDraftsALegalPlay(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for range 20_000 {
		s := baseball.State{Outs: uint8(rng.IntN(3))}
		s.Lineups[baseball.Away].Order[0].Player = 9
		for b := baseball.First; b <= baseball.Third; b++ {
			s.On[b] = baseball.Player(int(b) * rng.IntN(2))
		}
		d := s.Draft()
		switch rng.IntN(4) {
		case 0:
			d.Catch(baseball.Flyout, baseball.CenterFielder)
		case 1:
			d.Reach(baseball.Single+baseball.PlayType(rng.IntN(4)), baseball.CenterFielder)
		case 2:
			d.Award(baseball.Walk)
		}
		for range rng.IntN(6) {
			from, bases := baseball.Base(rng.IntN(4)), []int{-1, 0, 1, 1, 2, 3, math.MaxInt}[rng.IntN(7)]
			[]func(){
				func() { d.Advance(from, bases) },
				func() { d.Give(from, bases) },
				func() { d.Tag(from, from+1, baseball.RelayOf(baseball.Shortstop)) },
				func() { d.ThrowOut(from, baseball.Shortstop) },
			}[rng.IntN(4)]()
		}

		play, men := d.Done(), s.Bases().Count()
		s.Settle(&play, false)
		if play.Type.EndsAtBat() {
			men++
		}
		after := s
		after.Apply(&baseball.Event{Kind: baseball.Played, Play: play})
		if after.Outs > 3 || after.Bases().Count()+play.Outs()+play.Runs() != men {
			t.Fatalf("from %d out and %s, %+v loses a man or invents one", s.Outs, baseball.BasesNames[s.Bases()], play)
		}
	}
}
