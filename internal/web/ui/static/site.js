// What the pages around the table need beyond plain forms. Every form works without it.

// A form marked data-working shows that it is busy, and is sent once however often it is clicked.
document.addEventListener("submit", (event) => {
  const form = /** @type {HTMLFormElement} */ (event.target);
  if (!form.hasAttribute("data-working")) return;
  if (form.ariaBusy === "true") event.preventDefault();
  form.ariaBusy = "true";
});

// The back button can bring a page back just as it was left.
window.addEventListener("pageshow", () => {
  for (const form of document.querySelectorAll("form[data-working]")) form.ariaBusy = null;
});

// A form sent by htmx stays on the page if it fails, so it must say so, and be ready again.
document.addEventListener("htmx:afterRequest", (event) => {
  const form = /** @type {HTMLElement} */ (event.target);
  const trouble = /** @type {?HTMLElement} */ (form.querySelector(":scope > [data-trouble]"));
  if (!trouble) return;
  trouble.hidden = [200, 422].includes(/** @type {CustomEvent} */ (event).detail.xhr.status);
  if (!trouble.hidden) form.ariaBusy = null;
});

// A file that is too large is refused before it is sent. One in a field marked data-sends is sent as soon as it is chosen.
document.addEventListener("change", (event) => {
  const input = /** @type {HTMLInputElement} */ (event.target);
  if (!input.dataset.mostBytes) return;
  const most = Number(input.dataset.mostBytes);
  input.setCustomValidity((input.files?.[0]?.size ?? 0) > most ? `Choose a file of up to ${most >> 20} MB.` : "");
  if (input.reportValidity() && input.files?.length && input.hasAttribute("data-sends")) input.form?.requestSubmit();
});
