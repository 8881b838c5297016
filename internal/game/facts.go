package game

import (
	"cmp"

	"groundrules/internal/baseball"
	"groundrules/internal/card"
	"groundrules/internal/formula"
	"groundrules/internal/one"
	"groundrules/internal/rules"
)

// Fact is something that a formula can ask, with the function that answers.
type Fact struct {
	rules.Fact
	ofGame     func(*Game) int
	ofPlayer   func(*Game, baseball.Player) int
	isOfPlayer func(*Game, baseball.Player) bool // what ofPlayer calls, for a flag
	rating     func(baseball.Position) card.Rating
	skill      *Skill
	restsOn    []Number
	deafTo     news
	dial       Dial
	ofThePlay  bool // it changes as the play is run out
	falls      bool
}

// RestingOn names the settings that a fact reads, so that a rulebook can't set one of them by that fact.
func (f Fact) RestingOn(settings ...Number) Fact {
	f.restsOn = settings
	return f
}

// falling marks a fact that can rise while he pitches only if a setting that it rests on changes.
func (f Fact) falling() Fact {
	f.falls = true
	return f
}

// fixed marks facts of a player that stay as they are for as long as he pitches.
func fixed(facts ...Fact) []Fact { return deafTo(allButNewMan, facts...) }

func deafTo(n news, facts ...Fact) []Fact {
	for i := range facts {
		facts[i].deafTo = n
	}
	return facts
}

// The types that facts and settings share.
var (
	PositionType = formula.WordsOf("position", baseball.PositionNames[:baseball.DesignatedHitter+1]...)
	// GradeType holds letter grades, where a higher number is worse: A is 1.
	GradeType = &formula.Type{Name: "grade", Words: []string{"AAA", "AA", "A", "B", "C", "D", "E"}, Low: -1}
	baseType  = formula.WordsOf("base", "batter", "first", "second", "third", "home")
	handType  = formula.WordsOf("hand", card.HandNames...)
	playType  = formula.WordsOf("play", baseball.PlayTypeNames...)
)

// Is declares a fact of the game that is true or false. Like its fellows it is kept from being inlined, because the
// compiler inlines nothing into an inlined closure.
//
//go:noinline
func Is(name, doc string, is func(*Game) bool) Fact {
	return Of(name, formula.Flag, doc, func(g *Game) int { return one.If(is(g)) })
}

// Of declares a fact of the game.
func Of(name string, t *formula.Type, doc string, of func(*Game) int) Fact {
	return Fact{Fact: rules.Fact{Name: name, Doc: doc, Type: t}, ofGame: of}
}

// HeIs declares a fact of a player that is true or false.
//
//go:noinline
func HeIs(name, doc string, is func(*Game, baseball.Player) bool) Fact {
	f := His(name, formula.Flag, doc, func(g *Game, p baseball.Player) int { return one.If(is(g, p)) })
	f.isOfPlayer = is
	return f
}

// His declares a fact of a player.
func His(name string, t *formula.Type, doc string, his func(*Game, baseball.Player) int) Fact {
	return Fact{Fact: rules.Fact{Name: name, Doc: doc, Type: t, OfPlayer: true}, ofPlayer: his}
}

// Rated declares a fact that is a number on a player's card.
//
//go:noinline
func Rated(name string, t *formula.Type, r card.Rating, doc string) Fact {
	f := His(name, t, doc, func(g *Game, p baseball.Player) int { return g.Rating(p, r) })
	if t == formula.Flag {
		f.ofPlayer = func(g *Game, p baseball.Player) int { return one.If(g.Rating(p, r) > 0) }
	}
	f.Rating, f.rating = t != formula.Flag, func(baseball.Position) card.Rating { return r }
	return fixed(f)[0]
}

// Skill is a rating that depends on where a man plays, with the setting that stands in where he is not rated.
type Skill struct {
	At      func(baseball.Position) card.Rating
	Unrated Number
}

// Skill is a player's skill at the position that he is playing.
func (g *Game) Skill(p baseball.Player, s Skill) int { return g.SkillAt(p, g.station(p), s) }

func (g *Game) skillOfFielder(at baseball.Position, s *Skill) int {
	p := g.Fielder(at)
	if at.Fields() && g.Card(p).Plays(at) {
		return g.Rating(p, s.At(at))
	}
	return g.Skill(p, *s)
}

// SkillAt is a player's skill at a position.
func (g *Game) SkillAt(p baseball.Player, at baseball.Position, s Skill) int {
	if g.Card(p).Plays(at) {
		return g.Rating(p, s.At(at))
	}
	return g.About(p, at, s.Unrated) + g.adjustmentOf(p, s.At(at))
}

// Fact declares the fact that reads a skill.
func (s Skill) Fact(name, doc string) Fact {
	f := His(name, formula.Number, doc, func(g *Game, p baseball.Player) int { return g.Skill(p, s) })
	f.Rating, f.rating, f.skill = true, s.At, &s
	return f.RestingOn(s.Unrated)
}

func situationFacts() []Fact {
	on := func(b baseball.Base) Fact {
		return Is("on_"+b.String(), "There is a runner on "+b.String()+".", func(g *Game) bool { return g.On[b] != baseball.Nobody })
	}
	return []Fact{
		deafTo(anything|newCount, Of("inning", formula.Number, "The inning, from 1.", func(g *Game) int { return int(g.Inning) }).Reading(inningDial))[0],
		Is("bottom", "The home side is at bat.", func(g *Game) bool { return g.Batting == baseball.Home }),
		Is("last_inning", "It is the last inning of a full game, or later.", func(g *Game) bool {
			return g.lastInning()
		}).RestingOn(innings).Reading(inningDial),
		Of("outs", formula.Number, "The outs in this half-inning. While the ball is live, those before the pitch.", func(g *Game) int { return int(g.Outs) }),
		Of("bases", formula.WordsOf("bases", baseball.BasesNames...), "Which bases are occupied. While the ball is live, those before the pitch.", func(g *Game) int { return int(g.Bases()) }),
		Of("runners", formula.Number, "How many men are on base.", func(g *Game) int { return g.Bases().Count() }),
		on(baseball.First), on(baseball.Second), on(baseball.Third),
		Of("offence_runs", formula.Number, "The score of the side at bat.", func(g *Game) int { return int(g.Score[g.Batting]) }),
		Of("defence_runs", formula.Number, "The score of the side in the field.", func(g *Game) int { return int(g.Score[g.Fielding()]) }),
		Of("defence_lead", formula.Number, "How far the side in the field is ahead; negative when it is behind.", func(g *Game) int { return g.Lead(g.Fielding()) }),
		Of("inning_runs", formula.Number, "The runs in this half-inning.", func(g *Game) int { return int(g.InningRuns) }),
		Of("inning_batters", formula.Number, "The plate appearances finished in this half-inning.", func(g *Game) int { return int(g.InningBatters) }),
		Of("depth", formula.WordsOf("depth", baseball.DepthNames...), "Where the infield is.", func(g *Game) int { return int(g.Depth) }),
		Is("outfield_in", "The outfield is in.", func(g *Game) bool { return g.OutfieldIn }),
		Is("anyone_held", "A runner is being held.", func(g *Game) bool { return g.Held != 0 }),
		Is("play_on", "With this batter up there has been a try for a lead, a steal, a bunt, a hit and run or any play at all.", func(g *Game) bool { return g.PlayOn }),
		Is("same_side", "The batter stands on the side that the pitcher throws from.", func(g *Game) bool { return g.Stands(g.Up()) == g.Card(g.Pitcher()).Throws }),
		Of("phase", rules.Phase, "The part of the league's year.", func(g *Game) int { return int(g.setup.Phase) }),
		Of("time_of_year", formula.WordsOf("time of year", TimeOfYearNames...), "The season.", func(g *Game) int { return int(g.setup.TimeOfYear) }),
		Is("night", "It is a night game.", func(g *Game) bool { return g.setup.Night }),
		Is("season_had_runner", "The cards' real season began extra innings with a runner on.", func(g *Game) bool { return g.setup.AutomaticRunner }),
	}
}

func playFacts() []Fact {
	facts := []Fact{
		Of("tactic", tacticType(), "What the offence called for.", func(g *Game) int { return int(g.Pitch.Tactic) }).Reading(tacticDial),
		Of("result", rules.Result, "The result being played.", func(g *Game) int { return int(g.Focus.Result) }).Reading(resultDial),
		Is("hit", "That result is a hit.", func(g *Game) bool { return g.Focus.Result.Hit() }).Reading(resultDial),
		Is("out", "That result is an out, as a card prints it.", func(g *Game) bool { return g.Focus.Result.Out() }).Reading(resultDial),
		Is("pitchers_card", "The roll was read on the pitcher's card.", func(g *Game) bool { return g.Pitch.Where.PitchersCard }),
		Of("position", PositionType, "The position of the fielder who has the ball, or the one being filled or left.", func(g *Game) int { return int(g.Focus.Position) }),
		Is("infield", "That position is first, second, third or short.", func(g *Game) bool { return g.Focus.Position.Infield() }),
		Is("outfield", "That position is left, center or right.", func(g *Game) bool { return g.Focus.Position.Outfield() }),
		Of("throw", throwType, "What the runner is trying.", func(g *Game) int { return int(g.Focus.Throw) }),
		Of("from", baseType, "Where the runner was at the pitch.", func(g *Game) int { return int(g.Focus.From) }),
		Of("target", baseType, "The base that he is going for.", func(g *Game) int { return int(g.Focus.To) }),
		Is("trailing", "He is going behind another runner.", func(g *Game) bool { return g.Focus.Trailing }),
		Is("behind_throw_home", "The lead runner ahead of him is going home.", func(g *Game) bool { return g.Focus.BehindThrowHome }),
		Of("roll", formula.Number, "The d20 just rolled for a throw, a split or a lead.", func(g *Game) int { return int(g.Focus.Roll) }),
		Of("safe_range", formula.Number, "The highest roll that is safe on this throw.", func(g *Game) int { return int(g.Focus.Range) }),
		Is("safe", "The runner is safe, as the call stands.", func(g *Game) bool { return g.Focus.Safe }),
	}
	for _, f := range []Fact{
		Of("play", playType, "At `play_end`, the play being run; at any other time, the last one in the book.", func(g *Game) int { return int(g.latestPlay().Type) }).Reading(playDial),
		Of("play_outs", formula.Number, "The outs on that play.", func(g *Game) int { return g.latestPlay().Outs() }),
		Of("play_runs", formula.Number, "The runs on that play.", (*Game).latestRuns),
		Is("play_error", "There was an error on that play.", func(g *Game) bool { return g.latestPlay().Errors[0] != baseball.NoPosition }),
	} {
		f.ofThePlay = true
		facts = append(facts, f)
	}
	for kind, name := range RollKindNames {
		facts = append(facts, Of(name+"_modifier", formula.Number, "What the managers have added to the "+name+" for this batter.", func(g *Game) int { return int(g.Modifiers[kind]) }))
	}
	return facts
}

func (g *Game) latestPlay() *baseball.Play {
	if g.Pitch.live {
		return &g.Ball.Play
	}
	return &g.LastPlay
}

// latestRuns leaves out those that a third out is about to take back.
func (g *Game) latestRuns() int {
	if g.Pitch.live {
		return int(g.prospect(&g.Ball).Runs)
	}
	return g.LastPlay.Runs()
}

func parkFacts() []Fact {
	return []Fact{
		Of("park.club", formula.Text, "The ID of the home club, such as 'BOS'.", func(g *Game) int {
			return formula.TextValue(cmp.Or(g.setup.ParkClub, g.setup.Teams[baseball.Home].ID))
		}),
		Is("park.dh", "The home club's real league used the DH that season.", func(g *Game) bool { return g.setup.DH }),
		Is("park.grass", "The field is grass.", func(g *Game) bool { return !g.setup.Park.Turf }),
		Is("park.roofed", "The park has no weather.", func(g *Game) bool { return g.setup.Park.Roofed }),
		Is("park.high_wall", "The wall on the batter's pull side is over ten feet.", func(g *Game) bool { return g.setup.Park.HighWall[g.Stands(g.Up())] }),
		Of("park.homers", formula.Number, "The park's home-run number for the batter's side, before weather.", func(g *Game) int { return g.setup.Park.Homers[g.Stands(g.Up())] }),
		Of("park.singles", formula.Number, "The park's singles number for the batter's side, before weather.", func(g *Game) int { return g.setup.Park.Singles[g.Stands(g.Up())] }),
		Of("weather", formula.Number, "What the weather chart gave for this game.", func(g *Game) int { return int(g.Weather) }),
	}
}
