// The table of a file's first rows, whose menus say which column holds which part of a quote.

const [box, reading] = ["table", "reading"].map((id) => document.getElementById(id));
const sheet = reading.querySelector("[name=sheet]");

const menus = () => [...box.querySelectorAll("select")];
const labels = () => JSON.stringify([...box.querySelectorAll("thead label")].map(({ textContent }) => textContent));

/** Whether the menus hold the user's answer. Until then they show the reader's own guess. */
let answered = false;

box.addEventListener("input", ({ target }) => {
  answered = true;
  for (const other of menus()) {
    if (other !== target && other.value === target.value) other.value = "";
  }
});

sheet.addEventListener("input", () => (answered = false));

/** Makes the reader's guess the user's answer. */
export function acceptColumns() {
  answered = true;
}

const hasText = () => menus().some(({ value }) => value === "text");

export const lacksText = () => answered && !hasText();
export const canAcceptColumns = () => !answered && hasText();

/** The `columns` parameter. It names every role, so that the reader guesses nothing that the menus don't show. */
export function chosenColumns() {
  if (!answered) return "";
  const roles = [...menus()[0].options].map(({ value }) => value).filter(Boolean);
  return roles.map((role) => `${role}:${menus().find(({ value }) => value === role)?.dataset.key ?? ""}`).join();
}

/** Replaces the table. The user's answer stays if the columns are still the same ones. */
export function drawTable(html, { newFile = false } = {}) {
  const [roles, names] = [menus().map(({ value }) => value), labels()];
  box.innerHTML = html;
  answered &&= menus().length === roles.length && (!newFile || labels() === names);
  if (answered) menus().forEach((menu, place) => (menu.value = roles[place]));

  const sheets = box.querySelector("template");
  if (sheets) sheet.replaceChildren(sheets.content);
  const format = box.querySelector("[data-format]")?.dataset.format;
  for (const label of reading.querySelectorAll("[data-formats]")) {
    // An option that is set stays in sight, whatever the format.
    label.hidden = Boolean(format) && !label.dataset.formats.split(" ").includes(format) && !label.control.value;
  }
}

export function removeTable() {
  drawTable("");
  sheet.replaceChildren();
}
