/** What a duel puts on the board. */

import { ghost, route } from "../board/shapes.js";
import { after, opponent, valuedMoves } from "./answer.js";
import { describeMove } from "./wording.js";

/** @import { Mark, Piece } from "../board/shapes.js" */
/** @import { Board, Side } from "../model/board.js" */
/** @import { Cell } from "../model/cell.js" */
/** @import { Answer, Position } from "./answer.js" */

/** @type {Side[]} */
const SIDES = ["mouse", "cat"];

/** @type {(board: Board, position: Position, ended: boolean) => Piece[]} */
export const piecesAt = (board, position, ended) => [
  { kind: "cheese", number: 0, cell: board.pieces.cheese[0] },
  ...SIDES.map((kind) => ({
    kind,
    number: 0,
    cell: position[kind],
    status: kind === position.toMove && !ended ? /** @type {const} */ ("active") : undefined,
  })),
];

/** @type {(answer: Answer, hints: boolean) => Mark[]} */
export function marksFor(answer, hints) {
  const moves = hints ? valuedMoves(answer) : [];
  if (moves.length === 0) {
    return (answer.legal ?? []).map((cell) => ({ cell, tone: "plain", description: "legal move" }));
  }
  return moves.map((move) => ({
    cell: move.to,
    tone: move.outcome,
    label: String(move.turns ?? "="),
    description: describeMove(move),
    best: move === moves[0],
  }));
}

/**
 * Each side's way along a line of moves.
 * @type {(position: Position, moves: Cell[]) => SVGElement[]}
 */
export const routesAlong = (position, moves) =>
  [position.toMove, opponent(position.toMove)].map((side, parity) =>
    route([position[side], ...moves.filter((_, turn) => turn % 2 === parity)], side),
  );

/** @type {(position: Position, moves: Cell[]) => SVGElement[]} */
export function previewOf(position, moves) {
  if (moves.length === 0) return [];
  const end = after(position, moves);
  return [...routesAlong(position, moves), ...SIDES.map((side) => ghost(side, end[side]))];
}
