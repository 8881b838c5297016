package cli

import (
	"archive/zip"
	"bufio"
	"bytes"
	"compress/gzip"
	"io"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
	"testing"

	"github.com/xuri/excelize/v2"
)

// content is written as it is made, since Linux starts a child's peak memory at its parent's.
type content func(io.Writer)

// swollen is a head, and then a part over and over. Each @ in the part is its number.
func swollen(head, part string, times int, tail string) content {
	return func(w io.Writer) {
		must(io.WriteString(w, head))
		for i := range times {
			must(io.WriteString(w, strings.ReplaceAll(part, "@", strconv.Itoa(i))))
		}
		must(io.WriteString(w, tail))
	}
}

func plain(text string) content { return swollen(text, "", 0, "") }

func zipped(files map[string]content) content {
	return func(w io.Writer) {
		archive := zip.NewWriter(w)
		for name, write := range files {
			write(must(archive.Create(name)))
		}
		must(0, archive.Close())
	}
}

func gzipped(write content) content {
	return func(w io.Writer) {
		packed := gzip.NewWriter(w)
		write(packed)
		must(0, packed.Close())
	}
}

// packedBy is a gzip file of so many MB, which unpacks to about so many times that.
func packedBy(times, megabytes int) content {
	return func(w io.Writer) {
		packed, noise := must(gzip.NewWriterLevel(w, gzip.BestSpeed)), rand.NewChaCha8([32]byte{})
		part := make([]byte, times<<10)
		for range megabytes * 900 {
			must(noise.Read(part[:1<<10]))
			must(packed.Write(part))
		}
		must(0, packed.Close())
	}
}

// workbook is an empty one's parts around a worksheet of rows.
func workbook(row string, times int) content {
	empty, parts := must(excelize.NewFile().WriteToBuffer()), map[string]content{}
	for _, part := range must(zip.NewReader(bytes.NewReader(empty.Bytes()), int64(empty.Len()))).File {
		parts[part.Name] = plain(string(must(io.ReadAll(must(part.Open())))))
	}
	parts["xl/worksheets/sheet1.xml"] = swollen("<worksheet><sheetData>", row, times, "</sheetData></worksheet>")
	return zipped(parts)
}

// lahmanZip has the tables that a database is known by, of which only the teams' has anything in it.
func lahmanZip(teams content) content {
	return zipped(map[string]content{"Teams.csv": teams, "People.csv": plain(""), "Batting.csv": plain("")})
}

func houseRule(parts string) content {
	return plain("name: Endless\nextends: advanced\nclauses: [{id: H-1, " + parts + "}]")
}

func summed(term string) string { return strings.Repeat(term+" + ", 9) + term }

// BenchmarkRefusals gives each command a file past one of its limits, and reports what the refusal cost.
func BenchmarkRefusals(b *testing.B) {
	const (
		check, show, list, lahman = "rules check", "cards show --cards", "cards import -o out.cards", "cards build --year 1977 -o out.cards --lahman"
		league, set               = `{"format":"groundrules league","version":1,"entries":1}` + "\n", "groundrules cards 1\nname Large\nsystem d20\n"
		play, game                = "play --auto --rules", "id,HOM200104010\ninfo,visteam,VIS\ninfo,hometeam,HOM\n"
	)
	head, cards, _ := strings.Cut(string(must(os.ReadFile("../app/testdata/formats/1/3d6.cards"))), "card ald01 Toby Fairby\n")
	first, _, _ := strings.Cut(cards, "\ncard ")
	kilobyte := strings.Repeat(" ", 1<<10)
	for _, c := range []struct {
		file, command, says string
		write               content
	}{
		{"large.yaml", check, "1 MB", swollen("", kilobyte, 100<<10, "")},
		{"deep.yaml", check, "40 deep", swollen("", "[", 99_000, "")},
		{"marks.yaml", check, "100000 keys", swollen("", "-\n", 500_000, "")},
		{"aliases.yaml", check, "aliases", swollen("a: &a ["+strings.Repeat("x,", 20_000)+"]\nb: [", "*a,", 10_000, "]")},
		{"clauses.yaml", check, "1000 clauses", swollen("name: Long\nextends: d20\nclauses:\n", "- id: C-@\n", 15_000, "")},
		{"large.csv", list, "4 MB", swollen("", kilobyte, 100<<10, "")},
		{"rows.csv", list, "20000 rows", swollen("name,team\n", "a,b\n", 1_000_000, "")},
		{"unzipped.xlsx", list, "32 MB", workbook(kilobyte, 100<<10)},
		{"cells.xlsx", list, "1000000 cells", workbook("<row>"+strings.Repeat("<c><v>1</v></c>", 400)+"</row>", 5000)},
		{"rows.xlsx", list, "20000 rows", workbook("<row>"+strings.Repeat("<c><v>1</v></c>", 49)+"</row>", 20_100)},
		{"stray.xlsx", list, "1000000 cells", workbook("<row>"+strings.Repeat("<c><v>1</v></c>", 98)+`<c r="CV1"><v>1</v></c></row>`, 10_050)},
		{"large.cards", show, "64 MB", swollen(set, "# "+kilobyte+"\n", 100<<10, "")},
		{"clubs.cards", show, "500 clubs", swollen(set, "club C@ Club\n", 3_000_000, "")},
		{"cards.cards", show, "20000 cards", swollen(head, "card c@ Name\n"+first+"\n", 25_000, "")},
		{"table.zip", lahman, "64 MB", lahmanZip(swollen("", kilobyte, 100<<10, ""))},
		{"line.zip", lahman, "64 KB", lahmanZip(swollen("", kilobyte, 63<<10, ""))},
		{"binary.zip", lahman, "64 KB", lahmanZip(swollen("", strings.Repeat("\xff", 1<<10), 63<<10, ""))},
		{"plays.zip", "score", "5000 plays", zipped(map[string]content{"2001HOM.EVN": swollen(game, strings.Repeat("sub,a1,A,0,1,8\n", 70), 395_000, "")})},
		{"receipt.json", "dice verify", "16 MB", swollen("", kilobyte, 100<<10, "")},
		{"formulas.yaml", check, "together have over", swollen("name: Long\nextends: d20\nclauses:\n- {id: D, define: {ten: "+summed("outs")+", hundred: "+summed("ten")+", thousand: "+summed("hundred")+"}}\n",
			"- {id: C-@, hooks: {at: result, when: thousand > @, say: Hm}}\n", 900, "")},
		{"endless.yaml", play, "keeps it from ending", houseRule("hooks: [{at: result, result: walk}]")},
		{"circular.yaml", play, "leading back to itself", houseRule("hooks: [{at: result, result: reroll}]")},
		{"season.zip", "score", "400 MB", zipped(map[string]content{"2001HOM.EVN": swollen("", kilobyte, 401<<10, "")})},
		{"unpacked.league", "league import --db db", "for a file of its size", gzipped(swollen("", kilobyte, 600<<10, ""))},
		{"large.league", "league import --db db", "for a file of its size", packedBy(5, 500)},
		{"huge.league", "league import --db db", "for a file of its size", packedBy(9, 500)},
		{"line.league", "league import --db db", "96 MB", gzipped(swollen(league, kilobyte, 100<<10, ""))},
	} {
		b.Run(c.file, func(b *testing.B) {
			dir := b.TempDir()
			file := must(os.Create(filepath.Join(dir, c.file)))
			w := bufio.NewWriter(file)
			c.write(w)
			must(0, w.Flush())
			must(0, file.Close())
			for b.Loop() {
				command := exec.CommandContext(b.Context(), "groundrules", append(strings.Fields(c.command), c.file)...)
				command.Dir = dir
				if said, err := command.CombinedOutput(); err == nil || !strings.Contains(string(said), c.says) {
					b.Errorf("it said %.300q", said)
				}
				used := command.ProcessState
				b.ReportMetric((used.UserTime() + used.SystemTime()).Seconds(), "CPU-s")
				b.ReportMetric(float64(used.SysUsage().(*syscall.Rusage).Maxrss>>10), "peak-MB")
			}
		})
	}
}
