// Completes a channel's addresses, and copies them.

const panel = document.getElementById("delivery");

// Unless the operator has given the public address, only the browser knows it.
for (const root of panel.querySelectorAll("[data-root]:empty")) {
  root.textContent = new URL("../../../", import.meta.url);
}

for (const button of panel.querySelectorAll("button")) {
  button.addEventListener("click", () => {
    getSelection().selectAllChildren(button.parentElement.previousElementSibling.firstElementChild);
    // navigator.clipboard is missing over plain HTTP, which is usual on a private network.
    button.textContent = document.execCommand("copy") ? "Copied" : "Selected";
    setTimeout(() => (button.textContent = "Copy"), 2000);
  });
}
