// The device's memory and the data pipeline.
import { h } from "../lib/dom.js";
import { count, percent, size } from "../lib/format.js";
import { say } from "../lib/language.js";
import { card } from "../lib/parts.js";
import { table } from "../lib/table.js";
import { meter } from "./controls.js";

/** @typedef {import("./types.js").Profile} Profile */
/** @typedef {import("./types.js").Stage} Stage */

const queueNames = new Map([
  ["host_queue", say("Host queue", "主机队列")],
  ["device_queue", say("Device queue", "设备队列")],
]);

/**
 * @template Row
 * @param {string} title
 * @param {(row: Row) => number | null} key
 * @param {(value: number | null) => import("../lib/dom.js").Child} format
 * @returns {import("../lib/table.js").Column<Row>}
 */
function column(title, key, format) {
  return { title, key, cell: (row) => format(key(row)), isNumber: true };
}

/** @param {Profile} profile */
export function memoryCard({ memory }) {
  if (memory.length === 0) return null;
  const title = say("Peak device memory", "设备内存峰值");
  const most = Math.max(...memory.flatMap((r) => [r.allocated_bytes ?? 0, r.reserved_bytes ?? 0]));
  const bar = (/** @type {number | null} */ bytes) => meter(bytes && bytes / most, size(bytes));
  /** @type {import("../lib/table.js").Column<import("./types.js").Memory>[]} */
  const columns = [
    { title: say("Component", "组件"), cell: (row) => row.component, class: "profile-name" },
    column(say("Reserved", "预留"), (row) => row.reserved_bytes, bar),
    column(say("In use", "已分配"), (row) => row.allocated_bytes, size),
    column(say("On rank", "所在 rank"), (row) => row.rank, count),
  ];
  return card(
    { title, class: "profile-memory" },
    table({ label: title, columns, rows: memory, limit: 8 }),
  );
}

/** @param {Stage} stage */
function nameOf({ id, name }) {
  if (id === null) return queueNames.get(name ?? "") ?? name;
  return [name, h("span", { class: "muted" }, ` #${id}`)];
}

/** @param {Stage} stage */
function emptyShare({ batches, empty_batches: empty }) {
  return batches && empty !== null ? empty / batches : null;
}

/** @param {Profile} profile */
export function pipelineCard({ pipeline }) {
  if (pipeline.length === 0) return null;
  const title = say("Data pipeline", "数据处理");
  const bar = (/** @type {number | null} */ share) => meter(share, percent(share));
  const idOf = (/** @type {number | null} */ id) => (id === null ? count(id) : `#${id}`);
  /** @type {import("../lib/table.js").Column<Stage>[]} */
  const columns = [
    { title: say("Stage", "环节"), cell: nameOf, class: "profile-name" },
    column(say("Queue full", "队列使用率"), (row) => row.queue_usage, bar),
    column(say("Found empty", "队列为空的比例"), emptyShare, percent),
    column(say("Workers", "并行数"), (row) => row.workers, count),
    column(say("Feeds", "下游"), (row) => row.parent_id, idOf),
  ];
  const hint = say(
    "A stage is the bottleneck if its own queue is empty while the one that feeds it is full.",
    "如果某环节的输出队列为空，而其上游队列已满，该环节就是瓶颈。",
  );
  return card(
    { title, class: "profile-pipeline" },
    table({ label: title, columns, rows: pipeline, limit: 12 }),
    h("p", { class: "muted" }, hint),
  );
}
