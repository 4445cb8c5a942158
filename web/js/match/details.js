/** The lists of moves in a duel or a pursuit. */

import { nameOf, pieceName } from "../model/board.js";
import { samePlace } from "../model/place.js";
import { html } from "../ui/dom.js";
import { previewing, section } from "../ui/panel.js";
import { capitalised } from "../ui/words.js";
import { turnsOf } from "./position.js";

/** @import { Board } from "../model/board.js" */
/** @import { Place } from "../model/place.js" */
/** @import { Child } from "../ui/dom.js" */
/** @import { ValuedMove } from "./adviser.js" */
/** @import { Position } from "./position.js" */

/**
 * @typedef {object} Context
 * @property {Board} board
 * @property {Position} position
 * @property {(moves: Place[]) => void} preview
 * @property {(moves: Place[]) => void} play
 */

/** Longer lines are cut short in the panel, though never on the board. */
const LONGEST_LISTED = 120;

/** @type {(board: Board, places: Place[]) => string} */
export const namesOf = (board, places) => places.map((place) => nameOf(board, place)).join(" · ");

/** @type {(context: Context, to: Place) => string} */
function direction({ board, position }, to) {
  const from = position[position.toMove][position.next];
  if (samePlace(from, to)) return "stay";
  if (board.graph) return "";
  /** @type {(steps: number, back: string, on: string) => string[]} */
  const along = (steps, back, on) => (steps ? [`${steps < 0 ? back : on} ${Math.abs(steps)}`] : []);
  const [down, across] = [to[0] - from[0], to[1] - from[1]];
  return [...along(down, "up", "down"), ...along(across, "left", "right")].join(", ");
}

/** @type {(context: Context, moves: Place[], style: string, ...content: Child[]) => HTMLElement} */
const moveButton = ({ play, preview }, moves, style, ...content) =>
  html(
    "button",
    {
      type: "button",
      class: style,
      "data-place": String(moves.at(-1)),
      click: () => play(moves),
      ...previewing(
        () => preview(moves),
        () => preview([]),
      ),
    },
    ...content,
  );

/** @type {(context: Context, to: Place, value?: Child) => HTMLElement} */
const moveRow = (context, to, value) =>
  moveButton(
    context,
    [to],
    "row move",
    html("b", {}, nameOf(context.board, to)),
    html("span", { class: "quiet" }, direction(context, to)),
    value,
  );

/** @type {(context: Context, ...content: Child[]) => HTMLElement} */
const movesSection = ({ board, position }, ...content) =>
  section(
    `${capitalised(pieceName(board, position.toMove, position.next))}’s moves`,
    null,
    ...content,
  );

/** @type {(context: Context, moves: Place[]) => HTMLElement} */
export const plainMoves = (context, moves) =>
  movesSection(context, ...moves.map((to) => moveRow(context, to)));

/** @type {(context: Context, moves: ValuedMove[]) => HTMLElement} */
export const groupedMoves = (context, moves) =>
  movesSection(
    context,
    ...moves.flatMap(({ to, tone, description, group }, index) => [
      group !== moves[index - 1]?.group && html("h4", {}, group),
      moveRow(context, to, html("span", { class: `value ${tone}` }, description)),
    ]),
  );

/** @type {(context: Context, line: Place[]) => HTMLElement} */
export function bestLine(context, line) {
  const { board, position } = context;
  const turns = turnsOf(position, line);
  const chips = turns
    .slice(0, LONGEST_LISTED)
    .map(({ side, from, places }, index) =>
      moveButton(
        context,
        line.slice(0, from + places.length),
        `chip ${side}`,
        html("small", {}, `${position.turns + index + 1} `),
        html("span", { class: "unseen" }, `${side} to `),
        namesOf(board, places),
      ),
    );
  const more = turns.length - chips.length;
  return section(
    "Best play",
    null,
    html("div", { class: "chips" }, ...chips, more > 0 && html("span", {}, `and ${more} more`)),
  );
}
