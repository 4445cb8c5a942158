/** The vertices' names, each beside its vertex where it covers no other name and no vertex. */

import { abridged } from "../model/abridge.js";
import { nameOf } from "../model/board.js";
import { clamp } from "../model/place.js";
import { svg } from "../ui/dom.js";
import { centre, lettering } from "./shapes.js";

/** @import { GraphBoard } from "../model/graph_edits.js" */
/** @import { Size, Spot } from "../model/place.js" */

/** @typedef {{middle: Spot, half: number[]}} Box `half` is half its height, and half its width. */

/** A name with no room is cut to each of these numbers of letters in turn. */
const LENGTHS = [28, 18, 12, 8, 5];
/** Twelfths of a circle from the best direction, in the order that they are tried. */
const TURNS = [0, 1, -1, 2, -2, 3, -3, 4, -4, 5, -5, 6];
/** The room that a piece on a vertex takes. */
const PIECE_RADIUS = 0.44;
const LINE_HEIGHT = 1.25;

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

/** @type {(a: Box, b: Box) => number} */
function overlap(a, b) {
  const down = a.half[0] + b.half[0] - Math.abs(a.middle[0] - b.middle[0]);
  const across = a.half[1] + b.half[1] - Math.abs(a.middle[1] - b.middle[1]);
  return down > 0 && across > 0 ? down * across : 0;
}

/**
 * A box that stands just off a vertex in some direction, and within the drawing.
 * @type {(size: Size, vertex: Spot, angle: number, half: number[]) => Box}
 */
function beside({ rows, cols }, vertex, angle, half) {
  const heading = [Math.sin(angle), Math.cos(angle)];
  const longer = Math.max(...heading.map(Math.abs));
  const middle = [rows, cols].map((side, axis) => {
    const reach = (PIECE_RADIUS + half[axis] + 0.01) * (heading[axis] / longer);
    return clamp(vertex[axis] + reach, half[axis] - 0.5, side - 0.5 - half[axis]);
  });
  return { middle, half };
}

/**
 * Places boxes one by one, each in the first direction that is free, or else the least covered.
 * @type {(board: GraphBoard, angles: number[], halves: number[][]) => {boxes: Box[], crowded: Set<number>}}
 */
function arranged(board, angles, halves) {
  const { layout } = board.graph;
  const taken = layout.map((middle) => ({ middle, half: [PIECE_RADIUS, PIECE_RADIUS] }));
  const crowded = new Set();
  for (const [vertex, spot] of layout.entries()) {
    const choices = TURNS.map((turn) =>
      beside(board, spot, angles[vertex] + (turn * Math.PI) / 6, halves[vertex]),
    );
    const covered = choices.map((box) => taken.reduce((sum, to) => sum + overlap(box, to), 0));
    const box = choices[covered.indexOf(Math.min(...covered))];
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
    const halves = texts.map((text) => [LINE_HEIGHT, widthOf(text) + 0.3]);
    const { boxes, crowded } = arranged(
      board,
      angles,
      halves.map((sides) => sides.map((side) => (side * height) / 2)),
    );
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
