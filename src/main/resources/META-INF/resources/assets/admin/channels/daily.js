// Shows a channel's calendar fields only while it advances once a day.

const SECONDS = { second: 1, minute: 60, hour: 3600, day: 86400 };
const form = document.getElementById("rules");

function showOrHide() {
  const { every, everyUnit } = form.elements;
  document.getElementById("daily").hidden = every.value * SECONDS[everyUnit.value] !== SECONDS.day;
}

form.addEventListener("input", showOrHide);
showOrHide();
