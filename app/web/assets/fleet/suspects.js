// What failures have in common: their kind, and their host.
import { h } from "../lib/dom.js";
import { count, ranges } from "../lib/format.js";
import { say } from "../lib/language.js";
import { card, emptyState } from "../lib/parts.js";
import { jobLink } from "../lib/place.js";
import { categoryName } from "../lib/terms.js";
import { filtersLink } from "./filters.js";
import { detailLine, foldedList, summaryOf, unexplainedBadge, when } from "./shared.js";

/** @typedef {import("./types.js").Overview} Overview */

/** ModelArts gives every job's nodes these names, whatever machines they run on. */
const PLACE_IN_JOB = /^worker-\d+$/;

/**
 * @param {number} jobs
 * @param {...import("../lib/dom.js").Child} children
 */
function tallied(jobs, ...children) {
  const unit = h("span", { class: "unseen" }, say(jobs === 1 ? " job" : " jobs", " 个作业"));
  const tally = h("strong", { class: "fleet-tally" }, count(jobs), unit);
  return h("li", { class: "fleet-tallied" }, h("div", {}, ...children), tally);
}

/** @param {Overview} overview */
export function groups({ period, groups, group_count }) {
  const items = groups.map((group) => {
    const href = filtersLink({ period, group: group.fingerprint });
    return tallied(
      group.jobs,
      h("a", { class: "fleet-clamped", href }, summaryOf(group)),
      group.example &&
        h("code", { class: "fleet-example fleet-clamped", title: group.example }, group.example),
      detailLine(
        group.unexplained ? unexplainedBadge() : categoryName(group.category),
        when(group.last_seen),
        h("a", { href: jobLink(group.example_job) }, say("Latest job", "最近的作业")),
      ),
    );
  });
  return card(
    { title: say("Commonest failures", "最常见的失败"), class: "fleet-groups" },
    items.length > 0
      ? foldedList(items, group_count)
      : emptyState(say("None in this period.", "这段时间内没有失败。")),
  );
}

/** @param {Overview} overview */
export function hosts({ period, hosts, host_count }) {
  const items = hosts.map(({ host, jobs, failures, devices, categories, last_seen }) => {
    const others = count(failures - jobs);
    return tallied(
      jobs,
      h("a", { class: "mono", href: filtersLink({ period, host }) }, host),
      detailLine(
        categories.map(categoryName).join(say(", ", "、")),
        devices.length > 0 &&
          `${say(devices.length > 1 ? "cards" : "card", "卡")} ${ranges(devices)}`,
        when(last_seen),
        failures > jobs && say(`+${others} of other causes`, `另有 ${others} 个因其他原因失败`),
      ),
      PLACE_IN_JOB.test(host) &&
        detailLine(
          say(
            "Every ModelArts job has this name, so these may be different machines.",
            "每个 ModelArts 作业都使用这个名称，因此它们可能是不同的机器。",
          ),
        ),
    );
  });
  const advice = say(
    "Faults of hardware or network point at these. Check one that recurs, or take it out of the pool.",
    "硬件或网络故障指向这些主机。反复出现的主机应当检修，或移出资源池。",
  );
  return card(
    { title: say("Suspect hosts", "可疑主机"), class: "fleet-hosts" },
    items.length > 0
      ? [h("p", { class: "muted" }, advice), foldedList(items, host_count)]
      : emptyState(
          say("None in this period.", "这段时间内没有可疑主机。"),
          say(
            "A host shows here when a fault of hardware or network points at it.",
            "硬件或网络故障指向某台主机时，它会出现在这里。",
          ),
        ),
  );
}
