/** @typedef {[row: number, col: number]} Cell */
/** @typedef {{rows: number, cols: number}} Size */

/** @type {(a: Cell | null | undefined, b: Cell | null | undefined) => boolean} */
export const sameCell = (a, b) => !!a && !!b && a[0] === b[0] && a[1] === b[1];

/** @type {(a: Cell, b: Cell) => number} */
export const readingOrder = (a, b) => a[0] - b[0] || a[1] - b[1];

/** @type {(size: Size, cell: Cell) => boolean} */
export const contains = ({ rows, cols }, [row, col]) =>
  row >= 0 && row < rows && col >= 0 && col < cols;

/** @type {(size: Size, cell: Cell) => number} */
export const indexOf = ({ cols }, [row, col]) => row * cols + col;

/** @type {(size: Size, index: number) => Cell} */
export const cellAt = ({ cols }, index) => [Math.floor(index / cols), index % cols];

/** @type {(value: number, low: number, high: number) => number} */
export const clamp = (value, low, high) => Math.min(Math.max(value, low), high);

/** @type {(size: Size, cell: Cell) => Cell} */
export const nearestInside = ({ rows, cols }, [row, col]) => [
  clamp(row, 0, rows - 1),
  clamp(col, 0, cols - 1),
];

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
