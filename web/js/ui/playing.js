/** What every screen on which a game is played does alike. */

import { notify } from "./notice.js";
import { describe } from "./words.js";

/** @import { Session } from "../model/session.js" */
/** @import { Workbench } from "../screen.js" */
/** @import { Verdict } from "./panel.js" */

/** @typedef {{index: number, message: string}} Refusal The first of the moves that is illegal. */

export const LOCKED_BY_PLAY = "The board stays as it is while you play.";

/**
 * A link may hold an illegal move. The game then goes on from just before it.
 * @type {(session: Session, refused: Refusal | null | undefined) => boolean} Whether it did.
 */
export function keepLegalMoves(session, refused) {
  if (!refused) return false;
  session.amend({ moves: session.state.moves.slice(0, refused.index) });
  notify(`The link’s moves stop short at one that is illegal. ${describe(refused.message)}`);
  return true;
}

/**
 * What is offered when a game has ended.
 * @type {(bench: Workbench) => Verdict["actions"]}
 */
export const waysOn = ({ session, deal }) => ({
  "Play again": session.state.moves.length > 0 && (() => session.restart()),
  "New board": deal,
});
