package scenario

import (
	"math"

	"groundrules/internal/baseball"
	"groundrules/internal/card"
	"groundrules/internal/game"
	"groundrules/internal/rules"
)

// player is an ordinary player, with whatever an example says of him.
type player struct {
	game.Entrant
	at           baseball.Position
	held, tired  bool
	hurt         bool
	relieving    bool
	outsRecorded int
}

var ordinary = card.Ratings{
	card.Running: 14, card.Bunting: 3, card.HitAndRun: 3, card.StealGrade: 3, card.StealFirst: 15, card.StealSecond: 10,
	card.LeadNumbers: 0b111100, card.OutNumbers: 1 << 12, card.Throwing: 5, card.PassedBallRating: 5,
	card.BalkRating: 5, card.WildPitchRating: 5, card.CloserRating: 3,
	card.OnBase: 9, card.Speed: 15, card.SpeedGrade: 2, card.Control: 3, card.Points: 200,
}

// The ordinary cards are for examples that roll. On 3d6 they are as plain as can be, so that a result shows whose it was.
var (
	battingFace  = face(card.Walk, "SO 1-2, GB 3-4, FB 5-6, BB 7-10, 1B 11-17, 2B 18-19, HR 20+")
	pitchingFace = face(card.Strikeout, "PU 1-2, SO 3-7, GB 8-13, FB 14-16, BB 17, 1B 18-19, 2B 20-23, HR 24+")
)

func face(everyCell card.Outcome, chart string) *card.Face {
	f := new(card.Face)
	for hand := range f.Against {
		for column := range f.Against[hand] {
			for row := range f.Against[hand][column] {
				f.Against[hand][column][row].Result.Outcome = everyCell
			}
		}
	}
	f.Chart, _ = card.ParseChart(chart) // a test reads both charts
	return f
}

func newPlayer(name string, role card.Role, positions ...baseball.Position) *player {
	c := &card.Card{
		ID: name, Name: name, Surname: name, Bats: card.Right, Throws: card.Right, Positions: positions,
		Ratings: ordinary, Batting: battingFace, Pitching: pitchingFace, Fields: map[string]int{},
	}
	c.Real.Batting = card.BattingTotals{PA: 500, AB: 450, BB: 40, SB: 5, CS: 2}
	for at := baseball.Pitcher; at <= baseball.RightFielder; at++ {
		c.Ratings[card.RangeAt(at)], c.Ratings[card.ErrorAt(at)] = 3, 10
	}
	p := &player{Entrant: game.Entrant{Copy: card.Copy{Card: c}, Rest: game.Rest{Idle: game.Fresh}}}
	p.cast(role)
	return p
}

// cast gives a player a role, with its ordinary endurance.
func (p *player) cast(role card.Role) {
	c, r := p.Card, &p.Card.Ratings
	c.Role, c.Hits, p.relieving = role, role == card.Hitter, !role.Starts()
	r[card.StarterPOW], r[card.ReliefPOW], r[card.Innings] = 0, 0, 0
	if role.Relieves() {
		r[card.ReliefPOW], r[card.Innings] = 2, 1
	}
	if role.Starts() {
		r[card.StarterPOW], r[card.Innings] = 6, 6
	}
}

// describe reads what an example says of a player. His role and place come first, since they decide what the rest means.
func (p *player) describe(r *game.Rules, descriptions []*rules.Node) error {
	for _, node := range descriptions {
		for _, entry := range node.Entries() {
			if err := p.readFirst(entry); err != nil {
				return err
			}
		}
	}
	setters := p.setters(r)
	for _, node := range descriptions {
		if err := readInto(node, "a player", setters); err != nil {
			return err
		}
	}
	return nil
}

func (p *player) readFirst(entry rules.Entry) error {
	if entry.Key != "role" {
		return nil
	}
	var role card.Role
	err := word(&role, "role", card.RoleNames...)(entry.Value)
	p.cast(role)
	if role != card.Hitter {
		p.Card.Positions = nil
	}
	return err
}

func (p *player) setters(r *game.Rules) map[string]setter {
	c, actual := p.Card, &p.Card.Real
	count := func(into *int) setter { return number(into, 0, math.MaxInt16) }
	setters := map[string]setter{
		"role":    func(*rules.Node) error { return nil },
		"playing": word(&p.at, "position", game.PositionType.Words...),
		"id":      text(&c.ID),
		"bats":    word(&c.Bats, "hand", card.HandNames...),
		"throws":  word(&c.Throws, "hand", card.HandNames[:card.Switch]...),
		"hits":    flag(&c.Hits), "held": flag(&p.held), "tired": flag(&p.tired), "hurt": flag(&p.hurt),
		"relieving": flag(&p.relieving), "outs_recorded": number(&p.outsRecorded, 0, 90),

		"rest_owed": count(&p.Rest.Owed), "days_idle": count(&p.Rest.Idle), "games_in_a_row": count(&p.Rest.GamesInARow),
		"last_outs": count(&p.Rest.LastOuts), "prior_outs": count(&p.Rest.PriorOuts),
		"last_started": flag(&p.Rest.LastStarted), "last_tired": flag(&p.Rest.LastTired),

		"real_plate_appearances": count(&actual.Batting.PA), "real_at_bats": count(&actual.Batting.AB), "real_walks": count(&actual.Batting.BB),
		"real_home_runs": count(&actual.Batting.HR), "real_stolen_bases": count(&actual.Batting.SB), "real_times_caught": count(&actual.Batting.CS),
		"real_outings": count(&actual.Pitching.G), "real_starts": count(&actual.Pitching.GS), "real_complete_games": count(&actual.Pitching.CG),
		"real_saves": count(&actual.Pitching.SV), "real_outs_recorded": count(&actual.Pitching.Outs),
	}
	for span, u := range map[string]*game.Usage{"season_": &p.Season, "series_": &p.Series} {
		setters[span+"games"], setters[span+"plate_appearances"], setters[span+"at_bats"] = count(&u.Games), count(&u.PlateAppearances), count(&u.AtBats)
		setters[span+"outings"], setters[span+"starts"] = count(&u.Outings), count(&u.Starts)
		setters[span+"outs_recorded"], setters[span+"batters_faced"] = count(&u.OutsRecorded), count(&u.BattersFaced)
	}
	p.addNotation(setters, r.Book.System)
	p.addRulebooks(setters, r)
	return setters
}

func (p *player) addNotation(setters map[string]setter, system card.System) {
	c := p.Card
	if system == card.D20 {
		setters["plays"] = notation(func(text string) error { return card.ParsePositions(text, c) })
		setters["icons"] = notation(func(text string) error { return card.ParseIcons(text, &c.Ratings) })
		return
	}
	setters["plays"] = notation(func(text string) error { return card.ParseFielding(text, c) })
	setters["steal"] = notation(func(text string) error { return card.ParseSteal(text, &c.Ratings) })
	setters["weak"] = func(n *rules.Node) error {
		var weak bool
		err := flag(&weak)(n)
		if c.Ratings[card.WeakVsLeft], c.Ratings[card.WeakVsRight] = 0, 0; weak {
			c.Ratings[card.WeakVsLeft], c.Ratings[card.WeakVsRight] = 1, 1
		}
		return err
	}
}

// addRulebooks lets an example give any rating, counter or card field that its rulebook's formulas can read.
func (p *player) addRulebooks(setters map[string]setter, r *game.Rules) {
	for _, fact := range r.Book.Vocabulary.Facts {
		if _, _, isRating := r.System.RatingNamed(fact.Name, baseball.Pitcher); isRating {
			setters[fact.Name] = func(n *rules.Node) error {
				rating, t, _ := r.System.RatingNamed(fact.Name, p.station())
				value, err := valueOf(n, t)
				p.Card.Ratings[rating] = int16(min(max(value, -999), 9999))
				return err
			}
		}
	}
	for i, counter := range r.Book.Counters {
		setters[counter.Name] = number(&p.Counters[i], -999, 9999)
	}
	for _, field := range r.Book.Fields {
		setters[field.Name] = func(n *rules.Node) (err error) {
			p.Card.Fields[field.Name], err = n.Int()
			return err
		}
	}
}

func (p *player) station() baseball.Position {
	switch {
	case p.at.Fields():
		return p.at
	case len(p.Card.Positions) > 0:
		return p.Card.Positions[0]
	}
	return baseball.Pitcher
}
