/** The verdict and the details beside the board. */

import { byId, find, html, sprite } from "./dom.js";

/** @import { Side } from "../model/board.js" */
/** @import { Child } from "./dom.js" */

/** @typedef {{side?: Side | null, headline: string, explanation: string}} Verdict */

/** @param {Verdict} verdict */
export function showVerdict({ side, headline, explanation }) {
  byId("verdict").dataset.side = side ?? "";
  find("portrait", SVGElement).setAttribute("href", sprite(side ?? "cheese"));
  // Rewriting the same words would make a screen reader say them again.
  for (const [id, text] of Object.entries({ headline, explanation })) {
    if (byId(id).textContent !== text) byId(id).textContent = text;
  }
}

let refocus = false;

/**
 * Replaces the details. If the keyboard was among the old ones, it carries on among the new.
 * @param {Child[]} sections
 */
export function showDetails(...sections) {
  const details = byId("details");
  refocus ||= details.querySelector(":focus-visible") !== null;
  details.replaceChildren(html("div", {}, ...sections));
  if (document.activeElement !== document.body) refocus = false;
  const next = details.querySelector("button.row") ?? details.querySelector("button");
  if (!refocus || !(next instanceof HTMLElement)) return;
  next.focus({ preventScroll: true });
  refocus = false;
}

/** @type {(title: string, aside: Child, ...content: Child[]) => HTMLElement} */
export const section = (title, aside, ...content) =>
  html(
    "section",
    { "aria-label": title },
    html("header", {}, html("h3", {}, title), aside),
    ...content,
  );

/** @type {(...content: Child[]) => HTMLElement} */
export const remark = (...content) => html("p", { class: "remark" }, ...content);

/** @type {(label: string, click: () => void) => HTMLElement} */
export const action = (label, click) =>
  html("button", { type: "button", class: "action", click }, label);

/**
 * Listeners that preview something while it is hovered or focused.
 * @type {(show: () => void, hide: () => void) => import("./dom.js").Attributes}
 */
export const previewing = (show, hide) => ({
  pointermove: show,
  focus: show,
  pointerleave: hide,
  blur: hide,
});
