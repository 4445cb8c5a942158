/** Mouse, pen and touch on a board: tap, drag, pan, pinch and wheel. */

import { contains, nearestInside, sameCell } from "../model/cell.js";

/** @import { Cell } from "../model/cell.js" */
/** @import { Point } from "./camera.js" */
/** @import { Drag, Editor } from "./editor.js" */
/** @import { BoardView } from "./view.js" */

/** A press that strays fewer pixels than this is a tap. */
const SLACK = 6;

/** @type {(a: Point, b: Point) => number} */
const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

export class PointerInput {
  #view;
  #editor;
  /** @type {Map<number, Point>} */ #fingers = new Map();
  /** @type {{start: Point, cell: Cell | null, drag: Drag | null, moved: boolean} | null} */
  #press = null;
  /** @type {Cell | null} */ #hovered = null;

  /**
   * @param {BoardView} view
   * @param {Editor} editor
   */
  constructor(view, editor) {
    this.#view = view;
    this.#editor = editor;
    const { surface } = view;
    surface.addEventListener("pointerdown", (event) => this.#down(event));
    surface.addEventListener("pointermove", (event) => this.#move(event));
    surface.addEventListener("pointerup", (event) => this.#up(event));
    surface.addEventListener("pointercancel", (event) => this.#release(event));
    surface.addEventListener("pointerleave", () => this.#hover(null));
    surface.addEventListener("wheel", (event) => this.#wheel(event), { passive: false });
    // A finger that holds nothing is left to scroll the page.
    surface.addEventListener(
      "touchmove",
      (event) => {
        const ours = this.#press?.drag || this.#fingers.size > 1 || view.camera.zoomed;
        if (ours && event.cancelable) event.preventDefault();
      },
      { passive: false },
    );
  }

  /** @param {MouseEvent} event */
  #pointOf(event) {
    const { left, top } = this.#view.surface.getBoundingClientRect();
    return { x: event.clientX - left, y: event.clientY - top };
  }

  /**
   * The cell under a point. On a distant board a piece is drawn larger than its cell, and all
   * of it counts.
   * @param {Point} point
   */
  #cellAt(point) {
    const { camera, scene } = this.#view;
    const piece = scene?.pieces.findLast(({ cell: [row, col] }) => {
      const x = camera.x + (col + 0.5) * camera.scale;
      const y = camera.y + (row + 0.5) * camera.scale;
      return camera.scale < 14 && distance(point, { x, y }) < 12;
    });
    const cell = piece?.cell ?? camera.cellAt(point);
    return contains(camera.size, cell) ? cell : null;
  }

  /** @param {PointerEvent} event */
  #down(event) {
    if (event.button > 1) return;
    const start = this.#pointOf(event);
    this.#view.surface.setPointerCapture(event.pointerId);
    this.#fingers.set(event.pointerId, start);
    const panning = event.button === 1 || event.shiftKey || this.#fingers.size > 1;
    const cell = panning ? null : this.#cellAt(start);
    this.#press = { start, cell, drag: cell && this.#editor.grab(cell), moved: false };
  }

  /** @param {PointerEvent} event */
  #move(event) {
    const point = this.#pointOf(event);
    const before = this.#fingers.get(event.pointerId);
    const press = this.#press;
    if (!before) return this.#hover(this.#cellAt(point));
    if (press && !press.moved && distance(point, press.start) < SLACK) return;
    this.#fingers.set(event.pointerId, point);
    if (press) press.moved = true;
    if (press?.drag) this.#drag(press.drag, point);
    else this.#pan(before, point);
  }

  /**
   * @param {Drag} drag
   * @param {Point} point
   */
  #drag(drag, point) {
    const { camera, frame } = this.#view;
    const cell = nearestInside(camera.size, camera.cellAt(point));
    if (frame.classList.contains("dragging") && sameCell(cell, this.#hovered)) return;
    frame.classList.add("dragging");
    this.#hovered = cell;
    drag.to(cell);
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
    const press = this.#press;
    this.#release(event);
    if (!press?.cell) return;
    if (press.moved) press.drag?.drop?.(this.#view.camera.cellAt(this.#pointOf(event)));
    else this.#editor.tap(press.cell);
  }

  /** @param {PointerEvent} event */
  #release(event) {
    this.#fingers.delete(event.pointerId);
    this.#press = null;
    this.#view.frame.classList.remove("dragging");
  }

  /** @param {Cell | null} cell */
  #hover(cell) {
    if (sameCell(cell, this.#hovered)) return;
    this.#hovered = cell;
    this.#editor.hover(cell);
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
