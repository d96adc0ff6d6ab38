// One tooltip for all marks, shown on hover and on focus.
import { h, replace } from "../lib/dom.js";

/** @param {HTMLElement} frame positioned, and round every mark */
export function tooltipIn(frame) {
  const tip = h("div", { class: "timeline-tip", id: "timeline-tip", role: "tooltip" });
  const hide = () => (tip.hidden = true);
  hide();
  frame.append(tip);
  frame.addEventListener("keydown", (event) => event.key === "Escape" && hide());

  /** @param {Element} link */
  function moveTo(link) {
    const [mark, outer] = [link.getBoundingClientRect(), frame.getBoundingClientRect()];
    tip.style.left = "0";
    const centred = mark.left + mark.width / 2 - outer.left - tip.offsetWidth / 2;
    tip.style.left = `${Math.max(Math.min(centred, outer.width - tip.offsetWidth), 0)}px`;
    tip.style.top = `${mark.bottom - outer.top + 4}px`;
  }

  /** @param {Element} link @param {string} name @param {string} place @param {string} [text] */
  function attach(link, name, place, text) {
    const show = () => {
      replace(tip, h("strong", {}, name), text && h("code", {}, text), h("small", {}, place));
      tip.hidden = false;
      moveTo(link);
    };
    link.setAttribute("aria-describedby", tip.id);
    for (const event of ["pointerenter", "focus"]) link.addEventListener(event, show);
    for (const event of ["pointerleave", "blur"]) link.addEventListener(event, hide);
  }

  return { attach, hide };
}
