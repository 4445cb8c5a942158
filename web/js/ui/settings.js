/** The form that holds a board's size and settings. */

import { MAX_SIDE } from "../model/board.js";
import { resized } from "../model/edits.js";
import { find } from "./dom.js";
import { notify } from "./notice.js";

/** @import { Board } from "../model/board.js" */
/** @import { Session } from "../model/session.js" */

/** @typedef {"rows" | "cols" | "mouseJump" | "catJump" | "turnLimit" | "toMove" | "mouseSpeed"} Name */

export class SettingsForm {
  #session;
  #editable;
  /** @type {(HTMLInputElement | HTMLSelectElement)[]} */ #fields;

  /**
   * @param {Session} session
   * @param {() => Board} editable The board that an edit starts from.
   */
  constructor(session, editable) {
    this.#session = session;
    this.#editable = editable;
    const form = find("settings", HTMLFormElement);
    this.#fields = [...form.querySelectorAll("input"), ...form.querySelectorAll("select")];
    for (const field of this.#fields) {
      if (["rows", "cols"].includes(field.name)) field.setAttribute("max", String(MAX_SIDE));
      field.addEventListener("change", () => this.#apply(field));
    }
  }

  show() {
    const board = this.#editable();
    for (const field of this.#fields) {
      field.value = String(board[/** @type {Name} */ (field.name)] ?? "");
    }
  }

  /** @param {HTMLInputElement | HTMLSelectElement} field */
  #apply(field) {
    const board = field.validity.valid && this.#changed(field.name, field.value);
    if (board) return this.#session.change({ board, moves: [] });
    notify(field.validationMessage || "The pieces would not fit on a board that small.");
    this.show();
  }

  /**
   * @param {string} name
   * @param {string} text
   * @returns {Board | null}
   */
  #changed(name, text) {
    const board = this.#editable();
    const { rows, cols } = board;
    if (name === "rows" || name === "cols") return resized(board, { rows, cols, [name]: +text });
    return { ...board, [name]: name === "toMove" ? text : Number(text) || null };
  }
}
