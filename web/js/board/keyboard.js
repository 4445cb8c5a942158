/** The keyboard on a board: a cursor that can do what a pointer can. */

import { nameOf, spotOf } from "../model/board.js";
import { nearestInside } from "../model/place.js";
import { announce } from "../ui/notice.js";
import { activeIn } from "./view.js";

/** @import { Board } from "../model/board.js" */
/** @import { Place } from "../model/place.js" */
/** @import { Session } from "../model/session.js" */
/** @import { Aim, Drag } from "./drags.js" */
/** @import { Editor } from "./editor.js" */
/** @import { BoardView } from "./view.js" */

/** @type {Record<string, number[] | undefined>} */
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

/** @type {Record<string, number | undefined>} */
const ZOOMS = { "+": 1.6, "=": 1.6, "-": 1 / 1.6, 0: 0 };

/**
 * On a graph the arrows go through the vertices in order, so that every one can be reached.
 * @type {(board: Board, place: Place, offset: number[]) => Place}
 */
function stepped(board, [first, second = 0], [down, across]) {
  if (!board.graph) return nearestInside(board, [first + down, second + across]);
  const count = board.graph.layout.length;
  return [(((first + down + across) % count) + count) % count];
}

export class KeyboardInput {
  #session;
  #view;
  #editor;
  /** @type {Place | null} */ #cursor = null;
  /** @type {Drag | null} */ #drag = null;

  /**
   * @param {Session} session
   * @param {BoardView} view
   * @param {Editor} editor
   */
  constructor(session, view, editor) {
    this.#session = session;
    this.#view = view;
    this.#editor = editor;
    const { surface } = view;
    surface.addEventListener("keydown", (event) => {
      if (event.ctrlKey || event.metaKey || event.altKey) this.#callOff();
      else if (this.#press(event)) event.preventDefault();
    });
    surface.addEventListener("focus", () => {
      if (surface.matches(":focus-visible")) this.#step([0, 0]);
    });
    surface.addEventListener("blur", () => this.#leave());
    surface.addEventListener("pointerdown", () => this.#leave());
  }

  /**
   * The cursor starts on the piece whose turn it is.
   * @returns {Aim & {place: Place}}
   */
  get #aim() {
    const [{ board }, { scene }] = [this.#session.state, this.#view];
    const first = activeIn(scene) ?? scene?.pieces.at(-1);
    const place = stepped(board, this.#cursor ?? first?.place ?? [0], [0, 0]);
    return { place, spot: spotOf(board, place) };
  }

  /**
   * @param {KeyboardEvent} event
   * @returns {boolean} Whether the key is one of the board's.
   */
  #press({ key, shiftKey, repeat }) {
    const [arrow, zoom] = [ARROWS[key], ZOOMS[key]];
    const stride = shiftKey ? 10 : 1;
    if (arrow) this.#step([arrow[0] * stride, arrow[1] * stride]);
    else if (zoom !== undefined) this.#zoom(zoom);
    else if (key === "Escape" && this.#drag) this.#callOff();
    else if (key !== " " && key !== "Enter") return false;
    else if (!repeat) this.#act(key);
    return true;
  }

  /** @param {" " | "Enter"} key */
  #act(key) {
    if (this.#drag) this.#putDown();
    else if (key === " ") this.#pickUp();
    else this.#editor.tap(this.#aim);
  }

  /** @param {number[]} offset */
  #step(offset) {
    this.#cursor = stepped(this.#session.state.board, this.#aim.place, offset);
    const aim = this.#aim;
    this.#view.showCursor(aim.place);
    this.#view.look((camera) => camera.reveal(aim.spot));
    if (this.#drag) this.#drag.to(aim);
    else this.#editor.hover(aim.place);
    announce(this.#editor.describe(aim.place));
  }

  /** @param {number} factor */
  #zoom(factor) {
    this.#view.look((camera) => {
      camera.zoom(factor);
      camera.reveal(this.#aim.spot);
    });
  }

  #pickUp() {
    this.#step([0, 0]);
    this.#hold(this.#editor.grab(this.#aim));
    if (this.#drag) announce("Holding. Move with the arrows. Space lets go, and Esc puts it back.");
    else this.#editor.tap(this.#aim);
  }

  #putDown() {
    announce(`Let go on ${nameOf(this.#session.state.board, this.#aim.place)}.`);
    this.#drag?.drop(this.#aim);
    this.#hold(null);
  }

  #callOff() {
    if (!this.#drag) return;
    this.#drag.cancel();
    this.#hold(null);
    announce("Put back.");
  }

  /** @param {Drag | null} drag */
  #hold(drag) {
    this.#drag = drag;
    this.#view.frame.classList.toggle("holding", drag !== null);
  }

  #leave() {
    this.#callOff();
    this.#view.showCursor(null);
    this.#editor.hover(null);
  }
}
