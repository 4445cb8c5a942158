/** Shades each cell by how many of a search's expansions had a cat on it. */

import { region } from "../board/shapes.js";
import { cellAt } from "../model/place.js";
import { configure } from "../ui/dom.js";

/** @import { Cell, Size } from "../model/place.js" */

const OPACITIES = [0.26, 0.38, 0.49, 0.59, 0.68];

/**
 * By the index of the cell.
 * @type {(expansions: number[][]) => Map<number, number>}
 */
function countVisits(expansions) {
  const counts = new Map();
  for (const [, ...indices] of expansions) {
    for (const index of indices) counts.set(index, (counts.get(index) ?? 0) + 1);
  }
  return counts;
}

/** @type {(expansions: number[][]) => number} */
export const mostVisits = (expansions) =>
  [...countVisits(expansions).values()].reduce((most, count) => Math.max(most, count), 0);

/**
 * @param {Size} size
 * @param {number[][]} expansions
 * @param {number} peak The count that gets the deepest shade. A race's boards share it.
 * @param {boolean} running Whether to pick out the latest expansion.
 * @returns {SVGElement[]}
 */
export function heatMap(size, expansions, peak, running) {
  const band = Math.max(1, peak / OPACITIES.length);
  /** @type {Cell[][]} */
  const shades = OPACITIES.map(() => []);
  for (const [index, count] of countVisits(expansions)) {
    shades[Math.floor((count - 1) / band)].push(cellAt(size, index));
  }
  const [, ...indices] = (running && expansions.at(-1)) || [];
  const latest = indices.map((index) => cellAt(size, index));
  return [
    ...OPACITIES.map((opacity, shade) =>
      configure(region(size, shades[shade], "heat"), { opacity }),
    ),
    region(size, latest, "latest"),
  ];
}
