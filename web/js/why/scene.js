/** What a step of the strategy puts on the board. */

import { piecesAt, routesAlong } from "../match/scene.js";

/** @import { Mark } from "../board/shapes.js" */
/** @import { Scene } from "../board/view.js" */
/** @import { Place } from "../model/place.js" */
/** @import { Step } from "./step.js" */

/** @typedef {{place: Place, child: Step, choice: number, shared: boolean}} Way */

/**
 * Each place that the next turn can take a piece to, with the most testing line that does. With
 * several cats, a place may be shared among steps.
 * @type {(step: Step) => Map<string, Way>}
 */
export function waysFrom({ children, next }) {
  const ways = new Map();
  for (const child of next ? new Set([next, ...children]) : children) {
    for (const [choice, places] of child.firstTurns().entries()) {
      for (const place of places) {
        const way = ways.get(String(place));
        if (way) way.shared ||= way.child !== child;
        else ways.set(String(place), { place, child, choice, shared: false });
      }
    }
  }
  return ways;
}

/** @type {(way: Way) => Mark} */
const markFor = ({ place, child, choice, shared }) => ({
  place,
  tone: child.branch?.tone ?? "plain",
  label: shared ? `${child.depth}…` : child.name,
  description: shared ? "in several steps" : `step ${child.name}. ${child.branch?.says}`,
  best: child.branch?.main && choice === 0,
});

/**
 * The position, the moves that led to it from the step above, and every reply.
 * @type {(step: Step) => Scene}
 */
export function sceneOf(step) {
  const { board, parent, position, line, level } = step;
  // Several cats reply together, so none is picked out as the one to move.
  const oneMoves = step.opens && !level?.ended && position[position.toMove].length === 1;
  return {
    board,
    pieces: piecesAt(board, position, !oneMoves),
    marks: [...waysFrom(step).values()].map(markFor),
    drawings: parent ? routesAlong(board, parent.position, line) : [],
  };
}
