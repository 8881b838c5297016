package cardlist

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"groundrules/internal/card"
)

// startersInnings is the lowest IP that marks a d20 pitcher with no role as a starter.
const startersInnings = 4

// rateD20 reads the charts, and spells the rest of the row as a set file does.
func (rd *rowReader) rateD20() (batting, pitching *card.Face, err error) {
	r := rd.row
	if _, isRole := roleWords[bare(r["positions"])]; isRole {
		if roleWords[bare(r["role"])] == "" {
			r["role"] = r["positions"]
		}
		delete(r, "positions")
	}
	pitches := rd.role(r["control"] != "" && r["positions"] == "" || r[pitchingChart] != "")
	if pitches {
		r.fill("control", r["on-base-or-control"])
		r.fill("ip", r["speed-or-ip"])
	} else {
		r.fill("on-base", r["on-base-or-control"])
		r.fill("speed", r["speed-or-ip"])
	}
	if pitches && r["role"] == "" {
		r["role"] = "reliever"
		if atoi(wholeNumber(r["ip"])) >= startersInnings {
			r["role"] = "starter"
		}
		rd.assume(fmt.Sprintf("had no role: a pitcher with IP %d or more starts, and the others relieve", startersInnings))
	}
	batting, pitching, err = rd.charts(pitches)
	if batting != nil {
		rd.supply("positions", "DH")
	} else {
		r.dropZeros("on-base", "speed")
	}
	if !pitches {
		r.dropZeros("control", "ip")
	}
	return batting, pitching, err
}

// dropZeros forgets the cells that a list of both hitters and pitchers fills with 0 for the other kind.
func (r Row) dropZeros(keys ...string) {
	for _, key := range keys {
		if wholeNumber(r[key]) == "0" {
			delete(r, key)
		}
	}
}

// joinGlove writes a fielding number from a column of its own beside its position.
func (r Row) joinGlove() {
	glove := wholeNumber(r["glove"])
	delete(r, "glove")
	if _, isRole := roleWords[bare(r["positions"])]; glove == "" || isRole || r["positions"] == "" {
		return
	}
	if glove[0] != '+' && glove[0] != '-' {
		glove = "+" + glove
	}
	r["positions"] += glove
}

var (
	gradedSteal   = regexp.MustCompile(`(?i)^\(?([a-e]{1,3}|\?\))`)
	stealLabel    = regexp.MustCompile(`(?i)^stealing[- ]*`)
	pitchersGlove = regexp.MustCompile(`(?i)^(\d) ?[-e] ?(\d{1,2})$`)
	powerBothWays = regexp.MustCompile(`(?i)^([nw])$`)
)

// rate3d6 reads the cells, and spells the rest of the row as a set file does.
func (rd *rowReader) rate3d6() (batting, pitching *card.Face, err error) {
	r := rd.row
	pitches := rd.role(r["endurance"] != "")
	if pitches && (r["role"] == "" || r["role"] == "closer") {
		if r["role"], err = roleOf(r["endurance"]); err != nil {
			return nil, nil, blame("endurance", fmt.Errorf("endurance: %w", err))
		}
	}
	if batting, pitching, err = rd.faces(pitches); err != nil {
		return nil, nil, err
	}
	if steal := stealLabel.ReplaceAllString(r["stealing"], ""); steal != "" && !gradedSteal.MatchString(steal) {
		rd.supply("steal-grade", "C")
		r["stealing"] = "(" + r["steal-grade"] + ") " + steal
	} else {
		r["stealing"] = steal
	}
	if batting != nil {
		rd.supply("bunting", "C")
		rd.supply("hit-and-run", "C")
		rd.supply("power", "N/N")
	} else {
		rd.supply("hitting", "1W"+strings.ToUpper(cmp.Or(r["bats"], "R")[:1])+"-C")
	}
	if err = rd.spell3d6(pitches); !pitches {
		r.fill("fielding", "dh")
	}
	return batting, pitching, err
}

// spell3d6 writes out the ratings that lists shorten, or that a spreadsheet has made dates.
func (rd *rowReader) spell3d6(pitches bool) error {
	r := rd.row
	r["power"] = powerBothWays.ReplaceAllString(r["power"], "$1/$1")
	err := cmp.Or(
		rd.undate("running", func(first int) bool { return first == 1 }),
		rd.undate("fielding", func(first int) bool { return first >= 1 && first <= 5 }),
	)
	if pitches {
		r["fielding"] = pitchersGlove.ReplaceAllString(r["fielding"], "p-${1}e$2")
	}
	return err
}

func roleOf(endurance string) (string, error) {
	var r card.Ratings
	err := card.ParseEndurance(endurance, &r)
	role := card.Swingman
	if r[card.StarterPOW] == 0 {
		role = card.Reliever
	} else if r[card.ReliefPOW] == 0 {
		role = card.Starter
	}
	return card.RoleNames[role], err
}

// undate reads back a rating such as 1-14 that a spreadsheet has made a date, if only one reading fits.
func (rd *rowReader) undate(key string, canBegin func(int) bool) error {
	pairs := beforeDate(wholeNumber(rd.row[key]))
	if pairs == nil {
		return nil
	}
	var readings []string
	for _, p := range pairs {
		for _, way := range [][2]int{{p.low, p.high}, {p.high, p.low}} {
			if text := fmt.Sprintf("%d-%d", way[0], way[1]); canBegin(way[0]) && !slices.Contains(readings, text) {
				readings = append(readings, text)
			}
		}
	}
	if len(readings) != 1 {
		return blame(key, fmt.Errorf("%s is %.40q, a date that can't be read back for certain; format the column as text and type it again", key, rd.row[key]))
	}
	rd.row[key] = readings[0]
	rd.assume(fmt.Sprintf("had a date for %q, which was read back the one way that fits", key))
	return nil
}
