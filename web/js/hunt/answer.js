/** What the library says of a hunt. */

import { ask, Refusal } from "../api.js";
import { planKeys, toJson } from "../model/json.js";

/** @import { Board, Side } from "../model/board.js" */
/** @import { Cell } from "../model/place.js" */
/** @import { OwnPlan } from "../model/session.js" */
/** @import { Refusal as IllegalMove } from "../ui/playing.js" */

/**
 * What one mouse did in one move. Its cell is null if it was caught on an earlier one.
 * @typedef {object} MouseMove
 * @property {Cell | null} cell
 * @property {Cell[]} steps
 * @property {Cell[]} eaten
 * @property {boolean} caught
 * @property {number | null} by The index of the cat that caught it.
 */

/** @typedef {{cats: Cell[], mice: MouseMove[], captures?: string[]}} Frame One move of the game. */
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
 * @property {string} [ending] How it ended.
 * @property {IllegalMove} [refused]
 * @property {Cell[][]} legal Each cat's moves.
 * @property {Frame[]} forecast What follows if no mouse is caught.
 */

/**
 * `verdict` and `best` are sentences on the plan. If it wins, `cost` words that of the whole game.
 * @typedef {Answer & {result: Result, planned: Frame[], verdict: string, best: string, cost?: string}} Planned
 */

/**
 * The first expansions, each as its depth in moves and then the indices of its cells.
 * @typedef {Planned & {expansions: number[][]}} Traced
 */

/**
 * From what `hunt check --json` prints.
 * @typedef {{wins: boolean, correct: boolean, reading?: Record<string, string | boolean> | null}} Grade
 */

/**
 * @typedef {object} Checked
 * @property {Grade} grade
 * @property {string} verdict The grade in a word, which `detail` explains.
 * @property {string} detail
 * @property {string} best What the best plan costs.
 * @property {string} [changes] The grade's reading, in words.
 * @property {string[]} warnings
 * @property {Frame[]} played
 * @property {Frame[]} forecast
 * @property {Cell[] | null} bad Each cat's cell in the first illegal move.
 */

/** @type {(board: Board, plan: OwnPlan, signal: AbortSignal) => Promise<Checked>} */
export const check = (board, plan, signal) =>
  ask("check", { ...toJson(board), ...planKeys(plan) }, signal);

/**
 * Whether text reads as a plan whose first move is legal. It solves nothing.
 * @type {(board: Board, plan: OwnPlan, signal: AbortSignal) => Promise<boolean>}
 */
export async function startsLegally(board, plan, signal) {
  try {
    const request = { ...toJson(board), ...planKeys(plan), want: "moves" };
    return (await ask("check", request, signal)).played.length > 0;
  } catch (error) {
    if (error instanceof Refusal) return false;
    throw error;
  }
}

/** @type {(board: Board, played: Cell[], signal: AbortSignal) => Promise<Answer>} */
export const replay = (board, played, signal) => ask("hunt", toJson(board, played), signal);

/** @type {(board: Board, played: Cell[], signal: AbortSignal) => Promise<Planned>} */
export const plan = (board, played, signal) =>
  ask("hunt", { ...toJson(board, played), want: "plan" }, signal);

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
