/** What a duel or a pursuit puts on the board. */

import { ghost, route } from "../board/shapes.js";
import { SIDES, spotOf } from "../model/board.js";
import { after } from "./position.js";

/** @import { Piece } from "../board/pieces.js" */
/** @import { Mark } from "../board/shapes.js" */
/** @import { Board } from "../model/board.js" */
/** @import { Place } from "../model/place.js" */
/** @import { Outlook } from "./adviser.js" */
/** @import { Position } from "./position.js" */

/** @type {(board: Board, position: Position, ended: boolean) => Piece[]} */
export function piecesAt(board, position, ended) {
  /** @type {Piece[]} */
  const pieces = board.pieces.cheese.map((place, index) => ({ kind: "cheese", index, place }));
  for (const kind of SIDES) {
    for (const [index, place] of position[kind].entries()) {
      const active = !ended && kind === position.toMove && index === position.next;
      pieces.push({ kind, index, place, status: active ? "active" : undefined });
    }
  }
  return pieces;
}

/** @type {(outlook: Outlook, hints: boolean) => Mark[]} */
export function marksFor({ legal, values }, hints) {
  if (!hints || !values) {
    return legal.map((place) => ({ place, tone: "plain", description: "legal move" }));
  }
  return values.map((move, rank) => ({
    ...move,
    place: move.to,
    best: rank === 0 && move.description !== values.at(-1)?.description,
  }));
}

/**
 * Each piece's way along a line of moves.
 * @type {(board: Board, position: Position, moves: Place[]) => SVGElement[]}
 */
export function routesAlong(board, position, moves) {
  const ways = { mouse: position.mouse.map((at) => [at]), cat: position.cat.map((at) => [at]) };
  let now = position;
  for (const to of moves) {
    ways[now.toMove][now.next].push(to);
    now = after(now, [to]);
  }
  /** @type {(way: Place[]) => number[][]} */
  const drawn = (way) => way.map((place) => spotOf(board, place));
  return SIDES.flatMap((side) =>
    ways[side].map((way) => route(drawn(way), side, board.graph?.layout)),
  );
}

/** @type {(board: Board, position: Position, moves: Place[]) => SVGElement[]} */
export function previewOf(board, position, moves) {
  if (moves.length === 0) return [];
  const end = after(position, moves);
  const ghosts = SIDES.flatMap((side) => end[side].map((at) => ghost(side, spotOf(board, at))));
  return [...routesAlong(board, position, moves), ...ghosts];
}
