// The page of a viewer's history.

import "./bits.js";

const found = document.getElementById("viewer-found");

// Its buttons act on the viewer who was looked up, so they go as soon as the form names another.
document.getElementById("lookup").addEventListener("input", () => found.replaceChildren());

// One form has several buttons, so Enter presses the one beside the field.
found.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || !event.target.matches("input")) return;
  event.preventDefault();
  event.target.closest(".fields").querySelector("button").click();
});
