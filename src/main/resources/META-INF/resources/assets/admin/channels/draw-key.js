// Asks before a channel's form drops or replaces its draw key.

const form = document.getElementById("rules");

form.addEventListener("htmx:confirm", (event) => {
  const { value, defaultValue } = form.elements.drawKey;
  if (event.target !== form || !defaultValue || value.trim() === defaultValue) return;
  const name = document.querySelector("h1").textContent;
  const question = value.trim()
    ? `Replace the draw key of “${name}”? Clients that send the old one will be refused.`
    : `Drop the draw key of “${name}”? A draw will no longer need it.`;
  if (!confirm(question)) event.preventDefault();
});
