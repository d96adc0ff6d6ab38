// "Copy report". It shows the text too, since its reader is about to make it public.
import { load } from "../lib/data.js";
import { h, replace } from "../lib/dom.js";
import { say } from "../lib/language.js";
import { attempt } from "../lib/parts.js";

/** @param {HTMLTextAreaElement} box */
async function copy(box) {
  box.select();
  try {
    await navigator.clipboard.writeText(box.value);
    return true;
  } catch {
    return document.execCommand("copy"); // a page over plain HTTP has no navigator.clipboard
  }
}

/** @param {HTMLElement} root */
async function showAndCopy(root) {
  const { markdown } = await load("markdown");
  const box = h("textarea", { class: "mono", readonly: true, "aria-label": "Markdown" }, markdown);
  const status = h("p", { role: "status" });
  replace(root, box, status);
  const result = (await copy(box))
    ? say("Copied.", "已复制。")
    : say("Select the text, and copy it.", "请选中文本后复制。");
  const caution = say(
    "Secrets and addresses are masked. Read it once before you post it.",
    "密钥和地址已隐去。发布前请再检查一遍。",
  );
  box.scrollTop = 0;
  replace(status, h("strong", {}, result), " ", caution);
}

function openDialog() {
  const body = h("div", { class: "stack" });
  const title = say("Report for a forum", "可发到论坛的报告");
  const close = h(
    "button",
    { type: "button", onclick: () => dialog.close() },
    say("Close", "关闭"),
  );
  /** @type {HTMLDialogElement} */
  const dialog = h(
    "dialog",
    { class: "job-copy card", "aria-label": title, onclose: () => dialog.remove() },
    h("header", {}, h("h2", {}, title), close),
    body,
  );
  document.body.append(dialog);
  dialog.showModal();
  attempt(body, () => showAndCopy(body));
}

export function copyButton() {
  const label = say("Copy report", "复制报告");
  return h("button", { type: "button", id: "copy-report", onclick: openDialog }, label);
}
