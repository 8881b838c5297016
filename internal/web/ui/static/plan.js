// A man or a position can be in an order only once, so choosing one that is there already swaps the two.

/** @type {Map<HTMLSelectElement, string>} */
const before = new Map();
for (const menu of /** @type {NodeListOf<HTMLSelectElement>} */ (document.querySelectorAll("[data-once]"))) before.set(menu, menu.value);

/** @param {HTMLSelectElement} menu @param {string} value */
function set(menu, value) {
  menu.value = value;
  before.set(menu, value);
}

document.addEventListener("change", (event) => {
  const menu = /** @type {HTMLSelectElement} */ (event.target);
  if (!before.has(menu)) return;
  const other = [...before.keys()].find((m) => m !== menu && m.closest("ol") === menu.closest("ol") && m.dataset.once === menu.dataset.once && m.value === menu.value);
  if (other && menu.value) {
    set(other, before.get(menu) ?? "");
    if (menu.dataset.once === "batter") {
      // Each takes his position with him.
      const [here, there] = [menu, other].map((m) => /** @type {HTMLSelectElement} */ (m.nextElementSibling));
      const position = here.value;
      set(here, there.value);
      set(there, position);
    }
  }
  before.set(menu, menu.value);
});
