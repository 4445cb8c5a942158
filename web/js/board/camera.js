/** Where the board stands in its frame, in pixels. Plain arithmetic, with no drawing. */

import { clamp } from "../model/place.js";

/** @import { Size, Spot } from "../model/place.js" */
/** @typedef {{x: number, y: number}} Point */

/** Room for the coordinates, above and to the left. */
export const GUTTER = 22;
const MARGIN = 6;
const LARGEST_CELL = 116;
const WORKING_CELL = 30;

export class Camera {
  /** @type {Size} */ size = { rows: 1, cols: 1 };
  width = 0;
  height = 0;
  /** The side of a cell. */
  scale = 0;
  /** The board's top left corner. */
  x = 0;
  y = 0;

  get #fittingScale() {
    const across = (this.width - GUTTER - MARGIN) / this.size.cols;
    const down = (this.height - GUTTER - MARGIN) / this.size.rows;
    const scale = clamp(Math.min(across, down), 0.1, LARGEST_CELL);
    return scale > 12 ? Math.floor(scale) : scale;
  }

  get zoomed() {
    return this.scale > this.#fittingScale;
  }

  /** Whether the whole board in view leaves its cells too small to work with. */
  get crowded() {
    return this.#fittingScale < 24;
  }

  /** Whether cells are too small to hold a label. */
  get distant() {
    return this.scale < 16;
  }

  /** Whether cells are too small to aim at. */
  get remote() {
    return this.scale < 5;
  }

  fit() {
    this.scale = this.#fittingScale;
    this.pan(0, 0);
  }

  /**
   * @param {number} factor
   * @param {Point} about The point that stays still.
   */
  zoom(factor, about = { x: this.width / 2, y: this.height / 2 }) {
    const scale = clamp(this.scale * factor, this.#fittingScale, LARGEST_CELL);
    const growth = scale / this.scale - 1;
    this.scale = scale;
    this.pan((this.x - about.x) * growth, (this.y - about.y) * growth);
  }

  /**
   * @param {number} across
   * @param {number} down
   */
  pan(across, down) {
    this.x = confined(this.x + across, this.size.cols * this.scale, this.width);
    this.y = confined(this.y + down, this.size.rows * this.scale, this.height);
  }

  /**
   * Pans no further than it takes to bring a cell into view.
   * @param {Spot} spot
   */
  reveal([row, col]) {
    /** @type {(start: number, frame: number) => number} */
    const shift = (start, frame) => clamp(start, GUTTER, frame - MARGIN - this.scale) - start;
    this.pan(
      shift(this.x + col * this.scale, this.width),
      shift(this.y + row * this.scale, this.height),
    );
  }

  /**
   * Brings a spot to the middle, near enough to tell its neighbours apart.
   * @param {Spot} spot
   */
  closeIn([row, col]) {
    this.zoom(Math.max(1, WORKING_CELL / this.scale));
    this.pan(
      this.width / 2 - this.x - (col + 0.5) * this.scale,
      this.height / 2 - this.y - (row + 0.5) * this.scale,
    );
  }

  /**
   * @param {Point} point
   * @returns {Spot}
   */
  spotAt({ x, y }) {
    return [(y - this.y) / this.scale - 0.5, (x - this.x) / this.scale - 0.5];
  }
}

/**
 * Centres a board that fits its frame, and keeps the edges of one that does not from coming in.
 * @type {(start: number, length: number, frame: number) => number}
 */
function confined(start, length, frame) {
  if (length > frame - GUTTER - MARGIN) return clamp(start, frame - MARGIN - length, GUTTER);
  return Math.max(GUTTER, Math.round((frame - length) / 2));
}
