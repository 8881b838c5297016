package manager

import (
	"groundrules/internal/baseball"
	"groundrules/internal/card"
	"groundrules/internal/d20"
)

// The results that a match-up tells apart. Those from walk to homer put the batter on.
const (
	strikeout = iota
	walk
	single
	double
	triple
	homer
	groundBall
	flyBall
	resultCount
)

// chances are how likely each result is.
type chances [resultCount]float32

func (c *chances) add(other *chances, share float32) {
	for result := range c {
		c[result] += share * other[result]
	}
}

// put counts a printed outcome. An X chance is taken against an average fielder.
func (c *chances) put(o card.Outcome, share float32) {
	const getsBy = 0.25
	switch {
	case o == card.Strikeout:
		c[strikeout] += share
	case o == card.Walk || o == card.HitByPitch:
		c[walk] += share
	case o >= card.Single && o <= card.SinglePlus:
		c[single] += share
	case o >= card.Double && o <= card.DoubleThree:
		c[double] += share
	case o == card.Triple:
		c[triple] += share
	case o.Hit():
		c[homer] += share
	case o >= card.Grounder && o <= card.GrounderC:
		c[groundBall] += share
	case o == card.GrounderX:
		c[single], c[groundBall] = c[single]+getsBy*share, c[groundBall]+(1-getsBy)*share
	case o == card.FlyX:
		c[double], c[flyBall] = c[double]+getsBy*share, c[flyBall]+(1-getsBy)*share
	default:
		c[flyBall] += share
	}
}

// runs are those above an out.
func (c *chances) runs() float32 {
	w := &runsAboveAnOut
	return c[walk]*w[card.Walk] + c[single]*w[card.Single] + c[double]*w[card.Double] + c[triple]*w[card.Triple] + c[homer]*w[card.HomeRun]
}

func (c *chances) onBase() float32 { return c[walk] + c[single] + c[double] + c[triple] + c[homer] }

// face is one roll on one side of a card.
type face struct {
	printed chances
	// Each is the part of printed that has a mark.
	diamonds, triangles, dots part
	// strongOnly is the home runs that take power, and plus the grounders that get by a man who is out of his place.
	strongOnly, plus float32
	known            bool
}

type part struct {
	chances
	share float32
}

// faces are a card's, by the opponent's hand.
type faces struct {
	card              *card.Card
	batting, pitching [2]face
}

var noFaces faces

func facesOf(c *card.Card) faces {
	f := faces{card: c}
	for hand := card.Left; hand <= card.Right; hand++ {
		f.batting[hand].read(c.Batting, hand)
		f.pitching[hand].read(c.Pitching, hand)
	}
	return f
}

func (f *face) read(printed *card.Face, against card.Hand) {
	switch f.known = true; {
	case hasChart(printed):
		for _, outcome := range printed.Chart[:20] {
			f.printed.put(outcome, 1.0/20)
		}
	case hasColumns(printed):
		for _, column := range &printed.Against[against] {
			for row := range column {
				f.readCell(&column[row], float32(card.Chances(row+2))/108)
			}
		}
	default:
		f.known = false
	}
}

func (f *face) readCell(cell *card.Cell, share float32) {
	var c chances
	first := float32(1)
	if cell.Split > 0 {
		first = float32(cell.Split) / 20
	}
	c.put(cell.Result.Outcome, first)
	c.put(cell.Otherwise.Outcome, 1-first)
	f.printed.add(&c, share)
	marked := &f.dots
	switch {
	case cell.Marks&card.Diamond != 0:
		marked = &f.diamonds
	case cell.Marks&card.Triangle != 0:
		marked = &f.triangles
	default:
		f.strongOnly += share * first * one(cell.Result.Outcome == card.HomeRunIfStrong)
		f.plus += share * first * one(cell.Result.Outcome == card.GrounderAPlus)
	}
	if cell.Marks&(card.Diamond|card.Triangle|card.Dot) != 0 {
		marked.add(&c, share)
		marked.share += share
	}
}

// replace reads a card's marked cells another way: as a hit on so many faces of a d20, and otherwise as a fly.
func (c *chances) replace(marked *part, hit, faces int) {
	share, made := marked.share/2, safe(min(max(faces, 0), 20))
	c.add(&marked.chances, -0.5)
	c[hit] += share * made
	c[flyBall] += share * (1 - made)
}

// facing is the two faces that a match-up is read on.
func (d *dugout) facing(batter, pitcher baseball.Player) (bat, arm *face, stands card.Hand) {
	throws := d.view.Card(pitcher).Throws
	stands = d.view.Card(batter).Bats.Facing(throws)
	return &d.notes.faces[batter].batting[throws], &d.notes.faces[pitcher].pitching[stands], stands
}

// matchUp counts the chances on two cards, in today's park and with the pitcher as tired as he is.
func (d *dugout) matchUp(batter, pitcher baseball.Player) (c chances) {
	bat, arm, stands := d.facing(batter, pitcher)
	b, p := d.view.Card(batter), d.view.Card(pitcher)
	switch {
	case !arm.known || !bat.known && (b.Hits || !hasChart(p.Pitching)): // only its owner can see a card
		return d.study.usual
	case hasChart(p.Pitching):
		own := d.advantage(batter, pitcher)
		c.add(&bat.printed, own)
		c.add(&arm.printed, 1-own)
		return c
	}
	park, long := &d.view.Setup().Park, homer
	if rating(b, card.WeakVsLeft+card.Rating(p.Throws)) > 0 {
		long = single
	}
	for _, f := range [...]*face{bat, arm} {
		c.add(&f.printed, 0.5)
		c[homer] -= f.strongOnly / 2
		c[long] += f.strongOnly / 2
		if d.notes.parkHomers {
			c.replace(&f.diamonds, long, park.Homers[stands]+int(d.Weather))
		}
		if d.notes.parkSingles {
			c.replace(&f.triangles, single, park.Singles[stands]+int(d.Weather))
		}
	}
	if d.Tired.Has(pitcher) {
		c.replace(&arm.dots, single, 20)
	}
	return c
}

// advantage is how often a d20 batter gets his own chart. The rules are asked about the men who are there now.
func (d *dugout) advantage(batter, pitcher baseball.Player) float32 {
	b := d.view.Card(batter)
	onBase, control := rating(b, card.OnBase), rating(d.view.Card(pitcher), card.Control)
	if d.Inning > 0 && pitcher == d.Pitcher() {
		if control = d.view.Reckon(d20.Control); batter == d.Batter() {
			onBase = d.view.Reckon(d20.OnBase)
		}
	}
	return one(b.Hits) * advantage(onBase, control)
}

// edge is the runs by which a match-up favours the batter more than the average one does.
func (d *dugout) edge(batter, pitcher baseball.Player) float32 {
	kept := new(float32)
	if pitcher != baseball.Nobody && !d.Played.Has(pitcher) || d.steady(pitcher) {
		kept = &d.notes.edges[pitcher][batter.Index()+1]
	}
	if *kept == 0 {
		c := d.matchUp(batter, pitcher)
		*kept = c.runs() - d.study.usual.runs()
	}
	return *kept
}

// steady reports whether a pitcher in the game is just as his card prints him. On d20 cards, only the rules can say.
func (d *dugout) steady(pitcher baseball.Player) bool {
	return pitcher != baseball.Nobody && !d.Tired.Has(pitcher) && hasColumns(d.view.Card(pitcher).Pitching)
}
