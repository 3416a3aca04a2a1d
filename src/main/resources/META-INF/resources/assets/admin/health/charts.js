// Draws a channel's three charts over time, with its filter's rotations as dotted lines.

import uPlot from "../../../webjars/uplot/dist/uPlot.esm.js";

const HEIGHT = 130;
const FONT = "11px system-ui, sans-serif";

const percent = (value) => `${+(100 * value).toPrecision(2)}%`;
const compact = new Intl.NumberFormat("en", { notation: "compact" }).format;

const CHARTS = [
  {
    title: "Fill ratio",
    note: "dotted: a rotation",
    format: percent,
    least: 0.1,
    lines: [
      { label: "Quotes", colour: "--series-1", values: (trend) => trend.quoteFill },
      { label: "Authors", colour: "--series-3", values: (trend) => trend.authorFill },
    ],
  },
  {
    title: "Quote filter's FPR",
    format: percent,
    least: 0,
    lines: [
      { label: "Estimated", colour: "--series-1", values: (trend) => trend.estimatedFpr },
      { label: "Measured", colour: "--series-2", values: (trend) => trend.measuredFpr },
      { label: "Target", colour: "--muted", dash: [6, 4], values: (trend) => trend.times.map(() => trend.targetFpr) },
    ],
  },
  {
    title: "Draws and retries a minute",
    format: compact,
    least: 4,
    lines: [
      { label: "Draws", colour: "--series-1", values: (trend) => perMinute(trend.draws, trend.times) },
      { label: "Retries", colour: "--series-2", values: (trend) => perMinute(trend.retries, trend.times) },
    ],
  },
];

/** Creates the charts in the box, and returns a function that updates them with a TrendChart. */
export function chartsIn(box) {
  const shows = CHARTS.map((chart) => create(box, chart));
  return (trend) => shows.forEach((show) => show(trend));
}

function perMinute(counts, times) {
  return counts.map((count, i) => (i === 0 ? null : (60 * (count - counts[i - 1])) / (times[i] - times[i - 1])));
}

function create(box, { title, note, format, least, lines }) {
  const figure = box.appendChild(document.createElement("figure"));
  const caption = figure.appendChild(document.createElement("figcaption"));
  caption.textContent = title;
  if (note) caption.appendChild(document.createElement("small")).textContent = note;

  // Colours are looked up at each redraw, so that the chart follows the colour scheme.
  const colour = (name) => () => getComputedStyle(box).getPropertyValue(name);
  const axis = { font: FONT, stroke: colour("--muted"), ticks: { show: false }, gap: 3 };
  let rotations = [];
  const plot = new uPlot({
    width: figure.clientWidth,
    height: HEIGHT,
    padding: [8, 24, 0, 0],
    cursor: { y: false, drag: { x: false } },
    scales: { y: { range: (_, low, high) => [0, 1.1 * Math.max(high ?? 1, least)] } },
    axes: [
      { ...axis, size: 22, space: 75, grid: { show: false }, values: (_, ticks, i, space, step) => ticks.map(clock(step)) },
      { ...axis, size: 48, space: 24, grid: { stroke: colour("--line"), width: 1 }, values: (_, ticks) => ticks.map((tick) => format(tick)) },
    ],
    series: [{}, ...lines.map((line) => ({
      label: line.label,
      stroke: colour(line.colour),
      dash: line.dash,
      width: 1.5,
      points: { show: false },
      value: (_, value) => (value === null ? "" : format(value)),
    }))],
    hooks: { drawAxes: [(drawn) => markRotations(drawn, rotations, colour("--edge")())] },
  }, [[], ...lines.map(() => [])], figure);

  new ResizeObserver(() => plot.setSize({ width: figure.clientWidth, height: HEIGHT })).observe(figure);
  matchMedia("(prefers-color-scheme: dark)").addEventListener("change", () => plot.redraw());

  return (trend) => {
    if (trend.times.length < 2) return;
    rotations = trend.rotations.filter((time) => time > trend.times[0]);
    figure.dataset.rotations = rotations.length;
    plot.setData([trend.times, ...lines.map((line) => line.values(trend))]);
  };
}

function clock(step) {
  const parts = step >= 86400 ? { month: "short", day: "numeric" } : { timeStyle: step < 60 ? "medium" : "short", hourCycle: "h23" };
  const { format } = new Intl.DateTimeFormat(undefined, parts);
  return (seconds) => format(1000 * seconds);
}

function markRotations(plot, times, colour) {
  const { ctx, bbox } = plot;
  ctx.save();
  ctx.strokeStyle = colour;
  ctx.lineWidth = devicePixelRatio;
  ctx.setLineDash([2 * devicePixelRatio, 3 * devicePixelRatio]);
  ctx.beginPath();
  for (const time of times) {
    const x = Math.round(plot.valToPos(time, "x", true));
    ctx.moveTo(x, bbox.top);
    ctx.lineTo(x, bbox.top + bbox.height);
  }
  ctx.stroke();
  ctx.restore();
}
