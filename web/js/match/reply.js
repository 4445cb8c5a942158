/** Chooses the solver's move from what the library says of a position. */

import { spotOf } from "../model/board.js";
import { gap } from "../model/place.js";
import { turnsOf } from "./position.js";

/** @import { Board } from "../model/board.js" */
/** @import { Place } from "../model/place.js" */
/** @import { Session } from "../model/session.js" */
/** @import { Outlook } from "./adviser.js" */
/** @import { Position } from "./position.js" */

/** Long enough to see one's own move land. */
const REPLY_MILLISECONDS = 400;

/**
 * Adds to the moves after a pause, unless the game has changed by then.
 * @type {(session: Session, places: Place[], milliseconds?: number) => void}
 */
export function playSoon(session, places, milliseconds = REPLY_MILLISECONDS) {
  const { board, moves, mode } = session.state;
  setTimeout(() => {
    const now = session.state;
    if (now.board !== board || now.moves !== moves || now.mode !== mode) return;
    session.amend({ moves: [...moves, ...places] });
  }, milliseconds);
}

/**
 * Null if no best move is known. A standoff has no best line, and a cat that sat still would test
 * nobody, so of the moves that hold it the cat takes the one that looks nearest to the mouse.
 * @type {(board: Board, position: Position, outlook: Outlook) => Place[] | null}
 */
export function replyTo(board, position, { line = [], values }) {
  const [turn] = turnsOf(position, line);
  if (turn || !values) return turn?.places ?? null;
  const holding = values.filter(({ tone }) => tone === "standoff").map(({ to }) => to);
  if (position.toMove === "mouse" || values[0].tone !== "standoff") return [values[0].to];
  /** @type {(place: Place) => number} */
  const far = (place) => gap(spotOf(board, place), spotOf(board, position.mouse[0]));
  return holding.sort((a, b) => far(a) - far(b)).slice(0, 1);
}
