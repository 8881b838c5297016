// The rulebook editor: keeps the numbered copy of the lines in step with the text area that lies over it.

const text = /** @type {HTMLTextAreaElement} */ (document.getElementById("text"));
const copy = /** @type {HTMLOListElement} */ (text.previousElementSibling);
let saving = false;

/** Replaces only the lines that changed, so that the others keep their marks as they move. */
function follow() {
  const lines = text.value.split("\n");
  const old = [...copy.children];
  while (lines.length && old[0]?.textContent === lines[0]) {
    lines.shift();
    old.shift();
  }
  let next = null;
  while (lines.length && old.at(-1)?.textContent === lines.at(-1)) {
    lines.pop();
    next = old.pop() ?? null;
  }
  for (const item of old) item.remove();
  for (const line of lines) copy.insertBefore(Object.assign(document.createElement("li"), { textContent: line }), next);
}

/** Marks the line that the caret is on, which shows its mistake if it has one. */
function track() {
  copy.querySelector(".at-caret")?.classList.remove("at-caret");
  const line = copy.children[text.value.slice(0, text.selectionStart).split("\n").length - 1];
  line?.classList.add("at-caret");
  return line;
}

/** @param {number} offset where to put the caret */
function goTo(offset) {
  text.setSelectionRange(offset, offset);
  text.focus({ preventScroll: true });
  track()?.scrollIntoView({ block: "center" });
}

/** @param {Element} line one of the copy's */
function goToEndOf(line) {
  const number = [...copy.children].indexOf(line) + 1;
  goTo(text.value.split("\n", number).join("\n").length);
}

text.addEventListener("input", () => {
  follow();
  track();
});
document.addEventListener("selectionchange", track);

text.addEventListener("keydown", (event) => {
  if (event.key !== "s" || !(event.ctrlKey || event.metaKey)) return;
  event.preventDefault();
  text.form?.requestSubmit();
});

for (const link of document.querySelectorAll("a[data-line]")) {
  link.addEventListener("click", (event) => {
    event.preventDefault();
    const line = document.getElementById(`line-${link.getAttribute("data-line")}`);
    if (line) goToEndOf(line);
  });
}

text.form?.addEventListener("submit", () => {
  saving = true;
  sessionStorage.setItem("caret", String(text.selectionStart));
});

window.addEventListener("beforeunload", (event) => {
  if (!saving && text.value !== text.defaultValue) event.preventDefault();
});

// Start at the first mistake or, beside the report on a wide screen, where the writer was when he saved.
follow();
const mistake = copy.querySelector("[data-mistake]");
const caret = sessionStorage.getItem("caret");
sessionStorage.removeItem("caret");
if (mistake) goToEndOf(mistake);
else if (Number(caret) && matchMedia("(min-width: 56rem)").matches) goTo(Number(caret));
