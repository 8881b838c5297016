package cli

import (
	"bufio"
	"fmt"
	"io"
	"os"
	"strings"
	"text/tabwriter"
	"time"
	"unicode"

	"groundrules/internal/prose"

	"github.com/jedib0t/go-pretty/v6/text"
	"github.com/schollz/progressbar/v3"
	"golang.org/x/term"
	"golang.org/x/text/runes"
	"golang.org/x/text/transform"
)

// width is the longest line, which leaves the last column of an 80-column terminal free.
const width = 79

// console is the standard streams. Whatever is written to out and err reaches the terminal as plain text.
type console struct {
	in       io.Reader
	out, err io.Writer
	// typed is set when input comes from a terminal, which shows it as it is typed.
	typed bool
	// screen is standard error unfiltered, for a progress bar. It is nil unless that is a terminal.
	screen io.Writer
}

func newConsole(in, out, err *os.File) *console {
	c := &console{in: in, out: plainText(out), err: plainText(err), typed: term.IsTerminal(int(in.Fd()))}
	if term.IsTerminal(int(err.Fd())) {
		c.screen = err
	}
	return c
}

// plainText keeps the words in rule files and card sets from driving the terminal.
func plainText(w io.Writer) io.Writer {
	return transform.NewWriter(w, runes.Map(func(r rune) rune {
		if r != '\n' && unicode.In(r, unicode.Cc, unicode.Bidi_Control) {
			return ' '
		}
		return r
	}))
}

// print writes a command's result, with a blank line between its blocks. Empty blocks are left out.
func (c *console) print(blocks ...string) error {
	var kept []string
	for _, block := range blocks {
		if block != "" {
			kept = append(kept, strings.TrimRight(block, "\n")+"\n")
		}
	}
	_, err := io.WriteString(c.out, strings.Join(kept, "\n"))
	return err
}

// remark writes a line that is no part of the result.
func (c *console) remark(format string, args ...any) { fmt.Fprintf(c.err, format+"\n", args...) }

// holdWindow keeps what has been said on the screen, if the window would close with the program.
func (c *console) holdWindow() {
	if c.typed && ownsWindow() {
		c.remark("\nPress Enter to close this window.")
		_, _ = bufio.NewReader(c.in).ReadString('\n') // the window closes either way
	}
}

// progressBar draws a bar if anyone is watching. One that can't be drawn stops nothing.
func (c *console) progressBar() (show func(done, total int), wipe func()) {
	if c.screen == nil {
		return func(int, int) {}, func() {}
	}
	bar := progressbar.NewOptions(1, progressbar.OptionSetWriter(c.screen), progressbar.OptionShowCount(),
		progressbar.OptionThrottle(100*time.Millisecond), progressbar.OptionSetWidth(30), progressbar.OptionClearOnFinish())
	show = func(done, total int) {
		if bar.GetMax() != total {
			bar.Reset()
			bar.ChangeMax(total)
		}
		_ = bar.Set(done)
	}
	return show, func() { _ = bar.Clear() }
}

// hang wraps words after a lead, and indents the later lines to match.
func hang(lead, words string) string {
	indent := text.StringWidth(lead)
	var lines []string
	line, used := lead, indent
	for i, word := range strings.Fields(words) {
		switch wide := text.StringWidth(word); {
		case i == 0:
			line, used = line+word, used+wide
		case used+1+wide > width:
			lines, line, used = append(lines, line), strings.Repeat(" ", indent)+word, indent+wide
		default:
			line, used = line+" "+word, used+1+wide
		}
	}
	return strings.Join(append(lines, line), "\n")
}

// columns lines up the cells of rows, and gives a line for each row.
func columns(rows [][]string) []string {
	var aligned strings.Builder
	w := tabwriter.NewWriter(&aligned, 0, 0, 2, ' ', 0)
	for _, row := range rows {
		for _, cell := range row {
			fmt.Fprint(w, prose.OneLine(cell), "\t")
		}
		fmt.Fprintln(w)
	}
	_ = w.Flush() // a Builder never fails
	var lines []string
	for line := range strings.Lines(aligned.String()) {
		lines = append(lines, strings.TrimRight(line, " \n"))
	}
	return lines
}

func grid(rows [][]string) string { return strings.Join(columns(rows), "\n") }
