// What the league pages need beyond plain links and forms. Every page works without it.

/** @type {{Idiomorph: any}} */
const libraries = /** @type {any} */ (window);
const head = /** @type {HTMLElement} */ (document.querySelector(".league-head"));

/** What the visitor has typed, ticked or opened is his, and a redraw leaves it alone. */
const keepInput = {
  ignoreActiveValue: true,
  callbacks: {
    /** @param {string} name @param {HTMLInputElement} node */
    beforeAttributeUpdated: (name, node) => node.type === "hidden" || !["value", "checked", "selected", "open"].includes(name),
  },
};

/**
 * Fetches the page again, and redraws some of its parts.
 * @param {string} selector
 */
async function redraw(selector) {
  const answer = await fetch(head.dataset.page ?? "");
  if (!answer.ok) throw new Error(answer.statusText);
  const fresh = new DOMParser().parseFromString(await answer.text(), "text/html");
  for (const part of document.querySelectorAll(selector)) {
    const update = fresh.getElementById(part.id);
    if (update) libraries.Idiomorph.morph(part, update, keepInput);
  }
  for (const clock of document.querySelectorAll(`:is(${selector}) [data-seconds-left]`)) deadlines.delete(clock);
  tick();
  return /** @type {HTMLElement} */ (fresh.querySelector(".league-head")).dataset.revision;
}

// A table sorts where it stands.
document.addEventListener("click", (event) => {
  const link = /** @type {?HTMLAnchorElement} */ (/** @type {Element} */ (event.target).closest("a[data-redraws]"));
  if (!link || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  head.dataset.page = link.pathname + link.search;
  history.replaceState(null, "", head.dataset.page);
  redraw(`#${link.dataset.redraws}`).catch(() => location.reload());
});

document.addEventListener("change", (event) => {
  if (event.target instanceof HTMLSelectElement && event.target.form?.hasAttribute("data-submits-itself")) event.target.form.requestSubmit();
});

// A button marked data-copies puts the text of the element with that ID on the clipboard, or at least selects it.
document.addEventListener("click", async (event) => {
  const button = /** @type {?HTMLElement} */ (/** @type {Element} */ (event.target).closest("[data-copies]"));
  const source = document.getElementById(button?.dataset.copies ?? "");
  if (!button || !source) return;
  getSelection()?.selectAllChildren(source);
  if (!navigator.clipboard) return; // there is none over plain HTTP
  await navigator.clipboard.writeText(source.textContent ?? "");
  button.textContent = "Copied";
});

// Clocks count from when the page came, since the visitor's own may be wrong.
/** @type {WeakMap<Element, number>} */
const deadlines = new WeakMap();

function tick() {
  for (const clock of document.querySelectorAll("[data-seconds-left]")) {
    const deadline = deadlines.get(clock) ?? Date.now() + 1000 * Number(clock.getAttribute("data-seconds-left"));
    deadlines.set(clock, deadline);
    const seconds = Math.max(0, Math.round((deadline - Date.now()) / 1000));
    const minutes = Math.floor(seconds / 60);
    const hours = Math.floor(minutes / 60);
    clock.textContent = hours > 0 ? `${hours} h ${minutes % 60} min` : `${minutes}:${String(seconds % 60).padStart(2, "0")}`;
  }
}
tick();
setInterval(tick, 1000);

// Live parts follow the league, twice a second at most. A hidden tab lets go, since a browser has few connections.
/** @type {?EventSource} */
let changes = null;
let latest = head.dataset.revision;
let catchingUp = false;

async function catchUp() {
  if (catchingUp) return;
  catchingUp = true;
  for (let wanted; wanted !== latest && latest !== head.dataset.revision; ) {
    wanted = latest;
    head.dataset.revision = await redraw("[data-live]").catch(() => "");
    await new Promise((resume) => setTimeout(resume, 500));
  }
  catchingUp = false;
}

function listen() {
  changes?.close();
  if (document.hidden || !document.querySelector("[data-live]")) return;
  changes = new EventSource(head.dataset.changes ?? "");
  changes.onmessage = (event) => {
    latest = event.data;
    catchUp();
  };
}
listen();
document.addEventListener("visibilitychange", listen);

// On a phone the menus scroll sideways.
for (const current of document.querySelectorAll(".league-head [aria-current], .league-pages [aria-current]")) {
  const menu = /** @type {HTMLElement} */ (current.parentElement);
  menu.scrollLeft = current.getBoundingClientRect().x - menu.clientWidth / 3;
}

// So does the bracket, which opens on the latest round that has begun.
const begun = [...document.querySelectorAll(".bracket-series:has(b:not(:empty))")].map((series) => series.getBoundingClientRect().right);
document.querySelector(".bracket")?.scrollTo(Math.max(0, ...begun) - 0.85 * innerWidth, 0);
