// Stacked bars of time, one for each rank or step.
import { chart, colour } from "../lib/chart.js";
import { duration } from "../lib/format.js";
import { micros, otherPart } from "./words.js";

/** @typedef {import("./types.js").Figure} Figure */
/** @typedef {{name: string, colour: string, values: Figure[]}} Series */

const MARK_HEIGHT = 26;

/**
 * A series for each part that is known, and one for what they leave of the whole.
 * @template {import("./types.js").Parts} Row
 * @param {Row[]} rows
 * @param {import("./words.js").Part[]} parts
 * @param {(row: Row) => Figure} wholeOf
 * @param {string} wholeName names the bars if no part is known
 * @returns {Series[]}
 */
export function stack(rows, parts, wholeOf, wholeName) {
  const series = parts.map((part) => ({ ...part, values: rows.map((row) => row[part.key]) }));
  const rest = rows.map((row) => {
    const sum = parts.reduce((total, { key }) => total + Math.max(row[key] ?? 0, 0), 0);
    const whole = wholeOf(row) ?? 0;
    return whole > 1.01 * sum ? whole - sum : null;
  });
  const last = parts.length > 0 ? otherPart : { name: wholeName, colour: "series-1" };
  return [...series, { ...last, values: rest }].filter(({ values }) =>
    values.some((value) => value !== null),
  );
}

/**
 * Names one bar from above, in words as well as in colour.
 * @param {{index: number, text: string}} mark
 * @returns {import("chart.js").Plugin<"bar">}
 */
function marker({ index, text }) {
  const ink = colour("bad");
  return {
    id: "marker",
    afterDatasetsDraw({ ctx, scales, chartArea, width }) {
      const x = scales.x.getPixelForValue(index);
      ctx.save();
      ctx.fillStyle = ink;
      ctx.font = `600 12px ${getComputedStyle(document.body).fontFamily}`;
      ctx.textAlign = "center";
      ctx.textBaseline = "bottom";
      const half = ctx.measureText(text).width / 2;
      ctx.fillText(text, Math.min(Math.max(x, half), width - half), chartArea.top - 10);
      ctx.fill(new Path2D(`M${x} ${chartArea.top - 1}l-5 -8h10z`));
      ctx.restore();
    },
  };
}

/**
 * @param {object} spec
 * @param {string} spec.label the text alternative
 * @param {string} spec.axis what a bar stands for
 * @param {string[]} spec.ticks
 * @param {(index: number) => string} spec.titleOf a bar's tooltip
 * @param {Series[]} spec.series
 * @param {{index: number, text: string} | null} [spec.mark]
 */
export function bars({ label, axis, ticks, titleOf, series, mark }) {
  /** @returns {import("chart.js").ChartConfiguration<"bar", Figure[]>} */
  const configure = () => ({
    type: "bar",
    plugins: mark ? [marker(mark)] : [],
    data: {
      labels: ticks,
      datasets: series.map((each) => ({
        label: each.name,
        data: each.values,
        backgroundColor: colour(each.colour),
        maxBarThickness: 56,
        categoryPercentage: 1,
        barPercentage: ticks.length > 150 ? 1 : 0.8,
      })),
    },
    options: {
      layout: { padding: { top: mark ? MARK_HEIGHT : 0 } },
      interaction: { mode: "index", intersect: false },
      scales: {
        x: {
          stacked: true,
          grid: { display: false },
          title: { display: true, text: axis, padding: 0 },
          ticks: { maxRotation: 0, autoSkipPadding: 16 },
        },
        y: {
          stacked: true,
          ticks: { maxTicksLimit: 6, callback: (us) => duration(Number(us) / 1e6) },
        },
      },
      plugins: {
        legend: { position: "bottom" },
        tooltip: {
          callbacks: {
            title: ([{ dataIndex }]) => titleOf(dataIndex),
            label: ({ dataset, parsed }) => `${dataset.label}: ${micros(parsed.y)}`,
          },
        },
      },
    },
  });
  return chart({ label, configure, height: 260 });
}

/**
 * @template {import("./types.js").Parts} Row
 * @param {import("./words.js").Part[]} parts
 * @returns {import("../lib/table.js").Column<Row>[]}
 */
export function partColumns(parts) {
  return parts.map(({ key, name }) => ({
    title: name,
    cell: (row) => micros(row[key]),
    key: (row) => row[key],
    isNumber: true,
  }));
}
