package retrosheet

import (
	"archive/zip"
	"bytes"
	"cmp"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"groundrules/internal/baseball"
	"groundrules/internal/prose"
)

// Export gathers games into the files of a Retrosheet season: events by home team, rosters, and the list of teams.
// The zero value is empty.
type Export struct {
	// Credit is the notice of the cards' source, if any. It is written as a comment in each game.
	Credit string

	seasons        map[int]map[string]*club // by year and team code
	teams, players codebook
}

// club is one team's year.
type club struct {
	Team
	roster    map[string]rostered
	homeGames map[string][][]byte // by date
}

type rostered struct {
	Player
	position baseball.Position
}

// Add writes a game, whose ID and Number it works out for itself.
func (x *Export) Add(g *Game) {
	w := &writer{Game: g, export: x}
	for side := range g.Teams {
		w.clubs[side] = x.club(g.Date.Year(), g.Teams[side])
	}
	host, date := w.clubs[g.Host()], g.Date.Format("20060102")
	host.homeGames[date] = append(host.homeGames[date], w.write())
}

func (x *Export) club(year int, t Team) *club {
	if x.seasons == nil {
		x.seasons = map[int]map[string]*club{}
	}
	if x.seasons[year] == nil {
		x.seasons[year] = map[string]*club{}
	}
	t.ID = x.teams.code(t.ID, teamCode)
	if x.seasons[year][t.ID] == nil {
		t.League = cmp.Or(when(strings.HasPrefix(t.League, "A"), "A"), "N") // the tools look for .EVA and .EVN
		x.seasons[year][t.ID] = &club{Team: t, roster: map[string]rostered{}, homeGames: map[string][][]byte{}}
	}
	return x.seasons[year][t.ID]
}

// Files are the contents of each file, by name.
func (x *Export) Files() map[string][]byte {
	files := map[string][]byte{}
	for year, clubs := range x.seasons {
		var teams lines
		for _, id := range slices.Sorted(maps.Keys(clubs)) {
			c := clubs[id]
			teams.add(id, c.League, field(c.City), field(c.Nickname))
			files[fmt.Sprintf("%s%04d.ROS", id, year)] = c.rosterFile()
			if len(c.homeGames) > 0 {
				files[fmt.Sprintf("%04d%s.EV%s", year, id, c.League)] = c.eventFile()
			}
		}
		files[fmt.Sprintf("TEAM%04d", year)] = teams.Bytes()
	}
	return files
}

// WriteZip writes the files as Retrosheet serves its own.
func (x *Export) WriteZip(w io.Writer) error {
	archive, files := zip.NewWriter(w), x.Files()
	for _, name := range slices.Sorted(maps.Keys(files)) {
		file, err := archive.Create(name)
		if err == nil {
			_, err = file.Write(files[name])
		}
		if err != nil {
			return err
		}
	}
	return archive.Close()
}

func (c *club) rosterFile() []byte {
	var file lines
	for _, id := range slices.Sorted(maps.Keys(c.roster)) {
		p, hands := c.roster[id], "?,?"
		if p.HandsKnown {
			hands = handLetters[p.Bats] + "," + handLetters[p.Throws]
		}
		file.add(id, field(p.Last), field(p.First), hands, c.ID, strings.ToUpper(p.position.String()))
	}
	return file.Bytes()
}

// eventFile heads each game with its ID, which depends on how many others were played that day.
func (c *club) eventFile() []byte {
	var file lines
	for _, date := range slices.Sorted(maps.Keys(c.homeGames)) {
		games := c.homeGames[date]
		for i, body := range games {
			number := i + min(len(games)-1, 1)
			file.add("id", fmt.Sprint(c.ID, date, number))
			file.add("version", 2)
			file.add("info", "number", number)
			file.Write(body)
		}
	}
	return file.Bytes()
}

// lines is a file of records, with DOS line ends like Retrosheet's own.
type lines struct{ bytes.Buffer }

func (l *lines) add(kind string, fields ...any) {
	l.WriteString(kind)
	for _, f := range fields {
		fmt.Fprint(l, ",", f)
	}
	l.WriteString("\r\n")
}

// quoted keeps text within one field of one line. The format has no way to escape a quotation mark.
func quoted(text string) string {
	const most = 200 // Chadwick reads a line into a buffer of fixed size
	plain := strings.Map(func(r rune) rune {
		switch {
		case r == '"':
			return '\''
		case unicode.In(r, unicode.Cc, unicode.Zl, unicode.Zp):
			return ' '
		}
		return r
	}, fmt.Sprintf("%.*s", most, text))
	return `"` + prose.OneLine(plain) + `"`
}

// field is quoted only where it must be.
func field(text string) string {
	q := quoted(text)
	if strings.Contains(q, ",") {
		return q
	}
	return q[1 : len(q)-1]
}

// codebook gives each ID a code of its own that is safe in a record and in a file's name.
type codebook struct {
	codes map[string]string
	taken map[string]bool
}

func (b *codebook) code(id string, spell func(id string, try int) string) string {
	if b.codes == nil {
		b.codes, b.taken = map[string]string{}, map[string]bool{}
	}
	for try := 0; b.codes[id] == ""; try++ {
		if code := spell(id, try); !b.taken[code] {
			b.codes[id], b.taken[code] = code, true
		}
	}
	return b.codes[id]
}

// teamCode has three characters, since a game's ID is read by position.
func teamCode(id string, try int) string {
	suffix := when(try > 0, fmt.Sprint(try))
	return (strings.ToUpper(plainLetters(id, "")) + "XXX")[:max(3-len(suffix), 0)] + suffix
}

func playerCode(id string, try int) string {
	return fmt.Sprintf("%.19s", cmp.Or(plainLetters(id, "-_"), "player")) + when(try > 0, fmt.Sprint("-", try+1))
}

// plainLetters keeps ASCII letters and digits, and some marks.
func plainLetters(text, marks string) string {
	return strings.Map(func(r rune) rune {
		if r <= unicode.MaxASCII && (unicode.IsLetter(r) || unicode.IsDigit(r) || strings.ContainsRune(marks, r)) {
			return r
		}
		return -1
	}, norm.NFD.String(text))
}
