/** Asks the library about a pursuit. */

import { ask } from "../api.js";
import { after, startOf } from "../match/position.js";
import { placeCount } from "../model/board.js";
import { toJson } from "../model/json.js";
import { CatNumber } from "./number.js";
import { fromPlace, toPlace } from "./places.js";
import { forecast, howItEnded, valued } from "./wording.js";

/** @import { Adviser, Depth, Winner } from "../match/adviser.js" */
/** @import { Board, Side } from "../model/board.js" */
/** @import { Session } from "../model/session.js" */
/** @import { Refusal } from "../ui/playing.js" */
/** @import { JsonPlace } from "./places.js" */

/** @typedef {{winner: Winner, turns: number | null}} Value */

/**
 * @typedef {object} Answer
 * @property {Side | null} ended
 * @property {Refusal | null} [refused]
 * @property {JsonPlace[]} [legal] For the next piece to move.
 * @property {(Value & {to: JsonPlace})[]} [options] Those moves, best first.
 * @property {Value & {line: {by: Side, to: JsonPlace[]}[] | null}} [result]
 */

/** Past this many positions, the legal moves are shown while the analysis is still running. */
const INSTANT_POSITIONS = 1e6;

/** @implements {Adviser} */
export class PursuitAdviser {
  /** @type {Depth} */ verdictDepth = "analysis";
  howItEnded = howItEnded;

  /** @param {Session} session */
  constructor(session) {
    this.extra = new CatNumber(session);
  }

  /** @type {(board: Board) => Depth[]} */
  depths(board) {
    const positions = placeCount(board) ** (board.pieces.cat.length + 1);
    return positions > INSTANT_POSITIONS ? ["moves", "analysis"] : ["analysis"];
  }

  /** @type {Adviser["ask"]} */
  async ask(board, moves, depth, signal) {
    const want = depth === "moves" ? undefined : depth;
    const request = { ...toJson(board), played: moves.map(fromPlace), want };
    /** @type {Answer} */
    const { ended, refused, legal = [], options, result } = await ask("pursuit", request, signal);
    const outlook = { ended, refused, legal: legal.map(toPlace) };
    if (!result || ended || refused) return outlook;
    const position = after(startOf(board), moves);
    const line = result.line?.flatMap(({ to }) => to.map(toPlace)).slice(position.next);
    return {
      ...outlook,
      winner: result.winner,
      verdict: forecast(board, result, after(position, line ?? [])),
      line,
      values: options?.map((option) => ({ to: toPlace(option.to), ...valued(option, position) })),
    };
  }
}
