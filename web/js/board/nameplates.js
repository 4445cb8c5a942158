/** The vertices' names, each beside its vertex where it covers no other name and no vertex. */

import { abridged } from "../model/abridge.js";
import { nameOf } from "../model/board.js";
import { clamp } from "../model/place.js";
import { svg } from "../ui/dom.js";
import { centre, lettering } from "./shapes.js";

/** @import { GraphBoard } from "../model/graph_edits.js" */
/** @import { Size, Spot } from "../model/place.js" */

/**
 * A name's rectangle, or with no sides but a rim, a vertex's disc.
 * @typedef {object} Box
 * @property {Spot} middle
 * @property {number[]} half Half its height, and half its width.
 * @property {number} rim
 */

/** A name with no room is cut to each of these numbers of letters in turn. */
const LENGTHS = [28, 18, 12, 8, 5];
/** Eighths of a circle from the best direction, in the order that they are tried. */
const TURNS = [0, 1, -1, 2, -2, 3, -3, 4];
const EIGHTH = Math.PI / 4;
/** Down and to the right, where an occupied vertex has its mark. */
const MARKED_CORNER = 1;
/** The room that a piece on a vertex takes. */
const PIECE_RADIUS = 0.47;
const LINE_HEIGHT = 1.2;

/**
 * Gives the function that measures a text, in units of its height.
 * @returns {(text: string) => number}
 */
function ruler() {
  const context = new OffscreenCanvas(1, 1).getContext("2d");
  if (!context) return (text) => text.length;
  context.font = `650 100px ${getComputedStyle(document.body).fontFamily}`;
  return (text) => context.measureText(text).width / 100;
}

/**
 * How deep one box goes into another.
 * @type {(a: Box, b: Box) => number}
 */
function overlap(a, b) {
  const down = Math.abs(a.middle[0] - b.middle[0]) - a.half[0] - b.half[0];
  const across = Math.abs(a.middle[1] - b.middle[1]) - a.half[1] - b.half[1];
  const apart =
    down > 0 && across > 0 ? Math.sqrt(down ** 2 + across ** 2) : Math.max(down, across);
  return Math.max(0, a.rim + b.rim - apart);
}

/**
 * A box with a side or a corner just off a vertex, and within the drawing.
 * @type {(size: Size, vertex: Spot, eighths: number, half: number[]) => Box}
 */
function beside({ rows, cols }, vertex, eighths, half) {
  const heading = [Math.sin(eighths * EIGHTH), Math.cos(eighths * EIGHTH)];
  const middle = [rows, cols].map((side, axis) => {
    const reach = (PIECE_RADIUS + 0.01) * heading[axis] + half[axis] * Math.round(heading[axis]);
    return clamp(vertex[axis] + reach, half[axis] - 0.5, side - 0.5 - half[axis]);
  });
  return { middle, half, rim: 0 };
}

/**
 * The first box that is free, or else the least covered.
 * @type {(choices: Box[], taken: Box[]) => Box}
 */
function clearest(choices, taken) {
  let [best, least] = [choices[0], Infinity];
  for (const box of choices) {
    const covered = taken.reduce((sum, other) => sum + overlap(box, other), 0);
    if (covered === 0) return box;
    if (covered < least) [best, least] = [box, covered];
  }
  return best;
}

/**
 * Places the names one by one, and notes the vertices at which that left an overlap.
 * @type {(board: GraphBoard, angles: number[], halves: number[][]) => {boxes: Box[], crowded: Set<number>}}
 */
function arranged(board, angles, halves) {
  const { layout } = board.graph;
  const taken = layout.map((middle) => ({ middle, half: [0, 0], rim: PIECE_RADIUS }));
  const crowded = new Set();
  for (const [vertex, spot] of layout.entries()) {
    const best = Math.round(angles[vertex] / EIGHTH);
    const choices = TURNS.map((turn) => (best + turn + 8) % 8)
      .filter((eighths) => eighths !== MARKED_CORNER)
      .map((eighths) => beside(board, spot, eighths, halves[vertex]));
    const box = clearest(choices, taken);
    for (const [index, other] of taken.entries()) {
      if (overlap(box, other) > 0) crowded.add(vertex).add(index % layout.length);
    }
    taken.push(box);
  }
  return { boxes: taken.slice(layout.length), crowded };
}

/**
 * @param {GraphBoard} board
 * @param {number[]} angles For each vertex, the direction that is clearest of edges.
 * @returns {SVGElement[]}
 */
export function nameplates(board, angles) {
  const names = angles.map((_, vertex) => nameOf(board, [vertex]));
  const [height, widthOf] = [names.length > 24 ? 0.36 : 0.26, ruler()];
  const cuts = names.map(() => 0);
  const texts = names.map((_, vertex) => abridged(names, vertex, LENGTHS[0]));
  for (;;) {
    const halves = texts.map((text) =>
      [LINE_HEIGHT, widthOf(text) + 0.3].map((side) => (side * height) / 2),
    );
    const { boxes, crowded } = arranged(board, angles, halves);
    const cuttable = [...crowded].filter((vertex) => cuts[vertex] < LENGTHS.length - 1);
    if (cuttable.length === 0) {
      return boxes.map(({ middle }, vertex) =>
        svg(
          "g",
          { class: "nameplate", transform: centre(middle) },
          lettering(texts[vertex], height),
        ),
      );
    }
    for (const vertex of cuttable) texts[vertex] = abridged(names, vertex, LENGTHS[++cuts[vertex]]);
  }
}
