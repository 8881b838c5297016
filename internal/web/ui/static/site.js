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
