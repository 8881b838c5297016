package browsertest

import (
	"context"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

// patience is long, since only a failing test waits it out.
const patience = 45 * time.Second

// Keys for Press, which also takes plain text.
const (
	Enter  = kb.Enter
	Tab    = kb.Tab
	Escape = kb.Escape
	Space  = " "
)

// Browser is a Chromium with cookies of its own. Its methods take CSS selectors, wait for what they need, and fail the test
// if it never comes.
type Browser struct {
	t    testing.TB
	site *Site
	ctx  context.Context
}

// Browser opens one with a window of that size, or skips the test if there is no Chromium. The test fails on any
// error in the console, breach of the content security policy, or request to another origin.
func (s *Site) Browser(t testing.TB, width, height int) *Browser {
	t.Helper()
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(chromium(t)), chromedp.DisableGPU,
		chromedp.Flag("disable-component-update", true), chromedp.Flag("disable-quic", true), chromedp.Flag("no-proxy-server", true),
		chromedp.Flag("host-resolver-rules", "MAP "+homeName+" 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"),
		// With no GPU, drawing each frame of an animation, and keeping old pages alive, are much of a test's time.
		chromedp.Flag("force-prefers-reduced-motion", true),
		chromedp.Flag("disable-features", "site-per-process,BackForwardCache,RenderDocument,PaintHolding"),
		chromedp.Flag("no-sandbox", os.Geteuid() == 0))
	allocator, release := chromedp.NewExecAllocator(context.Background(), options...)
	ctx, closeTab := chromedp.NewContext(allocator)
	watch := &watcher{origins: []string{s.URL, s.HomeURL()}}
	t.Cleanup(func() {
		watch.report(t)
		closeTab()
		release()
	})
	must(t, chromedp.Listen(ctx, watch.see))
	b := &Browser{t: t, site: s, ctx: ctx}
	b.Resize(width, height)
	return b
}

func chromium(t testing.TB) string {
	t.Helper()
	for _, name := range []string{"chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"} { // the lightest first
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	t.Skip("this test needs a browser, and there is no chromium on PATH")
	return ""
}

func run[T any](b *Browser, action chromedp.Action[T]) (T, error) {
	ctx, cancel := context.WithTimeout(b.ctx, patience)
	defer cancel()
	return chromedp.Run(ctx, action)
}

func (b *Browser) do(action chromedp.Action[chromedp.Void]) {
	b.t.Helper()
	_, err := run(b, action)
	must(b.t, err)
}

// Go loads a path of the site, or a whole address.
func (b *Browser) Go(address string) {
	b.t.Helper()
	if strings.HasPrefix(address, "/") {
		address = b.site.URL + address
	}
	b.do(chromedp.Navigate(address))
}

// Eval is the value of a JavaScript expression in the page, now.
func Eval[T any](b *Browser, expression string) T {
	b.t.Helper()
	value, err := run(b, chromedp.Evaluate[T](expression))
	must(b.t, err)
	return value
}

// await asks until an expression is not null. An error is only a reason to ask again, since the page may be changing.
func await[T any](b *Browser, what, expression string) T {
	b.t.Helper()
	for deadline := time.Now().Add(patience); ; time.Sleep(10 * time.Millisecond) {
		value, err := run(b, chromedp.Evaluate[[]T](`document.readyState === "complete" ? [`+expression+`].filter(v => v != null) : []`))
		if len(value) > 0 {
			return value[0]
		}
		if time.Now().After(deadline) {
			b.t.Fatalf("waited in vain for %s (%v) at %s, which says:\n%s", what, err, b.URL(), Eval[string](b, "document.body.innerText"))
		}
	}
}

// shown is JavaScript for the first element that matches, can be seen, and has the text in it.
func shown(selector, text string) string {
	quoted, _ := json.Marshal([]string{selector, text}) // strings always can be
	return fmt.Sprintf(`(([selector, text]) => [...document.querySelectorAll(selector)]
		.find(e => e.checkVisibility() && (e.innerText ?? e.textContent).includes(text)))(%s)`, quoted)
}

// Until waits for a JavaScript condition to hold.
func (b *Browser) Until(condition string) {
	b.t.Helper()
	await[bool](b, condition, "("+condition+") ? true : null")
}

// Wait waits for an element to be shown.
func (b *Browser) Wait(selector string) {
	b.t.Helper()
	b.WaitText(selector, "")
}

// WaitText waits for an element to be shown with the text in it.
func (b *Browser) WaitText(selector, text string) {
	b.t.Helper()
	await[string](b, fmt.Sprintf("%s saying %q", selector, text), shown(selector, text)+"?.tagName")
}

// Has reports whether an element is shown now.
func (b *Browser) Has(selector string) bool {
	b.t.Helper()
	return Eval[bool](b, "!!"+shown(selector, ""))
}

// Text is what an element says.
func (b *Browser) Text(selector string) string {
	b.t.Helper()
	return await[string](b, selector, "(e => e?.innerText ?? e?.textContent)("+shown(selector, "")+")")
}

// URL is the page's address.
func (b *Browser) URL() string {
	b.t.Helper()
	return Eval[string](b, "location.href")
}

// Click clicks an element with the mouse.
func (b *Browser) Click(selector string) {
	b.t.Helper()
	b.ClickText(selector, "")
}

// ClickText clicks the element that has the text in it, once it is enabled, nothing covers it, and no reply is about to move it.
func (b *Browser) ClickText(selector, text string) {
	b.t.Helper()
	at := await[[2]float64](b, fmt.Sprintf("%s saying %q to be clickable", selector, text), `(e => {
		if (!e || e.disabled || document.querySelector("select.htmx-request, .htmx-swapping, .htmx-settling")) return null;
		e.scrollIntoView({block: "nearest", inline: "nearest", behavior: "instant"});
		const box = e.getClientRects()[0], x = box.x + box.width / 2, y = box.y + box.height / 2;
		return e.contains(document.elementFromPoint(x, y)) ? [x, y] : null;
	})(`+shown(selector, text)+`)`)
	b.do(chromedp.MouseClickXY(at[0], at[1]))
}

// Type replaces what is in a field, as pasting would.
func (b *Browser) Type(selector, text string) {
	b.t.Helper()
	await[bool](b, selector, "(e => e && (e.focus(), e.select(), true))("+shown(selector, "")+")")
	_, err := chromedp.Call(b.ctx, input.InsertText, input.InsertTextParams{Text: text})
	must(b.t, err)
}

// Choose picks from a list by an option's value.
func (b *Browser) Choose(selector, value string) {
	b.t.Helper()
	await[bool](b, selector+" to offer "+value, fmt.Sprintf(`((e, value) => {
		if (document.querySelector(".htmx-request") || ![...e.options].some(o => o.value === value)) return null;
		e.value = value;
		return e.dispatchEvent(new Event("change", {bubbles: true}));
	})(%s, %q)`, shown(selector, ""), value))
}

// Upload puts files in a file field.
func (b *Browser) Upload(selector string, paths ...string) {
	b.t.Helper()
	b.Wait(selector)
	b.do(chromedp.SetUploadFiles(chromedp.CSS(selector), paths))
}

// Press sends keys to whatever has the focus.
func (b *Browser) Press(keys string) {
	b.t.Helper()
	b.do(chromedp.KeyEvent(keys))
}

// Resize changes the size of the window.
func (b *Browser) Resize(width, height int) {
	b.t.Helper()
	b.do(chromedp.EmulateViewport(int64(width), int64(height)))
}

// Dark has the system ask for the dark theme.
func (b *Browser) Dark() {
	b.t.Helper()
	_, err := chromedp.Call(b.ctx, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{
		Features: []*emulation.MediaFeature{{Name: "prefers-color-scheme", Value: "dark"}},
	})
	must(b.t, err)
}
