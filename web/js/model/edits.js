/** Edits to a board. One that changes nothing returns the same board. */

import { isEmpty, isWall, KINDS, nameOf, pieceAt, spotOf } from "./board.js";
import {
  among,
  cellAt,
  contains,
  gap,
  indexOf,
  inReadingOrder,
  nearestInside,
  readingOrder,
  samePlace,
} from "./place.js";

/** @import { Board, Kind } from "./board.js" */
/** @import { Cell, Place, Size, Spot } from "./place.js" */

/** @typedef {Board | string} Edited The board after an edit, or why it cannot be made. */

/**
 * A grid's pieces are numbered in reading order, unless a hunt came with an order of its own.
 * @type {(board: Board, kind: Kind, places: Place[]) => Board}
 */
export function withPieces(board, kind, places) {
  const listed = board.graph || (board.game === "hunt" && !inReadingOrder(board.pieces[kind]));
  const ordered = listed ? places : places.toSorted(readingOrder);
  return { ...board, pieces: { ...board.pieces, [kind]: ordered } };
}

/** @type {(game: Board["game"], kind: Kind) => boolean} */
const needs = (game, kind) => kind !== "cheese" || game !== "pursuit";

/** @type {(board: Board, place: Place) => string} */
export const taken = (board, place) =>
  `There is a ${pieceAt(board, place) ?? "wall"} on ${nameOf(board, place)}.`;

/**
 * Passes over the cells that hold pieces.
 * @type {(board: Board, cells: Cell[], wall: boolean) => Board}
 */
export function withWalls(board, cells, wall) {
  const changed = cells.filter((cell) => isWall(board, cell) !== wall && !pieceAt(board, cell));
  if (changed.length === 0) return board;
  const walls = board.walls.slice();
  for (const cell of changed) walls[indexOf(board, cell)] = Number(wall);
  return { ...board, walls };
}

/** @type {(board: Board, cell: Cell) => Edited} */
export const wallToggled = (board, cell) =>
  pieceAt(board, cell) ? taken(board, cell) : withWalls(board, [cell], !isWall(board, cell));

/**
 * Carries a wall, or a piece of the given kind, to an empty place.
 * @type {(board: Board, kind: Kind | "wall", from: Place, to: Place) => Edited}
 */
export function carried(board, kind, from, to) {
  if (samePlace(from, to)) return board;
  if (!isEmpty(board, to)) return taken(board, to);
  if (kind === "wall") return withWalls(withWalls(board, [from], false), [to], true);
  const places = board.pieces[kind];
  const index = places.findLastIndex((place) => samePlace(place, from));
  return withPieces(board, kind, places.with(index, to));
}

/**
 * Adds a piece to an empty place, or takes one of that kind away.
 * @type {(board: Board, kind: Kind, place: Place, most: number) => Edited}
 */
export function toggled(board, kind, place, most) {
  const places = board.pieces[kind];
  if (among(places, place)) {
    if (places.length === 1 && needs(board.game, kind)) {
      return `A ${board.game} needs a ${kind}. Add another first, or move this one.`;
    }
    const index = places.findLastIndex((other) => samePlace(other, place));
    return withPieces(board, kind, places.toSpliced(index, 1));
  }
  if (!isEmpty(board, place)) return taken(board, place);
  const plural = kind === "mouse" ? "mice" : `${kind}s`;
  if (places.length >= most) return `A ${board.game} has at most ${most} ${plural}.`;
  return withPieces(board, kind, [...places, place]);
}

/** @type {(board: Board, near: Spot) => Place | null} */
function nearestEmpty(board, near) {
  /** @type {Place | null} */
  let nearest = null;
  let least = Infinity;
  for (let index = 0; index < (board.graph?.layout ?? board.walls).length; index++) {
    const place = board.graph ? [index] : cellAt(board, index);
    const distance = gap(spotOf(board, place), near);
    if (distance < least && isEmpty(board, place)) [nearest, least] = [place, distance];
  }
  return nearest;
}

/** @type {(board: Board) => Kind[]} */
export const missingKinds = ({ game, pieces }) =>
  KINDS.filter((kind) => pieces[kind].length === 0 && needs(game, kind));

/**
 * Gives a bare map the kinds of piece that it lacks.
 * @type {(board: Board) => Edited}
 */
export function completed(board) {
  const shares = { cheese: [0.5, 0.5], mouse: [0.3, 0.25], cat: [0.8, 0.85] };
  let result = board;
  for (const kind of missingKinds(board)) {
    const [down, across] = shares[kind];
    const place = nearestEmpty(result, [board.rows * down, board.cols * across]);
    if (!place) return `This board has no room for a ${kind}.`;
    result = withPieces(result, kind, [place]);
  }
  return result;
}

/**
 * Keeps the top left corner of a grid, and brings in the pieces left outside.
 * @type {(board: Board, size: Size) => Edited}
 */
export function resized(board, size) {
  const walls = new Uint8Array(size.rows * size.cols).map((_, index) => {
    const cell = cellAt(size, index);
    return Number(contains(board, cell) && isWall(board, cell));
  });
  /** @type {Board} */
  let result = { ...board, ...size, walls };
  for (const kind of KINDS) {
    for (const cell of board.pieces[kind].filter((cell) => !contains(size, cell))) {
      const to = nearestEmpty(result, nearestInside(size, cell));
      if (!to) return "The pieces would not fit on a board that small.";
      const cells = result.pieces[kind].map((other) => (samePlace(other, cell) ? to : other));
      result = withPieces(result, kind, cells);
    }
  }
  return result;
}
