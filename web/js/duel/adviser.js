/** Asks the library about a duel. */

import { ask } from "../api.js";
import { after, startOf } from "../match/position.js";
import { toJson } from "../model/json.js";
import { among, samePlace } from "../model/place.js";
import { forecast, valued } from "./wording.js";

/** @import { Adviser, Depth, Outlook } from "../match/adviser.js" */
/** @import { Position } from "../match/position.js" */
/** @import { Board, Side } from "../model/board.js" */
/** @import { Cell } from "../model/place.js" */
/** @import { Refusal } from "../ui/playing.js" */

/** @typedef {{by: Side, turns: number}} Forced */
/** @typedef {{by: Side, to: Cell}} Move */
/** @typedef {{mouse: number, cat: number | null}} Race Jumps to the cheese; null for no way. */

/**
 * What `duel solve --json` prints, or with the optional fields `duel analyse --json`.
 * @typedef {object} Result
 * @property {Side} winner
 * @property {string | null} reason
 * @property {Move[] | null} line
 * @property {Forced | null} [forced]
 * @property {{to: Cell, forced: Forced | null}[]} [legal_moves]
 * @property {Cell[]} [winning_mouse_starts]
 * @property {Cell[]} [winning_cat_starts]
 * @property {string} [message] Why it gave up.
 */

/**
 * A game that has ended has no moves and no result.
 * @typedef {object} Answer
 * @property {Side | null} ended
 * @property {Refusal | null} [refused]
 * @property {number | null} [turnsLeft]
 * @property {Cell[]} [legal]
 * @property {Result} [result]
 * @property {Cell[]} [spoiled] The moves whose wins come too late for the turn limit.
 * @property {Race} [race] Given when the mouse wins or is outrun.
 */

/** Past this many cells, the quick verdict is shown while the analysis is still running. */
const INSTANT_CELLS = 32 * 32;
/** Past this many, the analysis is too slow to run unasked. */
const ANALYSED_CELLS = 64 * 64;

/** @type {(answer: Answer, position: Position) => Outlook} */
function outlookOf(answer, position) {
  const { ended, refused, legal = [], result, spoiled = [], turnsLeft } = answer;
  if (!result) return { ended, refused, legal };
  const { winning_mouse_starts: mouse, winning_cat_starts: cat } = result;
  return {
    ended,
    refused,
    legal,
    winner: result.winner,
    verdict: forecast(answer, result, position),
    line: result.line?.slice(0, turnsLeft ?? Infinity).map(({ to }) => to),
    values: result.legal_moves?.map(({ to, forced }) => ({
      to,
      ...valued(forced, among(spoiled, to), turnsLeft ?? Infinity, position.toMove),
    })),
    starts: mouse && cat && { mouse, cat },
  };
}

/** @implements {Adviser} */
export class DuelAdviser {
  /** @type {Depth} */ verdictDepth = "solution";

  /** @type {(board: Board) => Depth[]} */
  depths({ rows, cols }) {
    if (rows * cols <= INSTANT_CELLS) return ["analysis"];
    return rows * cols <= ANALYSED_CELLS ? ["solution", "analysis"] : ["moves", "solution"];
  }

  /** @type {Adviser["ask"]} */
  async ask(board, played, depth, signal) {
    const want = depth === "moves" ? undefined : depth;
    /** @type {Answer} */
    const answer = await ask("duel", { ...toJson(board), played, want }, signal);
    if (depth === "analysis" && answer.result && !answer.result.legal_moves) {
      throw new Error(answer.result.message ?? "the analysis reached a limit");
    }
    return outlookOf(answer, after(startOf(board), played));
  }

  /** @type {Adviser["howItEnded"]} */
  howItEnded(side, board, position) {
    let how = "The turn limit ran out";
    if (among(board.pieces.cheese, position[side][0])) how = "It reached the cheese";
    if (samePlace(position.cat[0], position.mouse[0])) how = "It caught the mouse";
    return `${how} on turn ${position.turns}.`;
  }
}
