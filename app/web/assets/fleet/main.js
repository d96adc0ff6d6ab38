// The fleet's page: a tenant's jobs as a whole, as the hash's period and filters ask.
import { isAbort, load } from "../lib/data.js";
import { h, replace } from "../lib/dom.js";
import { say } from "../lib/language.js";
import { card, errorState, switcher } from "../lib/parts.js";
import { changeFilters, isNarrowed, noteFilters, periods, readFilters } from "./filters.js";
import { headline } from "./headline.js";
import { commandsOf, healthViews } from "./health.js";
import { jobList } from "./jobs.js";
import { groups, hosts } from "./suspects.js";
import { trend } from "./trend.js";

/** @typedef {import("./types.js").Overview} Overview */

/** @param {string} tenant */
function welcome(tenant) {
  const command = commandsOf(tenant);
  const ways = [
    [say("Read one job's logs now:", "立即读取一个作业的日志："), command("ingest ./logs")],
    [
      say("Follow a bucket, with a job in each folder:", "持续监视一个桶，每个目录算作一个作业："),
      command("watch add obs://BUCKET/jobs/ --job-depth 1"),
    ],
    [
      say("Let a platform hand over logs:", "由平台提交日志："),
      h("code", { class: "fleet-command" }, "POST /v1/jobs/{job}/artifacts"),
    ],
  ];
  return card(
    { title: say("No jobs yet", "还没有作业") },
    h(
      "p",
      {},
      say("Add one in any of these ways, then reload.", "用以下任一方式添加作业，然后刷新页面。"),
    ),
    ways.map(([what, how]) => h("p", {}, what, h("br"), how)),
  );
}

/** The heading, with the choice of period. */
function heading() {
  const choice = switcher(say("Period", "时间范围"), periods, "", (period) =>
    changeFilters({ period }),
  );
  const element = h(
    "header",
    { class: "fleet-heading tools" },
    h("h1", {}, say("All jobs", "作业总览")),
    h("span", { class: "muted" }, say("Times are UTC", "时间均为 UTC")),
    h("div", { class: "fleet-periods" }, choice),
  );
  /** @param {string} period */
  function mark(period) {
    for (const button of choice.querySelectorAll("button"))
      button.ariaPressed = String(button.value === period);
  }
  return { element, mark };
}

/** The cards that depend on the period alone. */
function overviewViews() {
  const [counts, chart, side] = [h("div"), h("div"), h("div", { class: "stack" })];
  /** @param {Overview} overview */
  function update(overview) {
    replace(counts, headline(overview));
    replace(
      chart,
      trend(overview, readFilters().by, (by) => noteFilters({ by })),
    );
    replace(side, groups(overview), hosts(overview));
  }
  return { counts, chart, side, update };
}

/** @param {HTMLElement} root */
export async function render(root) {
  const [top, health, summary, jobs] = [heading(), healthViews(), overviewViews(), jobList(show)];
  const { counts, chart, side } = summary;
  const trouble = h("div");
  const firstHealth = health.start();
  /** @type {Overview} */
  let overview = await load("fleet-overview", { period: readFilters().period });
  let visit = new AbortController();

  /** @param {...HTMLElement} parts */
  const lay = (...parts) =>
    replace(root, h("div", { class: "stack" }, top.element, health.banner, parts, health.details));

  async function show() {
    visit.abort();
    const { signal } = (visit = new AbortController());
    const period = readFilters().period || overview.period;
    noteFilters({ period }); // so that a shared view keeps it
    top.mark(period);
    try {
      if (period !== overview.period) {
        overview = await load("fleet-overview", { period }, signal);
        summary.update(overview);
      }
      replace(trouble);
      await jobs.update(readFilters(), overview, signal);
    } catch (error) {
      if (!isAbort(error)) replace(trouble, errorState(error));
    }
  }

  if (overview.periods.all === 0) {
    top.element.classList.add("fleet-unused");
    return lay(welcome((await firstHealth)?.tenant ?? "default"));
  }
  summary.update(overview);
  const main = h("div", { class: "stack" }, chart, jobs.element);
  lay(trouble, counts, h("div", { class: "fleet-body" }, main, side));

  addEventListener("hashchange", async () => {
    const isFromControl = [top.element, jobs.controls].some((part) =>
      part.contains(document.activeElement),
    );
    await show();
    if (isFromControl) return;
    jobs.reveal();
    jobs.results.focus({ preventScroll: true });
  });
  await show();
  if (isNarrowed(readFilters())) jobs.reveal();
}
