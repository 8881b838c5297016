package baseball

import "slices"

// Draft is a play while the ball is still live. Runners are named by the base that they started from.
// Any order of calls leaves a legal play: a man who isn't there can't move, and there is no fourth out.
type Draft struct {
	Play
	bases Bases
	outs  int
}

// Draft starts a play from the present situation. Until it is given a type, the batter is not part of it.
func (s *State) Draft() (d Draft) {
	d.Begin(s)
	return d
}

// Begin makes d the State's Draft.
func (d *Draft) Begin(s *State) { d.BeginWith(s.Bases(), s.Outs) }

// BeginWith makes d a fresh play in a situation.
func (d *Draft) BeginWith(bases Bases, outs uint8) {
	d.Play = Play{}
	d.Type, d.bases, d.outs = OtherAdvance, bases, int(outs)
}

// Blank reports whether nothing has happened.
func (d *Draft) Blank() bool {
	for from := range d.Runners {
		if a := &d.Runners[from]; a.To != AtBat || a.Out || a.Spared {
			return false
		}
	}
	return d.Errors[0] == NoPosition
}

// Running reports whether the man from a base is in the play, and neither out nor home.
func (d *Draft) Running(from Base) bool {
	return d.present(from) && !d.Runners[from].Out && d.Runners[from].To != Plate
}

func (d *Draft) present(from Base) bool {
	return d.bases.Has(from) || (from == AtBat && d.Type.EndsAtBat())
}

// Reached is the last base that the man from a base has touched.
func (d *Draft) Reached(from Base) Base { return Base(max(int(from), int(d.Runners[from].To))) }

// Leader is where the foremost man still running started, among those who started behind a base.
func (d *Draft) Leader(behind Base) (from Base, found bool) {
	for from = behind; from > AtBat; from-- {
		if d.Running(from - 1) {
			return from - 1, true
		}
	}
	return AtBat, false
}

// Dead reports whether the third out has been made.
func (d *Draft) Dead() bool { return d.outs+d.Outs() >= 3 }

// Advance moves one man so many bases further.
func (d *Draft) Advance(from Base, bases int) {
	if d.Running(from) && bases > 0 {
		d.Runners[from].To = Base(min(int(d.Reached(from))+min(bases, int(Plate)), int(Plate)))
	}
}

// Give moves one man so many bases further on a misplay.
func (d *Draft) Give(from Base, bases int) {
	before := d.Reached(from)
	d.Advance(from, bases)
	d.Runners[from].Gift += uint8(d.Reached(from) - before)
}

// AdvanceRunners moves everyone but the batter.
func (d *Draft) AdvanceRunners(bases int) {
	men := d.bases.Men()
	for _, from := range men[:len(men)-1] {
		d.Advance(from, bases)
	}
}

// GiveAll moves everyone on a misplay.
func (d *Draft) GiveAll(bases int) {
	for from := AtBat; from <= Third; from++ {
		d.Give(from, bases)
	}
}

// AdvanceForced moves up the runners whom the batter forces.
func (d *Draft) AdvanceForced() {
	for from := First; from <= Third && d.bases.Has(from); from++ {
		d.Advance(from, 1)
	}
}

// Tag puts a man out at a base that he wasn't forced to.
func (d *Draft) Tag(from, at Base, relay Relay) {
	if a := &d.Runners[from]; d.present(from) && !a.Out && !d.Dead() {
		*a = Advance{To: at, Out: true, Relay: relay, Stealing: a.Stealing}
	}
}

// ThrowOut retires a man at his next base on a ground ball, by a force if he is forced.
func (d *Draft) ThrowOut(from Base, thrower Position) {
	if d.Running(from) && !d.Dead() {
		relay := RelayOf(thrower, Cover(from+1, thrower))
		d.Runners[from] = Advance{To: from + 1, Out: true, Force: d.bases.Forced(from), Relay: relay}
	}
}

// Catch retires the batter on a strikeout or a ball in the air.
func (d *Draft) Catch(t PlayType, fielder Position) {
	d.Type, d.Fielder = t, fielder
	d.Runners[AtBat] = Advance{To: First, Out: true, Force: true, Relay: RelayOf(fielder)}
}

// Reach puts the batter on, with the bases that a hit is worth or else one.
func (d *Draft) Reach(t PlayType, fielder Position) {
	d.Type, d.Fielder = t, fielder
	d.Advance(AtBat, max(t.HitBases(), 1))
}

// Award gives the batter first base, and moves up those whom that forces.
func (d *Draft) Award(t PlayType) {
	d.Reach(t, NoPosition)
	d.AdvanceForced()
}

// Cover is who takes a throw at a base.
func Cover(at Base, thrower Position) Position {
	switch at {
	case First:
		return FirstBaseman
	case Second:
		if thrower == ThirdBaseman || thrower == Shortstop || thrower == LeftFielder {
			return SecondBaseman
		}
		return Shortstop
	case Third:
		return ThirdBaseman
	default:
		return Catcher
	}
}

// Done is the play as it would be once it was untangled.
func (d Draft) Done() Play {
	d.Untangle()
	return d.Play
}

// Untangle has each man pushed on by the one behind, so that nobody shares a base.
func (d *Draft) Untangle() {
	if d.bases != 0 {
		d.pushOn()
	}
}

func (d *Draft) pushOn() {
	if d.BatterOnly() {
		return
	}
	behind, pushedByGift := AtBat, false
	for _, from := range slices.Backward(d.bases.Men()) {
		a := &d.Runners[from]
		if a.Out {
			continue
		}
		at := d.Reached(from)
		if at <= behind && from != AtBat && at != Plate {
			a.To = min(behind+1, Plate)
			if pushedByGift {
				a.Gift += uint8(a.To - at)
			}
			at = a.To
		}
		behind, pushedByGift = at, a.Gift > 0
	}
}
