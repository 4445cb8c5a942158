/** Who stands where in a game of alternating turns. Moves come one piece at a time. */

import { withPieces } from "../model/edits.js";
import { inForce, withProgress } from "../model/games.js";
import { allDifferent } from "../model/place.js";

/** @import { Board, Side } from "../model/board.js" */
/** @import { Place } from "../model/place.js" */

/**
 * @typedef {object} Position
 * @property {Place[]} mouse
 * @property {Place[]} cat
 * @property {Side} toMove
 * @property {number} next How many of that side's pieces have moved in this turn.
 * @property {number} turns Those that are finished.
 */

/** @typedef {{side: Side, from: number, places: Place[]}} Turn `from` is its first move's index. */

/** @type {(side: Side) => Side} */
export const opponent = (side) => (side === "mouse" ? "cat" : "mouse");

/** @type {(board: Board, side: Side) => string} */
export const sideName = ({ pieces }, side) => (pieces[side].length > 1 ? "cats" : side);

/** @type {(board: Board) => Position} */
export const startOf = (board) => ({
  mouse: board.pieces.mouse,
  cat: board.pieces.cat,
  toMove: inForce(board, "to-move") === "cat" ? "cat" : "mouse",
  next: 0,
  turns: 0,
});

/**
 * The first may finish a turn already begun, and the last may be unfinished.
 * @type {(position: Position, moves: Place[]) => Turn[]}
 */
export function turnsOf(position, moves) {
  const turns = [];
  let [side, moved] = [position.toMove, position.next];
  for (let from = 0; from < moves.length; [side, moved] = [opponent(side), 0]) {
    const places = moves.slice(from, from + position[side].length - moved);
    turns.push({ side, from, places });
    from += places.length;
  }
  return turns;
}

/** @type {(start: Position, moves: Place[]) => Position} */
export function after(start, moves) {
  const position = { ...start, mouse: [...start.mouse], cat: [...start.cat] };
  for (const to of moves) {
    position[position.toMove][position.next++] = to;
    if (position.next < position[position.toMove].length) continue;
    position.toMove = opponent(position.toMove);
    position.next = 0;
    position.turns++;
  }
  return position;
}

/**
 * Without a last turn that only some of the cats have made.
 * @type {(board: Board, moves: Place[]) => Place[]}
 */
export const wholeTurns = (board, moves) =>
  moves.slice(0, moves.length - after(startOf(board), moves).next);

/**
 * NaN in a game with no limit.
 * @type {(board: Board, position: Position) => number}
 */
export const turnsLeft = (board, { turns }) =>
  Number.parseInt(inForce(board, "turn-limit"), 10) - turns;

/**
 * A board on which the rest of the game is played out alike, with only the turns that are left.
 * Otherwise, why there is none.
 * @type {(board: Board, moves: Place[], ended: boolean) => Board | string}
 */
export function boardAfter(board, moves, ended) {
  if (moves.length === 0) return board;
  const position = after(startOf(board), moves);
  const { mouse, cat, toMove, next } = position;
  const left = turnsLeft(board, position);
  if (next > 0) return "Finish the cats’ turn before you change the board.";
  if (ended || left < 1) return "The game is over. Undo, or start again, to change the board.";
  if (!board.graph && !allDifferent([...mouse, ...cat, ...board.pieces.cheese])) {
    return "A board cannot start with two pieces on a cell. Move on, or start again, to change it.";
  }
  const placed = withPieces(withPieces(board, "mouse", mouse), "cat", cat);
  return withProgress(placed, { "to-move": toMove, ...(left > 0 && { "turn-limit": `${left}` }) });
}
