// When a channel's live forecast finds a field wrong, says so beside that field too. Somebody is
// typing, so the focus stays where it is.

const form = document.getElementById("rules");
const forecast = document.getElementById("forecast");
const notice = Object.assign(document.createElement("p"), { className: "notice bad", id: "mistake" });
let marked;

function clear() {
  notice.remove();
  marked?.removeAttribute("aria-invalid");
  marked = undefined;
}

forecast.addEventListener("htmx:afterSwap", () => {
  clear();
  const reason = forecast.querySelector("[data-field]");
  const control = reason && form.elements[reason.dataset.field];
  // A refused save may have marked it already.
  if (!(control instanceof Element) || control.hasAttribute("aria-invalid")) return;
  marked = control;
  control.setAttribute("aria-invalid", "true");
  notice.textContent = reason.textContent;
  const label = control.closest("label");
  if (label) label.append(notice);
  else control.closest(".fields").after(notice);
});

// A refused save takes over.
form.addEventListener("htmx:responseError", clear);
