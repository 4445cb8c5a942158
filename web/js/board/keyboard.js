/** The keyboard on a board: a cursor that can do all that a pointer can. */

import { nearestInside } from "../model/cell.js";
import { announce } from "../ui/notice.js";

/** @import { Cell } from "../model/cell.js" */
/** @import { Drag, Editor } from "./editor.js" */
/** @import { BoardView } from "./view.js" */

/** @type {Record<string, Cell | undefined>} */
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

/** @type {Record<string, number | undefined>} */
const ZOOMS = { "+": 1.6, "=": 1.6, "-": 1 / 1.6, 0: 0 };

export class KeyboardInput {
  #view;
  #editor;
  /** @type {Cell | null} */ #cursor = null;
  /** @type {Drag | null} */ #drag = null;

  /**
   * @param {BoardView} view
   * @param {Editor} editor
   */
  constructor(view, editor) {
    this.#view = view;
    this.#editor = editor;
    const { surface } = view;
    surface.addEventListener("keydown", (event) => {
      if (event.ctrlKey || event.metaKey || event.altKey) this.#hold(null);
      else if (this.#press(event)) event.preventDefault();
    });
    surface.addEventListener("focus", () => {
      if (surface.matches(":focus-visible")) this.#step([0, 0]);
    });
    surface.addEventListener("blur", () => this.#leave());
    surface.addEventListener("pointerdown", () => this.#leave());
  }

  /** The cursor starts on the piece whose turn it is. */
  get #cell() {
    const pieces = this.#view.scene?.pieces ?? [];
    const first = pieces.find(({ status }) => status === "active") ?? pieces.at(-1);
    return nearestInside(this.#view.camera.size, this.#cursor ?? first?.cell ?? [0, 0]);
  }

  /**
   * @param {KeyboardEvent} event
   * @returns {boolean} Whether the key is one of the board's.
   */
  #press({ key, shiftKey }) {
    const [arrow, zoom] = [ARROWS[key], ZOOMS[key]];
    const stride = shiftKey ? 10 : 1;
    if (arrow) this.#step([arrow[0] * stride, arrow[1] * stride]);
    else if (zoom !== undefined) this.#zoom(zoom);
    else if (this.#drag && [" ", "Enter", "Escape"].includes(key)) this.#putDown();
    else if (key === " ") this.#pickUp();
    else if (key === "Enter") this.#editor.tap(this.#cell);
    else return false;
    return true;
  }

  /** @param {Cell} offset */
  #step([down, across]) {
    const [row, col] = this.#cell;
    const cell = nearestInside(this.#view.camera.size, [row + down, col + across]);
    this.#cursor = cell;
    this.#view.showCursor(cell);
    this.#view.look((camera) => camera.reveal(cell));
    if (this.#drag) this.#drag.to(cell);
    else this.#editor.hover(cell);
    announce(this.#editor.describe(cell));
  }

  /** @param {number} factor */
  #zoom(factor) {
    this.#view.look((camera) => {
      camera.zoom(factor);
      camera.reveal(this.#cell);
    });
  }

  #pickUp() {
    this.#step([0, 0]);
    this.#hold(this.#editor.grab(this.#cell));
    if (this.#drag) announce("Holding. Move with the arrow keys, and let go with Space.");
    else this.#editor.tap(this.#cell);
  }

  #putDown() {
    this.#drag?.drop?.(this.#cell);
    this.#hold(null);
    announce(`Let go on ${this.#cell}.`);
  }

  /** @param {Drag | null} drag */
  #hold(drag) {
    this.#drag = drag;
    this.#view.frame.classList.toggle("holding", drag !== null);
  }

  #leave() {
    this.#hold(null);
    this.#view.showCursor(null);
    this.#editor.hover(null);
  }
}
