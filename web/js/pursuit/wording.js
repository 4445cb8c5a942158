/** The pursuit in plain sentences. */

import { nameOf, pieceName } from "../model/board.js";
import { among, samePlace } from "../model/place.js";
import { capitalised, counted } from "../ui/words.js";

/** @import { ValuedMove } from "../match/adviser.js" */
/** @import { Position } from "../match/position.js" */
/** @import { Board, Side } from "../model/board.js" */
/** @import { Verdict } from "../ui/panel.js" */
/** @import { Value } from "./adviser.js" */

/** @type {(side: Side, position: Position) => string} */
const wins = (side, { cat }) => (side === "cat" && cat.length > 1 ? "cats win" : `${side} wins`);

/** @type {(value: Value, position: Position) => Omit<ValuedMove, "to">} */
export function valued({ winner, turns }, position) {
  if (winner === "standoff") {
    return { tone: winner, label: "=", description: "Standoff", group: "Holding the standoff" };
  }
  return {
    tone: winner,
    label: String(turns),
    description: `${capitalised(wins(winner, position))} in ${turns}`,
    group: winner === position.toMove ? "Winning" : "Losing",
  };
}

/**
 * Who did what in a position that has ended the game.
 * @type {(side: Side, board: Board, end: Position, past: boolean) => string}
 */
function lastAct(side, board, { mouse: [mouse], cat }, past) {
  const catcher = cat.findIndex((place) => samePlace(place, mouse));
  if (catcher >= 0) {
    const verb = past ? "caught" : "catches";
    return `${pieceName(board, "cat", catcher)} ${verb} the mouse on ${nameOf(board, mouse)}`;
  }
  const movers = side === "cat" ? cat : [mouse];
  const eater = Math.max(
    0,
    movers.findIndex((place) => among(board.pieces.cheese, place)),
  );
  const verb = past ? "reached" : "reaches";
  return `${pieceName(board, side, eater)} ${verb} the cheese on ${nameOf(board, movers[eater])}`;
}

/** @type {(side: Side, board: Board, end: Position) => string} */
export function howItEnded(side, board, end) {
  const when = end.turns > 0 ? `in turn ${end.turns}` : "before any move";
  return `${capitalised(lastAct(side, board, end, true))}, ${when}.`;
}

/** @type {(board: Board, value: Value, end: Position) => Verdict} */
export function forecast(board, { winner, turns }, end) {
  if (winner !== "standoff") {
    return {
      side: winner,
      headline: `The ${wins(winner, end)} in ${counted(turns ?? 0, "turn")}`,
      explanation: `With best play on both sides, ${lastAct(winner, board, end, false)}.`,
    };
  }
  if (board.pieces.cheese.length > 0) {
    const explanation = "Neither side can force an ending, so best play goes on for ever.";
    return { headline: "A standoff", explanation };
  }
  const cats = end.cat.length > 1 ? `The ${end.cat.length} cats` : "The cat";
  const explanation = `${cats} cannot force a capture from here, so the game is a standoff.`;
  return { side: "mouse", headline: "The mouse escapes for ever", explanation };
}
