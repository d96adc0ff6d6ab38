// The lines that fit the search and the filters. Each leads to its place in its file.
import { isAbort, load } from "../lib/data.js";
import { h, replace } from "../lib/dom.js";
import { count } from "../lib/format.js";
import { say } from "../lib/language.js";
import { errorState } from "../lib/parts.js";
import { logsLink } from "../lib/place.js";
import { levelClass, markedText } from "./row.js";

/** @typedef {import("./text.js").Line & {path: string}} Hit */
/** @typedef {{from_path: string, from: number}} Cursor */
/** @typedef {import("../lib/place.js").Query & {generation?: number | null}} Query */

const HITS_AT_ONCE = 100;
const KEPT_ROWS = 3000;

export class Hits {
  /** @type {Query} */
  #query = {};
  /** @type {Cursor | null} */
  #next = null;
  #key = "null";
  #found = 0;
  #lastPath = "";
  #work = new AbortController();
  #isBusy = false;
  #status = h("span", { role: "status" });
  #button = h("button", { type: "button", onclick: () => this.#stopOrGoOn() });
  #trouble = h("div");
  #list = h("div", { class: "logs-hit-list mono" });
  element = h(
    "section",
    { class: "logs-hits", hidden: true, "aria-label": say("Matching lines", "匹配的行") },
    h("div", { class: "tools muted" }, this.#status, this.#button),
    this.#trouble,
    this.#list,
  );

  /** @param {AbortSignal} signal */
  constructor(signal) {
    signal.addEventListener("abort", () => this.#work.abort());
  }

  /**
   * @param {Query | null} query null for no search
   * @param {boolean} afresh even if it is the same
   */
  search(query, afresh) {
    if (JSON.stringify(query) === this.#key && !afresh) return;
    this.#key = JSON.stringify(query);
    this.#work.abort();
    this.#query = query ?? {};
    this.#next = null;
    this.#found = 0;
    this.#lastPath = "";
    replace(this.#list);
    this.element.hidden = query === null;
    if (query) this.#goOn();
  }

  /** @param {number} direction 1 for the next hit, -1 for the one before */
  async step(direction) {
    const links = () => [...this.#list.querySelectorAll("a")];
    const current = links().find((link) => link.ariaCurrent);
    const wanted = () => links()[current ? links().indexOf(current) + direction : 0];
    if (!wanted() && direction > 0 && this.#next && !this.#isBusy) await this.#goOn();
    wanted()?.click();
  }

  #stopOrGoOn() {
    if (this.#isBusy) this.#work.abort();
    else this.#goOn();
  }

  /** The service works for a moment only, so it is asked until there is enough to read. */
  async #goOn() {
    const work = (this.#work = new AbortController());
    const enough = this.#found + HITS_AT_ONCE;
    let isDone = false;
    replace(this.#trouble);
    try {
      while (!isDone && this.#found < enough) {
        this.#showStatus(true, false);
        const page = await load("search", { ...this.#query, ...this.#next }, work.signal);
        this.#add(page.hits);
        this.#next = page.next;
        isDone = page.next === null;
      }
    } catch (error) {
      if (!isAbort(error)) replace(this.#trouble, errorState(error));
    }
    if (work === this.#work) this.#showStatus(false, isDone);
  }

  /**
   * @param {boolean} isBusy
   * @param {boolean} isDone
   */
  #showStatus(isBusy, isDone) {
    const found = count(this.#found);
    const lines = this.#found === 1 ? "1 matching line" : `${found} matching lines`;
    const advice = this.#query.path
      ? say("Try all files, or fewer filters.", "可以搜索所有文件，或减少筛选条件。")
      : say("Try other words, or fewer filters.", "可以换个关键词，或减少筛选条件。");
    this.#isBusy = isBusy;
    this.#list.ariaBusy = isBusy ? "true" : null;
    this.#status.hidden = this.#trouble.hasChildNodes();
    this.#button.hidden = isDone || (this.#status.hidden && this.#next === null);
    this.#button.textContent = isBusy ? say("Stop", "停止") : say("Find more", "继续查找");
    if (isBusy)
      this.#status.textContent = say(`Searching… ${lines}`, `正在搜索… 已找到 ${found} 行`);
    else if (!isDone) this.#status.textContent = say(`${lines} so far`, `目前找到 ${found} 行`);
    else if (this.#found > 0) this.#status.textContent = say(lines, `共 ${found} 行匹配`);
    else this.#status.textContent = say("No line matches. ", "没有匹配的行。") + advice;
  }

  /** @param {Hit[]} hits */
  #add(hits) {
    for (const hit of hits) {
      if (hit.path !== this.#lastPath && !this.#query.path)
        this.#list.append(h("div", { class: "logs-hit-path" }, hit.path));
      this.#lastPath = hit.path;
      this.#list.append(this.#link(hit));
    }
    this.#found += hits.length;
    const surplus = Math.max(0, this.#list.childElementCount - KEPT_ROWS);
    for (const row of [...this.#list.children].slice(0, surplus))
      if (row.matches("a")) row.remove();
  }

  /** @param {Hit} hit */
  #link(hit) {
    const choose = () => {
      for (const each of this.#list.querySelectorAll("[aria-current]")) each.ariaCurrent = null;
      link.ariaCurrent = "true";
      link.scrollIntoView({ block: "nearest" });
    };
    const href = logsLink({ ...hit, rank: null, generation: this.#query.generation ?? undefined });
    const link = h(
      "a",
      { class: `logs-hit ${levelClass(hit)}`, href, onclick: choose },
      h("span", { class: "logs-hit-number" }, hit.line),
      h("span", { class: "logs-text" }, markedText(hit)),
    );
    return link;
  }
}
