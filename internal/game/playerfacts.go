package game

import (
	"slices"

	"groundrules/internal/baseball"
	"groundrules/internal/card"
	"groundrules/internal/formula"
	"groundrules/internal/one"
)

type player = baseball.Player

func number(name, doc string, his func(*Game, player) int) Fact {
	return His(name, formula.Number, doc, his)
}

// cardFacts are what a card says of a man, other than his ratings.
func cardFacts() []Fact {
	return fixed(
		His("id", formula.Text, "The ID on his card, for a rule about one player.", func(g *Game, p player) int { return formula.TextValue(g.Card(p).ID) }),
		His("role", formula.WordsOf("role", card.RoleNames...), "The pitching that his card is rated for.", func(g *Game, p player) int { return int(g.Card(p).Role) }),
		HeIs("hits", "He has a batting card of his own.", func(g *Game, p player) bool { return g.Card(p).Hits }),
		HeIs("pitches", "He has a pitching card of his own.", func(g *Game, p player) bool { return g.Card(p).Pitches() }),
		HeIs("relieves", "He is rated to relieve.", func(g *Game, p player) bool { return g.Card(p).Role.Relieves() }),
		His("bats", handType, "His batting hand.", func(g *Game, p player) int { return int(g.Card(p).Bats) }),
		His("throws", handType, "His throwing hand.", func(g *Game, p player) int { return int(g.Card(p).Throws) }),
	)
}

func playerFacts() []Fact {
	facts := []Fact{
		His("stands", handType, "The side that he bats from against this pitcher.", func(g *Game, p player) int { return int(g.Stands(p)) }),
		HeIs("rated", "He is rated at `position`. Anyone can be the DH.", func(g *Game, p player) bool { return g.Card(p).Plays(g.Focus.Position) }),
		HeIs("infielder", "He is rated at first, second, third or short.", func(g *Game, p player) bool {
			return slices.ContainsFunc(g.Card(p).Positions, baseball.Position.Infield)
		}),
		HeIs("outfielder", "He is rated in the outfield.", func(g *Game, p player) bool {
			return slices.ContainsFunc(g.Card(p).Positions, baseball.Position.Outfield)
		}),
		number("positions", "How many positions he is rated at, other than pitcher.", func(g *Game, p player) int { return len(g.Card(p).Positions) }),
		His("playing", PositionType, "Where he is playing now.", func(g *Game, p player) int { return int(g.PositionOf(p)) }),
		HeIs("out_of_position", "He is playing where he is not rated.", func(g *Game, p player) bool { return !g.Card(p).Plays(g.PositionOf(p)) }),
		HeIs("in_game", "He is in the game now.", func(g *Game, p player) bool { return g.Lineups[p.Side()].Has(p) }),
		HeIs("just_moved", "He was already in the game, and has changed position since the last play.", func(g *Game, p player) bool { return g.moved.Has(p) }),
		number("slot", "His place in the batting order, from 1; 0 if he has none.", func(g *Game, p player) int { return int(g.Lineups[p.Side()].SlotOf(p)+1) % 10 }),
		number("starting_slot", "His place in the starting order, from 1; 0 if he had none.", func(g *Game, p player) int { return int(g.startingSlot[p]) }),
		HeIs("at_home", "His team is the home side.", func(_ *Game, p player) bool { return p.Side() == baseball.Home }),
		number("team_lead", "How far his team is ahead; negative when it is behind.", func(g *Game, p player) int { return g.Lead(p.Side()) }),
		HeIs("held", "He is being held on base.", func(g *Game, p player) bool { return g.Held != 0 && g.Held.Has(g.BaseOf(p)) }),
		HeIs("tired", "He is tired.", func(g *Game, p player) bool { return g.Tired.Has(p) }),
		HeIs("pitched_tired", "He has faced a batter while tired.", func(g *Game, p player) bool { return g.PitchedTired.Has(p) }),
		HeIs("hurt", "An injury has put him out of this game.", func(g *Game, p player) bool { return g.Hurt.Has(p) }),
		HeIs("must_leave", "He is hurt, or a rule has ended his game or his outing.", func(g *Game, p player) bool { return g.mustLeave(p, baseball.Pitcher) }),
		HeIs("warming", "He is up in the bullpen.", func(g *Game, p player) bool { return g.Warming.Has(p) }),
		number("warmth", "How many batters he has warmed up for.", func(g *Game, p player) int { return int(g.Warmth[p]) }),
		number("cold", "How many more batters he needs to be warm, in the bullpen or on the mound.", (*Game).cold).RestingOn(battersToWarm).falling(),
	}
	for at := baseball.Catcher; at <= baseball.RightFielder; at++ {
		facts = append(facts, HeIs("plays_"+at.String(), "He is rated there.", func(g *Game, p player) bool { return g.Card(p).Plays(at) }))
	}
	return append(facts, fieldingFacts()...)
}

// lineFacts are what a player has done in this game.
func lineFacts() []Fact {
	return []Fact{
		number("plate_appearances", "His plate appearances in this game.", func(g *Game, p player) int { return int(g.Scorer.Batting(p).PA) }),
		number("at_bats", "His at-bats.", func(g *Game, p player) int { return int(g.Scorer.Batting(p).AB) }),
		number("base_hits", "His hits.", func(g *Game, p player) int { return int(g.Scorer.Batting(p).H) }),
		number("home_runs", "His home runs.", func(g *Game, p player) int { return int(g.Scorer.Batting(p).HR) }),
		number("times_struck_out", "His strikeouts at bat.", func(g *Game, p player) int { return int(g.Scorer.Batting(p).SO) }),
		number("stolen_bases", "His stolen bases.", func(g *Game, p player) int { return int(g.Scorer.Batting(p).SB) }),
		number("times_caught", "The times that he has been caught stealing.", func(g *Game, p player) int { return int(g.Scorer.Batting(p).CS) }),
		number("errors_made", "His errors.", func(g *Game, p player) int { return int(g.Scorer.Fielding(p).E) }),

		fixed(HeIs("pitched", "He has pitched in this game, or is pitching.", func(g *Game, p player) bool { return g.Scorer.Pitching(p).G > 0 }))[0],
		number("outs_recorded", "The outs made while he pitched.", func(g *Game, p player) int { return int(g.Scorer.Pitching(p).Outs) }),
		number("batters_faced", "The batters that he has faced.", func(g *Game, p player) int { return int(g.Scorer.Pitching(p).BF) }),
		number("hits_allowed", "The hits off him.", func(g *Game, p player) int { return int(g.Scorer.Pitching(p).H) }),
		number("homers_allowed", "The home runs off him.", func(g *Game, p player) int { return int(g.Scorer.Pitching(p).HR) }),
		number("walks_allowed", "His unintentional walks.", func(g *Game, p player) int {
			line := g.Scorer.Pitching(p)
			return int(line.BB - line.IBB)
		}),
		number("batters_hit", "The batters that he has hit.", func(g *Game, p player) int { return int(g.Scorer.Pitching(p).HBP) }),
		number("strikeouts", "The batters that he has struck out.", func(g *Game, p player) int { return int(g.Scorer.Pitching(p).SO) }),
		number("earned_runs", "The earned runs charged to him.", func(g *Game, p player) int { return int(g.Scorer.Pitching(p).ER) }),
	}
}

// outingFacts are how a pitcher's day is going.
func outingFacts() []Fact {
	return append(fixed(
		HeIs("started", "He is this game's starting pitcher.", func(g *Game, p player) bool { return g.Scorer.Pitching(p).GS > 0 }),
		number("entered_in", "The inning in which he came in to pitch.", func(g *Game, p player) int { return int(g.outing(p).Entered) }),
	), deafTo(anything|newCount,
		number("runs_allowed", "The runs charged to him.", func(g *Game, p player) int { return int(g.Scorer.Pitching(p).R) }),
		number("own_inning", "The inning of his outing that his latest play fell in. A reliever's innings are blocks of three outs.", func(g *Game, p player) int { return int(g.outing(p).Inning) }),
		number("runners_this_inning", "The hits and unintentional walks off him in that inning.", func(g *Game, p player) int { return int(g.outing(p).Runners[0]) }),
		number("runners_last_inning", "The same, in the inning before.", func(g *Game, p player) int { return int(g.outing(p).Runners[1]) }),
		number("runs_this_inning", "The runs charged to him in that inning.", func(g *Game, p player) int { return int(g.outing(p).Runs[0]) }),
		number("runs_last_inning", "The same, in the inning before.", func(g *Game, p player) int { return int(g.outing(p).Runs[1]) }),
		number("runs_two_innings_ago", "The same, in the inning before that.", func(g *Game, p player) int { return int(g.outing(p).Runs[2]) }),
	)...)
}

// historyFacts are what a player did before this game: in the league, and in his real season.
func historyFacts() []Fact {
	actual := func(name, doc string, of func(*card.Totals) int) Fact {
		return number("real_"+name, "His real season's "+doc+".", func(g *Game, p player) int { return of(&g.Card(p).Real) })
	}
	var rates []Fact
	for _, rate := range card.Rates {
		rates = append(rates, actual(rate.Name, rate.Doc, rate.Of))
	}
	return slices.Concat(fixed(rates...), fixed(
		number("rest_owed", "The days or games of rest that he still needed when this game began.", func(g *Game, p player) int { return g.entrants[p].Rest.Owed }),
		number("days_idle", "The whole days or games since he last pitched; 99 if he has not.", func(g *Game, p player) int { return g.entrants[p].Rest.Idle }),
		number("games_in_a_row", "How many he has pitched in running, before this one.", func(g *Game, p player) int { return g.entrants[p].Rest.GamesInARow }),
		number("last_outs", "The outs in his last outing.", func(g *Game, p player) int { return g.entrants[p].Rest.LastOuts }),
		number("prior_outs", "The outs in the outing before that.", func(g *Game, p player) int { return g.entrants[p].Rest.PriorOuts }),
		HeIs("last_started", "His last outing was a start.", func(g *Game, p player) bool { return g.entrants[p].Rest.LastStarted }),
		HeIs("last_tired", "He pitched tired in his last outing.", func(g *Game, p player) bool { return g.entrants[p].Rest.LastTired }),
		number("strain", "The running score of his work that the league office keeps; 0 outside a league.", func(g *Game, p player) int { return g.entrants[p].Rest.Strain }),
		actual("plate_appearances", "plate appearances", func(t *card.Totals) int { return t.Batting.PA }),
		actual("at_bats", "at-bats", func(t *card.Totals) int { return t.Batting.AB }),
		actual("walks", "walks at bat", func(t *card.Totals) int { return t.Batting.BB }),
		actual("home_runs", "home runs", func(t *card.Totals) int { return t.Batting.HR }),
		actual("stolen_bases", "stolen bases", func(t *card.Totals) int { return t.Batting.SB }),
		actual("times_caught", "times caught stealing", func(t *card.Totals) int { return t.Batting.CS }),
		actual("outings", "games pitched", func(t *card.Totals) int { return t.Pitching.G }),
		actual("starts", "starts", func(t *card.Totals) int { return t.Pitching.GS }),
		actual("complete_games", "complete games", func(t *card.Totals) int { return t.Pitching.CG }),
		actual("saves", "saves", func(t *card.Totals) int { return t.Pitching.SV }),
		actual("outs_recorded", "innings pitched, in outs", func(t *card.Totals) int { return t.Pitching.Outs }),
	),
		usageFacts("season", func(e *Entrant) *Usage { return &e.Season }),
		usageFacts("series", func(e *Entrant) *Usage { return &e.Series }),
	)
}

func usageFacts(span string, before func(*Entrant) *Usage) []Fact {
	total := func(name, doc string, of func(g *Game, p player, before *Usage) int) Fact {
		return number(span+"_"+name, "His "+doc+" in the "+span+", this game included.", func(g *Game, p player) int { return of(g, p, before(g.entrants[p])) })
	}
	return []Fact{
		total("games", "games", func(g *Game, p player, u *Usage) int { return u.Games + one.If(g.Played.Has(p)) }),
		total("plate_appearances", "plate appearances", func(g *Game, p player, u *Usage) int { return u.PlateAppearances + int(g.Scorer.Batting(p).PA) }),
		total("at_bats", "at-bats", func(g *Game, p player, u *Usage) int { return u.AtBats + int(g.Scorer.Batting(p).AB) }),
		total("outings", "games pitched", func(g *Game, p player, u *Usage) int { return u.Outings + int(g.Scorer.Pitching(p).G) }),
		total("starts", "starts", func(g *Game, p player, u *Usage) int { return u.Starts + int(g.Scorer.Pitching(p).GS) }),
		total("outs_recorded", "outs recorded", func(g *Game, p player, u *Usage) int { return u.OutsRecorded + int(g.Scorer.Pitching(p).Outs) }),
		total("batters_faced", "batters faced", func(g *Game, p player, u *Usage) int { return u.BattersFaced + int(g.Scorer.Pitching(p).BF) }),
	}
}
