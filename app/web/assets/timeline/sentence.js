// Says in one sentence what the picture shows.
import { duration } from "../lib/format.js";
import { say } from "../lib/language.js";
import { clockOf } from "./axis.js";
import { earliest, keyMark, known, markOf } from "./lanes.js";
import { howMany, laneName, rankList } from "./words.js";

/** @typedef {import("./lanes.js").Lane} Lane */
/** @typedef {import("./lanes.js").Timeline} Timeline */

/** Ranks are counted if there are any, since a node's log repeats them. @param {Lane[]} lanes */
function countable(lanes) {
  const ranks = lanes.filter((lane) => lane.rank !== undefined);
  return ranks.length > 0 ? ranks : lanes;
}

/** @param {Lane} lane @param {Timeline} timeline */
function culpritClause(lane, { files, lanes, stalled }) {
  const name = laneName(lane, files);
  const when = keyMark(lane)?.time;
  const clock = when === undefined ? "" : clockOf(when);
  const about = keyMark(lane)?.inexact ? say("about ", "约") : "";
  const at = clock && say(` at ${about}${clock}`, `${about}于 ${clock} `);
  if (stalled) return say(`${name} stopped first`, `${name} 最先停止`);
  const firstTimeout = known(lanes.map((other) => markOf(other, "wait")?.time))[0];
  if (lane.story === "silent" && (when ?? NaN) > firstTimeout)
    return say(`${name} reported no error and no wait`, `${name} 未报告错误或等待`);
  if (lane.story === "silent") return say(`${name} went silent${at}`, `${name} ${at}停止输出`);
  if (lane.rank !== undefined) return say(`${name} failed${at}`, `${name} ${at}出错`);
  return say(`The job failed${at} in ${name}`, `作业${at}失败，错误见 ${name}`);
}

/** @param {Lane[]} suspects */
function suspectsClause(suspects) {
  const ranks = rankList(known(suspects.map((lane) => lane.rank)));
  if (suspects.length > 1) return say(`Ranks ${ranks} are suspects`, `Rank ${ranks} 可疑`);
  return suspects[0].story === "missing"
    ? say(
        `The waits lead to rank ${ranks}, which left no log`,
        `等待指向 rank ${ranks}，但缺少其日志`,
      )
    : say(`Rank ${ranks} is the suspect`, `Rank ${ranks} 可疑`);
}

/** @param {Lane[]} waiters @param {Lane | undefined} culprit */
function waitersClause(waiters, culprit) {
  const who = howMany(waiters);
  const wait = markOf(earliest(waiters), "wait");
  const forIt = culprit?.rank === undefined ? "" : say(" for it", "因此");
  const fault = culprit && keyMark(culprit)?.time;
  const seconds = ((wait?.time ?? NaN) - (fault ?? NaN)) / 1000;
  const end = wait?.wait_ms ? say("timed out", "超时") : say("gave up", "中止");
  let when = "";
  if (seconds >= 1) when = say(` ${duration(seconds)} later`, `在 ${duration(seconds)}后`);
  else if (wait?.time !== undefined)
    when = say(` at ${clockOf(wait.time)}`, `于 ${clockOf(wait.time)} `);
  return say(`${who} waited${forIt} and ${end}${when}`, `${who} ${forIt}等待，并${when}${end}`);
}

/** @param {Lane[]} lanes @param {Timeline} timeline */
function troubleClauses(lanes, timeline) {
  const culprit = timeline.lanes.find((lane) => lane.involvement === "culprit");
  const suspects = lanes.filter((lane) => lane.involvement === "suspect");
  const others = lanes.filter((lane) => lane.involvement === "bystander");
  const waiters = others.filter((lane) => lane.story === "waited");
  const failed = others.filter((lane) => /^(failed|followed)$/.test(lane.story));
  const isOpen = !culprit && suspects.length === 0;
  return [
    timeline.stalled && say("The job has stalled", "作业已停滞"),
    culprit && culpritClause(culprit, timeline),
    suspects.length > 0 && suspectsClause(suspects),
    isOpen && say("No rank can be singled out", "无法确定是哪个 rank 的问题"),
    failed.length > 0 && say(`${howMany(failed)} also failed`, `另有 ${howMany(failed)} 出错`),
    waiters.length > 0 && waitersClause(waiters, culprit),
  ];
}

/** @param {Lane[]} lanes @param {Timeline} timeline */
function calmClause(lanes, { outcome, lanes: all }) {
  const times = known(all.flatMap((lane) => lane.marks.map((mark) => mark.time)));
  const seconds = (times[times.length - 1] - times[0]) / 1000;
  const length = seconds >= 1 ? duration(seconds) : "";
  const heard = lanes.filter((lane) => lane.story !== "missing");
  const who = lanes[0].rank === undefined || heard.length === 0 ? "" : howMany(heard);
  const subject = say(who ? `The job, on ${who},` : "The job", who ? `作业（${who}）` : "作业");
  const span = length && say(` for ${length}`, ` ${length}`);
  if (outcome === "running")
    return say(`${subject} has been running${span}`, `${subject}已运行${span}`);
  const ending =
    { succeeded: say("finished", "正常结束"), stopped: say("was stopped", "被停止") }[outcome] ??
    say("left no word of how it ended", "日志中断，结果未知");
  return say(
    `${subject}${span && ` ran${span} and`} ${ending}`,
    `${subject}${span && `运行${span}后`}${ending}`,
  );
}

/** @param {Timeline} timeline with a lane at least */
export function sentenceOf(timeline) {
  const lanes = countable(timeline.lanes);
  const attempt = timeline.restarts.at(-1)?.attempt;
  const isTroubled = timeline.outcome === "failed" || timeline.stalled;
  const clauses = [
    ...(isTroubled ? troubleClauses(lanes, timeline) : [calmClause(lanes, timeline)]),
    attempt && say(`this is attempt ${attempt}`, `这是第 ${attempt} 次运行`),
  ].flatMap((clause) => clause || []);
  const lowered = clauses.map((clause, index) =>
    index > 0 ? clause.replace(/^(Ranks?|No|The) /, (word) => word.toLowerCase()) : clause,
  );
  return lowered.join(say("; ", "；")) + say(".", "。");
}
