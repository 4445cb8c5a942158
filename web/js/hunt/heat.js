import { caption, region } from "../board/shapes.js";
import { cellAt } from "../model/cell.js";

/** @import { Cell, Size } from "../model/cell.js" */

const SHADES = 5;
/** On a larger board the cells are too small for their counts. */
const MOST_LABELLED_CELLS = 20 * 20;

/**
 * Shades each cell by how many of the expansions had a cat on it. Both boards of a race use the
 * same scale, on which each shade stands for three times as many as the last.
 * @param {Size} size
 * @param {number[][]} expansions
 * @param {boolean} running Whether to pick out the latest.
 * @returns {SVGElement[]}
 */
export function heatMap(size, expansions, running) {
  /** @type {Map<number, number>} */
  const counts = new Map();
  for (const [, ...indices] of expansions) {
    for (const index of indices) counts.set(index, (counts.get(index) ?? 0) + 1);
  }
  /** @type {Cell[][]} */
  const shades = Array.from({ length: SHADES }, () => []);
  const labels = [];
  for (const [index, count] of counts) {
    const cell = cellAt(size, index);
    shades[Math.min(Math.ceil(Math.log(count) / Math.log(3)), SHADES - 1)].push(cell);
    if (count > 1 && size.rows * size.cols <= MOST_LABELLED_CELLS) {
      labels.push(caption(cell, `×${count}`));
    }
  }
  const [, ...latest] = (running && expansions.at(-1)) || [];
  const latestCells = latest.map((index) => cellAt(size, index));
  return [
    ...shades.map((cells, shade) => region(size, cells, `heat shade-${shade}`)),
    region(size, latestCells, "latest"),
    ...labels,
  ];
}
