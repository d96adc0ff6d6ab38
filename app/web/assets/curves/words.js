// What the curves are called, and what is said of them.
import { count, duration, number } from "../lib/format.js";
import { say } from "../lib/language.js";

/** @typedef {import("./types.js").Curve} Curve */

const METRICS = new Map([
  ["loss", say("Loss", "损失")],
  ["step_seconds", say("Step time", "单步耗时")],
  ["learning_rate", say("Learning rate", "学习率")],
  ["grad_norm", say("Gradient norm", "梯度范数")],
  ["loss_scale", say("Loss scale", "损失缩放系数")],
  ["accuracy", say("Accuracy", "准确率")],
  ["perplexity", say("Perplexity", "困惑度")],
  ["samples_per_second", say("Samples per second", "每秒样本数")],
  ["tokens_per_second", say("Tokens per second", "每秒 token 数")],
  ["epoch_seconds", say("Epoch time", "每轮耗时")],
  ["epoch", say("Epoch", "轮次")],
]);

export const AXES = {
  step: say("Step", "训练步"),
  running_step: say("Step, counted on across epochs", "训练步（跨轮次累计）"),
  epoch: say("Epoch", "轮次"),
  count: say("Values in order (the lines count no steps)", "打印顺序（日志中没有步数）"),
};

/** @param {string} metric */
export function metricName(metric) {
  return METRICS.get(metric) ?? metric;
}

/** @param {Curve} curve */
export function title({ metric, derived, axis }) {
  if (derived && axis === "epoch") return metricName("epoch_seconds");
  if (derived && axis === "count") return say("Time between lines", "相邻两行的间隔");
  return metricName(metric);
}

/** @param {Curve} curve */
export function formatOf({ metric }) {
  return metric === "step_seconds" || metric === "epoch_seconds" ? duration : number;
}

/** @param {import("./types.js").Spot} spot as its line states it; "" if it states nothing */
export function position({ step, epoch }) {
  const parts = [
    epoch !== null && say(`epoch ${epoch}`, `第 ${epoch} 轮`),
    step !== null && say(`step ${count(step)}`, `第 ${count(step)} 步`),
  ];
  return parts.filter(Boolean).join(say(", ", ""));
}

/** @param {Curve} curve in a sentence, for those who cannot see it */
export function summary(curve) {
  const format = formatOf(curve);
  const points = curve.strands.flatMap((strand) => strand.points).filter((p) => p.mean !== null);
  if (points.length === 0)
    return say(`${title(curve)}: no value is finite.`, `${title(curve)}：没有有限值。`);
  const [first, last] = [format(points[0].mean), format(points.at(-1)?.mean)];
  const low = format(Math.min(...points.map((point) => Number(point.low))));
  const high = format(Math.max(...points.map((point) => Number(point.high))));
  return say(
    `${title(curve)}: from ${first} to ${last}; lowest ${low}, highest ${high}.`,
    `${title(curve)}：从 ${first} 到 ${last}；最低 ${low}，最高 ${high}。`,
  );
}

/** @param {Curve} curve what it leaves out, or where it comes from */
export function caveats({ derived, aside, logs, logs_read: read, cut }) {
  const notes = [
    derived && say("Worked out from the lines' times.", "根据日志行的时间推算。"),
    aside > 0 &&
      !derived &&
      say(
        `Values outside the training steps, left out: ${count(aside)}.`,
        `已略去 ${count(aside)} 个不属于训练步的值。`,
      ),
    read < logs &&
      say(
        `Drawn from ${count(read)} of ${count(logs)} logs; the rest were searched for outliers.`,
        `取自 ${count(logs)} 份日志中的 ${count(read)} 份，其余仅检查了异常值。`,
      ),
    cut && say("The oldest values are left out.", "已略去最早的数据。"),
  ];
  return notes.filter(Boolean).join(say(" ", ""));
}
