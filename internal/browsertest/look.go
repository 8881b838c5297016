package browsertest

import (
	"fmt"
	"os"
	"path/filepath"

	"github.com/chromedp/chromedp"
)

// flaws is JavaScript for what makes a page hard to use: small targets, small print and faint text.
const flaws = `(() => {
	const found = new Set(), shown = [...document.querySelectorAll("body *")].filter(e => e.checkVisibility());
	const name = e => e.tagName + "." + e.getAttribute("class") + " " + e.textContent.slice(0, 20);
	const pen = new OffscreenCanvas(1, 1).getContext("2d", {willReadFrequently: true});
	const light = colour => {
		pen.fillStyle = colour;
		pen.fillRect(0, 0, 1, 1);
		const [r, g, b] = [...pen.getImageData(0, 0, 1, 1).data].map(v => v <= 10 ? v / 3294 : ((v / 255 + 0.055) / 1.055) ** 2.4);
		return 0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05;
	};
	const clear = "rgba(0, 0, 0, 0)", ground = e => {
		const style = getComputedStyle(e);
		return style.backgroundImage.match(/rgb\(.*?\)/)?.[0] ?? (style.backgroundColor === clear ? ground(e.parentElement) : style.backgroundColor);
	};
	for (const e of shown) {
		const style = getComputedStyle(e), target = e.closest("label") ?? e;
		if (e.matches("a, button, input, select, summary") && style.display !== "inline" && !e.matches(".tag, .skip") &&
			target.getBoundingClientRect().height < 43.5) found.add("a small target: " + name(e));
		if (e.closest(".card") || style.color === clear || ![...e.childNodes].some(n => n.nodeType === Node.TEXT_NODE && n.data.trim())) continue;
		if (parseFloat(style.fontSize) < 16) found.add("small print: " + name(e));
		const ratio = light(style.color) / light(ground(e));
		if (Math.max(ratio, 1 / ratio) < 4.5) found.add("faint text: " + name(e));
	}
	return [...found].slice(0, 5);
})()`

// Fits fails the test if the page is wider than a phone or a laptop, and takes a Shot at each width.
func (b *Browser) Fits(name string) {
	b.t.Helper()
	b.inspect(name, "[]")
}

// Reads is Fits, and also fails the test for small targets, small print and faint text.
func (b *Browser) Reads(name string) {
	b.t.Helper()
	b.inspect(name, flaws)
}

func (b *Browser) inspect(name, faults string) {
	b.t.Helper()
	for _, size := range [][2]int{{390, 844}, {1280, 800}} {
		view := fmt.Sprint(name, "-", size[0])
		b.Resize(size[0], size[1])
		if over := Eval[int](b, "document.documentElement.scrollWidth - innerWidth"); over > 0 {
			b.t.Errorf("%s is %d pixels too wide", view, over)
		}
		for _, fault := range Eval[[]string](b, faults) {
			b.t.Errorf("%s has %s", view, fault)
		}
		b.Shot(view)
	}
}

// Shot saves a picture of the whole page, if GROUNDRULES_SHOTS names a folder.
func (b *Browser) Shot(name string) {
	b.t.Helper()
	folder := os.Getenv("GROUNDRULES_SHOTS")
	if folder == "" {
		return
	}
	const tallest = 3000
	size := Eval[[3]int](b, "[innerWidth, innerHeight, document.documentElement.scrollHeight]")
	b.Resize(size[0], min(size[2], tallest))
	defer b.Resize(size[0], size[1])
	b.Until(`document.fonts.status === "loaded"`)
	image, err := run(b, chromedp.CaptureScreenshot())
	must(b.t, err)
	must(b.t, os.WriteFile(filepath.Join(folder, name+".png"), image, 0o644))
}
