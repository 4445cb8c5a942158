/** What the duel and the pursuit each give to the screen that they share. */

/** @import { Board, Side } from "../model/board.js" */
/** @import { Place } from "../model/place.js" */
/** @import { Child } from "../ui/dom.js" */
/** @import { Verdict } from "../ui/panel.js" */
/** @import { Refusal } from "../ui/playing.js" */
/** @import { Position } from "./position.js" */

/** @typedef {Side | "standoff"} Winner */

/**
 * @typedef {object} ValuedMove
 * @property {Place} to
 * @property {Winner | "late"} tone
 * @property {string} label For its mark on the board.
 * @property {string} description
 * @property {string} group The heading that it is listed under.
 */

/**
 * What is known of a position. Deeper questions fill in more of it.
 * @typedef {object} Outlook
 * @property {Side | null} ended
 * @property {Refusal | null} [refused]
 * @property {Place[]} legal For the next piece to move.
 * @property {Winner} [winner]
 * @property {Verdict} [verdict]
 * @property {Place[]} [line] Best play, for as long as the game lasts.
 * @property {ValuedMove[]} [values] Best first.
 * @property {Record<Side, Place[]>} [starts] Where each side could start and win.
 */

/** @typedef {"moves" | "solution" | "analysis"} Depth */

/**
 * @typedef {object} Adviser
 * @property {(board: Board) => Depth[]} depths What is asked unbidden, quickest first.
 * @property {Depth} verdictDepth The least that names the winner.
 * @property {(board: Board, moves: Place[], depth: Depth, signal: AbortSignal) => Promise<Outlook>} ask
 * @property {(side: Side, board: Board, position: Position) => string} howItEnded
 * @property {Extra} [extra]
 */

/**
 * A part of the panel about the board as a whole, which is worked out last.
 * @typedef {object} Extra
 * @property {(board: Board, signal: AbortSignal) => Promise<void>} find
 * @property {(why: string) => void} stop
 * @property {(board: Board, retry: () => void, idle: boolean) => Child} section
 *   It is idle when nothing will be found unasked.
 */

export {};
