// The planner's chart: memory over time, against the budget.

import uPlot from '../webjars/uplot/dist/uPlot.esm.js';

const UNITS = ['B', 'KiB', 'MiB', 'GiB', 'TiB', 'PiB'];
const HEIGHT = 280;
const POINTS = 730;

const chart = document.getElementById('chart');
if (chart) draw(chart.dataset);

function draw({ total, days, forever, budget }) {
  const levelsOff = forever === 'false';
  const daily = total / days;
  const last = days * (levelsOff ? 2 : 3);
  const step = Math.ceil(last / POINTS);
  const x = Array.from({ length: Math.floor(last / step) + 1 }, (_, i) => i * step);
  const lines = [{ label: 'Never dropped', colour: '--series-2', at: (day) => daily * day }];
  if (levelsOff) lines.push({ label: 'As planned', colour: '--series-1', at: (day) => daily * Math.min(day, days) });
  // A budget far above would flatten the lines that matter.
  if (budget < 4 * daily * last) lines.push({ label: 'Budget', colour: '--muted', dash: [6, 6], at: () => budget });

  const unit = Math.min(UNITS.length - 1, Math.floor(Math.log2(daily * last) / 10));
  const size = (value) => (value === null ? '–' : `${+value.toFixed(2)} ${UNITS[unit]}`);
  const axis = { stroke: colour('--muted'), grid: { stroke: colour('--line'), width: 1 }, ticks: { show: false } };
  const plot = new uPlot({
    width: chart.clientWidth,
    height: HEIGHT,
    cursor: { y: false, drag: { x: false } },
    scales: { x: { time: false } },
    axes: [{ ...axis, label: 'Days' }, { ...axis, size: 70, values: (_, ticks) => ticks.map(size) }],
    series: [{ label: 'Day' }, ...lines.map((line) => ({
      label: line.label,
      stroke: colour(line.colour),
      dash: line.dash,
      width: 2,
      points: { show: false },
      value: (_, value) => size(value),
    }))],
  }, [x, ...lines.map(({ at }) => x.map((day) => at(day) / 1024 ** unit))], chart);

  new ResizeObserver(() => plot.setSize({ width: chart.clientWidth, height: HEIGHT })).observe(chart);
  matchMedia('(prefers-color-scheme: dark)').addEventListener('change', () => plot.redraw());
}

// Looked up at each drawing, so that the chart follows the colour scheme.
function colour(name) {
  return () => getComputedStyle(chart).getPropertyValue(name);
}
