/** What the library says of a hunt. */

import { ask } from "../api.js";
import { toJson } from "../model/json.js";

/** @import { Board, Side } from "../model/board.js" */
/** @import { Cell } from "../model/place.js" */
/** @import { OwnPlan } from "../model/session.js" */
/** @import { Refusal } from "../ui/playing.js" */

/**
 * What one mouse did in one move. Its cell is null if it was caught on an earlier one.
 * @typedef {object} MouseMove
 * @property {Cell | null} cell
 * @property {Cell[]} steps
 * @property {Cell[]} eaten
 * @property {boolean} caught
 * @property {number | null} by The index of the cat that caught it.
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
 * @property {Refusal | null} [refused]
 * @property {Cell[][]} legal Each cat's moves.
 * @property {Frame[]} forecast What follows if no mouse is caught.
 */

/** @typedef {Answer & {result: Result, planned: Frame[]}} Planned */

/**
 * The first expansions, each as its depth in moves and then the indices of its cells.
 * @typedef {Planned & {expansions: number[][]}} Traced
 */

/**
 * What `hunt check --json` prints.
 * @typedef {object} Grade
 * @property {boolean} legal
 * @property {boolean} wins
 * @property {number | null} moves Null for a claim that no plan wins.
 * @property {boolean} correct
 * @property {boolean | null} optimal
 * @property {string | null} problem
 * @property {{cheese_eaten: number, moves: number} | null} [best] Left out if it is not known.
 * @property {Record<string, string | boolean> | null} [reading]
 */

/**
 * `bad` has each cat's cell in the first illegal move.
 * @typedef {{grade: Grade, played: Frame[], forecast: Frame[], bad: Cell[] | null}} Checked
 */

/** @type {(board: Board, plan: OwnPlan, signal: AbortSignal) => Promise<Checked>} */
export const check = (board, { text, xy, oneBased }, signal) =>
  ask("check", { ...toJson(board), plan: text, planXy: xy, planOneBased: oneBased }, signal);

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

/**
 * The mice that each cat catches in a move, by their indices.
 * @type {(frame: Frame) => {cat: number, mice: number[]}[]}
 */
export const capturesIn = ({ cats, mice }) =>
  cats
    .map((_, cat) => ({ cat, mice: [...mice.keys()].filter((mouse) => mice[mouse].by === cat) }))
    .filter((capture) => capture.mice.length > 0);

/** @type {(frames: Frame[]) => Cost} */
export const costOf = (frames) => ({ moves: frames.length, cheese: eatenIn(frames).length });

/** @type {(a: Cost, b: Cost) => boolean} */
export const sameCost = (a, b) => a.moves === b.moves && a.cheese === b.cheese;
