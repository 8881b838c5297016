package scoring

import "groundrules/internal/baseball"

// judged is a play in its situation. Its methods are the scorer's judgements, shared by the lines and the prose.
type judged struct {
	*baseball.Play
	before *baseball.State
	bases  baseball.Bases
	outs   uint8
}

func judge(before *baseball.State, p *baseball.Play) judged {
	return judged{p, before, before.Bases(), uint8(p.Outs())}
}

func (j judged) batted() bool { return j.Type >= baseball.Groundout && j.Type <= baseball.HomeRun }

func (j judged) inTheAir() bool { return j.Type >= baseball.Flyout && j.Type <= baseball.Foulout }

func (j judged) onTheGround() bool {
	return j.Type == baseball.Groundout || j.Type == baseball.FieldersChoice
}

// awarded reports whether the batter was given first base.
func (j judged) awarded() bool { return j.Type >= baseball.Walk && j.Type <= baseball.Interference }

// forcedByAward reports whether a walk or the like entitles this man to the next base.
func (j judged) forcedByAward(from baseball.Base) bool { return j.awarded() && j.bases.Forced(from) }

// cleanBases is how far a man went without the help of a misplay.
func (j judged) cleanBases(from baseball.Base) baseball.Base {
	a := &j.Runners[from]
	if a.Out || a.Spared {
		return 0
	}
	return a.To - min(a.To, from+baseball.Base(a.Gift))
}

// reprieved reports whether a man owes his life on the bases to a misplay (9.16b, 9.16c).
func (j judged) reprieved(from baseball.Base) bool {
	a := &j.Runners[from]
	if from != baseball.AtBat || a.Out || a.Spared {
		return a.Spared
	}
	return j.Type == baseball.Interference || j.Type == baseball.ReachedOnError ||
		j.Type == baseball.Strikeout && a.Gift > 0
}

// misplayed reports whether the play would have gone differently with errorless fielding.
func (j judged) misplayed() bool {
	for _, from := range j.bases.Men() {
		if a := &j.Runners[from]; a.Spared || a.Gift > 0 {
			return true
		}
	}
	return j.reprieved(baseball.AtBat)
}

var catcherAlone = []baseball.Position{baseball.Catcher}

// errors lists who is charged with one. Interference is the catcher's unless the play names somebody (9.12c).
func (j judged) errors() []baseball.Position {
	n := 0
	for n < len(j.Errors) && j.Errors[n] != baseball.NoPosition {
		n++
	}
	if n == 0 && j.Type == baseball.Interference {
		return catcherAlone
	}
	return j.Errors[:n]
}

// forceOut reports whether a man's out, made or missed, is the kind that no run can beat (5.08a).
func (j judged) forceOut(from baseball.Base) bool {
	a := &j.Runners[from]
	if from == baseball.AtBat {
		return j.Type.HitBases() == 0 && !j.awarded() && (a.Force || !a.Out || a.To <= baseball.First)
	}
	return a.Force || a.Spared && j.onTheGround() && j.bases.Forced(from)
}

// groundDoublePlay reports a force or reverse-force double play (9.02a17). A triple play is not one.
func (j judged) groundDoublePlay() bool {
	if j.Verdict != 0 {
		return j.Verdict.Has(baseball.GroundedIntoDoublePlay)
	}
	if j.outs != 2 || !j.onTheGround() {
		return false
	}
	forces := 0
	for _, from := range leadFirst {
		if a := &j.Runners[from]; a.Out && j.bases.Forced(from) && a.To <= from+1 {
			forces++
		}
	}
	return forces >= 2
}

// sacrificeBunt reports a bunt that moved a runner, with nobody cut down at the next base (9.08a to 9.08c).
func (j judged) sacrificeBunt() bool {
	if j.Verdict != 0 {
		return j.Verdict.Has(baseball.SacrificeBunt)
	}
	if !j.Bunt || j.before.Outs >= 2 || !j.onTheGround() && j.Type != baseball.ReachedOnError {
		return false
	}
	moved := false
	for from := baseball.First; from <= baseball.Third; from++ {
		a := &j.Runners[from]
		if (a.Out || a.Spared) && a.To <= from+1 {
			return false
		}
		moved = moved || a.Out || j.cleanBases(from) > 0
	}
	return moved
}

// sacrificeFly reports a fly that scored a runner, or would have if it had been held (9.08d).
func (j judged) sacrificeFly() bool {
	if j.Verdict != 0 {
		return j.Verdict.Has(baseball.SacrificeFly)
	}
	dropped := j.Type == baseball.ReachedOnError && j.Fielder.Outfield()
	if j.bases == 0 || j.Bunt || j.before.Outs >= 2 || !j.inTheAir() && !dropped {
		return false
	}
	return j.battedIn(baseball.Third) || j.battedIn(baseball.Second) || j.battedIn(baseball.First)
}

// battedIn reports whether a man scored a run that the batter drove in (9.04).
func (j judged) battedIn(from baseball.Base) bool {
	switch {
	case !j.Runners[from].Scored():
		return false
	case j.Runners[from].RBI != baseball.Unsaid:
		return j.Runners[from].RBI == baseball.Credited
	case !j.batted():
		return from == baseball.Third && j.forcedByAward(from)
	case from+j.cleanBases(from) < baseball.Plate:
		return false
	case j.Type.HitBases() > 0:
		return true
	case j.Type == baseball.ReachedOnError:
		return from == baseball.Third && j.before.Outs < 2
	}
	droppedRelay := j.outs > 0 && j.Runners[baseball.AtBat].Spared // it would have been a double play (9.04b2)
	return !j.groundDoublePlay() && !droppedRelay && (j.before.Outs < 2 || !j.misplayed())
}

// caughtStealing includes the runner who is safe only because the throw was dropped (9.07f, 9.07h).
func (j judged) caughtStealing(from baseball.Base) bool {
	a := &j.Runners[from]
	return a.Stealing && !j.batted() && !j.forcedByAward(from) && (a.Out && a.To <= from+1 || a.Spared)
}

// stole reports a stolen base. Nobody gets one on a double steal in which a runner is caught (9.07d).
func (j judged) stole(from baseball.Base) bool {
	a := &j.Runners[from]
	if !a.Stealing || j.batted() || j.forcedByAward(from) || a.To <= from || j.caughtStealing(from) {
		return false
	}
	if j.Verdict != 0 {
		return true
	}
	for other := baseball.First; other <= baseball.Third; other++ {
		if j.Runners[other].Out && j.caughtStealing(other) {
			return false
		}
	}
	return j.before.Outs < 2 || !j.Runners[baseball.AtBat].Out
}

// pitch is the play's type, except that it is WildPitch or PassedBall when strike three or ball four got away:
// when somebody took a base that no steal, award, throw or error explains (9.13).
func (j judged) pitch() baseball.PlayType {
	switch {
	case j.Verdict.Has(baseball.PitchWasWild):
		return baseball.WildPitch
	case j.Verdict.Has(baseball.BallWasPassed):
		return baseball.PassedBall
	case j.Verdict != 0:
		return j.Type
	}
	if j.Type != baseball.Strikeout && j.Type != baseball.Walk || j.Errors[0] != baseball.NoPosition ||
		j.Runners[baseball.AtBat].Relay>>4 != 0 || j.before.Outs+j.outs >= 3 {
		return j.Type
	}
	for _, from := range j.bases.Men() {
		a := &j.Runners[from]
		if a.Out || a.Stealing || a.To <= from+baseball.Base(one(j.forcedByAward(from))) {
			continue
		}
		if a.Gift > 0 || a.Spared {
			return baseball.PassedBall
		}
		return baseball.WildPitch
	}
	return j.Type
}
