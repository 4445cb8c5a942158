/** The solving behind the screen: it shows when slow, and can be cancelled. */

import { Latest, Refusal } from "../api.js";
import { firstExample } from "../examples.js";
import { byId, onClick } from "./dom.js";
import { showDetails, showVerdict } from "./panel.js";
import { describe } from "./words.js";

/** @import { Session } from "../model/session.js" */

/** @typedef {(why: string, final: boolean) => void} OnStop It is final if asking again is no use. */

/** Quicker answers than this come with no sign of waiting, which would only flicker. */
const SLOW_MILLISECONDS = 200;

export class Activity {
  #session;
  #retry;
  #latest = new Latest();
  #timer = 0;
  /** @type {OnStop | null} Set once the verdict is about the present state. */
  #onStop = null;

  /**
   * @param {Session} session
   * @param {() => void} retry
   */
  constructor(session, retry) {
    this.#session = session;
    this.#retry = retry;
    onClick("cancel", () => this.cancel());
  }

  /**
   * Supersedes the work in hand. Work in stages calls `answered` once it has shown a verdict. That
   * stands even if a later stage is cancelled or fails, and the function given is then told why.
   * @param {(signal: AbortSignal, answered: (onStop: OnStop) => void) => Promise<void>} work
   */
  async run(work) {
    this.#begin();
    const current = await this.#latest.run(
      (signal) =>
        work(signal, (onStop) => {
          this.#onStop = onStop;
          document.body.classList.remove("stale");
        }),
      (error) => this.#stop("No answer", describe(error), error instanceof Refusal),
    );
    if (current) this.#end();
  }

  cancel() {
    if (!this.#timer) return;
    this.#latest.abort();
    this.#stop("Cancelled", "The work was stopped before it finished.", false);
    this.#end();
  }

  #begin() {
    const started = performance.now();
    this.#onStop = null;
    byId("verdict").ariaBusy = "true";
    byId("details").ariaBusy = "true";
    clearInterval(this.#timer);
    this.#timer = setInterval(() => {
      byId("activity").hidden = false;
      byId("elapsed").textContent = `${((performance.now() - started) / 1000).toFixed(1)} s`;
      document.body.classList.toggle("stale", !this.#onStop);
    }, SLOW_MILLISECONDS);
  }

  #end() {
    clearInterval(this.#timer);
    this.#timer = 0;
    byId("activity").hidden = true;
    byId("verdict").ariaBusy = "false";
    byId("details").ariaBusy = "false";
    document.body.classList.remove("stale");
  }

  /**
   * Trying again does not mend a bad link, so there is always another way on.
   * @param {string} headline
   * @param {string} explanation
   * @param {boolean} final
   */
  #stop(headline, explanation, final) {
    if (this.#onStop) return this.#onStop(explanation, final);
    const session = this.#session;
    const example = () => session.visit(firstExample(session.state.board.game));
    const actions = {
      "Try again": !final && this.#retry,
      "Go back": session.canUndo && (() => session.undo()),
      "Open an example": !session.canUndo && example,
    };
    showVerdict({ headline, explanation, actions });
    showDetails();
  }
}
