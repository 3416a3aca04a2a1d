// The submission page. It shows hints from the Golomb-coded sets while the visitor types, and the
// server's verdict when a button is pressed.

import { address, clearAnswer, post, showNotice, showRefusal } from './forms.js';
import { GolombSet, fold, grams, placedWords } from './sets.js';

// Everyday sentences share up to eight words in a row with a large collection's triples, so only
// longer passages are marked. docs/sets.md has the measurements.
const MIN_PASSAGE_WORDS = 9;

const EXCERPT_LENGTH = 60;

const form = document.getElementById('submission');
const [marks, hint, known, earlier, outcome, match] =
  ['marks', 'hint', 'known', 'earlier', 'outcome', 'match'].map((id) => document.getElementById(id));
const field = form.elements.text;

let sets;
// The request whose answer belongs under the form as it is now.
let awaited;

field.addEventListener('input', showHints);
form.addEventListener('input', () => {
  awaited = undefined;
  clearAnswer(form, outcome);
});
form.addEventListener('submit', (event) => {
  event.preventDefault();
  if (awaited?.button !== event.submitter) send(event.submitter);
});
showHints();
if (!('private' in form.dataset)) loadSets();

async function loadSets() {
  try {
    const [texts, triples] =
      await Promise.all(['texts', '3-grams'].map((name) => GolombSet.fetch(address(`/api/v1/sets/${name}`))));
    sets = { texts, triples };
    form.dataset.hints = 'ready';
    showHints();
  } catch {
    hint.textContent = 'Known passages cannot be marked just now. The buttons below still work.';
  }
}

function showHints() {
  const text = field.value;
  const placed = sets ? placedWords(text) : [];
  const passages = sets ? knownPassages(placed.map(({ word }) => word)) : [];

  const parts = [];
  let shown = 0;
  for (const { first, last } of passages) {
    const mark = document.createElement('mark');
    const start = Math.max(shown, placed[first].start);
    mark.textContent = text.slice(start, placed[last].end);
    parts.push(text.slice(shown, start), mark);
    shown = placed[last].end;
  }
  marks.replaceChildren(...parts, text.slice(shown));

  const warning = sets && text.trim() && sets.texts.has(fold(text))
    ? 'The collection probably has this quote already. Check it to see the match.'
    : '';
  // Writing the same words again would have a screen reader repeat them.
  if (known.textContent !== warning) known.textContent = warning;
  known.hidden = !warning;
}

/** The passages to mark, each as the indices of its first and last word. */
function knownPassages(words) {
  const runs = [];
  sets.triples.hasEach(grams(words, 3)).forEach((isKnown, first) => {
    if (!isKnown) return;
    const previous = runs.at(-1);
    if (previous?.last === first + 1) previous.last++;
    else runs.push({ first, last: first + 2 });
  });
  return runs.filter(({ first, last }) => last - first + 1 >= MIN_PASSAGE_WORDS);
}

async function send(button) {
  const submitting = button.value === 'submit';
  const { text, author, source } = Object.fromEntries(new FormData(form));
  const request = (awaited = { button });
  clearAnswer(form, outcome);
  earlier.replaceChildren();
  const answer = await post(
    submitting ? '/api/v1/quotes' : '/api/v1/quotes/check',
    { text, author: author || undefined, source: (submitting && source) || undefined },
    button,
  );
  if (request === awaited) {
    awaited = undefined;
    showAnswer(answer, submitting);
  } else if (submitting) {
    showLateReceipt(answer, text);
  }
}

function showAnswer(answer, submitting) {
  const say = (tone, sentence) => showNotice(outcome, tone, sentence, ...answer.matches.map(matchCard));
  if (answer.code === 'duplicate' || (!submitting && answer.verdict === 'duplicate')) {
    say('warn', 'The collection has this quote already.');
  } else if (!answer.ok) {
    showRefusal(form, outcome, answer);
  } else if (submitting) {
    const resembles = answer.matches.length ? ' The reviewer will compare it with:' : '';
    say('good', `Thank you. Your quote is waiting for review.${resembles}`);
    form.reset();
    showHints();
  } else if (answer.matches.length) {
    say('warn', 'The collection has something like it.');
  } else {
    say('good', 'The collection has nothing like it.');
  }
}

// The visitor has typed on, but must still learn what became of the text that was sent.
function showLateReceipt({ ok, code }, text) {
  const letters = [...text.trim()];
  const excerpt = letters.slice(0, EXCERPT_LENGTH).join('') + (letters.length > EXCERPT_LENGTH ? '…' : '');
  const failure = code === 'no-answer' ? 'may not have arrived' : 'was not accepted';
  showNotice(earlier, ok ? 'good' : 'bad', `Your earlier text, “${excerpt}”, ${ok ? 'went to review' : failure}.`);
}

function matchCard({ quote, reason }) {
  const card = match.content.cloneNode(true);
  card.querySelector('.quotation').textContent = quote.text;
  card.querySelector('.muted').textContent = quote.author ?? '';
  card.querySelector('.badge').textContent = reason;
  return card;
}
