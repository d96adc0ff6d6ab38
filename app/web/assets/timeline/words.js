// What lanes and marks are called.
import { count, duration, ranges, time } from "../lib/format.js";
import { say } from "../lib/language.js";
import { known, markOf } from "./lanes.js";

/** @typedef {import("./lanes.js").Lane} Lane */
/** @typedef {import("./lanes.js").Mark} Mark */

const MOST_RUNS = 4;

/** @type {Record<import("./lanes.js").Kind, string>} */
export const KIND_NAMES = {
  first_line: say("First line", "首行日志"),
  restart_cause: say("Ended an earlier attempt", "导致重启的错误"),
  survived: say("Survived error", "未致命的错误"),
  last_step: say("Last step", "最后一步"),
  last_line: say("Last sign of life", "最后一行日志"),
  error: say("First error", "首个错误"),
  wait: say("Gave up waiting", "等待失败"),
  teardown: say("Exit or teardown", "退出或被终止"),
  finished: say("Finished", "正常结束"),
  restart: say("Restart", "重启"),
};

/** @type {Record<import("./lanes.js").Story, string>} */
const STORY_NAMES = {
  failed: say("failed", "出错"),
  silent: say("went silent", "不再输出"),
  missing: say("no log", "缺少日志"),
  waited: say("waited", "等待"),
  followed: say("knock-on error", "连带出错"),
  torn_down: say("shut down", "已退出"),
  finished: say("finished", "正常结束"),
  running: say("running", "运行中"),
  ended: say("no error logged", "未记录错误"),
};

/** "0–2, 4–1023", cut after a few runs. @param {number[]} ranks in order */
export function rankList(ranks) {
  const runs = ranges(ranks).split(", ");
  return [...runs.slice(0, MOST_RUNS), ...(runs.length > MOST_RUNS ? ["…"] : [])].join(", ");
}

/** "7 ranks", or "2 logs" for lanes of no rank. @param {Lane[]} lanes */
export function howMany(lanes) {
  const [number, plural] = [count(lanes.length), lanes.length === 1 ? "" : "s"];
  return lanes[0].rank === undefined
    ? say(`${number} log${plural}`, `${number} 份日志`)
    : say(`${number} rank${plural}`, `${number} 个 rank`);
}

/** @param {Lane} lane @param {string[]} files */
export function laneName(lane, files) {
  if (lane.rank !== undefined) return `Rank ${lane.rank}`;
  return lane.host ?? files[lane.file ?? -1]?.split("/").at(-1) ?? say("Log", "日志");
}

/** @param {Lane[]} lanes @param {string[]} files */
export function foldName(lanes, files) {
  if (lanes.length === 1) return laneName(lanes[0], files);
  const ranks = known(lanes.map((lane) => lane.rank));
  return howMany(lanes) + (ranks.length > 0 ? say(": ", "：") + rankList(ranks) : "");
}

/** The hosts, or what else tells where the lanes ran. @param {Lane[]} lanes @param {string[]} files */
export function placeName(lanes, files) {
  const [{ rank, host, device, file }] = lanes;
  if (lanes.length === 1 && rank === undefined) return files[file ?? -1] ?? "";
  if (lanes.length === 1) {
    const card = device === undefined ? "" : say(`device ${device}`, `设备 ${device}`);
    return [host, card].filter(Boolean).join(" · ");
  }
  const hosts = [...new Set(lanes.flatMap((lane) => lane.host ?? []))];
  if (hosts.length <= 2) return hosts.join(", ");
  return say(`${count(hosts.length)} hosts`, `${count(hosts.length)} 台主机`);
}

/** @param {Lane[]} lanes with one story @param {import("./lanes.js").Timeline} timeline */
export function storyName(lanes, { stalled, lanes: [top] }) {
  const [{ story, involvement }] = lanes;
  if (involvement === "suspect") return say("suspect: ", "可疑：") + STORY_NAMES[story];
  if (involvement === "culprit" && story === "failed") return say("cause", "根因");
  const causeRule = top.involvement === "culprit" ? markOf(top, "error")?.rule : undefined;
  if (story === "failed" && causeRule && markOf(lanes[0], "error")?.rule === causeRule)
    return say("same error", "相同错误");
  if (stalled && story === "running") return say("stalled", "停滞");
  const peers = known(lanes.map((lane) => markOf(lane, "wait")?.peer));
  if (story !== "waited" || peers.length !== 1) return STORY_NAMES[story];
  return say(`waited for rank ${peers[0]}`, `等待 rank ${peers[0]}`);
}

/** A mark in one line. @param {Mark} mark */
export function markName({ kind, step, peer, attempt, wait_ms: waited, time: when, inexact }) {
  const wait = waited === undefined ? "" : duration(waited / 1000);
  return [
    wait ? say(`Timed out after ${wait}`, `等待 ${wait}后超时`) : KIND_NAMES[kind],
    attempt !== undefined && say(`attempt ${attempt}`, `第 ${attempt} 次运行`),
    step !== undefined && say(`step ${count(step)}`, `第 ${count(step)} 步`),
    peer !== undefined && say(`waiting for rank ${peer}`, `等待 rank ${peer}`),
    when !== undefined && `${inexact ? say("about ", "约 ") : ""}${time(when)} UTC`,
  ]
    .filter(Boolean)
    .join(" · ");
}
