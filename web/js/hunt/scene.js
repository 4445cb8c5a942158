/** What a hunt puts on the board. */

import { caption, route } from "../board/shapes.js";
import { eatenIn } from "./answer.js";

/** @import { Piece } from "../board/shapes.js" */
/** @import { Board } from "../model/board.js" */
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
 * Numbers the cells on which moves end, so that one can see who is where and when.
 * @type {(ends: (Cell | null)[], played: number, style: string) => SVGElement[]}
 */
const numbered = (ends, played, style) =>
  ends.flatMap((cell, index) => (cell ? [caption(cell, String(played + index + 1), style)] : []));

/**
 * Each mouse's path through the coming frames.
 * @type {(pieces: Piece[], coming: Frame[], played: number) => SVGElement[]}
 */
export function mousePaths(pieces, coming, played) {
  const mice = pieces.filter(({ kind }) => kind === "mouse");
  const labelled = coming.slice(0, MOST_LABELS / mice.length);
  return mice.flatMap(({ number, cell }) => [
    route([cell, ...coming.flatMap((frame) => frame.mice[number].steps)], "mouse"),
    ...numbered(
      labelled.map((frame) => frame.mice[number].cell),
      played,
      "when mouse",
    ),
  ]);
}

/**
 * Each cat's leaps through the coming frames.
 * @type {(pieces: Piece[], coming: Frame[], played: number) => SVGElement[]}
 */
export function catPaths(pieces, coming, played) {
  const cats = pieces.filter(({ kind }) => kind === "cat");
  return cats.flatMap(({ number, cell }) => {
    const ends = coming.map((frame) => frame.cats[number]);
    const labelled = ends.slice(0, MOST_LABELS / cats.length);
    return [route([cell, ...ends], "cat"), ...numbered(labelled, played, "when cat")];
  });
}
