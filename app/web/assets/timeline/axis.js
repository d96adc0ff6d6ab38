// Spans of time to look at, and their ticks. All times are UTC.
import { earliest, keyMark, known, markOf, onsetOf } from "./lanes.js";

/** @typedef {{from: number, to: number}} Span */

const SECOND = 1000;
const MINUTE = 60 * SECOND;
const HOUR = 60 * MINUTE;
const DAY = 24 * HOUR;
const TICK_STEPS = [
  ...[1, 2, 5, 10, 15, 30].map((count) => count * SECOND),
  ...[1, 2, 5, 10, 15, 30].map((count) => count * MINUTE),
  ...[1, 2, 3, 6, 12].map((count) => count * HOUR),
];
const NARROWEST = 4 * SECOND;

/** @param {number} time */
export const clockOf = (time) => new Date(time).toISOString().slice(-13, -5);

/** @param {number} time */
export const dateOf = (time) => new Date(time).toISOString().slice(0, -14);

/** @param {number[]} times in order @param {number} margin a share of their span */
function spanRound(times, margin) {
  const [from, to] = [times[0], times[times.length - 1]];
  const room = Math.max((to - from) * margin, 15 * SECOND);
  return { from: from - room, to: to + room };
}

/**
 * The whole job; the failure, from its first sign to its last; and the minute round its first sign.
 * @param {import("./lanes.js").Timeline} timeline
 * @returns {{whole?: Span, failure?: Span, moment?: Span}}
 */
export function spansOf({ lanes, restarts, outcome, stalled }) {
  const all = known([...lanes.flatMap((lane) => lane.marks), ...restarts].map((mark) => mark.time));
  if (all.length === 0) return {};
  const whole = spanRound(all, 0.03);
  if (outcome !== "failed" && !stalled) return { whole };

  const blamed = lanes.filter((lane) => lane.involvement !== "bystander");
  const struck = lanes.filter((lane) => /^(failed|followed|waited|torn_down)$/.test(lane.story));
  const marks = [...blamed, ...struck].flatMap((lane) => keyMark(lane) ?? []);
  const lastSteps = stalled ? lanes.map((lane) => markOf(lane, "last_step")?.time) : [];
  const signs = known([
    ...marks.flatMap((mark) => [mark.time, onsetOf(mark)]),
    ...lastSteps,
    stalled ? all.at(-1) : undefined,
  ]).map((time) => Math.max(time, all[0]));
  if (signs.length === 0) return { whole };
  const first = (blamed.length > 0 ? keyMark(earliest(blamed))?.time : undefined) ?? signs[0];
  return {
    whole,
    failure: spanRound(signs, 0.1),
    moment: { from: first - 30 * SECOND, to: first + 30 * SECOND },
  };
}

/** Where a time lies in a span, from 0 to 100. @param {Span} span @param {number} time */
export function percentOf({ from, to }, time) {
  return ((time - from) / (to - from)) * 100;
}

/**
 * A span of that length round `centre`, which stays near the job.
 * @param {number} centre @param {number} length @param {Span} whole
 */
export function spanAt(centre, length, whole) {
  const half = Math.min(Math.max(length, NARROWEST), Math.max(whole.to - whole.from, MINUTE)) / 2;
  const middle = Math.min(Math.max(centre, whole.from), whole.to);
  return { from: middle - half, to: middle + half };
}

/** At most `most` round times. @param {Span} span @param {number} most */
export function ticksOf({ from, to }, most) {
  const least = (to - from) / most;
  const step = TICK_STEPS.find((length) => length >= least) ?? Math.ceil(least / DAY) * DAY;
  const ticks = [];
  for (let time = Math.ceil(from / step) * step; time <= to; time += step) {
    const clock = clockOf(time).slice(0, step < MINUTE ? 8 : 5);
    ticks.push({ time, label: time % DAY === 0 ? dateOf(time).slice(5) : clock });
  }
  return ticks;
}
