/** The keyboard on a board: a cursor that can do what a pointer can. */

import { placeAt, spotOf } from "../model/board.js";
import { nearestInside, samePlace } from "../model/place.js";
import { chosen } from "../ui/dom.js";
import { announce } from "../ui/notice.js";
import { activeIn } from "./view.js";

/** @import { Place, Spot } from "../model/place.js" */
/** @import { Session } from "../model/session.js" */
/** @import { Aim, Drag } from "./drags.js" */
/** @import { Editor } from "./editor.js" */
/** @import { BoardView } from "./view.js" */

/** @type {Record<string, number[] | undefined>} */
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

/** @type {Record<string, number | undefined>} */
const ZOOMS = { "+": 1.6, "=": 1.6, "-": 1 / 1.6, 0: 0 };

/** @type {Record<string, number | undefined>} */
const SKIPS = { n: 1, p: -1 };

/** How far an arrow moves the cursor between a graph's vertices. */
const NUDGE = 0.5;

/**
 * The place that is some steps on from another in a list that goes round.
 * @type {(places: Place[], from: Place | null | undefined, steps: number) => Place | undefined}
 */
function onFrom(places, from, steps) {
  const index = places.findIndex((place) => samePlace(place, from));
  return places.at(index < 0 ? Math.min(0, Math.sign(steps)) : (index + steps) % places.length);
}

export class KeyboardInput {
  #session;
  #view;
  #editor;
  /** @type {Spot | null} */ #cursor = null;
  /** Whether the cursor is on show. */
  #inUse = false;
  /** Which piece was last to move, and from where. */
  #mover = "";
  /** @type {Place | undefined} Of that piece's moves, the last that was skipped to. */ #skipped;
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
      if (surface.matches(":focus-visible")) this.#goTo(this.#aim.spot);
    });
    surface.addEventListener("blur", () => this.#leave());
    surface.addEventListener("pointerdown", () => this.#leave());
    view.addEventListener("show", () => this.#follow());
  }

  get #board() {
    return this.#session.state.board;
  }

  /** @returns {Place[]} */
  get #vertices() {
    return this.#board.graph?.layout.map((_, vertex) => [vertex]) ?? [];
  }

  /**
   * The cursor starts on the piece whose turn it is, and clings to a vertex that it comes near.
   * @returns {Aim}
   */
  get #aim() {
    const [board, { scene }] = [this.#board, this.#view];
    const first = activeIn(scene) ?? scene?.pieces.at(-1);
    const start = first && scene ? spotOf(scene.board, first.place) : [1, 1];
    const spot = nearestInside(board, this.#cursor ?? start);
    const place = placeAt(board, spot);
    return { place, spot: place && !this.#drag?.roams ? spotOf(board, place) : spot };
  }

  /**
   * @param {KeyboardEvent} event
   * @returns {boolean} Whether the key is one of the board's.
   */
  #press({ key, shiftKey, repeat }) {
    const [arrow, skip, zoom] = [ARROWS[key], SKIPS[key.toLowerCase()], ZOOMS[key]];
    if (arrow) this.#step(arrow, shiftKey ? 10 : 1);
    else if (skip) this.#skip(skip);
    else if (zoom !== undefined) this.#zoom(zoom);
    else if (key === "Escape" && this.#drag) this.#callOff();
    else if (key !== " " && key !== "Enter") return false;
    else if (!repeat) this.#act(key);
    return true;
  }

  /** @param {" " | "Enter"} key */
  #act(key) {
    if (this.#drag) return this.#putDown();
    this.#goTo(this.#aim.spot);
    if (key === " ") this.#hold(this.#editor.grab(this.#aim, true));
    if (this.#drag) {
      return announce("Holding. Move with the arrows. Space lets go, and Esc puts it back.");
    }
    this.#editor.tap(this.#aim);
    announce(this.#editor.describe(this.#aim));
  }

  /**
   * On a graph the arrows go through the vertices in order, so that every one can be reached,
   * unless a vertex is being drawn or moved.
   * @param {number[]} direction
   * @param {number} count
   */
  #step([down, across], count) {
    const { spot, place } = this.#aim;
    /** @type {(length: number) => void} */
    const go = (length) => this.#goTo([spot[0] + down * length, spot[1] + across * length]);
    if (!this.#board.graph) go(count);
    else if (this.#drag?.roams) go(count * NUDGE);
    // One nudge would not get clear of a vertex.
    else if (chosen("tool") === "edge") go(Math.max(count, place ? 2 : 1) * NUDGE);
    else this.#visit(onFrom(this.#vertices, place, (down + across) * count));
  }

  /**
   * Goes through the marked moves from the best, or with a tool in hand through a graph's vertices.
   * @param {number} steps
   */
  #skip(steps) {
    if (chosen("tool") !== "move")
      return this.#visit(onFrom(this.#vertices, this.#aim.place, steps));
    const marks = this.#view.scene?.marks?.toSorted((a, b) => Number(!a.best) - Number(!b.best));
    this.#skipped = onFrom(marks?.map(({ place }) => place) ?? [], this.#skipped, steps);
    this.#visit(this.#skipped);
  }

  /** @param {Place | undefined} place */
  #visit(place) {
    if (place) this.#goTo(spotOf(this.#board, place));
  }

  /** @param {Spot} spot */
  #goTo(spot) {
    this.#cursor = spot;
    const aim = this.#showCursor();
    if (this.#drag) this.#drag.to(aim);
    else this.#editor.hover(aim.place);
    announce(this.#editor.describe(aim));
  }

  #showCursor() {
    const aim = this.#aim;
    [this.#cursor, this.#inUse] = [aim.spot, true];
    this.#view.showCursor(aim.spot);
    this.#view.look((camera) => camera.reveal(aim.spot));
    return aim;
  }

  /** When the turn passes to a piece that the user may move, the cursor goes to that piece. */
  #follow() {
    const [{ scene }, before] = [this.#view, this.#mover];
    const active = activeIn(scene);
    if (active && scene?.marks?.length)
      this.#mover = `${active.kind} ${active.index} ${active.place}`;
    if (this.#drag) return;
    const passed = this.#mover !== before && chosen("tool") === "move";
    if (passed) [this.#cursor, this.#skipped] = [null, undefined];
    if (!this.#inUse) return;
    if (passed) announce(this.#editor.describe(this.#showCursor()));
    else this.#view.showCursor(this.#aim.spot);
  }

  /** @param {number} factor */
  #zoom(factor) {
    this.#view.look((camera) => {
      camera.zoom(factor);
      camera.reveal(this.#aim.spot);
    });
  }

  #putDown() {
    this.#drag?.drop(this.#aim);
    this.#hold(null);
    announce(`Let go. ${this.#editor.describe(this.#showCursor())}`);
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
    this.#inUse = false;
    this.#view.showCursor(null);
    this.#editor.hover(null);
  }
}
