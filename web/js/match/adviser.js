/** Asks the library about a duel or a pursuit. */

import { ask } from "../api.js";
import { placeCount } from "../model/board.js";
import { toJson } from "../model/json.js";

/** @import { Board, Side } from "../model/board.js" */
/** @import { Place } from "../model/place.js" */
/** @import { Refusal } from "../ui/playing.js" */

/** @typedef {Side | "standoff"} Winner */

/**
 * @typedef {object} ValuedMove
 * @property {Place} to
 * @property {Winner | "late"} tone
 * @property {string} label For its mark on the board.
 * @property {string} description
 * @property {string} group The heading that it is listed under.
 */

/**
 * What is known of a position. Deeper questions fill in more of it.
 * @typedef {object} Outlook
 * @property {Side | null} ended
 * @property {Refusal} [refused]
 * @property {Place[]} legal For the next piece to move.
 * @property {Winner} [winner]
 * @property {string} [verdict] Who wins or has won, and why.
 * @property {string} [regret] What to say if the next turn changes who wins.
 * @property {Place[]} [line] Best play, for as long as the game lasts.
 * @property {ValuedMove[]} [values] Best first.
 * @property {Record<Side, Place[]>} [starts] Where each side could start and win.
 */

/** @typedef {"moves" | "solve" | "analyse"} Depth */

/** Past this many cells, a duel's quick verdict is shown while its analysis is still running. */
const INSTANT_CELLS = 32 * 32;
/** Past this many, the analysis is too slow to run unasked. */
const ANALYSED_CELLS = 64 * 64;
/** Past this many positions, a pursuit's legal moves are shown before its analysis. */
const INSTANT_POSITIONS = 1e6;

/**
 * What is asked unbidden, quickest first.
 * @type {(board: Board) => Depth[]}
 */
export function depthsFor(board) {
  if (board.game === "pursuit") {
    const positions = placeCount(board) ** (board.pieces.cat.length + 1);
    return positions > INSTANT_POSITIONS ? ["moves", "analyse"] : ["analyse"];
  }
  const cells = board.rows * board.cols;
  if (cells <= INSTANT_CELLS) return ["analyse"];
  return cells <= ANALYSED_CELLS ? ["solve", "analyse"] : ["moves", "solve"];
}

/**
 * The least that names the winner.
 * @type {(board: Board) => Depth}
 */
export const verdictDepth = ({ game }) => (game === "duel" ? "solve" : "analyse");

/** @type {(board: Board, moves: Place[], depth: Depth, signal: AbortSignal) => Promise<Outlook>} */
export const advise = (board, moves, depth, signal) =>
  ask("match", { ...toJson(board, moves), want: depth === "moves" ? undefined : depth }, signal);
