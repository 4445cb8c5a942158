/** A wrong move, and what the cat does about it, played out on the board. */

import { after } from "../match/position.js";
import { replyTo } from "../match/reply.js";
import { piecesAt, routesAlong } from "../match/scene.js";

/** @import { Mark } from "../board/shapes.js" */
/** @import { Scene } from "../board/view.js" */
/** @import { Outlook, ValuedMove } from "../match/adviser.js" */
/** @import { Position } from "../match/position.js" */
/** @import { Board } from "../model/board.js" */
/** @import { Place } from "../model/place.js" */

const MOVE_MILLISECONDS = 550;
/** Long enough to take in how it ends. */
const LAST_MILLISECONDS = 1800;

/** @type {(place: Place) => Mark} */
export const crossOn = (place) => ({ place, tone: "cat", label: "×", description: "a wrong move" });

/**
 * A win for the cat is played to its end. A win that comes too late would give the solution away,
 * and a standoff has no end, so those stop at the cat's reply.
 * @type {(board: Board, position: Position, move: ValuedMove, outlook: Outlook) => Place[]}
 */
export function refutationOf(board, position, { to, tone }, outlook) {
  if (outlook.ended) return [to];
  const rest = tone === "cat" ? outlook.line : replyTo(board, after(position, [to]), outlook);
  return [to, ...(rest ?? [])];
}

/**
 * Each scene of it, with how many milliseconds it stays.
 * @type {(board: Board, position: Position, line: Place[]) => [Scene, number][]}
 */
export const scenesOf = (board, position, line) =>
  line.map((_, index) => {
    const [moves, last] = [line.slice(0, index + 1), index === line.length - 1];
    const pieces = piecesAt(board, after(position, moves), true);
    const drawings = routesAlong(board, position, moves);
    const scene = { board, pieces, marks: [crossOn(line[0])], drawings };
    return [scene, last ? LAST_MILLISECONDS : MOVE_MILLISECONDS];
  });
