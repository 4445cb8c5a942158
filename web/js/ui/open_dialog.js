/** Holds what was pasted or opened, for as long as there is a doubt or a choice about it. */

import { byId, find, onClick } from "./dom.js";
import { ReadingForm } from "./reading_form.js";
import { describe } from "./words.js";

/** @import { Doubt } from "./reading_form.js" */

/**
 * @typedef {object} Offer
 * @property {Doubt[]} [doubts]
 * @property {string[]} [warnings]
 * @property {HTMLElement[]} [cards] The boards to choose among.
 * @property {() => void} [asPlan] Takes the content for a hunt's plan.
 */

/**
 * Puts text that was refused where it can be mended.
 * @type {(text: string, error: unknown) => void}
 */
export function offerToMend(text, error) {
  find("open-text", HTMLTextAreaElement).value = text;
  byId("open-problem").textContent = describe(error);
  find("open-dialog", HTMLDialogElement).showModal();
}

export class OpenDialog {
  #dialog = find("open-dialog", HTMLDialogElement);
  #text = find("open-text", HTMLTextAreaElement);
  #options;
  /** @type {File | null} One that was not loaded, until other content takes its place. */
  #file = null;

  /** @param {() => void} read */
  constructor(read) {
    this.#options = new ReadingForm(read);
    onClick("show-open", () => this.show({}));
    onClick("read-text", read);
    this.#dialog.addEventListener("close", () => {
      if (!this.#dialog.open) this.#reset();
    });
    this.#text.addEventListener("beforeinput", () => {
      const { selectionStart, selectionEnd, value } = this.#text;
      if (selectionEnd - selectionStart === value.length && this.content) this.#reset();
    });
  }

  get isOpen() {
    return this.#dialog.open;
  }

  /** @returns {string | File} */
  get content() {
    return this.#text.value || (this.#file ?? "");
  }

  set content(content) {
    if (this.content) this.#reset();
    this.#file = content instanceof File ? content : null;
    this.#text.value = content instanceof File ? "" : content;
  }

  /** How to read the content, as a form's fields. */
  get options() {
    return [["file", this.#file?.name ?? ""], ...this.#options.given];
  }

  /** @param {Offer} offer */
  async show(offer) {
    // If the library cannot be reached, the doubt says so, and no option would help.
    await this.#options.prepare().catch(() => {});
    this.#fill(offer);
    if (!this.#dialog.open) this.#dialog.showModal();
    this.#text.select();
  }

  /** Lets go of content that has been taken in. */
  finish() {
    this.content = "";
    this.#dialog.close();
  }

  /** What was said or set for one content must not bend the reading of the next. */
  #reset() {
    this.#file = null;
    this.#options.clear();
    this.#fill({});
  }

  /** @param {Offer} offer */
  #fill({ doubts = [], warnings = [], cards = [], asPlan }) {
    const problems = doubts.map((doubt) => this.#options.offer(doubt));
    byId("open-problem").textContent = [...problems, ...warnings.map(describe)].join("\n");
    byId("open-choices").replaceChildren(...cards);
    byId("read-text").textContent = this.#file ? "Read it again" : "Load board";
    byId("read-plan").hidden = !asPlan;
    byId("read-plan").onclick = asPlan ?? null;
  }
}
