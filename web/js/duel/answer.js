/** What the server says of a duel, and the bookkeeping needed to show it. */

import { sameCell } from "../model/cell.js";

/** @import { Board, Side } from "../model/board.js" */
/** @import { Cell } from "../model/cell.js" */

/** @typedef {{by: Side, turns: number}} Forced */
/** @typedef {{by: Side, to: Cell}} Move */
/** @typedef {{mouse: Cell, cat: Cell, toMove: Side}} Position */
/** @typedef {{mouse: number, cat: number | null}} Race Jumps to the cheese; null for no way. */
/** @typedef {Side | "late" | "standoff"} Outcome */
/** @typedef {{to: Cell, outcome: Outcome, turns?: number}} ValuedMove */

/**
 * What `duel solve --json` prints, or with the optional fields `duel analyse --json`.
 * @typedef {object} Result
 * @property {Side} winner
 * @property {string | null} reason
 * @property {Move[] | null} line
 * @property {Forced | null} [forced]
 * @property {{to: Cell, forced: Forced | null}[]} [legal_moves]
 * @property {Cell[]} [winning_mouse_starts]
 * @property {Cell[]} [winning_cat_starts]
 */

/**
 * A game that has ended has nothing but `ended`.
 * @typedef {object} Answer
 * @property {Side | null} ended
 * @property {number | null} [turnsLeft]
 * @property {Cell[]} [legal]
 * @property {Result} [result]
 * @property {Cell[]} [spoiled] The moves whose wins come too late for the turn limit.
 * @property {Race} [race] Given when the mouse wins or is outrun.
 */

/** @type {(side: Side) => Side} */
export const opponent = (side) => (side === "mouse" ? "cat" : "mouse");

/** @type {(board: Board) => Position} */
export const startOf = ({ pieces, toMove }) => ({
  mouse: pieces.mouse[0],
  cat: pieces.cat[0],
  toMove,
});

/** @type {(start: Position, moves: Cell[]) => Position} */
export function after(start, moves) {
  const position = { ...start };
  for (const to of moves) {
    position[position.toMove] = to;
    position.toMove = opponent(position.toMove);
  }
  return position;
}

/**
 * Best first; empty without a full analysis.
 * @type {(answer: Answer) => ValuedMove[]}
 */
export const valuedMoves = ({ result, spoiled }) =>
  (result?.legal_moves ?? []).map(({ to, forced }) => ({
    to,
    outcome: spoiled?.some((cell) => sameCell(cell, to)) ? "late" : (forced?.by ?? "standoff"),
    turns: forced?.turns,
  }));

/**
 * Standoffs and late wins go to the cat.
 * @type {(move: ValuedMove) => Side}
 */
export const winnerAfter = ({ outcome }) => (outcome === "mouse" ? "mouse" : "cat");
