// Offers the browser's time zones in a channel's form.

document.getElementById("zones").append(...Intl.supportedValuesOf("timeZone").map((zone) => new Option(zone)));
