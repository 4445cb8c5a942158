/** What a hunt puts on the board. */

import { capture, route, waypoint } from "../board/shapes.js";
import { svg } from "../ui/dom.js";
import { capturesIn, eatenIn } from "./answer.js";

/** @import { Piece } from "../board/pieces.js" */
/** @import { Board, Side } from "../model/board.js" */
/** @import { Cell } from "../model/place.js" */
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
  const found = pieces.cheese.map((place, index) => {
    return { kind: "cheese", index, place, status: eaten.has(String(place)) ? "eaten" : undefined };
  });
  for (const [index, start] of pieces.mouse.entries()) {
    const { cell: place, caught } = last?.mice[index] ?? { cell: start, caught: false };
    if (place) found.push({ kind: "mouse", index, place, status: caught ? "caught" : undefined });
  }
  for (const [index, place] of (last?.cats ?? pieces.cat).entries()) {
    found.push({ kind: "cat", index, place });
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
 * @param {Cell[]} marked Cells whose middles the numbers must leave free.
 * @returns {SVGElement[]}
 */
export function pathsOf(side, pieces, coming, played, marked = []) {
  const movers = pieces.filter(({ kind }) => kind === side);
  const occupied = new Set([...pieces.map(({ place }) => place), ...marked].map(String));
  /** @type {(frame: Frame, index: number) => Cell[]} */
  const stepsIn = ({ cats, mice }, index) => (side === "cat" ? [cats[index]] : mice[index].steps);
  const routes = movers.map(({ index, place }) =>
    route([place, ...coming.flatMap((frame) => stepsIn(frame, index))], side),
  );
  const stops = coming
    .slice(0, MOST_LABELS / movers.length)
    .flatMap((frame, move) =>
      movers
        .flatMap(({ index }) => stepsIn(frame, index).slice(-1))
        .map((cell) => waypoint(cell, played + move + 1, side, occupied.has(String(cell)))),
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

/**
 * A mark for every capture, made or still to come. With several mice, it names those caught there.
 * @type {(frames: Frame[], played: number) => SVGElement[]}
 */
export function captureMarks(frames, played) {
  const all = frames.flatMap((frame, move) =>
    capturesIn(frame).map(({ cat, mice }) => ({ cell: frame.cats[cat], mice, move })),
  );
  return [...Map.groupBy(all, ({ cell }) => String(cell)).values()].flatMap((here) => {
    const numbers = here.flatMap(({ mice }) => mice.map((mouse) => mouse + 1));
    const label = `${numbers.length > 1 ? "mice" : "mouse"} ${numbers.join(", ")}`;
    return capture(here[0].cell, frames[0].mice.length > 1 ? label : "", here[0].move >= played);
  });
}
