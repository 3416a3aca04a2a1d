// A count with its confirming button is true only of the input that it was made from.

const box = document.querySelector("[data-confirmation]");

document.addEventListener("input", () => {
  // A confirmation that is on its way must stay, or its answer would be lost.
  if (!box?.querySelector(".htmx-request")) box?.replaceChildren();
});

box?.addEventListener("htmx:afterSwap", () => box.scrollIntoView({ block: "nearest" }));
