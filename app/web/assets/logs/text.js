// One file's lines, fetched a page at a time. Only the pages last seen are kept.
import { load } from "../lib/data.js";

const PAGE_LINES = 200;
const KEPT_PAGES = 50;
const MAX_REQUESTS = 2;

/**
 * @typedef {object} Line
 * @property {number} line
 * @property {string} text
 * @property {string | null} level
 * @property {number | null} rank
 * @property {boolean} [partial] some of it is left out
 * @property {string[]} [parts] the text in pieces, of which every second is a hit
 *
 * @typedef {{total: number, generation: number, pruned: boolean, lines: Line[]}} Page
 */

/** @param {number} number */
const pageOf = (number) => Math.floor((number - 1) / PAGE_LINES);

export class FileText {
  /** @type {Map<number, Line[]>} */
  #pages = new Map();
  /** @type {Set<number>} */
  #asked = new Set();
  /** @type {Set<number>} shown until they have been fetched again */
  #stale = new Set();
  #query;
  total = 0;
  generation = 0;
  isPruned = false;

  /** @param {import("../lib/place.js").Query} query the file, and what to mark in it */
  constructor(query) {
    this.#query = query;
  }

  /** @param {number} number */
  line(number) {
    return this.#pages.get(pageOf(number))?.[(number - 1) % PAGE_LINES];
  }

  /**
   * Starts to fetch what is lacking of these lines. While the scrollbar is dragged most wishes
   * are never met, so the caller asks again when a request ends.
   * @param {number} first
   * @param {number} last
   */
  fetch(first, last) {
    const requests = [];
    for (let page = pageOf(first); page <= pageOf(last); page++) {
      const isLacking = !this.#pages.has(page) || this.#stale.has(page);
      if (isLacking && !this.#asked.has(page) && this.#asked.size < MAX_REQUESTS)
        requests.push(this.#fetchPage(page));
    }
    return requests;
  }

  /** @param {number} page */
  async #fetchPage(page) {
    this.#asked.add(page);
    try {
      const range = { from: page * PAGE_LINES + 1, count: PAGE_LINES };
      const { lines, generation } = await this.#ask(range);
      if (generation < this.generation) return;
      this.#stale.delete(page);
      this.#pages.delete(page);
      this.#pages.set(page, lines);
      const [oldest] = this.#pages.keys();
      if (this.#pages.size > KEPT_PAGES) this.#pages.delete(oldest);
    } finally {
      this.#asked.delete(page);
    }
  }

  /** Learns of new lines. The last line may have grown even if there are none. */
  async refresh() {
    this.#stale.add(pageOf(this.total));
    await this.#ask({ count: 0 });
  }

  /** @param {number} number */
  async whole(number) {
    return (await this.#ask({ from: number, whole: 1 })).lines.at(0);
  }

  /** @param {Record<string, number>} range */
  async #ask(range) {
    const page = /** @type {Page} */ (await load("lines", { ...this.#query, ...range }));
    if (page.generation < this.generation) return page; // it was overwritten meanwhile
    if (page.generation > this.generation) {
      this.#pages.clear();
      this.total = 0;
    }
    if (page.total > this.total) this.#stale.add(pageOf(this.total));
    this.total = Math.max(this.total, page.total);
    this.generation = page.generation;
    this.isPruned = page.pruned;
    return page;
  }
}
