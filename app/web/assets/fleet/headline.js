// The period's counts, each of which leads to its jobs.
import { h } from "../lib/dom.js";
import { count, percent } from "../lib/format.js";
import { say } from "../lib/language.js";
import { outcomeName, outcomeTone } from "../lib/terms.js";
import { filtersLink } from "./filters.js";

/** @param {import("./types.js").Overview} overview */
export function headline({ period, periods, outcomes, unexplained }) {
  /**
   * @param {string} name
   * @param {number} jobs
   * @param {import("./filters.js").Filters} filters
   * @param {string} tone
   * @param {string | false} note
   */
  const tile = (name, jobs, filters, tone, note) =>
    h(
      "a",
      {
        class: `fleet-count tone-${jobs > 0 ? tone : "plain"}`,
        href: filtersLink({ period, ...filters }),
      },
      h("span", {}, name),
      h("strong", {}, count(jobs)),
      h("span", {}, note),
    );
  const [total, failed] = [periods[period], outcomes.failed ?? 0];
  const older = periods.all - total;
  const ofFailures = percent(unexplained / failed);
  return h(
    "nav",
    { class: "fleet-counts", "aria-label": say("Jobs by outcome", "按结果统计的作业") },
    tile(
      say("Jobs", "作业"),
      total,
      {},
      "plain",
      older > 0 && say(`and ${count(older)} older`, `另有 ${count(older)} 个更早的`),
    ),
    outcomeName.values.map((outcome) => {
      const jobs = outcomes[outcome] ?? 0;
      const share = jobs > 0 && percent(jobs / total);
      return tile(outcomeName(outcome), jobs, { outcome }, outcomeTone(outcome), share);
    }),
    tile(
      say("Unexplained", "原因不明"),
      unexplained,
      { unexplained: "1" },
      "warn",
      unexplained > 0 && say(`${ofFailures} of failures`, `占失败的 ${ofFailures}`),
    ),
  );
}
