/** A plan as a list of moves, and as a replay on the board. */

import { byId, html } from "../ui/dom.js";
import { remark } from "../ui/panel.js";
import { capitalised, counted } from "../ui/words.js";
import { eatenIn } from "./answer.js";
import { captureMarks, pathsOf, piecesAfter, trails } from "./scene.js";

/** @import { Board } from "../model/board.js" */
/** @import { Cell } from "../model/place.js" */
/** @import { Workbench } from "../screen.js" */
/** @import { Child } from "../ui/dom.js" */
/** @import { Frame } from "./answer.js" */

const LONGEST_LISTED = 200;

/**
 * The starting board, or while a replay hides it, why it cannot be edited.
 * @type {(bench: Workbench) => Board | string}
 */
export const editableStart = ({ session, transport }) =>
  transport.underWay ? "Go to the start of the replay to change the board." : session.state.board;

/** @type {(bench: Workbench, move: number, cats: Cell[], events: Child[]) => HTMLElement} */
export function planRow({ transport }, move, cats, events) {
  const stops = cats.map((cell, cat) =>
    html(
      "span",
      { class: "stop" },
      html(
        "span",
        { class: cats.length > 1 ? "number" : "quiet" },
        cats.length > 1 ? `${cat + 1}` : "Cat to",
      ),
      html("b", {}, String(cell)),
    ),
  );
  return html(
    "button",
    { type: "button", class: "row step", click: () => transport.seek(move) },
    html("span", { class: "quiet ordinal" }, String(move)),
    html("span", { class: "stops" }, ...stops),
    events.length > 0 && html("span", { class: "events" }, ...events),
  );
}

/** @type {(bench: Workbench, frames: Frame[]) => Child[]} */
export function planRows(bench, frames) {
  const rows = frames.slice(0, LONGEST_LISTED).map((frame, index) => {
    const eaten = eatenIn([frame]).length;
    const meal = eaten > 1 ? `${eaten} cheeses eaten` : "Cheese eaten";
    return planRow(bench, index + 1, frame.cats, [
      ...(eaten > 0 ? [html("span", { class: "value cheese" }, meal)] : []),
      ...(frame.captures ?? []).map((told) =>
        html("span", { class: "value cat" }, capitalised(told)),
      ),
    ]);
  });
  const more = frames.length - rows.length;
  return [...rows, more > 0 && remark(`The replay has ${counted(more, "more move")}.`)];
}

/**
 * @typedef {object} Ending
 * @property {Frame[]} [beyond] Where the mice would go after the last frame.
 * @property {SVGElement[]} [fouls] An illegal move, shown as one more step.
 * @property {boolean} [catsRest] Whether the frames move only the mice.
 */

/** @type {(bench: Workbench, frames: Frame[], ending?: Ending) => void} */
export function loadReplay({ session, views, transport }, frames, ending = {}) {
  const { board } = session.state;
  const { beyond = [], fouls = [], catsRest } = ending;
  const length = frames.length + Number(fouls.length > 0);
  transport.load({
    length,
    pace: () => Math.max(1.4, length / 30),
    label: (step) => `Move ${step} of ${length}`,
    show: (step) => {
      const [past, coming] = [frames.slice(0, step), frames.slice(step)];
      const pieces = piecesAfter(board, past);
      const drawings = [
        trails(board, past),
        ...pathsOf("mouse", pieces, [...coming, ...beyond], past.length),
        ...pathsOf("cat", pieces, catsRest ? [] : coming, past.length),
        ...captureMarks(frames, step),
        ...(step === length ? fouls : []),
      ];
      views[0].show({ board, pieces, drawings });
      for (const [index, row] of byId("details").querySelectorAll(".step").entries()) {
        row.classList.toggle("current", index === step - 1);
      }
    },
  });
}
