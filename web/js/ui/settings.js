/** A board's size and settings. The controls are made from the library's table for the game. */

import { ask } from "../api.js";
import { MAX_SIDE } from "../model/board.js";
import { resized } from "../model/edits.js";
import { inForce, settingsOf, withSettings } from "../model/games.js";
import { toJson } from "../model/json.js";
import { byId, find, onClick } from "./dom.js";
import { enter } from "./entries.js";
import { fieldFor, titleOf } from "./fields.js";

/** @import { Board } from "../model/board.js" */
/** @import { Edited } from "../model/edits.js" */
/** @import { Setting } from "../model/games.js" */
/** @import { Session } from "../model/session.js" */
/** @import { Field } from "./fields.js" */

/** @type {(name: string) => Setting} */
const side = (name) => ({
  name,
  help: `how many ${name} the board has`,
  kind: "number",
  values: [],
  default: null,
  least: 1,
  most: MAX_SIDE,
});

/**
 * The rest are folded away, out of a beginner's sight.
 * @type {(setting: Setting) => boolean}
 */
const isBasic = ({ kind, name }) => kind === "number" || name === "to-move";

/**
 * Shapes are for grids, and one-way edges for graphs.
 * @type {(board: Board) => Setting[]}
 */
const settingsFor = ({ game, graph }) =>
  settingsOf(game).filter(({ kind, name }) => (graph ? kind !== "shape" : name !== "directed"));

/**
 * The numbers that a player needs, and every rule that is not the usual one.
 * @type {(board: Board) => string[]}
 */
function factsOf(board) {
  return settingsFor(board).flatMap(({ name, kind, default: usual }) => {
    const value = inForce(board, name);
    const notable = kind === "number" || (name !== "to-move" && value !== usual);
    return notable ? [`${titleOf(name)}${kind === "number" ? "" : ":"} ${value}`] : [];
  });
}

export class SettingsForm {
  #session;
  #present;
  #editable;
  /** The game and kind of board that the fields were made for. */
  #madeFor = "";
  /** @type {{field: Field, read: (board: Board) => string}[]} */ #fields = [];

  /**
   * @param {Session} session
   * @param {() => Board} present The position on show if a board can hold it, or else the start.
   * @param {() => Edited} editable The same, or why it is locked.
   */
  constructor(session, present, editable) {
    this.#session = session;
    this.#present = present;
    this.#editable = editable;
    byId("settings").addEventListener("submit", (event) => event.preventDefault());
    onClick("usual-rules", () =>
      this.#change((board) => {
        const readings = settingsOf(board.game).filter((setting) => !isBasic(setting));
        const usual = readings.map((setting) => [setting.name, setting.default]);
        return withSettings(board, Object.fromEntries(usual));
      }),
    );
    onClick("facts", () => {
      find("readings", HTMLDetailsElement).open ||= !byId("usual-rules").hidden;
      byId("settings").scrollIntoView({ block: "nearest" });
      byId("settings").focus({ preventScroll: true });
    });
  }

  show() {
    const board = this.#present();
    this.#make(board);
    for (const { field, read } of this.#fields) field.show(read(board));
    const changed = byId("readings").querySelectorAll(".changed").length;
    byId("readings-changed").textContent = changed > 0 ? `${changed} changed` : "";
    byId("usual-rules").hidden = changed === 0;
    const facts = factsOf(board);
    byId("facts").textContent = facts.join(" · ") || "The usual rules";
  }

  /** @param {Board} board */
  #make(board) {
    const kind = `${board.game} ${board.graph !== null}`;
    if (kind === this.#madeFor) return;
    [this.#madeFor, this.#fields] = [kind, []];
    /** @type {(setting: Setting) => HTMLElement} */
    const make = (setting) =>
      this.#add(
        setting,
        (board) => inForce(board, setting.name),
        (board, value) => withSettings(board, { [setting.name]: value }),
      );
    /** @type {(name: string, key: "rows" | "cols") => HTMLElement} */
    const makeSide = (name, key) =>
      this.#add(
        side(name),
        (board) => String(board[key]),
        (board, value) => resized(board, { rows: board.rows, cols: board.cols, [key]: +value }),
      );
    const settings = settingsFor(board);
    const sides = board.graph ? [] : [makeSide("rows", "rows"), makeSide("columns", "cols")];
    const readings = settings.filter((setting) => !isBasic(setting)).map(make);
    byId("basics").replaceChildren(...settings.filter(isBasic).map(make), ...sides);
    byId("reading-fields").replaceChildren(...readings);
    byId("readings").hidden = readings.length === 0;
  }

  /**
   * @param {Setting} setting
   * @param {(board: Board) => string} read
   * @param {(board: Board, value: string) => Edited} edit
   */
  #add(setting, read, edit) {
    const field = fieldFor(setting, !isBasic(setting), (value, problem) =>
      this.#change((board) => problem || edit(board, value)),
    );
    this.#fields.push({ field, read });
    return field.element;
  }

  /** @param {(board: Board) => Edited} edit */
  #change(edit) {
    const [madeFor, editable] = [this.#madeFor, this.#editable()];
    const edited = () => {
      const board = typeof editable === "string" ? editable : edit(this.#present());
      if (typeof board === "string") throw new Error(board);
      return board;
    };
    const change = async () => {
      // Writing a board is the library's check that it makes a game.
      await ask("write", { ...toJson(edited()), want: "json" });
      if (madeFor === this.#madeFor) this.#session.change({ board: edited(), moves: [] });
    };
    enter(change, () => this.show());
  }
}
