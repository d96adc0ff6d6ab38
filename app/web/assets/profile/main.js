// The profile tab: why a job is slow.
import { load } from "../lib/data.js";
import { h, replace } from "../lib/dom.js";
import { adviceCard, missingCard } from "./advice.js";
import { collectivesCard, linksCard } from "./communication.js";
import { headlineCard } from "./headline.js";
import { operatorsCard } from "./operators.js";
import { ranksCard } from "./ranks.js";
import { absences, recordingCard } from "./recording.js";
import { memoryCard, pipelineCard } from "./resources.js";
import { traceCard } from "./trace.js";

/** @typedef {import("../lib/types.js").Report} Report */

/** @param {(HTMLElement | null)[]} cards */
function sideBySide(...cards) {
  return cards.some(Boolean) ? h("div", { class: "columns" }, cards) : null;
}

/**
 * @param {import("./types.js").View} view
 * @param {Report} report
 */
function sections(view, report) {
  const { profile } = view;
  const top = [headlineCard(profile), adviceCard(profile)];
  const details = [
    sideBySide(ranksCard(profile), traceCard(view)),
    operatorsCard(view),
    collectivesCard(view),
    linksCard(view),
    sideBySide(memoryCard(profile), pipelineCard(profile)),
  ];
  if (profile.ranks.length === 0 && !details.some(Boolean))
    return [...top, missingCard(profile, report, []), recordingCard(report)];
  const missing = missingCard(profile, report, absences(profile));
  // A fault in the profile bears on every figure, so it comes before them.
  const isFaulty = profile.findings.some(
    ({ category, role }) => category === "profiling" && role !== "noise",
  );
  return isFaulty ? [...top, missing, ...details] : [...top, ...details, missing];
}

/** @param {Report} report */
function filesOf({ artifacts }) {
  const files = artifacts.filter(({ kind }) => kind === "profile");
  return files.map((file) => `${file.generation} ${file.state} ${file.bytes}`).join();
}

/**
 * @param {HTMLElement} root
 * @param {import("../lib/types.js").JobPage} job
 */
export async function render(root, job) {
  const { signal } = job;
  const choices = Object.fromEntries(job.parameters);
  let [loaded, shown] = ["", ""];

  // Loading a large profile is too costly for every refresh, and drawing one takes the focus away.
  async function draw() {
    const { report } = job;
    const files = filesOf(report);
    const version = `${report.revision} ${files}`;
    const isTyping = root.querySelector("input:focus, select:focus") !== null;
    if (version === loaded || (isTyping && !report.final)) return; // a final job has no next refresh
    const profile = await load("profile", {}, signal);
    const content = JSON.stringify([files, report.outcome, profile]);
    loaded = version;
    if (content === shown) return;
    shown = content;
    replace(root, sections({ profile, choices, signal }, report));
  }
  await draw();
  job.onRefresh(draw);
}
