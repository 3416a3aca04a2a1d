// Picks the format that a pasted URL calls for, and empties the form once its webhook is added.

const form = document.querySelector("#new-webhook");
const { url, format } = form.elements;

url.addEventListener("input", () => {
  const chat = url.value.match(/^\s*https:\/\/(?:\w+\.)?(discord|slack)(?:app)?\.com\//);
  if (chat) format.value = chat[1];
});
form.addEventListener("htmx:afterRequest", ({ detail }) => detail.successful && form.reset());
