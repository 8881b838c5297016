package lab

import (
	"sync"

	"groundrules/internal/rules"
	"groundrules/internal/scoring"
)

// unit is how a ratio is shown: times its scale, to so many decimals.
type unit struct {
	scale    float64
	decimals int
	suffix   string
}

var (
	hundredths  = unit{1, 2, ""}
	thousandths = unit{1, 3, ""}
	tenths      = unit{1, 1, ""}
	share       = unit{100, 1, "%"}
)

// measure is a figure for the whole league: so many of one thing, for so many of another.
type measure struct {
	name, label string
	unit        unit
	of          func(*season) (count, per int64)
}

func perGame(name, label string, u unit, count func(*season) int64) measure {
	return measure{name + "_per_game", label, u, func(s *season) (int64, int64) { return count(s), s.teamGames() }}
}

var measures = []measure{
	perGame("runs", "Runs", hundredths, func(s *season) int64 { return s.League.R }),
	perGame("hits", "Hits", hundredths, func(s *season) int64 { return s.League.H }),
	perGame("home_runs", "Home runs", thousandths, func(s *season) int64 { return s.League.HR }),
	perGame("walks", "Walks", hundredths, func(s *season) int64 { return s.League.BB }),
	perGame("strikeouts", "Strikeouts", hundredths, func(s *season) int64 { return s.League.SO }),
	perGame("steals", "Steals", thousandths, func(s *season) int64 { return s.League.SB }),
	{"steal_success", "Steal success", share, func(s *season) (int64, int64) { return s.League.SB, s.League.SB + s.League.CS }},
	perGame("bunts", "Bunts", thousandths, func(s *season) int64 { return s.bunts }),
	perGame("errors", "Errors", thousandths, func(s *season) int64 { return s.League.Errors }),
	perGame("double_plays", "Double-play grounders", thousandths, func(s *season) int64 { return s.League.GIDP }),
	perGame("extra_bases", "Extra bases taken", thousandths, func(s *season) int64 { return s.extraBases }),
	perGame("outs_on_bases", "Outs trying for a base", thousandths, func(s *season) int64 { return s.outsOnBases }),
	perGame("pitchers", "Pitchers used", hundredths, func(s *season) int64 { return s.Pitching.G }),
	{"tired_innings_per_game", "Tired innings", thousandths, func(s *season) (int64, int64) { return s.tiredOuts, 3 * s.teamGames() }},
	{"games_lost_to_injury", "Games lost to injury", tenths, func(s *season) (int64, int64) { return s.gamesMissed, int64(len(s.Teams)) }},
}

// battingRuns is Pete Palmer's linear weights, in hundredths of a run.
func battingRuns(b *scoring.BattingTotals) int64 {
	singles := b.H - b.Doubles - b.Triples - b.HR
	return 47*singles + 78*b.Doubles + 109*b.Triples + 140*b.HR + 33*(b.BB+b.HBP) + 22*b.SB - 38*b.CS - 27*(b.AB-b.H)
}

// subject is what a figure is about.
type subject uint8

const (
	ofLeague subject = iota
	ofClause
	ofTeam
	ofBatter
	ofPitcher
	ofTurns // a batter's plate appearances
)

type key struct {
	subject subject
	id      string
}

// tally is the seasons under one rulebook. Its sums are all integers, so the order that seasons end in makes no difference.
type tally struct {
	mu   sync.Mutex
	sums map[key]*sample
}

func (t *tally) add(s *season, book *rules.Book) {
	t.mu.Lock()
	defer t.mu.Unlock()
	for _, m := range measures {
		t.of(ofLeague, m.name).add(m.of(s))
	}
	for i, clause := range book.Clauses {
		t.of(ofClause, clause.ID).add(s.inPlay[i], int64(s.Games))
	}
	for _, team := range s.Teams {
		t.of(ofTeam, team.ID).add(team.Wins, 1)
	}
	for i := range s.Batters {
		t.of(ofTurns, s.Batters[i].ID).add(s.Batters[i].PA, 1)
		t.of(ofBatter, s.Batters[i].ID).add(battingRuns(&s.Batters[i].BattingTotals), 100)
	}
	for i := range s.Pitchers {
		t.of(ofPitcher, s.Pitchers[i].ID).add(27*s.Pitchers[i].ER, s.Pitchers[i].Outs)
	}
}

func (t *tally) of(about subject, id string) *sample {
	k := key{about, id}
	if t.sums[k] == nil {
		t.sums[k] = new(sample)
	}
	return t.sums[k]
}
