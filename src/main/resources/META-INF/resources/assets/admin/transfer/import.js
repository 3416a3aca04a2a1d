// Runs an import, from choosing a file to showing the report. Each change of an option reads the file
// again: its start for the table of first rows, then all of it for a dry run. The button imports with
// the very file and options of the dry run that it came with.

import { acceptColumns, canAcceptColumns, chosenColumns, drawTable, lacksText, removeTable } from "./import-table.js";
import { clearFailures, say, showRefusal } from "../notices.js";
import { upload } from "./upload.js";

const [drop, input, chosen, options, reading, progress, stage, bar, failure, retry, decision, report, imports] =
  ["drop", "file", "chosen", "options", "reading", "progress", "stage", "bar", "failure", "retry", "decision", "report", "imports"].map((id) => document.getElementById(id));

const INVITATION = chosen.textContent;
const CUT_SHORT = "Some rows may have been stored. Importing the same file again finishes the job, and adds nothing twice.";

/** How much of a text file is sent for its table. */
const START_BYTES = 1 << 20;
/** A larger file's dry run waits for a pause in the changes, as each run sends it whole. */
const LARGE_BYTES = 4 << 20;
const LARGE_PAUSE_MILLIS = 1500;
const TYPING_PAUSE_MILLIS = 400;

/** The reader's answer that the file can't be imported as it is. `option` names the control that settles it. */
class Refusal extends Error {
  constructor(message, option) {
    super(message);
    this.option = option;
  }
}

let file;
/** The options that the table was drawn with. */
let tableQuery;
/** Aborted at each change, so that an old answer never replaces a newer one. */
let latest = new AbortController();
let importing = false;

input.addEventListener("change", () => {
  choose(input.files[0]);
  // Clear the input, or choosing the same file again after fixing it would fire no change event.
  input.value = "";
});

// The whole page accepts a drop. Otherwise a near miss would make the browser open the file instead.
document.addEventListener("dragover", (event) => {
  event.preventDefault();
  drop.classList.add("over");
});
document.addEventListener("dragleave", () => drop.classList.remove("over"));
document.addEventListener("drop", (event) => {
  event.preventDefault();
  drop.classList.remove("over");
  const { files } = event.dataTransfer;
  if (files.length < 2) return choose(files[0]);
  if (importing) return;
  // A report that stayed would seem to be about the files just dropped.
  forgetFile();
  say(failure, "Drop one file at a time.");
});

options.addEventListener("input", ({ target }) => {
  if (file) read(target.type === "text" ? TYPING_PAUSE_MILLIS : 0);
});
options.addEventListener("submit", (event) => event.preventDefault());

// A fortune file has no place for ids.
const exporting = document.getElementById("export");
exporting.addEventListener("input", () => (exporting.ids.disabled = exporting.format.value === "fortune"));

// Somebody who comes back from an editor learns at once that the page shows the old file.
addEventListener("focus", async () => {
  const shown = file;
  if (shown && !(await isUnchanged(shown)) && shown === file && !importing) read();
});

addEventListener("beforeunload", (event) => importing && event.preventDefault());

/** A browser reads a file only as it was when chosen, and refuses once it has changed on disk. */
function isUnchanged(candidate) {
  return candidate.slice(0, 1).arrayBuffer().then(() => true, () => false);
}

/** Options are about one file, so only a mended copy of it inherits them. */
async function choose(picked) {
  if (!picked || importing) return;
  const signal = interrupt();
  const mended = picked.name === file?.name && !(await isUnchanged(file));
  if (signal.aborted) return;
  if (file && !mended) forgetFile();
  file = picked;
  tableQuery = undefined;
  chosen.textContent = file.name;
  reading.hidden = false;
  report.replaceChildren();
  read();
}

function forgetFile() {
  interrupt();
  file = undefined;
  chosen.textContent = INVITATION;
  options.reset();
  reading.hidden = true;
  removeTable();
  report.replaceChildren();
}

/** Stops what is under way, and takes back what the page said of it. Returns the next task's signal. */
function interrupt() {
  latest.abort();
  latest = new AbortController();
  clearFailures();
  failure.replaceChildren();
  decision.replaceChildren();
  for (const control of options.querySelectorAll("[aria-invalid]")) control.removeAttribute("aria-invalid");
  progress.hidden = retry.hidden = true;
  // The old report stays, dimmed, so that the page does not jump at each change.
  report.inert = true;
  return latest.signal;
}

function pause(millis, signal) {
  return new Promise((resolve) => setTimeout(resolve, millis)).then(() => signal.throwIfAborted());
}

function queryOf(fields) {
  const named = [...fields.querySelectorAll("[name]")];
  return new URLSearchParams(named.map(({ name, type, value, checked }) => [name, type === "checkbox" ? checked : value]));
}

async function read(delay = 0) {
  const signal = interrupt();
  show("Reading the file");
  try {
    await pause(delay, signal);
    await readTable(signal);
    if (lacksText()) throw new Refusal("Choose Text in the menu over the column that holds the quotes.", "columns");
    if (file.size > LARGE_BYTES) await pause(LARGE_PAUSE_MILLIS, signal);
    const query = queryOf(options);
    query.set("columns", chosenColumns());
    if (query.get("mode") === "update") ["tags", "language"].forEach((name) => query.delete(name));
    present(await run(query, true, signal));
    decision.append(...report.querySelectorAll("[data-decision]"));
    decision.querySelector("#confirm")?.addEventListener("click", () => store(query));
  } catch (error) {
    await explain(error, signal);
  }
}

async function readTable(signal) {
  if (String(queryOf(reading)) === tableQuery) return;
  // A workbook is a zip archive, whose index is at its end.
  const whole = (await file.slice(0, 2).text()) === "PK";
  signal.throwIfAborted();
  const sent = (share) => show("Reading the file", share < 1 ? share : undefined);
  const html = await upload(`/admin/import/table?${queryOf(reading)}`, whole ? file : file.slice(0, START_BYTES), { signal, sent });
  const newFile = tableQuery === undefined;
  drawTable(html, { newFile });
  if (newFile) drop.scrollIntoView();
  tableQuery = String(queryOf(reading));
}

async function store(query) {
  const signal = interrupt();
  let begun = false;
  setImporting(true);
  try {
    const answer = await run(query, false, signal, () => (begun = true));
    begun = true;
    forgetFile();
    present(answer);
    report.focus();
  } catch (error) {
    await explain(error, signal, begun ? CUT_SHORT : "");
  } finally {
    setImporting(false);
    if (begun) imports.dispatchEvent(new Event("imported"));
  }
}

function setImporting(now) {
  importing = input.disabled = options.querySelector("fieldset").disabled = now;
}

/** Sends the whole file. The answer is JSON Lines: progress, and then the report or a refusal. */
async function run(query, dryRun, signal, onBegun) {
  if (!(await isUnchanged(file))) throw new Error("The file has changed.");
  signal.throwIfAborted();
  show("Sending the file", 0);
  const answer = await upload(`/admin/import?${query}&dryRun=${dryRun}`, file, {
    signal,
    sent: (share) => (share < 1 ? show("Sending the file", share) : show("Reading the file")),
    received(text) {
      const { counted, done, total } = JSON.parse(text.match(/^\{"(done|counted)".*\}$/gm)?.at(-1) ?? "{}");
      if (counted) show(`Reading the file: ${counted.toLocaleString("en")} rows`);
      if (!total) return;
      onBegun?.();
      show(`${dryRun ? "Dry run" : "Importing"}: ${done.toLocaleString("en")} of ${total.toLocaleString("en")} rows`, done / total);
    },
  });
  const last = lastLine(answer);
  if (last.html) return last;
  throw last.status < 500 ? new Refusal(last.detail, last.option) : new Error(last.detail ?? "The answer broke off.");
}

/** Parses the last complete line of the response. */
function lastLine(text) {
  const end = text.lastIndexOf("\n");
  return end < 0 ? {} : JSON.parse(text.slice(text.lastIndexOf("\n", end - 1) + 1, end));
}

function show(text, share) {
  progress.hidden = false;
  stage.textContent = text;
  if (share === undefined) bar.removeAttribute("value");
  else bar.value = share;
}

function present({ html, report: whole }) {
  progress.hidden = true;
  report.inert = false;
  report.innerHTML = html;
  const json = new Blob([JSON.stringify(whole, null, 1)], { type: "application/json" });
  report.querySelector("#save").href = URL.createObjectURL(json);
}

async function explain(error, signal, consequence = "") {
  if (signal.aborted) return;
  const unchanged = await isUnchanged(file);
  if (signal.aborted) return;
  progress.hidden = true;
  report.replaceChildren();
  if (!unchanged) {
    say(failure, `${file.name} has changed since you chose it, or can't be opened. ${consequence}`);
    offer("Choose it again", () => input.click());
  } else if (error.cause?.status === 400 || error.cause?.status === 422) {
    // A typed value is refused with a status. By now the typing may have moved on to another field.
    const { activeElement } = document;
    showRefusal(options, error.cause);
    activeElement.focus();
  } else {
    say(failure, `${error.message} ${consequence}`);
    if (error instanceof Refusal) pointAt(error.option);
    else offer("Try again", () => read());
  }
}

function offer(label, action) {
  retry.onclick = action;
  retry.textContent = label;
  retry.hidden = false;
}

function pointAt(option) {
  for (const control of options.querySelectorAll(option === "columns" ? "#table select" : `[name="${option}"]`)) {
    control.setAttribute("aria-invalid", "true");
  }
  if (option !== "columns" || !canAcceptColumns()) return;
  // The menus may be right already, and then there is nothing to change in them.
  offer("Read it as the menus say", () => {
    acceptColumns();
    read();
  });
}
