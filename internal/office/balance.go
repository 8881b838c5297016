package office

import (
	"fmt"

	"groundrules/internal/baseball"
	"groundrules/internal/scoring"
)

// proveResult is the part of a result's hearing that depends on where it came from. Only the program has a game's
// plays, so a result without them was typed, whatever it says, and is provisional unless it balances.
func (h *hearing) proveResult(f *Fixture, r *Result, plays *Plays) {
	r.Imbalances = nil
	if plays == nil {
		r.Source, r.Table = Typed, ""
		r.Imbalances = h.Imbalances(f, r)
	}
	h.checkTables(f, r)
}

// Imbalances are the ways in which a box score fails to add up, each in a sentence.
func (l *League) Imbalances(f *Fixture, r *Result) []string {
	p := &proof{League: l}
	p.innings, p.shortest = l.CharterFor(f).Game.Innings()
	var halves [2]half
	for side := range halves {
		halves[side] = halfOf(f.Teams[side], &r.Sheets[side])
	}
	for side := range halves {
		us, them := &halves[side], &halves[1-side]
		for i := range us.Lines {
			p.line(&us.Lines[i], us)
		}
		p.totals(us, them)
		p.turns(us, them)
		p.decisions(us, them)
	}
	p.length(&halves[baseball.Away], &halves[baseball.Home])
	return p.faults
}

// half is a sheet, added up.
type half struct {
	*Sheet
	team     TeamID
	batting  scoring.BattingTotals
	pitching scoring.PitchingTotals
	fielding scoring.FieldingTotals
}

func halfOf(t *Team, s *Sheet) half {
	h := half{Sheet: s, team: t.ID}
	for i := range s.Lines {
		h.batting.Add(&s.Lines[i].Batting)
		h.pitching.Add(&s.Lines[i].Pitching)
		h.fielding.Add(&s.Lines[i].Fielding)
	}
	return h
}

type proof struct {
	*League
	innings, shortest int // as the rules give them
	faults            []string
}

func (p *proof) must(holds bool, format string, args ...any) {
	if !holds {
		p.faults = append(p.faults, fmt.Sprintf(format, args...))
	}
}

func (p *proof) line(line *Line, us *half) {
	who, _ := p.Player(line.Player)
	b, arm := &line.Batting, &line.Pitching
	p.must(b.H+b.SO+b.GIDP <= b.AB, "%s has more hits, strikeouts and double plays (%d) than at-bats (%d).", who, b.H+b.SO+b.GIDP, b.AB)
	p.must(b.Doubles+b.Triples+b.HR <= b.H, "%s has more extra-base hits (%d) than hits (%d).", who, b.Doubles+b.Triples+b.HR, b.H)
	p.must(b.HR <= min(b.R, b.RBI), "%s has more home runs than runs or runs batted in.", who)
	p.must(b.AB+b.BB+b.HBP+b.SH+b.SF <= b.PA, "%s has more at-bats, walks and sacrifices than plate appearances.", who)
	p.must(arm.ER <= arm.R, "%s allowed more earned runs (%d) than runs (%d).", who, arm.ER, arm.R)
	p.must(arm.HR <= min(arm.H, arm.R), "%s allowed more home runs than hits or runs.", who)
	p.must(arm.SV == 0 || arm.W+arm.GS == 0, "%s has a save, which %s's starter or winning pitcher can't have.", who, us.team)
}

func (p *proof) totals(us, them *half) {
	for _, pair := range []struct {
		what          string
		ours, against int64
	}{
		{"Runs", us.batting.R, them.pitching.R}, {"Hits", us.batting.H, them.pitching.H}, {"Home runs", us.batting.HR, them.pitching.HR},
		{"Walks", us.batting.BB, them.pitching.BB}, {"Strikeouts", us.batting.SO, them.pitching.SO},
		{"Hit by pitch", us.batting.HBP, them.pitching.HBP},
	} {
		p.must(pair.ours == pair.against, "%s: %s's batters have %d, but %s's pitchers have %d.", pair.what, us.team, pair.ours, them.team, pair.against)
	}
	p.must(int(us.batting.R) == us.Runs, "The score gives %s %d, but their batters' runs add up to %d.", us.team, us.Runs, us.batting.R)
	p.must(int(us.batting.RBI) <= us.Runs, "%s have more runs batted in (%d) than runs (%d).", us.team, us.batting.RBI, us.Runs)
	byInnings := 0
	for _, runs := range us.Innings {
		byInnings += runs
	}
	p.must(len(us.Innings) == 0 || byInnings == us.Runs, "The score gives %s %d, but their innings add up to %d.", us.team, us.Runs, byInnings)
	p.must(us.fielding.PO == 0 || us.fielding.PO == us.pitching.Outs, "%s have %d putouts, but their pitchers got %d outs.", us.team, us.fielding.PO, us.pitching.Outs)
}

// turns is the scorer's proof (9.03c): everyone who came up has scored, been left on or been put out.
func (p *proof) turns(us, them *half) {
	outs, came := int(them.pitching.Outs), int(us.batting.PA)
	batted := (max(outs, int(us.pitching.Outs)) + 2) / 3
	placed := max(batted-p.innings, 0) // an extra inning may begin with a man on base
	unexplained := us.Runs + us.Left + outs - came
	p.must(unexplained >= 0 && unexplained <= placed,
		"%s came to the plate %d times, but have %d runs, %d left on base and %d outs, which make %d.", us.team, came, us.Runs, us.Left, outs, came+unexplained)
	p.must(us.Left <= 3*batted, "%s can't have left %d on base in %d innings.", us.team, us.Left, batted)
	p.must(them.pitching.BF == us.batting.PA, "%s came to the plate %d times, but %s's pitchers faced %d.", us.team, came, them.team, them.pitching.BF)
	p.must(len(us.Innings) == 0 || outs <= 3*len(us.Innings) && outs >= 3*(len(us.Innings)-1),
		"%s batted in %d innings, but %s's pitchers have %s.", us.team, len(us.Innings), them.team, them.pitching.Innings())
}

func (p *proof) decisions(us, them *half) {
	won, lost, arm := us.Runs > them.Runs, us.Runs < them.Runs, &us.pitching
	p.must(arm.GS == 1, "%s need one starting pitcher.", us.team)
	p.must(!won || arm.W == 1, "%s won, so one of their pitchers needs the W.", us.team)
	p.must(!lost || arm.L == 1, "%s lost, so one of their pitchers needs the L.", us.team)
	p.must(won || arm.W+arm.SV == 0, "%s didn't win, but have a win or a save.", us.team)
	p.must(lost || arm.L == 0, "%s didn't lose, but have a losing pitcher.", us.team)
	p.must(arm.SV <= 1, "%s have more than one save.", us.team)
}

// length checks that the outs are those of a game that ended when it should have.
func (p *proof) length(away, home *half) {
	top, bottom := int(home.pitching.Outs), int(away.pitching.Outs)
	finished := top%3 == 0 && top >= 3*p.shortest && bottom == top
	switch {
	case p.shortest == 0:
		finished = top > 0 && top >= bottom && top <= bottom+3
	case home.Runs > away.Runs:
		finished = top%3 == 0 && top >= 3*p.shortest && bottom < top && bottom >= top-3
	}
	p.must(finished, "%s's pitchers have %s innings and %s's have %s, which is not a finished game with this score.",
		away.team, away.pitching.Innings(), home.team, home.pitching.Innings())
}
