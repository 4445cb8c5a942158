/** What a hunt puts on the board. */

import { route, waypoint } from "../board/shapes.js";
import { svg } from "../ui/dom.js";
import { eatenIn } from "./answer.js";

/** @import { Piece } from "../board/shapes.js" */
/** @import { Board, Side } from "../model/board.js" */
/** @import { Cell } from "../model/cell.js" */
/** @import { Frame } from "./answer.js" */

/** With more labels than this, a route is clearer without them. */
const MOST_LABELS = 60;

/**
 * The pieces once some moves have been played.
 * @type {(board: Board, frames: Frame[]) => Piece[]}
 */
export function piecesAfter({ pieces }, frames) {
  const last = frames.at(-1);
  const eaten = new Set(eatenIn(frames).map(String));
  /** @type {Piece[]} */
  const found = pieces.cheese.map((cell, number) => {
    return { kind: "cheese", number, cell, status: eaten.has(String(cell)) ? "eaten" : undefined };
  });
  for (const [number, start] of pieces.mouse.entries()) {
    const { cell, caught } = last?.mice[number] ?? { cell: start, caught: false };
    if (cell) found.push({ kind: "mouse", number, cell, status: caught ? "caught" : undefined });
  }
  for (const [number, cell] of (last?.cats ?? pieces.cat).entries()) {
    found.push({ kind: "cat", number, cell });
  }
  return found;
}

/**
 * The routes of one side's pieces through the coming frames. The cells on which moves end are
 * numbered, so that one can see who is where and when.
 * @param {Side} side
 * @param {Piece[]} pieces
 * @param {Frame[]} coming
 * @param {number} played The moves before those frames.
 * @returns {SVGElement[]}
 */
export function pathsOf(side, pieces, coming, played) {
  const movers = pieces.filter(({ kind }) => kind === side);
  const occupied = new Set(pieces.map(({ cell }) => String(cell)));
  /** @type {(frame: Frame, number: number) => Cell[]} */
  const stepsIn = ({ cats, mice }, number) =>
    side === "cat" ? [cats[number]] : mice[number].steps;
  const routes = movers.map(({ number, cell }) =>
    route([cell, ...coming.flatMap((frame) => stepsIn(frame, number))], side),
  );
  const stops = coming
    .slice(0, MOST_LABELS / movers.length)
    .flatMap((frame, index) =>
      movers
        .flatMap(({ number }) => stepsIn(frame, number).slice(-1))
        .map((cell) => waypoint(cell, played + index + 1, side, occupied.has(String(cell)))),
    );
  // Where a cell is visited twice, the sooner visit goes on top.
  return [...routes, ...stops.reverse()];
}

/**
 * Faint routes for the moves that have been played.
 * @type {(board: Board, played: Frame[]) => SVGElement}
 */
export function trails(board, played) {
  const pieces = piecesAfter(board, []);
  const paths = [...pathsOf("mouse", pieces, played, 0), ...pathsOf("cat", pieces, played, 0)];
  return svg("g", { class: "trails" }, ...paths.filter((path) => path.matches(".route")));
}
