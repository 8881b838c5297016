package cardmaker

import (
	"fmt"
	"math"
	"math/rand/v2"
	"strings"
	"sync"

	"groundrules/internal/baseball"
	"groundrules/internal/card"
	"groundrules/internal/season"
)

const inventedSeed = 1

// modern is the invented league's rates in a plate appearance, about those of the major leagues today.
var modern = rates{strikeout: 0.218, walk: 0.081, hitByPitch: 0.011, single: 0.143, double: 0.043, triple: 0.0036, homer: 0.029}

type vintage struct {
	system card.System
	years  int
}

var invented sync.Map // of func() *card.Set, by vintage

// Invented is the league that needs no download, in one of the two systems. Every caller gets the same set, and none may change it.
func Invented(system card.System) *card.Set { return InventedAfter(system, 0) }

// InventedAfter is the same league some years on: mostly the same people, with some gone and some new.
func InventedAfter(system card.System, years int) *card.Set {
	build, _ := invented.LoadOrStore(vintage{system, years}, sync.OnceValue(func() *card.Set { return mustBuild(system, years) }))
	return build.(func() *card.Set)()
}

func mustBuild(system card.System, years int) *card.Set {
	set, err := Build(inventSeason(inventedSeed, years), system)
	if err != nil {
		panic(err) // no input reaches this season
	}
	return set
}

// inventor makes up a season's statistics.
type inventor struct {
	random *rand.Rand
	names  map[string]bool
	// careers are each club's players, hitters first, by their slots. Those away have lost their places, and may come back.
	careers, away [][]*career
	debuts        int
}

func inventSeason(seed uint64, years int) *season.Season {
	v := &inventor{random: rand.New(rand.NewPCG(seed, 0)), names: map[string]bool{}}
	s := v.firstSeason()
	for year := range years {
		s = v.nextSeason(s, year+2)
	}
	return s
}

func hasTwoWayPlayer(club int) bool { return club%15 == 11 }

func (v *inventor) firstSeason() *season.Season {
	s := &season.Season{Name: firstYear, Games: fullSchedule}
	for i, named := range inventedClubs {
		roofed := strings.HasSuffix(named.park, "Dome")
		s.Clubs = append(s.Clubs, season.Club{
			ID: named.id, Name: named.name, DH: true, DoublePlays: 130, RunFactor: 100 + int(rate(3.5*v.normal(), -8, 12)),
			League: []string{"Federal", "Union"}[i/15], Division: []string{"East", "Central", "West"}[i/5%3],
			Park: card.Park{Name: named.park, Roofed: roofed, Turf: roofed || i%11 == 6, HighWall: [2]bool{i%7 == 1, i%9 == 4}},
		})
		s.Players = append(s.Players, v.roster(named.id, clamp(0.16*v.normal(), -0.4, 0.12), hasTwoWayPlayer(i))...)
	}
	awardWins(s)
	return s
}

// awardWins gives a win for every ten runs of margin, carrying what is rounded off so that wins equal losses.
func awardWins(s *season.Season) {
	clubs, margins := s.Clubs, make([]float64, len(s.Clubs))
	for i, p := range s.Players {
		margins[i*len(clubs)/len(s.Players)] += float64(p.Stints[0].Batting.R - p.Stints[0].Pitching.R)
	}
	var mean, carried float64
	for _, margin := range margins {
		mean += margin / float64(len(margins))
	}
	for i := range clubs {
		carried += fullSchedule/2 + (margins[i]-mean)/10
		clubs[i].Wins = int(math.Round(carried))
		clubs[i].Losses = fullSchedule - clubs[i].Wins
		carried -= float64(clubs[i].Wins)
	}
}

func (v *inventor) normal() float64 { return clamp(v.random.NormFloat64(), -2.6, 2.6) }

// vary is a factor around 1.
func (v *inventor) vary(spread float64) float64 { return math.Exp(spread*v.normal() - spread*spread/2) }

// count rounds up or down at random, so that small expectations aren't all lost.
func (v *inventor) count(expected float64) int { return int(max(expected, 0) + v.random.Float64()) }

// gifts are how far a group of teammates are from their slots' talent. They cancel, so that every club has stars and
// scrubs, and none has only one kind.
func (v *inventor) gifts(players int) []float64 {
	gifts := make([]float64, players)
	for i := 1; i < players; i += 2 {
		gifts[i-1] = 0.9 * v.normal()
		gifts[i] = -gifts[i-1]
	}
	return gifts
}

func (v *inventor) roster(club string, strength float64, twoWay bool) (players []season.Player) {
	var careers []*career
	for i, gift := range v.gifts(len(hitterSlots)) {
		slot := hitterSlots[i]
		slot.talent += strength + gift
		p := v.hitter(club, len(players), &slot)
		v.bat(&p.Stints[0], slot)
		players, careers = append(players, p), append(careers, &career{p, slot.talent, slot.power, slot.speed})
	}
	for i, gift := range v.gifts(len(pitcherSlots)) {
		slot := pitcherSlots[i]
		slot.talent += strength + gift
		if twoWay && i == twoWaySlot {
			slot.talent++
			v.pitch(&players[0].Stints[0], slot)
			slot = spareArm
		}
		p := v.person(club, len(players), 0)
		v.pitch(&p.Stints[0], slot)
		players, careers = append(players, p), append(careers, &career{who: p, talent: slot.talent})
	}
	v.careers = append(v.careers, careers)
	return players
}

// hitter makes someone to fill a slot, and gives it his own power and speed.
func (v *inventor) hitter(club string, number int, slot *hitterSlot) season.Player {
	p := v.person(club, number, 0.3)
	if slot.starts[baseball.Catcher]+slot.starts[baseball.SecondBaseman]+slot.starts[baseball.ThirdBaseman]+slot.starts[baseball.Shortstop] > 0 {
		p.Throws = card.Right
	}
	slot.power, slot.speed = slot.power+0.8*v.normal(), slot.speed+0.8*v.normal()
	return p
}

// person takes the chance that a right-handed thrower has learned to bat from the left.
func (v *inventor) person(club string, number int, turned float64) season.Player {
	p := season.Player{
		ID: fmt.Sprintf("%s%02d", strings.ToLower(club), number+1), Bats: card.Right, Throws: card.Right, Stints: []season.Stint{{Club: club}},
	}
	p.Name, p.Surname = coinName(v.random, v.names)
	switch roll := v.random.Float64(); {
	case roll < 0.26-turned/4:
		p.Bats, p.Throws = card.Left, card.Left
	case roll > 1-turned/3:
		p.Bats = card.Switch
	case roll > 1-turned*0.9:
		p.Bats = card.Left
	}
	return p
}

func (v *inventor) bat(s *season.Stint, slot hitterSlot) {
	talent, power, speed := slot.talent, slot.power, slot.speed
	b := &s.Batting
	for position := baseball.Catcher; position <= baseball.DesignatedHitter; position++ {
		if starts := slot.starts[position]; starts > 0 {
			b.G, s.Games[position] = b.G+starts, starts
			v.field(s, position, starts, starts*fullSeasonOuts/fullSchedule)
		}
	}
	b.PA = v.count(4.17 * float64(b.G))
	times := func(e event, lean, spread float64) int {
		return v.count(float64(b.PA) * modern[e] * math.Exp(lean) * v.vary(spread))
	}
	b.SO, b.BB, b.HBP = times(strikeout, 0.12*power-0.08*talent, 0.17), times(walk, 0.13*talent+0.08*power, 0.22), times(hitByPitch, 0, 0.5)
	b.Doubles, b.Triples, b.HR = times(double, 0.11*talent, 0.14), times(triple, 0.55*speed-0.2, 0.4), times(homer, 0.22*talent+0.33*power-0.1, 0.12)
	singles := times(single, 0.06*talent-0.1*power+0.02*speed, 0.07)
	b.H = singles + b.Doubles + b.Triples + b.HR
	b.IBB = min(v.count(0.1*float64(b.HR)*v.vary(0.5)), b.BB)
	b.SH, b.SF = v.count(0.0025*float64(b.PA)*math.Exp(-0.8*power)), v.count(0.007*float64(b.PA))
	b.AB = b.PA - b.BB - b.HBP - b.SH - b.SF
	b.GIDP = v.count(0.0172 * float64(b.PA) * math.Exp(-0.18*speed) * v.vary(0.2))

	onFirst := float64(singles + b.BB + b.HBP)
	attempts := onFirst * min(0.07*math.Exp(0.9*speed), 0.42)
	b.SB = v.count(attempts * clamp(0.74+0.03*speed+0.04*v.normal(), 0.5, 0.92))
	b.CS = v.count(attempts - float64(b.SB))
	b.R = v.count(0.27*onFirst + 0.43*float64(b.Doubles+b.Triples) + float64(b.HR) + 0.15*float64(b.SB))
	b.RBI = v.count((0.24*float64(singles)+0.48*float64(b.Doubles+b.Triples)+1.6*float64(b.HR))*v.vary(0.08)) + b.SF
}

func (v *inventor) field(s *season.Stint, position baseball.Position, games, outs int) {
	if !position.Fields() {
		return
	}
	usual, share := usualFielding[book(position)], float64(outs)/fullSeasonOuts
	if position == baseball.CenterFielder {
		usual.putouts *= 1 + centerFieldPlays
	}
	var added season.Stint
	added.Fielding[book(position)] = season.Fielding{
		Games: games, Outs: outs, Putouts: v.count(share * usual.putouts * v.vary(0.08)),
		Assists: v.count(share * usual.assists * v.vary(0.12)), Errors: v.count(share * usual.errors * v.vary(0.35)),
	}
	if position == baseball.Catcher {
		added.Catching = season.Catching{
			PassedBalls: v.count(share * 10 * v.vary(0.5)), SB: v.count(share * 112), CS: v.count(share * 33 * v.vary(0.3)),
		}
	}
	s.Add(&added)
}

func (v *inventor) pitch(s *season.Stint, slot pitcherSlot) {
	talent, p := slot.talent, &s.Pitching
	p.G, p.GS, p.SV = slot.starts+slot.reliefs, slot.starts, v.count(float64(slot.saves)*v.vary(0.2))
	p.Outs = v.count(float64(p.GS)*(16.2+1.3*talent) + float64(slot.reliefs)*(3.3-0.25*talent))
	p.BF = v.count(float64(p.Outs) * (1.415 - 0.04*talent))
	times := func(usual, lean, spread float64) int {
		return v.count(float64(p.BF) * usual * math.Exp(lean) * v.vary(spread))
	}
	p.SO, p.BB, p.HBP = times(modern[strikeout], 0.14*talent, 0.12), times(modern[walk], -0.1*talent, 0.2), times(modern[hitByPitch], 0, 0.4)
	p.HR = times(modern[homer], -0.17*talent, 0.17)
	p.H = p.HR + times(modern.hits()-modern[homer], -0.07*talent, 0.05)
	p.WildPitches, p.Balks, p.GIDP = times(0.008, 0, 0.6), times(0.001, 0, 0.6), times(0.0172, 0, 0.3)
	p.R = v.count(0.5*float64(p.H) + 0.95*float64(p.HR) + 0.33*float64(p.BB+p.HBP) - 0.065*float64(p.Outs))
	p.ER, p.CG = v.count(0.92*float64(p.R)), v.count(0.006*float64(p.GS)*math.Exp(talent))
	decisions := float64(p.Outs) * fullSchedule / fullSeasonOuts
	p.W = v.count(decisions * clamp(0.5+0.1*talent, 0.2, 0.8))
	p.L = v.count(decisions - float64(p.W))
	s.Games[baseball.Pitcher], s.Batting.G = p.G, max(s.Batting.G, p.G)
	v.field(s, baseball.Pitcher, p.G, p.Outs)
}
