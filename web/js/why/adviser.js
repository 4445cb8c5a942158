import { ask } from "../api.js";
import { toJson } from "../model/json.js";

/** @import { Board } from "../model/board.js" */
/** @import { Place } from "../model/place.js" */
/** @import { Level } from "./step.js" */

/** @type {(board: Board, moves: Place[], signal: AbortSignal) => Promise<Level>} */
export const levelAfter = (board, moves, signal) => ask("why", toJson(board, moves), signal);
