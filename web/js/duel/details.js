/** The duel's lists of moves. */

import { sameCell } from "../model/cell.js";
import { html } from "../ui/dom.js";
import { previewing, section } from "../ui/panel.js";
import { describeMove } from "./wording.js";

/** @import { Side } from "../model/board.js" */
/** @import { Cell } from "../model/cell.js" */
/** @import { Child } from "../ui/dom.js" */
/** @import { Move, Outcome, Position, ValuedMove } from "./answer.js" */

/**
 * @typedef {object} Actions
 * @property {(moves: Cell[]) => void} preview
 * @property {(moves: Cell[]) => void} play
 */

/** Longer lines are cut short in the panel, though never on the board. */
const LONGEST_LISTED = 120;

/** @type {(outcome: Outcome, mover: Side) => string} */
function groupTitle(outcome, mover) {
  if (outcome === "late") return "Mouse wins spoiled by the turn limit";
  if (outcome === "standoff") return "Standoff, which goes to the cat";
  return outcome === mover ? "Winning" : "Losing";
}

/** @type {(from: Cell, to: Cell) => string} */
function direction(from, to) {
  if (sameCell(from, to)) return "stay";
  const [down, across] = [to[0] - from[0], to[1] - from[1]];
  const name = down === 0 ? (across > 0 ? "right" : "left") : down > 0 ? "down" : "up";
  return `${name} ${Math.abs(down + across)}`;
}

/** @type {(moves: Cell[], actions: Actions, style: string, ...content: Child[]) => HTMLElement} */
const moveButton = (moves, actions, style, ...content) =>
  html(
    "button",
    {
      type: "button",
      class: style,
      "data-cell": String(moves.at(-1)),
      click: () => actions.play(moves),
      ...previewing(
        () => actions.preview(moves),
        () => actions.preview([]),
      ),
    },
    ...content,
  );

/** @type {(position: Position, to: Cell, actions: Actions, value?: Child) => HTMLElement} */
const moveRow = (position, to, actions, value) =>
  moveButton(
    [to],
    actions,
    "row move",
    html("b", {}, String(to)),
    html("span", { class: "quiet" }, direction(position[position.toMove], to)),
    value,
  );

/** @type {(position: Position, ...content: Child[]) => HTMLElement} */
const movesSection = ({ toMove }, ...content) => section(`The ${toMove}’s moves`, null, ...content);

/** @type {(position: Position, moves: Cell[], actions: Actions) => HTMLElement} */
export const plainMoves = (position, moves, actions) =>
  movesSection(position, ...moves.map((to) => moveRow(position, to, actions)));

/** @type {(position: Position, moves: ValuedMove[], actions: Actions) => HTMLElement} */
export const groupedMoves = (position, moves, actions) =>
  movesSection(
    position,
    ...moves.flatMap((move, index) => [
      move.outcome !== moves[index - 1]?.outcome &&
        html("h4", {}, groupTitle(move.outcome, position.toMove)),
      moveRow(
        position,
        move.to,
        actions,
        html("span", { class: `value ${move.outcome}` }, describeMove(move)),
      ),
    ]),
  );

/** @type {(line: Move[], played: number, actions: Actions) => HTMLElement} */
export function bestLine(line, played, actions) {
  const cells = line.map(({ to }) => to);
  const chips = line
    .slice(0, LONGEST_LISTED)
    .map(({ by, to }, index) =>
      moveButton(
        cells.slice(0, index + 1),
        actions,
        `chip ${by}`,
        html("small", {}, `${played + index + 1} `),
        html("span", { class: "unseen" }, `${by} to `),
        String(to),
      ),
    );
  const more = line.length - chips.length;
  return section(
    "Best play",
    null,
    html("div", { class: "chips" }, ...chips, more > 0 && html("span", {}, `and ${more} more`)),
  );
}
