// The operators and the host's calls, by cost.
import { h } from "../lib/dom.js";
import { say } from "../lib/language.js";
import { card, switcher } from "../lib/parts.js";
import { choice, rankChoice } from "./controls.js";
import { calls, figure, label, mean, ranking, share, total } from "./ranking.js";
import { micros } from "./words.js";

/** @typedef {import("./types.js").Profile} Profile */
/** @typedef {import("./ranking.js").Column} Column */

const OTHER_UNITS = ["AI_CPU", "HOST", "GPU"];

/** @param {Profile} profile */
function subjectsOf({ cores, has_host_calls: hasHostCalls }) {
  const hasAiCore = cores.some((core) => core !== null && !OTHER_UNITS.includes(core));
  /** @type {([string, string] | false)[]} */
  const units = [
    hasAiCore && ["ai_core", "AI Core"],
    cores.includes("AI_CPU") && ["ai_cpu", "AICPU"],
    cores.includes("HOST") && ["host", say("Host CPU", "主机 CPU")],
    cores.includes("GPU") && ["gpu", "GPU"],
  ];
  const subjects = units.filter((unit) => unit !== false);
  if (subjects.length > 1 || cores.includes(null))
    subjects.unshift(["operators", say("All", "全部")]);
  if (hasHostCalls) subjects.push(["host_calls", say("Host calls", "主机调用")]);
  return subjects;
}

/**
 * A type's time in one step of one rank, which only the whole profile's summary knows.
 * @param {Profile} profile
 * @returns {Column | false}
 */
function perStepColumn({ op_types: types }) {
  const stepOf = (/** @type {import("./ranking.js").Row} */ row) =>
    types.find(({ type, core }) => type === row.type && core === row.core)?.step_us;
  return (
    types.some((type) => type.step_us !== null) && {
      title: say("Per step", "每步耗时"),
      cell: (row) => micros(stepOf(row)),
      class: "number",
    }
  );
}

/** @type {Column} */
export const peakColumn = {
  ...figure(say("Costliest rank", "耗时最多的 rank"), "peak_us", micros, "wide-only"),
  cell: (row) => [h("span", { class: "muted" }, `#${row.peak_rank ?? "?"} `), micros(row.peak_us)],
};

/**
 * @param {import("./types.js").View} view
 * @param {string} key
 * @param {boolean} prefersNames
 * @param {() => unknown} onChoose
 */
export function groupingChoice(view, key, prefersNames, onChoose) {
  /** @type {[string, string][]} */
  const options = [
    ["type", say("By type", "按类型")],
    ["name", say("By name", "按名称")],
  ];
  if (prefersNames) options.reverse();
  return choice(view, { key, label: say("Grouping", "汇总方式"), options }, switcher, onChoose);
}

/** @param {import("./types.js").View} view */
export function operatorsCard(view) {
  const { profile } = view;
  const options = subjectsOf(profile);
  if (options.length === 0) return null;
  const title = say("Operators", "算子");
  const { element, search, restart } = ranking(view, title, () => {
    const query = { of: subject.chosen(), by: grouping.chosen(), rank: rank.chosen() };
    const isCalls = query.of === "host_calls";
    if (grouping.control) grouping.control.hidden = isCalls;
    if (isCalls) query.by = "name";
    const isByName = query.by === "name";
    const typeTitle = isCalls ? say("Layer", "层级") : say("Type", "类型");
    const columns = [
      isByName && label(say("Name", "名称"), "name", "profile-name"),
      label(typeTitle, "type", isByName ? "wide-only" : "profile-name"),
      label(say("Core", "执行单元"), "core", "wide-only muted"),
      share,
      total,
      calls,
      mean,
      !isByName && !query.rank && perStepColumn(profile),
      !query.rank && profile.ranks.length > 1 && peakColumn,
    ];
    return { query, columns: columns.filter((column) => column !== false) };
  });
  const unit = { key: "unit", label: say("Where they run", "执行单元"), options };
  const subject = choice(view, unit, switcher, restart);
  const isUntyped = profile.op_types.every(({ type }) => type === null);
  const grouping = groupingChoice(view, "by", isUntyped, restart);
  const rank = rankChoice(view, "rank", restart);
  restart();
  return card(
    {
      title: options.length > 1 ? title : `${title} · ${options[0][1]}`,
      tools: [subject.control, grouping.control, rank.control, search],
      class: "profile-operators",
    },
    element,
  );
}
