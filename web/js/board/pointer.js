/** Mouse, pen and touch on a board: tap, drag, pan, pinch and wheel. */

import { placeAt, spotOf } from "../model/board.js";
import { samePlace } from "../model/place.js";
import { notify } from "../ui/notice.js";

/** @import { Place } from "../model/place.js" */
/** @import { Point } from "./camera.js" */
/** @import { Aim, Drag } from "./drags.js" */
/** @import { Editor } from "./editor.js" */
/** @import { BoardView } from "./view.js" */

/**
 * @typedef {object} Press
 * @property {Point} start
 * @property {Aim | null} aim Null if the press can only pan.
 * @property {Drag | null} drag
 * @property {number} slack It is a tap until it strays this many pixels.
 * @property {number} readyAt Until this time, moving gives the drag up.
 * @property {number} tapsUntil From this time on, letting go is no tap.
 * @property {"still" | "dragging" | "panning" | "slipped"} stage
 */

const MOUSE_SLACK = 10;
const FINGER_SLACK = 15;
/** A finger picks something up by resting on it; one that moves at once is scrolling. */
const HOLD_MILLISECONDS = 300;
/** A finger that stays down for this long, with nothing to pick up, is resting and not tapping. */
const REST_MILLISECONDS = 600;
const DOUBLE_TAP_MILLISECONDS = 400;

/** @type {(a: Point, b: Point) => number} */
const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

export class PointerInput {
  #view;
  #editor;
  /** @type {Map<number, Point>} */ #fingers = new Map();
  /** @type {Press | null} */ #press = null;
  /** @type {Place | null} */ #hovered = null;
  /** @type {PointerEvent | null} When a pointer last let go, anywhere on the page. */ #lift = null;
  #holdTimer = 0;

  /**
   * @param {BoardView} view
   * @param {Editor} editor
   */
  constructor(view, editor) {
    this.#view = view;
    this.#editor = editor;
    const { surface } = view;
    surface.addEventListener("pointerdown", (event) => this.#down(event));
    // The system knows how quick this user's double clicks are, but tells only mouse events.
    surface.addEventListener("mousedown", ({ detail }) => {
      if (detail > 1 && this.#press) this.#press.tapsUntil = 0;
    });
    addEventListener("pointerup", (event) => {
      this.#lift = event;
    });
    surface.addEventListener("pointermove", (event) => this.#move(event));
    surface.addEventListener("pointerup", (event) => this.#up(event));
    surface.addEventListener("pointercancel", (event) => {
      this.#fingers.delete(event.pointerId);
      this.#callOff();
    });
    surface.addEventListener("pointerleave", () => this.#hover(null));
    surface.addEventListener("wheel", (event) => this.#wheel(event), { passive: false });
    surface.addEventListener("touchmove", (event) => this.#claim(event), { passive: false });
    surface.addEventListener("contextmenu", (event) => {
      if (this.#press?.drag) event.preventDefault();
    });
    addEventListener("keydown", (event) => this.#key(event), { capture: true });
  }

  /** @param {MouseEvent} event */
  #pointOf(event) {
    const { left, top } = this.#view.surface.getBoundingClientRect();
    return { x: event.clientX - left, y: event.clientY - top };
  }

  /**
   * @param {Point} point
   * @returns {Aim}
   */
  #aimAt(point) {
    const { camera, scene } = this.#view;
    const spot = camera.spotAt(point);
    return { spot, place: scene && placeAt(scene.board, spot) };
  }

  /** @param {PointerEvent} event */
  #down(event) {
    if (event.button > 1) return;
    this.#callOff();
    const start = this.#pointOf(event);
    this.#view.surface.setPointerCapture(event.pointerId);
    this.#fingers.set(event.pointerId, start);
    const panning = event.button === 1 || event.shiftKey || this.#fingers.size > 1;
    const aim = panning ? null : this.#aimAt(start);
    const finger = event.pointerType !== "mouse";
    const drag = aim && this.#editor.grab(aim, finger && !this.#view.camera.distant);
    const wait = finger && drag?.carries ? HOLD_MILLISECONDS : 0;
    const slack = finger ? FINGER_SLACK : MOUSE_SLACK;
    const readyAt = event.timeStamp + wait;
    const tapsUntil = finger ? this.#tapDeadline(event, drag) : Infinity;
    this.#press = { start, aim, drag, slack, readyAt, tapsUntil, stage: "still" };
    if (wait > 0) this.#holdTimer = setTimeout(() => this.#showHeld(aim), wait);
  }

  /**
   * A finger that has picked something up only puts it back, and a double tap counts once.
   * @param {PointerEvent} touch
   * @param {Drag | null} drag
   */
  #tapDeadline(touch, drag) {
    const lift = this.#lift;
    const soon = lift && touch.timeStamp - lift.timeStamp < DOUBLE_TAP_MILLISECONDS;
    if (soon && distance(touch, lift) < FINGER_SLACK) return 0;
    return touch.timeStamp + (drag && !drag.paints ? HOLD_MILLISECONDS : REST_MILLISECONDS);
  }

  /** @param {Aim | null} aim */
  #showHeld(aim) {
    const { scene } = this.#view;
    const held = scene && aim?.place && this.#editor.isOpen ? spotOf(scene.board, aim.place) : null;
    this.#view.frame.classList.toggle("holding", held !== null);
    this.#view.showCursor(held);
  }

  /**
   * A finger that holds nothing is left to scroll the page.
   * @param {TouchEvent} event
   */
  #claim(event) {
    const holding = this.#press?.drag && event.timeStamp >= this.#press.readyAt;
    const ours = holding || this.#fingers.size > 1 || this.#view.camera.zoomed;
    if (ours && event.cancelable) event.preventDefault();
  }

  /** @param {PointerEvent} event */
  #move(event) {
    const point = this.#pointOf(event);
    const [before, press] = [this.#fingers.get(event.pointerId), this.#press];
    if (!before) return this.#hover(this.#aimAt(point).place);
    if (press?.stage === "still") {
      if (distance(point, press.start) < press.slack) return;
      this.#setOff(press, event.timeStamp);
    }
    this.#fingers.set(event.pointerId, point);
    if (press?.drag) this.#drag(press.drag, this.#aimAt(point));
    else if (press || event.pointerType !== "mouse") this.#pan(before, point);
  }

  /**
   * @param {Press} press
   * @param {number} time
   */
  #setOff(press, time) {
    clearTimeout(this.#holdTimer);
    this.#showHeld(null);
    this.#hovered = null;
    if (!press.drag) press.stage = "panning";
    else if (time >= press.readyAt) press.stage = "dragging";
    else Object.assign(press, { drag: null, stage: "slipped" });
    this.#view.frame.classList.toggle("dragging", press.stage === "dragging");
  }

  /**
   * @param {Drag} drag
   * @param {Aim} aim
   */
  #drag(drag, aim) {
    if (!this.#view.scene?.board.graph && samePlace(aim.place, this.#hovered)) return;
    this.#hovered = aim.place;
    drag.to(aim);
  }

  /**
   * With a second finger down, this is a pinch about that finger.
   * @param {Point} from
   * @param {Point} to
   */
  #pan(from, to) {
    const other = [...this.#fingers.values()].find((finger) => finger !== to);
    this.#view.look((camera) => {
      if (other) camera.zoom(distance(to, other) / Math.max(distance(from, other), 1), other);
      const share = this.#fingers.size;
      camera.pan((to.x - from.x) / share, (to.y - from.y) / share);
    });
  }

  /** @param {PointerEvent} event */
  #up(event) {
    this.#fingers.delete(event.pointerId);
    const press = this.#release();
    if (!press?.aim) return;
    const { aim, stage } = press;
    const end = this.#aimAt(this.#pointOf(event));
    const { zoomed } = this.#view.camera;
    if (stage === "dragging") press.drag?.drop(end);
    else if (stage === "slipped" && !zoomed && this.#editor.isOpen) {
      notify("To pick something up, rest your finger on it first.");
    } else if (stage === "still" || (!zoomed && samePlace(aim.place, end.place))) {
      if (event.timeStamp < press.tapsUntil && !this.#editor.closesIn(aim)) this.#editor.tap(aim);
    }
  }

  #release() {
    const press = this.#press;
    this.#press = null;
    clearTimeout(this.#holdTimer);
    if (press) this.#showHeld(null);
    this.#view.frame.classList.remove("dragging");
    return press;
  }

  #callOff() {
    this.#release()?.drag?.cancel();
  }

  /**
   * Esc calls a drag off, and so does a shortcut such as undo, which then finds the board at rest.
   * @param {KeyboardEvent} event
   */
  #key(event) {
    if (!this.#press?.drag || !(event.key === "Escape" || event.ctrlKey || event.metaKey)) return;
    if (event.key === "Escape") event.preventDefault();
    this.#callOff();
  }

  /** @param {Place | null} place */
  #hover(place) {
    if (samePlace(place, this.#hovered)) return;
    this.#hovered = place;
    this.#editor.hover(place);
  }

  /** @param {WheelEvent} event */
  #wheel(event) {
    const { crowded, zoomed } = this.#view.camera;
    if (!crowded && !zoomed) return;
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 30);
    const factor = Math.exp(-pixels / (event.ctrlKey ? 100 : 400));
    this.#view.look((camera) => camera.zoom(factor, this.#pointOf(event)));
  }
}
