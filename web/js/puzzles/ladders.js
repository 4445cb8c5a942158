/** Ladder N is the library's pack of puzzles for the seed N, so it is the same for everyone. */

import { ask } from "../api.js";
import { withSettings } from "../model/games.js";
import { fromJson, toJson } from "../model/json.js";
import { Progress } from "./progress.js";

/** @import { Board } from "../model/board.js" */
/** @import { BoardJson } from "../model/json.js" */

/** @typedef {{ladder: number, rung: number}} Standing Rungs count from 0, which is the easiest. */

/** @type {(board: Board) => string} */
const keyOf = (board) => JSON.stringify(Object.entries(toJson(board)).sort());

export class Ladders {
  progress = new Progress();
  /** @type {Map<number, Board[]>} */ #made = new Map();

  /** @type {(ladder: number) => Board[] | undefined} */
  boardsOf(ladder) {
    return this.#made.get(ladder);
  }

  /** @type {(ladder: number, signal: AbortSignal) => Promise<Board[]>} */
  async make(ladder, signal) {
    let boards = this.#made.get(ladder);
    if (boards) return boards;
    /** @type {{puzzles: BoardJson[]}} */
    const { puzzles } = await ask("puzzles", new Blob([String(ladder)]), signal);
    boards = puzzles.map((json) => withSettings(fromJson({ ...json, game: "duel" }), {}));
    this.#made.set(ladder, boards);
    return boards;
  }

  /**
   * Where a board is, among the ladders that have been made.
   * @type {(board: Board) => Standing | null}
   */
  find(board) {
    const key = keyOf(board);
    for (const [ladder, boards] of this.#made) {
      const rung = boards.findIndex((other) => keyOf(other) === key);
      if (rung >= 0) return { ladder, rung };
    }
    return null;
  }

  /**
   * The next rung that is unsolved, going round to the first, other than the one given.
   * @type {(ladder: number, rung?: number) => number | undefined}
   */
  unsolvedAfter(ladder, rung = -1) {
    const rungs = [...(this.#made.get(ladder) ?? []).keys()];
    const unsolved = rungs.filter((at) => at !== rung && !this.progress.resultAt(ladder, at));
    return unsolved.find((at) => at > rung) ?? unsolved[0];
  }
}
