/** What the server says of a hunt. */

import { ask } from "../api.js";
import { toJson } from "../model/board.js";

/** @import { Board, Side } from "../model/board.js" */
/** @import { Cell } from "../model/cell.js" */

/**
 * What one mouse did in one move. Its cell is null if it was caught on an earlier one.
 * @typedef {{cell: Cell | null, steps: Cell[], eaten: Cell[], caught: boolean}} MouseMove
 */

/** @typedef {{cats: Cell[], mice: MouseMove[]}} Frame One move of the game. */
/** @typedef {{moves: number, cheese: number}} Cost */

/**
 * What `hunt solve --json` prints.
 * @typedef {object} Result
 * @property {string} search
 * @property {Side | null} winner
 * @property {boolean | null} optimal
 * @property {number} expanded
 * @property {number} generated
 * @property {string} [gave_up]
 * @property {string} [message]
 */

/**
 * @typedef {object} Answer
 * @property {Frame[]} played
 * @property {Side | null} ended
 * @property {Cell[][]} legal Each cat's moves.
 * @property {Frame[]} forecast What follows if no mouse is caught.
 */

/** @typedef {Answer & {result: Result, planned: Frame[]}} Planned */

/**
 * The first expansions, each as its depth in moves and then the indices of its cells.
 * @typedef {Planned & {expansions: number[][]}} Traced
 */

/** @type {(board: Board, played: Cell[], signal: AbortSignal) => Promise<Answer>} */
export const replay = (board, played, signal) => ask("hunt", { ...toJson(board), played }, signal);

/** @type {(board: Board, played: Cell[], signal: AbortSignal) => Promise<Planned>} */
export const plan = (board, played, signal) =>
  ask("hunt", { ...toJson(board), played, want: "plan" }, signal);

/** @type {(board: Board, search: string, signal: AbortSignal) => Promise<Traced>} */
export const trace = (board, search, signal) =>
  ask("hunt", { ...toJson(board), search, want: "trace" }, signal);

/** @type {(frames: Frame[]) => Cell[]} */
export const eatenIn = (frames) => frames.flatMap(({ mice }) => mice.flatMap(({ eaten }) => eaten));

/** @type {(frames: Frame[]) => Cost} */
export const costOf = (frames) => ({ moves: frames.length, cheese: eatenIn(frames).length });

/** @type {(a: Cost, b: Cost) => boolean} */
export const sameCost = (a, b) => a.moves === b.moves && a.cheese === b.cheese;
