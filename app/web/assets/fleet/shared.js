// Small pieces that several of the fleet's cards use.
import { h } from "../lib/dom.js";
import { count, time } from "../lib/format.js";
import { say } from "../lib/language.js";
import { badge } from "../lib/parts.js";

const FIRST_ITEMS = 6;

/** @param {import("./types.js").Summarised} cause */
export function summaryOf(cause) {
  return say(cause.summary, cause.summary_zh ?? cause.summary) ?? "";
}

/** @param {string} moment shown to the minute */
export function when(moment) {
  return h("time", { datetime: moment, title: `${time(moment)} UTC` }, time(moment).slice(0, -3));
}

export function unexplainedBadge() {
  return badge(say("Unexplained", "原因不明"), "warn");
}

/** @param {...import("../lib/dom.js").Leaf} details of which the empty ones are left out */
export function detailLine(...details) {
  const items = details.filter(Boolean).map((detail) => h("span", {}, detail));
  return h("div", { class: "fleet-details muted" }, items);
}

/**
 * A list that shows its first few items, and the rest on request.
 * @param {HTMLElement[]} items
 * @param {number} total of which the server sent only `items`
 */
export function foldedList(items, total) {
  const list = h("ul", { class: "fleet-list", tabindex: -1 }, items.slice(0, FIRST_ITEMS));
  const rest = items.slice(FIRST_ITEMS);
  const cut = say(
    `The first ${count(items.length)} of ${count(total)}.`,
    `共 ${count(total)} 项，仅显示前 ${count(items.length)} 项。`,
  );
  const more = h(
    "button",
    { type: "button", onclick: unfold },
    say(`Show ${rest.length} more`, `再显示 ${rest.length} 项`),
  );
  function unfold() {
    list.append(...rest);
    more.replaceWith(total > items.length ? h("p", { class: "muted" }, cut) : "");
    (rest[0].querySelector("a") ?? list).focus({ preventScroll: true });
  }
  return h("div", {}, list, rest.length > 0 && more);
}
