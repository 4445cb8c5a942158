/** A plan as a list of moves, which follows its replay. */

import { byId, html } from "../ui/dom.js";
import { remark } from "../ui/panel.js";
import { capitalised, counted } from "../ui/words.js";
import { eatenIn } from "./answer.js";

/** @import { Cell } from "../model/place.js" */
/** @import { Transport } from "../ui/transport.js" */
/** @import { Frame } from "./answer.js" */

/** @typedef {{cats: Cell[], events: {tone: string, words: string}[]}} Move */

/** A longer plan is listed a stretch at a time. */
const STRETCH = 200;

/** @type {(frame: Frame) => Move} */
function moveIn(frame) {
  const eaten = eatenIn([frame]).length;
  const meal = { tone: "cheese", words: eaten > 1 ? `${eaten} cheeses eaten` : "Cheese eaten" };
  const captures = (frame.captures ?? []).map((told) => ({
    tone: "cat",
    words: capitalised(told),
  }));
  return { cats: frame.cats, events: eaten > 0 ? [meal, ...captures] : captures };
}

/** @type {(move: Move, ordinal: number, click: () => void) => HTMLElement} */
function rowFor({ cats, events }, ordinal, click) {
  const several = cats.length > 1;
  const stops = cats.map((cell, cat) =>
    html(
      "span",
      { class: "stop" },
      html("span", { class: several ? "number" : "quiet" }, several ? `${cat + 1}` : "Cat to"),
      html("b", {}, String(cell)),
    ),
  );
  const told = events.map(({ tone, words }) => html("span", { class: `value ${tone}` }, words));
  return html(
    "button",
    { type: "button", class: "row step", click },
    html("span", { class: "quiet ordinal" }, String(ordinal)),
    html("span", { class: "stops" }, ...stops),
    told.length > 0 && html("span", { class: "events" }, ...told),
  );
}

/**
 * Scrolls the panel and never the page, which on a phone would take the board out of sight.
 * @param {Element} row
 */
function reveal(row) {
  const panel = byId("details");
  const [within, { top, bottom }] = [panel.getBoundingClientRect(), row.getBoundingClientRect()];
  const clear = within.top + (panel.querySelector(".pinned")?.clientHeight ?? 0);
  panel.scrollTop += Math.min(top - clear, Math.max(0, bottom - within.bottom));
}

export class PlanList {
  element = html("div");
  #transport;
  #moves;
  /** The index of the first move that is listed. */
  #first = -1;

  /**
   * @param {Transport} transport
   * @param {Frame[]} frames
   * @param {Cell[] | null} [illegal] A move that was tried after those.
   */
  constructor(transport, frames, illegal) {
    this.#transport = transport;
    this.#moves = frames.map(moveIn);
    if (illegal)
      this.#moves.push({ cats: illegal, events: [{ tone: "illegal", words: "Illegal" }] });
  }

  /** @param {number} step How many moves have been made. */
  follow(step) {
    const index = Math.max(step - 1, 0);
    const first = index - (index % STRETCH);
    if (first !== this.#first) this.#list(first);
    const rows = this.element.querySelectorAll(".step");
    for (const [at, row] of rows.entries())
      row.classList.toggle("current", first + at === step - 1);
    if (step === 0) byId("details").scrollTop = 0;
    else if (rows[index - first]) reveal(rows[index - first]);
  }

  /** @param {number} first */
  #list(first) {
    this.#first = first;
    const rows = this.#moves.slice(first, first + STRETCH).map((move, at) => {
      const ordinal = first + at + 1;
      return rowFor(move, ordinal, () => this.#transport.seek(ordinal));
    });
    const more = this.#moves.length - first - rows.length;
    this.element.replaceChildren(...rows);
    if (more > 0) this.element.append(remark(`The replay has ${counted(more, "more move")}.`));
  }
}
