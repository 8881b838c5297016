package lahman

import (
	"cmp"
	"strings"

	"groundrules/internal/baseball"
	"groundrules/internal/card"
	"groundrules/internal/season"
)

const stintColumns = "playerID yearID teamID lgID "

var (
	teams  = table{"Teams.csv", "teamID yearID lgID divID W L DP name park BPF"}
	people = table{"People.csv", "playerID nameFirst nameLast bats throws"}

	stintTables = []struct {
		table
		read func(*row) season.Stint
	}{
		{table{"Batting.csv", stintColumns + "stint G AB R H 2B 3B HR RBI SB CS BB SO IBB HBP SH SF GIDP"}, readBatting},
		{table{"Pitching.csv", stintColumns + "stint W L G GS CG SV IPouts H ER HR BB SO IBB WP HBP BK BFP R GIDP"}, readPitching},
		{table{"Fielding.csv", stintColumns + "stint POS G InnOuts PO A E PB SB CS"}, readFielding},
		{table{"Appearances.csv", stintColumns + "G_p G_c G_1b G_2b G_3b G_ss G_lf G_cf G_rf G_dh"}, readAppearances},
	}
)

func readClub(r *row, year int) season.Club {
	id, league, park := r.code("teamID"), r.code("lgID"), r.text("park")
	return season.Club{
		ID: id, Name: cmp.Or(r.text("name"), id), League: league, Division: r.code("divID"), DH: usedDH(league, year),
		Wins: r.needed("W"), Losses: r.needed("L"), DoublePlays: r.count("DP"), RunFactor: r.count("BPF"),
		Park: card.Park{Name: park, Roofed: roofed(park, year)}, RetroID: r.code("teamIDretro"),
	}
}

func usedDH(league string, year int) bool {
	return league == "AL" && year >= 1973 || league == "NL" && (year == 2020 || year >= 2022)
}

func readPerson(r *row, p *season.Player, year int) {
	if born := r.count("birthYear"); born > 0 {
		if p.Age = year - born; r.count("birthMonth") > 6 {
			p.Age--
		}
	}
	p.Surname = cmp.Or(r.text("nameLast"), p.ID)
	p.Name = strings.TrimSpace(r.text("nameFirst") + " " + p.Surname)
	p.RetroID = r.text("retroID")
	p.Bats, p.Throws = readHand(r, "bats"), readHand(r, "throws")
	if p.Throws == card.Switch {
		p.Throws = card.Right
	}
}

// readHand takes an unrecorded hand to be the right.
func readHand(r *row, column string) card.Hand {
	switch hand := r.code(column); hand {
	case "L":
		return card.Left
	case "B", "S":
		return card.Switch
	case "R", "":
	default:
		r.fail("%s is %.20q, which is not L, R or B", column, hand)
	}
	return card.Right
}

var sometimesKept = map[string]season.Stat{
	"SO": season.Strikeouts, "CS": season.CaughtStealing, "GIDP": season.GIDP, "SF": season.SacrificeFlies, "IBB": season.IntentionalWalks,
}

func readBatting(r *row) season.Stint {
	b := card.BattingTotals{
		G: r.count("G"), AB: r.count("AB"), R: r.count("R"), H: r.count("H"), Doubles: r.count("2B"), Triples: r.count("3B"),
		HR: r.count("HR"), RBI: r.count("RBI"), BB: r.count("BB"), IBB: r.count("IBB"), HBP: r.count("HBP"), SO: r.count("SO"),
		SB: r.count("SB"), CS: r.count("CS"), SH: r.count("SH"), SF: r.count("SF"), GIDP: r.count("GIDP"),
	}
	b.PA = b.AB + b.BB + b.HBP + b.SH + b.SF
	if extra := b.Doubles + b.Triples + b.HR; b.H > b.AB || extra > b.H {
		r.fail("%d at-bats can't give %d hits, %d of them for extra bases", b.AB, b.H, extra)
	}
	s := season.Stint{Batting: b}
	for column, stat := range sometimesKept {
		if r.text(column) == "" {
			s.Unknown |= stat
		}
	}
	return s
}

func readPitching(r *row) season.Stint {
	s := season.Stint{Pitching: season.Pitching{
		PitchingTotals: card.PitchingTotals{
			G: r.count("G"), GS: r.count("GS"), CG: r.count("CG"), Outs: r.count("IPouts"), BF: r.count("BFP"),
			H: r.count("H"), HR: r.count("HR"), BB: r.count("BB"), SO: r.count("SO"), R: r.count("R"), ER: r.count("ER"),
			W: r.count("W"), L: r.count("L"), SV: r.count("SV"),
		},
		IBB: r.count("IBB"), HBP: r.count("HBP"), WildPitches: r.count("WP"), Balks: r.count("BK"), GIDP: r.count("GIDP"),
	}}
	if r.text("GIDP") == "" {
		s.Unknown = season.InducedGIDP
	}
	return s
}

func readFielding(r *row) (s season.Stint) {
	position, ok := baseball.ParsePosition(r.text("POS"))
	switch {
	case r.code("POS") == "OF" || position.Outfield():
		position = season.Outfield
	case !ok:
		r.fail("POS is %.20q, which is not a position", r.text("POS"))
		return s
	case !position.Fields():
		return s
	case position == baseball.Catcher:
		s.Catching = season.Catching{PassedBalls: r.count("PB"), SB: r.count("SB"), CS: r.count("CS")}
	}
	s.Fielding[position] = season.Fielding{
		Games: r.count("G"), Outs: r.count("InnOuts"), Putouts: r.count("PO"), Assists: r.count("A"), Errors: r.count("E"),
	}
	return s
}

func readAppearances(r *row) (s season.Stint) {
	for position := baseball.Pitcher; position <= baseball.DesignatedHitter; position++ {
		s.Games[position] = r.count("G_" + position.String())
	}
	return s
}
