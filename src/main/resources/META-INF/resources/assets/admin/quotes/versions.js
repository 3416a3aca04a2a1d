// Brings an earlier version of a quote back, by saving it through the quote's own form.

import { hasChanges } from "../forms.js";

const form = document.getElementById("quote");

document.getElementById("changes")?.addEventListener("click", ({ target }) => {
  if (!target.matches("button")) return;
  if (hasChanges(form) && !confirm("Replace your unsaved edits with that version?")) return;
  for (const [field, value] of Object.entries(target.dataset)) form.elements[field].value = value;
  form.requestSubmit();
});
