// What the game table needs beyond plain forms: updates that disturb nothing, and the keyboard. It all works without this.

/** @type {{htmx: any, Idiomorph: any}} */
const libraries = /** @type {any} */ (window);
const { htmx } = libraries;

/** Two clicks closer than this, in milliseconds, are one doubled click. */
const doubleClick = 350;
/** How long each of the computer's plays stays on show, in milliseconds. */
const watchingPace = 1600;

/** @param {string} id */
const byId = (id) => document.getElementById(id);

/** @param {Element | null} part */
const revisionOf = (part) => Number(part?.getAttribute("data-revision") ?? Infinity);

/**
 * Whether an attribute holds something that the person has done, which the server's version must not undo.
 * @param {string} name
 * @param {Element} element
 */
function belongsToPerson(name, element) {
  if (name === "value") return element.matches("input:not([type=hidden], [type=radio], [type=checkbox], [readonly])");
  return name === "checked" || name === "selected" || name === "open";
}

// An update changes only the nodes that differ, so focus, scrolling and half-typed text all stay.
htmx.defineExtension("morph", {
  isInlineSwap: (/** @type {string} */ style) => style === "morph",
  /**
   * @param {string} style
   * @param {Element} target
   * @param {DocumentFragment} update
   */
  handleSwap(style, target, update) {
    if (style !== "morph") return false;
    // An action's board comes twice, as its answer and as a push, and either may be overtaken by the next.
    if (target.id !== "board" || revisionOf(update.firstElementChild) > revisionOf(byId("play"))) {
      libraries.Idiomorph.morph(target, [...update.children], {
        morphStyle: "innerHTML",
        callbacks: { beforeAttributeUpdated: (/** @type {string} */ name, /** @type {Element} */ element) => !belongsToPerson(name, element) },
      });
      for (const part of target.children) htmx.process(part); // the target itself would subscribe to the stream again
      setTimeout(keepUp);
    }
    return [];
  },
});

/** @type {XMLHttpRequest | null} */
let posting = null;
/** The board that was pushed meanwhile. */
let pushed = "";

// A push can outrun the answer to the action that caused it. Shown then, it would invite a tap that can't be sent yet.
htmx.on("htmx:beforeSend", (/** @type {CustomEvent} */ { detail }) => {
  if (detail.requestConfig.verb !== "post") return;
  posting = detail.xhr;
  posting?.addEventListener("loadend", () => {
    if (pushed) htmx.swap("#board", pushed, { swapStyle: "morph", settleDelay: 0 }, { contextElement: byId("board") });
    [posting, pushed] = [null, ""];
  });
});

htmx.on("htmx:sseBeforeMessage", (/** @type {CustomEvent} */ event) => {
  if (!posting) return;
  event.preventDefault();
  pushed = event.detail.data;
});

let nextPlay = 0;

/** Redraws an open tab that the board has left behind, and has the computer play on while it is being watched. */
function keepUp() {
  if (revisionOf(byId("drawer")) < revisionOf(byId("play"))) htmx.trigger("#drawer", "behind");
  clearTimeout(nextPlay);
  nextPlay = setTimeout(() => document.querySelector("#auto:checked") && byId("go")?.click(), watchingPace);
}
keepUp();

/** @type {HTMLElement | null} */
let pressed = null;
/** @type {HTMLFormElement} */
let form;

document.addEventListener("submit", (event) => {
  pressed = event.submitter;
  form = /** @type {HTMLFormElement} */ (event.target);
}, true);

// The server says "accepted" when an action has been carried out: its form is then ready for the next.
document.addEventListener("accepted", () => {
  byId("notice")?.replaceChildren();
  const chatName = /** @type {HTMLInputElement | null} */ (form.querySelector("#chat-name"));
  if (chatName) chatName.defaultValue = chatName.value;
  if (form.id !== "side-keys") form.reset();
  for (const open of document.querySelectorAll(":popover-open")) /** @type {HTMLElement} */ (open).hidePopover();
  const closes = pressed?.hasAttribute("data-closes");
  if (closes) byId("close")?.click();
  // Left on a tactic, the focus would have the space bar call for it again.
  if (pressed?.id !== "go" && (closes || !form.closest("#drawer")) && document.activeElement === pressed) pressed?.blur();
});

let lastClick = -Infinity;

// The game's number can't catch the second half of a double click when the first has already been answered.
document.addEventListener("click", (event) => {
  const target = /** @type {HTMLElement} */ (event.target);
  if (target instanceof HTMLInputElement && target.readOnly) target.select();
  if (target.closest("#notice")) byId("notice")?.replaceChildren();
  if (target.closest("button")?.type !== "submit") return;
  if (event.detail > 1 && event.timeStamp - lastClick < doubleClick) event.preventDefault();
  else lastClick = event.timeStamp;
}, true);

document.addEventListener("keydown", (event) => {
  const target = /** @type {HTMLElement} */ (event.target);
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  if (event.key === "Escape" && !document.querySelector(":popover-open")) byId("close")?.click();
  if (target.matches("input:not([type=radio], [type=checkbox]), select")) return;
  if (event.key === " " && !target.matches("button, input, summary") && byId("go")) {
    event.preventDefault();
    if (!event.repeat) byId("go")?.click();
  } else if (/^[\w#>$~*+-]$/.test(event.key)) {
    byId("typed")?.focus();
  }
});

/** What the menu that has the focus showed before it was changed. */
let valueBefore = "";

/**
 * Picking a batter or a position that is already in the lineup trades the two.
 * @param {HTMLSelectElement} picked
 */
function trade(picked) {
  const menus = /** @type {HTMLSelectElement[]} */ ([...document.querySelectorAll(`[data-swaps="${picked.dataset.swaps}"]`)]);
  const other = menus.find((menu) => menu !== picked && menu.value === picked.value);
  if (!other) return;
  other.value = valueBefore;
  const [here, there] = [picked, other].map((menu) => /** @type {HTMLSelectElement | null} */ (menu.nextElementSibling));
  if (here && there) [here.value, there.value] = [there.value, here.value]; // a batter takes his position with him
}

document.addEventListener("focusin", ({ target }) => {
  if (target instanceof HTMLSelectElement) valueBefore = target.value;
});

document.addEventListener("change", ({ target }) => {
  if (target === byId("auto")) keepUp();
  if (!(target instanceof HTMLSelectElement && target.dataset.swaps)) return;
  trade(target);
  valueBefore = target.value;
});

for (const [name, offline] of Object.entries({ "htmx:sseError": true, "htmx:sendError": true, "htmx:sseOpen": false, accepted: false })) {
  document.addEventListener(name, () => byId("offline")?.toggleAttribute("hidden", !offline));
}

document.addEventListener("htmx:responseError", () => {
  const notice = Object.assign(document.createElement("p"), { className: "notice bad", textContent: "The server could not do that. Nothing was changed." });
  byId("notice")?.replaceChildren(notice);
});
