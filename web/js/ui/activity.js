/** The solving behind the screen: it shows when slow, and can be cancelled. */

import { Latest } from "../api.js";
import { byId, onClick } from "./dom.js";
import { notify } from "./notice.js";
import { showDetails, showVerdict } from "./panel.js";
import { describe } from "./words.js";

/** Quicker answers than this come with no sign of waiting, which would only flicker. */
const SLOW_MILLISECONDS = 200;

export class Activity {
  #latest = new Latest();
  #timer = 0;
  /** Whether the verdict on show is about the present state. */
  #answered = false;

  /** @param {() => void} retry */
  constructor(retry) {
    onClick("cancel", () => this.cancel());
    onClick("retry", retry);
  }

  /**
   * Supersedes the work in hand. Work in stages calls `answered` once it has shown a verdict,
   * which then stands even if a later stage is cancelled or fails.
   * @param {(signal: AbortSignal, answered: () => void) => Promise<void>} work
   */
  async run(work) {
    this.#begin();
    const answered = () => {
      this.#answered = true;
      document.body.classList.remove("stale");
    };
    const current = await this.#latest.run(
      (signal) => work(signal, answered),
      (error) => this.#fail("No answer", describe(error)),
    );
    if (current) this.#end();
  }

  cancel() {
    if (!this.#timer) return;
    this.#latest.abort();
    this.#fail("Cancelled", "The work was stopped before it finished.");
    this.#end();
  }

  #begin() {
    const started = performance.now();
    this.#answered = false;
    byId("retry").hidden = true;
    byId("verdict").ariaBusy = "true";
    byId("details").ariaBusy = "true";
    clearInterval(this.#timer);
    this.#timer = setInterval(() => {
      byId("activity").hidden = false;
      byId("elapsed").textContent = `${((performance.now() - started) / 1000).toFixed(1)} s`;
      document.body.classList.toggle("stale", !this.#answered);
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
   * @param {string} headline
   * @param {string} explanation
   */
  #fail(headline, explanation) {
    byId("retry").hidden = false;
    if (this.#answered) return notify(explanation);
    showVerdict({ headline, explanation });
    showDetails();
  }
}
