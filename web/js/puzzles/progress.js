/** How far the user has climbed. Where the browser keeps nothing, it lasts for this visit. */

import { withStorage } from "../ui/theme.js";

/** @typedef {"solved" | "perfect"} Result A perfect one had no hint and no wrong move. */

const KEY = "catmouse-puzzles";

export class Progress {
  #ladder = 1;
  /** @type {Map<string, Result>} By "ladder.rung". */ #results = new Map();

  constructor() {
    const { ladder } = this.#read();
    if (Number.isSafeInteger(ladder) && ladder > 0) this.#ladder = ladder;
  }

  /** The one that is being climbed, from 1. */
  get ladder() {
    return this.#ladder;
  }

  set ladder(number) {
    this.#ladder = number;
    this.#write();
  }

  /** @type {(ladder: number, rung: number) => Result | undefined} */
  resultAt(ladder, rung) {
    return this.#results.get(`${ladder}.${rung + 1}`);
  }

  /** @type {(ladder: number, rung: number, result: Result) => void} */
  record(ladder, rung, result) {
    this.#note(`${ladder}.${rung + 1}`, result);
    this.#write();
  }

  /** @type {(key: string, result: unknown) => void} */
  #note(key, result) {
    if (this.#results.get(key) === "perfect") return;
    if (result === "solved" || result === "perfect") this.#results.set(key, result);
  }

  /**
   * Takes in the results that are stored, and passes over whatever makes no sense.
   * @returns {{ladder?: any}}
   */
  #read() {
    let stored = {};
    withStorage((storage) => {
      const { ladder, results } = JSON.parse(storage.getItem(KEY) ?? "{}");
      for (const [key, result] of Object.entries(results ?? {})) this.#note(key, result);
      stored = { ladder };
    });
    return stored;
  }

  /** Another tab may have added results since they were read. */
  #write() {
    this.#read();
    const stored = { ladder: this.#ladder, results: Object.fromEntries(this.#results) };
    withStorage((storage) => storage.setItem(KEY, JSON.stringify(stored)));
  }
}
