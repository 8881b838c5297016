package scoring

import (
	"math/rand/v2"
	"regexp"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"groundrules/internal/baseball"
)

// randomGame plays legal but eventful baseball: one runner in every so many is thrown out, spared or given a base.
type randomGame struct {
	*game
	*rand.Rand
	oneIn int
	bench [2]int
}

func playRandomGame(t failer, seed uint64, oneIn int) *game {
	g := randomGame{newGame(t), rand.New(rand.NewPCG(seed, 0)), oneIn, [2]int{10, 10}}
	for !g.State.Over {
		if g.State.Inning > 9 && !g.inning.underway {
			g.placeRunner()
		}
		g.substitute()
		g.run(g.randomPlay())
	}
	return g.game
}

func (g *randomGame) rarely() bool { return g.IntN(g.oneIn) == 0 }

func (g *randomGame) anyFielder() baseball.Position { return baseball.Position(1 + g.IntN(9)) }

func (g *randomGame) fromBench(side baseball.Side) baseball.Player {
	g.bench[side]++
	return baseball.PlayerAt(side, g.bench[side]-1)
}

func (g *randomGame) substitute() {
	s := &g.State
	offence, defence := &s.Lineups[s.Batting], &s.Lineups[s.Fielding()]
	for slot, spot := range defence.Order {
		if defence.PositionOf(spot.Player) == baseball.NoPosition {
			g.sub(spot.Player, uint8(slot), spot.Position)
		}
	}
	if max(g.bench[0], g.bench[1]) == baseball.MaxRoster {
		return
	}
	switch g.IntN(25) {
	case 0, 1:
		g.relieve(g.fromBench(s.Fielding()))
	case 2:
		g.sub(g.fromBench(s.Batting), offence.Up, baseball.PinchHitter)
	case 3:
		if runner := s.On[baseball.First]; runner != baseball.Nobody {
			g.sub(g.fromBench(s.Batting), offence.SlotOf(runner), baseball.PinchRunner)
		}
	}
}

func (g *randomGame) randomPlay() baseball.Play {
	p := baseball.Play{Type: baseball.PlayType(g.IntN(int(baseball.Foulout) + 1)), Fielder: g.anyFielder()}
	if g.IntN(5) < 2 {
		last := baseball.OtherAdvance
		if g.State.Bases() == 0 {
			last = baseball.Interference
		}
		p.Type = baseball.FieldersChoice + baseball.PlayType(g.IntN(int(last-baseball.Foulout)))
	}
	p.Bunt = p.Type <= baseball.Single && g.rarely()
	behind := baseball.AtBat
	for from := baseball.AtBat; from <= baseball.Third; from++ {
		if g.State.On[from] == baseball.Nobody && (from != baseball.AtBat || !p.Type.EndsAtBat()) {
			continue
		}
		p.Runners[from] = g.randomAdvance(&p, from, behind)
		if a := p.Runners[from]; !a.Out {
			behind = max(a.To, from)
		}
	}
	return p
}

func (g *randomGame) randomAdvance(p *baseball.Play, from, behind baseball.Base) baseball.Advance {
	relay := baseball.RelayOf(g.anyFielder(), g.anyFielder())
	if from == baseball.AtBat && p.Type <= baseball.Foulout {
		return baseball.Advance{Out: true, Force: true, Relay: relay}
	}
	to := min(max(from+baseball.Base(p.Type.HitBases()), behind+1), baseball.Plate)
	live := p.Type < baseball.HomeRun || p.Type >= baseball.Steal
	if live && from != baseball.AtBat && g.IntN(2) == 0 {
		to = min(to+1, baseball.Plate)
	}
	a := baseball.Advance{To: to, Stealing: p.Type == baseball.Steal && to > from}
	a.Spared = from == baseball.AtBat && p.Type == baseball.ReachedOnError
	switch {
	case a.Spared:
		p.Charge(g.anyFielder())
	case !live:
	case g.rarely() && p.Outs() < 3:
		ground := p.Type == baseball.Groundout || p.Type == baseball.FieldersChoice
		a.Out, a.Relay, a.Force = true, relay, ground && g.State.Bases().Forced(from)
	case g.rarely():
		a.Spared, a.Relay = true, relay
		p.Charge(relay.Putout())
	case g.rarely() && to < baseball.Plate:
		a.To, a.Gift = to+1, 1
		p.Charge(g.anyFielder())
	}
	if a.To == from && !a.Out {
		a.To = baseball.AtBat
	}
	return a
}

var wellFormed = regexp.MustCompile(`^[A-Z]\S*( [^ .,]\S*)*\.$`)

func TestRandomLegalGamesBalance(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g := playRandomGame(t, rapid.Uint64().Draw(t, "seed"), rapid.IntRange(4, 30).Draw(t, "one in"))
		g.want("the proof", Balance(g.events), nil)
		g.want("the proof midway", Balance(g.events[:len(g.events)/2]), nil)
		for side := baseball.Away; side <= baseball.Home; side++ {
			batting, pitching, fielding := g.Totals(side)
			g.want("at-bats", batting.AB+batting.BB+batting.HBP+batting.SH+batting.SF <= batting.PA, true)
			g.want("runs batted in", batting.RBI <= batting.R, true)
			g.want("putouts", fielding.PO, pitching.Outs)
			g.want("wins and losses", []int64{pitching.W, pitching.L}, []int16{one(g.State.Lead(side) > 0), one(g.State.Lead(side) < 0)})
			for _, p := range g.Pitchers(side) {
				line := g.Pitching(p)
				g.want("earned runs", line.ER <= line.R, true)
				g.want("inherited runners", line.InheritedScored <= line.Inherited, true)
				g.want("decisions", line.W+line.L+line.SV <= 1 && line.SV+line.BlownSaves <= 1, true)
			}
		}
		g.want("a garbled sentence", slices.DeleteFunc(slices.Clone(g.told), wellFormed.MatchString), []string{})
	})
}

func TestRebuildingAnInningWithoutMisplaysChangesNothing(t *testing.T) {
	for _, events := range withoutMisplays(randomGames(200)) {
		var (
			state baseball.State
			s     Scorer
			runs  [2]int16
		)
		for _, e := range events {
			if e.Kind == baseball.RunnerPlaced {
				break
			}
			s.inning.startRebuilding(&state)
			s.Apply(&state, &e)
			state.Apply(&e)
		}
		for p, line := range s.pitching {
			runs[baseball.Player(p).Side().Other()] += line.ER
		}
		if runs != state.Score {
			t.Fatalf("the earned runs are %v in a game of %v", runs, state.Score)
		}
	}
}

func randomGames(count int) (games [][]baseball.Event) {
	for seed := range uint64(count) {
		games = append(games, playRandomGame(nil, seed, 30).events)
	}
	return games
}

func rescore(s *Scorer, events []baseball.Event) {
	var state baseball.State
	*s = Scorer{}
	for i := range events {
		s.Apply(&state, &events[i])
		state.Apply(&events[i])
	}
}

func withoutMisplays(games [][]baseball.Event) [][]baseball.Event {
	for _, events := range games {
		for i := range events {
			p := &events[i].Play
			for from := range p.Runners {
				p.Runners[from].Spared, p.Runners[from].Gift = false, 0
			}
			if p.Type == baseball.ReachedOnError || p.Type == baseball.Interference {
				p.Type = baseball.Single
			}
		}
	}
	return games
}

// BenchmarkScorer's time includes State.Apply and clearing the scorer for each game.
func BenchmarkScorer(b *testing.B) {
	for name, games := range map[string][][]baseball.Event{"clean": withoutMisplays(randomGames(200)), "sloppy": randomGames(200)} {
		b.Run(name, func(b *testing.B) {
			var s Scorer
			events := 0
			for i := 0; b.Loop(); i++ {
				rescore(&s, games[i%len(games)])
				events += len(games[i%len(games)])
			}
			b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(events), "ns/event")
		})
	}
}
