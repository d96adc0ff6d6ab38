// The looks of one line, which the file and the hits share.
import { h } from "../lib/dom.js";

/** @typedef {import("./text.js").Line} Line */

/** @param {Line} line */
export function markedText({ text, parts = [text] }) {
  return parts.map((part, i) => (i % 2 === 1 ? h("mark", {}, part) : part));
}

/** @param {Line | undefined} line */
export function levelClass(line) {
  return line?.level ? `logs-${line.level.toLowerCase()}` : "";
}
