// Draws the health page's graphics: the bits of each filter generation, and the charts.

import { paintBits } from "./bits.js";
import { chartsIn } from "./charts.js";

/** How often the server takes a trend sample. */
const SAMPLE_MILLIS = 5000;

const health = document.getElementById("health");
const charts = new WeakMap();

function refresh() {
  paintBits();
  for (const box of health.querySelectorAll("[data-trend]")) {
    if (!charts.has(box)) charts.set(box, { show: chartsIn(box), asked: -Infinity });
    const chart = charts.get(box);
    if (performance.now() - chart.asked < SAMPLE_MILLIS) continue;
    chart.asked = performance.now();
    // Errors are ignored here, because the page's own poll reports an outage.
    fetch(new URL(box.dataset.trend, location.origin))
      .then((answer) => (answer.ok ? answer.json() : null), () => null)
      .then((trend) => trend && chart.show(trend));
  }
}

health.addEventListener("refreshed", refresh);
refresh();
