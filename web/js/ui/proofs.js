/** Downloads the proof of who wins, or of the fewest cats. */

import { askForLines, Latest } from "../api.js";
import { toJson } from "../model/json.js";
import { byId, onClick } from "./dom.js";
import { download } from "./saving.js";
import { describe } from "./words.js";

/** @import { Board } from "../model/board.js" */

export class Proofs {
  #latest = new Latest();

  /** @param {() => Board} present */
  constructor(present) {
    for (const want of ["solve", "number"]) {
      onClick(`prove-${want}`, () => this.#prove(present(), want));
    }
  }

  stop() {
    this.#latest.abort();
    this.#say("");
  }

  /**
   * @param {Board} board
   * @param {string} want
   */
  #prove(board, want) {
    const name = `${want === "number" ? want : board.game}-proof.jsonl`;
    this.#say("Proving… Close this to cancel.");
    this.#latest.run(
      async (signal) => {
        download(name, await askForLines("prove", { ...toJson(board), want }, signal));
        this.#say(`Check it with: catmouse verify ${name}`);
      },
      (error) => this.#say(describe(error), true),
    );
  }

  /** @type {(words: string, failed?: boolean) => void} */
  #say(words, failed = false) {
    const status = byId("proof-status");
    status.textContent = words;
    status.classList.toggle("problem", failed);
    if (words) status.scrollIntoView({ block: "nearest" });
  }
}
