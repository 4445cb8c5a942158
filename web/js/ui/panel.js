/** The verdict and the details beside the board. */

import { byId, find, html, sprite } from "./dom.js";

/** @import { Side } from "../model/board.js" */
/** @import { Child } from "./dom.js" */

/**
 * @typedef {object} Verdict
 * @property {Side | null} [side]
 * @property {string} headline
 * @property {string} explanation
 * @property {string | false} [alert] What the user must not miss.
 * @property {Record<string, (() => void) | false>} [actions] The ways on from here, by label.
 */

/**
 * The library's sentences as they are, with their first clause set large.
 * @type {(text: string) => Pick<Verdict, "headline" | "explanation">}
 */
export function inWords(text) {
  const end = text.search(/(?<=[,:.])\s|$/);
  return { headline: text.slice(0, end), explanation: text.slice(end).trim() };
}

/**
 * What was skipped or assumed in reading the board on show.
 * @param {string[]} warnings
 */
export function showWarnings(warnings) {
  byId("warnings").replaceChildren(...warnings.map((warning) => remark(warning)));
}

/** @param {Verdict} verdict */
export function showVerdict({ side, headline, explanation, alert, actions = {} }) {
  byId("verdict").dataset.side = side ?? "";
  find("portrait", SVGElement).setAttribute("href", sprite(side ?? "cheese"));
  // Rewriting the same words would make a screen reader say them again.
  for (const [id, text] of Object.entries({ headline, explanation, alert: alert || "" })) {
    if (byId(id).textContent !== text) byId(id).textContent = text;
  }
  const buttons = Object.entries(actions).map(([label, click]) => click && action(label, click));
  refill(byId("actions"), buttons);
}

/** @param {Child[]} sections */
export function showDetails(...sections) {
  refill(byId("details"), sections);
}

/** @type {HTMLElement | null} The part in which a button is being held down. */
let pressed = null;
/** @type {Map<HTMLElement, Child[]>} What a part will show once its button is let go. */
const postponed = new Map();

/**
 * Keeps the keyboard's place: on the same button if it is still there, and from one list of moves
 * to the next. Meanwhile it rests on the container, where Enter presses nothing.
 * @type {(container: HTMLElement, children: Child[]) => void}
 */
function refill(container, children) {
  postponed.set(container, children);
  if (container === pressed) return;
  postponed.delete(container);
  const focused = container.contains(document.activeElement) ? document.activeElement : null;
  if (focused !== container) {
    container.toggleAttribute("data-choosing", focused?.matches(".move:focus-visible") ?? false);
  }
  container.replaceChildren(html("div", {}, ...children));
  if (!focused) return;
  const buttons = [...container.querySelectorAll("button")];
  const same = buttons.find(({ textContent }) => textContent === focused.textContent);
  const move = container.hasAttribute("data-choosing") && buttons.find((b) => b.matches(".move"));
  ((focused !== container && same) || move || container).focus({ preventScroll: true });
}

function letGo() {
  pressed = null;
  // The click comes after this, and must still find its button.
  setTimeout(() => {
    for (const [part, children] of [...postponed]) refill(part, children);
  });
}

/**
 * These parts are refilled by a press, and whenever an answer arrives. So a double click or a held
 * key would press a button that the user has not seen, and a button could go while it is down.
 */
export function guardPresses() {
  for (const end of ["pointerup", "pointercancel", "contextmenu"])
    addEventListener(end, letGo, true);
  for (const part of [byId("actions"), byId("details")]) {
    part.addEventListener("pointerdown", ({ target }) => {
      if (target instanceof Element && target.closest("button")) pressed = part;
    });
    part.addEventListener("click", (event) => event.detail > 1 && event.stopPropagation(), true);
    part.addEventListener("keydown", (event) => {
      if (event.repeat && event.key === "Enter") event.preventDefault();
    });
  }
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
