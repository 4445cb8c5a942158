/** The hunt in plain sentences. */

import { pieceName } from "../model/board.js";
import { capitalised, counted, listed } from "../ui/words.js";
import { costOf } from "./answer.js";

/** @import { Board } from "../model/board.js" */
/** @import { Verdict } from "../ui/panel.js" */
/** @import { Cost, Planned } from "./answer.js" */

/** @type {(board: Board) => string} */
export const theMice = ({ pieces }) => (pieces.mouse.length === 1 ? "the mouse" : "the mice");

/** @type {(board: Board, cat: number, mice: number[]) => string} */
export function describeCapture(board, cat, mice) {
  if (board.pieces.cat.length === 1 && board.pieces.mouse.length === 1) return "Caught";
  const numbers = listed(mice.map((mouse) => String(mouse + 1)));
  const prey = mice.length > 1 ? `mice ${numbers}` : pieceName(board, "mouse", mice[0]);
  return `${capitalised(pieceName(board, "cat", cat))} catches ${prey}`;
}

/** @type {(cost: Cost) => string} */
export const describeCost = ({ moves, cheese }) =>
  `${counted(moves, "move")}, with ${cheese === 0 ? "no cheese" : counted(cheese, "cheese")} eaten`;

/**
 * "astar:gap" gives "A* gap".
 * @type {(name: string) => string}
 */
export const searchTitle = (name) =>
  name.endsWith("fs") ? name.toUpperCase() : capitalised(name.replace(/^astar:?/, "A* ").trim());

/** @type {(board: Board, answer: Planned) => Verdict} */
export function planVerdict(board, { result, planned }) {
  if (result.winner === null) {
    return { headline: "No answer", explanation: `The search gave up: ${result.message}.` };
  }
  if (result.winner === "mouse") {
    return {
      side: "mouse",
      headline: board.pieces.mouse.length === 1 ? "The mouse wins" : "The mice win",
      explanation: `No plan catches ${theMice(board)} before the last cheese is eaten.`,
    };
  }
  const { moves, cheese } = costOf(planned);
  const cats = board.pieces.cat.length === 1 ? "The cat wins" : "The cats win";
  const all = counted(board.pieces.cheese.length, "cheese");
  const eaten = cheese === 0 ? "before any cheese is eaten" : `with ${cheese} of ${all} eaten`;
  const proof = result.optimal
    ? "No plan does better."
    : "The search did not prove that no plan does better.";
  return {
    side: "cat",
    headline: `${cats} in ${counted(moves, "move")}`,
    explanation: `${capitalised(theMice(board))} can be caught ${eaten}. ${proof}`,
  };
}
