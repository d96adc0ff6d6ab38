// Names for the values of the report. Each list is open, so an unknown value is shown as it is.
import { say } from "./language.js";

/** @typedef {"bad" | "warn" | "good" | "info" | "plain"} Tone */

/**
 * @param {Record<string, string>} names
 * @returns {((value: string) => string) & {values: string[]}}
 */
function terms(names) {
  /** @param {string} value */
  const name = (value) => (Object.hasOwn(names, value) ? names[value] : value);
  return Object.assign(name, { values: Object.keys(names) });
}

export const outcomeName = terms({
  failed: say("Failed", "失败"),
  running: say("Running", "运行中"),
  succeeded: say("Succeeded", "成功"),
  stopped: say("Stopped", "已停止"),
  unknown: say("Unknown", "结果未知"),
});

/** @param {string} outcome */
export function outcomeTone(outcome) {
  /** @type {Record<string, Tone>} */
  const tones = { failed: "bad", running: "info", succeeded: "good", stopped: "warn" };
  return tones[outcome] ?? "plain";
}

export const categoryName = terms({
  user_code: say("User code", "用户代码"),
  config: say("Configuration", "配置"),
  environment: say("Environment", "运行环境"),
  data: say("Data", "数据"),
  storage: say("Storage", "存储"),
  upload: say("Upload", "上传"),
  device_memory: say("Device memory", "设备内存"),
  host_memory: say("Host memory", "主机内存"),
  operator: say("Operator", "算子"),
  hardware: say("Hardware", "硬件"),
  communication: say("Communication", "通信"),
  numeric: say("Numerics", "数值"),
  profiling: say("Profiling", "性能采集"),
  platform: say("Platform", "平台"),
  performance: say("Performance", "性能"),
  unknown: say("Unknown cause", "原因不明"),
});

export const blameName = terms({
  user: say("The job", "作业自身"),
  platform: say("The platform", "平台"),
  vendor: say("The vendor's software", "厂商软件"),
  unknown: say("Not known", "尚不明确"),
});

export const actionName = terms({
  fix_job: say("Fix the job", "修改作业"),
  retry: say("Run it again", "重新运行"),
  change_node: say("Move to another node", "更换节点"),
  investigate: say("Investigate", "进一步排查"),
});

export const confidenceName = terms({
  high: say("High", "高"),
  medium: say("Medium", "中"),
  low: say("Low", "低"),
});

export const stateName = terms({
  complete: say("Complete", "完整"),
  growing: say("Growing", "写入中"),
  missing: say("Missing", "不存在"),
  expired: say("Expired", "已过期"),
  denied: say("Denied", "无权访问"),
  unreadable: say("Unreadable", "无法读取"),
  skipped: say("Skipped", "已跳过"),
  pruned: say("Pruned", "已清理"),
});
