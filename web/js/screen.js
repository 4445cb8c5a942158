/** A screen is what one mode puts on the boards and in the panel. */

/** @import { Piece } from "./board/pieces.js" */
/** @import { BoardView } from "./board/view.js" */
/** @import { Board } from "./model/board.js" */
/** @import { Place } from "./model/place.js" */
/** @import { Session } from "./model/session.js" */
/** @import { Activity } from "./ui/activity.js" */
/** @import { Transport } from "./ui/transport.js" */

/**
 * @typedef {object} Screen
 * @property {(entering?: boolean) => void} update Shows the state, and asks the library about it.
 * @property {() => void} [redraw] Shows the last answer again, under the present options.
 * @property {() => Board | string} editable What is on show as a board, or why it cannot be edited.
 * @property {() => Board | null} [reached] The game in progress as a board, if one can hold it.
 * @property {(place: Place) => void} [choose] Plays a move to a place, if that is legal.
 * @property {(place: Place | null) => void} [hover] Previews that move.
 * @property {(piece: Piece) => boolean} [plays] Whether the user moves this piece in a game.
 */

/**
 * What the screens share.
 * @typedef {object} Workbench
 * @property {Session} session
 * @property {BoardView[]} views The main board, and the one beside it in a race.
 * @property {Activity} activity
 * @property {Transport} transport
 * @property {() => void} deal Starts on a random board like the present one.
 */

export {};
