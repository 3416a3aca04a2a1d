// The ticks in the list of quotes.

import "./confirmation.js";

const form = document.getElementById("bulk");
const boxes = () => [...form.querySelectorAll('[name="ticked"]')];

/** The ticked ids, to tick them again in a new list. A quote that is not listed is not edited. */
let ticked = new Set();

function showTicks() {
  const all = boxes();
  const count = all.filter((box) => box.checked).length;
  document.getElementById("ticks").textContent = count;
  const page = document.getElementById("tick-page");
  if (page) {
    page.checked = count === all.length;
    page.indeterminate = count > 0 && count < all.length;
  }
}

form?.addEventListener("change", ({ target }) => {
  if (target.type !== "checkbox") return;
  if (target.id === "tick-page") for (const box of boxes()) box.checked = target.checked;
  ticked = new Set(boxes().filter((box) => box.checked).map((box) => box.value));
  form.elements.scope.value = "ticked";
  showTicks();
});

document.getElementById("results")?.addEventListener("htmx:afterSwap", () => {
  for (const box of boxes()) box.checked = ticked.has(box.value);
  showTicks();
});

// Going back to the page, the browser restores the ticks.
if (form) addEventListener("pageshow", showTicks);
