// Chart.js in the page's colours.
import { h } from "./dom.js";

await import(new URL("chart.min.js", import.meta.url).href);

/** @type {typeof import("chart.js").Chart} */
const Chart = Reflect.get(globalThis, "Chart");

const SERIES_COLOURS = 10;

/**
 * A colour of theme.css, as a canvas takes it.
 * @param {string} name without the dashes, such as "bad" or "series-1"
 * @param {number} opacity
 */
export function colour(name, opacity = 1) {
  const probe = document.body.appendChild(h("i", { style: { color: `var(--${name})` } }));
  const [red, green, blue] = getComputedStyle(probe).color.match(/[\d.]+/g) ?? [];
  probe.remove();
  return `rgba(${red}, ${green}, ${blue}, ${opacity})`;
}

/**
 * @param {number} index from 0
 * @param {number} opacity
 */
export function seriesColour(index, opacity = 1) {
  return colour(`series-${(index % SERIES_COLOURS) + 1}`, opacity);
}

function applyTheme() {
  const { defaults } = Chart;
  defaults.animation = false;
  defaults.maintainAspectRatio = false;
  defaults.color = colour("muted");
  defaults.borderColor = colour("line", 0.7);
  defaults.font.family = getComputedStyle(document.body).fontFamily;
  Object.assign(defaults.plugins.legend.labels, { boxWidth: 10, boxHeight: 10 });
}

/** @type {Map<HTMLElement, {draw: () => void, free: () => void}>} */
const drawn = new Map();

/** Chart.js holds on to a chart until it is told to let go. */
function forgetRemoved() {
  for (const [frame, { free }] of drawn)
    if (!frame.isConnected) {
      free();
      drawn.delete(frame);
    }
}

addEventListener("themechange", () => {
  forgetRemoved();
  for (const { draw } of drawn.values()) draw();
});

/**
 * A chart that is drawn once it is on the page, and again when the theme changes.
 * @param {object} spec
 * @param {string} spec.label what the picture shows, for those who cannot see it
 * @param {() => import("chart.js").ChartConfiguration<any, any>} spec.configure asks for colours
 * @param {number} [spec.height] in pixels
 */
export function chart({ label, configure, height = 240 }) {
  const canvas = h("canvas", { role: "img", "aria-label": label });
  const frame = h("div", { class: "chart", style: { height: `${height}px` } }, canvas);
  /** @type {import("chart.js").Chart | undefined} */
  let picture;
  const free = () => picture?.destroy();
  const draw = () => {
    free();
    applyTheme();
    picture = new Chart(canvas, configure());
  };
  const arrival = new ResizeObserver(() => {
    if (frame.clientWidth === 0) return;
    arrival.disconnect();
    forgetRemoved();
    drawn.set(frame, { draw, free });
    draw();
  });
  arrival.observe(frame);
  return frame;
}
