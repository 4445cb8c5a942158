/** Under the board: back, on along the best defence, and the choice among a step's replies. */

import { namesOf } from "../match/details.js";
import { sideName } from "../match/position.js";
import { byId, configure, find, html, onClick } from "../ui/dom.js";
import { capitalised } from "../ui/words.js";

/** @import { Step } from "./step.js" */

/** Several cats can have thousands of replies. The board reaches those that are not listed. */
const MOST_LISTED = 500;

export class Stepper {
  #replies = find("why-reply", HTMLSelectElement);
  /** @type {Step | null} */ #step = null;

  /** @param {(step: Step | undefined, choice?: number) => void} follow */
  constructor(follow) {
    onClick("why-back", () => follow(this.#step?.parent));
    onClick("why-next", () => follow(this.#step?.next));
    this.#replies.addEventListener("change", () => {
      follow(this.#step ?? undefined, Number(this.#replies.value));
    });
  }

  /** @param {Step} step */
  show(step) {
    // A button that was truly disabled would drop the keyboard's place.
    configure(byId("why-back"), { "aria-disabled": !step.parent });
    configure(byId("why-next"), { "aria-disabled": !step.opens });
    if (step !== this.#step) this.#list(step);
    this.#step = step;
    this.#replies.value = String(step.choice);
  }

  /** @param {Step} step */
  #list(step) {
    const { board, parent } = step;
    const turns = step.firstTurns();
    byId("why-replies").hidden = turns.length < 2;
    if (!parent) return;
    byId("why-mover").textContent = `${capitalised(sideName(board, parent.position.toMove))} on`;
    const listed = [...turns.entries()].filter(([at]) => at < MOST_LISTED || at === step.choice);
    this.#replies.replaceChildren(
      ...listed.map(([value, places]) => html("option", { value }, namesOf(board, places))),
    );
  }
}
