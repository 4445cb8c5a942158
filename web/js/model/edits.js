/** Edits to a board. One that would change nothing, or cannot be made, returns the same board. */

import { isEmpty, isWall, KINDS, pieceAt } from "./board.js";
import { cellAt, contains, indexOf, nearestInside, readingOrder, sameCell } from "./cell.js";

/** @import { Board, Kind } from "./board.js" */
/** @import { Cell, Size } from "./cell.js" */

/** @type {(board: Board, kind: Kind, cells: Cell[]) => Board} */
export const withPieces = (board, kind, cells) => ({
  ...board,
  pieces: { ...board.pieces, [kind]: cells.toSorted(readingOrder) },
});

/** @type {(board: Board, kind: Kind, cell: Cell) => Cell[]} */
const othersThan = (board, kind, cell) =>
  board.pieces[kind].filter((piece) => !sameCell(piece, cell));

/** @type {(board: Board, cells: Cell[], wall: boolean) => Board} */
export function withWalls(board, cells, wall) {
  const changed = cells.filter(
    (cell) => contains(board, cell) && isWall(board, cell) !== wall && !pieceAt(board, cell),
  );
  if (changed.length === 0) return board;
  const walls = board.walls.slice();
  for (const cell of changed) walls[indexOf(board, cell)] = Number(wall);
  return { ...board, walls };
}

/**
 * Carries the piece or wall on one cell to an empty one.
 * @type {(board: Board, from: Cell, to: Cell) => Board}
 */
export function carried(board, from, to) {
  if (!contains(board, to) || !isEmpty(board, to) || isEmpty(board, from)) return board;
  const kind = pieceAt(board, from);
  if (kind) return withPieces(board, kind, [...othersThan(board, kind, from), to]);
  return withWalls(withWalls(board, [from], false), [to], true);
}

/**
 * Adds a piece to an empty cell, or takes one of that kind away unless it is the last.
 * @type {(board: Board, kind: Kind, cell: Cell) => Board}
 */
export function toggled(board, kind, cell) {
  if (isEmpty(board, cell)) return withPieces(board, kind, [...board.pieces[kind], cell]);
  const others = othersThan(board, kind, cell);
  return pieceAt(board, cell) === kind && others.length > 0
    ? withPieces(board, kind, others)
    : board;
}

/**
 * Adds a piece on the nearest empty cell; null if there is none.
 * @type {(board: Board, kind: Kind, near: Cell) => Board | null}
 */
function placedNear(board, kind, [row, col]) {
  /** @type {Cell | null} */
  let nearest = null;
  let least = Infinity;
  for (let index = 0; index < board.walls.length; index++) {
    const cell = cellAt(board, index);
    const distance = (cell[0] - row) ** 2 + (cell[1] - col) ** 2;
    if (distance < least && isEmpty(board, cell)) [nearest, least] = [cell, distance];
  }
  return nearest && toggled(board, kind, nearest);
}

/**
 * Gives a bare map the kinds of piece that it lacks; null if there is no room.
 * @type {(board: Board) => Board | null}
 */
export function completed(board) {
  const spots = { cheese: [0.5, 0.5], mouse: [0.3, 0.25], cat: [0.8, 0.85] };
  /** @type {Board | null} */
  let result = board;
  for (const kind of KINDS.filter((kind) => board.pieces[kind].length === 0)) {
    const [down, across] = spots[kind];
    result &&= placedNear(result, kind, [board.rows * down, board.cols * across]);
  }
  return result;
}

/**
 * Keeps the top left corner, and brings in the pieces left outside; null if they do not fit.
 * @type {(board: Board, size: Size) => Board | null}
 */
export function resized(board, size) {
  const walls = new Uint8Array(size.rows * size.cols).map((_, index) => {
    const cell = cellAt(size, index);
    return Number(contains(board, cell) && isWall(board, cell));
  });
  /** @type {(kind: Kind) => Cell[]} */
  const kept = (kind) => board.pieces[kind].filter((cell) => contains(size, cell));
  const pieces = { mouse: kept("mouse"), cat: kept("cat"), cheese: kept("cheese") };
  /** @type {Board | null} */
  let result = { ...board, ...size, walls, pieces };
  for (const kind of KINDS) {
    for (const cell of board.pieces[kind].filter((cell) => !contains(size, cell))) {
      result &&= placedNear(result, kind, nearestInside(size, cell));
    }
  }
  return result;
}
