/** @typedef {number[]} Cell A row and a column. */
/** @typedef {number[]} Place Where a piece can stand: a cell, or a vertex's number alone. */
/** @typedef {number[]} Spot A point of a drawing, as a row and a column that may have fractions. */
/** @typedef {{rows: number, cols: number}} Size */

/** @type {(a: Place | null | undefined, b: Place | null | undefined) => boolean} */
export const samePlace = (a, b) => !!a && !!b && a[0] === b[0] && a[1] === b[1];

/** @type {(places: Place[], place: Place | null | undefined) => boolean} */
export const among = (places, place) => places.some((other) => samePlace(other, place));

/** @type {(places: Place[]) => boolean} */
export const allDifferent = (places) => new Set(places.map(String)).size === places.length;

/** @type {(a: Cell, b: Cell) => number} */
export const readingOrder = (a, b) => a[0] - b[0] || a[1] - b[1];

/** @type {(cells: Cell[]) => boolean} */
export const inReadingOrder = (cells) =>
  cells.every((cell, index) => index === 0 || readingOrder(cells[index - 1], cell) < 0);

/** @type {(size: Size, cell: Cell) => boolean} */
export const contains = ({ rows, cols }, [row, col]) =>
  row >= 0 && row < rows && col >= 0 && col < cols;

/** @type {(size: Size, cell: Cell) => number} */
export const indexOf = ({ cols }, [row, col]) => row * cols + col;

/** @type {(size: Size, index: number) => Cell} */
export const cellAt = ({ cols }, index) => [Math.floor(index / cols), index % cols];

/** @type {(value: number, low: number, high: number) => number} */
export const clamp = (value, low, high) => Math.min(Math.max(value, low), high);

/** @type {(size: Size, spot: Spot) => Spot} */
export const nearestInside = ({ rows, cols }, [row, col]) => [
  clamp(row, 0, rows - 1),
  clamp(col, 0, cols - 1),
];

/** @type {(a: Spot, b: Spot) => number} */
export const gap = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);

/**
 * The cells of a straight stroke, both ends included.
 * @type {(from: Cell, to: Cell) => Cell[]}
 */
export function stroke([row, col], [toRow, toCol]) {
  const steps = Math.max(Math.abs(toRow - row), Math.abs(toCol - col), 1);
  return Array.from({ length: steps + 1 }, (_, step) => [
    Math.round(row + ((toRow - row) * step) / steps),
    Math.round(col + ((toCol - col) * step) / steps),
  ]);
}
