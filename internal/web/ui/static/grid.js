// The box-score grid: a spreadsheet's keys, totals, a draft that outlasts the page, and the server's verdict as you type.
// The form works without it.

/** @typedef {HTMLInputElement} Cell */
/** @typedef {{score: string, worked: Record<string, string>, faults: Record<string, string>, imbalances: ?string[], warnings: ?string[]}} Verdict */

/** @template {Element} [E=Cell] @param {ParentNode} within @param {string} selector @returns {E[]} */
const all = (within, selector) => /** @type {E[]} */ ([...within.querySelectorAll(selector)]);

const grids = /** @type {HTMLElement} */ (document.getElementById("grids"));
const form = /** @type {HTMLFormElement} */ (grids.querySelector("form"));
const games = /** @type {HTMLElement[]} */ (all(grids, "[data-game]"));

/** @param {?EventTarget} target @returns {?Cell} */
const cellOf = (target) => (target instanceof HTMLInputElement && target.closest(".grid") ? target : null);
/** @param {Element} cell */
const rowOf = (cell) => /** @type {HTMLTableRowElement} */ (cell.closest("tr"));
/** @param {Element} cell */
const tableOf = (cell) => /** @type {HTMLTableElement} */ (cell.closest("table"));
/** @param {Cell} cell */
const columnOf = (cell) => /** @type {HTMLTableCellElement} */ (cell.parentElement).cellIndex;
/** @param {Cell} cell @param {string} kinds */
const is = (cell, kinds) => kinds.split(" ").includes(cell.className);
/** @param {Element} row */
const isEmpty = (row) => all(row, "input").every((cell) => !cell.value.trim());
const shownRows = () => /** @type {HTMLTableRowElement[]} */ (all(grids, ".grid tbody tr:not([hidden])"));

// Totals, and spare rows

/** @param {string} text */
function outsIn(text) {
  const [whole, part] = text.split(/[.,]/);
  return 3 * (parseInt(whole) || 0) + (parseInt(part) % 3 || 0);
}

/** @param {HTMLTableElement} table */
function tidy(table) {
  const rows = [...table.tBodies[0].rows];
  const last = rows.findLastIndex((row) => !isEmpty(row) || !("spare" in row.dataset));
  rows.forEach((row, i) => (row.hidden = i > last + 1));
  for (const total of table.tFoot?.rows[0].cells ?? []) {
    const texts = rows.map((row) => row.cells[total.cellIndex].querySelector("input")?.value ?? "");
    if (total.className === "innings") {
      const outs = texts.reduce((sum, text) => sum + outsIn(text), 0);
      total.textContent = outs ? `${Math.floor(outs / 3)}.${outs % 3}` : "";
    } else if (["digit", "number"].includes(total.className)) {
      total.textContent = String(texts.reduce((sum, text) => sum + (parseInt(text) || 0), 0) || "");
    }
  }
}

// Names

/** @param {string} text */
const wordsIn = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase().split(/[\s,.]+/).filter(Boolean);

let nameBefore = "";

/**
 * Spells a name out if only one man's begins so. If he is on another row, the two change places.
 * @param {Cell} cell
 */
function complete(cell) {
  const typed = wordsIn(cell.value);
  if (!typed.length || cell.value === nameBefore) return;
  const men = /** @type {HTMLOptionElement[]} */ ([...(cell.list?.options ?? [])]);
  const found = men.filter((man) => typed.every((word) => wordsIn(man.value).some((own) => own.startsWith(word))));
  const likely = found.filter((man) => (tableOf(cell).matches(".pitching") ? "pitches" : "hits") in man.dataset);
  const man = [found.filter((man) => man.value === cell.value), found, likely].find((list) => list.length === 1)?.[0];
  if (!man) return;
  cell.value = man.value;
  const other = all(tableOf(cell), "input.name").find((other) => other !== cell && other.value === man.value);
  if (other) {
    other.value = nameBefore;
    const [here, there] = [cell, other].map((name) => all(rowOf(name), '[name$=".pos"]')[0]);
    if (here && nameBefore) [here.value, there.value] = [there.value, here.value];
  }
  changed(cell);
}

// Moving about

/** The cell that the last key filled. A second digit there is meant for the next. @type {?Cell} */
let filled = null;

/** @param {?HTMLElement} [target] */
function go(target) {
  target?.focus();
  if (target instanceof HTMLInputElement) target.select();
}

/** @param {Cell} cell @param {number} step */
const beside = (cell, step) => all(rowOf(cell), "input")[all(rowOf(cell), "input").indexOf(cell) + step];

/** Where typing begins on a row: at its first figure, unless it has no name yet. @param {HTMLTableRowElement} row */
const startOf = (row) => ("spare" in row.dataset && isEmpty(row) ? all(row, "input.name") : all(row, "input:not(.name, .word)"))[0];

/** @param {Cell} cell @param {number} step */
function over(cell, step) {
  const rows = shownRows();
  const row = rows[rows.indexOf(rowOf(cell)) + step];
  if (!row) return null;
  return (tableOf(row) === tableOf(cell) && row.cells[columnOf(cell)].querySelector("input")) || startOf(row);
}

/** Enter goes from a name to its figures, and from anywhere else to the next row. @param {Cell} cell */
function onward(cell) {
  if (is(cell, "name word") && !isEmpty(rowOf(cell))) return all(rowOf(cell), "input:not(.name, .word)")[0];
  const rows = shownRows();
  const row = rows[rows.indexOf(rowOf(cell)) + 1];
  return row ? startOf(row) : document.getElementById("enter");
}

/** @param {Cell} cell @param {KeyboardEvent} event */
function destination(cell, event) {
  const whole = cell.selectionEnd === cell.value.length && cell.selectionStart === 0;
  switch (event.key) {
    case "Enter":
      return event.shiftKey ? over(cell, -1) : onward(cell);
    case "ArrowDown":
      return over(cell, 1);
    case "ArrowUp":
      return over(cell, -1);
    case "ArrowRight":
      return whole || cell.selectionStart === cell.value.length ? beside(cell, 1) : undefined;
    case "ArrowLeft":
      return whole || cell === filled || cell.selectionEnd === 0 ? beside(cell, -1) : undefined;
    case " ":
      return is(cell, "name score") ? undefined : beside(cell, 1);
    case "Backspace":
      return cell.value ? undefined : beside(cell, -1);
  }
  return undefined;
}

grids.addEventListener("keydown", (event) => {
  const cell = cellOf(event.target);
  if (!cell || event.ctrlKey || event.metaKey || event.altKey || event.isComposing) return;
  if (event.key === "F2") {
    filled = null;
    return cell.setSelectionRange(cell.value.length, cell.value.length);
  }
  const target = destination(cell, event);
  if (target === undefined) return;
  event.preventDefault();
  go(target);
});

// This comes from phones too, whose keyboards send no keydown worth the name.
grids.addEventListener("beforeinput", (event) => {
  const cell = cellOf(event.target);
  const next = cell && cell === filled && is(cell, "digit") && /^\w$/.test(event.data ?? "") && beside(cell, 1);
  if (!next) return;
  event.preventDefault();
  go(next);
  next.value = event.data ?? "";
  next.setSelectionRange(1, 1);
  filled = next;
  changed(next);
});

grids.addEventListener("input", (event) => {
  const cell = cellOf(event.target);
  if (!cell) return;
  filled = cell.value.length === 1 && /** @type {InputEvent} */ (event).inputType === "insertText" ? cell : null;
  changed(cell);
});

grids.addEventListener("focusin", (event) => {
  const cell = cellOf(event.target);
  filled = null;
  nameBefore = cell?.value ?? "";
  cell?.select();
});

grids.addEventListener("focusout", (event) => {
  const cell = cellOf(event.target);
  if (cell && is(cell, "name")) complete(cell);
});

// Rows copied from a spreadsheet fill the cells from here on.
grids.addEventListener("paste", (event) => {
  const cell = cellOf(event.target);
  const text = event.clipboardData?.getData("text").replace(/\r?\n$/, "") ?? "";
  if (!cell || !/[\t\n]/.test(text)) return;
  event.preventDefault();
  const rows = [...tableOf(cell).tBodies[0].rows].slice(rowOf(cell).sectionRowIndex);
  text.split(/\r?\n/).forEach((line, down) => {
    line.split("\t").forEach((value, across) => {
      const into = rows[down]?.cells[columnOf(cell) + across]?.querySelector("input");
      if (into) into.value = value.trim();
    });
  });
  changed(cell);
});

// The draft

const draftPrefix = "groundrules-sheet/";
const draftLasts = 60 * 24 * 3600 * 1000;

/** @param {HTMLElement} game */
const draftKey = (game) => draftPrefix + game.dataset.draft;

/** @param {HTMLElement} game */
function keep(game) {
  const cells = Object.fromEntries(all(game, "input").filter((cell) => cell.value).map((cell) => [cell.name, cell.value]));
  localStorage.setItem(draftKey(game), JSON.stringify({ at: Date.now(), cells }));
}

function restore() {
  for (const key of Object.keys(localStorage).filter((key) => key.startsWith(draftPrefix))) {
    if (Date.now() - JSON.parse(localStorage[key]).at > draftLasts) localStorage.removeItem(key);
  }
  for (const game of games.filter((game) => draftKey(game) in localStorage)) {
    const { cells } = JSON.parse(localStorage[draftKey(game)]);
    for (const cell of all(game, "input")) cell.value = cells[cell.name] ?? "";
    document.getElementById("restored")?.removeAttribute("hidden");
  }
}

document.getElementById("discard")?.addEventListener("click", () => {
  if (!confirm("Throw away what you have typed for these games?")) return;
  for (const game of games) localStorage.removeItem(draftKey(game));
  location.assign(location.pathname);
});

// The verdict

/** @param {string} text @param {string} tone */
const remark = (text, tone) => Object.assign(document.createElement("li"), { textContent: text, className: tone });

/** @param {HTMLElement} game @param {Verdict} [verdict] */
function show(game, verdict) {
  const faults = Object.values(verdict?.faults ?? {});
  const imbalances = verdict?.imbalances ?? [];
  const warnings = verdict?.warnings ?? [];
  for (const cell of all(game, "input")) {
    cell.ariaInvalid = verdict?.faults[cell.name] ? "true" : null;
    if (verdict?.worked[cell.name]) cell.placeholder = verdict.worked[cell.name];
  }
  const [tone, words] = faults.length ? ["tone-bad", `${faults.length} to fix`] : imbalances.length ? ["tone-caution", `${imbalances.length} off`] : ["tone-good", "✓ balances"];
  game.querySelector(".verdict")?.replaceChildren(
    ...faults.map((text) => remark(text, "error")),
    ...[...imbalances, ...warnings].map((text) => remark(text, "tone-caution")),
    ...(verdict && tone === "tone-good" ? [remark(`✓ It balances: ${verdict.score}.`, tone)] : []),
  );
  const standing = all(grids, `[data-standing="${game.dataset.game}"] span`)[0];
  standing.className = verdict ? tone : "muted";
  standing.textContent = verdict ? `${verdict.score} · ${words}` : "not begun";
}

let asking = new AbortController();
let pause = 0;

async function check() {
  asking.abort();
  asking = new AbortController();
  const body = new URLSearchParams(/** @type {string[][]} */ ([...new FormData(form)]).filter(([, value]) => value));
  const answer = await fetch(grids.dataset.check ?? "", { method: "POST", body, signal: asking.signal });
  if (!answer.ok) return; // entering it will say why
  const verdicts = await answer.json();
  for (const game of games) show(game, verdicts[game.dataset.game ?? ""]);
}

function checkSoon() {
  clearTimeout(pause);
  pause = setTimeout(() => check().catch(() => {}), 300); // the next key asks again
}

/** @param {Cell} cell */
function changed(cell) {
  tidy(tableOf(cell));
  checkSoon();
  keep(/** @type {HTMLElement} */ (cell.closest("[data-game]")));
}

if (!("sent" in grids.dataset)) restore();
for (const table of all(grids, ".grid")) tidy(tableOf(table));
go(all(grids, '[aria-invalid="true"]')[0] ?? ("sent" in grids.dataset || matchMedia("(pointer: coarse)").matches ? null : startOf(shownRows()[0])));
checkSoon();
