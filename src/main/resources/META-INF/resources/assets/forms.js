// What the visitors' forms share: posting to the API, and putting its refusals in plain words.

const TIMEOUT_MS = 30_000;

const SENTENCES = {
  'blocked': 'The editors have decided not to include this quote, in any wording.',
  'catalog-full': 'The collection is full, and takes no more quotes just now.',
  'no-answer': 'The server did not answer. Your text is still here: try again in a moment.',
  'no-quote': 'This quote has already been taken down.',
  'rate-limited': 'That was too many requests. Wait a minute, and try again.',
  'too-large': 'That is too much to send. Shorten it, and try again.',
  'too-many-reports': 'The editors have many reports to read already. Try again later.',
  'too-many-submissions': 'Too many quotes are waiting for review. Try again later.',
  'unauthorized': 'Submissions are turned off on this site.',
};

/** The address of a path from the service's root, which a proxy may have put under a prefix. */
export const address = (path) => new URL(`..${path}`, import.meta.url);

/** Gives the answer's JSON with `ok` added, and never throws. The button is busy meanwhile. */
export async function post(path, body, button) {
  button.ariaBusy = 'true';
  try {
    const response = await fetch(address(path), {
      method: 'POST',
      headers: { 'Content-Type': 'application/json' },
      // With a signed-in admin's credentials, a quote would skip the review that the page promises.
      credentials: 'omit',
      body: JSON.stringify(body),
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
    return { ...(await response.json()), ok: response.ok };
  } catch {
    return { ok: false, code: 'no-answer' };
  } finally {
    button.ariaBusy = null;
  }
}

/** Shows a refusal in the element `#<field>-refusal`, or in the outcome if no field is at fault. */
export function showRefusal(form, outcome, { code, field, message }) {
  const input = field && message && form.elements.namedItem(field);
  if (!input) {
    showNotice(outcome, 'bad', SENTENCES[code] ?? 'That did not work. Your text is still here: try again in a moment.');
    return;
  }
  // The server calls a field by its name in the API, and the visitor knows it by its label.
  const label = input.labels[0].firstChild.textContent.trim().toLowerCase();
  const refusal = document.getElementById(`${field}-refusal`);
  refusal.textContent = message.replace(`The ${field} `, `The ${label} `);
  input.ariaInvalid = 'true';
  input.focus();
  refusal.scrollIntoView({ block: 'nearest' });
}

export function showNotice(outcome, tone, sentence, ...details) {
  const notice = document.createElement('p');
  notice.className = `notice ${tone}`;
  notice.textContent = sentence;
  outcome.replaceChildren(notice, ...details);
  notice.scrollIntoView({ block: 'nearest' });
}

/** Removes whatever the last answer put on the page. */
export function clearAnswer(form, outcome) {
  outcome.replaceChildren();
  for (const refusal of form.querySelectorAll('.refusal')) refusal.replaceChildren();
  for (const input of form.elements) input.ariaInvalid = null;
}
