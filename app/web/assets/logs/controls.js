// The viewer's two bars: one to search and filter, one to move about in the file.
import { h } from "../lib/dom.js";
import { count } from "../lib/format.js";
import { say } from "../lib/language.js";
import { chooser } from "../lib/parts.js";
import { filePicker } from "./picker.js";
import { levels, wholeNumber } from "./state.js";

/** @typedef {import("./state.js").State} State */
/** @typedef {(changes: Partial<State>) => void} Change */

/**
 * @param {string} label
 * @param {import("../lib/dom.js").Attributes} attributes
 */
function field(label, attributes) {
  return h("input", { "aria-label": label, placeholder: label, ...attributes });
}

/**
 * @param {string} label
 * @param {boolean} checked
 * @param {() => void} onchange
 */
function option(label, checked, onchange) {
  const box = h("input", { type: "checkbox", checked, onchange });
  return { box, element: h("label", { class: "logs-option" }, box, label) };
}

/**
 * @param {State} state
 * @param {Change} search
 */
export function searchBar(state, search) {
  const input = field(say("Search (/)", "搜索（/）"), {
    type: "search",
    name: "q",
    value: state.q,
  });
  const rank = field("Rank", { type: "number", name: "rank", min: 0, value: state.rank });
  const regex = option(say("Regex", "正则"), state.regex, submit);
  const mindsCase = option(say("Match case", "区分大小写"), state.case, submit);
  const all = option(say("All files", "所有文件"), state.all, submit);
  const level = chooser(say("Least level", "最低级别"), levels, state.level, submit);
  const element = h(
    "form",
    { class: "tools logs-search", role: "search" },
    input,
    h("button", {}, say("Search", "搜索")),
    [all.element, regex.element, mindsCase.element, level, rank],
  );

  function submit() {
    search({
      q: input.value,
      regex: regex.box.checked,
      case: mindsCase.box.checked,
      all: all.box.checked,
      rank: wholeNumber(rank.value, 0),
      level: level.value,
    });
  }

  element.addEventListener("submit", (event) => {
    event.preventDefault();
    submit();
  });
  input.addEventListener("input", () => input.value === "" && submit());
  rank.addEventListener("change", submit);
  return { element, input };
}

/**
 * @param {import("../lib/types.js").JobPage} job
 * @param {State} state
 * @param {{go: Change, start: () => void, end: () => void}} moves
 */
export function fileBar(job, state, { go, start, end }) {
  const picker = filePicker(job, state, (path) => go({ path, generation: null, line: null }));
  const total = h("span", { class: "logs-total muted" });
  const line = field(say("Go to line", "跳转到行"), {
    name: "line",
    inputmode: "numeric",
    pattern: "[0-9, ]*[1-9][0-9, ]*",
    title: say("A line's number, from 1", "行号，从 1 开始"),
    required: true,
  });
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    go({ line: wholeNumber(line.value, 1), follow: false });
    line.value = "";
  };
  const follow = option(say("Follow", "跟随"), state.follow, () =>
    go({ follow: follow.box.checked, line: null, generation: null }),
  );
  const element = h(
    "div",
    { class: "tools" },
    [picker.element, total, h("form", { class: "logs-go", onsubmit }, line)],
    h("button", { type: "button", onclick: start }, say("Start", "开头")),
    h("button", { type: "button", onclick: end }, say("End", "末尾")),
    follow.element,
  );

  /** @param {number} lines */
  function update(lines) {
    const english = lines === 1 ? "1 line" : `${count(lines)} lines`;
    picker.update();
    total.textContent = say(english, `${count(lines)} 行`);
    follow.box.checked = state.follow;
    follow.element.hidden = job.report.final;
  }
  return { element, update };
}
